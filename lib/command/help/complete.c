/* The words that could come next on a line. */
#include "base/utf8.h"
#include "command/table.h"
#include "command/what_if/what_if.h"
#include <string.h>

struct completion {
    const struct battle *battle;
    assegai_result *result;
    json_t *words, *seen;
    const char *typed; /* of the last word, less any opening quote */
    bool quoted, sweeps;
    unsigned uses, outcomes;
    unsigned given; /* the properties that this unit has already */
};

static void offer(struct completion *completion, const char *word)
{
    if (!utf8_after_prefix(word, completion->typed) || json_object_get(completion->seen, word))
        return;
    put_bool(completion->result, completion->seen, word, true);
    const bool plain = !completion->quoted &&
                       (strchr(completion->typed, ' ') || (!strpbrk(word, " #") && *word != '"'));
    put_text(completion->result, completion->words, NULL, plain ? word : in_quotes(word).text);
}

static void offer_each(struct completion *completion, const char *words)
{
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        offer(completion, phrase("%.*s", (int)length, words).text);
    }
}

static void offer_values(struct completion *completion, const struct value_spec *spec)
{
    if (spec->type == V_DIE)
        offer_each(completion, "d4 d6 d8 d10 d12");
    if (spec->type == V_CHOICE || (spec->type == V_NUMBER && spec->high - spec->low < 5))
        for (int value = spec->low; value <= spec->high; value++)
            offer(completion, value_text(spec, value).text);
}

static bool offer_word(const struct word *word, void *data)
{
    struct completion *completion = data;
    if (word->uses & completion->uses &&
        !(word->kind <= W_CHOICE && completion->given & BIT(word->index)))
        offer(completion, word->name);
    return false;
}

static void offer_names(struct completion *completion, bool sides)
{
    EACH_UNIT (completion->battle, unit)
        if (!sides || *unit->side)
            offer(completion, sides ? unit->side : unit->name);
}

static void offer_rules(struct completion *completion)
{
    for (int i = 0; i < RULE_COUNT + RULE_SET_COUNT; i++)
        offer(completion, rule_or_set_name(i));
}

static void complete_rule(struct completion *completion, const struct reader *rest)
{
    if (at_end(rest)) {
        offer_rules(completion);
        return;
    }
    /* A name that was cut short is most likely that of an amendment. */
    const int which = rule_or_set_named(rest->next->key);
    const struct value_spec spec = rule_or_set_spec(which < 0 ? R_INITIATIVE : which);
    if (rest->next + 1 == rest->end)
        offer_values(completion, &spec);
}

static void complete_weapon(struct completion *completion, const struct reader *rest)
{
    const struct rulebook *book = &completion->battle->book;
    if (at_end(rest) || same_word(rest->end[-1].key, "like")) {
        for (int i = UNARMED + 1; i < book->weapon_count; i++)
            offer(completion, book->weapon[i].name);
        return;
    }
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        if (same_word(rest->end[-1].key, weapon_fields[i].name)) {
            offer_values(completion, &weapon_fields[i].spec);
            return;
        }
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        offer(completion, weapon_fields[i].name);
    offer_each(completion, "notes like");
}

/* Returns whether the last word wants a value, and so nothing else. */
static bool complete_value(struct completion *completion, const struct token *last)
{
    struct word word;
    if (!strcmp(last->key, "by"))
        offer_each(completion, "range cover formation quality weapon figures leadership motivation "
                               "rule attacker target");
    for (int i = 0; !strcmp(last->key, "show") && i < MEASURE_COUNT; i++)
        if (completion->outcomes & BIT(i))
            offer(completion, measures[i].key);
    if (!strcmp(last->key, "dice"))
        offer(completion, "ask");
    if (!strcmp(last->key, "by") || !strcmp(last->key, "show") || !strcmp(last->key, "dice"))
        return true;
    if (!find_word(&completion->battle->book, last->key, &word) || word_spec(&word).type == V_NONE)
        return false;
    const struct value_spec spec = word_spec(&word);
    offer_values(completion, &spec);
    if (spec.type == V_NAME || !strcmp(word.name, "react"))
        offer_names(completion, word.kind == W_PROPERTY && word.index == P_SIDE);
    return true;
}

static bool is_keyword(const struct command *command, const char *key)
{
    return *key && strstr(phrase(" %s ", command->keywords).text, phrase(" %s ", key).text);
}

static void complete_words(struct completion *completion, const struct command *command,
                           struct reader rest)
{
    const struct token *side = rest.next;
    const bool is_action =
        command->uses & (U_FIRE | U_CONFIDENCE | U_REACTION | U_MELEE | U_CHARGE | U_SIMULATE);
    const bool after_by = rest.end - rest.next > 1 && !strcmp(rest.end[-2].key, "by");
    if (!at_end(&rest) && completion->uses && !after_by && complete_value(completion, rest.end - 1))
        return;
    for (const struct token *token = rest.next; token < rest.end;
         token = past_name(token, rest.end)) {
        struct word word;
        if (is_keyword(command, token->key)) {
            put_bool(completion->result, completion->seen, token->key, true);
            completion->given = 0;
            side = token + 1;
        } else if (find_word(&completion->battle->book, token->key, &word) &&
                   word.kind <= W_CHOICE) {
            completion->given |= BIT(word.index);
        }
    }
    const bool wants_name = side == rest.end || command->run == do_join ||
                            (command->run == do_charge && side == rest.next);
    if (command->flags & NAMES && wants_name &&
        !(command->run == do_casualties && side != rest.next))
        offer_names(completion, false);
    /* Where a unit begins, a name that fits is far likelier than a word. */
    if (*completion->typed && side == rest.end && json_array_size(completion->words) &&
        command->run != do_show)
        return;
    if (command->run == do_first || command->run == do_show)
        offer_names(completion, true);
    if (command->run == do_form && !at_end(&rest) && !(completion->given & BIT(P_FORMATION))) {
        for (int i = 0; formation_names[i]; i++)
            if (i != DISORGANIZED)
                offer(completion, formation_names[i]);
        if (json_array_size(completion->words))
            return;
    }
    if (at_end(&rest) && ((command->flags & NAMES && !is_action) || command->run == do_unit))
        return;
    if (side != rest.end || !(command->flags & NAMES))
        offer_each(completion, command->keywords);
    if (command->flags & ROLLS && !at_end(&rest))
        offer_each(completion, completion->sweeps ? "by show" : "dice");
    each_word(&completion->battle->book, offer_word, completion);
}

static void complete_line(struct completion *completion, struct reader rest)
{
    take_word(&rest, "force");
    const struct command *command = at_end(&rest) ? NULL : find_command(rest.next, NULL),
                         *outer = NULL;
    if (at_end(&rest) || (command && command->run == do_help && rest.next + 1 == rest.end))
        for (int i = 0; i < command_count; i++)
            offer(completion, commands[i].name);
    if (command && (command->run == do_odds || command->run == do_balance)) {
        outer = command;
        if (++rest.next == rest.end)
            offer_each(completion,
                       outer->run == do_odds
                           ? "roll fire volley confidence reaction melee charge army-morale " TESTS
                           : "melee charge simulate");
        command = at_end(&rest) ? NULL : find_command(rest.next, NULL);
    }
    if (!command)
        return;
    rest.next++;
    completion->uses = command->run == do_help ? U_ANY : command->uses | (outer ? outer->uses : 0);
    if (command->run == do_rule || (command->run == do_help && at_end(&rest)))
        complete_rule(completion, &rest);
    if (command->run == do_weapon)
        complete_weapon(completion, &rest);
    else if (command->flags & FILES)
        put_bool(completion->result, completion->result->root, "files", true);
    if (outer)
        put_bool(completion->result, completion->seen, "dice", true);
    completion->outcomes = outcomes_for(command);
    completion->sweeps = outer && outer->run == do_odds && completion->outcomes;
    complete_words(completion, command, rest);
}

/* Offers what could stand from `start` on. Returns whether there was anything. */
static bool complete_from(const struct battle *battle, const char *line, size_t start,
                          assegai_result *result)
{
    struct completion completion = {battle, result, root_list(result, "words"), json_object(),
                                    .typed = ""};
    const struct phrase typed = unquoted(line + start, &completion.quoted);
    struct buffer before = {0};
    struct tokens tokens = {0};
    assegai_error fault = {0};
    completion.typed = typed.text;
    put_int(result, result->root, "start", (long long)start);
    buffer_append(&before, line, start);
    /* A line that cannot be read has no completions, which is no failure. */
    if (tokenize_in(battle, buffer_text(&before), NULL, &tokens, &fault))
        complete_line(&completion, reader_of(&tokens, NULL));
    result->failed |= before.failed || fault.code == ASSEGAI_ERROR_MEMORY;
    json_decref(completion.seen);
    tokens_free(&tokens);
    buffer_free(&before);
    return json_array_size(completion.words);
}

assegai_result *assegai_complete(assegai_context *context, const char *line, assegai_error *error)
{
    if (!context || !line) {
        error_set(error, ASSEGAI_ERROR_INPUT, "The context and the line must not be NULL.");
        return NULL;
    }
    assegai_result *result = result_new(error);
    if (!result)
        return NULL;
    const size_t start = last_word(line), name = unfinished_name(context->battle, line, start);
    if (!complete_from(context->battle, line, name, result) && name != start)
        complete_from(context->battle, line, start, result);
    return result_checked(result, error);
}
