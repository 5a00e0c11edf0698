/* The units of a game: their names and sides, and the formations that they join. */
#ifndef GAME_FORCES_H
#define GAME_FORCES_H

#include "game/game.h"
#include "rules/body.h"

/* By exactly its name; or NULL. */
const struct unit *unit_spelt(const struct game *game, const char *name);
/* By its whole name, in any letter case and with or without accents; or NULL. */
const struct unit *unit_named(const struct game *game, const char *name);
/* Whether there is room for so many more units, and the name of one of them is free. A name
 * that was `stored` in a file may be as like another as the first release allowed. */
bool may_enlist(const struct game *game, const char *name, bool stored, int more,
                assegai_error *error);
/* Gives a new unit its id, and puts it in the game. */
void enlist(struct game *game, struct unit *unit);

/* The formation that it is part of, or itself. */
const struct unit *whole_of(const struct game *game, const struct unit *unit);

static inline int whole_id(const struct unit *unit)
{
    return unit->joined ? unit->joined : unit->id;
}

SELDOM int level_of_parts(const struct game *game, const struct unit *unit);
bool has_living_part(const struct game *game, const struct unit *whole);

/* Its confidence or DESTROYED, from its parts if it has any. */
static inline int level_in(const struct game *game, const struct unit *unit)
{
    return has(unit, T_GROUP) ? level_of_parts(game, unit) : level_of(unit);
}

/* It has anyone left, and is neither in reserve nor gone from the table. */
static inline bool is_alive(const struct game *game, const struct unit *unit)
{
    return !unit->away && (has(unit, T_GROUP) ? has_living_part(game, unit) : !is_destroyed(unit));
}

static inline bool same_side(const struct unit *a, const struct unit *b)
{
    return a->side && a->side == b->side;
}

/* Whether one side may know of a unit. NO_SIDE is the umpire, who knows all. */
static inline bool is_known_to(const struct unit *unit, int side)
{
    return !side || unit->side == side || (!has(unit, T_HIDDEN) && unit->away <= 0);
}

/* In the order of their first units, known or not. */
struct sides sides_of(const struct game *game);

static inline int side_index(const struct sides *sides, int side)
{
    for (int i = 0; i < sides->count; i++)
        if (sides->side[i] == side)
            return i;
    return -1;
}

/* Whether it has sides beyond these, for which there was no room. */
static inline bool has_more_sides(const struct game *game, const struct sides *sides)
{
    EACH_UNIT (game, unit)
        if (unit->side && side_index(sides, unit->side) < 0)
            return true;
    return false;
}

/* Refuses a unit, new or changed, whose side's name would be one side too many. */
bool has_room_for_side(const struct game *game, const struct unit *unit, assegai_error *error);

/* Makes a working copy of a unit, with copies of its parts if it has any. */
bool muster(const struct game *game, const struct unit *unit, struct body *body,
            assegai_error *error);
/* The same for a formation, or a part of one, in an order. The whole stands in for any of its
 * parts, except that they fire separately. */
bool muster_joined(const struct game *game, const struct unit *unit, bool fires, struct body *body,
                   assegai_error *error);

/* The same for anyone who takes part in an order. */
static inline bool muster_party(const struct game *game, const struct unit *unit, bool fires,
                                struct body *body, assegai_error *error)
{
    if (unit->joined || has(unit, T_GROUP))
        return muster_joined(game, unit, fires, body, error);
    body_init(body, unit);
    return true;
}

/* The formation that units would make by joining, for an order. It has only the place that all of
 * them had. */
#define PLACE_TRAITS (TRAIT(T_IN_POSITION) | TRAIT(T_HIGHER_GROUND) | TRAIT(T_HIDDEN))
struct unit *whole_for(struct unit_room *room, const char *name, const struct unit *const *part,
                       int parts);
/* Makes a whole of the parts that a body has been given. */
void unite(const struct rulebook *book, struct body *body);
/* Whether any part of it is. */
bool is_mounted(const struct body *body);
/* Whether it could stand as it is described, with the horses that any of its parts may have. */
bool body_possible(const struct rulebook *book, const struct body *body, assegai_error *error);
/* Puts a whole in the game. Its parts, if it is a formation, take its place and condition. */
void put_whole(struct game *game, const struct unit *whole);
/* For a body that cannot be stored as it stands. */
void put_tidied(struct game *game, const struct body *body);

static inline void put_body(struct game *game, const struct body *body)
{
    if (body->parts || body->unit.joined || !body->unit.id || too_few(&body->unit))
        put_tidied(game, body);
    else
        put_unit(game, &body->unit);
}

/* The traits that belong to a whole formation rather than to its parts. */
#define SHARED_TRAITS                                                                            \
    (LYING | TRAIT(T_ENFILADED) | TRAIT(T_HIGHER_GROUND) | TRAIT(T_HIDDEN) | TRAIT(T_PANICKED) | \
     TRAIT(T_PANIC_DUE))

/* Each part of a formation, or any other unit by itself, and then NULL. `last` starts as NULL. */
const struct unit *next_member(const struct game *game, const struct unit *whole,
                               const struct unit *last);

#endif
