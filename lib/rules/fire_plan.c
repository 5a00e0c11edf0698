/* Works one shot out, as far as it can go without dice. */
#include "rules/fire_weight.h"
#include "rules/hull.h"

const char *const ammunition_names[] = {"none",     "shell",      "shrapnel",
                                        "canister", "round-shot", NULL};
ASSERT_NAMES(ammunition_names, BEST_AMMUNITION);
ASSERT_IN_ORDER(R_SHELL_IMPACT, R_SHRAPNEL_IMPACT, R_CANISTER_IMPACT, R_ROUND_SHOT_IMPACT);

static bool may_fire(struct play *play, const struct unit *firer, const struct unit *target,
                     const struct fire_order *order)
{
    if (order->range == NO_DISTANCE && !order->band && !order->range_die)
        return bad_input(play->error,
                         "[no-range] How far? Add `range 14`, `band 2` or `range-die d10`.");
    if (!has_anyone(firer, play->error) || !has_anyone(target, play->error))
        return false;
    if ((firer->confidence == ROUTED || firer->confidence == FRENZIED) &&
        forbid(play, "confidence",
               "[too-shaken-to-fire] %s{unit} is %s{confidence}, and such troops do not fire: "
               "rally them first.",
               NAME(firer), confidence_names[firer->confidence]))
        return false;
    if (has(firer, T_GUNS_LEFT) && (order->ammunition || order->arms >= GUNS_ONLY))
        return refuse(play->error, "guns",
                      "[guns-left] %s{unit} cannot fire: it left its guns when it fell back.",
                      NAME(firer));
    if (!order->platoon)
        return true;
    if (!rule(play, R_SPLIT_FIRE))
        return !forbid(
            play, "split-fire",
            "[split-fire-off] Fire by platoon or troop needs `rule split-fire on`{cure}.");
    return !(has(firer, T_IRREGULAR) &&
             forbid(play, "split-fire",
                    "[split-fire-regulars] Only regulars fire by platoon or troop (split-fire)."));
}

bool stands_to_volley(const struct play *play, const struct unit *firer)
{
    return is_formed(firer) || (rule(play, R_VOLLEY_MINIMUM) && firer->formation == OPEN &&
                                fit(firer) < LEAST_FORMED && !has(firer, T_IRREGULAR));
}

static bool may_volley(struct play *play, const struct unit *firer, const struct firers *firers)
{
    if (!firers->figures)
        return refuse(play->error, "volley",
                      "[volley-needs-small-arms] A volley needs small arms, and none fire here: "
                      "drop `volley`.");
    if (!stands_to_volley(play, firer) &&
        forbid(play, "formation",
               "[volley-needs-formation] Only a line, column, square or mass can volley: form up "
               "or drop `volley`."))
        return false;
    const struct clause *never = effect_of(play->book, firer, NEVER_VOLLEYS);
    if (never)
        return !forbid(play, rule_behind(never),
                       "[never-volleys] %s{ability} never volley (%s{ruling}): drop `volley`.",
                       titled(never->reason).text, rule_behind(never));
    if (!rule(play, R_VOLLEY_MINIMUM))
        return true;
    return !(firers->rifles < 4 && forbid(play, "volley-minimum",
                                          "[volley-too-small] A volley needs 4 rifles and this has "
                                          "%d{rifles} (volley-minimum): drop `volley`.",
                                          firers->rifles));
}

static bool may_fire_rapidly(struct play *play, const struct unit *firer,
                             const struct fire_plan *plan)
{
    for (int i = 0; i < plan->firers.gun_count; i++)
        if (jams_rapidly(plan, gun_of(play->book, firer, plan->firers.gun[i])))
            return true;
    return plan->order.piece || refuse(play->error, "guns",
                                       "[no-rapid-gun] `rapid` needs a gun with a rapid die, such "
                                       "as a gatling or gardner.");
}

/* All that a gun can fire at a machine, and its choice at long range. */
static enum ammunition solid_for(const struct weapon *gun)
{
    return gun->notes & NOTE_ROUND_SHOT ? ROUND_SHOT : SHELL;
}

static enum ammunition best_for(const struct firers *firers, const struct unit *target)
{
    if (firers->band == 1)
        return CANISTER;
    return solid_for(firers->main) == SHELL && is_formed(target) ? SHRAPNEL
                                                                 : solid_for(firers->main);
}

static bool load_artillery(struct play *play, const struct unit *target, struct fire_plan *plan)
{
    const struct firers *firers = &plan->firers;
    const enum ammunition solid = solid_for(firers->main);
    const char *choices = solid == SHELL ? "shell, shrapnel or canister" : "round-shot or canister";
    enum ammunition *ammunition = &plan->order.ammunition;
    if (is_machine(target) && (!*ammunition || *ammunition == BEST_AMMUNITION))
        *ammunition = solid;
    if (*ammunition == BEST_AMMUNITION)
        *ammunition = best_for(firers, target);
    if (!*ammunition)
        return bad_input(play->error, "[no-ammunition] What do the guns fire? Add %s{choices}.",
                         choices);
    if (is_machine(target) && *ammunition != solid)
        return refuse(play->error, "machines",
                      "[ammunition-at-machine] At a machine a %s{weapon} fires %s{ammunition} (our "
                      "extension).",
                      firers->main->name, ammunition_names[solid]);
    if (*ammunition != CANISTER && (*ammunition == ROUND_SHOT) != (solid == ROUND_SHOT))
        return refuse(play->error, "guns",
                      "[wrong-ammunition] A %s{weapon} fires %s{choices}, not %s{word}.",
                      firers->main->name, choices, ammunition_names[*ammunition]);
    return !(*ammunition == CANISTER && firers->band > 1 &&
             forbid(play, "range",
                    "[canister-out-of-range] Canister reaches one band, %s{#reach}\" (our "
                    "extension): use %s{choices}.",
                    INCHES(firers->band_size),
                    solid == SHELL ? "shell or shrapnel" : ammunition_names[solid]));
}

static bool load_guns(struct play *play, const struct unit *firer, const struct unit *target,
                      struct fire_plan *plan)
{
    const struct firers *firers = &plan->firers;
    const struct weapon *main = firers->main;
    enum ammunition *ammunition = &plan->order.ammunition;
    if (!takes_ammunition(main) && (*ammunition == BEST_AMMUNITION || plan->order.piece))
        *ammunition = NO_AMMUNITION;
    if (firers->guns < ARTILLERY)
        return !*ammunition ||
               bad_input(play->error,
                         "[only-artillery] Only artillery fires %s{word}: drop the word.",
                         ammunition_names[*ammunition]);
    if (!takes_ammunition(main) && *ammunition)
        return bad_input(
            play->error,
            "[no-choice-of-ammunition] A %s{weapon} has no choice of ammunition: drop `%s{word}`.",
            main->name, ammunition_names[*ammunition]);
    if (firers->guns == ARTILLERY && has(firer, T_LIMBERED) &&
        forbid(play, "guns",
               "[limbered] Limbered guns cannot fire (our extension): unlimber first."))
        return false;
    if (firers->band > 1 &&
        (firers->guns == ROCKET || (!takes_ammunition(main) && main->notes & NOTE_CLOSE)) &&
        forbid(play, "range", "[out-of-range] Out of range: %s %s{#reach}\".",
               takes_ammunition(main) ? "rockets reach" : phrase("%s reaches", main->name).text,
               INCHES(firers->band_size)))
        return false;
    if (!takes_ammunition(main))
        return true;
    if (firers->guns == ARTILLERY)
        return load_artillery(play, target, plan);
    if (!*ammunition || *ammunition == BEST_AMMUNITION)
        *ammunition = SHELL;
    return *ammunition < CANISTER ||
           refuse(play->error, "guns",
                  "[wrong-rocket-ammunition] Rockets fire shell or shrapnel, not %s{word}.",
                  ammunition_names[*ammunition]);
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
    if (firers->guns != ROCKET || plan->shot == SMOKE)
        plan->dice[count++] = (uint8_t)fire_quality_of(firer);
    plan->firepower_dice = firepower_dice(book, firers->firepower, plan->dice + count);
    count += plan->firepower_dice;
    for (int i = 0; i < firers->gun_count && plan->shot != SMOKE; i++) {
        const struct weapon *gun = gun_of(book, firer, firers->gun[i]);
        int faces = jams_rapidly(plan, gun) ? gun->rapid : gun->die;
        plan->dice[count++] = (uint8_t)(gun->kind == ROCKET ? 6 : faces);
        if (plan->order.ammunition == CANISTER)
            plan->dice[count++] = (uint8_t)faces;
    }
    plan->dice_count = count;
}

/* Shell takes a step off the cover, and so does fire from the air. A charge has left its position.
 */
static struct facts facts_under_fire(const struct unit *firer, const struct unit *target,
                                     const struct fire_plan *plan)
{
    const int notes = plan->firers.main->notes;
    struct aspect aspect = plan->order.aspect;
    if (notes & NOTE_NO_SOFT_COVER && aspect.cover == SOFT_COVER)
        aspect.cover = NO_COVER;
    aspect.cover = (uint8_t)max_int(NO_COVER, aspect.cover - (plan->order.ammunition == SHELL) -
                                                  aspect.airborne[ATTACKER]);
    struct facts facts = facts_of(target, DEFENDER, firer, aspect);
    facts.set |= (notes & NOTE_BOW ? F_UNDER_BOWS : 0) | (plan->order.defensive ? F_ATTACKING : 0);
    facts.enemy_set &= ~(unsigned)F_ATTACKING;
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
    return !forbid(play, "range",
                   "[range-die-past-d12] Out of range: the range die goes past d12 (d4, "
                   "%s{shifts}). Get closer.",
                   sum.text);
}

static bool is_deep(const struct unit *target, struct aspect aspect)
{
    return target->formation == LINE ? aspect.enfiladed[DEFENDER] : target->formation != SQUARE;
}

/* Fire doubles once, whatever the number of reasons. */
static void pick_doubling(const struct play *play, const struct unit *target,
                          struct fire_plan *plan)
{
    const struct firers *firers = &plan->firers;
    const bool companion = rule(play, R_COMPANION_DOUBLING);
    const bool machine_gun = firers->guns == MACHINE_GUN && firers->gun_count;
    const enum ammunition ammunition = firers->guns == ARTILLERY ? plan->order.ammunition : SHELL;
    const bool spreads =
        ammunition == ROUND_SHOT ? is_deep(target, plan->order.aspect) : ammunition > SHELL;
    plan->doubling = NOT_DOUBLED;
    plan->doubled_for = NULL;
    if (!is_formed(target) || plan->shot == SMOKE)
        return;
    if (firers->main->notes & NOTE_DOUBLES && firers->guns != ROCKET)
        plan->doubled_for = firers->main->name;
    else if (spreads)
        plan->doubled_for = ammunition_names[plan->order.ammunition];
    else if (machine_gun)
        plan->doubled_for = "the machine gun";
    else if (companion)
        plan->strike.doubled = plan->order.volley;
    else if (plan->order.volley)
        plan->doubled_for = "the volley";
    else if (rule(play, R_DOUBLING) && ammunition != ROUND_SHOT)
        plan->doubled_for = "a formed target";
    if (plan->doubled_for)
        plan->doubling = companion ? HITS_DOUBLED : TOTAL_DOUBLED;
}

/* Smoke meets a plain d4, and the crew of a machine that is pierced a plain d6. */
static void pick_strike(const struct rulebook *book, const struct unit *firer,
                        const struct unit *target, struct facts facts, struct fire_plan *plan)
{
    const struct firers *firers = &plan->firers;
    const enum ammunition ammunition = plan->order.ammunition;
    const int notes = firers->main->notes;
    const int impact =
        ammunition ? book->rule[R_SHELL_IMPACT + ammunition - SHELL] : firers->main->impact;
    struct strike *strike = &plan->strike;
    if (plan->shot == SMOKE) {
        plan_plain_strike(book, target, impact, 4, strike);
    } else if (plan->at_machine) {
        plan_hull_shot(book, target, impact, plan);
    } else if (notes & NOTE_NO_ARMOUR) {
        struct unit bare = *target;
        bare.armour = 0;
        facts.own &= ~TRAIT(T_METAL_ARMOUR);
        facts.abilities[0] = 0;
        plan_strike(book, &bare, impact, &facts, strike);
    } else {
        plan_strike(book, target, impact, &facts, strike);
    }
    strike->striker = firer->name;
    strike->kills = notes & NOTE_KILLS;
    strike->saves =
        ammunition && book->rule[R_GREEN_GUNNERS] && fire_quality_of(firer) == UNTRAINED;
    strike->sharpshooters = has(firer, T_SHARPSHOOTERS) && firers->figures && !(notes & NOTE_BOW);
}

/* One round of smoke is all that fires, however many there are to fire it. */
static bool may_smoke(struct play *play, const struct unit *firer, const struct unit *target,
                      struct fire_plan *plan)
{
    plan->firers.gun_count = 1;
    plan->order.range_die = 0;
    plan->smoke_score = firer->leadership + SMOKE_THREAT;
    return !(has(target, T_AIRBORNE) || (is_machine(target) && target->mobility == WALKER)) ||
           refuse(play->error, "machines",
                  "[immune] Walkers and the airborne are immune to %s{weapon}.",
                  plan->firers.main->name);
}

bool plan_shot(struct play *play, const struct unit *firer, const struct unit *target,
               const struct fire_order *order, struct fire_plan *plan)
{
    const struct firers *firers = &plan->firers;
    plan->order = *order;
    plan->shots = 1;
    plan->at_machine = is_machine(target);
    if (!may_fire(play, firer, target, order) ||
        !choose_firers(play, firer, order, &plan->firers) ||
        (order->volley && !may_volley(play, firer, firers)) ||
        (order->rapid && !may_fire_rapidly(play, firer, plan)) ||
        !load_guns(play, firer, target, plan))
        return false;
    plan->shot = is_smoke(firers->main) ? SMOKE : AT_TROOPS;
    const struct facts facts = facts_under_fire(firer, target, plan);
    if ((plan->shot == SMOKE && !may_smoke(play, firer, target, plan)) ||
        !pick_range_die(play, &facts, plan))
        return false;
    pick_dice(play->book, firer, plan);
    pick_strike(play->book, firer, target, facts, plan);
    pick_doubling(play, target, plan);
    plan->ignoring = !order->defensive && has(target, T_IGNORE_SUPPRESSION) && is_formed(target) &&
                     is_confident(target);
    plan->sniping = is_sniping(play->book, plan, target);
    plan->grounds = (struct grounds){.rows = order->situations |
                                             (has(target, T_BLOODED) ? 0 : BIT(S_FIRST_FIRE)) |
                                             (order->volley ? BIT(S_VOLLEY) : 0),
                                     .untreated = target->tally[UNTREATED]};
    if (plan->at_machine)
        plan->grounds.rows = order->situations & ~BIT(S_VOLLEY);
    return true;
}

enum fire_result fire_result_of(const struct fire_plan *plan, int successes)
{
    if (successes >= (plan->ignoring ? 1 : 2))
        return EFFECTIVE;
    return successes && !plan->sniping ? SUPPRESSED : NO_EFFECT;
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

/* A miss by artillery forces no test, and a machine minds only the harm that is done to it. */
struct shock shock_of(const struct fire_plan *plan, bool hit)
{
    const enum weapon_kind guns = plan->firers.guns;
    const bool forced = plan->firers.main->notes & NOTE_FORCES_TEST ||
                        (hit && guns == ROCKET && plan->shot <= SMOKE);
    const bool shelled = forced || (hit && guns == ARTILLERY && !plan->at_machine);
    if (guns >= ARTILLERY && !hit && !forced)
        return (struct shock){0};
    return (struct shock){plan->grounds.rows | shelled * BIT(S_ARTILLERY), !plan->at_machine,
                          forced};
}

struct grounds grounds_after(const struct fire_plan *plan, struct shock shock,
                             const struct losses *losses, int figures)
{
    return (struct grounds){
        shock.rows | (plan->at_machine || shock.slight ? 0 : loss_rows(losses, figures)),
        plan->grounds.untreated, figures - casualties(losses), shock.forced, shock.immobilised};
}
