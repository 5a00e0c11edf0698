#include "opponent/go.h"

const char *const skill_names[] = {"off", "random", "drill", "cunning", NULL};

const struct standing_orders free_hand = {INT32_MAX, NO_DISTANCE};

const struct player *player_of(const struct go *go, int side)
{
    for (int i = 0; i < go->players; i++)
        if (go->player[i].side == side)
            return &go->player[i];
    return NULL;
}

const struct standing_orders *orders_for(const struct go *go, int side)
{
    const struct player *player = player_of(go, side);
    return player && player->orders ? player->orders : &free_hand;
}

enum skill skill_for(const struct go *go, int side)
{
    const struct player *player = player_of(go, side);
    return player ? player->skill : NO_SKILL;
}

const struct unit *in_full(struct go *go, const struct unit *unit)
{
    struct mind *mind = go->mind;
    int place = 0;
    if (!has(unit, T_GROUP))
        return unit;
    while (place < BODIES_KEPT && mind->body_of[place] != unit->id)
        place++;
    if (place == BODIES_KEPT) {
        place = mind->oldest;
        go->steps += 32;
        mind->body_of[place] = muster(go->game, unit, &mind->body[place], NULL) ? unit->id : 0;
    }
    if (place == mind->oldest)
        mind->oldest = (place + 1) % BODIES_KEPT;
    return mind->body_of[place] ? &mind->body[place].unit : unit;
}

/* Clearing a whole order takes longer than most take to apply, so the caller sets the member of the
 * union that its kind uses. */
struct order *order_to(struct go *go, enum order_kind kind, int unit, int target)
{
    struct order *order = &go->order;
    order->kind = kind;
    order->actors = unit != 0;
    order->units = order->actors + (target != 0);
    order->unit[0] = unit;
    order->unit[1] = target;
    order->side = NO_SIDE;
    order->goal = (struct goal){NO_GOAL};
    return order;
}

/* An order costs more among more units and more terrain, since it is measured against them. */
bool give(struct go *go)
{
    const struct game *game = go->game;
    go->steps +=
        64 + game->last_id / (game->locator ? 8 : 1) + (game->table ? game->table->pieces / 4 : 0);
    const enum order_kind kind = go->order.kind;
    const bool given = go->acts ? game_apply(go->game, go->play, &go->order, &go->outcome)
                                : game_check(game, go->play, &go->order);
    if (given && (is_fire(kind) || kind == ORDER_CHARGE || kind == ORDER_MELEE))
        go->last_fight = game->turn.number;
    return given;
}
