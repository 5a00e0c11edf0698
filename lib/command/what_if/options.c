/* What a unit may do now, and its chances: one of the game's own legal orders for each choice. */
#include "command/sheets/legal_orders.h"
#include "command/status.h"
#include "command/what_if/what_if.h"
#include "game/attempts.h"
#include "game/engine.h"
#include "game/forces.h"
#include "odds/order_odds.h"
#include "rules/recovery.h"
#include "view/chances.h"
#include <stdlib.h>

#define ROUNDING 1e-9

struct menu {
    struct call *call;
    struct game game;
    const struct unit *named, *whole; /* the whole has its parts' figures */
    const struct unit *rallier;       /* a commander who stands in it, or NULL */
    int stand_in;
    json_t *table, *shown; /* the second has a key for each row */
};

/* The command, and any word that makes it another thing to a player. */
static struct phrase label_of(const struct menu *menu, const struct order *order)
{
    const char *name = command_for(menu->call->context, order)->name;
    if (order->kind == ORDER_FIRE && order->fire.how.volley)
        return phrase("volley");
    if (order->kind == ORDER_REORGANISE && order->form.formation >= 0)
        return phrase("form");
    if (order->kind == ORDER_GRANT)
        return phrase("%s %s", name, order->word.grant == GRANT_MOVE ? "move" : "charge");
    if (order->kind == ORDER_MOVE && order->move.combat)
        return phrase("%s combat", name);
    if (order->kind == ORDER_MOVE && (order->move.heading == AWAY || order->goal.kind == FROM_UNIT))
        return phrase("%s away", name);
    return phrase("%s%s", name, order->kind == ORDER_SELF_RALLY ? " self" : "");
}

/* Between two units on a table; or nothing. */
static struct phrase measures_of(const struct menu *menu, const struct order *order,
                                 const struct unit *other)
{
    const struct unit *unit = unit_by_id(&menu->game, order->unit[actor_of(order)]);
    if (!other || !are_placed(&menu->game, unit, other))
        return (struct phrase){""};
    const struct sighting sighting = sighting_of(&menu->game, unit, other);
    const struct aspect aspect = aspect_seen(&sighting, unit, other);
    const bool closes = aims_at_enemy(order->kind) && !is_fire(order->kind);
    struct phrase text =
        phrase("%s, %s\"", NAME(other),
               INCHES(closes ? sighting.gap : carry_between(&menu->game, unit, other)));
    if (aspect.cover && (closes || is_fire(order->kind)))
        phrase_add(&text, ", ", "%s", cover_names[aspect.cover]);
    if (aspect.struck && closes)
        phrase_add(&text, ", ", "in the %s", aspect.struck == IN_FLANK ? "flank" : "rear");
    return text;
}

static struct phrase note_on(const struct menu *menu, const struct order *order,
                             const struct unit *other, const struct dist *distance)
{
    struct play quiet = quietly(&menu->call->play);
    struct firers firers;
    int least = 0, most = 0;
    for (int i = 1; i < distance->count; i++) {
        most = distance->chance[i] > 0 ? i : most;
        least = least ? least : most;
    }
    if (most)
        return phrase("%s%s\"", least < most ? phrase("%s to ", INCHES(least)).text : "",
                      INCHES(most));
    if (*measures_of(menu, order, other).text)
        return measures_of(menu, order, other);
    if (order->kind == ORDER_CHARGE)
        return phrase("up to %s\"; both actions",
                      INCHES(2 * combat_move(combat_die(quiet.book, menu->whole))));
    if (order->kind == ORDER_FIRE && !order->fire.how.volley && !is_machine(menu->whole) &&
        choose_firers(&quiet, unit_by_id(&menu->game, order->unit[0]), &order->fire.how, &firers))
        return phrase("bands of %s\"", INCHES(firers.band_size));
    if (order->kind == ORDER_REACT)
        return phrase("at %s, if it moves twice", NAME(other));
    if (order->kind == ORDER_SELF_RALLY)
        return menu->rallier ? phrase("by %s; one action (rally-by)", NAME(menu->rallier))
                             : phrase("if it sees an enemy fall back");
    if (order->kind == ORDER_RALLY)
        return phrase("%s, once the order is heard", NAME(other));
    if (order->kind == ORDER_COMMUNICATE || order->kind == ORDER_TRANSFER)
        return phrase("to %s at %s\"; no test within %s\"", NAME(other), INCHES(order->word.range),
                      INCHES(NO_ROLL_WITHIN));
    const char *note = command_for(menu->call->context, order)->note;
    return phrase("%s", note ? note : "");
}

/* A charge is followed only as far as its setting off, and a message is sent as far as it goes. */
static bool weigh(struct menu *menu, struct order *order, struct odds *odds)
{
    struct work work = fresh_work(menu->call);
    if (is_fire(order->kind) || order->kind == ORDER_REORGANISE || order->kind == ORDER_MELEE)
        return true;
    if (order->kind == ORDER_CHARGE || order->kind == ORDER_STEAL)
        order->charge.withdraws = true;
    if ((order->kind == ORDER_COMMUNICATE || order->kind == ORDER_TRANSFER) && !order->word.range)
        order->word.range = voice_range(menu->game.book, menu->whole);
    return odds_of_listed(&menu->game, order, &work, odds, menu->call->error);
}

/* The first order of each label will do, but a rally is shown for every friend who needs one, and
 * on a table each target is. */
static bool offer(struct menu *menu, struct order order)
{
    struct call *call = menu->call;
    struct odds odds = {0};
    const struct unit *other = unit_by_id(&menu->game, order.unit[!actor_of(&order)]);
    const bool attacks = aims_at_enemy(order.kind),
               measured = *measures_of(menu, &order, other).text;
    const struct phrase label = label_of(menu, &order);
    const struct phrase row = phrase(
        "%s %d", label.text, other && (measured || order.kind == ORDER_RALLY) ? other->id : 0);
    if (json_object_get(menu->shown, row.text) ||
        (other && other->id == menu->stand_in && !attacks) ||
        (is_fire(order.kind) && menu->named->joined && order.unit[0] != menu->named->id))
        return true;
    put_bool(call->result, menu->shown, row.text, true);
    const bool good = weigh(menu, &order, &odds);
    const double chance =
        1 - dist_at(&odds.dist[M_PASSED], false) - dist_at(&odds.dist[M_CHARGE_RESULT], BALKED);
    /* The chances are sums of a few equal parts, so only rounding can hide a certainty. */
    const bool never = chance < ROUNDING;
    const bool always = chance > 1 - ROUNDING;
    json_t *entry = put_object(call->result, root_list(call->result, "options"), NULL);
    put_text(call->result, entry, "action", label.text);
    put_number(call->result, entry, "chance", never || always ? always : chance);
    if (other && (!attacks || measured || order.kind == ORDER_REACT))
        put_text(call->result, entry, "unit", other->name);
    put_row(call->result, menu->table, label.text,
            always ? "no test" : percent(never ? 0 : chance, never).text,
            note_on(menu, &order, other, &odds.dist[M_DISTANCE]).text, NULL);
    odds_free(&odds);
    return good;
}

/* With no table and no enemy in sight, one stands in, so that fire and charges still show. */
static void add_stand_in(struct menu *menu)
{
    struct unit_room room;
    if (is_placed(&menu->game, menu->whole))
        return;
    EACH_UNIT (&menu->game, unit)
        if (unit->side && menu->whole->side && !same_side(unit, menu->whole) &&
            !has(unit, T_HIDDEN) && is_alive(&menu->game, unit))
            return;
    struct unit *enemy = unit_init(&room, "the enemy");
    unit_add_figure(enemy, (struct figure){0});
    enemy->struck = IN_REAR;
    enemy->side_name = " ";
    if (!may_enlist(&menu->game, "", false, 1, NULL))
        return;
    enlist(&menu->game, enemy);
    menu->stand_in = enemy->id;
}

static bool list_choices(struct menu *menu)
{
    struct call *call = menu->call;
    assegai_error barred;
    menu->table = put_table(call->result, call->root, "", "May", "Chance", "", NULL);
    root_list(call->result, "options");
    add_stand_in(menu);
    struct order_list list;
    if (menu->game.no_memory)
        return no_memory(call->error);
    if (!list_orders(call, &menu->game, unit_by_id(&menu->game, menu->whole->id), &list))
        return false;
    bool good = true;
    menu->shown = json_object();
    for (enum order_kind kind = 0; kind < ORDER_KINDS; kind++)
        for (int i = 0; good && i < list.count; i++)
            good = list.order[i].kind != kind || offer(menu, list.order[i]);
    json_decref(menu->shown);
    free(list.order);
    if (!json_array_size(json_object_get(menu->table, "rows")))
        json_object_del(call->root, "tables");
    if (!game_check(call->game, &(struct play){call->play.book, .error = &barred},
                    &(struct order){ORDER_MOVE, 1, 1, {menu->whole->id}, .move = {NO_DISTANCE}}))
        put_text(call->result, put_notice(call->result, &barred), NULL, menu->named->name);
    return good;
}

bool do_options(struct call *call)
{
    struct body body;
    struct menu menu = {call, {0}, call->request.party->named, &body.unit};
    if (!muster_party(call->game, menu.named, false, &body, call->error))
        return false;
    menu.rallier = rallier_within(call->game, &body);
    const struct phrase duty = duty_text(call->game, whole_of(call->game, menu.named));
    set_title(call, "Options for %s", NAME(menu.named));
    put_text(call->result, call->root, "must", duty.text);
    if (*duty.text)
        add_summary(call, "[duty] %s", duty.text);
    if (call->game->turn.number)
        put_text(call->result, call->root, "next", what_is_next(call->battle).text);
    const bool good =
        (game_copy(&menu.game, call->game) || no_memory(call->error)) && list_choices(&menu);
    game_free(&menu.game);
    return good;
}
