/* Makes a plan, from the most pressing tasks to the least. */
#include "game/baggage.h"
#include "opponent/army.h"
#include "rules/troops.h"

#define CHOICES 3                 /* of each part of a policy */
#define CALLS_RESERVE (14 * INCH) /* an enemy so near */
#define USUAL_TURNS 8
#define COVERS_WITHIN (30 * INCH) /* firers so near to an assault's mark help it in */

int policy_code(struct policy policy)
{
    const int later = (int)policy.approach + CHOICES * policy.focus;
    return (int)policy.posture + CHOICES * ((int)policy.timing + CHOICES * later);
}

struct policy policy_from(int code)
{
    return (struct policy){code % CHOICES, code / CHOICES % CHOICES,
                           code / (CHOICES * CHOICES) % CHOICES,
                           code / (CHOICES * CHOICES * CHOICES)};
}

struct task task_by_doctrine(const struct game *game, const struct unit *unit)
{
    static const int kinds[] = {
        [HOLD] = TASK_PIN,      [ASSAULT] = TASK_ASSAULT, [SKIRMISH] = TASK_PIN,
        [FLANK] = TASK_ASSAULT, [SUPPORT] = TASK_PIN,     [RESERVE] = TASK_RESERVE};
    const enum doctrine doctrine = doctrine_of(game->book, unit);
    if (unit->doctrine == HOLD)
        return (struct task){TASK_HOLD};
    return (struct task){doctrine == SUPPORT && is_commander(unit) ? TASK_SUPPORT
                                                                   : kinds[doctrine]};
}

void plan_by_distances(struct go *go, int id)
{
    struct game *game = go->game;
    struct task task = task_by_doctrine(game, in_full(go, &game->unit[id]));
    int least = INT32_MAX;
    EACH_UNIT (game, other) {
        const int cost = go->distance[other->id] + is_beaten(other) * MAX_DISTANCE;
        game->unit[other->id].task = (struct task){NO_TASK};
        /* A wall shelters him only if it is between them. */
        if (other->id != id && are_placed(game, &game->unit[id], other))
            game->unit[other->id].shelter =
                cover_in(sighting_of(game, &game->unit[id], other).shelter);
        if (go->distance[other->id] == NO_DISTANCE || same_side(other, &game->unit[id]) ||
            !is_known_to(other, game->unit[id].side) || !is_alive(game, other) || cost >= least)
            continue;
        least = cost;
        task.mark = other->id;
    }
    task.planned = game->turn.number;
    game->unit[id].task = task;
}

/* A unit that has been told to be a reserve waits until the enemy is near, a friend is beaten, or
 * half the time is gone. It then follows its arms. */
static void heed_doctrines(struct army *army)
{
    const int last = last_turn_of(army->game) ? last_turn_of(army->game) : USUAL_TURNS;
    bool needed = 2 * army->turn > last;
    EACH_UNIT (army->game, unit)
        needed |= unit->side == army->side && (is_beaten(unit) || is_destroyed(unit));
    EACH_MEMBER (army, member) {
        if (member->doctrine != RESERVE)
            continue;
        if (needed || member->range < CALLS_RESERVE)
            member->doctrine = member->is.closes ? ASSAULT : HOLD;
        else
            member->task.kind = TASK_RESERVE;
    }
}

static bool is_troops_in_heart(const struct army *army, const struct member *member)
{
    return member->is.heart < BROKEN && !member->wait && !is_commander(member->is.unit) &&
           !is_baggage(army->game->book, member->is.unit);
}

/* What a defender gathers on: the nearest objective that a friend is given, or else the strongest
 * friend, with less for the way to him. */
static struct point rallying_point(struct army *army, const struct member *member)
{
    struct point best = centre_of(&member->is);
    int64_t most = 0;
    EACH_MEMBER (army, other) {
        if (!is_within(centre_of(&other->is), centre_of(&member->is), 48 * INCH) ||
            !is_troops_in_heart(army, other))
            continue;
        const bool posted = other->task.kind == TASK_TAKE;
        const int way = range_between(member->is.unit, other->is.unit);
        const int64_t draw =
            (int64_t)other->is.strength * (posted ? 8 : 1) * 1000 / (48 * INCH + way);
        if (draw > most)
            best = posted ? other->task.post : centre_of(&other->is);
        most = draw > most ? draw : most;
    }
    return best;
}

/* Firers help the assault in, if there is one near. */
static const struct enemy *enemy_to_pin(struct army *army, const struct member *member)
{
    const struct enemy *best = member->nearest;
    int least = member->range + 8 * INCH;
    EACH_ENEMY (army, enemy) {
        const bool focus = enemy->is.unit->id == army->policy.focus;
        if (!(enemy->units || focus || enemy->bounty) || enemy->is.heart >= BROKEN)
            continue;
        const int range = range_between(member->is.unit, enemy->is.unit) - focus * COVERS_WITHIN;
        best = range < least ? enemy : best;
        least = min_int(least, range);
    }
    return best;
}

static void plan_the_rest(struct army *army)
{
    EACH_MEMBER (army, member) {
        const struct unit *unit = member->is.unit;
        if (!is_free(member) || is_commander(unit))
            continue;
        if (unit->doctrine == HOLD)
            member->task = (struct task){TASK_HOLD};
        else if (has(unit, T_HIDDEN) && (army->defends || member->is.closes))
            member->task = (struct task){TASK_AMBUSH};
        else if (member->is.closes || is_baggage(army->game->book, unit))
            member->task = (struct task){TASK_RESERVE, .post = rallying_point(army, member)};
        else if (army->defends || !member->nearest)
            member->task = (struct task){TASK_HOLD, .post = rallying_point(army, member)};
        else
            member->task = (struct task){TASK_PIN, .mark = enemy_to_pin(army, member)->is.unit->id};
    }
}

/* A commander goes with strong troops who are close to the fight, and whom no other has. */
static void plan_command(struct army *army, struct member *commander)
{
    const struct member *best = NULL;
    int64_t most = 0;
    EACH_MEMBER (army, other) {
        if (!is_troops_in_heart(army, other) || has(other->is.unit, T_AIRBORNE))
            continue;
        const int id = other->is.unit->id, way = range_between(commander->is.unit, other->is.unit);
        const int kept = commander->is.unit->task.mark == id ? 3 : 2;
        const int64_t draw = (int64_t)other->is.strength * kept * 100 * INCH / (12 * INCH + way) *
                             100 * INCH / (24 * INCH + other->range);
        best = draw > most ? other : best;
        most = draw > most ? draw : most;
    }
    commander->task = (struct task){TASK_SUPPORT, .mark = best ? best->is.unit->id : 0};
}

static void hand_out(struct army *army)
{
    EACH_MEMBER (army, member) {
        struct unit unit = *member->is.unit;
        unit.task = member->task;
        unit.task.kind = unit.task.kind ? unit.task.kind : TASK_HOLD;
        unit.task.planned = army->turn;
        unit.task.policy = policy_code(army->policy);
        if (!unit.task.mark && member->nearest)
            unit.task.mark = member->nearest->is.unit->id;
        put_unit(army->go->game, &unit);
    }
}

static void plan_tasks(struct army *army, struct go *go, int side, int policy)
{
    survey_army(army, go, side, policy_from(policy));
    heed_doctrines(army);
    plan_escapes(army);
    plan_objectives(army);
    plan_assaults(army);
    plan_search(army);
    plan_the_rest(army);
    EACH_MEMBER (army, member)
        if (is_free(member))
            plan_command(army, member);
}

/* Before it gives up, it weighs the assaults that it could make with reserves and pickets too. */
static void weigh_last_throw(struct army *army)
{
    army->is_last_throw = true;
    EACH_ENEMY (army, enemy)
        enemy->units = 0;
    EACH_MEMBER (army, member) {
        member->task = (struct task){NO_TASK};
        member->doctrine = member->is.closes ? ASSAULT : member->doctrine;
    }
    plan_assaults(army);
}

void make_plan(struct go *go, int side, int policy)
{
    struct army *army = go->mind->army;
    plan_tasks(army, go, side, policy);
    if (orders_for(go, side) == &free_hand && is_lost_cause(army)) {
        weigh_last_throw(army);
        if (!is_lost_cause(army))
            plan_tasks(army, go, side, policy);
        else
            EACH_MEMBER (army, member)
                member->task = (struct task){TASK_WITHDRAW};
    }
    hand_out(army);
}
