/* A fire action as a series of shots. Troops nearly always make one. A machine makes one for each
 * family of its guns, and artillery that fires at a machine one for each piece. */
#include "rules/formation.h"
#include "rules/hull.h"
#include "rules/machine.h"

static bool needs_several(const struct rulebook *book, const struct unit *firer,
                          const struct unit *target, const struct fire_order *order)
{
    int family[ROCKET + 1] = {0};
    bool several = false;
    if (is_machine(firer))
        return true;
    for (int i = 0; i < guns_at_hand(firer); i++) {
        const struct weapon *gun = gun_of(book, firer, i);
        several |= (family[gun->kind] && family[gun->kind] != family_of(gun)) ||
                   (gun->kind == ARTILLERY && is_machine(target));
        family[gun->kind] = family_of(gun);
    }
    return several && order->arms != SMALL_ARMS_ONLY;
}

static bool may_work_guns(struct play *play, const struct unit *machine,
                          const struct fire_order *order)
{
    const char *why = NULL;
    if (has(machine, T_DISABLED))
        why = "it is disabled";
    else if (order->volley | (order->arms == SMALL_ARMS_ONLY) | order->platoon)
        why = "a machine fires only its guns, with no volley, platoon or small arms";
    else if (!machine->gun_count)
        why = "it has no guns";
    if (why)
        return refuse(play->error, "machines", "[cannot-fire] %s{unit} cannot fire: %s{reason}.",
                      NAME(machine), why);
    return !(has(machine, T_GUNS_OUT) &&
             forbid(play, "machines",
                    "[guns-out] %s{unit} cannot fire: its guns are out until it reorganises.",
                    NAME(machine)));
}

/* Troops fire only their heaviest kind. Smoke waits to be named, or to be all that is left, and no
 * rocket can be laid against a charge. */
static bool is_wanted(const struct rulebook *book, const struct unit *firer,
                      const struct fire_order *order, int gun, bool others)
{
    const struct weapon *weapon = gun_of(book, firer, gun);
    const bool rocket = weapon->kind == ROCKET;
    if ((order->defensive && rocket) || (order->arms == ROCKETS_ONLY && !rocket))
        return false;
    if (is_left_out(order, gun) || (is_smoke(weapon) && others && !order->chosen))
        return false;
    return is_machine(firer) || weapon->kind == ARTILLERY ||
           (rocket && (order->arms == ROCKETS_ONLY || !guns_of_kind(book, firer, ARTILLERY)));
}

struct search {
    struct play play;
    const struct unit *firer, *target;
    struct fire_order order;
    int shots;
    uint8_t piece[MAX_GUNS];
    bool taken[MAX_GUNS];
    bool loaded, rapid;  /* some shot uses that word of the order */
    int failed;          /* the piece of the first shot that could not be made, or 0 */
    assegai_error fault; /* and why */
};

static void aim(struct fire_order *order, const struct rulebook *book, const struct unit *firer,
                const struct unit *target, int piece)
{
    const struct weapon *gun = gun_of(book, firer, piece - 1);
    order->piece = piece;
    order->alone =
        is_short_handed(firer) || is_smoke(gun) || (is_machine(target) && gun->kind == ARTILLERY);
}

/* False if the shot cannot be made, and the order insists on it. */
static bool try_shot(struct search *search, int gun, struct fire_plan *plan)
{
    const struct rulebook *book = search->play.book;
    assegai_error fault = {0};
    search->play.error = &fault;
    aim(&search->order, book, search->firer, search->target, gun + 1);
    const bool good = plan_shot(&search->play, search->firer, search->target, &search->order, plan);
    search->play.error = NULL;
    if (!good) {
        const bool insists = fault.code != ASSEGAI_ERROR_REFUSED || search->order.chosen;
        if (insists || !search->failed) {
            search->failed = gun + 1;
            search->fault = fault;
        }
        return !insists;
    }
    search->piece[search->shots++] = (uint8_t)(gun + 1);
    search->loaded |= plan->order.ammunition;
    for (int i = 0; i < plan->firers.gun_count; i++) {
        search->taken[plan->firers.gun[i]] = true;
        search->rapid |= gun_of(book, search->firer, plan->firers.gun[i])->rapid;
    }
    return true;
}

enum { ARTILLERY_FIRST, MACHINE_GUNS_NEXT, ROCKETS_NEXT, SMOKE_LAST };
ASSERT_IN_ORDER(ARTILLERY_FIRST, MACHINE_GUNS_NEXT, ROCKETS_NEXT, SMOKE_LAST);

static int place_in_action(const struct weapon *gun)
{
    static const int places[] = {
        [ARTILLERY] = ARTILLERY_FIRST, [MACHINE_GUN] = MACHINE_GUNS_NEXT, [ROCKET] = ROCKETS_NEXT};
    return is_smoke(gun) ? SMOKE_LAST : places[gun->kind];
}

static bool find_shots(struct search *search, struct fire_plan *plan)
{
    const struct rulebook *book = search->play.book;
    const struct unit *firer = search->firer;
    for (int place = ARTILLERY_FIRST; place <= SMOKE_LAST; place++)
        for (int i = 0; i < firer->gun_count; i++) {
            if (search->taken[i] || place_in_action(gun_of(book, firer, i)) != place ||
                !is_wanted(book, firer, &search->order, i, search->shots) ||
                (search->shots && is_short_handed(firer)))
                continue;
            if (!try_shot(search, i, plan))
                return false;
        }
    return search->shots;
}

/* The umpire's word is heard only for what the order needs, so that it does not drag in a gun that
 * is out of range. */
static bool plan_shots(struct play *play, const struct unit *firer, const struct unit *target,
                       const struct fire_order *order, struct fire_plan *plan)
{
    const struct search start = {quietly(play), firer, target, *order};
    const bool names_load = order->ammunition && order->ammunition != BEST_AMMUNITION;
    struct search search = start;
    bool found = find_shots(&search, plan);
    if (play->forced && !(found && search.loaded >= names_load)) {
        search = start;
        search.play.forced = true;
        found = find_shots(&search, plan);
    }
    if ((!found || search.loaded < names_load) && search.failed) {
        play->overrulable |= search.play.overrulable;
        if (play->error)
            *play->error = search.fault;
        return false;
    }
    if (!found)
        return refuse(play->error, "fire",
                      "[no-gun-can-fire] %s{unit} has no gun left that can fire.", NAME(firer));
    if (search.loaded < names_load || search.rapid < order->rapid)
        return bad_input(
            play->error,
            "[no-gun-uses-word] None of the guns that fire has a use for `%s{word}`: drop it.",
            search.loaded < names_load ? ammunition_names[order->ammunition] : "rapid");
    aim(&search.order, play->book, firer, target, search.piece[0]);
    plan_shot(play, firer, target, &search.order, plan);
    plan->shots = search.shots;
    plan->asked_for = order->ammunition;
    memcpy(plan->piece, search.piece, sizeof plan->piece);
    for (int i = 0; i < firer->gun_count; i++)
        if (!search.taken[i] && i == search.failed - 1) {
            stage(play, "Silent");
            say(play, "the %s. %s", gun_of(play->book, firer, i)->name, search.fault.text);
        }
    return true;
}

bool plan_fire(struct play *play, const struct unit *firer, const struct unit *target,
               const struct fire_order *order, struct fire_plan *plan)
{
    if (order->chosen && !is_machine(firer))
        return refuse(play->error, "machines",
                      "[guns-lost] %s{unit} cannot fire that: its guns were lost with its machine.",
                      NAME(firer));
    if (!needs_several(play->book, firer, target, order))
        return plan_shot(play, firer, target, order, plan);
    if (is_machine(firer) && !may_work_guns(play, firer, order))
        return false;
    if (is_short_handed(firer) && order->chosen & (order->chosen - 1))
        return refuse(
            play->error, "machines",
            "[half-crew] %s{unit} is at half its crew or less, and fires one gun in an action.",
            NAME(firer));
    return plan_shots(play, firer, target, order, plan);
}

bool plan_next_shot(const struct play *play, const struct unit *firer, const struct unit *target,
                    const struct fire_plan *first, int shot, struct fire_plan *plan)
{
    struct play quiet = quietly(play);
    struct fire_order order = first->order;
    quiet.forced = play->forced;
    order.ammunition = first->asked_for;
    aim(&order, play->book, firer, target, first->piece[shot]);
    return plan_shot(&quiet, firer, target, &order, plan);
}

unsigned guns_in_action(const struct play *play, const struct unit *firer,
                        const struct unit *target, const struct fire_plan *first)
{
    struct fire_plan plan;
    unsigned guns = 0;
    for (int shot = 0; shot < first->shots; shot++) {
        plan_next_shot(play, firer, target, first, shot, &plan);
        for (int i = 0; i < plan.firers.gun_count; i++)
            guns |= BIT(plan.firers.gun[i]);
    }
    return guns;
}

/* The faces of all its dice, and twice that if its hits are doubled. */
static int weight_of(const struct fire_plan *plan)
{
    int faces = 0;
    for (int i = 0; i < plan->dice_count; i++)
        faces += plan->dice[i];
    return plan->doubling ? 2 * faces : faces;
}

/* Ranks that have artillery among them fire in its place, if theirs is the heavier fire. */
static bool plan_guns_or_ranks(const struct play *play, const struct unit *firer,
                               const struct unit *target, struct fire_order order,
                               struct fire_plan *plan)
{
    struct play quiet = quietly(play);
    struct fire_plan ranks;
    const bool guns_fire = plan_fire(&quiet, firer, target, &order, plan);
    order.arms = SMALL_ARMS_ONLY;
    if (fit(firer) < LEAST_FORMED * guns_at_hand(firer) ||
        !plan_best_fire(play, firer, target, order, &ranks) ||
        (guns_fire && weight_of(plan) >= weight_of(&ranks)))
        return guns_fire;
    *plan = ranks;
    return true;
}

bool plan_best_fire(const struct play *play, const struct unit *firer, const struct unit *target,
                    struct fire_order order, struct fire_plan *plan)
{
    struct play quiet = quietly(play);
    order.ammunition = BEST_AMMUNITION;
    if (is_machine(firer))
        return plan_fire(&quiet, firer, target, &order, plan);
    if (order.arms == ANY_ARMS && order.defensive && guns_of_kind(play->book, firer, ARTILLERY))
        return plan_guns_or_ranks(play, firer, target, order, plan);
    if (order.arms != SMALL_ARMS_ONLY && guns_of_kind(play->book, firer, ARTILLERY))
        return plan_fire(&quiet, firer, target, &order, plan);
    /* A rocket takes too long to lay for use against a charge. */
    if (order.defensive && guns_of_kind(play->book, firer, ROCKET))
        order.arms = SMALL_ARMS_ONLY;
    order.volley = stands_to_volley(play, firer);
    if (order.volley && plan_fire(&quiet, firer, target, &order, plan))
        return true;
    order.volley = false;
    return plan_fire(&quiet, firer, target, &order, plan);
}

struct fire_outcome roll_fire_losses(struct play *play, const struct fire_plan *plan,
                                     struct unit *firer, struct unit *target)
{
    struct fire_outcome outcome = {.threat = NO_TEST};
    struct fire_plan next;
    struct wounds wounds;
    wounds_clear(&wounds);
    roll_shot(play, plan, firer, target, &wounds, &outcome);
    for (int shot = 1; shot < plan->shots && !(plan->at_machine && target->hull < 0); shot++)
        if (plan_next_shot(play, firer, target, plan, shot, &next))
            roll_shot(play, &next, firer, target, &wounds, &outcome);
    behold(firer, target);
    behold(target, firer);
    outcome.losses = take_wounds(play, &plan->strike, target, &wounds);
    if (plan->at_machine)
        roll_wreck(play, target, &outcome.losses);
    else if (outcome.result == EFFECTIVE)
        say_firepower_ruling(play, plan);
    set_trait(firer, T_HIDDEN, false);
    settle_machine(firer);
    thin_out(target);
    return outcome;
}
