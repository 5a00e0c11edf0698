/* The listing and checking of orders, over seeded games: against brute force, against the same
 * order with dice, and against a twin game in which a hidden enemy stands elsewhere. */
#include "command/call.h"
#include "game/engine.h"
#include "game/kinds.h"
#include "game/places.h"
#include "game/turn.h"
#include "support.h"
#include <string.h>

#define MOST_LISTED 20000

static const char *const rules[] = {"doubling volley", "pitched-battles on", "companion on",
                                    "phases on"};

static int up_to(struct generator *random, int most)
{
    return generator_die(random, most + 1) - 1;
}

static bool runs(assegai_context *context, struct phrase line)
{
    assegai_result *result = assegai_run(context, line.text, NULL);
    assegai_result_free(result);
    return result;
}

static void place_anywhere(assegai_context *context, struct generator *random, const char *name,
                           int width, int depth)
{
    for (int tries = 0; tries < 1000; tries++) {
        const int x = up_to(random, width), y = up_to(random, depth);
        if (runs(context, phrase("place %s %d,%d %d", name, x, y, up_to(random, 359))))
            return;
    }
    ck_abort_msg("there is no room for %s", name);
}

/* Two mingled armies of every sort of troops. The first two units on each side may be joined. */
static assegai_context *scatter_armies(int seed, int units, int width, int depth)
{
    assegai_context *context = seeded_context((uint64_t)seed);
    struct generator random = generator_seeded((uint64_t)seed, 6);
    must_do(context, "period mars");
    must_do(context, phrase("rule %s", rules[seed % COUNT(rules)]).text);
    must_do(context, phrase("table %d %d", width, depth).text);
    for (int i = 0; i < 8; i++)
        runs(context,
             phrase("terrain %s circle %d,%d 3", pick(&random, "woods|hill|wall|rough").text,
                    up_to(&random, width), up_to(&random, depth)));
    for (int i = 0; i < units; i++) {
        const struct phrase words = pick(
            &random, "line 12 breech-rifle gatling|square 16 breech-rifle|column 12 breech-rifle|"
                     "mass 20 spear|8 rifle-musket sharpshooters|cavalry-troop|gun-section x1|"
                     "landship|tripod|high-martians airborne|high-martians|boer-transvaal x1|"
                     "army-commander|square 16 spear frenzied|line 8 breech-rifle shaken|"
                     "6 revolver routed|5 sword heavy-gun");
        must_do(context, phrase("unit u%d side %s %s", i, i % 2 ? "red" : "blue",
                                i < 4 ? "line 12 breech-rifle" : words.text)
                             .text);
        place_anywhere(context, &random, phrase("u%d", i).text, i < 4 ? 20 : width,
                       i < 4 ? 20 : depth);
    }
    runs(context, phrase("force join u0 u2 as first line"));
    runs(context, phrase("force join u1 u3 as second line"));
    return context;
}

struct order_list {
    const struct game *game;
    int count;
    struct order order[MOST_LISTED];
};

static bool add_order(const struct order *order, void *data)
{
    struct order_list *list = data;
    require(list->count < MOST_LISTED, "the list is full");
    list->order[list->count++] = *order;
    return true;
}

static struct order_list *new_list(const struct game *game)
{
    struct order_list *list = malloc(sizeof *list);
    require(list, "no memory");
    list->game = game;
    list->count = 0;
    return list;
}

static bool same_order(const struct order *a, const struct order *b)
{
    const struct fire_order *one = &a->fire.how, *other = &b->fire.how;
    return a->kind == b->kind && !memcmp(a->unit, b->unit, sizeof a->unit) &&
           a->goal.kind == b->goal.kind && a->goal.unit == b->goal.unit &&
           (a->kind != ORDER_REORGANISE || a->form.formation == b->form.formation) &&
           (!is_fire(a->kind) || (one->arms == other->arms && one->volley == other->volley &&
                                  one->ammunition == other->ammunition));
}

static void require_same_lists(const struct order_list *a, const struct order_list *b)
{
    for (int i = 0; i < min_int(a->count, b->count); i++)
        require(same_order(&a->order[i], &b->order[i]),
                "one list has order %d for unit %d, and the other %d for unit %d", a->order[i].kind,
                a->order[i].unit[0], b->order[i].kind, b->order[i].unit[0]);
    require(a->count == b->count, "one list has %d orders, and the other %d", a->count, b->count);
}

/* Orders at an enemy are the likeliest, so that guns are left and melees fought. */
static void play_one(struct game *game, const struct order_list *list, struct source *source)
{
    const struct order *order = NULL;
    struct outcome outcome;
    require(list->count, "there is no legal order");
    for (int tries = 0; tries < 3 && !(order && aims_at_enemy(order->kind)); tries++)
        order = &list->order[up_to(&source->generator, list->count - 1)];
    require(game_apply(game, &(struct play){game->book, source}, order, &outcome),
            "order %d was listed, and refused", order->kind);
}

static bool is_legal(const struct game *game, const struct order *order)
{
    return game_check(game, &(struct play){game->book}, order);
}

/* The listing has checked it with a survey. This is without one. */
static bool add_if_legal(const struct order *order, void *data)
{
    const struct order_list *list = data;
    require(is_legal(list->game, order), "order %d is listed, and not legal", order->kind);
    return add_order(order, data);
}

static bool confirm_refusal(const struct order *order, const struct play *play, void *data)
{
    const struct order_list *list = data;
    (void)play;
    require(!is_legal(list->game, order), "order %d is legal, and not listed", order->kind);
    return true;
}

/* Asking for the refusals makes the listing try every order at every unit. */
static void list_by_brute_force(struct order_list *list)
{
    list->count = 0;
    game_turn_orders(list->game, add_if_legal, list);
    EACH_UNIT (list->game, unit)
        if (!unit->joined)
            game_sift_orders(list->game, unit, add_if_legal, confirm_refusal, list);
}

START_TEST(the_quick_list_is_the_brute_force_one)
{
    const bool wide = _i / COUNT(rules) % 2;
    assegai_context *context = scatter_armies(_i, wide ? 70 : 20, wide ? 300 : 50, wide ? 120 : 40);
    struct source source = {.generator = generator_seeded((uint64_t)_i, 7)};
    struct game game = {0};
    struct order_list *quick = new_list(&game), *slow = new_list(&game);
    must_do(context, "unit unplaced side red 8 spear");
    must_do(context, "reserve u5 turn 2");
    if (_i % 3 == 0) {
        must_do(context, "ability conspicuous range-die -2");
        must_do(context, "set u6 conspicuous");
    }
    require(game_copy(&game, &context->battle->game), "no memory");
    for (int orders = 0; orders < 150; orders++) {
        quick->count = 0;
        game_orders(&game, NULL, add_order, quick);
        if (orders % (wide ? 25 : 5) == 0) {
            list_by_brute_force(slow);
            require_same_lists(quick, slow);
        }
        /* The first order is the turn's own, if it has any. */
        if (orders % 10 == 0 && !quick->order->units)
            quick->count = 1;
        play_one(&game, quick, &source);
    }
    free(quick);
    free(slow);
    game_free(&game);
    assegai_free(context);
}
END_TEST

static int roll_highest(void *data, int faces, const char *purpose)
{
    (void)data, (void)purpose;
    return faces;
}

static int roll_none(void *data, int faces, const char *purpose)
{
    (void)data, (void)faces, (void)purpose;
    return ASSEGAI_CANCEL;
}

struct trial {
    struct body body[2];
    struct source source;
    struct play play;
    struct outcome outcome;
    struct attempt attempt;
};

/* Returns whether the attempt went through. */
static bool try_order(struct trial *trial, const struct game *game, const struct order *order,
                      struct source source)
{
    trial->source = source;
    trial->play = (struct play){game->book, &trial->source};
    trial->attempt = (struct attempt){game, &trial->play, order, trial->body, &trial->outcome};
    return muster_order(game, order, trial->body, NULL) && attempt_order(&trial->attempt);
}

struct rehearsal {
    const struct game *game;
    struct generator random;
    int courses;
};

static bool rehearse(const struct order *order, void *data)
{
    struct rehearsal *rehearsal = data;
    const struct game *game = rehearsal->game;
    struct trial stopped, rolled;
    const struct source dice = {.generator =
                                    generator_seeded((uint64_t)up_to(&rehearsal->random, 999), 1)};
    const bool ran = try_order(&rolled, game, order, dice);
    require(ran || !rolled.source.rolled, "order %d is refused after a die", order->kind);
    require(ran == is_legal(game, order), "order %d is checked wrongly", order->kind);
    if (!ran || order->kind != ORDER_MOVE)
        return true;
    try_order(&stopped, game, order, (struct source){.ask = roll_none});
    try_order(&rolled, game, order, (struct source){.ask = roll_highest});
    const struct course *course = &stopped.attempt.course;
    const struct unit *moved = &rolled.body->unit;
    if (!rolled.outcome.value[M_PASSED] || moved->away)
        return true;
    require(course->distance == rolled.outcome.value[M_DISTANCE] &&
                same_point(course->end.centre, moved->place.centre) &&
                course->end.facing == moved->place.facing &&
                course->stop.kind == rolled.attempt.stop.kind,
            "%s does not keep its course", moved->name);
    rehearsal->courses += stopped.source.failed;
    return true;
}

static bool rehearse_refused(const struct order *order, const struct play *play, void *data)
{
    (void)play;
    return rehearse(order, data);
}

START_TEST(refusals_and_courses_come_before_the_first_die)
{
    assegai_context *context = scatter_armies(_i, 16, 50, 40);
    struct source source = {.generator = generator_seeded((uint64_t)_i, 8)};
    struct game game = {0};
    struct rehearsal rehearsal = {&game, source.generator};
    struct order_list *list = new_list(&game);
    require(game_copy(&game, &context->battle->game), "no memory");
    for (int orders = 0; orders < 60; orders++) {
        list->count = 0;
        game_orders(&game, NULL, add_order, list);
        game_turn_orders(&game, rehearse, &rehearsal);
        EACH_UNIT (&game, unit)
            if (orders % 4 == 0 && !unit->joined)
                game_sift_orders(&game, unit, rehearse, rehearse_refused, &rehearsal);
        if (orders % 10 == 5 && !list->order->units)
            list->count = 1;
        play_one(&game, list, &source);
    }
    ck_assert_int_gt(rehearsal.courses, 0);
    free(list);
    game_free(&game);
    assegai_free(context);
}
END_TEST

/* The same game twice: the hidden unit is among the rest in the first, and far away in the other.
 */
struct twins {
    struct game game[2], after[2];
    int hidden, found, orders;
};

static void compare_twins(struct twins *twins, const struct order *order)
{
    struct trial trial[2];
    const struct source dice = {.generator = generator_seeded((uint64_t)twins->orders++, 1)};
    bool ran[2];
    for (int i = 0; i < 2; i++) {
        require(game_copy(&twins->after[i], &twins->game[i]), "no memory");
        ran[i] = try_order(&trial[i], &twins->after[i], order, dice);
        require(!ran[i] || keep_attempt(&twins->after[i], &trial[i].attempt), "no memory");
    }
    require(ran[0] == ran[1], "a hidden enemy decides whether order %d is legal", order->kind);
    if (!ran[0])
        return;
    const struct attempt *attempt = &trial->attempt;
    const bool stays_hidden = has(unit_by_id(twins->after, twins->hidden), T_HIDDEN);
    require(trial[0].source.rolled == trial[1].source.rolled &&
                attempt->course.distance == trial[1].attempt.course.distance,
            "a hidden enemy changes the plan of order %d", order->kind);
    require(!attempt->found || (attempt->found == twins->hidden && !stays_hidden),
            "order %d finds an enemy that stays hidden", order->kind);
    require(unit_of(attempt, 0)->act.actions == trial[1].body->unit.act.actions,
            "a hidden enemy changes the cost of order %d", order->kind);
    if (attempt->thwarted)
        require(!memcmp(&unit_by_id(twins->after, unit_of(attempt, 0)->id)->place,
                        &unit_by_id(twins->game, unit_of(attempt, 0)->id)->place,
                        sizeof(struct box)),
                "order %d is thwarted, and yet moves its unit", order->kind);
    twins->found += attempt->found != 0;
    /* Its own friends know where it is and keep clear of it, and that may move others in turn. */
    const struct unit *hidden = unit_by_id(twins->game, twins->hidden), *changed = NULL;
    EACH_UNIT (&twins->after[1], unit) {
        if (unit->id == hidden->id || unit_equal(unit, unit_by_id(twins->after, unit->id)))
            continue;
        if (same_side(unit, hidden))
            return;
        changed = unit;
    }
    require(!changed || !stays_hidden,
            "after order %d, a hidden enemy has changed %s and is not found", order->kind,
            changed->name);
}

/* Orders that are never listed. */
static void compare_worded(struct twins *twins, const struct unit *unit)
{
    const struct order plain = {ORDER_SPLIT, 1, 1, {unit->id}};
    compare_twins(twins, &plain);
    for (int facing = 0; facing < 360; facing += 45) {
        struct order wheel = plain, move = plain;
        wheel.kind = ORDER_REORGANISE;
        wheel.form.formation = -1;
        wheel.goal = (struct goal){TO_FACING, .facing = facing};
        compare_twins(twins, &wheel);
        move.kind = ORDER_MOVE;
        move.move = (struct move_order){3 * INCH};
        move.goal = (struct goal){
            TO_POINT, point_on(&(struct ray){unit->place.centre, way_of(facing)}, 9 * INCH)};
        compare_twins(twins, &move);
    }
}

START_TEST(a_hidden_enemy_changes_nothing_until_it_is_found)
{
    assegai_context *context = scatter_armies(_i, 14, 36, 30);
    struct generator random = generator_seeded((uint64_t)_i, 9);
    struct twins twins = {0};
    struct order_list *lists[] = {new_list(twins.game), new_list(twins.game + 1)};
    must_do(context, "unit ambush side red line 8 breech-rifle");
    must_do(context, "force hide ambush");
    if (_i % COUNT(rules) == 0)
        must_do(context, "turn blue");
    twins.hidden = unit_named(&context->battle->game, "ambush")->id;
    for (int places = 0; places < 8 || !twins.found; places++) {
        require(places < 100, "the hidden unit is never found");
        place_anywhere(context, &random, "ambush", 36, 30);
        for (int i = 0; i < 2; i++) {
            require(game_copy(&twins.game[i], &context->battle->game), "no memory");
            twins.game[i].unit[twins.hidden].place.centre.x += i * MAX_DISTANCE / 2;
            lists[i]->count = 0;
            EACH_UNIT (&twins.game[i], unit)
                if (!unit->joined && !same_side(unit, &twins.game->unit[twins.hidden]))
                    game_orders(&twins.game[i], unit, add_order, lists[i]);
        }
        require_same_lists(lists[0], lists[1]);
        for (int i = 0; i < lists[0]->count; i++)
            compare_twins(&twins, &lists[0]->order[i]);
        EACH_UNIT (twins.game, unit)
            if (!unit->joined && !same_side(unit, &twins.game->unit[twins.hidden]))
                compare_worded(&twins, unit);
    }
    for (int i = 0; i < 2; i++) {
        free(lists[i]);
        game_free(&twins.game[i]);
        game_free(&twins.after[i]);
    }
    assegai_free(context);
}
END_TEST

START_TEST(every_kind_has_a_rule)
{
    for (enum order_kind kind = 0; kind < ORDER_KINDS; kind++)
        require(kind == NO_ORDER || order_kinds[kind].attempt, "order %d has no row", kind);
    struct order rally = {ORDER_RALLY}, charge = {ORDER_CHARGE}, move = {ORDER_MOVE};
    ck_assert(range_of(&rally) == &rally.word.range && actor_of(&rally) == 1);
    ck_assert(range_of(&charge) == charge.charge.range && actor_of(&charge) == 0);
    ck_assert(!range_of(&move) && aims_at_enemy(ORDER_CHARGE) && !aims_at_enemy(ORDER_RALLY));
}
END_TEST

void add_orders(Suite *suite)
{
    TCase *tests = tcase_create("orders");
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, every_kind_has_a_rule);
    tcase_add_loop_test(tests, the_quick_list_is_the_brute_force_one, 0, 4 * COUNT(rules));
    tcase_add_loop_test(tests, refusals_and_courses_come_before_the_first_die, 0, 3 * COUNT(rules));
    tcase_add_loop_test(tests, a_hidden_enemy_changes_nothing_until_it_is_found, 0,
                        4 * COUNT(rules));
    suite_add_tcase(suite, tests);
}
