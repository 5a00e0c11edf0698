/* A plain roll, such as 2d6+1 >= 7. */
#ifndef DICE_ROLL_H
#define DICE_ROLL_H

#include "dice/source.h"

#define MAX_ROLL_DICE 1000
#define MAX_ROLL_FACES 1000
#define MAX_ROLL_NUMBER 1000000

enum comparison { NO_COMPARISON, AT_LEAST, AT_MOST, ABOVE, BELOW, EQUAL, COMPARISON_COUNT };

extern const char *const comparison_signs[COMPARISON_COUNT];

struct roll {
    int count;
    short die[MAX_ROLL_DICE]; /* faces; negative for a die that is taken away */
    int constant;
    enum comparison comparison;
    int target;
    int against; /* the faces of one die that each of the others is to beat, or 0 */
};

bool compares(enum comparison comparison, int value, int target);

/* As a player would write it. */
struct phrase roll_text(const struct roll *roll);

/* Against a die, it is how many beat that. */
int roll_total(const struct roll *roll, struct source *source, struct steps *steps,
               assegai_error *error);

#endif
