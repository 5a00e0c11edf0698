/* `briefing`: what the sides are told before a battle. Its text is free, as a note's is. */
#include "base/utf8.h"
#include "command/seat.h"
#include "command/setup/setup.h"
#include "command/sheets/sheets.h"

#define BLANKS " \t\r\n"
#define OPENING "\u201c" /* the double quotes of a word processor */
#define CLOSING "\u201d"
#define CURL_SIZE (sizeof OPENING - 1)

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
                         "No side is called `%s`: did you mean %s? For all sides, put the whole "
                         "text in double quotes.",
                         first.text,
                         guess.prefixes ? phrase("`%s`", guess.beginning.text).text
                                        : guess.nearest.text);
    if (!*rest)
        return bad_input(call->error, "No side is called that: `show` lists them. A briefing of "
                                      "one word goes in double quotes.");
    const char *close = is_quoted(rest) ? strstr(rest + 1, *rest == '"' ? "\"" : CLOSING) : NULL;
    return !close || *after_word(close) ||
           bad_input(call->error, "No side is called that: add its units first. For all sides, "
                                  "put the whole text in double quotes.");
}

/* In `briefing British troops hold the ford`, the side may be meant as the first word. */
static void note_lost_word(struct call *call, const char *all, const char *text, const char *side)
{
    if (*all >= 'A' && *all <= 'Z' && *text >= 'a' && *text <= 'z' &&
        !memchr(all, ':', (size_t)(text - all)))
        add_notice(call,
                   "%s was read as the side to be told. If it begins a sentence for all sides, put "
                   "the whole text in double quotes.",
                   titled(side).text);
}

/* Text that is wholly in double quotes loses them, and two inside it stand for one. */
static void add_paragraph(const char *text, struct buffer *out)
{
    size_t length = strlen(text);
    while (strchr(BLANKS, text[length - 1]))
        length--;
    if (is_curled(text) && length > 2 * CURL_SIZE &&
        strstr(text, CLOSING) == text + length - CURL_SIZE) {
        text += CURL_SIZE;
        length -= 2 * CURL_SIZE;
    }
    bool quoted = length > 2 && *text == '"' && text[length - 1] == '"';
    for (size_t i = 1; quoted && i + 1 < length; i++)
        quoted = text[i] != '"' || (text[++i] == '"' && i + 1 < length);
    for (size_t i = quoted; i < length - quoted; i += 1 + (quoted && text[i] == '"'))
        buffer_append(out, text[i] == '\t' ? " " : text + i, 1);
}

static bool add_to_briefing(struct call *call, int place, int side, const char *text)
{
    const struct briefing *old = call->battle->briefing[place];
    struct briefing briefing = {side};
    struct buffer all = {0};
    if (old)
        buffer_printf(&all, "%s\n", old->text);
    const size_t start = all.length;
    add_paragraph(text, &all);
    bool good = !all.failed || no_memory(call->error);
    if (good && !utf8_printable(all.data + start))
        good = bad_input(call->error, "That text is not UTF-8, or holds a control character.");
    if (good && all.length >= sizeof briefing.text)
        good = over_limit(call->error, "A briefing may have 4,000 bytes: shorten it.");
    if (good) {
        copy_text(briefing.text, sizeof briefing.text, all.data);
        put_briefing(call->battle, place, &briefing);
    }
    buffer_free(&all);
    return good;
}

static bool show_briefing(struct call *call, int side)
{
    json_t *list = put_list(call->result, call->root, "briefing");
    put_briefings(call, list, side);
    for (size_t i = 0; i < json_array_size(list); i++)
        add_summary(call, "%s", text_at(list, i));
    if (!json_array_size(list))
        add_notice(call, "There is no briefing for %s: `briefing [SIDE] TEXT` writes one.",
                   side ? side_name(call->game, side) : "all sides");
    tell_of_terms(call, root_list(call->result, "notices"));
    for (int i = 0; !side && i < MAX_BRIEFINGS; i++) {
        const struct briefing *briefing = call->battle->briefing[i];
        if (briefing && briefing->side)
            add_notice(call, "`briefing %s` has more, for that side alone.",
                       side_name(call->game, briefing->side));
    }
    return true;
}

static const char *text_given(const struct call *call)
{
    if (call->given.text)
        return call->given.text;
    return at_end(&call->words) ? "" : call->line + call->words.next->start;
}

bool asks_for_briefing(const struct call *call)
{
    const char *text = text_given(call);
    int side;
    return !*take_its_side(call->game, text + strspn(text, BLANKS), &side);
}

bool do_briefing(struct call *call)
{
    const char *text = text_given(call);
    int side = NO_SIDE;
    if (!utf8_valid(text))
        return bad_input(call->error, "This line is not UTF-8: save or type it as UTF-8.");
    const char *all = text + strspn(text, BLANKS);
    text = take_its_side(call->game, all, &side);
    const char *whose = side ? side_name(call->game, side) : "all sides",
               *after_off = utf8_after_prefix(text, "off");
    const int place = briefing_place(call->battle, side);
    if (!*text)
        return choose_viewer(call, side, &side) && show_briefing(call, max_int(side, NO_SIDE));
    if (place < 0)
        return over_limit(call->error, "At most %d sides may have a briefing.", MAX_SIDES);
    if (after_off && !after_off[strspn(after_off, BLANKS)]) {
        put_briefing(call->battle, place, NULL);
        add_summary(call, "The briefing for %s is taken away.", whose);
        return true;
    }
    if (!side && !is_for_all(call, text))
        return false;
    if (side)
        note_lost_word(call, all, text, whose);
    add_summary(call, "Added to the briefing for %s.", whose);
    return add_to_briefing(call, place, side, text);
}
