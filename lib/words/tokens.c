#include "words/tokens.h"
#include "base/utf8.h"
#include <stdlib.h>
#include <string.h>

/* What a pasted character stands for, or NULL if it stands for itself. */
static const char *plain_form(int code)
{
    static const struct {
        int first, last;
        const char *plain;
    } forms[] = {{'\t', '\r', " "},     {0xa0, 0xa0, " "},      {0xad, 0xad, ""},
                 {0xbd, 0xbd, ".5"},    {0xd7, 0xd7, "x"},      {0x2000, 0x200a, " "},
                 {0x200b, 0x200b, ""},  {0x200e, 0x200f, ""},   {0x2010, 0x2015, "-"},
                 {0x2018, 0x201b, "'"}, {0x201c, 0x201f, "\""}, {0x2026, 0x2026, ".."},
                 {0x202f, 0x202f, " "}, {0x2033, 0x2033, "\""}, {0x2060, 0x2060, ""},
                 {0x2212, 0x2212, "-"}, {0x2264, 0x2264, "<="}, {0x2265, 0x2265, ">="},
                 {0x3000, 0x3000, " "}, {0xfeff, 0xfeff, ""}};
    if (code >= ' ' && code <= '~')
        return NULL;
    for (int i = 0; i < COUNT(forms); i++)
        if (code >= forms[i].first && code <= forms[i].last)
            return forms[i].plain;
    return NULL;
}

/* The next character, made plain if it has a plain form. */
struct letter {
    const char *text;
    size_t length;
    const char *after;
    int code;
};

static struct letter letter_at(const char *at)
{
    struct letter letter = {at, 0, at, 0};
    letter.code = utf8_next(&letter.after);
    const char *plain = plain_form(letter.code);
    letter.length = plain ? strlen(plain) : (size_t)(letter.after - at);
    if (plain) {
        letter.text = plain;
        letter.code = *plain ? *plain : '_';
    }
    return letter;
}

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static char *write_key(char *out, const char *text)
{
    const char *start = out;
    for (; *text; text++) {
        const char lower = (char)(*text >= 'A' && *text <= 'Z' ? *text + 32 : *text);
        const long length = out - start;
        if (lower == 'r' && ((length >= 4 && (begins(out - 4, "armo") || begins(out - 4, "colo")))))
            *out++ = 'u';
        *out++ = (char)(lower == '_' ? '-' : lower);
    }
    *out++ = '\0';
    return out;
}

static bool not_text(const char *line, const char *at, int code, assegai_error *error)
{
    if (code == UTF8_INVALID)
        error_set(error, ASSEGAI_ERROR_INPUT, "This line is not UTF-8: save or type it as UTF-8.");
    else
        error_set(error, ASSEGAI_ERROR_INPUT,
                  "This line holds a control character (U+%04X): take it out.", (unsigned)code);
    if (error)
        error->column = (int)(at - line) + 1;
    return false;
}

/* A quote opens only at the start of a word, so that 14" is a distance. */
static bool cut_token(const char *line, const char **at, char **out, struct token *token,
                      assegai_error *error)
{
    struct letter letter = letter_at(*at);
    *token = (struct token){.text = *out, .start = (int)(*at - line), .quoted = letter.code == '"'};
    if (token->quoted)
        *at = letter.after;
    for (;; *at = letter.after) {
        if (!**at && token->quoted)
            return bad_input(error, "A quote is not closed: end the name with another \".");
        if (!**at)
            break;
        letter = letter_at(*at);
        /* Inside quotes, two quotes stand for one. */
        if (token->quoted && letter.code == '"' && *letter.after == '"') {
            letter.after++;
        } else if (letter.code == (token->quoted ? '"' : ' ')) {
            *at = token->quoted ? letter.after : *at;
            break;
        }
        if (utf8_is_control(letter.code))
            return not_text(line, *at, letter.code, error);
        memcpy(*out, letter.text, letter.length);
        *out += letter.length;
    }
    /* After a number a comma may be a decimal one with a stray space, so there it stays. */
    if (!token->quoted && *out - token->text > 1 && (*out)[-1] == ',' &&
        !strchr("0123456789+-.,", *token->text))
        --*out;
    *(*out)++ = '\0';
    token->end = (int)(*at - line);
    token->key = *out;
    *out = write_key(*out, token->quoted ? "" : token->text);
    return true;
}

bool tokenize(const char *line, struct tokens *tokens, assegai_error *error)
{
    const size_t length = strnlen(line, ASSEGAI_MAX_LINE + 1);
    *tokens = (struct tokens){0};
    if (length > ASSEGAI_MAX_LINE)
        return over_limit(error, "This line is too long: the limit is 64 KiB.");
    tokens->token = malloc((length / 2 + 1) * sizeof *tokens->token);
    tokens->storage = malloc(4 * length + 8);
    if (!tokens->token || !tokens->storage)
        return no_memory(error);
    char *out = tokens->storage;
    for (const char *at = line; *at;) {
        const struct letter letter = letter_at(at);
        if (letter.code == '#')
            break;
        if (letter.code == ' ' || !letter.length)
            at = letter.after;
        else if (!cut_token(line, &at, &out, &tokens->token[tokens->count++], error))
            return false;
    }
    return true;
}

void tokens_free(struct tokens *tokens)
{
    free(tokens->token);
    free(tokens->storage);
    *tokens = (struct tokens){0};
}

bool same_word(const char *key, const char *name)
{
    const char *start = key;
    while (*key &&
           (*key == *name || (*key == 's' && *name == 'z') || (*key == 'z' && *name == 's')))
        key++, name++;
    if (!*key && !*name)
        return true;
    if (key - start < 3)
        return false;
    const char *longer = *key ? key : name, *shorter = *key ? name : key;
    if (!*shorter)
        return !strcmp(longer, "s") || !strcmp(longer, "es");
    return (!strcmp(key, "y") && !strcmp(name, "ies")) ||
           (!strcmp(key, "ies") && !strcmp(name, "y"));
}

bool take_word(struct reader *reader, const char *name)
{
    if (at_end(reader) || !same_word(reader->next->key, name))
        return false;
    reader->next++;
    return true;
}

bool split_at(struct reader *reader, const char *name, struct reader *rest)
{
    *rest = (struct reader){reader->end, reader->end, reader->error};
    for (const struct token *token = reader->next; token < reader->end; token++)
        if (strcmp(token->key, name) == 0) {
            rest->next = token + 1;
            reader->end = token;
            return true;
        }
    return false;
}

bool expect_end(struct reader *reader)
{
    return at_end(reader) || bad_token(reader, reader->next, "`%s` does not belong here: drop it.",
                                       shown(reader->next).text);
}

bool bad_token(const struct reader *reader, const struct token *token, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    error_vset(reader->error, ASSEGAI_ERROR_INPUT, format, args);
    va_end(args);
    if (reader->error)
        reader->error->column = token->start + 1;
    return false;
}

struct phrase in_quotes(const char *name)
{
    struct phrase text = {"\""};
    for (; *name; name++)
        phrase_add(&text, "", *name == '"' ? "\"%c" : "%c", *name);
    phrase_add(&text, "", "\"");
    return text;
}

struct phrase shown(const struct token *token)
{
    const char *cut = token->text;
    for (int letters = 0; *cut && letters < 40; letters++)
        utf8_next(&cut);
    return phrase("%.*s%s", (int)(cut - token->text), token->text, *cut ? "..." : "");
}
