#include "game/places.h"
#include "game/shifts.h"

#define FOUND_WITHIN (6 * INCH) /* for one who is hidden with no cover */

void put_place(struct game *game, int id, struct box place)
{
    struct unit unit = *unit_by_id(game, id);
    unit.place = place;
    put_whole(game, &unit);
}

/* A flyer's wreck may fall on any ground, but beside whatever stood below it. */
static void find_crash_site(struct game *game, struct unit *wreck)
{
    struct seeker seeker = seeker_for(game, wreck);
    seeker.box = wreck->left;
    seeker.mover = LEGS;
    if (hindrance_at(&seeker, seeker.box.centre).unit && feel_for_room(game, &seeker, LONGEST_EDGE))
        wreck->place.centre = wreck->left.centre = seeker.box.centre;
}

static void note_own(struct game *game, const struct unit *unit)
{
    const bool has_left = unit->size ? !is_machine(unit) : has(unit, T_GUNS_LEFT);
    if (has_left == (unit->left.half_width != 0) || !is_placed(game, unit))
        return;
    struct unit copy = *unit;
    copy.left = has_left ? unit->place : (struct box){0};
    if (has_left)
        copy.left.half_width = copy.left.half_depth = unit->size ? unit->size * INCH / 2 : INCH;
    if (has_left && unit->mobility == AIR)
        find_crash_site(game, &copy);
    put_unit(game, &copy);
}

void note_left(struct game *game, int id)
{
    const struct unit *unit = unit_by_id(game, id);
    for (const struct unit *part = NULL; unit && (part = next_member(game, unit, part));)
        note_own(game, part);
}

/* When the umpire forces one unit on top of others, they need not shift either. */
static void excuse_those_under(struct game *game, const struct unit *forced)
{
    EACH_UNIT (game, other) {
        if (other->id == forced->id || other->told & TOLD_PLACE || !stands_on_table(game, other) ||
            has(other, T_AIRBORNE) != has(forced, T_AIRBORNE) ||
            !boxes_overlap(&other->place, &forced->place))
            continue;
        struct unit excused = *other;
        excused.told |= TOLD_PLACE;
        put_whole(game, &excused);
    }
}

/* One that has no room even for the footprint that it had, being new to the table, huddles closer.
 */
static struct box cramped_place(struct game *game, struct seeker seeker, int reach)
{
    seeker.box = seeker.unit->place;
    while (!feel_for_room(game, &seeker, reach)) {
        if (reach_of(&seeker.box) < INCH)
            return seeker.unit->place;
        seeker.box.half_width -= seeker.box.half_width / 4;
        seeker.box.half_depth -= seeker.box.half_depth / 4;
    }
    return seeker.box;
}

static void settle(struct game *game, int id, bool may_shift)
{
    const struct unit *stored = unit_by_id(game, id), *unit = stored;
    struct body body;
    if (!stored || !is_placed(game, stored))
        return;
    if (stored->joined)
        unit = stored = whole_of(game, stored);
    note_left(game, stored->id);
    if (has(stored, T_GROUP) && muster(game, stored, &body, NULL))
        unit = &body.unit;
    if (is_destroyed(unit) || stored->away == LEFT_THE_TABLE)
        return;
    struct seeker seeker = seeker_for(game, unit);
    struct unit settled = *stored;
    if (!stored->away && !(stored->told & (TOLD_PLACE | CRAMPED)) &&
        hindrance_at(&seeker, seeker.box.centre).kind) {
        const int reach = longest_shift(game->book, unit);
        if (!feel_for_room(game, &seeker, may_shift ? reach : 0)) {
            seeker.box = cramped_place(game, seeker, reach);
            settled.told |= CRAMPED;
        }
    }
    settled.place = seeker.box;
    if (stored->told & TOLD_PLACE && !stored->away)
        excuse_those_under(game, &settled);
    const bool aloft = has(stored, T_AIRBORNE);
    const struct spot spot = spot_at(game->table, settled.place.centre);
    settled.shelter =
        aloft ? NO_COVER
              : max_int(cover_in(spot.shelter), cover_in(wall_beside(game->table, &settled.place)));
    if (!(stored->told & TOLD_GROUND))
        settled.ground = aloft ? LEVEL_GROUND : (int)ground_in(game->table, spot.going);
    if (memcmp(&settled.place, &stored->place, sizeof settled.place) != 0 ||
        settled.shelter != stored->shelter || settled.ground != stored->ground ||
        settled.told != stored->told)
        put_whole(game, &settled);
}

void settle_place(struct game *game, int id)
{
    settle(game, id, true);
}

void settle_where_it_is(struct game *game, int id)
{
    settle(game, id, false);
}

void find_hidden(struct game *game, int id)
{
    const struct unit *seer = unit_by_id(game, id);
    if (!seer || !stands_on_table(game, seer))
        return;
    struct nearby nearby = nearby_to(game, seer, FOUND_WITHIN);
    for (const struct unit *other; (other = next_nearby(&nearby));) {
        if (!has(other, T_HIDDEN) || !are_enemies(seer, other) || !stands_on_table(game, other) ||
            gap_between(seer, other) > FOUND_WITHIN)
            continue;
        const struct sighting sighting = sighting_of(game, seer, other);
        if (sighting.gap <= ALWAYS_SEEN ||
            (sighting.sight && !aspect_seen(&sighting, seer, other).cover))
            reveal_found(game, other);
    }
}

static bool sees_its_dread(const struct game *game, const struct unit *unit)
{
    EACH_UNIT (game, other)
        if ((unit->quality == UNTRAINED || is_machine(other)) && are_enemies(unit, other) &&
            !has(other, T_HIDDEN) && stands_on_table(game, other) && has_sight(game, unit, other))
            return true;
    return false;
}

/* With no room, it waits a turn. */
static void bring_on(struct game *game, const struct unit *reserve)
{
    struct unit unit = *reserve;
    struct body body;
    unit.away = 0;
    if (is_placed(game, reserve) && !(unit.told & TOLD_PLACE) &&
        muster(game, reserve, &body, NULL) && !is_destroyed(&body.unit)) {
        struct seeker seeker = seeker_for(game, &body.unit);
        if (feel_for_room(game, &seeker, longest_shift(game->book, &body.unit)))
            unit.place = seeker.box;
        else
            unit.away = game->turn.number + 1;
    }
    put_whole(game, &unit);
    settle_place(game, unit.id);
}

void begin_turn_on_table(struct game *game)
{
    const uint64_t past_it = TRAIT(T_PANIC_TESTED) | TRAIT(T_PANIC_DUE) | TRAIT(T_GROUP);
    EACH_UNIT (game, unit)
        if (!unit->joined && unit->away > 0 && unit->away <= game->turn.number &&
            !unit->arrival.dice)
            bring_on(game, unit);
    if (game->table)
        EACH_UNIT (game, unit) {
            if (unit->quality > GREEN || unit->traits & past_it || is_machine(unit) ||
                is_destroyed(unit) || !stands_on_table(game, whole_of(game, unit)) ||
                !sees_its_dread(game, unit))
                continue;
            struct unit shaken = *whole_of(game, unit);
            set_trait(&shaken, T_PANIC_DUE, true);
            put_whole(game, &shaken);
        }
}

/* A part goes from the middle of the whole toward its own place, as far as it can be shifted. */
static void step_out(struct game *game, int id, struct point middle, struct box place)
{
    struct unit part = *unit_by_id(game, id);
    struct seeker seeker = seeker_for(game, &part);
    const struct ray ray = ray_between(middle, place.centre);
    seeker.box = (struct box){.centre = middle, .facing = place.facing};
    const int run = shifting_run(&seeker, &ray);
    part.place = run < ray.length ? box_on(place, &ray, run) : place;
    part.told &= ~CRAMPED;
    put_whole(game, &part);
}

void spread_out(struct game *game, const struct unit *whole, const int *part, int parts)
{
    int across = 0;
    if (!is_placed(game, whole) || game->no_memory)
        return;
    for (int i = 0; i < parts; i++)
        across -= full_footprint(unit_by_id(game, part[i])).half_width;
    for (int i = 0; i < parts; i++) {
        struct box place = full_footprint(unit_by_id(game, part[i])), about = whole->place;
        if (whole->formation == SQUARE) {
            about.facing = place.facing = turned(about.facing, -360 * i / parts);
            place.centre = point_beside(&about, 0, place.half_width + place.half_depth);
        } else {
            place.centre = point_beside(&about, across + place.half_width, 0);
            across += 2 * place.half_width;
        }
        step_out(game, part[i], whole->place.centre, pulled_onto(game->table, place));
    }
    for (int i = 0; i < parts; i++)
        settle_place(game, part[i]);
}
