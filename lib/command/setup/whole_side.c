#include "command/setup/whole_side.h"
#include "game/places.h"
#include "game/room.h"
#include "opponent/arms.h"
#include "rules/formation.h"

static bool redescribe(struct game *game, const struct unit *unit, struct description *words,
                       assegai_error *error)
{
    struct unit_room room;
    struct unit *copy = unit_copy(&room, unit);
    if (!describe(game->book, words, false, copy, error))
        return false;
    if (!says(words, P_FORMATION) && !unit->joined && !has(unit, T_GROUP))
        thin_out(copy);
    put_unit(game, copy);
    return true;
}

static bool is_scaled(const struct unit *unit, int side)
{
    return unit->side == side && fit(unit) && !is_commander(unit) && !is_machine(unit) &&
           unit->away != LEFT_THE_TABLE;
}

/* What one unit loses by rounding, the next makes up. Each keeps a figure. */
bool scale_side(struct game *game, int side, int strength, assegai_error *error)
{
    int owed = 50;
    for (int id = 1; id <= game->last_id; id++) {
        const struct unit *unit = unit_by_id(game, id);
        if (!unit || !is_scaled(unit, side))
            continue;
        owed += fit(unit) * strength;
        const int figures = max_int(1, owed / 100);
        owed -= 100 * figures;
        if (figures > MAX_FIGURES)
            return refuse(error, "figures",
                          "[too-many-figures] %s{unit} would have more than 1,000 figures.",
                          NAME(unit));
        if (!redescribe(game, unit, &(struct description){.figures = figures, .bare = figures},
                        error))
            return false;
    }
    return true;
}

bool describe_side(struct game *game, int side, struct description words, assegai_error *error)
{
    for (int id = 1; id <= game->last_id; id++) {
        const struct unit *unit = unit_by_id(game, id);
        if (unit && unit->side == side && !is_destroyed(unit) &&
            !(has(unit, T_GROUP) && changes_figures(&words)) &&
            !redescribe(game, unit, &words, error))
            return false;
    }
    return true;
}

/* Each of a side's units must be able to stand as it now is, no further over the table's edge than
 * it was, and shifts if it has to. */
bool fit_side_in(struct game *game, int side, assegai_error *error)
{
    struct play play = {game->book, .error = error};
    struct body body;
    EACH_UNIT (game, unit) {
        if (unit->side != side || unit->joined || !is_alive(game, unit))
            continue;
        if (!muster(game, unit, &body, error))
            return false;
        thin_out(&body.unit);
        if (!body_possible(game->book, &body, error))
            return false;
        const struct box stood = unit->place;
        put_body(game, &body);
        settle_place(game, unit->id);
        if (!is_placed(game, unit) || unit->told & TOLD_PLACE)
            continue;
        body.unit.place = unit->place;
        struct seeker seeker = seeker_for(game, &body.unit);
        seeker.overhang = overhang_of(game->table, &stood);
        if (!has_room(&play, &seeker, "on the table"))
            return false;
    }
    return true;
}

static int fit_of_side(const struct game *game, int side)
{
    int figures = 0;
    EACH_UNIT (game, unit)
        figures += unit->side == side ? fit(unit) : 0;
    return figures;
}

bool do_strength(struct call *call)
{
    const int side = number_said(&call->request, "side", NO_SIDE);
    const int before = fit_of_side(call->game, side);
    if (!scale_side(call->game, side, number_said(&call->request, "percent", 100), call->error) ||
        !fit_side_in(call->game, side, call->error))
        return false;
    add_event(call, (struct event_heading){EVENT_SUMMARY, side},
              "[strength-set] %s{side} had %d{before} fit figures, and has %d{figures}.",
              titled(side_name(call->game, side)).text, before, fit_of_side(call->game, side));
    return true;
}
