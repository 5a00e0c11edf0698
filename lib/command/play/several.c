/* One line for several orders: a list of units or a whole side, further clauses after `and`,
 * `twice`, and a closing `done`. */
#include "base/utf8.h"
#include "command/play/play.h"
#include "game/engine.h"
#include "game/turn.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct clause {
    int count, unit[MAX_UNITS]; /* none if the command is left to read its own */
    bool whole_side, twice, done;
    struct token *token; /* room for a unit's name, and then the words that all share */
    int tokens;
    int obeyed; /* in this clause and those before */
};

/* A name or a house word that is spelt so keeps its own meaning. */
static bool is_plain(const struct call *call, const struct token *token, const char *key)
{
    struct word word;
    return !strcmp(token->key, key) && !token->spells[A_UNIT].name &&
           !find_word(call->play.book, key, &word);
}

static bool is_further_unit(const struct call *call, const struct reader *words)
{
    struct word word;
    return !at_end(words) && words->next->spells[A_UNIT].name &&
           (past_name(words->next, words->end) > words->next + 1 ||
            !(looks_numeric(words->next->key) ||
              find_word(call->play.book, words->next->key, &word)));
}

static bool read_side(struct call *call, struct clause *clause)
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
            clause->unit[clause->count++] = unit->id;
        alike = utf8_after_prefix(unit->name, name) ? unit : alike;
    }
    if (alike && clause->count > 1)
        add_notice(call, "%s is the whole side; for %s alone, type more of its name.",
                   titled(name).text, NAME(alike));
    clause->whole_side = true;
    return clause->count ||
           refuse(call->error, "sides", "That side has nobody left%s.", activates ? " to go" : "");
}

/* A line with one unit, which may be no more than words, is left for the command to read. */
static bool read_units(struct call *call, struct clause *clause)
{
    struct reader *words = &call->words;
    const struct reader start = *words;
    bool chained = clause->obeyed;
    for (const struct token *token = words->next; token < words->end;
         token = past_name(token, words->end))
        chained |= is_plain(call, token, "and");
    if (!(call->command->flags & DESCRIBED) && is_side_next(words))
        return read_side(call, clause);
    for (bool more = chained || (!at_end(words) && words->next->spells[A_UNIT].name);
         more && clause->count < MAX_UNITS;) {
        const struct unit *unit = take_unit(call);
        if (!unit)
            return false;
        clause->unit[clause->count++] = unit->id;
        more = !at_end(words) && is_plain(call, words->next, "and");
        words->next += more;
        more = more || is_further_unit(call, words);
    }
    if (clause->count < 2 && !chained) {
        clause->count = 0;
        *words = start;
    }
    return true;
}

/* Leaves the call's words at the `and` before the next clause, or at their end. */
static bool read_clause(struct call *call, struct clause *clause)
{
    struct reader *words = &call->words;
    const unsigned flags = call->command->flags;
    clause->count = clause->tokens = 0;
    clause->whole_side = clause->twice = clause->done = false;
    if (flags & SEVERAL && !read_units(call, clause))
        return false;
    for (const struct token *past = words->next; !at_end(words); words->next++) {
        const struct token *token = words->next;
        const bool may_close = token >= past && (clause->count || clause->tokens);
        past = token >= past ? past_name(token, words->end) : past;
        if (may_close && flags & SEVERAL && is_plain(call, token, "and"))
            break;
        if (may_close && flags & TWICE && !clause->twice && is_plain(call, token, "twice"))
            clause->twice = true;
        else if (may_close && flags & COSTS && !clause->done && is_plain(call, token, "done"))
            clause->done = true;
        else
            clause->token[++clause->tokens] = *token;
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
    return game_apply(call->game, &call->play, &(struct order){ORDER_DONE, 1, 1, {acting->id}},
                      &outcome);
}

/* The keys of each order move to the list "each". */
static void set_aside(struct call *call)
{
    json_t *own = put_object(call->result, root_list(call->result, "each"), NULL), *value;
    const char *key;
    void *next;
    json_object_foreach_safe (call->root, next, key, value) {
        if (is_among(key, "summary notices completed each"))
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
static bool run_one(struct call *call, struct clause *clause, const struct unit *unit)
{
    struct steps *steps = &call->steps;
    const int shown = steps->count;
    if (unit) {
        *clause->token = (struct token){
            .text = unit->name, .key = "", .quoted = true, .spells[A_UNIT] = {unit->name, 1}};
        stage(&call->play, "Order");
        say(&call->play, "%s", NAME(unit));
    }
    const int headed = steps->count;
    call->words =
        (struct reader){clause->token + !unit, clause->token + 1 + clause->tokens, call->error};
    scene_clear(&call->scene);
    const bool good = call->command->run(call);
    if (steps->count == headed || !good) {
        steps->count = shown;
    } else if (headed == shown + 2 && *text_of(call->root, "title")) {
        say(&call->play, "%s", text_of(call->root, "title"));
        if (!steps->pool.failed)
            steps->step[headed - 1] = steps->step[--steps->count];
    }
    if (good && (unit || clause->twice))
        set_aside(call);
    return good;
}

/* A second try at what has worked would only be refused. */
static bool is_worth_repeating(const struct call *call)
{
    const struct unit *unit = unit_in(&call->scene, 0);
    if (call->command->order == ORDER_RECOVER)
        return unit->suppression && !has(unit_before(&call->scene, 0), T_PANICKED);
    return call->command->order != ORDER_DOWN || !has(unit, T_IN_POSITION);
}

static int distance_in(const json_t *order)
{
    return (int)lround(json_number_value(json_object_get(order, "distance")) * INCH);
}

/* `distance` is left as all that the unit covered. */
static bool run_for_one(struct call *call, struct clause *clause, const struct unit *unit,
                        int *distance)
{
    if (!run_one(call, clause, unit))
        return false;
    *distance = distance_in(last_order(call));
    if (!clause->twice || !is_worth_repeating(call))
        return true;
    if (!run_one(call, clause, unit))
        return false;
    *distance += distance_in(last_order(call));
    return true;
}

/* Of a whole side, those who cannot obey are passed over, and the reply says why. */
static bool run_clause(struct call *call, struct clause *clause, int *distance)
{
    for (int i = 0; i < max_int(1, clause->count); i++) {
        const struct unit *unit = clause->count ? unit_by_id(call->game, clause->unit[i]) : NULL;
        if (clause->obeyed && call->command->flags & COSTS && !finish_acting(call, unit))
            return false;
        const int edits = call->battle->draft.edits;
        if (run_for_one(call, clause, unit, distance))
            clause->obeyed++;
        else if (clause->whole_side && call->error->code == ASSEGAI_ERROR_REFUSED &&
                 edits == call->battle->draft.edits && (clause->obeyed || i + 1 < clause->count))
            add_notice(call, "Not %s: %s", NAME(unit), call->error->text);
        else
            return false;
    }
    return !clause->done || finish_acting(call, NULL);
}

/* The reply has the keys of the last order, beside the list of them all. */
static bool run_clauses(struct call *call, struct clause *clause)
{
    const char *key;
    json_t *value;
    int distance = 0;
    for (bool more = true; more;) {
        if (!read_clause(call, clause))
            return false;
        const struct reader rest = call->words;
        if (!run_clause(call, clause, &distance))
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
    struct clause clause;
    clause.obeyed = 0;
    if (!(clause.token = malloc((size_t)(words.end - words.next + 1) * sizeof *clause.token)))
        return no_memory(call->error);
    call->error = call->play.error = call->words.error = &fault;
    const bool good = run_clauses(call, &clause);
    call->error = call->play.error = words.error;
    call->words = words;
    if (!good && call->error)
        *call->error = fault;
    free(clause.token);
    return good;
}
