#include "command/grammar/order_fields.h"
#include "command/grammar/slots.h"
#include <string.h>

#define AT(member) offsetof(struct order, member), sizeof((struct order *)0)->member

_Static_assert(sizeof(enum arms) == sizeof(int), "a field is a bool, or the size of an int");
_Static_assert((int)STANCE_ADVANCE == ADVANCE && (int)STANCE_AWAY == AWAY, "a stance is a heading");

const struct order_field side_fields[] = {{"side", AT(side), NO_SIDE}, {NULL}};
const struct order_field phase_fields[] = {{"number", AT(phase)}, {NULL}};

const struct order_field fire_fields[] = {
    {"range", AT(fire.how.range), NO_DISTANCE, FROM_OPTION, O_RANGE},
    {"band", AT(fire.how.band), 0, FROM_OPTION, O_BAND},
    {"range-die", AT(fire.how.range_die), 0, FROM_OPTION, O_RANGE_DIE},
    {"firing", AT(fire.how.firing), -1, FROM_OPTION, O_FIRING},
    {"to-flank", AT(fire.how.to_flank), false, FROM_OPTION, O_TO_FLANK},
    {"volley", AT(fire.how.volley), false, FROM_SITUATION, S_VOLLEY},
    {"rapid", AT(fire.how.rapid), false, FROM_OPTION, O_RAPID},
    {"arms", AT(fire.how.arms), ANY_ARMS, FROM_OPTION, O_ARMS},
    {"ammunition", AT(fire.how.ammunition), NO_AMMUNITION, FROM_OPTION, O_AMMUNITION},
    {"platoon", AT(fire.how.platoon), 0, FROM_OPTION, O_PLATOON},
    {"face", AT(fire.face), 0, FROM_OPTION, O_FACE, 1},
    {NULL}};

const struct order_field hold_fields[] = {{"platoon", AT(platoon), 0, FROM_OPTION, O_PLATOON},
                                          {NULL}};

const struct order_field charge_fields[] = {
    {"range", AT(charge.range[0]), NO_DISTANCE, FROM_OPTION, O_RANGE},
    {"rounds", AT(charge.rounds), 0, FROM_OPTION, O_ROUNDS},
    {"half", AT(charge.half), false, FROM_OPTION, O_HALF},
    {"dismount", AT(charge.dismount), false, FROM_OPTION, O_DISMOUNT},
    {"withdraws", AT(charge.withdraws), false, FROM_OPTION, O_WITHDRAWS},
    {NULL}};

const struct order_field test_fields[] = {
    {"threat", AT(test.threat), NO_TEST, FROM_OPTION, O_THREAT}, {NULL}};

const struct order_field move_fields[] = {
    {"distance", AT(move.distance), NO_DISTANCE},
    {"combat", AT(move.combat), false, FROM_OPTION, O_COMBAT},
    {"heading", AT(move.heading), ANY_HEADING, FROM_OPTION, O_STANCE},
    {"climb", AT(move.climb), NO_CLIMB, FROM_OPTION, O_CLIMB},
    {"cover", AT(move.cover), NO_COVER, FROM_PROPERTY, P_COVER},
    {NULL}};

const struct order_field withdraw_fields[] = {
    {"cover", AT(cover), NO_COVER, FROM_PROPERTY, P_COVER}, {NULL}};
const struct order_field down_fields[] = {{"cover", AT(cover), -1, FROM_PROPERTY, P_COVER}, {NULL}};

const struct order_field form_fields[] = {
    {"formation", AT(form.formation), -1, FROM_PROPERTY, P_FORMATION},
    {"ranks", AT(form.ranks), 0, FROM_PROPERTY, P_RANKS},
    {"width", AT(form.width), 0, FROM_PROPERTY, P_WIDTH},
    {"exposed", AT(form.exposed), false, FROM_OPTION, O_EXPOSED},
    {NULL}};

const struct order_field word_fields[] = {
    {"grant", AT(word.grant)},
    {"range", AT(word.range), NO_DISTANCE, FROM_OPTION, O_RANGE},
    {"skip", AT(word.skipped), 0, FROM_OPTION, O_SKIP},
    {NULL}};

const struct order_field hide_fields[] = {{"width", AT(hide.size), NO_DISTANCE}, {NULL}};
const struct order_field detach_fields[] = {{"count", AT(detach.figures)}, {NULL}};

#define EACH_ORDER_FIELD(command) \
    for (const struct order_field *field = (command)->fields; field && field->key; field++)

static void store(struct order *order, const struct order_field *field, int value)
{
    const bool flag = value;
    memcpy((char *)order + field->place, field->size == sizeof flag ? (void *)&flag : &value,
           field->size);
}

static int load(const struct order *order, const struct order_field *field)
{
    bool flag = false;
    int value = 0;
    memcpy(field->size == sizeof flag ? (void *)&flag : &value, (const char *)order + field->place,
           field->size);
    return flag ? flag : value;
}

bool take_ordered_words(struct call *call)
{
    struct description *words = &call->request.party->description;
    EACH_ORDER_FIELD (call->request.command) {
        if (field->source != FROM_PROPERTY || !says(words, field->which))
            continue;
        struct value value = {.number = words->value[field->which]};
        copy_text(value.key, sizeof value.key, field->key);
        words->given &= ~BIT(field->which);
        if (!add_value(&call->request, &value, call->error))
            return false;
    }
    return true;
}

/* These are lists or sets, and no single value. */
static void add_lists(struct order *order, const struct request *request,
                      const struct options *options)
{
    const struct order_field *fields = request->command->fields;
    if (fields == fire_fields) {
        order->fire.how.situations = options->situations;
    } else if (fields == test_fields) {
        order->test.situations = options->situations;
    } else if (fields == move_fields) {
        order->move.path = options->path;
    } else if (fields == charge_fields) {
        order->charge.path = options->path;
        order->charge.support_range = options->value[O_REACT];
        for (int i = 1; i < request->actors; i++)
            order->charge.range[i] = options->ranges ? options->range[i - 1] : *order->charge.range;
    }
}

void make_order(struct request *request, const struct options *options)
{
    struct order *order = &request->order;
    memset(order, 0, sizeof *order);
    order->kind = request->command->order;
    EACH_ORDER_FIELD (request->command)
        if (field->source == FROM_SITUATION)
            store(order, field, (int)(options->situations & BIT(field->which)));
        else if (field->source != FROM_OPTION)
            store(order, field, number_said(request, field->key, field->none));
        else if (options->given[field->which])
            store(order, field, options->value[field->which] + field->offset);
        else
            store(order, field, field->none);
    add_lists(order, request, options);
}

/* The word that gives an option that value. */
static const struct option_row *row_giving(const struct order_field *field, int value)
{
    for (const struct option_row *row = option_rows; row < option_rows + option_row_count; row++)
        if ((int)row->slot == field->which && (row->spec.type != V_NONE || row->spec.low == value))
            return row;
    return NULL;
}

static void put_by_spec(assegai_result *record, json_t *to, const char *key,
                        const struct value_spec *spec, int value)
{
    if (spec->type == V_DISTANCE)
        put_inches(record, to, key, value);
    else if (spec->type == V_NUMBER)
        put_int(record, to, key, value);
    else if (spec->type != V_NONE)
        put_text(record, to, key, value_text(spec, value).text);
}

void put_order_fields(assegai_result *record, json_t *to, const struct command *command,
                      const struct order *order)
{
    EACH_ORDER_FIELD (command) {
        const int value = load(order, field) - field->offset;
        if (value + field->offset == field->none)
            continue;
        const struct option_row *row =
            field->source == FROM_OPTION ? row_giving(field, value) : NULL;
        const struct value_spec *spec = row ? &row->spec : NULL;
        if (field->source == FROM_PROPERTY)
            spec = &properties[field->which].field.spec;
        if (field->source == FROM_SLOT && slot_keyed(command, field->key))
            spec = &slot_keyed(command, field->key)->spec;
        if (field->source == FROM_SITUATION ||
            (row && spec->type == V_NONE && !strcmp(row->name, field->key)))
            put_bool(record, to, field->key, true);
        else if (row && spec->type == V_NONE)
            put_text(record, to, field->key, row->name);
        else if (spec)
            put_by_spec(record, to, field->key, spec, value);
    }
}

const struct order_field *field_keyed(const struct command *command, const char *key)
{
    EACH_ORDER_FIELD (command)
        if (!strcmp(field->key, key))
            return field;
    return NULL;
}

bool takes_bare_word(const struct command *command, const char *key)
{
    const struct order_field *field = field_keyed(command, key);
    for (int i = 0; field && field->source == FROM_OPTION && i < option_row_count; i++)
        if ((int)option_rows[i].slot == field->which)
            return strcmp(option_rows[i].name, key) != 0;
    return false;
}
