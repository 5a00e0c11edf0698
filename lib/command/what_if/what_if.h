/* What `odds`, `simulate` and `balance` share: the question, its sweeps and its answers. */
#ifndef COMMAND_WHAT_IF_H
#define COMMAND_WHAT_IF_H

#include "command/play/play.h"

#define MAX_CELLS 1000
#define MAX_AXES 2

/* One thing to sweep. Each value is words, which are laid over the action's own. */
struct axis {
    struct phrase name;
    const char *word; /* that each value follows, or "" */
    int party;
    int rule; /* a ruling or a set of them to change instead, or -1 */
    bool numeric;
    bool counts; /* it says how many figures there are, or arms them */
    int values;
    char (*value)[WORD_SIZE];
};

/* The one number that a cell shows: a mean, or the chance that a measure compares with a value. */
struct selector {
    enum measure measure;
    enum comparison comparison;
    int value;
    bool chosen, all;
};

struct question {
    int axes;
    struct axis axis[MAX_AXES];
    struct selector selector;
    bool apart; /* sampled cells roll dice of their own, where they would otherwise share them */
};

handler_fn do_odds, do_simulate, do_balance, do_options;

void question_free(struct question *question);

/* Reads the action and then any `by` and `show`. */
bool read_question(struct call *call, const struct command *action, unsigned more_uses,
                   struct question *question);

/* The first `by` or `show` from this token on, or the end. */
const struct token *clause_end(const struct token *token, const struct token *end);
/* Takes a word such as `defender`, and returns 0 or 1 for its party; or -1 if there is none. */
int take_owner(struct reader *words);
bool read_axis(struct call *call, struct reader *words, struct axis *axis);
/* All that is left, as a list or a span. */
bool read_axis_values(struct reader *words, struct axis *axis);
bool add_axis_value(struct axis *axis, const char *text, assegai_error *error);
/* Gives the axis's ruling, or set of them, one of its values. */
bool read_rule_value(const struct axis *axis, const char *text, struct rulebook *book,
                     assegai_result *reply, assegai_error *error);

/* Of the action as it was typed. */
bool fires_at_machine(struct call *call);

/* Gives an axis whole numbers, or distances in hundredths. */
bool fill_axis(struct axis *axis, int first, int last, int step, bool distances,
               assegai_error *error);

/* The row of the action that the next word names, or NULL with an error. */
const struct command *take_action(struct call *call);

/* The odds of the request as it is mustered, under the options given. */
bool weigh_request(struct call *call, const struct options *options, struct work *work,
                   struct odds *odds);

double selected(const struct selector *selector, const struct dist *dist, bool *sure);
struct phrase selector_label(const struct selector *selector);

struct phrase value_key(enum measure measure, int value);
void put_odds(assegai_result *record, const struct selector *selector, const struct odds *odds);
/* The chances of each value that has one, as an object. */
void put_dist(assegai_result *record, json_t *to, const char *key, enum measure measure,
              const struct dist *dist);
void put_interval(assegai_result *record, json_t *to, const char *key, const double interval[2]);

/* The action as it was typed, from one word on, for a title. */
struct phrase words_from(const struct call *call, const struct token *first);

/* Works out every cell, as the reply's "sweep". */
bool run_sweep(struct call *call, const struct question *question);

/* Its first and last steps, for a caller that puts in "cells" of its own. */
json_t *begin_sweep(struct call *call, const struct question *question, struct phrase label,
                    const char *outcome, bool chance);
bool end_sweep(struct call *call, json_t *sweep);

/* Says where that sweep, of `first` figures and up, reaches so many per cent. */
void read_curve(struct call *call, int wanted, int first);

#endif
