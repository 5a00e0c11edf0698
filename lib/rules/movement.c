#include "rules/movement.h"
#include "rules/machine.h"
#include "rules/morale.h"
#include "rules/troops.h"

static const char *why_not_move(const struct rulebook *book, const struct unit *unit,
                                const struct move_order *order)
{
    if (has(unit, T_AIRBORNE) && order->cover | order->climb)
        return "there is no cover or bank in the air; `land` first";
    if (!pace_of(book, unit))
        return "siege guns cannot be manhandled; limber them first";
    if (order->combat && unit->formation == SQUARE)
        return "a square makes no combat move; drop `combat`";
    if (order->combat && hauls_guns(book, unit))
        return "guns make no combat move (our extension); drop `combat`";
    if (order->heading == AWAY && unit->confidence == FRENZIED)
        return "frenzied troops must go for the nearest enemy";
    if (unit->ground && order->climb != CLIMB_OUT && !order->path.legs)
        return "it must first climb out; add `out`, or name the terrain to move along the bed";
    if (order->heading != ADVANCE || unit->confidence == FRENZIED)
        return NULL;
    if (unit->confidence == ROUTED)
        return "routed troops only retreat; say `away`";
    if (unit->confidence == BROKEN && !order->cover)
        return "broken troops move only to cover or away";
    return unit->formation == DISORGANIZED ? "disorganized troops do not move toward the enemy"
                                           : NULL;
}

static int banks_of(const struct rulebook *book, const struct leg *leg)
{
    return leg->terrain == BARE_GROUND ? LEVEL_GROUND : terrain_at(book, leg->terrain)->banks;
}

static bool may_climb(struct play *play, const struct unit *unit, const struct move_order *order)
{
    const struct path *path = &order->path;
    const int banks = path->legs == 1 ? banks_of(play->book, path->leg) : LEVEL_GROUND;
    if (order->climb == CLIMB_OUT)
        return unit->ground ||
               refuse(play->error, "terrain",
                      "[not-between-banks] %s{unit} is not in a riverbed or ravine.", NAME(unit));
    if (order->climb && !banks)
        return bad_input(play->error,
                         "[climb-needs-banks] `into` and `across` go with `riverbed` or `ravine`.");
    return !(order->climb == CLIMB_ACROSS && banks == IN_RAVINE &&
             forbid(play, "terrain",
                    "[ravine-in-one-move] A ravine is not crossed in one move: go `into` it, and "
                    "later `out`."));
}

static bool dares(struct play *play, const struct unit *unit, const struct move_order *order)
{
    struct shifts terms;
    if (has(unit, T_IN_POSITION)) {
        threat_terms(play->book, unit, 2, "in position", &terms);
        stage(play, "Fieldcraft");
        say_threat(play, &terms);
        if (!reaction_test(play, unit, fieldcraft_of(unit), terms.sum).passed)
            return false;
    }
    if (unit->confidence != SHAKEN || (order->heading == AWAY && !cover_of(unit)))
        return true;
    threat_terms(play->book, unit, 2,
                 cover_of(unit) ? "shaken and leaving cover" : "shaken and advancing", &terms);
    return react_to(play, "Nerve", unit, &terms);
}

static const char *manner_of(const struct unit *unit)
{
    return is_machine(unit) ? "a machine (extension)" : formation_names[unit->formation];
}

static void stride(struct play *play, const struct unit *unit, bool combat, const struct path *path,
                   struct move_outcome *outcome)
{
    const char *gait = has(unit, T_MOUNTED) ? "mounted (extension), " : "";
    if (hauls_guns(play->book, unit))
        gait = has(unit, T_LIMBERED) ? "limbered, " : "unlimbered, ";
    if (has(unit, T_AIRBORNE))
        gait = "airborne, ";
    stage(play, "Move");
    say(play, "%s%s%s", gait, manner_of(unit), is_encumbered(unit) ? ", encumbered" : "");
    say_path(play, path);
    if (combat) {
        const int die = max_int(1, combat_die(play->book, unit));
        say(play, "twice a d%d", die);
        outcome->allowance = combat_move(roll_die(play, die, unit->name, "combat move"));
    } else {
        say(play, "%d\" an action", pace_of(play->book, unit));
        outcome->allowance = pace_of(play->book, unit) * INCH;
    }
    outcome->distance = path_distance(path, outcome->allowance);
}

static int ground_after(const struct rulebook *book, const struct unit *unit,
                        const struct move_order *order)
{
    const struct path *path = &order->path;
    const int banks = path->legs ? banks_of(book, &path->leg[path->legs - 1]) : LEVEL_GROUND;
    if (order->climb == CLIMB_INTO)
        return banks;
    return !order->climb && banks ? unit->ground : LEVEL_GROUND;
}

bool may_stir(struct play *play, const struct unit *unit)
{
    return !why_stuck(unit) ||
           !forbid(play, "machines", "[stuck] %s{unit} cannot move: it %s{reason}.", NAME(unit),
                   why_stuck(unit));
}

bool roll_move(struct play *play, struct unit *unit, const struct move_order *order,
               struct move_outcome *outcome)
{
    struct path path = order->path;
    const char *why = why_not_move(play->book, unit, order);
    if ((why && forbid(play, "movement", "[cannot-move] %s{unit} cannot move so: %s{reason}.",
                       NAME(unit), why)) ||
        !path_survey(play, unit, &path) || !may_climb(play, unit, order))
        return false;
    const int allowance = pace_of(play->book, unit) * INCH;
    if (!order->combat && order->distance != NO_DISTANCE &&
        path_cost(&path, order->distance) > allowance &&
        forbid(play, "distance",
               "[too-far-to-move] Too far: %s{unit} can cover %s{#reach}\" here in one action, in "
               "%s{manner}%s.",
               NAME(unit), INCHES(path_distance(&path, allowance)), manner_of(unit),
               is_encumbered(unit) ? " and encumbered" : ""))
        return false;

    *outcome = (struct move_outcome){.passed = dares(play, unit, order)};
    if (!outcome->passed)
        return true;
    if (order->climb) {
        stage(play, "Move");
        say(play, "the bank takes a half move, which is this action");
    } else {
        stride(play, unit, order->combat, &path, outcome);
    }
    if (order->distance != NO_DISTANCE)
        outcome->distance =
            order->combat ? min_int(order->distance, outcome->distance) : order->distance;
    const int ground = ground_after(play->book, unit, order);
    unit_moved(unit);
    unit->cover = order->cover;
    unit->ground = ground;
    outcome->ends_turn = order->climb == CLIMB_INTO && ground == IN_RAVINE;
    return true;
}

bool follow_through(struct play *play, struct unit *unit, const struct path *path,
                    struct move_outcome *outcome)
{
    struct path ground = *path;
    struct shifts terms;
    if ((!unit->follow &&
         forbid(play, "pursuit",
                "[no-melee-won] %s{unit} has not just won a melee, so it cannot follow through.",
                NAME(unit))) ||
        !path_survey(play, unit, &ground))
        return false;
    if (unit->confidence == FRENZIED && unit->formation == SQUARE)
        unit->formation = LINE;
    if (unit->formation == SQUARE &&
        forbid(play, "formation", "[square-combat-move] A square makes no combat move."))
        return false;
    threat_terms(play->book, unit, unit->follow == 1 ? 1 : 2,
                 unit->follow == 1 ? "enemy destroyed" : "enemy fell back", &terms);
    *outcome = (struct move_outcome){.passed = unit->confidence == FRENZIED ||
                                               react_to(play, "Nerve", unit, &terms)};
    unit->follow = 0;
    if (outcome->passed) {
        stride(play, unit, true, &ground, outcome);
        unit_moved(unit);
    }
    return true;
}

static void leave_guns(const struct rulebook *book, struct unit *unit)
{
    if (hauls_guns(book, unit) && !has(unit, T_LIMBERED))
        set_trait(unit, T_GUNS_LEFT, true);
}

int retire(const struct rulebook *book, struct body *body)
{
    for (int i = 0; i < body->parts; i++)
        leave_guns(book, body->part[i]);
    if (body->parts)
        gather_guns(&body->unit, body->part, body->parts);
    else
        leave_guns(book, &body->unit);
    unit_moved(&body->unit);
    return is_destroyed(&body->unit) ? 0 : retreat_move(book, &body->unit);
}

int fall_back(const struct rulebook *book, struct body *body)
{
    return why_stuck(&body->unit) ? 0 : retire(book, body);
}

int position_threat(const struct unit *unit)
{
    return cover_at_hand(unit) || unit->ground ? 0 : 2;
}

bool go_in_position(struct play *play, struct unit *unit, bool mounted, bool *passed)
{
    struct shifts terms;
    if (has(unit, T_IN_POSITION))
        return refuse(play->error, "position",
                      "[already-in-position] %s{unit} is already in position.", NAME(unit));
    if (mounted)
        return refuse(
            play->error, "cavalry",
            "[cavalry-in-position] Cavalry cannot go in position (our extension): dismount first.");
    if (is_machine(unit) || has(unit, T_AIRBORNE))
        return refuse(play->error, "machines",
                      "[cannot-go-in-position] %s cannot go in position (our extension).",
                      is_machine(unit) ? "A machine" : "A unit in the air");
    const int threat = position_threat(unit);
    threat_terms(play->book, unit, threat, threat ? "in the open" : "in cover", &terms);
    stage(play, "Fieldcraft");
    say_threat(play, &terms);
    *passed = reaction_test(play, unit, fieldcraft_of(unit), terms.sum).passed;
    set_trait(unit, T_IN_POSITION, *passed);
    return true;
}

bool take_off(struct play *play, struct unit *unit)
{
    if (!is_flyer(unit))
        return refuse(play->error, "flyers",
                      "[cannot-fly] %s{unit} cannot fly: `set` it `flyers` if it should.",
                      NAME(unit));
    if (has(unit, T_AIRBORNE))
        return refuse(play->error, "flyers", "[already-airborne] %s{unit} is airborne already.",
                      NAME(unit));
    if (unit->suppression && !is_machine(unit))
        return refuse(play->error, "flyers",
                      "[grounded] A marker grounds %s{unit}: `recover` first.", NAME(unit));
    if (is_encumbered(unit) && forbid(play, "flyers",
                                      "[too-encumbered-to-fly] %s{unit} is encumbered, and cannot "
                                      "take off: shed the load or the wounded.",
                                      NAME(unit)))
        return false;
    unit_moved(unit);
    set_formation(unit, OPEN);
    set_trait(unit, T_AIRBORNE, true);
    return true;
}
