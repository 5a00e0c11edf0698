/* One line for several orders: a list of units or a whole side, further batches after `and`,
 * `twice`, and a closing `done`. */
#include "base/utf8.h"
#include "command/play/permits.h"
#include "command/play/play.h"
#include "game/engine.h"
#include "game/turn.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct batch {
    int count, unit[MAX_UNITS]; /* none if the command is left to read its own */
    bool whole_side, twice, done;
    struct token *token; /* room for a unit's name, and then the words that all share */
    int tokens;
    int obeyed; /* in this batch and those before */
};

/* A name or a house word that is spelt so keeps its own meaning. */
static bool is_plain(const struct call *call, const struct token *token, const char *key)
{
    struct word word;
    return !strcmp(token->key, key) && !token->spells[A_UNIT].name &&
           !find_word(call->play.book, key, &word);
}

static bool is_word_of(const struct command *command, const char *key)
{
    return is_listed(key, command->keywords) ||
           (command->order == ORDER_MOVE && !strcmp(key, "to")) ||
           (command->read == read_wheel && is_listed(key, "to away facing left right about"));
}

/* After the first unit, a word of the command's own is not the name of another. */
static bool is_further_unit(const struct call *call, const struct reader *words)
{
    const struct token *token = words->next;
    struct word word;
    if (at_end(words) || !token->spells[A_UNIT].name)
        return false;
    if (token->quoted || past_name(token, words->end) > token + 1)
        return true;
    return !is_word_of(call->command, token->key) &&
           (yields_to_house(call->play.book, token->key) ||
            !(looks_numeric(token->key) || find_word(call->play.book, token->key, &word)));
}

static bool read_side(struct call *call, struct batch *batch)
{
    const char *name = take_side(call);
    const int side = side_named(call->game, name);
    const struct turn *turn = &call->game->turn;
    const bool activates =
        turn->number && (call->command->flags & COSTS || call->command->order == ORDER_DONE);
    const struct unit *alike = NULL;
    EACH_UNIT (call->game, unit) {
        if (unit->side == side && !unit->joined &&
            (activates ? is_waiting : is_alive)(call->game, unit))
            batch->unit[batch->count++] = unit->id;
        alike = utf8_after_prefix(unit->name, name) ? unit : alike;
    }
    if (alike && batch->count > 1)
        add_notice(call, "%s is the whole side; for %s alone, type more of its name.",
                   titled(name).text, NAME(alike));
    batch->whole_side = true;
    return batch->count ||
           refuse(call->error, "sides", "That side has nobody left%s.", activates ? " to go" : "");
}

/* A line with one unit, which may be no more than words, is left for the command to read. */
static bool read_units(struct call *call, struct batch *batch)
{
    struct reader *words = &call->words;
    const struct reader start = *words;
    bool chained = batch->obeyed;
    for (const struct token *token = words->next; token < words->end;
         token = past_name(token, words->end))
        chained |= is_plain(call, token, "and");
    if (!(call->command->flags & DESCRIBED) && is_side_next(words))
        return read_side(call, batch);
    for (bool more = chained || (!at_end(words) && words->next->spells[A_UNIT].name);
         more && batch->count < MAX_UNITS;) {
        const struct unit *unit = take_unit(call);
        if (!unit)
            return false;
        batch->unit[batch->count++] = unit->id;
        more = !at_end(words) && is_plain(call, words->next, "and");
        words->next += more;
        more = more || is_further_unit(call, words);
    }
    if (batch->count < 2 && !chained) {
        batch->count = 0;
        *words = start;
    }
    return true;
}

/* Leaves the call's words at the `and` before the next batch, or at their end. */
static bool read_batch(struct call *call)
{
    struct batch *batch = call->given.data;
    struct reader *words = &call->words;
    const unsigned flags = call->command->flags;
    batch->count = batch->tokens = 0;
    batch->whole_side = batch->twice = batch->done = false;
    if (flags & SEVERAL && !read_units(call, batch))
        return false;
    for (const struct token *past = words->next; !at_end(words); words->next++) {
        const struct token *token = words->next;
        const bool may_close = token >= past && (batch->count || batch->tokens);
        past = token >= past ? past_name(token, words->end) : past;
        if (may_close && flags & SEVERAL && is_plain(call, token, "and"))
            break;
        if (may_close && flags & TWICE && !batch->twice && is_plain(call, token, "twice"))
            batch->twice = true;
        else if (may_close && flags & COSTS && !batch->done && is_plain(call, token, "done"))
            batch->done = true;
        else
            batch->token[++batch->tokens] = *token;
    }
    return true;
}

/* Ends the activation in hand, unless it is that of the unit which is to be ordered next. */
static bool finish_acting(struct call *call, const struct unit *next)
{
    const struct game *game = call->game;
    const struct unit *acting = acting_unit(game);
    struct outcome outcome;
    if (!acting || (next && head_of(game, whole_of(game, next)) == head_of(game, acting)))
        return true;
    const struct order done = {ORDER_DONE, 1, 1, {acting->id}};
    return may_give(game, call->seat, &done, call->error) &&
           game_apply(call->game, &call->play, &done, &outcome);
}

/* The keys of each order move to the list "each". */
static void set_aside(struct call *call)
{
    json_t *own = put_object(call->result, root_list(call->result, "each"), NULL), *value;
    const char *key;
    void *next;
    json_object_foreach_safe (call->root, next, key, value) {
        if (is_listed(key, "summary notices events completed each"))
            continue;
        put_value(call->result, own, key, json_incref(value));
        json_object_del(call->root, key);
    }
}

static json_t *last_order(const struct call *call)
{
    const json_t *each = json_object_get(call->root, "each");
    return json_array_get(each, json_array_size(each) - 1);
}

/* Among several units, the steps of each order are headed by its title or its unit. */
static bool run_one(struct call *call, struct batch *batch, const struct unit *unit)
{
    struct steps *steps = &call->steps;
    const int shown = steps->count;
    if (unit) {
        *batch->token = (struct token){
            .text = unit->name, .key = "", .quoted = true, .spells[A_UNIT] = {unit->name, 1}};
        stage(&call->play, "Order");
        say(&call->play, "%s", NAME(unit));
    }
    const int headed = steps->count;
    call->words =
        (struct reader){batch->token + !unit, batch->token + 1 + batch->tokens, call->error};
    request_clear(&call->request);
    const bool good = call->command->run(call);
    if (steps->count == headed || !good) {
        steps->count = shown;
    } else if (headed == shown + 2 && *text_of(call->root, "title")) {
        say(&call->play, "%s", text_of(call->root, "title"));
        if (!steps->pool.failed)
            steps->step[headed - 1] = steps->step[--steps->count];
    }
    if (good && (unit || batch->twice))
        set_aside(call);
    return good;
}

/* A second try at what has worked would only be refused. */
static bool is_worth_repeating(const struct call *call)
{
    const struct unit *unit = unit_in(&call->request, 0);
    if (call->command->order == ORDER_RECOVER)
        return unit->suppression && !has(unit_before(&call->request, 0), T_PANICKED);
    return call->command->order != ORDER_DOWN || !has(unit, T_IN_POSITION);
}

static int distance_in(const json_t *order)
{
    return (int)lround(json_number_value(json_object_get(order, "distance")) * INCH);
}

/* `distance` is left as all that the unit covered. */
static bool run_for_one(struct call *call, struct batch *batch, const struct unit *unit,
                        int *distance)
{
    if (!run_one(call, batch, unit))
        return false;
    *distance = distance_in(last_order(call));
    if (!batch->twice || !is_worth_repeating(call))
        return true;
    if (!run_one(call, batch, unit))
        return false;
    *distance += distance_in(last_order(call));
    return true;
}

/* Units that were passed over one after another for the same reason. */
struct passed {
    struct phrase names, reason;
};

static void tell_of_passed(struct call *call, struct passed *passed)
{
    if (*passed->names.text)
        add_notice(call, "Not %s: %s", passed->names.text, passed->reason.text);
    *passed->names.text = '\0';
}

static void pass_over(struct call *call, struct passed *passed, const struct unit *unit)
{
    if (strcmp(passed->reason.text, call->error->text) != 0 ||
        strlen(passed->names.text) > sizeof passed->names.text / 4)
        tell_of_passed(call, passed);
    passed->reason = phrase("%s", call->error->text);
    phrase_add(&passed->names, ", ", "%s", NAME(unit));
}

/* The line is dropped whole, so its refusal speaks of a go that the player never sees. */
static bool explain_refusal(struct call *call, const struct batch *batch, const struct unit *unit)
{
    if (unit && batch->obeyed && breaks_rule(call->error, "alternation"))
        error_prefix(call->error, "%s cannot go next, so nobody has gone", NAME(unit));
    return false;
}

/* Of a whole side, those who cannot obey are passed over, and the reply says why. */
static bool run_batch(struct call *call, struct batch *batch, int *distance)
{
    struct passed passed = {{""}, {""}};
    for (int i = 0; i < max_int(1, batch->count); i++) {
        const struct unit *unit = batch->count ? unit_by_id(call->game, batch->unit[i]) : NULL;
        if (batch->obeyed && call->command->flags & COSTS && !finish_acting(call, unit))
            return false;
        const int edits = call->battle->draft.edits;
        if (run_for_one(call, batch, unit, distance))
            batch->obeyed++;
        else if (batch->whole_side && call->error->code == ASSEGAI_ERROR_REFUSED &&
                 edits == call->battle->draft.edits && (batch->obeyed || i + 1 < batch->count))
            pass_over(call, &passed, unit);
        else
            return explain_refusal(call, batch, unit);
    }
    tell_of_passed(call, &passed);
    return !batch->done || finish_acting(call, NULL);
}

/* The reply has the keys of the last order, beside the list of them all. */
static bool run_batches(struct call *call, struct batch *batch)
{
    const char *key;
    json_t *value;
    int distance = 0;
    for (bool more = true; more;) {
        if (!read_veiled(call, read_batch, batch))
            return false;
        const struct reader rest = call->words;
        if (!run_batch(call, batch, &distance))
            return false;
        more = !at_end(&rest);
        call->words = (struct reader){rest.next + more, rest.end, call->error};
    }
    json_object_foreach (last_order(call), key, value)
        if (!strcmp(key, "distance"))
            put_inches(call->result, call->root, key, distance);
        else if (strcmp(key, "title") != 0)
            put_value(call->result, call->root, key, json_incref(value));
    return true;
}

bool run_for_each(struct call *call)
{
    struct reader words = call->words;
    assegai_error fault = {0};
    struct batch batch;
    batch.obeyed = 0;
    if (!(batch.token = malloc((size_t)(words.end - words.next + 1) * sizeof *batch.token)))
        return no_memory(call->error);
    call->error = call->play.error = call->words.error = &fault;
    const bool good = run_batches(call, &batch);
    call->error = call->play.error = words.error;
    call->words = words;
    if (!good && call->error)
        *call->error = fault;
    free(batch.token);
    return good;
}
