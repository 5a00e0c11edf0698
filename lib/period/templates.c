/* `template NAME WORD...` */
#include "period/definer.h"
#include "rules/formation.h"
#include "words/shadows.h"
#include <string.h>

/* A player's words are read first as they were typed, to show any that are cut short. */
static bool makes_a_unit(const struct definer *definer, const char *name)
{
    const struct rulebook *book = &definer->battle->book;
    assegai_error *error = definer->words->error;
    struct description description = {.template = definer->index + 1};
    struct unit_room room;
    struct unit *unit = unit_init(&room, name);
    return (definer->is_shipped ||
            read_words(definer->words, &(struct sentence){book, U_DESCRIBE | U_NEW_UNIT, 0,
                                                          &(struct description){0}, NULL})) &&
           describe(book, &description, false, unit, error) &&
           formation_possible(book, unit, error);
}

bool define_template(struct definer *definer)
{
    struct template template = {0};
    if (!claim_entry(definer, W_TEMPLATE, &template.entry) || definer->index < 0)
        return definer->index < 0;
    const struct token *first = definer->words->next, *last = definer->words->end - 1;
    if (last->end - first->start >= (int)sizeof template.words)
        return over_limit(definer->words->error,
                          "[template-too-long] A template may have 255 bytes of words.");
    copy_text(template.words, (size_t)(last->end - first->start) + 1, definer->line + first->start);
    for (char *tab = template.words; (tab = strpbrk(tab, "\t\n\v\f\r"));)
        *tab = ' ';
    const struct rulebook *book = &definer->battle->book;
    if (definer->is_shipped && book->has_house_words &&
        !mark_shadowed_words(book, &template, NULL, definer->words->error))
        return false;
    return keep_entry(definer, TEMPLATES, &template.entry) &&
           (definer->origin == COLONIAL || makes_a_unit(definer, template.entry.name));
}
