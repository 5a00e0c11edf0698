/* Which person plays which units. */
#include "base/utf8.h"
#include "command/seat.h"
#include "command/setup/setup.h"

static bool list_players(struct call *call)
{
    json_t *players = put_object(call->result, call->root, "players"), *list;
    const char *player;
    EACH_UNIT (call->game, unit) {
        if (!*unit->player)
            continue;
        list = json_object_get(players, unit->player);
        put_text(call->result, list ? list : put_list(call->result, players, unit->player), NULL,
                 unit->name);
    }
    json_object_foreach (players, player, list) {
        struct buffer names = {0};
        for (size_t i = 0; i < json_array_size(list); i++)
            buffer_printf(&names, "%s%s", i ? ", " : "", text_at(list, i));
        add_summary(call, "[player-has] %s{player}: %s.", titled(player).text, buffer_text(&names));
        call->result->failed |= names.failed;
        buffer_free(&names);
    }
    if (!json_object_size(players))
        add_summary(call,
                    "[no-players] Nobody has units: give some, as in `player Bob guards marines`.");
    return true;
}

/* A formation and its parts go together. With no unit or side, he gives up all that he has. */
static void give_units(struct call *call, const struct unit *named, int side, const char *player)
{
    struct game *game = call->game;
    EACH_UNIT (game, unit) {
        struct unit copy = *unit;
        const bool given = named ? unit == named || unit->joined == named->id : unit->side == side;
        copy.player = named || side ? player : "";
        if ((named || side ? given : utf8_same(unit->player, player)) &&
            (!call->seat || unit->side == call->seat))
            put_unit(game, &copy);
    }
}

bool do_player(struct call *call)
{
    char *player = call->request.name;
    EACH_UNIT (call->game, unit)
        if (*player && utf8_same(unit->player, player) && is_known_to(unit, call->seat))
            copy_text(player, NAME_SIZE, unit->player);
    EACH_VALUE (&call->request, value) {
        const struct unit *named = unit_by_id(call->game, value->unit);
        const int side = named ? named->side : value->number;
        if (is_keyed(value, "person"))
            continue;
        if (call->seat && !is_keyed(value, "none") && side != call->seat)
            return not_his(call->error,
                           "[not-yours] %s{unit} is not yours: choose among the units of %s{side}.",
                           titled(named ? named->name : side_name(call->game, side)).text,
                           side_name(call->game, call->seat));
        give_units(call, named, value->number, player);
    }
    return run_as_known(call, list_players);
}
