/* `briefing`: what the players are told before a battle. Its text is free, as a note's is. */
#include "base/utf8.h"
#include "command/grammar/free_text.h"
#include "command/grammar/scribe.h"
#include "command/setup/setup.h"
#include "command/sheets/handout.h"
#include "command/sheets/sheets.h"

/* Text that is wholly in double quotes loses them, and two inside it stand for one. */
static void add_paragraph(const char *text, struct buffer *out)
{
    size_t length = strlen(text);
    while (strchr(BLANKS, text[length - 1]))
        length--;
    if (!strncmp(text, OPENING, CURL_SIZE) && length > 2 * CURL_SIZE &&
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

static bool add_to_briefing(struct call *call, int place, struct addressee whom, const char *text)
{
    const struct briefing *old = call->battle->briefing[place];
    struct briefing briefing = {whom.side};
    struct buffer all = {0};
    if (old)
        buffer_printf(&all, "%s\n", old->text);
    const size_t start = all.length;
    add_paragraph(text, &all);
    bool good = !all.failed || no_memory(call->error);
    if (good && !utf8_printable(buffer_text(&all) + start))
        good =
            bad_input(call->error,
                      "[text-not-printable] That text is not UTF-8, or holds a control character.");
    if (good && all.length >= sizeof briefing.text)
        good = over_limit(call->error,
                          "[briefing-too-long] A briefing may have 4,000 bytes: shorten it.");
    if (good) {
        copy_text(briefing.text, sizeof briefing.text, buffer_text(&all));
        copy_text(briefing.player, sizeof briefing.player, whom.player);
        put_briefing(call->battle, place, &briefing);
    }
    buffer_free(&all);
    return good;
}

/* As it is typed after `briefing`. */
static struct phrase reader_word(const struct call *call, const struct briefing *briefing)
{
    const struct scribe scribe = scribe_for(call->context, call->game, true);
    if (*briefing->player || briefing->side > 0)
        return name_text(&scribe, *briefing->player ? briefing->player
                                                    : side_name(call->game, briefing->side));
    return phrase("%s", briefing->side ? "umpire" : "");
}

/* The facts of an event have a side's name as the battle spells it. */
static struct phrase reader_fact(const struct game *game, struct addressee whom)
{
    return whom.side > 0 && !*whom.player ? phrase("%s", side_name(game, whom.side))
                                          : addressee_text(game, whom);
}

static bool show_briefing(struct call *call, struct addressee whom)
{
    json_t *list = put_list(call->result, call->root, "briefing");
    put_briefings_for(call, list, whom);
    put_briefing_parts(call, whom);
    for (size_t i = 0; i < json_array_size(list); i++)
        add_summary(call, "[briefing] %s", text_at(list, i));
    if (!json_array_size(list))
        add_notice(
            call,
            "[no-briefing] There is no briefing for %s{side}: `briefing [SIDE] TEXT` writes one.",
            reader_fact(call->game, whom).text);
    tell_of_terms(call, EVENT_NOTICE);
    for (int i = 0; !whom.side && i < MAX_BRIEFINGS; i++) {
        const struct briefing *briefing = call->battle->briefing[i];
        if (briefing && briefing->side)
            add_notice(call, "[side-has-briefing] `briefing %s{side}` has more, for that %s alone.",
                       reader_word(call, briefing).text,
                       briefing->side > 0 && !*briefing->player ? "side" : "reader");
    }
    return true;
}

bool do_briefing(struct call *call)
{
    const struct value *text = said(&call->request, "text");
    struct addressee whom = addressee_said(call);
    const struct phrase whose = reader_fact(call->game, whom);
    const int place = briefing_place(call->battle, whom);
    if (!text && !said(&call->request, "off"))
        return choose_addressee(call, &whom) && show_briefing(call, whom);
    if (place < 0)
        return over_limit(call->error,
                          "[too-many-briefings] A battle may have %d{limit} briefings: take one "
                          "away, as in `briefing Bob off`.",
                          MAX_BRIEFINGS - 1);
    if (!text) {
        put_briefing(call->battle, place, NULL);
        add_summary(call, "[briefing-removed] The briefing for %s{side} is taken away.",
                    whose.text);
        return true;
    }
    add_summary(call, "[briefing-added] Added to the briefing for %s{side}.", whose.text);
    return add_to_briefing(call, place, whom, text->text);
}

static bool has_reader(const struct game *game, const struct briefing *briefing,
                       remains_fn *remains)
{
    EACH_UNIT (game, unit)
        if (remains(game, unit) && (*briefing->player ? utf8_same(unit->player, briefing->player)
                                                      : unit->side == briefing->side))
            return true;
    return !*briefing->player && briefing->side <= 0;
}

/* A side or player that has since taken its reader's name would be told it instead. */
static bool reads_back(struct call *call, const struct briefing *briefing, const char *word)
{
    struct value reader = {""};
    take_its_reader(call->game, word, &reader);
    if (!briefing->side || briefing->side == reader.number ||
        is_keyed(&reader, *briefing->player ? "player" : "umpire"))
        return true;
    add_notice(call,
               "[briefing-left-out] The briefing for `%s`{word} is left out, since a side or "
               "player has that name too.",
               word);
    return false;
}

void write_briefings(struct call *call, remains_fn *remains, struct buffer *out)
{
    for (int i = 0; i < MAX_BRIEFINGS; i++) {
        const struct briefing *briefing = call->battle->briefing[i];
        if (!briefing || i == TITLE_PLACE)
            continue;
        if (!has_reader(call->game, briefing, remains)) {
            add_notice(call,
                       "[briefing-left-out] The briefing for `%s`{word} is left out, since they "
                       "have no units left.",
                       reader_word(call, briefing).text);
            continue;
        }
        const struct phrase word = reader_word(call, briefing);
        if (!reads_back(call, briefing, word.text))
            continue;
        for (const char *text = briefing->text; *text; text += *text == '\n') {
            buffer_printf(out, "briefing %s%s\"", word.text, *word.text ? " " : "");
            for (; *text && *text != '\n'; text++)
                buffer_append(out, *text == '"' ? "\"\"" : text, 1 + (*text == '"'));
            buffer_add(out, "\"\n");
        }
    }
}
