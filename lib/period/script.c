#include "period/script.h"
#include "base/lines.h"
#include "base/record.h"
#include "base/utf8.h"
#include "period/built_in.h"
#include <errno.h>
#include <string.h>

static const struct {
    const char *command;
    define_fn *define;
} definitions[] = {
    {"weapon", define_weapon}, {"template", define_template}, {"terrain", define_terrain},
    {"pace", define_pace},     {"ability", define_ability},   {"rule", define_rule},
    {"period", NULL}};

struct reading_state {
    struct period *period;
    struct lines lines;
    int defined[MAX_ABILITIES]; /* the line of each ability */
    bool told;                  /* that it is read as Windows-1252 */
    bool has_lines, has_commands;
};

static bool not_a_definition(const struct reader *words, const struct token *token)
{
    struct guess guess;
    guess_start(&guess, token->text, WORD_SIZE);
    for (int i = 0; i < COUNT(definitions); i++)
        guess_offer(&guess, definitions[i].command, i);
    if (*guess.nearest.text)
        return guess_failed(&guess, words, token, "command", "");
    return bad_token(words, token,
                     "`%s` does not belong in a period, whose lines begin with weapon, template, "
                     "terrain, pace, ability, rule or period. Keep the rest for `source`.",
                     shown(token).text);
}

static bool define(struct reading_state *state, struct reader *words)
{
    struct period *period = state->period;
    const struct token *command = words->next++;
    const struct phrase place = period->reply
                                    ? phrase("%.200s, line %d", period->file, state->lines.number)
                                    : (struct phrase){""};
    struct definer definer = {period->battle, state->lines.text.data, words,
                              period->origin, period->reply,          place.text};
    int which = 0;
    while (which < COUNT(definitions) && !same_word(command->key, definitions[which].command))
        which++;
    if (which == COUNT(definitions))
        return not_a_definition(words, command);
    if (at_end(words))
        return bad_input(words->error, "`%s` needs a name after it: see `help %s`.",
                         definitions[which].command, definitions[which].command);
    if (!definitions[which].define)
        return period->build_on(period, words);
    if (!definitions[which].define(&definer))
        return false;
    if (definitions[which].define != define_ability || definer.index < 0)
        return true;
    const int earlier = state->defined[definer.index];
    state->defined[definer.index] = state->lines.number;
    return !earlier || bad_input(words->error,
                                 "Line %d defines that ability already: put all its clauses on "
                                 "one line, with `and` between them.",
                                 earlier);
}

static bool decode_line(struct lines *lines, enum line_status status, bool *windows,
                        assegai_error *error)
{
    if (status == LINE_TOO_LONG)
        return over_limit(error, "This line is too long: the limit is 64 KiB.");
    if (lines->number > LONGEST_PERIOD)
        return over_limit(error, "A period may have 5,000 lines.");
    *windows = bytes_to_text(&lines->text, lines->encoding) == WINDOWS_1252;
    if (lines->text.failed)
        return no_memory(error);
    return strlen(buffer_text(&lines->text)) == lines->text.length ||
           bad_input(error, "This line holds a zero byte: save it as UTF-8 text.");
}

static void take_title(const char *line, struct entry *entry)
{
    line += strspn(line, " \t");
    if (*line != '#')
        return;
    copy_text(entry->about, sizeof entry->about, plain_text(line + strspn(line, "# \t")).text);
    utf8_scrub(entry->about);
    size_t length = strlen(entry->about);
    while (length && strchr(" .", entry->about[length - 1]))
        entry->about[--length] = '\0';
}

static bool read_line(struct reading_state *state, enum line_status status, assegai_error *error)
{
    struct period *period = state->period;
    struct tokens tokens;
    bool windows;
    if (!decode_line(&state->lines, status, &windows, error))
        return false;
    if (windows && !state->told)
        tell_definer(&(struct definer){.reply = period->reply}, "%.200s " READ_AS_WINDOWS_1252,
                     period->file);
    state->told |= windows;
    state->has_lines = true;
    if (state->lines.number == 1)
        take_title(buffer_text(&state->lines.text), &period->entry);
    bool good =
        tokenize_among(buffer_text(&state->lines.text), NULL, period->reply, &tokens, error);
    if (good && tokens.count) {
        struct reader words = reader_of(&tokens, error);
        good = define(state, &words);
        state->has_commands = true;
    }
    tokens_free(&tokens);
    return good;
}

static struct lines lines_of(FILE *stream)
{
    return (struct lines){.stream = stream, .limit = ASSEGAI_MAX_LINE, .may_be_wide = true};
}

bool read_period(struct period *period, FILE *stream, assegai_error *error)
{
    struct reading_state state = {period, lines_of(stream)};
    bool good = true;
    for (enum line_status status; good && (status = lines_next(&state.lines)) != LINE_NONE;) {
        if (status != LINE_FAILED)
            good = read_line(&state, status, error);
        else
            good =
                errno == ENOMEM ? no_memory(error) : fail_file(error, errno, "read", period->file);
    }
    if (!good && error && !period->placed && error->code != ASSEGAI_ERROR_MEMORY) {
        error_prefix(error, "%.200s, line %d", period->file, state.lines.number);
        error->line = state.lines.number;
        period->placed = true;
    }
    buffer_free(&state.lines.text);
    return good && (state.has_commands ||
                    bad_input(error, "%.200s defines nothing, since it %s: see `help period`.",
                              period->file,
                              state.has_lines ? "has only comments and blank lines" : "is empty"));
}

bool read_period_title(FILE *stream, struct entry *entry)
{
    struct lines lines = lines_of(stream);
    const enum line_status status = lines_next(&lines);
    bool windows;
    if (status <= LINE_UNENDED && decode_line(&lines, status, &windows, NULL))
        take_title(buffer_text(&lines.text), entry);
    const bool good = !lines.text.failed;
    buffer_free(&lines.text);
    return good;
}

FILE *open_built_in(const char *text)
{
    return fmemopen((void *)text, strlen(text), "r");
}

struct battle *colonial_battle(assegai_error *error)
{
    struct period period = {battle_new(), built_in->file, COLONIAL,
                            .entry = {"colonial", COLONIAL}};
    FILE *stream = period.battle ? open_built_in(built_in->text) : NULL;
    bool good = stream ? read_period(&period, stream, error) : no_memory(error);
    if (stream)
        fclose(stream);
    if (good)
        put_entry(period.battle, PERIODS, 0, &period.entry);
    if (good && (!period.battle->game.no_memory || no_memory(error))) {
        battle_begin(period.battle);
        return period.battle;
    }
    battle_free(period.battle);
    return NULL;
}
