#include "period/script.h"
#include "period/built_in.h"

static const struct {
    const char *command;
    define_fn *define;
} definitions[] = {{"weapon", define_weapon},   {"template", define_template},
                   {"terrain", define_terrain}, {"pace", define_pace},
                   {"ability", define_ability}, {"rule", define_rule},
                   {"phrase", define_phrase},   {"period", NULL}};

struct reading_state {
    struct period *period;
    int defined[MAX_ABILITIES]; /* the line of each ability */
    bool has_commands;
};

static bool not_a_definition(const struct reader *words, const struct token *token)
{
    struct guess guess;
    guess_start(&guess, token->text, WORD_SIZE);
    for (int i = 0; i < COUNT(definitions); i++)
        guess_offer(&guess, definitions[i].command, i);
    if (*guess.nearest.text)
        return guess_failed(&guess, words, token, "command", "");
    return bad_token(
        words, token,
        "[not-a-definition] `%s`{word} does not belong in a period, whose lines begin with weapon, "
        "template, terrain, pace, ability, phrase, rule or period. Keep the rest for `source`.",
        shown(token).text);
}

static bool define(struct reading_state *state, const char *line, struct reader *words)
{
    struct period *period = state->period;
    const struct script_lines *lines = &period->lines;
    const struct token *command = words->next++;
    const struct phrase place =
        lines->reply ? phrase("%.200s, line %d", lines->file, lines->number) : (struct phrase){""};
    struct definer definer = {
        period->battle, line, words, period->origin, lines->reply, place.text, period->is_shipped};
    int which = 0;
    while (which < COUNT(definitions) && !same_word(command->key, definitions[which].command))
        which++;
    if (which == COUNT(definitions))
        return not_a_definition(words, command);
    if (at_end(words))
        return bad_input(words->error,
                         "[name-missing] `%s`{word} needs a name after it: see `help %s`.",
                         definitions[which].command, definitions[which].command);
    if (!definitions[which].define)
        return period->build_on(period, words);
    if (!definitions[which].define(&definer))
        return false;
    if (definitions[which].define != define_ability || definer.index < 0)
        return true;
    const int earlier = state->defined[definer.index];
    state->defined[definer.index] = lines->number;
    return !earlier ||
           bad_input(words->error,
                     "[ability-defined-twice] Line %d{earlier} defines that ability already: put "
                     "all its clauses on one line, with `and` between them.",
                     earlier);
}

static bool read_line(void *data, const char *line, assegai_error *error)
{
    struct reading_state *state = data;
    struct tokens tokens;
    bool good = tokenize_among(line, NULL, state->period->lines.reply, &tokens, error);
    if (good && tokens.count) {
        struct reader words = reader_of(&tokens, error);
        good = define(state, line, &words);
        state->has_commands = true;
    }
    tokens_free(&tokens);
    return good;
}

bool read_period(struct period *period, FILE *stream, assegai_error *error)
{
    struct reading_state state = {period};
    const bool good = each_line(&period->lines, stream, read_line, &state, error);
    return good &&
           (state.has_commands ||
            bad_input(
                error,
                "[empty-period] %.200s{file} defines nothing, since it %s: see `help period`.",
                period->lines.file,
                period->lines.number ? "has only comments and blank lines" : "is empty"));
}

struct battle *colonial_battle(assegai_error *error)
{
    struct period period = {
        battle_new(), {"period", built_in_periods->file, NULL, {"colonial", COLONIAL}}, COLONIAL};
    FILE *stream = period.battle ? open_built_in(built_in_periods->text) : NULL;
    bool good = stream ? read_period(&period, stream, error) : no_memory(error);
    if (stream)
        fclose(stream);
    if (good)
        put_entry(period.battle, PERIODS, 0, &period.lines.entry);
    if (good && (!period.battle->game.no_memory || no_memory(error))) {
        battle_begin(period.battle);
        return period.battle;
    }
    battle_free(period.battle);
    return NULL;
}
