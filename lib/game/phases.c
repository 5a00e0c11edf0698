#include "game/phases.h"
#include "rules/troops.h"

static bool has_initiative(const struct attempt *attempt, const struct unit *unit)
{
    return attempt->turn.initiative == unit->side;
}

static enum phase fire_phase(const struct attempt *attempt, const struct unit *unit)
{
    return has_initiative(attempt, unit) ? PHASE_OFFENSIVE_FIRE : PHASE_DEFENSIVE_FIRE;
}

/* False, with the reason, unless it is that phase now. */
static bool in_phase(struct attempt *attempt, const struct unit *unit, const char *does,
                     enum phase phase)
{
    const int now = attempt->turn.phase;
    if (!now)
        return refuse(
            attempt->play->error, "phases",
            "[needs-phases] That needs the phased turn: `rule phases on`{cure}, then `turn`.");
    return now == (int)phase ||
           !forbid(attempt->play, "phases",
                   "[wrong-phase] %s{unit} %s in phase %d{phase} (%s), and %s.", NAME(unit), does,
                   phase, phase_names[phase],
                   now == PHASES_OVER
                       ? "this turn is over"
                       : phrase("this is phase %d (%s)", now, phase_names[now]).text);
}

static bool fire_in_phase(struct attempt *attempt, struct unit *unit, const struct cost *cost)
{
    const bool held = unit->act.held & cost->shots;
    if (!in_phase(attempt, unit, held ? "holds its fire, which comes" : "fires",
                  held ? PHASE_HELD_FIRE : fire_phase(attempt, unit)))
        return false;
    if (cost->actions < ACTIONS)
        return true;
    /* Light guns that unlimbered free are ready by the held fire phase, though they have moved. */
    if (!held && unit->act.actions &&
        forbid(attempt->play, "actions",
               "[guns-have-moved] Guns fire for both actions, and %s{unit} has moved.", NAME(unit)))
        return false;
    unit->act.actions = ACTIONS;
    return true;
}

static bool move_in_phase(struct attempt *attempt, struct unit *unit, const struct cost *cost)
{
    struct play *play = attempt->play;
    const bool own_affairs = cost->purpose == TO_REORGANISE || cost->purpose == TO_RECOVER;
    int allowance = ACTIONS;
    if (!in_phase(attempt, unit, own_affairs ? "reorganises and recovers" : "moves",
                  fire_phase(attempt, unit) + 1))
        return false;
    if (!cost->actions)
        return true;
    if (cost->purpose == TO_MOVE && unit->act.held & SHOT_GUNS && is_crew(play->book, unit) &&
        forbid(play, "actions",
               "[guns-hold-fire] Guns fire for both actions, and %s{unit} is holding its fire.",
               NAME(unit)))
        return false;
    if (!has_initiative(attempt, unit))
        allowance = own_affairs || all_make_half_moves(play->book, &attempt->turn) ||
                    unit->act.granted & GRANT_MOVE;
    if (!allowance && forbid(play, "leader-moves",
                             "[needs-move-grant] Without the initiative, %s{unit} moves only if a "
                             "leader grants it a half move (leader-moves).",
                             NAME(unit)))
        return false;
    const int actions = min_int(cost->actions, max_int(1, allowance));
    if (allowance && unit->act.actions + actions > allowance &&
        forbid(play, "actions", "[no-actions-left] %s{unit} has used its %s in this turn.",
               NAME(unit), allowance == 1 ? "half move" : "two actions"))
        return false;
    unit->act.actions += actions;
    unit->act.moves += cost->purpose == TO_MOVE;
    return true;
}

static bool charge_in_phase(struct attempt *attempt, struct unit *unit, struct cost *cost)
{
    if ((!unit->act.declared || (cost->target && unit->act.declared != cost->target)) &&
        forbid(attempt->play, "phases",
               "[charge-not-declared] %s{unit} has not declared that charge: `declare` comes in "
               "phase 2.",
               NAME(unit)))
        return false;
    if (attempt->turn.phase != PHASE_MELEE &&
        !in_phase(attempt, unit, "charges in phase 8 (melee) or", PHASE_OFFENSIVE_MOVE))
        return false;
    cost->half = !has_initiative(attempt, unit);
    unit->act.declared = 0;
    unit->act.actions = ACTIONS;
    unit->act.fired = SHOT_ANY;
    return true;
}

static bool command_in_phase(struct attempt *attempt, struct unit *unit, enum purpose purpose)
{
    if (purpose == TO_RALLY && !has_initiative(attempt, unit) &&
        forbid(attempt->play, "phases",
               "[rally-needs-initiative] Only the side with the initiative rallies."))
        return false;
    if (purpose == TO_RALLY && !in_phase(attempt, unit, "rallies", PHASE_RALLY))
        return false;
    return ++unit->act.orders <= ACTIONS ||
           !forbid(attempt->play, "actions",
                   "[no-orders-left] %s{unit} has given its two orders in this turn.", NAME(unit));
}

static bool is_uncommitted(struct play *play, const struct unit *unit)
{
    return !unit->act.declared ||
           !forbid(
               play, "phases",
               "[has-declared] %s{unit} has declared a charge, and does nothing else in this turn.",
               NAME(unit));
}

bool spend_in_phase(struct attempt *attempt, struct unit *unit, struct cost *cost)
{
    if (cost->purpose == TO_CHARGE)
        return charge_in_phase(attempt, unit, cost);
    if (cost->purpose == TO_FIGHT) {
        unit->act.actions = max_int(unit->act.actions, cost->actions);
        return in_phase(attempt, unit, "fights", PHASE_MELEE) &&
               is_uncommitted(attempt->play, unit);
    }
    if (cost->purpose == TO_RALLY || cost->purpose == TO_COMMUNICATE)
        return command_in_phase(attempt, unit, cost->purpose);
    /* Troops who are pinned before they set off may give up the charge to recover. */
    if (cost->purpose == TO_RECOVER)
        unit->act.declared = 0;
    if (!is_uncommitted(attempt->play, unit))
        return false;
    return cost->purpose == TO_FIRE ? fire_in_phase(attempt, unit, cost)
                                    : move_in_phase(attempt, unit, cost);
}

bool declare_charge(struct attempt *attempt, struct unit *unit, const struct unit *target)
{
    struct play *play = attempt->play;
    if (!in_phase(attempt, unit, "declares a charge", PHASE_DECLARE))
        return false;
    if (unit->act.actions &&
        forbid(play, "actions", "[has-charged] %s{unit} has already charged in this turn.",
               NAME(unit)))
        return false;
    if (!has_initiative(attempt, unit) && !all_make_half_moves(play->book, &attempt->turn) &&
        !(unit->act.granted & GRANT_CHARGE) &&
        forbid(play, "leader-moves",
               "[needs-charge-grant] Without the initiative, %s{unit} charges only if a leader "
               "grants it a half charge (leader-moves).",
               NAME(unit)))
        return false;
    const struct survey *survey = attempt->game->survey;
    const struct unit *other = survey ? survey->declarer : defensive_declarer(attempt->game);
    if (other && has_initiative(attempt, unit) &&
        forbid(play, "phases",
               "[declared-out-of-order] The side with the initiative declares first, and "
               "%s{unit} has declared.",
               NAME(other)))
        return false;
    unit->act.declared = target->id;
    unit->idle = false;
    return true;
}

bool attempt_hold(struct attempt *attempt)
{
    struct play *play = attempt->play;
    struct unit *unit = unit_of(attempt, 0);
    const int shots = attempt->order->platoon ? attempt->order->platoon : SHOT_ANY;
    if (!has_anyone(unit, play->error) ||
        !in_phase(attempt, unit, "holds its fire", fire_phase(attempt, unit)) ||
        !is_uncommitted(play, unit))
        return false;
    if (shots != SHOT_ANY && !rule(play, R_SPLIT_FIRE) &&
        forbid(play, "split-fire",
               "[needs-split-fire] Holding one platoon's fire needs `rule split-fire on`{cure}."))
        return false;
    if (!(is_machine(unit) ? has_fire_left(unit, unit->act)
                           : shots & SHOT_SMALL_ARMS & ~unit->act.fired) &&
        forbid(play, "one-shot", "[has-fired] %s{unit} has already fired.", NAME(unit)))
        return false;
    unit->act.held |= is_machine(unit) ? SHOT_GUNS : shots & ~unit->act.fired;
    unit->idle = false;
    return true;
}

int grants_left(const struct unit *leader, enum grant grant)
{
    return 1 + (3 - leader->leadership) -
           (grant == GRANT_MOVE ? leader->act.moves_granted : leader->act.charges_granted);
}

bool attempt_grant(struct attempt *attempt)
{
    struct play *play = attempt->play;
    struct unit *leader = unit_of(attempt, 0), *unit = unit_of(attempt, attempt->order->units - 1);
    const enum grant grant = attempt->order->word.grant;
    const bool move = grant == GRANT_MOVE;
    const int reach = 2 * combat_move(combat_die(play->book, leader));
    struct phrase why = {""};
    if (!same_side(leader, unit) || is_destroyed(leader))
        return refuse(play->error, "sides",
                      "[not-in-command] %s{unit} does not command %s{target}.", NAME(leader),
                      NAME(unit));
    if (range_of_word(attempt) == NO_DISTANCE && unit != leader)
        return bad_input(
            play->error,
            "[needs-range] How far apart are they? Add the distance, as in `range 8`.");
    if (!in_phase(attempt, leader, move ? "grants half moves" : "grants half charges",
                  move ? PHASE_DEFENSIVE_MOVE : PHASE_DECLARE))
        return false;
    if (!rule(play, R_LEADER_MOVES))
        why = phrase("it needs `rule leader-moves on`");
    else if (!leader->rank)
        why = phrase("only a general, adjutant-commander or assistant-commander does");
    else if (has_initiative(attempt, leader))
        why = phrase("its side has the initiative, and needs no grant");
    else if (grants_left(leader, grant) <= 0)
        why = phrase("leadership %d grants %d a turn", leader->leadership, 4 - leader->leadership);
    else if (unit->act.granted & (int)grant)
        why = phrase("%s has one already", NAME(unit));
    else if (range_of_word(attempt) > reach)
        why = phrase("it reaches one charge move, %s\"", INCHES(reach));
    else if (unit != leader && are_placed(attempt->game, leader, unit) &&
             !has_sight(attempt->game, leader, unit))
        why = phrase("%s is out of his sight", NAME(unit));
    if (*why.text &&
        forbid(play, "leader-moves", "[cannot-grant] %s{unit} cannot grant that: %s{reason}.",
               NAME(leader), why.text))
        return false;
    ++*(move ? &leader->act.moves_granted : &leader->act.charges_granted);
    unit->act.granted |= (int)grant;
    unit->idle = false;
    return true;
}

/* Frenzied troops with the initiative go for the enemy, if they can, before their movement ends. */
static bool may_end_movement(struct attempt *attempt)
{
    EACH_UNIT (attempt->game, unit)
        if (must_still_move(attempt->game, unit) &&
            forbid(attempt->play, "frenzy", MUST_STILL_MOVE, NAME(unit)))
            return false;
    return true;
}

bool attempt_phase(struct attempt *attempt)
{
    struct play *play = attempt->play;
    struct turn *turn = &attempt->turn;
    const int phase = attempt->order->phase;
    if (!turn->phase)
        return refuse(
            play->error, "phases",
            "[needs-phases] This turn has no phases: `rule phases on`{cure}, then `turn`.");
    if (!phase && turn->phase == PHASES_OVER)
        return refuse(play->error, "phases",
                      "[turn-over] Turn %d{turn} is over: `turn`{cure} begins the next.",
                      turn->number);
    if (phase && phase <= turn->phase &&
        forbid(play, "phases",
               "[phases-go-forward] Phases go forward only: `undo` goes back, and `turn` begins "
               "the next."))
        return false;
    EACH_UNIT (attempt->game, unit)
        if (unit->computer && phase > turn->phase + 1 &&
            forbid(play, "opponent",
                   "[skips-computer] That would pass over the computer's phases: go on with "
                   "`phase`{cure} alone."))
            return false;
    turn->chooser = NO_SIDE;
    const bool moving = turn->phase <= PHASE_OFFENSIVE_MOVE;
    turn->phase = phase ? phase : turn->phase + 1;
    return !moving || turn->phase <= PHASE_OFFENSIVE_MOVE || may_end_movement(attempt);
}
