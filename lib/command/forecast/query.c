/* Reads what a forecast is asked. */
#include "base/crew.h"
#include "command/forecast/forecast.h"
#include "command/paths.h"
#include "command/play/computer.h"

const char *const statistic_names[] = {"wins", "lost", "casualties", "turns", NULL};

/* Without a plural, since `trial` is not `trials`. */
static bool take_exactly(struct reader *words, const char *name)
{
    const bool found = !at_end(words) && !strcmp(words->next->key, name);
    words->next += found;
    return found;
}

static bool read_number(struct reader *words, const char *name, int most, int *value)
{
    if (*value)
        return bad_input(words->error, "[said-twice] Say `%s`{word} once.", name);
    return read_value(words, name, &(struct value_spec)NUMBER(1, most), value);
}

static bool read_player(struct call *call, struct query *query)
{
    struct reader *words = &call->words;
    const struct token *first = words->next;
    enum skill skill;
    int side;
    if (!is_side_next(words) && take_skill(words, &skill)) {
        for (int i = 0; i < query->sides.count; i++)
            query->skill[i] = query->skill[i] ? query->skill[i] : skill;
        return true;
    }
    if (!read_side(call, words, &query->sides, &side))
        return bad_token(words, first,
                         "[unknown-word] `%s`{word} is neither a side nor a word of `forecast`: "
                         "see `help forecast`{cure}.",
                         shown(first).text);
    const bool is_subject = query->up_to && query->subject < 0;
    query->subject = is_subject ? side : query->subject;
    return take_skill(words, &query->skill[side]) || is_subject ||
           bad_token(words, first,
                     "[no-skill] Give %s{side} a skill after its name: random, drill or cunning.",
                     name_of_side(call->game, side));
}

static bool is_option_next(const struct reader *words)
{
    return !at_end(words) && !is_side_next(words) &&
           is_listed(words->next->key, "range trials trial turns threads");
}

/* The last word, unless it is one of the forecast's own. */
static bool is_path_next(const struct reader *words)
{
    struct reader rest = *words;
    enum skill skill;
    return words->end - words->next == 1 && !is_option_next(words) && !is_side_next(words) &&
           !take_skill(&rest, &skill);
}

static bool read_option(struct call *call, struct query *query)
{
    struct reader *words = &call->words;
    if (take_word(words, "range"))
        return query->range == NO_DISTANCE
                   ? read_distance(words, "range", &query->range)
                   : bad_input(call->error, "[said-twice] Say `range`{word} once.");
    if (take_word(words, "turns"))
        return read_number(words, "turns", LAST_TURN, &query->turns);
    if (take_word(words, "threads"))
        return read_number(words, "threads", MOST_HANDS, &query->effort.threads);
    if (take_exactly(words, "trials"))
        return read_number(words, "trials", MOST_BATTLES, &query->effort.trials);
    words->next++;
    if (!read_number(words, "trial", MOST_BATTLES, &query->trial))
        return false;
    return !is_path_next(words) || (query->path = take_path(call, ""));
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

/* A clause ends at the next, or at an option with its number. */
static bool read_clause(struct call *call, struct query *query)
{
    struct reader *words = &call->words;
    struct question *question = &query->question;
    const struct token *end = words->end;
    const bool sweeps = !strcmp(words->next++->key, "by");
    struct reader rest = {words->next, clause_end(words->next, end)};
    while (!at_end(&rest) &&
           (rest.next == words->next || !is_option_next(&rest) || rest.next + 1 == rest.end))
        rest.next = past_name(rest.next, rest.end);
    struct reader clause = {words->next, rest.next, call->error};
    words->next = rest.next;
    if (!sweeps)
        return read_show(call, &clause, query);
    const bool of_side = is_side_next(&clause);
    question->last_turn = query->turns;
    if (!read_axis(call, &clause, question))
        return false;
    if (of_side && query->subject < 0)
        query->subject = question->axis[question->axes - 1].party;
    return true;
}

static bool read_part(struct call *call, struct query *query)
{
    struct reader *words = &call->words;
    const bool is_balances = query->up_to && !is_side_next(words);
    if (is_option_next(words))
        return read_option(call, query);
    if (clause_end(words->next, words->end) == words->next)
        return read_clause(call, query);
    if (is_balances && take_word(words, "chance"))
        return read_value(words, "chance", &(struct value_spec)NUMBER(1, 99), &query->chance);
    if (is_balances && take_word(words, "up-to"))
        return read_value(words, "up-to", &(struct value_spec)NUMBER(100, MOST_STRENGTH),
                          &query->up_to);
    return read_player(call, query);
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
    while (!at_end(&call->words))
        if (!read_part(call, query))
            return false;
    if (!is_coherent(call, query))
        return false;
    query->subject = max_int(0, query->subject);
    for (int i = 0; i < query->sides.count; i++)
        query->skill[i] = query->skill[i] ? query->skill[i] : DRILL;
    return true;
}
