/* Whether to charge now, whom, and with whose help. */
#include "game/baggage.h"
#include "opponent/actor.h"
#include "rules/troops.h"

#define GOOD_CHANCE PER_CENT(31)  /* that needs no plan */
#define LEAST_CHANCE PER_CENT(27) /* while there is time to do better */
#define SURE_THING PER_CENT(87)   /* for those whose work is to fire */
#define FOR_EACH_PARTNER PER_CENT(3)
#define TRIED 3 /* of its foes, apart from its mark */

#define PARTNERS_WITHIN PER_CENT(106) /* of their usual reach */
#define ASSAULT_REACH PER_CENT(140)   /* likewise */
#define LAST_REACH PER_CENT(175)      /* and in the last turn */
#define NO_WAITING PER_CENT(40)       /* a chance that is not worth bettering */
#define QUORUM 75                     /* per cent of those expected, and less for each turn late */
#define TIMELY_SHARE 67               /* per cent of the chance that all would have */
#define LATE_SHARE 40
#define MORE_FOR_MAIN_BODY 15
#define SMALL_PRIZE 4             /* so many of which would not match its mark */
#define MORE_TO_STRAY PER_CENT(9) /* from its mark */
#define FAILURE_COSTS 25          /* per cent of its worth */

/* Those who would charge together, best first. The actor leads. */
struct wave_plan {
    struct foe *foe;
    int moves, count, chance;
    struct charger charger[MAX_PARTS];
};

/* In a turn of phases, the side without the initiative has half charges. */
static int moves_for(const struct actor *actor)
{
    const struct turn *turn = &actor->game->turn;
    if (turn->phase)
        return turn->initiative == actor->unit->side ? ACTIONS : 1;
    return actor->act.actions ? book_of(actor)->rule[R_HALF_CHARGE] : ACTIONS;
}

/* False unless it has the enemy in sight and ahead, with nothing to bar the way. */
static bool measure_charge(struct actor *actor, const struct unit *unit, const struct unit *enemy,
                           const struct sighting *sighting, struct charger *charger)
{
    struct path path = {0};
    if (!sighting->sight || sighting->arc)
        return false;
    *charger =
        (struct charger){unit, fit(unit), sighting->gap, aspect_for(actor, sighting, unit, enemy)};
    if (!actor->placed)
        return true;
    actor->go->steps += 16;
    if (!has_lane(actor->game, unit, enemy, &path))
        return false;
    charger->way = path_cost(&path, sighting->gap);
    return true;
}

static bool is_able_to_charge(const struct unit *unit)
{
    return !unit->suppression && !is_beaten(unit) && !has(unit, T_PANICKED) &&
           (unit->confidence == FRENZIED ||
            (unit->formation != DISORGANIZED && unit->formation != SQUARE));
}

/* Under phases, one who has yet to declare will judge as the actor does. */
static bool is_fresh(const struct game *game, const struct unit *unit, const struct unit *enemy)
{
    const struct activation act = activation_of(game, unit);
    if (!game->turn.phase)
        return !act.actions && !act.finished;
    return act.declared == enemy->id ||
           (!act.declared && game->turn.phase == PHASE_DECLARE && unit->task.mark == enemy->id);
}

/* The shaken come last, since all would have their nerve. */
static int rank_as_partner(const struct charger *charger, const struct unit *enemy)
{
    return charger->way + (charger->unit->confidence == SHAKEN) * 48 * INCH +
           (charger->unit->task.mark != enemy->id) * 8 * INCH;
}

static void add_partner(struct wave_plan *wave, const struct charger *partner)
{
    const struct unit *enemy = wave->foe->unit;
    int place = wave->count++;
    for (; place > 1 &&
           rank_as_partner(&wave->charger[place - 1], enemy) > rank_as_partner(partner, enemy);
         place--)
        wave->charger[place] = wave->charger[place - 1];
    wave->charger[place] = *partner;
}

static void find_partners(struct actor *actor, struct wave_plan *wave)
{
    const struct game *game = actor->game;
    const struct unit *enemy = wave->foe->unit;
    int figures = wave->charger->figures;
    struct charger partner;
    struct nearby nearby = nearby_to(game, enemy, 30 * INCH);
    for (const struct unit *other; wave->count < MAX_PARTS && (other = next_nearby(&nearby));) {
        const int reach = part_of(charge_reach(game->book, other), PARTNERS_WITHIN);
        if (other->side != actor->unit->side || other->id == actor->unit->id ||
            !(is_assault(other->task.kind) || other->task.kind == TASK_RESERVE ||
              other->task.kind == TASK_AMBUSH) ||
            !may_be_within(other, enemy, reach) || !stands_on_table(game, other) ||
            has(other, T_GROUP) || is_machine(other) || !is_fresh(game, other, enemy) ||
            !is_able_to_charge(other) || is_baggage(game->book, other) ||
            (!is_assault(other->task.kind) && !closes_to_fight(game->book, other)) ||
            figures + fit(other) > MAX_FIGURES)
            continue;
        const struct sighting sighting = sighting_of(game, other, enemy);
        if (!measure_charge(actor, other, enemy, &sighting, &partner) || partner.way > reach)
            continue;
        figures += partner.figures;
        add_partner(wave, &partner);
    }
}

static int chance_of(struct actor *actor, const struct wave_plan *wave, int count)
{
    actor->go->steps += CHARGE_STEPS;
    return chance_of_charge(book_of(actor), wave->charger, count, wave->moves,
                            in_full(actor->go, wave->foe->unit));
}

/* What the last of so many must add to the chance, to be worth its activation. */
static int price_of_partner(const struct wave_plan *wave, int count)
{
    const bool shares_mark = wave->charger[count - 1].unit->task.mark == wave->foe->unit->id;
    return shares_mark ? part_of(FOR_EACH_PARTNER, wave->chance) : 3 * FOR_EACH_PARTNER;
}

/* It begins with all who could go, and leaves out the last for as long as they are not worth it.
 * The shaken are left out together, since one of them is as bad as several. A forlorn hope needs
 * them all. */
static bool plan_wave_at(struct actor *actor, struct foe *foe, struct wave_plan *wave)
{
    wave->foe = foe;
    wave->moves = moves_for(actor);
    wave->count = 1;
    if (!wave->moves || !can_get_at(actor->game, actor->unit, foe->unit) ||
        !measure_charge(actor, actor->unit, foe->unit, look_at(actor, foe), wave->charger))
        return false;
    if (actor->placed && !is_machine(actor->unit))
        find_partners(actor, wave);
    wave->chance = chance_of(actor, wave, wave->count);
    if (wave->chance <= NO_CHANCE && actor->unit->confidence != FRENZIED)
        return true;
    while (wave->count > 1) {
        int fewer = wave->count - 1;
        while (fewer > 1 && wave->charger[fewer - 1].unit->confidence == SHAKEN)
            fewer--;
        const int chance = chance_of(actor, wave, fewer);
        if (chance + price_of_partner(wave, wave->count) < wave->chance)
            break;
        wave->count = fewer;
        wave->chance = chance;
    }
    return true;
}

/* Of all who share its mark, and who have come up or are still expected. */
static int figures_expected(const struct actor *actor, const struct unit *enemy)
{
    const bool early = actor->task.due > actor->game->turn.number;
    struct nearby nearby = nearby_to(actor->game, enemy, early ? 60 * INCH : 24 * INCH);
    int figures = 0;
    for (const struct unit *other; (other = next_nearby(&nearby));)
        if (other->task.mark == enemy->id && is_assault(other->task.kind) && other->task.approach &&
            other->side == actor->unit->side && !is_beaten(other) && other->suppression < 2 &&
            may_be_within(other, enemy, early ? 60 * INCH : 24 * INCH))
            figures += fit(other);
    return figures;
}

static bool has_friend_going_round(const struct actor *actor, const struct unit *enemy)
{
    if (lines_a_wall(enemy))
        EACH_UNIT (actor->game, other)
            if (other->side == actor->unit->side && other->task.kind == TASK_FLANK &&
                other->task.mark == enemy->id && !is_beaten(other))
                return true;
    return false;
}

static int chance_when_gathered(struct actor *actor, const struct wave_plan *wave, int figures)
{
    struct wave_plan later = *wave;
    later.moves = ACTIONS;
    later.charger->figures = max_int(figures, later.charger->figures);
    later.charger->aspect.cover =
        has_friend_going_round(actor, wave->foe->unit) ? NO_COVER : later.charger->aspect.cover;
    later.charger->way = min_int(later.charger->way, 6 * INCH);
    return chance_of(actor, &later, 1);
}

/* It goes before the rest have come only if they would add little. The later it is, the less it
 * waits for. A main body is worth more care, since each failure tires them all. */
static bool is_time_to_strike(struct actor *actor, const struct wave_plan *wave)
{
    const struct unit *enemy = wave->foe->unit;
    const int late = actor->game->turn.number - actor->task.due;
    const int expected = figures_expected(actor, enemy);
    const bool main_body = wave->chance < PER_CENT(75) && is_main_body(actor->game, enemy);
    int figures = 0;
    for (int i = 0; i < wave->count; i++)
        figures += wave->charger[i].figures;
    const int quorum = late < 0 ? 100 : QUORUM - 20 * min_int(late, LONGEST_OVERDUE);
    const bool gathered = 100 * figures > quorum * expected;
    if (wave->chance <= NO_CHANCE)
        return main_body && gathered && wave->count > 1 && !actor->unit->fatigue;
    if ((!main_body && wave->chance >= NO_WAITING) ||
        (gathered && (late >= LONGEST_OVERDUE || main_body)))
        return true;
    if (wave->chance < LEAST_CHANCE / (1 + max_int(0, late)) && !(late >= 0 && main_body))
        return false;
    const int share = late > 0 ? LATE_SHARE : TIMELY_SHARE;
    return wave->chance >= part_of(chance_when_gathered(actor, wave, expected),
                                   PER_CENT(share + main_body * MORE_FOR_MAIN_BODY));
}

/* A small prize is not worth the disorder, unless it is in the way. */
static bool is_worth_straying(struct actor *actor, const struct foe *foe)
{
    struct foe *mark = marked_foe(actor);
    return !mark || mark->heart >= BROKEN || foe->sighting.gap <= KEEPS_CLEAR + INCH ||
           (mark->range > foe->range &&
            !has_lane(actor->game, actor->unit, mark->unit, &(struct path){0})) ||
           SMALL_PRIZE * strength_of(book_of(actor), in_full(actor->go, foe->unit)) >=
               strength_of(book_of(actor), in_full(actor->go, mark->unit));
}

static bool is_worth_making(struct actor *actor, const struct wave_plan *wave)
{
    const struct foe *foe = wave->foe;
    const bool marked = foe->unit->id == actor->task.mark || !actor->task.mark;
    if (actor->orders->charge_within != NO_DISTANCE)
        return foe->sighting.gap <= actor->orders->charge_within;
    if (!is_assault(actor->task.kind))
        return wave->chance >=
               (closes_to_fight(book_of(actor), actor->unit) ? GOOD_CHANCE : SURE_THING);
    if (!marked && actor->placed)
        return wave->chance >= GOOD_CHANCE + MORE_TO_STRAY;
    if (!turns_to_come(actor->game))
        return wave->chance > NO_CHANCE;
    if (!actor->task.due)
        return wave->chance >= LEAST_CHANCE / 3 ||
               (foe->sighting.gap <= 2 * KEEPS_CLEAR && wave->chance > 2 * NO_CHANCE) ||
               actor->unit->doctrine || actor->orders != &free_hand;
    return is_time_to_strike(actor, wave);
}

static void write_charge(struct actor *actor, const struct wave_plan *wave, int count)
{
    const struct unit *enemy = wave->foe->unit;
    const bool declares = actor->game->turn.phase == PHASE_DECLARE;
    struct order *order =
        order_to(actor->go, declares ? ORDER_DECLARE : ORDER_CHARGE, actor->unit->id, enemy->id);
    order->charge = (struct charge_order){{range_for(actor, enemy)}};
    for (int i = 1; i < count && !declares; i++) {
        order->charge.range[order->actors] = NO_DISTANCE;
        order->unit[order->actors++] = wave->charger[i].unit->id;
        order->unit[order->units++] = enemy->id;
    }
}

static bool say_why_it_charges(struct actor *actor, const struct wave_plan *wave)
{
    struct go *go = actor->go;
    int struck = IN_FRONT;
    for (int i = 0; i < wave->count; i++)
        struck = max_int(struck, wave->charger[i].aspect.struck);
    if (has(actor->unit, T_HIDDEN))
        return because(go, "they have come close to where it lay hidden");
    if (struck)
        return because(go, "their %s is open", struck == IN_FLANK ? "flank" : "rear");
    if (!turns_to_come(actor->game) && wave->chance < GOOD_CHANCE)
        return because(go, "there is no time left to do better");
    if (wave->chance <= NO_CHANCE && (actor->unit->doctrine || actor->orders != &free_hand))
        return because(go, "the order is to attack");
    if (wave->chance <= NO_CHANCE && wave->count > 1 && !is_ahead(actor->game, actor->unit->side))
        return because(go, "it is the only hope of victory");
    if (wave->count > 1)
        return because(go, "they have gathered for it");
    return because(go, "they are %s\" off, and within reach", INCHES(wave->foe->sighting.gap));
}

/* If the rules refuse some partner, it goes with those before him, or not at all. */
static bool launch(struct actor *actor, struct wave_plan *wave, bool anyhow)
{
    for (;;) {
        write_charge(actor, wave, wave->count);
        const bool told = say_why_it_charges(actor, wave);
        if (give(actor->go))
            return told;
        if (!--wave->count)
            return false;
        wave->chance = chance_of(actor, wave, wave->count);
        if (!anyhow && !is_worth_making(actor, wave))
            return false;
    }
}

bool try_charge(struct actor *actor, struct foe *foe)
{
    struct wave_plan wave;
    if (!plan_wave_at(actor, foe, &wave)) {
        wave.chance = 0;
        wave.charger[0] = (struct charger){actor->unit};
        return look_at(actor, foe)->sight && launch(actor, &wave, true);
    }
    return launch(actor, &wave, true);
}

static bool is_in_reach(struct actor *actor, struct foe *foe)
{
    const struct rulebook *book = book_of(actor);
    const int reach = actor->orders->charge_within != NO_DISTANCE
                          ? actor->orders->charge_within
                          : part_of(charge_reach(book, actor->unit) * moves_for(actor) / ACTIONS,
                                    (!turns_to_come(actor->game)    ? LAST_REACH
                                     : is_assault(actor->task.kind) ? ASSAULT_REACH
                                                                    : SURE));
    return (!actor->placed || may_be_within(actor->unit, foe->unit, reach)) &&
           look_at(actor, foe)->gap <= reach;
}

static bool is_worth_weighing(struct actor *actor, struct foe *foe)
{
    const bool assaults = is_assault(actor->task.kind);
    const bool early = actor->task.due > actor->game->turn.number;
    if (assaults && (foe->unit->id == actor->task.mark || !actor->task.mark))
        return !(early && actor->act.actions && actor->unit->confidence != FRENZIED) &&
               is_in_reach(actor, foe);
    return foe < actor->foe + TRIED && foe->heart < BROKEN && is_in_reach(actor, foe) &&
           (!assaults || is_worth_straying(actor, foe));
}

/* What the best is worth, or 0 if none is worth making. */
static int choose_charge(struct actor *actor, const struct foe *only, struct wave_plan *best)
{
    const int phase = actor->game->turn.phase;
    struct wave_plan wave;
    int most = 0;
    if ((phase && phase != PHASE_DECLARE) || !is_able_to_charge(actor->unit) ||
        hauls_guns(book_of(actor), actor->unit) || effect_of(book_of(actor), actor->unit, WARY))
        return 0;
    EACH_FOE (actor, foe) {
        const bool marked = foe->unit->id == actor->task.mark;
        if ((only && foe != only) || !is_worth_weighing(actor, foe) ||
            !plan_wave_at(actor, foe, &wave) || !is_worth_making(actor, &wave))
            continue;
        const int prize = strength_of(book_of(actor), in_full(actor->go, foe->unit));
        const int gain = part_of(part_of(prize, share_at(foe->heart)), wave.chance);
        const int risk = part_of(strength_of(book_of(actor), actor->unit), SURE - wave.chance) *
                         FAILURE_COSTS / 100;
        const bool is_last_resort =
            !marked && wave.chance < GOOD_CHANCE + MORE_TO_STRAY && !actor->placed;
        const int worth =
            is_last_resort
                ? 1
                : 2 + max_int(0, gain * 2 / (1 + wave.count) - risk) * (marked ? 3 : 2) / 2 +
                      marked * gain / 8;
        if (worth > most)
            *best = wave;
        most = max_int(most, worth);
    }
    return most;
}

int worth_of_charging(struct actor *actor)
{
    struct wave_plan wave;
    return choose_charge(actor, NULL, &wave) / 2;
}

bool try_best_charge(struct actor *actor, const struct foe *only)
{
    struct wave_plan wave;
    return choose_charge(actor, only, &wave) && launch(actor, &wave, false);
}
