/* Replies, errors and progress. */
#include "repl.h"
#include <errno.h>
#include <langinfo.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define USUAL_COLUMNS 80
#define PROGRESS_COLUMNS 30

void choose_style(struct repl *repl)
{
    const char *no_colour = getenv("NO_COLOR"), *term = getenv("TERM");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        repl->flags |= ASSEGAI_UTF8;
    if (repl->terminal && !(no_colour && *no_colour) && term && strcmp(term, "dumb") != 0)
        repl->flags |= ASSEGAI_COLOUR;
}

/* Asked afresh each time, since the window may have been resized. */
unsigned columns_of(FILE *stream)
{
    struct winsize size;
    const bool known = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col;
    return ASSEGAI_COLUMNS(known ? size.ws_col : USUAL_COLUMNS);
}

/* A terminal gets it wrapped. A pipe gets one line, for whoever greps it, and then one for each
 * suggestion. */
static void write_sentence(FILE *stream, const assegai_error *sentence, bool in_red)
{
    const unsigned columns = isatty(fileno(stream)) ? columns_of(stream) : ASSEGAI_COLUMNS(1000);
    assegai_result *result = assegai_result_from_error(sentence, NULL);
    char *text = result ? assegai_result_render(result, ASSEGAI_TEXT, columns, NULL) : NULL;
    if (text && in_red)
        fprintf(stream, "\033[31m%.*s\033[0m\n", (int)strlen(text) - 1, text);
    else if (text)
        fputs(text, stream);
    else
        fprintf(stream, "%s\n", sentence->text);
    free(text);
    assegai_result_free(result);
}

void say(FILE *stream, const char *format, ...)
{
    assegai_error sentence = {0};
    va_list args;
    va_start(args, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, args);
    va_end(args);
    write_sentence(stream, &sentence, false);
}

/* A reader that has had enough, as `head` does, needs no telling. */
bool flush_output(struct repl *repl)
{
    if (!repl->broken && (fflush(stdout) != 0 || ferror(stdout))) {
        if (errno != EPIPE)
            fprintf(stderr, "assegai: cannot write to standard output: %s.\n", strerror(errno));
        repl->broken = true;
    }
    return !repl->broken;
}

static void end_progress(struct repl *repl)
{
    if (repl->showing_progress)
        fprintf(stderr, "\r%*s\r", PROGRESS_COLUMNS, "");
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

static void show_error(const struct repl *repl, const assegai_error *error)
{
    assegai_result *result =
        repl->format == ASSEGAI_JSON ? assegai_result_from_error(error, NULL) : NULL;
    char *json = result ? assegai_result_render(result, ASSEGAI_JSON, 0, NULL) : NULL;
    if (json)
        fputs(json, stdout);
    else
        write_sentence(stderr, error, repl->flags & ASSEGAI_COLOUR);
    free(json);
    assegai_result_free(result);
}

/* Under --csv or --svg, a reply that has no such form goes to standard error, out of the way. */
static void show_result(struct repl *repl, const assegai_result *result)
{
    assegai_error error;
    FILE *stream = stdout;
    char *text =
        assegai_result_render(result, repl->format, repl->flags | columns_of(stdout), &error);
    if (!text && error.code == ASSEGAI_ERROR_INPUT) {
        text =
            assegai_result_render(result, ASSEGAI_TEXT, repl->flags | columns_of(stderr), &error);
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

int show_notices(void *data, const assegai_result *result, const assegai_error *error)
{
    (void)data;
    (void)error;
    for (size_t i = 0; i < assegai_result_count(result, "notices"); i++) {
        char key[32];
        snprintf(key, sizeof key, "notices.%zu", i);
        say(stderr, "%s", assegai_result_string(result, key));
    }
    return 0;
}

void run_and_show(struct repl *repl, const char *line)
{
    assegai_error error;
    assegai_result *result = assegai_run(repl->context, line, &error);
    show_reply(repl, result, result ? NULL : &error);
    assegai_result_free(result);
}
