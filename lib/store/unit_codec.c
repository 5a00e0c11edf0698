/* A unit in a battle file. */
#include "opponent/opponent.h"
#include "rulebook/abilities.h"
#include "store/codec_parts.h"
#include <stdlib.h>
#include <string.h>

/* The table of fields is below these in the layers, and so gives their limits as numbers. */
static_assert(MAX_UNITS == 1000 && (GRANT_MOVE | GRANT_CHARGE) == 3, "see `mark` and `granted`");
ASSERT_FROM_ZERO(NO_SKILL, RANDOM, DRILL, CUNNING);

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
    const char *name[MOST_TRAIT_NAMES];
    for (int i = 0, count = trait_names(book, unit->traits, unit->abilities, name); i < count; i++)
        buffer_printf(&text, "%s%s", i ? " " : "", name[i]);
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
                  gun.empty ? "empty" : NULL);
        if (gun.spent)
            buffer_printf(&text, " spent-%d", gun.spent);
    }
    put_buffer(record, to, "guns", &text);
    buffer_free(&text);
}

void encode_unit(assegai_result *record, json_t *list, const struct rulebook *book, int id,
                 const struct unit *unit)
{
    json_t *to = put_object(record, list, NULL);
    struct unit_room room;
    put_int(record, to, "id", id);
    if (!unit) {
        put_bool(record, to, "removed", true);
        return;
    }
    const struct unit *usual = unit_init(&room, "");
    /* The engine's fields come first, so that a record begins with the unit's name. */
    for (int i = PROPERTY_COUNT; i < field_count; i++)
        put_field(record, to, &properties[i].field, unit, usual);
    for (int i = 0; i < PROPERTY_COUNT; i++)
        put_field(record, to, &properties[i].field, unit, usual);
    encode_arms(record, to, book, unit);
}

static bool get_ability(const struct rulebook *book, const char *name, size_t length,
                        struct unit *unit)
{
    const int place = entry_place(book, ABILITIES, phrase("%.*s", (int)length, name).text);
    if (!ability_at(book, place))
        return false;
    unit->abilities |= ABILITY(place);
    return true;
}

static bool get_traits(const struct rulebook *book, const char *text, struct unit *unit)
{
    while (*text) {
        const size_t length = strcspn(text, " ");
        int trait = 0;
        while (trait < TRAIT_COUNT &&
               (strncmp(traits[trait].name, text, length) != 0 || traits[trait].name[length]))
            trait++;
        if (trait < TRAIT_COUNT)
            set_trait(unit, trait, true);
        else if (!get_ability(book, text, length, unit))
            return false;
        text += length + (text[length] == ' ');
    }
    return true;
}

struct run {
    int count;
    struct figure figure;
    struct gun gun;
};

/* "9 breech-rifle dead officer", up to a comma. NULL if it is no such thing. */
static const char *get_run(const struct rulebook *book, const char *text, struct run *run)
{
    char *rest, name[WORD_SIZE];
    const long count = strtol(text, &rest, 10);
    if (count < 1 || count > MAX_SLOTS || *rest != ' ')
        return NULL;
    size_t length = strcspn(text = rest + 1, " ,");
    copy_text(name, length < sizeof name ? length + 1 : 1, text);
    const int weapon = weapon_named(book, name);
    *run = (struct run){(int)count, {(uint8_t)weapon, FIT, PRIVATE}, {(uint8_t)weapon}};
    int spent;
    for (text += length; *text == ' '; text += length) {
        length = strcspn(++text, " ,");
        const int state = index_of(state_names, STATE_COUNT - 1, text, length);
        const int role = index_of(role_names, ROLE_COUNT - 1, text, length);
        if (state >= 0)
            run->figure.state = (uint8_t)state;
        else if (role >= 0)
            run->figure.role = (uint8_t)role;
        else if (index_of((const char *[]){"jammed"}, 0, text, length) == 0)
            run->gun.jammed = true;
        else if (index_of((const char *[]){"empty"}, 0, text, length) == 0)
            run->gun.empty = true;
        else if (!strncmp(text, "spent-", strlen("spent-")) &&
                 scan_digits(text + strlen("spent-"), &spent) == text + length && spent <= 100)
            run->gun.spent = (uint8_t)spent;
        else
            return NULL;
    }
    return weapon < 0 ? NULL : text + (*text == ',');
}

static bool get_arms(const struct rulebook *book, const char *text, bool guns, struct unit *unit)
{
    struct run run;
    while (*text) {
        text = get_run(book, text, &run);
        if (!text || (book->weapon[run.figure.weapon].kind != SMALL_ARM) != guns ||
            run.count > (guns ? MAX_GUNS - unit->gun_count : MAX_SLOTS - unit->count))
            return false;
        for (int i = 0; i < run.count && guns; i++)
            unit->gun[unit->gun_count++] = run.gun;
        for (int i = 0; i < run.count && !guns; i++)
            unit_add_figure(unit, run.figure);
    }
    return true;
}

static bool get_unit_key(const struct rulebook *book, const char *key, const json_t *value,
                         struct unit *unit)
{
    const char *text = json_string_value(value);
    if (strcmp(key, "id") == 0)
        return true;
    if (strcmp(key, "traits") == 0)
        return text && get_traits(book, text, unit);
    if (strcmp(key, "figures") == 0 || strcmp(key, "guns") == 0)
        return text && get_arms(book, text, key[0] == 'g', unit);
    for (int i = field_count - 1; i >= 0; i--)
        if (*key == *properties[i].field.name && strcmp(key, properties[i].field.name) == 0)
            return get_field(value, &properties[i].field, unit);
    return false;
}

bool get_unit(json_t *object, const struct rulebook *book, struct unit *unit, assegai_error *error)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value)
        if (!get_unit_key(book, key, value, unit))
            return wrong(error, key);
    if (is_machine(unit) && (!has(unit, T_SIZED) || unit->hull < 0))
        return wrong(error, unit->hull < 0 ? "hull" : "figures");
    return !unit->size || unit->gun_count <= MAX_MACHINE_GUNS || wrong(error, "guns");
}
