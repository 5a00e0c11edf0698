#include "command/grammar/free_text.h"
#include "base/utf8.h"
#include "command/grammar/pattern.h"
#include "game/forces.h"
#include <string.h>

static bool is_curled(const char *text)
{
    return !strncmp(text, OPENING, CURL_SIZE);
}

static bool is_quoted(const char *text)
{
    return *text == '"' || is_curled(text);
}

static const char *after_word(const char *text)
{
    text += strcspn(text, BLANKS);
    return text + strspn(text, BLANKS);
}

/* What follows a side's whole name, with or without quotes; or NULL. */
static const char *after_side(const char *text, const char *name)
{
    const struct phrase typed =
        *text == '"' ? in_quotes(name)
                     : (is_curled(text) ? phrase(OPENING "%s" CLOSING, name) : phrase("%s", name));
    const char *rest = utf8_after_prefix(text, typed.text);
    if (!rest)
        return NULL;
    rest += *rest == ':';
    return strchr(BLANKS, *rest) ? rest + strspn(rest, BLANKS) : NULL;
}

static const char *take_its_side(const struct game *game, const char *text, int *side)
{
    const struct sides sides = sides_of(game);
    const char *rest = text;
    for (int i = 0; i < sides.count; i++) {
        const char *after = after_side(text, side_name(game, sides.side[i]));
        if (after && after > rest) {
            rest = after;
            *side = sides.side[i];
        }
    }
    return rest;
}

/* Text for all sides must not be one side's secret with a slip in that side's name. */
static bool is_for_all(struct call *call, const char *text)
{
    const struct sides sides = sides_of(call->game);
    const char *rest = after_word(text);
    struct guess guess;
    if (is_quoted(text))
        return true;
    struct phrase first = phrase("%.*s", (int)strcspn(text, BLANKS ":,"), text);
    utf8_scrub(first.text);
    guess_start(&guess, first.text, 4);
    for (int i = 0; i < sides.count; i++)
        if (sides.side[i] && (strlen(first.text) > 3 || !*rest || is_quoted(rest)))
            guess_offer(&guess, side_name(call->game, sides.side[i]), i);
    if (guess.exact != NO_GUESS)
        return true;
    if (guess.prefixes || *guess.nearest.text)
        return bad_input(call->error,
                         "[unknown-side] No side is called `%s`{word}: did you mean %s? For all "
                         "sides, put the whole "
                         "text in double quotes.",
                         first.text,
                         guess.prefixes ? phrase("`%s`", guess.beginning.text).text
                                        : guess.nearest.text);
    if (!*rest)
        return bad_input(call->error,
                         "[unknown-side] No side is called that: `show` lists them. A briefing of "
                         "one word goes in double quotes.");
    const char *close = is_quoted(rest) ? strstr(rest + 1, *rest == '"' ? "\"" : CLOSING) : NULL;
    return !close || *after_word(close) ||
           bad_input(call->error,
                     "[unknown-side] No side is called that: add its units first. For all sides, "
                     "put the whole text in double quotes.");
}

/* In `briefing British troops hold the ford`, the side may be meant as the first word. */
static void note_lost_word(struct call *call, const char *all, const char *text, const char *side)
{
    if (*all >= 'A' && *all <= 'Z' && *text >= 'a' && *text <= 'z' &&
        !memchr(all, ':', (size_t)(text - all)))
        add_notice(call,
                   "[read-as-side] %s{side} was read as the side to be told. If it begins a "
                   "sentence for all sides, put "
                   "the whole text in double quotes.",
                   titled(side).text);
}

const struct command *free_text_command(const struct call *call, const char *line,
                                        const char **text)
{
    const char *start = line + strspn(line, " \t");
    EACH_COMMAND (call->context, command) {
        *text = command->flags & FREE_TEXT ? utf8_after_prefix(start, command->name) : NULL;
        if (*text && (**text == ' ' || **text == '\t') && strlen(line) <= ASSEGAI_MAX_LINE)
            return command;
    }
    return NULL;
}

bool read_free_text(struct call *call, const char *text)
{
    struct request *request = &call->request;
    const char *pattern = request->command->pattern, *all = text + strspn(text, BLANKS);
    const bool briefs = has_keyword(pattern, "off");
    int side = NO_SIDE;
    if (!utf8_valid(text))
        return bad_input(call->error,
                         "[not-utf-8] This line is not UTF-8: save or type it as UTF-8.");
    text = briefs ? take_its_side(call->game, all, &side) : all;
    if (side && !add_value(request, &(struct value){"side", .number = side}, call->error))
        return false;
    if (!*text)
        return true;
    request->at = pattern + strlen(pattern);
    const char *after_off = briefs ? utf8_after_prefix(text, "off") : NULL;
    if (after_off && !after_off[strspn(after_off, BLANKS)])
        return add_value(request, &(struct value){"off"}, call->error);
    if (side)
        note_lost_word(call, all, text, side_name(call->game, side));
    return add_value(request, &(struct value){"text", .text = text}, call->error) &&
           (!briefs || side || is_for_all(call, text));
}
