/* What a forecast is asked: its request's values, and its clauses. */
#include "command/forecast/forecast.h"
#include "command/grammar/endings.h"
#include "command/grammar/read.h"
#include "command/paths.h"

ASSERT_FROM_ZERO(OF_WINS, OF_LOST, OF_CASUALTIES, OF_TURNS);
const char *const statistic_names[] = {"wins", "lost", "casualties", "turns", NULL};

static bool take_side_value(struct call *call, const struct value *value, struct query *query)
{
    const struct request *request = &call->request;
    const int side = side_index(&query->sides, value->number);
    const bool has_level =
        value + 1 < request->value + request->values && is_keyed(value + 1, "level");
    const bool is_subject = query->up_to && query->subject < 0;
    query->subject = is_subject ? side : query->subject;
    if (has_level)
        query->skill[side] = value[1].number;
    return has_level || is_subject ||
           bad_token(&value->words, value->words.next,
                     "[no-level] Give %s{side} a level after its name: random, drill or cunning.",
                     name_of_side(call->game, side));
}

/* A level with no side before it is that of every side which has none yet. */
static bool take_values(struct call *call, struct query *query)
{
    const struct request *request = &call->request;
    const struct {
        const char *key;
        int *number;
    } numbers[] = {{"range", &query->range},          {"turns", &query->turns},
                   {"trials", &query->effort.trials}, {"threads", &query->effort.threads},
                   {"trial", &query->trial},          {"chance", &query->chance},
                   {"up-to", &query->up_to}};
    EACH_VALUE (request, value) {
        const bool is_for_all =
            is_keyed(value, "level") && (value == request->value || !is_keyed(value - 1, "side"));
        for (int i = 0; i < COUNT(numbers); i++)
            if (is_keyed(value, numbers[i].key) && value != said(request, value->key))
                return bad_input(call->error, "[said-twice] Say `%s`{word} once.", value->key);
            else if (is_keyed(value, numbers[i].key))
                *numbers[i].number = value[1].number;
        for (int i = 0; is_for_all && i < query->sides.count; i++)
            query->skill[i] = query->skill[i] ? query->skill[i] : (enum skill)value->number;
        if (is_keyed(value, "side") && !take_side_value(call, value, query))
            return false;
    }
    return !said(request, "file") || (query->path = path_said(call));
}

static bool read_show(struct call *call, struct reader *words, struct query *query)
{
    int statistic = OF_WINS;
    if (is_side_next(words) && !read_side(call, words, &query->sides, &query->subject))
        return false;
    if (!at_end(words) &&
        !read_value(words, "show", &(struct value_spec)CHOICE(statistic_names, OF_TURNS),
                    &statistic))
        return false;
    query->statistic = statistic;
    query->question.selector.chosen = true;
    return expect_end(words);
}

/* A clause ends at the next, or at a word of the command's own with its number. */
static struct reader take_clause(struct reader *words)
{
    struct reader clause = {++words->next, NULL, words->error};
    const struct token *end = clause_end(words->next, words->end);
    while (words->next < end &&
           (words->next == clause.next || words->next + 1 == end || is_side_next(words) ||
            !is_listed(words->next->key, "range trials trial turns threads")))
        words->next = past_name(words->next, end);
    clause.end = words->next;
    return clause;
}

/* Those words are read as if they had come before the clauses. */
static bool read_between_clauses(struct call *call, struct reader clauses)
{
    while (!at_end(&clauses)) {
        take_clause(&clauses);
        call->words =
            (struct reader){clauses.next, clause_end(clauses.next, clauses.end), call->error};
        clauses.next = call->words.end;
        if (!read_part(call) || !end_request(call))
            return false;
    }
    return true;
}

static bool read_clauses_of(struct call *call, struct reader clauses, struct query *query)
{
    struct question *question = &query->question;
    question->last_turn = query->turns;
    for (; !at_end(&clauses); clauses.next = clause_end(clauses.next, clauses.end)) {
        const bool sweeps = !strcmp(clauses.next->key, "by");
        struct reader clause = take_clause(&clauses);
        const bool of_side = is_side_next(&clause);
        if (!(sweeps ? read_axis(call, &clause, question) : read_show(call, &clause, query)))
            return false;
        if (sweeps && of_side && query->subject < 0)
            query->subject = question->axis[question->axes - 1].party;
    }
    return true;
}

static bool is_coherent(struct call *call, const struct query *query)
{
    const struct question *question = &query->question;
    if (query->up_to && query->subject < 0)
        return bad_input(
            call->error,
            "[no-side-named] Whose strength? Name a side, as in `balance forecast %s`.",
            name_of_side(call->game, 1));
    if (query->up_to && (question->axes || question->selector.chosen || query->trial))
        return bad_input(
            call->error,
            "[balance-one-thing] `balance` varies one side's strength: for `by`, `show` or "
            "`trial`, use `forecast`.");
    if (query->trial && question->axes)
        return bad_input(call->error,
                         "[trial-of-sweep] A sweep has no one trial to write out: drop `by`.");
    if (query->trial && call->view)
        return bad_input(call->error,
                         "[trial-has-no-view] A trial is a script, and has no CSV or SVG.");
    if (question->selector.chosen && !question->axes)
        return bad_input(
            call->error,
            "[show-without-sweep] `show` chooses what a sweep shows: add `by`, or drop it.");
    return true;
}

bool read_query(struct call *call, bool balances, struct query *query)
{
    *query = (struct query){sides_of(call->game), .range = NO_DISTANCE, .subject = -1, .chance = 50,
                            .up_to = balances ? 400 : 0};
    query->question.sides = &query->sides;
    const struct reader clauses = call->request.clauses;
    if (!read_between_clauses(call, clauses) || !take_values(call, query) ||
        !read_clauses_of(call, clauses, query) || !is_coherent(call, query))
        return false;
    query->subject = max_int(0, query->subject);
    for (int i = 0; i < query->sides.count; i++)
        query->skill[i] = query->skill[i] ? query->skill[i] : DRILL;
    return true;
}
