/* The words that describe a weapon. These tables drive `weapon`, its chart and battle files. */
#ifndef WORDS_WEAPON_WORDS_H
#define WORDS_WEAPON_WORDS_H

#include "words/unit_words.h"

enum weapon_field {
    WF_KIND,
    WF_FIREPOWER,
    WF_IMPACT,
    WF_MELEE,
    WF_DIE,
    WF_RAPID,
    WF_BAND,
    WF_LIMBERED,
    WF_UNLIMBERED,
    WF_DAMAGE,
    WF_CALIBRE,
    WF_SHOTS,
    WEAPON_FIELD_COUNT
};

extern const struct field weapon_fields[WEAPON_FIELD_COUNT];

/* The first eight notes have letters too, lowest bit first. */
#define NOTE_LETTERS "PCFBRJML"
#define LETTERED_NOTES 0xff

#define NOTE_COUNT 18
_Static_assert(NOTE_UPWARD == BIT(NOTE_COUNT - 1) && NOTE_COUNT < 31, "a note is a bit of an int");
_Static_assert(LETTERED_NOTES == BIT(sizeof NOTE_LETTERS - 1) - 1 && NOTE_LIGHT == BIT(7),
               "the notes with letters come first");
extern const struct note_row {
    const char *word, *about;
} note_rows[NOTE_COUNT];

/* The bit of the note with that word, or 0. */
int note_named(const char *key);

/* Letters and then words, as in "PC kills". */
struct phrase notes_text(int notes);
bool parse_notes(const char *text, int *notes);

#endif
