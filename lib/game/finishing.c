#include "game/finishing.h"
#include "base/utf8.h"
#include "game/offer.h"
#include "game/sighting.h"

static bool stop_at_first(const struct order *order, void *data)
{
    (void)order, (void)data;
    return false;
}

static bool may_aim(const struct game *game, enum order_kind kind, const struct unit *unit)
{
    struct lister lister = {game, {.book = game->book}, stop_at_first};
    offer_at_each(&lister, kind, unit, offer);
    return lister.stopped;
}

static bool may_grant(const struct game *game, const struct unit *unit)
{
    return unit->rank && unit->side != game->turn.initiative && game->book->rule[R_LEADER_MOVES] &&
           !all_make_half_moves(game->book, &game->turn);
}

/* With no table, only a pursuit is known to have brought it into contact. */
static bool may_fight(const struct game *game, const struct unit *unit)
{
    const struct activation act = activation_of(game, unit);
    return (is_placed(game, unit) || act.locked_with || act.had & HAD_PURSUIT) &&
           may_aim(game, ORDER_MELEE, unit);
}

static bool has_something_to_do(const struct game *game, const struct unit *unit)
{
    const struct activation act = activation_of(game, unit);
    const bool may_pursue = act.had & HAD_MELEE && duty_of(game, unit) == DUTY_MAY_PURSUE;
    switch (game->turn.phase) {
    case PHASE_DECLARE:
        return may_grant(game, unit) || (!act.declared && may_aim(game, ORDER_DECLARE, unit));
    case PHASE_OFFENSIVE_MOVE:
        return is_due(game, unit) || may_pursue;
    case PHASE_DEFENSIVE_MOVE:
        return may_grant(game, unit) || (!act.actions && !act.declared);
    case PHASE_MELEE:
        return act.declared || may_pursue || may_fight(game, unit);
    case PHASE_RALLY:
        return may_aim(game, ORDER_RALLY, unit) ||
               game_check(game, &(struct play){.book = game->book},
                          &(struct order){ORDER_SELF_RALLY, 1, 1, {unit->id}});
    default:
        return is_due(game, unit);
    }
}

bool holds_up_phase(const struct game *game, const struct unit *unit)
{
    const int phase = game->turn.phase;
    if (!phase || phase == PHASES_OVER || unit->computer || !is_waiting(game, unit) ||
        activation_of(game, unit).rested == phase)
        return false;
    const int due = side_due(game);
    return (!due || due == unit->side) && has_something_to_do(game, unit);
}

static bool is_theirs(struct people people, const struct unit *unit)
{
    return (!people.side || unit->side == people.side) &&
           (!*people.player || !*unit->player || utf8_same(unit->player, people.player));
}

const struct unit *held_up_by_others(const struct game *game, struct people people)
{
    EACH_UNIT (game, unit)
        if (!is_theirs(people, unit) && holds_up_phase(game, unit))
            return unit;
    return NULL;
}

/* That of every unit which holds the phase up; NO_SIDE if there is none, and -1 if several. */
static int side_holding_up(const struct game *game)
{
    int side = NO_SIDE;
    EACH_UNIT (game, unit) {
        if (unit->side == side || !holds_up_phase(game, unit))
            continue;
        if (side)
            return -1;
        side = unit->side;
    }
    return side;
}

bool is_initiative_declaring(const struct game *game)
{
    if (game->turn.phase != PHASE_DECLARE)
        return false;
    if (game->viewer)
        return game->overview.declaring;
    EACH_UNIT (game, unit)
        if (unit->side == game->turn.initiative && holds_up_phase(game, unit))
            return true;
    return false;
}

bool is_phase_spent(const struct game *game)
{
    const struct turn *turn = &game->turn;
    return turn->paced && turn->phase && !turn_is_over(game) && !side_holding_up(game);
}

/* A phase of both sides' is handed to the one that is left in it. */
static void hand_over(struct game *game)
{
    struct turn turn = game->turn;
    turn.chooser = side_due(game) ? NO_SIDE : side_holding_up(game);
    if (turn.chooser > 0)
        put_turn(game, &turn);
}

bool finish_phase(struct game *game, struct play *play, struct people people)
{
    const int phase = game->turn.phase;
    EACH_UNIT (game, unit) {
        if (!is_theirs(people, unit) || unit->computer || !is_waiting(game, unit))
            continue;
        if (phase == PHASE_OFFENSIVE_MOVE && must_still_move(game, unit) &&
            forbid(play, "frenzy", MUST_STILL_MOVE, NAME(unit)))
            return false;
        struct unit rested = *unit;
        rested.act = activation_of(game, unit);
        if (rested.act.rested == phase)
            continue;
        rested.act.rested = phase;
        put_unit(game, &rested);
    }
    hand_over(game);
    return true;
}
