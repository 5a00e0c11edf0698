/* The melee and charge commands. */
#include "command/play/dice.h"
#include "game/initiative.h"

static struct phrase attackers_name(const struct scene *scene)
{
    return scene->actors > 1 ? phrase("The attackers") : titled(unit_in(scene, 0)->name);
}

static void say_winner(struct call *call, const struct charge_outcome *outcome)
{
    const enum combatant winner = outcome->winner;
    const struct scene *scene = &call->scene;
    int back = outcome->defender_back;
    for (int i = 0; !back && winner == DEFENDER && i < scene->actors; i++)
        back = outcome->back[i];
    if (winner == NO_WINNER) {
        add_summary(call, "No winner yet: both sides stand.");
        return;
    }
    const struct phrase names[] = {attackers_name(scene),
                                   titled(unit_in(scene, scene->actors)->name)};
    if (back)
        add_summary(call, "Winner: %s. %s must fall back %s\".", names[winner].text,
                    names[!winner].text, INCHES(back));
    else
        add_summary(call, "Winner: %s.", names[winner].text);
}

bool do_melee(struct call *call)
{
    struct scene *scene = &call->scene;
    struct attempt attempt = {.deed = DEED_MELEE};
    struct outcome outcome;
    if (!read_action(call, A_MELEE, 0) || !muster_scene(call, &scene->options, NULL, 0) ||
        !check_enemies(call) || !spend(call->battle, &call->play, unit_in(scene, 0), &attempt) ||
        !resolve(call, &outcome))
        return false;
    say_winner(call, &outcome.charge);
    return book_scene(call);
}

static bool pay_for_charge(struct call *call)
{
    struct scene *scene = &call->scene;
    const int target = unit_in(scene, scene->actors)->id;
    for (int i = 0; i < scene->actors; i++) {
        struct attempt attempt = {DEED_CHARGE, ACTIONS, 0, target, i > 0, false};
        if (!spend(call->battle, &call->play, unit_in(scene, i), &attempt))
            return false;
        scene->action.charge.half |= attempt.half;
    }
    if (scene->parties == scene->actors + 1)
        return true;
    struct unit *third = unit_in(scene, scene->parties - 1);
    if (same_side(third, unit_in(scene, 0)))
        return refuse(call->error, "%s is on the chargers' side, so it does not react.",
                      NAME(third));
    return spend_on_reaction(call->battle, &call->play, third, unit_in(scene, 0), true);
}

static void report_charge(struct call *call, const struct charge_outcome *outcome)
{
    const struct scene *scene = &call->scene;
    const struct unit *defender = unit_in(scene, scene->actors);
    struct change *draft = &call->battle->draft;
    draft->target_fired = outcome->fired_on;
    draft->range = outcome->result == BALKED || outcome->result == REPULSED
                       ? scene->action.charge.range[0]
                       : outcome->gap[0];
    if (outcome->result == BALKED)
        add_summary(call, "Balked: %s will not go.", attackers_name(scene).text);
    else if (outcome->result == FLED)
        add_summary(call, "Fled: %s must fall back %s\".", NAME(defender),
                    INCHES(outcome->defender_back));
    else if (outcome->result == REPULSED)
        add_summary(call, "Repulsed: %s must go back.", attackers_name(scene).text);
    else if (outcome->result == MELEE)
        say_winner(call, outcome);
    for (int i = 0; i < scene->actors; i++)
        if (outcome->gap[i] != NO_DISTANCE)
            add_summary(call, "Short: %s still %s\" away.", NAME(unit_in(scene, i)),
                        INCHES(outcome->gap[i]));
}

static bool begin_charge(struct call *call)
{
    return read_action(call, A_CHARGE, 0) && muster_scene(call, &call->scene.options, NULL, 0) &&
           check_enemies(call);
}

bool do_charge(struct call *call)
{
    struct outcome outcome;
    if (!begin_charge(call) || !pay_for_charge(call) || !resolve(call, &outcome))
        return false;
    report_charge(call, &outcome.charge);
    return book_scene(call);
}

/* The charge is rolled at once, since whose turn it is hangs on it. */
bool do_steal(struct call *call)
{
    struct battle *battle = call->battle;
    struct outcome outcome;
    if (!begin_charge(call) || !may_steal(battle, &call->play, unit_in(&call->scene, 0)))
        return false;
    struct unit *thief = unit_in(&call->scene, 0);
    struct turn turn = battle->turn;
    steal_initiative(battle, thief);
    struct turn stolen = battle->turn;
    /* For the charge itself the thief has the initiative, and it is his time to move. */
    struct turn charging = stolen;
    charging.phase = turn.phase ? PHASE_OFFENSIVE_MOVE : ALTERNATING;
    copy_text(charging.side, NAME_SIZE, thief->side);
    put_turn(battle, &charging);
    for (int i = 0; turn.phase && i < call->scene.actors; i++) {
        struct unit *unit = unit_in(&call->scene, i);
        unit->act = activation_of(battle, unit);
        unit->act.declared = max_int(1, unit_in(&call->scene, call->scene.actors)->id);
    }
    if (!pay_for_charge(call) || !resolve(call, &outcome))
        return false;
    report_charge(call, &outcome.charge);
    const enum charge_result result = outcome.charge.result;
    const bool fails = result == BALKED ||
                       (result != FLED && result != MELEE && rule(&call->play, R_FAILED_STEAL));
    if (turn.phase || fails)
        put_turn(battle, fails ? &turn : &stolen);
    put_bool(call->result, call->root, "stolen", !fails);
    add_summary(call, "The initiative %s %s.", fails ? "stays with" : "is stolen by",
                battle->turn.initiative);
    return book_scene(call);
}
