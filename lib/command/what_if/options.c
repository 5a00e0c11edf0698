/* What a unit may do now, and its chances: one of the game's own legal orders for each choice. */
#include "command/status.h"
#include "command/what_if/what_if.h"
#include "game/attempts.h"
#include "game/engine.h"
#include "game/forces.h"
#include "odds/order_odds.h"
#include "rules/recovery.h"
#include "view/chances.h"

enum way { PLAIN_WAY, SECOND_WAY, THIRD_WAY };

static const struct choice {
    const char *label;
    enum order_kind kind;
    enum way way;
    const char *note;
} choices[] = {
    {"fire", ORDER_FIRE},
    {"volley", ORDER_FIRE, SECOND_WAY},
    {"charge", ORDER_CHARGE},
    {"declare", ORDER_DECLARE, .note = "a charge"},
    {"steal", ORDER_STEAL, .note = "to set off on its charge"},
    {"react", ORDER_REACT},
    {"move", ORDER_MOVE},
    {"move away", ORDER_MOVE, SECOND_WAY},
    {"move combat", ORDER_MOVE, THIRD_WAY},
    {"down", ORDER_DOWN},
    {"up", ORDER_UP},
    {"reorganise, form", ORDER_REORGANISE},
    {"wheel", ORDER_REORGANISE, SECOND_WAY},
    {"melee", ORDER_MELEE},
    {"stand", ORDER_STAND},
    {"recover", ORDER_RECOVER},
    {"rally self", ORDER_SELF_RALLY, .note = "if it sees an enemy fall back"},
    {"rally", ORDER_RALLY},
    {"communicate", ORDER_COMMUNICATE},
    {"transfer", ORDER_TRANSFER},
    {"grant move", ORDER_GRANT, .note = "a half move"},
    {"grant charge", ORDER_GRANT, SECOND_WAY, "a half charge"},
    {"pursue", ORDER_PURSUE},
    {"panic", ORDER_PANIC},
    {"mount", ORDER_MOUNT},
    {"dismount", ORDER_DISMOUNT},
    {"limber", ORDER_LIMBER},
    {"unlimber", ORDER_UNLIMBER},
    {"fly", ORDER_FLY},
    {"land", ORDER_LAND},
    {"retake", ORDER_RETAKE, .note = "if it is back at its guns"},
    {"capture", ORDER_CAPTURE, .note = "if it stands at the enemy's guns"},
    {"spike", ORDER_SPIKE, .note = "if it stands at the enemy's guns"},
    {"hold", ORDER_HOLD},
    {"done", ORDER_DONE},
};

struct menu {
    struct call *call;
    struct game game;
    const struct unit *named, *whole; /* the whole has its parts' figures */
    const struct unit *rallier;       /* a commander who stands in it, or NULL */
    int stand_in, last_other;
    const struct choice *choice;
    json_t *table;
    bool good;
};

static enum way way_taken(const struct order *order)
{
    if (order->kind == ORDER_MOVE)
        return order->move.combat ? THIRD_WAY
                                  : order->move.heading == AWAY || order->goal.kind == FROM_UNIT;
    if (order->kind == ORDER_REORGANISE)
        return order->goal.kind != NO_GOAL;
    if (order->kind == ORDER_GRANT)
        return order->word.grant == GRANT_CHARGE;
    return order->kind == ORDER_FIRE && order->fire.how.volley;
}

/* Between two units on a table; or nothing. */
static struct phrase measures_of(const struct menu *menu, const struct order *order,
                                 const struct unit *other)
{
    const struct unit *unit = unit_by_id(&menu->game, order->unit[order->kind == ORDER_RALLY]);
    if (!other || !are_placed(&menu->game, unit, other))
        return (struct phrase){""};
    const struct sighting sighting = sighting_of(&menu->game, unit, other);
    const struct aspect aspect = aspect_seen(&sighting, unit, other);
    const bool closes = order->kind >= ORDER_DECLARE && order->kind <= ORDER_STAND;
    struct phrase text =
        phrase("%s, %s\"", NAME(other), INCHES(closes ? sighting.gap : sighting.range));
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
    if (order->kind == ORDER_SELF_RALLY && menu->rallier)
        return phrase("by %s; one action (rally-by)", NAME(menu->rallier));
    if (order->kind == ORDER_RALLY)
        return phrase("%s, once the order is heard", NAME(other));
    if (order->kind == ORDER_COMMUNICATE || order->kind == ORDER_TRANSFER)
        return phrase("to %s at %s\"; no test within %s\"", NAME(other), INCHES(order->word.range),
                      INCHES(NO_ROLL_WITHIN));
    return phrase("%s", menu->choice->note ? menu->choice->note : "");
}

/* A charge is followed only as far as its setting off, and a message is sent as far as it goes. */
static bool weigh(struct menu *menu, struct order *order, struct odds *odds)
{
    struct play play = {menu->game.book, &menu->call->source, NULL, menu->call->error, true, false};
    struct work work = fresh_work(menu->call);
    struct body body[2];
    if (is_fire(order->kind) || order->kind == ORDER_REORGANISE || order->kind == ORDER_MELEE)
        return true;
    if (order->kind == ORDER_CHARGE || order->kind == ORDER_STEAL)
        order->charge.withdraws = true;
    if ((order->kind == ORDER_COMMUNICATE || order->kind == ORDER_TRANSFER) && !order->word.range)
        order->word.range = voice_range(play.book, menu->whole);
    for (int i = 0; i < order->units; i++)
        if (!muster_party(&menu->game, unit_by_id(&menu->game, order->unit[i]), false, &body[i],
                          play.error))
            return false;
    return odds_of_order(&menu->game, &play, order, body, &work, odds);
}

/* The first order of each kind will do, but a rally is shown for every friend who needs one, and on
 * a table each target is. */
static bool offer(const struct order *listed, void *data)
{
    struct menu *menu = data;
    struct call *call = menu->call;
    struct order order = *listed;
    struct odds odds = {0};
    if (order.kind != menu->choice->kind || way_taken(&order) != menu->choice->way ||
        (is_fire(order.kind) && menu->named->joined && order.unit[0] != menu->named->id))
        return true;
    const struct unit *other = unit_by_id(&menu->game, order.unit[order.kind != ORDER_RALLY]);
    const bool attacks = command_for(call->context, order.kind)->uses & (U_FIRE | U_CHARGE);
    if (other ? other->id == menu->stand_in && !attacks : order.kind == ORDER_GRANT)
        return true;
    const bool measured = *measures_of(menu, &order, other).text;
    if (measured ? other->id == menu->last_other : order.kind == ORDER_MELEE)
        return true;
    menu->last_other = other ? other->id : 0;
    menu->good = weigh(menu, &order, &odds);
    const double chance =
        1 - dist_at(&odds.dist[M_PASSED], false) - dist_at(&odds.dist[M_CHARGE_RESULT], BALKED);
    /* The chances are sums of a few equal parts, so only rounding can hide a certainty. */
    const bool never = chance<1e-9, always = chance> 1 - 1e-9;
    json_t *entry = put_object(call->result, root_list(call->result, "options"), NULL);
    const bool formless = order.kind == ORDER_REORGANISE && is_machine(menu->whole);
    const char *label = formless ? "reorganise" : menu->choice->label;
    put_text(call->result, entry, "action", label);
    put_number(call->result, entry, "chance", never || always ? always : chance);
    if (other && (!attacks || measured || order.kind == ORDER_REACT))
        put_text(call->result, entry, "unit", other->name);
    put_row(call->result, menu->table, label,
            always ? "no test" : percent(never ? 0 : chance, never).text,
            note_on(menu, &order, other, &odds.dist[M_DISTANCE]).text, NULL);
    odds_free(&odds);
    return menu->good && (measured || order.kind == ORDER_RALLY);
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
    menu->good = !menu->game.no_memory || no_memory(call->error);
    for (menu->choice = choices; menu->good && menu->choice < choices + COUNT(choices);
         menu->choice++) {
        menu->last_other = 0;
        game_orders(&menu->game, unit_by_id(&menu->game, menu->whole->id), offer, menu);
    }
    if (!json_array_size(json_object_get(menu->table, "rows")))
        json_object_del(call->root, "tables");
    if (!game_check(call->game, &(struct play){call->play.book, .error = &barred},
                    &(struct order){ORDER_MOVE, 1, 1, {menu->whole->id}, .move = {NO_DISTANCE}}))
        add_notice(call, "%s", barred.text);
    return menu->good;
}

bool do_options(struct call *call)
{
    struct body body;
    struct menu menu = {call, {0}, take_unit(call), &body.unit};
    if (!menu.named || !expect_end(&call->words) ||
        !muster_party(call->game, menu.named, false, &body, call->error))
        return false;
    menu.rallier = rallier_within(call->game, &body);
    const struct phrase duty = duty_text(call->game, whole_of(call->game, menu.named));
    set_title(call, "Options for %s", NAME(menu.named));
    put_text(call->result, call->root, "must", duty.text);
    if (*duty.text)
        add_summary(call, "%s", duty.text);
    if (call->game->turn.number)
        put_text(call->result, call->root, "next", what_is_next(call->battle).text);
    const bool good =
        (game_copy(&menu.game, call->game) || no_memory(call->error)) && list_choices(&menu);
    game_free(&menu.game);
    return good;
}
