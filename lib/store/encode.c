#include "store/codec.h"
#include <inttypes.h>
#include <string.h>

#define IN_TURN(member) ((int)offsetof(struct turn, member))

const struct field turn_fields[TURN_FIELD_COUNT] = {
    {"number", NUMBER(0, 1000000000), IN_TURN(number)},
    {"phase", NUMBER(0, PHASES_OVER), IN_TURN(phase)},
    {"active", NUMBER(0, MAX_UNITS), IN_TURN(active)},
    {"resume", NUMBER(0, MAX_UNITS), IN_TURN(resume)},
    {"passed-on", NUMBER(0, 1), IN_TURN(passed_on)},
    {"side", A_NAME, IN_TURN(side)},
    {"chooser", A_NAME, IN_TURN(chooser)},
    {"initiative", A_NAME, IN_TURN(initiative)},
    {"streak", NUMBER(0, 1000000000), IN_TURN(streak)},
    {"broken-streak", NUMBER(0, 1000000000), IN_TURN(broken_streak)},
    {"owed", NUMBER(0, 6), IN_TURN(owed)},
    {"automatic", NUMBER(0, 1), IN_TURN(automatic)},
};

/* A counter that play has carried past the format's limit is written as the limit, or the file
 * would not load. */
static void put_spec(assegai_result *record, json_t *to, const char *key,
                     const struct value_spec *spec, int value)
{
    if (spec->type == V_CHOICE)
        put_text(record, to, key, spec->choices[value]);
    else
        put_int(record, to, key, spec->type == V_NUMBER ? min_int(value, spec->high) : value);
}

/* Only if it differs from `usual`, or from nothing if that is NULL. */
static void put_field(assegai_result *record, json_t *to, const struct field *field,
                      const void *base, const void *usual)
{
    if (field->place < 0)
        return;
    if (field->spec.type == V_NAME) {
        if (*name_of(base, field))
            put_text(record, to, field->name, name_of(base, field));
    } else if (int_of(base, field) != (usual ? int_of(usual, field) : 0)) {
        put_spec(record, to, field->name, &field->spec, int_of(base, field));
    }
}

static void put_buffer(assegai_result *record, json_t *to, const char *key, struct buffer *text)
{
    record->failed |= text->failed;
    if (text->length)
        put_text(record, to, key, text->data);
    buffer_clear(text);
}

static void write_run(struct buffer *text, int count, const char *weapon, const char *state,
                      const char *role)
{
    buffer_printf(text, "%s%d %s%s%s%s%s", text->length ? "," : "", count, weapon, state ? " " : "",
                  state ? state : "", role ? " " : "", role ? role : "");
}

static void encode_arms(assegai_result *record, json_t *to, const struct rulebook *book,
                        const struct unit *unit)
{
    struct buffer text = {0};
    for (int i = 0; i < TRAIT_COUNT; i++)
        if (has(unit, i))
            buffer_printf(&text, "%s%s", text.length ? " " : "", traits[i].name);
    put_buffer(record, to, "traits", &text);
    for (int i = 0, next = 0; i < unit->count; i = next) {
        const struct figure figure = unit->figure[i];
        while (next < unit->count && !memcmp(&unit->figure[next], &figure, sizeof figure))
            next++;
        write_run(&text, next - i, book->weapon[figure.weapon].name,
                  figure.state ? state_names[figure.state] : NULL,
                  figure.role ? role_names[figure.role] : NULL);
    }
    put_buffer(record, to, "figures", &text);
    for (int i = 0, next = 0; i < unit->gun_count; i = next) {
        const struct gun gun = unit->gun[i];
        while (next < unit->gun_count && !memcmp(&unit->gun[next], &gun, sizeof gun))
            next++;
        write_run(&text, next - i, book->weapon[gun.weapon].name, gun.jammed ? "jammed" : NULL,
                  NULL);
    }
    put_buffer(record, to, "guns", &text);
    buffer_free(&text);
}

static void encode_unit(assegai_result *record, const struct rulebook *book, int id,
                        const struct unit *unit)
{
    json_t *to = put_object(record, root_list(record, "units"), NULL);
    struct unit usual;
    put_int(record, to, "id", id);
    if (!unit) {
        put_bool(record, to, "removed", true);
        return;
    }
    unit_init(&usual, "");
    for (int i = 0; i < LEDGER_COUNT; i++)
        put_field(record, to, &ledger[i], unit, NULL);
    for (int i = 0; i < PROPERTY_COUNT; i++)
        put_field(record, to, &properties[i].field, unit, &usual);
    encode_arms(record, to, book, unit);
}

static void encode_weapon(assegai_result *record, const struct weapon *weapon)
{
    json_t *to = put_object(record, root_list(record, "weapons"), NULL);
    put_text(record, to, "name", weapon->name);
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        put_field(record, to, &weapon_fields[i], weapon, NULL);
    if (weapon->notes)
        put_text(record, to, "notes", notes_text(weapon->notes).text);
}

static void encode_template(assegai_result *record, const struct template *template)
{
    json_t *to = put_object(record, root_list(record, "templates"), NULL);
    put_text(record, to, "name", template->name);
    put_text(record, to, "words", template->words);
}

/* Those that differ from `before`, or all if that is NULL. */
static void encode_rules(assegai_result *record, const int *rule, const int *before)
{
    json_t *to = put_object(record, record->root, "rules");
    for (enum rule i = 0; i < RULE_COUNT; i++) {
        const struct value_spec spec = rule_spec(i);
        if (!before || rule[i] != before[i])
            put_spec(record, to, rulings[i].name, &spec, rule[i]);
    }
}

static void encode_turn(assegai_result *record, const struct turn *turn)
{
    json_t *to = put_object(record, record->root, "turn");
    for (int i = 0; i < TURN_FIELD_COUNT; i++)
        put_field(record, to, &turn_fields[i], turn, NULL);
}

static void encode_book(assegai_result *record, const struct rulebook *book)
{
    encode_rules(record, book->rule, NULL);
    for (int i = 0; i < book->weapon_count; i++)
        encode_weapon(record, &book->weapon[i]);
    for (int i = 0; i < MAX_TEMPLATES && book->template[i]; i++)
        encode_template(record, book->template[i]);
}

/* Jansson's integers stop short of 2^63. */
static void put_generator(assegai_result *record, json_t *to, const char *key, uint64_t state)
{
    put_text(record, to, key, phrase("%016" PRIx64, state).text);
}

void encode_header(assegai_result *record, const struct rulebook *base, uint64_t generator)
{
    put_text(record, record->root, "format", FORMAT_NAME);
    put_int(record, record->root, "version", FORMAT_VERSION);
    put_generator(record, record->root, "generator", generator);
    encode_book(record, base);
}

static void encode_fight(assegai_result *record, const struct change *change)
{
    if (change->actor || change->target) {
        json_t *fight = put_object(record, record->root, "fight");
        put_int(record, fight, "actor", change->actor);
        put_int(record, fight, "target", change->target);
        if (change->range != NO_DISTANCE)
            put_int(record, fight, "range", change->range);
        if (change->actor_fired)
            put_bool(record, fight, "actor-fired", true);
        if (change->target_fired)
            put_bool(record, fight, "target-fired", true);
    }
    for (int i = 0; i < change->tolls; i++) {
        json_t *toll = put_object(record, root_list(record, "losses"), NULL);
        put_int(record, toll, "unit", change->toll[i].unit);
        put_int(record, toll, "actual", change->toll[i].actual);
        put_number(record, toll, "expected", change->toll[i].expected);
    }
}

static void encode_edit(assegai_result *record, const struct rulebook *book, const int *first_rules,
                        const struct edit *edit)
{
    if (edit->kind == SLOT_RULES)
        encode_rules(record, edit->after, edit->before ? edit->before : first_rules);
    else if (edit->kind == SLOT_WEAPON)
        encode_weapon(record, edit->after);
    else if (edit->kind == SLOT_TEMPLATE)
        encode_template(record, edit->after);
    else if (edit->kind == SLOT_TURN)
        encode_turn(record, edit->after);
    else
        encode_unit(record, book, edit->index, edit->after);
}

void encode_change(assegai_result *record, const struct rulebook *book, const int *first_rules,
                   const struct change *change)
{
    json_t *root = record->root;
    put_text(record, root, "command", change->text ? change->text : "");
    if (change->summary)
        put_text(record, root, "summary", change->summary);
    if (change->dice)
        put_text(record, root, "dice", change->dice);
    if (change->checkpoint)
        put_bool(record, root, "checkpoint", true);
    for (int i = 0; change->rolled && i < 2; i++)
        put_generator(record, root_list(record, "generator"), NULL, change->generator[i]);
    encode_fight(record, change);
    /* In the order in which they are read back, so that a battle saves the same after a load. */
    for (enum slot_kind kind = SLOT_RULES; kind <= SLOT_UNIT; kind++)
        for (int i = 0; i < change->edits; i++)
            if (change->edit[i].kind == kind)
                encode_edit(record, book, first_rules, &change->edit[i]);
}

void encode_cursor(assegai_result *record, int cursor, uint64_t generator)
{
    put_int(record, record->root, "cursor", cursor);
    put_generator(record, record->root, "generator", generator);
}

void encode_snapshot(assegai_result *record, const struct battle *battle, const struct battle *over)
{
    encode_book(record, &battle->book);
    encode_turn(record, &battle->turn);
    for (int id = 1; id <= max_int(battle->last_id, over->last_id); id++)
        if (battle->unit[id] || over->unit[id])
            encode_unit(record, &battle->book, id, battle->unit[id]);
}
