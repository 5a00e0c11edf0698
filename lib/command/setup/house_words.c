/* The commands that list a period's words and let a player add his own. */
#include "command/setup/setup.h"
#include "speech/phrases.h"
#include <string.h>

const struct token *name_said(const struct call *call)
{
    const struct value *name = said(&call->request, "name");
    return name ? name->words.next : NULL;
}

bool define_typed(struct call *call, define_fn *define, struct definer *definer)
{
    const struct value *definition = said(&call->request, "definition");
    call->words = (struct reader){definition->words.next, definition->words.end, call->error};
    *definer = (struct definer){call->battle, definition->text, &call->words, HOUSE, call->result};
    return define(definer);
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
    const struct token *name = name_said(call);
    struct definer definer;
    if (said(&call->request, "definition")) {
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

bool do_phrase(struct call *call)
{
    const struct rulebook *book = call->play.book;
    const struct token *name = name_said(call);
    struct definer definer;
    if (said(&call->request, "definition")) {
        if (!define_typed(call, define_phrase, &definer))
            return false;
        add_summary(call, "[phrase-defined] From now on, %s{words}.",
                    phrase_at(book, definer.index)->words);
        return true;
    }
    json_t *table = add_table(call, "", "Phrases", "Meaning");
    json_t *keys = put_object(call->result, call->root, "phrases");
    for (int i = 0; phrase_at(book, i); i++) {
        const char *words = phrase_at(book, i)->words, *means = strstr(words, MEANS);
        if (!means || (name && !strstr(words, name->key)))
            continue;
        const struct phrase phrases = phrase("%.*s", (int)(means - words), words);
        put_text(call->result, keys, phrases.text, means + strlen(MEANS));
        add_row(call, table, phrases.text, means + strlen(MEANS));
    }
    return !name || json_object_size(keys) ||
           bad_token(&call->words, name,
                     "[unknown-phrase] No phrase has `%s`{word} in it: `phrases` lists them.",
                     shown(name).text);
}

bool list_or_define(struct call *call, enum word_kind kind, define_fn *define, chart_fn *chart)
{
    const struct rulebook *book = call->play.book;
    const struct token *typed = name_said(call);
    struct definer definer;
    if (!said(&call->request, "definition")) {
        const int only = typed ? find_defined(book, kind, typed, call->error) : EVERY_ROW;
        if (typed && only < 0)
            return false;
        chart(call, only);
        return true;
    }
    if (!define_typed(call, define, &definer))
        return false;
    const char *name = kind == W_WEAPON ? book->weapon[definer.index].name
                                        : book->entry[definables[kind].list][definer.index]->name;
    chart(call, definer.index);
    add_summary(call, "[word-defined] %s %s{word}.", definer.added ? "Added" : "Changed", name);
    if (definer.origin == HOUSE && strcmp(typed->key, name) != 0)
        add_notice(call,
                   "[short-form-defined] `%s`{word} is another word for %s{meant}. To add a new "
                   "one, `undo` and choose another name.",
                   typed->key, name);
    return true;
}

bool do_weapon(struct call *call)
{
    return list_or_define(call, W_WEAPON, define_weapon, chart_weapons);
}

bool do_ability(struct call *call)
{
    return list_or_define(call, W_ABILITY, define_ability, chart_abilities);
}

bool do_pace(struct call *call)
{
    struct definer definer;
    const bool defines = said(&call->request, "definition");
    if (defines && !define_typed(call, define_pace, &definer))
        return false;
    chart_paces(call);
    if (defines)
        add_summary(call, "[pace-changed] Changed the pace: %s{pace}.", pace_names[definer.index]);
    return true;
}
