#include "store/recruit.h"
#include "rules/formation.h"
#include <string.h>

const char *unit_name_fault(const char *name)
{
    int number;
    return parse_whole(name, &number) ? "would be read as a count of figures" : name_fault(name);
}

struct levy {
    struct game *game;
    bool stored;
    assegai_error *error;
};

static bool enlist_as(const struct levy *levy, const char *name, struct unit *unit)
{
    const char *fault = unit_name_fault(name);
    if (fault)
        return bad_input(levy->error, "[bad-name] The name `%s`{word} %s{reason}: choose another.",
                         name, fault);
    unit->name = name;
    if (!formation_possible(levy->game->book, unit, levy->error) ||
        !may_enlist(levy->game, name, levy->stored, 1, levy->error))
        return false;
    enlist(levy->game, unit);
    return !levy->game->no_memory || no_memory(levy->error);
}

static bool recruit_staff(const struct levy *levy, const char *name, const char *template,
                          const struct unit *troops)
{
    const struct rulebook *book = levy->game->book;
    struct description description = {0};
    struct unit_room room;
    struct unit *staff = unit_init(&room, name);
    staff->quality = troops->quality;
    staff->side_name = troops->side_name;
    staff->parent = *troops->parent ? troops->parent : name;
    return read_text(template, &(struct sentence){book, U_DESCRIBE, 0, &description, NULL},
                     levy->error) &&
           describe(book, &description, false, staff, levy->error) &&
           enlist_as(levy, phrase("%s-hq", name).text, staff);
}

bool recruit(struct game *game, const char *name, bool stored, struct description *description,
             assegai_error *error)
{
    const struct levy levy = {game, stored, error};
    struct unit_room room;
    const bool own_copies = description->copies;
    struct unit *unit = unit_init(&room, name);
    if (!describe(game->book, description, false, unit, error))
        return false;
    /* A template of several units is one battalion or battery; `x3` makes strangers. */
    if (!*unit->parent && (*description->staff || (description->copies && !own_copies)))
        unit->parent = name;
    const char last = name[strlen(name) - 1];
    const char *joint = last >= '0' && last <= '9' ? "-" : "";
    if (description->copies < 2 && !enlist_as(&levy, name, unit))
        return false;
    for (int i = 1; description->copies > 1 && i <= description->copies; i++)
        if (!enlist_as(&levy, phrase("%s%s%d", name, joint, i).text, unit))
            return false;
    return !*description->staff || recruit_staff(&levy, name, description->staff, unit);
}
