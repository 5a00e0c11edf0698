#include "game/sighting.h"
#include "rules/abilities.h"

/* The first unit that blocks the ray; those that pass close to it are added to `near`. A hidden
 * unit blocks nothing, since that would show it. */
static const struct unit *screen_between(const struct game *game, const struct ray *ray,
                                         const struct unit *a, const struct unit *b, bool high,
                                         int *near)
{
    const struct point from = ray->from, way = ray->way;
    const struct bounds line = bounds_between(a->place.centre, b->place.centre, 0);
    struct nearby nearby = nearby_in(game, line);
    for (const struct unit *other; (other = next_nearby(&nearby));) {
        const struct box *box = &other->place;
        if (!may_reach(box, &line))
            continue;
        const int64_t x = box->centre.x - from.x, y = box->centre.y - from.y;
        if (llabs(x * way.y - y * way.x) >= (int64_t)reach_of(box) * ONE || !is_solid(other) ||
            whole_id(other) == whole_id(a) || whole_id(other) == whole_id(b) ||
            other->traits & (TRAIT(T_AIRBORNE) | TRAIT(T_HIDDEN)))
            continue;
        ++*near;
        if (ray_meets(ray, box) && stands_on_table(game, other) &&
            (!high || spot_at(game->table, box->centre).high))
            return other;
    }
    return NULL;
}

/* A line that is clear itself may run along a seam. It joins the centres of the two units. */
static void look_along_seam(const struct game *game, const struct ray *ray, const struct unit *from,
                            const struct unit *to, bool high, struct sighting *sighting)
{
    for (int hand = -1; hand <= 1; hand += 2) {
        const struct ray beside = ray_beside(*ray, hand);
        sighting->blind = outlook_along(game->table, &beside, &from->place, &to->place, true).blind;
        sighting->screen =
            sighting->blind ? NULL : screen_between(game, &beside, from, to, high, &(int){0});
        if (!sighting->blind && !sighting->screen)
            return;
    }
}

/* The line is always drawn from the same end, so that rounding gives both the same answer.
 * With `sight_only`, nothing else in the sighting is to be relied on. */
static inline struct sighting look(const struct game *game, const struct unit *a,
                                   const struct unit *b, bool sight_only)
{
    const bool back = whole_id(a) > whole_id(b);
    const struct box *from = &(back ? b : a)->place, *to = &(back ? a : b)->place;
    const struct ray ray = ray_between(from->centre, to->centre);
    const struct outlook outlook = outlook_along(game->table, &ray, from, to, sight_only);
    if (sight_only && outlook.blind)
        return (struct sighting){.blind = outlook.blind};
    const bool aloft[2] = {has(a, T_AIRBORNE), has(b, T_AIRBORNE)};
    struct sighting sighting = {ray.length,
                                gap_between(a, b),
                                true,
                                arc_of(a, b->place.centre),
                                arc_of(b, a->place.centre),
                                {outlook.high[back] && !aloft[0], outlook.high[!back] && !aloft[1]},
                                .shelter = aloft[1] ? NULL : outlook.shelter[!back]};
    if (aloft[0] || aloft[1] || sighting.gap <= ALWAYS_SEEN)
        return sighting;
    const bool high = outlook.high[0] || outlook.high[1];
    int near = outlook.near;
    sighting.blind = outlook.blind;
    if (!sighting.blind)
        sighting.screen = screen_between(game, &ray, a, b, high, &near);
    if (!sighting.blind && !sighting.screen && near > 1)
        look_along_seam(game, &ray, back ? b : a, back ? a : b, high, &sighting);
    sighting.sight = !sighting.blind && !sighting.screen;
    return sighting;
}

struct sighting sighting_of(const struct game *game, const struct unit *a, const struct unit *b)
{
    return look(game, a, b, false);
}

bool has_sight(const struct game *game, const struct unit *a, const struct unit *b)
{
    const bool aloft = has(a, T_AIRBORNE) || has(b, T_AIRBORNE);
    return aloft || look(game, a, b, !may_be_within(a, b, ALWAYS_SEEN)).sight;
}

struct aspect aspect_seen(const struct sighting *sighting, const struct unit *a,
                          const struct unit *b)
{
    struct aspect aspect = aspect_of(a, b);
    const struct unit *const unit[2] = {a, b};
    const bool heights_told = aspect.higher[ATTACKER] || aspect.higher[DEFENDER] ||
                              aspect.airborne[ATTACKER] || aspect.airborne[DEFENDER];
    if (!b->cover && !(b->told & TOLD_COVER) && !aspect.airborne[DEFENDER])
        aspect.cover = (uint8_t)max_int(cover_in(sighting->shelter), cover_of_bank(b));
    if (!b->struck && !(b->told & TOLD_STRUCK))
        aspect.struck = sighting->aspect;
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        const enum struck struck = who == DEFENDER ? aspect.struck : sighting->arc;
        if (!heights_told && !(unit[who]->told & TOLD_HIGHER))
            aspect.higher[who] = sighting->high[who] > sighting->high[!who];
        if (!(unit[who]->told & TOLD_ENFILADED))
            aspect.enfiladed[who] |= unit[who]->formation == LINE && struck == IN_FLANK;
    }
    return aspect;
}

struct phrase cover_reason(const struct sighting *sighting, struct aspect aspect,
                           const struct unit *b)
{
    if (b->cover)
        return phrase("as given");
    return phrase("from the %s", aspect.cover == cover_in(sighting->shelter)
                                     ? sighting->shelter->entry.name
                                     : "bank");
}

struct phrase blind_text(const struct sighting *sighting)
{
    return sighting->blind ? phrase("the %s", sighting->blind->entry.name)
                           : titled(sighting->screen->name);
}

/* Equal ranges go by id. */
static int64_t remoteness_of(const struct unit *unit, const struct unit *other)
{
    return square_between(unit->place.centre, other->place.centre) * (MAX_UNITS + 1) + other->id;
}

static bool is_known_enemy(const struct game *game, const struct unit *unit,
                           const struct unit *other)
{
    return are_enemies(unit, other) && !has(other, T_HIDDEN) && stands_on_table(game, other) &&
           other->id != unit->joined;
}

/* Of those whose remoteness is above a floor, with or without those in the air. */
static const struct unit *nearest_above(const struct game *game, const struct unit *unit,
                                        int64_t floor, bool aloft)
{
    const struct point centre = unit->place.centre;
    const struct unit *enemy = NULL;
    int64_t least = INT64_MAX;
    int radius = first_radius(game);
    do {
        struct nearby nearby = nearby_in(game, bounds_between(centre, centre, radius));
        for (const struct unit *other; (other = next_nearby(&nearby));) {
            const int64_t remoteness = remoteness_of(unit, other);
            if (remoteness <= floor || remoteness >= least || !is_known_enemy(game, unit, other) ||
                (!aloft && has(other, T_AIRBORNE)))
                continue;
            enemy = other;
            least = remoteness;
        }
    } while (widen(&radius, least / (MAX_UNITS + 1)));
    return enemy;
}

const struct unit *nearest_enemy(const struct game *game, const struct unit *unit,
                                 const struct unit *beyond)
{
    const struct survey *survey = game->survey;
    if (survey && survey->unit == unit->id && !beyond)
        return survey->nearest;
    const int64_t floor = beyond ? remoteness_of(unit, beyond) : -1;
    const struct unit *enemy = is_flyer(unit) ? NULL : nearest_above(game, unit, floor, false);
    return enemy ? enemy : nearest_above(game, unit, floor, true);
}

/* Wary troops ride in open order, which has no flank or rear, so this goes by their facing. */
const struct unit *outflanker_of(const struct game *game, const struct unit *unit)
{
    struct body body;
    if (!stands_on_table(game, unit) || unit->formation == SQUARE ||
        !effect_of(game->book, unit, WARY))
        return NULL;
    const int furthest = game->survey ? 2 * game->survey->longest_move : MAX_DISTANCE;
    struct nearby nearby = nearby_to(game, unit, furthest);
    for (const struct unit *other; (other = next_nearby(&nearby));)
        if (is_known_enemy(game, unit, other) &&
            quarter_of(&unit->place, other->place.centre) != IN_FRONT &&
            muster(game, other, &body, NULL) && !is_beaten(&body.unit) &&
            gap_between(unit, other) <= 2 * move_of(game->book, &body.unit) * INCH &&
            has_sight(game, unit, other))
            return other;
    return NULL;
}
