/* `map`: the table and all that stands on it, as data for the views to draw. */
#include "command/seat.h"
#include "command/sheets/sheets.h"
#include "command/status.h"
#include "command/table_record.h"
#include "game/room.h"
#include "game/sighting.h"
#include "history/secrets.h"
#include "table/edges.h"
#include "words/points.h"
#include "words/unit_words.h"
#include <string.h>

/* The sides that a viewer knows of, and after them the units that have none. */
struct legend {
    struct sides sides;
    char letter[MAX_SIDES + 1];
    int units[MAX_SIDES + 1];
};

static int place_on(const struct legend *legend, const struct unit *unit)
{
    const int side = side_index(&legend->sides, unit->side);
    return side < 0 ? legend->sides.count : side;
}

/* The first in its name that is free. V and X would be taken for a facing and a wreck. */
static char letter_for(const struct legend *legend, const char *name)
{
    const struct phrase choice = phrase("%sABCDEFGHIJ", name);
    for (const char *next = choice.text;; next++) {
        const char letter = (char)(*next >= 'a' && *next <= 'z' ? *next - 'a' + 'A' : *next);
        if (letter >= 'A' && letter <= 'Z' && letter != 'V' && letter != 'X' &&
            !memchr(legend->letter, letter, sizeof legend->letter))
            return letter;
    }
}

static void put_sides(struct call *call, json_t *list, struct legend *legend, int viewer)
{
    bool known[MAX_SIDES + 1] = {0};
    EACH_UNIT (call->game, unit)
        known[place_on(legend, unit)] |= is_known_to(unit, viewer);
    for (int i = 0; i <= legend->sides.count; i++) {
        const char *name =
            i < legend->sides.count ? side_name(call->game, legend->sides.side[i]) : "";
        if (!known[i])
            continue;
        json_t *entry = put_object(call->result, list, NULL);
        legend->letter[i] = letter_for(legend, *name ? name : "unit");
        put_text(call->result, entry, "side", name);
        put_text(call->result, entry, "letter", phrase("%c", legend->letter[i]).text);
        put_int(call->result, entry, "number", i + 1);
        json_t *edges = put_list(call->result, entry, "edges");
        for (enum edge edge = 0; *name && edge < EDGES; edge++)
            if (ways_out(call->game, legend->sides.side[i]) & BIT(edge))
                put_text(call->result, edges, NULL, edge_names[edge]);
    }
}

/* "12 in line, 1 gun, steady, suppressed" */
static struct phrase state_text(const struct game *game, const struct unit *stored,
                                const struct unit *unit)
{
    static const enum trait told[] = {T_AIRBORNE, T_IMMOBILISED, T_PRONE, T_PANICKED, T_HIDDEN};
    const int guns = guns_at_hand(unit);
    if (level_in(game, stored) == DESTROYED)
        return stored->away ? absence_text(stored) : phrase("destroyed");
    struct phrase text =
        is_machine(unit) ? phrase("%s, hull %d of %d", stance_text(unit), unit->hull, unit->size)
                         : phrase("%d %s%s%s%s", fit(unit), has(unit, T_MOUNTED) ? "mounted, " : "",
                                  unit->formation == DISORGANIZED ? "" : "in ", stance_text(unit),
                                  unit->formation == OPEN ? " order" : "");
    if (guns)
        phrase_add(&text, ", ", "%d gun%s", guns, plural(guns));
    phrase_add(&text, ", ", "%s%s", confidence_names[level_in(game, stored)],
               unit->suppression ? ", suppressed" : "");
    for (int i = 0; i < COUNT(told); i++)
        if (has(unit, told[i]))
            phrase_add(&text, ", ", "%s", traits[told[i]].name);
    if (stored->away)
        phrase_add(&text, ", ", "%s", absence_text(stored).text);
    return text;
}

static bool put_marker(struct call *call, json_t *to, const struct unit *stored, const char *mark)
{
    assegai_result *result = call->result;
    struct body body;
    const struct unit *unit = &body.unit;
    if (!muster(call->game, stored, &body, call->error))
        return false;
    put_text(result, to, "name", stored->name);
    put_text(result, to, "side", stored->side_name);
    put_text(result, to, "mark", mark);
    put_bool(result, to, "on_table", stands_on_table(call->game, stored));
    if (is_placed(call->game, stored) && (is_alive(call->game, stored) || stored->away > 0))
        put_box_keys(result, to, &stored->place);
    if (stored->away > 0)
        put_int(result, to, "reserve", stored->away);
    if (stored->away > 0 && stored->arrival.dice)
        put_bool(result, to, "or_later", true);
    put_int(result, to, "figures", fit(unit));
    put_int(result, to, "guns", guns_at_hand(unit));
    put_text(result, to, "formation", formation_names[unit->formation]);
    put_text(result, to, "confidence", confidence_names[level_in(call->game, stored)]);
    put_bool(result, to, "mounted", has(unit, T_MOUNTED));
    put_bool(result, to, "commander", has(unit, T_COMMANDER));
    put_bool(result, to, "hidden", has(stored, T_HIDDEN));
    if (is_machine(unit))
        put_text(result, to, "mobility", properties[P_MOBILITY].field.spec.choices[unit->mobility]);
    put_text(result, to, "state", state_text(call->game, stored, unit).text);
    return true;
}

/* In a map of the past, the parts of a formation may all be secret by now. */
static bool has_secret_parts(const struct game *game, const struct unit *unit)
{
    if (!game->viewer || !has(unit, T_GROUP))
        return false;
    EACH_UNIT (game, part)
        if (part->joined == unit->id)
            return false;
    return true;
}

/* The parts of a formation use up their numbers, so that joining changes nobody's mark. */
bool put_map(struct call *call, json_t *to, int viewer, bool turn_ends)
{
    const struct game *game = call->game;
    struct legend legend = {sides_of(game)};
    const int turn = game->turn.number, last = last_turn_of(game);
    const struct phrase title =
        turn_ends ? phrase("End of turn %d", turn)
                  : phrase("Turn %d%s", turn, last ? phrase(" of %d", last).text : "");
    put_text(call->result, to, "title", turn ? title.text : "The set-up");
    put_name(call->result, to, "battle", battle_title(call->battle));
    put_int(call->result, to, "turn", turn);
    put_name(call->result, to, "viewer", side_name(game, viewer));
    put_name(call->result, to, "result", game->turn.over ? ending_text(game).text : "");
    put_table_keys(call->result, to, game, viewer);
    put_sides(call, put_list(call->result, to, "sides"), &legend, viewer);
    json_t *units = put_list(call->result, to, "units");
    EACH_UNIT (game, unit) {
        const int side = place_on(&legend, unit);
        if (!is_known_to(unit, viewer) || has_secret_parts(game, unit))
            continue;
        legend.units[side]++;
        if (!unit->joined &&
            !put_marker(call, put_object(call->result, units, NULL), unit,
                        phrase("%c%d", legend.letter[side], legend.units[side]).text))
            return false;
    }
    return true;
}

static void put_side_key(struct call *call, json_t *to, const json_t *map, const char *side)
{
    json_t *unit, *table = put_table(call->result, to, *side ? titled(side).text : "No side",
                                     "Unit", "Where", "State", NULL);
    size_t i;
    json_array_foreach (json_object_get(map, "units"), i, unit) {
        if (strcmp(text_of(unit, "side"), side) != 0)
            continue;
        const struct box *place = &unit_spelt(call->game, text_of(unit, "name"))->place;
        add_row(call, table,
                phrase("%s %s", text_of(unit, "mark"), titled(text_of(unit, "name")).text).text,
                json_object_get(unit, "x") ? phrase("%s %s", point_text(place->centre).text,
                                                    facing_text(place->facing).text)
                                                 .text
                                           : "-",
                text_of(unit, "state"));
    }
}

void put_map_key(struct call *call, json_t *to, const json_t *map)
{
    const json_t *sides = json_object_get(map, "sides");
    for (size_t i = 0; !call->result->failed && i < json_array_size(sides); i++)
        put_side_key(call, to, map, text_of(json_array_get(sides, i), "side"));
}

static bool show_map(struct call *call, int viewer, bool turn_ends)
{
    const struct phrase side = titled(side_name(call->game, viewer));
    json_t *map = put_object(call->result, call->root, "map");
    if (!needs_table(call) || !put_map(call, map, viewer, turn_ends))
        return false;
    set_title(call, "%s%s%s", text_of(map, "title"), *side.text ? ", as known to " : "", side.text);
    put_map_key(call, call->root, map);
    if (call->game->turn.over)
        tell_of_ending(call);
    return true;
}

/* It goes back through the history as `undo` does, and returns. */
static bool show_past_map(struct call *call, int viewer, int turn)
{
    struct battle *battle = call->battle;
    const struct generator generator = battle->generator;
    if (call->game->viewer && !recall_changes(battle, call->context->battle))
        return no_memory(call->error);
    const int now = battle->cursor;
    int then = now;
    while (then && battle->change[then - 1].turn > turn)
        then--;
    battle_seek(battle, then);
    const bool good = call->game->table && call->game->turn.number == turn
                          ? show_map(call, viewer, true)
                          : refuse(call->error, "table",
                                   "[no-past-map] This battle has no table on record for turn "
                                   "%d{turn}: ask for a later turn.",
                                   turn);
    battle_seek(battle, now);
    battle->generator = generator;
    return good;
}

bool do_map(struct call *call)
{
    const int now = call->game->turn.number, turn = number_said(&call->request, "number", now);
    int viewer;
    if (!choose_viewer(call, number_said(&call->request, "side", NO_SIDE), &viewer))
        return false;
    if (turn > now)
        return bad_input(call->error,
                         "[turn-to-come] Turn %d{turn} has not been played: give a turn from 0, "
                         "which is the set-up, to %d{limit}.",
                         turn, now);
    return turn < now ? show_past_map(call, viewer, turn) : show_map(call, viewer, false);
}
