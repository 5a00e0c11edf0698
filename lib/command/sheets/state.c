/* `state`: the whole game as data, or as much of it as one side may know. */
#include "base/utf8.h"
#include "command/asking/asking.h"
#include "command/record/record.h"
#include "command/seat.h"
#include "command/sheets/sheets.h"
#include "command/sheets/terms_text.h"
#include "command/status.h"
#include "command/table_record.h"
#include "command/unit_record.h"
#include "game/baggage.h"
#include "game/finishing.h"
#include "opponent/arms.h"
#include "opponent/opponent.h"
#include "rules/troops.h"

static void put_activation(struct call *call, json_t *to, const struct unit *stored, int viewer)
{
    const struct game *game = call->game;
    const struct unit *whole = whole_of(game, stored), *head = head_of(game, whole);
    const struct activation act = activation_of(game, whole);
    const struct unit *quarry = unit_by_id(game, act.declared);
    put_int(call->result, to, "actions",
            act.finished || !is_alive(game, stored) ? 0 : max_int(0, ACTIONS - act.actions));
    put_bool(call->result, to, "waiting",
             game->turn.phase && !whole->computer ? holds_up_phase(game, whole)
                                                  : game->turn.number && is_due(game, whole));
    put_bool(call->result, to, "idle", whole->idle);
    put_bool(call->result, to, "fired", activation_of(game, stored).fired);
    put_bool(call->result, to, "holds_fire", act.held);
    put_value(call->result, to, "due", duty_value(game, whole));
    put_name(call->result, to, "declared",
             quarry && is_known_to(quarry, viewer) ? quarry->name : "");
    put_name(call->result, to, "part_of", whole == stored ? "" : whole->name);
    put_name(call->result, to, "acts_with",
             head != whole && is_known_to(head, viewer) ? head->name : "");
}

/* What a counter would show it as. */
static const char *arm_of(const struct rulebook *book, const struct unit *unit)
{
    if (is_machine(unit))
        return "machine";
    if (is_baggage(book, unit))
        return "baggage";
    if (is_commander(unit))
        return "commander";
    if (has(unit, T_MOUNTED))
        return "horse";
    if (unit->gun_count && !has(unit, T_GROUP) && is_crew(book, unit))
        return "guns";
    return closes_to_fight(book, unit) ? "blades" : "firearms";
}

static bool put_unit_state(struct call *call, json_t *table, const struct unit *stored, int viewer)
{
    json_t *to = put_object(call->result, root_list(call->result, "units"), NULL);
    struct body body;
    if (!muster(call->game, stored, &body, call->error))
        return false;
    put_unit_keys(call->result, to, call->play.book, &body.unit);
    put_state_keys(call->result, to, &body.unit, viewer);
    put_text(call->result, to, "arm", arm_of(call->play.book, &body.unit));
    const struct shape shape = shape_of(&body.unit);
    put_int(call->result, to, "front", shape.front);
    put_int(call->result, to, "depth", shape.depth);
    put_name(call->result, to, "area", has(stored, T_HIDDEN) ? stored->area : "");
    put_activation(call, to, stored, viewer);
    put_own_say(call, to, stored, viewer);
    put_int(call->result, to, "move", move_of(call->play.book, &body.unit));
    json_t *parts = put_list(call->result, to, "parts");
    EACH_UNIT (call->game, part) {
        if (has(stored, T_GROUP) && part->joined == stored->id)
            put_text(call->result, parts, NULL, part->name);
        if (!is_known_to(part, viewer) && utf8_same(part->name, stored->parent))
            put_name(call->result, to, "parent", "");
    }
    add_row(call, table, stored->name, stored->side_name, phrase("%d", fit(&body.unit)).text,
            text_of(to, "confidence"), phrase("%d", int_in(to, "actions")).text,
            text_of(to, "due"));
    return true;
}

/* What a screen shows around the units. */
static void put_setting(struct call *call, int viewer)
{
    const struct game *game = call->game;
    const struct sides sides = sides_of(game);
    const int phase = game->turn.phase;
    json_t *list = put_list(call->result, call->root, "sides");
    for (int i = 0; i < sides.count; i++) {
        const enum skill skill = computer_of(game, sides.side[i]);
        json_t *entry = put_object(call->result, list, NULL);
        put_text(call->result, entry, "side", side_name(game, sides.side[i]));
        put_name(call->result, entry, "computer", skill ? skill_names[skill] : "");
    }
    put_name(call->result, call->root, "battle", battle_title(call->battle));
    put_name(call->result, call->root, "viewer", side_name(game, viewer));
    put_value(call->result, call->root, "last_turn",
              last_turn_of(game) ? json_integer(last_turn_of(game)) : json_null());
    put_name(call->result, call->root, "phase_name",
             phase && phase < PHASES_OVER ? phase_names[phase] : "");
    put_name(call->result, call->root, "ending", game->turn.over ? ending_text(game).text : "");
    put_turn_orders(call, put_list(call->result, call->root, "turn_orders"));
    put_bool(call->result, call->root, "can_undo", can_move_cursor(call, -1));
    put_bool(call->result, call->root, "can_redo", can_move_cursor(call, 1));
}

bool do_state(struct call *call)
{
    const struct game *game = call->game;
    int viewer;
    if (!choose_viewer(call, number_said(&call->request, "side", NO_SIDE), &viewer))
        return false;
    set_title(call, "%s",
              game->turn.number ? phrase("Turn %d", game->turn.number).text : "No turn has begun");
    put_go(call, call->root, viewer);
    put_awaited(call, viewer);
    put_asking(call, viewer);
    put_name(call->result, call->root, "initiative", side_name(game, game->turn.initiative));
    put_setting(call, viewer);
    put_terms_keys(call, call->root, viewer);
    if (game->table)
        put_table_keys(call->result, put_object(call->result, call->root, "table"), game, viewer);
    put_briefings(call, put_list(call->result, call->root, "briefing"), viewer);
    root_list(call->result, "units");
    json_t *table = game->last_id
                        ? add_table(call, "", "Unit", "Side", "Fit", "Morale", "Actions", "Due")
                        : NULL;
    EACH_UNIT (game, unit)
        if (is_known_to(unit, viewer) && !put_unit_state(call, table, unit, viewer))
            return false;
    return true;
}
