#include "game/places.h"
#include "game/room.h"

#define FOUND_WITHIN (6 * INCH) /* for one who is hidden with no cover */

void put_place(struct game *game, int id, struct box place)
{
    struct unit unit = *unit_by_id(game, id);
    unit.place = place;
    put_whole(game, &unit);
}

bool reveal_found(struct game *game, const struct unit *enemy)
{
    if (!enemy)
        return false;
    struct unit found = *enemy;
    set_trait(&found, T_HIDDEN, false);
    put_whole(game, &found);
    return !game->no_memory;
}

/* The place that `choose` gives a seeker who has no room where it is. Any hidden enemy who stands
 * there is found, and it chooses again. */
static struct point shift_to_room(struct game *game, struct seeker seeker,
                                  struct point choose(const struct seeker *seeker))
{
    struct point centre;
    seeker.unaware = true;
    do
        centre =
            hindrance_at(&seeker, seeker.box.centre).kind ? choose(&seeker) : seeker.box.centre;
    while (reveal_found(game, hidden_at(&seeker, centre)));
    return centre;
}

/* A flyer's wreck may fall on any ground, but beside whatever stood below it. */
static void find_crash_site(struct game *game, struct unit *wreck)
{
    struct seeker seeker = seeker_for(game, wreck);
    seeker.box = wreck->left;
    seeker.mover = LEGS;
    if (hindrance_at(&seeker, seeker.box.centre).unit)
        wreck->place.centre = wreck->left.centre = shift_to_room(game, seeker, nearest_room);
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

/* A unit that has grown, and finds no room on the table, may hang over the edge. */
static struct point room_once_grown(const struct seeker *grown)
{
    struct seeker seeker = *grown;
    const struct point nearest = nearest_room(&seeker);
    const int overhang = overhang_of(seeker.game->table, &seeker.box);
    if (!same_point(nearest, seeker.box.centre) || overhang <= seeker.overhang)
        return nearest;
    seeker.overhang = overhang;
    return nearest_room(&seeker);
}

void settle_place(struct game *game, int id)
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
    if (!stored->away && !(stored->told & TOLD_PLACE) &&
        hindrance_at(&seeker, seeker.box.centre).kind)
        seeker.box.centre = shift_to_room(game, seeker, room_once_grown);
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
        settled.shelter != stored->shelter || settled.ground != stored->ground)
        put_whole(game, &settled);
}

void find_hidden(struct game *game, int id)
{
    const struct unit *seer = unit_by_id(game, id);
    if (!seer || !stands_on_table(game, seer))
        return;
    EACH_UNIT (game, other) {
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

void begin_turn_on_table(struct game *game)
{
    const uint64_t past_it = TRAIT(T_PANIC_TESTED) | TRAIT(T_PANIC_DUE) | TRAIT(T_GROUP);
    EACH_UNIT (game, unit) {
        if (unit->joined || unit->away <= 0 || unit->away > game->turn.number)
            continue;
        struct unit arrived = *unit;
        arrived.away = 0;
        put_whole(game, &arrived);
        settle_place(game, unit->id);
    }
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

void spread_out(struct game *game, const struct unit *whole, const int *part, int parts)
{
    int across = 0;
    if (!is_placed(game, whole) || game->no_memory)
        return;
    for (int i = 0; i < parts; i++)
        across -= footprint_of(unit_by_id(game, part[i])).half_width;
    for (int i = 0; i < parts; i++) {
        struct box place = footprint_of(unit_by_id(game, part[i])), about = whole->place;
        if (whole->formation == SQUARE) {
            about.facing = place.facing = turned(about.facing, -360 * i / parts);
            place.centre = point_beside(&about, 0, place.half_width + place.half_depth);
        } else {
            place.centre = point_beside(&about, across + place.half_width, 0);
            across += 2 * place.half_width;
        }
        put_place(game, part[i], pulled_onto(game->table, place));
    }
    for (int i = 0; i < parts; i++)
        settle_place(game, part[i]);
}

/* A hidden enemy is no reason to refuse an order: it thwarts it instead. The umpire sees all. */
static bool takes_room(struct attempt *attempt, struct seeker *seeker, const char *to)
{
    seeker->unaware = !attempt->play->forced;
    if (!has_room(attempt->play, seeker, to))
        return false;
    const struct unit *enemy = seeker->unaware ? hidden_at(seeker, seeker->box.centre) : NULL;
    if (!enemy)
        return true;
    come_upon(attempt, enemy);
    attempt->thwarted = true;
    attempt->stop = (struct hindrance){BY_UNIT, enemy};
    return true;
}

bool keeps_room(struct attempt *attempt, struct unit before, const char *to)
{
    struct unit *unit = unit_of(attempt, 0);
    if (!is_placed(attempt->game, unit))
        return true;
    struct seeker seeker = seeker_for(attempt->game, unit);
    const struct box *stood = &unit_by_id(attempt->game, unit->id)->place;
    seeker.overhang = overhang_of(attempt->game->table, stood);
    if (!memcmp(&seeker.box, stood, sizeof *stood) && unit->told & TOLD_PLACE)
        return true;
    if (!takes_room(attempt, &seeker, to))
        return false;
    if (attempt->thwarted) {
        before.act = unit->act;
        before.follow = unit->follow;
        before.idle = unit->idle;
        *unit = before;
    }
    return true;
}

bool is_beside(struct attempt *attempt, const struct unit *unit, const struct box *place, int most,
               const char *what)
{
    const int gap = is_placed(attempt->game, unit) && place->half_width
                        ? clearance_between(&unit->place, place)
                        : 0;
    return gap <= most ||
           !forbid(attempt->play, "table",
                   "[too-far-from] %s{unit} is %s{#gap}\" from %s{target}, at %s{point}: move it "
                   "to within "
                   "%s{#limit}\".",
                   NAME(unit), INCHES(gap), what, point_text(place->centre).text, INCHES(most));
}

/* A formation stands in the midst of its parts, facing as the first does. */
bool place_formation(struct attempt *attempt, struct unit *whole)
{
    const struct order *order = attempt->order;
    const struct unit *first = unit_of(attempt, 0);
    struct point sum = {0, 0};
    for (int i = 0; i < order->units; i++) {
        const struct unit *part = unit_of(attempt, i);
        if (is_placed(attempt->game, part) != is_placed(attempt->game, first))
            return refuse(attempt->play->error, "table",
                          "[not-on-table] %s{unit} is not on the table: `place` it first.",
                          NAME(is_placed(attempt->game, first) ? part : first));
        sum.x += part->place.centre.x - first->place.centre.x;
        sum.y += part->place.centre.y - first->place.centre.y;
    }
    if (!is_placed(attempt->game, first))
        return true;
    whole->place = first->place;
    whole->place.centre.x += sum.x / order->units;
    whole->place.centre.y += sum.y / order->units;
    struct seeker seeker = seeker_for(attempt->game, whole);
    whole->place = seeker.box;
    seeker.overhang = 0;
    seeker.spared = order->unit;
    seeker.spares = order->units;
    for (int i = 0; i < order->units; i++)
        if (!is_beside(attempt, unit_of(attempt, i), &whole->place,
                       move_of(attempt->game->book, unit_of(attempt, i)) * INCH,
                       "where they would join"))
            return false;
    return takes_room(attempt, &seeker, "to form");
}
