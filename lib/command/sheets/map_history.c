/* The maps of a report, made by going back through the history as `undo` does. */
#include "command/sheets/sheets.h"

/* A long or large battle has a map only every few turns. */
#define MOST_MAPS 25
#define LEAST_MAPS 4
#define MOST_MARKERS 1200

static bool begins_turn(const struct battle *battle, int change)
{
    return battle->change[change].turn != (change ? battle->change[change - 1].turn : 0);
}

static bool same_ground(const json_t *a, const json_t *b)
{
    static const char *const keys[] = {"width", "depth", "terrain"};
    for (int i = 0; i < COUNT(keys); i++)
        if (!json_equal(json_object_get(a, keys[i]), json_object_get(b, keys[i])))
            return false;
    return true;
}

/* `ground` is the last map that has its own terrain. */
static bool add_map(struct call *call, bool turn_ends, const json_t **ground)
{
    if (!call->game->table)
        return true;
    json_t *map = put_object(call->result, root_list(call->result, "maps"), NULL);
    if (!put_map(call, map, viewer_of(call), turn_ends))
        return false;
    if (same_ground(*ground, map))
        json_object_del(map, "terrain");
    else
        *ground = map;
    return true;
}

bool put_past_maps(struct call *call)
{
    struct battle *battle = call->battle;
    const struct generator generator = battle->generator;
    const int now = battle->cursor,
              most = clamp(MOST_MARKERS / max_int(1, call->game->last_id), LEAST_MAPS, MOST_MAPS),
              every = max_int(1, divide_up(call->game->turn.number, most - 1));
    const json_t *ground = NULL;
    bool good = true, had_table = false;
    for (int i = opening_change(battle), due = 0; good && i < now; i++) {
        const struct change *change = &battle->change[i];
        if (had_table && begins_turn(battle, i) && change[-1].turn >= due) {
            battle_seek(battle, i);
            good = add_map(call, true, &ground);
            due = change[-1].turn + every;
        }
        for (int j = 0; j < change->edits; j++)
            had_table |= change->edit[j].kind == SLOT_TABLE;
    }
    battle_seek(battle, now);
    battle->generator = generator;
    return good && add_map(call, call->game->turn.over, &ground);
}
