#include "command/asking/waiting_orders.h"
#include "base/utf8.h"
#include "command/asking/asking.h"
#include "command/asking/inside.h"
#include "command/play/permits.h"
#include "game/forces.h"
#include "rules/fields.h"
#include <stdlib.h>
#include <string.h>

bool knows_of_waiting(const struct game *game, const struct waiting *waiting, int viewer)
{
    const struct unit *first = NULL;
    bool has_secret = false;
    EACH_UNIT (game, unit) {
        if (!waiting->holds[unit->id])
            continue;
        if (first && first->side != unit->side)
            return true;
        first = unit;
        has_secret |= is_secret(game, unit, viewer);
    }
    return !has_secret;
}

struct phrase name_of_asked(const struct game *game, const struct question *question)
{
    return titled(*question->player ? question->player : side_name(game, question->side));
}

bool is_to_answer(const struct call *call, const struct question *question)
{
    return !call->seat ||
           (call->seat == question->side &&
            (!*question->player || utf8_same(question->player, call->context->person)));
}

/* Always false. */
static bool held_up_by(struct call *call, const struct waiting *waiting)
{
    const struct game *game = &call->context->battle->game;
    struct asks *asks =
        knows_of_waiting(game, waiting, viewer_of(call)) ? rehearse(call, waiting, NULL) : NULL;
    const struct question *question = asks && asks->question.wanted ? &asks->question : NULL;
    if (question)
        (void)refuse(call->error, "asking",
                     "[held-up] That must wait, since %s{who} has yet to answer for another order "
                     "(%s{order}).",
                     name_of_asked(game, question).text, question->title.text);
    else
        (void)refuse(call->error, "asking",
                     "[held-up] That must wait, since another order has yet to be answered.");
    asks_free(asks);
    return false;
}

static bool holds_any(const struct waiting *waiting)
{
    return memchr(waiting->holds, true, sizeof waiting->holds);
}

/* One with no units is the turn's own. */
static bool overlap(const struct waiting *one, const struct waiting *other)
{
    for (int id = 1; id <= MAX_UNITS; id++)
        if (one->holds[id] && other->holds[id])
            return true;
    return !holds_any(one) || !holds_any(other);
}

static bool has_room_beside_others(struct call *call, const struct waiting *waiting)
{
    for (int i = 0; i < MAX_WAITING; i++)
        if (call->battle->waiting[i] && overlap(waiting, call->battle->waiting[i]))
            return held_up_by(call, call->battle->waiting[i]);
    return true;
}

static bool names_held(const struct request *request, const struct waiting *waiting)
{
    for (int i = 0; i < request->parties; i++)
        if (waiting->holds[request->party[i].id])
            return true;
    return false;
}

/* When the sides take turns, there is only one go to be had. */
bool is_free_to_order(struct call *call)
{
    const struct turn *turn = &call->game->turn;
    const enum order_kind kind = call->command->order;
    const bool takes_go = turn->number && !turn->phase && !takes_no_go(kind);
    for (int i = 0; i < MAX_WAITING && !call->is_inside; i++) {
        const struct waiting *waiting = call->context->battle->waiting[i];
        if (waiting && (takes_go || names_held(&call->request, waiting)))
            return held_up_by(call, waiting);
    }
    return true;
}

/* A formation and its parts are held together. */
static void hold_units(struct call *call, struct draft_mark mark, struct waiting *waiting)
{
    const struct change *draft = &call->battle->draft;
    note_request(call);
    for (int i = 0; i < call->subjects.count; i++)
        waiting->holds[call->subjects.id[i]] = true;
    for (int i = mark.edits; i < draft->edits; i++)
        if (draft->edit[i].kind == SLOT_UNIT && draft->edit[i].before)
            waiting->holds[draft->edit[i].index] = true;
    const struct question *question = &call->asks->question;
    waiting->holds[question->unit] = true;
    for (int i = 0; question->wanted == WANTS_REACTION && i < question->count; i++)
        waiting->holds[question->item[i]] = true;
    EACH_UNIT (call->game, unit)
        waiting->holds[unit->joined] |= waiting->holds[unit->id];
    waiting->holds[0] = false;
    EACH_UNIT (call->game, unit)
        waiting->holds[unit->id] |= waiting->holds[unit->joined];
}

static bool fits_in_waiting(struct call *call, int place)
{
    const struct source *source = &call->source;
    if (strlen(call->line) > LONGEST_ORDER || call->asks->answers > MAX_ANSWERS)
        return over_limit(call->error,
                          "[too-long-to-wait] An order that waits may have at most %d{limit} bytes "
                          "and %d dice.",
                          LONGEST_ORDER, MAX_ANSWERS);
    if (place == MAX_WAITING || call->battle->questions == LAST_QUESTION)
        return over_limit(call->error,
                          "[too-many-waiting] At most %d{limit} orders may wait: answer one first.",
                          MAX_WAITING);
    return source->typed_used == source->typed_count ||
           bad_input(call->error,
                     "[too-many-dice] You typed %d{typed} after `dice`, but this takes %d{used} "
                     "before it waits for %s: drop the last %d{extra}.",
                     source->typed_count, source->typed_used,
                     name_of_asked(call->game, &call->asks->question).text,
                     source->typed_count - source->typed_used);
}

/* The line is kept as the log would have it. */
static void copy_line(struct waiting *waiting, const char *line)
{
    copy_text(waiting->line, sizeof waiting->line, line);
    for (char *byte = waiting->line; *byte; byte++)
        *byte = (char)(*byte >= '\t' && *byte <= '\r' ? ' ' : *byte);
    utf8_scrub(waiting->line);
}

bool leave_waiting(struct call *call, struct draft_mark mark, int place, const struct giver *giver)
{
    const struct asks *asks = call->asks;
    if (!fits_in_waiting(call, place))
        return false;
    struct waiting *waiting = calloc(1, waiting_size(asks->answers));
    if (!waiting)
        return no_memory(call->error);
    waiting->number = call->battle->questions + 1;
    waiting->giver = *giver;
    copy_line(waiting, call->line);
    for (; waiting->answers < asks->answers; waiting->answers++)
        waiting->answer[waiting->answers] = asks->answer[waiting->answers];
    hold_units(call, mark, waiting);
    rewind_draft(call->battle, mark);
    const bool good = call->battle->waiting[place] || has_room_beside_others(call, waiting);
    if (good)
        put_waiting(call->battle, place, waiting);
    free(waiting);
    json_object_clear(call->root);
    set_title(call, "%s", asks->question.title.text);
    put_bool(call->result, call->root, "waits", true);
    call->source.failed = false;
    call->steps.count = asks->question.steps;
    call->play.surprised = false;
    return good;
}

static bool does_anyone_ask(const struct game *game)
{
    EACH_UNIT (game, unit)
        if (unit->asks)
            return true;
    return false;
}

bool run_or_wait(struct call *call, handler_fn *run, const struct sides *delegated)
{
    if (!is_free_to_order(call))
        return false;
    if (call->asks || call->is_part || !does_anyone_ask(call->game))
        return run(call);
    const struct draft_mark mark = mark_draft(call->battle);
    struct giver giver = {call->seat, .is_computer = call->by_computer};
    struct asks *asks = call->asks = asks_new(call, NULL);
    if (!asks)
        return no_memory(call->error);
    if (delegated)
        asks->delegated = *delegated;
    if (call->seat)
        memcpy(giver.person, call->context->person, sizeof giver.person);
    call->source.keeper = &asks->keeper;
    bool good = run(call);
    int place = 0;
    while (place < MAX_WAITING && call->battle->waiting[place])
        place++;
    if (asks->no_memory)
        good = no_memory(call->error);
    else if (asks->question.wanted)
        good = leave_waiting(call, mark, place, &giver);
    call->source.keeper = NULL;
    call->asks = NULL;
    asks_free(asks);
    return good;
}

/* The umpire may give it to another player while it waits. */
static bool changes_held(const struct call *call, const struct waiting *waiting,
                         const struct edit *edit)
{
    if (edit->kind == SLOT_TURN) {
        const struct turn *before = edit->before, *after = edit->after;
        return !before || before->number != after->number || before->phase != after->phase;
    }
    if (edit->kind != SLOT_UNIT || !waiting->holds[edit->index])
        return false;
    if (!edit->before || !edit->after)
        return true;
    const struct unit *before = edit->before;
    struct unit after = *(const struct unit *)edit->after;
    after.player = call->seat && *before->player ? after.player : before->player;
    after.asks = before->asks;
    after.standing = before->standing;
    after.act.rested = before->act.rested;
    return !unit_equal(before, &after);
}

bool note_waiting(struct call *call)
{
    for (int i = 0; i < MAX_WAITING && !call->is_inside; i++) {
        if (!call->battle->waiting[i])
            continue;
        struct asks *asks = rehearse(call, call->battle->waiting[i], NULL);
        if (!asks)
            return no_memory(call->error);
        call->print[i] = asks->question.print;
        asks_free(asks);
    }
    return true;
}

static bool leaves_alone(struct call *call, int place)
{
    const struct waiting *waiting = call->battle->waiting[place];
    const struct change *draft = &call->battle->draft;
    bool is_upset = false;
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++)
        is_upset |= changes_held(call, waiting, edit);
    struct asks *asks = is_upset ? NULL : rehearse(call, waiting, NULL);
    if (!is_upset && !asks)
        return no_memory(call->error);
    is_upset = is_upset || (call->print[place] && asks->question.print != call->print[place]);
    asks_free(asks);
    if (!is_upset)
        return true;
    rewind_draft(call->battle, (struct draft_mark){0});
    return held_up_by(call, waiting);
}

/* An answer is never refused for another order's sake, or two might hold each other up. */
bool leaves_waiting_alone(struct call *call)
{
    const struct change *draft = &call->battle->draft;
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++)
        if (edit->kind == SLOT_WAITING)
            return true;
    for (int i = 0; i < MAX_WAITING; i++)
        if (call->battle->waiting[i] && !leaves_alone(call, i))
            return false;
    return true;
}
