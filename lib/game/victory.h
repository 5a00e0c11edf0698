/* How a battle ends. */
#ifndef GAME_VICTORY_H
#define GAME_VICTORY_H

#include "game/forces.h"

#define MAX_OBJECTIVES 32
#define MOST_REMOVED (MAX_UNITS * MAX_SLOTS) /* figures of one side */
#define LAST_TURN 1000
#define HELD_WITHIN (6 * INCH)

struct victory {
    int judged;            /* the battle ends by itself; objectives alone do not make it */
    int last_turn, holder; /* and the side that wins if it is a tie then; each may be 0 */
    int breaks, objectives;
    struct break_point {
        int side, percent;
    } break_point[MAX_SIDES];
    struct objective {
        char name[NAME_SIZE];
        struct point at;
    } objective[MAX_OBJECTIVES];
    int removals;
    struct removal {
        int side, figures, lost;
    } removal[MAX_SIDES]; /* what each side's units had, that were removed in play */
};

/* 0 if it has none. */
static inline int last_turn_of(const struct game *game)
{
    return game->victory ? game->victory->last_turn : 0;
}

enum ending_cause { NOT_OVER, BY_BREAKING, BY_OBJECTIVES, BY_TIE };
ASSERT_FROM_ZERO(NOT_OVER, BY_BREAKING, BY_OBJECTIVES, BY_TIE); /* battle files keep the number */

/* How one side stands. */
struct standing {
    int side;
    int figures, lost; /* all that it began with; and those who are down, beaten or gone */
    int break_point;   /* in hundredths of them */
    int objectives;
};

/* Adds a unit that is being removed to its side's account. False if there is no room for the side.
 */
bool note_removal(const struct game *game, const struct unit *unit, struct victory *victory);

/* Its figures that count as lost. */
int figures_lost(const struct game *game, const struct unit *unit);

/* For each side in turn, and then any that has only losses left. Returns how many there are. */
int standings_of(const struct game *game, struct standing standing[MAX_SIDES]);

static inline bool has_broken(const struct standing *standing)
{
    return standing->figures &&
           100L * standing->lost >= (long)standing->break_point * standing->figures;
}

/* The one side that has a unit in good heart near it, as far as the viewer knows; or NO_SIDE. */
int holder_of(const struct game *game, const struct objective *objective, int viewer,
              bool *contested);

/* As the turn in hand ends. The winner is NO_SIDE for a draw. */
enum ending_cause judge(const struct game *game, int *winner);

#endif
