/* What a commander does: rallies, urges on, and keeps close behind those who need him. */
#include "game/baggage.h"
#include "opponent/prospect.h"
#include "rules/recovery.h"

#define BEHIND (4 * INCH) /* the gap to the troops whom he follows */
#define FRIENDS_WEIGHED 2

#define FOR_CALMING PER_CENT(7) /* of a friend's worth, as are the next two */
#define FOR_RECOVERING PER_CENT(10)
#define FOR_MARCHING PER_CENT(2)
#define FOR_FIRING 2            /* times its best shot, since it has two actions */
#define FOR_SAFETY PER_CENT(22) /* of the harm that a move would spare him */
#define FOR_GETTING_BEHIND 1000
#define FOR_EACH_INCH 10 /* that he is from his post */

/* One order that he could give. */
struct word {
    enum order_kind kind;
    const struct unit *to;
    int worth;
    const char *why;
};

static bool give_word(struct actor *actor, const struct word *word)
{
    const int id = actor->unit->id;
    struct order *order = word->kind == ORDER_RALLY
                              ? order_to(actor->go, word->kind, word->to->id, id)
                              : order_to(actor->go, word->kind, id, word->to->id);
    order->word.range = range_for(actor, word->to);
    order->word.skipped = 0;
    order->word.grant = actor->game->turn.phase == PHASE_DECLARE ? GRANT_CHARGE : GRANT_MOVE;
    const int level = level_in(actor->game, word->to);
    if (!give(actor->go))
        return false;
    return word->why ? because(actor->go, "%s", word->why)
                     : because(actor->go, "they are %s%s, and within hearing",
                               level == STEADY ? "only " : "", confidence_names[level]);
}

static int range_to_friend(const struct actor *actor, const struct unit *other)
{
    if (other->side != actor->unit->side || other->id == actor->unit->id || other->joined ||
        !is_alive(actor->game, other))
        return NO_DISTANCE;
    return actor->placed && other->place.half_width ? carry_between(actor->game, actor->unit, other)
                                                    : range_for(actor, other);
}

static int worth_of_rally(struct actor *actor, const struct unit *stored)
{
    const int level = level_in(actor->game, stored);
    if (level <= best_level(stored))
        return 0;
    const struct unit *friend = in_full(actor->go, stored);
    const int gain = level == FRENZIED
                         ? FOR_CALMING
                         : max_int(share_at(level - 1) - share_at(level), PER_CENT(10));
    return part_of(part_of(strength_of(book_of(actor), friend), gain),
                   chance_above(friend->quality, friend->leadership + actor->unit->leadership));
}

/* What a friend would do with a fresh activation. */
static void weigh_urging(struct actor *actor, struct word *word)
{
    const struct rulebook *book = book_of(actor);
    struct body body;
    struct actor friend;
    struct foe *target;
    if (actor->go->distance || !begin_actor(&friend, actor->go, word->to, &body))
        return;
    const struct unit *unit = friend.unit;
    const int strength = strength_of(book, unit);
    friend.act = (struct activation){0};
    if (unit->suppression || unit->formation == DISORGANIZED) {
        word->worth = part_of(strength, FOR_RECOVERING);
        word->why = unit->suppression ? "they are pinned" : "they are in disorder";
        return;
    }
    if (is_pressed(&friend) || friend.task.kind == TASK_ESCAPE) {
        word->worth = part_of(strength, PER_CENT(20));
        word->why = "they have no time to lose";
        return;
    }
    word->worth = best_fire(&friend, &target) * FOR_FIRING;
    word->why = "they have a target";
    const int charge = closes_to_fight(book, unit) ? worth_of_charging(&friend) : 0;
    if (charge > word->worth) {
        word->worth = charge;
        word->why = "they can charge at once";
    }
    const struct foe *mark = marked_foe(&friend);
    if (!word->worth && mark &&
        (is_assault(friend.task.kind) ? friend.task.due <= actor->game->turn.number + 1
                                      : friend.task.kind == TASK_PIN) &&
        gap_between(unit, mark->unit) > 12 * INCH) {
        word->worth = part_of(strength, FOR_MARCHING);
        word->why = "they have ground to make up";
    }
}

/* The kind of order that would speed a friend on now, if any would. */
static enum order_kind urging_for(const struct actor *actor, const struct unit *friend)
{
    const struct game *game = actor->game;
    const struct activation act = activation_of(game, friend);
    const int phase = game->turn.phase;
    if (friend->rank >= actor->unit->rank || is_commander(friend) ||
        heart_of(game, friend) >= BROKEN || !is_commander(actor->unit))
        return NO_ORDER;
    if (!phase)
        return act.finished && !(act.had & HAD_TRANSFER) ? ORDER_TRANSFER : NO_ORDER;
    const bool grants = game->book->rule[R_LEADER_MOVES] && game->turn.initiative != friend->side;
    return grants && ((phase == PHASE_DEFENSIVE_MOVE && !(act.granted & GRANT_MOVE)) ||
                      (phase == PHASE_DECLARE && !(act.granted & GRANT_CHARGE) &&
                       is_assault(friend->task.kind) && friend->task.due <= game->turn.number))
               ? ORDER_GRANT
               : NO_ORDER;
}

static void keep_better(struct actor *actor, struct word word, int range, struct word *best)
{
    if (range > NO_ROLL_WITHIN)
        word.worth = part_of(word.worth, chance_above(actor->unit->quality, word.to->leadership));
    if (word.worth > best->worth)
        *best = word;
}

static struct word best_word(struct actor *actor)
{
    const struct game *game = actor->game;
    const int voice = voice_range(game->book, actor->unit), phase = game->turn.phase;
    struct nearby nearby =
        actor->placed ? nearby_to(game, actor->unit, voice)
                      : nearby_in(game, bounds_between((struct point){0, 0}, (struct point){0, 0},
                                                       MAX_DISTANCE));
    struct word best = {NO_ORDER};
    int weighed = 0;
    for (const struct unit *other; (other = next_nearby(&nearby));) {
        const int range = range_to_friend(actor, other);
        if (range == NO_DISTANCE || range > voice)
            continue;
        if (!phase || phase == PHASE_RALLY)
            keep_better(actor, (struct word){ORDER_RALLY, other, worth_of_rally(actor, other)},
                        range, &best);
        struct word word = {urging_for(actor, other), other};
        if (word.kind == ORDER_GRANT)
            word = (struct word){ORDER_GRANT, other, fit(other) + 1, "they cannot go without it"};
        else if (word.kind && weighed++ < FRIENDS_WEIGHED)
            weigh_urging(actor, &word);
        keep_better(actor, word, range, &best);
    }
    return best;
}

bool rally_friend(struct actor *actor)
{
    if (book_of(actor)->rule[R_RALLY_BY] && !actor->unit->rank && !has(actor->unit, T_GROUP))
        return false;
    const struct word word = best_word(actor);
    return word.kind && give_word(actor, &word);
}

/* The troops whom he goes with: his mark, unless they are beaten or gone, or else the nearest. */
static const struct unit *troops_to_follow(const struct actor *actor)
{
    const struct unit *best = unit_by_id(actor->game, actor->task.mark);
    int least = INT32_MAX;
    if (best && range_to_friend(actor, best) != NO_DISTANCE && !is_beaten(best))
        return best;
    best = NULL;
    EACH_UNIT (actor->game, other) {
        const int range = is_commander(other) ? NO_DISTANCE : range_to_friend(actor, other);
        const int cost = range + is_beaten(other) * 24 * INCH;
        best = range != NO_DISTANCE && cost < least ? other : best;
        least = best == other ? cost : least;
    }
    return best;
}

/* How far a place is from the nearest foe who is in the fight. */
static int distance_from_foes(struct actor *actor, struct point at)
{
    int least = MAX_DISTANCE;
    EACH_FOE (actor, foe)
        if (foe->heart < BROKEN)
            least = min_int(least, distance_between(at, foe->unit->place.centre));
    return least;
}

/* Straight behind them, or to one side of that if it is further from the enemy. If enemies are
 * behind them too, he gets away from the nearest. */
static struct point post_behind(struct actor *actor, const struct unit *troops)
{
    const struct unit *enemy = nearest_enemy(actor->game, troops, NULL);
    const int away = bearing_of(ray_away(&troops->place, enemy).way);
    struct point best = troops->place.centre;
    int most = -1;
    for (int i = 0; i < 3; i++) {
        const struct ray ray = {troops->place.centre,
                                way_of(turned(away, (i == 1) * 60 - (i == 2) * 60))};
        struct box post = actor->unit->place;
        int span[2] = {0, 0};
        post.centre = ray.from;
        overlaps_along(&post, &ray, &troops->place, span);
        post = pulled_onto(actor->game->table, box_on(post, &ray, span[1] + BEHIND));
        const int safety = distance_from_foes(actor, post.centre) + !i * 2 * INCH;
        best = safety > most ? post.centre : best;
        most = max_int(most, safety);
    }
    if (!enemy || !actor->foes || most > range_between(troops, enemy) + 2 * INCH)
        return best;
    const struct ray back = ray_away(&actor->unit->place, actor->foe->unit);
    return pulled_onto(actor->game->table,
                       box_on(actor->unit->place, &back, range_between(troops, enemy)))
        .centre;
}

static int danger_at(struct actor *actor, const struct unit *as)
{
    const struct prospect prospect = prospect_of(actor, as);
    return prospect.fire.worth + prospect.charge.worth / 2;
}

bool command(struct actor *actor)
{
    struct go *go = actor->go;
    const struct unit *unit = actor->unit, *troops = actor->placed ? troops_to_follow(actor) : NULL;
    const struct word word = best_word(actor);
    if (!troops || !is_time_to_move(actor))
        return word.kind && give_word(actor, &word);
    const struct point post = post_behind(actor, troops);
    const int way = distance_between(unit->place.centre, post);
    const struct stride stride = stride_to(actor, post, way < 2 * INCH ? 0 : way, KEEPS_CLEAR);
    int worth = 0;
    if (stride.kind && word.kind) {
        struct unit as = *unit;
        suppose_at(actor->game->table, &as, stride.end);
        const bool ahead = distance_from_foes(actor, unit->place.centre) <
                           distance_from_foes(actor, troops->place.centre) + 2 * INCH;
        worth = part_of(danger_at(actor, unit) - danger_at(actor, &as), FOR_SAFETY) +
                ahead * FOR_GETTING_BEHIND + way * FOR_EACH_INCH / INCH;
    }
    if (word.worth > worth && give_word(actor, &word))
        return true;
    const struct foe *threat = threat_to(actor);
    if (threat && run_into_square(actor, threat))
        return true;
    if (take_stride(actor, &stride))
        return strode(actor, "to keep behind %s", MENTION(go, troops));
    return word.kind && give_word(actor, &word);
}

bool rally_itself(struct actor *actor, enum confidence from)
{
    const struct unit *unit = actor->unit;
    return has(unit, T_GROUP) && book_of(actor)->rule[R_RALLY_BY] &&
           calm_level(unit->confidence) >= (int)from && try_plain(actor, ORDER_SELF_RALLY) &&
           because(actor->go, "its commander is with it");
}
