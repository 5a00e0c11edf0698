/* What the waiting orders ask, as keys of a reply. */
#include "command/asking/asking.h"
#include "command/asking/inside.h"
#include "command/asking/waiting_orders.h"
#include "history/secrets.h"

#define MOST_LISTED 12

static struct phrase dice_text(const struct question *question)
{
    struct phrase text = {""};
    for (int i = 0, next = 0; i < question->count; i = next) {
        while (next < question->count && question->item[next] == question->item[i])
            next++;
        phrase_add(&text, " ", "%sd%d", next - i > 1 ? phrase("%d", next - i).text : "",
                   question->item[i]);
    }
    return text;
}

static void put_choices(struct call *call, json_t *to, const struct question *question, int viewer)
{
    const struct game *game = &call->context->battle->game;
    json_t *choices = put_list(call->result, to, "choices");
    for (int i = 0; question->wanted == WANTS_REACTION && i < question->count; i++)
        if (!is_secret(game, &game->unit[question->item[i]], viewer))
            put_text(call->result, choices, NULL, game->unit[question->item[i]].name);
    if (question->wanted == WANTS_STAND) {
        put_text(call->result, choices, NULL, "stand");
        put_text(call->result, choices, NULL, "withdraw");
    } else {
        put_text(call->result, choices, NULL, question->wanted ? "none" : "auto");
    }
}

static struct phrase question_text(const struct call *call, const json_t *entry,
                                   const struct question *question)
{
    const struct phrase who = name_of_asked(&call->context->battle->game, question);
    const json_t *choices = json_object_get(entry, "choices");
    struct phrase list = {""};
    if (!question->wanted)
        return phrase("An order has nothing more to ask: `answer auto` carries it on.");
    if (question->wanted == WANTS_DICE)
        return phrase("%s to roll %s, for %s: `answer` with the number%s, or `answer auto`.",
                      who.text, dice_text(question).text, question->purpose.text,
                      plural(question->count));
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (i < MOST_LISTED || i + 1 == json_array_size(choices))
            phrase_add(&list, i + 1 < json_array_size(choices) ? ", " : " or ", "%s",
                       text_at(choices, i));
    return phrase("%s to choose %s: `answer` %s%s.", who.text, question->purpose.text, list.text,
                  question->range_key ? ", with a unit's `range`" : "");
}

static void put_wanted(struct call *call, json_t *to, const struct question *question, int viewer)
{
    static const char *const kinds[] = {"go-on", "dice", "stand", "react"};
    const struct game *game = &call->context->battle->game;
    const struct unit *unit = unit_by_id(game, question->unit);
    put_text(call->result, to, "kind", kinds[question->wanted]);
    put_text(call->result, to, "title", question->title.text);
    put_name(call->result, to, "side", side_name(game, question->side));
    put_name(call->result, to, "player", question->player);
    put_name(call->result, to, "unit", unit ? unit->name : "");
    put_text(call->result, to, "purpose", question->purpose.text);
    json_t *faces = question->wanted == WANTS_DICE ? put_list(call->result, to, "faces") : NULL;
    for (int i = 0; faces && i < question->count; i++)
        put_int(call->result, faces, NULL, question->item[i]);
    if (question->wanted != WANTS_DICE)
        put_choices(call, to, question, viewer);
    json_t *needs = put_list(call->result, to, "needs");
    if (question->range_key)
        put_text(call->result, needs, NULL, "range");
    put_text(call->result, to, "text", question_text(call, to, question).text);
}

static void put_order(struct call *call, json_t *to, int place, int viewer)
{
    const struct battle *battle = call->context->battle;
    const struct waiting *waiting = battle->waiting[place];
    const struct change *origin =
        waiting->giver.is_computer ? origin_of_waiting(battle, place) : NULL;
    struct recollection past;
    put_int(call->result, to, "question", waiting->number);
    put_name(call->result, to, "ordered_by", side_name(&battle->game, waiting->giver.seat));
    json_t *units = put_list(call->result, to, "units");
    EACH_UNIT (&battle->game, unit)
        if (waiting->holds[unit->id] && !is_secret(&battle->game, unit, viewer))
            put_text(call->result, units, NULL, unit->name);
    if (!origin)
        return;
    recollect(&past, battle, viewer);
    put_text(call->result, to, "reason", reason_heard(&past, &origin->account).text);
}

/* The place of the one that has waited longest, among those that are later than that number. */
static int next_waiting(const struct battle *battle, int after)
{
    int next = -1;
    for (int i = 0; i < MAX_WAITING; i++)
        if (battle->waiting[i] && battle->waiting[i]->number > after &&
            (next < 0 || battle->waiting[i]->number < battle->waiting[next]->number))
            next = i;
    return next;
}

void put_asking(struct call *call, int viewer)
{
    const struct battle *battle = call->context->battle;
    json_t *list = put_list(call->result, call->root, "waiting_orders"), *foremost = NULL;
    bool is_his = false;
    for (int i = next_waiting(battle, 0); i >= 0;
         i = next_waiting(battle, battle->waiting[i]->number)) {
        if (!knows_of_waiting(&battle->game, battle->waiting[i], viewer))
            continue;
        assegai_result entry = {put_object(call->result, list, NULL)};
        struct asks *asks = rehearse(call, battle->waiting[i], &entry);
        call->result->failed |= !asks || entry.failed;
        if (!asks)
            return;
        put_order(call, entry.root, i, viewer);
        put_wanted(call, entry.root, &asks->question, viewer);
        if (!foremost || (!is_his && is_to_answer(call, &asks->question))) {
            foremost = entry.root;
            is_his = is_to_answer(call, &asks->question);
        }
        asks_free(asks);
    }
    json_t *asking = foremost ? json_copy(foremost) : json_null();
    json_object_del(asking, "steps");
    put_value(call->result, call->root, "asking", asking);
}
