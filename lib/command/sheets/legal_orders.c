/* `orders`: every legal order, each as a command that would give it. */
#include "command/order_text.h"
#include "command/play/permits.h"
#include "command/sheets/sheets.h"
#include "game/engine.h"
#include "game/forces.h"

struct sheet {
    struct call *call;
    json_t *list, *table;
    struct scribe scribe;
    struct buffer text;
};

static bool add_order(const struct order *order, void *data)
{
    struct sheet *sheet = data;
    struct call *call = sheet->call;
    if (!may_give(call->game, call->seat, order, NULL))
        return true;
    const struct command *command = command_giving(&sheet->scribe, order);
    /* It is the commander who spends an action on a rally. */
    const int actor = order->kind == ORDER_RALLY;
    const struct unit *unit = unit_by_id(call->game, order->unit[actor]),
                      *other = unit_by_id(call->game, order->unit[!actor]);
    const bool needs_range = other && command->uses & (U_FIRE | U_CHARGE | U_ORDER) &&
                             !are_placed(call->game, unit, other);
    buffer_clear(&sheet->text);
    write_order(&sheet->scribe, order, &sheet->text);
    call->result->failed |= sheet->text.failed;
    json_t *entry = put_object(call->result, sheet->list, NULL);
    put_text(call->result, entry, "command", buffer_text(&sheet->text));
    put_name(call->result, entry, "unit", unit ? unit->name : "");
    put_text(call->result, entry, "kind", command->name);
    put_name(call->result, entry, "target", other ? other->name : "");
    json_t *needs = put_list(call->result, entry, "needs");
    if (needs_range)
        put_text(call->result, needs, NULL, "range");
    put_row(call->result, sheet->table, buffer_text(&sheet->text), needs_range ? "range" : "",
            NULL);
    return !call->result->failed;
}

bool do_orders(struct call *call)
{
    const bool of_one = !at_end(&call->words);
    const struct unit *only = of_one ? take_unit(call) : NULL;
    if ((of_one && !only) || !expect_end(&call->words))
        return false;
    struct sheet sheet = {call, put_list(call->result, call->root, "orders"),
                          put_table(call->result, call->root, "", "Order", "Needs", NULL),
                          scribe_for(call->context, call->game, false)};
    game_orders(call->game, only, add_order, &sheet);
    buffer_free(&sheet.text);
    if (!json_array_size(sheet.list)) {
        json_object_del(call->root, "tables");
        if (call->game->turn.over)
            add_notice(call, "No order is open, since the battle is over.");
        else
            add_notice(call, "No order is open %s.",
                       only ? phrase("to %s now", NAME(only)).text
                            : (call->seat ? "to you now" : "yet: `unit` or `roster` adds units"));
    }
    return true;
}
