/* Whose order is next, and which skill is to choose it. */
#include "opponent/drill.h"
#include "opponent/plan.h"

#define MOST_ORDERS 400 /* for each unit in a turn, which even `random` never nears */

struct draw {
    struct go *go;
    const struct unit *unit;
    int listed;
};

/* Without a table, an order that needs a range is left out. */
static bool draw_one(const struct order *order, void *data)
{
    struct draw *draw = data;
    const struct game *game = draw->go->game;
    draw->go->steps += 256;
    if (order->units > 1 &&
        !are_placed(game, &game->unit[order->unit[0]], &game->unit[order->unit[1]]))
        return true;
    if (generator_die(&draw->go->choice_dice, ++draw->listed) == 1)
        draw->go->order = *order;
    return true;
}

/* In a phase, to do no more is one of its choices. */
static bool any_order(struct go *go, const struct unit *unit, bool may_stop)
{
    struct draw draw = {go, unit, 0};
    game_orders(go->game, unit, draw_one, &draw);
    return draw.listed && (!may_stop || generator_die(&go->choice_dice, draw.listed + 1) > 1) &&
           give(go) && because(go, "chosen at random");
}

static bool overrule(struct go *go)
{
    const bool forced = go->play->forced;
    go->play->forced = true;
    const bool given = give(go);
    go->play->forced = forced;
    go->overruled++;
    return given && because(go, "nothing else is open to it");
}

/* It tells a plan if the words for it have changed. True if it made one. */
static bool see_to_plan(struct go *go, const struct unit *unit)
{
    const struct game *game = go->game;
    const struct player *player = player_of(go, unit->side);
    if (!player || player->skill < DRILL || go->distance || !is_placed(game, unit) ||
        has_task(game, unit))
        return false;
    const int policy = player->skill == CUNNING && game->turn.number
                           ? go->mind->best_policy(go, player->side)
                           : player->policy;
    struct why *why = go->why;
    struct news *news = why && why->plans < MAX_SIDES ? &why->news[why->plans++] : NULL;
    if (news)
        *news = (struct news){player->side, word_plan(game, player->side, true),
                              word_plan(game, player->side, false)};
    forget_bodies(go->mind);
    make_plan(go, player->side, policy);
    for (int whole = 0; news && whole <= 1; whole++) {
        struct phrase *told = whole ? &news->plan : &news->open_plan;
        const struct phrase words = word_plan(game, player->side, whole);
        *told = strcmp(words.text, told->text) != 0 ? words : phrase("%s", "");
    }
    return true;
}

static bool say_why_idle(struct go *go, const struct unit *unit)
{
    return because(go, "%s",
                   go->idle                                ? go->idle
                   : activation_of(go->game, unit).actions ? "it has no use for its other action"
                                                           : "it is best where it is");
}

static bool test_for_flank(struct go *go, const struct unit *unit)
{
    const struct unit *enemy = flank_test_due(go->game, unit);
    return enemy && give_plain(go, ORDER_STAND, unit->id, enemy->id) &&
           because(go, "they are on its flank");
}

/* Cunning weighs each activation as it begins. `any_unit` lets it choose another to go instead. */
static bool choose_for(struct go *go, const struct unit **unit, enum skill skill, bool any_unit)
{
    go->idle = NULL;
    if (skill == RANDOM)
        return test_for_flank(go, *unit) || any_order(go, *unit, go->game->turn.phase);
    const struct game *game = go->game;
    if (see_to_plan(go, *unit) && any_unit)
        *unit = next_to_go(game, (*unit)->side);
    if (skill == CUNNING && game->turn.number && !game->turn.phase && has_task(game, *unit) &&
        is_waiting(game, *unit) && !activation_of(game, *unit).actions)
        *unit = go->mind->best_tactic(go, *unit, any_unit);
    return test_for_flank(go, *unit) || drill(go, *unit);
}

static bool activate_unit(struct go *go, const struct unit *unit, enum skill skill)
{
    if (choose_for(go, &unit, skill, !acting_unit(go->game)))
        return true;
    if (give_plain(go, ORDER_DONE, unit->id, 0))
        return say_why_idle(go, unit);
    if (any_order(go, unit, false))
        return true;
    order_to(go, ORDER_DONE, unit->id, 0);
    return overrule(go);
}

bool order_for_unit(struct go *go, const struct unit *unit)
{
    const enum skill skill = skill_for(go, unit->side);
    unit = whole_of(go->game, unit);
    forget_bodies(go->mind);
    if (interject(go, unit))
        return true;
    if (choose_for(go, &unit, skill, false))
        return true;
    return !go->game->turn.phase && go->game->turn.number &&
           give_plain(go, ORDER_DONE, unit->id, 0) && say_why_idle(go, unit);
}

static bool any_interjection(struct go *go)
{
    const struct game *game = go->game;
    const struct unit *mover = unit_by_id(game, game->turn.active);
    EACH_UNIT (game, unit)
        if ((unit->follow || unit->act.had || has(unit, T_PANIC_DUE) || unit->colours_seen) &&
            !unit->joined && skill_for(go, unit->side) && is_alive(game, unit) &&
            interject(go, unit))
            return true;
    return mover && !game->turn.phase && mover->act.moves == ACTIONS && !mover->act.committed &&
           !(mover->act.had & HAD_MELEE) && stands_on_table(game, mover) && try_reaction(go, mover);
}

static bool in_alternation(struct go *go)
{
    const struct game *game = go->game;
    const struct unit *unit = acting_unit(game);
    const int side = unit ? unit->side : game->turn.side;
    if (!side) {
        const int chooser = game->turn.chooser;
        order_to(go, ORDER_FIRST, 0, 0)->side = side_to_go(game, chooser, 0);
        return skill_for(go, chooser) && give(go) && so_as(go, "to strike the first blow");
    }
    const enum skill skill = skill_for(go, side);
    if (!skill)
        return false;
    unit = unit ? unit : next_to_go(game, side);
    return unit && activate_unit(go, unit, skill);
}

/* The side with the initiative has its say first in the phases that both share. */
static bool in_phase(struct go *go)
{
    const struct game *game = go->game;
    const int side = side_due(game), ids = game->last_id;
    go->past = go->phase == game->turn.phase ? go->past : 0;
    go->phase = game->turn.phase;
    for (; go->past < 2 * ids; go->past++) {
        const struct unit *unit = unit_by_id(game, go->past % ids + 1);
        if (!unit || (unit->side == game->turn.initiative) != (go->past < ids) ||
            (side && unit->side != side) || !skill_for(go, unit->side) || !is_waiting(game, unit))
            continue;
        if (choose_for(go, &unit, skill_for(go, unit->side), false))
            return true;
    }
    if (side ? !skill_for(go, side) : !go->keeps_time)
        return false;
    if (give_plain(go, ORDER_PHASE, 0, 0))
        return because(go, "there is no more to do in this phase");
    EACH_UNIT (game, unit)
        if (unit->side == side && frenzy_drives(game->book, game, unit) && drill(go, unit))
            return true;
    order_to(go, ORDER_PHASE, 0, 0);
    return overrule(go);
}

bool next_order(struct go *go)
{
    struct why *why = go->why;
    if (why && why->plans)
        memmove(why->news, why->news + 1, (size_t)--why->plans * sizeof *why->news);
    forget_bodies(go->mind);
    const struct game *game = go->game;
    if (go->turn != game->turn.number)
        go->orders = go->past = 0;
    go->turn = game->turn.number;
    if (game->turn.over || game->no_memory || ++go->orders > MOST_ORDERS * game->last_id ||
        (go->most_steps && go->steps > go->most_steps))
        return false;
    if (any_interjection(go))
        return true;
    if (turn_is_over(game)) {
        const char *cause = game->turn.number ? "all have gone" : "the forces are in place";
        return go->keeps_time && give_plain(go, ORDER_TURN, 0, 0) && because(go, "%s", cause);
    }
    return game->turn.phase ? in_phase(go) : in_alternation(go);
}
