/* Works a charge out, as far as it can go without dice. */
#include "rules/charge.h"
#include "rules/formation.h"
#include "rules/troops.h"

static const char *why_not_charge(const struct rulebook *book, const struct unit *attacker,
                                  const struct unit *defender, struct aspect aspect)
{
    if (is_beaten(attacker))
        return "broken and routed troops do not; rally it first";
    if (attacker->formation == DISORGANIZED && attacker->confidence != FRENZIED)
        return "it is disorganized; reorganise first";
    if (attacker->formation == SQUARE)
        return "a square cannot; split it, and its faces may charge as lines";
    if (guns_of_kind(book, attacker, ARTILLERY))
        return "artillery does not (our extension)";
    if (is_boer(book, attacker) && aspect.struck == IN_FRONT &&
        (defender->confidence < SHAKEN || defender->confidence == FRENZIED))
        return "Boers charge only a flank, a rear, or troops who are shaken or worse (boers)";
    return NULL;
}

bool plan_charge(struct play *play, struct unit *attacker, const struct unit *defender,
                 const struct charge_order *order, int which, struct charge_plan *plan)
{
    const struct rulebook *book = play->book;
    const int range = order->range[which];
    if (range == NO_DISTANCE)
        return bad_input(play->error, "How far? Add the distance, as in `range 10`.");
    if (!may_melee(attacker, play->error) || !may_melee(defender, play->error))
        return false;
    if (attacker->confidence == FRENZIED && attacker->formation == SQUARE)
        set_formation(attacker, LINE);
    const char *why = why_not_charge(book, attacker, defender, order->aspect[which]);
    if (why && forbid(play, "charge", "%s cannot charge: %s.", NAME(attacker), why))
        return false;

    plan->range = range;
    plan->aspect = order->aspect[which];
    plan->path = order->path;
    plan->fires = is_boer(book, attacker);
    plan->halt = plan->fires ? min_int(range, band_size(book, attacker)) : 0;
    plan->moves = order->half || order->dismount ? 1 : 2;
    plan->pace = move_of(book, attacker) * INCH;
    const int die = max_int(1, combat_die(book, attacker));
    plan->die = order->dismount ? 0 : die;
    plan->tests = attacker->confidence != FRENZIED;
    const struct facts facts = close_facts(book, attacker, ATTACKER, defender, plan->aspect);
    shifts_clear(&plan->nerve);
    add_modifiers(book, CHARGE_THREAT, &facts, &plan->nerve);
    if (order->dismount && !(plan->fires && has(attacker, T_MOUNTED)))
        return refuse(play->error, "boers",
                      "Only mounted Boers dismount in a charge (`rule boers on`).");
    if (!path_survey(play, attacker, &plan->path))
        return false;
    const int reach = path_distance(&plan->path, (order->half ? 1 : 2) * combat_move(die));
    return !(range > reach &&
             forbid(play, "range", "Too far: %s on a d%d can reach %s\" at best. Get closer.",
                    order->half ? "one combat move" : "two combat moves", die, INCHES(reach)));
}

int charge_gap(const struct charge_plan *plan, int spent)
{
    return max_int(plan->halt, plan->range - path_distance(&plan->path, spent));
}

void join_onset(const struct rulebook *book, struct onset *onset, const struct unit *attacker,
                const struct unit *defender, struct aspect aspect)
{
    onset->aspect = onset->figures ? worse_aspect(onset->aspect, aspect) : aspect;
    const uint64_t others = onset->facts.enemy;
    onset->facts = close_facts(book, defender, DEFENDER, attacker, onset->aspect);
    onset->facts.enemy |= others;
    onset->figures += fit(attacker);
    onset->terror |= terrifies(attacker, defender);
}

int stand_threat(const struct rulebook *book, const struct onset *onset,
                 const struct unit *defender, bool capped, struct shifts *terms)
{
    const int ratio = max_int(1, onset->figures / fit(defender));
    shifts_clear(terms);
    shifts_add(terms, capped ? min_int(ratio, MOST_ODDS) : ratio,
               capped && ratio > MOST_ODDS ? "capped odds" : "odds");
    if (capped)
        add_modifiers(book, CAPPED_ODDS, &onset->facts, terms);
    shift_if(terms, onset->terror, terms->sum, "terror doubles it");
    add_modifiers(book, STAND_THREAT, &onset->facts, terms);
    return terms->sum;
}

bool stands_fast(const struct rulebook *book, const struct onset *onset,
                 const struct unit *defender, int level)
{
    return book->rule[R_STAND_FAST] && level < BROKEN &&
           (defender->formation == SQUARE || onset->aspect.cover == HARD_COVER);
}

bool plan_defensive_fire(const struct play *play, const struct unit *defender,
                         const struct unit *attacker, struct aspect aspect, int gap,
                         struct fire_plan *plan)
{
    struct fire_order order =
        fire_at(gap, (struct aspect){.enfiladed[DEFENDER] = aspect.enfiladed[ATTACKER]});
    order.defensive = true;
    order.to_flank = aspect.struck == IN_FLANK;
    if (aspect.struck == IN_REAR && defender->formation != SQUARE && defender->formation != OPEN)
        return false;
    return !has(defender, T_PANICKED) && plan_best_fire(play, defender, attacker, order, plan);
}
