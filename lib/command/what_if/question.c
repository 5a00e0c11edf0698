/* Reads a "what if": the action, what to sweep, and which outcome to show. */
#include "command/play/play.h"
#include "command/what_if/what_if.h"
#include <stdlib.h>
#include <string.h>

/* What a sweep shows unless it is told: the first of these that the action has. */
static enum measure usual_outcome(const struct call *call)
{
    static const enum measure usual[] = {M_TOTAL,      M_CASUALTIES, M_WINNER,
                                         M_CONFIDENCE, M_FIT_AGAIN,  M_PASSED};
    int i = 0;
    while (i + 1 < COUNT(usual) && !(call->request.command->outcomes & BIT(usual[i])))
        i++;
    return call->request.order.kind == ORDER_MOVE ? M_DISTANCE : usual[i];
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
        return measures[i].names
                   ? (selector->value = value_named(i, value)) >= 0
                   : (i == M_DISTANCE ? parse_distance : parse_whole)(value, &selector->value);
    }
    return false;
}

static bool read_selector(struct call *call, struct reader *words, struct selector *selector)
{
    const unsigned outcomes = call->request.command->outcomes;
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

const struct token *clause_end(const struct token *token, const struct token *end)
{
    while (token < end && (!begins_clause(token) || past_name(token, end) > token + 1))
        token = past_name(token, end);
    return token;
}

/* A word with a number after it, such as `trials 2000`, is no part of a clause unless it is what
 * the clause is about. Returns the first, or the clause's end. */
static const struct token *stray_word(const struct call *call, struct reader clause)
{
    struct word word;
    take_owner(&clause);
    take_word(&clause, "rule");
    for (int i = 1; i + 1 < clause.end - clause.next; i++)
        if (find_word(call->play.book, clause.next[i].key, &word) &&
            word_spec(&word).type != V_NONE && looks_numeric(clause.next[i + 1].key))
            return clause.next + i;
    return clause.end;
}

/* `trials` and `turns` belong to neither unit, so they may follow a clause. */
static bool read_strays(struct call *call, const struct token *opening, struct reader *clause)
{
    struct request *request = &call->request;
    struct reader rest = {stray_word(call, *clause), clause->end, call->error};
    const struct sentence sentence = {call->play.book, request->uses, 0,
                                      &request->party->description, &request->options};
    struct word word;
    clause->end = rest.next;
    while (!at_end(&rest)) {
        if (!find_word(call->play.book, rest.next->key, &word) || word.kind != W_OPTION ||
            (option_rows[word.index].slot != O_TRIALS && option_rows[word.index].slot != O_TURNS))
            return bad_token(&rest, rest.next, "`%s` is a part of the action: put it before `%s`.",
                             shown(rest.next).text, opening->key);
        if (read_word(&rest, &sentence) != READ_DONE)
            return false;
    }
    return true;
}

bool read_question(struct call *call, const struct command *action, unsigned more_uses,
                   struct question *question)
{
    const struct token *clauses = call->request.clauses.next, *end = call->request.clauses.end;
    (void)action, (void)more_uses;
    const enum action_kind kind = call->request.kind;
    question->selector.measure = usual_outcome(call);
    for (const struct token *token = clauses; token < end;) {
        const struct token *next = clause_end(token + 1, end);
        struct reader clause = {token + 1, next, call->error};
        if (!read_strays(call, token, &clause))
            return false;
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
    if (question->axes && !question->selector.chosen && fires_at_machine(call))
        question->selector.measure = M_HULL_LOST;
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
        return dist_mean(dist) * worth_of(selector->measure);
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
        return phrase("Chance of %s %s %s", row->key, comparison_signs[selector->comparison],
                      value_key(selector->measure, selector->value).text);
    const char *name = row->names[selector->value];
    if (selector->measure == M_WINNER && selector->comparison == EQUAL)
        return selector->value == NO_WINNER ? phrase("Chance of no winner")
                                            : phrase("Chance that the %s wins", name);
    if (selector->measure == M_CONFIDENCE && orders[selector->comparison])
        return phrase("Chance of ending %s%s", name, orders[selector->comparison]);
    return phrase("Chance of %s %s %s", row->key, comparison_signs[selector->comparison], name);
}

struct phrase words_from(const struct call *call, const struct token *first)
{
    if (!first)
        return (struct phrase){""};
    struct phrase text = titled(first->text);
    for (const struct token *token = first + 1; token < call->request.typed.end; token++)
        phrase_add(&text, " ", "%s", token->text);
    return text;
}
