#include "rules/machine.h"

static bool is_well_built(const struct unit *unit, assegai_error *error)
{
    if (!unit->mobility)
        return bad_input(error, "[machine-needs-mobility] A machine needs a mobility: add "
                                "`tracked`, `walker` or `air`.");
    if (!unit->pace)
        return bad_input(error, "[machine-needs-pace] A machine needs a pace, as in `pace 6`.");
    if (!has(unit, T_SIZED))
        return bad_input(error, "[machine-needs-crew] A machine needs a crew, as in `8 revolver`.");
    if (max_int(unit->armour_class, unit->hull) > unit->size)
        return bad_input(
            error,
            "[more-than-size] A machine's %s{word} is at most its size, %d{limit}: lower it.",
            unit->hull > unit->size ? "hull" : "armour-class", unit->size);
    return unit->gun_count <= MAX_MACHINE_GUNS ||
           over_limit(error, "[too-many-guns] Too many guns: a machine may have %d{limit}.",
                      MAX_MACHINE_GUNS);
}

static const char *unfit_for_machine(const struct unit *unit)
{
    if (unit->formation != OPEN)
        return "has no formation: drop it";
    if (unit->confidence == FRENZIED)
        return "does not frenzy: drop `frenzied`";
    if (unit->traits & LYING)
        return "cannot go in position: drop that";
    if (unit->traits & (TRAIT(T_CAVALRY) | TRAIT(T_LIMBERED)))
        return "has neither horses nor limbers: drop them";
    if (has(unit, T_METAL_ARMOUR) | !!unit->armour)
        return "has no armour die: give its class, as in `armour-class 2`";
    return has(unit, T_AIRBORNE) && !is_flyer(unit) ? "flies only with `mobility air`" : NULL;
}

bool machine_possible(const struct unit *unit, assegai_error *error)
{
    if (!unit->size &&
        (unit->armour_class | unit->mobility | unit->hull | !!(unit->traits & MACHINE_TRAITS)))
        return bad_input(error,
                         "[not-a-machine] Only a machine has a hull, mobility or armour-class, or "
                         "can be immobilised, guns-out or disabled: add its `size`, or drop that.");
    if (unit->size && !is_well_built(unit, error))
        return false;
    if (has(unit, T_AIRBORNE) && has(unit, T_HIDDEN))
        return refuse(error, "flyers",
                      "[hidden-in-the-air] Nothing hides in the air: `reveal` it first.");
    if (is_machine(unit))
        return !unfit_for_machine(unit) ||
               refuse(error, "machines",
                      "[unfit-for-machine] A machine %s{reason} (our extension).",
                      unfit_for_machine(unit));
    if (!has(unit, T_AIRBORNE))
        return true;
    if (unit->suppression)
        return refuse(error, "flyers",
                      "[suppressed-in-the-air] A marker grounds flying troops: drop `airborne`.");
    return !(is_formed(unit) | !!(unit->traits & LYING)) ||
           refuse(error, "flyers",
                  "[formed-in-the-air] Troops in the air are in open order, and not in position "
                  "(our extension): `land` first.");
}

void come_down(struct unit *unit)
{
    set_trait(unit, T_AIRBORNE, false);
    if (has(unit, T_DISABLED))
        unit->suppression = 1;
}

void disable(struct unit *machine)
{
    set_trait(machine, T_DISABLED, true);
    machine->confidence = bailing_level(machine->confidence);
    if (!has(machine, T_AIRBORNE) || machine->hull < 0)
        come_down(machine);
}

const char *why_stuck(const struct unit *unit)
{
    if (!is_machine(unit))
        return NULL;
    if (has(unit, T_DISABLED))
        return "is disabled";
    if (has(unit, T_IMMOBILISED))
        return "is immobilised";
    return is_flyer(unit) && !has(unit, T_AIRBORNE) ? "is on the ground, and must `fly` first"
                                                    : NULL;
}

void refit_machine(struct unit *unit)
{
    if (has(unit, T_DISABLED)) {
        unit->size = unit->armour_class = unit->mobility = unit->pace = unit->gun_count = 0;
        set_trait(unit, T_TERROR, false);
    }
    unit->hull = unit->size;
    unit->traits &=
        ~(TRAIT(T_AIRBORNE) | TRAIT(T_IMMOBILISED) | TRAIT(T_GUNS_OUT) | TRAIT(T_DISABLED));
}
