#include "game/game.h"
#include "base/utf8.h"
#include "table/locator.h"
#include <stdlib.h>
#include <string.h>

struct name {
    struct name *next;
    int side; /* that it names, or NO_SIDE */
    char text[];
};

static bool grow(void *array, int *room, int needed, size_t size)
{
    void *items;
    if (needed <= *room)
        return true;
    needed += needed / 2 + 8;
    memcpy(&items, array, sizeof items);
    if (!(items = realloc(items, (size_t)needed * size)))
        return false;
    memcpy(array, &items, sizeof items);
    *room = needed;
    return true;
}

static int arms_offset(const struct game *game, const struct unit *unit)
{
    return (int)((const unsigned char *)unit->gun - game->arms);
}

bool game_reserve(struct game *game, int last_id, int more_arms)
{
    const int needed = game->arms_size + more_arms + 1;
    if (!grow(&game->unit, &game->unit_room, last_id + 1, sizeof *game->unit))
        return false;
    if (needed <= game->arms_room)
        return true;
    unsigned char *arms = malloc(2 * (size_t)needed);
    if (!arms)
        return false;
    EACH_UNIT (game, unit)
        unit_pack(&game->unit[unit->id], unit, arms + arms_offset(game, unit));
    free(game->arms);
    game->arms = arms;
    game->arms_room = 2 * needed;
    return true;
}

bool game_copy(struct game *to, const struct game *from)
{
    forget_names(to, to->borrowed);
    to->last_id = to->arms_size = to->pairs = 0;
    if (!game_reserve(to, from->last_id, from->arms_size) ||
        !grow(&to->pair, &to->pair_room, from->pairs + 1, sizeof *to->pair))
        return false;
    const struct game own = *to;
    *to = *from;
    to->unit = own.unit, to->unit_room = own.unit_room;
    to->arms = own.arms, to->arms_room = own.arms_room;
    to->pair = own.pair, to->pair_room = own.pair_room;
    to->borrowed = from->names;
    to->watcher = (struct watcher){0};
    to->locator = NULL;
    if (from->pairs)
        memcpy(to->pair, from->pair, (size_t)from->pairs * sizeof *to->pair);
    if (!from->last_id)
        return true;
    memcpy(to->unit + 1, from->unit + 1, (size_t)from->last_id * sizeof *to->unit);
    memcpy(to->arms, from->arms, (size_t)from->arms_size);
    EACH_UNIT (from, unit)
        unit_point(&to->unit[unit->id], to->arms + arms_offset(from, unit));
    return true;
}

void game_free(struct game *game)
{
    forget_names(game, game->borrowed);
    free(game->unit);
    free(game->arms);
    free(game->pair);
}

void forget_names(struct game *game, const struct name *newest)
{
    while (game->names != newest) {
        struct name *next = game->names->next;
        free(game->names);
        game->names = next;
    }
}

static const char *add_name(struct game *game, const char *text, int side)
{
    const size_t size = strlen(text) + 1;
    struct name *name = malloc(sizeof *name + size);
    game->no_memory |= !name;
    if (!name)
        return "";
    name->next = game->names;
    name->side = side;
    game->names = name;
    return memcpy(name->text, text, size);
}

static const char *keep_name(struct game *game, const char *text, const char *kept)
{
    if (text == kept || strcmp(text, kept) == 0)
        return kept;
    return *text ? add_name(game, text, NO_SIDE) : "";
}

int side_named(const struct game *game, const char *name)
{
    int tried = NO_SIDE;
    EACH_UNIT (game, unit) {
        if (unit->side && unit->side != tried && utf8_same(unit->side_name, name))
            return unit->side;
        tried = unit->side;
    }
    return NO_SIDE;
}

int side_for(struct game *game, const char *name)
{
    int side = side_named(game, name);
    if (side || !*name)
        return side;
    for (const struct name *each = game->names; each; each = each->next) {
        if (each->side && strcmp(each->text, name) == 0)
            return each->side;
        side = max_int(side, each->side);
    }
    add_name(game, name, side + 1);
    return side + 1;
}

const char *side_name(const struct game *game, int side)
{
    const struct name *name = side ? game->names : NULL;
    while (name && name->side != side)
        name = name->next;
    return name ? name->text : "";
}

static void close_gap(struct game *game, const struct unit *gone)
{
    const int offset = arms_offset(game, gone), size = arms_size(gone);
    game->arms_size -= size;
    memmove(game->arms + offset, game->arms + offset + size, (size_t)(game->arms_size - offset));
    EACH_UNIT (game, unit)
        if (arms_offset(game, unit) > offset)
            unit_point(&game->unit[unit->id], game->arms + arms_offset(game, unit) - size);
}

static struct bounds bounds_about(const struct box *box)
{
    return bounds_between(box->centre, box->centre, reach_of(box));
}

/* A unit with no place may be at any range, and guns that were left may be far from their crew. */
static bool may_be_anywhere(const struct unit *unit)
{
    return !unit->place.half_width || has(unit, T_GUNS_LEFT);
}

static void locate(struct locator *locator, const struct unit *unit)
{
    locator_add(locator, unit->id, may_be_anywhere(unit) ? EVERYWHERE : bounds_about(&unit->place));
    if (may_be_anywhere(unit) && unit->joined)
        locator_add(locator, unit->joined, EVERYWHERE);
    if (unit->left.half_width)
        locator_add(locator, unit->id, bounds_about(&unit->left));
}

void give_locator(struct game *game, struct locator *locator)
{
    game->locator = locator;
    locator->blocks = 0;
    EACH_UNIT (game, unit)
        locate(locator, unit);
}

/* Before a unit is replaced. A formation is never taken out, since a part may have widened it. */
static void relocate(struct game *game, const struct unit *old, const struct unit *unit)
{
    if (old && may_be_anywhere(old) == may_be_anywhere(unit) && old->joined == unit->joined &&
        old->left.half_width == unit->left.half_width &&
        same_point(old->left.centre, unit->left.centre) &&
        same_point(old->place.centre, unit->place.centre) &&
        reach_of(&unit->place) <= reach_of(&old->place))
        return;
    if (!has(unit, T_GROUP))
        locator_remove(game->locator, unit->id);
    locate(game->locator, unit);
}

void restore_unit(struct game *game, int id, const struct unit *unit)
{
    const struct unit *old = unit_by_id(game, id);
    if (game->locator && unit)
        relocate(game, old, unit);
    if (old && unit && arms_size(old) == arms_size(unit)) {
        unit_pack(&game->unit[id], unit, old->gun);
        return;
    }
    if (old && arms_size(old))
        close_gap(game, old);
    while (game->last_id < id)
        game->unit[++game->last_id].id = 0;
    game->unit[id].id = 0;
    if (unit) {
        unit_pack(&game->unit[id], unit, game->arms + game->arms_size);
        game->arms_size += arms_size(unit);
    }
    while (game->last_id && !game->unit[game->last_id].id)
        game->last_id--;
}

/* Most changes leave a unit its names and its size, and so need no memory. */
static bool fits_in_place(const struct unit *unit, const struct unit *old)
{
    return old && unit->name == old->name && unit->side_name == old->side_name &&
           unit->parent == old->parent && unit->area == old->area && unit->player == old->player &&
           unit->side == old->side && unit->serial && arms_size(unit) == arms_size(old);
}

int computer_of(const struct game *game, int side)
{
    int skill = 0;
    for (int i = 0; game->viewer && i < game->overview.sides.count; i++)
        if (game->overview.sides.side[i] == side)
            return game->overview.computer[i];
    EACH_UNIT (game, unit)
        skill = unit->side == side ? max_int(skill, unit->computer) : skill;
    return skill;
}

static bool all_ask(const struct game *game, int side)
{
    bool any = false;
    EACH_UNIT (game, unit) {
        if (unit->side == side && !unit->asks)
            return false;
        any |= unit->side == side;
    }
    return any;
}

SELDOM static void put_with_names(struct game *game, const struct unit *unit)
{
    static const struct unit nobody = {"", "", "", "", ""};
    const struct unit *old = unit_by_id(game, unit->id) ? &game->unit[unit->id] : &nobody;
    struct unit named = *unit;
    named.name = keep_name(game, unit->name, old->name);
    named.parent = keep_name(game, unit->parent, old->parent);
    named.area = keep_name(game, unit->area, old->area);
    named.player = keep_name(game, unit->player, old->player);
    named.side = old->side;
    named.side_name = old->side_name;
    if (unit->side_name != old->side_name && strcmp(unit->side_name, old->side_name) != 0) {
        named.side = side_for(game, unit->side_name);
        named.side_name = side_name(game, named.side);
        /* Whoever plays a side plays each unit that joins it. */
        named.computer =
            max_int(computer_of(game, named.side), old == &nobody ? unit->computer : 0);
        named.asks |= named.side && all_ask(game, named.side);
    }
    named.serial = unit->serial ? unit->serial : ++game->serials;
    game->no_memory =
        game->no_memory ||
        !game_reserve(game, unit->id, max_int(0, arms_size(unit) - arms_size(old))) ||
        (game->watcher.unit && !game->watcher.unit(game->watcher.data, unit->id, &named));
    if (!game->no_memory)
        restore_unit(game, unit->id, &named);
}

void put_unit(struct game *game, const struct unit *unit)
{
    const struct unit *old = unit_by_id(game, unit->id);
    if (game->watcher.unit || game->no_memory || !fits_in_place(unit, old)) {
        put_with_names(game, unit);
        return;
    }
    if (game->locator)
        relocate(game, old, unit);
    unit_pack(&game->unit[unit->id], unit, old->gun);
}

void drop_unit(struct game *game, int id)
{
    game->no_memory = game->no_memory || !game_reserve(game, id, 0) ||
                      (game->watcher.unit && !game->watcher.unit(game->watcher.data, id, NULL));
    if (!game->no_memory)
        restore_unit(game, id, NULL);
}

/* Where the pair is, or would go. */
static inline int place_of(const struct game *game, const int serial[2], bool *found)
{
    int low = 0;
    for (int high = game->pairs; low < high;) {
        const int middle = (low + high) / 2, *other = game->pair[middle].serial;
        if (other[0] < serial[0] || (other[0] == serial[0] && other[1] < serial[1]))
            low = middle + 1;
        else
            high = middle;
    }
    *found = low < game->pairs && !memcmp(game->pair[low].serial, serial, sizeof *serial * 2);
    return low;
}

static inline struct pair pair_between(const struct game *game, int a, int b)
{
    const struct pair strangers = {{min_int(a, b), max_int(a, b)}, NO_DISTANCE};
    bool found;
    const int place = place_of(game, strangers.serial, &found);
    return found ? game->pair[place] : strangers;
}

struct pair pair_of(const struct game *game, const struct unit *a, const struct unit *b)
{
    return pair_between(game, a->serial, b->serial);
}

void restore_pair(struct game *game, const struct pair *pair)
{
    bool found;
    const int place = place_of(game, pair->serial, &found);
    if (!found)
        memmove(game->pair + place + 1, game->pair + place,
                (size_t)(game->pairs++ - place) * sizeof *pair);
    game->pair[place] = *pair;
}

void put_pair(struct game *game, const struct pair *pair)
{
    game->no_memory |= !grow(&game->pair, &game->pair_room, game->pairs + 1, sizeof *pair);
    if (!game->no_memory && game->watcher.pair) {
        const struct pair before = pair_between(game, pair->serial[0], pair->serial[1]);
        game->no_memory = !game->watcher.pair(game->watcher.data, &before, pair);
    }
    if (!game->no_memory)
        restore_pair(game, pair);
}
