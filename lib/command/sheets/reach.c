/* `reach`: where a unit can go, which way it bears and how far it shoots, for drawing on a map. */
#include "command/sheets/sheets.h"
#include "command/table_record.h"
#include "game/march.h"
#include "rules/fire.h"

#define BEARINGS_APART 5

/* The unit's own centre, if it cannot go that way. */
static struct point end_of_move(const struct call *call, struct body body, int bearing)
{
    struct play play = {call->play.book};
    const struct ray way = {body.unit.place.centre, way_of(bearing), MAX_DISTANCE};
    const struct order order = {ORDER_MOVE,
                                1,
                                1,
                                {body.unit.id},
                                .move = {NO_DISTANCE},
                                .goal = {TO_POINT, point_on(&way, 100 * INCH)}};
    struct attempt attempt = {call->game, &play, &order, &body};
    struct move_outcome moved = {.passed = true,
                                 .allowance = pace_of(play.book, &body.unit) * INCH};
    struct march march;
    if (!plan_march(&attempt, &march))
        return way.from;
    end_march(&attempt, &march, &moved);
    return point_on(&way, moved.distance);
}

static int put_moves(struct call *call, const struct body *body)
{
    json_t *list = put_list(call->result, call->root, "moves");
    int furthest = 0;
    for (int off = 0; off < 360; off += BEARINGS_APART) {
        const struct point end = end_of_move(call, *body, turned(body->unit.place.facing, off));
        put_point_keys(call->result, put_object(call->result, list, NULL), end);
        furthest = max_int(furthest, distance_between(body->unit.place.centre, end));
    }
    return furthest;
}

/* Clockwise from the front left corner. */
static bool put_arcs(struct call *call, const struct unit *unit)
{
    const struct box *box = &unit->place;
    const struct ray ahead = {box->centre, way_of(box->facing)};
    json_t *list = put_list(call->result, call->root, "arcs");
    if (arc_of(unit, point_on(&ahead, -MAX_DISTANCE)) == IN_FRONT)
        return false;
    for (int corner = 0; corner < 4; corner++) {
        const struct ray across = {point_on(&ahead, (corner < 2 ? 1 : -1) * box->half_depth),
                                   way_of(turned(box->facing, 90))};
        json_t *line = put_object(call->result, list, NULL);
        put_point_keys(call->result, line,
                       point_on(&across, (corner % 3 ? 1 : -1) * box->half_width));
        put_int(call->result, line, "bearing", turned(box->facing, 90 * corner - 45));
    }
    return true;
}

/* As many as reach a target that shifts the range die neither way. */
static struct phrase put_bands(struct call *call, const struct unit *unit)
{
    struct play quiet = {call->play.book};
    struct fire_order how = {.range = NO_DISTANCE, .band = 1, .firing = -1};
    struct firers firers;
    struct phrase text = {"none"};
    json_t *list = put_list(call->result, call->root, "bands");
    for (; how.band <= TOP_STEP + 1 && choose_firers(&quiet, unit, &how, &firers); how.band++) {
        put_inches(call->result, list, NULL, how.band * firers.band_size);
        text = phrase("%d of %s\"", how.band, INCHES(firers.band_size));
    }
    return text;
}

bool do_reach(struct call *call)
{
    struct body body;
    const struct unit *unit = needs_table(call) ? placed_party(call, 0) : NULL;
    if (!unit || !muster_party(call->game, unit, false, &body, call->error))
        return false;
    const int charge = 2 * combat_move(combat_die(call->play.book, &body.unit));
    json_t *table = add_table(call, "", "", "");
    set_title(call, "The reach of %s", NAME(unit));
    put_text(call->result, call->root, "name", unit->name);
    put_inches(call->result, call->root, "charge", charge);
    add_labelled(call, table, "Move", "up to %s\"", INCHES(put_moves(call, &body)));
    add_labelled(call, table, "Charge", "up to %s\"", INCHES(charge));
    add_row(call, table, "Arcs",
            put_arcs(call, &body.unit) ? "front, flanks and rear" : "all round");
    add_row(call, table, "Bands", put_bands(call, &body.unit).text);
    return true;
}
