/* From which side each of those who share a mark comes, and in which turn they all strike. */
#include "game/march.h"
#include "opponent/army.h"

#define LONGEST_WAIT 5 /* turns */

#define JUMPING_OFF (6 * INCH) /* the gap from which they mean to charge */
#define EDGES_UP (4 * INCH)    /* from there, if it must in order to see */
#define ROUND_THE_FLANK 100    /* degrees off the enemy's facing */
#define FEWEST_FOR_HORNS 3
#define FURTHEST_ROUND 60 /* degrees, that a unit goes to find room */
#define PLACE_STEP 10     /* degrees */
#define DEGREES_IN_RADIAN 57

#define CROWDING 85        /* per cent of its width, that each needs */
#define OUT_TO_ONE_SIDE 20 /* degrees */
#define ROOM_TO_GO_ROUND (17 * INCH)
#define NEAR_ENOUGH (3 * INCH)      /* to its place */
#define AT_THE_DOUBLE PER_CENT(130) /* of its usual march */
#define IMPATIENCE PER_CENT(8)      /* of the chance, for each turn of waiting */

/* How far a box reaches from its centre, toward a bearing. */
static int extent_of(const struct box *box, int bearing)
{
    const struct point way = way_of(turned(bearing, -box->facing));
    return rounded((int64_t)abs(way.x) * box->half_width + (int64_t)abs(way.y) * box->half_depth);
}

static int radius_for(const struct unit *unit, const struct unit *enemy, int bearing)
{
    return extent_of(&enemy->place, bearing) + JUMPING_OFF + unit->place.half_depth;
}

struct point jumping_off(const struct unit *unit, const struct unit *enemy, int approach)
{
    const struct ray ray = {enemy->place.centre, way_of(turned(approach, 0))};
    return point_on(&ray, radius_for(unit, enemy, approach));
}

int chance_with(struct army *army, const struct member *member, int figures,
                const struct enemy *enemy)
{
    const struct unit *unit = in_full(army->go, member->is.unit);
    struct unit ready = *in_full(army->go, enemy->is.unit);
    const struct unit *defender = &ready;
    /* Regulars who have a turn's warning will form square. */
    if (ready.formation == LINE && !has(&ready, T_IRREGULAR) && !has(&ready, T_MOUNTED) &&
        !has(&ready, T_GROUP) && !enemy->is.closes && member->range > 20 * INCH)
        set_formation(&ready, SQUARE);
    struct charger charger = {unit, figures, JUMPING_OFF, aspect_of(unit, defender)};
    charger.aspect.cover = enemy->open_side ? NO_COVER : charger.aspect.cover;
    army->go->steps += CHARGE_STEPS;
    return chance_of_charge(army->game->book, &charger, 1, ACTIONS, defender);
}

/* Those who have one mark. */
struct group {
    struct army *army;
    const struct enemy *enemy;
    int count;
    bool waits_for_all;
    struct place {
        struct member *member;
        int bearing, width; /* in degrees, round the mark */
        int turns;          /* until it can charge */
    } place[MAX_PARTS];     /* the nearest first */
};

static bool can_charge_now(const struct game *game, const struct member *member,
                           const struct unit *mark)
{
    const struct unit *unit = member->is.unit;
    const int reach = part_of(charge_reach(game->book, unit), IN_REACH);
    if (member->wait || !may_be_within(unit, mark, reach))
        return false;
    const struct sighting sighting = sighting_of(game, unit, mark);
    return sighting.sight && !sighting.arc && sighting.gap <= reach &&
           has_lane(game, unit, mark, &(struct path){0});
}

static void add_place(struct group *group, struct member *member)
{
    const struct unit *unit = member->is.unit, *mark = group->enemy->is.unit;
    const int bearing = bearing_of(ray_between(mark->place.centre, unit->place.centre).way);
    const int radius = radius_for(unit, mark, bearing) - unit->place.half_depth / 2;
    const int way = range_between(unit, mark) - radius;
    const struct place place = {member, bearing,
                                is_solid(unit) * DEGREES_IN_RADIAN * 2 * unit->place.half_width /
                                    radius * CROWDING / 100,
                                can_charge_now(group->army->game, member, mark)
                                    ? 0
                                    : MAX_DISTANCE + way + member->wait * member->march};
    int at = group->count++;
    for (; at && group->place[at - 1].turns > place.turns; at--)
        group->place[at] = group->place[at - 1];
    group->place[at] = place;
}

/* The outermost on one hand goes round, if others hold the front and it is out that way already.
 */
static void send_horn(struct group *group, int hand)
{
    const struct unit *mark = group->enemy->is.unit;
    const int approach = group->army->policy.approach;
    struct place *horn = NULL;
    int most = -1;
    if (!is_solid(mark) || mark->formation == SQUARE || is_machine(mark))
        return;
    for (struct place *place = group->place; place < group->place + group->count; place++) {
        const int out = hand * turn_between(mark->place.facing, place->bearing);
        const bool better = out >= 0 && place->member->task.kind != TASK_FLANK &&
                            place->member->is.unit->doctrine != ASSAULT &&
                            out + 360 * (place->member->doctrine == FLANK) > most;
        horn = better ? place : horn;
        most = better ? out + 360 * (place->member->doctrine == FLANK) : most;
    }
    if (!horn || most % 360 > ROUND_THE_FLANK)
        return;
    const struct unit *unit = horn->member->is.unit;
    const bool goes_on = unit->task.kind == TASK_FLANK && unit->task.mark == mark->id;
    const bool held = has(unit, T_MOUNTED)
                          ? group->army->members > 1
                          : group->count >= FEWEST_FOR_HORNS && most >= OUT_TO_ONE_SIDE;
    const bool suits = held && (goes_on || gap_between(unit, mark) >= ROOM_TO_GO_ROUND);
    if (horn->member->doctrine != FLANK &&
        (approach == BY_BOTH_FLANKS ? group->count < 2 : approach == HEAD_ON || !suits))
        return;
    if (arc_of(mark, unit->place.centre) == IN_FRONT) {
        horn->bearing = turned(mark->place.facing, hand * ROUND_THE_FLANK);
        horn->turns = MAX_DISTANCE;
    }
    horn->member->task.kind = TASK_FLANK;
}

/* One who gets behind a wall takes its cover from the enemy, against them all. False if there is no
 * such side, or no time to go there. */
static bool send_behind_wall(struct group *group)
{
    const struct unit *mark = group->enemy->is.unit;
    const int side = group->enemy->open_side;
    struct place *best = NULL;
    int least = INT32_MAX;
    for (struct place *place = group->place; side && place < group->place + group->count; place++) {
        const struct member *member = place->member;
        const struct unit *unit = member->is.unit;
        const struct sighting sighting = sighting_of(group->army->game, unit, mark);
        if (sighting.sight && cover_in(sighting.shelter) < HARD_COVER &&
            unit->task.kind != TASK_FLANK)
            return false;
        const int way = abs(turn_between(place->bearing, side)) * 100 * INCH / member->march +
                        member->wait * 1000 - (unit->task.kind == TASK_FLANK) * 200;
        best = way < least ? place : best;
        least = min_int(least, way);
    }
    if (!best || group->army->policy.approach == HEAD_ON || !turns_to_come(group->army->game))
        return false;
    const struct sighting sighting = sighting_of(group->army->game, best->member->is.unit, mark);
    if (cover_in(sighting.shelter) == HARD_COVER) {
        best->bearing = turned(side, 0);
        best->turns = MAX_DISTANCE;
    }
    best->member->task.kind = TASK_FLANK;
    return true;
}

static bool is_free_place(const struct group *group, const struct place *place, int bearing)
{
    const struct game *game = group->army->game;
    for (const struct place *other = group->place; other < place; other++)
        if (other->member->task.approach &&
            2 * abs(turn_between(bearing, other->member->task.approach)) <
                place->width + other->width)
            return false;
    struct unit there = *place->member->is.unit;
    there.place.centre = jumping_off(&there, group->enemy->is.unit, bearing);
    const struct box *mark = &group->enemy->is.unit->place;
    struct ray sight = ray_between(there.place.centre, mark->centre);
    const struct box closer = box_on(there.place, &sight, EDGES_UP);
    sight = ray_between(closer.centre, mark->centre);
    group->army->go->steps += 24;
    return !outlook_along(game->table, &sight, &closer, mark, true).blind &&
           overhang_of(game->table, &there.place) < INCH &&
           is_open_to(game->table, going_at(game->table, there.place.centre),
                      mover_of(game->book, &there)) &&
           !is_way_closed(game, &there, group->enemy->is.unit);
}

/* One who can charge stays where he is. The rest take the nearest place that is free, and from
 * which the ground lets them charge. With none, a unit comes on behind the others. */
static void find_place(struct group *group, struct place *place)
{
    struct member *member = place->member;
    const struct unit *unit = member->is.unit, *mark = group->enemy->is.unit;
    const bool keeps = place->turns && member->task.kind == TASK_ASSAULT && unit->task.approach &&
                       unit->task.mark == mark->id && unit->task.kind == TASK_ASSAULT &&
                       abs(turn_between(place->bearing, unit->task.approach)) <= FURTHEST_ROUND &&
                       abs(turn_between(place->bearing, unit->task.approach)) > PLACE_STEP / 2;
    const int wanted = keeps ? unit->task.approach : place->bearing;
    const int most = 2 * FURTHEST_ROUND / PLACE_STEP + 1;
    int bearing = turned(wanted, 0), tried = 0;
    while (place->turns && !is_free_place(group, place, bearing) && ++tried < most)
        bearing = turned(wanted, (tried % 2 ? 1 : -1) * PLACE_STEP * ((tried + 1) / 2));
    member->task.approach = tried < most ? 1 + turned(bearing, -1) : 0;
}

static int way_round_to(const struct place *place, int approach)
{
    return abs(turn_between(place->bearing, approach));
}

/* Two who would cross each other's way change places. */
static void uncross(struct group *group)
{
    for (struct place *a = group->place; a < group->place + group->count; a++)
        for (struct place *b = group->place; b < a; b++) {
            struct task *first = &a->member->task, *second = &b->member->task;
            const int one = first->approach, other = second->approach;
            if (!a->turns || !b->turns || !one || !other || !a->width || !b->width ||
                first->kind != second->kind ||
                max_int(way_round_to(a, other), way_round_to(b, one)) + PLACE_STEP / 2 >=
                    max_int(way_round_to(a, one), way_round_to(b, other)))
                continue;
            first->approach = other;
            second->approach = one;
        }
}

static void count_turns(const struct group *group, struct place *place)
{
    const struct member *member = place->member;
    const struct unit *unit = member->is.unit, *mark = group->enemy->is.unit;
    const int bearing = member->task.approach ? member->task.approach : place->bearing;
    const bool straight =
        member->task.kind != TASK_FLANK && way_round_to(place, bearing) <= 2 * PLACE_STEP;
    if (!place->turns)
        return;
    const int way = distance_between(unit->place.centre, jumping_off(unit, mark, bearing)) +
                    (straight ? -NEAR_ENOUGH : member->march / 2);
    place->turns = member->wait + max_int(1, divide_up(way, part_of(member->march, AT_THE_DOUBLE)));
}

/* They wait for others while those add more than the waiting costs. */
static int turns_to_gather(const struct group *group)
{
    struct army *army = group->army;
    const int timing = group->waits_for_all ? ALL_TOGETHER : (int)army->policy.timing,
              wastage = wastage_of(army);
    int first = INT32_MAX, last = 0;
    for (int i = 0; i < group->count; i++) {
        first = min_int(first, group->place[i].turns);
        last = max_int(last, group->place[i].turns);
    }
    last =
        min_int(min_int(last, first + LONGEST_WAIT), max_int(first, turns_to_come(army->game) - 1));
    if (timing || first == last)
        return timing == ALL_TOGETHER ? last : first;
    int best = first, most = 0, left = SURE, patience = SURE, before = 0;
    for (int turns = first; turns <= last; turns++) {
        int figures = 0;
        for (int i = 0; i < group->count; i++)
            figures += group->place[i].turns <= turns ? group->place[i].member->is.figures : 0;
        const int chance = figures > before
                               ? chance_with(army, group->place->member,
                                             max_int(1, part_of(figures, left)), group->enemy)
                               : 0;
        if (part_of(chance, patience) > most) {
            most = part_of(chance, patience);
            best = turns;
        }
        before = figures;
        left -= part_of(left, wastage);
        patience -= part_of(patience, IMPATIENCE + wastage * 3 / 2);
    }
    return best;
}

/* A time that has been set is not put off, until it is so long past that they must begin again. */
static int due_of(const struct group *group)
{
    const struct army *army = group->army;
    const int due = army->turn + min_int(turns_to_gather(group), turns_to_come(army->game));
    const struct task *task = &group->place->member->is.unit->task;
    const bool was_set = is_assault(task->kind) && task->mark == group->enemy->is.unit->id &&
                         task->due >= max_int(1, army->turn - LONGEST_OVERDUE);
    return was_set && group->place->turns <= 1 ? min_int(due, task->due) : due;
}

void plan_group(struct army *army, const struct enemy *enemy)
{
    struct group group = {army, enemy};
    const int id = enemy->is.unit->id;
    EACH_MEMBER (army, member)
        if (member->task.kind == TASK_ASSAULT && member->task.mark == id)
            add_place(&group, member);
    if (!group.count)
        return;
    const bool goes_behind = send_behind_wall(&group);
    for (int hand = -1; hand <= 1 && !lines_a_wall(enemy->is.unit); hand += 2)
        send_horn(&group, hand);
    for (int i = 0; i < group.count; i++)
        find_place(&group, &group.place[i]);
    uncross(&group);
    for (int i = 0; i < group.count; i++)
        count_turns(&group, &group.place[i]);
    group.waits_for_all = goes_behind;
    const int due = due_of(&group);
    for (int i = 0; i < group.count; i++)
        group.place[i].member->task.due = due;
}
