/* `help`, made from the tables that the commands themselves use. */
#include "command/help/help.h"
#include "command/grammar/slots.h"
#include "command/setup/setup.h"
#include "period/conditions.h"
#include "period/definer.h"
#include "speech/speech.h"
#include <string.h>

/* One example to a line, with the word in place of any @. */
static void add_examples(struct call *call, const char *lines, const char *word)
{
    while (*lines) {
        const size_t length = strcspn(lines, "\n"), before = strcspn(lines, "@\n");
        const size_t after = before < length ? length - before - 1 : 0;
        add_formatted(call, root_list(call->result, "examples"), "%.*s%s%.*s", (int)before, lines,
                      before < length ? word : "", (int)after, lines + length - after);
        lines += length + (lines[length] == '\n');
    }
}

static void list_commands(struct call *call)
{
    json_t *table = add_table(call, "", "", "");
    json_t *names = put_list(call->result, call->root, "commands");
    struct phrase group = {""};
    set_title(call, "Type an action, and see it resolved:");
    add_text(call, "  12 veteran Martini-Henrys in line volley at 20 zulus, 14 inches");
    add_text(call, "  odds 20 zulus charge 10 british in square at 8\"");
    add_text(call, "  morale check veteran/1, leader killed");
    add_text(call, "The reply begins with the line's plain form, which these commands make:");
    add_text(call, " ");
    EACH_COMMAND (call->context, command) {
        put_text(call->result, names, NULL, command->name);
        phrase_add(&group, " ", "%s", command->name);
        if (command[1].name && strcmp(command->group, command[1].group) == 0)
            continue;
        add_row(call, table, command->group, group.text);
        group.text[0] = '\0';
    }
    put_text(call->result, table, "note",
             "`help COMMAND` explains one, and `help words` lists what describes a unit. After "
             "`odds`, `but range 20` asks again and `roll it` resolves it. Tab completes. The "
             "manual is `man assegai`.");
}

struct word_list {
    struct call *call;
    unsigned uses;
    struct buffer kind[W_TERRAIN + 1];
};

static bool list_word(const struct word *word, void *data)
{
    struct word_list *list = data;
    struct buffer *names = &list->kind[word->kind];
    if (!(word->uses & list->uses))
        return false;
    buffer_printf(names, "%s%s", names->length ? " " : "", word->name);
    put_text(list->call->result, root_list(list->call->result, "words"), NULL, word->name);
    return false;
}

static void list_words(struct call *call, unsigned uses)
{
    static const char *const kinds[] = {
        [W_PROPERTY] = "With a value", [W_CHOICE] = "Conditions",    [W_TRAIT] = "Traits",
        [W_ABILITY] = "Abilities",     [W_WEAPON] = "Weapons",       [W_TEMPLATE] = "Templates",
        [W_OPTION] = "Action words",   [W_SITUATION] = "Situations", [W_TERRAIN] = "Terrain"};
    struct word_list list = {.call = call, .uses = uses};
    json_t *table = NULL;
    each_word(call->play.book, list_word, &list);
    for (int kind = 0; kind < COUNT(kinds); kind++) {
        if (!list.kind[kind].length && !list.kind[kind].failed)
            continue;
        table = table ? table : add_table(call, "", "", "");
        add_written(call, add_row(call, table, kinds[kind]), &list.kind[kind]);
    }
}

static void list_effects(struct call *call)
{
    json_t *table = add_table(call, "", "Effect", "Meaning");
    for (enum effect i = 0; i < EFFECT_COUNT; i++)
        if (effect_rows[i].word)
            add_labelled(call, table,
                         phrase("%s%s", effect_rows[i].word, i < TERRIFIES ? " +N" : "").text,
                         "%s%s", i < TERRIFIES ? "added to its " : "", effect_rows[i].about);
    add_row(call, table, "gives TRAIT...", "it has those traits too");
    put_text(
        call->result, table, "note",
        phrase("A condition is a trait, an ability, or one of: %s.", condition_words().text).text);
}

static void explain_command(struct call *call, const struct command *command)
{
    const bool has_range = command->uses & option_rows->uses; /* whose first row is `range` */
    set_title(call, "%s%s%s%s", usage_of(command).text, has_range ? " [range N]" : "",
              command->flags & SWEEPS ? " [by WHAT [VALUES [step N]]]... [show OUTCOME]" : "",
              command->flags & ROLLS ? " [dice N...]" : "");
    add_text(call, "%s", command->about);
    if (*command->short_forms)
        add_text(call, "Short form: %s.", command->short_forms);
    list_words(call, command->uses & ~(unsigned)(U_DESCRIBE | U_NEW_UNIT));
    if (command->run == do_weapon)
        chart_note_words(call, ~0);
    if (command->run == do_ability)
        list_effects(call);
    add_examples(call, command->examples, "");
}

static struct phrase sample_of(const struct word *word)
{
    const struct value_spec spec = word_spec(word);
    const int value = spec.type == V_DIE ? 10 : max_int(1, spec.low);
    return spec.type == V_NONE ? phrase("%s", word->name)
                               : phrase("%s %s", word->name, value_text(&spec, value).text);
}

static void explain_weapon(struct call *call, const struct word *word)
{
    const struct weapon *weapon = &call->play.book->weapon[word->index];
    const char *example =
        weapon->firepower ? "fire 12 @ at 20 spear range 6" : "melee 12 @ at 12 spear";
    if (weapon->kind != SMALL_ARM)
        example = "fire 2 @ at 20 spear range 1";
    if (weapon->kind == ARTILLERY && takes_ammunition(weapon))
        example = weapon->notes & NOTE_ROUND_SHOT ? "fire 2 @ at 20 spear range 1 round-shot"
                                                  : "fire 2 @ at 20 spear range 1 shell";
    add_text(call, "A weapon. The count goes right before it.");
    chart_weapons(call, word->index);
    add_examples(call, example, word->name);
}

static void explain_situation(struct call *call, const struct situation_row *row)
{
    struct phrase threats = {""};
    for (int i = LOW; i <= HIGH; i++)
        phrase_add(&threats, ", ", "%s %s", motivation_names[i],
                   row->threat[i] == NO_TEST ? "no test" : phrase("%d", row->threat[i]).text);
    add_text(call, "%s. Threat by motivation: %s.", row->about, threats.text);
    add_examples(call,
                 row->kind == MODIFIER ? "confidence green casualties @" : "confidence green @",
                 row->name);
}

static void explain_terrain(struct call *call, int index)
{
    const struct terrain *terrain = terrain_at(call->play.book, index);
    const bool loose = terrain->cost[LOOSE_FOOT];
    add_text(call, "%s",
             terrain->crossing
                 ? "A line to cross on a move or charge, with the distance to it after it."
                 : "Ground on a move or charge, with its length after it.");
    add_text(call, "On a table, `terrain` lays a piece of it, which is then measured.");
    chart_terrain(call, index);
    add_examples(call,
                 loose ? "unit scouts 4 spear\nmove scouts @ 2"
                       : "unit scouts 4 spear\nforce move scouts @ 2",
                 terrain->entry.name);
    add_examples(call,
                 terrain->crossing ? "table 72 48\nterrain @ line 30,20 42,20"
                                   : "table 72 48\nterrain @ circle 20,30 5",
                 terrain->entry.name);
    if (*terrain->entry.about)
        add_text(call, "%s.", terrain->entry.about);
}

static void explain_ability(struct call *call, const struct ability *ability)
{
    if (*ability->entry.about)
        add_text(call, "%s.", ability->entry.about);
    struct buffer does = {0};
    buffer_add(&does, "An ability: ");
    write_ability(call->play.book, ability, false, &does);
    buffer_add(&does, ".");
    add_written(call, root_list(call->result, "text"), &does);
    bool attacks = true;
    for (int i = 0; i < ability->clauses; i++)
        attacks &= ability->clause[i].effect != BAGGAGE;
    add_examples(call, attacks ? "melee 8 spear @ at 6 breech-rifle" : "unit first 4 spear @",
                 ability->entry.name);
}

static void explain_word(struct call *call, const struct word *word)
{
    const struct value_spec spec = word_spec(word);
    const char *about = NULL, *example = NULL;
    if (word->kind <= W_CHOICE) {
        about = properties[word->index].about;
        example = properties[word->index].example;
    } else if (word->kind == W_TRAIT) {
        about = traits[word->index].about;
        example = traits[word->index].example;
    } else if (word->kind == W_OPTION) {
        about = option_rows[word->index].about;
        example = option_rows[word->index].example;
    } else if (word->kind == W_WEAPON) {
        explain_weapon(call, word);
    } else if (word->kind == W_SITUATION) {
        explain_situation(call, &situations[word->index]);
    } else if (word->kind == W_TERRAIN) {
        explain_terrain(call, word->index);
    } else if (word->kind == W_ABILITY) {
        explain_ability(call, ability_at(call->play.book, word->index));
    } else {
        struct buffer text = {0};
        buffer_add(&text, "A template: ");
        write_template(template_at(call->play.book, word->index), &text);
        add_written(call, root_list(call->result, "text"), &text);
        add_examples(call, "unit first @", word->name);
    }
    if (about) {
        add_text(call, "%s", about);
        /* A command of the same name has given its own examples, which these could not follow. */
        if (!json_object_get(call->root, "examples"))
            add_examples(call, example, sample_of(word).text);
    }
    if (spec.type != V_NONE)
        add_text(call, "It takes %s.", spec_text(&spec).text);
    if (*short_forms(word->name).text)
        add_text(call, "Also written: %s.", short_forms(word->name).text);
}

/* One name may be a command, a word and a rule at once. Returns whether it is a rule. */
static bool explain_rule(struct call *call, const char *key)
{
    const int which = rule_or_set_named(key);
    if (which < 0)
        return false;
    tell_of_retired(call->result, NULL, retired_rule_named(key));
    const struct value_spec spec = rule_or_set_spec(which);
    const char *about =
        which < RULE_COUNT ? rulings[which].about : rule_sets[which - RULE_COUNT].about;
    add_text(call, "As a rule, it takes %s. %s.", spec_text(&spec).text, about);
    struct phrase members = {""};
    for (enum rule i = 0; which >= RULE_COUNT && i < RULE_COUNT; i++)
        if (rule_or_set_covers(which, i))
            phrase_add(&members, ", ", "%s", rulings[i].name);
    if (*members.text)
        add_text(call, "It sets %s.", members.text);
    add_examples(call, "rule @",
                 phrase("%s %s", rule_or_set_name(which), value_text(&spec, spec.high).text).text);
    return true;
}

static bool is_in_usage(const struct command *command, const char *key)
{
    return has_keyword(command->pattern, key) ||
           (command->flags & SWEEPS && is_listed(key, "by show step")) ||
           (slot_keyed(command, "way") && is_listed(key, "to toward away from")) ||
           (slot_keyed(command, "level") && is_listed(key, "random drill cunning")) ||
           (has_slot(command, MAY_LIST) && !strcmp(key, "and"));
}

/* A word that is only a part of some commands' grammar is explained by the first of them. */
static bool explain_keyword(struct call *call, const char *key)
{
    const struct command *first = NULL;
    struct phrase users = {""};
    EACH_COMMAND (call->context, command)
        if (is_in_usage(command, key)) {
            first = first ? first : command;
            phrase_add(&users, ", ", "%s", command->name);
        }
    if (!first)
        return false;
    add_text(call, "`%s` goes with: %s.", key, users.text);
    explain_command(call, first);
    return true;
}

/* These name rules, and no command or word. */
static bool explain_machines(struct call *call, const char *key)
{
    if (!same_word(key, "machine") && !same_word(key, "overrun") && !same_word(key, "boarding"))
        return false;
    set_title(call, "machines");
    add_text(call,
             "A unit with a `size` is a machine, and `period mars` has four. Its `charge` is an "
             "overrun, and a `charge` or `melee` at it is a boarding. The rules are in "
             "assegai-machines(7).");
    chart_machines(call);
    add_examples(call, "period mars\nodds charge landship at canal-levy range 8", "");
    return true;
}

/* A word that is made to a pattern, such as x3 or d8, is explained by the topic that it stands for.
 * NULL if it is no such word. */
static const char *topic_of(const struct rulebook *book, const struct token *token)
{
    struct description description = {0};
    struct reader one = {token, token + 1, NULL};
    struct word word;
    if (find_word(book, token->key, &word) ||
        read_word(&one, &(struct sentence){book, U_DESCRIBE | U_NEW_UNIT, 0, &description, NULL}) !=
            READ_DONE)
        return NULL;
    if (description.copies)
        return "unit";
    return says(&description, P_QUALITY) ? "quality" : NULL;
}

static bool explain_follow_up(struct call *call, const char *key)
{
    if (strcmp(key, "but") != 0)
        return false;
    set_title(call, "but WORD...");
    add_text(call, "Asks the last what-if again with that change, and shows the difference. A word "
                   "goes to the unit that `by` would give it to, unless `attacker` or `target` "
                   "comes first. `roll it` resolves the last what-if.");
    add_examples(call, "odds 12 martinis fire at 20 zulus at 14\"\nbut hard cover\nroll it", "");
    return true;
}

/* A phrase, such as `snider` or `tl`, is explained by what it stands for. */
static bool explain_phrase(struct call *call, const struct token *token)
{
    struct speech speech;
    assegai_error unused;
    begin_speech(&speech, call->play.book, token->text, &unused);
    if (!scan_speech(&speech) || !speech.items)
        return false;
    const struct item *item = speech.item + 1 + (speech.item[1].kind == I_PEOPLE);
    const struct command *command = item->kind == I_VERB || item->kind == I_ASK
                                        ? command_named(call->context, item->text)
                                        : NULL;
    if ((!command && item->kind != I_WORD) || (!speech.reworded && item->kind == I_WORD) ||
        item->end < (int)strlen(speech.text.text))
        return false;
    add_text(call, "`%s` stands for %s.", token->text, item->choices ? item->choices : item->text);
    if (command)
        explain_command(call, command);
    else if (!item->choices)
        explain_word(call, &item->word);
    return true;
}

static bool no_help(struct call *call, const struct token *token)
{
    struct guess guess;
    guess_start(&guess, token->text, 1);
    offer_words(call->play.book, U_ANY, &guess);
    int meaning = 10000; /* beyond that of any word */
    for (int i = 0; i < RULE_COUNT + RULE_SET_COUNT; i++)
        guess_offer(&guess, rule_or_set_name(i), meaning++);
    EACH_COMMAND (call->context, command)
        guess_offer(&guess, command->name, meaning++);
    if (guess.prefixes == 1)
        return bad_token(&call->words, token, "[unfinished-topic] Did you mean `help %s`{cure}?",
                         guess.beginning.text);
    return guess_failed(&guess, &call->words, token, "topic", "`help` and `help words` list them");
}

/* "hard cover" is hard-cover, and any other words together may be a phrase. */
static bool explain_words(struct call *call)
{
    struct phrase spaced = {""}, hyphened = {""};
    struct word word;
    EACH_VALUE (&call->request, value) {
        phrase_add(&spaced, " ", "%s", value->text);
        phrase_add(&hyphened, "-", "%s", in_lower_case(value->text).text);
    }
    struct token topic = *name_said(call);
    topic.text = topic.key = spaced.text;
    topic.reply = NULL;
    const bool is_word = find_word(call->play.book, hyphened.text, &word);
    set_title(call, "%s", is_word ? word.name : spaced.text);
    if (is_word)
        explain_word(call, &word);
    if (explain_rule(call, hyphened.text) || is_word || explain_phrase(call, &topic))
        return true;
    topic.text = topic.key = hyphened.text;
    return no_help(call, &topic);
}

bool do_help(struct call *call)
{
    struct word word;
    if (!call->request.values) {
        list_commands(call);
        return true;
    }
    if (call->request.values > 1)
        return explain_words(call);
    struct token topic = *name_said(call);
    const struct token *token = &topic;
    topic.reply = NULL; /* the title is the topic in full */
    const char *stands_for = topic_of(call->play.book, token);
    if (stands_for)
        topic.text = topic.key = stands_for;
    if (same_word(token->key, "words")) {
        set_title(call, "Words come in any order; `no-` clears a trait. `help WORD` explains one.");
        list_words(call, U_ANY);
        return true;
    }
    const bool is_word = find_word(call->play.book, token->key, &word);
    if (!is_word && (explain_machines(call, token->key) || explain_follow_up(call, token->key)))
        return true;
    const struct command *command = find_command(call->context, token, NULL);
    if (!is_word && !(command && same_word(token->key, command->name)) &&
        explain_keyword(call, token->key))
        return true;
    if (command && is_word && !same_word(token->key, command->name))
        command = NULL;
    if (command)
        explain_command(call, command);
    else
        set_title(call, "%s", is_word ? word.name : token->key);
    if (is_word && command)
        add_text(call, "It is also a word:");
    if (is_word)
        explain_word(call, &word);
    return explain_rule(call, token->key) || command || is_word || explain_phrase(call, token) ||
           no_help(call, token);
}

bool do_brief(struct call *call)
{
    const bool on = !said(&call->request, "off");
    add_summary(call, on ? "[brief-on] Actions now print only their outcome; `brief off` ends that."
                         : "[brief-off] Actions print every step.");
    if (!call->result->failed)
        call->context->brief = on;
    return true;
}
