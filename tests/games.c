/* The game as a value: random legal orders under each kind of turn, copies, and deferred odds. */
#include "command/call.h"
#include "game/engine.h"
#include "game/turn.h"
#include "rules/fields.h"
#include "rules/machine.h"
#include "support.h"
#include "words/unit_words.h"
#include <stdlib.h>
#include <string.h>

#define TURNS 4
#define MOST_ORDERS_A_TURN 1500

static const char *const armies[] = {
    "unit guards side british british-company veteran gardner",
    "unit \"A Company\" side british line 12 breech-rifle colours",
    "unit B side british green line 12 breech-rifle",
    "unit horse side british cavalry-troop",
    "unit guns side british british-gun-section",
    "unit stewart side british army-commander",
    "unit ansar side mahdi dervish-ansar ignore-suppression",
    "unit levy side mahdi untrained mass 14 spear",
    "unit rifles side mahdi dervish-jehadia soft-cover",
    "unit burghers side mahdi boer-transvaal",
    "unit emir side mahdi general 1 sword",
    "join \"A Company\" B as square",
    "force hide levy",
};

static const char *const martians[] = {
    "period mars",
    "unit iron side british landship",
    "unit wasp side british aerial-gunboat",
    "unit guns side british 5 sword 2 heavy-gun",
    "unit guards side british camel-company",
    "unit strider side mars tripod",
    "unit galley side mars martian-galley hull 1 airborne",
    "unit raiders side mars high-martians",
    "unit cannon side mars martian-battery",
    "unit levy side mars canal-levy",
};

static const char *const rule_books[][2] = {{"doubling volley", "phases off"},
                                            {"companion on", "phases on"},
                                            {"companion on", "phases off"},
                                            {"pitched-battles on", "phases off"},
                                            {"pitched-battles on", "phases on"}};

static assegai_context *muster_armies(int round)
{
    assegai_context *context = seeded_context((uint64_t)round);
    const bool on_mars = round / COUNT(rule_books) % 2;
    for (int i = 0; i < (on_mars ? COUNT(martians) : COUNT(armies)); i++)
        must_do(context, on_mars ? martians[i] : armies[i]);
    for (int i = 0; i < 2; i++)
        must_do(context, phrase("rule %s", rule_books[round % COUNT(rule_books)][i]).text);
    return context;
}

static void check_unit(const struct game *game, const struct unit *unit)
{
    int tally[STATE_COUNT] = {0};
    const struct activation act = activation_of(game, unit);
    for (int i = 0; i < unit->count; i++)
        tally[unit->figure[i].state]++;
    require(!memcmp(tally, unit->tally, sizeof tally), "%s is miscounted", unit->name);
    require(unit->suppression >= 0 && unit->suppression <= MAX_SUPPRESSION &&
                unit->leadership >= 1 && unit->leadership <= 3 && unit->confidence <= FRENZIED,
            "%s is in no possible state", unit->name);
    require(!unit->size || has(unit, T_DISABLED) || (unit->hull > 0 && fit(unit)),
            "%s runs on with no hull or no crew", unit->name);
    require(machine_possible(unit, NULL), "%s could not be typed", unit->name);
    require(act.actions <= ACTIONS, "%s took %d actions", unit->name, act.actions);
    require(!strcmp(side_name(game, unit->side), unit->side_name), "%s changed sides", unit->name);
    require(!unit->joined || has(unit_by_id(game, unit->joined), T_GROUP), "%s lost its whole",
            unit->name);
    require(unit->joined || has(unit, T_GROUP) || !is_formed(unit) || fit(unit) >= LEAST_FORMED,
            "%s is formed with %d", unit->name, fit(unit));
}

/* Returns how many figures there are, in any state. */
static int check_sound(const struct game *game)
{
    int figures = 0, arms = 0;
    EACH_UNIT (game, unit) {
        check_unit(game, unit);
        figures += unit->count;
        arms += arms_size(unit);
    }
    require(arms == game->arms_size, "the arms are not packed");
    require(game->turn.phase || !game->turn.side || count_waiting(game, game->turn.side) ||
                turn_is_over(game),
            "the go is with a side that has nobody to go");
    return figures;
}

static bool same_game(const struct game *a, const struct game *b)
{
    bool same = a->last_id == b->last_id && !memcmp(&a->turn, &b->turn, sizeof a->turn);
    for (int id = 1; same && id <= a->last_id; id++)
        same = unit_by_id(a, id) ? unit_by_id(b, id) && unit_equal(&a->unit[id], &b->unit[id])
                                 : !unit_by_id(b, id);
    return same;
}

struct draw {
    const struct game *game;
    struct game copy;
    struct source source;
    struct order chosen;
    int listed;
};

static bool try_and_draw(const struct order *order, void *data)
{
    struct draw *draw = data;
    assegai_error error = {0};
    struct play play = {draw->game->book, &draw->source, NULL, &error};
    struct outcome outcome;
    require(game_copy(&draw->copy, draw->game), "no memory");
    require(game_apply(&draw->copy, &play, order, &outcome), "order %d was listed, but: %s",
            order->kind, error.text);
    if (generator_die(&draw->source.generator, ++draw->listed) == 1)
        draw->chosen = *order;
    return true;
}

START_TEST(random_orders_play_out)
{
    assegai_context *context = muster_armies(_i);
    const struct game *start = &context->battle->game;
    struct game game = {0}, untouched = {0};
    struct draw draw = {&game, .source.generator = generator_seeded((uint64_t)_i, 1)};
    struct play play = {start->book, &draw.source};
    struct outcome outcome;
    require(game_copy(&game, start) && game_copy(&untouched, start), "no memory");
    const int figures = check_sound(&game);
    require(game_apply(&game, &play, &(struct order){ORDER_TURN}, &outcome), "no turn began");
    for (int orders = 0; game.turn.number <= TURNS; orders++) {
        const int turn = game.turn.number;
        draw.listed = 0;
        game_orders(&game, NULL, try_and_draw, &draw);
        require(draw.listed, "there is no legal order in turn %d", turn);
        require(game_apply(&game, &play, &draw.chosen, &outcome), "a listed order was refused");
        require(check_sound(&game) == figures, "figures came or went");
        require(orders < MOST_ORDERS_A_TURN, "turn %d does not end", turn);
        orders = game.turn.number == turn ? orders : 0;
    }
    ck_assert(same_game(start, &untouched));
    ck_assert(!same_game(start, &game));
    game_free(&draw.copy);
    game_free(&game);
    game_free(&untouched);
    assegai_free(context);
}
END_TEST

static void play_a_listed_command(assegai_context *context, struct generator *generator)
{
    assegai_result *listed = must_run(context, "orders");
    const int count = (int)assegai_result_count(listed, "orders");
    require(count, "no command is listed");
    const int which = generator_die(generator, count) - 1;
    must_do(context,
            phrase("%s%s", assegai_result_string(listed, phrase("orders.%d.command", which).text),
                   assegai_result_count(listed, phrase("orders.%d.needs", which).text) ? " range 2"
                                                                                       : "")
                .text);
    assegai_result_free(listed);
}

static void check_same_reply(assegai_context *a, assegai_context *b, const char *line)
{
    assegai_result *results[] = {must_run(a, line), must_run(b, line)};
    char *texts[2];
    for (int i = 0; i < 2; i++) {
        texts[i] = assegai_result_render(results[i], ASSEGAI_TEXT, 0, NULL);
        assegai_result_free(results[i]);
    }
    require(!strcmp(texts[0], texts[1]), "`%s` differs after a load", line);
    free(texts[0]);
    free(texts[1]);
}

START_TEST(listed_commands_run_save_and_undo)
{
    assegai_context *context = muster_armies(_i), *loaded = seeded_context(0);
    struct generator generator = generator_seeded((uint64_t)_i, 2);
    struct game start = {0};
    require(game_copy(&start, &context->battle->game), "no memory");
    const int set_up = context->battle->cursor;
    must_do(context, "turn");
    for (int i = 0; i < 70; i++)
        play_a_listed_command(context, &generator);
    char *text = assegai_battle_save_text(context, NULL);
    assegai_result_free(assegai_battle_load_text(loaded, text, strlen(text), NULL));
    check_same_reply(context, loaded, "state");
    check_same_reply(context, loaded, "orders");
    check_same_reply(context, loaded, "report");
    while (context->battle->cursor > set_up)
        must_do(context, "undo");
    ck_assert(same_game(&start, &context->battle->game));
    free(text);
    game_free(&start);
    assegai_free(loaded);
    assegai_free(context);
}
END_TEST

static double number_in(assegai_context *context, const char *line, const char *key)
{
    assegai_result *result = must_run(context, line);
    const double number = assegai_result_number(result, key, -1);
    assegai_result_free(result);
    return number;
}

START_TEST(luck_is_under_the_rules_of_each_fight)
{
    assegai_context *context = seeded_context(1), *loaded = seeded_context(1);
    must_do(context, "unit a side red 14 spear");
    must_do(context, "unit b side blue line 8 breech-rifle");
    must_do(context, "rule big-battles on");
    const double expected =
        number_in(context, "odds charge a veteran at b range 9 rough 2", "means.attacker_down");
    must_do(context, "charge a veteran at b range 9 rough 2");
    must_do(context, "rule big-battles off");
    must_do(context, "weapon spear melee 2");
    char *text = assegai_battle_save_text(context, NULL);
    assegai_result_free(assegai_battle_load_text(loaded, text, strlen(text), NULL));
    ck_assert(expected > 0);
    ck_assert_double_eq_tol(number_in(context, "report", "sides.0.expected_suffered"), expected,
                            1e-9);
    ck_assert_double_eq_tol(number_in(loaded, "report", "sides.0.expected_suffered"), expected,
                            1e-9);
    free(text);
    assegai_free(loaded);
    assegai_free(context);
}
END_TEST

/* A d4 must roll 3 or 4 not to panic, and again to charge; the broken enemy then routs. */
START_TEST(a_simulated_unit_takes_its_panic_test)
{
    assegai_context *context = seeded_context(1);
    const double hit =
        1 - number_in(context, "odds fire untrained 12 breech-rifle at line 20 sword range 8",
                      "odds.casualties.0");
    const char *line = "simulate untrained 12 breech-rifle stand at line 20 sword stand range 8 "
                       "turns 1 trials 20000";
    ck_assert_double_eq_tol(1 - number_in(context, line, "odds.defender_losses.0"), 0.5 * hit,
                            0.015);
    assegai_free(context);
}
END_TEST

START_TEST(limits_outlast_a_load)
{
    assegai_context *context = seeded_context(1), *loaded = seeded_context(1);
    assegai_error error;
    must_do(context, "unit a side red 8 spear");
    must_do(context, "unit b side blue 8 spear");
    must_do(context, "turn red");
    must_do(context, "withdraw b");
    char *text = assegai_battle_save_text(context, NULL);
    assegai_result_free(assegai_battle_load_text(loaded, text, strlen(text), NULL));
    ck_assert(!assegai_run(loaded, "withdraw b", &error));
    assegai_result *refusal = assegai_result_from_error(&error, NULL);
    ck_assert_str_eq(assegai_result_string(refusal, "code"), "refused");
    ck_assert_str_eq(assegai_result_string(refusal, "rule"), "once-a-turn");
    assegai_result_free(refusal);
    free(text);
    assegai_free(loaded);
    assegai_free(context);
}
END_TEST

START_TEST(a_game_ends_only_on_its_terms)
{
    assegai_context *context = seeded_context(1);
    struct game *game = &context->battle->game;
    struct outcome outcome;
    assegai_error error;
    must_do(context, "unit a side red 8 spear");
    must_do(context, "unit b side blue 8 spear routed");
    ck_assert(!game->turn.over);
    must_do(context, "victory break blue 50");
    must_do(context, "turn red");
    ck_assert(!game->turn.over);
    must_do(context, "force turn");
    ck_assert(game->turn.over);
    ck_assert_str_eq(side_name(game, game->turn.winner), "red");
    ck_assert(!game_apply(game,
                          &(struct play){game->book, &(struct source){.rolled = 0}, NULL, &error},
                          &(struct order){ORDER_TURN}, &outcome));
    ck_assert(breaks_rule(&error, "victory"));
    assegai_free(context);
}
END_TEST

static void must_refuse(assegai_context *context, const char *line, const char *reason)
{
    assegai_error error;
    require(!assegai_run(context, line, &error), "`%s` is allowed", line);
    require(strstr(error.text, reason), "`%s` gives: %s", line, error.text);
}

/* An enemy is hidden in the copse in every other run. He is a player, and then the computer. */
START_TEST(a_hiding_place_tells_nothing_of_the_enemy)
{
    assegai_context *context = seeded_context(1);
    must_do(context, "unit a x9 side red 8 spear");
    must_do(context, "unit b x3 side blue 8 spear");
    must_do(context, "table 72 48");
    for (int i = 1; i <= 9; i++)
        must_do(context, phrase("place a%d %d,8 north", i, 7 * i).text);
    for (int i = 1; i <= 3; i++)
        must_do(context, phrase("place b%d %d,40 south", i, 15 * i).text);
    must_do(context, "hide a3 in wadi");
    must_do(context, "rule hidden-units on");
    must_do(context, _i % 2 ? "hide b1 in donga 16" : "hide b1 in copse 16");
    must_refuse(context, "hide a1 in wadi", "How wide");
    if (_i < 2)
        ck_assert(!assegai_take_seat(context, ASSEGAI_PLAYER, "red", NULL, NULL));
    else
        must_do(context, "computer blue drill");
    must_refuse(context, "hide a1 in copse", "How wide");
    must_do(context, "hide a1 in copse 16");
    must_do(context, "hide a2 in copse");
    assegai_free(context);
}
END_TEST

/* A 1 is under half of leadership 2 and odds of 3, so it costs two levels. */
START_TEST(a_formation_that_fails_to_stand_loses_confidence)
{
    assegai_context *context = seeded_context(1);
    const struct game *game = &context->battle->game;
    must_do(context, "unit a x2 side red 8 spear");
    must_do(context, "unit horde side blue 60 spear");
    must_do(context, "join a1 a2 as both");
    must_do(context, "stand both against horde dice 1");
    ck_assert_int_eq(unit_named(game, "a1")->confidence, SHAKEN);
    ck_assert_int_eq(unit_named(game, "a2")->confidence, SHAKEN);
    assegai_free(context);
}
END_TEST

START_TEST(a_divided_field_goes_with_the_figures)
{
    const struct property_row row = {{"stock", NUMBER(0, 99), offsetof(struct unit, prisoners)},
                                     .split = DIVIDED};
    struct unit parent = {.prisoners = 11, .tally[FIT] = 12}, child = parent;
    split_field(&row, &parent, &child, 4);
    ck_assert_int_eq(child.prisoners, 11 / 3);
    ck_assert_int_eq(parent.prisoners, 11 - 11 / 3);
}
END_TEST

START_TEST(survivors_are_mended_and_keep_their_quality)
{
    struct unit unit = {.quality = ELITE, .confidence = BROKEN, .fatigue = TIRED, .suppression = 2};
    mend_fields(&unit);
    ck_assert(unit.confidence == CONFIDENT && unit.fatigue == FRESH && !unit.suppression);
    ck_assert_int_eq(unit.quality, ELITE);
}
END_TEST

/* A formation's markers go by steps, but its leadership is only that of a part. */
START_TEST(a_what_if_is_carried_to_a_formation)
{
    struct unit_room room;
    struct unit before = *unit_init(&room, "square"), after = before, kept = before;
    set_trait(&kept, T_GROUP, true);
    kept.leadership = 1;
    kept.suppression = 1;
    after.leadership = 3;
    after.suppression = 1;
    after.parent = "24th";
    carry_fields(&before, &after, &kept);
    ck_assert_int_eq(kept.leadership, 3);
    ck_assert_int_eq(kept.suppression, 2);
    ck_assert_str_eq(kept.parent, "24th");
}
END_TEST

START_TEST(a_machine_is_refitted_unless_it_was_lost)
{
    struct unit damaged = {.size = 3, .hull = 1, .gun_count = 2, .traits = TRAIT(T_IMMOBILISED)};
    struct unit lost = {.size = 3, .gun_count = 2, .traits = TRAIT(T_DISABLED)};
    refit_machine(&damaged);
    refit_machine(&lost);
    ck_assert(damaged.hull == 3 && damaged.gun_count == 2 && !damaged.traits);
    ck_assert(!lost.size && !lost.gun_count && !lost.traits);
}
END_TEST

START_TEST(routed_troops_run_from_a_charge_without_a_roll)
{
    assegai_context *context = seeded_context(1);
    assegai_result *result = must_run(context, "charge 8 spear at 8 spear routed range 4 dice 8");
    ck_assert_str_eq(text_of(result->root, "result"), "fled");
    assegai_result_free(result);
    assegai_free(context);
}
END_TEST

void add_games(Suite *suite)
{
    TCase *tests = tcase_create("games");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, random_orders_play_out, 0, 4 * COUNT(rule_books));
    tcase_add_loop_test(tests, listed_commands_run_save_and_undo, 0, 2 * COUNT(rule_books));
    tcase_add_test(tests, luck_is_under_the_rules_of_each_fight);
    tcase_add_test(tests, a_simulated_unit_takes_its_panic_test);
    tcase_add_test(tests, limits_outlast_a_load);
    tcase_add_test(tests, a_game_ends_only_on_its_terms);
    tcase_add_loop_test(tests, a_hiding_place_tells_nothing_of_the_enemy, 0, 4);
    tcase_add_test(tests, a_formation_that_fails_to_stand_loses_confidence);
    tcase_add_test(tests, a_divided_field_goes_with_the_figures);
    tcase_add_test(tests, survivors_are_mended_and_keep_their_quality);
    tcase_add_test(tests, a_what_if_is_carried_to_a_formation);
    tcase_add_test(tests, a_machine_is_refitted_unless_it_was_lost);
    tcase_add_test(tests, routed_troops_run_from_a_charge_without_a_roll);
    suite_add_tcase(suite, tests);
}
