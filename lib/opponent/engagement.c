/* Two units on open ground, with fixed tactics. They give the game the orders that players would.
 */
#include "opponent/engagement.h"
#include "game/engine.h"
#include "game/turn.h"
#include "rules/machine.h"
#include "rules/troops.h"

/* The units have ids 1 and 2, and so have their sides. Any parts come after them. */
#define ID(who) ((int)(who) + 1)

struct arena {
    const struct engagement *engagement;
    struct game start, *game;
    int figures[2];
};

struct field {
    struct play play;
    struct game *game;
    const struct engagement *engagement;
    struct order order;
    struct outcome outcome;
    int gap;
    bool machine[2];       /* as it began */
    bool tried_fire;       /* in this activation */
    enum combatant winner; /* by a charge, or by an attacker's breaking */
};

enum plan_of_attack plan_of(const struct rulebook *book, const struct unit *unit,
                            const struct tactics *tactics)
{
    if (tactics->plan != BY_WEAPONS)
        return tactics->plan;
    if (tactics->charge_at != NO_DISTANCE)
        return ADVANCE_AND_CHARGE;
    bool shoots = unit->gun_count || book->weapon[usual_weapon(unit)].firepower;
    return shoots || tactics->hold_fire != NO_DISTANCE ? STAND_AND_FIRE : ADVANCE_AND_CHARGE;
}

static bool has_rapid_gun(const struct rulebook *book, const struct unit *unit)
{
    for (int i = 0; i < unit->gun_count; i++)
        if (gun_of(book, unit, i)->rapid)
            return true;
    return false;
}

static int charge_distance(const struct rulebook *book, const struct unit *unit,
                           const struct tactics *tactics)
{
    return tactics->charge_at == NO_DISTANCE ? combat_move(combat_die(book, unit) + 1)
                                             : tactics->charge_at;
}

static const struct unit *unit_for(const struct field *field, enum combatant who)
{
    return &field->game->unit[ID(who)];
}

/* The field's one order is filled in afresh, since clearing a new one takes longer than most take
 * to apply. A unit of 0 is none. The caller adds whatever else its kind needs. */
static struct order *order_to(struct field *field, enum order_kind kind, int unit, int target)
{
    struct order *order = &field->order;
    order->kind = kind;
    order->actors = unit != 0;
    order->units = order->actors + (target != 0);
    order->unit[0] = unit;
    order->unit[1] = target;
    order->goal = (struct goal){NO_GOAL};
    order->last = false;
    return order;
}

/* Smoke drives its target back. */
static bool give(struct field *field)
{
    const bool given = game_apply(field->game, &field->play, &field->order, &field->outcome);
    if (given && field->order.kind == ORDER_FIRE)
        field->gap = min_int(MAX_DISTANCE, field->gap + field->outcome.fire.back);
    return given;
}

static bool give_plain(struct field *field, enum order_kind kind, enum combatant who)
{
    order_to(field, kind, ID(who), 0);
    return give(field);
}

static bool reorganise(struct field *field, enum combatant who, int formation)
{
    field->order = (struct order){ORDER_REORGANISE, 1, 1, {ID(who)}, .form = {formation}};
    return give(field);
}

static bool charge_at(struct field *field, enum combatant who)
{
    order_to(field, ORDER_CHARGE, ID(who), ID(!who))->charge = (struct charge_order){{field->gap}};
    return give(field);
}

static bool loads_for(const struct rulebook *book, const struct unit *unit)
{
    for (int i = 0; i < guns_at_hand(unit); i++)
        if (gun_of(book, unit, i)->kind == ARTILLERY && takes_ammunition(gun_of(book, unit, i)))
            return true;
    return false;
}

/* A volley if it can, fitting ammunition, and the normal rate if its rapid guns are all jammed. */
static bool fire_with(struct field *field, const struct unit *firer, enum combatant who)
{
    const struct rulebook *book = field->play.book;
    struct fire_order *how = &order_to(field, ORDER_FIRE, firer->id, ID(!who))->fire.how;
    *how = (struct fire_order){field->gap, .firing = -1};
    field->order.fire.face = 0;
    /* With no gun that might need clearing, it has no use for its other action. */
    field->order.last = !firer->gun_count && !firer->joined;
    if (is_machine(firer) || guns_of_kind(book, firer, ARTILLERY)) {
        const enum ammunition told = field->engagement->ammunition;
        how->ammunition = told && loads_for(book, firer) ? told : BEST_AMMUNITION;
        return give(field);
    }
    for (int rapid = field->engagement->rapid && has_rapid_gun(book, firer); rapid >= 0; rapid--)
        for (int volley = is_formed(firer); volley >= 0; volley--) {
            how->rapid = rapid;
            how->volley = volley;
            if (give(field))
                return true;
        }
    return false;
}

static bool attack(struct field *field, enum combatant who, const struct unit *whole)
{
    const struct charge_outcome *charged = &field->outcome.charge;
    if (whole->confidence != FRENZIED &&
        (whole->formation == DISORGANIZED || whole->formation == SQUARE))
        return reorganise(field, who, whole->formation == SQUARE ? LINE : OPEN);
    if (is_flyer(whole) && !has(whole, T_AIRBORNE) && give_plain(field, ORDER_FLY, who))
        return true;
    if (field->gap <= charge_distance(field->play.book, whole, &field->engagement->tactics[who]) &&
        charge_at(field, who)) {
        if (charged->result == SHORT)
            field->gap = charged->gap[0];
        if (charged->result == FLED || charged->result == MELEE)
            field->winner = charged->winner == ATTACKER ? who : (enum combatant) !who;
        return true;
    }
    /* A machine fires what it can as it comes on. */
    if (is_machine(whole) && !field->tried_fire && (field->tried_fire = true) &&
        fire_with(field, whole, who))
        return true;
    static const struct move_order advance = {NO_DISTANCE, .heading = ADVANCE};
    order_to(field, ORDER_MOVE, ID(who), 0)->move = advance;
    if (!give(field))
        return false;
    field->gap = max_int(min_int(field->gap, INCH), field->gap - field->outcome.value[M_DISTANCE]);
    return true;
}

static bool fire(struct field *field, enum combatant who)
{
    const int hold = field->engagement->tactics[who].hold_fire;
    bool fired = false;
    if (hold != NO_DISTANCE && field->gap > hold)
        return false;
    if (!has(unit_for(field, who), T_GROUP))
        return fire_with(field, unit_for(field, who), who);
    EACH_UNIT (field->game, part)
        fired |= part->joined == ID(who) && fire_with(field, part, who);
    return fired;
}

/* Gives one order. False if it has none to give. */
static bool act(struct field *field, enum combatant who)
{
    const struct unit *whole = unit_for(field, who);
    struct body body;
    if (has(whole, T_GROUP) && muster(field->game, whole, &body, NULL))
        whole = &body.unit;
    if (whole->suppression || has(whole, T_PANICKED))
        return give_plain(field, ORDER_RECOVER, who);
    if (is_machine(whole) && has(whole, T_GUNS_OUT))
        return reorganise(field, who, -1);
    if ((field->engagement->tactics[who].plan == ADVANCE_AND_CHARGE &&
         !has(whole, T_IMMOBILISED)) ||
        whole->confidence == FRENZIED)
        return attack(field, who, whole);
    if (has(whole, T_LIMBERED))
        return give_plain(field, ORDER_UNLIMBER, who);
    const bool first_try = !field->tried_fire;
    field->tried_fire = true;
    if ((first_try || is_machine(whole)) && fire(field, who))
        return true;
    return jammed_guns(whole) + empty_guns(whole) && reorganise(field, who, -1);
}

/* Takes the panic tests that are due. One who came to attack has failed once he is broken, and a
 * machine once it is disabled. */
static inline bool is_decided(struct field *field)
{
    for (enum combatant who = ATTACKER; who <= DEFENDER && field->winner == NO_WINNER; who++) {
        if (has(unit_for(field, who), T_PANIC_DUE))
            give_plain(field, ORDER_PANIC, who);
        if ((field->engagement->tactics[who].plan == ADVANCE_AND_CHARGE &&
             level_in(field->game, unit_for(field, who)) == BROKEN) ||
            (field->machine[who] && has(unit_for(field, who), T_DISABLED)))
            field->winner = !who;
    }
    return field->winner != NO_WINNER;
}

/* Only frenzied troops who cannot get at the enemy need the umpire's leave. */
static bool stand_still(struct field *field, enum combatant who)
{
    int winner;
    if (give_plain(field, ORDER_DONE, who))
        return true;
    field->play.forced = !game_over(field->game, &winner);
    const bool went = give_plain(field, ORDER_DONE, who);
    field->play.forced = false;
    return went;
}

/* Returns whether the fight goes on. A game that is over refuses every order. */
static bool play_turn(struct field *field)
{
    order_to(field, ORDER_TURN, 0, 0)->side = ID(ATTACKER);
    if (!give(field))
        return false;
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        field->tried_fire = false;
        while (is_waiting(field->game, unit_for(field, who))) {
            const bool went = act(field, who) || stand_still(field, who);
            if (is_decided(field) || !went)
                return false;
        }
    }
    return true;
}

static int figures_of(const struct game *game, enum combatant who)
{
    int figures = 0;
    EACH_UNIT (game, unit)
        figures += unit->side == ID(who) ? fit(unit) : 0;
    return figures;
}

static bool one_engagement(struct play *play, const struct action *action, const void *data,
                           struct outcome *outcome)
{
    const struct arena *arena = data;
    struct field field;
    (void)action;
    field.play = quietly(play);
    field.game = arena->game;
    field.engagement = arena->engagement;
    field.gap = arena->engagement->range;
    field.winner = NO_WINNER;
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++)
        field.machine[who] = is_machine(&arena->start.unit[ID(who)]);
    if (!game_copy(field.game, &arena->start))
        return no_memory(play->error);
    for (bool going = !is_decided(&field); going;)
        going = play_turn(&field);
    int side;
    if (field.winner == NO_WINNER && game_over(field.game, &side) && side)
        field.winner = (enum combatant)(side - 1);
    const int turns = max_int(1, field.game->turn.number),
              figures = arena->figures[ATTACKER] + arena->figures[DEFENDER];
    outcome_clear(outcome);
    measure(outcome, M_WINNER, field.winner);
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++)
        measure(outcome, M_ATTACKER_LOSSES + who,
                arena->figures[who] - figures_of(field.game, who));
    measure(outcome, M_TURNS, turns);
    /* A turn in which nobody can roll a die is work all the same. */
    play->source->rolled += (long)turns * (8 + figures / 8) + figures / 2;
    return !field.game->no_memory || no_memory(play->error);
}

/* Each comes fresh and in plain sight of the other, at which untrained troops must test. */
static void deploy(struct game *game, struct unit unit, enum combatant who, bool is_part)
{
    unit.side_name = who == ATTACKER ? "attacker" : "defender";
    unit.joined = is_part ? ID(who) : 0;
    unit.act = (struct activation){0};
    unit.idle = unit.acts_with = unit.serial = unit.away = 0;
    unit.id = game->last_id + 1;
    set_trait(&unit, T_HIDDEN, false);
    if (unit.quality == UNTRAINED && !has(&unit, T_PANIC_TESTED))
        set_trait(&unit, T_PANIC_DUE, true);
    put_whole(game, &unit);
}

static bool play_out(struct play *play, const struct body *body,
                     const struct engagement *engagement, long trials, struct work *work,
                     struct odds *odds)
{
    struct rulebook book = *play->book;
    struct game game = {0};
    struct arena arena = {engagement,
                          {&book, .bout = {true, engagement->turns}},
                          &game,
                          {fit(&body[ATTACKER].unit), fit(&body[DEFENDER].unit)}};
    struct play own = *play;
    book.rule[R_INITIATIVE] = book.rule[R_PHASES] = false;
    own.book = &book;
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        struct unit unit = body[who].unit;
        behold(&unit, &body[!who].unit);
        deploy(&arena.start, unit, who, false);
    }
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++)
        for (int i = 0; i < body[who].parts; i++)
            deploy(&arena.start, *body[who].part[i], who, true);
    /* Now that a formation has its parts, they take its place and condition. */
    for (enum combatant who = ATTACKER; who <= DEFENDER && !arena.start.no_memory; who++) {
        struct unit stored = arena.start.unit[ID(who)];
        put_whole(&arena.start, &stored);
    }
    const bool good =
        (!arena.start.no_memory || no_memory(play->error)) &&
        odds_sampled(&own, &(struct action){0}, one_engagement, &arena, trials, work, odds);
    game_free(&game);
    game_free(&arena.start);
    return good;
}

static void say_tactics(struct play *play, const struct unit *unit, const struct tactics *tactics)
{
    say(play, "%s", NAME(unit));
    if (tactics->plan == STAND_AND_FIRE && tactics->hold_fire != NO_DISTANCE)
        say(play, "stand, and hold fire until %s\"", INCHES(tactics->hold_fire));
    else if (tactics->plan == STAND_AND_FIRE)
        say(play, "stand and fire");
    else if (is_machine(unit) && unit->mobility == AIR)
        say(play, "advance, firing as it comes");
    else
        say(play, "%sadvance, and charge from %s\"", unit->formation == SQUARE ? "form line, " : "",
            INCHES(charge_distance(play->book, unit, tactics)));
}

static void say_guns(struct play *play, const struct unit *unit,
                     const struct engagement *engagement)
{
    if (loads_for(play->book, unit))
        say(play, "%s",
            engagement->ammunition
                ? phrase("%s only", ammunition_names[engagement->ammunition]).text
                : "canister in the first band, else shrapnel at formed troops and shell or round "
                  "shot at others");
    else if (has_rapid_gun(play->book, unit))
        say(play, "at the %s rate", engagement->rapid ? "rapid" : "normal");
}

static bool has_guns_for(struct play *play, const struct body *body,
                         const struct engagement *engagement)
{
    const struct unit *a = &body[ATTACKER].unit, *b = &body[DEFENDER].unit;
    if (engagement->ammunition && !loads_for(play->book, a) && !loads_for(play->book, b))
        return refuse(play->error, "guns", "Neither side has artillery: drop `%s`.",
                      ammunition_names[engagement->ammunition]);
    return !engagement->rapid || has_rapid_gun(play->book, a) || has_rapid_gun(play->book, b) ||
           refuse(play->error, "guns", "Neither side has a gun with a rapid die: drop `rapid`.");
}

bool simulate(struct play *play, const struct action *action, const struct engagement *engagement,
              long trials, struct work *work, struct odds *odds)
{
    struct engagement settled = *engagement;
    if (settled.range == NO_DISTANCE)
        return bad_input(play->error, "How far apart do they start? Add `range 36`.");
    if (!has_guns_for(play, action->body, engagement))
        return false;
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        const struct unit *unit = &action->body[who].unit;
        if (!may_melee(unit, play->error))
            return false;
        settled.tactics[who].plan = plan_of(play->book, unit, &settled.tactics[who]);
        if (settled.tactics[who].plan == ADVANCE_AND_CHARGE && hauls_guns(play->book, unit))
            return refuse(play->error, "guns",
                          "Artillery does not charge (our extension): let %s `stand`.", NAME(unit));
        stage(play, "%s", who == ATTACKER ? "First" : "Second");
        say_tactics(play, unit, &settled.tactics[who]);
        if (settled.tactics[who].plan == STAND_AND_FIRE)
            say_guns(play, unit, &settled);
    }
    stage(play, "Turns");
    say(play, "they alternate, ignoring initiative and phases; a draw at %d", settled.turns);
    const bool good = play_out(play, action->body, &settled, trials, work, odds);
    odds->dist[M_TURNS].ceiling = settled.turns;
    odds->dist[M_ATTACKER_LOSSES].ceiling = fit(&action->body[ATTACKER].unit);
    odds->dist[M_DEFENDER_LOSSES].ceiling = fit(&action->body[DEFENDER].unit);
    return good;
}
