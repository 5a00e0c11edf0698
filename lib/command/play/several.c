/* One line for several orders: more than one unit or a whole side, `twice`, and a closing `done`.
 */
#include "command/play/play.h"
#include "game/engine.h"
#include "game/turn.h"
#include <stdlib.h>
#include <string.h>

struct round {
    int count, unit[MAX_UNITS];
    bool whole_side, twice, done;
    struct token *token; /* room for a unit's name, and then the words that all share */
    int tokens;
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

/* Leaves a lone unit, which may be no more than words, for the command to read. */
static bool read_units(struct call *call, struct round *round)
{
    struct reader *words = &call->words;
    const struct reader start = *words;
    if (!(call->command->flags & DESCRIBED) && is_side_next(words)) {
        const int side = side_named(call->game, take_side(call));
        EACH_UNIT (call->game, unit)
            if (unit->side == side && !unit->joined && is_alive(call->game, unit))
                round->unit[round->count++] = unit->id;
        round->whole_side = true;
        return round->count || refuse(call->error, "sides", "That side has nobody left.");
    }
    for (bool more = !at_end(words) && words->next->spells[A_UNIT].name;
         more && round->count < MAX_UNITS; more = is_further_unit(call, words)) {
        const struct unit *unit = take_unit(call);
        if (!unit)
            return false;
        round->unit[round->count++] = unit->id;
        words->next += !at_end(words) && is_plain(call, words->next, "and");
    }
    if (round->count < 2) {
        round->count = 0;
        *words = start;
    }
    return true;
}

static bool read_round(struct call *call, struct round *round)
{
    struct reader *words = &call->words;
    const unsigned flags = call->command->flags;
    if (flags & SEVERAL && !read_units(call, round))
        return false;
    if (!(round->token = malloc((size_t)(words->end - words->next + 1) * sizeof *round->token)))
        return no_memory(call->error);
    for (const struct token *token = words->next, *past = token; token < words->end; token++) {
        const bool may_close = token >= past && (round->count || token > words->next);
        past = token >= past ? past_name(token, words->end) : past;
        if (may_close && flags & TWICE && !round->twice && is_plain(call, token, "twice"))
            round->twice = true;
        else if (may_close && flags & COSTS && !round->done && is_plain(call, token, "done"))
            round->done = true;
        else
            round->token[++round->tokens] = *token;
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

/* The keys of each order go in the list "each", and those of the last stay where they are. */
static void set_aside(struct call *call)
{
    json_t *own = put_object(call->result, root_list(call->result, "each"), NULL), *value;
    const char *key;
    json_object_foreach (call->root, key, value)
        if (!strstr(" summary notices completed each ", phrase(" %s ", key).text))
            put_value(call->result, own, key, json_incref(value));
}

static void clear_last(struct call *call)
{
    const json_t *each = json_object_get(call->root, "each");
    const char *key;
    json_t *value;
    json_object_foreach (json_array_get(each, json_array_size(each) - 1), key, value)
        json_object_del(call->root, key);
}

static bool run_one(struct call *call, struct round *round, const struct unit *unit)
{
    const int shown = call->steps.count;
    if (unit) {
        *round->token = (struct token){
            .text = unit->name, .key = "", .quoted = true, .spells[A_UNIT] = {unit->name, 1}};
        stage(&call->play, "Unit");
        say(&call->play, "%s", NAME(unit));
    }
    const int headed = call->steps.count;
    call->words =
        (struct reader){round->token + !unit, round->token + 1 + round->tokens, call->error};
    scene_clear(&call->scene);
    clear_last(call);
    const bool good = call->command->run(call);
    call->steps.count = call->steps.count == headed ? shown : call->steps.count;
    if (good && (round->count || round->twice))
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

static bool run_for_one(struct call *call, struct round *round, const struct unit *unit)
{
    if (!run_one(call, round, unit))
        return false;
    if (!round->twice || !is_worth_repeating(call))
        return true;
    const double first = assegai_result_number(call->result, "distance", -1);
    if (!run_one(call, round, unit))
        return false;
    if (first >= 0)
        put_inches(
            call->result, call->root, "distance",
            (int)((first + assegai_result_number(call->result, "distance", 0)) * INCH + 0.5));
    return true;
}

/* Of a whole side, those who cannot obey are passed over, and the reply says why. */
static bool run_round(struct call *call, struct round *round)
{
    assegai_error *error = call->error, fault = {0};
    int obeyed = 0;
    bool good = true;
    call->error = call->play.error = &fault;
    for (int i = 0; good && i < max_int(1, round->count); i++) {
        const struct unit *unit = round->count ? unit_by_id(call->game, round->unit[i]) : NULL;
        good = !(obeyed && call->command->flags & COSTS) || finish_acting(call, unit);
        const int edits = call->battle->draft.edits;
        good = good && (unit || !round->count ? run_for_one(call, round, unit)
                                              : bad_input(&fault, "A unit is named twice."));
        obeyed += good;
        if (!good && round->whole_side && fault.code == ASSEGAI_ERROR_REFUSED &&
            edits == call->battle->draft.edits && (obeyed || i + 1 < round->count)) {
            add_notice(call, "Not %s: %s", NAME(unit), fault.text);
            good = true;
        }
    }
    good = good && (!round->done || finish_acting(call, NULL));
    call->error = call->play.error = call->words.error = error;
    if (!good && error)
        *error = fault;
    if (round->count)
        json_object_del(call->root, "title");
    return good;
}

bool run_for_each(struct call *call)
{
    struct round round = {0};
    const struct reader words = call->words;
    const bool good = read_round(call, &round) && run_round(call, &round);
    call->words = words;
    free(round.token);
    return good;
}
