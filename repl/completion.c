/* Gives Readline the library's completions. */
#include "repl.h"
#include <readline/readline.h>
#include <stdlib.h>
#include <string.h>

/* Readline's hooks carry no data of their own. */
static assegai_context *source;
static assegai_result *found;
static size_t offered, skipped;

static char *next_word(const char *text, int state)
{
    char key[32];
    (void)text;
    offered = state ? offered + 1 : 0;
    snprintf(key, sizeof key, "words.%zu", offered);
    const char *word = assegai_result_string(found, key);
    return word ? strdup(strlen(word) > skipped ? word + skipped : word) : NULL;
}

static char **complete(const char *text, int start, int end)
{
    char *line = source ? strndup(rl_line_buffer, (size_t)end) : NULL;
    found = line ? assegai_complete(source, line, NULL) : NULL;
    free(line);
    /* Readline cuts a quoted name at its spaces, and wants only the part from the last of them. */
    const int64_t word_start = assegai_result_int(found, "start", start);
    skipped = word_start < start ? (size_t)(start - word_start) : 0;
    const bool wants_file = assegai_result_int(found, "files", 0);
    char **matches = wants_file && !*text ? NULL : rl_completion_matches(text, next_word);
    rl_attempted_completion_over = !wants_file;
    assegai_result_free(found);
    return matches;
}

/* Readline quotes file names for us. Elsewhere it must not look for quotes, since 14" is none. */
static char *choose_quoting(void)
{
    char *line = source ? strndup(rl_line_buffer, (size_t)rl_point) : NULL;
    assegai_result *result = line ? assegai_complete(source, line, NULL) : NULL;
    rl_completer_quote_characters = assegai_result_int(result, "files", 0) ? "\"" : NULL;
    assegai_result_free(result);
    free(line);
    return NULL;
}

/* Readline's pager and its "display all?" would wait for a key and ignore Ctrl-C. An inputrc is
 * read after this, and may bring them back. */
void set_completion_style(void)
{
    rl_variable_bind("page-completions", "off");
    rl_variable_bind("completion-ignore-case", "on");
    rl_completion_query_items = 1000;
}

void complete_from(assegai_context *context)
{
    static char spaces[] = " \t";
    source = context;
    rl_completer_word_break_characters = spaces;
    rl_filename_quote_characters = " \t#";
    rl_completion_word_break_hook = choose_quoting;
    rl_attempted_completion_function = complete;
}
