#include "base/offer.h"
#include "base/utf8.h"

/* The lines are much alike, so a run that came before is three bytes: this mark, how far back it
 * began, and its length. */
#define REPEAT '\2'
#define SHORTEST_RUN 4
#define LONGEST_RUN 255
#define LONGEST_OFFER 4096

/* Where an offer begins: after the sentence and its marks. */
static size_t offer_place(const assegai_error *error)
{
    size_t place = 0;
    for (int part = 0; part < 2 && place < sizeof error->text; part++)
        place += strnlen(error->text + place, sizeof error->text - place) + 1;
    return place;
}

static int longest_run(const char *offer, const char *at, int *back)
{
    int longest = 0;
    for (const char *from = at - min_int(LONGEST_RUN, (int)(at - offer)); from < at; from++) {
        int length = 0;
        while (length < LONGEST_RUN && at[length] != '\n' && from[length] == at[length])
            length++;
        if (length > longest) {
            longest = length;
            *back = (int)(at - from);
        }
    }
    return longest;
}

void error_add_offer(assegai_error *error, const char *offer)
{
    size_t place = offer_place(error), kept = place;
    for (const char *at = offer; *at && place + 4 < sizeof error->text;) {
        int back = 0;
        const int length = longest_run(offer, at, &back);
        if (length >= SHORTEST_RUN) {
            error->text[place++] = REPEAT;
            error->text[place++] = (char)back;
            error->text[place++] = (char)length;
            at += length;
        } else if ((error->text[place++] = *at++) == '\n') {
            kept = place;
        }
    }
    if (kept < sizeof error->text)
        memset(error->text + kept, 0, sizeof error->text - kept);
}

/* The caller may have filled the error in himself, so nothing in it is trusted. */
static void unpack_offer(const assegai_error *error, char offer[LONGEST_OFFER])
{
    const unsigned char *text = (const unsigned char *)error->text;
    size_t length = 0;
    for (size_t at = offer_place(error);
         at + 2 < sizeof error->text && text[at] && length + LONGEST_RUN < LONGEST_OFFER; at++) {
        if (text[at] != REPEAT) {
            offer[length++] = (char)text[at];
            continue;
        }
        const size_t back = text[++at];
        for (int left = text[++at]; left && back && back <= length; left--, length++)
            offer[length] = offer[length - back];
    }
    offer[length] = '\0';
}

void put_offer(assegai_result *result, const assegai_error *error)
{
    char offer[LONGEST_OFFER];
    unpack_offer(error, offer);
    for (char *line = offer, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        utf8_scrub(line);
        if (*line == OFFER_LINE)
            put_text(result, root_list(result, "suggestions"), NULL, line + 1);
        else if (*line == OFFER_QUESTION)
            put_text(result, result->root, "asks", line + 1);
        else if (*line == OFFER_BLANK)
            put_text(result, result->root, "blank", line + 1);
        else if (*line == OFFER_PLAIN)
            put_text(result, result->root, "plain", line + 1);
    }
}

struct phrase fact_of(const assegai_error *error, const char *name)
{
    const struct marks marks = marks_of(error);
    for (const struct mark *fact = marks.fact; fact < marks.fact + marks.facts; fact++)
        if (!strcmp(fact->name, name) && fact->start + fact->length <= (int)strlen(error->text))
            return phrase("%.*s", fact->length, error->text + fact->start);
    return (struct phrase){""};
}
