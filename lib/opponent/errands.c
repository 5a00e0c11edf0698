/* What a unit of any doctrine may be sent to do. */
#include "game/baggage.h"
#include "opponent/drill.h"
#include "rules/troops.h"
#include "table/edges.h"

bool close_with(struct actor *actor, const struct foe *foe, int short_by)
{
    return march(actor, foe->unit->place.centre, foe->unit, short_by, "to close with %s",
                 MENTION(actor->go, foe->unit));
}

bool make_for(struct actor *actor, const struct objective *objective)
{
    return march(actor, objective->at, NULL, AT_OBJECTIVE - INCH, "to take %s", objective->name);
}

/* Whether it has only just time to get there. */
bool is_last_call(const struct actor *actor, const struct objective *objective)
{
    const int last = actor->game->victory->last_turn, left = last - actor->game->turn.number + 1;
    const int way = distance_to(actor, objective) - HELD_WITHIN;
    return last && way > 0 &&
           left <= 1 + way / max_int(1, 2 * move_of(book_of(actor), actor->unit) * INCH) + 1 &&
           !is_ahead(actor->game, actor->unit->side);
}

/* In the last turn, whether an objective is its side's because it stands there. */
bool must_stay(const struct actor *actor)
{
    const struct game *game = actor->game;
    const struct objective *objective =
        last_turn_of(game) && game->turn.number >= last_turn_of(game) ? objective_for(actor) : NULL;
    bool contested;
    return objective && distance_to(actor, objective) <= HELD_WITHIN &&
           holder_of(game, objective, actor->unit->side, &contested) == actor->unit->side;
}

bool make_off(struct actor *actor)
{
    const struct game *game = actor->game;
    const struct unit *unit = actor->unit;
    const unsigned edges = actor->placed ? ways_out(game, unit->side) : 0;
    struct point way;
    if (!edges || !is_time_to_move(actor) || !gains_by_escape(game, unit) ||
        !nearest_way_off(game->table, unit->place.centre, edges, mover_of(game->book, unit), &way))
        return false;
    if (hauls_guns(game->book, unit) && !has(unit, T_LIMBERED))
        return try_plain(actor, ORDER_LIMBER) && so_as(actor->go, "to get its guns away");
    if (has(unit, T_CAVALRY) && !has(unit, T_MOUNTED) && try_plain(actor, ORDER_MOUNT))
        return so_as(actor->go, "to ride for it");
    return march(actor, way, NULL, 0, "to escape");
}

bool take_baggage(struct actor *actor)
{
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++)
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
