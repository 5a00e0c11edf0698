#include "command/grammar/pattern.h"
#include "words/tokens.h"
#include <string.h>

#define PUNCTUATION " ()[]{}|."
#define AGAIN "..."

static int nesting_of(char mark)
{
    return (mark == '(' || mark == '[' || mark == '{') -
           (mark == ')' || mark == ']' || mark == '}');
}

static bool is_repeated(const char *after)
{
    return *after == *AGAIN;
}

/* The bracket that closes (1) or opens (-1) the group which a place lies in. */
static const char *bracket_from(const char *at, int way)
{
    for (int depth = 0; (depth += way * nesting_of(*at)) >= 0;)
        at += way;
    return at;
}

struct term next_term(const char *at)
{
    at += strspn(at, PUNCTUATION);
    return (struct term){at, (int)strcspn(at, PUNCTUATION), false};
}

static void add_term(struct terms *terms, const char *at, bool is_filler)
{
    for (int i = 0; i < terms->count; i++)
        if (terms->term[i].text == at)
            return;
    if (terms->count < MOST_TERMS)
        terms->term[terms->count++] = (struct term){at, next_term(at).length, is_filler};
}

static void walk(const char *at, bool is_filler, struct terms *terms);

/* Walks into each of a group's alternatives. Returns its closing bracket. */
static const char *enter(const char *opening, struct terms *terms)
{
    const char *at = opening;
    for (int depth = 0; (depth += nesting_of(*at)); at++)
        if (at == opening || (depth == 1 && *at == '|'))
            walk(at + 1, *opening == '{', terms);
    return at;
}

static void walk(const char *at, bool is_filler, struct terms *terms)
{
    for (; *(at += strspn(at, " " AGAIN)); at++) {
        if (*at == '(') {
            enter(at, terms);
            return;
        }
        if (nesting_of(*at) > 0) {
            at = enter(at, terms);
        } else if (*at == '|' || nesting_of(*at) < 0) {
            at = bracket_from(at, 1);
            if (is_repeated(at + 1))
                enter(bracket_from(at - 1, -1), terms);
        } else {
            add_term(terms, at, is_filler);
            return;
        }
    }
    terms->may_end = true;
}

struct terms terms_after(const char *pattern, const char *at)
{
    struct terms terms;
    terms.count = 0;
    terms.may_end = false;
    if (is_repeated(at)) {
        const char *start = at;
        while (start > pattern && !strchr(PUNCTUATION, start[-1]))
            start--;
        add_term(&terms, start, false);
    }
    walk(at, false, &terms);
    return terms;
}

struct phrase keyword_of(struct term term)
{
    struct phrase word;
    copy_text(word.text, strcspn(term.text, "/" PUNCTUATION) + 1, term.text);
    return word;
}

struct term next_spelling(struct term keyword)
{
    const int first = (int)strcspn(keyword.text, "/" PUNCTUATION) + 1;
    return (struct term){keyword.text + first, keyword.length - first, keyword.is_filler};
}

bool spells_keyword(const char *key, struct term term)
{
    EACH_SPELLING (term, spelling)
        if (*key == *spelling.text && same_word(key, keyword_of(spelling).text))
            return true;
    return false;
}

bool has_keyword(const char *pattern, const char *key)
{
    EACH_TERM (pattern, term)
        if (spells_keyword(key, term))
            return true;
    return false;
}
