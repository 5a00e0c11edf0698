/* Gives a unit a new name, wherever the battle refers to it by the old one. */
#include "base/utf8.h"
#include "command/setup/setup.h"
#include "command/setup/terms.h"
#include <string.h>

bool do_rename(struct call *call)
{
    const struct unit *named = call->request.party->named;
    const char *name = call->request.name;
    struct unit_room room;
    EACH_UNIT (call->game, unit)
        if (unit == named ? !strcmp(unit->name, name) : utf8_same(unit->name, name))
            return bad_input(
                call->error,
                "[name-in-use] There is already a unit called %s{unit}: choose another name.",
                unit->name);
    EACH_UNIT (call->game, unit) {
        if (unit == named || !*unit->parent || unit_named(call->game, unit->parent) != named)
            continue;
        struct unit *copy = unit_copy(&room, unit);
        copy->parent = name;
        put_unit(call->game, copy);
    }
    rename_stakes(call, named, name);
    struct unit *copy = unit_copy(&room, named);
    copy->name = name;
    /* A unit with a staff is its own parent. */
    if (utf8_same(named->parent, named->name))
        copy->parent = name;
    add_summary(call, "[renamed] %s{was} is now %s{unit}.", NAME(named), NAME(copy));
    put_text(call->result, call->root, "was", named->name);
    put_unit(call->game, copy);
    put_text(call->result, call->root, "name", name);
    return true;
}
