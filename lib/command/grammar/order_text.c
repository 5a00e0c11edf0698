#include "command/grammar/order_text.h"
#include "command/grammar/object.h"
#include "command/grammar/order_fields.h"
#include "command/unit_record.h"
#include "rules/machine.h"

/* Those of a machine that an order picks, which are all of one kind. */
static void put_guns(assegai_result *record, const struct game *game, const struct order *order)
{
    const unsigned chosen = is_fire(order->kind) ? order->fire.how.chosen : 0;
    if (chosen)
        put_text(
            record, record->root, "words",
            phrase("%d %s", __builtin_popcount(chosen),
                   gun_of(game->book, unit_by_id(game, order->unit[0]), lowest_bit(chosen))->name)
                .text);
}

static void put_goal(assegai_result *record, const struct game *game, const struct goal *goal)
{
    static const char *const ways[] = {
        [TO_POINT] = "to", [TOWARD_UNIT] = "toward", [FROM_UNIT] = "away from", [TO_FACING] = "to"};
    if (goal->kind)
        put_text(record, record->root, "way", ways[goal->kind]);
    if (goal->kind == TO_POINT)
        put_point_keys(record, put_object(record, record->root, "place"), goal->point);
    else if (goal->kind == TO_FACING)
        put_int(record, record->root, "facing", goal->facing);
    else if (goal->kind)
        put_text(record, record->root, "place", unit_by_id(game, goal->unit)->name);
}

/* A leader who grants to himself is his own target. */
static void put_units(assegai_result *record, const struct game *game, const struct order *order)
{
    const bool joins =
        order->kind == ORDER_ENTER || order->kind == ORDER_JOIN || order->kind == ORDER_REJOIN;
    const int listed = joins ? order->units : order->actors;
    json_t *list = listed > 1 ? put_list(record, record->root, "unit") : NULL;
    for (int i = 0; i < listed; i++)
        put_text(record, list ? list : record->root, list ? NULL : "unit",
                 unit_by_id(game, order->unit[i])->name);
    if (order->units > listed || order->kind == ORDER_GRANT)
        put_text(record, record->root, "target",
                 unit_by_id(game, order->unit[min_int(order->actors, order->units - 1)])->name);
}

json_t *order_object(const struct scribe *scribe, const struct order *order)
{
    const struct command *command = command_for(scribe->context, order);
    assegai_result record;
    record_init(&record);
    put_text(&record, record.root, "command", command->name);
    put_units(&record, scribe->game, order);
    put_guns(&record, scribe->game, order);
    if (command->fields == side_fields && order->side)
        put_text(&record, record.root, "side", side_name(scribe->game, order->side));
    if (order->kind == ORDER_JOIN)
        put_text(&record, record.root, "name", order->whole->name);
    if (order->kind == ORDER_DETACH)
        put_text(&record, record.root, "name", order->detach.name);
    if (order->kind == ORDER_CONFIDENCE && order->test.situations)
        put_text(&record, record.root, "words",
                 situations[lowest_bit(order->test.situations)].name);
    if (order->kind == ORDER_SELF_RALLY)
        put_bool(&record, record.root, "self", true);
    else
        put_order_fields(&record, record.root, command, order);
    put_goal(&record, scribe->game, &order->goal);
    if (!scribe->ranges || order->units == order->actors)
        json_object_del(record.root, "range");
    if (record.failed)
        json_decref(record.root);
    return record.failed ? NULL : record.root;
}

void write_order(const struct scribe *scribe, const struct order *order, struct buffer *out)
{
    json_t *object = order_object(scribe, order);
    struct buffer line = {0};
    write_object(scribe, command_for(scribe->context, order), object, &line);
    if (order->kind == ORDER_JOIN)
        buffer_printf(&line, " %s", formation_names[order->whole->formation]);
    buffer_add(out, buffer_text(&line));
    out->failed |= !object || line.failed;
    buffer_free(&line);
    json_decref(object);
}
