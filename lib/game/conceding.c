#include "game/conceding.h"
#include "game/attempts.h"
#include "game/victory.h"

void withdraw_from_battle(struct game *game, const struct unit *unit, bool escaped)
{
    struct unit gone = *unit;
    gone.away = LEFT_THE_TABLE;
    gone.escaped = escaped;
    gone.arrival = (struct arrival_roll){0};
    set_trait(&gone, T_HIDDEN, false);
    put_whole(game, &gone);
}

/* The one side that is left to fight on, or NO_SIDE if there are more. */
static int sole_rival(const struct game *game, int side)
{
    struct standing standing[MAX_SIDES];
    int rival = NO_SIDE, rivals = 0;
    const int sides = standings_of(game, standing);
    for (int i = 0; i < sides; i++)
        if (standing[i].side != side && (sides == 2 || !has_broken(&standing[i]))) {
            rival = standing[i].side;
            rivals++;
        }
    return rivals == 1 ? rival : NO_SIDE;
}

bool attempt_concede(struct attempt *attempt)
{
    if (sides_of(attempt->game).count < 2)
        return refuse(attempt->play->error, "sides",
                      "[needs-two-sides] There is nobody to concede to: give units another side.");
    const int winner = sole_rival(attempt->game, attempt->order->side);
    if (winner) {
        attempt->turn.winner = winner;
        end_battle(&attempt->turn, BY_CONCESSION);
    }
    return true;
}

/* Among three sides or more, the rest fight on, and its units are lost. */
void keep_concede(struct game *game, const struct attempt *attempt)
{
    EACH_UNIT (game, unit)
        if (!game->turn.over && unit->side == attempt->order->side && !unit->joined &&
            !was_driven_off(unit))
            withdraw_from_battle(game, unit, false);
}
