#include "words/guess.h"
#include "base/utf8.h"
#include <string.h>

#define LONGEST 40
#define MOST_LISTED 8

/* Letters to add, drop, change or swap. */
static int edit_distance(const char *a, const char *b)
{
    const int rows = (int)strlen(a), columns = (int)strlen(b);
    int cost[LONGEST + 1][LONGEST + 1];
    if (rows > LONGEST || columns > LONGEST)
        return LONGEST;
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + ((a[i - 1] | 32) != (b[j - 1] | 32)));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void guess_start(struct guess *guess, const char *typed, int shortest)
{
    guess->typed = typed;
    guess->shortest = shortest;
    guess->exact = guess->prefixed = NO_GUESS;
    guess->prefixes = 0;
    guess->distance = strlen(typed) > 4 ? 2 : 1;
    guess->beginning.text[0] = guess->nearest.text[0] = '\0';
}

static bool ends_with_word(const char *name, const char *typed)
{
    const char *last = strrchr(name, '-');
    return last && same_word(typed, last + 1);
}

void guess_offer(struct guess *guess, const char *name, int meaning)
{
    const char *rest = utf8_after_prefix(name, guess->typed);
    if (rest && !*rest) {
        guess->exact = meaning;
    } else if (rest && (int)strlen(guess->typed) >= guess->shortest) {
        if (meaning != guess->prefixed && ++guess->prefixes <= MOST_LISTED)
            phrase_add(&guess->beginning, ", ", "%s", name);
        guess->prefixed = meaning;
    } else if (guess->exact == NO_GUESS) {
        int distance = ends_with_word(name, guess->typed) ? 1 : edit_distance(guess->typed, name);
        if (distance < guess->distance)
            guess->nearest.text[0] = '\0';
        if (distance <= guess->distance && strlen(guess->nearest.text) < 60)
            phrase_add(&guess->nearest, " or ", "`%s`", name);
        guess->distance = min_int(guess->distance, distance);
    }
}

int guess_result(const struct guess *guess)
{
    if (guess->exact != NO_GUESS)
        return guess->exact;
    return guess->prefixes == 1 ? guess->prefixed : NO_GUESS;
}

bool guess_failed(const struct guess *guess, const struct reader *reader, const struct token *token,
                  const char *what, const char *hint)
{
    if (guess->prefixes > 1)
        return bad_token(reader, token, "`%s` could be %s%s: type more of it.", shown(token).text,
                         guess->beginning.text, guess->prefixes > MOST_LISTED ? " and more" : "");
    if (*guess->nearest.text)
        return bad_token(reader, token, "Unknown %s `%s`: did you mean %s?", what,
                         shown(token).text, guess->nearest.text);
    return bad_token(reader, token, "Unknown %s `%s`: %s.", what, shown(token).text, hint);
}

struct phrase either(const char *const *names, int most)
{
    struct phrase list = {""};
    for (int i = 0; i < most && names[i]; i++)
        phrase_add(&list, i + 1 < most && names[i + 1] ? ", " : " or ", "%s", names[i]);
    return list;
}
