#include "game/forces.h"
#include "base/utf8.h"
#include "game/survey.h"
#include "rules/fields.h"
#include "rules/formation.h"
#include "rules/machine.h"
#include "rules/terrain.h"
#include <limits.h>
#include <string.h>

const struct unit *next_member(const struct game *game, const struct unit *whole,
                               const struct unit *last)
{
    if (!has(whole, T_GROUP))
        return last ? NULL : whole;
    if (game->survey)
        return unit_by_id(game, game->survey->next_part[(last ? last : whole)->id]);
    const struct unit *part = next_unit(game, last ? last->id : 0);
    while (part && part->joined != whole->id)
        part = unit_after(game, part);
    return part;
}

const struct unit *unit_spelt(const struct game *game, const char *name)
{
    EACH_UNIT (game, unit)
        if (*unit->name == *name && strcmp(unit->name, name) == 0)
            return unit;
    return NULL;
}

/* A stored battle may hold names that differ only in what utf8_same() ignores. */
const struct unit *unit_named(const struct game *game, const char *name)
{
    const struct unit *alike = unit_spelt(game, name);
    if (alike)
        return alike;
    int fits = 0;
    EACH_UNIT (game, unit) {
        if (!utf8_same(unit->name, name))
            continue;
        alike = unit;
        fits++;
    }
    return fits == 1 ? alike : NULL;
}

static bool differs_in_case_alone(const char *a, const char *b)
{
    for (; *a && (*a == *b || ((*a ^ *b) == 32 && (*a | 32) >= 'a' && (*a | 32) <= 'z')); a++)
        b++;
    return *a == *b;
}

bool may_enlist(const struct game *game, const char *name, bool stored, int more,
                assegai_error *error)
{
    EACH_UNIT (game, unit) {
        if (stored ? differs_in_case_alone(unit->name, name) : utf8_same(unit->name, name))
            return bad_input(
                error, "[name-taken] There is already a unit called %s{word}: choose another name.",
                name);
        more++;
    }
    return more <= MAX_UNITS ||
           over_limit(error,
                      "[too-many-units] A battle may have 1,000 units, and this one is full.");
}

/* Gaps are filled only when nothing else is left, since the log refers to units by id. */
void enlist(struct game *game, struct unit *unit)
{
    unit->id = game->last_id < MAX_UNITS ? game->last_id + 1 : 1;
    /* A removed unit may still be the one that the turn names. */
    unit->id +=
        unit->id < MAX_UNITS && (unit->id == game->turn.active || unit->id == game->turn.resume);
    while (unit_by_id(game, unit->id))
        unit->id++;
    unit->serial = 0;
    put_unit(game, unit);
}

const struct unit *whole_of(const struct game *game, const struct unit *unit)
{
    const struct unit *whole = unit_by_id(game, unit->joined);
    return whole ? whole : unit;
}

static int parts_of(const struct game *game, const struct unit *whole, struct unit **part)
{
    int parts = 0;
    for (const struct unit *unit = NULL;
         parts < MAX_PARTS && (unit = next_member(game, whole, unit));)
        part[parts++] = &game->unit[unit->id];
    return parts;
}

int level_of_parts(const struct game *game, const struct unit *unit)
{
    struct unit *part[MAX_PARTS];
    const int parts = parts_of(game, unit, part);
    for (int i = 0; i < parts; i++)
        if (!is_destroyed(part[i]))
            return lowest_confidence(part, parts);
    return DESTROYED;
}

bool has_living_part(const struct game *game, const struct unit *whole)
{
    const struct unit *part = next_member(game, whole, NULL);
    while (part && is_destroyed(part))
        part = next_member(game, whole, part);
    return part;
}

struct sides sides_of(const struct game *game)
{
    struct sides sides = {0};
    if (game->viewer)
        return game->overview.sides;
    EACH_UNIT (game, unit)
        if (unit->side && sides.count < MAX_SIDES && side_index(&sides, unit->side) < 0)
            sides.side[sides.count++] = unit->side;
    return sides;
}

bool has_room_for_side(const struct game *game, const struct unit *unit, assegai_error *error)
{
    struct sides others = {0};
    if (!*unit->side_name || side_named(game, unit->side_name))
        return true;
    EACH_UNIT (game, other)
        if (other->side && whole_id(other) != unit->id && others.count < MAX_SIDES &&
            side_index(&others, other->side) < 0)
            others.side[others.count++] = other->side;
    return others.count < MAX_SIDES ||
           over_limit(error,
                      "[too-many-sides] A battle may have at most %d{limit} sides, and %s{side} "
                      "would be one more: check its spelling, or use one of the others.",
                      MAX_SIDES, unit->side_name);
}

static bool has_senior_officer(const struct unit *part)
{
    for (int i = 0; i < part->count; i++) {
        const struct figure figure = part->figure[i];
        const bool commands = !*part->parent && i == 0;
        if (is_fit(figure) && (commands || figure.role == OFFICER || figure.role == ADJUTANT))
            return true;
    }
    return false;
}

static const char *parent_of(const struct unit *unit)
{
    return *unit->parent ? unit->parent : unit->name;
}

static bool tests_as_one(const struct body *body)
{
    bool officer = false;
    for (int i = 0; i < body->parts; i++) {
        if (!utf8_same(parent_of(body->part[i]), parent_of(body->part[0])))
            return false;
        officer |= has_senior_officer(body->part[i]);
    }
    return officer;
}

/* Or 0, if no part has a pace of its own. */
static int slowest_pace(const struct rulebook *book, const struct body *body)
{
    int pace = INT_MAX;
    bool any = false;
    for (int i = 0; i < body->parts; i++) {
        const struct unit *part = body->part[i];
        any |= has_own_pace(part);
        pace = min_int(pace, has_own_pace(part)
                                 ? part->pace
                                 : usual_pace(book, body->unit.formation, has(part, T_MOUNTED)));
    }
    return any ? pace : 0;
}

/* The whole is of a kind with its largest part, but helped or hindered by any of them. */
static void gather_traits(struct body *body)
{
    const uint64_t from_any = TRAIT(T_MUSICIAN) | TRAIT(T_MEDIC) | TRAIT(T_MEDICAL_UNIT) |
                              TRAIT(T_COLOURS) | TRAIT(T_ENCUMBERED) | TRAIT(T_LIMBERED) |
                              TRAIT(T_MOUNTED_LEADERS) | TRAIT(T_LEFT_WOUNDED) | TRAIT(T_SIZED);
    const uint64_t from_all = TRAIT(T_BLOODED) | TRAIT(T_MOUNTED) | TRAIT(T_CAVALRY);
    const uint64_t own = SHARED_TRAITS | TRAIT(T_GROUP) | TRAIT(T_PANIC_TESTED);
    uint64_t any = 0, all = ~UINT64_C(0);
    for (int i = 0; i < body->parts; i++) {
        any |= body->part[i]->traits;
        all &= body->part[i]->traits;
    }
    const struct unit *largest = largest_part(body->part, body->parts);
    const uint64_t of_wreck = largest->size ? MACHINE_TRAITS | TRAIT(T_TERROR) : 0;
    const uint64_t kind = largest->traits & ~of_wreck;
    body->unit.abilities = largest->abilities;
    body->unit.armour = largest->armour;
    body->unit.traits = (body->unit.traits & own) | (any & from_any) | (all & from_all) |
                        (kind & ~(own | from_any | from_all | TRAIT(T_DETACHMENT)));
}

struct unit *whole_for(struct unit_room *room, const char *name, const struct unit *const *part,
                       int parts)
{
    struct unit *whole = unit_init(room, name);
    whole->formation = part[0]->formation;
    whole->cover = HARD_COVER;
    whole->ground = part[0]->ground;
    whole->traits = PLACE_TRAITS;
    for (int i = 0; i < parts; i++) {
        whole->cover = min_int(whole->cover, part[i]->cover);
        whole->ground = part[i]->ground == whole->ground ? whole->ground : LEVEL_GROUND;
        whole->traits = (whole->traits & (part[i]->traits | ~PLACE_TRAITS)) |
                        (part[i]->traits & TRAIT(T_PANIC_DUE));
    }
    return whole;
}

void unite(const struct rulebook *book, struct body *body)
{
    gather(&body->unit, body->part, body->parts,
           book->rule[R_NUMBERS] && body->unit.formation != SQUARE);
    gather_traits(body);
    thin_out(&body->unit);
    body->unit.pace = slowest_pace(book, body);
    body->as_one = tests_as_one(body);
}

bool muster(const struct game *game, const struct unit *unit, struct body *body,
            assegai_error *error)
{
    struct unit *part[MAX_PARTS];
    body_init(body, unit);
    if (!has(unit, T_GROUP))
        return true;
    const int parts = parts_of(game, unit, part);
    if (!parts)
        return refuse(error, "joining", "[no-parts] %s{unit} has no parts left: remove it.",
                      NAME(unit));
    if (!parts_fit(part, parts, error))
        return false;
    for (int i = 0; i < parts; i++)
        body_add_part(body, part[i]);
    unite(game->book, body);
    return true;
}

bool muster_joined(const struct game *game, const struct unit *unit, bool fires, struct body *body,
                   assegai_error *error)
{
    const struct unit *whole = whole_of(game, unit);
    if (!muster(game, whole, body, error))
        return false;
    if (!fires || !body->parts)
        return true;
    if (unit == whole)
        return refuse(
            error, "joining",
            "[parts-fire-apart] The parts of %s{unit} fire separately, each with its own odds: "
            "name one, such as %s{part}.",
            NAME(whole), largest_part(body->part, body->parts)->name);
    const int confidence = body->unit.confidence;
    body->stands_in = shape_of(&body->unit);
    body_init(body, unit);
    body->unit.confidence = confidence;
    return true;
}

bool is_mounted(const struct body *body)
{
    bool mounted = has(&body->unit, T_MOUNTED);
    for (int i = 0; i < body->parts; i++)
        mounted |= has(body->part[i], T_MOUNTED);
    return mounted;
}

bool body_possible(const struct rulebook *book, const struct body *body, assegai_error *error)
{
    struct unit whole = body->unit;
    set_trait(&whole, T_MOUNTED, is_mounted(body));
    return formation_possible(book, &whole, error);
}

static void share_condition(const struct unit *whole, struct unit *part)
{
    give_to_part(whole, part);
    part->traits = (part->traits & ~SHARED_TRAITS) | (whole->traits & SHARED_TRAITS) |
                   (whole->traits & (TRAIT(T_PANIC_TESTED) | TRAIT(T_LEFT_WOUNDED)));
}

void put_whole(struct game *game, const struct unit *whole)
{
    if (!has(whole, T_GROUP)) {
        put_unit(game, whole);
        return;
    }
    const struct unit *old = unit_by_id(game, whole->id);
    struct unit copy;
    for (const struct unit *part = NULL; (part = next_member(game, whole, part));) {
        copy = *part;
        share_condition(whole, &copy);
        copy.moves += old && old->moves != whole->moves;
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c) */
        if (memcmp(&copy, part, sizeof copy) != 0)
            put_unit(game, &copy);
    }
    copy = *whole;
    copy.count = copy.gun_count = copy.armour = copy.pace = 0;
    copy.abilities = 0;
    memset(copy.tally, 0, sizeof copy.tally);
    copy.traits &= SHARED_TRAITS | TRAIT(T_GROUP) | TRAIT(T_PANIC_TESTED);
    put_unit(game, &copy);
}

/* A part by itself has only borrowed the confidence of its whole. */
void put_tidied(struct game *game, const struct body *body)
{
    struct unit unit = body->unit;
    for (int i = 0; i < body->parts; i++)
        put_unit(game, body->part[i]);
    if (unit.joined)
        unit.confidence = unit_by_id(game, unit.id)->confidence;
    thin_out(&unit);
    if (unit.id)
        put_whole(game, &unit);
}
