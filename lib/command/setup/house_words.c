/* The commands that list a period's words and let a player add his own. */
#include "command/setup/setup.h"
#include "command/sheets/quick_reference.h"
#include <string.h>

struct reader name_said(const struct call *call)
{
    const struct value *name = said(&call->request, "name");
    return name ? (struct reader){name->words.next, name->words.end, call->error}
                : (struct reader){0};
}

bool define_typed(struct call *call, define_fn *define, struct definer *definer)
{
    const struct value *definition = said(&call->request, "definition");
    call->words = (struct reader){definition->words.next, definition->words.end, call->error};
    *definer = (struct definer){call->battle, definition->text, &call->words, HOUSE, call->result};
    return define(definer);
}

static bool has_definition(const struct call *call)
{
    return said(&call->request, "definition");
}

static void say_defined(struct call *call, const struct definer *definer, const struct token *typed,
                        const char *name)
{
    add_summary(call, "[word-defined] %s %s{word}.", definer->added ? "Added" : "Changed", name);
    if (definer->origin == HOUSE && strcmp(typed->key, name) != 0)
        add_notice(call,
                   "[short-form-defined] `%s`{word} is another word for %s{meant}. To add a new "
                   "one, `undo` and choose another name.",
                   typed->key, name);
}

bool do_weapon(struct call *call)
{
    const struct rulebook *book = call->play.book;
    struct definer definer = {.index = EVERY_ROW};
    struct reader name = name_said(call);
    const struct token *typed = name.next;
    const bool defines = has_definition(call);
    if (defines && !define_typed(call, define_weapon, &definer))
        return false;
    if (typed && !defines && (definer.index = take_weapon(&name, book, "`weapon` lists them")) < 0)
        return false;
    chart_weapons(call, definer.index);
    if (defines)
        say_defined(call, &definer, typed, book->weapon[definer.index].name);
    return true;
}

static void list_templates(struct call *call, const char *only)
{
    const struct rulebook *book = call->play.book;
    json_t *table = add_table(call, "", "Template", "Words");
    json_t *keys = put_object(call->result, call->root, "templates");
    for (int house = 1; house >= 0; house--)
        for (int i = 0; template_at(book, i); i++) {
            const struct template *row = template_at(book, i);
            const char *name = row->entry.name;
            if ((row->entry.origin == HOUSE) != house || (only && !strstr(name, only)))
                continue;
            put_text(call->result, keys, name, row->words);
            struct buffer text = {0};
            write_template(row, &text);
            add_written(call, add_row(call, table, name), &text);
        }
}

bool do_template(struct call *call)
{
    const struct reader words = name_said(call);
    const struct token *name = words.next;
    struct definer definer;
    if (has_definition(call)) {
        if (!define_typed(call, define_template, &definer))
            return false;
        const struct template *row = template_at(call->play.book, definer.index);
        add_summary(call, "[template-defined] Template %s{word}: %s{words}.", row->entry.name,
                    row->words);
        return true;
    }
    list_templates(call, name ? name->key : NULL);
    return !name || json_object_size(json_object_get(call->root, "templates")) ||
           bad_token(
               &call->words, name,
               "[unknown-template] No template has `%s`{word} in its name: `templates` lists them.",
               shown(name).text);
}

struct kind {
    const char *name;
    enum word_kind word;
    enum list list;
    define_fn *define;
    void (*chart)(struct call *call, int only);
};

static bool take_entry(struct call *call, const struct kind *kind, int *index)
{
    const struct entry *const *entry = call->play.book->entry[kind->list];
    const struct reader name = name_said(call);
    const struct token *token = name.next;
    struct guess guess;
    struct word word;
    if (find_word_of(call->play.book, token->key, BIT(kind->word), &word)) {
        *index = word.index;
        return true;
    }
    guess_start(&guess, token->text, WORD_SIZE);
    for (int i = 0; entry[i]; i++)
        guess_offer(&guess, entry[i]->name, i);
    return guess_failed(&guess, &name, token, kind->name,
                        phrase("`%s` lists them", kind->name).text);
}

static bool list_or_define(struct call *call, const struct kind *kind)
{
    struct definer definer = {.index = EVERY_ROW};
    struct reader name = name_said(call);
    const struct token *typed = name.next;
    const bool defines = has_definition(call);
    if (defines ? !define_typed(call, kind->define, &definer)
                : typed && !take_entry(call, kind, &definer.index))
        return false;
    kind->chart(call, definer.index);
    if (defines)
        say_defined(call, &definer, typed, call->play.book->entry[kind->list][definer.index]->name);
    return true;
}

bool do_ability(struct call *call)
{
    return list_or_define(
        call, &(struct kind){"ability", W_ABILITY, ABILITIES, define_ability, chart_abilities});
}

static const struct kind terrains = {"terrain", W_TERRAIN, TERRAINS, define_terrain, chart_terrain};

bool take_terrain(struct call *call, int *index)
{
    return take_entry(call, &terrains, index);
}

bool list_or_define_terrain(struct call *call)
{
    return list_or_define(call, &terrains);
}

bool do_pace(struct call *call)
{
    struct definer definer;
    const bool defines = has_definition(call);
    if (defines && !define_typed(call, define_pace, &definer))
        return false;
    chart_paces(call);
    if (defines)
        add_summary(call, "[pace-changed] Changed the pace: %s{pace}.", pace_names[definer.index]);
    return true;
}
