#include "command/order_text.h"
#include "game/room.h"
#include <string.h>

struct scribe scribe_for(const assegai_context *context, const struct game *game, bool ranges)
{
    struct scribe scribe = {context, game, false, ranges};
    EACH_UNIT (game, unit)
        scribe.quotes |= strchr(unit->name, ' ') || strchr(unit->side_name, ' ');
    return scribe;
}

const struct command *command_giving(const struct scribe *scribe, const struct order *order)
{
    return order->kind == ORDER_REORGANISE && order->goal.kind
               ? find_command(scribe->context, &(struct token){"wheel", "wheel"}, NULL)
               : command_for(scribe->context, order->kind);
}

static bool is_plain(const struct scribe *scribe, const char *name)
{
    return !scribe->quotes && strlen(name) > 2 && !looks_numeric(name) &&
           !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-")];
}

struct phrase name_text(const struct scribe *scribe, const char *name)
{
    struct word word;
    const struct phrase key = phrase("%s", name);
    const bool plain = is_plain(scribe, name);
    struct phrase lower = key;
    for (char *letter = lower.text; plain && *letter; letter++)
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter + 32 : *letter);
    return plain && !find_word(scribe->game->book, lower.text, &word) &&
                   !is_keyword(scribe->context, lower.text)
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

static void add_goal(struct phrase *text, const struct scribe *scribe, const struct goal *goal)
{
    if (goal->kind == TO_POINT)
        phrase_add(text, " ", "to %s", point_text(goal->point).text);
    else if (goal->kind == TO_FACING)
        phrase_add(text, " ", "to %d", goal->facing);
    else if (goal->kind)
        phrase_add(text, " ", "%s %s", goal->kind == FROM_UNIT ? "away from" : "toward",
                   name_text(scribe, unit_by_id(scribe->game, goal->unit)->name).text);
}

static int range_in(const struct order *order)
{
    if (is_fire(order->kind))
        return order->fire.how.range;
    if (order->kind == ORDER_CHARGE || order->kind == ORDER_STEAL)
        return order->charge.range[0];
    return order->kind >= ORDER_RALLY && order->kind <= ORDER_GRANT && order->units > 1
               ? order->word.range
               : NO_DISTANCE;
}

static void add_manner(struct phrase *text, const struct scribe *scribe, const struct order *order)
{
    if (is_fire(order->kind))
        add_fire_words(text, order);
    if (order->kind == ORDER_MOVE) {
        add_word(text, order->move.combat, "combat");
        add_word(text, order->move.heading, order->move.heading == AWAY ? "away" : "advance");
        add_word(text, order->move.climb == CLIMB_OUT, "out");
    }
    add_goal(text, scribe, &order->goal);
    if (order->kind == ORDER_REORGANISE && order->form.formation >= 0)
        add_word(text, true, formation_names[order->form.formation]);
}

/* Those that go between its first unit and its second. */
static struct phrase first_words(const struct game *game, const struct order *order)
{
    struct phrase text = {""};
    if (is_fire(order->kind))
        add_guns(&text, game, order);
    if (order->kind == ORDER_GRANT)
        add_word(&text, true, order->word.grant == GRANT_MOVE ? "move" : "charge");
    add_word(&text, order->kind == ORDER_SELF_RALLY, "self");
    return text;
}

struct phrase manner_of(const struct scribe *scribe, const struct order *order)
{
    struct phrase text = first_words(scribe->game, order);
    add_manner(&text, scribe, order);
    return text;
}

/* Those that follow its first unit. */
static struct phrase words_of(const struct scribe *scribe, const struct order *order)
{
    const struct game *game = scribe->game;
    struct phrase text = first_words(game, order);
    if (order->units > order->actors || order->kind == ORDER_GRANT)
        phrase_add(&text, " ", "%s %s", command_giving(scribe, order)->joint,
                   name_text(scribe, unit_by_id(game, order->unit[order->units - 1])->name).text);
    if (scribe->ranges && range_in(order) != NO_DISTANCE)
        phrase_add(&text, " ", "range %s", INCHES(range_in(order)));
    add_manner(&text, scribe, order);
    return text;
}

void write_order(const struct scribe *scribe, const struct order *order, struct buffer *out)
{
    const struct phrase words = words_of(scribe, order);
    buffer_add(out, command_giving(scribe, order)->name);
    /* Only a side can follow `first`, so it does not matter if its name is also a unit word. */
    if (order->kind == ORDER_FIRST) {
        const char *side = side_name(scribe->game, order->side);
        const bool bare = is_plain(scribe, side) && !is_keyword(scribe->context, side);
        buffer_printf(out, " %s", bare ? side : in_quotes(side).text);
    }
    for (int i = 0; i < order->actors; i++)
        buffer_printf(out, " %s",
                      name_text(scribe, unit_by_id(scribe->game, order->unit[i])->name).text);
    buffer_printf(out, "%s%s", *words.text ? " " : "", words.text);
}
