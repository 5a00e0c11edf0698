#include "game/phases.h"
#include "game/initiative.h"
#include "rules/terrain.h"
#include "rules/troops.h"

const char *const phase_names[] = {"",
                                   "initiative",
                                   "charge declaration",
                                   "offensive fire",
                                   "offensive movement",
                                   "defensive fire",
                                   "defensive movement",
                                   "held fire",
                                   "melee",
                                   "rally",
                                   "over"};

const char *side_in_phase(const struct battle *battle)
{
    const struct turn *turn = &battle->turn;
    if (turn->phase == PHASE_OFFENSIVE_FIRE || turn->phase == PHASE_OFFENSIVE_MOVE ||
        turn->phase == PHASE_RALLY)
        return turn->initiative;
    if (turn->phase != PHASE_DEFENSIVE_FIRE && turn->phase != PHASE_DEFENSIVE_MOVE)
        return NULL;
    const struct sides sides = sides_of(battle);
    return sides.count < 2 ? "" : sides.name[side_index(&sides, turn->initiative) == 0];
}

static enum phase fire_phase(const struct battle *battle, const struct unit *unit)
{
    return has_initiative(battle, unit) ? PHASE_OFFENSIVE_FIRE : PHASE_DEFENSIVE_FIRE;
}

/* False, with the reason, unless it is that phase now. */
static bool in_phase(const struct battle *battle, struct play *play, const struct unit *unit,
                     const char *deed, enum phase phase)
{
    const int now = battle->turn.phase;
    if (!now)
        return refuse(play->error, "That needs the phased turn: `rule phases on`, then `turn`.");
    return now == (int)phase ||
           !forbid(
               play, "%s %s in phase %d (%s), and %s.", NAME(unit), deed, phase, phase_names[phase],
               now == PHASES_OVER ? "this turn is over"
                                  : phrase("this is phase %d (%s)", now, phase_names[now]).text);
}

bool all_make_half_moves(const struct battle *battle)
{
    return battle->book.rule[R_LOSER_HALF_MOVES] && !battle->turn.automatic;
}

static bool fire_in_phase(const struct battle *battle, struct play *play, struct unit *unit,
                          const struct attempt *attempt)
{
    const bool held = unit->act.held & attempt->shots;
    if (!in_phase(battle, play, unit, held ? "holds its fire, which comes" : "fires",
                  held ? PHASE_HELD_FIRE : fire_phase(battle, unit)))
        return false;
    if (attempt->cost < ACTIONS)
        return true;
    /* Light guns that unlimbered free are ready by the held fire phase, though they have moved. */
    if (!held && unit->act.actions &&
        forbid(play, "Guns fire for both actions, and %s has moved.", NAME(unit)))
        return false;
    unit->act.actions = ACTIONS;
    return true;
}

static bool move_in_phase(const struct battle *battle, struct play *play, struct unit *unit,
                          const struct attempt *attempt)
{
    const bool own_affairs = attempt->deed == DEED_REORGANISE || attempt->deed == DEED_RECOVER;
    int allowance = ACTIONS;
    if (!in_phase(battle, play, unit, own_affairs ? "reorganises and recovers" : "moves",
                  fire_phase(battle, unit) + 1))
        return false;
    if (!attempt->cost)
        return true;
    if (attempt->deed == DEED_MOVE && unit->act.held & SHOT_GUNS && is_crew(play->book, unit) &&
        forbid(play, "Guns fire for both actions, and %s is holding its fire.", NAME(unit)))
        return false;
    if (!has_initiative(battle, unit))
        allowance = own_affairs || all_make_half_moves(battle) || unit->act.granted & GRANT_MOVE;
    if (!allowance && forbid(play,
                             "Without the initiative, %s moves only if a leader grants it a "
                             "half move (leader-moves).",
                             NAME(unit)))
        return false;
    const int cost = min_int(attempt->cost, max_int(1, allowance));
    if (allowance && unit->act.actions + cost > allowance &&
        forbid(play, "%s has used its %s in this turn.", NAME(unit),
               allowance == 1 ? "half move" : "two actions"))
        return false;
    unit->act.actions += cost;
    return true;
}

static bool charge_in_phase(const struct battle *battle, struct play *play, struct unit *unit,
                            struct attempt *attempt)
{
    if ((!unit->act.declared || (attempt->target && unit->act.declared != attempt->target)) &&
        forbid(play, "%s has not declared that charge: `declare` comes in phase 2.", NAME(unit)))
        return false;
    if (battle->turn.phase != PHASE_MELEE &&
        !in_phase(battle, play, unit, "charges in phase 8 (melee) or", PHASE_OFFENSIVE_MOVE))
        return false;
    attempt->half = !has_initiative(battle, unit);
    unit->act.declared = 0;
    unit->act.actions = ACTIONS;
    unit->act.fired = SHOT_ANY;
    return true;
}

static bool order_in_phase(const struct battle *battle, struct play *play, struct unit *unit,
                           enum deed deed)
{
    if (deed == DEED_RALLY && !has_initiative(battle, unit) &&
        forbid(play, "Only the side with the initiative rallies."))
        return false;
    if (deed == DEED_RALLY && !in_phase(battle, play, unit, "rallies", PHASE_RALLY))
        return false;
    return ++unit->act.orders <= ACTIONS ||
           !forbid(play, "%s has given its two orders in this turn.", NAME(unit));
}

static bool is_uncommitted(struct play *play, const struct unit *unit)
{
    return !unit->act.declared ||
           !forbid(play, "%s has declared a charge, and does nothing else in this turn.",
                   NAME(unit));
}

bool spend_in_phase(const struct battle *battle, struct play *play, struct unit *unit,
                    struct attempt *attempt)
{
    if (attempt->deed == DEED_CHARGE)
        return charge_in_phase(battle, play, unit, attempt);
    if (attempt->deed == DEED_MELEE)
        return in_phase(battle, play, unit, "fights", PHASE_MELEE);
    if (attempt->deed == DEED_RALLY || attempt->deed == DEED_COMMUNICATE)
        return order_in_phase(battle, play, unit, attempt->deed);
    /* Troops who are pinned before they set off may give up the charge to recover. */
    if (attempt->deed == DEED_RECOVER)
        unit->act.declared = 0;
    if (!is_uncommitted(play, unit))
        return false;
    return attempt->deed == DEED_FIRE ? fire_in_phase(battle, play, unit, attempt)
                                      : move_in_phase(battle, play, unit, attempt);
}

bool declare_charge(const struct battle *battle, struct play *play, struct unit *unit,
                    const struct unit *target)
{
    unit->act = activation_of(battle, unit);
    if (!in_phase(battle, play, unit, "declares a charge", PHASE_DECLARE))
        return false;
    if (unit->act.actions && forbid(play, "%s has already charged in this turn.", NAME(unit)))
        return false;
    if (!has_initiative(battle, unit) && !all_make_half_moves(battle) &&
        !(unit->act.granted & GRANT_CHARGE) &&
        forbid(play,
               "Without the initiative, %s charges only if a leader grants it a half charge "
               "(leader-moves).",
               NAME(unit)))
        return false;
    unit->act.declared = target->id;
    return true;
}

bool hold_fire(const struct battle *battle, struct play *play, struct unit *unit, int shots)
{
    unit->act = activation_of(battle, unit);
    if (!in_phase(battle, play, unit, "holds its fire", fire_phase(battle, unit)))
        return false;
    if (!is_uncommitted(play, unit))
        return false;
    if (shots != SHOT_ANY && !rule(play, R_SPLIT_FIRE) &&
        forbid(play, "Holding one platoon's fire needs `rule split-fire on`."))
        return false;
    const int fired = unit->act.fired & shots & SHOT_SMALL_ARMS;
    if (fired == (shots & SHOT_SMALL_ARMS) && forbid(play, "%s has already fired.", NAME(unit)))
        return false;
    unit->act.held |= shots & ~unit->act.fired;
    return true;
}

int grants_of(const struct unit *leader)
{
    return 1 + (3 - leader->leadership);
}

bool grant_half(const struct battle *battle, struct play *play, struct unit *leader,
                struct unit *unit, enum grant grant, int range)
{
    const bool move = grant == GRANT_MOVE;
    leader->act = activation_of(battle, leader);
    unit->act = activation_of(battle, unit);
    int *given = move ? &leader->act.moves_granted : &leader->act.charges_granted;
    const int reach = 2 * combat_move(combat_die(play->book, leader));
    struct phrase why = {""};
    if (!in_phase(battle, play, leader, move ? "grants half moves" : "grants half charges",
                  move ? PHASE_DEFENSIVE_MOVE : PHASE_DECLARE))
        return false;
    if (!rule(play, R_LEADER_MOVES))
        why = phrase("it needs `rule leader-moves on`");
    else if (!leader->rank)
        why = phrase("only a general, adjutant-commander or assistant-commander does");
    else if (has_initiative(battle, leader))
        why = phrase("its side has the initiative, and needs no grant");
    else if (*given >= grants_of(leader))
        why = phrase("leadership %d grants %d a turn", leader->leadership, grants_of(leader));
    else if (unit->act.granted & (int)grant)
        why = phrase("%s has one already", NAME(unit));
    else if (range > reach)
        why = phrase("it reaches one charge move, %s\"", INCHES(reach));
    if (*why.text && forbid(play, "%s cannot grant that: %s.", NAME(leader), why.text))
        return false;
    ++*given;
    unit->act.granted |= (int)grant;
    return true;
}

bool advance_phase(struct battle *battle, struct play *play, int phase)
{
    struct turn turn = battle->turn;
    if (!turn.phase)
        return refuse(play->error, "This turn has no phases: `rule phases on`, then `turn`.");
    if (!phase && turn.phase == PHASES_OVER)
        return refuse(play->error, "Turn %d is over: `turn` begins the next.", turn.number);
    if (phase && phase <= turn.phase &&
        forbid(play, "Phases go forward only: `undo` goes back, and `turn` begins the next."))
        return false;
    turn.phase = phase ? phase : turn.phase + 1;
    put_turn(battle, &turn);
    return true;
}
