/* Replies, errors and progress. */
#include "repl.h"
#include <errno.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void choose_style(struct repl *repl)
{
    const char *no_colour = getenv("NO_COLOR"), *term = getenv("TERM");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        repl->flags |= ASSEGAI_UTF8;
    if (repl->terminal && !(no_colour && *no_colour) && term && strcmp(term, "dumb") != 0)
        repl->flags |= ASSEGAI_COLOUR;
}

bool flush_output(struct repl *repl)
{
    if (!repl->broken && (fflush(stdout) != 0 || ferror(stdout))) {
        fprintf(stderr, "assegai: cannot write to standard output: %s.\n", strerror(errno));
        repl->broken = true;
    }
    return !repl->broken;
}

static void end_progress(struct repl *repl)
{
    if (repl->showing_progress)
        fprintf(stderr, "\r%*s\r", 40, "");
    repl->showing_progress = false;
}

int show_progress(void *data, double done)
{
    struct repl *repl = data;
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\rWorking: %2d%% (Ctrl-C stops)", (int)(100 * done));
        repl->showing_progress = true;
    }
    return interrupted ? ASSEGAI_CANCEL : 0;
}

/* A terminal gets it wrapped. A pipe gets one line, for whoever greps it. */
static void show_error(const struct repl *repl, const assegai_error *error)
{
    assegai_result *result = assegai_result_from_error(error, NULL);
    const bool json = repl->format == ASSEGAI_JSON, at_terminal = isatty(STDERR_FILENO);
    char *text = json || at_terminal
                     ? assegai_result_render(result, json ? ASSEGAI_JSON : ASSEGAI_TEXT, 0, NULL)
                     : NULL;
    if (text && json)
        fputs(text, stdout);
    else if (text && repl->flags & ASSEGAI_COLOUR)
        fprintf(stderr, "\033[31m%.*s\033[0m\n", (int)strlen(text) - 1, text);
    else if (text)
        fputs(text, stderr);
    else
        fprintf(stderr, "%s\n", error->text);
    free(text);
    assegai_result_free(result);
}

/* Under --csv or --svg, a reply that has no such form goes to standard error, out of the way. */
static void show_result(struct repl *repl, const assegai_result *result)
{
    assegai_error error;
    FILE *stream = stdout;
    char *text = assegai_result_render(result, repl->format, repl->flags, &error);
    if (!text && error.code == ASSEGAI_ERROR_INPUT) {
        text = assegai_result_render(result, ASSEGAI_TEXT, repl->flags, &error);
        stream = stderr;
    }
    if (text)
        fputs(text, stream);
    else
        show_error(repl, &error);
    repl->failed |= !text;
    free(text);
}

int show_reply(void *data, const assegai_result *result, const assegai_error *error)
{
    struct repl *repl = data;
    end_progress(repl);
    forget_answers(repl);
    repl->failed |= !result;
    repl->quit |= assegai_result_int(result, "quit", 0) != 0;
    if (!result && !repl->broken)
        show_error(repl, error);
    else if (result && !assegai_result_int(result, "silent", 0))
        show_result(repl, result);
    return flush_output(repl) && !interrupted ? 0 : ASSEGAI_CANCEL;
}

void run_and_show(struct repl *repl, const char *line)
{
    assegai_error error;
    assegai_result *result = assegai_run(repl->context, line, &error);
    show_reply(repl, result, result ? NULL : &error);
    assegai_result_free(result);
}
