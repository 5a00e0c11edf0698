#include "rules/unit.h"
#include <string.h>

/* Each list is in the order that unit.h asserts for its enum; qualities are by step. */
const char *const quality_names[] = {"untrained", "green", "regular", "veteran", "elite", NULL};
ASSERT_NAMES(quality_names, TOP_STEP + 1);
const char *const motivation_names[] = {"low", "medium", "high", NULL};
ASSERT_NAMES(motivation_names, HIGH + 1);
const char *const confidence_names[] = {"confident", "steady",   "shaken",    "broken",
                                        "routed",    "frenzied", "destroyed", NULL};
ASSERT_NAMES(confidence_names, DESTROYED + 1);
const char *const formation_names[] = {"open", "line",         "column", "square",
                                       "mass", "disorganized", NULL};
ASSERT_NAMES(formation_names, FORMATION_COUNT);
const char *const doctrine_names[] = {"by-arms", "hold",    "assault", "skirmish",
                                      "flank",   "support", "reserve", NULL};
ASSERT_NAMES(doctrine_names, RESERVE + 1);
const char *const cover_names[] = {"no-cover", "soft-cover", "hard-cover", NULL};
ASSERT_NAMES(cover_names, HARD_COVER + 1);
const char *const fatigue_names[] = {"fresh", "tired", "exhausted", "worn-out", NULL};
ASSERT_NAMES(fatigue_names, WORN_OUT + 1);
const char *const ground_names[] = {"level-ground", "in-riverbed", "in-ravine", NULL};
ASSERT_NAMES(ground_names, IN_RAVINE + 1);
const char *const mobility_names[] = {"no-mobility", "tracked", "walker", "air", NULL};
ASSERT_NAMES(mobility_names, AIR + 1);
const char *const struck_names[] = {"front", "flank", "rear", NULL};
ASSERT_NAMES(struck_names, IN_REAR + 1);
const char *const rank_names[] = {"no-rank", "assistant-commander", "adjutant-commander", "general",
                                  NULL};
ASSERT_NAMES(rank_names, GENERAL + 1);
const char *const role_names[] = {"private", "officer", "adjutant", "senior-nco", "musician", NULL};
ASSERT_NAMES(role_names, ROLE_COUNT);
const char *const state_names[] = {"fit",  "lightly-wounded", "wounded", "stabilised",
                                   "dead", "captured",        NULL};
ASSERT_NAMES(state_names, STATE_COUNT);

struct unit *unit_copy(struct unit_room *room, const struct unit *from)
{
    unit_copy_into(&room->unit, from, room->gun, room->figure);
    return &room->unit;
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

int figure_with_role(const struct unit *unit, enum role role)
{
    for (int i = leader_of(unit) + 1; i < unit->count; i++)
        if (unit->figure[i].role == role && is_fit(unit->figure[i]))
            return i;
    return -1;
}

int usual_weapon(const struct unit *unit)
{
    uint16_t carried[MAX_WEAPONS] = {0};
    int usual = UNARMED;
    for (int i = 0; i < unit->count; i++) {
        int weapon = unit->figure[i].weapon;
        if (is_fit(unit->figure[i]) && ++carried[weapon] >= carried[usual])
            usual = weapon;
    }
    return usual;
}

int fieldcraft_of(const struct unit *unit)
{
    return unit->fieldcraft ? unit->fieldcraft : unit->quality;
}

int fit_officers(const struct unit *unit)
{
    int officers = 0;
    for (int i = 0; i < unit->count; i++)
        officers += is_fit(unit->figure[i]) && is_officer(unit->figure[i]);
    return officers;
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

int jammed_guns(const struct unit *unit)
{
    int jammed = 0;
    for (int i = 0; i < unit->gun_count; i++)
        jammed += unit->gun[i].jammed;
    return jammed;
}

int empty_guns(const struct unit *unit)
{
    int empty = 0;
    for (int i = 0; i < guns_at_hand(unit); i++)
        empty += unit->gun[i].empty;
    return empty;
}

void unit_moved(struct unit *unit)
{
    unit->traits &= ~(LYING | TRAIT(T_ENFILADED) | TRAIT(T_HIGHER_GROUND) | TRAIT(T_HIDDEN));
    unit->cover = unit->shelter = NO_COVER;
    unit->told = 0;
    unit->ground = LEVEL_GROUND;
    unit->struck = IN_FRONT;
    unit->moves++;
}
