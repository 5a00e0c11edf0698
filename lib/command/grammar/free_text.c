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

/* What follows a whole name, with or without quotes; or NULL. */
static const char *after_name(const char *text, const char *name)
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

/* The longest name wins. At equal length a side's does, and then a player's. */
const char *take_its_reader(const struct game *game, const char *text, struct value *reader)
{
    const char *rest = text, *after;
    EACH_UNIT (game, unit)
        if (unit->side && (after = after_name(text, unit->side_name)) && after > rest) {
            rest = after;
            *reader = (struct value){"side", .number = unit->side};
        }
    EACH_UNIT (game, unit)
        if (*unit->player && (after = after_name(text, unit->player)) && after > rest) {
            rest = after;
            *reader = (struct value){"player", .text = unit->player};
        }
    if (rest > text || is_quoted(text) || !(after = after_name(text, "umpire")))
        return rest;
    *reader = (struct value){"umpire"};
    return after;
}

static bool has_players(const struct game *game)
{
    EACH_UNIT (game, unit)
        if (*unit->player)
            return true;
    return false;
}

static bool is_near_a_person(const struct game *game, const char *word)
{
    struct guess guess;
    guess_start(&guess, word, 3);
    guess_offer(&guess, "umpire", 0);
    EACH_UNIT (game, unit)
        if (*unit->player)
            guess_offer(&guess, unit->player, unit->id);
    return guess.exact != NO_GUESS || guess.prefixes || *guess.nearest.text;
}

/* The reader's name in `For Bob only` or `The British:`; or "". */
static struct phrase later_reader(const struct game *game, const char *text)
{
    struct value reader = {""};
    const char *name = text;
    bool is_addressed = false;
    for (;; name = after_word(name)) {
        const struct phrase word =
            in_lower_case(phrase("%.*s", (int)strcspn(name, BLANKS), name).text);
        if (!is_listed(word.text, "for to side player the"))
            break;
        is_addressed |= strcmp(word.text, "the") != 0;
    }
    const size_t length = (size_t)(take_its_reader(game, name, &reader) - name);
    if (name == text || !length || !(is_addressed || memchr(name, ':', length)))
        return (struct phrase){""};
    return phrase("%s", reader.number ? side_name(game, reader.number)
                                      : (reader.text ? reader.text : "umpire"));
}

/* `Anne:` or `Zulus,` may begin a secret, perhaps for someone who has no units yet. That is
 * refused, except in a scenario, since one that has been stored must open. */
static bool names_no_reader(struct call *call, const char *first, const char *text)
{
    const char *rest = after_word(text), mark = text[strcspn(text, BLANKS ":,")];
    const bool is_near = is_near_a_person(call->game, first);
    const struct phrase later = later_reader(call->game, text);
    const bool is_like_name = mark == ',' ? is_near || side_named(call->game, first)
                                          : is_near && (mark == ':' || strlen(first) > 3 ||
                                                        (*rest >= 'A' && *rest <= 'Z'));
    const bool may_be_name = is_like_name || *later.text || mark == ':' || utf8_same(rest, "off");
    if (!call->is_part && (is_like_name || *later.text || (may_be_name && has_players(call->game))))
        return bad_input(call->error,
                         "[unknown-reader] Is that for `%s`{word} alone? If so, give the name of a "
                         "side, or of a player who has units, and a colon. For all sides, put the "
                         "whole text in double quotes.",
                         *later.text ? later.text : first);
    if (may_be_name)
        add_notice(call,
                   "[read-for-all] The briefing that begins `%s`{word} is for all sides. For one "
                   "reader, begin with the name of a side or player, and a colon.",
                   first);
    return true;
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
        return names_no_reader(call, first.text, text);
    if (guess.prefixes || *guess.nearest.text)
        return bad_input(call->error,
                         "[unknown-side] No side is called `%s`{word}: did you mean %s? For all "
                         "sides, put the whole "
                         "text in double quotes.",
                         first.text,
                         guess.prefixes ? phrase("`%s`", guess.beginning.text).text
                                        : guess.nearest.text);
    if (!names_no_reader(call, first.text, text))
        return false;
    if (!*rest)
        return bad_input(call->error,
                         "[unknown-side] No side is called that: `show` lists them. A briefing of "
                         "one word goes in double quotes.");
    const char *close = is_quoted(rest) ? strstr(rest + 1, *rest == '"' ? "\"" : CLOSING) : NULL;
    return !close || *after_word(close) ||
           bad_input(call->error, "[unknown-side] No side is called that: add its units first, or "
                                  "give the player some. For all sides, "
                                  "put the whole text in double quotes.");
}

/* In `briefing British troops hold the ford`, the name may be meant as the first word. A side is
 * taken to be the reader all the same. A person is not, in a scenario; elsewhere that is refused.
 * Returns where the text begins, or NULL. */
static const char *settle_first_word(struct call *call, const char *all, const char *text,
                                     struct value *reader)
{
    if (!(*all >= 'A' && *all <= 'Z' && *text >= 'a' && *text <= 'z') ||
        memchr(all, ':', (size_t)(text - all)))
        return text;
    if (reader->number) {
        add_notice(call,
                   "[read-as-side] %s{side} was read as the side to be told. If it begins a "
                   "sentence for all sides, put the whole text in double quotes.",
                   titled(side_name(call->game, reader->number)).text);
        return text;
    }
    const char *person = reader->text ? reader->text : "the umpire";
    if (!call->is_part)
        return null_after(
            bad_input(call->error,
                      "[unclear-reader] Is that for %s{reader} alone? If so, put a colon after the "
                      "name. For all sides, put the whole text in double quotes.",
                      person));
    add_notice(call,
               "[read-for-all] That was read as a sentence for all sides. If it is for %s{reader} "
               "alone, put a colon after the name.",
               person);
    *reader = (struct value){""};
    return all;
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
    struct value reader = {""};
    if (!utf8_valid(text))
        return bad_input(call->error,
                         "[not-utf-8] This line is not UTF-8: save or type it as UTF-8.");
    text = briefs ? take_its_reader(call->game, all, &reader) : all;
    const char *after_off = briefs ? utf8_after_prefix(text, "off") : NULL;
    const bool off = after_off && !after_off[strspn(after_off, BLANKS)], named = *reader.key;
    if (named && !off)
        text = settle_first_word(call, all, text, &reader);
    if (!text || (*reader.key && !add_value(request, &reader, call->error)))
        return false;
    if (!*text)
        return true;
    request->at = pattern + strlen(pattern);
    if (off)
        return add_value(request, &(struct value){"off"}, call->error);
    return add_value(request, &(struct value){"text", .text = text}, call->error) &&
           (!briefs || named || is_for_all(call, text));
}
