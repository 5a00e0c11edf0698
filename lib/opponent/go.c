#include "opponent/go.h"

const char *const skill_names[] = {"off", "random", "drill", "cunning", NULL};

const struct standing_orders free_hand = {INT32_MAX, NO_DISTANCE};

const struct standing_orders *orders_for(const struct go *go, int side)
{
    for (int i = 0; i < go->players; i++)
        if (go->player[i].side == side && go->player[i].orders)
            return go->player[i].orders;
    return &free_hand;
}

enum skill skill_for(const struct go *go, int side)
{
    for (int i = 0; i < go->players; i++)
        if (go->player[i].side == side)
            return go->player[i].skill;
    return NO_SKILL;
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
    go->steps += 64 + game->last_id + (game->table ? game->table->pieces : 0);
    return go->acts ? game_apply(go->game, go->play, &go->order, &go->outcome)
                    : game_check(game, go->play, &go->order);
}
