/* Nothing in a file is trusted: every value is checked against what the rules can use. */
#include "base/utf8.h"
#include "store/codec.h"
#include <stdlib.h>
#include <string.h>

static bool wrong(assegai_error *error, const char *key)
{
    return fail(error, ASSEGAI_ERROR_DAMAGED, "its \"%.60s\" is missing, unknown or impossible",
                key);
}

static int index_of(const char *const *names, int last, const char *name, size_t length)
{
    for (int i = 0; i <= last; i++)
        if (strncmp(names[i], name, length) == 0 && !names[i][length])
            return i;
    return -1;
}

static bool get_int(const json_t *value, int low, int high, int *out)
{
    const json_int_t number = json_integer_value(value);
    if (!json_is_integer(value) || number < low || number > high)
        return false;
    *out = (int)number;
    return true;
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

static bool get_field(const json_t *value, const struct field *field, void *base)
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

static const struct field *field_named(const struct field *fields, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (fields[i].name[0] == name[0] && strcmp(fields[i].name, name) == 0)
            return &fields[i];
    return NULL;
}

static bool get_generator(const json_t *value, uint64_t *state)
{
    const char *hex = json_string_value(value);
    if (!hex || strspn(hex, "0123456789abcdef") != 16 || hex[16])
        return false;
    *state = strtoull(hex, NULL, 16);
    return true;
}

static bool get_traits(const char *text, struct unit *unit)
{
    while (*text) {
        const size_t length = strcspn(text, " ");
        int trait = 0;
        while (trait < TRAIT_COUNT &&
               (strncmp(traits[trait].name, text, length) != 0 || traits[trait].name[length]))
            trait++;
        if (trait == TRAIT_COUNT)
            return false;
        set_trait(unit, trait, true);
        text += length + (text[length] == ' ');
    }
    return true;
}

struct run {
    int count;
    struct figure figure;
    bool jammed;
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
    *run = (struct run){(int)count, {(uint8_t)weapon, FIT, PRIVATE}, false};
    for (text += length; *text == ' '; text += length) {
        length = strcspn(++text, " ,");
        const int state = index_of(state_names, CAPTURED, text, length);
        const int role = index_of(role_names, MUSICIAN, text, length);
        if (state >= 0)
            run->figure.state = (uint8_t)state;
        else if (role >= 0)
            run->figure.role = (uint8_t)role;
        else if (index_of((const char *[]){"jammed"}, 0, text, length) == 0)
            run->jammed = true;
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
            unit->gun[unit->gun_count++] = (struct gun){run.figure.weapon, run.jammed};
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
        return text && get_traits(text, unit);
    if (strcmp(key, "figures") == 0 || strcmp(key, "guns") == 0)
        return text && get_arms(book, text, key[0] == 'g', unit);
    const struct field *field = field_named(ledger, LEDGER_COUNT, key);
    for (int i = 0; !field && i < PROPERTY_COUNT; i++)
        field = field_named(&properties[i].field, 1, key);
    return get_field(value, field, unit);
}

static bool get_unit(json_t *object, const struct rulebook *book, struct unit *unit,
                     assegai_error *error)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value)
        if (!get_unit_key(book, key, value, unit))
            return wrong(error, key);
    return true;
}

/* A unit that comes `afresh` remembers nothing of the one whose id it has. */
static bool decode_unit(json_t *object, struct game *game, bool afresh, assegai_error *error)
{
    struct unit_room room;
    struct unit *unit = unit_init(&room, "");
    if (!get_int(json_object_get(object, "id"), 1, MAX_UNITS, &unit->id))
        return wrong(error, "id");
    if (true_in(object, "removed")) {
        drop_unit(game, unit->id);
        return true;
    }
    if (!get_unit(object, game->book, unit, error))
        return false;
    if (!*unit->name)
        return wrong(error, "name");
    if (!afresh && unit_by_id(game, unit->id))
        unit->serial = unit_by_id(game, unit->id)->serial;
    put_unit(game, unit);
    return true;
}

/* Returns its place in the book, or -1. */
static int decode_weapon(json_t *object, const struct rulebook *book, struct weapon *weapon)
{
    const char *key;
    json_t *value;
    *weapon = (struct weapon){0};
    copy_text(weapon->name, sizeof weapon->name, text_of(object, "name"));
    if (!is_house_word(text_of(object, "name")) ||
        !parse_notes(text_of(object, "notes"), &weapon->notes))
        return -1;
    json_object_foreach (object, key, value)
        if (strcmp(key, "name") != 0 && strcmp(key, "notes") != 0 &&
            !get_field(value, field_named(weapon_fields, WEAPON_FIELD_COUNT, key), weapon))
            return -1;
    const int known = weapon_named(book, weapon->name);
    if (weapon_fault(weapon) || (known == UNARMED && weapon->kind != SMALL_ARM))
        return -1;
    if (known >= 0)
        return known;
    return book->weapon_count < MAX_WEAPONS ? book->weapon_count : -1;
}

static bool decode_rules(json_t *object, int *rule, assegai_error *error)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        enum rule which = 0;
        while (which < RULE_COUNT && strcmp(rulings[which].name, key) != 0)
            which++;
        if (which == RULE_COUNT)
            return wrong(error, key);
        const struct value_spec spec = rule_spec(which);
        if (!get_spec(value, &spec, &rule[which]))
            return wrong(error, key);
    }
    return json_is_object(object) || wrong(error, "rules");
}

bool decode_header(const json_t *record, struct battle *battle, assegai_error *error)
{
    struct rulebook *base = &battle->base;
    size_t i;
    json_t *value;
    if (!get_generator(json_object_get(record, "generator"), &battle->generator.state))
        return wrong(error, "generator");
    if (!decode_rules(json_object_get(record, "rules"), base->rule, error))
        return false;
    json_array_foreach (json_object_get(record, "weapons"), i, value) {
        struct weapon weapon;
        const int index = decode_weapon(value, base, &weapon);
        if (index < 0)
            return wrong(error, "weapons");
        base->weapon[index] = weapon;
        base->weapon_count = max_int(base->weapon_count, index + 1);
    }
    battle->book = *base;
    return true;
}

static bool decode_book(const json_t *record, struct battle *battle, assegai_error *error)
{
    const struct rulebook *book = &battle->book;
    size_t i;
    json_t *value = json_object_get(record, "rules");
    if (value) {
        int rule[RULE_COUNT];
        memcpy(rule, book->rule, sizeof rule);
        if (!decode_rules(value, rule, error))
            return false;
        put_rules(battle, rule);
    }
    json_array_foreach (json_object_get(record, "weapons"), i, value) {
        struct weapon weapon;
        const int index = decode_weapon(value, book, &weapon);
        if (index < 0 || (index < book->weapon_count && book->weapon[index].kind != weapon.kind))
            return wrong(error, "weapons");
        put_weapon(battle, index, &weapon);
    }
    json_array_foreach (json_object_get(record, "templates"), i, value) {
        struct template template = {0};
        const char *name = text_of(value, "name"), *words = text_of(value, "words");
        if (!is_house_word(name) || strlen(words) >= sizeof template.words ||
            !utf8_printable(words))
            return wrong(error, "templates");
        copy_text(template.name, sizeof template.name, name);
        copy_text(template.words, sizeof template.words, words);
        put_template(battle, &template);
    }
    return true;
}

static bool get_side(const json_t *value, struct game *game, int *side)
{
    if (!json_is_string(value) || name_fault(json_string_value(value)))
        return false;
    *side = side_for(game, json_string_value(value));
    return true;
}

/* Units come first, so that the turn's sides are theirs. Only `load` sets rules and units at once.
 */
bool decode_edits(const json_t *record, struct battle *battle, assegai_error *error)
{
    size_t i;
    const char *key;
    json_t *value, *fields = json_object_get(record, "turn");
    struct turn turn = {0};
    if (!decode_book(record, battle, error))
        return false;
    if (battle->game.no_memory)
        return no_memory(error);
    if (json_array_size(json_object_get(record, "units")) > MAX_UNITS)
        return wrong(error, "units");
    json_array_foreach (json_object_get(record, "units"), i, value)
        if (!decode_unit(value, &battle->game, json_object_get(record, "rules"), error))
            return false;
    json_object_foreach (fields, key, value) {
        const struct field *field = field_named(turn_fields, TURN_FIELD_COUNT, key);
        if (field && field->spec.type == V_NAME
                ? !get_side(value, &battle->game, int_at(&turn, field))
                : !get_field(value, field, &turn))
            return wrong(error, key);
    }
    if (fields)
        put_turn(&battle->game, &turn);
    return true;
}

static bool get_path(const json_t *list, struct path *path)
{
    if (json_array_size(list) > 2 * (size_t)MAX_LEGS)
        return false;
    for (size_t i = 0; i < json_array_size(list); i += 2) {
        struct leg *leg = &path->leg[path->legs++];
        while (leg->terrain < TERRAIN_COUNT &&
               strcmp(terrains[leg->terrain].name, text_at(list, i)) != 0)
            leg->terrain++;
        if (leg->terrain == TERRAIN_COUNT ||
            !get_int(json_array_get(list, i + 1), NO_DISTANCE, MAX_DISTANCE, &leg->length))
            return false;
    }
    return true;
}

static bool get_charge(const json_t *object, struct action *action)
{
    struct charge_order *charge = &action->charge;
    const json_t *ranges = json_object_get(object, "ranges");
    const size_t actors = json_array_size(ranges),
                 units = json_array_size(json_object_get(object, "units"));
    const bool charges = true_in(object, "charge");
    int fire = 0;
    bool good =
        actors && actors <= (charges ? MAX_PARTS : 1) && units > actors &&
        units <= actors + 1 + charges &&
        get_int(json_object_get(object, "rounds"), 0, 1000, &charge->rounds) &&
        get_int(json_object_get(object, "react"), 0, MAX_DISTANCE, &charge->support_range) &&
        get_int(json_object_get(object, "fire"), 0, NO_DEFENSIVE_FIRE, &fire) &&
        get_path(json_object_get(object, "path"), &charge->path);
    for (size_t i = 0; good && i < actors; i++)
        good = get_int(json_array_get(ranges, i), NO_DISTANCE, MAX_DISTANCE, &charge->range[i]);
    action->kind = charges ? A_CHARGE : A_MELEE;
    action->actors = (int)actors;
    action->bodies = (int)units;
    charge->fire = fire;
    charge->half = true_in(object, "half");
    charge->dismount = true_in(object, "dismount");
    charge->withdraws = true_in(object, "withdraws");
    return good;
}

static bool decode_setup(const json_t *object, const struct rulebook *book, struct fight *fight,
                         assegai_error *error)
{
    struct setup *setup = fight->setup = calloc(1, sizeof *setup);
    struct unit_room room;
    if (!setup)
        return no_memory(error);
    struct action *action = &setup->action;
    if (!get_charge(object, action) ||
        !get_generator(json_object_get(object, "generator"), &setup->generator))
        return wrong(error, "setup");
    for (int i = 0; i < action->bodies; i++) {
        json_t *value = json_array_get(json_object_get(object, "units"), (size_t)i);
        struct unit *unit = unit_init(&room, "");
        if (!get_unit(value, book, unit, error))
            return false;
        if (!get_int(json_object_get(value, "id"), 0, MAX_UNITS, &unit->id))
            return wrong(error, "id");
        if (!(setup->unit[i] = nameless_copy(unit)))
            return no_memory(error);
    }
    for (int i = 0; i < action->actors; i++)
        action->charge.aspect[i] = aspect_of(setup->unit[i], setup->unit[action->actors]);
    return true;
}

static bool decode_fight(const json_t *object, const json_t *losses, struct battle *battle,
                         assegai_error *error)
{
    const json_t *range = json_object_get(object, "range"), *face = json_object_get(object, "face");
    struct fight *fight = draft_fight(battle);
    size_t i;
    json_t *value;
    if (!fight)
        return no_memory(error);
    struct meeting *meeting = &fight->meeting;
    *meeting = (struct meeting){
        0, 0, NO_DISTANCE, 0, true_in(object, "actor-fired"), true_in(object, "target-fired")};
    if (!get_int(json_object_get(object, "actor"), 0, MAX_UNITS, &meeting->actor) ||
        !get_int(json_object_get(object, "target"), 0, MAX_UNITS, &meeting->target) ||
        (range && !get_int(range, 0, MAX_DISTANCE, &meeting->range)) ||
        (face && !get_int(face, 1, 4, &meeting->face)))
        return wrong(error, "fight");
    json_array_foreach (losses, i, value) {
        struct loss loss = {.expected = json_number_value(json_object_get(value, "expected"))};
        if (i >= COUNT(fight->loss) || loss.expected < 0 || loss.expected > 100000 ||
            !get_int(json_object_get(value, "unit"), 1, MAX_UNITS, &loss.unit) ||
            !get_int(json_object_get(value, "actual"), 0, 100000, &loss.actual))
            return wrong(error, "losses");
        fight->loss[fight->losses++] = loss;
    }
    remember(&battle->game, meeting);
    value = json_object_get(object, "setup");
    return !value || decode_setup(value, &battle->book, fight, error);
}

/* Version 1 has one fight at most, with its losses beside it. */
static bool decode_fights(const json_t *record, struct battle *battle, assegai_error *error)
{
    size_t i;
    json_t *value = json_object_get(record, "fight");
    if (value)
        return decode_fight(value, json_object_get(record, "losses"), battle, error);
    json_array_foreach (json_object_get(record, "fights"), i, value)
        if (!decode_fight(value, json_object_get(value, "losses"), battle, error))
            return false;
    return true;
}

static bool decode_change(const json_t *record, struct battle *battle, assegai_error *error)
{
    struct change *draft = &battle->draft;
    const char *const keys[] = {"command", "summary", "dice"};
    char **fields[] = {&draft->text, &draft->summary, &draft->dice};
    const json_t *generator = json_object_get(record, "generator");
    for (int i = 0; i < COUNT(keys); i++) {
        const char *text = json_string_value(json_object_get(record, keys[i]));
        if (text ? !utf8_printable(text) : i == 0)
            return wrong(error, keys[i]);
        if (text)
            draft_text(battle, fields[i], text);
    }
    draft->checkpoint = true_in(record, "checkpoint");
    draft->rolled = generator;
    for (size_t i = 0; generator && i < 2; i++)
        if (!get_generator(json_array_get(generator, i), &draft->generator[i]))
            return wrong(error, "generator");
    if (!decode_edits(record, battle, error))
        return false;
    const json_t *unit = json_object_get(record, "unit"), *side = json_object_get(record, "side");
    if (unit && !get_int(unit, 1, MAX_UNITS, &draft->unit))
        return wrong(error, "unit");
    if (side && !get_side(side, &battle->game, &draft->side))
        return wrong(error, "side");
    return decode_fights(record, battle, error);
}

bool decode_record(const json_t *record, struct battle *battle, assegai_error *error)
{
    const json_t *cursor = json_object_get(record, "cursor");
    if (!cursor) {
        if (!decode_change(record, battle, error) || !battle_ready(battle, error))
            return false;
        battle_commit(battle);
        return true;
    }
    int changes;
    if (!get_int(cursor, 0, battle->changes, &changes))
        return wrong(error, "cursor");
    battle_seek(battle, changes);
    return get_generator(json_object_get(record, "generator"), &battle->generator.state) ||
           wrong(error, "generator");
}
