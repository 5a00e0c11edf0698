#include "words/side_names.h"
#include "base/utf8.h"
#include "words/guess.h"
#include <stdlib.h>
#include <string.h>

#define SHORTEST_STEM 3
#define TWO_SLIPS_FROM 7 /* letters */

static bool is_plural_of(const char *name, const char *singular)
{
    static const char *const endings[][2] = {{"", "s"}, {"", "es"}, {"y", "ies"}, {"man", "men"}};
    for (int i = 0; i < COUNT(endings); i++) {
        const int stem = (int)strlen(singular) - (int)strlen(endings[i][0]);
        if (strlen(singular) >= SHORTEST_STEM && !strcmp(singular + stem, endings[i][0]) &&
            utf8_same(name, phrase("%.*s%s", stem, singular, endings[i][1]).text))
            return true;
    }
    return false;
}

/* Red 1 and Red 2, or Team A and Team B, are told apart on purpose. */
static bool is_labelled(const char *name)
{
    const char *last = name + strlen(name);
    while (last > name && last[-1] != ' ' && last[-1] != '-')
        last--;
    return strpbrk(name, "0123456789") || strlen(last) < SHORTEST_STEM ||
           (last > name && !last[strspn(last, "ivx")]);
}

static bool is_cut_short(const char *name, const char *whole)
{
    const char *rest = utf8_after_prefix(whole, name);
    return rest && !strpbrk(rest, " -");
}

static bool is_misspelt(const char *name, const char *other)
{
    const int length = (int)strlen(name), others = (int)strlen(other);
    struct guess guess;
    guess_start(&guess, name, length + 1);
    guess.distance = min_int(length, others) >= TWO_SLIPS_FROM ? 2 : 1;
    if (abs(length - others) <= guess.distance)
        guess_offer(&guess, other, 0);
    return *guess.nearest.text;
}

static struct phrase without_s(struct phrase name)
{
    const size_t length = strlen(name.text);
    if (length > SHORTEST_STEM && name.text[length - 1] == 's')
        name.text[length - 1] = '\0';
    return name;
}

enum likeness likeness_of(const char *name, const char *other)
{
    const struct phrase a = in_lower_case(name), b = in_lower_case(other);
    if (is_plural_of(a.text, b.text) || is_plural_of(b.text, a.text))
        return TWIN;
    if (is_labelled(a.text) || is_labelled(b.text))
        return UNLIKE;
    const struct phrase one = without_s(a), two = without_s(b);
    const bool near = is_misspelt(a.text, b.text) || is_misspelt(one.text, two.text) ||
                      is_cut_short(one.text, two.text) || is_cut_short(two.text, one.text);
    return near ? NEAR_MISS : UNLIKE;
}

int side_like(const struct game *game, const struct sides *sides, const char *name,
              enum likeness likeness)
{
    for (const int *side = sides->side; side < sides->side + sides->count; side++)
        if (!utf8_same(name, side_name(game, *side)) &&
            likeness_of(name, side_name(game, *side)) == likeness)
            return *side;
    return NO_SIDE;
}

int side_meant(const struct game *game, const char *name)
{
    const struct sides sides = sides_of(game);
    return side_named(game, name) ? side_named(game, name) : side_like(game, &sides, name, TWIN);
}

bool settle_side(const struct game *game, struct play *play, int leaving, struct unit *unit)
{
    const char *name = unit->side_name;
    struct sides others = {0};
    if (!*name || side_named(game, name))
        return true;
    EACH_UNIT (game, other)
        if (other->side && other->side != leaving && whole_id(other) != unit->id &&
            others.count < MAX_SIDES && side_index(&others, other->side) < 0)
            others.side[others.count++] = other->side;
    const int twin = side_like(game, &others, name, TWIN),
              near = side_like(game, &others, name, NEAR_MISS);
    if (twin)
        unit->side_name = side_name(game, twin);
    return twin || !near ||
           !forbid(play, "sides",
                   "[side-near-miss] `%s`{word} would be a new side, and an enemy of %s: did you "
                   "mean `%s`{meant}?",
                   name, side_name(game, near), side_name(game, near));
}
