/* The dice, numbers and punctuation in a text. */
#include "speech/scanner.h"

/* 2d6, or d8+d6-1 with no spaces. Returns its end, or NULL. */
static const char *after_dice(const char *text)
{
    const char *end = NULL;
    int number;
    for (const char *at = text; at == text || *at == '+' || *at == '-';) {
        const char *term = at + (at > text), *rest = scan_digits(term, &number);
        const char *faces = *(rest ? rest : term) == 'd' ? (rest ? rest : term) + 1 : NULL;
        if (faces && is_digit(*faces))
            rest = scan_digits(faces, &number);
        else if (!end)
            return NULL;
        if (!rest)
            break;
        end = at = rest;
    }
    return end && *end == 's' && !is_letter(end[1]) ? end + 1 : end;
}

/* X3S or V(0). In lower case, x1 to x3 are counts. */
static const char *after_unit_value(const char *text, char typed)
{
    const char *digit = text + 1 + (text[1] == '(');
    if (!strchr("gtxve", *text) || typed == 'x' || *digit < '0' || *digit > '3')
        return NULL;
    const char *end = digit + 1 + (digit > text + 1 && digit[1] == ')');
    end += *end == 's';
    return is_alphanumeric(*end) ? NULL : end;
}

/* A dash between two numbers makes a span, and is no sign. */
static const char *after_number(const char *text, char before)
{
    const char *digits =
        text + ((*text == '+' || *text == '-') && !is_digit(before) && before != '"');
    const char *end = digits + strspn(digits, "0123456789");
    if (*end == '.' && is_digit(end[1]))
        end += 1 + strspn(end + 1, "0123456789");
    return end > digits ? end : NULL;
}

/* What is in quotes is a name, unless it is a key's value. */
static bool add_quoted(struct scanner *scanner)
{
    const char *text = scanner->lower.text;
    scanner->start = scanner->end;
    const struct unit *unit = scanner->speech->game ? name_at_hand(scanner) : NULL;
    if (unit && text[scanner->end] == '"') {
        scanner->end++;
        return add_name(scanner, unit);
    }
    scanner->end = scanner->start + (int)strcspn(text + scanner->start, "\"");
    return add_typed(scanner, I_UNKNOWN);
}

bool add_punctuation(struct scanner *scanner, const char *text)
{
    static const struct {
        const char *sign;
        enum item_kind kind;
        const char *text;
    } signs[] = {
        {"->", I_AT},         {"=>", I_AT},         {"\u2192", I_AT},     {"@", I_AT},
        {">=", I_SIGN, ">="}, {"<=", I_SIGN, "<="}, {">", I_SIGN, ">"},   {"<", I_SIGN, "<"},
        {"..", I_TO},         {"/", I_SLASH},       {"|", I_COMMA},       {",", I_COMMA},
        {";", I_COMMA},       {"&", I_AND},         {"%", I_ASK, "odds"}, {"+", I_AND}};
    const struct item *last = scanner->speech->item + scanner->speech->items;
    const bool follows_number = last->kind == I_NUMBER && last->end == scanner->start;
    scanner->end = scanner->start + 1;
    const bool is_value = scanner->start && strchr("=:", text[-1]);
    if (*text == '"' && is_alphanumeric(text[1]) && !is_value && !follows_number)
        return add_quoted(scanner);
    if ((follows_number && *text == '\'') ||
        (*text == '"' && last->kind == I_NUMBER && last->end + 1 >= scanner->start)) {
        scanner->end += text[1] == '\'';
        return add_item(scanner, I_MEASURE, *text == '"' || text[1] == '\'' ? "10000" : "120000",
                        SIZE_MAX);
    }
    if (follows_number && *text == '+' && !is_digit(text[1]))
        return add_item(scanner, I_SIGN, ">=", SIZE_MAX);
    if (*text == '-' && is_digit(text[1]))
        return add_typed(scanner, I_TO);
    if (!strncmp(text, "...", 3)) {
        scanner->end += 2;
        return true;
    }
    for (int i = 0; i < COUNT(signs); i++)
        if (!strncmp(text, signs[i].sign, strlen(signs[i].sign))) {
            scanner->end = scanner->start + (int)strlen(signs[i].sign);
            return add_item(scanner, signs[i].kind, signs[i].text ? signs[i].text : "", SIZE_MAX);
        }
    scanner->speech->is_question |= *text == '?' && scanner->start && text[-1] != ' ';
    if (*text == '.' || *text == '?' || *text == '!' || (*text == '-' && text[1] == ' '))
        return add_item(scanner, I_COMMA, "", 0);
    return strchr("=:-_()[]\"'`*", *text) || add_typed(scanner, I_UNKNOWN);
}

/* Where dice, a Unit Value or a number end, or NULL if there is none here. */
const char *after_pattern(const struct scanner *scanner, enum item_kind *kind)
{
    const char *text = scanner->lower.text + scanner->start, *end;
    *kind = I_DICE;
    if ((end = after_dice(text)))
        return end;
    *kind = I_WORD;
    if ((end = after_unit_value(text, scanner->speech->text.text[scanner->start])))
        return end;
    *kind = I_NUMBER;
    return after_number(text, (char)(scanner->start ? text[-1] : ' '));
}

bool add_pattern(struct scanner *scanner, enum item_kind kind, const char *end)
{
    const char *text = scanner->lower.text + scanner->start;
    scanner->end = (int)(end - scanner->lower.text);
    if (kind != I_WORD)
        return add_item(scanner, kind, text, (size_t)(end - text) - (end[-1] == 's'));
    struct item *item = add_typed(scanner, I_WORD);
    if (item)
        make_quality(item);
    return item;
}
