#include "opponent/army.h"
#include "game/baggage.h"

#define SIDE_STEP 30    /* degrees */
#define TURNS_TO_WAIT 3 /* for chargers to come on, when waiting will not win */

#define WASTAGE PER_CENT(25)       /* of chargers in a turn, under the fire of as much strength */
#define OUTSHOT PER_CENT(20)       /* of them, lost by the last turn */
#define LOST_STRAIN PER_CENT(45)   /* of the way to its break point, */
#define SLIGHT_STRAIN PER_CENT(40) /* while the enemy has come no further than this */
#define NO_REAL_CHANCE PER_CENT(12)
#define OUTGUNNED 4 /* to one */

bool is_ahead(const struct game *game, int side)
{
    if (!last_turn_of(game))
        return false;
    const struct sides sides = sides_of(game);
    int best_rival = 0;
    for (int i = 0; i < sides.count; i++)
        if (sides.side[i] != side)
            best_rival = max_int(best_rival, points_of(game, sides.side[i], side));
    const int own = points_of(game, side, side);
    return own > best_rival || (own == best_rival && game->victory->holder == side);
}

static struct troop size_up(const struct game *game, const struct unit *stored,
                            const struct unit *unit, struct might *might)
{
    const struct troop troop = {stored, fit(unit), strength_of(game->book, unit),
                                calm_level(level_of(unit)),
                                closes_to_fight(game->book, unit) && !is_commander(unit) &&
                                    !is_baggage(game->book, unit) && !is_machine(unit)};
    const int left = part_of(troop.strength, share_at(troop.heart));
    might->all += left;
    might->closing += troop.closes ? left : 0;
    return troop;
}

static void add_member(struct army *army, const struct unit *stored)
{
    const struct game *game = army->game;
    const struct unit *unit = in_full(army->go, stored);
    army->member[army->members++] = (struct member){
        size_up(game, stored, unit, &army->own), doctrine_of(game->book, unit),
        turn_march(game->book, unit),
        stored->away ? max_int(1, stored->away - army->turn) + (stored->arrival.dice > 0) : 0};
}

static int bounty_on(const struct army *army, const struct unit *enemy)
{
    const struct victory *victory = army->game->victory;
    for (int i = 0; victory && i < victory->objectives; i++)
        if (is_within(victory->objective[i].at, enemy->place.centre, HELD_WITHIN + 2 * INCH))
            return true;
    EACH_STAKE (victory, stake)
        if (stake->kind == FOR_LOSS && unit_at_stake(army->game, stake) == enemy)
            return true;
    return false;
}

/* The nearest such bearing to his rear, where a charge would have the ground for it. */
static int open_side_of(const struct army *army, const struct unit *enemy)
{
    const struct table *table = army->game->table;
    if (!lines_a_wall(enemy) || cover_in(spot_at(table, enemy->place.centre).shelter) == HARD_COVER)
        return 0;
    for (int i = 0; i < 360 / SIDE_STEP; i++) {
        const int bearing =
            turned(enemy->place.facing + 180, (i % 2 ? 1 : -1) * SIDE_STEP * ((i + 1) / 2));
        const struct ray out = {enemy->place.centre, way_of(bearing)};
        const struct box from = {.centre = point_on(&out, reach_of(&enemy->place) + 6 * INCH)};
        const struct ray in = ray_between(from.centre, enemy->place.centre);
        const struct outlook outlook = outlook_along(table, &in, &from, &enemy->place, false);
        army->go->steps += 8;
        if (is_on(table, from.centre) && !outlook.blind &&
            cover_in(outlook.shelter[1]) < HARD_COVER)
            return 1 + turned(bearing, -1);
    }
    return 0;
}

static void add_enemy(struct army *army, const struct unit *stored)
{
    army->enemy[army->enemies++] =
        (struct enemy){size_up(army->game, stored, in_full(army->go, stored), &army->other),
                       bounty_on(army, stored)};
}

/* The beaten count only if there are no others. */
static void find_nearest(struct army *army, struct member *member)
{
    const struct point centre = centre_of(&member->is);
    int64_t least = INT64_MAX;
    EACH_ENEMY (army, enemy) {
        const int64_t remoteness = square_between(centre, centre_of(&enemy->is)) +
                                   (enemy->is.heart >= BROKEN ? INT64_C(1) << 40 : 0);
        member->nearest = remoteness < least ? enemy : member->nearest;
        least = remoteness < least ? remoteness : least;
    }
    member->range =
        member->nearest ? range_between(member->is.unit, member->nearest->is.unit) : MAX_DISTANCE;
}

int wastage_of(const struct army *army)
{
    const int64_t firing = army->other.all - army->other.closing;
    const int64_t share = WASTAGE * firing / (army->own.closing + 1);
    return share < SURE / 3 ? (int)share : SURE / 3;
}

/* Chargers who sit under fire for long will not keep a lead. */
static bool is_best_on_defence(const struct army *army)
{
    const bool is_charged =
        2 * army->other.closing > army->other.all && 3 * army->own.closing < army->own.all;
    const bool is_outshot = 2 * army->own.closing > army->own.all &&
                            wastage_of(army) * turns_to_come(army->game) > OUTSHOT;
    return (is_ahead(army->game, army->side) && !is_outshot) ||
           (is_charged && army->turn <= TURNS_TO_WAIT && turns_to_come(army->game) > TURNS_TO_WAIT);
}

/* Of its own side, or of the enemy's. */
static int break_point_of(const struct army *army, bool own)
{
    const struct victory *victory = army->game->victory;
    for (int i = 0; victory && i < victory->breaks; i++)
        if ((victory->break_point[i].side == army->side) == own)
            return max_int(1, victory->break_point[i].percent);
    return 100;
}

void survey_army(struct army *army, struct go *go, int side, struct policy policy)
{
    const struct game *game = go->game;
    army->go = go;
    army->game = game;
    army->side = side;
    army->turn = game->turn.number;
    army->policy = policy;
    army->own = army->other = (struct might){0};
    army->members = army->enemies = army->best_chance = 0;
    army->has_hope = army->is_last_throw = false;
    EACH_UNIT (game, unit) {
        if (!unit->side || !is_known_to(whole_of(game, unit), side))
            continue;
        struct might *might = unit->side == side ? &army->own : &army->other;
        might->figures += unit->count;
        might->lost += figures_lost(game, unit);
        if (unit->joined || !is_placed(game, unit) || unit->away == LEFT_THE_TABLE ||
            level_in(game, unit) == DESTROYED)
            continue;
        (unit->side == side ? add_member : add_enemy)(army, unit);
    }
    EACH_MEMBER (army, member)
        find_nearest(army, member);
    EACH_ENEMY (army, enemy)
        enemy->open_side = army->own.closing ? open_side_of(army, enemy->is.unit) : 0;
    EACH_ENEMY (army, enemy)
        enemy->is_key = 3 * enemy->is.figures > army->other.figures - army->other.lost &&
                        is_main_body(game, enemy->is.unit);
    go->steps += 8 * game->last_id + army->members * army->enemies / 8;
    army->defends = policy.posture ? policy.posture == TO_DEFEND : is_best_on_defence(army);
}

/* How far a side has come toward breaking. */
static int strain_on(const struct army *army, const struct might *might, bool own)
{
    return (int)((int64_t)SURE * 100 * might->lost / break_point_of(army, own) /
                 max_int(1, might->figures));
}

bool is_lost_cause(const struct army *army)
{
    const int64_t firing = army->own.all - army->own.closing;
    const int strain = army->best_chance > NO_CHANCE ? LOST_STRAIN : LOST_STRAIN / 3;
    return army->enemies && !army->has_hope && army->best_chance < NO_REAL_CHANCE &&
           strain_on(army, &army->own, true) >= strain &&
           strain_on(army, &army->other, false) <= SLIGHT_STRAIN &&
           OUTGUNNED * firing < army->other.all && !is_ahead(army->game, army->side);
}
