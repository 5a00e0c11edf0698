/* What a unit is good for, by its arms, and what it is worth. A formation must be mustered. */
#ifndef OPPONENT_ARMS_H
#define OPPONENT_ARMS_H

#include "game/turn.h"
#include "game/victory.h"
#include "opponent/estimate.h"

/* That of the rank and file. The middle figure is taken for them, unless two others outvote him, as
 * when he is an officer of a joined formation. */
static inline const struct weapon *arms_of(const struct rulebook *book, const struct unit *unit)
{
    if (!unit->count)
        return &book->weapon[UNARMED];
    const struct figure *figure = unit->figure;
    const int third = figure[unit->count / 3].weapon;
    const bool outvoted = has(unit, T_GROUP) && third == figure[2 * unit->count / 3].weapon;
    return &book->weapon[outvoted ? third : figure[unit->count / 2].weapon];
}

/* The level at which it stands, with the frenzied as confident. It need not be mustered. */
static inline int heart_of(const struct game *game, const struct unit *unit)
{
    return calm_level(level_in(game, unit));
}

static inline bool is_commander(const struct unit *unit)
{
    return unit->rank && fit(unit) < LEAST_FORMED + 2 && !unit->gun_count && !has(unit, T_GROUP);
}

/* It has hard cover from its place, and so perhaps not on every side. */
static inline bool lines_a_wall(const struct unit *unit)
{
    return !unit->cover && cover_at_hand(unit) == HARD_COVER;
}

bool closes_to_fight(const struct rulebook *book, const struct unit *unit);
/* Whether the rules would ever let the one charge the other. */
bool can_get_at(const struct game *game, const struct unit *unit, const struct unit *enemy);
/* Whether nothing bars its charge, once it faces that way. It fills in the path, with its costs. */
bool has_lane(const struct game *game, const struct unit *unit, const struct unit *enemy,
              struct path *path);
/* Whether ground that it could not charge over lies between it and a point. */
bool is_barred_from(const struct game *game, const struct unit *unit, struct point point);
/* The gap that its two combat moves cover about two times in three. */
int charge_reach(const struct rulebook *book, const struct unit *unit);

/* The length of a band, for its heaviest arms. */
int band_of(const struct rulebook *book, const struct unit *unit);
/* How far its fire is worth giving, or 0 if it has none. */
int reach_of_fire(const struct rulebook *book, const struct unit *unit);

/* How far it can count on going in a turn, for the ground and the turning that it may meet. */
int turn_march(const struct rulebook *book, const struct unit *unit);

/* In hundredths of a plain spearman, as if it were confident. */
int strength_of(const struct rulebook *book, const struct unit *unit);

/* Whether it has most of its side's men who are in plain sight and in the fight. It need not be
 * mustered. */
bool is_main_body(const struct game *game, const struct unit *unit);

/* The one that it was given, or else the one that its arms suggest. */
enum doctrine doctrine_of(const struct rulebook *book, const struct unit *unit);

#endif
