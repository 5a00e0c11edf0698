/* What a unit may be sent to do, apart from fighting. */
#include "game/baggage.h"
#include "opponent/actor.h"
#include "rules/troops.h"

bool is_pressed(const struct actor *actor)
{
    if (actor->task.kind != TASK_TAKE)
        return false;
    const int way = distance_between(actor->unit->place.centre, actor->task.post) - HELD_WITHIN;
    const int after_this =
        ACTIONS * (actor->task.due - actor->game->turn.number) + !actor->act.actions;
    return way >= 0 && way + INCH > after_this * turn_march(book_of(actor), actor->unit) / ACTIONS;
}

/* To be there at the end, it goes as close to an enemy as it must. */
bool make_for_post(struct actor *actor)
{
    const struct objective *objective = objective_at(actor->game, actor->task.post);
    const int way = distance_between(actor->unit->place.centre, actor->task.post);
    if (!is_time_to_move(actor))
        return false;
    const struct stride stride = stride_to(actor, actor->task.post, way - AT_OBJECTIVE + INCH,
                                           turns_to_come(actor->game) ? KEEPS_CLEAR : KEEPS_OFF);
    return take_stride(actor, &stride) &&
           strode(actor, "to take %s", objective ? objective->name : "its post");
}

static bool ready_for_road(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (hauls_guns(book_of(actor), unit) && !has(unit, T_LIMBERED))
        return try_plain(actor, ORDER_LIMBER) && so_as(actor->go, "to get its guns away");
    return has(unit, T_CAVALRY) && !has(unit, T_MOUNTED) && try_plain(actor, ORDER_MOUNT) &&
           so_as(actor->go, "to ride for it");
}

bool make_off(struct actor *actor)
{
    if (!is_time_to_move(actor))
        return false;
    if (ready_for_road(actor))
        return true;
    const struct stride stride = stride_to(actor, actor->task.post, MAX_DISTANCE, KEEPS_OFF);
    return take_stride(actor, &stride) && strode(actor, "to escape");
}

/* It keeps beside the baggage, on the enemy's side, and fires when it has time. */
bool escort(struct actor *actor)
{
    const struct unit *baggage = unit_by_id(actor->game, actor->task.mark);
    if (!baggage || !stands_on_table(actor->game, baggage))
        return false;
    const int short_by = range_between(actor->unit, baggage) - gap_between(actor->unit, baggage);
    return (gap_between(actor->unit, baggage) > ESCORTS_WITHIN - INCH &&
            march(actor, baggage->place.centre, short_by + INCH / 2, "to escort %s",
                  MENTION(actor->go, baggage))) ||
           fire(actor);
}

/* A side gives up a battle that is to be judged. Otherwise its units get out of harm's way. */
bool withdraw(struct actor *actor)
{
    struct go *go = actor->go;
    const struct victory *victory = actor->game->victory;
    const bool whole_army = !actor->task.due;
    if (whole_army && victory && victory->judged && !player_of(go, actor->unit->side)->for_person) {
        order_to(go, ORDER_CONCEDE, 0, 0)->side = actor->unit->side;
        if (give(go))
            return because(go, "no attack that is left to it has any real chance");
    }
    return (actor->foes && actor->foe->range < 36 * INCH && is_time_to_move(actor) &&
            try_retire(actor, actor->foe->unit) &&
            strode(actor, "to get away from %s", MENTION(go, actor->foe->unit))) ||
           fire(actor);
}

static bool stands_in_way_of(const struct unit *unit, const struct unit *square)
{
    const struct task *task = &square->task;
    const struct ray ray = ray_between(square->place.centre, task->post);
    return task->kind == TASK_TAKE && ray.length > HELD_WITHIN && !is_commander(unit) &&
           free_run(&square->place, &ray, &unit->place, 0) < ray.length - AT_OBJECTIVE;
}

/* Only into a square that is in no better heart, since it would take the lower level. */
bool run_into_square(struct actor *actor, const struct foe *threat)
{
    const struct game *game = actor->game;
    const struct unit *unit = actor->unit;
    if (!actor->placed)
        return false;
    struct nearby nearby = nearby_to(game, unit, move_of(game->book, unit) * INCH);
    for (const struct unit *other; (other = next_nearby(&nearby));)
        if (has(other, T_GROUP) && other->formation == SQUARE && same_side(unit, other) &&
            (threat || stands_in_way_of(unit, other)) &&
            heart_of(game, unit) <= heart_of(game, other) &&
            give_plain(actor->go, ORDER_ENTER, unit->id, other->id))
            return threat ? so_as(actor->go, "to be safe from %s", MENTION(actor->go, threat->unit))
                          : so_as(actor->go, "to be out of the square's way");
    return false;
}

bool take_baggage(struct actor *actor)
{
    EACH_FOE (actor, foe)
        if (actor->placed && is_baggage(book_of(actor), foe->unit) &&
            give_plain(actor->go, ORDER_CAPTURE, actor->unit->id, foe->unit->id))
            return because(actor->go, "it has no escort");
    return false;
}

bool tidy_up(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (!is_time_to_move(actor))
        return false;
    if (jammed_guns(unit) || empty_guns(unit) || has(unit, T_GUNS_OUT))
        return try_formation(actor, unit->formation) &&
               so_as(actor->go, "to get its guns back in action");
    return unit->tally[UNTREATED] && try_formation(actor, unit->formation) &&
           so_as(actor->go, "to treat its wounded");
}
