/* The orders that cost nothing, or that cannot wait for the side's go. */
#include "opponent/actor.h"
#include "opponent/drill.h"

#define WORTH_FIGHTING PER_CENT(39)

/* In a melee that it begins from contact. */
static int chance_against(struct actor *actor, struct foe *foe)
{
    const struct unit *unit = actor->unit;
    const struct charger charger = {unit, fit(unit), 0,
                                    aspect_for(actor, look_at(actor, foe), unit, foe->unit)};
    return chance_of_melee(book_of(actor), &charger, in_full(actor->go, foe->unit));
}

/* It is asked after every order, so this is the quick part of the answer. */
static bool may_follow_up(const struct game *game, const struct unit *unit,
                          const struct unit *nearest)
{
    if (!unit->follow)
        return nearest && may_be_within(unit, nearest, 0) && !gap_between(unit, nearest);
    return !has_task(game, unit) || is_assault(unit->task.kind) || level_in(game, unit) == FRENZIED;
}

/* Those who came to attack follow up, and fight again if they catch anyone whom they can beat. */
static bool follow_up(struct go *go, const struct unit *unit)
{
    struct body body;
    struct actor actor;
    const bool placed = !go->distance && is_placed(go->game, unit);
    const struct unit *nearest = placed ? nearest_enemy(go->game, unit, NULL) : NULL;
    if (!may_follow_up(go->game, unit, nearest) || !begin_actor(&actor, go, unit, &body) ||
        !actor.foes)
        return false;
    struct foe *foe = actor.foe;
    EACH_FOE (&actor, other)
        foe = other->unit == nearest ? other : foe;
    if (!unit->follow) {
        if (chance_against(&actor, foe) < WORTH_FIGHTING)
            return false;
        order_to(go, ORDER_MELEE, unit->id, foe->unit->id)->charge =
            (struct charge_order){{NO_DISTANCE}};
        return give(go) && because(go, "it has caught them");
    }
    if (actor.unit->confidence != FRENZIED &&
        !(is_assault(actor.task.kind) && look_at(&actor, foe)->gap < 10 * INCH &&
          chance_against(&actor, foe) >= WORTH_FIGHTING))
        return false;
    order_to(go, ORDER_PURSUE, unit->id, 0)->move = (struct move_order){NO_DISTANCE};
    return give(go) && so_as(go, "to follow up its victory");
}

bool interject(struct go *go, const struct unit *unit)
{
    const struct game *game = go->game;
    const int had = unit->act.turn == game->turn.number ? unit->act.had : 0;
    if (has(unit, T_PANIC_DUE) && give_plain(go, ORDER_PANIC, unit->id, 0))
        return because(go, "its test is due");
    if (unit->colours_seen) {
        const bool fallen = unit->colours_seen & SEEN_FALLEN;
        struct order *order = order_to(go, ORDER_CONFIDENCE, unit->id, 0);
        order->test.situations = 0;
        order->test.threat = NO_TEST;
        if (give(go))
            return because(go, "it has seen the colours %s", fallen ? "fall" : "retire");
    }
    if ((had & (HAD_SIGHT_OF_RETREAT | HAD_SELF_RALLY)) == HAD_SIGHT_OF_RETREAT &&
        give_plain(go, ORDER_SELF_RALLY, unit->id, 0))
        return because(go, "it has seen the enemy fall back");
    return (unit->follow || had & HAD_PURSUIT) && had & HAD_MELEE && follow_up(go, unit);
}

/* One who would only stand and fire in his own go does so now, before the mover's friends come on.
 * A square that has other faces to fire waits. */
bool try_reaction(struct go *go, const struct unit *mover)
{
    struct body body;
    struct actor actor;
    struct foe *target;
    struct nearby nearby = nearby_to(go->game, mover, 12 * INCH);
    for (const struct unit *unit; (unit = next_nearby(&nearby));) {
        if (unit->side == mover->side || unit->suppression || unit->gun_count ||
            !(unit->formation == SQUARE || has(unit, T_IN_POSITION)) || has(unit, T_GROUP) ||
            has(unit, T_HIDDEN) || skill_for(go, unit->side) < DRILL ||
            !is_placed(go->game, unit) || range_between(unit, mover) > 12 * INCH ||
            !is_waiting(go->game, unit) || activation_of(go->game, unit).actions ||
            !begin_actor(&actor, go, unit, &body) || (unit->formation == SQUARE && actor.foes > 1))
            continue;
        if (best_fire(&actor, &target) && target->unit == mover &&
            try_fire(&actor, ORDER_REACT, target))
            return because(go, "they are coming on at the double");
    }
    return false;
}
