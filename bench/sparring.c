#include "sparring.h"
#include "opponent/go.h"

/* It gives the legal order that it likes most. It never gives one that it likes at 0. */
struct sparrer {
    const char *name;
    int fire, charge, advance, retire, dig_in, square;
    int at_commander; /* added to fire */
};

static const struct sparrer sparrers[] = {
    {"passive"},
    {"plain", .fire = 5, .charge = 6, .advance = 3},
    {"turtle", .fire = 6, .dig_in = 4, .square = 5},
    {"dodger", .fire = 6, .retire = 4},
    {"sniper", .fire = 5, .charge = 6, .advance = 3, .at_commander = 2},
};

const struct sparrer *sparrer_named(const char *name)
{
    for (int i = 0; i < COUNT(sparrers); i++)
        if (!strcmp(sparrers[i].name, name))
            return &sparrers[i];
    return NULL;
}

struct pick {
    const struct sparrer *sparrer;
    struct go *go;
    int most;
};

static int liking_for(const struct sparrer *sparrer, const struct game *game,
                      const struct order *order)
{
    const struct unit *unit = unit_by_id(game, order->unit[0]);
    switch (order->kind) {
    case ORDER_PANIC:
        return 10;
    case ORDER_RECOVER:
        return sparrer->fire ? 9 : 0;
    case ORDER_FIRE:
        return sparrer->fire ? sparrer->fire + order->fire.how.volley +
                                   sparrer->at_commander * is_commander(&game->unit[order->unit[1]])
                             : 0;
    case ORDER_CHARGE:
        return closes_to_fight(game->book, unit) ? sparrer->charge : 0;
    case ORDER_MOVE:
        return order->goal.kind == TOWARD_UNIT ? sparrer->advance
                                               : (order->goal.kind == FROM_UNIT) * sparrer->retire;
    case ORDER_DOWN:
        return sparrer->dig_in;
    case ORDER_REORGANISE:
        return order->form.formation == SQUARE && !order->goal.kind ? sparrer->square : 0;
    default:
        return order->kind == ORDER_DONE ? 2 : 0;
    }
}

static bool weigh_order(const struct order *order, void *data)
{
    struct pick *pick = data;
    const struct game *game = pick->go->game;
    const bool own = order->units && game->unit[order->unit[0]].side == pick->go->player->side;
    const int liking = own ? liking_for(pick->sparrer, game, order) : 0;
    if (liking > pick->most)
        pick->go->order = *order;
    pick->most = max_int(pick->most, liking);
    return true;
}

bool spar(const struct sparrer *sparrer, struct go *go)
{
    const struct game *game = go->game;
    const int side = go->player->side;
    struct pick pick = {sparrer, go};
    if (turn_is_over(game) || (game->turn.side ? game->turn.side : game->turn.chooser) != side)
        return false;
    if (game->turn.side)
        game_orders(game, acting_unit(game), weigh_order, &pick);
    return (pick.most && give(go)) || next_order(go);
}
