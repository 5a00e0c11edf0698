#include "store/recruit.h"
#include "base/utf8.h"
#include "rules/formation.h"
#include <string.h>

const char *unit_name_fault(const char *name)
{
    int number;
    return parse_whole(name, &number) ? "would be read as a count of figures" : name_fault(name);
}

static bool enlist_as(struct battle *battle, const char *name, struct unit *unit,
                      assegai_error *error)
{
    const char *fault = unit_name_fault(name);
    if (fault)
        return bad_input(error, "The name `%s` %s: choose another.", name, fault);
    memset(unit->name, 0, NAME_SIZE);
    copy_text(unit->name, NAME_SIZE, name);
    /* An army has one spelling, which is the first. */
    const struct sides sides = sides_of(battle);
    const int side = side_index(&sides, unit->side);
    if (side >= 0)
        copy_text(unit->side, NAME_SIZE, sides.name[side]);
    return formation_possible(&battle->book, unit, error) && enlist(battle, unit, error);
}

static bool recruit_staff(struct battle *battle, const char *name, const char *template,
                          const struct unit *troops, assegai_error *error)
{
    struct description description = {0};
    struct unit staff;
    unit_init(&staff, name);
    staff.quality = troops->quality;
    copy_text(staff.side, NAME_SIZE, troops->side);
    copy_text(staff.parent, NAME_SIZE, *troops->parent ? troops->parent : name);
    return read_text(template, &(struct sentence){&battle->book, U_DESCRIBE, 0, &description, NULL},
                     error) &&
           describe(&battle->book, &description, false, &staff, error) &&
           enlist_as(battle, phrase("%s-hq", name).text, &staff, error);
}

bool recruit(struct battle *battle, const char *name, struct description *description,
             assegai_error *error)
{
    struct unit unit;
    const bool own_copies = description->copies;
    unit_init(&unit, name);
    if (!describe(&battle->book, description, false, &unit, error))
        return false;
    /* A template of several units is one battalion or battery; `x3` makes strangers. */
    if (!*unit.parent && (*description->staff || (description->copies && !own_copies)))
        copy_text(unit.parent, NAME_SIZE, name);
    const char last = name[strlen(name) - 1];
    const char *joint = last >= '0' && last <= '9' ? "-" : "";
    if (description->copies < 2 && !enlist_as(battle, name, &unit, error))
        return false;
    for (int i = 1; description->copies > 1 && i <= description->copies; i++)
        if (!enlist_as(battle, phrase("%s%s%d", name, joint, i).text, &unit, error))
            return false;
    return !*description->staff || recruit_staff(battle, name, description->staff, &unit, error);
}
