#include "game/forces.h"
#include "base/utf8.h"
#include "rules/formation.h"
#include <stdlib.h>
#include <string.h>

/* A stored battle may hold names that differ only in what utf8_same() ignores. */
const struct unit *unit_named(const struct battle *battle, const char *name)
{
    const struct unit *alike = NULL;
    int fits = 0;
    EACH_UNIT (battle, unit) {
        if (!utf8_same(unit->name, name))
            continue;
        if (strcmp(unit->name, name) == 0)
            return unit;
        alike = unit;
        fits++;
    }
    return fits == 1 ? alike : NULL;
}

bool enlist(struct battle *battle, struct unit *unit, assegai_error *error)
{
    if (unit_named(battle, unit->name))
        return bad_input(error, "There is already a unit called %s: choose another name.",
                         unit->name);
    /* Gaps are filled only when nothing else is left, since the log refers to units by id. */
    unit->id = battle->last_id < MAX_UNITS ? battle->last_id + 1 : 1;
    while (unit->id <= MAX_UNITS && battle->unit[unit->id])
        unit->id++;
    if (unit->id > MAX_UNITS)
        return over_limit(error, "A battle may have 1,000 units, and this one is full.");
    put_unit(battle, unit);
    return !battle->draft_failed || no_memory(error);
}

const struct unit *whole_of(const struct battle *battle, const struct unit *unit)
{
    const struct unit *whole = unit_by_id(battle, unit->joined);
    return whole ? whole : unit;
}

bool is_alive(const struct battle *battle, const struct unit *unit)
{
    if (!has(unit, T_GROUP))
        return !is_destroyed(unit);
    EACH_UNIT (battle, part)
        if (part->joined == unit->id && !is_destroyed(part))
            return true;
    return false;
}

bool same_side(const struct unit *a, const struct unit *b)
{
    return *a->side && utf8_same(a->side, b->side);
}

int side_index(const struct sides *sides, const char *name)
{
    for (int i = 0; i < sides->count; i++)
        if (strcmp(sides->name[i], name) == 0 || utf8_same(sides->name[i], name))
            return i;
    return -1;
}

struct sides sides_of(const struct battle *battle)
{
    struct sides sides = {0};
    EACH_UNIT (battle, unit)
        if (*unit->side && sides.count < MAX_SIDES && side_index(&sides, unit->side) < 0)
            sides.name[sides.count++] = unit->side;
    return sides;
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
    const uint64_t kind = largest_part(body->part, body->parts)->traits;
    body->unit.traits = (body->unit.traits & own) | (any & from_any) | (all & from_all) |
                        (kind & ~(own | from_any | from_all | TRAIT(T_DETACHMENT)));
}

bool muster(const struct battle *battle, const struct unit *unit, struct body *body,
            assegai_error *error)
{
    unit_copy(&body->unit, unit);
    body->parts = 0;
    body->as_one = true;
    if (!has(unit, T_GROUP))
        return true;
    EACH_UNIT (battle, part) {
        if (part->joined != unit->id || body->parts == MAX_PARTS)
            continue;
        struct unit *copy = malloc(sizeof *copy);
        if (!copy)
            return no_memory(error);
        unit_copy(copy, part);
        body->part[body->parts++] = copy;
    }
    if (!body->parts)
        return refuse(error, "%s has no parts left: remove it.", NAME(unit));
    if (!parts_fit(body->part, body->parts, error))
        return false;
    gather(&body->unit, body->part, body->parts);
    gather_traits(body);
    thin_out(&body->unit);
    body->as_one = tests_as_one(body);
    return true;
}

void body_free(struct body *body)
{
    while (body->parts)
        free(body->part[--body->parts]);
}

bool body_possible(const struct rulebook *book, const struct body *body, assegai_error *error)
{
    struct unit whole;
    if (!body->parts)
        return formation_possible(book, &body->unit, error);
    unit_copy(&whole, &body->unit);
    for (int i = 0; i < body->parts; i++)
        whole.traits |= body->part[i]->traits & TRAIT(T_MOUNTED);
    return formation_possible(book, &whole, error);
}

static void share_condition(const struct unit *whole, struct unit *part)
{
    part->formation = whole->formation;
    part->ranks = whole->ranks;
    part->width = whole->width;
    part->cover = whole->cover;
    part->ground = whole->ground;
    part->struck = whole->struck;
    part->suppression = whole->suppression;
    part->traits = (part->traits & ~SHARED_TRAITS) | (whole->traits & SHARED_TRAITS) |
                   (whole->traits & (TRAIT(T_PANIC_TESTED) | TRAIT(T_LEFT_WOUNDED)));
}

void put_whole(struct battle *battle, const struct unit *whole)
{
    struct unit copy;
    const struct unit *old = unit_by_id(battle, whole->id);
    const bool moved = old && old->moves != whole->moves;
    if (!has(whole, T_GROUP)) {
        put_unit(battle, whole);
        return;
    }
    EACH_UNIT (battle, part) {
        if (part->joined != whole->id)
            continue;
        unit_copy(&copy, part);
        share_condition(whole, &copy);
        copy.moves += moved;
        if (memcmp(&copy, part, unit_size(part)) != 0)
            put_unit(battle, &copy);
    }
    unit_copy(&copy, whole);
    copy.count = copy.gun_count = 0;
    memset(copy.tally, 0, sizeof copy.tally);
    copy.traits &= SHARED_TRAITS | TRAIT(T_GROUP) | TRAIT(T_PANIC_TESTED);
    put_unit(battle, &copy);
}
