#include "command/phantoms.h"
#include "base/utf8.h"
#include "command/command.h"
#include <string.h>

/* With `whole`, the word must be all of the name's first, but for a plural. */
static bool begins_name(const char *name, const char *word, bool whole)
{
    const char *rest = utf8_after_prefix(name, word);
    return rest && (!whole || strchr(" -0123456789", rest[*rest == 's']));
}

static const struct unit *unit_like(const struct call *call, const struct token *token, bool whole)
{
    struct word word;
    if (!find_word(call->play.book, token->key, &word) || word.kind == W_PROPERTY ||
        (word.kind == W_CHOICE && word.index == P_QUALITY))
        return NULL;
    EACH_UNIT (call->game, unit)
        if (begins_name(unit->name, token->text, whole) ||
            begins_name(unit->name, word.name, whole))
            return unit;
    return NULL;
}

void note_likeness(const struct call *call, const struct token *token, struct party *party)
{
    if (!party->like_name && !says(&party->description, P_QUALITY) &&
        unit_like(call, token, party->spoken))
        party->like_name = token;
}

/* Whether a gun of this unit's is one that could be meant to fire at the target. */
static bool could_fire_at(const struct unit *unit, const struct unit *target)
{
    return !is_destroyed(unit) && !has(unit, T_DISABLED) && unit != target &&
           unit->joined != target->id && !(*unit->side_name && unit->side == target->side);
}

static const struct unit *carrier_of(const struct battle *battle, const struct description *words,
                                     const struct unit *target)
{
    if (says(words, P_QUALITY) || says(words, P_SIDE))
        return NULL;
    EACH_UNIT (&battle->game, unit)
        for (int i = 0; i < unit->gun_count && could_fire_at(unit, target); i++)
            if (memchr(words->gun, unit->gun[i].weapon, (size_t)words->guns))
                return unit;
    return NULL;
}

static bool check_party(struct call *call, int index)
{
    const struct request *request = &call->request;
    const struct party *party = &request->party[index];
    const struct description *words = &party->description;
    if (party->named || words->figures || words->template)
        return true;
    if (party->like_name &&
        forbid(&call->play, "phantom",
               "[phantom-unit] `%s`{word} describes a unit that is not on the table: name %s{unit} "
               "in full, or put a quality or a count first if you mean another.",
               shown(party->like_name).text, NAME(unit_like(call, party->like_name, false))))
        return false;
    const bool at_named = index < request->actors && request->parties > request->actors &&
                          request->party[request->actors].named;
    const struct unit *carrier =
        at_named ? carrier_of(call->battle, words, request->party[request->actors].named) : NULL;
    return !(carrier &&
             forbid(&call->play, "phantom",
                    "[phantom-gun] %s{unit} has that gun: name the unit, with `guns-only` to fire "
                    "no more. For a gun off the table, give its quality too.",
                    NAME(carrier)));
}

bool check_phantoms(struct call *call)
{
    if (!(call->command->flags & ROLLS))
        return true;
    for (int i = 0; i < call->request.parties; i++)
        if (!check_party(call, i))
            return false;
    return true;
}
