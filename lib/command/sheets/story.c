/* The story in a report. The battle is played through again, as `redo` would, and what each change
 * did joins a scene of its turn. The weightiest scenes are told. */
#include "command/sheets/sheets.h"
#include "command/sheets/telling.h"

#define SCENES_A_TURN 4
#define SCENES_WITHOUT_TURNS 12
#define TURNING_POINTS 5
#define SLIGHT 2 /* a weight below this only fills out a quiet turn */

/* Whether it is among so many of the weightiest. A commander's fall is always told. */
static bool stands_out(const struct scene *scene, const struct scene *first, int count, int room)
{
    for (const struct scene *other = first; other < first + count && room > 0; other++)
        room -= other->weight > scene->weight || (other->weight == scene->weight && other < scene);
    return scene->commanders || (room > 0 && scene->weight > 0);
}

/* Only the scenes that are told are kept. */
static void end_turn(struct telling *telling, json_t *story, bool is_last)
{
    assegai_result *result = telling->call->result;
    const int turn = telling->call->game->turn.number;
    struct buffer text = {0};
    see_turn_end(telling);
    const int count = telling->scenes - telling->first;
    const int room = turn ? SCENES_A_TURN : SCENES_WITHOUT_TURNS;
    for (int i = telling->first; i < telling->scenes; i++) {
        struct scene *scene = &telling->scene[i];
        scene->is_told = stands_out(scene, &telling->scene[telling->first], count,
                                    scene->weight < SLIGHT ? room / 2 : room);
    }
    for (int i = telling->first; i < telling->scenes; i++) {
        if (!telling->scene[i].is_told)
            continue;
        const size_t before = text.length;
        write_scene(telling->call->game, &telling->scene[i], &text);
        if (text.length > before)
            telling->scene[telling->first++] = telling->scene[i];
    }
    telling->scenes = telling->first;
    if (text.length || (turn && !is_last)) {
        json_t *entry = put_object(result, story, NULL);
        put_int(result, entry, "turn", turn);
        put_text(result, entry, "title", turn ? phrase("Turn %d", turn).text : "The fighting");
        put_text(result, entry, "text", text.length ? text.data : "There was a lull.");
    }
    result->failed |= text.failed;
    buffer_free(&text);
}

static void tell_turning_points(const struct telling *telling)
{
    struct call *call = telling->call;
    json_t *list = root_list(call->result, "turning_points"), *table = NULL;
    for (int i = 0; i < telling->scenes; i++) {
        const struct scene *scene = &telling->scene[i];
        struct buffer text = {0};
        if (scene->weight < SLIGHT ||
            !stands_out(scene, telling->scene, telling->scenes, TURNING_POINTS))
            continue;
        write_scene(call->game, scene, &text);
        json_t *entry = put_object(call->result, list, NULL);
        put_int(call->result, entry, "turn", scene->turn);
        put_text(call->result, entry, "text", buffer_text(&text));
        table = table ? table : add_table(call, "Turning points", "Turn", "What happened");
        add_written(call, add_row(call, table, scene->turn ? phrase("%d", scene->turn).text : "-"),
                    &text);
    }
}

bool put_story(struct call *call)
{
    struct battle *battle = call->battle;
    const struct generator generator = battle->generator;
    const int now = battle->cursor, opening = opening_change(battle);
    const bool has_turns = call->game->turn.number;
    json_t *story = root_list(call->result, "story");
    struct telling *telling = calloc(1, sizeof *telling);
    if (!telling)
        return no_memory(call->error);
    telling->call = call;
    for (int i = opening; i < now; i++) {
        const struct change *change = &battle->change[i];
        battle_seek(battle, i + 1);
        see_change(telling, i, i == opening || (has_turns && !change->turn && !change->fights));
        if (i + 1 == now || change[1].turn != change->turn)
            end_turn(telling, story, i + 1 == now);
    }
    battle->generator = generator;
    tell_turning_points(telling);
    free(telling->scene);
    free(telling);
    return true;
}
