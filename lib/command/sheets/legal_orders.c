/* `orders`: every legal order, each as a command that would give it. */
#include "command/sheets/legal_orders.h"
#include "command/grammar/object.h"
#include "command/grammar/order_text.h"
#include "command/grammar/pattern.h"
#include "command/play/permits.h"
#include "command/sheets/sheets.h"
#include "command/sheets/terms_text.h"
#include "game/engine.h"
#include "game/turn.h"
#include <stdlib.h>

struct listing {
    struct call *call;
    json_t *list, *table;
    struct scribe scribe;
    struct buffer text;
    struct order_list *orders;
    int side; /* whose units alone are wanted, or NO_SIDE */
};

static bool is_measured(const struct game *game, const struct order *order)
{
    const struct unit *unit = unit_by_id(game, order->unit[0]);
    return are_placed(game, unit, order->units > 1 ? unit_by_id(game, order->unit[1]) : unit);
}

bool needs_range(const struct game *game, const struct order *order)
{
    struct order copy = *order;
    return order->units > 1 && order->kind != ORDER_DECLARE && order->kind != ORDER_MELEE &&
           range_of(&copy) && !is_measured(game, order);
}

/* What only a player with a tape can report, and `twice` while both actions are left. */
int extra_words(const struct call *call, const struct command *command, const struct order *order,
                struct extra_word word[MOST_EXTRA_WORDS])
{
    const struct game *game = call->game;
    if (!order->units)
        return 0;
    const struct unit *whole = whole_of(game, unit_by_id(game, order->unit[actor_of(order)]));
    const bool by_hand = !is_measured(game, order);
    const bool close = by_hand && command->uses & (U_CHARGE | U_MELEE);
    const bool fire = by_hand && command->uses & U_FIRE;
    const bool goes = by_hand && (order->kind == ORDER_MOVE || order->kind == ORDER_DOWN);
    const struct {
        struct extra_word word;
        bool taken;
    } words[MOST_EXTRA_WORDS] = {
        {{"cover", "no-cover"}, close || fire},
        {{"cover", "soft-cover"}, close || fire || goes},
        {{"cover", "hard-cover"}, close || fire || goes},
        {{"enfiladed", "enfiladed"}, fire},
        {{"struck", "flank"}, close},
        {{"struck", "rear"}, close},
        {{"higher-ground", "higher-ground"}, close},
        {{"twice", "twice"},
         !game->turn.phase && !activation_of(game, whole).actions &&
             has_keyword(command->pattern, "twice")},
    };
    int count = 0;
    for (int i = 0; i < COUNT(words); i++)
        if (words[i].taken)
            word[count++] = words[i].word;
    return count;
}

static void put_written_as(struct listing *listing, json_t *entry, const char *key)
{
    listing->call->result->failed |= listing->text.failed;
    put_text(listing->call->result, entry, key, buffer_text(&listing->text));
    buffer_clear(&listing->text);
}

static json_t *put_order(struct listing *listing, json_t *list, const struct order *order)
{
    struct call *call = listing->call;
    const struct command *command = command_for(call->context, order);
    const struct unit *unit = unit_by_id(call->game, order->unit[actor_of(order)]),
                      *other = unit_by_id(call->game, order->unit[!actor_of(order)]);
    struct extra_word word[MOST_EXTRA_WORDS];
    json_t *entry = put_object(call->result, list, NULL);
    json_t *request = order_object(&listing->scribe, order);
    write_object(&listing->scribe, command, request, &listing->text);
    put_written_as(listing, entry, "command");
    put_name(call->result, entry, "unit", unit ? unit->name : "");
    put_text(call->result, entry, "kind", command->name);
    put_name(call->result, entry, "target", other ? other->name : "");
    write_manner(&listing->scribe, command, request, &listing->text);
    put_written_as(listing, entry, "words");
    put_value(call->result, entry, "request", request);
    json_t *needs = put_list(call->result, entry, "needs");
    if (needs_range(call->game, order))
        put_text(call->result, needs, NULL, "range");
    put_bool(call->result, entry, "has_odds", command->outcomes != 0);
    json_t *takes = put_list(call->result, entry, "takes");
    for (int i = 0, count = extra_words(call, command, order, word); i < count; i++)
        put_text(call->result, takes, NULL, word[i].word);
    return entry;
}

static bool is_for_seat(const struct listing *listing, const struct order *order)
{
    const struct game *game = listing->scribe.game;
    if (listing->side && order->units &&
        unit_by_id(game, order->unit[actor_of(order)])->side != listing->side)
        return false;
    return may_give(game, listing->call->seat, order, NULL);
}

static bool add_order(const struct order *order, void *data)
{
    struct listing *listing = data;
    if (!is_for_seat(listing, order))
        return true;
    const json_t *entry = put_order(listing, listing->list, order);
    if (listing->table)
        add_row(listing->call, listing->table, text_of(entry, "command"),
                text_at(json_object_get(entry, "needs"), 0));
    return !listing->call->result->failed;
}

static bool add_refusal(const struct order *order, const struct play *play, void *data)
{
    struct listing *listing = data;
    assegai_result *result = listing->call->result;
    if (!is_for_seat(listing, order))
        return true;
    json_t *entry = put_order(listing, root_list(result, "refused"), order);
    put_refusal(result, entry, play->error, play->overrulable);
    return !result->failed;
}

/* Each key and its facts once, beside the first order that met it. */
static void list_reasons(struct call *call)
{
    const json_t *refused = root_list(call->result, "refused");
    json_t *table = add_table(call, "Not now", "Order", "Why");
    json_t *met = json_object();
    for (size_t i = 0; i < json_array_size(refused); i++) {
        const json_t *entry = json_array_get(refused, i);
        struct buffer cause = {0};
        buffer_add(&cause, text_of(entry, "key"));
        dump_json(json_object_get(entry, "facts"), JSON_COMPACT, &cause);
        if (!json_object_get(met, buffer_text(&cause)))
            add_row(call, table, text_of(entry, "command"), text_of(entry, "reason"));
        put_bool(call->result, met, buffer_text(&cause), true);
        call->result->failed |= cause.failed;
        buffer_free(&cause);
    }
    json_decref(met);
}

void put_turn_orders(struct call *call, json_t *list)
{
    struct listing listing = {call, list, NULL, scribe_for(call->context, call->game, false)};
    game_turn_orders(call->game, add_order, &listing);
    put_answers(call, list, NULL);
    buffer_free(&listing.text);
}

bool add_to_list(struct order_list *list, const struct order *order)
{
    struct order *grown = grow_array(list->order, list->count, &list->room, sizeof *grown);
    if (grown)
        (list->order = grown)[list->count++] = *order;
    return grown;
}

/* Overruling the rules for a unit tells its side of no hidden enemy. */
static bool is_at_secret(const struct listing *listing, const struct order *order)
{
    const struct game *game = listing->scribe.game;
    const struct unit *actor = unit_by_id(game, order->unit[actor_of(order)]);
    for (int i = 0; actor && i <= order->units; i++) {
        const struct unit *other =
            unit_by_id(game, i < order->units ? order->unit[i] : order->goal.unit);
        if (other && is_secret(game, other, actor->side))
            return true;
    }
    return false;
}

static bool keep_order(const struct order *order, void *data)
{
    struct listing *listing = data;
    return !is_for_seat(listing, order) || is_at_secret(listing, order) ||
           add_to_list(listing->orders, order);
}

static bool keep_if_forced(const struct order *order, const struct play *play, void *data)
{
    const struct listing *listing = data;
    struct play forced = {play->book, .forced = true};
    return !game_check(listing->scribe.game, &forced, order) || keep_order(order, data);
}

bool list_orders(struct call *call, const struct game *game, const struct unit *unit,
                 struct order_list *list)
{
    *list = (struct order_list){0};
    if (game_sift_orders(game, unit, keep_order, call->play.forced ? keep_if_forced : NULL,
                         &(struct listing){call, .scribe.game = game, .orders = list}))
        return true;
    free(list->order);
    return no_memory(call->error);
}

void note_no_orders(struct call *call, const struct unit *unit)
{
    if (call->game->turn.over)
        add_notice(call, "[no-orders] No order is open, since the battle is over.");
    else if (unit)
        add_notice(call, "[no-orders] No order is open to %s{unit} now.", NAME(unit));
    else
        add_notice(call, "[no-orders] No order is open %s.",
                   call->seat ? "to you now" : "yet: `unit` or `roster` adds units");
}

bool do_orders(struct call *call)
{
    const struct unit *only = call->request.party->named;
    const bool why = said(&call->request, "why");
    struct listing listing = {call, put_list(call->result, call->root, "orders"),
                              add_table(call, "", "Order", "Needs"),
                              scribe_for(call->context, call->game, false)};
    if (!only && !call->seat)
        listing.side = viewer_of(call);
    if (why)
        game_sift_orders(call->game, only, add_order, add_refusal, &listing);
    else
        game_orders(call->game, only, add_order, &listing);
    buffer_free(&listing.text);
    if (!only)
        put_answers(call, listing.list, listing.table);
    if (!json_array_size(listing.list)) {
        json_object_del(call->root, "tables");
        note_no_orders(call, only);
    }
    if (why)
        list_reasons(call);
    return true;
}
