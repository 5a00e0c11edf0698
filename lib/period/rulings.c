/* `rule NAME VALUE` */
#include "period/definer.h"
#include <string.h>

int find_rule(const struct token *token, assegai_error *error)
{
    const int named = rule_or_set_named(token->key);
    struct guess guess;
    if (named >= 0)
        return named;
    guess_start(&guess, token->text, 1);
    for (int i = 0; i < RULE_COUNT + RULE_SET_COUNT; i++)
        guess_offer(&guess, rule_or_set_name(i), i);
    if (guess_result(&guess) == NO_GUESS)
        guess_failed(&guess, &(struct reader){.error = error}, token, "rule", "`rule` lists them");
    return guess_taken(&guess, token);
}

void tell_of_retired(assegai_result *reply, const char *place, const struct retired_rule *retired)
{
    if (retired)
        add_read_notice(
            reply, place,
            "[rule-retired] The rule %s{rule} is retired, and %s{heir} has taken its place%s.",
            retired->name, rulings[retired->heir].name,
            retired->inherits ? " and its setting" : ", with a setting of its own");
}

bool define_rule(struct definer *definer)
{
    struct reader *words = definer->words;
    const struct retired_rule *retired = retired_rule_named(words->next->key);
    const int which = definer->index = find_rule(words->next++, words->error);
    int rule[RULE_COUNT], value = 0;
    if (which == NO_GUESS)
        return false;
    const struct value_spec spec = rule_or_set_spec(which);
    if (take_word(words, "default"))
        value = which >= RULE_COUNT ? 0 : rulings[which].usual;
    else if (!read_value(words, rule_or_set_name(which), &spec, &value))
        return false;
    tell_of_retired(definer->reply, definer->place, retired);
    memcpy(rule, definer->battle->book.rule, sizeof rule);
    for (int i = 0; i < RULE_COUNT; i++)
        if (rule_or_set_covers(which, i) && (!retired || retired->inherits))
            rule[i] = value;
    put_rules(definer->battle, rule);
    return expect_end(words);
}
