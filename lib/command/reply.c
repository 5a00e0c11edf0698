/* The parts that every reply is made of, and the questions that a command asks on its way. */
#include "base/utf8.h"
#include "command/call.h"
#include "command/unit_record.h"
#include "view/view.h"
#include <string.h>

void set_title(struct call *call, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    if (!text.failed)
        utf8_scrub(text.data);
    call->result->failed |= text.failed;
    put_text(call->result, call->root, "title", buffer_text(&text));
    buffer_free(&text);
}

void announce_unit(struct call *call, const struct unit *unit)
{
    const struct phrase arms = arms_text(call->play.book, unit, &call->result->failed);
    struct phrase more = is_machine(unit) ? machine_text(unit) : (struct phrase){""};
    const struct phrase rest = traits_text(call->play.book, unit);
    phrase_add(&more, *rest.text ? ", " : "", "%s", rest.text);
    add_summary_of(call, unit, "[unit-is] %s{unit}: %s{quality} %s, %s%s%s%s%s.", NAME(unit),
                   quality_names[step_of(unit->quality)], stance_text(unit),
                   *arms.text ? arms.text : "no figures",
                   unit->confidence ? phrase(", %s", confidence_names[unit->confidence]).text : "",
                   *more.text ? " (" : "", more.text, *more.text ? ")" : "");
}

/* A die's owner is nearly always one of the order's own units, so those are tried first. */
static const struct unit *owner_named(const struct call *call, const char *name)
{
    for (int i = 0; i < call->request.order.units; i++) {
        const struct unit *unit = unit_by_id(call->game, call->request.order.unit[i]);
        if (unit && !strcmp(unit->name, name))
            return unit;
    }
    return unit_spelt(call->game, name);
}

struct roller roller_of(const struct call *call, const char *owner)
{
    const struct order *order = &call->request.order;
    if (!owner)
        return (struct roller){NO_SIDE};
    /* The dice of a turn are its sides', even where a unit has the name of one. */
    if (order->kind == ORDER_TURN)
        return (struct roller){side_named(call->game, owner)};
    const struct unit *unit = owner_named(call, owner);
    /* Those who charge together have one name between them. */
    if (!unit && order->actors > 1)
        unit = unit_by_id(call->game, order->unit[0]);
    return (struct roller){unit ? unit->side : NO_SIDE, unit};
}

/* A die belongs to a unit, to a side, or to nobody. */
static void put_owner(assegai_result *record, json_t *to, const struct call *call,
                      const char *owner)
{
    if (!owner || !*owner)
        return;
    const struct unit *unit = owner_named(call, owner);
    put_text(record, to, "owner", owner);
    if (unit) {
        put_name(record, to, "side", unit->side_name);
        put_name(record, to, "player", unit->player);
    } else if (side_named(call->game, owner)) {
        put_text(record, to, "side", owner);
    }
}

bool is_seats_die(void *data, const char *owner)
{
    const struct call *call = data;
    const struct roller roller = roller_of(call, owner);
    const struct unit *unit = roller.unit;
    /* A die that he had typed could be refused, and the order with it, once it has found a unit. */
    if (call->play.surprised || roller.side != call->seat)
        return false;
    return !unit || !unit->asks || !*unit->player || utf8_same(unit->player, call->context->person);
}

void put_steps(assegai_result *record, const struct call *call, int from)
{
    const struct steps *steps = &call->steps;
    static const struct {
        const char *kind, *text_key;
    } names[] = {[STEP_STAGE] = {"stage", "text"},
                 [STEP_NOTE] = {"note", "text"},
                 [STEP_SHIFT] = {"shift", "reason"},
                 [STEP_MODIFIER] = {"modifier", "reason"},
                 [STEP_DIE] = {"die", "purpose"}};
    json_t *list = put_list(record, record->root, "steps");
    json_t *kinds[COUNT(names)] = {0}; /* steps of one kind share its string */
    for (int i = from; i < steps->count; i++) {
        const struct step *step = &steps->step[i];
        json_t *to = put_object(record, list, NULL), **kind = &kinds[step->kind];
        *kind = put_value(record, to, "kind",
                          *kind ? json_incref(*kind) : json_string(names[step->kind].kind));
        put_text(record, to, names[step->kind].text_key, step_text(steps, step));
        if (step->kind == STEP_SHIFT || step->kind == STEP_MODIFIER)
            put_int(record, to, "amount", step->value);
        if (step->kind != STEP_DIE)
            continue;
        put_int(record, to, "faces", step->faces);
        put_int(record, to, "value", step->value);
        put_text(record, to, "by", step->by_player ? "player" : "engine");
        put_owner(record, to, call, steps->pool.data + step->owner);
        if (step->lead)
            put_text(record, to, "lead", step->lead);
        if (step->verdict)
            put_text(record, to, "verdict", step->verdict);
    }
}

struct assegai_question {
    struct call *call;
    int faces;
    const char *purpose;
    assegai_result result; /* made only if it is asked for */
};

int ask_player(void *data, int faces, const char *purpose)
{
    struct call *call = data;
    /* A player who was asked could read of the ambush so far, and then cancel. */
    if (call->seat && reveals_secret(&call->battle->draft, call->seat))
        return ASSEGAI_ROLL_FOR_ME;
    assegai_question question = {call, faces, purpose, {NULL, false}};
    const int answer = call->context->on_die(call->context->die_data, &question);
    json_decref(question.result.root);
    return answer;
}

int assegai_question_faces(const assegai_question *question)
{
    return question->faces;
}

/* The rows that have begun since the last question, as text. */
static void put_unseen(assegai_result *result, struct call *call)
{
    const struct steps *steps = &call->steps;
    struct buffer text = {0};
    assegai_result unseen;
    while (call->steps_shown < steps->count && steps->step[call->steps_shown].kind != STEP_STAGE)
        call->steps_shown++;
    put_int(result, result->root, "steps_seen", call->steps_shown);
    record_init(&unseen);
    put_steps(&unseen, call, call->steps_shown);
    view_text(unseen.root, 0, &text);
    result->failed |= unseen.failed || text.failed;
    put_text(result, result->root, "unseen", buffer_text(&text));
    call->steps_shown = steps->count;
    json_decref(unseen.root);
    buffer_free(&text);
}

const assegai_result *assegai_question_result(assegai_question *question)
{
    assegai_result *result = &question->result;
    const struct steps *steps = &question->call->steps;
    if (!result->root) {
        int stages = 0;
        for (int i = 0; i < steps->count; i++)
            stages += steps->step[i].kind == STEP_STAGE;
        record_init(result);
        put_int(result, result->root, "faces", question->faces);
        put_text(result, result->root, "purpose", question->purpose);
        put_int(result, result->root, "step", stages);
        put_unseen(result, question->call);
        put_steps(result, question->call, 0);
        put_owner(result, result->root, question->call, question->call->source.owner);
    }
    return result->failed ? NULL : result;
}

bool confirm(struct call *call, const char *format, ...)
{
    const assegai_context *context = call->context;
    assegai_error question;
    va_list args;
    if (!context->on_confirm || context->script_name || call->play.forced || call->previews ||
        call->is_inside)
        return true;
    va_start(args, format);
    error_vset(&question, ASSEGAI_OK, format, args);
    va_end(args);
    return !context->on_confirm(context->confirm_data, question.text) ||
           fail(call->error, ASSEGAI_ERROR_CANCELLED, "[declined] Left as it was.");
}

struct work fresh_work(const struct call *call)
{
    return (struct work){.left = FULL_BUDGET,
                         .span = 1,
                         .progress = call->context->on_progress,
                         .progress_data = call->context->progress_data};
}

void put_refusal(assegai_result *record, json_t *to, const assegai_error *fault, bool overrulable)
{
    const struct marks marks = marks_of(fault);
    put_text(record, to, "reason", fault->text);
    put_marks(record, to, fault->text, &marks);
    put_name(record, to, "rule", marks.rule);
    put_bool(record, to, "overrulable", overrulable);
}
