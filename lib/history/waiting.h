/* An order that waits for a die or a choice. The game is as it was before the order, which is run
 * again from its line with each answer, until it needs no more. */
#ifndef HISTORY_WAITING_H
#define HISTORY_WAITING_H

#include "game/game.h"

#define MAX_WAITING 32
#define MAX_ANSWERS 20000
#define LONGEST_ORDER 1024 /* bytes, of one that waits or is a player's */
#define LAST_QUESTION 1000000000

struct giver {
    int seat;
    char person[NAME_SIZE];
    bool is_computer;
};

/* A die that has been rolled, or a choice that has been made. Those with one key are used in order,
 * so dice that are thrown together need not be wanted one after another. */
struct answer {
    int key; /* a digest of whose it is, what for, and its faces */
    int value, by_player;
};

struct waiting {
    int number; /* of its question, which no other in the battle has */
    struct giver giver;
    char line[LONGEST_ORDER + 1];
    bool holds[MAX_UNITS + 1]; /* by id */
    int answers;
    struct answer answer[];
};

static inline size_t waiting_size(int answers)
{
    return sizeof(struct waiting) + (size_t)answers * sizeof(struct answer);
}

#endif
