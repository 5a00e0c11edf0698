/* `preview`: the order itself, on a copy of the game, as far as its first die. */
#include "command/asking/asking.h"
#include "command/play/play.h"
#include "command/table_record.h"
#include "command/unit_record.h"
#include "game/engine.h"
#include "game/turn.h"
#include <string.h>

struct preview {
    const struct game *before;
    int faces; /* of the first die that it has come to, or 0 */
    struct phrase purpose;
};

static int stop_at_die(void *data, int faces, const char *purpose)
{
    struct preview *preview = data;
    if (!preview->faces) {
        preview->faces = faces;
        preview->purpose = phrase("%s", purpose);
    }
    return ASSEGAI_CANCEL;
}

static void put_course(struct call *call, const struct unit *unit, int distance,
                       const struct hindrance *stop)
{
    put_inches(call->result, call->root, "distance", distance);
    if (stop->kind)
        put_text(call->result, call->root, "stopped_by",
                 hindrance_text(&(struct seeker){.unit = unit}, stop).text);
}

/* An order that was stopped has spent its actions, and is shown going as far as dice could take it.
 */
static void keep_the_plan(struct call *call, const struct attempt *attempt)
{
    const struct order *order = attempt->order;
    const struct course *course = &attempt->course;
    const bool shows = aims_at_enemy(order->kind) || order->kind == ORDER_MOVE;
    for (int i = 0; i < order->units; i++) {
        const struct unit *tried = i || !attempt->whole.id ? unit_of(attempt, i) : &attempt->whole;
        if (!tried->id || (i >= order->actors && i != actor_of(order)))
            continue;
        struct unit unit = *unit_by_id(call->game, tried->id);
        unit.act = tried->act;
        set_trait(&unit, T_HIDDEN, has(tried, T_HIDDEN) && !shows);
        if (!i && order->kind == ORDER_REORGANISE) {
            unit.place = tried->place;
            unit.formation = tried->formation;
        }
        if (!i && course->distance != NO_DISTANCE) {
            unit.place = course->end;
            put_course(call, &unit, course->distance, &course->stop);
        }
        put_unit(call->game, &unit);
    }
    put_turn(call->game, &attempt->turn);
    settle_turn(call->game);
}

static bool preview_order(struct call *call)
{
    struct outcome outcome;
    struct attempt attempt = {.outcome = &outcome};
    if (!attempt_request(call, &attempt)) {
        if (!call->source.failed)
            return false;
        /* The line's other orders are tried too, as if this one's dice had changed nothing. */
        call->source.failed = false;
        keep_the_plan(call, &attempt);
        return true;
    }
    if (outcome.measured & BIT(M_DISTANCE))
        put_course(call, unit_of(&attempt, 0), outcome.value[M_DISTANCE], &attempt.stop);
    if (attempt.found) {
        const struct unit *found = unit_by_id(call->game, attempt.found);
        put_text(call->result, call->root, "finds", found->name);
        add_notice(call, "[would-find] It would find %s{unit} in the way%s.", NAME(found),
                   attempt.thwarted ? ", and lose the action" : "");
    }
    return keep_attempt(call->game, &attempt);
}

static void put_unit_preview(struct call *call, json_t *to, const struct preview *preview,
                             const struct unit *unit)
{
    const struct unit *before = unit_by_id(preview->before, unit->id);
    const struct activation act = activation_of(call->game, unit);
    put_text(call->result, to, "name", unit->name);
    put_int(call->result, to, "actions",
            act.actions - (before ? activation_of(preview->before, before).actions : 0));
    put_int(call->result, to, "actions_left", act.finished ? 0 : max_int(0, ACTIONS - act.actions));
    put_text(call->result, to, "formation", formation_names[unit->formation]);
    if (unit->away == LEFT_THE_TABLE)
        put_bool(call->result, to, "left_table", true);
    if (has_escaped(unit))
        put_bool(call->result, to, "escaped", true);
    if (is_placed(call->game, unit))
        put_box_keys(call->result, to, &unit->place);
}

static void tell_of_unit(struct call *call, const struct preview *preview, const json_t *keys,
                         const struct unit *unit)
{
    const struct unit *before = unit_by_id(preview->before, unit->id);
    const int actions = int_in(keys, "actions");
    const char *luck = preview->faces ? ", with the best dice" : "";
    const bool moves = before && is_placed(call->game, unit) &&
                       memcmp(&before->place, &unit->place, sizeof unit->place) != 0;
    if (actions > 0 && call->game->turn.number)
        add_summary(
            call,
            "[would-spend] %s{unit} would spend %d{actions} action%s, and have %d{left} left%s.",
            NAME(unit), actions, plural(actions), int_in(keys, "actions_left"),
            said(&call->request, "twice") && actions < ACTIONS ? luck : "");
    if (has_escaped(unit))
        add_summary(call, "[would-escape] %s{unit} would escape%s.", NAME(unit), luck);
    else if (unit->away == LEFT_THE_TABLE)
        add_summary(call, "[would-leave] %s{unit} would leave the table, and be lost%s.",
                    NAME(unit), luck);
    else if (moves)
        add_summary(call, "[would-end] %s{unit} would end %s%s.", NAME(unit),
                    place_text(&unit->place).text, luck);
    if (before && has(before, T_HIDDEN) && !has(unit, T_HIDDEN)) {
        put_text(call->result, root_list(call->result, "reveals"), NULL, unit->name);
        add_summary(call, "[would-be-seen] %s{unit} would be seen.", NAME(unit));
    }
}

/* A charge that has been declared is lost if its phase goes by. */
static void tell_of_lapses(struct call *call, const struct preview *preview)
{
    if (preview->before->turn.phase != PHASE_MELEE || call->game->turn.phase == PHASE_MELEE)
        return;
    EACH_UNIT (preview->before, unit)
        if (is_due(preview->before, unit))
            add_notice(call,
                       "[would-drop-charge] %s{unit} has declared a charge, and would lose it.",
                       NAME(unit));
}

/* The reply's own keys are those of the unit that acts. */
static void tell_of_preview(struct call *call, const struct preview *preview)
{
    const struct order *order = &call->request.order;
    const struct unit *actor = unit_by_id(call->game, order->unit[actor_of(order)]);
    json_t *die = preview->faces ? put_object(call->result, call->root, "die") : NULL;
    json_t *units = put_list(call->result, call->root, "units");
    if (die) {
        put_int(call->result, die, "faces", preview->faces);
        put_text(call->result, die, "purpose", preview->purpose.text);
    }
    root_list(call->result, "reveals");
    add_summary(call, "[legal] That is legal%s%s.", die ? ", and its first roll is for " : "",
                text_of(die, "purpose"));
    EACH_UNIT (call->game, unit) {
        const struct unit *before = unit_by_id(preview->before, unit->id);
        if (unit->joined || (before && unit_equal(before, unit)))
            continue;
        json_t *keys = put_object(call->result, units, NULL);
        put_unit_preview(call, keys, preview, unit);
        tell_of_unit(call, preview, keys, unit);
    }
    tell_of_lapses(call, preview);
    if (actor)
        put_unit_preview(call, call->root, preview, whole_of(call->game, actor));
    if (json_object_get(call->root, "distance"))
        add_summary(call, "[would-go] It would go %s%s{#distance}\"%s%s.", die ? "up to " : "",
                    INCHES(inches_in(call->root, "distance")),
                    *text_of(call->root, "stopped_by") ? ", stopped by " : "",
                    text_of(call->root, "stopped_by"));
}

static void tell_of_refusal(struct call *call, const assegai_error *fault)
{
    json_object_clear(call->root);
    put_refusal(call->result, call->root, fault, call->play.overrulable);
    add_summary(call, "[not-legal] That would be refused. %s", fault->text);
}

bool run_preview(struct call *call)
{
    struct game *real = call->game, copy = {0};
    struct preview preview = {real};
    const struct source source = call->source;
    assegai_error fault = {0}, *error = call->error;
    if (!call->command->order)
        return bad_input(error, "[not-an-order] `%s`{command} is no order, and has no preview.",
                         call->command->name);
    if (source.typed_count)
        return bad_input(error, "[needless-dice] A preview rolls no dice: drop them.");
    bool good = game_copy(&copy, real) && game_reserve(&copy, MAX_UNITS, 0);
    call->game = &copy;
    call->error = call->play.error = call->words.error = &fault;
    call->source = (struct source){.ask = stop_at_die, .ask_data = &preview};
    if (good) {
        find_parties(&call->request, &copy);
        const bool legal =
            is_free_to_order(call) && (run_for_each(call, preview_order) || call->source.failed);
        good = !copy.no_memory && fault.code != ASSEGAI_ERROR_MEMORY;
        if (legal)
            tell_of_preview(call, &preview);
        else
            tell_of_refusal(call, &fault);
        put_bool(call->result, call->root, "legal", legal);
    }
    call->game = real;
    call->error = call->play.error = call->words.error = error;
    call->source = source;
    call->steps.count = call->play.forced ? call->steps.count : 0;
    request_clear(&call->request);
    game_free(&copy);
    return good || no_memory(error);
}
