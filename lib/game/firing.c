/* Orders to fire, and the rule that each weapon and each face fires once. */
#include "game/action.h"
#include "game/bearings.h"
#include "game/deeds.h"
#include <string.h>

/* Left to itself, a unit that has used some of its arms fires the rest. */
static void leave_out_fired(const struct rulebook *book, const struct unit *firer,
                            struct fire_order *how)
{
    const int fired = firer->act.fired;
    if (is_machine(firer))
        how->left_out = fired == SHOT_ANY ? ~0u : (unsigned)firer->act.guns_fired;
    if (!fired || is_machine(firer) || how->arms != ANY_ARMS ||
        guns_of_kind(book, firer, MACHINE_GUN) < guns_at_hand(firer))
        return;
    if (fired & SHOT_GUNS && !(fired & SHOT_SMALL_ARMS && firer->formation != SQUARE))
        how->arms = SMALL_ARMS_ONLY;
    else if ((fired & SHOT_SMALL_ARMS) == SHOT_SMALL_ARMS && !(fired & SHOT_GUNS) &&
             guns_at_hand(firer))
        how->arms = GUNS_ONLY;
}

/* A square fires the face that is named, else the one that bore on this target before. */
static int shots_of(struct deed *deed, const struct fire_plan *plan)
{
    const struct unit *firer = unit_of(deed, 0);
    const int guns = plan->firers.gun_count ? SHOT_GUNS : 0;
    int *face = &deed->meeting.face;
    if (!plan->firers.figures)
        return guns;
    if (firer->formation != SQUARE || plan->order.platoon)
        return guns | (plan->order.platoon ? plan->order.platoon : SHOT_SMALL_ARMS);
    *face = deed->order->fire.face;
    if (!*face)
        *face = face_toward(deed->game, firer, unit_of(deed, 1));
    return guns | SHOT_FRONT_FACE << max_int(0, *face - 1);
}

/* `whole` is the firer itself, unless that is one part of a formation. */
static bool use_shots(struct deed *deed, struct unit *whole, int shots, bool artillery)
{
    struct unit *firer = unit_of(deed, 0);
    const int faces = shots & SHOT_FACES;
    if (whole->act.fired & faces &&
        forbid(deed->play, "one-shot",
               "That face of the square has fired: name another, as in `face left`."))
        return false;
    const bool spent =
        faces && whole != firer &&
        firer->act.faces_fired >= divide_up(fit(firer), max_int(1, deed->body->stands_in.ahead));
    /* Rifles that fired as a face cannot fire again in line, nor the other way about. */
    const int clash = (shots & ~SHOT_FACES) | (faces ? SHOT_SMALL_ARMS : 0) |
                      (shots & SHOT_SMALL_ARMS ? SHOT_FACES : 0);
    if ((firer->act.fired & clash || spent) &&
        forbid(deed->play, "one-shot", "%s has fired already: a weapon fires once in %s.",
               NAME(firer), deed->turn.phase ? "a turn" : "an activation"))
        return false;
    firer->act.fired |= shots;
    firer->act.faces_fired += faces != 0;
    /* A formation notes that it has paid to fire, and whether for artillery too. */
    if (whole != firer)
        whole->act.fired |= faces | SHOT_SMALL_ARMS | (artillery ? SHOT_GUNS : 0);
    return true;
}

/* A machine has two actions in which to fire, under either kind of turn. */
static bool use_guns(struct deed *deed, const struct fire_plan *plan)
{
    struct unit *machine = unit_of(deed, 0);
    if (machine->act.faces_fired++ >= ACTIONS &&
        forbid(deed->play, "actions", "%s has fired with both its actions.", NAME(machine)))
        return false;
    machine->act.fired |= SHOT_GUNS;
    machine->act.guns_fired |= (int)guns_in_action(deed->play, machine, unit_of(deed, 1), plan);
    return true;
}

static bool has_guns_unfired(struct deed *deed, struct fire_order *how)
{
    const struct unit *machine = unit_of(deed, 0);
    const unsigned all = BIT(min_int(machine->gun_count, MAX_MACHINE_GUNS)) - 1;
    if (how->chosen ? !(how->chosen & how->left_out) : all & ~how->left_out || !all)
        return true;
    how->left_out = 0;
    return !forbid(deed->play, "one-shot", "%s has fired %s already: each fires once in %s.",
                   NAME(machine), how->chosen ? "that gun" : "all its guns",
                   deed->turn.phase ? "a turn" : "an activation");
}

/* A formation's parts, a square's faces and a company's platoons all fire in one action. */
static int actions_for(const struct deed *deed, const struct unit *whole,
                       const struct fire_plan *plan, int shots)
{
    const bool joined = whole != unit_of(deed, 0), begun = joined && whole->act.fired;
    if (is_machine(whole))
        return 1;
    if (plan->firers.guns == ARTILLERY)
        return begun && whole->act.fired & SHOT_GUNS ? 0 : ACTIONS - (begun && !deed->turn.phase);
    if (joined)
        return !begun;
    if (shots & SHOT_FACES)
        return whole->act.fired & SHOT_FACES ? 0 : 1;
    return plan->order.platoon && whole->act.fired & SHOT_SMALL_ARMS ? 0 : 1;
}

static bool pay_for_fire(struct deed *deed, const struct fire_plan *plan)
{
    struct unit *firer = unit_of(deed, 0), *whole = firer, *target = unit_of(deed, 1);
    const bool reacting = deed->order->kind == ORDER_REACT;
    const int shots = shots_of(deed, plan);
    if (unit_by_id(deed->game, firer->joined)) {
        whole = &deed->whole;
        *whole = *unit_by_id(deed->game, firer->joined);
        whole->act = activation_of(deed->game, whole);
        set_trait(whole, T_HIDDEN, false);
    }
    struct cost cost = {TO_FIRE, actions_for(deed, whole, plan, shots), shots};
    /* The rest of a formation's fire at the same mover is part of the reaction that it paid for. */
    const bool paid = reacting && !cost.actions && whole->act.finished && target->act.committed;
    if (!paid &&
        !(reacting ? spend_on_reaction(deed, whole, target, false) : spend(deed, whole, &cost)))
        return false;
    if (in_turn(deed, firer) && is_machine(firer))
        return use_guns(deed, plan);
    return !in_turn(deed, firer) || use_shots(deed, whole, shots, plan->firers.guns == ARTILLERY);
}

/* Always false. A unit that may not fire at any range is told that, and not to get closer. */
static bool refuse_plan(struct deed *deed)
{
    const struct unit *firer = unit_of(deed, 0), *whole = unit_by_id(deed->game, firer->joined);
    const char *broken = deed->play->error ? error_rule(deed->play->error) : NULL;
    if (broken && !strcmp(broken, "range"))
        (void)fit_to_act(deed->play, whole ? whole : firer, TO_FIRE);
    return false;
}

bool deed_fire(struct deed *deed)
{
    struct play *play = deed->play;
    const struct unit *firer = unit_of(deed, 0), *target = unit_of(deed, 1);
    struct fire_order *how = &deed->action.fire;
    action_of(deed->game, deed->order, deed->body, &deed->action);
    if (!check_enemies(deed, how->situations & BIT(S_FRIENDLY_FIRE)) ||
        (deed->game->table && !take_bearings(deed->game, play, deed->order, &deed->action)))
        return false;
    if (deed->order->fire.face && firer->formation != SQUARE)
        return bad_input(play->error, "`face` goes with a square; for a flank, say `to-flank`.");
    if (firer->confidence == BROKEN && firer->id && target->id &&
        !has_fired_at(deed->game, target, firer) &&
        forbid(play, "confidence", "%s is broken, and fires only at a unit that has fired at it.",
               NAME(firer)))
        return false;
    if (in_turn(deed, firer))
        leave_out_fired(play->book, firer, how);
    if (is_machine(firer) && !has_guns_unfired(deed, how))
        return false;
    if (!plan_fire(play, firer, target, how, &deed->outcome->plan))
        return refuse_plan(deed);
    if (!pay_for_fire(deed, &deed->outcome->plan))
        return false;
    roll_planned_fire(play, &deed->action, deed->outcome);
    deed->meeting =
        (struct meeting){firer->id, target->id, deed->outcome->fire.back ? NO_DISTANCE : how->range,
                         deed->meeting.face, true};
    return true;
}
