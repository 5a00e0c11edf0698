/* Numbers, distances, dice and choices. Each is read whole or not at all. */
#ifndef WORDS_VALUES_H
#define WORDS_VALUES_H

#include "dice/roll.h"
#include "rulebook/field.h"
#include "words/tokens.h"

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* What follows the digits at the start of a text, or NULL if there is none. */
const char *scan_digits(const char *text, int *value);

bool looks_numeric(const char *text);

static inline bool looks_like_dice(const char *key)
{
    key += *key == '-' || *key == '+';
    return looks_numeric(key + (*key == 'd'));
}

/* Digits with an optional sign, and nothing else. Too many digits saturate, and so fail any
 * limit that the caller then applies. */
bool parse_whole(const char *text, int *value);

/* Hundredths, from 14, 14.5, 14,5, 14-1/2, 14" or 14in. */
bool parse_distance(const char *text, int *value);

/* Takes a distance, which may be several tokens, as 8 1/2 inches is. False if there is none. */
bool take_distance(struct reader *reader, int *value);

/* Whether a distance comes next that says it is one, with an inch mark or the word. */
bool has_inches(const struct reader *reader);

/* d4 to d12, or a quality by name. */
bool parse_die(const char *key, int *faces);

/* Reads the value that follows the word `name`. */
bool read_value(struct reader *reader, const char *name, const struct value_spec *spec, int *value);

/* The same for a distance, in hundredths. */
bool read_distance(struct reader *reader, const char *name, int *value);

/* What a word takes, such as "1 to 3" or "low, medium or high". */
struct phrase spec_text(const struct value_spec *spec);
struct phrase value_text(const struct value_spec *spec, int value);

/* A name of a unit, side or place, into NAME_SIZE bytes. */
bool read_name(struct reader *reader, const char *what, char *name);
const char *name_fault(const char *name);

/* A comparison's sign, in any of its spellings. Returns what follows it, or NULL. */
const char *scan_sign(const char *text, enum comparison *comparison);

/* All that is left, as a plain roll. Dice after its comparison are taken from the total. */
bool read_roll(struct reader *reader, struct roll *roll);

#endif
