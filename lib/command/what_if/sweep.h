/* A question worked out again for each value of one thing, or of two; and the search for a balance
 * along one of them. Actions and forecasts differ only in how a cell is answered. */
#ifndef COMMAND_SWEEP_H
#define COMMAND_SWEEP_H

#include "command/what_if/question.h"

/* A chance or a mean, and its 95% interval, which has no width if it is exact. */
struct estimate {
    double value, interval[2];
};

static inline struct estimate chance_from(double count, int64_t trials)
{
    struct estimate chance = {count / (double)trials};
    chance_interval(chance.value, (long)trials, chance.interval);
    return chance;
}

struct cell {
    json_t *record; /* in the reply, for any keys of its own kind */
    bool refused;
    struct estimate estimate;
    long trials;  /* or 0 if it is exact */
    int figures;  /* of the side whose strength is being balanced */
    double draws; /* likewise, their chance */
};

struct sweep;

/* Answers the cell that has these values, one to each axis. A refusal or bad input marks that cell
 * as refused, and any other error ends the sweep. */
typedef bool cell_fn(struct call *call, struct sweep *sweep, const struct axis_value *const *at,
                     struct cell *cell);

/* Starts zeroed, apart from the first group. */
struct sweep {
    struct question *question;
    cell_fn *answer;
    void *data;
    struct phrase label;
    const char *outcome;
    bool chance; /* the cells are chances, and not means */
    bool apart;  /* sampled cells roll dice of their own, where they would otherwise share them */
    int to_come; /* cells that may be added once the axes' own are done */

    json_t *record;
    struct work work;
    long long budget;
    assegai_error first_refusal;
    int planned, cells;
    struct cell cell[MAX_CELLS];
};

/* sweep.c */
int count_cells(const struct question *question);
/* Answers every cell of the axes. */
bool answer_cells(struct call *call, struct sweep *sweep);
/* Answers one more, for a value that has been put at that place on the only axis. */
bool add_cell(struct call *call, struct sweep *sweep, int index);
/* Completes the reply's "sweep". False if every cell was refused. */
bool end_sweep(struct call *call, struct sweep *sweep);
/* Gives an axis's ruling, or set of them, that value. */
void set_rule_of(const struct axis *axis, const struct axis_value *value, struct rulebook *book);

/* balance.c */
/* Sweeps one axis, of figures or of a side's strength, and says where the chance first reaches so
 * many per cent. `side` names the owner of a strength. */
bool find_balance(struct call *call, struct sweep *sweep, int wanted, const char *side);

#endif
