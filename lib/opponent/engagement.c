#include "opponent/engagement.h"
#include "rules/formation.h"
#include "rules/movement.h"
#include "rules/recovery.h"

struct field {
    struct play play;
    struct body *body;
    const struct engagement *engagement;
    int gap;
    bool fired_at[2];
    bool over;
    enum combatant winner;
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

static void decide(struct field *field, enum combatant winner)
{
    field->over = true;
    field->winner = winner;
}

static bool try_charge(struct field *field, enum combatant who)
{
    struct play *play = &field->play;
    struct unit *unit = &field->body[who].unit;
    int within = field->engagement->tactics[who].charge_at;
    if (within == NO_DISTANCE)
        within = combat_move(combat_die(play->book, unit) + 1);
    if (field->gap > within)
        return false;
    struct charge_order order = {.range = {field->gap},
                                 .aspect = {aspect_of(unit, &field->body[!who].unit)}};
    struct charge_outcome outcome;
    if (!roll_charge(play, &(struct charge){&field->body[who], 1, &field->body[!who], NULL, &order},
                     &outcome))
        return false;
    field->fired_at[who] |= outcome.fired_on;
    if (outcome.result == SHORT)
        field->gap = outcome.gap[0];
    if (outcome.result == FLED || outcome.result == MELEE)
        decide(field, outcome.winner == ATTACKER ? who : (enum combatant) !who);
    return true;
}

static void advance(struct field *field, struct unit *unit)
{
    const struct move_order order = {.distance = NO_DISTANCE, .heading = ADVANCE};
    struct move_outcome outcome;
    if (roll_move(&field->play, unit, &order, &outcome))
        field->gap = max_int(min_int(field->gap, INCH), field->gap - outcome.distance);
}

static bool has_rapid_gun(const struct rulebook *book, const struct unit *unit)
{
    for (int i = 0; i < unit->gun_count; i++)
        if (gun_of(book, unit, i)->rapid)
            return true;
    return false;
}

/* With its rapid guns all jammed, a unit still fires what it has. */
static bool plan_shot(struct field *field, const struct unit *unit, const struct unit *enemy,
                      struct fire_plan *plan)
{
    struct fire_order order = fire_at(field->gap, aspect_of(unit, enemy));
    if (field->engagement->ammunition && guns_of_kind(field->play.book, unit, ARTILLERY)) {
        order.ammunition = field->engagement->ammunition;
        return plan_fire(&field->play, unit, enemy, &order, plan);
    }
    order.rapid = field->engagement->rapid;
    return (order.rapid && plan_best_fire(&field->play, unit, enemy, order, plan)) ||
           plan_best_fire(&field->play, unit, enemy, fire_at(field->gap, order.aspect), plan);
}

/* Returns the actions that it took. */
static int try_fire(struct field *field, enum combatant who, int actions)
{
    struct unit *unit = &field->body[who].unit;
    struct body *enemy = &field->body[!who];
    const int hold = field->engagement->tactics[who].hold_fire;
    struct fire_plan plan;
    if ((hold != NO_DISTANCE && field->gap > hold) ||
        (unit->confidence == BROKEN && !field->fired_at[who]) ||
        !plan_shot(field, unit, &enemy->unit, &plan))
        return 0;
    const int cost = plan.firers.guns == ARTILLERY ? 2 : 1;
    if (cost > actions)
        return 0;
    roll_fire(&field->play, &plan, unit, enemy);
    field->fired_at[!who] = true;
    return cost;
}

static void activate(struct field *field, enum combatant who)
{
    struct play *play = &field->play;
    struct unit *unit = &field->body[who].unit;
    const bool attacks =
        field->engagement->tactics[who].plan == ADVANCE_AND_CHARGE || unit->confidence == FRENZIED;
    bool fired = false;
    if (has(unit, T_PANICKED)) {
        recover_from_panic(play, unit);
        return;
    }
    for (int actions = 2; actions > 0; actions--) {
        if (unit->suppression) {
            remove_suppression(play, unit);
        } else if (attacks && unit->formation == DISORGANIZED && unit->confidence != FRENZIED) {
            set_formation(unit, OPEN);
        } else if (attacks && unit->formation == SQUARE && unit->confidence != FRENZIED) {
            set_formation(unit, LINE);
        } else if (attacks) {
            if (actions == 2 && try_charge(field, who))
                return;
            advance(field, unit);
        } else if (has(unit, T_LIMBERED)) {
            set_trait(unit, T_LIMBERED, false);
        } else if (fired) {
            clear_jams(play, unit, false);
        } else {
            fired = true;
            actions -= try_fire(field, who, actions) - 1;
        }
    }
}

/* A unit that has come to attack has failed once it is too broken to go forward. */
static void look_for_loser(struct field *field)
{
    for (enum combatant who = ATTACKER; who <= DEFENDER && !field->over; who++) {
        const struct unit *unit = &field->body[who].unit;
        if (!fit(unit) || unit->confidence == ROUTED ||
            (unit->confidence == BROKEN &&
             field->engagement->tactics[who].plan == ADVANCE_AND_CHARGE))
            decide(field, !who);
    }
}

static bool one_engagement(struct play *play, const struct action *action, const void *data,
                           struct outcome *outcome)
{
    const struct engagement *engagement = data;
    struct field field = {quietly(play), action->body, engagement, engagement->range,
                          .winner = NO_WINNER};
    const int figures[2] = {fit(&field.body[ATTACKER].unit), fit(&field.body[DEFENDER].unit)};
    int turns = 0;
    while (!field.over && turns < engagement->turns) {
        turns++;
        for (enum combatant who = ATTACKER; who <= DEFENDER && !field.over; who++) {
            activate(&field, who);
            look_for_loser(&field);
        }
    }
    outcome->measured = 0;
    measure(outcome, M_WINNER, field.winner);
    measure(outcome, M_ATTACKER_LOSSES, figures[ATTACKER] - fit(&field.body[ATTACKER].unit));
    measure(outcome, M_DEFENDER_LOSSES, figures[DEFENDER] - fit(&field.body[DEFENDER].unit));
    measure(outcome, M_TURNS, turns);
    /* A turn in which nobody can roll a die is work all the same. */
    play->source->rolled += (long)turns * (8 + (figures[ATTACKER] + figures[DEFENDER]) / 8);
    return true;
}

static void say_tactics(struct play *play, const struct unit *unit, const struct tactics *tactics)
{
    say(play, "%s", NAME(unit));
    if (tactics->plan == STAND_AND_FIRE && tactics->hold_fire != NO_DISTANCE)
        say(play, "stand, and hold fire until %s\"", INCHES(tactics->hold_fire));
    else if (tactics->plan == STAND_AND_FIRE)
        say(play, "stand and fire");
    else
        say(play, "%sadvance, and charge from %s\"", unit->formation == SQUARE ? "form line, " : "",
            INCHES(tactics->charge_at == NO_DISTANCE ? combat_move(combat_die(play->book, unit) + 1)
                                                     : tactics->charge_at));
}

static void say_guns(struct play *play, const struct unit *unit,
                     const struct engagement *engagement)
{
    if (guns_of_kind(play->book, unit, ARTILLERY))
        say(play, "%s",
            engagement->ammunition
                ? phrase("%s only", ammunition_names[engagement->ammunition]).text
                : "canister in the first band, else shrapnel at formed troops and shell at others");
    else if (has_rapid_gun(play->book, unit))
        say(play, "at the %s rate", engagement->rapid ? "rapid" : "normal");
}

static bool has_guns_for(struct play *play, const struct body *body,
                         const struct engagement *engagement)
{
    const struct unit *a = &body[ATTACKER].unit, *b = &body[DEFENDER].unit;
    if (engagement->ammunition && !guns_of_kind(play->book, a, ARTILLERY) &&
        !guns_of_kind(play->book, b, ARTILLERY))
        return refuse(play->error, "Neither side has artillery: drop `%s`.",
                      ammunition_names[engagement->ammunition]);
    return !engagement->rapid || has_rapid_gun(play->book, a) || has_rapid_gun(play->book, b) ||
           refuse(play->error, "Neither side has a gun with a rapid die: drop `rapid`.");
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
        if (settled.tactics[who].plan == ADVANCE_AND_CHARGE &&
            guns_of_kind(play->book, unit, ARTILLERY))
            return refuse(play->error, "Artillery does not charge (our extension): let %s `stand`.",
                          NAME(unit));
        stage(play, "%s", who == ATTACKER ? "First" : "Second");
        say_tactics(play, unit, &settled.tactics[who]);
        if (settled.tactics[who].plan == STAND_AND_FIRE)
            say_guns(play, unit, &settled);
    }
    stage(play, "Turns");
    say(play, "they alternate, ignoring initiative and phases; a draw at %d", settled.turns);
    const bool good = odds_sampled(play, action, one_engagement, &settled, trials, work, odds);
    odds->dist[M_TURNS].ceiling = settled.turns;
    odds->dist[M_ATTACKER_LOSSES].ceiling = fit(&action->body[ATTACKER].unit);
    odds->dist[M_DEFENDER_LOSSES].ceiling = fit(&action->body[DEFENDER].unit);
    return good;
}
