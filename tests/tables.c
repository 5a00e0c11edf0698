/* Tables laid out at random: measures against plain floating point, from both ends and after a
 * quarter turn; and whole games of random orders on them. */
#include "command/command.h"
#include "game/engine.h"
#include "game/lane.h"
#include "game/turn.h"
#include "support.h"
#include "words/unit_words.h"
#include <math.h>

#define WIDTH 60
#define DEPTH 44
#define TURNS 7

static int up_to(struct generator *random, int most)
{
    return generator_die(random, most + 1) - 1;
}

/* One table, and the same turned a quarter to the right. */
struct twins {
    assegai_context *context[2];
    struct generator random;
};

static struct point quarter_turned(struct point point)
{
    return (struct point){point.y, WIDTH * INCH - point.x};
}

/* Whole inches put many lines exactly through corners and along edges. */
static struct point point_near(struct generator *random, struct point near, int reach)
{
    const int grain = up_to(random, 1) ? INCH : 1;
    const int x = near.x + (up_to(random, 2 * reach / grain) - reach / grain) * grain,
              y = near.y + (up_to(random, 2 * reach / grain) - reach / grain) * grain;
    return (struct point){clamp(x, 0, WIDTH * INCH), clamp(y, 0, DEPTH * INCH)};
}

static struct point any_point(struct generator *random)
{
    return point_near(random, (struct point){WIDTH * INCH / 2, DEPTH * INCH / 2}, DEPTH * INCH / 2);
}

/* Returns whether both took their lines; it is a fault if only one does. */
static bool tell_both(struct twins *twins, const struct phrase line[2])
{
    assegai_result *result[2];
    for (int i = 0; i < 2; i++)
        result[i] = assegai_run(twins->context[i], line[i].text, NULL);
    require(!result[0] == !result[1], "only one of `%s` and `%s` ran", line[0].text, line[1].text);
    const bool ran = result[0];
    assegai_result_free(result[0]);
    assegai_result_free(result[1]);
    return ran;
}

static void tell_alike(struct twins *twins, struct phrase line)
{
    require(tell_both(twins, (struct phrase[]){line, line}), "`%s` was refused", line.text);
}

static void add_point(struct phrase line[2], struct point point)
{
    phrase_add(&line[0], " ", "%s", point_text(point).text);
    phrase_add(&line[1], " ", "%s", point_text(quarter_turned(point)).text);
}

static void lay_any_piece(struct twins *twins)
{
    struct generator *random = &twins->random;
    const struct phrase kind = pick(random, "woods|hill|hill|building|scrub|rough|boulders|water|"
                                            "bush|water|riverbed|ravine|wall|wall|hedge");
    const int outline = up_to(random, is_listed(kind.text, "wall hedge") ? OPEN_LINE : POLYGON);
    const struct point about = any_point(random);
    struct phrase line[2];
    line[0] = line[1] = phrase("terrain %s %s", kind.text, outline_names[outline]);
    for (int points = outline + 1 + (outline == POLYGON) * up_to(random, 2); points; points--)
        add_point(line, point_near(random, about, 6 * INCH));
    const int radius = 1 + up_to(random, 4);
    for (int i = 0; i < 2 && outline == CIRCLE; i++)
        phrase_add(&line[i], " ", "%d", radius);
    tell_both(twins, line);
}

static void place_any_unit(struct twins *twins, int number)
{
    struct generator *random = &twins->random;
    const struct phrase words =
        pick(random,
             "line 12 breech-rifle|line 12 breech-rifle gatling|square 16 breech-rifle|column 12 "
             "breech-rifle|mass 20 spear irregular|zulu-warriors x1|8 rifle-musket|cavalry-troop|"
             "gun-section x1|landship|tripod|high-martians airborne|aerial-gunboat airborne|"
             "50 spear|untrained mass 9 spear|line 8 breech-rifle shaken");
    tell_alike(twins,
               phrase("unit u%d side %s %s", number, number % 2 ? "red" : "blue", words.text));
    for (bool placed = false; !placed;) {
        const int facing = up_to(random, 1) ? 45 * up_to(random, 7) : up_to(random, 359);
        struct phrase line[2];
        line[0] = line[1] = phrase("place u%d", number);
        add_point(line, any_point(random));
        for (int i = 0; i < 2; i++)
            phrase_add(&line[i], " ", "%d", turned(facing, 90 * i));
        placed = tell_both(twins, line);
    }
}

static struct twins lay_out(int seed, int units)
{
    struct twins twins = {{seeded_context(1), seeded_context(1)},
                          generator_seeded((uint64_t)seed, 3)};
    tell_both(&twins, (struct phrase[]){phrase("table %d %d", WIDTH, DEPTH),
                                        phrase("table %d %d", DEPTH, WIDTH)});
    tell_alike(&twins, phrase("period mars"));
    for (int i = 0; i < 10; i++)
        lay_any_piece(&twins);
    for (int i = 1; i <= units; i++)
        place_any_unit(&twins, i);
    return twins;
}

static void clear_away(struct twins *twins)
{
    assegai_free(twins->context[0]);
    assegai_free(twins->context[1]);
}

struct corner {
    double x, y;
};

static struct corner corner_of(const struct box *box, int which)
{
    const double angle = box->facing * acos(-1) / 180,
                 right = (which + 1) & 2 ? box->half_width : -box->half_width,
                 ahead = which & 2 ? box->half_depth : -box->half_depth;
    return (struct corner){box->centre.x + right * cos(angle) + ahead * sin(angle),
                           box->centre.y - right * sin(angle) + ahead * cos(angle)};
}

/* From each corner of one to each side of the other. They must not overlap. */
static double plain_gap(const struct box *a, const struct box *b)
{
    double least = INFINITY;
    for (int i = 0; i < 32; i++) {
        const struct corner p = corner_of(i < 16 ? a : b, i % 4),
                            from = corner_of(i < 16 ? b : a, i / 4 % 4),
                            to = corner_of(i < 16 ? b : a, (i / 4 + 1) % 4);
        const double x = to.x - from.x, y = to.y - from.y,
                     along = fmin(
                         1, fmax(0, ((p.x - from.x) * x + (p.y - from.y) * y) / (x * x + y * y)));
        least = fmin(least, hypot(from.x + along * x - p.x, from.y + along * y - p.y));
    }
    return least;
}

/* How far the second is outside the best side of the first: below 0 if no side has it all beyond.
 */
static double plain_separation(const struct box *a, const struct box *b)
{
    double most = -INFINITY;
    for (int side = 0; side < 4; side++) {
        const double angle = (a->facing + 90 * side) * acos(-1) / 180;
        double least = INFINITY;
        for (int i = 0; i < 4; i++)
            least = fmin(least, (corner_of(b, i).x - a->centre.x) * sin(angle) +
                                    (corner_of(b, i).y - a->centre.y) * cos(angle));
        most = fmax(most, least - (side % 2 ? a->half_width : a->half_depth));
    }
    return most;
}

static bool same_terrain(const struct terrain *a, const struct terrain *b)
{
    return a && b ? !strcmp(a->entry.name, b->entry.name) : a == b;
}

static void check_pair(const struct game *game, const struct game *twin, const struct unit *a,
                       const struct unit *b)
{
    const struct sighting there = sighting_of(game, a, b), back = sighting_of(game, b, a),
                          turned = sighting_of(twin, &twin->unit[a->id], &twin->unit[b->id]);
    require(there.range == back.range && there.gap == back.gap && there.sight == back.sight &&
                there.arc == back.aspect && there.high[0] == back.high[1],
            "%s and %s measure differently each way", a->name, b->name);
    require(there.range == turned.range && there.gap == turned.gap && there.sight == turned.sight &&
                there.arc == turned.arc && there.high[0] == turned.high[0] &&
                same_terrain(there.shelter, turned.shelter),
            "a quarter turn changes the measure from %s to %s", a->name, b->name);
    require(fabs(there.range - hypot(a->place.centre.x - b->place.centre.x,
                                     a->place.centre.y - b->place.centre.y)) <= 0.51,
            "the range from %s to %s is not %d", a->name, b->name, there.range);
    require(has(a, T_AIRBORNE) != has(b, T_AIRBORNE) ||
                fabs(there.gap - plain_gap(&a->place, &b->place)) <= SLACK + 1,
            "the gap from %s to %s is not %d", a->name, b->name, there.gap);
}

START_TEST(measures_hold_both_ways_and_turned)
{
    struct twins twins = lay_out(_i, 12);
    const struct game *game = &twins.context[0]->battle->game;
    EACH_UNIT (game, a)
        EACH_UNIT (game, b)
            if (a != b)
                check_pair(game, &twins.context[1]->battle->game, a, b);
    clear_away(&twins);
}
END_TEST

START_TEST(a_bearing_is_the_nearest_degree)
{
    struct generator random = generator_seeded(1, 4);
    for (int i = 0; i < 5000; i++) {
        const struct point to = {up_to(&random, 4000) - 2000, up_to(&random, 4000) - 2000};
        const struct ray ray = ray_between((struct point){0, 0}, to);
        const double degrees = atan2(to.x, to.y) * 180 / acos(-1);
        require(!ray.length || fabs(remainder(bearing_of(ray.way) - degrees, 360)) < 0.505,
                "%d,%d does not bear %d", to.x, to.y, bearing_of(ray.way));
        require(same_point(point_on(&ray, ray.length), to) ||
                    distance_between(point_on(&ray, ray.length), to) <= 1,
                "a ray misses %d,%d", to.x, to.y);
    }
    for (int facing = 0; facing < 360; facing++)
        ck_assert_int_eq(bearing_of(way_of(facing)), facing);
}
END_TEST

static void check_places(const struct game *game, const struct order *order)
{
    struct body body;
    EACH_UNIT (game, a) {
        if (!stands_on_table(game, a) || !muster(game, a, &body, NULL))
            continue;
        const struct box footprint = footprint_of(&body.unit);
        require(!memcmp(&footprint, &a->place, sizeof footprint) &&
                    is_on(game->table, a->place.centre),
                "after order %d, %s has the wrong footprint", order->kind, a->name);
        require(has(a, T_AIRBORNE) || has(a, T_DISABLED) ||
                    is_open_to(game->table, spot_at(game->table, a->place.centre).going,
                               mover_of(game->book, &body.unit)),
                "after order %d, %s is on closed ground", order->kind, a->name);
        EACH_UNIT (game, b)
            require(a->id >= b->id || !stands_on_table(game, b) ||
                        has(a, T_AIRBORNE) != has(b, T_AIRBORNE) ||
                        fmax(plain_separation(&a->place, &b->place),
                             plain_separation(&b->place, &a->place)) > -SLACK - 1,
                    "after order %d, %s and %s overlap", order->kind, a->name, b->name);
    }
}

/* Whether a point is well inside ground that is closed even to open order. */
static bool is_closed_at(const struct table *table, enum mover mover, struct point at)
{
    for (int facing = 0; facing < 360; facing += 90) {
        const struct point near = point_on(&(struct ray){at, way_of(facing)}, SLACK);
        if (is_open_to(table, spot_at(table, near).going, loosened(mover)))
            return false;
    }
    return true;
}

/* It tries each twentieth of an inch. A unit that begins on closed ground may leave it. */
static bool crosses_closed(const struct game *game, const struct unit *unit, struct point from,
                           struct point to)
{
    const enum mover mover = mover_of(game->book, unit);
    const struct ray ray = ray_between(from, to);
    if (!is_open_to(game->table, spot_at(game->table, from).going, mover))
        return false;
    for (int along = 0; along < ray.length; along += INCH / 20)
        if (is_closed_at(game->table, mover, point_on(&ray, along)))
            return true;
    return false;
}

/* How far the order itself may take one of its units. A charge's front may close the gap sooner
 * than its centre does. */
static int ordered_distance(const struct game *before, const struct order *order,
                            const struct outcome *outcome, const struct unit *unit)
{
    const bool fights = order->kind == ORDER_CHARGE || order->kind == ORDER_STEAL;
    if (order->unit[0] == unit->id && (order->kind == ORDER_MOVE || order->kind == ORDER_PURSUE))
        return outcome->value[M_DISTANCE];
    for (int i = 0; fights && i < order->actors; i++)
        if (order->unit[i] == unit->id)
            return range_between(unit, &before->unit[order->unit[order->actors]]);
    return 0;
}

/* Beyond its orders, a unit goes at most a move, or 6", or 12" as an attack ebbs; and 2" more to
 * clear friends. */
static void check_ways(const struct game *before, const struct game *game,
                       const struct order *order, const struct outcome *outcome)
{
    struct body was, now;
    EACH_UNIT (game, unit) {
        const struct unit *old = unit_by_id(before, unit->id);
        const bool leaves = old && !old->away && unit->away == LEFT_THE_TABLE && !unit->joined;
        require(!leaves || (level_in(game, unit) >= BROKEN && level_in(game, unit) != FRENZIED),
                "order %d drives %s off the table unbeaten", order->kind, unit->name);
        if (!old || old->serial != unit->serial || old->joined || !stands_on_table(game, unit) ||
            !muster(before, old, &was, NULL) || !muster(game, unit, &now, NULL) ||
            has(old, T_AIRBORNE))
            continue;
        const int move = max_int(pace_of(game->book, &was.unit), pace_of(game->book, &now.unit)),
                  ordered = ordered_distance(before, order, outcome, old);
        /* A part that is split off takes up its share of the frontage. */
        const int frontage =
            order->kind == ORDER_SPLIT || order->kind == ORDER_DETACH ? reach_of(&old->place) : 0;
        const int gone = range_between(old, unit);
        const int retreat = game->book->rule[R_EBB] && takes_part(order, old) ? 12 : 6;
        require(gone <= ordered + frontage + (max_int(retreat, move) + 2) * INCH + SLACK,
                "order %d takes %s %d hundredths", order->kind, unit->name, gone);
        /* A charger may be beaten, and go back another way, so it is judged by where it aimed. */
        const bool charged = ordered && outcome->measured & BIT(M_CHARGE_RESULT);
        const struct unit *end = charged ? &before->unit[order->unit[order->actors]] : unit;
        require(has(end, T_AIRBORNE) ||
                    !crosses_closed(game, &was.unit, old->place.centre, end->place.centre) ||
                    !crosses_closed(game, &now.unit, old->place.centre, end->place.centre),
                "order %d takes %s over closed ground", order->kind, unit->name);
    }
}

/* Moves and charges are the likeliest, so that the units meet. */
struct draw {
    struct generator random;
    struct order chosen;
    int weight;
};

static bool draw_one(const struct order *order, void *data)
{
    struct draw *draw = data;
    int weight = order->kind == ORDER_MOVE && order->goal.kind == TOWARD_UNIT ? 20 : 1;
    weight = aims_at_enemy(order->kind) && !is_fire(order->kind) ? 200 : weight;
    if (generator_die(&draw->random, draw->weight += weight) <= weight)
        draw->chosen = *order;
    return true;
}

static void check_twins(const struct game *game, const struct game *twin, const struct order *order)
{
    EACH_UNIT (game, unit) {
        const struct box *place = &twin->unit[unit->id].place;
        require(same_point(quarter_turned(unit->place.centre), place->centre) &&
                    turned(unit->place.facing, 90) == place->facing &&
                    fit(unit) == fit(&twin->unit[unit->id]),
                "after order %d, a quarter turn changes %s", order->kind, unit->name);
    }
}

START_TEST(no_unit_jumps_crosses_closed_ground_or_overlaps)
{
    static const char *const rules[] = {"doubling volley", "pitched-battles on", "companion on"};
    struct twins twins = lay_out(_i, _i % 2 ? 10 : 16);
    struct game game[2] = {{0}}, before = {0};
    struct source source[2];
    struct draw draw[2];
    struct outcome outcome;
    tell_alike(&twins, phrase("rule %s", rules[_i % COUNT(rules)]));
    tell_alike(&twins, phrase("victory turns %d", TURNS));
    tell_alike(&twins, phrase("reserve u1 turn 3"));
    tell_alike(&twins, phrase("turn"));
    for (int i = 0; i < 2; i++) {
        require(game_copy(&game[i], &twins.context[i]->battle->game), "no memory");
        source[i] = (struct source){.generator = twins.random};
        draw[i].random = generator_seeded((uint64_t)_i, 5);
    }
    for (int orders = 0; !game->turn.over; orders++) {
        require(game_copy(&before, &game[1]), "no memory");
        for (int i = 0; i < 2; i++) {
            assegai_error error = {0};
            draw[i].weight = 0;
            game_orders(&game[i], NULL, draw_one, &draw[i]);
            require(draw[i].weight, "there is no legal order in turn %d", game[i].turn.number);
            require(game_apply(&game[i], &(struct play){game[i].book, &source[i], NULL, &error},
                               &draw[i].chosen, &outcome),
                    "order %d was listed, but: %s", draw[i].chosen.kind, error.text);
        }
        require(draw[0].weight == draw[1].weight, "a quarter turn changes the orders");
        require(orders < 3000, "the battle does not end");
        check_places(game, &draw->chosen);
        check_ways(&before, &game[1], &draw[1].chosen, &outcome);
        check_twins(&game[0], &game[1], &draw->chosen);
    }
    game_free(&before);
    game_free(&game[0]);
    game_free(&game[1]);
    clear_away(&twins);
}
END_TEST

START_TEST(pieces_that_share_an_edge_are_no_barrier)
{
    struct twins twins = {{seeded_context(1), seeded_context(1)}};
    tell_alike(&twins, phrase("table 72 48"));
    for (int i = 0; i < 70; i++)
        tell_alike(&twins, phrase("terrain rough rect 10,10 30,%d", 20 + i % 20));
    tell_alike(&twins, phrase("unit a 4 spear"));
    tell_alike(&twins, phrase("place a 20,9"));
    tell_alike(&twins, phrase("move a to 20,12"));
    ck_assert_int_eq(twins.context[0]->battle->game.unit[1].place.centre.y, 1200);
    clear_away(&twins);
}
END_TEST

void add_tables(Suite *suite)
{
    TCase *tests = tcase_create("tables");
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, a_bearing_is_the_nearest_degree);
    tcase_add_test(tests, pieces_that_share_an_edge_are_no_barrier);
    tcase_add_loop_test(tests, measures_hold_both_ways_and_turned, 0, 40);
    tcase_add_loop_test(tests, no_unit_jumps_crosses_closed_ground_or_overlaps, 0, 32);
    suite_add_tcase(suite, tests);
}
