#include "game/spend.h"
#include "game/phases.h"
#include "game/survey.h"

bool fit_to_act(struct play *play, const struct unit *unit, enum purpose purpose)
{
    if (!has_anyone(unit, play->error))
        return false;
    if (is_machine(unit) && has(unit, T_DISABLED))
        return refuse(play->error, "machines",
                      "[disabled] %s{unit} is disabled, and does nothing until it comes down as "
                      "the turn ends.",
                      NAME(unit));
    if (purpose == TO_RECOVER || purpose == TO_FIGHT)
        return true;
    if (has(unit, T_PANICKED) &&
        forbid(play, "panic",
               "[panicked] %s{unit} is panicked, and can only spend both actions on `recover`.",
               NAME(unit)))
        return false;
    if ((purpose == TO_REORGANISE || purpose == TO_GO_DOWN) &&
        (unit->confidence == ROUTED || unit->confidence == FRENZIED) &&
        forbid(play, "confidence",
               "[out-of-hand] %s{unit} is %s{confidence}, and must %s until it is rallied.",
               NAME(unit), confidence_names[unit->confidence],
               unit->confidence == ROUTED ? "retreat" : "go for the enemy"))
        return false;
    const bool allowed = purpose == TO_COMMUNICATE || purpose == TO_RALLY ||
                         (purpose == TO_REORGANISE && cover_of(unit)) ||
                         ((purpose == TO_MOVE || purpose == TO_SHIFT) && is_machine(unit));
    return !(unit->suppression && !allowed &&
             forbid(play, "suppression",
                    "[suppressed] %s{unit} is suppressed (%d{suppression}), and may only "
                    "%srecover, communicate, or reorganise in cover.",
                    NAME(unit), unit->suppression, is_machine(unit) ? "move, " : ""));
}

/* The go passes over a side that has only idle units left, so one of those may take it up after
 * any activation of the enemy's. */
static bool has_the_go(const struct attempt *attempt, const struct unit *unit)
{
    const struct unit *last = unit_by_id(attempt->game, attempt->turn.active);
    return !attempt->turn.side || attempt->turn.side == unit->side ||
           (unit->idle && last && !same_side(last, unit));
}

bool activate(struct attempt *attempt, struct unit *unit)
{
    struct play *play = attempt->play;
    const struct game *game = attempt->game;
    struct turn *turn = &attempt->turn;
    if (turn->active == unit->id && !unit->act.finished)
        return true;
    const struct unit *acting = game->survey ? game->survey->acting : acting_unit(game);
    if (unit->act.finished && forbid(play, "activation",
                                     "[has-had-activation] %s{unit} has had its activation in turn "
                                     "%d{turn}: each unit goes once a turn.",
                                     NAME(unit), turn->number))
        return false;
    if (acting && head_of(game, acting)->id != head_of(game, unit)->id &&
        forbid(play, "activation",
               "[another-is-acting] %s{unit} is in the middle of its activation: use its other "
               "action, or type `done`{cure}.",
               NAME(acting)))
        return false;
    if (unit->idle && turn->ran_on && turn->ran_on != unit->side &&
        !count_waiting(game, unit->side) &&
        forbid(play, "alternation",
               "[idle-missed-go] %s{unit} was idle when its go went by: it may `react`, or act in "
               "the next turn.",
               NAME(unit)))
        return false;
    if (!acting && !has_the_go(attempt, unit) &&
        (is_quiet(play) ||
         forbid(play, "alternation",
                "[not-its-go] Sides alternate, and it is the go of %s{side}, not %s{other_side}.",
                side_name(game, turn->side), unit->side_name)))
        return false;
    /* A second activation that the umpire allows is a whole one. */
    if (unit->act.finished)
        unit->act = (struct activation){.turn = turn->number, .had = unit->act.had};
    const struct unit *last = unit_by_id(game, turn->active);
    turn->ran_on = !acting && last && same_side(last, unit) ? unit->side : turn->ran_on;
    turn->active = unit->id;
    turn->passed_on = false;
    turn->side = unit->side;
    return true;
}

bool may_stand_still(struct attempt *attempt, const struct unit *unit)
{
    return !frenzy_drives(attempt->play->book, attempt->game, unit) ||
           activation_of(attempt->game, unit).had & (HAD_MELEE | HAD_PURSUIT) ||
           !forbid(attempt->play, "frenzy",
                   "[frenzied-must-attack] %s{unit} is frenzied, and must `charge` the nearest "
                   "enemy or `move` toward it.",
                   NAME(unit));
}

/* Faces, parts and platoons fire one after another for one action. The activation then outlasts its
 * actions, until settle_turn finds that nothing is left to fire. */
static bool may_fire_on(const struct play *play, const struct unit *unit, const struct cost *cost)
{
    return (unit->act.fired || cost->shots) && cost->purpose != TO_CHARGE &&
           cost->purpose != TO_FIGHT && cost->purpose != TO_COMMUNICATE &&
           (has(unit, T_GROUP) || unit->formation == SQUARE || rule(play, R_SPLIT_FIRE));
}

static bool has_actions(struct play *play, const struct unit *unit, int actions)
{
    if (!actions || unit->act.actions + actions <= ACTIONS)
        return true;
    if (unit->act.actions < ACTIONS)
        return !forbid(play, "actions",
                       "[needs-both-actions] That takes both actions, and %s{unit} has one left.",
                       NAME(unit));
    return !forbid(play, "actions",
                   "[no-actions-left] %s{unit} has used its two actions, and that needs another: "
                   "finish its fire, or type `done`{cure}.",
                   NAME(unit));
}

static bool spend_in_turn(struct attempt *attempt, struct unit *unit, struct cost *cost)
{
    struct play *play = attempt->play;
    struct activation *act = &unit->act;
    if (!cost->actions && cost->purpose == TO_FIGHT)
        return true;
    if (cost->partner) {
        if ((act->finished || act->actions) &&
            forbid(play, "activation",
                   "[partner-has-acted] %s{unit} has already acted in this turn, so it cannot join "
                   "the charge.",
                   NAME(unit)))
            return false;
    } else if (!activate(attempt, unit)) {
        return false;
    }
    cost->half = cost->purpose == TO_CHARGE && act->actions && rule(play, R_HALF_CHARGE);
    if (cost->half || cost->purpose == TO_FIGHT)
        cost->actions = max_int(1, ACTIONS - act->actions);
    if (!has_actions(play, unit, cost->actions))
        return false;
    if (act->committed && cost->purpose != TO_MOVE && !unit->suppression &&
        forbid(play, "reaction-fire",
               "[committed-to-move] %s{unit} drew reaction fire by moving twice, so it must move "
               "again or be `done`.",
               NAME(unit)))
        return false;
    if (cost->purpose != TO_MOVE && cost->purpose != TO_CHARGE && cost->purpose != TO_FIGHT &&
        cost->purpose != TO_RECOVER && act->actions + cost->actions >= ACTIONS &&
        !may_stand_still(attempt, unit))
        return false;
    act->actions += cost->actions;
    act->moves += cost->purpose == TO_MOVE || cost->purpose == TO_CHARGE ? cost->actions : 0;
    act->finished = act->actions >= ACTIONS && !may_fire_on(play, unit, cost);
    return true;
}

bool has_taken_tests(struct attempt *attempt, const struct unit *unit)
{
    const struct unit *stored = in_turn(attempt, unit) ? unit_by_id(attempt->game, unit->id) : NULL;
    if (!stored)
        return true;
    if (stored->colours_seen &&
        forbid(attempt->play, "colours",
               "[colours-test-due] %s{unit} has seen the colours %s{seen}, and must test first: "
               "`confidence %s`{cure}.",
               NAME(unit), stored->colours_seen & SEEN_FALLEN ? "fall" : "retire", unit->name))
        return false;
    const struct unit *enemy = flank_test_due(attempt->game, stored);
    return !enemy ||
           !forbid(attempt->play, "ability",
                   "[flank-test-due] %s{unit} has %s{target} on its flank or rear, and must test "
                   "first: `stand %s against %s`{cure}.",
                   NAME(unit), NAME(enemy), unit->name, enemy->name);
}

bool spend(struct attempt *attempt, struct unit *unit, struct cost *cost)
{
    if (!fit_to_act(attempt->play, unit, cost->purpose) || !has_taken_tests(attempt, unit) ||
        (in_turn(attempt, unit) && !(attempt->turn.phase ? spend_in_phase(attempt, unit, cost)
                                                         : spend_in_turn(attempt, unit, cost))))
        return false;
    unit->follow = unit->idle = 0;
    return true;
}

bool may_spend(const struct game *game, const struct unit *unit, struct cost cost)
{
    struct play play = {game->book};
    struct attempt attempt = {game, &play, .turn = game->turn};
    struct unit copy = *unit;
    copy.act = activation_of(game, unit);
    return !in_turn(&attempt, unit) ||
           (game->turn.phase ? spend_in_phase : spend_in_turn)(&attempt, &copy, &cost);
}

bool spend_once(struct attempt *attempt, struct unit *unit, enum once what, const char *done)
{
    if (!attempt->turn.number)
        return true;
    if (unit->act.had & (int)what &&
        forbid(attempt->play, "once-a-turn",
               "[once-a-turn] %s{unit} has %s{done} in this turn, and may only once.", NAME(unit),
               done))
        return false;
    unit->act.had |= (int)what;
    return true;
}

bool spend_on_reaction(struct attempt *attempt, struct unit *firer, struct unit *mover,
                       bool charging)
{
    struct play *play = attempt->play;
    struct activation *act = &mover->act;
    if (!fit_to_act(play, firer, TO_FIRE) || !has_taken_tests(attempt, firer))
        return false;
    if (!attempt->turn.number)
        return true;
    if (attempt->turn.phase)
        return !forbid(
            play, "phases",
            "[no-reaction-in-phases] The phased turn has no reaction fire: `hold` fire instead.");
    if ((firer->act.finished || firer->act.actions) &&
        forbid(
            play, "reaction-fire",
            "[reactor-has-gone] Only a unit that has yet to go may react, and %s{unit} has gone.",
            NAME(firer)))
        return false;
    const bool only_moves = attempt->turn.active == mover->id && act->moves &&
                            act->moves == act->actions && (act->moves == ACTIONS || !act->finished);
    if (mover->id && !charging && !only_moves &&
        forbid(play, "reaction-fire",
               "[target-not-moving] Reaction fire is at an enemy that spends both actions moving, "
               "as it does so; %s{target} is not.",
               NAME(mover)))
        return false;
    if (act->committed &&
        forbid(play, "reaction-fire",
               "[second-reaction] Only one unit may react to %s{target}'s move.", NAME(mover)))
        return false;
    act->committed = true;
    firer->act.actions = ACTIONS;
    firer->act.finished = true;
    firer->idle = false;
    return true;
}
