/* What must be true of a fight under pitched-battles, whoever fights it and in whatever numbers. */
#include "support.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define QUALITIES "untrained|green|regular|veteran|elite"
#define LOOSE "spear|sword|breech-rifle|frenzied spear|cavalry sword"
#define FORMED                                                                                 \
    "mass spear|zulu-warriors|line breech-rifle|column sword|frenzied mass sword|lances line " \
    "spear"
#define IN_THE_OPEN \
    "spear|breech-rifle|frenzied spear|breech-carbine gatling|cavalry breech-carbine"
#define STRONG "square breech-rifle|line breech-rifle hard-cover|breech-rifle hard-cover"
#define ROUNDING 0.05

static assegai_context *context;
static struct generator chance;

static void begin(int law, int run)
{
    chance = generator_seeded(2300 + (uint64_t)law, (uint64_t)run);
    context = seeded_context((uint64_t)run);
    must_do(context, "rule pitched-battles on");
}

static void end(void)
{
    assegai_free(context);
}

static int between(int low, int high)
{
    return low - 1 + generator_die(&chance, high - low + 1);
}

static struct phrase troops(const char *kinds)
{
    const struct phrase quality = pick(&chance, QUALITIES);
    return phrase("%s %s", pick(&chance, kinds).text, quality.text);
}

/* A number counts the weapon after it, and resizes a template that comes before it. */
static struct phrase so_many(struct phrase words, int figures)
{
    static const char *const weapons[] = {"spear", "sword", "breech-"};
    for (int i = 0; i < COUNT(weapons); i++) {
        const char *weapon = strstr(words.text, weapons[i]);
        if (weapon)
            return phrase("%.*s%d %s", (int)(weapon - words.text), words.text, figures, weapon);
    }
    return phrase("%s %d", words.text, figures);
}

static double number_in(struct phrase line, const char *key)
{
    assegai_result *result = must_run(context, line.text);
    const double number = assegai_result_number(result, key, 0);
    assegai_result_free(result);
    return number;
}

/* From 4" a charge cannot fall short. */
static struct phrase fight(bool charges, struct phrase attacker, struct phrase defender)
{
    return phrase("odds %s %s at %s%s", charges ? "charge" : "melee", attacker.text, defender.text,
                  charges ? " range 4" : "");
}

static double attacker_wins(struct phrase line)
{
    return number_in(line, "odds.winner.attacker");
}

/* A front gains a whole file at a time, which can cost a small formation more than ROUNDING. So the
 * step is half as many again, and under a dozen twice as many. */
START_TEST(more_men_never_do_worse)
{
    begin(1, _i);
    for (int n = 0; n < 16; n++) {
        const bool formed = n % 4, attacks = n % 3, charges = n % 2;
        const struct phrase attacker = troops(formed ? FORMED : LOOSE);
        const struct phrase defender =
            troops(formed ? IN_THE_OPEN "|" STRONG "|line breech-rifle|mass spear" : IN_THE_OPEN);
        const int few = between(formed ? 6 : 1, n < 12 ? 24 : 100), others = between(6, 24);
        const int size[2] = {few, between(few < 12 ? 2 * few : few * 3 / 2, 2 * few)};
        struct phrase line[2];
        for (int i = 0; i < 2; i++)
            line[i] = fight(charges, so_many(attacker, attacks ? size[i] : others),
                            so_many(defender, attacks ? others : size[i]));
        const double gain = (attacker_wins(line[1]) - attacker_wins(line[0])) * (attacks ? 1 : -1);
        require(gain >= -ROUNDING, "%s does %.3f worse than %s", line[1].text, -gain, line[0].text);
    }
}
END_TEST

START_TEST(three_to_one_in_the_open_usually_wins)
{
    begin(1, 100 + _i);
    for (int n = 0; n < 10; n++) {
        const int figures = between(6, 40);
        const struct phrase quality = pick(&chance, "regular|veteran|elite");
        const struct phrase attacker = pick(&chance, "mass spear|zulu-warriors|spear");
        const struct phrase defender = pick(&chance, "line breech-rifle|breech-rifle|mass spear");
        const struct phrase line =
            fight(n % 2, so_many(phrase("%s %s", attacker.text, quality.text), 3 * figures),
                  so_many(phrase("%s %s", defender.text, quality.text), figures));
        require(attacker_wins(line) > 0.5, "%s usually fails", line.text);
    }
}
END_TEST

START_TEST(a_handful_is_overrun)
{
    begin(2, _i);
    for (int n = 0; n < 8; n++) {
        const int figures = between(30, n ? 72 : 200), handful = between(1, figures / 6);
        const struct phrase regiment =
            so_many(troops("mass spear|zulu-warriors|line sword"), figures);
        const struct phrase few = so_many(troops(IN_THE_OPEN), handful);
        const struct phrase line = fight(n % 2, regiment, few);
        require(attacker_wins(line) > 0.95, "%s is beaten", line.text);
        const struct phrase reverse = fight(n % 2, few, regiment);
        require(attacker_wins(reverse) < 0.05, "%s wins", reverse.text);
    }
}
END_TEST

START_TEST(one_more_man_adds_little)
{
    begin(2, 100 + _i);
    must_do(context,
            phrase("unit host side red leadership 3 %s",
                   so_many(troops("mass spear|zulu-warriors"), 24 + 12 * between(0, 2) + 2).text)
                .text);
    must_do(context, phrase("unit hero side red general commander elite leadership 1 1 revolver %s",
                            pick(&chance, "mounted|terror|frenzied").text)
                         .text);
    must_do(context,
            phrase("unit foe side blue %s", so_many(troops("line breech-rifle|" STRONG), 12).text)
                .text);
    const double gain = attacker_wins(phrase("odds charge hero host at foe range 2 4")) -
                        attacker_wins(phrase("odds charge host at foe range 4"));
    require(fabs(gain) < ROUNDING, "one man is worth %.3f", gain);
}
END_TEST

START_TEST(fire_tells_by_its_weight)
{
    begin(3, _i);
    for (int n = 0; n < 20; n++) {
        const int figures = between(40, 200);
        const struct phrase target =
            so_many(troops("mass spear|line breech-rifle|square breech-rifle"), figures);
        const struct phrase sniping =
            phrase("odds fire %s at %s range %d",
                   so_many(troops("breech-rifle"), between(1, figures / 24)).text, target.text,
                   between(4, 16));
        require(number_in(sniping, "odds.confidence.confident") > 0.95 &&
                    number_in(sniping, "odds.result.suppressed") == 0,
                "%s pins or shakes", sniping.text);
        const struct phrase volley =
            phrase("odds volley line %d breech-rifle at %s motivation %s range 8",
                   between(figures / 2, figures), target.text, n % 2 ? "high" : "medium");
        require(number_in(volley, "odds.confidence.confident") < 0.85, "%s is not felt",
                volley.text);
    }
}
END_TEST

/* To hold is to win more often than not. */
START_TEST(squares_and_walls_hold_and_can_fall)
{
    begin(4, _i);
    for (int n = 0; n < 4; n++) {
        const int figures = between(12, 32);
        const struct phrase quality = pick(&chance, "regular|veteran|elite");
        const struct phrase line = fight(
            true,
            so_many(phrase("%s %s", pick(&chance, "mass spear|zulu-warriors").text, quality.text),
                    3 * figures),
            so_many(phrase("british %s %s", pick(&chance, STRONG).text, quality.text), figures));
        const double falls = attacker_wins(line);
        require(falls > 0.005 && falls < 0.5, "%s wins %.3f", line.text, falls);
    }
}
END_TEST

START_TEST(dividing_or_joining_gains_nothing)
{
    begin(4, 100 + _i);
    const int parts = between(2, 6), each = between(6, 12), range = between(2, 20);
    const struct phrase kind = troops("mass spear|spear|frenzied mass sword|line breech-rifle");
    struct phrase names = {""}, ranges = {""};
    for (int i = 1; i <= parts; i++) {
        phrase_add(&names, " ", "a%d", i);
        phrase_add(&ranges, " ", "%d", range);
    }
    must_do(context, phrase("unit a side red %s x%d", so_many(kind, each).text, parts).text);
    must_do(context, phrase("unit whole side red %s", so_many(kind, each * parts).text).text);
    must_do(context, phrase("unit foe side blue %s",
                            so_many(troops(IN_THE_OPEN "|" STRONG), between(6, 24)).text)
                         .text);
    const double whole = attacker_wins(phrase("odds charge whole at foe range %d", range));
    const struct phrase divided = phrase("odds charge %s at foe range %s", names.text, ranges.text);
    ck_assert_double_eq(number_in(divided, "exact"), 1);
    ck_assert_double_eq_tol(attacker_wins(divided), whole, 1e-12);
    must_do(context, phrase("force join %s as joined", names.text).text);
    ck_assert_double_eq_tol(attacker_wins(phrase("odds charge joined at foe range %d", range)),
                            whole, 1e-12);
}
END_TEST

/* Two masses face each other. A figure is an inch deep, and a regular's band is 8". */
START_TEST(range_is_between_the_nearest_edges)
{
    begin(5, _i);
    const int depth[2] = {between(3, 14), between(3, 14)}, gap = between(1, 24);
    must_do(context, "table 72 72");
    must_do(context, phrase("unit a side red mass %d breech-rifle", depth[0] * depth[0]).text);
    must_do(context, phrase("unit b side blue mass %d spear", depth[1] * depth[1]).text);
    must_do(context, "place a 36,10 north");
    must_do(context, phrase("place b 36,%.1f south", 10 + gap + (depth[0] + depth[1]) / 2.0).text);
    ck_assert_double_eq(number_in(phrase("fire a at b"), "band"), ceil(gap / 8.0));
}
END_TEST

static bool is_so(const char *line, const char *key, const char *value)
{
    assegai_result *result = must_run(context, line);
    const char *found = assegai_result_string(result, key);
    const bool same = found && !strcmp(found, value);
    assegai_result_free(result);
    return same;
}

START_TEST(an_attack_goes_in_or_ebbs_away)
{
    begin(6, _i);
    must_do(context, "table 72 72");
    must_do(context, phrase("unit a side red %s",
                            so_many(troops("mass spear|zulu-warriors"), between(60, 120)).text)
                         .text);
    must_do(context, "unit b side blue elite leadership 1 hard-cover line 64 breech-rifle");
    must_do(context, "place b 36,10 north");
    must_do(context, "place a 36,20 south");
    /* The frenzied always set off. */
    must_do(context, "set a frenzied");
    require(is_so("charge a at b", "winner", "defender"), "the line has lost");
    require(is_so("state", "units.0.fatigue", "tired"), "a failure tires");
    require(number_in(phrase("measure a b"), "gap") >= 12, "it is still close");
    must_do(context, "undo");
    must_do(context, "undo");
    for (int balks = 0; balks < 3; balks++)
        require(is_so("charge a at b dice 1", "result", "balked"), "a 1 does not set off");
    require(is_so("show a", "confidence", "broken"), "three failures break it");
    must_do(context, "unit chief side red general 1 sword");
    ck_assert_ptr_null(assegai_run(context, "rally a with chief range 1", NULL));
}
END_TEST

START_TEST(a_rout_costs_men)
{
    static const char *const levels[] = {"confident", "shaken", "broken"};
    begin(7, _i);
    const struct phrase attacker =
        so_many(troops("frenzied mass spear|frenzied lances spear"), between(40, 200));
    const struct phrase defender = so_many(troops("spear|line spear"), between(6, 40));
    const int figures = (int)strtol(strpbrk(defender.text, "123456789"), NULL, 10);
    for (int level = 0; level < COUNT(levels); level++) {
        const struct phrase line = phrase("charge %s no-quarter at %s %s range 2 dice 1 1",
                                          attacker.text, defender.text, levels[level]);
        assegai_result *result = must_run(context, line.text);
        const bool fled = !strcmp(assegai_result_string(result, "result"), "fled");
        require(fled || level < 2, "%s: the broken stand", line.text);
        require(!fled || 12 * assegai_result_int(result, "defender_dead", 0) >=
                             (level ? 4L : 2L) * figures,
                "%s: too few are caught", line.text);
        require(!assegai_result_int(result, "defender_captured", 1), "%s takes prisoners",
                line.text);
        assegai_result_free(result);
    }
}
END_TEST

START_TEST(small_fights_stay_as_they_are)
{
    begin(8, _i);
    assegai_context *plain = seeded_context((uint64_t)_i);
    must_do(plain, "rule pitched-battles on");
    must_do(plain, "rule numbers off");
    must_do(plain, "rule weight-of-fire off");
    for (int n = 0; n < 150; n++) {
        const int figures = between(1, 12);
        const bool formed = figures >= 6 && n % 2;
        const struct phrase attacker = troops(n % 3 ? (formed ? FORMED : LOOSE) : "breech-rifle");
        const struct phrase defender = troops(formed ? STRONG "|line breech-rifle" : IN_THE_OPEN);
        static const char *const verbs[] = {"fire", "charge", "melee"};
        const struct phrase line =
            phrase("%s %s at %s%s", verbs[n % 3], so_many(attacker, figures).text,
                   so_many(defender, figures).text, n % 3 == 2 ? "" : " range 4");
        assegai_result *result[] = {must_run(context, line.text), must_run(plain, line.text)};
        require(json_equal(result[0]->root, result[1]->root), "%s goes another way", line.text);
        assegai_result_free(result[0]);
        assegai_result_free(result[1]);
    }
    assegai_free(plain);
}
END_TEST

void add_law_tests(Suite *suite)
{
    TCase *tests = tcase_create("laws");
    tcase_set_timeout(tests, 240);
    tcase_add_checked_fixture(tests, NULL, end);
    tcase_add_loop_test(tests, more_men_never_do_worse, 0, 6);
    tcase_add_loop_test(tests, three_to_one_in_the_open_usually_wins, 0, 2);
    tcase_add_loop_test(tests, a_handful_is_overrun, 0, 3);
    tcase_add_loop_test(tests, one_more_man_adds_little, 0, 4);
    tcase_add_loop_test(tests, fire_tells_by_its_weight, 0, 2);
    tcase_add_loop_test(tests, squares_and_walls_hold_and_can_fall, 0, 3);
    tcase_add_loop_test(tests, dividing_or_joining_gains_nothing, 0, 8);
    tcase_add_loop_test(tests, range_is_between_the_nearest_edges, 0, 10);
    tcase_add_loop_test(tests, an_attack_goes_in_or_ebbs_away, 0, 5);
    tcase_add_loop_test(tests, a_rout_costs_men, 0, 10);
    tcase_add_loop_test(tests, small_fights_stay_as_they_are, 0, 3);
    suite_add_tcase(suite, tests);
}
