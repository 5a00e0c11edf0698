/* Gives Readline the library's completions. Its idea of words and quotes is not ours, in which 14"
 * is a distance, so it is given whole lines to choose from. */
#include "repl.h"
#include <readline/readline.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Readline's hooks carry no data of their own. */
static assegai_context *source;
static assegai_result *found;
static size_t offered, word_start;

/* The line with a word in place of its last. With `quoted`, the word's own quotes are doubled. */
static char *with_word(const char *line, const char *word, bool quoted, const char *end)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    fprintf(stream, "%.*s%s", (int)word_start, line, quoted ? "\"" : "");
    for (; *word; word++)
        fprintf(stream, quoted && *word == '"' ? "\"%c" : "%c", *word);
    fputs(end, stream);
    fclose(stream);
    return text;
}

static char *next_word(const char *line, int state)
{
    char key[32];
    offered = state ? offered + 1 : 0;
    snprintf(key, sizeof key, "words.%zu", offered);
    const char *word = assegai_result_string(found, key);
    return word ? with_word(line, word, false, "") : NULL;
}

static char *unquoted(const char *word)
{
    char *text = strdup(word), *to = text;
    if (!text || *word != '"')
        return text;
    for (word++; *word && (*word != '"' || *++word == '"'); word++)
        *to++ = *word;
    *to = '\0';
    return text;
}

static bool is_folder(const char *name)
{
    struct stat status;
    char *path = tilde_expand(name);
    const bool folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    free(path);
    return folder;
}

/* A folder's quote is left open, for the name in it that is still to come. */
static char *next_file(const char *line, int state)
{
    char *typed = unquoted(line + word_start);
    char *name = typed ? rl_filename_completion_function(typed, state) : NULL;
    free(typed);
    rl_filename_completion_desired = 0;
    if (!name)
        return NULL;
    const bool quoted = line[word_start] == '"' || *name == '"' || strpbrk(name, " \t#");
    const bool folder = is_folder(name);
    rl_completion_suppress_append |= folder;
    char *match = with_word(line, name, quoted, folder ? "/" : quoted ? "\"" : "");
    free(name);
    return match;
}

static char **complete(const char *line, int start, int end)
{
    char **matches = NULL;
    found = source ? assegai_complete(source, line, NULL) : NULL;
    word_start = (size_t)assegai_result_int(found, "start", start);
    const bool wants_file = assegai_result_int(found, "files", 0);
    if (!wants_file || word_start < (size_t)end)
        matches = rl_completion_matches(line, next_word);
    if (wants_file && !matches)
        matches = rl_completion_matches(line, next_file);
    /* If only some are quoted they have less in common than was typed, which must not be lost. */
    char *typed = matches && matches[1] && strlen(matches[0]) < (size_t)end ? strdup(line) : NULL;
    if (typed) {
        free(matches[0]);
        matches[0] = typed;
    }
    rl_attempted_completion_over = 1;
    assegai_result_free(found);
    return matches;
}

static void list_matches(char **matches, int count, int widest)
{
    (void)widest;
    size_t longest = 0;
    for (int i = 1; i <= count; i++) {
        matches[i] += word_start;
        longest = strlen(matches[i]) > longest ? strlen(matches[i]) : longest;
    }
    matches[0] += word_start;
    rl_display_match_list(matches, count, (int)longest);
    for (int i = 0; i <= count; i++)
        matches[i] -= word_start;
    rl_forced_update_display();
}

/* Readline's pager would wait for a key and ignore Ctrl-C. An inputrc is
 * read after this, and may bring it back. */
void set_completion_style(void)
{
    rl_variable_bind("page-completions", "off");
    rl_variable_bind("completion-ignore-case", "on");
}

void complete_from(assegai_context *context)
{
    static char no_breaks[] = "";
    source = context;
    rl_completer_word_break_characters = no_breaks;
    rl_attempted_completion_function = complete;
    rl_completion_display_matches_hook = list_matches;
}
