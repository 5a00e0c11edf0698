/* The words that could come next on a line. */
#include "base/utf8.h"
#include "command/grammar/read.h"
#include "command/help/help.h"
#include "command/seat.h"
#include "command/setup/setup.h"
#include "period/conditions.h"
#include "words/points.h"
#include "words/weapon_words.h"
#include <string.h>

struct completion {
    struct call *call; /* whose request has been read as far as the last word */
    const struct battle *battle;
    assegai_result *result;
    json_t *words, *seen;
    const char *typed; /* of the last word, less any opening quote */
    bool quoted;
    unsigned uses;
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
    if (word->uses & completion->uses && !((word->kind == W_PROPERTY || word->kind == W_CHOICE) &&
                                           completion->given & BIT(word->index)))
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
    /* A name that was cut short is most likely that of an amendment. */
    const int which = at_end(rest) ? -1 : rule_or_set_named(rest->next->key);
    const struct value_spec spec = rule_or_set_spec(which < 0 ? R_INITIATIVE : which);
    if (at_end(rest))
        offer_rules(completion);
    else if (rest->next + 1 == rest->end)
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
    } else if ((rest->end - rest->next) % 2) {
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

static void offer_players(struct completion *completion, const struct reader *rest)
{
    (void)rest;
    EACH_UNIT (completion->call->game, unit)
        if (*unit->player)
            offer(completion, unit->player);
}

static void complete_pace(struct completion *completion, const struct reader *rest)
{
    if (at_end(rest))
        offer_entries(completion, PACES);
}

static void offer_files(struct completion *completion, const struct reader *rest)
{
    (void)rest;
    if (!json_array_size(completion->words))
        put_bool(completion->result, completion->result->root, "files", true);
}

static void offer_script(const char *path, void *completion)
{
    offer(completion, entry_named_for(path).name);
}

/* What looks like a path is left to the host. */
static void complete_script(struct completion *completion, const struct reader *rest)
{
    const struct call *call = completion->call;
    each_on_shelf(call->context, call->command->run == do_period ? &period_shelf : &scenario_shelf,
                  offer_script, completion, call->error);
    offer_files(completion, rest);
}

static void offer_words_that_fit(struct completion *completion, const struct reader *rest)
{
    (void)rest;
    each_word(&completion->battle->book, offer_word, completion);
}

static void offer_commands(struct completion *completion, const struct reader *rest)
{
    (void)rest;
    EACH_COMMAND (completion->call->context, command)
        offer(completion, command->name);
}

static void offer_actions(struct completion *completion, const struct reader *rest)
{
    const struct command *asker = completion->call->command;
    (void)rest;
    offer_each(completion, asker->outcomes ? "" : "treatment");
    EACH_COMMAND (completion->call->context, command)
        if (has_odds_for(command, asker))
            offer(completion, command->name);
}

static void offer_topics(struct completion *completion, const struct reader *rest)
{
    completion->uses = U_ANY;
    offer_commands(completion, rest);
    offer_rules(completion);
    offer(completion, "words");
    offer_words_that_fit(completion, rest);
}

static void offer_places(struct completion *completion, const struct reader *rest)
{
    const struct victory *victory = completion->battle->game.victory;
    const bool away = number_said(&completion->call->request, "way", WAY_TO) == WAY_AWAY;
    if (away && strcmp(rest->end[-1].key, "from") != 0) {
        offer(completion, "from");
        return;
    }
    offer_names(completion, false);
    for (int i = 0; victory && !away && i < victory->objectives; i++)
        offer(completion, victory->objective[i].name);
}

static void offer_facings(struct completion *completion, const struct reader *rest)
{
    (void)rest;
    for (int i = 0; compass_names[i]; i++)
        offer(completion, compass_names[i]);
}

/* The slots that offer more than names, or the values of their spec. Each is given the words of any
 * definition so far, from its name on. */
static const struct {
    const char *slots;
    void (*offer)(struct completion *completion, const struct reader *rest);
} offerers[] = {{"RULE RULE-VALUE", complete_rule},
                {"WEAPON WEAPON-FIELDS", complete_weapon},
                {"ABILITY CLAUSES", complete_ability},
                {"TERRAIN COSTS", complete_terrain},
                {"PACE", complete_pace},
                {"PERIOD SCENARIO", complete_script},
                {"FILE", offer_files},
                {"WORD TEMPLATE-WORDS", offer_words_that_fit},
                {"COMMAND", offer_commands},
                {"ACTION", offer_actions},
                {"TOPIC", offer_topics},
                {"PLACE", offer_places},
                {"PLAYER", offer_players},
                {"FACING", offer_facings}};

static void offer_slot(struct completion *completion, const struct slot *slot)
{
    const struct request *request = &completion->call->request;
    const struct token *end = completion->call->words.end;
    const struct reader rest = {said(request, "name") ? said(request, "name")->words.next : end,
                                end};
    const bool lists = (slot->flags & (MAY_LIST | MAY_DESCRIBE)) == MAY_LIST;
    const struct value_spec *spec =
        slot->property ? &properties[slot->property].field.spec : &slot->spec;
    if (slot->flags & IS_PARTY || !strcmp(slot->key, "other"))
        offer_names(completion, false);
    if (!strcmp(slot->key, "side") || (lists && *completion->typed))
        offer_names(completion, true);
    if (!slot->property || !(completion->given & BIT(slot->property)))
        offer_values(completion, spec);
    for (int i = 0; i < COUNT(offerers); i++)
        if (is_listed(slot->name, offerers[i].slots))
            offerers[i].offer(completion, &rest);
}

/* The vocabulary is long, so it is offered only where no name or choice fits what is typed. */
static void offer_terms(struct completion *completion)
{
    const struct call *call = completion->call;
    const struct request *request = &call->request;
    const struct terms next = terms_after(request->command->pattern, request->at);
    const struct value *last = request->values ? &request->value[request->values - 1] : NULL;
    bool describes = false;
    if (last && is_keyed(last, "way") && call->game->table) {
        const bool faces = last->number == WAY_TO && slot_keyed(request->command, "facing");
        offer_slot(completion, slot_keyed(request->command, faces ? "facing" : "place"));
        return;
    }
    if (last && last->slot && last->slot->flags & TAKES_REST)
        offer_slot(completion, last->slot);
    if (last && last->slot && last->slot->flags & MAY_LIST && last->words.end == call->words.end &&
        last->unit && *completion->typed)
        offer_names(completion, false);
    for (const struct term *term = next.term; term < next.term + next.count; term++) {
        const struct slot *slot = slot_for(*term);
        if (slot && (slot->flags & IS_WORD && !slot->property))
            describes = true;
        else if (slot)
            offer_slot(completion, slot);
        describes |= slot && slot->flags & MAY_DESCRIBE &&
                     !(*completion->typed && json_array_size(completion->words));
    }
    const bool chooses =
        json_array_size(completion->words) && slot_keyed(request->command, "formation");
    for (const struct term *term = next.term; term < next.term + next.count; term++)
        if (!is_slot(*term) && !term->is_filler && !said(request, keyword_of(*term).text))
            offer(completion, keyword_of(*term).text);
    if (next.may_end && request->values && call->command->flags & (ROLLS | SWEEPS))
        offer_each(completion, is_what_if(call) ? "by show" : "dice");
    if (describes && !chooses)
        offer_words_that_fit(completion, NULL);
}

/* A clause of a sweep, or one of a forecast's. */
static void offer_clause(struct completion *completion, const struct reader *clauses)
{
    const struct command *command = completion->call->request.command;
    const struct token *last = clauses->end - 1;
    const bool forecasts = !command->outcomes || said(&completion->call->request, "forecast");
    if (!strcmp(last->key, "show") && forecasts) {
        offer_names(completion, true);
        offer_each(completion, "wins lost casualties turns");
    } else if (!strcmp(last->key, "show")) {
        for (int i = 0; i < MEASURE_COUNT; i++)
            if (command->outcomes & BIT(i))
                offer(completion, measures[i].key);
    } else if (!strcmp(last->key, "rule")) {
        offer_rules(completion);
    } else if (forecasts && !strcmp(last->key, "by")) {
        offer_names(completion, true);
        offer_each(completion, "range turns rule");
    } else if (forecasts && clauses->next[1].spells[A_SIDE].name &&
               past_name(clauses->next + 1, clauses->end) == clauses->end) {
        offer_each(completion, !strcmp(clauses->next->key, "by")
                                   ? "level strength quality leadership motivation formation weapon"
                                   : "wins lost casualties turns");
    } else if (!strcmp(last->key, "by")) {
        offer_each(completion, "range cover formation quality weapon figures leadership motivation "
                               "rule attacker target");
    } else {
        offer_each(completion, "by show");
        offer_words_that_fit(completion, NULL);
    }
}

/* A line that cannot be read has no completions, unless it only lacks its last word's value. */
static void offer_value(struct completion *completion, const struct token *last)
{
    struct word word;
    if (!strcmp(last->key, "dice"))
        offer(completion, "ask");
    if (!find_word(&completion->battle->book, last->key, &word))
        return;
    const struct value_spec spec = word_spec(&word);
    offer_values(completion, &spec);
    if (spec.type == V_NAME || !strcmp(word.name, "react"))
        offer_names(completion, word.kind == W_PROPERTY && word.index == P_SIDE);
}

static void offer_next(struct completion *completion, const char *before)
{
    struct call *call = completion->call;
    const struct request *request = &call->request;
    request_clear(&call->request);
    call->command = NULL;
    bool read = read_start(call, before);
    while (read && request->goes_on)
        read = read_further(call);
    const struct tokens *tokens = call->text_count ? &call->texts[call->text_count - 1] : NULL;
    completion->uses = request->uses;
    completion->given = request->describing ? request->describing->description.given : 0;
    if (!read && call->command && tokens && tokens->count)
        offer_value(completion, &tokens->token[tokens->count - 1]);
    else if (read && !call->command)
        offer_commands(completion, NULL);
    else if (read && !at_end(&request->clauses))
        offer_clause(completion, &request->clauses);
    else if (read && !call->source.typed_count && !call->view)
        offer_terms(completion);
}

/* Offers what could stand from `start` on. Returns whether there was anything. */
static bool complete_from(struct call *call, size_t start)
{
    assegai_result *result = call->result;
    struct completion completion = {call, call->battle, result, root_list(result, "words"),
                                    json_object()};
    const struct phrase typed = unquoted(call->line + start, &completion.quoted);
    struct buffer before = {0};
    completion.typed = typed.text;
    put_int(result, result->root, "start", (long long)start);
    buffer_append(&before, call->line, start);
    offer_next(&completion, buffer_text(&before));
    result->failed |= before.failed || call->error->code == ASSEGAI_ERROR_MEMORY;
    json_decref(completion.seen);
    buffer_free(&before);
    return json_array_size(completion.words);
}

static bool complete_known(struct call *call)
{
    const size_t start = last_word(call->line),
                 name = unfinished_name(call->battle, call->line, start);
    if (!complete_from(call, name) && name != start)
        complete_from(call, start);
    return true;
}

/* Whatever the reading put in the call is no part of the reply. */
bool complete_line(struct call *call)
{
    assegai_error fault = {0}, *error = call->error;
    call->error = &fault;
    const bool good = run_as_known(call, complete_known);
    call->error = error;
    call->command = NULL;
    call->source.typed_count = 0;
    for (const char *const *key = (const char *[]){"completed", "notices", "events", NULL}; *key;
         key++)
        json_object_del(call->root, *key);
    return good || no_memory(error);
}
