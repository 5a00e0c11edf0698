/* Reads what a forecast is asked, and refuses what cannot be played. */
#include "base/crew.h"
#include "command/forecast/forecast.h"
#include "command/paths.h"
#include "command/play/computer.h"

#define MOST_TRIALS 1000000
#define MOST_CUNNING_TRIALS 10000
#define MOST_FORECASTS 200

const char *const statistic_names[] = {"wins", "lost", "casualties", "turns", NULL};

static bool read_side(struct call *call, const struct query *query, int *index)
{
    const char *name = take_side(call);
    *index = name ? side_index(&query->sides, side_named(call->game, name)) : 0;
    return name;
}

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
        return bad_input(words->error, "Say `%s` once.", name);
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
    if (!read_side(call, query, &side))
        return bad_token(words, first,
                         "`%s` is neither a side nor a word of `forecast`: see `help forecast`.",
                         shown(first).text);
    const bool is_subject = query->up_to && query->subject < 0;
    query->subject = is_subject ? side : query->subject;
    return take_skill(words, &query->skill[side]) || is_subject ||
           bad_token(words, first, "Give %s a level after its name: random, drill or cunning.",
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
        return query->range == NO_DISTANCE ? read_distance(words, "range", &query->range)
                                           : bad_input(call->error, "Say `range` once.");
    if (take_word(words, "turns"))
        return read_number(words, "turns", LAST_TURN, &query->turns);
    if (take_word(words, "threads"))
        return read_number(words, "threads", MOST_HANDS, &query->effort.threads);
    if (take_exactly(words, "trials"))
        return read_number(words, "trials", MOST_TRIALS, &query->effort.trials);
    words->next++;
    if (!read_number(words, "trial", MOST_TRIALS, &query->trial))
        return false;
    return !is_path_next(words) || (query->path = path_for(call, words->next++->text));
}

static bool fill_usual(const struct query *query, enum lever lever, struct axis *axis,
                       assegai_error *error)
{
    if (lever == BY_RANGE)
        return fill_axis(axis, 12 * INCH, 60 * INCH, 12 * INCH, true, error);
    if (lever == BY_STRENGTH)
        return fill_axis(axis, 50, 200, 25, false, error);
    if (lever == BY_TURNS)
        return fill_axis(axis, 4, query->turns ? max_int(4, query->turns) : USUAL_TURNS, 4, false,
                         error);
    for (enum skill skill = RANDOM; skill <= CUNNING; skill++)
        if (!add_axis_value(axis, skill_names[skill], error))
            return false;
    return true;
}

static bool read_lever(struct call *call, struct query *query, struct axis *axis, enum lever *lever)
{
    static const char *const names[] = {[BY_RANGE] = "range",
                                        [BY_TURNS] = "turns",
                                        [BY_PLAYER] = "level",
                                        [BY_STRENGTH] = "strength"};
    struct reader *words = &call->words;
    const bool owned = is_side_next(words);
    int side = 0;
    if (owned && !read_side(call, query, &side))
        return false;
    *lever = owned ? BY_PLAYER : BY_RANGE;
    const enum lever end = owned ? BY_WORDS : BY_PLAYER;
    while (*lever < end && !take_word(words, names[*lever]))
        ++*lever;
    if (*lever < end) {
        *axis = (struct axis){phrase("%s", names[*lever]), names[*lever], .rule = -1};
        if (!(at_end(words) ? fill_usual(query, *lever, axis, call->error)
                            : read_axis_values(words, axis)))
            return false;
    } else {
        /* An action's axis would take the usual numbers of these from its units. */
        const bool readable = !at_end(words) && !is_listed(words->next->key, "figures figure") &&
                              take_owner(&(struct reader){words->next, words->end}) < 0 &&
                              (owned || same_word(words->next->key, "rule") ||
                               rule_or_set_named(words->next->key) >= 0);
        call->request.uses = U_DESCRIBE;
        if (readable && !read_axis(call, words, axis))
            return false;
        if (!readable || owned == (axis->rule >= 0))
            return bad_input(call->error,
                             "A forecast goes by `range`, `turns` or `rule NAME`; or by a side and "
                             "its `level`, `strength` or a word such as `quality`.");
        *lever = owned ? BY_WORDS : BY_RULE;
    }
    axis->party = side;
    if (owned)
        axis->name = phrase("%s %s%s", name_of_side(call->game, side), axis->name.text,
                            *lever == BY_STRENGTH ? " (%)" : "");
    query->subject = owned && query->subject < 0 ? side : query->subject;
    return true;
}

static bool read_show(struct call *call, struct query *query)
{
    struct reader *words = &call->words;
    int statistic = OF_WINS;
    if (is_side_next(words) && !read_side(call, query, &query->subject))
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
    const bool sweeps = *words->next++->key == 'b';
    struct reader rest = {words->next, clause_end(words->next, end)};
    while (!at_end(&rest) &&
           (rest.next == words->next || !is_option_next(&rest) || rest.next + 1 == rest.end))
        rest.next = past_name(rest.next, rest.end);
    if (sweeps && question->axes == MAX_AXES)
        return bad_input(call->error, "A sweep goes by one thing or two, not three.");
    const int axis = question->axes;
    question->axes += sweeps;
    words->end = rest.next;
    const bool good = sweeps ? read_lever(call, query, &question->axis[axis], &query->lever[axis])
                             : read_show(call, query);
    words->end = end;
    return good;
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

static bool has_lever(const struct query *query, enum lever lever)
{
    for (int i = 0; i < query->question.axes; i++)
        if (query->lever[i] == lever)
            return true;
    return false;
}

static bool has_ground(struct call *call, const struct query *query)
{
    const struct game *game = call->game;
    const bool ranged = query->range != NO_DISTANCE || has_lever(query, BY_RANGE);
    if (!game->table && !ranged)
        return refuse(call->error, "table",
                      "With no `table`, say how far apart the sides begin, as in `forecast range "
                      "36`.");
    if (!game->table)
        return query->sides.count == 2 ||
               refuse(call->error, "table",
                      "`range` draws up two sides: for more, lay a `table` and `place` them.");
    if (ranged)
        return refuse(call->error, "table",
                      "The table gives the ranges: drop `range`, or clear it with `table off`.");
    return needs_places(call, NO_SIDE);
}

static bool can_be_forecast(struct call *call)
{
    if (call->game->turn.number + turn_is_over(call->game) > LAST_TURN && !call->game->turn.over)
        return over_limit(call->error, "A forecast cannot go past turn %d.", LAST_TURN);
    EACH_UNIT (call->game, unit)
        if (!strcmp(unit->side_name, name_of_side(call->game, DRAWN)))
            return refuse(call->error, "sides",
                          "A forecast calls a draw `none`, so give that side another name.");
    return has_sides_to_play(call);
}

static bool is_coherent(struct call *call, const struct query *query)
{
    const struct question *question = &query->question;
    const struct axis *axis = question->axis;
    if (query->up_to && query->subject < 0)
        return bad_input(call->error, "Whose strength? Name a side, as in `balance forecast %s`.",
                         name_of_side(call->game, 1));
    if (query->up_to && (question->axes || question->selector.chosen || query->trial))
        return bad_input(call->error, "`balance` varies one side's strength: for `by`, `show` or "
                                      "`trial`, use `forecast`.");
    if (query->trial && question->axes)
        return bad_input(call->error, "A sweep has no one trial to write out: drop `by`.");
    if (query->trial && call->view)
        return bad_input(call->error, "A trial is a script, and has no CSV or SVG.");
    if (question->selector.chosen && !question->axes)
        return bad_input(call->error, "`show` chooses what a sweep shows: add `by`, or drop it.");
    if (question->axes > 1 && !strcmp(axis[0].name.text, axis[1].name.text) && *axis[0].word)
        return bad_input(call->error, "Say `by %s` once.", axis[0].name.text);
    return true;
}

bool read_query(struct call *call, bool balances, struct query *query)
{
    *query = (struct query){sides_of(call->game), .range = NO_DISTANCE, .subject = -1, .chance = 50,
                            .up_to = balances ? 400 : 0};
    if (!can_be_forecast(call))
        return false;
    while (!at_end(&call->words))
        if (!read_part(call, query))
            return false;
    if (!is_coherent(call, query))
        return false;
    query->subject = max_int(0, query->subject);
    for (int i = 0; i < query->sides.count; i++)
        query->skill[i] = query->skill[i] ? query->skill[i] : DRILL;
    return has_ground(call, query);
}

bool within_limits(struct call *call, const struct query *query, int cells)
{
    bool cunning = false;
    for (int i = 0; i < query->sides.count; i++)
        cunning |= query->skill[i] == CUNNING;
    for (int i = 0; i < query->question.axes; i++)
        for (int j = 0; query->lever[i] == BY_PLAYER && j < query->question.axis[i].values; j++)
            cunning |=
                skill_named(query->question.axis[i].value[j], &(assegai_error){0}) == CUNNING;
    if (cells > MOST_FORECASTS)
        return over_limit(call->error, "A forecast may have at most %d cells, and this has %d.",
                          MOST_FORECASTS, cells);
    return cells * query->effort.trials <= (cunning ? MOST_CUNNING_TRIALS : MOST_TRIALS) ||
           over_limit(call->error, "A forecast may have %s trials in all: ask for fewer.",
                      cunning ? "10,000 `cunning`" : "1,000,000");
}
