/*
 * A command's pattern is its grammar. Reading, completion, usage and writing all walk it.
 *
 *   at              a keyword; `dead/killed` has a second spelling
 *   SIDE            a slot, which is a row of slots.c
 *   (a | b)         one of them
 *   [a | b]         one of them, or nothing
 *   {a | b}         the same for filler, which is accepted but never shown or offered
 *   ...             what comes before may be repeated
 *
 * Nothing is ever read twice, so no two alternatives may begin with the same term.
 */
#ifndef COMMAND_GRAMMAR_PATTERN_H
#define COMMAND_GRAMMAR_PATTERN_H

#include "base/text.h"

/* A keyword, with any other spellings, or a slot's name. It lies in its pattern. */
struct term {
    const char *text;
    int length;
    bool is_filler;
};

#define MOST_TERMS 24

struct terms {
    int count;
    bool may_end;
    struct term term[MOST_TERMS];
};

static inline bool is_slot(struct term term)
{
    return *term.text >= 'A' && *term.text <= 'Z';
}

static inline const char *after_term(struct term term)
{
    return term.text + term.length;
}

/* All that may come next, in the pattern's order. `at` is its start, or the end of a term. */
struct terms terms_after(const char *pattern, const char *at);

/* The next term from there in the text, whatever the brackets say. Its length is 0 at the end. */
struct term next_term(const char *at);
/* What is left of a keyword after its first spelling. */
struct term next_spelling(struct term keyword);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_TERM(pattern, each) \
    for (struct term each = next_term(pattern); each.length; each = next_term(after_term(each)))
#define EACH_SPELLING(keyword, each) \
    for (struct term each = (keyword); each.length > 0; each = next_spelling(each))
/* NOLINTEND(bugprone-macro-parentheses) */

/* A keyword in its first spelling. */
struct phrase keyword_of(struct term term);
/* Whether a token's key is any spelling of a keyword. */
bool spells_keyword(const char *key, struct term term);
bool has_keyword(const char *pattern, const char *key);

#endif
