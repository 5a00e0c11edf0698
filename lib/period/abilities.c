/* `ability NAME CLAUSE [and CLAUSE]...` */
#include "period/conditions.h"
#include <string.h>

#define MOST_AMOUNT 4

const struct effect_row effect_rows[EFFECT_COUNT] = {
    [RANGE_DIE] = {"range-die", "range die when it is fired at"},
    [ARMOUR_DIE] = {"armour", "armour die"},
    [MELEE_DIE] = {"melee", "melee die"},
    [CHARGE_THREAT] = {"charge", "threat to set off on a charge"},
    [STAND_THREAT] = {"stand", "threat to stand when it is charged"},
    [MORALE_THREAT] = {"morale", "threat under fire and in a melee"},
    [TERRIFIES] = {"terror", "its charge is terror"},
    [FEARLESS] = {"fearless", "no charge is terror to it"},
    [WEAK] = {"weak", "it is a weak adversary"},
    [WARY] = {"wary", "it charges only a flank, a rear or the shaken, and pulls up to fire"},
    [NEVER_VOLLEYS] = {"never-volleys", "it cannot volley"},
    [NO_HORSE_HOLDERS] = {"no-horse-holders", "on foot, it needs nobody to hold its horses"},
    [JEZAIL_RANGE] = {"jezail-range", "it has the sharpshooters' range only with jezails"},
    [SPLITS_IN_HALVES] = {"splits-in-halves",
                          "if detachments are limited, it divides only in halves"},
    [SPLITS_BY_ARMS] = {"splits-by-arms", "it divides into swords and firearms"},
    [TAKES_NO_PRISONERS] = {"takes-no-prisoners", "those whom it would capture are killed"},
    [BAGGAGE] = {"can-be-taken",
                 "it never attacks or holds ground, and with no escort can be captured"},
    [NATION] = {"nation", "it names a people, and so is no side"},
};

struct phrase clause_text(const struct clause *clause)
{
    const char *about = effect_rows[clause->effect].about;
    struct phrase text = phrase("%s", about), when = phrase("%s", clause->conditions);
    if (clause->effect < TERRIFIES)
        text =
            phrase("%+d to %s %s", clause->amount, clause->on_enemy ? "the enemy's" : "its", about);
    if (clause->rule != NO_RULING)
        phrase_add(&when, ", ", "under %s", rulings[clause->rule].name);
    if (*when.text)
        phrase_add(&text, " ", "(%s)", when.text);
    return text;
}

/* EFFECT_COUNT if it is none. */
static enum effect effect_named(const char *key)
{
    enum effect effect = 0;
    while (effect < EFFECT_COUNT &&
           !(effect_rows[effect].word && same_word(key, effect_rows[effect].word)))
        effect++;
    return effect;
}

/* False, with the error, if another clause begins here. `terror` and the like may be conditions
 * too, so an effect counts only with its amount, or after `enemy`. */
static bool goes_on(const struct reader *words)
{
    const struct token *token = words->next;
    if (words->end - token < 2)
        return true;
    const char *key = token->key + (strncmp(token->key, "enemy-", 6) ? 0 : 6);
    const bool begins = (looks_numeric(token[1].key) && effect_named(key) < TERRIFIES) ||
                        (!strcmp(key, "enemy") && effect_named(token[1].key) < TERRIFIES);
    return !begins ||
           bad_token(words, token,
                     "[and-missing] `%s`{word} begins another clause: put `and` before it.",
                     shown(token).text);
}

static bool read_given_traits(struct reader *words, const struct rulebook *book,
                              struct ability *ability)
{
    struct word word;
    do {
        if (!goes_on(words))
            return false;
        if (at_end(words) || !find_word_of(book, words->next->key, TRAIT_KINDS, &word) ||
            word.kind != W_TRAIT || !word.value)
            return bad_input(words->error, "[not-a-trait] `gives` takes traits, such as "
                                           "`irregular`: `help words` lists them.");
        ability->gives |= TRAIT(traits[word.index].trait) | traits[word.index].implies;
    } while (++words->next < words->end);
    return true;
}

static bool read_effect(struct reader *words, struct clause *clause)
{
    const bool apart = take_word(words, "enemy");
    struct guess guess;
    if (at_end(words))
        return bad_input(words->error,
                         "[clause-missing] A clause is missing: give one, such as `melee +1`.");
    const struct token *token = words->next++;
    clause->on_enemy = apart || !strncmp(token->key, "enemy-", strlen("enemy-"));
    const char *key = token->key + (clause->on_enemy && !apart ? strlen("enemy-") : 0);
    clause->effect = effect_named(key);
    if (clause->effect < EFFECT_COUNT)
        return !clause->on_enemy || clause->effect < MORALE_THREAT ||
               bad_token(words, token,
                         "[enemy-out-of-place] `enemy` goes only with melee, range-die, armour, "
                         "charge or stand.");
    guess_start(&guess, key, WORD_SIZE);
    for (int i = 0; i < EFFECT_COUNT; i++)
        if (effect_rows[i].word)
            guess_offer(&guess, effect_rows[i].word, i);
    return guess_failed(&guess, words, token, "effect",
                        "a clause begins like `melee +1` or `terror`, its conditions follow with "
                        "no `and`, and `help ability` lists them");
}

static bool read_amount(struct reader *words, struct clause *clause)
{
    static const struct value_spec amount = NUMBER(-MOST_AMOUNT, MOST_AMOUNT);
    const char *effect = effect_rows[clause->effect].word;
    return clause->effect >= TERRIFIES ||
           (read_value(words, effect, &amount, &clause->amount) &&
            (clause->amount ||
             bad_input(words->error, "[amount-is-zero] `%s{word} 0` does nothing: drop it.",
                       effect)));
}

static bool read_label(struct reader *words, struct clause *clause)
{
    if (at_end(words) || !*words->next->text)
        return bad_input(words->error,
                         "[label-missing] `as` needs a name after it, in double quotes.");
    if (strlen(words->next->text) >= sizeof clause->reason)
        return over_limit(words->error,
                          "[label-too-long] The name after `as` may have %d{limit} bytes.",
                          (int)sizeof clause->reason - 1);
    copy_text(clause->reason, sizeof clause->reason, words->next++->text);
    return true;
}

static bool read_ruling(struct reader *words, struct clause *clause)
{
    if (clause->rule != NO_RULING)
        return bad_input(words->error,
                         "[second-rule] A clause is `under` one rule: give another clause.");
    clause->rule = at_end(words) ? -1 : rule_or_set_named(words->next++->key);
    return (clause->rule >= 0 && clause->rule < RULE_COUNT &&
            rulings[clause->rule].type == RULE_CHOICE &&
            !strcmp(rulings[clause->rule].choices[0], "off")) ||
           bad_input(words->error,
                     "[not-a-switch] `under` takes one rule that is on or off: `rule` lists them.");
}

static bool read_clause(struct reader *words, const struct rulebook *book, struct ability *ability)
{
    if (take_word(words, "gives"))
        return read_given_traits(words, book, ability);
    if (ability->clauses == MAX_CLAUSES)
        return over_limit(words->error, "[too-many-clauses] An ability may have %d{limit} clauses.",
                          MAX_CLAUSES);
    struct clause *clause = &ability->clause[ability->clauses++];
    struct conditions conditions = {clause};
    *clause = (struct clause){.rule = NO_RULING};
    copy_text(clause->reason, sizeof clause->reason, ability->entry.name);
    bool good = read_effect(words, clause) && read_amount(words, clause);
    while (good && !at_end(words)) {
        if (take_word(words, "as"))
            good = read_label(words, clause);
        else if (take_word(words, "under"))
            good = read_ruling(words, clause);
        else
            good = goes_on(words) && read_condition(words, book, &conditions);
    }
    return good && finish_conditions(words, &conditions);
}

static bool read_all(struct reader words, const struct rulebook *book, struct ability *ability)
{
    struct reader rest;
    ability->clauses = 0;
    ability->gives = 0;
    for (bool more = true; more; words = rest) {
        more = split_at(&words, "and", &rest);
        if (!read_clause(&words, book, ability))
            return false;
    }
    return true;
}

bool read_clauses(const struct rulebook *book, struct ability *ability, assegai_error *error)
{
    struct tokens tokens;
    const bool good = tokenize(ability->words, &tokens, error) &&
                      read_all(reader_of(&tokens, error), book, ability);
    tokens_free(&tokens);
    return good;
}

/* It keeps its words, which is how a battle file holds it. */
bool define_ability(struct definer *definer)
{
    const struct reader *words = definer->words;
    struct ability ability = {0};
    size_t length = 0;
    if (!claim_entry(definer, W_ABILITY, &ability.entry) || definer->index < 0)
        return definer->index < 0;
    for (const struct token *token = words->next; token < words->end; token++) {
        const struct phrase quoted = token->quoted ? in_quotes(token->text) : (struct phrase){""};
        const char *text = token->quoted ? quoted.text : token->text;
        if (length + 1 + strlen(text) >= sizeof ability.words)
            return over_limit(words->error,
                              "[ability-too-long] An ability may have %d{limit} bytes of words.",
                              (int)sizeof ability.words - 1);
        ability.words[length] = ' ';
        length += length > 0;
        copy_text(ability.words + length, sizeof ability.words - length, text);
        length += strlen(text);
        if (token > words->next && same_word(token[-1].key, "under"))
            tell_of_retired(definer->reply, definer->place, retired_rule_named(token->key));
    }
    return read_all(*words, &definer->battle->book, &ability) &&
           keep_entry(definer, ABILITIES, &ability.entry);
}
