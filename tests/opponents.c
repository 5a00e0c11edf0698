/* The opponent: its battles end, its orders are ordinary commands, and it knows no secrets. */
#include "command/call.h"
#include "opponent/estimate.h"
#include "opponent/playout.h"
#include "support.h"
#include "words/unit_words.h"

static const char *const scenarios[] = {"skirmish",    "isandlwana", "rorkes-drift",
                                        "ulundi",      "abu-klea",   "majuba",
                                        "mars-column", "surrey",     "hlobane"};
static const char *const rule_books[] = {"pitched-battles on", "companion on", "initiative on",
                                         "pitched-battles off"};

static assegai_context *set_up(int round)
{
    assegai_context *context = seeded_context((uint64_t)round);
    must_do(context, phrase("scenario %s", scenarios[round % COUNT(scenarios)]).text);
    must_do(context,
            phrase("rule %s", rule_books[round / COUNT(scenarios) % COUNT(rule_books)]).text);
    return context;
}

/* On a copy, with the dice that the battle would roll next. */
static void play_out(const struct battle *battle, enum skill first, enum skill second,
                     struct game *game, struct locator *locator)
{
    const struct sides sides = sides_of(&battle->game);
    struct source source = {battle->generator};
    struct go go = {game,
                    &(struct play){&battle->book, &source},
                    mind_new(),
                    2,
                    {{sides.side[0], first}, {sides.side[1], second}},
                    generator_seeded(1, 2)};
    require(go.mind && game_copy(game, &battle->game), "no memory");
    if (locator)
        give_locator(game, locator);
    require(play_on(&go, LAST_TURN) && game->turn.over, "the battle came to a stand in turn %d",
            game->turn.number);
    require(!go.overruled, "an order had to be forced");
    mind_free(go.mind);
}

START_TEST(every_battle_ends_by_legal_orders)
{
    assegai_context *context = set_up(_i);
    struct game game = {0};
    play_out(context->battle, _i % 3 ? DRILL : RANDOM, _i % 3 == 1 ? RANDOM : DRILL, &game, NULL);
    game_free(&game);
    assegai_free(context);
}
END_TEST

static void check_same_units(const struct game *a, const struct game *b, const char *when)
{
    ck_assert(!memcmp(&a->turn, &b->turn, sizeof a->turn));
    EACH_UNIT (a, unit)
        require(unit_equal(unit, unit_by_id(b, unit->id)), "%s differs %s", unit->name, when);
}

/* So a forecast is of the game that is played, and each order's words say all of it. */
START_TEST(commands_play_as_a_playout_does)
{
    assegai_context *context = set_up(_i), *loaded = seeded_context(0);
    struct game start = {0}, end = {0};
    require(game_copy(&start, &context->battle->game), "no memory");
    play_out(context->battle, DRILL, DRILL, &end, NULL);
    must_do(context, "auto battle");
    check_same_units(&end, &context->battle->game, "at the end");
    char *text = assegai_battle_save_text(context, NULL);
    assegai_result_free(assegai_battle_load_text(loaded, text, strlen(text), NULL));
    must_do(loaded, "undo");
    check_same_units(&start, &loaded->battle->game, "after an undo");
    must_do(loaded, "redo");
    check_same_units(&end, &loaded->battle->game, "after a redo");
    free(text);
    game_free(&start);
    game_free(&end);
    assegai_free(loaded);
    assegai_free(context);
}
END_TEST

/* The locator only saves time. */
START_TEST(a_battle_goes_the_same_with_a_locator)
{
    static struct locator locator;
    assegai_context *context = set_up(_i);
    struct game plain = {0}, located = {0};
    play_out(context->battle, DRILL, DRILL, &plain, NULL);
    play_out(context->battle, DRILL, DRILL, &located, &locator);
    check_same_units(&plain, &located, "with a locator");
    game_free(&plain);
    game_free(&located);
    assegai_free(context);
}
END_TEST

/* The estimate that the computer acts on, against the exact odds. */
START_TEST(a_charge_is_estimated_closely)
{
    static const char *const defenders[] = {"british-company", "british-company square",
                                            "british-company 24 hard-cover", "mass 30 spear",
                                            "open 8 breech-rifle"};
    assegai_context *context = seeded_context(1);
    must_do(context, "rule pitched-battles on");
    must_do(context, phrase("unit a zulu-warriors %d", 20 * (1 + _i % 4)).text);
    must_do(context, phrase("unit d %s", defenders[_i / 4]).text);
    const struct game *game = &context->battle->game;
    const struct unit *attacker = unit_named(game, "a"), *defender = unit_named(game, "d");
    const struct charger charger = {attacker, fit(attacker), 6 * INCH,
                                    aspect_of(attacker, defender)};
    const double estimate =
        (double)chance_of_charge(game->book, &charger, 1, ACTIONS, defender) / SURE;
    assegai_result *odds = must_run(context, "odds charge a at d range 6");
    ck_assert_double_eq_tol(estimate, assegai_result_number(odds, "odds.winner.attacker", 0), 0.12);
    assegai_result_free(odds);
    assegai_free(context);
}
END_TEST

static struct phrase advice_with(const char *skill, uint64_t seed, const char *secret,
                                 const char *more)
{
    static const char *const lines[] = {"table 72 48",
                                        "terrain woods circle 20,24 5",
                                        "terrain scrub rect 44,16 56,24",
                                        "rule pitched-battles on",
                                        "unit a side red british-company",
                                        "unit b side red british-company",
                                        "unit seen side blue zulu-warriors",
                                        "unit secret side blue zulu-warriors 40",
                                        "place a 30,8 north",
                                        "place b 42,8 north",
                                        "place seen 36,36 south",
                                        "objective ford 36,24",
                                        "victory turns 4 blue"};
    assegai_context *context = seeded_context(seed);
    for (int i = 0; i < COUNT(lines); i++)
        must_do(context, lines[i]);
    must_do(context, phrase("place secret %s south", secret).text);
    must_do(context, more);
    must_do(context, "turn red");
    assegai_result *result = must_run(context, phrase("advise %s", skill).text);
    const struct phrase advice =
        phrase("%s # %s", text_of(result->root, "command"), text_of(result->root, "reason"));
    assegai_result_free(result);
    assegai_free(context);
    return advice;
}

START_TEST(advice_owes_nothing_to_secrets_or_dice)
{
    const char *skill = skill_names[DRILL + _i % 2],
               *veil = _i / 2 ? "force hide secret" : "reserve secret turn 2";
    const struct phrase far = advice_with(skill, 1, "66,42", veil);
    ck_assert_str_eq(far.text, advice_with(skill, 2, "33,16", veil).text);
    ck_assert_str_ne(far.text, advice_with(skill, 1, "33,16", "note It is in plain sight.").text);
}
END_TEST

void add_opponents(Suite *suite)
{
    TCase *tests = tcase_create("opponents");
    tcase_set_tags(tests, "slow");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, every_battle_ends_by_legal_orders, 0,
                        COUNT(scenarios) * COUNT(rule_books));
    tcase_add_loop_test(tests, commands_play_as_a_playout_does, 0, 2 * COUNT(scenarios));
    tcase_add_loop_test(tests, a_battle_goes_the_same_with_a_locator, 0, 2 * COUNT(scenarios));
    tcase_add_loop_test(tests, a_charge_is_estimated_closely, 0, 20);
    tcase_add_loop_test(tests, advice_owes_nothing_to_secrets_or_dice, 0, 4);
    suite_add_tcase(suite, tests);
}
