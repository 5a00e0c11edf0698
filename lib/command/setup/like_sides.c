/* A roster or scenario keeps its sides as it spells them, however alike they are. */
#include "command/setup/setup.h"
#include "words/side_names.h"

static const struct unit *added_unit(const struct call *call, int place)
{
    return unit_by_id(call->game, call->battle->draft.edit[place].index);
}

static bool is_side_added_to(const struct call *call, int side, int added)
{
    for (int i = 0; i < added; i++)
        if (added_unit(call, i)->side == side)
            return true;
    return false;
}

void join_twin_sides(struct call *call, const struct sides *before, int added)
{
    struct sides unnamed = {0};
    for (int i = 0; i < before->count; i++)
        if (!is_side_added_to(call, before->side[i], added))
            unnamed.side[unnamed.count++] = before->side[i];
    for (int i = 0; i < added; i++) {
        struct unit unit = *added_unit(call, i);
        const int twin = side_like(call->game, &unnamed, unit.side_name, TWIN);
        if (!twin || side_index(before, unit.side) >= 0)
            continue;
        unit.side_name = side_name(call->game, twin);
        put_unit(call->game, &unit);
    }
}

void tell_of_like_sides(struct call *call, const struct sides *before)
{
    const struct sides sides = sides_of(call->game);
    struct sides earlier = *before;
    for (int i = 0; i < sides.count && earlier.count < MAX_SIDES; i++) {
        const char *name = side_name(call->game, sides.side[i]);
        if (side_index(before, sides.side[i]) >= 0)
            continue;
        const int twin = side_like(call->game, &earlier, name, TWIN),
                  like = twin ? twin : side_like(call->game, &earlier, name, NEAR_MISS);
        if (like)
            add_notice(call,
                       "[sides-alike] %s{side} and %s{other} are two sides, and enemies: if they "
                       "are one, `set %s side %s`{cure}.",
                       titled(name).text, side_name(call->game, like), in_quotes(name).text,
                       in_quotes(side_name(call->game, like)).text);
        earlier.side[earlier.count++] = sides.side[i];
    }
}
