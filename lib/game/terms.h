/* The terms of a battle: what is fought for, and what ends it. */
#ifndef GAME_TERMS_H
#define GAME_TERMS_H

#include "game/game.h"

#define MAX_OBJECTIVES 32
#define MAX_STAKES 128
#define MOST_WORTH 1000
#define MOST_SCORE 1000000
#define MOST_REMOVED (MAX_UNITS * MAX_SLOTS) /* figures of one side */
#define LAST_TURN 1000

struct objective {
    char name[NAME_SIZE];
    struct point at;
    int by_word;      /* it has no point, and the players say who holds it */
    int holder, said; /* what they said last, and in which turn plus one; or 0 */
};

enum stake_kind {
    FOR_OBJECTIVE, /* points while the side holds the one that is named */
    FOR_FIGURES,   /* points for each of its fit figures that has escaped */
    FOR_ESCAPE,    /* points once the unit that is named has escaped */
    FOR_LOSS,      /* points once the enemy that is named is lost */
    TO_START,      /* points that it has from the start */
    TO_WIN,        /* the points that win it the battle */
    WAY_OUT,       /* the set of edges that it may leave by */
    STAKE_KINDS
};

/* One of the terms that belong to a side. It counts for nothing while its name names nothing. */
struct stake {
    int side;
    enum stake_kind kind;
    int amount;
    char name[NAME_SIZE]; /* or empty */
    int settled;          /* it was earned, by a unit that has since been removed */
};

struct victory {
    int judged;            /* the battle ends by itself; objectives alone do not make it */
    int last_turn, holder; /* and the side that wins if it is a tie then; each may be 0 */
    int breaks, objectives, stakes, removals;
    struct break_point {
        int side, percent;
    } break_point[MAX_SIDES];
    struct objective objective[MAX_OBJECTIVES];
    struct stake stake[MAX_STAKES];
    struct removal {
        int side, figures, lost, escaped;
    } removal[MAX_SIDES]; /* what each side's units had, that were removed in play */
};

extern const char *const stake_names[STAKE_KINDS];

/* 0 if it has none. */
static inline int last_turn_of(const struct game *game)
{
    return game->victory ? game->victory->last_turn : 0;
}

/* A copy to change, which is empty if the game has no terms. */
static inline struct victory victory_of(const struct game *game)
{
    return game->victory ? *game->victory : (struct victory){0};
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_STAKE(victory, each)                                        \
    for (const struct stake *each = (victory) ? (victory)->stake : NULL; \
         each && each < (victory)->stake + (victory)->stakes; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool names_unit(const struct stake *stake)
{
    return stake->kind == FOR_ESCAPE || stake->kind == FOR_LOSS;
}

/* Each takes NULL for a game with no terms. A kind that names nothing has the name "". */
const struct objective *objective_named(const struct victory *victory, const char *name);
const struct stake *stake_of(const struct victory *victory, int side, enum stake_kind kind,
                             const char *name);
/* For a kind that names nothing; 0 if the side has no such stake. */
int stake_amount(const struct victory *victory, int side, enum stake_kind kind);
/* Whether any points are stated, so that they are more than a count of objectives. */
bool counts_points(const struct victory *victory);

/* The edges that a side may leave by. */
static inline unsigned ways_out(const struct game *game, int side)
{
    return game->victory && game->victory->stakes
               ? (unsigned)stake_amount(game->victory, side, WAY_OUT)
               : 0;
}

void drop_stake(struct victory *victory, int place);

#endif
