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
        struct phrase names = {""};
        for (size_t i = 0; i < json_array_size(list); i++)
            phrase_add(&names, ", ", "%s", text_at(list, i));
        add_summary(call, "%s: %s.", titled(player).text, names.text);
    }
    if (!json_object_size(players))
        add_summary(call, "Nobody has units: give some, as in `player Bob guards marines`.");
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

/* A unit, a side, or with `none` neither. */
static bool read_gift(struct call *call)
{
    struct reader *words = &call->words;
    struct request *request = &call->request;
    const int side = is_side_next(words) ? side_named(call->game, take_side(call)) : NO_SIDE;
    const bool none = !side && !words->next->spells[A_UNIT].name && take_word(words, "none");
    const struct unit *named = request->party->named = side || none ? NULL : take_unit(call);
    request->order.side = side;
    if (!side && !named)
        return none;
    return !call->seat || (named ? named->side : side) == call->seat ||
           not_his(call->error, "%s is not yours: choose among the units of %s.",
                   titled(named ? named->name : side_name(call->game, side)).text,
                   side_name(call->game, call->seat));
}

bool do_player(struct call *call)
{
    struct reader *words = &call->words;
    char player[NAME_SIZE] = "";
    if (!at_end(words) && !read_name(words, "player", player))
        return false;
    if (*player && at_end(words))
        return bad_input(call->error, "Which units are %s's? Name them or a side, or say `none`.",
                         player);
    EACH_UNIT (call->game, unit)
        if (*player && utf8_same(unit->player, player) && is_known_to(unit, call->seat))
            copy_text(player, sizeof player, unit->player);
    while (!at_end(words)) {
        if (!read_veiled(call, read_gift, NULL))
            return false;
        give_units(call, call->request.party->named, call->request.order.side, player);
        if (!at_end(words) && !words->next->spells[A_UNIT].name)
            take_word(words, "and");
    }
    return run_veiled(call, list_players, NULL);
}
