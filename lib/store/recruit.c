#include "store/recruit.h"
#include "rules/formation.h"
#include "words/side_names.h"
#include <string.h>

const char *unit_name_fault(const char *name)
{
    int number;
    return parse_whole(name, &number) ? "would be read as a count of figures" : name_fault(name);
}

struct recruiter {
    struct game *game;
    bool stored;
    assegai_error *error;
};

static bool enlist_as(const struct recruiter *recruiter, const char *name, struct unit *unit)
{
    const char *fault = unit_name_fault(name);
    if (fault)
        return bad_input(recruiter->error,
                         "[bad-name] The name `%s`{word} %s{reason}: choose another.", name, fault);
    unit->name = name;
    if (!formation_possible(recruiter->game->book, unit, recruiter->error) ||
        !may_enlist(recruiter->game, name, recruiter->stored, 1, recruiter->error))
        return false;
    enlist(recruiter->game, unit);
    return !recruiter->game->no_memory || no_memory(recruiter->error);
}

static bool recruit_staff(const struct recruiter *recruiter, const char *name, const char *template,
                          const struct unit *troops)
{
    const struct rulebook *book = recruiter->game->book;
    struct description description = {0};
    struct unit_room room;
    struct unit *staff = unit_init(&room, name);
    staff->quality = troops->quality;
    staff->side_name = troops->side_name;
    staff->parent = *troops->parent ? troops->parent : name;
    return read_text(template, &(struct sentence){book, U_DESCRIBE, 0, &description, NULL},
                     recruiter->error) &&
           describe(book, &description, false, staff, recruiter->error) &&
           enlist_as(recruiter, phrase("%s-hq", name).text, staff);
}

bool recruit(struct game *game, const char *name, bool stored, struct play *play,
             struct description *description, assegai_error *error)
{
    const struct recruiter recruiter = {game, stored, error};
    struct unit_room room;
    const bool own_copies = description->copies;
    struct unit *unit = unit_init(&room, name);
    if (!describe(game->book, description, false, unit, error) ||
        (play && !settle_side(game, play, NO_SIDE, unit)) || !has_room_for_side(game, unit, error))
        return false;
    /* A template of several units is one battalion or battery; those of `x3` have no parent. */
    if (!*unit->parent && (*description->staff || (description->copies && !own_copies)))
        unit->parent = name;
    const char last = name[strlen(name) - 1];
    const char *joint = last >= '0' && last <= '9' ? "-" : "";
    if (description->copies < 2 && !enlist_as(&recruiter, name, unit))
        return false;
    for (int i = 1; description->copies > 1 && i <= description->copies; i++)
        if (!enlist_as(&recruiter, phrase("%s%s%d", name, joint, i).text, unit))
            return false;
    return !*description->staff || recruit_staff(&recruiter, name, description->staff, unit);
}
