/* `forms`: a unit's legal orders, gathered by command into slots with choices. */
#include "command/sheets/forms.h"
#include "command/grammar/order_text.h"
#include "command/sheets/sheets.h"
#include "game/meetings.h"
#include "odds/order_odds.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_RANGE (12 * INCH) /* at which ways of firing are compared, if nothing is known */
#define RANKING_BUDGET 200000

static int remoteness(const struct game *game, const struct order *order)
{
    if (order->units < 2)
        return INT_MAX;
    return range_known(game, order) == NO_DISTANCE ? INT_MAX - 1 : range_known(game, order);
}

/* A formation fires as one, and with its rifles if any bear: guns would take both its actions. */
static double worth_of_salvo(const struct game *game, const struct order *order)
{
    const struct fire_order *how = &order->fire.how;
    const int face =
        face_toward(game, unit_by_id(game, order->unit[0]), unit_by_id(game, order->unit[1]));
    return MAX_FIGURES + 8 * (how->arms != GUNS_ONLY) + 4 * (order->fire.face == face) +
           2 * how->volley + (how->arms == SMALL_ARMS_ONLY);
}

/* The losses that fire would cause. Rapid fire may jam, and a wheel away bares the rear, so those
 * are for the player to ask for. */
static double worth_of_order(struct call *call, struct order order)
{
    struct work work = {.left = RANKING_BUDGET, .sample_share = 20, .most_trials = 100};
    struct odds odds = {0};
    if (!is_fire(order.kind))
        return order.goal.kind == FROM_UNIT ? -1 : 0;
    if (order.fire.how.rapid)
        return -1;
    if (has(unit_by_id(call->game, *order.unit), T_GROUP))
        return worth_of_salvo(call->game, &order);
    if (order.fire.how.range != NO_DISTANCE)
        order.fire.how.range = min_int(remoteness(call->game, &order), USUAL_RANGE);
    assegai_error fault = {0};
    const bool good = odds_of_listed(call->game, &order, &work, &odds, &fault);
    const double worth =
        good ? dist_mean(&odds.dist[odds.measured & BIT(M_HULL_LOST) ? M_HULL_LOST : M_CASUALTIES])
             : -1;
    call->result->failed |= fault.code == ASSEGAI_ERROR_MEMORY;
    odds_free(&odds);
    return worth;
}

/* The nearest target, and then the way that does most; among equals, the first. */
static const struct order *usual_order(const struct form *form, const struct order_list *list)
{
    const struct game *game = form->call->game;
    const struct order *nearest = NULL, *best = NULL;
    double most = 0;
    for (const struct order *order = list->order; order < list->order + list->count; order++)
        if (command_for(form->call->context, order) == form->command &&
            (!nearest || remoteness(game, order) < remoteness(game, nearest)))
            nearest = order;
    for (const struct order *order = nearest; order && order < list->order + list->count; order++) {
        if (command_for(form->call->context, order) != form->command ||
            order->unit[1] != nearest->unit[1])
            continue;
        const double worth = worth_of_order(form->call, *order);
        if (!best || worth > most) {
            best = order;
            most = worth;
        }
    }
    return best;
}

static void write_choice(const json_t *value, struct buffer *out)
{
    if (json_is_string(value))
        buffer_add(out, json_string_value(value));
    else if (json_is_null(value) || json_is_true(value))
        buffer_add(out, json_is_true(value) ? "yes" : "-");
    else if (json_is_object(value))
        buffer_printf(out, "%s,%s", INCHES(inches_in(value, "x")), INCHES(inches_in(value, "y")));
    else
        dump_json(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6), out);
}

static void put_rows(struct form *form)
{
    struct buffer choices = {0}, usual = {0};
    const char *name = form->command->name;
    json_t *slot, *choice;
    size_t i, j;
    json_array_foreach (form->slots, i, slot) {
        if (!strcmp(text_of(slot, "key"), "unit") &&
            json_array_size(json_object_get(slot, "choices")) == 1)
            continue;
        buffer_clear(&choices);
        buffer_clear(&usual);
        json_array_foreach (json_object_get(slot, "choices"), j, choice) {
            buffer_add(&choices, j ? ", " : "");
            write_choice(choice, &choices);
        }
        if (*text_of(slot, "takes"))
            buffer_printf(&choices, "%sany %s", choices.length ? ", or " : "",
                          text_of(slot, "takes"));
        write_choice(json_object_get(slot, "default"), &usual);
        put_row(form->call->result, form->table, name, text_of(slot, "key"), buffer_text(&usual),
                buffer_text(&choices), NULL);
        name = "";
    }
    if (*name)
        put_row(form->call->result, form->table, name, "", "", "", NULL);
    form->call->result->failed |= choices.failed || usual.failed;
    buffer_free(&choices);
    buffer_free(&usual);
}

static void put_form(struct form *form, const struct order_list *list)
{
    assegai_result *result = form->call->result;
    const struct order *usual = usual_order(form, list);
    json_t *to = put_object(result, root_list(result, "forms"), NULL);
    put_text(result, to, "command", form->command->name);
    put_bool(result, to, "has_odds", form->command->outcomes != 0);
    const json_t *request = put_value(result, to, "default", order_object(&form->scribe, usual));
    form->slots = put_list(result, to, "slots");
    form->requests = put_list(result, to, "requests");
    for (const struct order *order = list->order; order < list->order + list->count; order++)
        if (command_for(form->call->context, order) == form->command)
            put_value(result, form->requests, NULL, order_object(&form->scribe, order));
    put_slots(form, usual, request);
    put_rows(form);
}

static bool has_form(const struct form *form)
{
    const json_t *forms = json_object_get(form->call->root, "forms");
    for (size_t i = 0; i < json_array_size(forms); i++)
        if (!strcmp(text_of(json_array_get(forms, i), "command"), form->command->name))
            return true;
    return form->call->result->failed;
}

static void keep_those_at(struct order_list *list, int target)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (list->order[i].unit[!actor_of(&list->order[i])] == target)
            list->order[kept++] = list->order[i];
    list->count = kept;
}

bool do_forms(struct call *call)
{
    const struct unit *unit = call->request.party->named, *target = call->request.party[1].named;
    struct form form = {call, .scribe = scribe_for(call->context, call->game, false)};
    struct form_orders orders;
    struct order_list *list = &orders.list;
    if (!list_form_orders(call, unit, &orders))
        return false;
    if (target)
        keep_those_at(list, whole_id(target));
    set_title(call, "Forms for %s", NAME(unit));
    root_list(call->result, "forms");
    if (list->count)
        form.table =
            put_table(call->result, call->root, "", "Order", "Slot", "Usual", "Choices", NULL);
    else
        note_no_orders(call, unit);
    for (enum order_kind kind = 0; kind < ORDER_KINDS; kind++)
        for (int i = 0; i < list->count; i++) {
            form.command =
                list->order[i].kind == kind ? command_for(call->context, &list->order[i]) : NULL;
            if (form.command && !has_form(&form))
                put_form(&form, list);
        }
    free(list->order);
    return true;
}
