/* Those who fight by fire, and any who wait at a post: whether to fire first or to move first. */
#include "opponent/prospect.h"
#include "rules/troops.h"

#define WORTH_LIMBERING (10 * INCH)
#define WORTH_MOUNTING (24 * INCH)
#define LAST_STRETCH (9 * INCH) /* of the way to an objective */

#define TOO_HOT PER_CENT(6) /* of its worth, lost to fire in a turn */
#define AMBUSH_BANDS 2
#define CREEP (4 * INCH) /* at a time, toward an enemy who is out of sight */

/* Whether it is so placed that nothing would be gained by looking for a better shot first. */
static bool has_good_shot(struct actor *actor)
{
    const int band = band_of(book_of(actor), actor->unit);
    if (has(actor->unit, T_MOUNTED) || actor->unit->formation == COLUMN)
        return false;
    EACH_FOE (actor, foe)
        if (foe->heart < BROKEN && look_at(actor, foe)->sight)
            return !foe->sighting.arc &&
                   (foe->sighting.gap <= band || has(actor->unit, T_IN_POSITION) ||
                    actor->unit->formation == SQUARE);
    return false;
}

/* Fire would give it away, so it waits for an enemy to come close. */
static bool lies_low(struct actor *actor)
{
    const int close = band_of(book_of(actor), actor->unit) * AMBUSH_BANDS;
    if (!has(actor->unit, T_HIDDEN) || !turns_to_come(actor->game))
        return false;
    EACH_FOE (actor, foe)
        if (foe->heart < BROKEN && look_at(actor, foe)->gap <= close && foe->sighting.sight)
            return false;
    actor->go->idle = "it is lying in wait";
    return true;
}

static bool mount_for_march(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    return actor->placed && has(unit, T_CAVALRY) && !has(unit, T_MOUNTED) &&
           actor->task.kind == TASK_TAKE && is_time_to_move(actor) &&
           !is_within(unit->place.centre, actor->task.post, WORTH_MOUNTING) &&
           (!actor->foes || actor->foe->range > WORTH_MOUNTING) && try_plain(actor, ORDER_MOUNT) &&
           so_as(actor->go, "to get there sooner");
}

/* Wounded men will all but stop a square, and an enemy who is there first will shut it out. So it
 * goes the last few inches to an objective before it does anything else. */
static bool is_on_last_stretch(const struct actor *actor)
{
    const int way = distance_between(actor->unit->place.centre, actor->task.post) - HELD_WITHIN;
    return actor->task.kind == TASK_TAKE && actor->unit->formation == SQUARE && way >= 0 &&
           way <= LAST_STRETCH;
}

/* A formation's guns take both its actions, so while it is free to it goes on without their fire.
 */
static bool marches_with_guns(struct actor *actor)
{
    return actor->task.kind == TASK_TAKE && hauls_guns(book_of(actor), actor->unit) &&
           !is_within(actor->unit->place.centre, actor->task.post, AT_OBJECTIVE) &&
           !(actor->foes && look_at(actor, actor->foe)->gap < 12 * INCH &&
             closes_to_fight(book_of(actor), in_full(actor->go, actor->foe->unit)));
}

/* With no table, it comes on if it has nothing to fire at. */
static bool advance_blindly(struct actor *actor)
{
    struct foe *target;
    return !actor->placed && actor->foes && actor->task.kind == TASK_PIN && !actor->unit->cover &&
           is_time_to_move(actor) && !best_fire(actor, &target) &&
           !closes_to_fight(book_of(actor), in_full(actor->go, actor->foe->unit)) &&
           try_heading(actor, ADVANCE) &&
           so_as(actor->go, "to close the range on %s", MENTION(actor->go, actor->foe->unit));
}

/* Below a crest no one move may bring a shot, and yet an attacker must come on until he has one. */
static bool come_into_sight(struct actor *actor)
{
    struct foe *mark = marked_foe(actor), *target;
    if (!actor->placed || actor->task.kind != TASK_PIN || !mark || actor->act.fired ||
        !is_time_to_move(actor) || look_at(actor, mark)->sight || best_fire(actor, &target) ||
        closes_to_fight(book_of(actor), in_full(actor->go, mark->unit)))
        return false;
    const struct stride stride = stride_to(actor, mark->unit->place.centre, CREEP, KEEPS_CLEAR);
    return take_stride(actor, &stride) &&
           strode(actor, "to get a sight of %s", MENTION(actor->go, mark->unit));
}

/* For chargers who have nobody to charge, and no cover. */
static bool get_out_of_fire(struct actor *actor)
{
    if (!actor->placed || !is_time_to_move(actor) || cover_at_hand(actor->unit) ||
        actor->unit->doctrine || reach_of_fire(book_of(actor), actor->unit) || !actor->foes)
        return false;
    const struct prospect prospect = prospect_of(actor, actor->unit);
    return prospect.fire.worth > part_of(strength_of(book_of(actor), actor->unit), TOO_HOT) &&
           try_retire(actor, prospect.fire.enemy) &&
           strode(actor, "to get out of the fire of %s", MENTION(actor->go, prospect.fire.enemy));
}

bool fight_by_fire(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    const bool first = !actor->act.actions && !actor->game->turn.phase;
    const bool has_fire = reach_of_fire(book_of(actor), unit) && !lies_low(actor);
    const bool stays = actor->task.kind == TASK_TAKE && !turns_to_come(actor->game);
    if (close_ranks(actor) || mount_for_march(actor) ||
        ((is_pressed(actor) || is_on_last_stretch(actor) || (first && marches_with_guns(actor))) &&
         make_for_post(actor)))
        return true;
    if (!stays &&
        (closes_to_fight(book_of(actor), unit) ||
         (first && actor->foes && actor->foe->range < 12 * INCH)) &&
        (!is_machine(unit) || first) && try_best_charge(actor, NULL))
        return true;
    const bool looks_first = has_fire && first && !has_good_shot(actor);
    if ((looks_first && improve_position(actor, true)) || (has_fire && fire(actor)))
        return true;
    const struct foe *threat = is_formed(unit) || !is_time_to_move(actor) ? NULL : threat_to(actor);
    if (!stays && !is_formed(unit) && is_time_to_move(actor) && run_into_square(actor, threat))
        return true;
    if (actor->task.kind == TASK_RESERVE && get_out_of_fire(actor))
        return true;
    if (advance_blindly(actor) || (jammed_guns(unit) + empty_guns(unit) && tidy_up(actor)))
        return true;
    return improve_position(actor, false) || tidy_up(actor) || come_into_sight(actor);
}

/* Where guns are wanted, or NULL if they are well enough where they are. */
static const struct point *place_for_guns(struct actor *actor)
{
    const struct foe *mark = marked_foe(actor);
    if (actor->unit->doctrine == HOLD || !actor->placed)
        return NULL;
    if (actor->task.kind == TASK_PIN && mark)
        return &mark->unit->place.centre;
    return actor->task.post.x || actor->task.post.y ? &actor->task.post : NULL;
}

/* Guns fire for both actions, so they move only when they have no target. */
bool serve_guns(struct actor *actor)
{
    struct go *go = actor->go;
    const struct unit *unit = actor->unit;
    struct unit ready = *unit;
    struct foe *target;
    if (lies_low(actor))
        return false;
    if (close_ranks(actor) || (is_pressed(actor) && make_for_post(actor)))
        return true;
    if (fire(actor))
        return true;
    if (!is_time_to_move(actor) || actor->act.fired || empty_guns(unit))
        return tidy_up(actor);
    set_trait(&ready, T_LIMBERED, false);
    actor->unit = &ready;
    const int worth = best_fire(actor, &target);
    const struct point *place = place_for_guns(actor);
    const int short_by =
        actor->task.kind == TASK_PIN ? 2 * band_of(book_of(actor), unit) : 10 * INCH;
    const int way = place ? distance_between(unit->place.centre, *place) - short_by : 0;
    const bool goes = !worth && way > (has(unit, T_LIMBERED) ? INCH : WORTH_LIMBERING);
    const bool shifts = !worth && !goes && !has(unit, T_LIMBERED) && improve_position(actor, false);
    actor->unit = unit;
    if (shifts)
        return true;
    if (goes && !has(unit, T_LIMBERED))
        return try_plain(actor, ORDER_LIMBER) && so_as(go, "to move up");
    if (goes)
        return march(actor, *place, short_by, "to bring its guns into action");
    if (has(unit, T_LIMBERED) && try_plain(actor, ORDER_UNLIMBER))
        return target ? because(go, "%s is in range", MENTION(go, target->unit))
                      : so_as(go, "to be ready for them");
    return tidy_up(actor);
}
