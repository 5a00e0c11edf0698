/* Writes what a rulebook holds. */
#include "period/definer.h"
#include "store/codec_parts.h"
#include "words/weapon_words.h"

const char *const list_keys[LIST_COUNT] = {
    [PERIODS] = "periods",     [PACES] = "paces",         [TERRAINS] = "terrains",
    [ABILITIES] = "abilities", [TEMPLATES] = "templates", [PHRASES] = "phrases"};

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

void put_field(assegai_result *record, json_t *to, const struct field *field, const void *base,
               const void *usual)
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

void put_flag(assegai_result *record, json_t *to, const char *key, bool on)
{
    if (on)
        put_bool(record, to, key, true);
}

void put_side(assegai_result *record, json_t *to, const char *key, const struct game *game,
              int side)
{
    if (side)
        put_text(record, to, key, side_name(game, side));
}

void encode_rules(assegai_result *record, const int *rule, const int *before)
{
    json_t *to = put_object(record, record->root, "rules");
    for (enum rule i = 0; i < RULE_COUNT; i++) {
        const struct value_spec spec = rule_spec(i);
        if (!before || rule[i] != before[i])
            put_spec(record, to, rulings[i].name, &spec, rule[i]);
    }
}

void encode_weapon(assegai_result *record, const struct weapon *weapon)
{
    json_t *to = put_object(record, root_list(record, "weapons"), NULL);
    put_text(record, to, "name", weapon->name);
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        put_field(record, to, &weapon_fields[i], weapon, NULL);
    if (weapon->notes)
        put_text(record, to, "notes", notes_text(weapon->notes).text);
    if (weapon->origin == PERIOD)
        put_text(record, to, "origin", origin_names[PERIOD]);
}

void encode_entry(assegai_result *record, enum list list, const struct entry *entry)
{
    json_t *to = put_object(record, root_list(record, list_keys[list]), NULL);
    put_text(record, to, "name", entry->name);
    if (words_of_entry(list, entry))
        put_text(record, to, "words", words_of_entry(list, entry));
    for (int i = 0; list == TERRAINS && i < TERRAIN_FIELD_COUNT; i++)
        put_field(record, to, &terrain_fields[i], entry, NULL);
    for (int i = 0; list == PACES && i < COUNT(pace_fields); i++)
        put_field(record, to, &pace_fields[i], entry, NULL);
    if (*entry->about)
        put_text(record, to, "about", entry->about);
    if (entry->origin != HOUSE)
        put_text(record, to, "origin", origin_names[entry->origin]);
}

void encode_word(assegai_result *record, const struct edit *edit)
{
    if (!edit->after || !*(const char *)edit->after)
        return;
    if (edit->kind == SLOT_WEAPON)
        encode_weapon(record, edit->after);
    else
        encode_entry(record, edit->kind - SLOT_ENTRY, edit->after);
}

ASSERT_IN_ORDER(SLOT_RULES, SLOT_WEAPON, SLOT_ENTRY);

void encode_cuts(assegai_result *record, const struct battle *battle, const struct change *change)
{
    json_t *kept = NULL;
    for (enum slot_kind kind = SLOT_WEAPON; kind < SLOT_TABLE; kind++) {
        const int count = list_cut_at(battle, change, kind);
        if (count < 0)
            continue;
        kept = kept ? kept : put_object(record, record->root, "kept");
        put_int(record, kept, key_of_words(kind), count);
    }
}
