/* `briefing`: what the sides are told before a battle. Its text is free, as a note's is. */
#include "base/utf8.h"
#include "command/grammar/free_text.h"
#include "command/seat.h"
#include "command/setup/setup.h"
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
    if (good && !utf8_printable(buffer_text(&all) + start))
        good =
            bad_input(call->error,
                      "[text-not-printable] That text is not UTF-8, or holds a control character.");
    if (good && all.length >= sizeof briefing.text)
        good = over_limit(call->error,
                          "[briefing-too-long] A briefing may have 4,000 bytes: shorten it.");
    if (good) {
        copy_text(briefing.text, sizeof briefing.text, buffer_text(&all));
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
        add_summary(call, "[briefing] %s", text_at(list, i));
    if (!json_array_size(list))
        add_notice(
            call,
            "[no-briefing] There is no briefing for %s{side}: `briefing [SIDE] TEXT` writes one.",
            side ? side_name(call->game, side) : "all sides");
    tell_of_terms(call, EVENT_NOTICE);
    for (int i = 0; !side && i < MAX_BRIEFINGS; i++) {
        const struct briefing *briefing = call->battle->briefing[i];
        if (briefing && briefing->side)
            add_notice(call,
                       "[side-has-briefing] `briefing %s{side}` has more, for that side alone.",
                       side_name(call->game, briefing->side));
    }
    return true;
}

bool do_briefing(struct call *call)
{
    const struct value *text = said(&call->request, "text");
    int side = number_said(&call->request, "side", NO_SIDE);
    const char *whose = side ? side_name(call->game, side) : "all sides";
    const int place = briefing_place(call->battle, side);
    if (!text && !said(&call->request, "off"))
        return choose_viewer(call, side, &side) && show_briefing(call, max_int(side, NO_SIDE));
    if (place < 0)
        return over_limit(call->error,
                          "[too-many-briefings] At most %d{limit} sides may have a briefing.",
                          MAX_SIDES);
    if (!text) {
        put_briefing(call->battle, place, NULL);
        add_summary(call, "[briefing-removed] The briefing for %s{side} is taken away.", whose);
        return true;
    }
    add_summary(call, "[briefing-added] Added to the briefing for %s{side}.", whose);
    return add_to_briefing(call, place, side, text->text);
}
