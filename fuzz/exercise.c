#include "exercise.h"
#include "base/utf8.h"
#include "command/command.h"
#include <stdlib.h>
#include <string.h>

void broken(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

/* A forecast and `auto` report as they begin, and would get nowhere if the first report stopped
 * them. So each context lets them make a few. */
#define PATIENCE 12

static int patience;
static bool plays_on;

static int cancel(void *data, double done)
{
    (void)data;
    REQUIRE(done >= 0 && done <= 1.000001);
    return plays_on && patience-- > 0 ? 0 : ASSEGAI_CANCEL;
}

assegai_context *new_context(void)
{
    assegai_context *context = assegai_new(NULL);
    REQUIRE(context && assegai_seed(context, 1879, NULL) == 0);
    assegai_allow_files(context, 0);
    assegai_on_progress(context, cancel, NULL);
    patience = PATIENCE;
    return context;
}

char *terminated(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    return memcpy(text, data, size);
}

void check_error(const assegai_error *error)
{
    REQUIRE(error->code != ASSEGAI_OK && *error->text && utf8_valid(error->text));
    /* Memory does not run out here, so this code would be some other fault in disguise. */
    REQUIRE(error->code != ASSEGAI_ERROR_MEMORY);
    for (const char *byte = error->text; *byte; byte++)
        REQUIRE((unsigned char)*byte >= ' ' && *byte != '\x7f');
}

bool exercise(assegai_context *context, const char *line)
{
    assegai_error error = {0};
    plays_on = (strstr(line, "forecast") || strstr(line, "auto")) && !strstr(line, "cun");
    assegai_result *result = assegai_run(context, line, &error);
    if (!result) {
        check_error(&error);
        return false;
    }
    for (enum assegai_format format = ASSEGAI_TEXT; format <= ASSEGAI_HTML; format++) {
        const unsigned flags = strlen(line) % 2 ? ASSEGAI_UTF8 | ASSEGAI_COLOUR : 0;
        char *text = assegai_result_render(result, format, flags, &error);
        REQUIRE(text || format == ASSEGAI_CSV || format == ASSEGAI_SVG);
        if (!text)
            check_error(&error);
        free(text);
    }
    assegai_result_free(result);
    return true;
}

void exercise_units(assegai_context *context)
{
    static const char *const lines[] = {"show %s",
                                        "options %s",
                                        "force fire %s at %s range 9",
                                        "force charge %s at %s range 5",
                                        "force move %s %s twice",
                                        "force move %s",
                                        "force split %s"};
    const struct unit *first = next_unit(&context->battle->game, 0);
    const struct unit *second = first ? next_unit(&context->battle->game, first->id) : NULL;
    exercise(context, "show");
    exercise(context, "state");
    exercise(context, "orders");
    if (!first)
        return;
    const struct phrase one = phrase("\"%s\"", first->name);
    const struct phrase other = second ? phrase("\"%s\"", second->name) : phrase("6 spear");
    for (int i = 0; i < COUNT(lines); i++)
        exercise(context, phrase(lines[i], one.text, other.text).text);
    exercise(context, phrase("force melee %s at %s", other.text, one.text).text);
}

void check_round_trip(const assegai_context *context)
{
    assegai_error error = {0};
    assegai_context *fresh = new_context();
    char *text = assegai_battle_save_text(context, &error);
    assegai_result *loaded =
        text ? assegai_battle_load_text(fresh, text, strlen(text), &error) : NULL;
    if (!loaded)
        fprintf(stderr, "%s%s\n", text ? text : "", error.text);
    REQUIRE(loaded);
    assegai_result_free(loaded);
    free(text);
    assegai_free(fresh);
}
