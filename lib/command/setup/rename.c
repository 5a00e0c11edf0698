/* Gives a unit a new name, wherever the battle refers to it by the old one. */
#include "base/utf8.h"
#include "command/setup/setup.h"
#include "store/recruit.h"
#include <string.h>

/* All that is left of the line, so that it needs no quotes. */
static bool read_new_name(struct call *call, struct phrase *name)
{
    struct reader *words = &call->words;
    if (words->end - words->next > 1 && !take_word(words, "to"))
        take_word(words, "as");
    if (at_end(words))
        return bad_input(call->error, "Rename it what? Give both names, as in `rename a Impi`.");
    const struct token *first = words->next, *last = words->end - 1;
    if (last->hash_after && !last->quoted)
        return bad_token(words, first, "# begins a comment: put the new name in double quotes.");
    for (const struct token *token = first; token <= last && first < last; token++)
        if (token->quoted)
            return bad_token(words, token, "Put all of the new name in double quotes, or none.");
    *name = joined_text(first, (int)(words->end - first));
    const char *fault = unit_name_fault(name->text);
    return !fault || bad_token(words, first, "The name `%s` %s: choose another.",
                               shown(&(struct token){.text = name->text}).text, fault);
}

static bool is_free(struct call *call, const struct unit *named, const char *name)
{
    EACH_UNIT (call->game, unit)
        if (unit == named ? !strcmp(unit->name, name) : utf8_same(unit->name, name))
            return bad_input(call->error, "There is already a unit called %s: choose another name.",
                             unit->name);
    return true;
}

bool do_rename(struct call *call)
{
    const struct unit *named = take_unit(call);
    struct phrase name;
    struct unit_room room;
    if (!named || !read_new_name(call, &name) || !is_free(call, named, name.text))
        return false;
    EACH_UNIT (call->game, unit) {
        if (unit == named || !*unit->parent || unit_named(call->game, unit->parent) != named)
            continue;
        struct unit *copy = unit_copy(&room, unit);
        copy->parent = name.text;
        put_unit(call->game, copy);
    }
    struct unit *copy = unit_copy(&room, named);
    copy->name = name.text;
    /* A unit with a staff is its own parent. */
    if (utf8_same(named->parent, named->name))
        copy->parent = name.text;
    add_summary(call, "%s is now %s.", NAME(named), NAME(copy));
    put_text(call->result, call->root, "was", named->name);
    put_unit(call->game, copy);
    put_text(call->result, call->root, "name", name.text);
    return true;
}
