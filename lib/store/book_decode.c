/* Reads what a rulebook holds. Nothing in a file is trusted. */
#include "base/utf8.h"
#include "history/earlier.h"
#include "period/definer.h"
#include "store/codec_parts.h"
#include "words/weapon_words.h"
#include <string.h>

bool wrong(assegai_error *error, const char *key)
{
    return fail(error, ASSEGAI_ERROR_DAMAGED,
                "[damaged-key] its \"%.60s{field}\" is missing, unknown or impossible", key);
}

int index_of(const char *const *names, int last, const char *name, size_t length)
{
    for (int i = 0; i <= last; i++)
        if (strncmp(names[i], name, length) == 0 && !names[i][length])
            return i;
    return -1;
}

bool get_int(const json_t *value, int low, int high, int *out)
{
    const json_int_t number = json_integer_value(value);
    if (!json_is_integer(value) || number < low || number > high)
        return false;
    *out = (int)number;
    return true;
}

bool get_side(const json_t *value, struct game *game, int *side)
{
    if (!json_is_string(value) || name_fault(json_string_value(value)))
        return false;
    *side = side_for(game, json_string_value(value));
    return true;
}

bool get_any_side(const json_t *object, const char *key, struct game *game, int *side)
{
    const json_t *value = json_object_get(object, key);
    return !value || get_side(value, game, side);
}

static bool get_spec(const json_t *value, const struct value_spec *spec, int *out)
{
    if (spec->type != V_CHOICE)
        return get_int(value, spec->low, spec->high, out) &&
               (spec->type != V_DIE || !*out || on_ladder(*out));
    *out = json_is_string(value) ? index_of(spec->choices, spec->high, json_string_value(value),
                                            json_string_length(value))
                                 : -1;
    return *out >= 0;
}

bool get_field(const json_t *value, const struct field *field, void *base)
{
    if (!field || field->place < 0)
        return false;
    if (field->spec.type != V_NAME)
        return get_spec(value, &field->spec, int_at(base, field));
    if (!json_is_string(value) || name_fault(json_string_value(value)))
        return false;
    *name_at(base, field) = json_string_value(value);
    return true;
}

const struct field *field_named(const struct field *fields, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (fields[i].name[0] == name[0] && strcmp(fields[i].name, name) == 0)
            return &fields[i];
    return NULL;
}

static bool decode_rules(json_t *object, struct battle *battle, int *rule, assegai_error *error)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        enum rule which = 0;
        int setting;
        while (which < RULE_COUNT && strcmp(rulings[which].name, key) != 0)
            which++;
        const struct retired_rule *retired = which == RULE_COUNT ? retired_rule_named(key) : NULL;
        if (which == RULE_COUNT && !retired)
            return wrong(error, key);
        which = retired ? retired->heir : which;
        const struct value_spec spec = rule_spec(which);
        if (!get_spec(value, &spec, &setting))
            return wrong(error, key);
        if (!retired || retired->inherits)
            rule[which] = setting;
        if (retired)
            battle->used_retired[retired - retired_rules] |= setting != rulings[which].usual;
    }
    return json_is_object(object) || wrong(error, "rules");
}

static bool get_origin(const json_t *object, int *origin)
{
    static const struct value_spec spec = CHOICE(origin_names, PERIOD);
    const json_t *value = json_object_get(object, "origin");
    return !value || get_spec(value, &spec, origin);
}

/* Every key must be one of the fields, or the name, the origin or `other`. */
static bool get_fields(json_t *object, const struct field *fields, int count, const char *other,
                       void *base)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        const struct field *field = field_named(fields, count, key);
        const bool read_elsewhere =
            !strcmp(key, "name") || !strcmp(key, "origin") || !strcmp(key, other);
        if (!read_elsewhere && !get_field(value, field, base))
            return false;
    }
    return true;
}

/* Returns its place in the book, or -1. Version 1 has no calibres, so a gun keeps its own. */
static int decode_weapon(json_t *object, const struct rulebook *book, struct weapon *weapon)
{
    *weapon = (struct weapon){0};
    copy_text(weapon->name, sizeof weapon->name, text_of(object, "name"));
    const int known = weapon_named(book, weapon->name);
    if (!is_house_word(text_of(object, "name")) ||
        !parse_notes(text_of(object, "notes"), &weapon->notes) ||
        !get_origin(object, &weapon->origin) ||
        !get_fields(object, weapon_fields, WEAPON_FIELD_COUNT, "notes", weapon) ||
        weapon_fault(weapon) || (known >= 0 && book->weapon[known].kind != weapon->kind))
        return -1;
    if (known < 0)
        return book->weapon_count < MAX_WEAPONS ? book->weapon_count : -1;
    if (book->weapon[known].origin == COLONIAL) {
        weapon->origin = COLONIAL;
        weapon->calibre = weapon->calibre ? weapon->calibre : book->weapon[known].calibre;
    }
    return known;
}

bool decode_base(const json_t *record, struct battle *battle, assegai_error *error)
{
    struct rulebook *base = &battle->base;
    size_t i;
    json_t *value;
    if (!decode_rules(json_object_get(record, "rules"), battle, base->rule, error))
        return false;
    json_array_foreach (json_object_get(record, "weapons"), i, value) {
        struct weapon weapon;
        const int index = decode_weapon(value, base, &weapon);
        if (index < 0)
            return wrong(error, "weapons");
        base->weapon[index] = weapon;
        base->weapon_count = max_int(base->weapon_count, index + 1);
        base->has_house_words |= weapon.origin == HOUSE;
    }
    battle->book = *base;
    return true;
}

static bool get_text(const json_t *object, const char *key, char *to, size_t size)
{
    const char *text = text_of(object, key);
    copy_text(to, size, text);
    return strlen(text) < size && utf8_printable(text);
}

union any_entry {
    struct entry entry;
    struct pace pace;
    struct terrain terrain;
    struct ability ability;
    struct template template;
};

static bool get_entry(json_t *object, enum list list, union any_entry *any)
{
    struct entry *entry = &any->entry;
    memset(any, 0, sizeof *any);
    if (!get_text(object, "name", entry->name, sizeof entry->name) || !*entry->name ||
        !get_text(object, "about", entry->about, sizeof entry->about) ||
        !get_origin(object, &entry->origin) ||
        (list != PERIODS && list != PHRASES && !is_house_word(entry->name)))
        return false;
    if (list == TEMPLATES || list == PHRASES)
        return get_text(object, "words", any->template.words, sizeof any->template.words);
    if (list == ABILITIES)
        return get_text(object, "words", any->ability.words, sizeof any->ability.words);
    if (list == TERRAINS)
        return get_fields(object, terrain_fields, TERRAIN_FIELD_COUNT, "about", any);
    return list == PERIODS || (get_fields(object, pace_fields, COUNT(pace_fields), "about", any) &&
                               any->pace.move[0] && any->pace.move[1]);
}

/* One ability may speak of another that comes later, so all have their places before any is read
 * `whole`. */
static bool decode_list(const json_t *record, struct battle *battle, enum list list, bool whole,
                        assegai_error *error)
{
    const struct rulebook *book = &battle->book;
    size_t i;
    json_t *value;
    json_array_foreach (json_object_get(record, list_keys[list]), i, value) {
        union any_entry any;
        assegai_error fault = {0};
        if (!get_entry(value, list, &any))
            return wrong(error, list_keys[list]);
        const int place = entry_place(book, list, any.entry.name);
        if (whole && !read_clauses(book, &any.ability, &fault) &&
            fault.code == ASSEGAI_ERROR_MEMORY)
            return no_memory(error);
        if (fault.code || place >= list_limit(list))
            return wrong(error, list_keys[list]);
        put_entry(battle, list, place, &any.entry);
        if (battle->game.no_memory)
            return no_memory(error);
    }
    return true;
}

/* No unit or piece outlasts the words that it is made of, and the colonial lists stay whole. */
static bool decode_cuts(const json_t *object, struct battle *battle)
{
    size_t known = 0;
    clear_battle(battle);
    for (enum slot_kind kind = SLOT_WEAPON; kind < SLOT_TABLE; kind++) {
        const json_t *value = json_object_get(object, key_of_words(kind));
        int kept;
        if (!value)
            continue;
        if (!get_int(value, 1, MAX_ENTRIES, &kept) ||
            (kind != SLOT_WEAPON && word_at(&battle->base, kind, kept)))
            return false;
        cut_list(battle, kind, kept);
        known++;
    }
    return known && known == json_object_size(object);
}

bool decode_book(const json_t *record, struct battle *battle, assegai_error *error)
{
    const struct rulebook *book = &battle->book;
    size_t i;
    json_t *value = json_object_get(record, "kept");
    if (value && !decode_cuts(value, battle))
        return wrong(error, "kept");
    if (battle->game.no_memory)
        return no_memory(error);
    value = json_object_get(record, "rules");
    if (value) {
        int rule[RULE_COUNT];
        memcpy(rule, book->rule, sizeof rule);
        if (!decode_rules(value, battle, rule, error))
            return false;
        put_rules(battle, rule);
    }
    json_array_foreach (json_object_get(record, "weapons"), i, value) {
        struct weapon weapon;
        const int index = decode_weapon(value, book, &weapon);
        if (index < 0)
            return wrong(error, "weapons");
        put_weapon(battle, index, &weapon);
    }
    for (enum list list = 0; list < LIST_COUNT; list++)
        if (!decode_list(record, battle, list, false, error) ||
            (list == ABILITIES && !decode_list(record, battle, list, true, error)))
            return false;
    return true;
}
