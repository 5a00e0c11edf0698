/* Lists the legal orders: each that might be legal is made and checked. */
#include "game/offer.h"
#include "game/turn.h"

static void list_unit_orders(struct lister *lister, struct survey *survey, const struct unit *unit)
{
    if (lister->stopped || !is_alive(lister->game, unit))
        return;
    turn_survey_to(survey, unit);
    offer_all(lister, unit);
}

static void list_turn_orders(struct lister *lister)
{
    const struct turn *turn = &lister->game->turn;
    const struct sides sides = sides_of(lister->game);
    if (turn_is_over(lister->game)) {
        offer(lister, (struct order){ORDER_TURN});
        return;
    }
    for (int i = 0; i < sides.count && !turn->side; i++)
        if (count_waiting(lister->game, sides.side[i]))
            offer(lister, (struct order){ORDER_FIRST, .side = sides.side[i]});
    offer(lister, (struct order){turn->phase ? ORDER_PHASE : ORDER_PASS});
}

bool game_turn_orders(const struct game *game, order_fn *visit, void *data)
{
    struct lister lister = {game, {.book = game->book}, visit, NULL, data, false};
    list_turn_orders(&lister);
    return !lister.stopped;
}

bool game_sift_orders(const struct game *game, const struct unit *only, order_fn *visit,
                      refusal_fn *refused, void *data)
{
    assegai_error why;
    struct survey survey;
    struct lister lister = {
        &survey.game, {game->book, .error = refused ? &why : NULL}, visit, refused, data};
    take_survey(&survey, game);
    if (only) {
        list_unit_orders(&lister, &survey, whole_of(game, only));
        return !lister.stopped;
    }
    list_turn_orders(&lister);
    EACH_UNIT (game, unit)
        if (!unit->joined)
            list_unit_orders(&lister, &survey, unit);
    return !lister.stopped;
}

bool game_orders(const struct game *game, const struct unit *only, order_fn *visit, void *data)
{
    return game_sift_orders(game, only, visit, NULL, data);
}
