/* The rarer turns of a fight under pitched-battles: mixed chargers, and those shot to the last man.
 */
#include "command/call.h"
#include "rules/defeat.h"
#include "rules/terrain.h"
#include "support.h"
#include <string.h>

static int count_of(assegai_context *context, const char *unit, const char *key)
{
    assegai_result *result = must_run(context, phrase("show %s", unit).text);
    const int count = (int)assegai_result_int(result, key, 0);
    assegai_result_free(result);
    return count;
}

static void check_all_counted(assegai_context *context, const char *unit, int figures)
{
    const int counted = count_of(context, unit, "figures") + count_of(context, unit, "wounded") +
                        count_of(context, unit, "dead") + count_of(context, unit, "captured");
    require(counted == figures, "%s has %d of its %d figures", unit, counted, figures);
}

static int add_charger(assegai_context *context, struct generator *chance, const char *name,
                       const char *kind)
{
    static const int sizes[] = {1, 1, 2, 6, 6, 7, 14};
    const int figures = sizes[generator_die(chance, COUNT(sizes)) - 1];
    const struct phrase extra =
        pick(chance, figures < 6 ? "|||green|shields"
                                 : "||||green|veteran|mass|shields|dervish|officers 1");
    must_do(context,
            phrase("unit %s side red %s %s %d spear", name, kind, extra.text, figures).text);
    return figures;
}

/* Whatever becomes of them, each man is fit, wounded, dead or captured; and nobody is captured by
 * those who give no quarter. */
START_TEST(a_combined_charge_accounts_for_every_man)
{
    struct generator chance = generator_seeded(2310, (uint64_t)_i);
    assegai_context *context = seeded_context((uint64_t)_i);
    must_do(context, "rule pitched-battles on");
    must_do(context, phrase("rule half-charge %s", _i % 2 ? "on" : "off").text);
    for (int n = 0; n < 300; n++) {
        const struct phrase kind = pick(&chance, "|frenzied|frenzied|no-quarter|leader-front");
        const int a = add_charger(context, &chance, "a", kind.text);
        const int b = add_charger(context, &chance, "b", kind.text);
        const struct phrase defender =
            pick(&chance, "2 spear|frenzied 2 spear|elite line 30 bolt-rifle maxim|elite 4 "
                          "bolt-rifle maxim|12 breech-rifle light-gun|6 sword light-gun|6 "
                          "revolver light-gun|2 breech-rifle light-gun|1 breech-rifle");
        must_do(context, phrase("unit foe side blue %s", defender.text).text);
        const int foes = count_of(context, "foe", "figures"), range = generator_die(&chance, 20);
        const int other = n % 2 ? range : generator_die(&chance, 20);
        const struct phrase line = phrase("charge a b at foe range %d %d", range, other);
        assegai_error error;
        assegai_result *result = run_checked(context, line.text, &error);
        require(result, "%s: %s", line.text, error.text);
        assegai_result_free(result);
        check_all_counted(context, "a", a);
        check_all_counted(context, "b", b);
        check_all_counted(context, "foe", foes);
        if (!strcmp(kind.text, "no-quarter"))
            ck_assert_int_eq(count_of(context, "foe", "captured"), 0);
        for (int i = 0; i < 4; i++)
            must_do(context, "undo");
        must_do(context, phrase("seed %d", 1000 * _i + n).text);
    }
    assegai_free(context);
}
END_TEST

START_TEST(only_flyers_catch_those_in_the_air)
{
    struct unit chaser = {.count = 5, .tally[FIT] = 5}, fugitives = {0};
    set_trait(&fugitives, T_AIRBORNE, true);
    ck_assert_int_eq(pursuers_in(&chaser, &fugitives), 0);
    set_trait(&chaser, T_FLYERS, true);
    ck_assert_int_eq(pursuers_in(&chaser, &fugitives), 5);
}
END_TEST

START_TEST(those_who_give_no_quarter_take_no_prisoners)
{
    assegai_context *context = seeded_context(1);
    must_do(context, "unit a no-quarter 5 spear");
    must_do(context, "unit b 5 spear");
    const struct game *game = &context->battle->game;
    struct play play = {game->book};
    ck_assert_int_eq(fate_in_hands_of(&play, unit_by_id(game, 1)), DEAD);
    ck_assert_int_eq(fate_in_hands_of(&play, unit_by_id(game, 2)), CAPTURED);
    assegai_free(context);
}
END_TEST

/* Each leg is an inch of bare ground, and the 10" beyond them cost 20. */
START_TEST(ground_beyond_the_last_leg_is_paid_for_evenly)
{
    struct play play = {0};
    const struct unit unit = {0};
    struct path path = {.legs = PATH_ROOM, .rest = {10 * INCH, 20 * INCH, 15 * INCH}};
    for (int i = 0; i < PATH_ROOM; i++)
        path.leg[i] = (struct leg){BARE_GROUND, INCH};
    ck_assert(path_survey(&play, &unit, &path));
    ck_assert(path.opens == 15 * INCH);
    ck_assert(path_cost(&path, (PATH_ROOM + 5) * INCH) == (PATH_ROOM + 10) * INCH);
    ck_assert(path_cost(&path, (PATH_ROOM + 12) * INCH) == (PATH_ROOM + 22) * INCH);
    path.opens = INCH;
    ck_assert(path_survey(&play, &unit, &path));
    ck_assert_int_eq(path.opens, INCH);
    path.rest.length = 0;
    ck_assert(path_cost(&path, (PATH_ROOM + 2) * INCH) == (PATH_ROOM + 2) * INCH);
}
END_TEST

void add_wave_tests(Suite *suite)
{
    TCase *tests = tcase_create("waves");
    tcase_set_timeout(tests, 240);
    tcase_add_loop_test(tests, a_combined_charge_accounts_for_every_man, 0, 6);
    tcase_add_test(tests, those_who_give_no_quarter_take_no_prisoners);
    tcase_add_test(tests, only_flyers_catch_those_in_the_air);
    tcase_add_test(tests, ground_beyond_the_last_leg_is_paid_for_evenly);
    suite_add_tcase(suite, tests);
}
