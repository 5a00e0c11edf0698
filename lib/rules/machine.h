/* What a machine or a flyer may be, and what becomes of a machine that is lost (our extension). */
#ifndef RULES_MACHINE_H
#define RULES_MACHINE_H

#include "rules/unit.h"

#define MACHINE_TRAITS (TRAIT(T_IMMOBILISED) | TRAIT(T_GUNS_OUT) | TRAIT(T_DISABLED))

/* Whether it could be as it is described. Troops with none of a machine's words can. */
bool machine_possible(const struct unit *unit, assegai_error *error);

/* The level at which a crew gives up its machine. */
static inline int bailing_level(int confidence)
{
    return max_int(calm_level(confidence), SHAKEN);
}

/* Its crew bail out at once, unless it is aloft. */
void disable(struct unit *machine);

/* A flyer lands, and the crew of one that is disabled bail out. */
void come_down(struct unit *unit);

/* Disables a machine that has no hull or no crew left, or that has routed. */
static inline void settle_machine(struct unit *unit)
{
    if (unit->size && !has(unit, T_DISABLED) &&
        (unit->hull <= 0 || is_destroyed(unit) || unit->confidence == ROUTED))
        disable(unit);
}

/* At half its crew or less, a machine fires one gun in an action. */
static inline bool is_short_handed(const struct unit *unit)
{
    return is_machine(unit) && 2 * fit(unit) <= unit->count;
}

/* Of a set of a machine's guns, those that are the same as its first. */
static inline unsigned guns_like_first(const struct unit *machine, unsigned guns)
{
    unsigned alike = 0;
    for (unsigned left = guns; left; left &= left - 1)
        alike |= (machine->gun[lowest_bit(left)].weapon == machine->gun[lowest_bit(guns)].weapon) *
                 BIT(lowest_bit(left));
    return alike;
}

/* What keeps a machine where it is, to end "it ...", or NULL. */
const char *why_stuck(const struct unit *unit);

/* Green and untrained troops are due their panic test when they first see a machine. */
static inline void behold(struct unit *unit, const struct unit *other)
{
    if (is_machine(other) && !is_machine(unit) && unit->quality <= GREEN &&
        !has(unit, T_PANIC_TESTED))
        set_trait(unit, T_PANIC_DUE, true);
}

/* It is mended and brought to earth; the crew of one that was lost stay on foot. */
void refit_machine(struct unit *unit);

#endif
