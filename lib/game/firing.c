/* Orders to fire, and the rule that each weapon and each face fires once. */
#include "game/action.h"
#include "game/attempts.h"
#include "game/bearings.h"
#include "game/meetings.h"
#include "game/shots.h"
#include "game/sighting.h"
#include "rules/modifiers.h"

#define FACE_HAS_FIRED                                                                         \
    "[face-has-fired] That face of the square has fired: choose a target on another side, or " \
    "with no table name another, as in `face left`."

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

/* The parts of a formation share the places that bear. One that finds none may still fire its guns.
 */
static bool take_places(struct attempt *attempt, struct fire_order *how)
{
    const struct game *game = attempt->game;
    const struct unit *part = unit_of(attempt, 0), *target = unit_of(attempt, 1);
    const struct shape shape = attempt->body->stands_in;
    if (how->platoon || how->arms >= GUNS_ONLY || stands_at_guns(part))
        return true;
    const struct frontage frontage = frontage_for(game, part, shape, target, attempt->order);
    const bool has_fired = has_fired_small_arms(game, part, shape);
    if (!has_fired && has_places(part, frontage)) {
        if (attempt->order->fire.how.firing < 0)
            how->firing = figures_to_fire(game, part, shape, frontage);
        return true;
    }
    if (how->arms == ANY_ARMS && !how->volley && has_guns_to_fire(game, part)) {
        how->arms = GUNS_ONLY;
        return true;
    }
    if (has_fired)
        return true;
    if (part->formation == SQUARE)
        return !forbid(attempt->play, "one-shot", FACE_HAS_FIRED);
    return !forbid(attempt->play, "one-shot",
                   "[no-place-to-fire] Only %d{limit} figures of %s{formation} can fire that way, "
                   "and %s{unit} is behind those who have.",
                   frontage.places, NAME(whole_of(game, part)), NAME(part));
}

/* A square fires the face that is named, else the one that bore on this target before. */
static int shots_of(struct attempt *attempt, const struct fire_plan *plan)
{
    const struct unit *firer = unit_of(attempt, 0);
    const int guns = plan->firers.gun_count ? SHOT_GUNS : 0;
    int *face = &attempt->meeting.face;
    if (!plan->firers.figures)
        return guns;
    if (firer->formation != SQUARE || plan->order.platoon)
        return guns | (plan->order.platoon ? plan->order.platoon : SHOT_SMALL_ARMS);
    *face = attempt->order->fire.face;
    if (!*face)
        *face = face_toward(attempt->game, firer, unit_of(attempt, 1));
    if (firer->joined && stands_at_guns(firer))
        return guns | SHOT_SMALL_ARMS;
    return guns | SHOT_FRONT_FACE << max_int(0, *face - 1);
}

/* `whole` is the firer itself, unless that is one part of a formation. */
static bool use_shots(struct attempt *attempt, struct unit *whole, int shots, bool artillery)
{
    struct unit *firer = unit_of(attempt, 0);
    const int faces = shots & SHOT_FACES;
    if (whole == firer && firer->act.fired & faces &&
        forbid(attempt->play, "one-shot", FACE_HAS_FIRED))
        return false;
    const bool spent = faces && whole != firer &&
                       has_fired_small_arms(attempt->game, firer, attempt->body->stands_in);
    /* Rifles that fired as a face cannot fire again in line, nor the other way about. */
    const int clash = (shots & ~SHOT_FACES) | (faces ? SHOT_SMALL_ARMS : 0) |
                      (shots & SHOT_SMALL_ARMS ? SHOT_FACES : 0);
    if ((firer->act.fired & clash || spent) &&
        forbid(attempt->play, "one-shot",
               "[has-fired] %s{unit} has fired already: a weapon fires once in %s.", NAME(firer),
               attempt->turn.phase ? "a turn" : "an activation"))
        return false;
    firer->act.fired |= shots;
    firer->act.faces_fired += faces != 0;
    /* A formation notes that it has paid to fire, and whether for artillery too. */
    if (whole != firer)
        whole->act.fired |= faces | SHOT_SMALL_ARMS | (artillery ? SHOT_GUNS : 0);
    return true;
}

/* A machine has two actions in which to fire, under either kind of turn. */
static bool use_guns(struct attempt *attempt, const struct fire_plan *plan)
{
    struct unit *machine = unit_of(attempt, 0);
    if (machine->act.faces_fired++ >= ACTIONS &&
        forbid(attempt->play, "actions",
               "[no-fire-action-left] %s{unit} has fired with both its actions.", NAME(machine)))
        return false;
    machine->act.fired |= SHOT_GUNS;
    machine->act.guns_fired |=
        (int)guns_in_action(attempt->play, machine, unit_of(attempt, 1), plan);
    return true;
}

static bool has_guns_unfired(struct attempt *attempt, struct fire_order *how)
{
    const struct unit *machine = unit_of(attempt, 0);
    const unsigned all = BIT(min_int(machine->gun_count, MAX_MACHINE_GUNS)) - 1;
    if (how->chosen ? !(how->chosen & how->left_out) : all & ~how->left_out || !all)
        return true;
    how->left_out = 0;
    return !forbid(attempt->play, "one-shot",
                   "[guns-have-fired] %s{unit} has fired %s already: each fires once in %s.",
                   NAME(machine), how->chosen ? "that gun" : "all its guns",
                   attempt->turn.phase ? "a turn" : "an activation");
}

/* A formation's parts, a square's faces and a company's platoons all fire in one action. */
static int actions_for(const struct attempt *attempt, const struct unit *whole,
                       const struct fire_plan *plan, int shots)
{
    const bool joined = whole != unit_of(attempt, 0), begun = joined && whole->act.fired;
    if (is_machine(whole))
        return 1;
    if (plan->firers.guns == ARTILLERY)
        return begun && whole->act.fired & SHOT_GUNS ? 0
                                                     : ACTIONS - (begun && !attempt->turn.phase);
    if (joined)
        return !begun;
    if (shots & SHOT_FACES)
        return whole->act.fired & SHOT_FACES ? 0 : 1;
    return plan->order.platoon && whole->act.fired & SHOT_SMALL_ARMS ? 0 : 1;
}

static bool pay_for_fire(struct attempt *attempt, const struct fire_plan *plan)
{
    struct unit *firer = unit_of(attempt, 0), *whole = firer, *target = unit_of(attempt, 1);
    const bool reacting = attempt->order->kind == ORDER_REACT;
    const int shots = shots_of(attempt, plan);
    if (unit_by_id(attempt->game, firer->joined)) {
        whole = &attempt->whole;
        *whole = *unit_by_id(attempt->game, firer->joined);
        whole->act = activation_of(attempt->game, whole);
        set_trait(whole, T_HIDDEN, false);
    }
    struct cost cost = {TO_FIRE, actions_for(attempt, whole, plan, shots), shots};
    /* The rest of a formation's fire at the same mover is part of the reaction that it paid for. */
    const bool paid = reacting && !cost.actions && whole->act.finished && target->act.committed;
    if (!paid && !(reacting ? spend_on_reaction(attempt, whole, target, false)
                            : spend(attempt, whole, &cost)))
        return false;
    if (in_turn(attempt, firer) && is_machine(firer))
        return use_guns(attempt, plan);
    return !in_turn(attempt, firer) ||
           use_shots(attempt, whole, shots, plan->firers.guns == ARTILLERY);
}

/* Always false. A unit that may not fire at any range is told that, and not to get closer. */
static bool refuse_plan(struct attempt *attempt)
{
    const struct unit *firer = unit_of(attempt, 0),
                      *whole = unit_by_id(attempt->game, firer->joined);
    if (breaks_rule(attempt->play->error, "range"))
        (void)fit_to_act(attempt->play, whole ? whole : firer, TO_FIRE);
    return false;
}

/* On a table, only the face that bears on the target can fire at it. */
static bool is_bearing(struct attempt *attempt)
{
    const struct unit *firer = unit_of(attempt, 0), *target = unit_of(attempt, 1);
    const int face = attempt->order->fire.face;
    return !face || !are_placed(attempt->game, firer, target) ||
           face == face_toward(attempt->game, firer, target) ||
           !forbid(
               attempt->play, "arcs",
               "[face-does-not-bear] That face does not bear on %s{target}: leave out `face`, or "
               "choose a target on that side.",
               NAME(target));
}

bool attempt_fire(struct attempt *attempt)
{
    struct play *play = attempt->play;
    const struct unit *firer = unit_of(attempt, 0), *target = unit_of(attempt, 1);
    struct fire_order *how = &attempt->action.fire;
    action_of(attempt->game, attempt->order, attempt->body, &attempt->action);
    if (!check_enemies(attempt, how->situations & BIT(S_FRIENDLY_FIRE)) ||
        (attempt->game->table &&
         !take_bearings(attempt->game, play, attempt->order, &attempt->action)))
        return false;
    if (attempt->order->fire.face && firer->formation != SQUARE)
        return bad_input(
            play->error,
            "[face-without-square] `face` goes with a square; for a flank, say `to-flank`.");
    if (!is_bearing(attempt))
        return false;
    if (firer->confidence == BROKEN && firer->id && target->id &&
        !has_fired_at(attempt->game, target, firer) &&
        forbid(play, "confidence",
               "[broken-cannot-fire] %s{unit} is broken, and fires only at a unit that has fired "
               "at it.",
               NAME(firer)))
        return false;
    if (in_turn(attempt, firer))
        leave_out_fired(play->book, firer, how);
    if (firer->joined && in_turn(attempt, firer) && !take_places(attempt, how))
        return false;
    if (is_machine(firer) && !has_guns_unfired(attempt, how))
        return false;
    if (!plan_fire(play, firer, target, how, &attempt->outcome->plan))
        return refuse_plan(attempt);
    if (!pay_for_fire(attempt, &attempt->outcome->plan))
        return false;
    roll_planned_fire(play, &attempt->action, attempt->outcome);
    if (attempt->outcome->threat != NO_TEST)
        unit_of(attempt, 1)->colours_seen = 0;
    attempt->meeting = (struct meeting){firer->id, target->id,
                                        attempt->outcome->fire.back ? NO_DISTANCE : how->range,
                                        attempt->meeting.face, true};
    return true;
}

/* How far the table of modifiers could shift its range die down, at a target in one formation. */
static int best_modifiers(const struct rulebook *book, const struct unit *firer, int formation)
{
    unsigned others = formation == OPEN ? 0 : F_LARGE; /* a machine has no other formation */
    int shifts = 0;
    for (int i = 0; formation_names[i]; i++)
        others |= i == formation ? 0 : F_IN(i);
    for (const struct modifier *row = modifiers[RANGE_DIE]; row->label; row++)
        if (!(row->when.set & others) && !(row->when.enemy & ~firer->traits))
            shifts += max_int(0, -amount_of(book, row));
    return shifts;
}

/* The same at any target, and with every ability that anyone might have. */
static int best_shifts(const struct rulebook *book, const struct unit *firer)
{
    int shifts = 0;
    for (int i = 0; formation_names[i]; i++)
        shifts = max_int(shifts, best_modifiers(book, firer, i));
    for (int i = 0; ability_at(book, i); i++)
        for (int j = 0; j < ability_at(book, i)->clauses; j++) {
            const struct clause *clause = &ability_at(book, i)->clause[j];
            shifts += clause->effect == RANGE_DIE ? max_int(0, -clause->amount) : 0;
        }
    return shifts;
}

int furthest_fire(const struct game *game, const struct unit *unit)
{
    const struct rulebook *book = game->book;
    const struct unit *whole = whole_of(game, unit);
    /* The cheapest fire takes no action, and is either held or not. */
    if (!may_spend(game, whole, (struct cost){TO_FIRE}) &&
        !may_spend(game, whole, (struct cost){TO_FIRE, .shots = SHOT_ANY}))
        return NO_REACH;
    int band = band_size(book, unit);
    bool carries = unit->gun_count;
    for (int i = 0; i < unit->gun_count; i++)
        band = max_int(band, gun_of(book, unit, i)->band * INCH);
    for (int i = 0; i < unit->count && !carries; i++) {
        const struct weapon *weapon = &book->weapon[unit->figure[i].weapon];
        carries = weapon->firepower && !(weapon->notes & NOTE_CLOSE);
    }
    return carries ? band * (1 + TOP_STEP + best_shifts(book, unit)) : band;
}
