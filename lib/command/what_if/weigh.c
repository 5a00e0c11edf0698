/* The odds of a request: of its fight, its order, or a whole engagement. */
#include "command/what_if/what_if.h"
#include "odds/order_odds.h"
#include "opponent/engagement.h"

#define USUAL_TRIALS 20000

static struct tactics tactics_of(const struct options *options, int who)
{
    static const enum plan_of_attack plans[] = {
        [STANCE_ADVANCE] = ADVANCE_AND_CHARGE, [STANCE_STAND] = STAND_AND_FIRE};
    return (struct tactics){plans[option_or(options, O_STANCE + who, 0)],
                            option_or(options, O_HOLD_FIRE + who, NO_DISTANCE),
                            option_or(options, O_CHARGE_AT + who, NO_DISTANCE)};
}

/* An order that a unit may not give just now still has odds, as any other action does. A sweep
 * forgets only the turn, so that it can show which of its cells the rules refuse. */
static bool weigh_order(struct call *call, struct work *work, struct odds *odds)
{
    const struct request *request = &call->request;
    struct game game = *call->game;
    assegai_error fault = {0};
    struct play play = call->play;
    play.error = &fault;
    bool good = odds_of_order(&game, &play, &request->order, request->body, work, odds);
    if (!good && fault.code == ASSEGAI_ERROR_REFUSED) {
        if (play.steps)
            add_notice(call, "Not allowed as things stand. %s", fault.text);
        else
            game.turn = (struct turn){0};
        play.forced |= play.steps != NULL;
        odds_free(odds);
        good = odds_of_order(&game, &play, &request->order, request->body, work, odds);
    }
    if (!good && call->error)
        *call->error = fault;
    return good;
}

bool weigh_request(struct call *call, const struct options *options, struct work *work,
                   struct odds *odds)
{
    const struct request *request = &call->request;
    if (!request->kind)
        return weigh_order(call, work, odds);
    if (request->kind != A_ENGAGEMENT)
        return odds_of(&call->play, &request->action, work, odds);
    const struct unit *a = unit_in(request, 0), *b = unit_in(request, 1);
    const int measured = are_placed(call->game, a, b) ? range_between(a, b) : NO_DISTANCE;
    const struct engagement engagement = {option_or(options, O_RANGE, measured),
                                          option_or(options, O_TURNS, MOST_TURNS),
                                          {tactics_of(options, 0), tactics_of(options, 1)},
                                          option_or(options, O_AMMUNITION, NO_AMMUNITION),
                                          options->given[O_RAPID]};
    if (!work->most_trials)
        work->most_trials = USUAL_TRIALS;
    return simulate(&call->play, &request->action, &engagement, option_or(options, O_TRIALS, 0),
                    work, odds);
}
