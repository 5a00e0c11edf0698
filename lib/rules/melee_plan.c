/* Works a melee out, as far as it can go without dice. */
#include "rules/formation.h"
#include "rules/melee.h"
#include "rules/modifiers.h"
#include "rules/troops.h"
#include <string.h>

#define MOST_ON_ONE 2  /* under melee-crowd */
#define BOARDERS 2     /* for each point of a machine's size */
#define MOST_STEPS 100 /* that a heap of abilities may come to */

/* A crew defends its machine from cover and from above, and has no flank. */
static struct aspect aspect_at(const struct unit *defender, struct aspect aspect)
{
    if (is_machine(defender)) {
        aspect.cover = (uint8_t)max_int(aspect.cover, SOFT_COVER);
        aspect.struck = IN_FRONT;
        aspect.higher[DEFENDER] = true;
    }
    return aspect;
}

int holds_ground(const struct rulebook *book, const struct unit *defender, struct aspect aspect)
{
    if (!book->rule[R_HOLD_GROUND] || is_machine(defender))
        return 0;
    return (defender->formation == SQUARE) + (aspect.cover == HARD_COVER);
}

/* How one stands after the first round of a melee in which either was formed. */
static unsigned in_disorder(unsigned facts)
{
    return facts & F_MACHINE ? facts : (facts & ~F_ANY_FORMATION) | F_IN(DISORGANIZED);
}

void melee_shifts(const struct rulebook *book, const struct unit *unit, enum combatant who,
                  const struct unit *enemy, struct aspect aspect, struct shifts shifts[2])
{
    const struct unit *defender = who == DEFENDER ? unit : enemy;
    struct facts facts[2], *later = &facts[LATER_ROUNDS];
    *later = close_facts(book, unit, who, enemy, aspect_at(defender, aspect));
    /* Attackers who fight as one are airborne if any of them is. */
    if (who == DEFENDER && aspect.airborne[ATTACKER])
        later->enemy |= TRAIT(T_AIRBORNE);
    facts[FIRST_ROUND] = *later;
    facts[FIRST_ROUND].set |= F_ROUND_1;
    if (is_formed(unit) || is_formed(enemy)) {
        unsigned *stance[2] = {&later->set, &later->enemy_set}; /* its own, then the enemy's */
        *stance[who != ATTACKER] = in_disorder(*stance[who != ATTACKER]);
        if (!holds_ground(book, defender, aspect))
            *stance[who != DEFENDER] = in_disorder(*stance[who != DEFENDER]);
    }
    for (int round = FIRST_ROUND; round <= LATER_ROUNDS; round++) {
        shifts_clear(&shifts[round]);
        add_modifiers(book, MELEE_DIE, &facts[round], &shifts[round]);
        shifts[round].sum = clamp(shifts[round].sum, -MOST_STEPS, MOST_STEPS);
    }
}

int own_melee_step(const struct rulebook *book, const struct unit *unit, struct figure man)
{
    return step_of(unit->quality) + book->weapon[man.weapon].melee +
           is_officer(man) * modifiers[MELEE_DIE][EACH_OFFICER].amount;
}

static const struct unit *origin_of(const struct force *force, int which)
{
    return force->origins ? force->origin[which] : force->unit;
}

static void line_up(const struct rulebook *book, const struct force force[2], enum combatant who,
                    struct combatant_plan *plan)
{
    const struct unit *whole = force[who].unit;
    const struct figure *men = whole->figure;
    int count = 0, figure = 0;
    for (int p = 0; p < max_int(1, force[who].origins); p++) {
        const struct unit *unit = origin_of(&force[who], p);
        struct shifts shifts[2];
        melee_shifts(book, unit, who, force[!who].unit, force[who].aspect[p], shifts);
        const struct unit own = *unit; /* a copy, which need not be read again after each store */
        for (int i = 0; i < own.count; i++, figure++) {
            const struct figure man = men[figure];
            if (!is_fit(man))
                continue;
            int step = own_melee_step(book, &own, man);
            plan->line[count++] =
                (struct fighter){(uint16_t)figure,
                                 {(int8_t)(step + shifts[0].sum), (int8_t)(step + shifts[1].sum)},
                                 man.state == LIGHTLY_WOUNDED};
        }
    }

    if (has(whole, T_LEADER_FRONT))
        return;
    const struct fighter leader = plan->line[0];
    memmove(plan->line, plan->line + 1, (size_t)(count - 1) * sizeof leader);
    plan->line[count - 1] = leader;
}

static int face_of(const struct unit *unit, int struck)
{
    if (!is_formed(unit))
        return fit(unit);
    return struck == IN_FLANK ? shape_of(unit).depth : shape_of(unit).front;
}

static void count_fighters(const struct rulebook *book, const struct unit *unit, int struck,
                           int contact, int most, struct combatant_plan *plan)
{
    int first = contact, later = fit(unit);
    if (is_formed(unit)) {
        const struct shape shape = shape_of(unit);
        int ranks = struck == IN_FLANK ? 1 : min_int(2, shape.depth);
        first = min_int(face_of(unit, struck), contact + 2) * ranks;
        later = shape.front * 3 / 2;
    } else if (!contact || is_crew(book, unit) || is_machine(unit)) {
        first = fit(unit);
    }
    const int hands = min_int(most, free_hands(book, unit));
    plan->fighting[FIRST_ROUND] = unit->fighting ? unit->fighting : min_int(first, hands);
    plan->fighting[LATER_ROUNDS] = unit->fighting ? unit->fighting : min_int(later, hands);
}

bool may_melee(const struct unit *unit, assegai_error *error)
{
    if (!has_anyone(unit, error))
        return false;
    return fit(unit) ||
           refuse(
               error, "destroyed",
               "[no-figures] %s{unit} has no figures to fight with: give some, as in `12 spear`.",
               NAME(unit));
}

static const char *why_not_engage(const struct unit *attacker, const struct unit *defender,
                                  bool charging)
{
    if (!is_machine(attacker))
        return NULL;
    if (attacker->mobility == AIR)
        return "an aerial machine only fires";
    if ((int)is_machine(defender) | has(defender, T_AIRBORNE))
        return "a machine overruns only troops on the ground";
    return charging ? NULL : "a machine fights no melee; `charge` overruns them";
}

bool may_engage(struct play *play, const struct unit *attacker, const struct unit *defender,
                bool charging)
{
    const char *why = why_not_engage(attacker, defender, charging);
    const bool out_of_reach =
        has(defender, T_AIRBORNE) || (is_machine(defender) && defender->mobility == WALKER);
    if (why)
        return refuse(
            play->error, "machines",
            "[machine-cannot-attack] %s{unit} cannot attack so (our extension): %s{reason}.",
            NAME(attacker), why);
    return !(out_of_reach && !is_flyer(attacker) &&
             forbid(play, "flyers",
                    "[only-flyers-reach] Only flyers can reach %s{target}, which %s{reason} (our "
                    "extension).",
                    NAME(defender), has(defender, T_AIRBORNE) ? "is in the air" : "is a walker"));
}

void outline_melee(const struct rulebook *book, const struct force force[2],
                   struct melee_plan *plan)
{
    const struct unit *attacker = force[ATTACKER].unit, *defender = force[DEFENDER].unit;
    plan->aloft = has(defender, T_AIRBORNE);
    plan->scaled = book->rule[R_MELEE_THREAT];
    plan->formed = is_formed(attacker) || is_formed(defender);
    const int struck[2] = {IN_FRONT, defender->formation == SQUARE
                                         ? IN_FRONT
                                         : aspect_at(defender, *force[DEFENDER].aspect).struck};
    const int contact =
        plan->formed ? min_int(face_of(attacker, IN_FRONT), face_of(defender, struck[DEFENDER]))
                     : 0;
    const struct numbers numbers =
        count_numbers(book, attacker, max_int(force[ATTACKER].set_off, fit(attacker)), defender,
                      *force[DEFENDER].aspect);
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        const struct unit *unit = force[who].unit;
        struct combatant_plan *own = &plan->combatant[who];
        own->count = fit(unit);
        count_fighters(
            book, unit, struck[who], contact,
            who == ATTACKER && is_machine(defender) ? BOARDERS * defender->size : MAX_SLOTS, own);
        own->odds = numbers.odds[who];
        own->in_twelfths = worth_in_defence(book, defender, *force[DEFENDER].aspect) > 1;
        own->quality = unit->quality;
        own->leadership = unit->leadership;
        own->detachment = is_detachment(book, unit, fit(unit));
        own->exposed = struck[who] != IN_FRONT;
        own->holds = who == DEFENDER ? holds_ground(book, unit, *force[DEFENDER].aspect) : 0;
        own->barred = who == ATTACKER && is_barricaded(book, unit, *force[DEFENDER].aspect);
        own->crowd = unit->fighting ? 0 : own->barred ? 1 : book->rule[R_MELEE_CROWD] * MOST_ON_ONE;
        shifts_clear(&own->resolve);
        add_resolve(book, unit, &own->resolve);
        own->may_frenzy = may_frenzy(book, unit);
    }
}

bool plan_melee(struct play *play, const struct force force[2], int rounds, struct melee_plan *plan)
{
    if (!may_melee(force[ATTACKER].unit, play->error) ||
        !may_melee(force[DEFENDER].unit, play->error))
        return false;
    plan->rounds = rounds;
    outline_melee(play->book, force, plan);
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++)
        line_up(play->book, force, who, &plan->combatant[who]);
    return true;
}

void count_round(const struct melee_plan *plan, int round, const int standing[2], int fighting[2])
{
    for (int who = ATTACKER; who <= DEFENDER; who++)
        fighting[who] = min_int(standing[who], plan->combatant[who].fighting[round]);
    for (int who = ATTACKER; who <= DEFENDER; who++)
        if (plan->combatant[who].crowd)
            fighting[who] = min_int(fighting[who], plan->combatant[who].crowd * fighting[!who]);
}

/* A man has his shift once if any of those whom he faces is lightly wounded. */
int pair_dice(int round, const struct fighter *man, const struct fighter *them, int count,
              int stride, uint8_t *their_dice)
{
    const int light = modifiers[MELEE_DIE][LIGHT_OPPONENT].amount, theirs = light * man->light;
    int best = INT_MIN;
    bool any_light = false;
    for (int i = 0; i < count * stride; i += stride) {
        best = max_int(best, them[i].step[round] + theirs);
        any_light |= them[i].light;
    }
    const int own = man->step[round] + light * any_light;
    for (int i = 0; i < count * stride; i += stride)
        their_dice[i] = (uint8_t)open_shift(them[i].step[round] + theirs, own);
    return open_shift(own, best);
}

int melee_threat(const struct melee_plan *plan, enum combatant who, int down, bool scaled,
                 struct shifts *terms)
{
    const struct combatant_plan *own = &plan->combatant[who];
    const int smaller = min_int(plan->combatant[ATTACKER].count, plan->combatant[DEFENDER].count);
    shifts_clear(terms);
    if (own->in_twelfths && (scaled ? smaller : own->count) > DOZEN)
        shifts_add(terms, divide_up(down * DOZEN, own->count), "twelfths down (numbers)");
    else if (scaled && own->count > smaller)
        shifts_add(terms, divide_up(down * smaller, own->count), "scaled men down");
    else
        shifts_add(terms, down, "men down");
    shift_if(terms, scaled && own->exposed, 2, "flank or rear");
    shift_if(terms, own->detachment, 1, "detachment");
    for (int i = 0; i < own->resolve.count; i++)
        shifts_add(terms, own->resolve.item[i].amount, own->resolve.item[i].reason);
    shift_if(terms, own->barred, BARRICADE_THREAT, "hard cover (barricades)");
    shift_if(terms, own->holds, own->holds * HOLDING, "holds its ground (hold-ground)");
    return terms->sum;
}

static void say_own_shifts(struct play *play, const struct unit *unit, const struct fighter *line,
                           int count)
{
    uint16_t carrying[MAX_WEAPONS] = {0};
    int officers = 0, light = 0;
    for (int i = 0; i < count; i++) {
        carrying[unit->figure[line[i].figure].weapon]++;
        officers += is_officer(unit->figure[line[i].figure]);
        light += line[i].light;
    }
    for (int i = 0; i < play->book->weapon_count; i++) {
        const struct weapon *weapon = &play->book->weapon[i];
        if (carrying[i] && weapon->melee)
            steps_shift(play->steps, weapon->melee, "%s%s", weapon->name,
                        carrying[i] < count ? phrase(" (%d)", carrying[i]).text : "");
    }
    if (officers)
        steps_shift(play->steps, modifiers[MELEE_DIE][EACH_OFFICER].amount, "officer (%d)",
                    officers);
    if (light)
        steps_note(play->steps, "%d lightly wounded (+1 to the opponent)", light);
}

void say_combatant(struct play *play, const struct force force[2], enum combatant who, int round,
                   const struct fighter *line, int count)
{
    if (!play->steps)
        return;
    steps_stage(play->steps, "%s", who == ATTACKER ? "Attacker" : "Defender");
    for (int p = 0; p < max_int(1, force[who].origins); p++) {
        const struct unit *unit = origin_of(&force[who], p);
        struct shifts shifts[2];
        melee_shifts(play->book, unit, who, force[!who].unit, force[who].aspect[p], shifts);
        if (force[who].origins)
            steps_note(play->steps, "%s:", NAME(unit));
        steps_note(play->steps, "d%d %s", unit->quality, quality_names[step_of(unit->quality)]);
        say_shifts(play, STEP_SHIFT, &shifts[round]);
    }
    say_own_shifts(play, force[who].unit, line, count);
}
