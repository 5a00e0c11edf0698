/* Nothing in a file is trusted: every value is checked against what the rules can use. */
#include "store/codec_parts.h"
#include <stdlib.h>
#include <string.h>

static bool get_generator(const json_t *value, uint64_t *state)
{
    const char *hex = json_string_value(value);
    if (!hex || strspn(hex, "0123456789abcdef") != 16 || hex[16])
        return false;
    *state = strtoull(hex, NULL, 16);
    return true;
}

static bool decode_unit(json_t *object, struct game *game, assegai_error *error)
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
    if (unit_by_id(game, unit->id))
        unit->serial = unit_by_id(game, unit->id)->serial;
    put_unit(game, unit);
    return true;
}

/* So that new units inherit nothing from the old: neither their ranges nor who plays their side. */
static void drop_listed(const json_t *units, struct game *game)
{
    size_t i;
    json_t *value;
    int id;
    json_array_foreach (units, i, value)
        if (get_int(json_object_get(value, "id"), 1, MAX_UNITS, &id) && unit_by_id(game, id))
            drop_unit(game, id);
}

bool decode_header(const json_t *record, struct battle *battle, assegai_error *error)
{
    if (!get_generator(json_object_get(record, "generator"), &battle->generator.state))
        return wrong(error, "generator");
    return decode_base(record, battle, error);
}

/* Units come before the turn, which names their sides. Those that come with rules are new ones,
 * from `load`, `restart` or a scenario. */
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
    if (json_object_get(record, "rules"))
        drop_listed(json_object_get(record, "units"), &battle->game);
    json_array_foreach (json_object_get(record, "units"), i, value)
        if (!decode_unit(value, &battle->game, error))
            return false;
    if (!decode_setting(record, battle, error) || !decode_waiting(record, battle, error))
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

static bool get_path(const struct rulebook *book, const json_t *list, struct path *path)
{
    if (json_array_size(list) > 2 * (size_t)PATH_ROOM)
        return false;
    for (size_t i = 0; i < json_array_size(list); i += 2) {
        struct leg *leg = &path->leg[path->legs++];
        leg->terrain =
            *text_at(list, i) ? entry_place(book, TERRAINS, text_at(list, i)) : BARE_GROUND;
        if ((leg->terrain != BARE_GROUND && !terrain_at(book, leg->terrain)) ||
            !get_int(json_array_get(list, i + 1), NO_DISTANCE, MAX_DISTANCE, &leg->length))
            return false;
    }
    return true;
}

static bool get_rest(const json_t *list, struct rest *rest)
{
    return !list ||
           (get_int(json_array_get(list, 0), 0, MAX_DISTANCE, &rest->length) &&
            get_int(json_array_get(list, 1), rest->length, 999 * MAX_DISTANCE, &rest->cost) &&
            get_int(json_array_get(list, 2), 0, MAX_DISTANCE, &rest->opens));
}

static bool get_charge(const struct rulebook *book, const json_t *object, struct action *action)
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
        get_path(book, json_object_get(object, "path"), &charge->path) &&
        get_rest(json_object_get(object, "rest"), &charge->path.rest);
    for (size_t i = 0; good && i < actors; i++)
        good = get_int(json_array_get(ranges, i), NO_DISTANCE, MAX_DISTANCE, &charge->range[i]);
    action->kind = charges ? A_CHARGE : A_MELEE;
    action->actors = (int)actors;
    action->bodies = (int)units;
    charge->fire = fire;
    charge->path.may_open = true_in(object, "may-open");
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
    if (!get_charge(book, object, action) ||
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
    return decode_aspects(object, setup) || wrong(error, "aspects");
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

static bool decode_prose(const json_t *record, const char *key, char **field, struct battle *battle,
                         assegai_error *error)
{
    const char *text = get_prose(record, key);
    if (text && *text)
        draft_text(battle, field, text);
    return text || wrong(error, key);
}

static bool decode_change(const json_t *record, struct battle *battle, assegai_error *error)
{
    struct change *draft = &battle->draft;
    const json_t *generator = json_object_get(record, "generator");
    if (!decode_prose(record, "dice", &draft->account.dice, battle, error) ||
        !decode_prose(record, "player", &draft->person, battle, error))
        return false;
    draft->checkpoint = true_in(record, "checkpoint");
    draft->follows = true_in(record, "follows") && battle->cursor &&
                     !battle->change[battle->cursor - 1].checkpoint;
    draft->rolled = generator;
    for (size_t i = 0; generator && i < 2; i++)
        if (!get_generator(json_array_get(generator, i), &draft->generator[i]))
            return wrong(error, "generator");
    if (!decode_edits(record, battle, error))
        return false;
    const json_t *unit = json_object_get(record, "unit");
    if (unit && !get_int(unit, 1, MAX_UNITS, &draft->unit))
        return wrong(error, "unit");
    if (!get_any_side(record, "side", &battle->game, &draft->side))
        return wrong(error, "side");
    if (!get_any_side(record, "seat", &battle->game, &draft->seat))
        return wrong(error, "seat");
    return decode_fights(record, battle, error) &&
           (json_object_get(record, "about") ? decode_account : migrate_account)(record, battle,
                                                                                 error);
}

static bool decode_retraction(const json_t *record, struct battle *battle, assegai_error *error)
{
    const int least = battle->retractions ? battle->retraction[battle->retractions - 1].cursor : 0;
    int cursor;
    if (!get_int(json_object_get(record, "taken-back"), least, battle->changes, &cursor))
        return wrong(error, "taken-back");
    return decode_prose(record, "dice", &battle->draft.account.dice, battle, error) &&
           decode_account(record, battle, error) && battle_retract(battle, cursor, error);
}

bool decode_record(const json_t *record, struct battle *battle, assegai_error *error)
{
    const json_t *cursor = json_object_get(record, "cursor");
    if (json_object_get(record, "taken-back"))
        return decode_retraction(record, battle, error);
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
