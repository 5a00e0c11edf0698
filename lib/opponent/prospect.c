#include "opponent/prospect.h"
#include "game/baggage.h"
#include "rules/troops.h"

#define FOES_WEIGHED 4
#define SHOTS_WEIGHED 2             /* at the nearest who are in sight and ahead */
#define FURTHEST_CHARGE (34 * INCH) /* that matters, being a turn's march and a charge */

#define COMES_LATER PER_CENT(30) /* that one who is close by, but cannot charge now, will */

void suppose_at(const struct table *table, struct unit *as, struct box place)
{
    const struct spot spot = spot_at(table, place.centre);
    const bool aloft = has(as, T_AIRBORNE);
    unit_moved(as);
    as->place = place;
    as->told &= CRAMPED;
    as->shelter =
        aloft ? NO_COVER : max_int(cover_in(spot.shelter), cover_in(wall_beside(table, &place)));
    as->ground = aloft ? LEVEL_GROUND : (int)ground_in(table, spot.going);
}

/* The same two, from the enemy's end. Only the unit's own shelter needs a new look. */
static struct sighting seen_by_enemy(const struct actor *actor, const struct sighting *sighting,
                                     const struct unit *as, const struct unit *enemy)
{
    if (as->shelter && actor->placed)
        return sighting_of(actor->game, enemy, as);
    return (struct sighting){sighting->range, sighting->gap,
                             sighting->sight, sighting->aspect,
                             sighting->arc,   {sighting->high[1], sighting->high[0]}};
}

static void note_most(struct stake_in *stake, int *most, int worth, const struct unit *enemy)
{
    stake->enemy = worth > *most ? enemy : stake->enemy;
    *most = max_int(*most, worth);
}

/* That a charger will be on it soon: in his next go, or less surely in the one after. */
static int chance_of_onset(const struct rulebook *book, const struct unit *enemy,
                           const struct sighting *sighting)
{
    const int reaches =
        chance_to_reach(max_int(1, combat_die(book, enemy)), ACTIONS, sighting->gap);
    const int later = COMES_LATER * (FURTHEST_CHARGE - sighting->gap) / FURTHEST_CHARGE;
    const int soon = sighting->sight ? max_int(reaches, later) : later;
    return soon >> (enemy->suppression > 0) >> (enemy->suppression > 1);
}

static bool may_charge_it(const struct actor *actor, const struct unit *enemy,
                          const struct unit *as, int gap)
{
    const struct rulebook *book = book_of(actor);
    return gap < FURTHEST_CHARGE && closes_to_fight(book, enemy) && !is_commander(enemy) &&
           !is_baggage(book, enemy) && may_engage(&(struct play){book}, enemy, as, true) &&
           !is_barred_from(actor->game, enemy, as->place.centre);
}

/* Where it stays on its spot, only its own arcs and edges can differ. */
static struct sighting sighting_as(struct actor *actor, const struct unit *as, struct foe *foe)
{
    if (!actor->placed || as == actor->unit)
        return *look_at(actor, foe);
    actor->go->steps += 8;
    if (!same_point(as->place.centre, actor->unit->place.centre))
        return sighting_of(actor->game, as, foe->unit);
    struct sighting sighting = *look_at(actor, foe);
    sighting.arc = arc_of(as, foe->unit->place.centre);
    return sighting;
}

/* He has an action to spare for turning, but may have other things to fire at then. */
static int harm_from(struct actor *actor, const struct unit *enemy, const struct unit *as,
                     struct sighting back)
{
    const bool turns = back.arc != IN_FRONT;
    if (!back.sight || enemy->confidence == FRENZIED || !reach_of_fire(book_of(actor), enemy))
        return 0;
    back.arc = IN_FRONT;
    return worth_of_fire(actor, enemy, as, &back) >> (enemy->suppression > 1) >> turns;
}

/* The enemy's chargers, as the likeliest of them with the figures that he may count on. */
struct onrush {
    int chance;      /* that he comes */
    int64_t figures; /* of each, times its own chance */
    struct aspect aspect;
};

/* The figures who would come hardly differ between one choice and another, so the first count of
 * them stands, and each way of meeting them is worked out once. */
static int chance_to_be_beaten(struct actor *actor, const struct unit *as, const struct unit *enemy,
                               const struct onrush *onrush)
{
    const int key = 1 + as->formation +
                    FORMATION_COUNT * (onrush->aspect.cover + 3 * onrush->aspect.struck +
                                       9 * has(as, T_IN_POSITION) + 18 * has(as, T_MOUNTED));
    struct onset_met *met = actor->met;
    while (met < actor->met + MOST_ONSETS_MET - 1 && met->key && met->key != key)
        met++;
    if (!actor->onrush)
        actor->onrush = (int)(onrush->figures / onrush->chance);
    if (met->key != key) {
        const struct charger charger = {in_full(actor->go, enemy), actor->onrush, 4 * INCH,
                                        onrush->aspect};
        actor->go->steps += CHARGE_STEPS;
        *met = (struct onset_met){key, chance_of_charge(book_of(actor), &charger, 1, ACTIONS, as)};
    }
    return part_of(onrush->chance, met->chance);
}

struct prospect prospect_of(struct actor *actor, const struct unit *as)
{
    const struct rulebook *book = book_of(actor);
    struct prospect prospect = {{0}};
    struct onrush onrush = {0};
    int worst_fire = 0, shots = reach_of_fire(book, as) ? SHOTS_WEIGHED : 0;
    EACH_FOE (actor, foe) {
        if (foe >= actor->foe + FOES_WEIGHED && foe->unit->id != actor->task.mark)
            continue;
        const struct sighting sighting = sighting_as(actor, as, foe);
        const struct unit *enemy = in_full(actor->go, foe->unit);
        if (shots && sighting.sight && sighting.range <= actor->orders->fire_within) {
            shots -= !sighting.arc;
            note_most(&prospect.shot, &prospect.shot.worth,
                      worth_of_fire(actor, as, enemy, &sighting), foe->unit);
        }
        if (foe->heart >= BROKEN)
            continue;
        const struct sighting back = seen_by_enemy(actor, &sighting, as, enemy);
        const int harm = harm_from(actor, enemy, as, back);
        prospect.fire.worth += harm;
        note_most(&prospect.fire, &worst_fire, harm, foe->unit);
        const int chance = may_charge_it(actor, enemy, as, sighting.gap)
                               ? chance_of_onset(book, enemy, &sighting)
                               : 0;
        if (chance > onrush.chance)
            onrush.aspect = aspect_for(actor, &back, enemy, as);
        onrush.figures += (int64_t)fit(enemy) * chance;
        note_most(&prospect.charge, &onrush.chance, chance, foe->unit);
    }
    if (onrush.chance)
        prospect.charge.worth =
            part_of(part_of(strength_of(book, as), share_at(as->confidence)),
                    chance_to_be_beaten(actor, as, prospect.charge.enemy, &onrush));
    return prospect;
}
