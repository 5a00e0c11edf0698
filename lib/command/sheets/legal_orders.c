/* `orders`: every legal order, each as a command that would give it. */
#include "command/sheets/sheets.h"
#include "game/engine.h"
#include "game/forces.h"
#include <string.h>

struct sheet {
    struct call *call;
    json_t *list, *table;
    bool quotes; /* some name has a space, so that a shorter one might run on into it */
};

static struct phrase name_text(const struct sheet *sheet, const char *name)
{
    struct word word;
    const struct phrase key = phrase("%s", name);
    const bool plain = !sheet->quotes && strlen(name) > 2 && !looks_numeric(name) &&
                       !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                          "0123456789-")];
    struct phrase lower = key;
    for (char *letter = lower.text; plain && *letter; letter++)
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter + 32 : *letter);
    return plain && !find_word(sheet->call->play.book, lower.text, &word) &&
                   !is_keyword(sheet->call->context, lower.text)
               ? key
               : in_quotes(name);
}

static void add_word(struct phrase *text, bool wanted, const char *word)
{
    if (wanted)
        phrase_add(text, " ", "%s", word);
}

static void add_fire_words(struct phrase *text, const struct order *order)
{
    static const char *const arms[] = {"", "small-arms", "guns-only", "rockets"};
    const struct fire_order *how = &order->fire.how;
    add_word(text, how->volley, "volley");
    add_word(text, how->rapid, "rapid");
    add_word(text, how->arms, arms[how->arms]);
    add_word(text, how->ammunition, ammunition_names[how->ammunition]);
    if (how->platoon)
        phrase_add(text, " ", "platoon %d", how->platoon);
    if (order->fire.face)
        phrase_add(text, " ", "face %s", face_names[order->fire.face - 1]);
}

/* Those of a machine that an order picks, which are all of one kind. */
static void add_guns(struct phrase *text, const struct game *game, const struct order *order)
{
    const unsigned chosen = order->fire.how.chosen;
    if (chosen)
        phrase_add(text, " ", "%d %s", __builtin_popcount(chosen),
                   gun_of(game->book, unit_by_id(game, order->unit[0]), lowest_bit(chosen))->name);
}

static struct phrase order_text(const struct sheet *sheet, const struct command *command,
                                const struct order *order)
{
    const struct game *game = sheet->call->game;
    struct phrase text = phrase("%s", command->name);
    if (order->kind == ORDER_FIRST)
        add_word(&text, true, name_text(sheet, side_name(game, order->side)).text);
    if (order->units)
        add_word(&text, true, name_text(sheet, unit_by_id(game, order->unit[0])->name).text);
    if (is_fire(order->kind))
        add_guns(&text, game, order);
    if (order->kind == ORDER_GRANT)
        add_word(&text, true, order->word.grant == GRANT_MOVE ? "move" : "charge");
    if (order->units > 1 || order->kind == ORDER_GRANT)
        phrase_add(&text, " ", "%s %s", command->joint,
                   name_text(sheet, unit_by_id(game, order->unit[order->units - 1])->name).text);
    add_word(&text, order->kind == ORDER_SELF_RALLY, "self");
    if (is_fire(order->kind))
        add_fire_words(&text, order);
    if (order->kind == ORDER_MOVE) {
        add_word(&text, order->move.combat, "combat");
        add_word(&text, order->move.heading == AWAY, "away");
        add_word(&text, order->move.climb == CLIMB_OUT, "out");
    }
    if (order->goal.kind == TO_POINT)
        phrase_add(&text, " ", "to %s", point_text(order->goal.point).text);
    else if (order->goal.kind)
        phrase_add(&text, " ", "%s %s", order->goal.kind == FROM_UNIT ? "away from" : "toward",
                   name_text(sheet, unit_by_id(game, order->goal.unit)->name).text);
    if (order->kind == ORDER_REORGANISE && order->form.formation >= 0)
        add_word(&text, true, formation_names[order->form.formation]);
    return text;
}

static bool add_order(const struct order *order, void *data)
{
    const struct sheet *sheet = data;
    struct call *call = sheet->call;
    const struct command *command =
        order->kind == ORDER_REORGANISE && order->goal.kind
            ? find_command(call->context, &(struct token){"wheel", "wheel"}, NULL)
            : command_for(call->context, order->kind);
    /* It is the commander who spends an action on a rally. */
    const int actor = order->kind == ORDER_RALLY;
    const struct unit *unit = unit_by_id(call->game, order->unit[actor]),
                      *other = unit_by_id(call->game, order->unit[!actor]);
    const bool needs_range = other && command->uses & (U_FIRE | U_CHARGE | U_ORDER) &&
                             !are_placed(call->game, unit, other);
    const struct phrase text = order_text(sheet, command, order);
    json_t *entry = put_object(call->result, sheet->list, NULL);
    put_text(call->result, entry, "command", text.text);
    put_name(call->result, entry, "unit", unit ? unit->name : "");
    put_text(call->result, entry, "kind", command->name);
    put_name(call->result, entry, "target", other ? other->name : "");
    json_t *needs = put_list(call->result, entry, "needs");
    if (needs_range)
        put_text(call->result, needs, NULL, "range");
    put_row(call->result, sheet->table, text.text, needs_range ? "range" : "", NULL);
    return !call->result->failed;
}

bool do_orders(struct call *call)
{
    const bool of_one = !at_end(&call->words);
    const struct unit *only = of_one ? take_unit(call) : NULL;
    if ((of_one && !only) || !expect_end(&call->words))
        return false;
    struct sheet sheet = {call, put_list(call->result, call->root, "orders"),
                          put_table(call->result, call->root, "", "Order", "Needs", NULL), false};
    EACH_UNIT (call->game, unit)
        sheet.quotes |= strchr(unit->name, ' ') || strchr(unit->side_name, ' ');
    game_orders(call->game, only, add_order, &sheet);
    if (!json_array_size(sheet.list)) {
        json_object_del(call->root, "tables");
        if (call->game->turn.over)
            add_notice(call, "No order is open, since the battle is over.");
        else
            add_notice(call, "No order is open %s.",
                       only ? phrase("to %s now", NAME(only)).text
                            : "yet: `unit` or `roster` adds units");
    }
    return true;
}
