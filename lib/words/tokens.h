/* A line cut into words, each of which knows the names that begin there. */
#ifndef WORDS_TOKENS_H
#define WORDS_TOKENS_H

#include "base/record.h"
#include "words/letters.h"

/* Whom a name belongs to. A former unit is one that was removed, renamed or undone. */
enum bearer { A_UNIT, A_SIDE, A_FORMER_UNIT, BEARER_COUNT };

struct token {
    const char *text; /* as typed, less its quotes */
    const char *key;  /* lower case, in one spelling; empty if it was quoted */
    int start, end;   /* bytes in the line */
    bool quoted;
    bool comma;       /* one was taken off its end */
    bool comma_apart; /* or stood alone after it */
    bool split;       /* it may be the rest of the number before it, as in `4, 5` */
    bool hash_after;  /* the comment after it begins like a number: `#2` */
    struct spelling {
        const char *name;
        int tokens;
    } spells[BEARER_COUNT]; /* the longest name of each kind that begins here, if any */
    assegai_result *reply;  /* which is told what it was short for, or NULL */
};

struct tokens {
    struct token *token;
    int count;
    char *storage;
};

/* The names that a line may hold without quotes. */
struct names {
    struct known_name {
        const char *text;
        enum bearer bearer;
    } * name;
    int count, capacity;
    uint32_t initials; /* of them all */
};

/* A bit for the first letter, in either case. Beyond ASCII it might stand for any. */
static inline uint32_t initial_of(const char *text)
{
    return *text > ' ' && *text <= '~' ? UINT32_C(1) << (*text & 31) : UINT32_MAX;
}

/* `tokens` is to be freed either way. Inside one of the names, # and " are letters. */
bool tokenize_among(const char *line, const struct names *names, assegai_result *reply,
                    struct tokens *tokens, assegai_error *error);
bool tokenize(const char *line, struct tokens *tokens, assegai_error *error);
void tokens_free(struct tokens *tokens);

/* A stretch of tokens that is being read from the front. */
struct reader {
    const struct token *next, *end;
    assegai_error *error;
};

static inline struct reader reader_of(const struct tokens *tokens, assegai_error *error)
{
    const struct token *first = tokens->token;
    return (struct reader){first, tokens->count ? first + tokens->count : first, error};
}

static inline bool at_end(const struct reader *reader)
{
    return reader->next == reader->end;
}

/* Equal, apart from a plural and -ise or -ize. `name` is in lower case. */
bool same_word(const char *key, const char *name);

/* Takes the next token if it is this word. */
bool take_word(struct reader *reader, const char *name);

/* The token after this one, or after the whole name that it begins. */
const struct token *past_name(const struct token *token, const struct token *end);

/* Cuts the reader short at this word, unless it is inside a name, and gives what followed the word
 * to `rest`. */
bool split_at(struct reader *reader, const char *name, struct reader *rest);

/* False, with an error, if anything is left. */
bool expect_end(struct reader *reader);

/* An error about one token. Always false. */
bool bad_token(const struct reader *reader, const struct token *token, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* A name as it must be typed to be read back as one token. */
struct phrase in_quotes(const char *name);

/* So many tokens, with a space between each two. */
struct phrase joined_text(const struct token *first, int count);

/* A token as it should be quoted in an error: not too long. */
struct phrase shown(const struct token *token);

#endif
