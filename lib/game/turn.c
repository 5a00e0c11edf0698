#include "game/turn.h"
#include "game/shots.h"
#include "game/sighting.h"
#include "rules/terrain.h"

const char *const phase_names[PHASES_OVER + 1] = {
    "",
    "initiative",
    "charge declaration",
    "offensive fire",
    "offensive movement",
    "defensive fire",
    "defensive movement",
    "held fire",
    "melee",
    "rally",
    "over",
};

/* A formation is wary if its largest part is. */
const struct unit *flank_test_due(const struct game *game, const struct unit *unit)
{
    const struct activation act = activation_of(game, unit);
    struct body body;
    if (!(unit->abilities || has(unit, T_GROUP)) || unit->formation == SQUARE || !game->table ||
        !game->turn.number || act.actions || act.finished || act.had & HAD_STAND ||
        has(unit, T_HIDDEN))
        return NULL;
    if (has(unit, T_GROUP) && muster(game, unit, &body, NULL))
        unit = &body.unit;
    const struct unit *enemy =
        fit(unit) && unit->confidence != ROUTED ? outflanker_of(game, unit) : NULL;
    return enemy && (fit(enemy) || has(enemy, T_GROUP)) ? enemy : NULL;
}

enum duty duty_of(const struct game *game, const struct unit *unit)
{
    const int level = level_in(game, unit);
    if (level == DESTROYED || unit->away || game->turn.over)
        return NO_DUTY;
    if (is_coming_down(unit))
        return DUTY_COMES_DOWN;
    if (has(unit, T_PANIC_DUE))
        return DUTY_PANIC_TEST;
    if (unit->colours_seen)
        return DUTY_COLOURS_TEST;
    if (flank_test_due(game, unit))
        return DUTY_FLANK_TEST;
    if (has(unit, T_PANICKED))
        return DUTY_PANICKED;
    const bool follows = unit->follow && !(game->book->rule[R_PURSUE_ONCE] &&
                                           activation_of(game, unit).had & HAD_FOLLOWED);
    if (level == FRENZIED)
        return follows ? DUTY_PURSUE : DUTY_CHARGE;
    if (follows && unit->formation != SQUARE)
        return DUTY_MAY_PURSUE;
    if (level == ROUTED)
        return DUTY_RETREAT;
    if (unit->suppression)
        return is_machine(unit) ? DUTY_MOVE_OR_RECOVER : DUTY_RECOVER;
    return level == BROKEN ? DUTY_BROKEN : NO_DUTY;
}

const struct unit *head_of(const struct game *game, const struct unit *unit)
{
    const struct unit *head =
        game->book->rule[R_DETACHMENTS_ACT] ? unit_by_id(game, unit->acts_with) : NULL;
    return head && same_side(head, unit) ? whole_of(game, head) : unit;
}

const struct unit *first_waiting(const struct game *game, const struct unit *unit)
{
    const struct unit *head = head_of(game, unit);
    EACH_UNIT (game, other)
        if ((other->acts_with ? head_of(game, other) : other)->id == head->id &&
            is_waiting(game, other))
            return other;
    return NULL;
}

int count_waiting(const struct game *game, int side)
{
    const bool shared = game->book->rule[R_DETACHMENTS_ACT];
    int count = 0;
    EACH_UNIT (game, unit)
        count += (!side || unit->side == side) && is_waiting(game, unit) &&
                 (!shared || first_waiting(game, unit) == unit);
    return count;
}

/* NO_SIDE if there is none, and -1 if there are several. */
static inline int only_side_waiting(const struct game *game)
{
    int side = NO_SIDE;
    EACH_UNIT (game, unit) {
        if (unit->side == side || !is_waiting(game, unit))
            continue;
        if (side)
            return -1;
        side = unit->side;
    }
    return side;
}

static inline bool is_side_waiting(const struct game *game, int side)
{
    EACH_UNIT (game, unit)
        if (unit->side == side && is_waiting(game, unit))
            return true;
    return false;
}

int side_to_go(const struct game *game, int side, int after)
{
    if (!after && is_side_waiting(game, side))
        return side;
    const int only = only_side_waiting(game);
    if (only >= NO_SIDE)
        return only;
    const struct sides sides = sides_of(game);
    const int from = max_int(0, side_index(&sides, side)) + after;
    for (int i = from; i < from + sides.count; i++)
        if (is_side_waiting(game, sides.side[i % sides.count]))
            return sides.side[i % sides.count];
    return NO_SIDE;
}

int side_due(const struct game *game)
{
    const struct turn *turn = &game->turn;
    if (!turn->phase)
        return turn->side;
    if (turn->phase == PHASE_OFFENSIVE_FIRE || turn->phase == PHASE_OFFENSIVE_MOVE ||
        turn->phase == PHASE_RALLY)
        return turn->initiative;
    if (turn->phase != PHASE_DEFENSIVE_FIRE && turn->phase != PHASE_DEFENSIVE_MOVE)
        return turn->chooser;
    const struct sides sides = sides_of(game);
    return sides.count < 2 ? NO_SIDE : sides.side[sides.side[0] == turn->initiative];
}

bool is_due(const struct game *game, const struct unit *unit)
{
    const struct activation act = activation_of(game, unit);
    const int side = game->turn.phase ? side_due(game) : NO_SIDE;
    if (!is_waiting(game, unit) || (side && side != unit->side))
        return false;
    switch (game->turn.phase) {
    case PHASE_OFFENSIVE_FIRE:
    case PHASE_DEFENSIVE_FIRE:
        return !act.fired && !act.held && !act.declared &&
               (unit->gun_count || has(unit, T_GROUP) ||
                game->book->weapon[usual_weapon(unit)].firepower);
    case PHASE_OFFENSIVE_MOVE:
        return act.actions < ACTIONS;
    case PHASE_DEFENSIVE_MOVE:
        return !act.actions && (unit->suppression || act.granted & GRANT_MOVE ||
                                all_make_half_moves(game->book, &game->turn));
    case PHASE_HELD_FIRE:
        if (is_machine(unit))
            return act.held && has_fire_left(unit, act);
        return act.held && (!act.fired || act.held & ~act.fired & SHOT_SMALL_ARMS);
    case PHASE_MELEE:
        return act.declared;
    case PHASE_RALLY:
        return level_in(game, unit) > best_level(unit);
    default:
        return game->turn.phase != PHASES_OVER;
    }
}

const struct unit *defensive_declarer(const struct game *game)
{
    EACH_UNIT (game, unit)
        if (unit->side != game->turn.initiative && !unit->computer &&
            activation_of(game, unit).declared)
            return unit;
    return NULL;
}

bool turn_is_over(const struct game *game)
{
    if (!game->turn.number || game->turn.over)
        return true;
    if (game->turn.phase)
        return game->turn.phase == PHASES_OVER;
    return !only_side_waiting(game) &&
           !(game->viewer && game->overview.unfinished_turn == game->turn.number);
}

bool frenzy_drives(const struct rulebook *book, const struct game *game, const struct unit *unit)
{
    return level_in(game, unit) == FRENZIED && !activation_of(game, unit).moves &&
           !unit->suppression && !has(unit, T_PANICKED) && move_of(book, unit);
}

bool must_still_move(const struct game *game, const struct unit *unit)
{
    const struct activation act = activation_of(game, unit);
    return !unit->joined && unit->side == game->turn.initiative &&
           frenzy_drives(game->book, game, unit) && !act.declared && act.actions < ACTIONS &&
           !(act.held & SHOT_GUNS);
}

/* An activation that has no action left stays open only for fire that has been paid for. */
static void close_spent_activation(struct game *game)
{
    const struct unit *unit = unit_by_id(game, game->turn.active);
    if (!unit || unit->act.finished || activation_of(game, unit).actions < ACTIONS ||
        has_shots_left(game, unit))
        return;
    struct unit spent = *unit;
    spent.act.finished = true;
    put_unit(game, &spent);
}

void settle_turn(struct game *game)
{
    if (!game->turn.number || game->turn.phase || (!game->turn.active && !game->turn.side))
        return;
    close_spent_activation(game);
    if (acting_unit(game))
        return;
    struct turn turn = game->turn;
    const struct unit *commander = unit_by_id(game, turn.resume);
    turn.resume = 0;
    if (commander && is_waiting(game, commander)) {
        turn.active = commander->id;
    } else {
        turn.side = side_to_go(game, turn.side, turn.active && !turn.passed_on);
        turn.passed_on = turn.active != 0;
    }
    if (game->turn.resume || turn.side != game->turn.side || turn.passed_on != game->turn.passed_on)
        put_turn(game, &turn);
}
