#include "period/conditions.h"
#include "rules/facts.h"
#include <string.h>

#define DEFENDERS_FACTS (F_COVER | F_SOFT_COVER | F_HARD_COVER | F_FLANK | F_REAR)

/* A `lacking` condition holds when none of its look does. */
static const struct condition {
    const char *word;
    struct look look;
    bool lacking;
} named[] = {
    {"round-1", {F_ROUND_1}},
    {"charging", {F_ATTACKING}},
    {"attacking", {F_ATTACKING}},
    {"defending", {F_ATTACKING}, true},
    {"open", {F_IN(OPEN)}},
    {"line", {F_IN(LINE)}},
    {"column", {F_IN(COLUMN)}},
    {"square", {F_IN(SQUARE)}},
    {"mass", {F_IN(MASS)}},
    {"disorganized", {F_IN(DISORGANIZED)}},
    {"formed", {F_ANY_FORMATION & ~F_UNFORMED}},
    {"unformed", {F_UNFORMED}},
    {"cover", {F_COVER}},
    {"soft-cover", {F_SOFT_COVER}},
    {"hard-cover", {F_HARD_COVER}},
    {"flank", {F_FLANK}},
    {"rear", {F_REAR}},
    {"enfiladed", {F_ENFILADED}},
    {"higher-ground", {F_HIGHER}},
    {"cavalry", {.traits = TRAIT(T_MOUNTED)}},
    {"infantry", {F_MACHINE, TRAIT(T_MOUNTED)}, true},
    {"machine", {F_MACHINE}},
    {"bows", {F_UNDER_BOWS}},
};

struct phrase condition_words(void)
{
    struct phrase list = {""};
    for (int i = 0; i < COUNT(named); i++)
        phrase_add(&list, " ", "%s", named[i].word);
    return list;
}

static bool find_condition(const struct rulebook *book, const char *key, struct condition *found)
{
    struct word word;
    for (int i = 0; i < COUNT(named); i++)
        if (same_word(key, named[i].word)) {
            *found = named[i];
            return true;
        }
    if (!find_word_of(book, key, TRAIT_KINDS, &word))
        return false;
    const enum trait trait = word.kind == W_TRAIT ? traits[word.index].trait : TRAIT_COUNT;
    const bool is_fact = trait == T_ENFILADED || trait == T_HIGHER_GROUND;
    *found = (struct condition){trait < TRAIT_COUNT ? traits[trait].name : word.name,
                                .lacking = !word.value};
    if (is_fact)
        found->look.facts = trait == T_ENFILADED ? F_ENFILADED : F_HIGHER;
    else if (word.kind == W_TRAIT)
        found->look.traits = TRAIT(trait);
    else
        found->look.abilities = ABILITY(word.index);
    return true;
}

/* Two words may stand for one with a hyphen, as `round 1` and `hard cover` do. Two that each stand
 * alone stay two, or an ability defined later would change what they mean in a battle file. */
static bool take_condition(struct reader *words, const struct rulebook *book,
                           struct condition *found)
{
    const struct token *token = words->next;
    struct guess guess;
    const bool two =
        words->end - token > 1 &&
        !(find_condition(book, token->key, found) && find_condition(book, token[1].key, found)) &&
        find_condition(book, phrase("%.40s-%.40s", token->key, token[1].key).text, found);
    words->next += 1 + two;
    if (two || find_condition(book, token->key, found))
        return true;
    guess_start(&guess, token->text, WORD_SIZE);
    for (int i = 0; i < COUNT(named); i++)
        guess_offer(&guess, named[i].word, i);
    return guess_failed(&guess, words, token, "condition",
                        "it may be a trait, an ability that is defined already, or one of those in "
                        "`help ability`");
}

/* Whether the one of whom the condition speaks is the attacker, or the firer; -1 if either. */
static int is_attacker(const struct conditions *conditions)
{
    const struct clause *clause = conditions->clause;
    const bool attackers_roll = clause->effect == CHARGE_THREAT || clause->effect == TERRIFIES;
    if (clause->effect == MELEE_DIE)
        return -1;
    return attackers_roll == (conditions->of_enemy == clause->on_enemy);
}

/* Why the rules could never see it, or NULL. The odds stay exact because none of these can change
 * in the middle of an action. */
static const char *why_unseen(const struct conditions *conditions, const struct look *look)
{
    const enum effect effect = conditions->clause->effect;
    const bool under_fire = effect == RANGE_DIE || effect == ARMOUR_DIE;
    const int attacker = is_attacker(conditions);
    if (effect == MORALE_THREAT || effect > FEARLESS)
        return "that clause takes no condition but `under RULE`";
    if (look->traits & (TRAIT(T_BLOODED) | TRAIT(T_PANICKED)))
        return "it changes in the course of a fight";
    if (look->facts & F_ROUND_1 && effect != MELEE_DIE)
        return "only a melee has rounds";
    if (look->facts & F_UNDER_BOWS && !under_fire)
        return "it goes with range-die or armour";
    if (look->facts & DEFENDERS_FACTS && attacker == 1)
        return "it is known only of a defender or a target, so say it of the other";
    if (look->facts & F_ATTACKING && attacker == under_fire)
        return "the one that it describes never charges there";
    return NULL;
}

static void add_look(struct look *to, const struct look *look)
{
    to->facts |= look->facts;
    to->traits |= look->traits;
    to->abilities |= look->abilities;
}

static bool add_condition(const struct reader *words, struct conditions *conditions,
                          const struct condition *condition)
{
    struct clause *clause = conditions->clause;
    const struct look *look = &condition->look;
    const bool formation = look->facts & F_ANY_FORMATION, whose = conditions->of_enemy;
    const bool vetoes = conditions->negated != condition->lacking;
    const char *why = why_unseen(conditions, look);
    if (!vetoes && look->facts && look->traits)
        why = "say what it must be instead, such as `cavalry`";
    if (conditions->after_or && !vetoes && !(formation && conditions->formations[whose]))
        why = "`or` joins only formations, so give a second clause after `and`";
    if (why)
        return bad_token(
            words, words->next - 1,
            "[impossible-condition] `%s`{word} cannot be a condition here: %s{reason}.",
            condition->word, why);
    if (formation && !vetoes)
        conditions->formations[whose] |= look->facts;
    else
        add_look(vetoes ? &clause->unless[whose] : &clause->when[whose], look);
    const bool of_nobody = look->facts & (F_ROUND_1 | F_UNDER_BOWS);
    const bool negative = look->facts && look->facts != F_ENFILADED && look->facts != F_HIGHER
                              ? conditions->negated
                              : vetoes;
    struct phrase text = phrase("%s", clause->conditions);
    phrase_add(&text,
               formation && !vetoes && conditions->formations[whose] != look->facts ? " or " : ", ",
               "%s%s%s", whose && !of_nobody ? "enemy " : "", negative ? "not " : "",
               look->facts == F_ROUND_1 ? "round 1" : condition->word);
    if (strlen(text.text) >= sizeof clause->conditions)
        return over_limit(words->error,
                          "[too-many-conditions] That clause has too many conditions: drop some.");
    copy_text(clause->conditions, sizeof clause->conditions, text.text);
    conditions->dangling = NULL;
    conditions->after_or = false;
    return true;
}

bool read_condition(struct reader *words, const struct rulebook *book,
                    struct conditions *conditions)
{
    enum { WHEN, UNLESS, AGAINST, OR }; /* the rest are filler */
    static const char *const links[] = {"when", "unless", "against", "or", "in", "with", "a"};
    struct condition condition;
    const bool in_position =
        words->end - words->next > 1 && !strcmp(words->next[1].key, "position");
    int which = 0;
    while (which < COUNT(links) && strcmp(words->next->key, links[which]) != 0)
        which++;
    if (which == COUNT(links) || (in_position && !strcmp(links[which], "in")))
        return take_condition(words, book, &condition) &&
               add_condition(words, conditions, &condition);
    words->next++;
    /* `against` keeps an `unless` that it follows at once. */
    const bool just_unless = conditions->negated && conditions->dangling;
    if (which <= AGAINST) {
        conditions->of_enemy = which == AGAINST;
        conditions->negated = which == UNLESS || (which == AGAINST && just_unless);
    }
    conditions->after_or |= which == OR;
    conditions->dangling = links[which];
    return true;
}

bool finish_conditions(const struct reader *words, struct conditions *conditions)
{
    struct clause *clause = conditions->clause;
    bool never = false;
    if (conditions->dangling)
        return bad_input(words->error, "[condition-missing] `%s`{word} needs a condition after it.",
                         conditions->dangling);
    for (int whose = 0; whose < 2; whose++) {
        const struct look *when = &clause->when[whose];
        struct look *unless = &clause->unless[whose];
        const unsigned both[] = {F_FLANK | F_REAR, F_SOFT_COVER | F_HARD_COVER};
        if (conditions->formations[whose])
            unless->facts |= F_ANY_FORMATION & ~conditions->formations[whose];
        never |= when->facts & unless->facts || when->traits & unless->traits ||
                 when->abilities & unless->abilities || !(F_ANY_FORMATION & ~unless->facts) ||
                 !(both[0] & ~when->facts) || !(both[1] & ~when->facts) ||
                 (clause->effect == MELEE_DIE && when->facts & F_ATTACKING &&
                  when->facts & DEFENDERS_FACTS);
    }
    return !never || bad_input(words->error,
                               "[conditions-never-true] Those conditions are never all true "
                               "(%s{conditions}): for one or another, give a clause for each.",
                               clause->conditions);
}
