/* A line that has failed at a terminal: the library's question is asked, and the answer completes
 * the line; or a misspelt line is left at the prompt, corrected. */
#include "repl.h"
#include <stdlib.h>
#include <string.h>

static const char *suggestion(const assegai_result *failure, size_t index)
{
    char key[40];
    snprintf(key, sizeof key, "suggestions.%zu", index);
    return assegai_result_string(failure, key);
}

/* The only suggestion that has the answer in it, or NULL. */
static const char *suggestion_with(const assegai_result *failure, const char *answer, int *count)
{
    const char *found = NULL;
    *count = 0;
    for (size_t i = 0; suggestion(failure, i); i++)
        if (strstr(suggestion(failure, i), answer)) {
            found = suggestion(failure, i);
            ++*count;
        }
    return *count == 1 ? found : NULL;
}

/* A player who does not want the question may just go on to another line, even an unfinished one.
 */
static bool is_new_line(const struct repl *repl, const char *answer)
{
    assegai_error error;
    assegai_result *inspected = assegai_inspect(repl->context, answer, &error);
    assegai_result *failure = inspected ? NULL : assegai_result_from_error(&error, NULL);
    const bool is_sentence = strchr(answer, ' ') != strrchr(answer, ' ');
    const char *key = assegai_result_string(failure, "key");
    const bool is_new = inspected || (key && !strcmp(key, "no-what-if")) ||
                        (is_sentence && assegai_result_string(failure, "asks"));
    assegai_result_free(inspected);
    assegai_result_free(failure);
    return is_new;
}

static char *completed_line(const struct repl *repl, const assegai_result *failure,
                            const char *answer)
{
    const char *blank = assegai_result_string(failure, "blank");
    const char *gap = blank ? strchr(blank, '?') : NULL;
    const size_t choices = assegai_result_count(failure, "suggestions");
    char *rest;
    const size_t picked = strtoul(answer, &rest, 10);
    if (choices > 1 && picked >= 1 && picked <= choices && !rest[strspn(rest, ". ")])
        return strdup(suggestion(failure, picked - 1));
    int having;
    const char *only = suggestion_with(failure, answer, &having);
    if (only && choices > 1)
        return strdup(only);
    if (!gap || (!having && is_new_line(repl, answer)))
        return strdup(answer);
    const size_t size = strlen(blank) + strlen(answer);
    char *line = malloc(size);
    if (line)
        snprintf(line, size, "%.*s%s%s", (int)(gap - blank), blank, answer, gap + 1);
    return line;
}

static char *ask_question(struct repl *repl, const assegai_result *failure)
{
    const size_t choices = assegai_result_count(failure, "suggestions");
    char prompt[256];
    for (size_t i = 0; i < choices; i++)
        if (choices > 1)
            say(stdout, "  %zu. %s", i + 1, suggestion(failure, i));
        else
            say(stdout, "  %s", suggestion(failure, i));
    snprintf(prompt, sizeof prompt, "%.200s ", assegai_result_string(failure, "asks"));
    complete_from(NULL);
    char *answer = read_line(repl, prompt);
    const char *start = answer ? answer + strspn(answer, " \t") : "";
    char *line = *start ? completed_line(repl, failure, start) : NULL;
    free(answer);
    return line;
}

/* A question with one answer is no question, and pasted lines are no answers. */
void run_and_mend(struct repl *repl, const char *typed)
{
    for (char *line = strdup(typed), *next; line; free(line), line = next) {
        assegai_error error;
        remember_line(line);
        assegai_result *result = assegai_run(repl->context, line, &error);
        const bool may_mend = !result && repl->format == ASSEGAI_TEXT && !next_pasted(repl);
        assegai_result *failure = may_mend ? assegai_result_from_error(&error, NULL) : NULL;
        const char *first = suggestion(failure, 0);
        const bool is_only = first && !suggestion(failure, 1);
        const bool asks =
            first && assegai_result_string(failure, "asks") && (!is_only || strchr(first, '?'));
        next = asks ? ask_question(repl, failure) : NULL;
        if (!asks)
            show_reply(repl, result, result ? NULL : &error);
        if (!asks && is_only && assegai_result_string(failure, "facts.meant"))
            begin_next_line(first);
        assegai_result_free(failure);
        assegai_result_free(result);
    }
}
