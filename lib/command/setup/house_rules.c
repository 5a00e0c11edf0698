/* Listing and changing the rulings. */
#include "command/setup/setup.h"
#include <string.h>

/* A set is on only if all its rules are. */
static struct phrase value_now(const struct rulebook *book, int which)
{
    const struct value_spec spec = rule_or_set_spec(which);
    bool all_on = true;
    for (int i = 0; i < RULE_COUNT; i++)
        all_on &= !rule_or_set_covers(which, i) || book->rule[i];
    return value_text(&spec, which < RULE_COUNT ? book->rule[which] : all_on);
}

static void put_rule_key(struct call *call, enum rule which)
{
    json_t *rules = json_object_get(call->root, "rules");
    put_text(call->result, rules ? rules : put_object(call->result, call->root, "rules"),
             rulings[which].name, value_now(call->play.book, which).text);
}

/* All that a form needs to offer it. One with no "choices" takes a number or a die. */
static void put_ruling(struct call *call, int which, const char *about, const char *group)
{
    const struct value_spec spec = rule_or_set_spec(which);
    json_t *entry = put_object(call->result, root_list(call->result, "rulings"), NULL);
    put_text(call->result, entry, "name", rule_or_set_name(which));
    put_text(call->result, entry, "about", about);
    put_text(call->result, entry, "group", group);
    put_text(call->result, entry, "value", value_now(call->play.book, which).text);
    put_text(call->result, entry, "takes", spec_text(&spec).text);
    json_t *choices = put_list(call->result, entry, "choices");
    for (int i = 0; spec.type == V_CHOICE && spec.choices[i]; i++)
        put_text(call->result, choices, NULL, spec.choices[i]);
}

static void list_rules(struct call *call, int only)
{
    static const char *const titles[] = {
        [GROUP_RULING] = "Rulings",
        [GROUP_BIG_BATTLES] = "Big units: `rule big-battles on` mends all three",
        [GROUP_PITCHED_BATTLES] =
            "Whole battles: `rule pitched-battles on` sets these and big-battles",
        [GROUP_COMPANION] =
            "Soldier's Companion: `rule companion on` sets all but loser-half-moves",
        [GROUP_EXTENSION] = "Cavalry and guns: our own extension"};
    json_t *table = NULL;
    for (int i = 0; i < RULE_SET_COUNT && only < 0; i++)
        put_ruling(call, RULE_COUNT + i, rule_sets[i].about, "Sets of rules");
    for (int i = 0, last = 0; i < RULE_COUNT; i++) {
        const struct value_spec spec = rule_spec(i);
        const int group =
            rulings[i].group == GROUP_UNPLAYED ? GROUP_COMPANION : (int)rulings[i].group;
        if (only >= 0 && !rule_or_set_covers(only, i))
            continue;
        if (!table || group != last)
            table = add_table(call, titles[last = group], "Rule", "Now", "Meaning");
        const bool explained = spec.type == V_CHOICE && strcmp(spec.choices[0], "off") != 0;
        add_row(call, table, rulings[i].name, value_now(call->play.book, i).text,
                phrase("%s%s", rulings[i].about,
                       explained ? phrase(" (%s)", spec_text(&spec).text).text : "")
                    .text);
        put_rule_key(call, i);
        put_ruling(call, i, rulings[i].about,
                   phrase("%.*s", (int)strcspn(titles[group], ":"), titles[group]).text);
    }
}

bool do_rule(struct call *call)
{
    const struct token *name = name_said(call);
    struct definer definer;
    if (!said(&call->request, "definition")) {
        const int only = name ? find_rule(name, call->error) : EVERY_ROW;
        if (name && only == NO_GUESS)
            return false;
        tell_of_retired(call->result, NULL, name ? retired_rule_named(name->key) : NULL);
        list_rules(call, only);
        return true;
    }
    if (!define_typed(call, define_rule, &definer))
        return false;
    const int which = definer.index;
    for (int i = 0; i < RULE_COUNT; i++)
        if (rule_or_set_covers(which, i))
            put_rule_key(call, i);
    add_summary(call, "[rule-changed] Rule %s{rule} is now %s{value}.", rule_or_set_name(which),
                value_now(call->play.book, which).text);
    return true;
}
