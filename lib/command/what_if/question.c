/* Reads the clauses of a "what if": what to sweep, and which outcome to show. */
#include "command/what_if/question.h"
#include "command/grammar/endings.h"
#include <string.h>

/* What a sweep shows unless it is told: the first of these that the action has. */
static enum measure usual_outcome(const struct call *call)
{
    static const enum measure usual[] = {M_TOTAL,      M_CASUALTIES, M_WINNER,
                                         M_CONFIDENCE, M_FIT_AGAIN,  M_PASSED};
    int i = 0;
    while (i + 1 < COUNT(usual) && !(call->request.command->outcomes & BIT(usual[i])))
        i++;
    return call->request.command->order == ORDER_MOVE ? M_DISTANCE : usual[i];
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
        return bad_input(call->error, "[said-twice] Say `show`{word} once.");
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
                     "[no-such-outcome] `show` takes one of %s{choices}; add a value for its "
                     "chance, as in `casualties>=3` "
                     "or `winner=defender`.",
                     keys.text);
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
            return bad_token(
                &rest, rest.next,
                "[word-after-clause] `%s`{word} is a part of the action: put it before `%s`.",
                shown(rest.next).text, opening->key);
        if (read_word(&rest, &sentence) != READ_DONE)
            return false;
    }
    return true;
}

static bool fires_at_machine(struct call *call)
{
    return call->request.kind == A_FIRE && assemble_sample(call) &&
           is_machine(unit_in(&call->request, 1));
}

bool read_by_and_show(struct call *call, struct question *question)
{
    struct reader clauses = call->request.clauses;
    struct selector *selector = &question->selector;
    selector->measure = usual_outcome(call);
    while (!at_end(&clauses)) {
        const struct token *opening = clauses.next;
        const bool sweeps = take_word(&clauses, "by");
        struct reader clause = {opening + 1, clause_end(opening + 1, clauses.end), call->error};
        clauses.next = clause.end;
        if (!read_strays(call, opening, &clause) ||
            !(sweeps ? read_axis(call, &clause, question) : read_selector(call, &clause, selector)))
            return false;
    }
    if (question->axes && !selector->chosen && fires_at_machine(call))
        selector->measure = M_HULL_LOST;
    if (question->axes)
        settle_value(selector);
    return true;
}
