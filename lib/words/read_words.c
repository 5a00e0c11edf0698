/* Reads a run of words, completing those that are cut short and explaining the rest. */
#include "words/description.h"
#include <string.h>

/* A unit or a side where a word should be. */
static bool misplaced(const struct reader *reader, const struct token *token, unsigned uses)
{
    const char *unit = token->spells[A_UNIT].name, *side = token->spells[A_SIDE].name;
    if (unit)
        return bad_token(
            reader, token,
            "[unit-out-of-place] %s{unit} is a unit, and does not belong here: drop it.",
            titled(unit).text);
    if (uses & (U_FIRE | U_MELEE | U_CHARGE | U_SIMULATE) || !(uses & U_DESCRIBE))
        return bad_token(
            reader, token,
            "[side-out-of-place] `%s`{side} is a side: name a unit instead, or drop it.", side);
    return bad_token(reader, token, "[side-out-of-place] `%s`{side} is a side: %s`side %s`.", side,
                     uses & U_NEW_UNIT ? "say " : "name one of its units, or say ", side);
}

static bool no_such_word(const struct reader *reader, const struct token *token, unsigned uses,
                         const struct guess *guess)
{
    const bool like_name = uses & U_NEW_UNIT && *token->text >= 'A' && *token->text <= 'Z';
    if (token->quoted)
        return guess_failed(guess, reader, token, "name", "`show` lists the units");
    if (is_house_word(token->key) && (strstr(token->key, "pounder") || strstr(token->key, "pdr")))
        return guess_failed(guess, reader, token, "weapon",
                            "name its class, or add it as in `weapon 9-pounder like light-gun`");
    if (looks_numeric(token->key) && uses & U_DESCRIBE && !guess->prefixes && !*guess->nearest.text)
        return no_count(reader, token);
    return guess_failed(
        guess, reader, token, "word",
        like_name
            ? "`help words` lists them, and a new name with a space in it goes in double quotes"
            : "`help words` lists them");
}

bool read_short_word(struct reader *reader, const struct sentence *sentence, struct guess *guess)
{
    const struct token *token = reader->next++;
    if (token->spells[A_UNIT].name || token->spells[A_SIDE].name)
        return misplaced(reader, token, sentence->uses);
    guess->shortest = 3;
    offer_words(sentence->book, sentence->uses, guess);
    if (token->quoted || guess_result(guess) == NO_GUESS)
        return no_such_word(reader, token, sentence->uses, guess);
    const struct word word = word_numbered(sentence->book, guess_taken(guess, token));
    return apply_word(reader, sentence, &word);
}

bool read_any_word(struct reader *reader, const struct sentence *sentence)
{
    struct guess guess;
    const enum reading reading = read_word(reader, sentence);
    if (reading != READ_UNKNOWN)
        return reading;
    guess_start(&guess, reader->next->text, 3);
    return read_short_word(reader, sentence, &guess);
}

bool read_words(struct reader *reader, const struct sentence *sentence)
{
    while (!at_end(reader))
        if (!read_any_word(reader, sentence))
            return false;
    return true;
}

bool read_text(const char *text, const struct sentence *sentence, assegai_error *error)
{
    return read_text_for(NULL, text, sentence, error);
}

bool read_text_for(assegai_result *reply, const char *text, const struct sentence *sentence,
                   assegai_error *error)
{
    struct tokens tokens;
    bool good = tokenize_among(text, NULL, reply, &tokens, error);
    if (good) {
        struct reader reader = reader_of(&tokens, error);
        good = read_words(&reader, sentence);
    }
    tokens_free(&tokens);
    return good;
}
