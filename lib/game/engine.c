/* Checking and applying an order. */
#include "game/engine.h"
#include "game/aftermath.h"
#include "game/deeds.h"
#include "game/phases.h"
#include <stdlib.h>
#include <string.h>

static const struct {
    deed_fn *attempt;
    keep_fn *keep; /* or NULL to put the order's units back */
} kinds[ORDER_KINDS] = {
    [ORDER_TURN] = {deed_turn, keep_turn},
    [ORDER_FIRST] = {deed_first},
    [ORDER_PASS] = {deed_pass},
    [ORDER_PHASE] = {deed_phase},
    [ORDER_DONE] = {deed_done, keep_done},
    [ORDER_IDLE] = {deed_idle},
    [ORDER_FIRE] = {deed_fire},
    [ORDER_REACT] = {deed_fire},
    [ORDER_HOLD] = {deed_hold},
    [ORDER_DECLARE] = {deed_declare},
    [ORDER_CHARGE] = {deed_charge},
    [ORDER_STEAL] = {deed_steal},
    [ORDER_MELEE] = {deed_melee},
    [ORDER_STAND] = {deed_stand},
    [ORDER_PURSUE] = {deed_pursue},
    [ORDER_MOVE] = {deed_move},
    [ORDER_WITHDRAW] = {deed_withdraw},
    [ORDER_DOWN] = {deed_down},
    [ORDER_UP] = {deed_up},
    [ORDER_REORGANISE] = {deed_reorganise},
    [ORDER_MOUNT] = {deed_ride},
    [ORDER_DISMOUNT] = {deed_ride},
    [ORDER_LIMBER] = {deed_hitch},
    [ORDER_UNLIMBER] = {deed_hitch},
    [ORDER_FLY] = {deed_fly},
    [ORDER_LAND] = {deed_land},
    [ORDER_RETAKE] = {deed_retake},
    [ORDER_CAPTURE] = {deed_seize},
    [ORDER_SPIKE] = {deed_seize},
    [ORDER_CONFIDENCE] = {deed_test},
    [ORDER_REACTION] = {deed_test},
    [ORDER_RECOVER] = {deed_recover},
    [ORDER_PANIC] = {deed_panic},
    [ORDER_SELF_RALLY] = {deed_self_rally},
    [ORDER_RALLY] = {deed_rally},
    [ORDER_COMMUNICATE] = {deed_communicate},
    [ORDER_TRANSFER] = {deed_transfer},
    [ORDER_GRANT] = {deed_grant},
    [ORDER_SURRENDER] = {deed_surrender},
    [ORDER_ABANDON] = {deed_abandon},
    [ORDER_HIDE] = {deed_hide},
    [ORDER_REVEAL] = {deed_reveal},
    [ORDER_JOIN] = {deed_join, keep_join},
    [ORDER_REJOIN] = {deed_rejoin, keep_rejoin},
    [ORDER_SPLIT] = {deed_divide, keep_divide},
    [ORDER_DETACH] = {deed_divide, keep_divide},
};

static inline bool is_in_the_fight(const struct game *game, const struct unit *unit)
{
    const int level = unit->side && !unit->joined ? level_in(game, unit) : DESTROYED;
    return level != ROUTED && level != DESTROYED;
}

/* Whether two sides have troops who are not routed. If not, `winner` is any one that has. */
static inline bool is_contested(const struct game *game, int *winner)
{
    int side = NO_SIDE;
    EACH_UNIT (game, unit) {
        if (unit->side == side || !is_in_the_fight(game, unit))
            continue;
        if (side)
            return true;
        side = unit->side;
    }
    *winner = side;
    return false;
}

bool game_over(const struct game *game, int *winner)
{
    const struct bout *bout = &game->bout;
    *winner = game->turn.winner;
    return game->turn.over || (bout->by_rout && !is_contested(game, winner)) ||
           (bout->last_turn && game->turn.number >= bout->last_turn && turn_is_over(game));
}

SELDOM static bool is_absent(struct deed *deed, const struct unit *unit)
{
    if (unit->away == LEFT_THE_TABLE)
        return !refuse(deed->play->error, "table",
                       "%s has left the table, and is lost: `place` brings it back.", NAME(unit));
    return !refuse(deed->play->error, "reserve",
                   "%s is in reserve until turn %d: `reserve %s none` brings it on now.",
                   NAME(unit), unit->away, unit->name);
}

bool attempt_deed(struct deed *deed)
{
    int winner;
    deed->turn = deed->game->turn;
    deed->whole.id = deed->mourned = 0;
    deed->meeting = (struct meeting){.range = NO_DISTANCE};
    deed->heard = false;
    deed->stop.kind = UNHINDERED;
    outcome_clear(deed->outcome);
    if (game_over(deed->game, &winner) &&
        forbid(deed->play, "victory", "The battle is over: `score` says how it ended."))
        return false;
    for (int i = 0; i < deed->order->units; i++) {
        if (unit_of(deed, i)->away && is_absent(deed, unit_of(deed, i)))
            return false;
        if (unit_of(deed, i)->act.turn != deed->turn.number)
            unit_of(deed, i)->act = activation_of(deed->game, unit_of(deed, i));
    }
    if (!kinds[deed->order->kind].attempt(deed) || deed->play->source->failed)
        return false;
    if (deed->order->last && !deed->turn.phase && deed->turn.active == unit_of(deed, 0)->id)
        unit_of(deed, 0)->act.finished = true;
    return true;
}

bool keep_deed(struct game *game, const struct deed *deed)
{
    keep_fn *keep = kinds[deed->order->kind].keep;
    if (!game->watcher.turn)
        game->turn = deed->turn;
    else if (!deed->order->units || memcmp(&deed->turn, &game->turn, sizeof game->turn) != 0)
        put_turn(game, &deed->turn);
    if (keep) {
        keep(game, deed);
    } else {
        if (deed->whole.id)
            put_whole(game, &deed->whole);
        for (int i = 0; i < deed->order->units; i++)
            put_body(game, &deed->body[i]);
    }
    if (game->table && !game->no_memory)
        keep_on_table(game, deed);
    if (deed->meeting.actor)
        remember(game, &deed->meeting);
    settle_turn(game);
    return !game->no_memory || no_memory(deed->play->error);
}

/* With no game to keep it in, the order is only attempted. */
static bool carry_out(const struct game *game, struct game *kept, struct play *play,
                      const struct order *order, struct outcome *outcome)
{
    struct body two[2];
    struct deed deed;
    deed.game = game;
    deed.play = play;
    deed.order = order;
    deed.outcome = outcome;
    deed.body = order->units > COUNT(two) ? malloc((size_t)order->units * sizeof *two) : two;
    bool good = deed.body || no_memory(play->error);
    if (!good && kept)
        kept->no_memory = true;
    for (int i = 0; good && i < order->units; i++) {
        const struct unit *unit = unit_by_id(game, order->unit[i]);
        good =
            unit ? muster_party(game, unit, !i && is_fire(order->kind), &deed.body[i], play->error)
                 : bad_input(play->error, "The order is for a unit that is not in the battle.");
    }
    good = good && attempt_deed(&deed) && (!kept || keep_deed(kept, &deed));
    if (deed.body != two)
        free(deed.body);
    return good;
}

bool game_apply(struct game *game, struct play *play, const struct order *order,
                struct outcome *outcome)
{
    return carry_out(game, game, play, order, outcome);
}

static int refuse_to_roll(void *data, int faces, const char *purpose)
{
    (void)data, (void)faces, (void)purpose;
    return ASSEGAI_CANCEL;
}

/* Every refusal comes before the first die, so an order that asks for one is legal. */
bool game_check(const struct game *game, struct play *play, const struct order *order)
{
    struct source source = {.ask = refuse_to_roll};
    struct play dry = {play->book, &source, NULL, play->error, play->forced, false};
    struct outcome outcome;
    const bool legal = carry_out(game, NULL, &dry, order, &outcome) || source.failed;
    play->overrulable |= dry.overrulable;
    return legal;
}
