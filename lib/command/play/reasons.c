/* Why the computer gives an order, as a player would put it. */
#include "command/play/computer.h"
#include "odds/order_odds.h"

/* Odds that are only quoted are worth only so much work. */
#define QUOTING_BUDGET 5000000
#define QUOTING_TRIALS 1000

static const char *const verbs[ORDER_KINDS] = {[ORDER_TURN] = "The turn ends",
                                               [ORDER_FIRST] = "goes first",
                                               [ORDER_PASS] = "The go is passed",
                                               [ORDER_PHASE] = "The phase ends",
                                               [ORDER_DONE] = "stands",
                                               [ORDER_IDLE] = "stands idle",
                                               [ORDER_FIRE] = "fires at",
                                               [ORDER_REACT] = "reacts by firing at",
                                               [ORDER_HOLD] = "holds its fire",
                                               [ORDER_DECLARE] = "will charge",
                                               [ORDER_CHARGE] = "charges",
                                               [ORDER_STEAL] = "springs out at",
                                               [ORDER_MELEE] = "fights",
                                               [ORDER_STAND] = "tests to stand against",
                                               [ORDER_PURSUE] = "pursues",
                                               [ORDER_MOVE] = "moves",
                                               [ORDER_WITHDRAW] = "withdraws",
                                               [ORDER_DOWN] = "goes to ground",
                                               [ORDER_UP] = "gets up",
                                               [ORDER_REORGANISE] = "reorganises",
                                               [ORDER_MOUNT] = "mounts",
                                               [ORDER_DISMOUNT] = "dismounts",
                                               [ORDER_LIMBER] = "limbers up",
                                               [ORDER_UNLIMBER] = "unlimbers",
                                               [ORDER_FLY] = "takes off",
                                               [ORDER_LAND] = "lands",
                                               [ORDER_RETAKE] = "takes its guns again",
                                               [ORDER_CAPTURE] = "captures the guns of",
                                               [ORDER_SPIKE] = "spikes the guns of",
                                               [ORDER_RECOVER] = "tries to recover",
                                               [ORDER_PANIC] = "tests for panic",
                                               [ORDER_SELF_RALLY] = "tries to rally",
                                               [ORDER_RALLY] = "rallies",
                                               [ORDER_COMMUNICATE] = "calls to",
                                               [ORDER_TRANSFER] = "urges on",
                                               [ORDER_GRANT] = "urges on",
                                               [ORDER_SURRENDER] = "surrenders",
                                               [ORDER_ABANDON] = "leaves its wounded",
                                               [ORDER_CONFIDENCE] = "tests its nerve",
                                               [ORDER_JOIN] = "form one square",
                                               [ORDER_ENTER] = "runs into",
                                               [ORDER_CONCEDE] = "gives up the battle",
                                               [ORDER_REVEAL] = "shows itself"};

/* An order with no verb of its own is called by its command. */
static struct phrase verb_of(const struct scribe *scribe, const struct order *order)
{
    if (order->kind == ORDER_CAPTURE && !unit_by_id(scribe->game, order->unit[1])->gun_count &&
        !has(unit_by_id(scribe->game, order->unit[1]), T_GROUP))
        return phrase("takes");
    if (order->kind == ORDER_FIRE && order->fire.how.volley)
        return phrase("volleys at");
    if (order->kind == ORDER_CHARGE && order->actors > 1)
        return phrase("charge");
    if (order->kind == ORDER_REORGANISE && order->goal.kind)
        return phrase("wheels");
    if (order->kind == ORDER_REORGANISE && order->form.formation >= 0)
        return phrase("forms %s%s", formation_names[order->form.formation],
                      order->form.formation == OPEN ? " order" : "");
    return verbs[order->kind]
               ? phrase("%s", verbs[order->kind])
               : phrase("is told to `%s`", command_for(scribe->context, order)->name);
}

static struct phrase headline(const struct scribe *scribe, const struct order *order)
{
    const struct game *game = scribe->game;
    /* It is the commander who gives a rally. */
    const int first = order->kind == ORDER_RALLY;
    const int actors = order->kind == ORDER_JOIN ? order->units : order->actors;
    struct phrase text = {""};
    if (order->kind == ORDER_TURN && !game->turn.number)
        return phrase("The battle begins");
    if (order->kind == ORDER_FIRST || order->kind == ORDER_CONCEDE)
        text = titled(side_name(game, order->side));
    for (int i = 0; i < actors; i++)
        phrase_add(&text, i + 1 < actors ? ", " : " and ", "%s",
                   NAME(unit_by_id(game, order->unit[first + i])));
    phrase_add(&text, " ", "%s", verb_of(scribe, order).text);
    if (order->units > actors)
        phrase_add(&text, " ", "%s",
                   NAME(unit_by_id(game, order->unit[first ? 0 : order->actors])));
    return text;
}

static int per_cent(double chance)
{
    return (int)(100 * chance + 0.5);
}

static struct phrase prospect_of(const struct game *game, const struct order *order,
                                 const struct odds *odds)
{
    const int heart = calm_level(level_in(game, whole_of(game, unit_by_id(game, order->unit[1]))));
    double worse = dist_at(&odds->dist[M_CONFIDENCE], DESTROYED);
    if (!is_fire(order->kind))
        return phrase("this wins %d%% of the time",
                      per_cent(dist_at(&odds->dist[M_WINNER], ATTACKER)));
    if (odds->measured & BIT(M_HULL_LOST))
        return phrase("this holes it %d%% of the time",
                      per_cent(1 - dist_at(&odds->dist[M_HULL_LOST], 0)));
    for (int level = heart + 1; level <= ROUTED; level++)
        worse += dist_at(&odds->dist[M_CONFIDENCE], level);
    if (per_cent(worse) >= 25)
        return phrase("this shakes them %d%% of the time", per_cent(worse));
    return phrase("this brings men down %d%% of the time",
                  per_cent(1 - dist_at(&odds->dist[M_CASUALTIES], 0)));
}

static bool add_prospect(const struct game *game, const struct order *order, struct phrase *reason)
{
    assegai_error fault = {0};
    struct work work = {.left = QUOTING_BUDGET, .sample_share = 20, .most_trials = QUOTING_TRIALS};
    struct odds odds = {0};
    if (odds_of_listed(game, order, &work, &odds, &fault))
        phrase_add(reason, ", and ", "%s", prospect_of(game, order, &odds).text);
    odds_free(&odds);
    return fault.code != ASSEGAI_ERROR_MEMORY;
}

bool explain_order(const struct scribe *scribe, const struct order *order, const struct why *why,
                   struct phrase *reason)
{
    const bool fights =
        is_fire(order->kind) || order->kind == ORDER_CHARGE || order->kind == ORDER_MELEE;
    *reason = headline(scribe, order);
    phrase_add(reason, why->is_aim ? " " : ": ", "%s", why->text.text);
    const bool good = !fights || add_prospect(scribe->game, order, reason);
    phrase_add(reason, "", ".");

    return good;
}
