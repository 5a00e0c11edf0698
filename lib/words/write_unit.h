/* A unit as the words that would make it again, for rosters, scenarios and replies. */
#ifndef WORDS_WRITE_UNIT_H
#define WORDS_WRITE_UNIT_H

#include "base/text.h"
#include "rules/fields.h"

#define ALL_TRAITS (~UINT64_C(0))

/* Which of a unit's words to write. */
struct selection {
    unsigned properties, even_if_usual;
    uint64_t traits, even_if_absent;
    bool arms;
};

/* Adds each word to a line, after a space. Abilities go with ALL_TRAITS. */
void write_words(const struct rulebook *book, const struct unit *unit,
                 const struct selection *which, struct buffer *out);

/* Takes from a copy of a unit whatever `unit` would refuse or could not make again. */
void make_sayable(const struct rulebook *book, struct unit *unit);

/* "veteran", "2" or "british". */
struct phrase property_value(const struct unit *unit, enum property property);

/* The same as it is typed: "veteran", "leadership 2", or `side` and a name in quotes. */
struct phrase property_text(const struct rulebook *book, const struct unit *unit,
                            enum property property);

/* The fit figures, and the guns: "2 revolver 10 breech-rifle". */
void write_figures(const struct rulebook *book, const struct unit *unit, struct buffer *out);
void write_guns(const struct rulebook *book, const struct unit *unit, struct buffer *out);

#endif
