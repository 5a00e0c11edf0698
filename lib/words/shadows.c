#include "words/shadows.h"
#include "words/description.h"
#include <string.h>

/* The `high` of `motivation high` is a value, which no word shadows. A staff is a word. */
static void pass_value(struct reader *reader, const struct word *word)
{
    const struct value_spec spec = word_spec(word);
    struct reader after = *reader;
    int value;
    if (word->kind != W_PROPERTY || word->index == P_STAFF || at_end(reader))
        return;
    if (spec.type == V_NAME)
        reader->next++;
    else if (read_value(&after, word->name, &spec, &value))
        *reader = after;
}

static void write_marked(const struct rulebook *book, struct reader reader, const char *text,
                         const char *name, struct buffer *out)
{
    int copied = 0;
    while (!at_end(&reader)) {
        const struct token *first = reader.next;
        struct word word, shadowed;
        const int tokens = peek_short_word(&reader, book, U_DESCRIBE | U_NEW_UNIT, &word);
        reader.next += max_int(1, tokens);
        if (!tokens)
            continue;
        if (origin_of_word(book, &word) == HOUSE && (!name || !strcmp(name, word.name)) &&
            find_built_in(book, word.name, &shadowed)) {
            buffer_printf(out, "%.*s" BUILT_IN "%s%s", first->start - copied, text + copied,
                          word.name, reader.next[-1].comma ? "," : "");
            copied = reader.next[-1].end;
            word = shadowed;
        }
        pass_value(&reader, &word);
    }
    buffer_add(out, text + copied);
}

bool mark_shadowed_words(const struct rulebook *book, struct template *template, const char *name,
                         assegai_error *error)
{
    struct tokens tokens;
    struct buffer words = {0};
    bool good = tokenize(template->words, &tokens, error);
    if (good)
        write_marked(book, reader_of(&tokens, NULL), template->words, name, &words);
    if (words.failed)
        good = no_memory(error);
    else if (words.length >= sizeof template->words)
        good = over_limit(error,
                          "[template-too-long] The template %s{template} uses a word that would be "
                          "shadowed, and has no room for `" BUILT_IN
                          "`: shorten it, or choose another name.",
                          template->entry.name);
    if (good)
        copy_text(template->words, sizeof template->words, buffer_text(&words));
    buffer_free(&words);
    tokens_free(&tokens);
    return good;
}
