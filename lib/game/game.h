/*
 * The state of a battle, which alone decides what is legal. It is a value: one call copies it, and
 * nothing that is then done to the copy touches the original. Names are kept outside it, in a list
 * that a copy borrows, so the original must outlive its copies.
 */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "rules/unit.h"

#define MAX_UNITS 1000
#define MAX_SIDES 8

enum phase {
    ALTERNATING, /* the turn has no phases */
    PHASE_INITIATIVE,
    PHASE_DECLARE,
    PHASE_OFFENSIVE_FIRE,
    PHASE_OFFENSIVE_MOVE,
    PHASE_DEFENSIVE_FIRE,
    PHASE_DEFENSIVE_MOVE,
    PHASE_HELD_FIRE,
    PHASE_MELEE,
    PHASE_RALLY,
    PHASES_OVER
};
/* Players and battle files give a phase by its number. */
ASSERT_FROM_ZERO(ALTERNATING, PHASE_INITIATIVE, PHASE_DECLARE, PHASE_OFFENSIVE_FIRE,
                 PHASE_OFFENSIVE_MOVE, PHASE_DEFENSIVE_FIRE, PHASE_DEFENSIVE_MOVE);
ASSERT_IN_ORDER(PHASE_DEFENSIVE_MOVE, PHASE_HELD_FIRE, PHASE_MELEE, PHASE_RALLY, PHASES_OVER);

struct turn {
    int number; /* 0 until the players type `turn` */
    int phase;
    int active;    /* the unit that was activated last */
    int resume;    /* a commander who has an action left after a transfer */
    int passed_on; /* the active unit's side has handed over to the next */
    int side;      /* whose go it is; NO_SIDE until someone starts */
    int ran_on;    /* the side that has had two goes running, or NO_SIDE */
    /* In a phase of both sides', the chooser is the one that has yet to end it, if any. */
    int chooser, initiative;
    int streak;        /* turns running that its holder has had it, this one included */
    int broken_streak; /* the other side's, which ended with this turn */
    int owed;          /* further turns that it keeps for an enemy commander's loss */
    int automatic;     /* it was not won on the dice */
    int paced;         /* someone has said `finished`, so a phase ends when nobody is left in it */
    int over, winner;  /* why the battle ended with this turn, or 0; and who won, or NO_SIDE */
};

/* What two units remember of one another. Each array has the lower serial first. */
struct pair {
    int serial[2];
    int range;    /* at which they last fought, or NO_DISTANCE */
    int moves[2]; /* that each had made by then */
    bool fired[2];
    uint8_t face[2]; /* of its square, that bears on the other: from 1, or 0 */
};

/* Told of each change before it is made, and may stop it by returning false. */
struct watcher {
    bool (*unit)(void *data, int id, const struct unit *unit);
    bool (*turn)(void *data, const struct turn *turn);
    bool (*pair)(void *data, const struct pair *before, const struct pair *after);
    void *data;
};

struct sides {
    int count;
    int side[MAX_SIDES];
};

/* What everyone knows of a game, and a copy that lacks some of its units could not work out. */
struct overview {
    struct sides sides;
    int computer[MAX_SIDES];
    int unfinished_turn;    /* in which one of those units has yet to go, or 0 */
    bool declaring;         /* the side with the initiative has yet to finish its declarations */
    bool broken[MAX_SIDES]; /* once the battle is over */
    int points[MAX_SIDES];  /* likewise */
};

struct locator;
struct name;
struct survey;
struct table;
struct victory;

/* Starts zeroed, apart from its rulebook. */
struct game {
    const struct rulebook *book;
    const struct table *table;     /* or NULL. A copy borrows it, as it does the rulebook, */
    const struct victory *victory; /* and its victory terms */
    int viewer;                    /* whose knowledge it is, or NO_SIDE if it is the whole game */
    struct overview overview;      /* if it has a viewer */
    const struct survey *survey;   /* NULL, except in the game that a survey holds */
    struct locator *locator;       /* of its units by id, or NULL; a copy has none */
    struct turn turn;
    int last_id, serials;
    struct unit *unit;   /* by id, from 1; an empty place has the id 0 */
    unsigned char *arms; /* every unit's guns and figures, packed */
    struct pair *pair;   /* in order of their serials */
    int arms_size, pairs;
    int unit_room, arms_room, pair_room;
    struct name *names, *borrowed; /* its own come first, newest first */
    struct watcher watcher;
    bool no_memory; /* a change was lost; sticky */
};

/* `to` may be an earlier copy, whose memory is then used again. It has no watcher. */
bool game_copy(struct game *to, const struct game *from);
void game_free(struct game *game);

/* From now on the game keeps this up to date, which makes it quicker to find the units near a
 * place. The answers are the same without one. */
void give_locator(struct game *game, struct locator *locator);

/* Each of these sets `no_memory` if it fails. A unit's names are copied if they are new, and its
 * side is found from the side's name. */
void put_unit(struct game *game, const struct unit *unit);
void drop_unit(struct game *game, int id);

static inline void put_turn(struct game *game, const struct turn *turn)
{
    game->no_memory |= game->watcher.turn && !game->watcher.turn(game->watcher.data, turn);
    if (!game->no_memory)
        game->turn = *turn;
}

void put_pair(struct game *game, const struct pair *pair);

/* For a history, which puts back what the game has held before. Given the room, these cannot fail,
 * and the watcher is not told. A NULL unit empties its place. */
bool game_reserve(struct game *game, int last_id, int more_arms);
void restore_unit(struct game *game, int id, const struct unit *unit);
void restore_pair(struct game *game, const struct pair *pair);
/* Frees the names that are newer than this one. */
void forget_names(struct game *game, const struct name *newest);

/* What a pair holds, which is nothing if the two have not met. */
struct pair pair_of(const struct game *game, const struct unit *a, const struct unit *b);

/* The side that a unit in the game is on, by any spelling; or NO_SIDE. */
int side_named(const struct game *game, const char *name);
/* The same, but a name that is new gets a number. */
int side_for(struct game *game, const char *name);
const char *side_name(const struct game *game, int side);
/* The skill with which the computer plays a side, or 0. */
int computer_of(const struct game *game, int side);

/* NULL for an id that names no unit. The unit changes as the game does. */
static inline const struct unit *unit_by_id(const struct game *game, int id)
{
    return id >= 1 && id <= game->last_id && game->unit[id].id ? &game->unit[id] : NULL;
}

/* In order of id. The last place is never empty. */
static inline const struct unit *unit_after(const struct game *game, const struct unit *unit)
{
    if (unit >= &game->unit[game->last_id])
        return NULL;
    do
        unit++;
    while (!unit->id);
    return unit;
}

/* The first after this id. */
static inline const struct unit *next_unit(const struct game *game, int id)
{
    return id < game->last_id ? unit_after(game, &game->unit[id]) : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_UNIT(game, each) \
    for (const struct unit *each = next_unit(game, 0); each; each = unit_after(game, each))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
