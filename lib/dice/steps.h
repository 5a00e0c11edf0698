/* The reasons for an outcome, in the order that they arose. */
#ifndef DICE_STEPS_H
#define DICE_STEPS_H

#include "base/text.h"

enum step_kind {
    STEP_STAGE,    /* begins a row; its text is the label */
    STEP_NOTE,     /* a phrase */
    STEP_SHIFT,    /* `value` steps on the ladder, and why */
    STEP_MODIFIER, /* `value` on a threat or a score, and why */
    STEP_DIE       /* `faces` showing `value`, and what for */
};

struct step {
    enum step_kind kind;
    int faces, value;
    bool by_player;
    const char *lead;    /* a static string that ties a die to the one before: "v" or "#" */
    const char *verdict; /* a static string: what the die decided */
    size_t text, owner;  /* offsets into the pool; only a die has an owner */
};

/* Starts zeroed. Running out of memory is sticky, in `pool.failed`. */
struct steps {
    struct step *step;
    int count, capacity;
    bool is_closed; /* the order has stopped, so the last die decides nothing yet */
    struct buffer pool;
};

SELDOM void steps_add(struct steps *steps, struct step step, const char *format, ...)
    PRINTF_LIKE(3, 4);

#define steps_stage(steps, ...) steps_add(steps, (struct step){.kind = STEP_STAGE}, __VA_ARGS__)
#define steps_note(steps, ...) steps_add(steps, (struct step){.kind = STEP_NOTE}, __VA_ARGS__)
#define steps_shift(steps, amount, ...) \
    steps_add(steps, (struct step){.kind = STEP_SHIFT, .value = (amount)}, __VA_ARGS__)

/* Each applies to the die that was rolled last, and allows NULL for steps that are off. */
void steps_lead(struct steps *steps, const char *lead);
void steps_verdict(struct steps *steps, const char *verdict);

const char *step_text(const struct steps *steps, const struct step *step);
void steps_free(struct steps *steps);

#endif
