#include "opponent/lookahead.h"
#include "game/known.h"
#include "game/room.h"
#include "opponent/playout.h"

#define DOUBT 40 /* in thousandths, for one playout */
#define TRIES_TO_HIDE 24
#define MOST_PLAYOUTS 400

bool begin_lookahead(struct lookahead *ahead, struct go *go, int side, int turns, long budget)
{
    struct game *known = &go->mind->known;
    *ahead = (struct lookahead){go, side, turns, budget, go->steps};
    if (!game_known_to(known, go->game, side)) {
        go->game->no_memory = true;
        return false;
    }
    ahead->has_unseen = known->overview.unfinished_turn;
    take_for_whole(known);
    EACH_UNIT (known, unit)
        known->unit[unit->id].computer = NO_SKILL;
    return true;
}

/* In thousandths of what would break a side: half by its men, and half by its strength. */
static int losses_of(const struct game *game, int side, bool own, int break_point)
{
    int64_t figures = 1, left = 0, strength = 1, kept = 0;
    EACH_UNIT (game, unit) {
        if (!unit->count || !unit->side || (unit->side == side) != own)
            continue;
        const struct unit *whole = whole_of(game, unit);
        const bool gone = was_driven_off(whole) || has(unit, T_DISABLED);
        const int share =
            gone ? 0 : share_at(level_in(game, whole)) * (25 - whole->suppression) / 25;
        struct unit fresh = *unit;
        fresh.tally[FIT] = unit->count;
        fresh.tally[LIGHTLY_WOUNDED] = 0;
        fresh.hull = unit->size;
        figures += unit->count;
        strength += strength_of(game->book, &fresh);
        left += (int64_t)fit(unit) * (share - share * unit->fatigue / 16);
        kept += fit(unit) ? (int64_t)strength_of(game->book, unit) * share : 0;
    }
    return (int)(2 * (int64_t)SURE - left / figures - kept / strength) * 50 /
           max_int(1, break_point);
}

/* For a side, in thousandths. Points count for more as time runs out. */
static int worth_of_game(const struct game *game, int side)
{
    struct standing standing[MAX_SIDES];
    int limit[2] = {50, 50}, lead = 0, points = 0, winner = game->turn.winner;
    for (int i = 0, sides = standings_of(game, standing); i < sides; i++) {
        const int enemy = standing[i].side != side;
        limit[enemy] = game->victory && game->victory->judged ? standing[i].break_point : 50;
        lead += enemy ? -standing[i].points : standing[i].points;
        points += standing[i].points;
    }
    const int worth =
        losses_of(game, side, false, limit[1]) - losses_of(game, side, true, limit[0]);
    if (game->turn.over || judge(game, &winner))
        return worth / 2 + (winner == side ? 700 : (winner ? -700 : 0));
    if (!last_turn_of(game))
        return worth;
    const int holder = game->victory->holder;
    const int ahead =
        lead ? (lead > 0) - (lead < 0) : (holder == side) - (holder && holder != side);
    /* However many points are at stake, a lead weighs no more than three objectives. */
    return worth + (300 * ahead + 450 * lead / max_int(3, points)) / (1 + turns_to_come(game));
}

/* One like an enemy whom it can see, in cover that none of its own units has come close to. */
static void suppose_hidden(struct game *game, int side, struct generator *dice)
{
    const struct unit *like = NULL;
    int seen = 0;
    EACH_UNIT (game, unit)
        if (unit->side && unit->side != side && stands_on_table(game, unit) && unit->count &&
            !is_commander(unit) && !is_machine(unit) && generator_die(dice, ++seen) == 1)
            like = unit;
    if (!like || game->last_id == MAX_UNITS)
        return;
    struct unit_room room;
    struct unit *unit = unit_copy(&room, like);
    unit->id = game->last_id + 1;
    unit->serial = 0;
    unit->act = (struct activation){0};
    set_trait(unit, T_HIDDEN, true);
    for (int i = 0; i < TRIES_TO_HIDE; i++) {
        unit->place.centre.x = generator_die(dice, game->table->size.x);
        unit->place.centre.y = generator_die(dice, game->table->size.y);
        const struct seeker seeker = seeker_for(game, unit);
        const struct unit *nearest = nearest_enemy(game, unit, NULL);
        if (could_hide(game->table, unit->place.centre) &&
            (!nearest || gap_between(unit, nearest) > 6 * INCH) &&
            !hindrance_at(&seeker, unit->place.centre).kind) {
            put_unit(game, unit);
            return;
        }
    }
}

/* One playing of a course. Its dice come from nothing but the turn and a count, and so are the same
 * for every course. The enemy mostly does as `drill` would, and sometimes otherwise. */
struct playing {
    struct source source;
    struct play play;
    struct go go;
};

static bool begin_playing(struct playing *playing, const struct lookahead *ahead,
                          const struct course_of_action *course, int number)
{
    static const struct policy others[] = {{0}, {TO_ATTACK, AT_ONCE}, {0}, {0}, {TO_DEFEND}};
    struct mind *mind = ahead->go->mind;
    struct game *game = &mind->trial;
    const struct sides sides = sides_of(&mind->known);
    const uint64_t seed =
        (uint64_t)mind->known.turn.number * MAX_UNITS + (uint64_t)ahead->course->unit;
    playing->source = (struct source){generator_for_trial(seed, (uint64_t)number)};
    playing->play = (struct play){mind->known.book, &playing->source};
    playing->go = (struct go){game,
                              &playing->play,
                              mind,
                              sides.count,
                              .choice_dice = generator_for_trial(~seed, (uint64_t)number),
                              .acts = true,
                              .keeps_time = true};
    for (int i = 0; i < sides.count; i++)
        playing->go.player[i] = (struct player){
            sides.side[i], DRILL, .for_person = true,
            .policy = sides.side[i] == ahead->side ? course->policy
                                                   : policy_code(others[number % COUNT(others)])};
    if (!copy_for_playout(game, &mind->known, &mind->locator)) {
        ahead->go->game->no_memory = true;
        return false;
    }
    if (ahead->has_unseen && number % 2)
        suppose_hidden(game, ahead->side, &playing->source.generator);
    return true;
}

static void add_to_print(uint64_t *print, const int *part, int parts)
{
    for (int i = 0; i < parts; i++)
        *print = (*print ^ (unsigned)part[i]) * UINT64_C(1099511628211);
}

/* The plan that it makes, or the activation of its unit. Returns a print of that. */
static uint64_t begin_course(struct go *go, int side, const struct course_of_action *course)
{
    struct game *game = go->game;
    const struct order *order = &go->order;
    uint64_t print = (unsigned)course->unit;
    if (!course->unit) {
        forget_bodies(go->mind);
        make_plan(go, side, course->policy);
        EACH_UNIT (game, unit) {
            const struct task *task = &unit->task;
            const int parts[] = {task->kind, task->mark, task->due, task->approach, task->post.x};
            add_to_print(&print, parts, COUNT(parts));
        }
        return print;
    }
    game->unit[course->unit].task = course->task;
    while (is_waiting(game, &game->unit[course->unit]) &&
           order_for_unit(go, &game->unit[course->unit])) {
        const int parts[] = {order->kind,
                             order->units ? order->unit[order->units - 1] : 0,
                             order->units,
                             order->goal.point.x / INCH,
                             order->goal.point.y / INCH,
                             order->goal.facing,
                             order->kind == ORDER_REORGANISE ? order->form.formation : 0};
        add_to_print(&print, parts, COUNT(parts));
    }
    return print;
}

static void end_playing(struct lookahead *ahead, const struct playing *playing)
{
    ahead->go->steps += playing->go.steps + 16L * playing->go.game->last_id;
    ahead->go->game->no_memory |= playing->go.game->no_memory;
}

static long spent_by(const struct lookahead *ahead)
{
    return ahead->go->steps - ahead->began;
}

void propose(struct lookahead *ahead, struct course_of_action course)
{
    struct playing playing;
    if (ahead->courses == MOST_COURSES || (ahead->courses && spent_by(ahead) > ahead->budget / 4))
        return;
    ahead->course[ahead->courses] = course;
    if (begin_playing(&playing, ahead, &course, 0)) {
        ahead->course[ahead->courses].print = begin_course(&playing.go, ahead->side, &course);
        end_playing(ahead, &playing);
    }
    int same = 0;
    while (ahead->course[same].print != ahead->course[ahead->courses].print)
        same++;
    ahead->courses += same == ahead->courses;
}

/* False if the budget will not stretch to the end of it. */
static bool play_course(struct lookahead *ahead, struct course_of_action *course, int number)
{
    struct playing playing;
    if (!begin_playing(&playing, ahead, course, number))
        return false;
    struct go *go = &playing.go;
    const int last_turn = go->game->turn.number + ahead->turns;
    begin_course(go, ahead->side, course);
    go->most_steps = ahead->budget / 4;
    play_on(go, last_turn);
    end_playing(ahead, &playing);
    course->worth += worth_of_game(go->game, ahead->side);
    return go->steps <= go->most_steps && !go->game->no_memory;
}

/* The first course stays to the end, as the measure of the others. */
static void drop_weaker_half(struct lookahead *ahead)
{
    struct course_of_action *course = ahead->course;
    for (int i = 2; i < ahead->courses; i++)
        for (int j = i; j > 1 && course[j].worth > course[j - 1].worth; j--) {
            const struct course_of_action better = course[j];
            course[j] = course[j - 1];
            course[j - 1] = better;
        }
    ahead->courses = 1 + ahead->courses / 2;
}

const struct course_of_action *best_course(struct lookahead *ahead)
{
    const struct course_of_action *course = ahead->course;
    const long before = spent_by(ahead);
    int rounds = 1;
    if (ahead->courses < 2 || !play_course(ahead, ahead->course, 0))
        return course;
    /* Among many units it weighs only as many as it can play a few times. */
    const long afforded = (ahead->budget - before) / (4 * (spent_by(ahead) - before + 1));
    ahead->courses = afforded < ahead->courses ? (int)afforded : ahead->courses;
    ahead->course->worth = 0;
    for (int courses = ahead->courses; courses > 2; courses = 1 + courses / 2)
        rounds++;
    for (; rounds && ahead->courses > 1 && spent_by(ahead) < ahead->budget; rounds--) {
        const long end = spent_by(ahead) + (ahead->budget - spent_by(ahead)) / rounds;
        do {
            ahead->playouts++;
            for (int i = 0; i < ahead->courses; i++)
                if (!play_course(ahead, &ahead->course[i], ahead->playouts))
                    return course;
        } while (spent_by(ahead) < end && ahead->playouts < MOST_PLAYOUTS);
        drop_weaker_half(ahead);
    }
    /* Over few playouts, a small lead is only luck. */
    return ahead->courses > 1 &&
                   course[1].worth - course[0].worth > (int64_t)DOUBT * root_of(ahead->playouts)
               ? course + 1
               : course;
}
