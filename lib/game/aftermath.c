#include "game/aftermath.h"
#include "game/attempts.h"
#include "game/lane.h"
#include "game/places.h"
#include "game/shifts.h"
#include "game/turn.h"
#include "rules/defeat.h"
#include "rules/machine.h"
#include "rules/numbers.h"

/* The unit as the game now has it, with its figures; or NULL if it is not on the table. */
static struct unit *fetch(const struct game *game, const struct unit *unit, struct body *body)
{
    const struct unit *stored = unit_by_id(game, whole_id(unit));
    return stored && stands_on_table(game, stored) && muster(game, stored, body, NULL) ? &body->unit
                                                                                       : NULL;
}

static void move_to(struct game *game, int id, struct box place)
{
    struct unit unit = *unit_by_id(game, id);
    put_on_table(game->table, &unit, place);
    unit.told &= ~CRAMPED;
    put_whole(game, &unit);
    settle_where_it_is(game, id);
}

/* Shaken and broken troops who see an enemy fall back may try to rally themselves. */
static void note_witnesses(struct game *game, const struct unit *beaten)
{
    EACH_UNIT (game, other) {
        const int level = are_enemies(beaten, other) && stands_on_table(game, other)
                              ? level_in(game, other)
                              : CONFIDENT;
        if ((level != SHAKEN && level != BROKEN) || !has_sight(game, other, beaten))
            continue;
        struct unit witness = *other;
        witness.act = activation_of(game, other);
        witness.act.had |= HAD_SIGHT_OF_RETREAT;
        put_unit(game, &witness);
    }
}

/* Moves a unit back from `enemy`, or from the nearest if NULL, and returns how far it really went.
 */
static int give_way(struct game *game, const struct unit *who, const struct unit *enemy,
                    int distance)
{
    struct body body;
    const struct unit *unit = distance ? fetch(game, who, &body) : NULL;
    if (!unit)
        return distance;
    const struct retreat retreat =
        plan_retreat(game, unit, enemy ? unit_by_id(game, enemy->id) : NULL, distance);
    reveal_found(game, retreat.hidden);
    move_to(game, unit->id, retreat.end);
    return retreat.distance;
}

/* The attempt's copies are changed as well, since the reply is made from them. */
static void take_prisoners(struct game *game, const struct attempt *attempt, int party, int captor)
{
    struct outcome *outcome = attempt->outcome;
    const enum measure captured =
        party < attempt->order->actors ? M_ATTACKER_CAPTURED : M_DEFENDER_CAPTURED;
    struct body body;
    if (!fetch(game, unit_of(attempt, party), &body))
        return;
    const enum figure_state fate = fate_in_hands_of(attempt->play, unit_of(attempt, captor));
    const int prisoners = give_up(attempt->play, &body, FIT, fate);
    put_body(game, &body);
    give_up(attempt->play, &attempt->body[party], FIT, fate);
    if (fate == DEAD) {
        const enum measure dead =
            party < attempt->order->actors ? M_ATTACKER_DEAD : M_DEFENDER_DEAD;
        outcome->value[dead] += outcome->measured & BIT(dead) ? prisoners : 0;
        return;
    }
    unit_of(attempt, captor)->prisoners += prisoners;
    if (fetch(game, unit_of(attempt, captor), &body)) {
        body.unit.prisoners += prisoners;
        put_whole(game, &body.unit);
    }
    if (outcome->measured & BIT(captured))
        outcome->value[captured] += prisoners;
}

/* As for a surrender, the captor must be near. Under numbers, a handful takes nobody. */
static bool can_take(const struct game *game, const struct unit *captor, const struct unit *unit)
{
    const struct unit *placed = unit_by_id(game, captor->id);
    return placed && gap_between(placed, unit) <= SURRENDERS_WITHIN &&
           !(game->book->rule[R_NUMBERS] && is_handful(fit(captor), fit(unit)));
}

/* One party to a fight is driven back by another, and `distance` becomes how far it really went. If
 * it is trapped it stands where it is, or if routed is taken. */
static void drive_back(struct game *game, const struct attempt *attempt, int party, int enemy,
                       int *distance)
{
    struct body body;
    const struct unit *unit = *distance ? fetch(game, unit_of(attempt, party), &body) : NULL;
    if (!unit)
        return;
    const struct retreat retreat =
        plan_retreat(game, unit, unit_by_id(game, unit_of(attempt, enemy)->id), *distance);
    const bool trapped = retreat.distance < min_int(LEAST_RETREAT, *distance);
    if (!trapped)
        note_witnesses(game, unit);
    reveal_found(game, retreat.hidden);
    move_to(game, unit->id, trapped ? unit->place : retreat.end);
    *distance = trapped ? 0 : retreat.distance;
    attempt->outcome->trapped |= trapped ? BIT(party) : 0;
    if (trapped && unit->confidence == ROUTED && can_take(game, unit_of(attempt, enemy), unit))
        take_prisoners(game, attempt, party, enemy);
}

/* Those of a charger's friends who are in open order, and on whom it has come to stand. */
static void stand_aside(struct game *game, const struct attempt *attempt,
                        const struct unit *charger)
{
    struct body body;
    EACH_UNIT (game, other) {
        if (!stands_aside(other, charger) || !may_be_within(other, charger, 0) ||
            takes_part(attempt->order, other) ||
            has(other, T_AIRBORNE) != has(charger, T_AIRBORNE) ||
            !boxes_overlap(&other->place, &charger->place) || !fetch(game, other, &body))
            continue;
        struct seeker seeker = seeker_for(game, &body.unit);
        if (feel_for_room(game, &seeker, longest_shift(game->book, &body.unit)))
            move_to(game, other->id, seeker.box);
    }
}

/* Moves a charger that has covered `advance` of the `range` to its target. If there is no room near
 * that place, it stops short. */
static void come_on(struct game *game, const struct attempt *attempt, int party, int advance,
                    int range)
{
    struct body body;
    struct hindrance stop;
    const struct unit *unit =
        advance || !range ? fetch(game, unit_of(attempt, party), &body) : NULL;
    if (!unit)
        return;
    struct seeker charger = seeker_for(game, unit);
    const struct ray ray = line_of_charge(unit_of(attempt, attempt->order->actors), &charger);
    int distance = max_int(0, advance == range ? ray.length : min_int(ray.length, advance));
    struct seeker there = charger;
    there.box = box_on(charger.box, &ray, distance);
    put_place(game, unit->id, there.box);
    stand_aside(game, attempt, unit_by_id(game, unit->id));
    if (!feel_for_room(game, &there,
                       advance == range ? longest_shift(game->book, unit) : SHIFT_TO_FORM)) {
        distance = last_room(&charger, &ray, distance, &stop);
        there.box = distance == NO_ROOM ? unit->place : box_on(charger.box, &ray, distance);
    }
    move_to(game, unit->id, there.box);
}

/* As far toward where its enemy stood as its best combat moves would take it. */
static void take_ground(struct game *game, const struct attempt *attempt, const struct unit *who,
                        const struct unit *fled)
{
    struct body body;
    struct hindrance stop;
    struct path path = {0};
    const struct unit *unit = fetch(game, who, &body);
    if (!unit)
        return;
    struct seeker charger = seeker_for(game, unit);
    struct ray ray = line_of_charge(fled, &charger);
    struct play quiet = {game->book, .forced = true};
    const int best =
        (attempt->action.charge.half ? 1 : 2) * combat_move(combat_die(game->book, unit));
    int end;
    charger.unaware = true;
    do {
        ray.length = range_between(unit, fled);
        ray.length = ground_run(&charger, &ray, &path);
        ray.length = open_run(&charger, &ray, &stop);
        path_survey(&quiet, unit, &path);
        end = min_int(ray.length, distance_paid(game->table, &ray, charger.mover, &path, best));
        end = last_room(&charger, &ray, end, &stop);
    } while (end != NO_ROOM && reveal_found(game, hidden_in_way(&charger, &ray, &(int){end})));
    if (end != NO_ROOM)
        move_to(game, unit->id, box_on(charger.box, &ray, end));
}

/* A beaten charger who found no room in contact has already gone part of the way back. */
static int still_to_go(const struct game *game, const struct unit *charger,
                       const struct unit *defender, int back)
{
    const struct unit *unit = unit_by_id(game, charger->id);
    return back > LEAST_RETREAT && is_placed(game, unit)
               ? max_int(LEAST_RETREAT, back - gap_between(unit, defender))
               : back;
}

void shift_fighters(struct game *game, const struct attempt *attempt)
{
    struct charge_outcome *outcome = &attempt->outcome->charge;
    const int actors = attempt->order->actors, *range = attempt->action.charge.range;
    const struct unit *defender = unit_of(attempt, actors);
    const bool charged = attempt->order->kind != ORDER_MELEE, placed = is_placed(game, defender);
    const bool fled = outcome->result == FLED;
    int foremost = actors - 1;
    for (int i = actors - 1; charged && placed && outcome->result != BALKED && i >= 0; i--) {
        const bool arrived = outcome->arrived & BIT(i);
        const struct aspect *aspect = attempt->action.charge.aspect;
        const bool blocks_less =
            outcome->arrived & BIT(foremost) && aspect[foremost].trapped && !aspect[i].trapped;
        foremost = arrived && !blocks_less ? i : foremost;
        if (!arrived || !fled)
            come_on(game, attempt, i,
                    max_int(0, outcome->advance[i] - (arrived ? 0 : outcome->back[i])), range[i]);
    }
    if (attempt->action.charge.withdraws)
        outcome->defender_back =
            give_way(game, defender, unit_of(attempt, foremost), outcome->defender_back);
    else
        drive_back(game, attempt, actors, foremost, &outcome->defender_back);
    for (int i = 0; i < actors; i++) {
        if (charged && !(outcome->arrived & BIT(i))) {
            /* One that is repulsed may be sent back past where it began. */
            const int beyond = max_int(0, outcome->back[i] - outcome->advance[i]);
            outcome->back[i] += give_way(game, unit_of(attempt, i), defender, beyond) - beyond;
            continue;
        }
        if (fled && placed)
            take_ground(game, attempt, unit_of(attempt, i), defender);
        else if (charged && placed)
            outcome->back[i] = still_to_go(game, unit_of(attempt, i), defender, outcome->back[i]);
        drive_back(game, attempt, i, actors, &outcome->back[i]);
    }
}

void shift_target(struct game *game, const struct attempt *attempt)
{
    int *back = &attempt->outcome->fire.back;
    *back = give_way(game, unit_of(attempt, 1), unit_of(attempt, 0), *back);
}

void shift_outflanked(struct game *game, const struct attempt *attempt)
{
    drive_back(game, attempt, 0, 1, &attempt->outcome->charge.defender_back);
}

void plan_withdrawal(struct attempt *attempt, int distance)
{
    const struct unit *unit = unit_of(attempt, 0);
    attempt->outcome->charge.defender_back = distance;
    if (distance && is_placed(attempt->game, unit)) {
        const struct retreat retreat = plan_retreat(attempt->game, unit, NULL, distance);
        if (retreat.hidden)
            come_upon(attempt, retreat.hidden);
        distance = retreat.distance;
    }
    measure(attempt->outcome, M_DISTANCE, distance);
}

void shift_withdrawn(struct game *game, const struct attempt *attempt)
{
    give_way(game, unit_of(attempt, 0), NULL, attempt->outcome->charge.defender_back);
}

void keep_on_table(struct game *game, const struct attempt *attempt, keep_fn *shift)
{
    const struct order *order = attempt->order;
    for (int i = 0; i < order->units; i++)
        note_left(game, unit_of(attempt, i)->id);
    if (shift)
        shift(game, attempt);
    if (attempt->found)
        reveal_found(game, unit_by_id(game, attempt->found));
    for (int i = 0; i < order->units; i++) {
        const int id = unit_of(attempt, i)->id;
        settle_place(game, id);
        if (!is_fire(order->kind))
            find_hidden(game, id);
    }
}
