#include "command/table_record.h"
#include "game/places.h"
#include "period/definer.h"
#include "view/view.h"
#include "words/points.h"

bool needs_table(struct call *call)
{
    return call->game->table ||
           refuse(call->error, "table",
                  "[no-table] There is no table yet: lay one out, as in `table 72 48`.");
}

void put_table_traits(assegai_result *record, json_t *to, const struct terrain *terrain)
{
    for (const struct field *field = terrain_fields + MOVER_COUNT;
         field < terrain_fields + TERRAIN_FIELD_COUNT; field++)
        if (field->spec.type == V_CHOICE)
            put_text(record, to, field->name, field->spec.choices[int_of(terrain, field)]);
        else
            put_int(record, to, field->name, int_of(terrain, field));
}

static void put_piece_keys(assegai_result *record, json_t *to, const struct table *table, int place)
{
    const struct piece *piece = table->piece[place];
    const struct terrain *terrain = terrain_of(table, place);
    put_int(record, to, "number", place + 1);
    put_text(record, to, "kind", terrain->entry.name);
    put_text(record, to, "outline", outline_names[piece->outline]);
    json_t *points = put_list(record, to, "points");
    for (int i = 0; i < piece->points; i++)
        put_point_keys(record, put_object(record, points, NULL), piece->point[i]);
    if (piece->outline == CIRCLE)
        put_inches(record, to, "radius", piece->radius);
    if (piece->width)
        put_inches(record, to, "width", piece->width);
    put_table_traits(record, to, terrain);
    put_bool(record, to, "slows", terrain->cost[FORMED_FOOT] != 1);
    put_bool(record, to, "impassable", terrain->cost[LOOSE_FOOT] == IMPASSABLE);
    put_text(record, to, "look", look_name(to));
}

static void put_label_keys(assegai_result *record, json_t *to, const struct piece *label)
{
    put_text(record, to, "name", label->name);
    put_point_keys(record, to, *label->point);
}

void put_table_keys(assegai_result *record, json_t *to, const struct game *game, int viewer)
{
    const struct table *table = game->table;
    put_inches(record, to, "width", table->size.x);
    put_inches(record, to, "depth", table->size.y);
    json_t *pieces = put_list(record, to, "terrain"),
           *objectives = put_list(record, to, "objectives"),
           *wrecks = put_list(record, to, "wrecks"), *labels = put_list(record, to, "labels");
    for (int i = 0; i < table->pieces; i++)
        if (table->piece[i] && table->piece[i]->outline == LABEL)
            put_label_keys(record, put_object(record, labels, NULL), table->piece[i]);
        else if (table->piece[i])
            put_piece_keys(record, put_object(record, pieces, NULL), table, i);
    for (int i = 0; game->victory && i < game->victory->objectives; i++) {
        const struct objective *objective = &game->victory->objective[i];
        if (objective->by_word)
            continue;
        json_t *entry = put_object(record, objectives, NULL);
        bool contested;
        put_text(record, entry, "name", objective->name);
        put_point_keys(record, entry, objective->at);
        put_name(record, entry, "held_by",
                 side_name(game, holder_of(game, objective, viewer, &contested)));
        put_bool(record, entry, "contested", contested);
    }
    EACH_UNIT (game, unit) {
        if (!unit->left.half_width || !is_known_to(unit, viewer))
            continue;
        json_t *entry = put_object(record, wrecks, NULL);
        put_text(record, entry, "unit", unit->name);
        put_text(record, entry, "kind", unit->size ? "machine" : "guns");
        put_box_keys(record, entry, &unit->left);
    }
}

struct phrase place_text(const struct box *place)
{
    return phrase("at %s, facing %s", point_text(place->centre).text,
                  facing_text(place->facing).text);
}

void write_outline(const struct piece *laid, struct buffer *out)
{
    const struct piece given = piece_as_given(laid), *piece = &given;
    buffer_add(out, outline_names[piece->outline]);
    for (int i = 0; i < piece->points; i += 1 + (piece->outline == RECTANGLE))
        buffer_printf(out, " %s", point_text(piece->point[i]).text);
    if (piece->outline == CIRCLE)
        buffer_printf(out, " %s", INCHES(piece->radius));
    if (piece->width)
        buffer_printf(out, " width %s", INCHES(piece->width));
}

const char *piece_name(const struct table *table, int place)
{
    return *table->piece[place]->name ? table->piece[place]->name
                                      : terrain_of(table, place)->entry.name;
}

void settle_places(struct call *call)
{
    const struct change *draft = &call->battle->draft;
    bool changed[MAX_UNITS + 1] = {0}, all = false;
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++) {
        all |= edit->kind == SLOT_PIECE || edit->kind == SLOT_ENTRY + TERRAINS;
        changed[edit->kind == SLOT_UNIT ? edit->index : 0] = true;
    }
    for (int id = 1; id <= call->game->last_id; id++)
        if (all || changed[id])
            settle_place(call->game, id);
}

#define WHERE " at %s{#x},%s{#y}, facing %s{facing}."

/* The format has the unit's name, and ends in WHERE. */
static void tell_where(struct call *call, const struct unit *unit, const char *format)
{
    add_summary_of(call, unit, format, NAME(unit), INCHES(unit->place.centre.x),
                   INCHES(unit->place.centre.y), facing_text(unit->place.facing).text);
}

static void tell_of_place(struct call *call, const struct unit *then, const struct unit *now)
{
    const struct box *place = &now->place;
    const bool placed = is_placed(call->game, now), arrives = then && then->away > 0 && !now->away;
    const bool found = placed && then && has(then, T_HIDDEN) > has(now, T_HIDDEN);
    const bool moved = placed && (!then || !then->place.half_width || then->away != now->away ||
                                  !same_point(then->place.centre, place->centre) ||
                                  then->place.facing != place->facing);
    if (moved && is_known_to(now, viewer_of(call))) {
        json_t *entry = put_object(call->result, root_list(call->result, "places"), NULL);
        put_text(call->result, entry, "unit", now->name);
        put_box_keys(call->result, entry, place);
        put_bool(call->result, entry, "left_table", now->away == LEFT_THE_TABLE);
    }
    if (then && then->away > 0 && now->away > then->away && then->away <= call->game->turn.number)
        add_summary_of(call, now,
                       "[reserve-waits] %s{unit} has no room to arrive, and waits a turn.",
                       NAME(now));
    else if (arrives && !placed)
        add_summary_of(call, now, "[arrives] %s{unit} arrives.", NAME(now));
    else if (arrives)
        tell_where(call, now, "[arrives] %s{unit} arrives" WHERE);
    else if (then && has_escaped(now) && !has_escaped(then))
        add_summary_of(call, now, "[escapes] %s{unit} escapes.", NAME(now));
    else if (moved && now->away == LEFT_THE_TABLE)
        add_summary_of(call, now, "[leaves-table] %s{unit} leaves the table, and is lost.",
                       NAME(now));
    else if (now->away && (found || (moved && (!then || then->away == now->away))))
        tell_where(call, now, "[will-arrive] %s{unit} will arrive" WHERE);
    else if (moved && !now->away)
        tell_where(call, now, "[now-at] %s{unit} is now" WHERE);
    else if (found)
        tell_where(call, now, "[seen-at] %s{unit} is seen" WHERE);
}

void tell_of_places(struct call *call)
{
    const struct change *draft = &call->battle->draft;
    bool seen[MAX_UNITS + 1] = {0};
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++) {
        const struct unit *now =
            edit->kind == SLOT_UNIT ? unit_by_id(call->game, edit->index) : NULL;
        if (!now || seen[now->id])
            continue;
        seen[now->id] = true;
        if (!now->joined)
            tell_of_place(call, edit->before, now);
    }
}
