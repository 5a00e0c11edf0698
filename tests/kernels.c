/* The odds kernels against the rolled action: enumerated where that is possible, else sampled. */
#include "command/dispatch.h"
#include "command/play/play.h"
#include "command/what_if/what_if.h"
#include "odds/enumerate.h"
#include "support.h"
#include <math.h>
#include <string.h>

#define TRIALS 3000

/* How the test at hand is to be run. No word says when a defender fires: the turn does. */
static bool by_enumeration, with_fates;
static enum defensive_fire when_it_fires;

/* Dice that decide nothing that is being compared need not be walked through. */
static int enumerate_what_matters(void *data, int faces, const char *purpose)
{
    if (!strcmp(purpose, "die for a fallen man"))
        return with_fates ? 2 * enumerator_ask(data, faces / 2, purpose) : faces;
    return strcmp(purpose, "frenzy test") ? enumerator_ask(data, faces, purpose) : faces;
}

static bool enumerate(struct call *call, struct odds *odds)
{
    const struct action *action = &call->request.action;
    struct enumerator dice = {0};
    struct work work = fresh_work(call);
    struct outcome outcome;
    static long double sum[MEASURE_COUNT][64];
    memset(sum, 0, sizeof sum);
    do {
        struct source source = {.ask = enumerate_what_matters, .ask_data = &dice};
        struct play play = {call->play.book, &source, NULL, call->error, false, false};
        if (!roll_action(&play, action, &outcome))
            return false;
        const double chance = enumerator_chance(&dice);
        for (int m = 0; m < MEASURE_COUNT; m++)
            if (outcome.measured & BIT(m))
                sum[m][outcome.value[m]] += chance;
        for (int i = 0; i < action->bodies; i++)
            unit_assign(unit_in(&call->request, i), unit_before(&call->request, i));
    } while (enumerator_next(&dice));
    for (int m = 0; m < MEASURE_COUNT; m++) {
        double *chance = outcome.measured & BIT(m) ? odds_begin(&work, odds, m, 0, 63) : NULL;
        for (int value = 0; chance && value < 64; value++)
            chance[value] = (double)sum[m][value];
    }
    return true;
}

static bool one_trial(struct play *play, const struct action *action, const void *data,
                      struct outcome *outcome)
{
    (void)data;
    return roll_action(play, action, outcome);
}

static void compare(const char *line, const struct odds *exact, const struct odds *rolled)
{
    require(exact->measured == rolled->measured, "%s: they measure different things", line);
    for (int m = 0; m < MEASURE_COUNT; m++) {
        double total = 0;
        if (by_enumeration && !with_fates && FATES & BIT(m))
            continue;
        for (int value = 0; exact->measured & BIT(m) && value < 1000; value++) {
            const double p = dist_at(&exact->dist[m], value),
                         seen = dist_at(&rolled->dist[m], value);
            const double slack =
                rolled->trials ? 5 * sqrt(fabs(p * (1 - p)) / TRIALS) + 4.0 / TRIALS : 1e-13;
            require(fabs(p - seen) <= slack && (p > 0 || seen == 0),
                    "%s: %s %d is %.15g, but rolls as %.15g", line, measures[m].key, value, p,
                    seen);
            total += p;
        }
        require(!(exact->measured & BIT(m)) || fabs(total - 1) < 1e-12, "%s: %s adds up to %.15g",
                line, measures[m].key, total);
    }
}

/* False if the action is refused, or has no kernel. */
static bool weigh_both_ways(struct call *call)
{
    struct odds exact = {0}, rolled = {0};
    struct work work = fresh_work(call);
    work.most_trials = 20;
    bool good = read_request(call) && assemble_request(call, &call->request.options, NULL, 0);
    call->request.action.charge.fire = when_it_fires;
    good = good && odds_of(&call->play, &call->request.action, &work, &exact) && !exact.trials &&
           (by_enumeration ? enumerate(call, &rolled)
                           : odds_sampled(&call->play, &call->request.action, one_trial, NULL,
                                          TRIALS, &work, &rolled));
    if (good)
        compare(call->line, &exact, &rolled);
    odds_free(&exact);
    odds_free(&rolled);
    return good;
}

#define BOWS "untrained line 6 bow"

static const struct {
    const char *rule, *action;
} small[] = {
    {"hard-cover 2", "roll 3d4-d6+9 >= 12"},
    {"hard-cover 2", "fire " BOWS " at untrained 2 spear range-die d6"},
    {"hard-cover 2", "fire " BOWS " at untrained motivation low untreated 1 3 spear range-die d8"},
    {"hard-cover 2",
     "volley " BOWS " at untrained line 6 spear ignore-suppression range-die d12 firing 1"},
    {"hard-cover 2", "volley " BOWS " at mass range-die d8"},
    {"light-wounds on", "fire " BOWS " at untrained 2 spear range-die d6"},
    {"leader-casualties on",
     "fire " BOWS " sharpshooters at untrained 4 spear adjutant mounted range-die d8"},
    {"leader-casualties on", "fire " BOWS " at untrained irregular 3 spear range-die d6"},
    {"companion-doubling on", "volley " BOWS " at untrained line 6 spear range-die d8"},
    {"companion-doubling on", "fire untrained nordenfelt-1 at line range-die d12"},
    {"marksmen on", "fire untrained sharpshooters 1 breech-rifle at untrained 2 spear range 14"},
    {"weight-of-fire on", "fire untrained 1 bow at untrained 13 spear range-die d6"},
    {"automatic-frenzy on", "fire " BOWS " at untrained 2 spear range-die d8"},
    {"green-gunners on", "fire untrained light-gun at untrained 1 spear range-die d12 shrapnel"},
    {"maxim-jams on", "fire untrained maxim at hard-cover range-die d12"},
    {"hard-cover 2", "fire untrained gardner at regular range-die d12 rapid"},
    {"hard-cover 2", "fire rocket-tube at untrained motivation high 2 spear range 9"},
    {"",
     "fire untrained light-gun at untrained size 2 armour-class 1 tracked pace 6 1 sword range 9"},
    {"", "fire untrained medium-gun at green size 1 tracked pace 6 1 sword flank range 9"},
    {"", "fire untrained light-gun at untrained size 2 walker pace 6 2 sword range 9"},
    {"", "fire untrained heat-ray at tripod untrained hull 2 range 9"},
    {"", "fire untrained 2 breech-carbine at untrained size 1 air pace 6 2 sword airborne range 1"},
    {"", "fire untrained light-gun at untrained size 1 air pace 6 1 sword airborne disabled r 1"},
    {"", "fire " BOWS " at landship range 1"},
    {"", "fire untrained heat-ray at untrained 2 spear armour d12 soft-cover range-die d12"},
    {"", "fire untrained martian-cannon at untrained 1 spear range-die d12 round-shot"},
    {"", "fire " BOWS " grim at untrained 2 spear grim armour d6 range 1"},
    {"", "melee untrained 2 spear shields grim at untrained 1 spear camels rounds 2"},
    {"",
     "melee untrained leadership 1 1 spear grim at untrained leadership 1 2 spear grim rounds 2"},
    {"automatic-frenzy on", "confidence elite steady casualties"},
    {"hard-cover 2", "reaction green threat 1"},
    {"hard-cover 2",
     "melee untrained leadership 1 2 spear at untrained leadership 1 2 spear rounds 2"},
    {"hard-cover 2",
     "melee green 1 sword 2 spear leadership 1 at untrained 1 spear flank rounds 2"},
    {"hard-cover 2", "melee elite 1 revolver 1 spear at green 2 spear officers 1 rounds 1"},
    {"melee-threat scaled",
     "melee untrained 1 spear at untrained leadership 1 3 spear rear rounds 3"},
    {"automatic-frenzy on", "melee untrained 2 spear at green 1 spear rounds 1"},
    {"hard-cover 2",
     "charge untrained leadership 1 2 spear at untrained leadership 1 1 spear range 11 rounds 1"},
    {"hard-cover 2",
     "charge frenzied untrained 2 spear at untrained leadership 1 1 bow range 3 half rounds 1"},
};

static void weigh_by_enumeration(const char *rules, const char *action)
{
    assegai_context *context = seeded_context(1);
    assegai_error error = {0};
    add_martians(context);
    for (const char *rule = rules; *rule; rule += strspn(rule, ",")) {
        const int length = (int)strcspn(rule, ",");
        must_do(context, phrase("rule %.*s", length, rule).text);
        rule += length;
    }
    by_enumeration = true;
    assegai_result *result =
        run_handler(context, action, weigh_both_ways, (struct given){0}, &error);
    ck_assert_msg(result != NULL, "%s: %s", action, error.text);
    assegai_result_free(result);
    assegai_free(context);
}

static void start_afresh(void)
{
    by_enumeration = with_fates = false;
    when_it_fires = FIRE_AFTER_MOVE;
}

START_TEST(kernels_match_enumeration)
{
    weigh_by_enumeration(small[_i].rule, small[_i].action);
}
END_TEST

#define PAIR "charge untrained leadership 1 2 spear encumbered at untrained leadership 1 "
#define FAR_OFF                                                                            \
    "charge frenzied untrained leadership 1 2 spear encumbered at untrained leadership 3 " \
    "1 rifle-musket range 12 half"
/* Each die multiplies the ways: frenzy spares one, and shields make a bow's second hit rare. */
#define RUSH "charge frenzied untrained leadership 1 1 spear shields "
#define SQUARE_OF_SIX \
    "charge untrained leadership 1 1 spear at untrained leadership 1 square 6 spear "

static const struct {
    const char *rules, *action;
} fights[] = {
    {"", "melee untrained leadership 1 2 spear at untrained leadership 1 2 spear rounds 1"},
    {"melee-crowd on", "melee untrained 4 spear at untrained leadership 1 1 spear rounds 2"},
    {"melee-crowd on", "melee untrained 1 spear at untrained 1 sword 3 spear rounds 1"},
    {"", FAR_OFF},
    {"", PAIR "disorganized 1 bow range 3 rear rounds 1"},
    {"charge-test on", FAR_OFF},
    {"charge-test on", PAIR "1 spear range 13 rounds 1"},
    {"charge-test on", PAIR "broken 1 bow range 13 rounds 1"},
    {"charge-test on", PAIR "1 bow range 3 withdraws"},
    {"numbers on", PAIR "1 spear range 5 rounds 1"},
    {"numbers on,rout on",
     RUSH "pace 2 at untrained frenzied 2 spear fighting 1 range 2 half rounds 1"},
    {"numbers on", "melee untrained 6 spear fighting 1 at untrained 1 spear rounds 3"},
    {"numbers on",
     "melee untrained 13 spear fighting 1 at untrained square 14 spear fighting 1 rounds 2"},
    {"rout on,charge-test on", PAIR "broken 6 spear range 5"},
    {"rout on",
     "charge untrained 2 spear no-quarter pace 2 at untrained leadership 3 5 spear range 2"},
    {"", "melee untrained 2 spear no-quarter at untrained 2 spear rounds 1"},
    {"weight-of-fire on,numbers on,closing-fire on,charge-test on",
     "charge frenzied untrained 13 spear shields pace 1 at untrained leadership 3 1 bow range 2 "
     "half"},
    {"",
     "charge untrained leadership 1 1 spear grim pace 5 at untrained leadership 1 1 spear phalanx "
     "range 9 rounds 1"},
    {"", "charge untrained leadership 1 1 spear airborne swoop at untrained leadership 1 1 spear "
         "range 9 rounds 1"},
    {"closing-fire on", RUSH "pace 1 at untrained leadership 2 1 bow range 2 half rounds 1"},
    {"closing-fire on,charge-test on,ebb on",
     RUSH "pace 2 at untrained leadership 2 1 bow range 3 half rounds 1"},
    {"barricades on",
     "melee untrained leadership 1 3 spear at untrained hard-cover 1 spear rounds 2"},
    {"barricades on", "melee untrained 2 spear airborne at untrained hard-cover 1 spear rounds 1"},
    /* This defender cannot stand, so that no melee multiplies the ways to press on. */
    {"barricades on,closing-fire on,charge-test on,ebb on",
     "charge green leadership 1 2 spear shields pace 1 at untrained leadership 3 hard-cover 1 bow "
     "range 2 half"},
    {"hold-ground on", RUSH "pace 2 at untrained hard-cover 1 spear range 3 half rounds 2"},
    {"hold-ground on", "melee untrained 2 spear fighting 1 at untrained hard-cover square 6 spear "
                       "fighting 1 rounds 2"},
    {"pitched-battles on", RUSH "pace 2 at untrained hard-cover 1 spear range 3 half rounds 1"},
    {"pitched-battles on", SQUARE_OF_SIX "shaken range 9 rounds 1"},
    {"pitched-battles on", SQUARE_OF_SIX "range 9 rounds 1"},
};

/* Each with the dice of the fallen, and with the defender's fire at each of its times. */
START_TEST(fights_match_enumeration)
{
    with_fates = true;
    when_it_fires = _i % 3;
    weigh_by_enumeration(fights[_i / 3].rules, fights[_i / 3].action);
}
END_TEST

START_TEST(kernels_match_seeded_rolls)
{
    struct generator random = generator_seeded(300, (uint64_t)_i);
    static struct random_action action;
    int compared = 0;
    for (uint64_t n = 0; n < 150; n++) {
        assegai_context *context = seeded_context(n);
        struct buffer line = {0};
        set_random_rules(&random, context);
        when_it_fires = n % 3;
        make_random_action(&random, &action);
        write_random_action(&action, &line);
        assegai_result *result =
            run_handler(context, line.data, weigh_both_ways, (struct given){0}, NULL);
        compared += result != NULL;
        assegai_result_free(result);
        buffer_free(&line);
        assegai_free(context);
    }
    ck_assert_int_gt(compared, 20);
}
END_TEST

static const char *const large[] = {
    "fire line 200 bolt-rifle 20 maxim at mass 300 spear range 20 volley",
    "fire 60 gatling at hard-cover 40 spear range 8 rapid",
    "melee 200 spear at veteran 90 spear",
    "melee elite 30 spear officers 2 at elite leadership 1 20 sword officers 2",
    "melee mass 60 spear at veteran square 24 breech-rifle british",
    "charge elite mass 1 sword 59 spear at veteran line 24 breech-rifle gatling range 14",
    "charge elite mass 40 spear at hard-cover square 16 breech-rifle range 4",
};

START_TEST(kernels_match_seeded_rolls_of_big_units)
{
    assegai_context *context = seeded_context(2);
    static const char *const rules[] = {"rule big-battles off", "rule big-battles on",
                                        "rule pitched-battles on"};
    must_do(context, rules[_i % 3]);
    assegai_result *result =
        run_handler(context, large[_i / 3], weigh_both_ways, (struct given){0}, NULL);
    ck_assert_msg(result != NULL, "%s was not exact", large[_i / 3]);
    assegai_result_free(result);
    assegai_free(context);
}
END_TEST

static const struct {
    const char *units, *action;
} waves[] = {
    {"untrained 1 spear pace 2", "charge a1 a2 at untrained 1 spear range 3 3 half rounds 1"},
    {"frenzied untrained 2 spear commander shields pace 1",
     "charge a1 a2 at untrained leadership 3 1 bow range 2 2 half"},
    {"zulu-warriors 10", "charge a1 a2 a3 a4 at british-company range 9 9 9 9"},
    {"mass 7 sword", "charge a1 a2 a3 at hard-cover line 16 breech-rifle range 12 12 12"},
};

/* The first two are small enough to enumerate. */
START_TEST(units_that_charge_as_one_have_exact_odds)
{
    assegai_context *context = seeded_context(6);
    must_do(context, "rule pitched-battles on");
    must_do(context, phrase("unit a side red %s x4", waves[_i].units).text);
    by_enumeration = with_fates = _i < 2;
    assegai_result *result =
        run_handler(context, waves[_i].action, weigh_both_ways, (struct given){0}, NULL);
    ck_assert_msg(result != NULL, "%s was not exact", waves[_i].action);
    assegai_result_free(result);
    assegai_free(context);
}
END_TEST

static void arm(struct body *body, const struct rulebook *book, int figures, const char *weapon)
{
    struct unit_room room;
    struct unit *unit = &body->unit;
    body_init(body, unit_init(&room, weapon));
    set_trait(unit, T_SIZED, true);
    while (figures--)
        unit_add_figure(unit, (struct figure){(uint8_t)weapon_named(book, weapon), FIT, PRIVATE});
}

static int next_die(void *data, int faces, const char *purpose)
{
    const int **next = data;
    require(**next && **next <= faces, "no die fits the %s", purpose);
    return *(*next)++;
}

/* Two spears charge one rifle from 10"; all are regulars in open order, who move 8". */
static const struct {
    enum defensive_fire fire;
    int dice[20];
    enum charge_result result;
    int advance, back, defender_back;
    bool fired;
} charges[] = {
    {FIRE_AFTER_MOVE, {1}, BALKED, 0, 0, 0, false},
    {FIRE_AFTER_MOVE, {8, 4}, FLED, 10, 0, 8, false},
    {FIRE_AFTER_MOVE, {8, 8, 2, 1, 1, 4, 1}, SHORT, 6, 0, 0, true},
    {NO_DEFENSIVE_FIRE, {8, 8, 2, 1}, SHORT, 6, 0, 0, false},
    /* One hit kills the second man, and the first fails to press on. */
    {FIRE_AFTER_MOVE, {8, 8, 2, 2, 2, 1, 10, 1, 2, 1}, REPULSED, 4, 4, 0, true},
    /* At 10" the range die is a d6, and the attackers have not yet moved. */
    {FIRE_BEFORE_STAND, {8, 3, 3, 1, 10, 1, 2, 1}, REPULSED, 0, 0, 0, true},
    /* He presses on, and the defender stands with a 4 against one man, where two put it to flight.
     */
    {FIRE_BEFORE_STAND, {8, 3, 3, 1, 10, 1, 2, 8, 4, 1, 1}, SHORT, 4, 0, 0, true},
    /* A round of ties, and the defender passes its test but the attackers fail theirs. */
    {FIRE_AFTER_MOVE, {8, 8, 5, 1, 1, 1, 8, 1, 8}, MELEE, 10, 8, 0, false},
    /* The rifleman is killed, so that nobody is left to fall back. */
    {FIRE_AFTER_MOVE, {8, 8, 5, 8, 8, 1, 1, 8}, MELEE, 10, 0, 0, false},
};

START_TEST(a_charge_says_who_fired_and_how_far_each_went)
{
    static struct body body[2];
    assegai_context *context = seeded_context(1);
    const struct rulebook *book = &context->battle->book;
    const int *next = charges[_i].dice;
    struct source source = {.ask = next_die, .ask_data = &next};
    struct outcome outcome;
    arm(&body[ATTACKER], book, 2, "spear");
    arm(&body[DEFENDER], book, 1, "breech-rifle");
    const struct action action = {A_CHARGE, body, 1, 2,
                                  .charge = {.range = {10 * INCH}, .fire = charges[_i].fire}};
    ck_assert(roll_action(&(struct play){book, &source}, &action, &outcome));
    ck_assert_int_eq(*next, 0);
    ck_assert_int_eq(outcome.charge.result, charges[_i].result);
    ck_assert_int_eq(outcome.charge.advance[0], (intmax_t)charges[_i].advance * INCH);
    ck_assert_int_eq(outcome.charge.back[0], (intmax_t)charges[_i].back * INCH);
    ck_assert_int_eq(outcome.charge.defender_back, (intmax_t)charges[_i].defender_back * INCH);
    ck_assert_int_eq(outcome.charge.defender_fired, charges[_i].fired);
    assegai_free(context);
}
END_TEST

START_TEST(the_rolled_action_refuses_what_the_odds_refuse)
{
    static struct body body[2];
    assegai_context *context = seeded_context(1);
    const struct rulebook *book = &context->battle->book;
    struct source source = {0};
    assegai_error error;
    struct outcome outcome;
    struct unit_room room;
    body_init(&body[0], unit_init(&room, "unarmed"));
    body_init(&body[1], unit_init(&room, "target"));
    const struct action action = {A_FIRE, body, 1, 2, .fire = fire_at(INCH, (struct aspect){0})};
    ck_assert(!roll_action(&(struct play){book, &source, NULL, &error}, &action, &outcome));
    ck_assert_int_eq(error.code, ASSEGAI_ERROR_REFUSED);
    ck_assert_ptr_nonnull(strstr(error.text, "nobody has a weapon that fires"));
    ck_assert_int_eq(source.rolled, 0);
    assegai_free(context);
}
END_TEST

static double chance_in(assegai_context *context, const char *line, const char *key)
{
    assegai_result *result = must_run(context, line);
    const double chance = assegai_result_number(result, key, 0);
    assegai_result_free(result);
    return chance;
}

START_TEST(dividing_out_the_ties_is_the_same_as_following_them)
{
    assegai_context *context = seeded_context(3);
    const char *melee = "odds melee elite leadership 1 4 spear officers 1 at veteran 3 sword";
    ck_assert_double_eq_tol(
        chance_in(context, melee, "odds.winner.attacker"),
        chance_in(context, phrase("%s rounds 200", melee).text, "odds.winner.attacker"), 1e-13);
    assegai_free(context);
}
END_TEST

/* The figures for which melee-threat was introduced, to the nearest percent. */
START_TEST(more_men_lose_more_often_unless_threat_is_scaled)
{
    static const int figures[] = {12, 20, 40}, percent[2][3] = {{35, 29, 19}, {35, 51, 71}};
    assegai_context *context = seeded_context(5);
    must_do(context, _i ? "rule melee-threat scaled" : "rule melee-threat down");
    for (int i = 0; i < COUNT(figures); i++) {
        const struct phrase line =
            phrase("odds melee mass %d spear at veteran line 12 breech-rifle", figures[i]);
        ck_assert_int_eq(lround(100 * chance_in(context, line.text, "odds.winner.attacker")),
                         percent[_i][i]);
    }
    assegai_free(context);
}
END_TEST

/* The defender can neither fire nor lie down, so one turn of this engagement is one round of fire.
 */
START_TEST(an_engagement_of_one_shot_agrees_with_its_exact_odds)
{
    assegai_context *context = seeded_context(4);
    for (int lost = 0; lost <= 3; lost++) {
        const double exact =
            chance_in(context, "odds fire 12 breech-rifle at line 20 sword range 8",
                      phrase("odds.casualties.%d", lost).text);
        const double played = chance_in(
            context,
            "simulate 12 breech-rifle stand at line 20 sword stand range 8 turns 1 trials 20000",
            phrase("odds.defender_losses.%d", lost).text);
        ck_assert_double_gt(exact, 0.05);
        ck_assert_double_eq_tol(played, exact, 4 * sqrt(exact * (1 - exact) / 20000));
    }
    assegai_free(context);
}
END_TEST

void add_kernel_tests(Suite *suite)
{
    TCase *slow = tcase_create("enumerations"), *tests = tcase_create("kernels");
    tcase_set_tags(slow, "slow enumerated");
    tcase_set_timeout(slow, 240);
    tcase_add_checked_fixture(slow, start_afresh, NULL);
    tcase_add_loop_test(slow, kernels_match_enumeration, 0, COUNT(small));
    tcase_add_loop_test(slow, fights_match_enumeration, 0, 3 * COUNT(fights));
    tcase_add_loop_test(slow, kernels_match_seeded_rolls, 0, 6);
    tcase_add_loop_test(slow, kernels_match_seeded_rolls_of_big_units, 0, 3 * COUNT(large));
    tcase_add_loop_test(slow, units_that_charge_as_one_have_exact_odds, 0, COUNT(waves));
    suite_add_tcase(suite, slow);
    tcase_set_timeout(tests, 240);
    tcase_add_checked_fixture(tests, start_afresh, NULL);
    tcase_add_loop_test(tests, a_charge_says_who_fired_and_how_far_each_went, 0, COUNT(charges));
    tcase_add_test(tests, the_rolled_action_refuses_what_the_odds_refuse);
    tcase_add_test(tests, dividing_out_the_ties_is_the_same_as_following_them);
    tcase_add_loop_test(tests, more_men_lose_more_often_unless_threat_is_scaled, 0, 2);
    tcase_add_test(tests, an_engagement_of_one_shot_agrees_with_its_exact_odds);
    suite_add_tcase(suite, tests);
}
