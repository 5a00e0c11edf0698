/* Reads a "what if": the action, what to sweep, and which outcome to show. */
#include "command/what_if/what_if.h"
#include <stdlib.h>
#include <string.h>

#define FIGHT (BIT(M_WINNER) | BIT(M_ATTACKER_DOWN) | BIT(M_DEFENDER_DOWN) | FATES)

static const unsigned outcomes_of[] = {
    [A_ROLL] = BIT(M_TOTAL) | BIT(M_PASSED),
    [A_FIRE] = BIT(M_FIRE_RESULT) | BIT(M_HITS) | BIT(M_WOUNDED) | BIT(M_KILLED) |
               BIT(M_CASUALTIES) | BIT(M_JAMMED) | BIT(M_MISFIRES) | BIT(M_CONFIDENCE),
    [A_CONFIDENCE] = BIT(M_CONFIDENCE),
    [A_REACTION] = BIT(M_PASSED),
    [A_MELEE] = FIGHT,
    [A_CHARGE] = FIGHT | BIT(M_CHARGE_RESULT),
    [A_ENGAGEMENT] =
        BIT(M_WINNER) | BIT(M_ATTACKER_LOSSES) | BIT(M_DEFENDER_LOSSES) | BIT(M_TURNS)};

static const enum measure usual_outcome[] = {
    [A_ROLL] = M_TOTAL,       [A_FIRE] = M_CASUALTIES, [A_CONFIDENCE] = M_CONFIDENCE,
    [A_REACTION] = M_PASSED,  [A_MELEE] = M_WINNER,    [A_CHARGE] = M_WINNER,
    [A_ENGAGEMENT] = M_WINNER};

static bool kind_of(const struct command *command, enum action_kind *kind)
{
    static const struct {
        handler_fn *run;
        enum action_kind kind;
    } kinds[] = {{do_roll, A_ROLL},   {do_army_morale, A_ROLL},      {do_fire, A_FIRE},
                 {do_volley, A_FIRE}, {do_confidence, A_CONFIDENCE}, {do_reaction, A_REACTION},
                 {do_melee, A_MELEE}, {do_charge, A_CHARGE},         {do_simulate, A_ENGAGEMENT}};
    for (int i = 0; command && i < COUNT(kinds); i++)
        if (command->run == kinds[i].run) {
            *kind = kinds[i].kind;
            return true;
        }
    return false;
}

unsigned outcomes_for(const struct command *command)
{
    enum action_kind kind;
    return kind_of(command, &kind) ? outcomes_of[kind] : 0;
}

static bool looks_like_dice(const char *key)
{
    return looks_numeric(key + (*key == 'd'));
}

bool take_kind(struct call *call, enum action_kind *kind)
{
    struct reader *words = &call->words;
    *kind = A_ENGAGEMENT;
    if (take_word(words, "engagement"))
        return true;
    if (!at_end(words) && looks_like_dice(words->next->key)) {
        *kind = A_ROLL;
        return true;
    }
    const struct command *command = at_end(words) ? NULL : find_command(words->next++, NULL);
    if (command && kind_of(command, kind)) {
        call->scene.options.situations = command->run == do_volley ? BIT(S_VOLLEY) : 0;
        return true;
    }
    return bad_input(
        call->error, "`%s` needs an action after it: %s.", call->command->name,
        call->command->run == do_balance
            ? "melee, charge or simulate"
            : "roll, fire, confidence, reaction, melee, charge, or a test such as rally");
}

/* With no value named, an outcome that is not a count shows the one that is hoped for. */
static void settle_value(struct selector *selector)
{
    static const int hoped[MEASURE_COUNT] = {
        [M_PASSED] = true, [M_FIRE_RESULT] = EFFECTIVE, [M_CHARGE_RESULT] = MELEE};
    if (selector->comparison || !measures[selector->measure].names)
        return;
    selector->comparison = selector->measure == M_CONFIDENCE ? AT_LEAST : EQUAL;
    selector->value = selector->measure == M_CONFIDENCE ? SHAKEN : hoped[selector->measure];
}

static int value_named(enum measure measure, const char *name)
{
    for (int i = 0; measures[measure].names && measures[measure].names[i]; i++)
        if (strcmp(measures[measure].names[i], name) == 0)
            return i;
    return -1;
}

static bool parse_selector(unsigned outcomes, char *text, struct selector *selector)
{
    char *sign = text + strcspn(text, "<>=");
    const char *value = *sign ? scan_sign(sign, &selector->comparison) : sign;
    *sign = '\0';
    for (char *dash = text; (dash = strchr(dash, '-'));)
        *dash = '_';
    for (enum measure i = 0; i < MEASURE_COUNT; i++) {
        if (!(outcomes & BIT(i)))
            continue;
        selector->measure = i;
        if (!selector->comparison && (selector->value = value_named(i, text)) >= 0) {
            selector->comparison = EQUAL;
            return true;
        }
        if (!same_word(text, measures[i].key))
            continue;
        if (!selector->comparison)
            return true;
        return measures[i].names ? (selector->value = value_named(i, value)) >= 0
                                 : parse_whole(value, &selector->value);
    }
    return false;
}

static bool read_selector(struct call *call, struct reader *words, struct selector *selector)
{
    const unsigned outcomes = outcomes_of[call->scene.kind];
    struct phrase text = {""}, keys = {""};
    if (selector->chosen || selector->all)
        return bad_input(call->error, "Say `show` once.");
    if (take_word(words, "all"))
        return (selector->all = true) && expect_end(words);
    for (; !at_end(words); words->next++)
        phrase_add(&text, "", "%s", words->next->key);
    selector->chosen = true;
    if (parse_selector(outcomes, text.text, selector))
        return true;
    for (enum measure i = 0; i < MEASURE_COUNT; i++)
        if (outcomes & BIT(i))
            phrase_add(&keys, ", ", "%s", measures[i].key);
    return bad_input(call->error,
                     "`show` takes one of %s; add a value for its chance, as in `casualties>=3` "
                     "or `winner=defender`.",
                     keys.text);
}

static bool begins_clause(const struct token *token)
{
    return !strcmp(token->key, "by") || !strcmp(token->key, "show");
}

static const struct token *clause_end(const struct token *token, const struct token *end)
{
    while (token < end && (!begins_clause(token) || past_name(token, end) > token + 1))
        token = past_name(token, end);
    return token;
}

bool read_question(struct call *call, enum action_kind kind, unsigned more_uses,
                   struct question *question)
{
    const struct token *end = call->words.end;
    struct reader ahead = call->words, dice;
    if (split_at(&ahead, "dice", &dice))
        return bad_input(call->error, "`%s` rolls no dice: drop them.", call->command->name);
    call->words.end = clause_end(call->words.next, end);
    question->selector.measure = usual_outcome[kind];
    if (!read_action(call, kind, more_uses))
        return false;
    for (const struct token *token = call->words.end; token < end;) {
        const struct token *next = clause_end(token + 1, end);
        struct reader clause = {token + 1, next, call->error};
        if (token->key[0] == 's' && !read_selector(call, &clause, &question->selector))
            return false;
        if (token->key[0] == 'b' && (kind == A_ROLL || question->axes == MAX_AXES))
            return bad_input(call->error, "%s",
                             kind == A_ROLL ? "A roll has nothing to sweep: drop `by`."
                                            : "A sweep goes by one thing or two, not three.");
        if (token->key[0] == 'b' && !read_axis(call, &clause, &question->axis[question->axes++]))
            return false;
        token = next;
    }
    if (question->axes)
        settle_value(&question->selector);
    return true;
}

void question_free(struct question *question)
{
    for (int i = 0; i < MAX_AXES; i++)
        free(question->axis[i].value);
}

/* "Shaken or worse" should not count the frenzied, who come last in the list. */
static bool is_selected(const struct selector *selector, int value)
{
    if (selector->measure == M_CONFIDENCE && selector->comparison != EQUAL)
        value = calm_level(value);
    return compares(selector->comparison, value, selector->value);
}

double selected(const struct selector *selector, const struct dist *dist, bool *sure)
{
    long double inside = 0, outside = 0;
    *sure = false;
    if (!selector->comparison)
        return dist_mean(dist);
    for (int i = 0; i < dist->count; i++)
        *(is_selected(selector, dist->low + i) ? &inside : &outside) += dist->chance[i];
    *sure = !dist->trimmed && (inside == 0 || outside == 0);
    return (double)(inside / (inside + outside));
}

struct phrase selector_label(const struct selector *selector)
{
    static const char *const orders[] = {
        [AT_LEAST] = " or worse", [AT_MOST] = " or better", [EQUAL] = ""};
    const struct measure_row *row = &measures[selector->measure];
    if (!selector->comparison)
        return phrase("Mean %s", row->key);
    if (!row->names)
        return phrase("Chance of %s %s %d", row->key, comparison_signs[selector->comparison],
                      selector->value);
    const char *name = row->names[selector->value];
    if (selector->measure == M_WINNER && selector->comparison == EQUAL)
        return selector->value == NO_WINNER ? phrase("Chance of no winner")
                                            : phrase("Chance that the %s wins", name);
    if (selector->measure == M_CONFIDENCE && orders[selector->comparison])
        return phrase("Chance of ending %s%s", name, orders[selector->comparison]);
    return phrase("Chance of %s %s %s", row->key, comparison_signs[selector->comparison], name);
}
