/* `odds`, `simulate` and `balance`: the odds of a request, and their keys in a reply. */
#ifndef COMMAND_WHAT_IF_H
#define COMMAND_WHAT_IF_H

#include "command/what_if/sweep.h"

/* what_if.c and options.c */
handler_fn do_odds, do_balance, do_options;

/* The options under which a request is to be weighed, and more words for its units. */
struct supposition {
    const struct options *options;
    struct overlay *overlay;
    int overlays;
};

/* salvo_odds.c: for a request whose firer is a joined formation */
bool weigh_salvo(struct call *call, const struct supposition *supposed, struct work *work,
                 struct odds *odds);

/* weigh.c */
/* Assembles the request, and finds its odds. */
bool weigh_request(struct call *call, const struct supposition *supposed, struct work *work,
                   struct odds *odds);
/* One cell of a sweep of the request. The sweep's data is a copy of the rulebook, to change. */
cell_fn weigh_cell;

/* answer.c */
/* False, with the error, if the odds lack the outcome that is selected. */
bool has_outcome(struct call *call, const struct selector *selector, const struct odds *odds);
double selected(const struct selector *selector, const struct dist *dist, bool *sure);
struct phrase selector_label(const struct selector *selector);
void put_odds(assegai_result *record, const struct selector *selector, const struct odds *odds);
/* The chances of each value that has one, as an object. */
void put_dist(assegai_result *record, json_t *to, const char *key, enum measure measure,
              const struct dist *dist);
void put_interval(assegai_result *record, json_t *to, const char *key, const double interval[2]);

#endif
