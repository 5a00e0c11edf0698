/* Works a charge out, as far as it can go without dice. */
#include "rules/charge.h"
#include "rules/formation.h"
#include "rules/movement.h"
#include "rules/troops.h"

static const char *why_not_charge(const struct rulebook *book, const struct unit *attacker)
{
    if (is_beaten(attacker))
        return "broken and routed troops do not; rally it first";
    if (attacker->formation == DISORGANIZED && attacker->confidence != FRENZIED)
        return "it is disorganized; reorganise first";
    if (attacker->formation == SQUARE)
        return "a square cannot; split it, and its faces may charge as lines";
    return hauls_guns(book, attacker) ? "artillery does not (our extension)" : NULL;
}

static bool dares_charge(struct play *play, const struct unit *attacker,
                         const struct unit *defender, const struct charge_plan *plan)
{
    return !(plan->fires && plan->aspect.struck == IN_FRONT &&
             calm_level(defender->confidence) < SHAKEN &&
             forbid(play, "charge",
                    "[wary-of-charging] %s{unit} cannot charge: %s{ability} charge only a flank, a "
                    "rear, or troops who are shaken or worse (%s{ruling}).",
                    NAME(attacker), plan->fires->reason, rule_behind(plan->fires)));
}

void plan_nerve(const struct rulebook *book, const struct unit *attacker,
                const struct unit *defender, struct charge_plan *plan)
{
    const struct facts facts = close_facts(book, attacker, ATTACKER, defender, plan->aspect);
    plan->tests = attacker->confidence != FRENZIED;
    shifts_clear(&plan->nerve);
    add_modifiers(book, CHARGE_THREAT, &facts, &plan->nerve);
    plan->barricade = is_barricaded(book, attacker, plan->aspect) * BARRICADE_THREAT;
    shift_if(&plan->nerve, plan->barricade, plan->barricade, "hard cover (barricades)");
}

bool plan_charge(struct play *play, struct unit *attacker, const struct unit *defender,
                 const struct charge_order *order, int which, struct charge_plan *plan)
{
    const struct rulebook *book = play->book;
    const int range = order->range[which];
    if (range == NO_DISTANCE)
        return bad_input(play->error, "[no-range] How far? Add the distance, as in `range 10`.");
    if (!may_melee(attacker, play->error) || !may_melee(defender, play->error))
        return false;
    if (attacker->confidence == FRENZIED && attacker->formation == SQUARE)
        set_formation(attacker, LINE);
    const char *why = why_not_charge(book, attacker);
    if (!may_engage(play, attacker, defender, true) || !may_stir(play, attacker) ||
        (order->withdraws && !may_stir(play, defender)) ||
        (why && forbid(play, "charge", "[cannot-charge] %s{unit} cannot charge: %s{reason}.",
                       NAME(attacker), why)))
        return false;

    plan->range = range;
    plan->aspect = order->aspect[which];
    plan->path = order->paths ? order->paths[which] : order->path;
    plan->fires = effect_of(book, attacker, WARY);
    if (!dares_charge(play, attacker, defender, plan))
        return false;
    plan->halt = plan->fires ? min_int(range, band_size(book, attacker)) : 0;
    plan->moves = order->half || order->dismount ? 1 : 2;
    plan->pace = move_of(book, attacker) * INCH;
    const int die = max_int(1, combat_die(book, attacker));
    plan->die = order->dismount ? 0 : die;
    plan_nerve(book, attacker, defender, plan);
    if (order->dismount && !(plan->fires && has(attacker, T_MOUNTED)))
        return refuse(
            play->error, "ability",
            "[cannot-dismount] Only wary riders dismount in a charge: see `help dismount`.");
    if (!path_survey(play, attacker, &plan->path))
        return false;
    const int reach = path_distance(&plan->path, (order->half ? 1 : 2) * combat_move(die));
    return !(range > reach &&
             forbid(play, "range",
                    "[too-far-to-charge] Too far: %s on a d%d{die} can reach %s{#reach}\" at best. "
                    "Get closer.",
                    order->half ? "one combat move" : "two combat moves", die, INCHES(reach)));
}

int charge_gap(const struct charge_plan *plan, int spent)
{
    return max_int(plan->halt, plan->range - path_distance(&plan->path, spent));
}

bool plan_defensive_fire(const struct play *play, const struct unit *defender,
                         const struct unit *attacker, struct aspect aspect, int gap,
                         struct fire_plan *plan)
{
    struct fire_order order = fire_at(
        gap, (struct aspect){.enfiladed[DEFENDER] = aspect.enfiladed[ATTACKER],
                             .airborne = {aspect.airborne[DEFENDER], aspect.airborne[ATTACKER]}});
    order.defensive = true;
    order.to_flank = aspect.struck == IN_FLANK;
    if (aspect.struck == IN_REAR && defender->formation != SQUARE && defender->formation != OPEN)
        return false;
    if (aspect.screened && gap >= aspect.screened)
        return false;
    return !has(defender, T_PANICKED) && plan_best_fire(play, defender, attacker, order, plan);
}
