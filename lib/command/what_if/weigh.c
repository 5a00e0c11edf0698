/* The odds of a request: of its fight, its order or a whole duel; as typed, or in a sweep's cell.
 */
#include "command/forecast/forecast.h"
#include "command/play/salvo.h"
#include "odds/order_odds.h"

/* An order that a unit may not give just now still has odds, as any other action does, and the
 * reply says that it is not legal. But a move, or a cell of a sweep, is forgiven only the state of
 * the turn: its odds would otherwise promise ground that it could never cover. */
static bool weigh_order(struct call *call, struct work *work, struct odds *odds)
{
    const struct request *request = &call->request;
    struct game game = *call->game;
    struct play play = call->play;
    const bool legal = odds_of_order(&game, &play, &request->order, request->body, work, odds);
    if (play.steps)
        put_bool(call->result, call->root, "legal", legal);
    if (legal || call->error->code != ASSEGAI_ERROR_REFUSED)
        return legal;
    error_prefix(call->error, "Not allowed as things stand");
    if (play.steps)
        put_notice(call->result, call->error);
    if (play.steps && request->order.kind != ORDER_MOVE)
        play.forced = true;
    else
        game.turn = (struct turn){0};
    odds_free(odds);
    return odds_of_order(&game, &play, &request->order, request->body, work, odds);
}

bool weigh_request(struct call *call, const struct supposition *supposed, struct work *work,
                   struct odds *odds)
{
    const struct request *request = &call->request;
    if (is_salvo(request->command, request->party->named))
        return weigh_salvo(call, supposed, work, odds);
    if (!assemble_request(call, supposed->options, supposed->overlay, supposed->overlays))
        return false;
    if (request->kind == A_ENGAGEMENT)
        return weigh_duel(call, supposed->options, work, odds);
    return request->kind ? odds_of(&call->play, &request->action, work, odds)
                         : weigh_order(call, work, odds);
}

static void lay_options_over(const struct axis *axis, const struct axis_value *value,
                             struct options *options)
{
    const struct options *over = &value->options;
    if (over->given[O_RANGE] || over->given[O_BAND]) {
        options->given[O_RANGE] = options->given[O_BAND] = options->given[O_RANGE_DIE] = NULL;
        options->ranges = 0;
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (!over->given[slot])
            continue;
        options->given[slot] = over->given[slot];
        options->value[slot] = over->value[slot];
    }
    options->situations = (options->situations & ~value->flips) | (over->situations & value->flips);
    if (over->path.legs)
        options->path = over->path;
    if (value->drops && options->given[slot_of(value->drops, axis->party > 0)] == value->drops)
        options->given[slot_of(value->drops, axis->party > 0)] = NULL;
}

static void select_for(struct call *call, const struct selector *selector, const struct odds *odds,
                       struct cell *cell)
{
    const struct dist *dist = &odds->dist[selector->measure];
    bool sure;
    const double value = selected(selector, dist, &sure);
    cell->estimate = (struct estimate){value, {value, value}};
    cell->trials = odds->trials;
    if (odds->trials && selector->comparison)
        chance_interval(value, odds->trials, cell->estimate.interval);
    else if (odds->trials)
        mean_interval(dist, odds->trials, cell->estimate.interval);
    if (sure)
        put_bool(call->result, cell->record, "sure", true);
    if (measures[selector->measure].names)
        put_dist(call->result, cell->record, "odds", selector->measure, dist);
}

bool weigh_cell(struct call *call, struct sweep *sweep, const struct axis_value *const *at,
                struct cell *cell)
{
    const struct question *question = sweep->question;
    const struct play play = call->play;
    struct rulebook *book = sweep->data;
    struct options options = call->request.options;
    struct overlay overlay[MAX_AXES];
    struct odds odds = {0};
    for (int i = 0; i < question->axes; i++) {
        const struct axis *axis = &question->axis[i];
        overlay[i] = (struct overlay){axis->party, at[i]->description};
        lay_options_over(axis, at[i], &options);
        if (axis->lever == BY_RULE)
            set_rule_of(axis, at[i], book);
        if (axis->counts)
            call->request.counts_to_come |= BIT(axis->party);
    }
    const struct supposition supposed = {&options, overlay, question->axes};
    call->play.book = book;
    call->play.steps = NULL;
    const bool good = weigh_request(call, &supposed, &sweep->work, &odds) &&
                      has_outcome(call, &question->selector, &odds);
    call->play = play;
    if (good)
        select_for(call, &question->selector, &odds, cell);
    odds_free(&odds);
    return good;
}
