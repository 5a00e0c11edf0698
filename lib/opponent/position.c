/* The ways in which a unit could better its position. It lists them, scores each by its prospect
 * and by its task, and takes the best that the rules allow. */
#include "opponent/prospect.h"
#include "rules/formation.h"
#include "rules/troops.h"

#define MOST_CHOICES 14
#define COVERS_TRIED 2
#define LEASH (7 * INCH) /* from a post that is only to be kept near */

#define FOR_SHOT PER_CENT(87) /* of each part of a prospect */
#define FOR_FIRE PER_CENT(32)
#define FOR_CHARGE PER_CENT(64)
#define DELAY 4                /* inches that it loses by lying down or forming square */
#define FOR_LATER PER_CENT(20) /* of a gain that takes another action */
#define TROUBLE 6              /* thousandths of its worth, as are the rest, that any move costs */
#define LEAST_GAIN 3
#define PULL 1         /* for an inch toward its goal, */
#define PULL_TO_SEE 6  /* toward a mark that it cannot fire at, */
#define PULL_TO_TAKE 5 /* and toward an objective, with more and less time to spare */
#define PULL_SOON 12
#define PULL_LATE 23
#define TURNS_TO_GROW 5 /* in which the pull of a mark grows by one */

struct choice {
    enum { GO_DOWN, FORM, FACE, DISMOUNT, STRIDE } kind;
    int formation;
    const struct unit *enemy; /* to face */
    struct stride stride;
    const struct terrain *cover; /* that it makes for, or NULL */
    struct prospect prospect;
    int progress, score; /* each is a gain over staying as it is */
};

struct choices {
    struct actor *actor;
    struct prospect now;
    int strength;
    struct point goal;  /* of its task, */
    int within;         /* and how near is near enough */
    int keeps_off;      /* the gap that it leaves to its foes */
    int pull;           /* the worth of an inch toward that */
    struct point ahead; /* the way that it would set out for it */
    int count;
    struct choice choice[MOST_CHOICES];
};

static int worth_of_prospect(const struct prospect *prospect)
{
    return part_of(prospect->shot.worth, FOR_SHOT) - part_of(prospect->fire.worth, FOR_FIRE) -
           part_of(prospect->charge.worth, FOR_CHARGE);
}

static int way_left(const struct choices *choices, struct point from)
{
    return max_int(0, distance_between(from, choices->goal) - choices->within);
}

/* The way to the goal may begin by leading away from it, round closed ground. */
static int progress_to(const struct choices *choices, struct point end)
{
    const struct point from = choices->actor->unit->place.centre;
    const int left = way_left(choices, from);
    if (!left || same_point(choices->ahead, (struct point){0, 0}))
        return left - way_left(choices, end);
    return min_int(left, rounded((int64_t)(end.x - from.x) * choices->ahead.x +
                                 (int64_t)(end.y - from.y) * choices->ahead.y));
}

/* `chance` is that the action does what it is meant to, or that it will still matter. */
static void add_choice(struct choices *choices, struct choice choice, const struct unit *as,
                       int chance)
{
    if (choices->count == MOST_CHOICES)
        return;
    choice.prospect = prospect_of(choices->actor, as);
    choice.progress += progress_to(choices, as->place.centre) * choices->pull / INCH;
    choice.score = part_of(worth_of_prospect(&choice.prospect) - worth_of_prospect(&choices->now) +
                               choice.progress,
                           chance);
    choices->choice[choices->count++] = choice;
}

static void list_formation(struct choices *choices, enum formation formation)
{
    const struct unit *unit = choices->actor->unit;
    struct unit as = *unit;
    if (unit->formation == (int)formation || (formation != OPEN && fit(unit) < LEAST_FORMED))
        return;
    set_formation(&as, formation);
    if (choices->actor->placed) {
        as.place = full_footprint(&as);
        as.shelter =
            max_int(cover_in(spot_at(choices->actor->game->table, as.place.centre).shelter),
                    cover_in(wall_beside(choices->actor->game->table, &as.place)));
    }
    /* A square is slow to move on again. */
    const int delay = formation == SQUARE && way_left(choices, as.place.centre) ? DELAY : 0;
    add_choice(choices, (struct choice){FORM, formation, .progress = -delay * choices->pull}, &as,
               SURE);
}

static void list_formations(struct choices *choices)
{
    const struct unit *unit = choices->actor->unit;
    const struct prospect *now = &choices->now;
    const bool regular = !has(unit, T_IRREGULAR), told = unit->doctrine == HOLD;
    if (is_machine(unit) || is_crew(book_of(choices->actor), unit) ||
        !reach_of_fire(book_of(choices->actor), unit))
        return;
    if (now->charge.worth && regular && !has(unit, T_MOUNTED))
        list_formation(choices, SQUARE);
    if (has(unit, T_GROUP))
        return;
    if (now->fire.worth && !told)
        list_formation(choices, OPEN);
    if (regular && (now->shot.worth || now->charge.worth) && (!told || unit->formation == COLUMN))
        list_formation(choices, LINE);
}

/* In the open, formed troops stay on their feet, unless they are a line in a fire-fight. */
static bool may_lie_down(const struct unit *unit, const struct prospect *now)
{
    if (has(unit, T_IN_POSITION) || has(unit, T_MOUNTED))
        return false;
    return !is_formed(unit) || cover_at_hand(unit) ||
           (unit->formation == LINE && !unit->doctrine && now->fire.worth > now->charge.worth);
}

static void list_postures(struct choices *choices)
{
    struct actor *actor = choices->actor;
    const struct unit *unit = actor->unit;
    struct unit as = *unit;
    const struct unit *enemy = choices->now.charge.enemy ? choices->now.charge.enemy
                               : actor->foes             ? actor->foe->unit
                                                         : NULL;
    if (actor->placed && enemy && !is_machine(unit) && arc_of(unit, enemy->place.centre)) {
        as.place.facing = bearing_of(ray_between(as.place.centre, enemy->place.centre).way);
        add_choice(choices, (struct choice){FACE, .enemy = enemy}, &as, SURE);
        as.place = unit->place;
    }
    if (is_machine(unit) ||
        !(choices->now.fire.worth | choices->now.charge.worth | choices->now.shot.worth))
        return;
    if (has(unit, T_MOUNTED) && reach_of_fire(book_of(actor), unit)) {
        set_trait(&as, T_MOUNTED, false);
        add_choice(choices, (struct choice){DISMOUNT}, &as, SURE);
    } else if (may_lie_down(unit, &choices->now)) {
        /* It would have to get up again. */
        const int delay = way_left(choices, as.place.centre) ? DELAY : 0;
        set_trait(&as, T_IN_POSITION, true);
        add_choice(choices, (struct choice){GO_DOWN, .progress = -delay * choices->pull}, &as,
                   chance_above(fieldcraft_of(unit), unit->leadership + position_threat(unit)));
    }
}

/* A wheel is scored by where it would then go, at a discount. */
static struct stride list_stride(struct choices *choices, struct point goal, int most,
                                 const struct terrain *cover)
{
    struct actor *actor = choices->actor;
    const struct unit *unit = actor->unit;
    const int move = move_of(book_of(actor), unit) * INCH;
    const struct stride stride = stride_to(actor, goal, most, choices->keeps_off);
    struct box end = stride.end;
    struct unit as = *unit;
    int chance = SURE;
    if (!stride.kind)
        return stride;
    if (stride.kind != MOVES || (cover && !is_within(end.centre, goal, INCH / 2))) {
        const struct ray ray =
            ray_between(unit->place.centre, stride.kind == WHEELS ? stride.aim : goal);
        end.centre = cover ? goal : point_on(&ray, min_int(ray.length, move));
        chance = FOR_LATER;
    }
    if (has(unit, T_IN_POSITION))
        chance = part_of(chance, chance_above(fieldcraft_of(unit), unit->leadership + 2));
    suppose_at(actor->game->table, &as, end);
    if (!choices->count && !cover && same_point(goal, choices->goal))
        choices->ahead = way_of(
            stride.kind == OPENS ? bearing_of(ray_toward(&unit->place, goal).way) : stride.bearing);
    const int trouble = choices->strength * TROUBLE / 1000;
    add_choice(choices,
               (struct choice){STRIDE, .stride = stride, .cover = cover, .progress = -trouble}, &as,
               chance);
    return stride;
}

/* Just inside an area, or just behind a wall as the enemy sees it. */
static bool spot_in(const struct actor *actor, int place, const struct unit *enemy,
                    struct point *at)
{
    const struct table *table = actor->game->table;
    const struct bounds *bounds = &table->bounds[place];
    const struct box *own = &actor->unit->place;
    const bool wall = terrain_of(table, place)->crossing;
    const struct point middle = {(bounds->low.x + bounds->high.x) / 2,
                                 (bounds->low.y + bounds->high.y) / 2};
    struct ray ray = ray_between(own->centre, middle);
    int crossing[MAX_POINTS];
    if (wall) {
        ray = ray_between(middle, enemy->place.centre);
        ray.from = point_on(&ray, -12 * INCH);
        ray.length += 12 * INCH;
    }
    const int count = crossings_of(table->piece[place], &ray, crossing);
    for (int i = wall ? count - 1 : 0; i >= 0 && i < count; i += wall ? -1 : 1)
        if (crossing[i] > 0 && (!wall || crossing[i] < ray.length)) {
            *at = point_on(&ray,
                           wall ? crossing[i] - own->half_depth - INCH / 2 : crossing[i] + INCH);
            return is_on(table, *at);
        }
    return false;
}

static void list_cover(struct choices *choices, const struct unit *enemy)
{
    struct actor *actor = choices->actor;
    const struct table *table = actor->game->table;
    const struct unit *unit = actor->unit;
    const int within = turn_march(table->book, unit) * 5 / 4;
    const enum mover mover = mover_of(table->book, unit);
    struct locator_search search = {&table->locator,
                                    bounds_between(unit->place.centre, unit->place.centre, within)};
    int tried = 0;
    for (int place; tried < COVERS_TRIED && (place = next_piece(table, &search)) != NO_MORE;) {
        const struct terrain *terrain = terrain_of(table, place);
        struct point at;
        if (terrain->cover > cover_at_hand(unit) && terrain->cost[loosened(mover)] != IMPASSABLE &&
            spot_in(actor, place, enemy, &at) && is_within(unit->place.centre, at, within))
            tried += list_stride(choices, at, MAX_DISTANCE, terrain).kind != NO_STRIDE;
    }
}

static void list_way(struct choices *choices, int bearing)
{
    const struct unit *unit = choices->actor->unit;
    const int move = move_of(book_of(choices->actor), unit) * INCH;
    const struct ray ray = {unit->place.centre, way_of(bearing)};
    list_stride(choices,
                pulled_onto(choices->actor->game->table, box_on(unit->place, &ray, move)).centre,
                move, NULL);
}

static void list_moves(struct choices *choices)
{
    struct actor *actor = choices->actor;
    const struct unit *unit = actor->unit;
    const struct prospect *now = &choices->now;
    const int left = way_left(choices, unit->place.centre);
    if (left)
        list_stride(choices, choices->goal, left + INCH, NULL);
    const struct unit *danger =
        now->charge.worth > now->fire.worth ? now->charge.enemy : now->fire.enemy;
    const struct unit *enemy = danger ? danger : actor->foes ? actor->foe->unit : NULL;
    if (!enemy)
        return;
    const int toward = bearing_of(ray_between(unit->place.centre, enemy->place.centre).way);
    if (!is_machine(unit))
        list_cover(choices, enemy);
    if (danger && unit->formation != SQUARE && unit->formation != MASS &&
        cover_at_hand(unit) < HARD_COVER)
        list_way(choices, turned(toward, 180));
    if (!reach_of_fire(book_of(actor), unit) || now->charge.worth > now->shot.worth)
        return;
    if (!left || actor->task.kind != TASK_PIN)
        list_way(choices, toward);
    for (int hand = -1; hand <= 1 && !now->shot.worth && actor->foe->range < 36 * INCH; hand += 2)
        list_way(choices, turned(toward, hand * (is_formed(unit) ? 44 : 75)));
}

/* The nearer the end, the more an inch is worth. One with nothing to fire at must get on. */
static void set_goal(struct choices *choices)
{
    struct actor *actor = choices->actor;
    const struct unit *unit = actor->unit;
    const struct task *task = &actor->task;
    const struct foe *mark = marked_foe(actor);
    int per_mille = PULL;
    choices->goal = task->post.x || task->post.y ? task->post : unit->place.centre;
    choices->within = LEASH + unit->place.half_depth;
    choices->keeps_off = KEEPS_CLEAR;
    if (task->kind == TASK_TAKE) {
        choices->within = AT_OBJECTIVE;
        const int turns =
            divide_up(way_left(choices, unit->place.centre), turn_march(book_of(actor), unit));
        const int spare = task->due - actor->game->turn.number + 1 - turns;
        per_mille = spare <= 1 ? PULL_LATE : spare == 2 ? PULL_SOON : PULL_TO_TAKE;
    } else if (task->kind == TASK_PIN && (mark || actor->foes)) {
        const struct unit *enemy = (mark ? mark : actor->foe)->unit;
        const bool sees = choices->now.shot.worth;
        choices->goal = enemy->place.centre;
        choices->within = enemy->place.half_depth + unit->place.half_depth +
                          (sees ? band_of(book_of(actor), unit) * 3 / 2 : SURE_TO_SEE);
        choices->keeps_off = sees ? KEEPS_CLEAR : SURE_TO_SEE;
        per_mille = (sees ? PULL : PULL_TO_SEE) + actor->game->turn.number / TURNS_TO_GROW;
    }
    choices->pull = max_int(1, choices->strength * per_mille / 1000);
}

static bool say_why_it_moves(struct choices *choices, const struct choice *choice)
{
    struct actor *actor = choices->actor;
    struct go *go = actor->go;
    const struct prospect *now = &choices->now, *then = &choice->prospect;
    const int shot = then->shot.worth - now->shot.worth,
              safer = (now->fire.worth - then->fire.worth) / 2,
              spared = (now->charge.worth - then->charge.worth) / 2;
    const int most = max_int(max_int(shot, safer), max_int(spared, choice->progress));
    const struct objective *objective = objective_at(actor->game, choices->goal);
    if (choice->cover)
        return strode(actor, "to have the cover of the %s", choice->cover->entry.name);
    if (most == shot && then->shot.enemy)
        return strode(actor, "to get a better shot at %s", MENTION(go, then->shot.enemy));
    if (most == safer && now->fire.enemy)
        return strode(actor, "to be safer from the fire of %s", MENTION(go, now->fire.enemy));
    if (most == spared && now->charge.enemy)
        return strode(actor, "to be safer from a charge by %s", MENTION(go, now->charge.enemy));
    if (actor->task.kind == TASK_PIN && actor->foes)
        return strode(actor, "to close the range on %s",
                      MENTION(go, (marked_foe(actor) ? marked_foe(actor) : actor->foe)->unit));
    if (actor->task.kind == TASK_TAKE && objective)
        return strode(actor, "to take %s", objective->name);
    return strode(actor, "to keep with the rest");
}

static bool say_why_it_forms(struct choices *choices, const struct choice *choice)
{
    struct go *go = choices->actor->go;
    const struct prospect *now = &choices->now, *then = &choice->prospect;
    const int shot = then->shot.worth - now->shot.worth,
              safer = (now->fire.worth - then->fire.worth) / 2,
              spared = (now->charge.worth - then->charge.worth) / 2;
    if (spared >= max_int(shot, safer) && now->charge.enemy)
        return so_as(go, "to meet a charge by %s", MENTION(go, now->charge.enemy));
    return safer >= shot ? so_as(go, "to be harder to hit") : so_as(go, "to make its fire tell");
}

static bool try_choice(struct choices *choices, const struct choice *choice)
{
    struct actor *actor = choices->actor;
    struct go *go = actor->go;
    switch (choice->kind) {
    case GO_DOWN:
        order_to(go, ORDER_DOWN, actor->unit->id, 0)->cover = -1;
        return give(go) && say_why_it_forms(choices, choice);
    case FORM:
        return try_formation(actor, choice->formation) && say_why_it_forms(choices, choice);
    case DISMOUNT:
        return try_plain(actor, ORDER_DISMOUNT) && say_why_it_forms(choices, choice);
    case FACE:
        return try_facing(actor, choice->enemy) &&
               so_as(go, "to face %s", MENTION(go, choice->enemy));
    default:
        return take_stride(actor, &choice->stride) &&
               (!go->why || say_why_it_moves(choices, choice));
    }
}

/* Cover that a player has given it would be lost for good. */
static bool may_leave(const struct actor *actor)
{
    const struct unit *unit = actor->unit;
    const bool lies_hidden = actor->task.kind == TASK_AMBUSH ||
                             (actor->task.kind == TASK_RESERVE && has(unit, T_HIDDEN));
    return actor->placed && (actor->task.kind == TASK_TAKE ||
                             (unit->doctrine != HOLD && !unit->cover && !lies_hidden));
}

bool improve_position(struct actor *actor, bool before_fire)
{
    struct choices choices;
    if (!is_time_to_move(actor))
        return false;
    choices.actor = actor;
    choices.now = prospect_of(actor, actor->unit);
    choices.strength = strength_of(book_of(actor), actor->unit);
    choices.count = 0;
    choices.ahead = (struct point){0, 0};
    set_goal(&choices);
    if (may_leave(actor))
        list_moves(&choices);
    list_postures(&choices);
    list_formations(&choices);
    const int least = choices.strength * LEAST_GAIN / 1000;
    for (;;) {
        struct choice *best = choices.choice;
        for (int i = 1; i < choices.count; i++)
            best = choices.choice[i].score > best->score ? &choices.choice[i] : best;
        if (!choices.count || best->score <= least ||
            (before_fire && choices.now.shot.worth &&
             best->prospect.shot.worth <= choices.now.shot.worth))
            return false;
        if (try_choice(&choices, best))
            return true;
        best->score = 0;
    }
}
