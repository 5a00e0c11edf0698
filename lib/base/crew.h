/* One job, shared among threads. With WITHOUT_THREADS defined, the caller does it all. */
#ifndef BASE_CREW_H
#define BASE_CREW_H

#define MOST_HANDS 64

/* How many will work: one for each core, or so many if that is fewer and not 0. */
int hands_for(int wanted);

/* Calls `job` once for each hand. Hand 0 is the caller's thread, which alone receives signals, and
 * which then calls `waiting` now and again until the rest have finished. A hand whose thread
 * cannot be started is left out, so each must take its work from a common store. */
void run_crew(int hands, void (*job)(void *data, int hand), void (*waiting)(void *data),
              void *data);

#endif
