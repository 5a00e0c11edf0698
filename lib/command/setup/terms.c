/* The terms of a battle: how it is won, and who comes later. */
#include "base/utf8.h"
#include "command/setup/setup.h"
#include "command/sheets/sheets.h"
#include "command/table_record.h"
#include "game/room.h"
#include "words/points.h"

static struct victory victory_of(const struct game *game)
{
    return game->victory ? *game->victory : (struct victory){0};
}

static bool read_side(struct call *call, int *side)
{
    const char *name = take_side(call);
    *side = name ? side_named(call->game, name) : NO_SIDE;
    return name;
}

static bool read_break_point(struct call *call, struct victory *victory)
{
    struct reader *words = &call->words;
    struct break_point point;
    int place = 0;
    if (words->next + 1 == words->end && looks_numeric(words->next->key) &&
        !words->next->spells[A_SIDE].name)
        return bad_token(words, words->next,
                         "Whose break point? Name the side, as in `victory break british 50`.");
    if (!read_side(call, &point.side))
        return false;
    take_word(words, "at");
    const char *rest = at_end(words) ? NULL : scan_digits(words->next++->key, &point.percent);
    if (!rest || (*rest && strcmp(rest, "%") != 0) || point.percent < 1 || point.percent > 100)
        return bad_input(call->error,
                         "A break point is a whole percentage of the side's figures, from 1 to "
                         "100, as in `victory break british 50`.");
    if (!take_word(words, "%"))
        take_word(words, "percent");
    /* A side that has since lost all its units gives up its place. */
    while (place < victory->breaks && victory->break_point[place].side != point.side &&
           side_named(call->game, side_name(call->game, victory->break_point[place].side)))
        place++;
    if (place == MAX_SIDES)
        return over_limit(call->error, "At most %d sides may have a break point.", MAX_SIDES);
    victory->break_point[place] = point;
    victory->breaks += place == victory->breaks;
    return true;
}

static bool read_last_turn(struct call *call, struct victory *victory)
{
    static const struct value_spec turns = NUMBER(1, LAST_TURN);
    victory->holder = NO_SIDE;
    return read_value(&call->words, "turns", &turns, &victory->last_turn) &&
           (at_end(&call->words) || read_side(call, &victory->holder));
}

/* New terms reopen a battle that is over, to be judged again. */
static void keep_terms(struct call *call, const struct victory *victory)
{
    struct turn turn = call->game->turn;
    put_victory(call->battle, victory);
    if (!turn.over)
        return;
    turn.over = turn.winner = 0;
    put_turn(call->game, &turn);
    add_notice(call, "The battle goes on, and is judged again at the next `turn`.");
}

bool do_victory(struct call *call)
{
    struct reader *words = &call->words;
    struct victory victory = victory_of(call->game);
    if (!at_end(words)) {
        victory.judged = !take_word(words, "off");
        if (!victory.judged)
            victory.last_turn = victory.holder = victory.breaks = 0;
        else if (!take_word(words, "break") && !take_word(words, "turns"))
            return bad_token(words, words->next,
                             "`victory` takes `break SIDE PERCENT`, `turns N [SIDE]` or `off`.");
        else if (!(*words->next[-1].key == 'b' ? read_break_point : read_last_turn)(call, &victory))
            return false;
        if (!expect_end(words))
            return false;
        keep_terms(call, &victory);
    }
    tell_of_terms(call, root_list(call->result, "summary"));
    return true;
}

bool do_objective(struct call *call)
{
    struct reader *words = &call->words;
    struct victory victory = victory_of(call->game);
    struct objective objective;
    int place = 0;
    if (!needs_table(call))
        return false;
    if (at_end(words))
        return do_score(call);
    if (is_point_next(words) && strchr(words->next->key, ','))
        return bad_token(words, words->next,
                         "Give its name before its point, as in `objective ford 36,24`.");
    if (!read_name(words, "objective", objective.name))
        return false;
    while (place < victory.objectives && !utf8_same(victory.objective[place].name, objective.name))
        place++;
    if (take_word(words, "off")) {
        if (place == victory.objectives)
            return bad_input(call->error, "No objective is called %s: `score` lists them.",
                             objective.name);
        memmove(&victory.objective[place], &victory.objective[place + 1],
                (size_t)(--victory.objectives - place) * sizeof objective);
        add_summary(call, "%s is no longer an objective.", titled(objective.name).text);
    } else {
        take_word(words, "at");
        if (!at_end(words) && !is_point_next(words))
            return bad_token(
                words, words->next,
                "`%s` is not a point. A name with a space in it goes in double quotes.",
                shown(words->next).text);
        if (!read_point(words, &call->game->table->size, &objective.at))
            return false;
        if (place == MAX_OBJECTIVES)
            return over_limit(call->error, "A battle may have %d objectives, and this one has.",
                              MAX_OBJECTIVES);
        victory.objective[place] = objective;
        victory.objectives += place == victory.objectives;
        add_summary(call, "Objective %s is at %s.", objective.name, point_text(objective.at).text);
        if (!victory.last_turn && !call->context->script_name)
            add_notice(call,
                       "Objectives count after the last turn: set it, as in `victory turns 10`.");
    }
    keep_terms(call, &victory);
    return expect_end(words);
}

bool do_reserve(struct call *call)
{
    static const struct value_spec turns = NUMBER(1, LAST_TURN);
    struct reader *words = &call->words;
    const struct unit *named = take_unit(call);
    if (!named)
        return false;
    struct unit unit = *whole_of(call->game, named);
    if (take_word(words, "none")) {
        if (unit.away <= 0)
            return refuse(call->error, "reserve", "%s is not in reserve.", NAME(&unit));
        unit.away = 0;
    } else {
        take_word(words, "until");
        if (!take_word(words, "turn") && at_end(words))
            return bad_input(call->error, "Until when? Give the turn, as in `reserve %s turn 3`.",
                             unit.name);
        if (!read_value(words, "turn", &turns, &unit.away))
            return false;
        if (unit.away <= call->game->turn.number)
            return refuse(call->error, "reserve", "This is turn %d already: give a later one.",
                          call->game->turn.number);
        add_summary(call, "%s is in reserve until turn %d.", NAME(&unit), unit.away);
        const int last_turn = last_turn_of(call->game);
        if (last_turn && unit.away > last_turn)
            add_notice(call, "%s will never arrive: the last turn is %d.", NAME(&unit), last_turn);
    }
    put_whole(call->game, &unit);
    return expect_end(words);
}
