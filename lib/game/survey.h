/* What is worked out once about a game that will not change, so that checking an order in it need
 * not look at every unit. The answers are the same without a survey, only slower. */
#ifndef GAME_SURVEY_H
#define GAME_SURVEY_H

#include "game/game.h"
#include "table/locator.h"

_Static_assert(MAX_UNITS < LOCATOR_ROOM, "a locator must have room for every id");

struct survey {
    struct game game; /* borrows everything from the original, and points to this survey */
    const struct unit *acting, *declarer; /* from acting_unit and defensive_declarer */
    /* By id: a formation's first part, a part's next, or 0. */
    int16_t next_part[MAX_UNITS + 1];
    int longest_move;           /* of any unit, in one action */
    int unit;                   /* the id of the one whose orders are being checked, or 0 */
    const struct unit *nearest; /* its nearest enemy */
    struct locator locator;     /* by id */
};

void take_survey(struct survey *survey, const struct game *game);
/* Before checking the orders of a unit. */
void turn_survey_to(struct survey *survey, const struct unit *unit);

/* A search for the units that may reach into some bounds, or may have left something there. */
struct nearby {
    const struct game *game;
    struct locator_search search; /* with no locator if the game has none */
    int last;                     /* the id that it gave last, if there is none */
};

static inline struct nearby nearby_in(const struct game *game, struct bounds bounds)
{
    return (struct nearby){game, {game->locator, bounds}};
}

/* A search for the nearest looks this far first, and then further while it has found none so near.
 * With no locator, it may as well look everywhere at once. */
static inline int first_radius(const struct game *game)
{
    return game->locator ? 24 * INCH : MAX_DISTANCE;
}

static inline bool widen(int *radius, int64_t square_of_nearest)
{
    const bool enough = *radius >= MAX_DISTANCE || square_of_nearest <= (int64_t)*radius * *radius;
    *radius *= 2;
    return !enough;
}

/* In order of id, and then NULL. This is the innermost loop of a large battle. */
static inline const struct unit *next_nearby(struct nearby *nearby)
{
    const struct game *game = nearby->game;
    if (nearby->search.locator)
        return unit_by_id(game, locator_next(&nearby->search));
    const int low = nearby->search.bounds.low.x, high = nearby->search.bounds.high.x;
    const int middle = (low + high) / 2, half = (high - low) / 2 + 1;
    for (const struct unit *unit = game->unit + nearby->last + 1, *end = game->unit + game->last_id;
         unit <= end; unit++)
        if (unit->id && (abs(unit->place.centre.x - middle) - reach_of(&unit->place) <= half ||
                         unit->left.half_width)) {
            nearby->last = unit->id;
            return unit;
        }
    return NULL;
}

#endif
