/*
 * Runs tests/cases/NAME.cases. In those files:
 *
 *   = Title             begins a case, with a fresh context
 *   COMMAND => CHECKS   must succeed
 *   !COMMAND => CHECKS  must be refused, and change nothing; a check must quote the reason
 *
 * A check is key=value, or "text" that the reply or the error must hold, however it is wrapped. A
 * value is a word, a number, a fraction, a list with commas, or - for null or absent. Expected
 * values are worked out from the rules. Typing a roll that its die cannot show is a way to check
 * which die was used.
 */
#include "base/lines.h"
#include "support.h"
#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static glob_t case_files(void)
{
    glob_t files = {0};
    (void)glob(SRCDIR "/tests/cases/*.cases", 0, NULL, &files);
    return files;
}

static bool has_value(const assegai_result *result, const char *key, const char *wanted)
{
    const char *text = assegai_result_string(result, key);
    const double number = assegai_result_number(result, key, NAN);
    if (strcmp(wanted, "-") == 0)
        return (!text || !*text) && isnan(number) && !assegai_result_count(result, key);
    if (text)
        return strcmp(text, wanted) == 0;
    if (!isnan(number)) {
        char *rest;
        const double top = strtod(wanted, &rest);
        return fabs(number - (*rest == '/' ? top / strtod(rest + 1, NULL) : top)) < 1e-12;
    }
    struct phrase list = {""};
    for (size_t i = 0; i < assegai_result_count(result, key); i++)
        phrase_add(&list, ",", "%d",
                   (int)assegai_result_int(result, phrase("%s.%zu", key, i).text, 0));
    return strcmp(list.text, wanted) == 0;
}

static void unwrap(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++)
        if (!strchr(" \n", *in) || (out > text && out[-1] != ' '))
            *out++ = (char)(*in == '\n' ? ' ' : *in);
    *out = '\0';
}

/* Returns the first check that does not hold, or NULL. */
static const char *failed_check(const assegai_result *result, const char *text, char *checks)
{
    while (*(checks += strspn(checks, " "))) {
        const bool quoted = *checks == '"';
        char *check = checks + quoted;
        checks = check + strcspn(check, quoted ? "\"" : " ");
        if (*checks)
            *checks++ = '\0';
        const size_t key = strcspn(check, "=");
        if (quoted ? !strstr(text, check)
                   : !has_value(result, phrase("%.*s", (int)key, check).text, check + key + 1))
            return check;
    }
    return NULL;
}

/* Without one, a slip in typing the case would pass for the refusal that it means. */
static bool has_reason(const char *checks)
{
    const char *quote = strchr(checks, '"');
    return quote && !strchr("\" ", quote[1]);
}

static bool run_line(assegai_context *context, const char *place, char *line)
{
    assegai_error error = {0};
    char *checks = strstr(line, " => ");
    if (checks)
        *checks = '\0';
    const bool refusal = *line == '!';
    assegai_result *result = run_checked(context, line + refusal, &error);
    char *text = result ? assegai_result_render(result, ASSEGAI_TEXT, 0, NULL) : strdup(error.text);
    unwrap(text);
    const char *fault = refusal == !result ? NULL : "the opposite";
    if (!fault && refusal && !(checks && has_reason(checks + 4)))
        fault = "a reason in quotes after =>";
    if (!fault && checks)
        fault = failed_check(result, text, checks + 4);
    if (fault)
        fprintf(stderr, "%s: %s\n  wanted %s\n  got %.600s\n", place, line, fault, text);
    free(text);
    assegai_result_free(result);
    return !fault;
}

START_TEST(every_case_holds)
{
    glob_t files = case_files();
    require(files.gl_pathc, "there are no case files");
    const char *path = files.gl_pathv[_i], *name = strrchr(path, '/') + 1;
    struct lines lines = {.stream = fopen(path, "r"), .limit = ASSEGAI_MAX_LINE};
    assegai_context *context = NULL;
    int run = 0, failed = 0;
    require(lines.stream, "cannot open %s", path);
    while (lines_next(&lines) == LINE_WHOLE) {
        char *line = lines.text.data;
        if (*line == '=') {
            assegai_free(context);
            context = seeded_context(1);
        } else if (*line && *line != '#') {
            run++;
            failed += !run_line(context, phrase("%s:%d", name, lines.number).text, line);
        }
    }
    assegai_free(context);
    buffer_free(&lines.text);
    fclose(lines.stream);
    printf("%s: %d commands\n", name, run);
    ck_assert_msg(run && !failed, "%d of the commands in %s went wrong", failed, name);
    globfree(&files);
}
END_TEST

void add_case_files(Suite *suite)
{
    TCase *tests = tcase_create("cases");
    tcase_set_timeout(tests, 120);
    glob_t files = case_files();
    tcase_add_loop_test(tests, every_case_holds, 0, max_int(1, (int)files.gl_pathc));
    globfree(&files);
    suite_add_tcase(suite, tests);
}
