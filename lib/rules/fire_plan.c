/* Works a fire action out, as far as it can go without dice. */
#include "rules/fire.h"

const char *const ammunition_names[] = {"none", "shell", "shrapnel", "canister", NULL};

static bool may_fire(struct play *play, const struct unit *firer, const struct unit *target,
                     const struct fire_order *order)
{
    if (order->range == NO_DISTANCE && !order->band && !order->range_die)
        return bad_input(play->error, "How far? Add `range 14`, `band 2` or `range-die d10`.");
    if (!has_anyone(firer, play->error) || !has_anyone(target, play->error))
        return false;
    if ((firer->confidence == ROUTED || firer->confidence == FRENZIED) &&
        forbid(play, "confidence", "%s is %s, and such troops do not fire: rally them first.",
               NAME(firer), confidence_names[firer->confidence]))
        return false;
    if (has(firer, T_GUNS_LEFT) && (order->ammunition || order->arms >= GUNS_ONLY))
        return refuse(play->error, "guns", "%s cannot fire: it left its guns when it fell back.",
                      NAME(firer));
    if (!order->platoon)
        return true;
    if (!rule(play, R_SPLIT_FIRE))
        return !forbid(play, "split-fire", "Fire by platoon or troop needs `rule split-fire on`.");
    return !(has(firer, T_IRREGULAR) &&
             forbid(play, "split-fire", "Only regulars fire by platoon or troop (split-fire)."));
}

/* Under volley-minimum, so does a platoon of regulars that is too small to be formed. */
static bool stands_to_volley(const struct play *play, const struct unit *firer)
{
    return is_formed(firer) || (rule(play, R_VOLLEY_MINIMUM) && firer->formation == OPEN &&
                                fit(firer) < LEAST_FORMED && !has(firer, T_IRREGULAR));
}

static bool may_volley(struct play *play, const struct unit *firer, const struct firers *firers)
{
    if (!firers->figures)
        return refuse(play->error, "volley",
                      "A volley needs small arms, and none fire here: drop `volley`.");
    if (!stands_to_volley(play, firer) &&
        forbid(play, "formation",
               "Only a line, column, square or mass can volley: form up or drop `volley`."))
        return false;
    if (!rule(play, R_VOLLEY_MINIMUM))
        return true;
    if (has(firer, T_JEHADIA))
        return !forbid(play, "volley-minimum",
                       "Jehadia never volley (volley-minimum): drop `volley`.");
    return !(firers->rifles < 4 &&
             forbid(play, "volley-minimum",
                    "A volley needs 4 rifles and this has %d (volley-minimum): drop `volley`.",
                    firers->rifles));
}

static bool may_fire_rapidly(struct play *play, const struct unit *firer,
                             const struct fire_plan *plan)
{
    for (int i = 0; i < plan->firers.gun_count; i++)
        if (jams_rapidly(plan, gun_of(play->book, firer, plan->firers.gun[i])))
            return true;
    return refuse(play->error, "guns",
                  "`rapid` needs a gun with a rapid die, such as a gatling or gardner.");
}

static bool load_guns(struct play *play, const struct unit *firer, struct fire_plan *plan)
{
    const struct firers *firers = &plan->firers;
    enum ammunition *ammunition = &plan->order.ammunition;
    if (firers->guns < ARTILLERY)
        return !*ammunition || bad_input(play->error, "Only artillery fires %s: drop the word.",
                                         ammunition_names[*ammunition]);
    if (firers->guns == ROCKET) {
        if (*ammunition == CANISTER)
            return refuse(play->error, "guns", "Rockets fire shell or shrapnel, not canister.");
        if (!*ammunition)
            *ammunition = SHELL;
        return !(firers->band > 1 && forbid(play, "range", "Out of range: rockets reach %s\".",
                                            INCHES(firers->band_size)));
    }
    if (has(firer, T_LIMBERED) &&
        forbid(play, "guns", "Limbered guns cannot fire (our extension): unlimber first."))
        return false;
    if (!*ammunition)
        return bad_input(play->error, "What do the guns fire? Add shell, shrapnel or canister.");
    return !(*ammunition == CANISTER && firers->band > 1 &&
             forbid(play, "range",
                    "Canister reaches one band, %s\" (our extension): use shell or shrapnel.",
                    INCHES(firers->band_size)));
}

static uint8_t firepower_die(const struct rulebook *book, int halves)
{
    int step = book->rule[R_FIREPOWER_ROUNDING] ? divide_up(halves, 4) - 2 : halves / 4 - 2;
    return (uint8_t)die_at(step);
}

int firepower_dice(const struct rulebook *book, int halves, uint8_t *dice)
{
    int count = 0;
    if (book->rule[R_FIREPOWER_DICE])
        for (; halves >= 2 * 12; halves -= 2 * 12)
            dice[count++] = 12;
    if (halves >= 2 * 4 || (halves && !count))
        dice[count++] = firepower_die(book, halves);
    return count;
}

static void pick_dice(const struct rulebook *book, const struct unit *firer, struct fire_plan *plan)
{
    const struct firers *firers = &plan->firers;
    int count = 0;
    if (firers->guns != ROCKET)
        plan->dice[count++] = (uint8_t)fire_quality_of(firer);
    plan->firepower_dice = firepower_dice(book, firers->firepower, plan->dice + count);
    count += plan->firepower_dice;
    for (int i = 0; i < firers->gun_count; i++) {
        const struct weapon *gun = gun_of(book, firer, firers->gun[i]);
        int faces = jams_rapidly(plan, gun) ? gun->rapid : gun->die;
        plan->dice[count++] = (uint8_t)(gun->kind == ROCKET ? 6 : faces);
        if (plan->order.ammunition == CANISTER)
            plan->dice[count++] = (uint8_t)faces;
    }
    plan->dice_count = count;
}

/* Shell takes a step off the cover, and a charge has left its position. */
static struct facts facts_under_fire(const struct unit *firer, const struct unit *target,
                                     const struct fire_plan *plan)
{
    struct aspect aspect = plan->order.aspect;
    aspect.cover = (uint8_t)max_int(NO_COVER, aspect.cover - (plan->order.ammunition == SHELL));
    struct facts facts = facts_of(target, DEFENDER, firer, aspect);
    facts.set |= plan->firers.main->notes & NOTE_BOW ? F_UNDER_BOWS : 0;
    facts.own &= ~(plan->order.defensive ? TRAIT(T_IN_POSITION) : 0);
    return facts;
}

static bool pick_range_die(struct play *play, const struct facts *facts, struct fire_plan *plan)
{
    const struct modifier *rows = modifiers[RANGE_DIE];
    const struct weapon *main = plan->firers.main;
    struct shifts *shifts = &plan->range_shifts;
    shifts_clear(shifts);
    plan->range_die = plan->order.range_die;
    if (plan->range_die || plan->firers.guns == ROCKET)
        return true;

    const int bands = plan->firers.band - 1;
    shift_if(shifts, bands, bands * rows[EACH_BAND].amount, bands > 1 ? "bands" : "band");
    shift_if(shifts, main->notes & NOTE_FURTHER, rows[FURTHER_WEAPON].amount, main->name);
    add_modifiers(play->book, RANGE_DIE, facts, shifts);
    plan->range_die = die_at(shifts->sum);
    if (shifts->sum <= TOP_STEP)
        return true;
    if (!play->error)
        return play->forced;
    struct phrase sum = {""};
    for (int i = 0; i < shifts->count; i++)
        phrase_add(&sum, ", ", "%+d %s", shifts->item[i].amount, shifts->item[i].reason);
    return !forbid(play, "range", "Out of range: the range die goes past d12 (d4, %s). Get closer.",
                   sum.text);
}

/* Fire doubles once, whatever the number of reasons. */
static void pick_doubling(const struct play *play, const struct unit *target,
                          struct fire_plan *plan)
{
    const struct firers *firers = &plan->firers;
    const bool companion = rule(play, R_COMPANION_DOUBLING);
    const bool machine_gun = firers->guns == MACHINE_GUN && firers->gun_count;
    const bool spreads = firers->guns == ARTILLERY && plan->order.ammunition != SHELL;
    plan->doubling = NOT_DOUBLED;
    plan->doubled_for = NULL;
    if (!is_formed(target))
        return;
    if (spreads)
        plan->doubled_for = ammunition_names[plan->order.ammunition];
    else if (machine_gun)
        plan->doubled_for = "the machine gun";
    else if (companion)
        plan->strike.doubled = plan->order.volley;
    else if (plan->order.volley)
        plan->doubled_for = "the volley";
    else if (rule(play, R_DOUBLING))
        plan->doubled_for = "a formed target";
    if (plan->doubled_for)
        plan->doubling = companion ? HITS_DOUBLED : TOTAL_DOUBLED;
}

bool plan_fire(struct play *play, const struct unit *firer, const struct unit *target,
               const struct fire_order *order, struct fire_plan *plan)
{
    const struct rulebook *book = play->book;
    const struct firers *firers = &plan->firers;
    plan->order = *order;
    if (!may_fire(play, firer, target, order) ||
        !choose_firers(play, firer, order, &plan->firers) ||
        (order->volley && !may_volley(play, firer, firers)) ||
        (order->rapid && !may_fire_rapidly(play, firer, plan)) || !load_guns(play, firer, plan))
        return false;

    const enum ammunition ammunition = plan->order.ammunition;
    const struct facts facts = facts_under_fire(firer, target, plan);
    if (!pick_range_die(play, &facts, plan))
        return false;
    pick_dice(book, firer, plan);

    int impact =
        ammunition ? book->rule[R_SHELL_IMPACT + ammunition - SHELL] : firers->main->impact;
    plan_strike(book, target, impact, &facts, &plan->strike);
    plan->strike.striker = firer->name;
    plan->strike.saves =
        ammunition && rule(play, R_GREEN_GUNNERS) && fire_quality_of(firer) == UNTRAINED;
    plan->strike.sharpshooters =
        has(firer, T_SHARPSHOOTERS) && firers->figures && !(firers->main->notes & NOTE_BOW);
    pick_doubling(play, target, plan);

    plan->ignoring = !order->defensive && has(target, T_IGNORE_SUPPRESSION) && is_formed(target) &&
                     is_confident(target);
    plan->grounds = (struct grounds){.rows = order->situations |
                                             (has(target, T_BLOODED) ? 0 : BIT(S_FIRST_FIRE)) |
                                             (order->volley ? BIT(S_VOLLEY) : 0),
                                     .untreated = target->tally[UNTREATED]};
    return true;
}

bool plan_best_fire(const struct play *play, const struct unit *firer, const struct unit *target,
                    struct fire_order order, struct fire_plan *plan)
{
    struct play quiet = quietly(play);
    if (guns_of_kind(play->book, firer, ARTILLERY)) {
        order.ammunition = CANISTER;
        if (plan_fire(&quiet, firer, target, &order, plan))
            return true;
        order.ammunition = is_formed(target) ? SHRAPNEL : SHELL;
        return plan_fire(&quiet, firer, target, &order, plan);
    }
    /* A rocket takes too long to lay for use against a charge. */
    if (order.defensive && guns_of_kind(play->book, firer, ROCKET))
        order.arms = SMALL_ARMS_ONLY;
    order.volley = stands_to_volley(play, firer);
    if (order.volley && plan_fire(&quiet, firer, target, &order, plan))
        return true;
    order.volley = false;
    return plan_fire(&quiet, firer, target, &order, plan);
}

enum fire_result fire_result_of(const struct fire_plan *plan, int successes)
{
    if (successes >= (plan->ignoring ? 1 : 2))
        return EFFECTIVE;
    return successes ? SUPPRESSED : NO_EFFECT;
}

int fire_total(const struct fire_plan *plan, int sum)
{
    return plan->doubling == TOTAL_DOUBLED ? 2 * sum : sum;
}

int fire_hits(const struct fire_plan *plan, int total, bool extra)
{
    return (total / plan->range_die + extra) * (plan->doubling == HITS_DOUBLED ? 2 : 1);
}

bool jams_rapidly(const struct fire_plan *plan, const struct weapon *gun)
{
    return plan->order.rapid && gun->rapid;
}

bool jams_as_maxim(const struct rulebook *book, const struct weapon *gun)
{
    return book->rule[R_MAXIM_JAMS] && gun->notes & NOTE_MAXIM;
}

struct grounds grounds_after(const struct fire_plan *plan, bool hit, const struct losses *losses,
                             int figures)
{
    struct grounds grounds = plan->grounds;
    grounds.rows |= loss_rows(losses, figures);
    grounds.left = figures - casualties(losses);
    if (plan->firers.guns >= ARTILLERY) {
        grounds.rows = hit ? grounds.rows | BIT(S_ARTILLERY) : 0;
        grounds.forced = hit && plan->firers.guns == ROCKET;
    }
    return grounds;
}
