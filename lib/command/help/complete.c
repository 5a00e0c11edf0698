/* The words that could come next on a line. */
#include "base/utf8.h"
#include "command/help/help.h"
#include "command/setup/setup.h"
#include "period/conditions.h"
#include "words/points.h"
#include "words/weapon_words.h"
#include <string.h>

struct completion {
    const assegai_context *context;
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
    EACH_UNIT (&completion->battle->game, unit)
        if (!sides || *unit->side_name)
            offer(completion, sides ? unit->side_name : unit->name);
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
    for (int i = 0; *completion->typed && i < NOTE_COUNT; i++)
        offer(completion, note_rows[i].word);
}

static void offer_entries(struct completion *completion, enum list list)
{
    for (const struct entry *const *entry = completion->battle->book.entry[list]; *entry; entry++)
        offer(completion, (*entry)->name);
}

static void complete_ability(struct completion *completion, const struct reader *rest)
{
    if (at_end(rest)) {
        offer_entries(completion, ABILITIES);
    } else if (rest->next + 1 == rest->end || is_listed(rest->end[-1].key, "and enemy")) {
        for (int i = 0; i < EFFECT_COUNT; i++)
            if (effect_rows[i].word)
                offer(completion, effect_rows[i].word);
        offer_each(completion, "enemy gives");
    } else {
        offer_each(completion, "when against unless under as and about");
        offer_each(completion, condition_words().text);
        for (int i = 0; *completion->typed && i < TRAIT_ROWS; i++)
            if (traits[i].about)
                offer(completion, traits[i].name);
    }
}

static void complete_terrain(struct completion *completion, const struct reader *rest)
{
    if (at_end(rest) || !strcmp(rest->end[-1].key, "like")) {
        offer_entries(completion, TERRAINS);
    } else if (rest->next + 1 < rest->end &&
               is_listed(rest->next[1].key, "circle rect polygon line")) {
        return;
    } else if ((rest->end - rest->next) % 2) {
        if (rest->next + 1 == rest->end && completion->battle->game.table)
            offer_each(completion, "circle rect polygon line");
        offer_each(completion, "like all");
        for (int i = 0; i < TERRAIN_FIELD_COUNT; i++)
            offer(completion, terrain_fields[i].name);
    } else {
        for (int i = MOVER_COUNT; i < TERRAIN_FIELD_COUNT; i++)
            if (!strcmp(rest->end[-1].key, terrain_fields[i].name)) {
                offer_values(completion, &terrain_fields[i].spec);
                return;
            }
        offer_each(completion, "clear poor difficult impassable");
    }
}

/* What looks like a path is left to the host. */
static void complete_script(struct completion *completion, const struct shelf *shelf,
                            const struct reader *rest)
{
    const bool copies = !at_end(rest) && !strcmp(rest->next->key, "copy");
    assegai_result names = {json_array()};
    if (rest->end - rest->next == copies) {
        put_shelf_names(completion->context, shelf, &names);
        for (size_t i = 0; i < json_array_size(names.root); i++)
            offer(completion, text_at(names.root, i));
    }
    if (at_end(rest) && *completion->typed)
        offer_each(completion, shelf == &scenario_shelf ? "copy save" : "copy");
    if (!json_array_size(completion->words))
        put_bool(completion->result, completion->result->root, "files", true);
    completion->result->failed |= names.failed;
    json_decref(names.root);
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

/* Returns whether the words so far want a unit, an objective or a facing, and nothing else. */
static bool complete_goal(struct completion *completion, const struct command *command,
                          const struct reader *rest)
{
    const struct victory *victory = completion->battle->game.victory;
    const char *last = rest->end[-1].key;
    const bool wheels = !strcmp(command->name, "wheel");
    if (command->order != ORDER_MOVE && !wheels)
        return false;
    if (!strcmp(last, "away"))
        offer(completion, "from");
    else if (wheels && !strcmp(last, "to"))
        for (int i = 0; compass_names[i]; i++)
            offer(completion, compass_names[i]);
    else if (!is_listed(last, "to toward towards from"))
        offer_each(completion, wheels ? "to toward away left right about" : "to toward");
    if (is_listed(last, "toward towards from"))
        offer_names(completion, false);
    for (int i = 0; victory && is_listed(last, wheels ? "toward towards" : "to toward towards") &&
                    i < victory->objectives;
         i++)
        offer(completion, victory->objective[i].name);
    return wheels || is_listed(last, "to toward towards from");
}

/* Returns whether the words so far want something other than a side or one of its own words. */
static bool complete_forecast(struct completion *completion, const struct reader *rest)
{
    const struct token *last = rest->end - 1, *clause = last;
    while (clause >= rest->next && !is_listed(clause->key, "by show"))
        clause--;
    const bool sweeps = clause >= rest->next && *clause->key == 'b';
    if (clause < rest->next || (clause < last && past_name(clause + 1, rest->end) != rest->end))
        return is_listed(last->key, "range trials turns threads trial");
    if (clause == last)
        offer_names(completion, true);
    if (!sweeps)
        offer_each(completion, "wins lost casualties turns");
    else if (clause == last)
        offer_each(completion, "range turns rule");
    else if (clause[1].spells[A_SIDE].name)
        offer_each(completion, "level strength quality leadership motivation formation weapon");
    else if (!strcmp(last->key, "rule"))
        offer_rules(completion);
    return true;
}

static void complete_words(struct completion *completion, const struct command *command,
                           struct reader rest)
{
    const struct token *start = rest.next;
    const bool is_action = command->flags & DESCRIBED;
    const bool after_by = rest.end - rest.next > 1 && !strcmp(rest.end[-2].key, "by");
    if (!at_end(&rest) && completion->battle->game.table &&
        complete_goal(completion, command, &rest))
        return;
    if (!at_end(&rest) && completion->uses && !after_by && complete_value(completion, rest.end - 1))
        return;
    for (const struct token *token = rest.next; token < rest.end;
         token = past_name(token, rest.end)) {
        struct word word;
        if (command->flags & SEVERAL && !strcmp(token->key, "and")) {
            start = token + 1;
        } else if (is_listed(token->key, command->keywords)) {
            put_bool(completion->result, completion->seen, token->key, true);
            completion->given = 0;
            start = token + 1;
        } else if (find_word(&completion->battle->book, token->key, &word) &&
                   word.kind <= W_CHOICE) {
            completion->given |= BIT(word.index);
        }
    }
    const bool wants_name =
        start == rest.end || command->completes == TO_MANY_NAMES ||
        (start == rest.next &&
         (command->uses & U_CHARGE || (command->flags & SEVERAL && *completion->typed &&
                                       past_name(rest.next, rest.end) == rest.end)));
    if ((command->flags & NAMES || (command->completes == TO_MANY_NAMES && !at_end(&rest))) &&
        wants_name && !(command->completes == TO_ONE_NAME && start != rest.next))
        offer_names(completion, false);
    /* Where a unit begins, a name that fits is far likelier than a word. */
    if (*completion->typed && start == rest.end && json_array_size(completion->words) &&
        command->completes != TO_SIDES)
        return;
    if (command->completes == TO_SIDES ||
        (command->flags & SEVERAL && !(command->flags & DESCRIBED) && at_end(&rest) &&
         *completion->typed))
        offer_names(completion, true);
    if (command->completes == TO_FORMATIONS && !at_end(&rest) &&
        !(completion->given & BIT(P_FORMATION))) {
        for (int i = 0; formation_names[i]; i++)
            if (i != DISORGANIZED)
                offer(completion, formation_names[i]);
        if (json_array_size(completion->words))
            return;
    }
    if (at_end(&rest) &&
        ((command->flags & NAMES && !is_action) || command->completes == TO_NEW_NAME))
        return;
    if (start != rest.end || !(command->flags & NAMES))
        offer_each(completion, command->keywords);
    if (command->flags & ROLLS && !at_end(&rest))
        offer_each(completion, completion->sweeps ? "by show" : "dice");
    if (!at_end(&rest) && *completion->typed && !completion->sweeps)
        offer_each(completion,
                   command->flags & TWICE ? "twice done" : (command->flags & COSTS ? "done" : ""));
    each_word(&completion->battle->book, offer_word, completion);
}

static void complete_line(struct completion *completion, struct reader rest)
{
    take_word(&rest, "force");
    const struct command *command = at_end(&rest)
                                        ? NULL
                                        : find_command(completion->context, rest.next, NULL),
                         *outer = NULL;
    if (at_end(&rest) || (command && command->completes == TO_TOPICS && rest.next + 1 == rest.end))
        EACH_COMMAND (completion->context, each)
            offer(completion, each->name);
    if (command && command->completes == TO_ACTIONS) {
        outer = command;
        if (++rest.next == rest.end)
            offer_each(completion, outer->outcomes ? "forecast" : "initiative treatment");
        if (rest.next == rest.end)
            EACH_COMMAND (completion->context, each)
                if (has_odds_for(each, outer))
                    offer(completion, each->name);
        command = at_end(&rest) ? NULL : find_command(completion->context, rest.next, NULL);
    }
    if (!command)
        return;
    rest.next++;
    completion->uses =
        command->completes == TO_TOPICS ? U_ANY : command->uses | (outer ? outer->uses : 0);
    if (command->completes == TO_RULES || (command->completes == TO_TOPICS && at_end(&rest)))
        complete_rule(completion, &rest);
    if (!strcmp(command->name, "forecast") && complete_forecast(completion, &rest))
        return;
    if (command->completes == TO_WEAPONS)
        complete_weapon(completion, &rest);
    else if (command->completes == TO_ABILITIES)
        complete_ability(completion, &rest);
    else if (command->completes == TO_TERRAINS)
        complete_terrain(completion, &rest);
    else if (command->completes == TO_PACES && at_end(&rest))
        offer_entries(completion, PACES);
    else if (command->completes == TO_PERIODS)
        complete_script(completion, &period_shelf, &rest);
    else if (command->completes == TO_SCENARIOS)
        complete_script(completion, &scenario_shelf, &rest);
    else if (command->flags & FILES)
        put_bool(completion->result, completion->result->root, "files", true);
    if (outer)
        put_bool(completion->result, completion->seen, "dice", true);
    completion->outcomes = command->outcomes;
    completion->sweeps = outer && !outer->outcomes && completion->outcomes;
    complete_words(completion, command, rest);
}

/* Offers what could stand from `start` on. Returns whether there was anything. */
static bool complete_from(const assegai_context *context, const char *line, size_t start,
                          assegai_result *result)
{
    const struct battle *battle = context->battle;
    struct completion completion = {context,       battle,     result, root_list(result, "words"),
                                    json_object(), .typed = ""};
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

void complete(const assegai_context *context, const char *line, assegai_result *result)
{
    const size_t start = last_word(line), name = unfinished_name(context->battle, line, start);
    if (!complete_from(context, line, name, result) && name != start)
        complete_from(context, line, start, result);
}
