#include "words/guess.h"
#include "base/utf8.h"
#include <string.h>

#define LONGEST 40
#define MOST_LISTED 8

/* How many letters of one are nowhere in the other. */
static int letters_lacking(const char *text, const char *other)
{
    uint32_t letters = 0;
    int lacking = 0;
    for (; *other; other++)
        letters |= UINT32_C(1) << (*other & 31);
    for (; *text; text++)
        lacking += !(letters >> (*text & 31) & 1);
    return lacking;
}

/* Letters to add, drop, change or swap; or LONGEST, if that is plainly more than `most`. */
static int edit_distance(const char *a, const char *b, int most)
{
    const int rows = (int)strlen(a), columns = (int)strlen(b);
    int cost[LONGEST + 1][LONGEST + 1];
    if (rows > LONGEST || columns > LONGEST || rows - columns > most || columns - rows > most ||
        letters_lacking(a, b) > most)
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
    guess->wary = guess->everyday = false;
    guess->distance = strlen(typed) > 4 ? 2 : 1;
    guess->beginning.text[0] = guess->nearest.text[0] = '\0';
}

static bool ends_with_word(const char *name, const char *typed)
{
    const char *last = strrchr(name, '-');
    return last && same_word(typed, last + 1);
}

static bool is_listed_start(const char *typed, const char *words)
{
    for (const char *word = words; *word; word += strcspn(word, " ") + 1) {
        const char *rest = utf8_after_prefix(word, typed);
        if (rest && *rest == ' ')
            return true;
    }
    return false;
}

/* Whether it has a meaning of its own, which `rest` would change. The first half of a compound
 * always has, as `light` is no gun, except for those few that say it all. */
static bool is_everyday(const char *typed, const char *rest)
{
    static const char whole[] = "abandoned assistant friendly gentle higher medical metal nnc "
                                "siege steep very-heavy weak ";
    static const char others[] =
        "arm art ass assist ban bat batter blood can car casual check comb comma cove cult detach "
        "fat field fig for format friend gene gent he hi high ho leaders limb max me met music no "
        "nor not off office pan par pare pat path ran rang rap red revolve river rock route see "
        "she shot ski so sour swam we wit with woo ";
    return *rest == '-' ? !is_listed_start(typed, whole) : is_listed_start(typed, others);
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
        guess->everyday |= guess->wary && is_everyday(guess->typed, rest);
    } else if (guess->exact == NO_GUESS && guess->distance >= 0) {
        int distance = ends_with_word(name, guess->typed)
                           ? 1
                           : edit_distance(guess->typed, name, guess->distance);
        if (distance < guess->distance)
            guess->nearest.text[0] = '\0';
        if (distance <= guess->distance && !*guess->nearest.text)
            copy_text(guess->first_near, sizeof guess->first_near, name);
        if (distance <= guess->distance && strlen(guess->nearest.text) < 60 &&
            !strstr(guess->nearest.text, phrase("`%s`", name).text))
            phrase_add(&guess->nearest, " or ", "`%s`", name);
        guess->distance = min_int(guess->distance, distance);
    }
}

int guess_result(const struct guess *guess)
{
    if (guess->exact != NO_GUESS)
        return guess->exact;
    return guess->prefixes == 1 && !guess->everyday ? guess->prefixed : NO_GUESS;
}

int guess_taken(const struct guess *guess, const struct token *token)
{
    if (guess->exact == NO_GUESS && guess_result(guess) != NO_GUESS)
        note_completion(token, 1, guess->beginning.text);
    return guess_result(guess);
}

void note_completion(const struct token *first, int count, const char *full)
{
    assegai_result *reply = first->reply;
    if (!reply)
        return;
    const struct phrase typed = joined_text(first, count);
    json_t *list = root_list(reply, "completed"), *entry;
    size_t i;
    json_array_foreach (list, i, entry)
        if (!strcmp(text_of(entry, "typed"), typed.text) && !strcmp(text_of(entry, "word"), full))
            return;
    entry = put_object(reply, list, NULL);
    put_text(reply, entry, "typed", typed.text);
    put_text(reply, entry, "word", full);
}

bool guess_failed(const struct guess *guess, const struct reader *reader, const struct token *token,
                  const char *what, const char *hint)
{
    const char *unit = token->spells[A_UNIT].name, *side = token->spells[A_SIDE].name;
    if (unit || side)
        return bad_token(reader, token,
                         "[name-out-of-place] `%s`{word} is a %s{kind}, not a %s{wanted}: %s.",
                         unit ? unit : side, unit ? "unit" : "side", what, hint);
    if (guess->prefixes == 1 && guess->everyday)
        return bad_token(reader, token,
                         "[everyday-word] `%s`{word} is not taken as short for `%s`{meant}: if you "
                         "mean that, type it in full.",
                         shown(token).text, guess->beginning.text);
    if (guess->prefixes > 1)
        return bad_token(reader, token,
                         "[ambiguous-word] `%s`{word} could be %s{candidates}%s: type more of it.",
                         shown(token).text, guess->beginning.text,
                         guess->prefixes > MOST_LISTED ? " and more" : "");
    if (*guess->nearest.text)
        return bad_token(
            reader, token,
            "[unknown-word] Unknown %s{wanted} `%s`{word}: did you mean `%s`{meant}%s?", what,
            shown(token).text, guess->first_near,
            guess->nearest.text + strlen(guess->first_near) + 2);
    return bad_token(reader, token, "[unknown-word] Unknown %s{wanted} `%s`{word}: %s.", what,
                     shown(token).text, hint);
}

struct phrase either(const char *const *names, int most)
{
    struct phrase list = {""};
    for (int i = 0; i < most && names[i]; i++)
        phrase_add(&list, i + 1 < most && names[i + 1] ? ", " : " or ", "%s", names[i]);
    return list;
}
