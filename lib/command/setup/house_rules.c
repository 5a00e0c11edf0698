/* Listing and changing the rulings. */
#include "command/setup/setup.h"
#include <string.h>

static bool set_is_on(const struct rulebook *book, int set)
{
    for (int i = 0; i < RULE_COUNT; i++)
        if (rule_or_set_covers(set, i) && !book->rule[i])
            return false;
    return true;
}

static void put_rule_key(struct call *call, enum rule which)
{
    const struct value_spec spec = rule_spec(which);
    json_t *rules = json_object_get(call->root, "rules");
    put_text(call->result, rules ? rules : put_object(call->result, call->root, "rules"),
             rulings[which].name, value_text(&spec, call->play.book->rule[which]).text);
}

static void list_rules(struct call *call, int only)
{
    static const char *const titles[] = {
        "Rulings",
        "Big units: `rule big-battles on` mends all three",
        "Whole battles: `rule pitched-battles on` sets these and big-battles",
        "Soldier's Companion: `rule companion on` sets all but loser-half-moves",
        NULL,
        "Cavalry and guns: our own extension"};
    json_t *table = NULL;
    for (int i = 0, last = -1; i < RULE_COUNT; i++) {
        const struct value_spec spec = rule_spec(i);
        const int group =
            rulings[i].group == GROUP_UNPLAYED ? GROUP_COMPANION : (int)rulings[i].group;
        if (only >= 0 && !rule_or_set_covers(only, i))
            continue;
        if (group != last)
            table = put_table(call->result, call->root, titles[last = group], "Rule", "Now",
                              "Meaning", NULL);
        const bool explained = spec.type == V_CHOICE && strcmp(spec.choices[0], "off") != 0;
        put_row(call->result, table, rulings[i].name,
                value_text(&spec, call->play.book->rule[i]).text,
                phrase("%s%s", rulings[i].about,
                       explained ? phrase(" (%s)", spec_text(&spec).text).text : "")
                    .text,
                NULL);
        put_rule_key(call, i);
    }
}

/* Stored house rules may hold a prefix that these have come to share. */
static bool is_newer(int which)
{
    return which < RULE_COUNT ? rulings[which].group == GROUP_PITCHED_BATTLES
                              : rule_sets[which - RULE_COUNT].groups & BIT(GROUP_PITCHED_BATTLES);
}

static int take_rule(struct reader *words)
{
    const struct token *token = words->next++;
    const int named = rule_or_set_named(token->key);
    struct guess guess;
    if (named >= 0)
        return named;
    for (int all = 0; all < 2 && (!all || guess_result(&guess) == NO_GUESS); all++) {
        guess_start(&guess, token->text, 1);
        for (int i = 0; i < RULE_COUNT + RULE_SET_COUNT; i++)
            if (all || !is_newer(i))
                guess_offer(&guess, rule_or_set_name(i), i);
    }
    if (guess_result(&guess) == NO_GUESS)
        guess_failed(&guess, words, token, "rule", "`rule` lists them");
    return guess_taken(&guess, token);
}

bool do_rule(struct call *call)
{
    struct reader *words = &call->words;
    int rule[RULE_COUNT], value = 0;
    const int which = at_end(words) ? -2 : take_rule(words);
    if (which == NO_GUESS)
        return false;
    if (at_end(words)) {
        list_rules(call, which);
        return true;
    }
    const bool is_set = which >= RULE_COUNT;
    const char *name = rule_or_set_name(which);
    const struct value_spec spec = rule_or_set_spec(which);
    if (take_word(words, "default"))
        value = is_set ? 0 : rulings[which].usual;
    else if (!read_value(words, name, &spec, &value))
        return false;
    memcpy(rule, call->play.book->rule, sizeof rule);
    for (int i = 0; i < RULE_COUNT; i++)
        if (rule_or_set_covers(which, i))
            rule[i] = value;
    put_rules(call->battle, rule);
    for (int i = 0; i < RULE_COUNT; i++)
        if (rule_or_set_covers(which, i))
            put_rule_key(call, i);
    add_summary(call, "Rule %s is now %s.", name,
                value_text(&spec, is_set ? set_is_on(call->play.book, which) : value).text);
    return expect_end(words);
}
