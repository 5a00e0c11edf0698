/* `phrase PHRASE[, PHRASE]... means WORD...` */
#include "speech/phrases.h"
#include "period/definer.h"

/* The words as they are kept: in lower case, with one space between them. */
static struct phrase kept_words(struct reader words)
{
    struct phrase text = {""};
    for (const struct token *token = words.next; token < words.end; token++)
        phrase_add(&text, " ", "%s%s", token->text,
                   (token->comma || token->comma_apart) && token + 1 < words.end ? "," : "");
    return in_lower_case(text.text);
}

static bool check_phrases(struct reader phrases)
{
    for (const struct token *token = phrases.next; token < phrases.end; token++)
        if (!*token->text || strpbrk(token->text, ",#") || *token->text == '"' ||
            *token->text == '-' || strstr(token->text, "  ") || strstr(token->text, "means"))
            return bad_token(&phrases, token,
                             "[bad-phrase] `%s`{word} cannot be part of a phrase: use plain "
                             "words, with a comma and a space between phrases.",
                             shown(token).text);
    return true;
}

/* Words for a unit, weapons with `or` between them, or `people` and then words. */
static bool check_meaning(const struct rulebook *book, struct reader meaning)
{
    struct description description = {0};
    struct options options = {0};
    struct reader rest;
    struct word word;
    if (!split_at(&meaning, "or", &rest)) {
        take_word(&meaning, "people");
        for (const struct token *token = meaning.next; token < meaning.end; token++)
            if (!looks_numeric(token->key) && !find_word(book, token->key, &word))
                return bad_token(&meaning, token,
                                 "[unknown-word] Unknown %s{wanted} `%s`{word}: a meaning is in "
                                 "whole words, which `help words` lists.",
                                 "word", shown(token).text);
        return read_words(
            &meaning, &(struct sentence){book, U_DESCRIBE | U_TERRAIN, 0, &description, &options});
    }
    for (meaning.end = rest.end;;) {
        if (at_end(&meaning))
            return bad_input(meaning.error, "[definition-missing] `or` needs a weapon after it.");
        if (find_defined(book, W_WEAPON, meaning.next++, meaning.error) < 0)
            return false;
        if (!take_word(&meaning, "or"))
            return expect_end(&meaning);
    }
}

bool define_phrase(struct definer *definer)
{
    const struct rulebook *book = &definer->battle->book;
    const struct reader all = *definer->words;
    struct reader phrases = all, meaning;
    struct template entry = {.entry.origin = (int)definer->origin};
    if (!split_at(&phrases, "means", &meaning) || at_end(&phrases) || at_end(&meaning) ||
        phrases.end[-1].comma)
        return bad_input(all.error, "[definition-missing] Say what it means, as in `phrase "
                                    "gaspipe means rifle-musket`.");
    if (definer->origin != COLONIAL && !(check_phrases(phrases) && check_meaning(book, meaning)))
        return false;
    const struct phrase words = kept_words(all);
    const char *means = strstr(words.text, MEANS);
    const int first =
        min_int((int)strcspn(words.text, ","), means ? (int)(means - words.text) : WORD_SIZE);
    copy_text(entry.words, sizeof entry.words, words.text);
    copy_start(entry.entry.name, WORD_SIZE, words.text, (size_t)first);
    definer->index = entry_place(book, PHRASES, entry.entry.name);
    if (strlen(words.text) >= sizeof entry.words || first >= WORD_SIZE ||
        definer->index >= list_limit(PHRASES))
        return over_limit(all.error,
                          "[phrase-too-long] There may be %d{limit} lines of phrases, each of 255 "
                          "bytes, with 31 in its first phrase.",
                          list_limit(PHRASES));
    const struct template *old = phrase_at(book, definer->index);
    if (!old || old->entry.origin != HOUSE || definer->origin == HOUSE)
        put_entry(definer->battle, PHRASES, definer->index, &entry.entry);
    return !definer->battle->game.no_memory || no_memory(all.error);
}
