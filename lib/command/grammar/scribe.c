#include "command/grammar/scribe.h"
#include "base/utf8.h"
#include "command/grammar/pattern.h"
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

struct scribe scribe_for(const assegai_context *context, const struct game *game, bool ranges)
{
    struct scribe scribe = {context, game, false, ranges};
    EACH_UNIT (game, unit)
        scribe.spaces |= strchr(unit->name, ' ') || strchr(unit->side_name, ' ');
    return scribe;
}

static bool is_keyword(const assegai_context *context, const struct command *only, const char *key)
{
    if (only)
        return has_keyword(only->pattern, key);
    EACH_COMMAND (context, command)
        if (has_keyword(command->pattern, key))
            return true;
    return false;
}

static bool begins_longer_name(const struct game *game, const char *name)
{
    const struct phrase start = phrase("%s ", name);
    EACH_UNIT (game, unit)
        if (utf8_after_prefix(unit->name, start.text) ||
            utf8_after_prefix(unit->side_name, start.text))
            return true;
    return false;
}

/* An ability, such as `british`, is read as a name wherever a name may stand. */
struct phrase name_in(const struct scribe *scribe, const struct command *command, const char *name)
{
    struct phrase key;
    struct word word;
    copy_text(key.text, sizeof key.text, name);
    for (char *letter = key.text; *letter; letter++)
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter + 'a' - 'A' : *letter);
    const bool plain =
        strspn(key.text, LETTERS) > 1 && !key.text[strspn(key.text, LETTERS "0123456789-")] &&
        !is_listed(key.text, "and by dice show to toward towards away from") &&
        !is_keyword(scribe->context, command, key.text) &&
        (!find_word(scribe->game->book, key.text, &word) || word.kind == W_ABILITY) &&
        !(scribe->spaces && begins_longer_name(scribe->game, name));
    return plain ? phrase("%s", name) : in_quotes(name);
}

struct phrase name_text(const struct scribe *scribe, const char *name)
{
    return name_in(scribe, NULL, name);
}
