/* An input is a battle file. One that loads must then be fit to play on, and to save. */
#include "dice/generator.h"
#include "exercise.h"
#include "store/battle_text.h"
#include <stdlib.h>
#include <string.h>

/* Without this, nearly every mutation would be stopped by the checksum. */
static void reseal(char *text, size_t size)
{
    uint32_t sum = 0;
    for (size_t start = 0, length; start < size; start += length + 1) {
        const char *end = memchr(text + start, '\n', size - start);
        length = end ? (size_t)(end - text) - start : size - start;
        seal_line(text + start, length, &sum);
    }
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static int below(struct generator *dice, size_t limit)
{
    return limit > 1 ? generator_die(dice, (int)limit) - 1 : 0;
}

static void set_field(struct generator *dice, json_t *object, const struct field *field)
{
    static const char *const names[] = {"guards", "ansar", "square", "british", "mahdi"};
    const struct value_spec *spec = &field->spec;
    const int value =
        below(dice, 4) ? min_int(spec->low + below(dice, 13), spec->high) : spec->high;
    json_object_set_new(object, field->name,
                        spec->type == V_NAME     ? json_string(names[below(dice, COUNT(names))])
                        : spec->type == V_CHOICE ? json_string(spec->choices[value])
                                                 : json_integer(value));
}

static void change_record(struct generator *dice, json_t *record)
{
    static const char *const arms[] = {"", "1 spear dead", "2 bow wounded,1 sword officer",
                                       "1 gatling jammed", "2 light-gun,1 rocket"};
    json_t *units = json_object_get(record, "units"), *turn = json_object_get(record, "turn");
    json_t *unit = json_array_get(units, (size_t)below(dice, json_array_size(units)));
    json_t *setup = json_object_get(json_array_get(json_object_get(record, "fights"), 0), "setup");
    if (setup && below(dice, 2))
        unit = json_array_get(json_object_get(setup, "units"), (size_t)below(dice, 2));
    const char *trait = traits[below(dice, TRAIT_COUNT)].name, *had = text_of(unit, "traits");
    const int choice = below(dice, 8), arm = below(dice, COUNT(arms));
    if (turn && choice % 2)
        set_field(dice, turn, &turn_fields[below(dice, TURN_FIELD_COUNT)]);
    else if (choice < 3)
        set_field(dice, unit,
                  &properties[PROPERTY_COUNT + below(dice, field_count - PROPERTY_COUNT)].field);
    else if (choice < 5)
        set_field(dice, unit, &properties[below(dice, PROPERTY_COUNT)].field);
    else if (choice < 7)
        json_object_set_new(unit, "traits", json_sprintf("%s %s", trait, had));
    else
        json_object_set_new(unit, arm < 3 ? "figures" : "guns", json_string(arms[arm]));
}

/* Changing bytes tries the parser, but seldom makes a battle whose values are each allowed and yet
 * could never arise together. So half of the mutations set one field of one line. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    struct generator dice = generator_seeded(seed, PLAY_STREAM);
    size_t start = (size_t)below(&dice, size), end = start;
    while (start && data[start - 1] != '\n')
        start--;
    while (end < size && data[end] != '\n')
        end++;
    json_t *record =
        below(&dice, 2) ? json_loadb((char *)data + start, end - start, 0, NULL) : NULL;
    change_record(&dice, record);
    char *line = json_dumps(record, JSON_COMPACT);
    const size_t length = line ? strlen(line) : 0, total = start + length + size - end;
    const bool fits = line && total <= room;
    if (fits) {
        memmove(data + start + length, data + end, size - end);
        /* NOLINTNEXTLINE(bugprone-not-null-terminated-result): the rest of the file follows */
        memcpy(data + start, line, length);
    }
    free(line);
    json_decref(record);
    return fits ? total : LLVMFuzzerMutate(data, size, room);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const before[] = {"report", "cards", "log", "next", "undo", "redo", "redo"};
    static const char *const after[] = {"done", "phase", "force turn", "undo", "report"};
    assegai_context *context = new_context();
    assegai_error error = {0};
    char *text = terminated(data, size);
    reseal(text, size);
    assegai_result *loaded = assegai_battle_load_text(context, text, size, &error);
    if (loaded) {
        for (int i = 0; i < COUNT(before); i++)
            exercise(context, before[i]);
        exercise_units(context);
        for (int i = 0; i < COUNT(after); i++)
            exercise(context, after[i]);
        check_round_trip(context);
    } else {
        check_error(&error);
    }
    assegai_result_free(loaded);
    free(text);
    assegai_free(context);
    return 0;
}
