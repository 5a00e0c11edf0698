/* The words that describe a weapon. These tables drive `weapon`, its chart and battle files. */
#ifndef WORDS_WEAPON_WORDS_H
#define WORDS_WEAPON_WORDS_H

#include "words/unit_words.h"

#define WEAPON_FIELD_COUNT 12
extern const struct field weapon_fields[WEAPON_FIELD_COUNT];

/* The first eight notes have letters too, lowest bit first. */
#define NOTE_LETTERS "PCFBRJML"
#define LETTERED_NOTES 0xff

#define NOTE_COUNT 18
extern const struct note_row {
    const char *word, *about;
} note_rows[NOTE_COUNT];

/* The bit of the note with that word, or 0. */
int note_named(const char *key);

/* Letters and then words, as in "PC kills". */
struct phrase notes_text(int notes);
bool parse_notes(const char *text, int *notes);

#endif
