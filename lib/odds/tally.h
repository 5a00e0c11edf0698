/*
 * The men down in one round of a melee, as a sparse distribution that can be convolved.
 *
 * While the melee could still go on, it matters which men fell, and a term's key counts them
 * run by run of like figures. Once it must end, only the two totals matter, and terms with the
 * same totals are merged. That is what keeps big melees cheap.
 */
#ifndef ODDS_TALLY_H
#define ODDS_TALLY_H

#include "odds/kernel.h"

struct term {
    double chance;
    int key; /* by runs; meaningless beyond `room` */
    short down[2];
};

struct tally {
    struct term *term;
    int count, capacity;
};

/* Where terms are merged. Between uses every slot is 0. */
struct merger {
    int *slot;
    int keys;     /* slots by run come first, then slots by totals */
    int stride;   /* of the attacker's total */
    int room[2];  /* how many more may fall on each side with the melee still going on */
    double least; /* terms below this are dropped */
    bool trimmed;
    struct work *work;
};

static inline bool within_room(const struct merger *merger, const struct term *term)
{
    return term->down[0] <= merger->room[0] && term->down[1] <= merger->room[1];
}

/* Each of these stops the work if memory runs out. */
void tally_set(struct merger *merger, struct tally *tally, const struct term *term, int count);

/* Adds a convolved with b into `sum`, which stays open for more until it is closed. */
void tally_add_product(struct merger *merger, struct tally *sum, const struct tally *a,
                       const struct term *b, int b_count);
void tally_close(struct merger *merger, struct tally *sum);

/* Replaces `tally` with its product with b. `spare` is scratch. */
void tally_multiply(struct merger *merger, struct tally *tally, const struct term *b, int b_count,
                    struct tally *spare);

#endif
