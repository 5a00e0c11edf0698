/* `answer`: carries on an order that waits, or drops it. */
#include "base/utf8.h"
#include "command/asking/asking.h"
#include "command/asking/inside.h"
#include "command/asking/waiting_orders.h"
#include "command/seat.h"

struct answering {
    int place;
    const struct waiting *waiting;
    struct question question;
};

static bool is_givers_to_cancel(const struct call *call, const struct waiting *waiting)
{
    return !call->seat || (call->seat == waiting->giver.seat &&
                           utf8_same(waiting->giver.person, call->context->person));
}

/* One that has nothing left to ask, since things have changed, is for anyone in it to carry on. */
static bool is_for_seat(const struct call *call, const struct answering *each)
{
    if (said(&call->request, "cancel"))
        return is_givers_to_cancel(call, each->waiting);
    return !each->question.wanted || is_to_answer(call, &each->question);
}

static bool refuse_anothers(struct call *call, const struct answering *other)
{
    if (said(&call->request, "cancel"))
        return not_his(call->error, "[not-yours-to-cancel] Only the umpire, or whoever gave that "
                                    "order, may cancel it.");
    return not_his(call->error,
                   "[not-yours-to-answer] That is for %s{who} to answer, or else the umpire.",
                   name_of_asked(call->game, &other->question).text);
}

/* The one whose question is named; else the one that has waited longest for this seat. */
static bool find_order(struct call *call, struct answering *found)
{
    const int number = number_said(&call->request, "number", 0);
    bool is_his = false;
    for (int i = 0; i < MAX_WAITING; i++) {
        struct answering each = {i, call->battle->waiting[i]};
        if (!each.waiting || (number && each.waiting->number != number) ||
            !knows_of_waiting(call->game, each.waiting, viewer_of(call)))
            continue;
        struct asks *asks = rehearse(call, each.waiting, NULL);
        if (!asks)
            return no_memory(call->error);
        each.question = asks->question;
        asks_free(asks);
        if (is_his && (!is_for_seat(call, &each) || found->waiting->number < each.waiting->number))
            continue;
        *found = each;
        is_his = is_for_seat(call, &each);
    }
    if (found->waiting)
        return is_his || refuse_anothers(call, found);
    if (number)
        return refuse(call->error, "asking",
                      "[already-answered] Question %d{question} is not waiting: it may have been "
                      "answered already.",
                      number);
    return refuse(call->error, "asking", "[nothing-asked] No order is waiting for an answer.");
}

static bool wants_other(struct call *call, const struct question *question)
{
    static const char *const wanted[] = {[WANTS_NOTHING] = "`auto`",
                                         [WANTS_DICE] = "the numbers that you rolled",
                                         [WANTS_STAND] = "`stand` or `withdraw`",
                                         [WANTS_REACTION] = "a unit that may react, or `none`"};
    return bad_input(call->error, "[wrong-answer] The question is %s{purpose}: answer with %s.",
                     question->wanted ? question->purpose.text : "whether to go on",
                     wanted[question->wanted]);
}

/* Fewer than were asked for leave the rest to be asked again, unless `auto` follows. */
static bool take_dice(struct call *call, const struct question *question)
{
    struct source *source = &call->source;
    const int typed = source->typed_count;
    const bool leaves_rest = number_said(&call->request, "rolled", true);
    if (!typed && !said(&call->request, "auto"))
        return wants_other(call, question);
    if (typed > question->count)
        return bad_input(call->error,
                         "[too-many-dice] You gave %d{typed}, but this takes %d{used}: drop the "
                         "last %d{extra}.",
                         typed, question->count, typed - question->count);
    for (int i = 0; i < (leaves_rest ? question->count : typed); i++) {
        const int faces = question->item[i];
        const int value = i < typed ? source->typed[i] : generator_die(&source->generator, faces);
        if (value > faces)
            return bad_input(call->error,
                             "[impossible-die] Die %d{die} is a d%d{faces}, which cannot show "
                             "%d{value}: give 1 to %d{limit}.",
                             i + 1, faces, value, faces);
        add_answer(call->asks, (struct answer){question->key[i], value, i < typed});
    }
    source->typed_count = 0;
    return true;
}

static bool take_reactor(struct call *call, const struct question *question, int id)
{
    const struct value *range = said(&call->request, "distance");
    int i = 0;
    while (i < question->count && question->item[i] != id)
        i++;
    if (i == question->count)
        return wants_other(call, question);
    if (question->range_key && !range)
        return bad_input(
            call->error,
            "[needs-range] How far off is %s{unit}? Add the distance, as in `range 8`.",
            NAME(unit_by_id(call->game, id)));
    if (!question->range_key && range)
        return bad_input(call->error, "[needless-range] The table measures that: drop the range.");
    add_answer(call->asks, (struct answer){*question->key, id + DECLINES, true});
    if (range)
        add_answer(call->asks, (struct answer){question->range_key, range->number + 1, true});
    return true;
}

static void make_standing(struct call *call, const struct question *question, int order)
{
    EACH_UNIT (call->game, unit) {
        struct unit changed = *unit;
        changed.standing |= order;
        if (question->unit
                ? unit->id == question->unit
                : unit->side == question->side && utf8_same(unit->player, question->player))
            put_unit(call->game, &changed);
    }
}

static bool take_choice(struct call *call, const struct question *question)
{
    const struct request *request = &call->request;
    const bool is_charge = question->wanted == WANTS_STAND;
    const bool withdraws = is_charge && said(request, "withdraw");
    if (!is_charge && said(request, "other"))
        return take_reactor(call, question, said(request, "other")->unit);
    if (!withdraws && !said(request, "auto") && !said(request, is_charge ? "stand" : "none"))
        return wants_other(call, question);
    add_answer(call->asks, (struct answer){*question->key, withdraws ? WITHDRAWS : DECLINES, true});
    const int of_charge = withdraws ? ALWAYS_WITHDRAWS : ALWAYS_STANDS;
    if (said(request, "always"))
        make_standing(call, question, is_charge ? of_charge : NEVER_REACTS);
    return true;
}

static bool take_answers(struct call *call, const struct question *question)
{
    if (question->wanted == WANTS_DICE)
        return take_dice(call, question);
    if (question->wanted)
        return take_choice(call, question);
    return said(&call->request, "auto") || wants_other(call, question);
}

/* The computer's reason and plan were given when its order began to wait. */
static void repeat_reasons(struct call *call, int place)
{
    const struct change *origin = origin_of_waiting(call->battle, place);
    for (const struct event *event = origin ? origin->account.first : NULL; event;
         event = event->next)
        if (event->kind == EVENT_REASON || event->kind == EVENT_PLAN)
            draft_event(
                call->battle,
                (struct event_heading){event->kind, event->audience, event->units, event->unit},
                event->text, event->marks);
}

/* Dice have been thrown for it, so what it did before a refusal stands. */
static bool stands_so_far(struct call *call, const struct giver *giver)
{
    const int code = call->error->code;
    if (call->asks->is_bad_answer || (code != ASSEGAI_ERROR_REFUSED && code != ASSEGAI_ERROR_INPUT))
        return false;
    call->noted = true;
    add_event(call, (struct event_heading){EVENT_SUMMARY, for_only(giver->seat)},
              "[why-not-done] %s", call->error->text);
    struct phrase unused = {""};
    for (int i = 0; i < call->asks->answers; i++)
        if (!call->asks->used[i] && call->asks->answer[i].by_player)
            phrase_add(&unused, " ", "%d", call->asks->answer[i].value);
    add_summary(call, "[rest-not-done] The rest of the order could not be carried out%s%s.",
                *unused.text ? ", and these dice do not count: " : "", unused.text);
    return true;
}

/* A terminal shows only the rows that are new since the last question. */
static void put_steps_seen(struct call *call, int seen)
{
    seen = min_int(seen, call->steps.count - 1);
    while (seen > 0 && call->steps.step[seen].kind != STEP_STAGE)
        seen--;
    put_int(call->result, call->root, "steps_seen", max_int(0, seen));
}

static bool carry_on(struct call *call, const struct answering *found)
{
    const struct waiting *waiting = found->waiting;
    if (!take_answers(call, &found->question))
        return false;
    const struct draft_mark mark = mark_draft(call->battle);
    call->request.values = 0;
    repeat_reasons(call, found->place);
    bool good = run_inside(call, waiting->line, &waiting->giver, call->root);
    if (call->asks->no_memory)
        return no_memory(call->error);
    if (call->asks->question.wanted) {
        good = leave_waiting(call, mark, found->place, &waiting->giver);
    } else {
        good = good || stands_so_far(call, &waiting->giver);
        put_waiting(call->battle, found->place, NULL);
    }
    put_steps_seen(call, found->question.steps - 1);
    return good;
}

static bool is_step_of(const struct change *change, int place)
{
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++)
        if (edit->kind == SLOT_WAITING && edit->index == place)
            return true;
    return false;
}

/* Everyone who knew of it is told, with the dice that had been rolled. */
static bool cancel(struct call *call, const struct answering *found)
{
    const struct battle *battle = call->battle;
    const char *dice = NULL;
    for (const struct change *each = origin_of_waiting(battle, found->place);
         each && each < battle->change + battle->cursor; each++) {
        if (!is_step_of(each, found->place))
            continue;
        if (call->seat && (each->seat != call->seat ||
                           !utf8_same(each->person ? each->person : "", call->context->person)))
            return not_his(call->error, "[others-have-answered] Someone else has had a part in "
                                        "that order: ask the umpire to cancel it.");
        dice = each->account.dice;
    }
    const bool is_open = knows_of_waiting(call->game, found->waiting, ONLOOKER);
    for (int id = 1; id <= MAX_UNITS && !is_open; id++)
        if (found->waiting->holds[id])
            add_subject(&call->subjects, id);
    put_waiting(call->battle, found->place, NULL);
    add_summary(call, "[order-cancelled] Cancelled: %s{order}%s%s.",
                *found->question.title.text ? found->question.title.text : "an order",
                dice ? ", after these dice: " : "", dice ? dice : "");
    return true;
}

bool do_answer(struct call *call)
{
    struct answering found = {0};
    if (!find_order(call, &found))
        return false;
    if (said(&call->request, "cancel"))
        return cancel(call, &found);
    /* It is undone together with the order's last step, unless another command has come between. */
    const struct change *last = &call->battle->change[call->battle->cursor - 1];
    call->battle->draft.follows = last->waits && is_step_of(last, found.place);
    call->names_no_unit = true;
    buffer_add(&call->resumed, found.waiting->line);
    struct asks *asks = call->asks = call->resumed.failed ? NULL : asks_new(call, found.waiting);
    if (!asks)
        return no_memory(call->error);
    call->line = call->resumed.data;
    call->source.keeper = &asks->keeper;
    call->source.ask = call->seat ? NULL : call->source.ask;
    const bool good = carry_on(call, &found);
    call->source.keeper = NULL;
    call->asks = NULL;
    asks_free(asks);
    return good;
}
