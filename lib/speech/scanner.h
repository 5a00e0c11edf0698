/* What the files that scan a text share. */
#ifndef SPEECH_SCANNER_H
#define SPEECH_SCANNER_H

#include "speech/phrases.h"

struct scanner {
    struct speech *speech;
    struct phrase lower;
    int start, end; /* of what is in hand */
    bool has_ending;
    const char *long_side[MAX_SIDES]; /* names of several words */
    int long_sides;
    uint32_t initials; /* of the names of units */
    struct likely_phrases likely;
};

static inline bool is_alphanumeric(char c)
{
    return is_letter((char)(c | 32)) || is_digit(c);
}

static inline struct item *add_item(struct scanner *scanner, enum item_kind kind, const char *text,
                                    size_t length)
{
    struct speech *speech = scanner->speech;
    struct item *item = insert_item(speech, speech->item + 1 + speech->items, kind);
    if (!item)
        return NULL;
    item->start = scanner->start;
    item->end = scanner->end;
    item->has_ending = scanner->has_ending;
    if (kind == I_NUMBER)
        copy_start(item->value, sizeof item->value, text, length);
    else
        copy_start(item->text, sizeof item->text, text, length);
    return item;
}

/* What is in hand, just as it was typed. */
static inline struct item *add_typed(struct scanner *scanner, enum item_kind kind)
{
    return add_item(scanner, kind, scanner->speech->text.text + scanner->start,
                    (size_t)(scanner->end - scanner->start));
}

/* scan_names.c */
void note_names(struct scanner *scanner);
const struct unit *name_at_hand(struct scanner *scanner);
bool add_name(struct scanner *scanner, const struct unit *unit);
bool is_long_side(struct scanner *scanner);
bool name_begun(struct scanner *scanner, const struct match *match);
void complete_unknown(struct scanner *scanner, struct item *item);

/* scan_signs.c */
const char *after_pattern(const struct scanner *scanner, enum item_kind *kind);
bool add_pattern(struct scanner *scanner, enum item_kind kind, const char *end);
bool add_punctuation(struct scanner *scanner, const char *text);

#endif
