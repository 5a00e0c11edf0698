/* The turn in which the sides take it in turns to activate one unit. */
#include "game/turn.h"
#include "base/utf8.h"
#include "game/initiative.h"
#include "game/phases.h"
#include <string.h>

struct activation activation_of(const struct battle *battle, const struct unit *unit)
{
    return unit->act.turn == battle->turn.number ? unit->act
                                                 : (struct activation){.turn = battle->turn.number};
}

bool is_waiting(const struct battle *battle, const struct unit *unit)
{
    return *unit->side && !unit->joined && !activation_of(battle, unit).finished &&
           is_alive(battle, unit);
}

int count_waiting(const struct battle *battle, const char *side)
{
    int count = 0;
    EACH_UNIT (battle, unit)
        count += is_waiting(battle, unit) && utf8_same(unit->side, side);
    return count;
}

const struct unit *acting_unit(const struct battle *battle)
{
    const struct unit *unit = unit_by_id(battle, battle->turn.active);
    return unit && is_waiting(battle, unit) ? unit : NULL;
}

static bool fit_to_act(struct play *play, const struct unit *unit, enum deed deed)
{
    if (!has_anyone(unit, play->error))
        return false;
    if (deed == DEED_RECOVER || deed == DEED_MELEE)
        return true;
    if (has(unit, T_PANICKED) &&
        forbid(play, "%s is panicked, and can only spend both actions on `recover`.", NAME(unit)))
        return false;
    if ((deed == DEED_REORGANISE || deed == DEED_GO_DOWN) &&
        (unit->confidence == ROUTED || unit->confidence == FRENZIED) &&
        forbid(play, "%s is %s, and must %s until it is rallied.", NAME(unit),
               confidence_names[unit->confidence],
               unit->confidence == ROUTED ? "retreat" : "go for the enemy"))
        return false;
    const bool allowed = deed == DEED_COMMUNICATE || deed == DEED_RALLY ||
                         (deed == DEED_REORGANISE && cover_of(unit));
    return !(unit->suppression && !allowed &&
             forbid(play,
                    "%s is suppressed (%d), and may only recover, communicate, or reorganise "
                    "in cover.",
                    NAME(unit), unit->suppression));
}

static bool activate(struct battle *battle, struct play *play, struct unit *unit)
{
    struct turn turn = battle->turn;
    const struct unit *acting = acting_unit(battle);
    if (turn.active == unit->id && !unit->act.finished)
        return true;
    if (unit->act.finished &&
        forbid(play, "%s has had its activation in turn %d: each unit goes once a turn.",
               NAME(unit), turn.number))
        return false;
    if (acting && forbid(play,
                         "%s is in the middle of its activation: use its other action, or type "
                         "`done`.",
                         NAME(acting)))
        return false;
    if (!acting && *turn.side && !utf8_same(turn.side, unit->side) &&
        forbid(play, "Sides alternate, and it is the go of %s, not %s.", turn.side, unit->side))
        return false;
    /* A second activation that the umpire allows is a whole one. */
    if (unit->act.finished)
        unit->act = (struct activation){.turn = turn.number};
    turn.active = unit->id;
    turn.passed_on = false;
    copy_text(turn.side, NAME_SIZE, unit->side);
    put_turn(battle, &turn);
    return true;
}

static bool spend_in_turn(struct battle *battle, struct play *play, struct unit *unit,
                          const struct attempt *attempt)
{
    struct activation *act = &unit->act;
    const bool goes_on = !attempt->cost && battle->turn.active == unit->id;
    if (attempt->deed == DEED_MELEE || goes_on)
        return true;
    if (attempt->partner) {
        if ((act->finished || act->actions) &&
            forbid(play, "%s has already acted in this turn, so it cannot join the charge.",
                   NAME(unit)))
            return false;
    } else if (!activate(battle, play, unit)) {
        return false;
    }
    if (act->actions + attempt->cost > ACTIONS &&
        forbid(play, "That takes both actions, and %s has one left.", NAME(unit)))
        return false;
    if (act->committed && attempt->deed != DEED_MOVE && !unit->suppression &&
        forbid(play, "%s drew reaction fire by moving twice, so it must move again or be `done`.",
               NAME(unit)))
        return false;
    act->actions += attempt->cost;
    act->moves += attempt->deed == DEED_MOVE || attempt->deed == DEED_CHARGE ? attempt->cost : 0;
    act->finished = act->actions >= ACTIONS;
    return true;
}

bool spend(struct battle *battle, struct play *play, struct unit *unit, struct attempt *attempt)
{
    if (!fit_to_act(play, unit, attempt->deed))
        return false;
    unit->follow = 0;
    if (!battle->turn.number || !unit->id || !*unit->side)
        return true;
    unit->act = activation_of(battle, unit);
    return battle->turn.phase ? spend_in_phase(battle, play, unit, attempt)
                              : spend_in_turn(battle, play, unit, attempt);
}

bool bring_along(const struct battle *battle, struct play *play, const struct unit *part,
                 struct activation *whole)
{
    const struct activation own = activation_of(battle, part);
    if (!fit_to_act(play, part, DEED_REORGANISE) ||
        ((own.finished || own.declared) &&
         forbid(play, "%s has %s, so it cannot join them in this turn.", NAME(part),
                own.finished ? "had its activation" : "declared a charge")))
        return false;
    whole->actions = max_int(whole->actions, own.actions);
    whole->moves = max_int(whole->moves, own.moves);
    whole->held |= own.held;
    return true;
}

bool spend_on_reaction(struct battle *battle, struct play *play, struct unit *firer,
                       struct unit *mover, bool charging)
{
    if (!fit_to_act(play, firer, DEED_FIRE))
        return false;
    if (!battle->turn.number)
        return true;
    if (battle->turn.phase)
        return !forbid(play, "The phased turn has no reaction fire: `hold` fire instead.");
    firer->act = activation_of(battle, firer);
    if ((firer->act.finished || firer->act.actions) &&
        forbid(play, "Only a unit that has yet to go may react, and %s has gone.", NAME(firer)))
        return false;
    if (mover->id) {
        struct activation *act = &mover->act;
        *act = activation_of(battle, mover);
        const bool only_moves = battle->turn.active == mover->id && act->moves &&
                                act->moves == act->actions &&
                                (act->moves == ACTIONS || !act->finished);
        if (!charging && !only_moves &&
            forbid(play,
                   "Reaction fire is at an enemy that spends both actions moving, as it does "
                   "so; %s is not.",
                   NAME(mover)))
            return false;
        if (act->committed && forbid(play, "Only one unit may react to %s's move.", NAME(mover)))
            return false;
        act->committed = true;
    }
    firer->act.actions = ACTIONS;
    firer->act.finished = true;
    return true;
}

static int count_units(const struct battle *battle, const char *side)
{
    int count = 0;
    EACH_UNIT (battle, unit)
        count += !unit->joined && utf8_same(unit->side, side) && is_alive(battle, unit);
    return count;
}

/* The side with fewest units; equals roll off. */
static const char *find_chooser(const struct battle *battle, struct play *play,
                                const struct sides *sides)
{
    int score[MAX_SIDES];
    for (int i = 0; i < sides->count; i++) {
        const int units = count_units(battle, sides->name[i]);
        score[i] = units ? MAX_UNITS + 1 - units : 0;
    }
    for (;;) {
        int best = 0, equals = 0;
        for (int i = 0; i < sides->count; i++)
            best = score[i] > score[best] ? i : best;
        const int top = score[best];
        for (int i = 0; i < sides->count; i++)
            equals += score[i] == top;
        if (equals == 1 || play->source->failed)
            return sides->name[best];
        stage(play, "Roll-off");
        say(play, "the sides are level: d6 each");
        for (int i = 0; i < sides->count; i++)
            score[i] = score[i] == top ? roll_die(play, 6, sides->name[i], "roll-off die") : 0;
    }
}

bool start_turn(struct battle *battle, struct play *play)
{
    const struct sides sides = sides_of(battle);
    struct turn turn = battle->turn;
    if (sides.count < 2)
        return refuse(play->error, "A turn needs two sides: give units one, as in `set guards side "
                                   "british`.");
    EACH_UNIT (battle, unit)
        if (*unit->side && side_index(&sides, unit->side) < 0)
            return over_limit(play->error, "A turn may have at most %d sides.", MAX_SIDES);
    turn.number++;
    turn.active = turn.resume = turn.passed_on = 0;
    turn.side[0] = turn.chooser[0] = '\0';
    turn.phase = rule(play, R_PHASES) ? PHASE_DECLARE : ALTERNATING;
    if (turn.phase || rule(play, R_INITIATIVE)) {
        if (!roll_initiative(battle, play, &sides, &turn))
            return false;
        copy_text(turn.side, NAME_SIZE, turn.initiative);
    } else {
        turn.initiative[0] = '\0';
        copy_text(turn.chooser, NAME_SIZE, find_chooser(battle, play, &sides));
    }
    put_turn(battle, &turn);
    return true;
}

static bool in_alternating_turn(const struct battle *battle, struct play *play)
{
    if (!battle->turn.number)
        return refuse(play->error, "No turn has begun: type `turn` first.");
    return !battle->turn.phase ||
           refuse(play->error, "This turn goes by phases: `phase` moves to the next.");
}

bool choose_first(struct battle *battle, struct play *play, const char *side)
{
    struct turn turn = battle->turn;
    if (!in_alternating_turn(battle, play) ||
        (turn.active &&
         forbid(play, "Turn %d has begun, so it is too late to choose.", turn.number)))
        return false;
    if (*turn.initiative && !utf8_same(turn.initiative, side) &&
        forbid(play, "The side with the initiative starts, and that is %s.", turn.initiative))
        return false;
    copy_text(turn.side, NAME_SIZE, side);
    put_turn(battle, &turn);
    return true;
}

/* The next side with a unit to go, starting so many after this one; or "" if all have gone. */
static const char *side_to_go(const struct battle *battle, const char *side, int after)
{
    const struct sides sides = sides_of(battle);
    const int from = max_int(0, side_index(&sides, side)) + after;
    for (int i = from; i < from + sides.count; i++)
        if (count_waiting(battle, sides.name[i % sides.count]))
            return sides.name[i % sides.count];
    return "";
}

bool pass_go(struct battle *battle, struct play *play)
{
    struct turn turn = battle->turn;
    if (!in_alternating_turn(battle, play))
        return false;
    if (acting_unit(battle))
        return refuse(play->error, "%s is in the middle of its activation: `done` ends it.",
                      NAME(acting_unit(battle)));
    if (!*turn.side)
        return refuse(play->error,
                      "It is nobody's go: type `first SIDE`, or `turn` if all have gone.");
    const char *next = side_to_go(battle, turn.side, 1);
    const int own = count_waiting(battle, turn.side), theirs = count_waiting(battle, next);
    if (utf8_same(next, turn.side))
        return refuse(play->error, "Only %s has units left: `done NAME` skips one, and `turn` all.",
                      turn.side);
    if (own >= theirs && forbid(play,
                                "Only the side with fewer units to go may pass: %s has %d, and "
                                "%s has %d.",
                                turn.side, own, next, theirs))
        return false;
    copy_text(turn.side, NAME_SIZE, next);
    put_turn(battle, &turn);
    return true;
}

bool end_activation(struct battle *battle, struct play *play, struct unit *unit)
{
    if (!in_alternating_turn(battle, play))
        return false;
    if (!unit)
        return refuse(play->error,
                      "No unit is acting: `done NAME` spends one's activation on nothing.");
    unit->act = activation_of(battle, unit);
    if (!activate(battle, play, unit))
        return false;
    unit->act.finished = true;
    return true;
}

void transfer_activation(struct battle *battle, const struct unit *commander, struct unit *receiver)
{
    struct turn turn = battle->turn;
    if (!turn.number)
        return;
    receiver->act = (struct activation){.turn = turn.number};
    turn.active = receiver->id;
    if (!commander->act.finished)
        turn.resume = commander->id;
    put_turn(battle, &turn);
}

void hand_on_activation(struct battle *battle, int from, int to)
{
    struct turn turn = battle->turn;
    if (turn.active != from)
        return;
    turn.active = to;
    put_turn(battle, &turn);
}

void settle_turn(struct battle *battle)
{
    struct turn turn = battle->turn;
    if (!turn.number || turn.phase || (!turn.active && !*turn.side) || acting_unit(battle))
        return;
    const struct unit *commander = unit_by_id(battle, turn.resume);
    turn.resume = 0;
    if (commander && is_waiting(battle, commander)) {
        turn.active = commander->id;
    } else {
        const char *next = side_to_go(battle, turn.side, turn.active && !turn.passed_on);
        turn.passed_on = turn.active != 0;
        memset(turn.side, 0, NAME_SIZE);
        copy_text(turn.side, NAME_SIZE, next);
    }
    if (memcmp(&turn, &battle->turn, sizeof turn) != 0)
        put_turn(battle, &turn);
}
