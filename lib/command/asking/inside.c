#include "command/asking/inside.h"
#include "command/seat.h"
#include <string.h>

static struct giver take_seat_of(assegai_context *context, const struct giver *giver)
{
    struct giver before = {context->seat};
    memcpy(before.person, context->person, sizeof before.person);
    context->seat = giver->seat;
    memcpy(context->person, giver->person, sizeof context->person);
    return before;
}

static void lend_dice(struct call *from, struct call *to)
{
    to->source = from->source;
    to->source.ask_data = to;
    to->steps = from->steps;
    from->steps = (struct steps){0};
    to->asks = from->asks;
    to->asks->call = to;
}

/* Sentences and the records of units are made for one viewer. */
static void pass_reply(struct call *outer, const struct call *inner, const struct event *first,
                       json_t *reply)
{
    const bool is_alike = !viewer_of(outer) || viewer_of(outer) == viewer_of(inner);
    const char *key;
    json_t *value;
    json_object_foreach (inner->root, key, value) {
        const bool is_sentences = is_listed(key, "summary notices events");
        if (is_sentences && is_alike)
            outer->result->failed |= json_array_extend(root_list(outer->result, key), value) != 0;
        else if (!is_sentences && (is_alike || !is_listed(key, "units each completed")))
            put_value(outer->result, reply, key, json_incref(value));
    }
    if (!is_alike)
        retell_events(outer, first);
}

bool run_inside(struct call *outer, const char *line, const struct giver *giver, json_t *reply)
{
    assegai_context *context = outer->context;
    const struct account *account = &context->battle->draft.account;
    const struct event *last = account->last;
    const struct giver seated = take_seat_of(context, giver);
    struct call *inner = begin_call(context, line, outer->error);
    bool good = inner || no_memory(outer->error);
    if (inner) {
        inner->is_inside = true;
        inner->by_computer = giver->is_computer;
        inner->viewer = giver->is_computer ? outer->viewer : inner->viewer;
        lend_dice(outer, inner);
        good = context->run_line(inner);
        note_request(inner);
        lend_dice(inner, outer);
    }
    take_seat_of(context, &seated);
    if (!inner)
        return false;
    if (reply)
        pass_reply(outer, inner, last ? last->next : account->first, reply);
    for (int i = 0; i < inner->subjects.count; i++)
        add_subject(&outer->subjects, inner->subjects.id[i]);
    outer->result->failed |= inner->result->failed;
    if (outer->line == outer->resumed.data) {
        outer->logged_as = inner->command;
        outer->dice_at = inner->dice_at;
    }
    end_call(inner, false);
    return good;
}

struct asks *rehearse(const struct call *call, const struct waiting *waiting, assegai_result *steps)
{
    struct battle *battle = call->context->battle;
    const struct draft_mark mark = mark_draft(battle);
    assegai_error fault = {0};
    struct call *trial = begin_call(call->context, "", &fault);
    struct asks *asks = trial ? asks_new(trial, waiting) : NULL;
    if (asks) {
        trial->asks = asks;
        trial->source = (struct source){battle->generator, .keeper = &asks->keeper};
        const bool good = run_inside(trial, waiting->line, &waiting->giver, NULL);
        rewind_draft(battle, mark);
        asks->no_memory |= trial->result->failed || trial->steps.pool.failed ||
                           (!good && fault.code == ASSEGAI_ERROR_MEMORY);
        trial->steps.count = asks->question.steps;
        if (steps && !asks->no_memory)
            put_steps(steps, trial, 0);
    }
    if (trial)
        end_call(trial, false);
    if (asks && !asks->no_memory)
        return asks;
    asks_free(asks);
    return NULL;
}
