/* Reads a plain roll, such as 3d6+2 >= 10. */
#include "words/values.h"
#include <string.h>

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " ");
}

static const char *scan_signs(const char *text, int *sign)
{
    *sign = 1;
    text = skip_spaces(text);
    for (int signs = 0; signs < 2 && (*text == '+' || *text == '-'); signs++) {
        *sign = *text == '-' ? -*sign : *sign;
        text = skip_spaces(text + 1);
    }
    return text;
}

/* NULL if it is no term, or if it is past a limit: then `*fault` says which. */
static const char *scan_term(const char *text, struct roll *roll, const char **fault)
{
    int sign, count = 1, faces;
    text = scan_signs(text, &sign);
    const char *rest = (*text | 32) == 'd' ? text : scan_digits(text, &count);
    if (!rest)
        return NULL;
    if ((*rest | 32) != 'd') {
        roll->constant += sign * count;
        if (count <= MAX_ROLL_NUMBER && roll->constant <= MAX_ROLL_NUMBER &&
            roll->constant >= -MAX_ROLL_NUMBER)
            return rest;
        *fault = "its numbers may be at most 1,000,000";
        return NULL;
    }
    if (!(rest = scan_digits(rest + 1, &faces)))
        return NULL;
    if (count < 1 || roll->count + count > MAX_ROLL_DICE)
        *fault = "it may have 1 to 1,000 dice";
    else if (faces < 1 || faces > MAX_ROLL_FACES)
        *fault = "a die may have 1 to 1,000 faces";
    for (int i = 0; !*fault && i < count; i++)
        roll->die[roll->count++] = (short)(sign * faces);
    return *fault ? NULL : rest;
}

static const char *scan_sum(const char *text, struct roll *roll, const char **fault)
{
    do
        text = scan_term(text, roll, fault);
    while (text && (*(text = skip_spaces(text)) == '+' || *text == '-'));
    return text;
}

const char *scan_sign(const char *text, enum comparison *comparison)
{
    static const struct {
        const char *sign;
        enum comparison comparison;
    } signs[] = {{">=", AT_LEAST}, {"=>", AT_LEAST}, {"<=", AT_MOST}, {"=<", AT_MOST},
                 {"==", EQUAL},    {"=", EQUAL},     {">", ABOVE},    {"<", BELOW}};
    for (int i = 0; i < COUNT(signs); i++)
        if (strncmp(text, signs[i].sign, strlen(signs[i].sign)) == 0) {
            *comparison = signs[i].comparison;
            return text + strlen(signs[i].sign);
        }
    return NULL;
}

/* d8 > d6+1 is d8-d6 > 1. */
static const char *scan_comparison(const char *text, struct roll *roll, const char **fault)
{
    const int count = roll->count, constant = roll->constant;
    enum comparison comparison;
    const char *rest = scan_sign(text, &comparison);
    if (!rest)
        return text;
    roll->comparison = comparison;
    roll->constant = 0;
    rest = scan_sum(rest, roll, fault);
    roll->target = roll->constant;
    roll->constant = constant;
    for (int i = count; i < roll->count; i++)
        roll->die[i] = (short)-roll->die[i];
    return rest;
}

/* d8 d10 vs d6: two dice or more, and then the one that they are to beat. */
static bool scan_contest(const char *text, struct roll *roll)
{
    const char *fault = NULL;
    int terms = 0;
    for (; text && (*text | 32) != 'v'; terms++)
        if ((text = scan_term(text, roll, &fault)))
            text = *text == ' ' && !strchr("+-", text[1]) ? text + 1 : NULL;
    if (text && (text[1] | 32) == 's' && text[2] == ' ' && (text[3] | 32) == 'd' &&
        is_digit(text[4]) && parse_whole(text + 4, &roll->against) && roll->against >= 1 &&
        roll->against <= MAX_ROLL_FACES && terms > 1 && roll->count >= terms && !roll->constant &&
        roll->die[0] > 0)
        return true;
    roll->count = roll->constant = roll->against = 0;
    return false;
}

bool read_roll(struct reader *reader, struct roll *roll)
{
    if (at_end(reader))
        return bad_input(reader->error, "[roll-missing] Roll what? Give dice, as in `roll 2d6+1`.");
    struct buffer joined = {0};
    struct token whole = *reader->next;
    for (; !at_end(reader); reader->next++)
        buffer_printf(&joined, "%s%s", joined.length ? " " : "", reader->next->text);
    const char *text = whole.text = buffer_text(&joined), *fault = NULL;
    roll->count = roll->constant = roll->target = roll->against = 0;
    roll->comparison = NO_COMPARISON;
    if (scan_contest(text, roll))
        text = "";
    else if ((text = scan_sum(text, roll, &fault)))
        text = scan_comparison(text, roll, &fault);

    bool good = text && !*text && roll->count && !joined.failed;
    if (joined.failed)
        good = no_memory(reader->error);
    else if (fault)
        good = over_limit(reader->error, "[impossible-roll] Cannot roll `%s`{word}: %s{reason}.",
                          shown(&whole).text, fault);
    else if (!good)
        bad_token(reader, &whole,
                  "[not-a-roll] `%s`{word} is not a roll: write it like 2d6, d8-1 or 3d6+2 >= 10.",
                  shown(&whole).text);
    buffer_free(&joined);
    return good;
}
