/* An input is a few command lines, run in a battle that has some units already. */
#include "exercise.h"
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MOST_LINES 24
#define MOST_SECONDS 10 /* after which no line is begun: each may cost a decision of `cunning` */

static const char *const forces[] = {
    "unit guards side british veteran line 12 breech-rifle",
    "unit stewart side british army-commander elite leadership 1",
    "unit guns side british gun-section",
    "unit ansar side mahdi green mass 20 spear",
    "unit horse side mahdi cavalry-troop",
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    assegai_context *context = new_context();
    char *text = terminated(data, size), *rest = text, *line;
    for (int i = 0; i < COUNT(forces); i++) {
        assegai_result *result = assegai_run(context, forces[i], NULL);
        REQUIRE(result);
        assegai_result_free(result);
    }
    const clock_t end = clock() + MOST_SECONDS * CLOCKS_PER_SEC;
    for (int i = 0; i < MOST_LINES && clock() < end && (line = strsep(&rest, "\n")); i++) {
        assegai_result *words = assegai_complete(context, line, NULL);
        REQUIRE(words && (size_t)assegai_result_int(words, "start", -1) <= strlen(line));
        assegai_result_free(words);
        exercise(context, line);
    }
    check_round_trip(context);
    free(text);
    assegai_free(context);
    return 0;
}
