/* The copy of the battle that a forecast plays: with one cell's changes, ground and an end. */
#include "command/forecast/forecast.h"
#include "command/setup/whole_side.h"
#include "opponent/go.h"
#include "opponent/line_up.h"

static bool pull_lever(struct query *query, const struct axis *axis, const struct axis_value *value,
                       struct setting *setting, assegai_error *error)
{
    const int side = query->sides.side[axis->party];
    struct game *game = &setting->game;
    switch (axis->lever) {
    case BY_WORDS:
        return describe_side(game, side, value->description, error) &&
               fit_side_in(game, side, error);
    case BY_STRENGTH:
        return scale_side(game, side, value->number, error) && fit_side_in(game, side, error);
    case BY_RULE:
        set_rule_of(axis, value, &setting->book);
        break;
    case BY_RANGE:
        query->range = value->number;
        break;
    case BY_TURNS:
        query->turns = value->number;
        break;
    case BY_SKILL:
        query->skill[axis->party] = RANDOM + value->number;
        break;
    }
    return true;
}

static bool is_judged(const struct game *game)
{
    return game->victory && game->victory->judged;
}

static int usual_last_turn(const struct game *game)
{
    return min_int(LAST_TURN, game->turn.number + turn_is_over(game) + USUAL_TURNS - 1);
}

bool set_terms(struct setting *setting, int last_turn, assegai_error *error)
{
    struct game *game = &setting->game;
    struct victory *victory = &setting->victory;
    const struct sides sides = sides_of(game);
    *victory = victory_of(game);
    for (int i = 0; !is_judged(game) && i < sides.count; i++) {
        victory->break_point[i] = (struct break_point){sides.side[i], USUAL_BREAK};
        victory->breaks = i + 1;
    }
    victory->judged = true;
    if (last_turn || !victory->last_turn)
        victory->last_turn = last_turn ? last_turn : usual_last_turn(game);
    game->victory = victory;
    return !last_turn || last_turn >= game->turn.number ||
           refuse(error, "victory",
                  "[turn-is-past] This is turn %d{turn} already: give `turns` a later one.",
                  game->turn.number);
}

/* The skills are the forecast's own, and so are any plans. */
static void dismiss_computer(struct game *game)
{
    EACH_UNIT (game, unit) {
        struct unit copy = *unit;
        copy.computer = NO_SKILL;
        copy.task = (struct task){NO_TASK};
        put_unit(game, &copy);
    }
}

/* A trial is written out as commands, so the table must be one that a player could lay. */
static bool draw_up(struct setting *setting, int range, assegai_error *error)
{
    const struct point *size = &setting->table.size;
    int taken = range;
    if (!line_up(&setting->game, &setting->table, &taken, error))
        return false;
    if (taken > range)
        return refuse(error, "table",
                      "[range-too-short] The range is from centre to centre, so these sides need "
                      "at least %s{#limit}\".",
                      INCHES(taken));
    return max_int(size->x, size->y) <= LONGEST_EDGE ||
           refuse(error, "table",
                  "[table-too-large] They would need a table of %s{#width}\" by %s{#depth}\", and "
                  "the limit is %s{#limit}\" each way.",
                  INCHES(size->x), INCHES(size->y), INCHES(LONGEST_EDGE));
}

/* An objective that has no point is put where its holder's first unit stands. Those that nobody
 * holds are spread across the middle of the ground. */
static void place_objectives(struct setting *setting)
{
    const struct game *game = &setting->game;
    const struct point size = game->table->size;
    for (int i = 0, count = setting->victory.objectives; i < count; i++) {
        struct objective *objective = &setting->victory.objective[i];
        const struct unit *unit = next_unit(game, 0);
        if (!objective->by_word)
            continue;
        while (unit && !(objective->holder && unit->side == objective->holder &&
                         stands_on_table(game, unit)))
            unit = unit_after(game, unit);
        objective->at =
            unit ? unit->place.centre : (struct point){size.x * (i + 1) / (count + 1), size.y / 2};
        objective->by_word = false;
    }
}

bool prepare_setting(struct call *call, const struct query *query,
                     const struct axis_value *const *at, struct setting *setting)
{
    assegai_error *error = call->error;
    struct query cell = *query;
    struct game *game = &setting->game;
    if (!game_copy(game, call->game))
        return no_memory(error);
    setting->book = *game->book;
    game->book = &setting->book;
    if (game->table) {
        setting->table = *game->table;
        setting->table.book = game->book;
        game->table = &setting->table;
    }
    dismiss_computer(game);
    bool good = true;
    for (int i = 0; good && i < query->question.axes; i++)
        good = pull_lever(&cell, &query->question.axis[i], at[i], setting, error);
    good = good && set_terms(setting, cell.turns, error) &&
           (game->table || draw_up(setting, cell.range, error));
    if (good)
        place_objectives(setting);
    setting->contest = (struct contest){game, call->source.generator.state};
    memcpy(setting->contest.skill, cell.skill, sizeof cell.skill);
    return game->no_memory ? no_memory(error) : good;
}

void note_assumptions(struct call *call, const struct query *query)
{
    const struct game *game = call->game;
    bool timed = query->turns || (is_judged(game) && game->victory->last_turn);
    for (int i = 0; i < query->question.axes; i++)
        timed |= query->question.axis[i].lever == BY_TURNS;
    if (!game->table)
        add_notice(
            call,
            "[assumed-ground] With no table, the sides are drawn up in ranks on open ground.");
    bool by_word = false, escapes = false;
    for (int i = 0; game->victory && i < game->victory->objectives; i++)
        by_word |= game->victory->objective[i].by_word;
    EACH_STAKE (game->victory, stake)
        escapes |= stake->kind == WAY_OUT;
    if (by_word)
        add_notice(call, "[assumed-objectives] An objective with no point is put among the side "
                         "that holds it, or else in the middle of the ground.");
    if (escapes && !game->table)
        add_notice(call,
                   "[assumed-edges] For escapes, %s{side} starts in the south, and its enemy in "
                   "the north.",
                   name_of_side(game, 0));
    if (!is_judged(game))
        add_notice(call,
                   "[assumed-break] With no `victory` terms, a side breaks when it has lost "
                   "%d{percent}%%.",
                   USUAL_BREAK);
    if (!timed)
        add_notice(call,
                   "[assumed-last-turn] With no last turn, it is cut off after turn %d{turn}: "
                   "`turns` changes that.",
                   usual_last_turn(game));
}
