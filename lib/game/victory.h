/* How a battle ends. */
#ifndef GAME_VICTORY_H
#define GAME_VICTORY_H

#include "game/points.h"

enum ending_cause {
    NOT_OVER,
    BY_BREAKING,
    BY_OBJECTIVES,
    BY_TIE,
    BY_POINTS,
    BY_CONCESSION,
    CAUSES
};
/* Battle files keep the number. */
ASSERT_FROM_ZERO(NOT_OVER, BY_BREAKING, BY_OBJECTIVES, BY_TIE, BY_POINTS, BY_CONCESSION);

/* How one side stands. */
struct standing {
    int side;
    int figures, lost; /* all that it began with; and those who are down, beaten or gone */
    int break_point;   /* in hundredths of them */
    int points;
};

/* Adds a unit that is being removed to its side's account, and settles the points that it has
 * brought anyone. False if there is no room for the side. */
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

/* The first objective that may decide the battle as this turn ends, and of which the players have
 * not said in this turn who holds it; or NULL. */
const struct objective *objective_in_doubt(const struct game *game);

/* Nobody is left to go. */
static inline void end_battle(struct turn *turn, enum ending_cause cause)
{
    turn->over = (int)cause;
    turn->active = turn->resume = turn->side = turn->chooser = 0;
    turn->phase = turn->phase ? PHASES_OVER : ALTERNATING;
}

/* As the turn in hand ends. The winner is NO_SIDE for a draw. */
enum ending_cause judge(const struct game *game, int *winner);

#endif
