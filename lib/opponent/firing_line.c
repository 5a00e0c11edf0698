/* The doctrines of those who fight by fire: hold and skirmish. */
#include "opponent/drill.h"
#include "rules/troops.h"

static bool dig_in(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (!is_time_to_move(actor) || has(unit, T_IN_POSITION) ||
        (threat_to(actor) && !cover_at_hand(unit)) || is_solid(unit) > !!cover_at_hand(unit) ||
        is_machine(unit) || has(unit, T_MOUNTED) ||
        (!cover_at_hand(unit) && arms_of(book_of(actor), unit)->notes & NOTE_NOT_PRONE))
        return false;
    order_to(actor->go, ORDER_DOWN, unit->id, 0)->cover = -1;
    return give(actor->go) && so_as(actor->go, "to be harder to hit, and to hold against a charge");
}

static bool take_cover(struct actor *actor, const struct foe *foe)
{
    struct point at;
    const struct terrain *cover =
        is_time_to_move(actor) && !is_machine(actor->unit) && !has(actor->unit, T_IN_POSITION)
            ? find_cover(actor, foe->unit, move_of(book_of(actor), actor->unit) * INCH, &at)
            : NULL;
    return cover &&
           march(actor, at, NULL, 0, "to fire from the cover of the %s", cover->entry.name);
}

static bool wants_square(const struct actor *actor, const struct foe *threat)
{
    const struct unit *unit = actor->unit;
    return threat && is_formed(unit) && !has(unit, T_MOUNTED) && !is_machine(threat->unit) &&
           !lines_a_wall(unit) && fit(unit) >= LEAST_FORMED;
}

/* Fire, and the formation and facing that go with it. False if there is no more of that to do. */
static bool stand_and_fire(struct actor *actor, struct foe *target)
{
    struct go *go = actor->go;
    const struct unit *unit = actor->unit;
    const struct foe *threat = threat_to(actor);
    const bool square = wants_square(actor, threat),
               unfired = !actor->act.fired && !actor->act.actions;
    if (is_time_to_move(actor) && has(unit, T_LIMBERED) && try_plain(actor, ORDER_UNLIMBER))
        return because(go, "%s is in range", MENTION(actor->go, target->unit));
    if (is_time_to_move(actor) && unfired && !square) {
        if (has(unit, T_MOUNTED) && !threat && try_plain(actor, ORDER_DISMOUNT))
            return so_as(go, "to shoot straighter");
        if (target->sighting.arc && !is_machine(unit) && try_facing(actor, target->unit))
            return so_as(go, "to bring its fire to bear on %s", MENTION(actor->go, target->unit));
        if ((unit->formation == COLUMN ||
             (unit->formation == SQUARE && !has(unit, T_GROUP) && !unit->doctrine)) &&
            try_formation(actor, LINE))
            return so_as(go, "to bring every rifle to bear");
    }
    if (fire(actor))
        return true;
    if (is_time_to_move(actor) && square && unit->formation != SQUARE &&
        try_formation(actor, SQUARE))
        return because(go, "%s can charge in their next go", MENTION(actor->go, threat->unit));
    if (is_time_to_move(actor) && target->sighting.arc && !is_machine(unit) &&
        try_facing(actor, target->unit))
        return so_as(go, "to face %s", MENTION(actor->go, target->unit));
    return false;
}

/* Where it goes with nothing to fire at: to an objective, or to find the enemy if waiting would
 * lose. */
static bool go_forward(struct actor *actor, const struct objective *objective)
{
    const struct unit *unit = actor->unit;
    const bool there = objective && distance_to(actor, objective) <= AT_OBJECTIVE;
    const int reach = reach_of_fire(book_of(actor), unit);
    /* One who has been told to hold does not go looking for a fight. */
    if (actor->doctrine == HOLD && (unit->doctrine || (unit->plan && has_plan(actor->game, unit))))
        return false;
    if (!is_time_to_move(actor) || (objective ? there : !actor->foes) ||
        is_ahead(actor->game, unit->side))
        return false;
    /* Cover that a player has given it is lost for good if it moves. */
    if (!objective && unit->cover)
        return false;
    if (!objective && actor->foes && closes_to_fight(book_of(actor), actor->foe->unit) &&
        !is_machine(unit) && heart_of(actor->game, actor->foe->unit) < BROKEN &&
        actor->foe->range < 2 * reach && actor->game->turn.number < 4)
        return false;
    if (hauls_guns(book_of(actor), unit) && !has(unit, T_LIMBERED) &&
        try_plain(actor, ORDER_LIMBER))
        return so_as(actor->go, "to move up");
    if (unit->formation == SQUARE && !has(unit, T_GROUP) && !unit->doctrine &&
        try_formation(actor, LINE))
        return so_as(actor->go, "to move up");
    return objective ? make_for(actor, objective) : close_with(actor, actor->foe, 0);
}

bool hold(struct actor *actor)
{
    const int reach = reach_of_fire(book_of(actor), actor->unit);
    const struct objective *objective = objective_for(actor);
    struct foe *target = best_target(actor, reach);
    if (objective && is_last_call(actor, objective) && !threat_to(actor) &&
        make_for(actor, objective))
        return true;
    /* Long shots are no reason to stay short of an objective. */
    const bool engaged =
        target && (3 * target->range <= 2 * reach || hauls_guns(book_of(actor), actor->unit));
    if (target && stand_and_fire(actor, target))
        return true;
    if (!engaged && !(target && closes_to_fight(book_of(actor), target->unit)) &&
        go_forward(actor, objective))
        return true;
    if (actor->foes && !target && is_time_to_move(actor) && is_solid(actor->unit) &&
        arc_of(actor->unit, actor->foe->unit->place.centre) && try_facing(actor, actor->foe->unit))
        return so_as(actor->go, "to face %s", MENTION(actor->go, actor->foe->unit));
    if (is_time_to_move(actor) && has(actor->unit, T_LIMBERED) &&
        (!objective || target || is_ahead(actor->game, actor->unit->side)) &&
        try_plain(actor, ORDER_UNLIMBER))
        return so_as(actor->go, "to be ready for them");
    const bool posted = objective && distance_to(actor, objective) <= HELD_WITHIN;
    return fire(actor) || (target && !posted && take_cover(actor, target)) || tidy_up(actor) ||
           (actor->foes && dig_in(actor));
}

/* Only into a square that is in no better heart, since it would take the lower level. */
static bool run_into_square(struct actor *actor, const struct foe *threat)
{
    const struct game *game = actor->game;
    const struct unit *unit = actor->unit;
    EACH_UNIT (game, other)
        if (has(other, T_GROUP) && other->formation == SQUARE && same_side(unit, other) &&
            actor->placed && heart_of(game, unit) <= heart_of(game, other) &&
            give_plain(actor->go, ORDER_ENTER, unit->id, other->id))
            return so_as(actor->go, "to be safe from %s", MENTION(actor->go, threat->unit));
    return false;
}

bool skirmish(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    const int reach = reach_of_fire(book_of(actor), unit);
    const struct objective *objective = objective_for(actor);
    struct foe *target = best_target(actor, reach), *threat = threat_to(actor);
    if (objective && is_last_call(actor, objective) && make_for(actor, objective))
        return true;
    if (threat && cover_at_hand(unit) < HARD_COVER && !has(unit, T_AIRBORNE))
        return fire(actor) || run_into_square(actor, threat) ||
               (is_time_to_move(actor) && try_retire(actor, threat->unit) &&
                so_as(actor->go, "to keep out of the reach of %s",
                      MENTION(actor->go, threat->unit)));
    if (!target)
        return go_forward(actor, objective) || hold(actor);
    if (take_cover(actor, target))
        return true;
    const bool far = !cover_at_hand(unit) && 3 * target->range > reach &&
                     !closes_to_fight(book_of(actor), target->unit) &&
                     !is_ahead(actor->game, unit->side);
    return (far && 3 * target->range > 2 * reach && close_with(actor, target, 0)) ||
           stand_and_fire(actor, target) || dig_in(actor) || tidy_up(actor);
}
