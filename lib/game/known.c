#include "game/known.h"
#include "base/utf8.h"
#include "game/finishing.h"
#include "game/victory.h"

struct overview overview_of(const struct game *game)
{
    if (game->viewer)
        return game->overview;
    struct overview overview = {sides_of(game)};
    struct standing standing[MAX_SIDES];
    for (int i = 0; i < overview.sides.count; i++)
        overview.computer[i] = computer_of(game, overview.sides.side[i]);
    for (int i = 0, sides = game->turn.over ? standings_of(game, standing) : 0; i < sides; i++) {
        overview.sides.side[i] = standing[i].side;
        overview.sides.count = sides;
        overview.broken[i] = has_broken(&standing[i]);
        overview.points[i] = standing[i].points;
    }
    return overview;
}

static void take_out(struct game *copy, const struct unit *secret)
{
    restore_unit(copy, secret->id, NULL);
    EACH_UNIT (copy, child)
        if (*child->parent && utf8_same(child->parent, secret->name))
            copy->unit[child->id].parent = "";
}

bool game_known_to(struct game *copy, const struct game *game, int viewer)
{
    if (!game_copy(copy, game))
        return false;
    if (!viewer)
        return true;
    copy->viewer = viewer;
    copy->overview = overview_of(game);
    copy->overview.declaring = is_initiative_declaring(game);
    EACH_UNIT (game, unit) {
        hide_intentions(&copy->unit[unit->id], viewer);
        if (!is_secret(game, unit, viewer))
            continue;
        if (is_waiting(game, unit))
            copy->overview.unfinished_turn = game->turn.number;
        take_out(copy, unit);
    }
    return true;
}
