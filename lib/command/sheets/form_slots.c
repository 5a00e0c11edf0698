/* The slots of a form: the keys in which its requests differ, and what may be added to them. */
#include "command/grammar/slots.h"
#include "command/sheets/forms.h"
#include "game/offer.h"
#include <string.h>

static void add_choice(struct form *form, json_t *slot, json_t *value)
{
    json_t *choices = json_object_get(slot, "choices");
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (json_equal(json_array_get(choices, i), value))
            return;
    put_value(form->call->result, choices, NULL, json_incref(value));
}

/* It is made if need be. */
static json_t *slot_named(struct form *form, const char *key, json_t *usual)
{
    assegai_result *result = form->call->result;
    for (size_t i = 0; i < json_array_size(form->slots); i++)
        if (!strcmp(text_of(json_array_get(form->slots, i), "key"), key))
            return json_array_get(form->slots, i);
    json_t *slot = put_object(result, form->slots, NULL);
    put_text(result, slot, "key", key);
    put_list(result, slot, "choices");
    put_value(result, slot, "default", usual ? json_incref(usual) : json_null());
    return slot;
}

/* Each key that any request has is a slot. Null stands for leaving it out. */
static void put_listed_slots(struct form *form, const json_t *usual)
{
    const char *key;
    json_t *request, *value, *slot;
    size_t i, j;
    json_array_foreach (form->requests, i, request)
        json_object_foreach (request, key, value)
            if (strcmp(key, "command") != 0)
                slot_named(form, key, json_object_get(usual, key));
    json_array_foreach (form->slots, j, slot)
        json_array_foreach (form->requests, i, request) {
            value = json_object_get(request, text_of(slot, "key"));
            add_choice(form, slot, value ? value : json_null());
        }
}

/* What no list could hold, or goes with any of the requests. */
static void put_open_slots(struct form *form, const struct order *usual)
{
    struct call *call = form->call;
    const int range = range_known(call->game, usual);
    if (needs_range(call->game, usual)) {
        json_t *slot = slot_named(form, "range", NULL);
        put_text(call->result, slot, "takes", "distance");
        put_bool(call->result, slot, "needed", true);
        if (range != NO_DISTANCE)
            put_inches(call->result, slot, "default", range);
    }
    if (slot_keyed(form->command, "place") &&
        is_placed(call->game, unit_by_id(call->game, usual->unit[0]))) {
        json_t *to = json_string("to");
        add_choice(form, slot_named(form, "way", NULL), to);
        json_decref(to);
        put_text(call->result, slot_named(form, "place", NULL), "takes", "point");
    }
    if (slot_keyed(form->command, "distance"))
        put_text(call->result, slot_named(form, "distance", NULL), "takes", "distance");
    if (usual->kind == ORDER_DETACH)
        put_text(call->result, slot_named(form, "count", NULL), "takes", "count");
    if (json_object_get(json_array_get(form->requests, json_array_size(form->requests) - 1),
                        "name"))
        put_text(call->result, slot_named(form, "name", NULL), "takes", "name");
}

/* A word that is its own key is true. */
static json_t *add_extra(struct form *form, const char *key, const char *word)
{
    json_t *slot = slot_named(form, key, NULL);
    json_t *value = strcmp(key, word) ? json_string(word) : json_true();
    add_choice(form, slot, json_null());
    add_choice(form, slot, value);
    put_bool(form->call->result, slot, "extra", true);
    json_decref(value);
    return slot;
}

static void put_partners(struct form *form, const struct order *usual)
{
    EACH_UNIT (form->call->game, unit)
        if (may_take_part(form->call, usual, unit))
            put_bool(form->call->result, add_extra(form, "with", unit->name), "many", true);
}

static void put_charge_slots(struct form *form, const struct order *usual)
{
    const struct call *call = form->call;
    const struct unit *defender = unit_by_id(call->game, usual->unit[1]);
    struct order order = *usual;
    order.charge.dismount = true;
    if (may_order(call, &order))
        add_extra(form, "dismount", "dismount");
    put_partners(form, usual);
    if (call->seat)
        return;
    add_extra(form, "withdraws", "withdraws");
    EACH_UNIT (call->game, unit) {
        order = *usual;
        order.unit[order.units++] = unit->id;
        order.charge.support_range = *order.charge.range;
        if (may_aim_at(AT_FRIEND, defender, unit) &&
            !(call->play.forced && is_secret(call->game, unit, ONLOOKER)) &&
            may_order(call, &order))
            add_extra(form, "react", unit->name);
    }
}

/* What a table would measure. */
static void put_ground_slots(struct form *form, const struct order *usual)
{
    static const char *const climbs[] = {"into", "across"};
    const struct rulebook *book = form->call->play.book;
    const struct unit *unit = unit_by_id(form->call->game, *usual->unit);
    if (is_fire(usual->kind) && unit->formation != SQUARE && is_formed(unit))
        add_extra(form, "to-flank", "to-flank");
    if (is_fire(usual->kind))
        put_text(form->call->result, slot_named(form, "firing", NULL), "takes", "count");
    if (!(form->command->uses & (U_MOVE | U_CHARGE | U_PURSUE)))
        return;
    for (int i = 0; terrain_at(book, i); i++)
        add_extra(form, "going", terrain_at(book, i)->entry.name);
    for (int i = 0; usual->kind == ORDER_MOVE && !unit->ground && i < COUNT(climbs); i++)
        add_extra(form, "climb", climbs[i]);
}

void put_slots(struct form *form, const struct order *usual, const json_t *request)
{
    static const enum formation formations[] = {LINE, SQUARE, COLUMN, MASS, OPEN};
    const struct game *game = form->call->game;
    struct extra_word word[MOST_EXTRA_WORDS];
    put_listed_slots(form, request);
    put_open_slots(form, usual);
    for (int i = 0, count = extra_words(form->call, form->command, usual, word); i < count; i++)
        add_extra(form, word[i].key, word[i].word);
    if (usual->kind == ORDER_CHARGE)
        put_charge_slots(form, usual);
    if (usual->kind == ORDER_JOIN)
        put_partners(form, usual);
    for (int i = 0; usual->kind == ORDER_JOIN && i < COUNT(formations); i++)
        add_extra(form, "formation", formation_names[formations[i]]);
    if (!is_placed(game, unit_by_id(game, *usual->unit)))
        put_ground_slots(form, usual);
}
