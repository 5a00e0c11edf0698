/* Where dice come from: first the numbers typed, then whoever is asked, then the generator. */
#ifndef DICE_SOURCE_H
#define DICE_SOURCE_H

#include "dice/generator.h"
#include "dice/steps.h"

/* Returns a value, ASSEGAI_ROLL_FOR_ME or ASSEGAI_CANCEL. */
typedef int ask_fn(void *data, int faces, const char *purpose);

/* Whether the dice of this owner are those of whoever types or is asked. */
typedef bool owns_fn(void *data, const char *owner);

struct die_call {
    int faces;
    const char *owner, *purpose;
    bool is_lot;    /* it picks one of so many, which no real die could do */
    bool by_player; /* once it has a value */
};

/* Keeps the dice of an order that may have to wait for its players. */
struct keeper {
    /* The value that the die has already, or 0 to roll it now. If the order must wait, it fails the
     * source; it is then still told of the dice that follow, to see which go with that one. */
    int (*recall)(struct keeper *keeper, struct die_call *die);
    void (*keep)(struct keeper *keeper, const struct die_call *die, int value);
    /* A charge has set off, so its target may choose what to do. */
    void (*await_defender)(struct keeper *keeper);
};

/* A failure is sticky: every later die shows 1, so an open-ended loop must look at `failed`. */
struct source {
    struct generator generator;
    const int *typed;
    int typed_count, typed_used;
    ask_fn *ask;
    owns_fn *owns; /* or NULL if any die may be typed or asked for */
    void *ask_data;
    struct keeper *keeper; /* or NULL */
    const char *owner;     /* of the die that is being asked for, or NULL */
    long rolled;
    int together;    /* how many of the next dice are thrown at once */
    bool draws_lots; /* the next die is a lot */
    bool failed;
};

/* "Guards' range die". The owner may be NULL. */
struct phrase whose(const char *owner, const char *purpose);

int source_draw(struct source *source, struct steps *steps, assegai_error *error, int faces,
                const char *owner, const char *purpose);

/* False if a die failed, or if numbers were typed that no die wanted. */
bool source_finish(const struct source *source, assegai_error *error);

#endif
