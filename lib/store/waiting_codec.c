/* The orders that wait for an answer, in a battle file. */
#include "base/utf8.h"
#include "store/codec_parts.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { KEY, VALUE, BY_PLAYER, ANSWER_NUMBERS };

void encode_waiting(assegai_result *record, const struct game *game, int place,
                    const struct waiting *waiting)
{
    json_t *to = put_object(record, root_list(record, "waiting"), NULL);
    put_int(record, to, "id", place + 1);
    put_flag(record, to, "removed", !waiting);
    if (!waiting)
        return;
    put_int(record, to, "question", waiting->number);
    put_text(record, to, "line", waiting->line);
    put_side(record, to, "seat", game, waiting->giver.seat);
    if (*waiting->giver.person)
        put_text(record, to, "player", waiting->giver.person);
    put_flag(record, to, "computer", waiting->giver.is_computer);
    json_t *units = put_list(record, to, "units"), *answers = put_list(record, to, "answers");
    for (int id = 1; id <= MAX_UNITS; id++)
        if (waiting->holds[id])
            put_int(record, units, NULL, id);
    for (int i = 0; i < waiting->answers; i++) {
        put_int(record, answers, NULL, waiting->answer[i].key);
        put_int(record, answers, NULL, waiting->answer[i].value);
        put_int(record, answers, NULL, waiting->answer[i].by_player);
    }
}

static bool get_answers(const json_t *list, struct waiting *waiting)
{
    for (int i = 0; i < waiting->answers; i++) {
        struct answer *answer = &waiting->answer[i];
        const size_t at = (size_t)i * ANSWER_NUMBERS;
        if (!get_int(json_array_get(list, at + KEY), 0, INT_MAX, &answer->key) ||
            !get_int(json_array_get(list, at + VALUE), 1, MAX_DISTANCE + 1, &answer->value) ||
            !get_int(json_array_get(list, at + BY_PLAYER), 0, 1, &answer->by_player))
            return false;
    }
    return true;
}

static bool get_waiting(const json_t *object, struct game *game, struct waiting *waiting)
{
    const char *line = get_prose(object, "line"), *player = text_of(object, "player");
    size_t i;
    json_t *value;
    int id;
    if (!line || strlen(line) >= sizeof waiting->line || (*player && name_fault(player)))
        return false;
    copy_text(waiting->line, sizeof waiting->line, line);
    copy_text(waiting->giver.person, sizeof waiting->giver.person, player);
    waiting->giver.is_computer = true_in(object, "computer");
    json_array_foreach (json_object_get(object, "units"), i, value) {
        if (!get_int(value, 1, MAX_UNITS, &id))
            return false;
        waiting->holds[id] = true;
    }
    return get_any_side(object, "seat", game, &waiting->giver.seat) &&
           get_int(json_object_get(object, "question"), 1, LAST_QUESTION, &waiting->number) &&
           get_answers(json_object_get(object, "answers"), waiting);
}

static bool decode_one(const json_t *object, struct battle *battle, assegai_error *error)
{
    const size_t answers = json_array_size(json_object_get(object, "answers")) / ANSWER_NUMBERS;
    int id;
    if (!get_int(json_object_get(object, "id"), 1, MAX_WAITING, &id) || answers > MAX_ANSWERS)
        return wrong(error, "waiting");
    if (true_in(object, "removed")) {
        put_waiting(battle, id - 1, NULL);
        return true;
    }
    struct waiting *waiting = calloc(1, waiting_size((int)answers));
    if (!waiting)
        return no_memory(error);
    waiting->answers = (int)answers;
    const bool good = get_waiting(object, &battle->game, waiting);
    if (good)
        put_waiting(battle, id - 1, waiting);
    free(waiting);
    return good || wrong(error, "waiting");
}

bool decode_waiting(const json_t *record, struct battle *battle, assegai_error *error)
{
    size_t i;
    json_t *value;
    json_array_foreach (json_object_get(record, "waiting"), i, value)
        if (!decode_one(value, battle, error))
            return false;
    return true;
}
