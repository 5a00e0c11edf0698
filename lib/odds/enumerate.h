/* A source of dice that walks through every way in which they could fall. */
#ifndef ODDS_ENUMERATE_H
#define ODDS_ENUMERATE_H

#include "dice/source.h"

#define MOST_ENUMERATED 256

/* Starts zeroed. Run the action with `enumerator_ask` as its source's `ask`, read the chance, and
 * run it again for as long as `enumerator_next` is true. */
struct enumerator {
    int most; /* dice that it will give before it cancels, or 0 for as many as it can */
    int depth, known;
    int faces[MOST_ENUMERATED], value[MOST_ENUMERATED];
};

ask_fn enumerator_ask;
double enumerator_chance(const struct enumerator *enumerator);
bool enumerator_next(struct enumerator *enumerator);

#endif
