/* `orders`: every legal order, each as a command that would give it. */
#include "command/order_text.h"
#include "command/play/permits.h"
#include "command/sheets/sheets.h"
#include "game/engine.h"
#include "game/forces.h"
#include "game/turn.h"
#include <string.h>

struct listing {
    struct call *call;
    json_t *list, *table;
    struct scribe scribe;
    struct buffer text;
};

/* What only a player with a tape can report, and `twice` while both actions are left. */
static void put_takes(struct call *call, json_t *list, const struct command *command,
                      const struct unit *unit, bool by_hand)
{
    const bool close = command->uses & (U_CHARGE | U_MELEE), fire = command->uses & U_FIRE;
    const bool goes = command->order == ORDER_MOVE || command->order == ORDER_DOWN;
    const struct {
        const char *word;
        bool taken;
    } words[] = {
        {"no-cover", by_hand && (close || fire)},
        {"soft-cover", by_hand && (close || fire || goes)},
        {"hard-cover", by_hand && (close || fire || goes)},
        {"enfiladed", by_hand && fire},
        {"flank", by_hand && close},
        {"rear", by_hand && close},
        {"higher-ground", by_hand && close},
        {"twice", command->flags & TWICE && !call->game->turn.phase &&
                      !activation_of(call->game, whole_of(call->game, unit)).actions},
    };
    for (int i = 0; i < COUNT(words); i++)
        if (words[i].taken)
            put_text(call->result, list, NULL, words[i].word);
}

static json_t *put_order(struct listing *listing, json_t *list, const struct order *order)
{
    struct call *call = listing->call;
    const struct command *command = command_giving(&listing->scribe, order);
    /* It is the commander who spends an action on a rally. */
    const int actor = order->kind == ORDER_RALLY;
    const struct unit *unit = unit_by_id(call->game, order->unit[actor]),
                      *other = unit_by_id(call->game, order->unit[!actor]);
    const bool needs_range = other && command->uses & (U_FIRE | U_CHARGE | U_ORDER) &&
                             !are_placed(call->game, unit, other);
    buffer_clear(&listing->text);
    write_order(&listing->scribe, order, &listing->text);
    call->result->failed |= listing->text.failed;
    json_t *entry = put_object(call->result, list, NULL);
    put_text(call->result, entry, "command", buffer_text(&listing->text));
    put_name(call->result, entry, "unit", unit ? unit->name : "");
    put_text(call->result, entry, "kind", command->name);
    put_name(call->result, entry, "target", other ? other->name : "");
    put_text(call->result, entry, "words", manner_of(&listing->scribe, order).text);
    json_t *needs = put_list(call->result, entry, "needs");
    if (needs_range)
        put_text(call->result, needs, NULL, "range");
    put_bool(call->result, entry, "has_odds", command->outcomes != 0);
    json_t *takes = put_list(call->result, entry, "takes");
    if (unit)
        put_takes(call, takes, command, unit, !are_placed(call->game, unit, other ? other : unit));
    return entry;
}

static bool is_seats(const struct listing *listing, const struct order *order)
{
    return may_give(listing->call->game, listing->call->seat, order, NULL);
}

static bool add_order(const struct order *order, void *data)
{
    struct listing *listing = data;
    if (!is_seats(listing, order))
        return true;
    const json_t *entry = put_order(listing, listing->list, order);
    put_row(listing->call->result, listing->table, text_of(entry, "command"),
            text_at(json_object_get(entry, "needs"), 0), NULL);
    return !listing->call->result->failed;
}

static bool add_refusal(const struct order *order, const struct play *play, void *data)
{
    struct listing *listing = data;
    assegai_result *result = listing->call->result;
    if (!is_seats(listing, order))
        return true;
    json_t *entry = put_order(listing, root_list(result, "refused"), order);
    put_text(result, entry, "reason", play->error->text);
    struct marks marks;
    char rule[RULE_NAME_SIZE];
    error_marks(play->error, &marks, rule);
    put_name(result, entry, "rule", rule);
    put_marks(result, entry, play->error->text, &marks);
    put_bool(result, entry, "overrulable", play->overrulable);
    return !result->failed;
}

/* Each reason once, beside the first order that met it. */
static void list_reasons(struct call *call)
{
    const json_t *refused = root_list(call->result, "refused");
    json_t *table = put_table(call->result, call->root, "Not now", "Order", "Why", NULL);
    json_t *met = json_object();
    for (size_t i = 0; i < json_array_size(refused); i++) {
        const json_t *entry = json_array_get(refused, i);
        const char *reason = text_of(entry, "reason");
        if (json_object_get(met, reason))
            continue;
        put_bool(call->result, met, reason, true);
        put_row(call->result, table, text_of(entry, "command"), reason, NULL);
    }
    json_decref(met);
}

static bool add_turn_order(const struct order *order, void *data)
{
    struct listing *listing = data;
    return !is_seats(listing, order) || put_order(listing, listing->list, order);
}

void put_turn_orders(struct call *call, json_t *list)
{
    struct listing listing = {call, list, NULL, scribe_for(call->context, call->game, false)};
    game_turn_orders(call->game, add_turn_order, &listing);
    buffer_free(&listing.text);
}

bool do_orders(struct call *call)
{
    const bool of_one = !at_end(&call->words);
    const struct unit *only = of_one ? take_unit(call) : NULL;
    const bool why = only && take_word(&call->words, "why");
    if ((of_one && !only) || !expect_end(&call->words))
        return false;
    struct listing listing = {call, put_list(call->result, call->root, "orders"),
                              put_table(call->result, call->root, "", "Order", "Needs", NULL),
                              scribe_for(call->context, call->game, false)};
    if (why)
        game_sift_orders(call->game, only, add_order, add_refusal, &listing);
    else
        game_orders(call->game, only, add_order, &listing);
    buffer_free(&listing.text);
    if (!json_array_size(listing.list)) {
        json_object_del(call->root, "tables");
        if (call->game->turn.over)
            add_notice(call, "No order is open, since the battle is over.");
        else
            add_notice(call, "No order is open %s.",
                       only ? phrase("to %s now", NAME(only)).text
                            : (call->seat ? "to you now" : "yet: `unit` or `roster` adds units"));
    }
    if (why)
        list_reasons(call);
    return true;
}
