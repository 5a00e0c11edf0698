#include "base/crew.h"

#ifdef WITHOUT_THREADS

int hands_for(int wanted)
{
    (void)wanted;
    return 1;
}

void run_crew(int hands, void (*job)(void *data, int hand), void (*waiting)(void *data), void *data)
{
    (void)hands, (void)waiting;
    job(data, 0);
}

#else

#include "base/common.h"
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#define STACK_SIZE ((size_t)4 << 20) /* some C libraries would give too little */
#define SHORTEST_NAP 50000L          /* nanoseconds */
#define LONGEST_NAP 10000000L

struct hand {
    pthread_t thread;
    void (*job)(void *data, int hand);
    void *data;
    int number;
    atomic_bool finished;
};

int hands_for(int wanted)
{
    const int cores = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_HANDS);
    return wanted ? clamp(wanted, 1, cores) : cores;
}

static void *work(void *data)
{
    struct hand *hand = data;
    hand->job(hand->data, hand->number);
    hand->finished = true;
    return NULL;
}

/* A thread inherits the signals that its maker has blocked. */
static bool start(struct hand *hand)
{
    pthread_attr_t attributes;
    sigset_t all, before;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(&hand->thread, &attributes, work, hand) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void run_crew(int hands, void (*job)(void *data, int hand), void (*waiting)(void *data), void *data)
{
    struct hand hand[MOST_HANDS];
    struct timespec nap = {0, SHORTEST_NAP};
    int started = 1;
    for (; started < hands; started++) {
        hand[started] = (struct hand){.job = job, .data = data, .number = started};
        if (!start(&hand[started]))
            break;
    }
    job(data, 0);
    for (int i = 1; i < started; i++) {
        while (!hand[i].finished) {
            nanosleep(&nap, NULL);
            nap.tv_nsec += nap.tv_nsec < LONGEST_NAP ? nap.tv_nsec / 2 : 0;
            waiting(data);
        }
        pthread_join(hand[i].thread, NULL);
    }
}

#endif
