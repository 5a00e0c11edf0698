/* A line cut into words, with whatever a word processor did to it undone. */
#ifndef WORDS_TOKENS_H
#define WORDS_TOKENS_H

#include "base/text.h"

struct token {
    const char *text; /* as typed, less its quotes */
    const char *key;  /* lower case, in one spelling; empty if it was quoted */
    int start, end;   /* bytes in the line */
    bool quoted;
};

struct tokens {
    struct token *token;
    int count;
    char *storage;
};

/* `tokens` is to be freed either way. */
bool tokenize(const char *line, struct tokens *tokens, assegai_error *error);
void tokens_free(struct tokens *tokens);

/* A stretch of tokens that is being read from the front. */
struct reader {
    const struct token *next, *end;
    assegai_error *error;
};

static inline struct reader reader_of(const struct tokens *tokens, assegai_error *error)
{
    return (struct reader){tokens->token, tokens->token + tokens->count, error};
}

static inline bool at_end(const struct reader *reader)
{
    return reader->next == reader->end;
}

/* Equal, apart from a plural and -ise or -ize. `name` is in lower case. */
bool same_word(const char *key, const char *name);

/* Takes the next token if it is this word. */
bool take_word(struct reader *reader, const char *name);

/* Cuts the reader short at this word, and gives what followed the word to `rest`. */
bool split_at(struct reader *reader, const char *name, struct reader *rest);

/* False, with an error, if anything is left. */
bool expect_end(struct reader *reader);

/* An error about one token. Always false. */
bool bad_token(const struct reader *reader, const struct token *token, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* A name as it must be typed to be read back as one token. */
struct phrase in_quotes(const char *name);

/* A token as it should be quoted in an error: not too long. */
struct phrase shown(const struct token *token);

#endif
