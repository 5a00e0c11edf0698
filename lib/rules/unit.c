#include "rules/unit.h"
#include <string.h>

const char *const quality_names[] = {"untrained", "green", "regular", "veteran", "elite", NULL};
const char *const motivation_names[] = {"low", "medium", "high", NULL};
const char *const confidence_names[] = {"confident", "steady",   "shaken",    "broken",
                                        "routed",    "frenzied", "destroyed", NULL};
const char *const formation_names[] = {"open", "line",         "column", "square",
                                       "mass", "disorganized", NULL};
const char *const cover_names[] = {"no-cover", "soft-cover", "hard-cover", NULL};
const char *const role_names[] = {"private", "officer", "adjutant", "senior-nco", "musician", NULL};
const char *const state_names[] = {"fit",  "lightly-wounded", "wounded", "stabilised",
                                   "dead", "captured",        NULL};

struct unit *unit_init(struct unit_room *room, const char *name)
{
    room->unit = (struct unit){name,
                               "",
                               "",
                               "",
                               "",
                               .quality = REGULAR,
                               .leadership = 2,
                               .motivation = MEDIUM,
                               .gun = room->gun,
                               .figure = room->figure};
    return &room->unit;
}

static void copy_into(struct unit *to, const struct unit *from, struct gun *gun,
                      struct figure *figure)
{
    if (from->gun_count)
        memmove(gun, from->gun, (size_t)from->gun_count * sizeof *gun);
    if (from->count)
        memmove(figure, from->figure, (size_t)from->count * sizeof *figure);
    memmove(to, from, sizeof *to); /* quicker than what GCC makes of an assignment */
    to->gun = gun;
    to->figure = figure;
}

struct unit *unit_copy(struct unit_room *room, const struct unit *from)
{
    copy_into(&room->unit, from, room->gun, room->figure);
    return &room->unit;
}

void unit_assign(struct unit *to, const struct unit *from)
{
    copy_into(to, from, to->gun, to->figure);
}

void unit_pack(struct unit *to, const struct unit *from, void *arms)
{
    copy_into(to, from, arms, (struct figure *)((struct gun *)arms + from->gun_count));
}

void unit_add_figure(struct unit *unit, struct figure figure)
{
    unit->figure[unit->count++] = figure;
    unit->tally[figure.state]++;
}

void unit_remove_figure(struct unit *unit, int figure)
{
    unit->tally[unit->figure[figure].state]--;
    unit->count--;
    memmove(unit->figure + figure, unit->figure + figure + 1,
            (size_t)(unit->count - figure) * sizeof(struct figure));
}

int leader_of(const struct unit *unit)
{
    for (int i = 0; i < unit->count; i++)
        if (is_fit(unit->figure[i]))
            return i;
    return -1;
}

int figure_with_role(const struct unit *unit, enum role role)
{
    for (int i = leader_of(unit) + 1; i < unit->count; i++)
        if (unit->figure[i].role == role && is_fit(unit->figure[i]))
            return i;
    return -1;
}

int usual_weapon(const struct unit *unit)
{
    int carried[MAX_WEAPONS] = {0}, usual = UNARMED;
    for (int i = 0; i < unit->count; i++) {
        int weapon = unit->figure[i].weapon;
        if (is_fit(unit->figure[i]) && ++carried[weapon] >= carried[usual])
            usual = weapon;
    }
    return usual;
}

int guns_of_kind(const struct rulebook *book, const struct unit *unit, enum weapon_kind kind)
{
    int count = 0;
    for (int i = 0; i < guns_at_hand(unit); i++)
        count += gun_of(book, unit, i)->kind == (int)kind;
    return count;
}

int fieldcraft_of(const struct unit *unit)
{
    return unit->fieldcraft ? unit->fieldcraft : unit->quality;
}

int fire_quality_of(const struct unit *unit)
{
    return unit->fire_quality ? unit->fire_quality : unit->quality;
}

bool has_anyone(const struct unit *unit, assegai_error *error)
{
    return !is_destroyed(unit) || refuse(error, "destroyed", "%s has nobody left.", NAME(unit));
}

int cover_of(const struct unit *unit)
{
    bool lying = unit->traits & (TRAIT(T_PRONE) | TRAIT(T_IN_POSITION));
    bool bank = unit->ground == IN_RAVINE || (unit->ground == IN_RIVERBED && lying);
    return max_int(unit->cover, bank ? SOFT_COVER : NO_COVER);
}

/* A riverbed shelters only those who lie down, so its bank does not let them kneel to load. */
bool is_prone(const struct unit *unit)
{
    return has(unit, T_PRONE) ||
           (has(unit, T_IN_POSITION) && unit->cover == NO_COVER && unit->ground != IN_RAVINE);
}

/* A unit too small to give the musician a figure of his own keeps him while it lasts. */
bool has_musician(const struct unit *unit)
{
    bool fallen = false;
    for (int i = 0; i < unit->count; i++) {
        if (unit->figure[i].role != MUSICIAN)
            continue;
        if (is_fit(unit->figure[i]))
            return true;
        fallen = true;
    }
    return has(unit, T_MUSICIAN) && !fallen;
}

void suppress(struct unit *unit)
{
    unit->suppression = min_int(unit->suppression + 1, MAX_SUPPRESSION);
}

void unit_moved(struct unit *unit)
{
    unit->traits &= ~(TRAIT(T_IN_POSITION) | TRAIT(T_PRONE) | TRAIT(T_ENFILADED) |
                      TRAIT(T_HIGHER_GROUND) | TRAIT(T_HIDDEN));
    unit->cover = NO_COVER;
    unit->ground = LEVEL_GROUND;
    unit->struck = IN_FRONT;
    unit->moves++;
}
