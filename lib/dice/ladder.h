/* The ladder of dice, d4 to d12, and shifts along it. A die is its number of faces. */
#ifndef DICE_LADDER_H
#define DICE_LADDER_H

#include "base/common.h"

#define TOP_STEP 4
#define MAX_FACES 12
#define MAX_SHIFTS 16

static inline bool on_ladder(int faces)
{
    return faces >= 4 && faces <= MAX_FACES && faces % 2 == 0;
}

/* d4 is step 0. A step may lie off either end until it is turned back into a die. */
static inline int step_of(int faces)
{
    return faces / 2 - 2;
}

static inline int die_at(int step)
{
    return 4 + 2 * clamp(step, 0, TOP_STEP);
}

static inline int shift_die(int faces, int steps)
{
    return die_at(step_of(faces) + steps);
}

/* An open shift: what the opponent had beyond either end moves this die the other way. */
static inline int open_shift(int step, int opponent)
{
    return shift_die(die_at(step), clamp(opponent, 0, TOP_STEP) - opponent);
}

/* Numbers that are added up before they are used, each with its reason. */
struct shifts {
    int count, sum;
    struct {
        int amount;
        const char *reason;
    } item[MAX_SHIFTS];
};

static inline void shifts_clear(struct shifts *shifts)
{
    shifts->count = shifts->sum = 0;
}

/* Only a heap of abilities can fill the list, and then its last item stands for the rest. */
static inline void shifts_add(struct shifts *shifts, int amount, const char *reason)
{
    shifts->sum += amount;
    if (shifts->count == MAX_SHIFTS) {
        amount += shifts->item[--shifts->count].amount;
        reason = "other causes";
    }
    shifts->item[shifts->count].amount = amount;
    shifts->item[shifts->count++].reason = reason;
}

static inline void shift_if(struct shifts *shifts, bool applies, int amount, const char *reason)
{
    if (applies && amount)
        shifts_add(shifts, amount, reason);
}

#endif
