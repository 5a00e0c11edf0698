#include "words/tokens.h"
#include "base/utf8.h"
#include <stdlib.h>
#include <string.h>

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
        error_set(error, ASSEGAI_ERROR_INPUT,
                  "[not-text] This line is not UTF-8: save or type it as UTF-8.");
    else
        error_set(
            error, ASSEGAI_ERROR_INPUT,
            "[control-character] This line holds a control character (U+%04X{code}): take it out.",
            (unsigned)code);
    if (error)
        error->column = (int)(at - line) + 1;
    return false;
}

/* A quote opens only at the start of a word, so that 14" is a distance. */
static bool cut_token(const char *line, const char **at, bool in_name, char **out,
                      struct token *token, assegai_error *error)
{
    struct letter letter = letter_at(*at);
    token->text = *out;
    token->start = (int)(*at - line);
    token->quoted = letter.code == '"' && !in_name;
    if (token->quoted)
        *at = letter.after;
    for (;; *at = letter.after) {
        if (!**at && token->quoted)
            return bad_input(
                error, "[quote-not-closed] A quote is not closed: end the name with another \".");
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
    token->comma = !token->quoted && *out - token->text > 1 && (*out)[-1] == ',';
    *out -= token->comma;
    *(*out)++ = '\0';
    token->end = (int)(*at - line);
    token->key = *out;
    *out = write_key(*out, token->quoted ? "" : token->text);
    return true;
}

/* How many words of a text spell a name, however they are spaced; or 0. */
static int words_spelling(const char *text, const char *name)
{
    char word[256];
    int words = 0;
    for (size_t length; *name; name += length + strspn(name + length, " "), words++) {
        if (words && *text != ' ')
            return 0;
        length = strcspn(name, " ");
        copy_text(word, length < sizeof word ? length + 1 : sizeof word, name);
        if (!(text = utf8_after_prefix(text + strspn(text, " "), word)))
            return 0;
    }
    text += *text == ',';
    return !*text || *text == ' ' ? words : 0;
}

/* Most names part from the text in their first few letters, and that is quick to see. */
static bool surely_differs(const char *text, const char *name)
{
    const unsigned char *a = (const unsigned char *)text, *b = (const unsigned char *)name;
    for (; *a != ' ' && *b > ' ' && (*a | *b) < 0x80; a++, b++)
        if (!*a || (*a ^ *b) & ~32)
            return true;
    return false;
}

/* Notes the names that begin at a word of the line. Returns the most words in any of them. */
static int spell_names(const char *at, const struct names *names, struct token *token)
{
    const struct phrase text = plain_text(at);
    int most = 0;
    for (int i = 0; i < names->count; i++) {
        const struct known_name *name = &names->name[i];
        if (surely_differs(text.text, name->text))
            continue;
        const int words = words_spelling(text.text, name->text);
        /* One word in quotes is a quoted name, even if a name has those quotes in it. */
        if (words > max_int(token->spells[name->bearer].tokens, *text.text == '"')) {
            token->spells[name->bearer] = (struct spelling){name->text, words};
            most = max_int(most, words);
        }
    }
    return most;
}

static void spell_quoted(const struct names *names, struct token *token)
{
    for (int i = 0; i < names->count; i++)
        if (utf8_same(names->name[i].text, token->text))
            token->spells[names->name[i].bearer] = (struct spelling){names->name[i].text, 1};
}

static bool is_digits(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

bool tokenize_among(const char *line, const struct names *names, assegai_result *reply,
                    struct tokens *tokens, assegai_error *error)
{
    const size_t length = strnlen(line, ASSEGAI_MAX_LINE + 1);
    *tokens = (struct tokens){0};
    if (length > ASSEGAI_MAX_LINE)
        return over_limit(error, "[line-too-long] This line is too long: the limit is 64 KiB.");
    tokens->token = malloc((length / 2 + 1) * sizeof *tokens->token);
    tokens->storage = malloc(4 * length + 8);
    if (!tokens->token || !tokens->storage)
        return no_memory(error);
    char *out = tokens->storage;
    int in_name = 0; /* words still to come */
    for (const char *at = line; *at;) {
        const struct letter letter = letter_at(at);
        struct token *token = &tokens->token[tokens->count];
        const bool first = !tokens->count;
        const bool lone_comma = letter.code == ',' && (!at[1] || at[1] == ' ') && !in_name;
        if (letter.code == ' ' || !letter.length || (lone_comma && !first)) {
            /* `36 , 10` is as good a point as `36, 10`. */
            if (lone_comma && !first)
                token[-1].comma_apart = true;
            at = letter.after;
            continue;
        }
        *token = (struct token){.reply = reply};
        if (names && names->initials & initial_of(at))
            in_name = max_int(in_name, spell_names(at, names, token));
        if (letter.code == '#' && (first || !in_name)) {
            if (!first)
                token[-1].hash_after = at[1] >= '0' && at[1] <= '9';
            break;
        }
        if (!cut_token(line, &at, in_name, &out, token, error))
            return false;
        if (names && token->quoted)
            spell_quoted(names, token);
        token->split =
            !first && token[-1].comma && is_digits(token[-1].text) && is_digits(token->text);
        in_name -= in_name > 0;
        tokens->count++;
    }
    return true;
}

bool tokenize(const char *line, struct tokens *tokens, assegai_error *error)
{
    return tokenize_among(line, NULL, NULL, tokens, error);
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

const struct token *past_name(const struct token *token, const struct token *end)
{
    const int tokens = max_int(token->spells[A_UNIT].tokens, token->spells[A_SIDE].tokens);
    return token + clamp(tokens, 1, (int)(end - token));
}

bool split_at(struct reader *reader, const char *name, struct reader *rest)
{
    *rest = (struct reader){reader->end, reader->end, reader->error};
    for (const struct token *token = reader->next; token < reader->end;
         token = past_name(token, reader->end))
        if (strcmp(token->key, name) == 0 && past_name(token, reader->end) == token + 1) {
            rest->next = token + 1;
            reader->end = token;
            return true;
        }
    return false;
}

bool expect_end(struct reader *reader)
{
    return at_end(reader) ||
           bad_token(reader, reader->next, "[extra-word] `%s`{word} does not belong here: drop it.",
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

struct phrase joined_text(const struct token *first, int count)
{
    struct phrase text = {""};
    for (int i = 0; i < count; i++)
        phrase_add(&text, " ", "%s%s", first[i].text, first[i].comma && i + 1 < count ? "," : "");
    return text;
}

struct phrase shown(const struct token *token)
{
    const char *cut = token->text;
    for (int letters = 0; *cut && letters < 40; letters++)
        utf8_next(&cut);
    return phrase("%.*s%s", (int)(cut - token->text), token->text, *cut ? "..." : "");
}
