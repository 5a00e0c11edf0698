/* An input is a battle file. One that loads must then be fit to play on, and to save. */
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const before[] = {"report", "cards", "log", "next", "undo", "redo", "redo"};
    static const char *const after[] = {"done", "phase", "force turn", "undo"};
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
