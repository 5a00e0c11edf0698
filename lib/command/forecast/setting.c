/* The copy of the battle that a forecast plays: with one cell's changes, ground and an end. */
#include "command/forecast/forecast.h"
#include "game/places.h"
#include "game/room.h"
#include "opponent/go.h"
#include "opponent/line_up.h"
#include "rules/formation.h"

static bool read_cell_value(const char *text, const char *name, struct value_spec spec, int *value,
                            assegai_error *error)
{
    const struct token token = {.text = text, .key = text};
    return read_value(&(struct reader){&token, &token + 1, error}, name, &spec, value);
}

enum skill skill_named(const char *text, assegai_error *error)
{
    int value;
    return read_cell_value(text, "level",
                           (struct value_spec)CHOICE(skill_names + RANDOM, CUNNING - RANDOM),
                           &value, error)
               ? RANDOM + value
               : NO_SKILL;
}

static bool redescribe(struct game *game, const struct unit *unit, struct description *words,
                       assegai_error *error)
{
    struct unit_room room;
    struct unit *copy = unit_copy(&room, unit);
    if (!describe(game->book, words, false, copy, error))
        return false;
    if (!says(words, P_FORMATION) && !unit->joined && !has(unit, T_GROUP))
        thin_out(copy);
    put_unit(game, copy);
    return true;
}

static bool is_scaled(const struct unit *unit, int side)
{
    return unit->side == side && fit(unit) && !is_commander(unit) && !is_machine(unit) &&
           unit->away != LEFT_THE_TABLE;
}

/* What one unit loses by rounding, the next makes up. Each keeps a figure. */
static bool scale_side(struct game *game, int side, int strength, assegai_error *error)
{
    int owed = 50;
    for (int id = 1; id <= game->last_id; id++) {
        const struct unit *unit = unit_by_id(game, id);
        if (!unit || !is_scaled(unit, side))
            continue;
        owed += fit(unit) * strength;
        const int figures = max_int(1, owed / 100);
        owed -= 100 * figures;
        if (figures > MAX_FIGURES)
            return refuse(error, "figures", "%s would have more than 1,000 figures.", NAME(unit));
        if (!redescribe(game, unit, &(struct description){.figures = figures, .bare = figures},
                        error))
            return false;
    }
    return true;
}

static bool describe_side(struct game *game, int side, const char *text, assegai_error *error)
{
    struct description words = {0};
    struct options options = {0};
    if (!read_text(text, &(struct sentence){game->book, U_DESCRIBE, 0, &words, &options}, error))
        return false;
    if (says(&words, P_SIDE) || words.template)
        return bad_input(error, "A forecast cannot give units another side or template.");
    for (int id = 1; id <= game->last_id; id++) {
        const struct unit *unit = unit_by_id(game, id);
        if (unit && unit->side == side && !is_destroyed(unit) &&
            !(has(unit, T_GROUP) && changes_figures(&words)) &&
            !redescribe(game, unit, &words, error))
            return false;
    }
    return true;
}

/* Each of a side's units must be able to stand as it now is, no further over the table's edge than
 * it was, and shifts if it has to. */
static bool settle_side(struct game *game, int side, assegai_error *error)
{
    struct play play = {game->book, .error = error};
    struct body body;
    EACH_UNIT (game, unit) {
        if (unit->side != side || unit->joined || !is_alive(game, unit))
            continue;
        if (!muster(game, unit, &body, error))
            return false;
        thin_out(&body.unit);
        if (!body_possible(game->book, &body, error))
            return false;
        const struct box stood = unit->place;
        put_body(game, &body);
        settle_place(game, unit->id);
        if (!is_placed(game, unit) || unit->told & TOLD_PLACE)
            continue;
        body.unit.place = unit->place;
        struct seeker seeker = seeker_for(game, &body.unit);
        seeker.overhang = overhang_of(game->table, &stood);
        if (!has_room(&play, &seeker, "on the table"))
            return false;
    }
    return true;
}

static bool pull_lever(struct query *query, int which, const char *text, struct setting *setting,
                       assegai_error *error)
{
    const struct axis *axis = &query->question.axis[which];
    const int side = query->sides.side[axis->party];
    struct game *game = &setting->game;
    int value;
    switch (query->lever[which]) {
    case BY_RULE:
        return read_rule_value(axis, text, &setting->book, NULL, error);
    case BY_RANGE:
        return read_cell_value(text, "range", (struct value_spec){V_DISTANCE}, &query->range,
                               error);
    case BY_TURNS:
        return read_cell_value(text, "turns", (struct value_spec)NUMBER(1, LAST_TURN),
                               &query->turns, error);
    case BY_PLAYER:
        query->skill[axis->party] = skill_named(text, error);
        return query->skill[axis->party] != NO_SKILL;
    case BY_STRENGTH:
        return read_cell_value(text, "strength", (struct value_spec)NUMBER(1, MOST_STRENGTH),
                               &value, error) &&
               scale_side(game, side, value, error) && settle_side(game, side, error);
    default:
        return describe_side(game, side, phrase("%s %s", axis->word, text).text, error) &&
               settle_side(game, side, error);
    }
}

static bool is_judged(const struct game *game)
{
    return game->victory && game->victory->judged;
}

static int usual_last_turn(const struct game *game)
{
    return min_int(LAST_TURN, game->turn.number + turn_is_over(game) + USUAL_TURNS - 1);
}

static bool set_terms(const struct query *query, struct setting *setting, assegai_error *error)
{
    struct game *game = &setting->game;
    struct victory *victory = &setting->victory;
    *victory = game->victory ? *game->victory : (struct victory){0};
    for (int i = 0; !is_judged(game) && i < query->sides.count; i++) {
        victory->break_point[i] = (struct break_point){query->sides.side[i], USUAL_BREAK};
        victory->breaks = i + 1;
    }
    victory->judged = true;
    if (query->turns || !victory->last_turn)
        victory->last_turn = query->turns ? query->turns : usual_last_turn(game);
    game->victory = victory;
    return !query->turns || query->turns >= game->turn.number ||
           refuse(error, "victory", "This is turn %d already: give `turns` a later one.",
                  game->turn.number);
}

/* The levels are the forecast's own, and so are any plans. */
static void dismiss_computer(struct game *game)
{
    EACH_UNIT (game, unit) {
        struct unit copy = *unit;
        copy.computer = copy.plan = copy.mark = copy.planned = 0;
        put_unit(game, &copy);
    }
}

bool prepare_setting(struct call *call, const struct query *query, const char *const *at,
                     struct setting *setting, assegai_error *error)
{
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
        good = pull_lever(&cell, i, at[i], setting, error);
    good = good && set_terms(&cell, setting, error) &&
           (game->table || line_up(game, &setting->table, cell.range, error));
    setting->contest = (struct contest){game, .seed = call->source.generator.state};
    memcpy(setting->contest.skill, cell.skill, sizeof cell.skill);
    return game->no_memory ? no_memory(error) : good;
}

void note_assumptions(struct call *call, const struct query *query)
{
    const struct game *game = call->game;
    bool timed = query->turns || (is_judged(game) && game->victory->last_turn);
    for (int i = 0; i < query->question.axes; i++)
        timed |= query->lever[i] == BY_TURNS;
    if (!game->table)
        add_notice(call, "With no table, the sides are drawn up in ranks on open ground.");
    if (!is_judged(game))
        add_notice(call, "With no `victory` terms, a side breaks when it has lost %d%%.",
                   USUAL_BREAK);
    if (!timed)
        add_notice(call, "With no last turn, it is cut off after turn %d: `turns` changes that.",
                   usual_last_turn(game));
}
