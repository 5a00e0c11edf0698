/* Laying out a table: its size, its terrain, and where each unit stands. */
#include "command/setup/setup.h"
#include "command/table_record.h"
#include "game/hiding.h"
#include "game/known.h"
#include "game/places.h"
#include "history/earlier.h"

static bool list_table(struct call *call)
{
    const struct table *table = call->game->table;
    json_t *rows = NULL;
    put_table_keys(call->result, put_object(call->result, call->root, "table"), call->game,
                   NO_SIDE);
    add_summary(call,
                "[table-size] The table is %s{#width}\" from west to east, and %s{#depth}\" from "
                "south to north.",
                INCHES(table->size.x), INCHES(table->size.y));
    for (int i = 0; !call->request.values && i < table->pieces; i++) {
        if (!table->piece[i])
            continue;
        rows = rows ? rows : add_table(call, "", "Piece", "Terrain", "Where");
        struct buffer outline = {0};
        write_outline(table->piece[i], &outline);
        add_written(call, add_row(call, rows, phrase("%d", i + 1).text, piece_name(table, i)),
                    &outline);
    }
    return true;
}

static void take_off_table(struct unit *unit)
{
    unit->place = unit->left = (struct box){0};
    unit->shelter = unit->told = 0;
}

static bool clear_table(struct call *call)
{
    if (!needs_table(call))
        return false;
    EACH_UNIT (call->game, unit) {
        struct unit copy = *unit;
        take_off_table(&copy);
        if (unit->place.half_width)
            put_unit(call->game, &copy);
    }
    clear_terrain(call->battle);
    struct victory victory = victory_of(call->game);
    for (int i = 0; i < victory.objectives; i++) {
        victory.objective[i].at = (struct point){0};
        victory.objective[i].by_word = true;
    }
    if (victory.objectives)
        put_victory(call->battle, &victory);
    put_table_size(call->battle, NULL);
    add_summary(call, "[table-cleared] The table is cleared away, with its terrain.%s",
                victory.objectives ? " The players now say who holds each objective." : "");
    return true;
}

/* Whether a table that has been made smaller still holds its terrain, units and objectives. */
static bool holds_everything(struct call *call)
{
    const struct game *game = call->game;
    const struct table *table = game->table;
    struct phrase what = {""};
    for (int i = 0; i < table->pieces; i++)
        for (int j = 0; table->piece[i] && j < piece_as_given(table->piece[i]).points; j++)
            if (!is_on(table, piece_as_given(table->piece[i]).point[j]))
                return refuse(
                    call->error, "table",
                    "[piece-off-table] Piece %d{piece} (%s{terrain}) would be off a table of that "
                    "size: `terrain remove %d`{cure} first, or clear all with `table off`.",
                    i + 1, piece_name(table, i), i + 1);
    EACH_UNIT (game, unit)
        if (is_placed(game, unit) && unit->away != LEFT_THE_TABLE && !is_destroyed(unit) &&
            overhang_of(table, &unit->place))
            what = titled(is_secret(game, unit, viewer_of(call)) ? "a unit" : unit->name);
    for (int i = 0; game->victory && i < game->victory->objectives; i++)
        if (!is_on(table, game->victory->objective[i].at))
            what = phrase("The objective %s", game->victory->objective[i].name);
    return !*what.text || refuse(call->error, "table",
                                 "[would-be-off-table] %s{what} would be off a table of that size: "
                                 "move it first, or clear all with `table off`.",
                                 what.text);
}

bool do_table(struct call *call)
{
    const struct point old = call->battle->table.size;
    if (!call->request.values)
        return needs_table(call) && list_table(call);
    if (said(&call->request, "off"))
        return clear_table(call);
    const struct point size = said(&call->request, "size")->point;
    if (max_int(size.x, size.y) > LONGEST_EDGE)
        return over_limit(call->error,
                          "[table-too-big] A table may be at most %s{#limit}\" each way.",
                          INCHES(LONGEST_EDGE));
    if (min_int(size.x, size.y) < SHORTEST_EDGE)
        return bad_input(call->error,
                         "[table-too-small] A table is at least %s{#limit}\" each way. For feet, "
                         "say so, as in `table 6ft 4ft`.",
                         INCHES(SHORTEST_EDGE));
    put_table_size(call->battle, &size);
    if (call->game->no_memory)
        return no_memory(call->error);
    return ((size.x >= old.x && size.y >= old.y) || holds_everything(call)) && list_table(call);
}

/* The shape that the request names, or -1. */
static int outline_said(const struct request *request)
{
    for (int i = 0; outline_names[i]; i++)
        if (said(request, outline_names[i]))
            return i;
    return -1;
}

static bool take_outline(struct call *call, struct piece *piece)
{
    piece->outline = outline_said(&call->request);
    piece->radius = number_said(&call->request, "radius", 0);
    piece->width = number_said(&call->request, "width", 0);
    EACH_VALUE (&call->request, value) {
        if (is_keyed(value, "point") && piece->points == MAX_POINTS)
            return over_limit(
                call->error,
                "[too-many-points] A piece of terrain may have at most %d{limit} points.",
                MAX_POINTS);
        if (is_keyed(value, "point"))
            piece->point[piece->points++] = value->point;
    }
    if (max_int(piece->radius, piece->width) > LONGEST_EDGE)
        return over_limit(call->error, "[radius-too-big] A %s may be at most %s{#limit}\".",
                          piece->width ? "width" : "radius", INCHES(LONGEST_EDGE));
    if (piece->outline == RECTANGLE)
        make_rectangle(piece, piece->point[0], piece->point[1]);
    /* Some close a polygon by giving its first corner again. */
    piece->points -= piece->outline == POLYGON && piece->points > 3 &&
                     same_point(piece->point[0], piece->point[piece->points - 1]);
    return true;
}

/* The ground has changed, perhaps under somebody. A refusal would give a secret unit away. */
static bool all_may_stay(struct call *call)
{
    struct body body;
    EACH_UNIT (call->game, unit) {
        if (!is_placed(call->game, unit) || unit->joined || unit->told & TOLD_PLACE ||
            unit->away == LEFT_THE_TABLE || has(unit, T_AIRBORNE) ||
            is_secret(call->game, unit, viewer_of(call)) ||
            !muster(call->game, unit, &body, NULL) || is_destroyed(&body.unit))
            continue;
        const enum mover mover = mover_of(call->play.book, &body.unit);
        const int going = spot_at(call->game->table, unit->place.centre).going;
        if (!is_open_to(call->game->table, going, mover) &&
            forbid(&call->play, "terrain",
                   "[cannot-stand-there] %s{unit} is there, and %s{mover} cannot stand in the "
                   "%s{terrain}: move it first.",
                   NAME(unit), mover_names[mover], terrain_at(call->play.book, going)->entry.name))
            return false;
    }
    return true;
}

static bool remove_pieces(struct call *call)
{
    const struct table *table = call->game->table;
    const int number = number_said(&call->request, "number", 0);
    if (said(&call->request, "all")) {
        clear_terrain(call->battle);
        add_summary(call, "[terrain-cleared] The table is bare.");
        return true;
    }
    if (number > table->pieces || !table->piece[number - 1])
        return bad_input(call->error,
                         "[unknown-piece] No piece has the number `%d{piece}`: `table` lists them.",
                         number);
    add_summary(call, "[piece-removed] Took off piece %d{piece}, the %s{terrain}.", number,
                piece_name(table, number - 1));
    put_piece(call->battle, number - 1, NULL);
    return all_may_stay(call);
}

static bool lay_terrain(struct call *call)
{
    const struct table *table = call->game->table;
    struct piece piece = {find_defined(call->play.book, W_TERRAIN, name_said(call), call->error)};
    struct buffer outline = {0};
    if (piece.terrain < 0 || !take_outline(call, &piece))
        return false;
    const struct terrain *terrain = terrain_at(call->play.book, piece.terrain);
    const bool is_strip = said(&call->request, "width");
    if (is_strip && terrain->crossing)
        return bad_input(call->error, "[wall-has-width] A %s{terrain} has no width: leave it out.",
                         terrain->entry.name);
    const char *shape = outline_names[piece.outline],
               *fault = is_strip ? make_strip(&piece) : outline_fault(&piece);
    if (fault)
        return bad_input(call->error, "[bad-outline] That %s{outline} %s{reason}.", shape, fault);
    if (piece.outline == OPEN_LINE && !terrain->crossing)
        return bad_input(call->error,
                         "[not-a-line] Only walls, hedges and their like are lines with no width: "
                         "add `width 2`, or give the %s{terrain} as a circle, rect or polygon.",
                         terrain->entry.name);
    if (table->pieces == MAX_PIECES)
        return over_limit(
            call->error,
            "[too-many-pieces] A table may have 1,000 pieces of terrain, and this one has.");
    put_int(call->result, call->root, "piece", table->pieces + 1);
    write_outline(&piece, &outline);
    add_summary(call, "[piece-laid] Piece %d{piece}: %s{terrain} %s.", table->pieces + 1,
                terrain->entry.name, buffer_text(&outline));
    call->result->failed |= outline.failed;
    buffer_free(&outline);
    put_piece(call->battle, table->pieces, &piece);
    return all_may_stay(call);
}

bool do_terrain(struct call *call)
{
    if (said(&call->request, "remove"))
        return needs_table(call) && remove_pieces(call);
    if (outline_said(&call->request) >= 0)
        return needs_table(call) && lay_terrain(call);
    return list_or_define(call, W_TERRAIN, define_terrain, chart_terrain);
}

/* A facing alone will do only for a unit that has its point already. */
static bool take_place(struct call *call, struct box *place)
{
    const struct value *point = said(&call->request, "point");
    place->centre = point ? point->point : place->centre;
    place->facing = number_said(&call->request, "facing", place->facing);
    return point || place->half_width ||
           bad_input(
               call->error,
               "[needs-point] Where? That is a facing and not a point: give one, as in `36,10`.");
}

static bool is_deep_open_order(const struct unit *unit)
{
    enum { MOST_IN_TWO_RANKS = 20 };
    return unit->formation == OPEN && fit(unit) > MOST_IN_TWO_RANKS;
}

/* A reserve is in nobody's way until it arrives. A stored scenario may have left room for only two
 * ranks of open order, and must still open. */
static bool may_stand(struct call *call, struct unit *unit)
{
    struct seeker seeker = seeker_for(call->game, unit);
    seeker.overhang = 0;
    seeker.alone = unit->away > 0;
    unit->place = seeker.box;
    const struct hindrance hindrance = hindrance_at(&seeker, unit->place.centre);
    if (call->is_part && hindrance.kind && hindrance.kind != BY_GROUND &&
        (is_deep_open_order(unit) || (hindrance.unit && is_deep_open_order(hindrance.unit))))
        add_notice(call,
                   "[open-order-crowded] %s{unit} is crowded by %s{hindrance}, since open order is "
                   "at most 15\" wide and deepens instead.",
                   NAME(unit), hindrance_text(&seeker, &hindrance).text);
    else if (!has_room(&call->play, &seeker,
                       phrase("at %s", point_text(unit->place.centre).text).text))
        return false;
    unit->told = hindrance_at(&seeker, unit->place.centre).kind ? TOLD_PLACE : 0;
    return true;
}

bool do_place(struct call *call)
{
    const struct unit *named = call->request.party->named;
    struct body body;
    if (!needs_table(call) || !muster(call->game, whole_of(call->game, named), &body, call->error))
        return false;
    struct unit *unit = &body.unit, placed = *unit_by_id(call->game, unit->id);
    if (said(&call->request, "off")) {
        take_off_table(&placed);
        placed.moves++; /* so that no measured range is remembered */
        add_summary(
            call,
            "[place-removed] %s{unit} has no place on the table, so its ranges must be typed.",
            NAME(unit));
        put_whole(call->game, &placed);
        return true;
    }
    if (!take_place(call, &unit->place) || !has_anyone(unit, call->error) || !may_stand(call, unit))
        return false;
    const bool stays = same_point(placed.place.centre, unit->place.centre);
    if (has(unit, T_HIDDEN) && !stays && !has_room_to_hide(call->game, &call->play, unit))
        return false;
    /* What was said of its old place goes, but not how it stands. */
    if (placed.place.half_width && !stays) {
        const uint64_t kept = TRAIT(T_IN_POSITION) | TRAIT(T_PRONE) | TRAIT(T_HIDDEN);
        unit_moved(&placed);
        placed.traits |= unit->traits & kept;
    }
    placed.place = unit->place;
    placed.told = (placed.told & ~(TOLD_PLACE | CRAMPED)) | unit->told;
    placed.away = max_int(0, placed.away);
    if (stays && placed.place.facing == unit_by_id(call->game, unit->id)->place.facing &&
        unit_by_id(call->game, unit->id)->place.half_width)
        add_summary(call, "[already-placed] %s{unit} is %s already.", NAME(unit),
                    place_text(&placed.place).text);
    put_box_keys(call->result, call->root, &placed.place);
    put_whole(call->game, &placed);
    return true;
}
