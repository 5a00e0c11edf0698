/* The fire commands, and the rule that each weapon and each face fires once. */
#include "command/play/dice.h"

/* Left to itself, a unit that has used some of its arms fires the rest. */
static void leave_out_fired(const struct call *call, const struct activation *act,
                            struct fire_order *order)
{
    const struct unit *firer = unit_in(&call->scene, 0);
    if (order->arms != ANY_ARMS ||
        guns_of_kind(call->play.book, firer, MACHINE_GUN) < firer->gun_count)
        return;
    if (act->fired & SHOT_GUNS && !(act->fired & SHOT_SMALL_ARMS && firer->formation != SQUARE))
        order->arms = SMALL_ARMS_ONLY;
    else if ((act->fired & SHOT_SMALL_ARMS) == SHOT_SMALL_ARMS && !(act->fired & SHOT_GUNS) &&
             firer->gun_count)
        order->arms = GUNS_ONLY;
}

static int shots_of(const struct call *call, const struct fire_plan *plan)
{
    const int guns = plan->firers.gun_count ? SHOT_GUNS : 0;
    if (!plan->firers.figures)
        return guns;
    if (unit_in(&call->scene, 0)->formation == SQUARE && !plan->order.platoon)
        return guns | SHOT_FRONT_FACE << option_or(&call->scene.options, O_FACE, 0);
    return guns | (plan->order.platoon ? plan->order.platoon : SHOT_SMALL_ARMS);
}

/* `whole` is the firer itself, unless that is one part of a formation. */
static bool use_shots(struct call *call, struct unit *firer, struct unit *whole, int shots,
                      bool artillery)
{
    const int faces = shots & SHOT_FACES;
    const int face_size = max_int(1, whole == firer ? 0 : call->scene.whole_shape.ahead);
    if (whole->act.fired & faces &&
        forbid(&call->play, "That face of the square has fired: name another, as in `face left`."))
        return false;
    const bool spent =
        faces && whole != firer && firer->act.faces_fired >= divide_up(fit(firer), face_size);
    /* Rifles that fired as a face cannot fire again in line, nor the other way about. */
    const int clash = (shots & ~SHOT_FACES) | (faces ? SHOT_SMALL_ARMS : 0) |
                      (shots & SHOT_SMALL_ARMS ? SHOT_FACES : 0);
    if ((firer->act.fired & clash || spent) &&
        forbid(&call->play, "%s has fired already: a weapon fires once in %s.", NAME(firer),
               call->battle->turn.phase ? "a turn" : "an activation"))
        return false;
    firer->act.fired |= shots;
    firer->act.faces_fired += faces != 0;
    /* A formation notes that it has paid to fire, and whether for artillery too. */
    if (whole != firer)
        whole->act.fired |= faces | SHOT_SMALL_ARMS | (artillery ? SHOT_GUNS : 0);
    return true;
}

/* A formation's parts, a square's faces and a company's platoons all fire in one action. */
static int cost_of(const struct unit *firer, const struct unit *whole, const struct fire_plan *plan,
                   int shots, bool phased)
{
    const bool artillery = plan->firers.guns == ARTILLERY,
               begun = whole != firer && whole->act.fired;
    if (artillery && begun && whole->act.fired & SHOT_GUNS)
        return 0;
    if (artillery)
        return ACTIONS - (begun && !phased);
    if (whole != firer)
        return !begun;
    if (shots & SHOT_FACES)
        return whole->act.fired & SHOT_FACES ? 0 : 1;
    return plan->order.platoon && whole->act.fired & SHOT_SMALL_ARMS ? 0 : 1;
}

static bool pay(struct call *call, struct unit *whole, bool reacting)
{
    struct battle *battle = call->battle;
    struct fire_order *order = &call->scene.action.fire;
    struct unit *firer = unit_in(&call->scene, 0), *target = unit_in(&call->scene, 1);
    const bool in_turn = battle->turn.number && firer->id && *firer->side;
    struct play quiet = call->play;
    struct fire_plan plan;
    if (in_turn) {
        whole->act = activation_of(battle, whole);
        firer->act = activation_of(battle, firer);

        leave_out_fired(call, &firer->act, order);
    }
    quiet.steps = NULL;
    const bool planned = plan_fire(&quiet, firer, target, order, &plan);
    call->play.overrulable = quiet.overrulable;
    if (!planned)
        return false;
    const int shots = shots_of(call, &plan);
    struct attempt attempt = {
        DEED_FIRE, cost_of(firer, whole, &plan, shots, battle->turn.phase), shots, 0, false, false};
    /* The rest of a formation's fire at the same mover is part of the reaction that it paid for. */
    const bool paid = reacting && !attempt.cost && whole->act.finished && target->act.committed;
    if (!paid && !(reacting ? spend_on_reaction(battle, &call->play, whole, target, false)
                            : spend(battle, &call->play, whole, &attempt)))
        return false;
    return !in_turn || use_shots(call, firer, whole, shots, plan.firers.guns == ARTILLERY);
}

static bool pay_for_fire(struct call *call, bool reacting)
{
    struct unit *firer = unit_in(&call->scene, 0), whole;
    const struct unit *stored = unit_by_id(call->battle, firer->joined);
    if (!stored)
        return pay(call, firer, reacting);
    unit_copy(&whole, stored);
    if (!pay(call, &whole, reacting))
        return false;
    set_trait(&whole, T_HIDDEN, false);
    put_whole(call->battle, &whole);
    return true;
}

static bool may_choose_target(struct call *call)
{
    const struct unit *firer = unit_in(&call->scene, 0), *target = unit_in(&call->scene, 1);
    if (call->scene.options.given[O_FACE] && firer->formation != SQUARE)
        return bad_input(call->error, "`face` goes with a square; for a flank, say `to-flank`.");
    return !(firer->confidence == BROKEN && firer->id && target->id &&
             !has_fired_at(call->battle, target->id, firer->id) &&
             forbid(&call->play, "%s is broken, and fires only at a unit that has fired at it.",
                    NAME(firer)));
}

static void report(struct call *call, const struct outcome *outcome)
{
    const struct fire_plan *plan = &outcome->plan;
    const struct losses *losses = &outcome->fire.losses;
    const struct unit *target = unit_in(&call->scene, 1), *before = &call->scene.before[1];
    json_t *dice = put_list(call->result, call->root, "firer_dice");
    for (int i = 0; i < plan->dice_count; i++)
        put_int(call->result, dice, NULL, plan->dice[i]);
    put_value(call->result, call->root, "range_die",
              plan->range_die ? json_integer(plan->range_die) : json_null());
    put_int(call->result, call->root, "band", plan->firers.band);
    if (plan->order.range != NO_DISTANCE)
        put_number(call->result, call->root, "range", (double)plan->order.range / INCH);
    if (outcome->fire.result == EFFECTIVE)
        put_int(call->result, call->root, "total", outcome->fire.total);
    if (plan->strike.light_wounds)
        put_int(call->result, call->root, "lightly_wounded", losses->light);
    if (!has(target, T_SIZED) && casualties(losses))
        add_summary(call, "%s: %d dead, %d wounded.", NAME(target), losses->killed,
                    losses->wounded);
    else if (!casualties(losses) && !losses->light && target->suppression == before->suppression &&
             target->confidence == before->confidence)
        add_summary(call, "%s: no effect%s.", NAME(target),
                    outcome->fire.result && target->suppression ? " beyond its markers" : "");
}

static bool fire(struct call *call, unsigned implied, bool reacting)
{
    struct scene *scene = &call->scene;
    struct change *draft = &call->battle->draft;
    struct outcome outcome;
    scene->options.situations = implied;
    if (!read_action(call, A_FIRE, 0) || !muster_scene(call, &scene->options, NULL, 0) ||
        !check_enemies(call) || !may_choose_target(call) || !pay_for_fire(call, reacting) ||
        !resolve(call, &outcome))
        return false;
    draft->range = scene->action.fire.range;
    draft->actor_fired = true;
    report(call, &outcome);
    return book_scene(call);
}

bool do_fire(struct call *call)
{
    return fire(call, 0, false);
}

bool do_volley(struct call *call)
{
    return fire(call, BIT(S_VOLLEY), false);
}

bool do_react(struct call *call)
{
    return fire(call, 0, true);
}
