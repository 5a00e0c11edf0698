#include "game/phases.h"
#include "rules/troops.h"

static bool has_initiative(const struct deed *deed, const struct unit *unit)
{
    return deed->turn.initiative == unit->side;
}

static enum phase fire_phase(const struct deed *deed, const struct unit *unit)
{
    return has_initiative(deed, unit) ? PHASE_OFFENSIVE_FIRE : PHASE_DEFENSIVE_FIRE;
}

/* False, with the reason, unless it is that phase now. */
static bool in_phase(struct deed *deed, const struct unit *unit, const char *does, enum phase phase)
{
    const int now = deed->turn.phase;
    if (!now)
        return refuse(deed->play->error, "phases",
                      "That needs the phased turn: `rule phases on`, then `turn`.");
    return now == (int)phase ||
           !forbid(deed->play, "phases", "%s %s in phase %d (%s), and %s.", NAME(unit), does, phase,
                   phase_names[phase],
                   now == PHASES_OVER
                       ? "this turn is over"
                       : phrase("this is phase %d (%s)", now, phase_names[now]).text);
}

static bool fire_in_phase(struct deed *deed, struct unit *unit, const struct cost *cost)
{
    const bool held = unit->act.held & cost->shots;
    if (!in_phase(deed, unit, held ? "holds its fire, which comes" : "fires",
                  held ? PHASE_HELD_FIRE : fire_phase(deed, unit)))
        return false;
    if (cost->actions < ACTIONS)
        return true;
    /* Light guns that unlimbered free are ready by the held fire phase, though they have moved. */
    if (!held && unit->act.actions &&
        forbid(deed->play, "actions", "Guns fire for both actions, and %s has moved.", NAME(unit)))
        return false;
    unit->act.actions = ACTIONS;
    return true;
}

static bool move_in_phase(struct deed *deed, struct unit *unit, const struct cost *cost)
{
    struct play *play = deed->play;
    const bool own_affairs = cost->purpose == TO_REORGANISE || cost->purpose == TO_RECOVER;
    int allowance = ACTIONS;
    if (!in_phase(deed, unit, own_affairs ? "reorganises and recovers" : "moves",
                  fire_phase(deed, unit) + 1))
        return false;
    if (!cost->actions)
        return true;
    if (cost->purpose == TO_MOVE && unit->act.held & SHOT_GUNS && is_crew(play->book, unit) &&
        forbid(play, "actions", "Guns fire for both actions, and %s is holding its fire.",
               NAME(unit)))
        return false;
    if (!has_initiative(deed, unit))
        allowance = own_affairs || all_make_half_moves(play->book, &deed->turn) ||
                    unit->act.granted & GRANT_MOVE;
    if (!allowance && forbid(play, "leader-moves",
                             "Without the initiative, %s moves only if a leader grants it a "
                             "half move (leader-moves).",
                             NAME(unit)))
        return false;
    const int actions = min_int(cost->actions, max_int(1, allowance));
    if (allowance && unit->act.actions + actions > allowance &&
        forbid(play, "actions", "%s has used its %s in this turn.", NAME(unit),
               allowance == 1 ? "half move" : "two actions"))
        return false;
    unit->act.actions += actions;
    unit->act.moves += cost->purpose == TO_MOVE;
    return true;
}

static bool charge_in_phase(struct deed *deed, struct unit *unit, struct cost *cost)
{
    if ((!unit->act.declared || (cost->target && unit->act.declared != cost->target)) &&
        forbid(deed->play, "phases", "%s has not declared that charge: `declare` comes in phase 2.",
               NAME(unit)))
        return false;
    if (deed->turn.phase != PHASE_MELEE &&
        !in_phase(deed, unit, "charges in phase 8 (melee) or", PHASE_OFFENSIVE_MOVE))
        return false;
    cost->half = !has_initiative(deed, unit);
    unit->act.declared = 0;
    unit->act.actions = ACTIONS;
    unit->act.fired = SHOT_ANY;
    return true;
}

static bool command_in_phase(struct deed *deed, struct unit *unit, enum purpose purpose)
{
    if (purpose == TO_RALLY && !has_initiative(deed, unit) &&
        forbid(deed->play, "phases", "Only the side with the initiative rallies."))
        return false;
    if (purpose == TO_RALLY && !in_phase(deed, unit, "rallies", PHASE_RALLY))
        return false;
    return ++unit->act.orders <= ACTIONS ||
           !forbid(deed->play, "actions", "%s has given its two orders in this turn.", NAME(unit));
}

static bool is_uncommitted(struct play *play, const struct unit *unit)
{
    return !unit->act.declared ||
           !forbid(play, "phases", "%s has declared a charge, and does nothing else in this turn.",
                   NAME(unit));
}

bool spend_in_phase(struct deed *deed, struct unit *unit, struct cost *cost)
{
    if (cost->purpose == TO_CHARGE)
        return charge_in_phase(deed, unit, cost);
    if (cost->purpose == TO_FIGHT) {
        unit->act.actions = max_int(unit->act.actions, cost->actions);
        return in_phase(deed, unit, "fights", PHASE_MELEE) && is_uncommitted(deed->play, unit);
    }
    if (cost->purpose == TO_RALLY || cost->purpose == TO_COMMUNICATE)
        return command_in_phase(deed, unit, cost->purpose);
    /* Troops who are pinned before they set off may give up the charge to recover. */
    if (cost->purpose == TO_RECOVER)
        unit->act.declared = 0;
    if (!is_uncommitted(deed->play, unit))
        return false;
    return cost->purpose == TO_FIRE ? fire_in_phase(deed, unit, cost)
                                    : move_in_phase(deed, unit, cost);
}

bool declare_charge(struct deed *deed, struct unit *unit, const struct unit *target)
{
    struct play *play = deed->play;
    if (!in_phase(deed, unit, "declares a charge", PHASE_DECLARE))
        return false;
    if (unit->act.actions &&
        forbid(play, "actions", "%s has already charged in this turn.", NAME(unit)))
        return false;
    if (!has_initiative(deed, unit) && !all_make_half_moves(play->book, &deed->turn) &&
        !(unit->act.granted & GRANT_CHARGE) &&
        forbid(play, "leader-moves",
               "Without the initiative, %s charges only if a leader grants it a half charge "
               "(leader-moves).",
               NAME(unit)))
        return false;
    if (has_initiative(deed, unit))
        EACH_UNIT (deed->game, other)
            if (!has_initiative(deed, other) && !other->computer &&
                activation_of(deed->game, other).declared &&
                forbid(play, "phases",
                       "The side with the initiative declares first, and %s has declared.",
                       NAME(other)))
                return false;
    unit->act.declared = target->id;
    unit->idle = false;
    return true;
}

bool deed_hold(struct deed *deed)
{
    struct play *play = deed->play;
    struct unit *unit = unit_of(deed, 0);
    const int shots = deed->order->platoon ? deed->order->platoon : SHOT_ANY;
    if (!has_anyone(unit, play->error) ||
        !in_phase(deed, unit, "holds its fire", fire_phase(deed, unit)) ||
        !is_uncommitted(play, unit))
        return false;
    if (shots != SHOT_ANY && !rule(play, R_SPLIT_FIRE) &&
        forbid(play, "split-fire", "Holding one platoon's fire needs `rule split-fire on`."))
        return false;
    if (!(is_machine(unit) ? has_fire_left(unit, unit->act)
                           : shots & SHOT_SMALL_ARMS & ~unit->act.fired) &&
        forbid(play, "one-shot", "%s has already fired.", NAME(unit)))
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

bool deed_grant(struct deed *deed)
{
    struct play *play = deed->play;
    struct unit *leader = unit_of(deed, 0), *unit = unit_of(deed, deed->order->units - 1);
    const enum grant grant = deed->order->word.grant;
    const bool move = grant == GRANT_MOVE;
    const int reach = 2 * combat_move(combat_die(play->book, leader));
    struct phrase why = {""};
    if (!same_side(leader, unit) || is_destroyed(leader))
        return refuse(play->error, "sides", "%s does not command %s.", NAME(leader), NAME(unit));
    if (range_of_word(deed) == NO_DISTANCE && unit != leader)
        return bad_input(play->error, "How far apart are they? Add the distance, as in `range 8`.");
    if (!in_phase(deed, leader, move ? "grants half moves" : "grants half charges",
                  move ? PHASE_DEFENSIVE_MOVE : PHASE_DECLARE))
        return false;
    if (!rule(play, R_LEADER_MOVES))
        why = phrase("it needs `rule leader-moves on`");
    else if (!leader->rank)
        why = phrase("only a general, adjutant-commander or assistant-commander does");
    else if (has_initiative(deed, leader))
        why = phrase("its side has the initiative, and needs no grant");
    else if (grants_left(leader, grant) <= 0)
        why = phrase("leadership %d grants %d a turn", leader->leadership, 4 - leader->leadership);
    else if (unit->act.granted & (int)grant)
        why = phrase("%s has one already", NAME(unit));
    else if (range_of_word(deed) > reach)
        why = phrase("it reaches one charge move, %s\"", INCHES(reach));
    if (*why.text &&
        forbid(play, "leader-moves", "%s cannot grant that: %s.", NAME(leader), why.text))
        return false;
    ++*(move ? &leader->act.moves_granted : &leader->act.charges_granted);
    unit->act.granted |= (int)grant;
    unit->idle = false;
    return true;
}

/* Frenzied troops with the initiative go for the enemy, if they can, before their movement ends. */
static bool may_end_movement(struct deed *deed)
{
    EACH_UNIT (deed->game, unit) {
        const struct activation act = activation_of(deed->game, unit);
        if (!unit->joined && has_initiative(deed, unit) &&
            frenzy_drives(deed->play->book, deed->game, unit) && !act.declared &&
            act.actions < ACTIONS && !(act.held & SHOT_GUNS) &&
            forbid(deed->play, "frenzy",
                   "%s is frenzied, and must charge or `move` by the end of phase 4.", NAME(unit)))
            return false;
    }
    return true;
}

/* One side's player cannot end a phase of both sides' while other people have something to do. */
static int side_left_to_finish(const struct deed *deed)
{
    if (deed->order->seat && !side_due(deed->game))
        EACH_UNIT (deed->game, unit)
            if (unit->side && unit->side != deed->order->seat && !unit->computer &&
                is_due(deed->game, unit))
                return unit->side;
    return NO_SIDE;
}

bool deed_phase(struct deed *deed)
{
    struct play *play = deed->play;
    struct turn *turn = &deed->turn;
    const int phase = deed->order->phase;
    if (!turn->phase)
        return refuse(play->error, "phases",
                      "This turn has no phases: `rule phases on`, then `turn`.");
    if (!phase && turn->phase == PHASES_OVER)
        return refuse(play->error, "phases", "Turn %d is over: `turn` begins the next.",
                      turn->number);
    if (phase && phase <= turn->phase &&
        forbid(play, "phases",
               "Phases go forward only: `undo` goes back, and `turn` begins the next."))
        return false;
    EACH_UNIT (deed->game, unit)
        if (unit->computer && phase > turn->phase + 1 &&
            forbid(play, "opponent",
                   "That would pass over the computer's phases: go on with `phase` alone."))
            return false;
    turn->chooser = side_left_to_finish(deed);
    if (turn->chooser)
        return true;
    const bool moving = turn->phase <= PHASE_OFFENSIVE_MOVE;
    turn->phase = phase ? phase : turn->phase + 1;
    return !moving || turn->phase <= PHASE_OFFENSIVE_MOVE || may_end_movement(deed);
}
