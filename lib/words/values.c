#include "words/values.h"
#include "base/utf8.h"
#include "rules/unit.h"
#include "words/guess.h"
#include <string.h>

#define SATURATED 9999999

const char *scan_digits(const char *text, int *value)
{
    if (!is_digit(*text))
        return NULL;
    for (*value = 0; is_digit(*text); text++)
        *value = min_int(SATURATED, *value * 10 + (*text - '0'));
    return text;
}

bool looks_numeric(const char *text)
{
    return is_digit(text[text[0] && strchr("+-.", text[0]) != NULL]);
}

bool parse_whole(const char *text, int *value)
{
    const char *rest = scan_digits(text + (*text == '-' || *text == '+'), value);
    if (rest && *text == '-')
        *value = -*value;
    return rest && !*rest;
}

/* Digits beyond the hundredths round up, so that 8.001 is still past 8. A comma with three digits
 * after it might mark thousands, and is not guessed at. */
static const char *scan_decimal(const char *text, int *value)
{
    int whole = 0, fraction = 0, places = 0;
    bool beyond = false;
    if (*text != '.' && !(text = scan_digits(text, &whole)))
        return NULL;
    const char point = *text;
    if (point == '.' || point == ',') {
        for (text++; is_digit(*text); text++, places++) {
            fraction += places < 2 ? (*text - '0') * (places ? 1 : 10) : 0;
            beyond |= places >= 2 && *text != '0';
        }
        if (!places || (point == ',' && places == 3))
            return NULL;
    }
    *value = whole * 100 + fraction + beyond;
    return text;
}

/* Less than one, as a ruler divides it: 1/2, 3/8 or one character. */
static const char *scan_fraction(const char *text, int *value)
{
    int top, bottom;
    if (!strncmp(text, "\u00bc", 2) || !strncmp(text, "\u00be", 2)) {
        *value = strncmp(text, "\u00bc", 2) ? 75 : 25;
        return text + 2;
    }
    if (!(text = scan_digits(text, &top)) || *text != '/' ||
        !(text = scan_digits(text + 1, &bottom)) || !top || top >= bottom || bottom > 16)
        return NULL;
    *value = divide_up(100 * top, bottom);
    return text;
}

static const char *scan_number(const char *text, int *value)
{
    int fraction;
    const char *rest = scan_fraction(text, value);
    if (rest)
        return rest;
    if ((rest = scan_digits(text, value)) &&
        (rest = scan_fraction(rest + (*rest == '-'), &fraction))) {
        *value = *value * 100 + fraction;
        return rest;
    }
    return scan_decimal(text, value);
}

static bool is_inches(const char *text)
{
    static const char *const units[] = {"\"", "''", "in", "ins", "inch", "inches"};
    for (int i = 0; i < COUNT(units); i++)
        if (strcmp(text, units[i]) == 0)
            return true;
    return false;
}

bool parse_distance(const char *text, int *value)
{
    const char *rest = scan_number(text, value);
    return rest && (!*rest || is_inches(rest));
}

/* Takes a number in hundredths, with its fraction if that is the next token. Returns what is left
 * of the last token, or NULL. */
static const char *take_number(struct reader *reader, int *value)
{
    const struct token *token = reader->next++;
    const char *rest = scan_number(token->key, value), *more;
    int fraction;
    if (!rest || *rest || *value % 100 || token->comma || at_end(reader))
        return rest;
    /* A pasted half has become .5 by now. */
    const char *next = reader->next->key;
    if (!(more = *next == '.' ? scan_decimal(next, &fraction) : scan_fraction(next, &fraction)))
        return rest;
    reader->next++;
    *value += fraction;
    return more;
}

static bool take_inches(struct reader *reader, int *value, bool *marked)
{
    struct reader ahead = *reader;
    const char *rest = at_end(&ahead) ? NULL : take_number(&ahead, value);
    if (!rest || (*rest && !is_inches(rest)) || *value > MAX_DISTANCE)
        return false;
    /* `14 in position` is a distance and then a trait. */
    const bool unit_follows = !at_end(&ahead) && is_inches(ahead.next->key) &&
                              (ahead.end - ahead.next < 2 || strcmp(ahead.next->key, "in") != 0 ||
                               strcmp(ahead.next[1].key, "position") != 0);
    *marked = *rest || unit_follows;
    reader->next = ahead.next + unit_follows;
    return true;
}

bool take_distance(struct reader *reader, int *value)
{
    bool marked;
    return take_inches(reader, value, &marked);
}

bool has_inches(const struct reader *reader)
{
    struct reader ahead = *reader;
    bool marked;
    int value;
    /* In `20 in soft cover` the number is a count. */
    return take_inches(&ahead, &value, &marked) && marked &&
           (strcmp(ahead.next[-1].key, "in") != 0 || at_end(&ahead));
}

bool parse_die(const char *key, int *faces)
{
    for (int i = 0; quality_names[i]; i++)
        if (same_word(key, quality_names[i])) {
            *faces = die_at(i);
            return true;
        }
    return key[0] == 'd' && is_digit(key[1]) && parse_whole(key + 1, faces) && on_ladder(*faces);
}

static bool parse_choice(const struct token *token, const struct value_spec *spec, int *value)
{
    struct guess guess;
    guess_start(&guess, token->key, 1);
    for (*value = spec->low; *value <= spec->high; ++*value) {
        if (same_word(token->key, spec->choices[*value]))
            return true;
        guess_offer(&guess, spec->choices[*value], *value);
    }
    *value = guess_taken(&guess, token);
    return *value != NO_GUESS;
}

static bool take_whole(struct reader *reader, bool inches, int *value)
{
    if (!inches || !has_inches(reader))
        return parse_whole(reader->next++->key, value);
    if (!take_distance(reader, value) || *value % INCH)
        return false;
    *value /= INCH;
    return true;
}

static bool take_value(struct reader *reader, const struct value_spec *spec, int *value)
{
    const char *key = reader->next->key, *rest;
    switch (spec->type) {
    case V_DISTANCE:
        return take_distance(reader, value);
    case V_HALVES:
        rest = take_number(reader, value);
        if (!rest || *rest || *value % 50)
            return false;
        *value /= 50;
        return *value <= spec->high;
    case V_DIE:
        reader->next++;
        *value = 0;
        return parse_die(key, value) || (!spec->low && !strcmp(key, "none"));
    case V_CHOICE:
        return parse_choice(reader->next++, spec, value);
    default:
        return take_whole(reader, spec->inches, value) && *value >= spec->low &&
               *value <= spec->high;
    }
}

struct phrase spec_text(const struct value_spec *spec)
{
    switch (spec->type) {
    case V_NUMBER:
        return phrase("a whole number from %d to %d", spec->low, spec->high);
    case V_DISTANCE:
        return phrase("a distance from 0 to %d inches", MAX_DISTANCE / INCH);
    case V_DIE:
        return phrase("d4, d6, d8, d10 or d12");
    case V_CHOICE:
        return either(spec->choices + spec->low, spec->high - spec->low + 1);
    case V_HALVES:
        return phrase("0 to %d, in halves", spec->high / 2);
    default:
        return phrase("a name");
    }
}

struct phrase value_text(const struct value_spec *spec, int value)
{
    switch (spec->type) {
    case V_DISTANCE:
        return hundredths(value);
    case V_DIE:
        return value ? phrase("d%d", value) : phrase("none");
    case V_CHOICE:
        return phrase("%s", spec->choices[value]);
    case V_HALVES:
        return hundredths(value * 50);
    default:
        return phrase("%d", value);
    }
}

bool read_value(struct reader *reader, const char *name, const struct value_spec *spec, int *value)
{
    if (at_end(reader))
        return bad_input(reader->error, "[value-missing] `%s`{word} needs %s{wanted} after it.",
                         name, spec_text(spec).text);
    const struct token *token = reader->next;
    return take_value(reader, spec, value) ||
           bad_token(reader, token, "[bad-value] `%s`{field} takes %s{wanted}, not `%s`{word}.",
                     name, spec_text(spec).text, shown(token).text);
}

bool read_distance(struct reader *reader, const char *name, int *value)
{
    static const struct value_spec distance = {V_DISTANCE, 0, MAX_DISTANCE, NULL};
    return read_value(reader, name, &distance, value);
}

const char *name_fault(const char *name)
{
    if (!*name || *name == ' ' || name[strlen(name) - 1] == ' ')
        return "is empty, or begins or ends with a space";
    if (strlen(name) >= NAME_SIZE)
        return "is longer than the limit of 63 bytes";
    return utf8_printable(name) ? NULL : "holds a control character";
}

bool read_name(struct reader *reader, const char *what, char *name)
{
    if (at_end(reader))
        return bad_input(reader->error, "[name-missing] `%s`{word} needs a name after it.", what);
    const struct token *token = reader->next++;
    const char *fault = name_fault(token->text);
    if (fault)
        return bad_token(reader, token,
                         "[bad-name] The name `%s`{word} %s{reason}: choose another.",
                         shown(token).text, fault);
    copy_text(name, NAME_SIZE, token->text);
    return true;
}
