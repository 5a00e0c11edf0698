#include "odds/order_odds.h"
#include "game/action.h"
#include "game/engine.h"
#include "odds/enumerate.h"
#include "odds/kernel.h"
#include "rules/recovery.h"
#include <stdlib.h>

struct trial {
    const struct game *game;
    const struct order *order;
};

static bool try_order(struct play *play, const struct action *action, const void *data,
                      struct outcome *outcome)
{
    const struct trial *trial = data;
    return attempt_order(&(struct attempt){trial->game, play, trial->order, action->body, outcome});
}

/* Each man is treated alone, so the number who come to each end is a binomial one. */
static bool treatment_odds(const struct unit *unit, struct work *work, struct odds *odds)
{
    static const enum figure_state ends[] = {DEAD, STABILISED, FIT};
    const int men = unit->tally[UNTREATED];
    for (int end = 0; end < COUNT(ends); end++) {
        double *chance = odds_begin(work, odds, M_DEAD + end, 0, men), each = 0;
        if (!chance)
            return false;
        for (int roll = 1; roll <= 6; roll++)
            each += (state_after_treatment(roll, care_of(unit)) == ends[end]) / 6.0;
        chance[0] = 1;
        for (int man = 0; man < men; man++)
            add_maybe(chance, man, 1, each);
    }
    return true;
}

bool odds_of_order(const struct game *game, struct play *play, const struct order *order,
                   struct body *body, struct work *work, struct odds *odds)
{
    const struct action action = {.body = body, .actors = order->actors, .bodies = order->units};
    const struct trial trial = {game, order};
    if (order->kind != ORDER_REORGANISE)
        return odds_enumerated(play, &action, try_order, &trial, work, odds);
    /* One trial shows whether it is allowed. */
    const bool allowed = odds_sampled(play, &action, try_order, &trial, 1, work, odds);
    odds_free(odds);
    return allowed && (treatment_odds(&body->unit, work, odds) || work_check(work, play->error));
}

/* Its dice are its own, so that a sample does not depend on the seed. */
bool odds_of_listed(const struct game *game, const struct order *order, struct work *work,
                    struct odds *odds, assegai_error *error)
{
    struct source source = {0};
    struct play play = {game->book, &source, NULL, error, true, false};
    struct action action;
    struct body *body = malloc((size_t)order->units * sizeof *body);
    bool good = body ? muster_order(game, order, body, error) : no_memory(error);
    if (good && (is_fire(order->kind) || order->kind == ORDER_MELEE ||
                 (order->kind == ORDER_CHARGE && !order->charge.withdraws))) {
        action_of(game, order, body, &action);
        good = measure_action(game, &play, order, &action) && odds_of(&play, &action, work, odds);
    } else if (good) {
        good = odds_of_order(game, &play, order, body, work, odds);
    }
    free(body);
    return good;
}

/* A tie begins the throw afresh, so the throws that settle it at once have the odds of all. */
bool odds_of_turn(const struct game *game, struct play *play, const struct sides *sides,
                  double chance[MAX_SIDES])
{
    struct enumerator dice = {.most = max_int(4, sides->count)};
    struct outcome outcome;
    double settled = 0;
    for (int i = 0; i < MAX_SIDES; i++)
        chance[i] = 0;
    do {
        struct source source = {.ask = enumerator_ask, .ask_data = &dice};
        struct play quiet = {play->book, &source, NULL, play->error, play->forced, false};
        struct attempt attempt = {game, &quiet, &(struct order){ORDER_TURN}, NULL, &outcome};
        if (attempt_order(&attempt)) {
            const int side =
                attempt.turn.initiative ? attempt.turn.initiative : attempt.turn.chooser;
            if (side_index(sides, side) < 0)
                return refuse(
                    play->error, "victory",
                    "[no-next-turn] The battle ends with this turn, so nobody starts another.");
            chance[side_index(sides, side)] += enumerator_chance(&dice);
            settled += enumerator_chance(&dice);
        } else if (!source.failed) {
            return false;
        }
    } while (enumerator_next(&dice));
    for (int i = 0; i < MAX_SIDES; i++)
        chance[i] /= settled;
    return true;
}
