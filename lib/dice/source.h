/* Where dice come from: first the numbers typed, then whoever is asked, then the generator. */
#ifndef DICE_SOURCE_H
#define DICE_SOURCE_H

#include "dice/generator.h"
#include "dice/steps.h"

/* Returns a value, ASSEGAI_ROLL_FOR_ME or ASSEGAI_CANCEL. */
typedef int ask_fn(void *data, int faces, const char *purpose);

/* Whether the dice of this owner are those of whoever types or is asked. */
typedef bool owns_fn(void *data, const char *owner);

/* A failure is sticky: every later die shows 1, so an open-ended loop must look at `failed`. */
struct source {
    struct generator generator;
    const int *typed;
    int typed_count, typed_used;
    ask_fn *ask;
    owns_fn *owns; /* or NULL if any die may be typed or asked for */
    void *ask_data;
    const char *owner; /* of the die that is being asked for, or NULL */
    long rolled;
    bool failed;
};

int source_draw(struct source *source, struct steps *steps, assegai_error *error, int faces,
                const char *owner, const char *purpose);

/* False if a die failed, or if numbers were typed that no die wanted. */
bool source_finish(const struct source *source, assegai_error *error);

#endif
