/* A few words about a unit, such as a roster's cell, in the plain form or in a player's own. */
#include "speech/speech.h"

static bool is_about_words(const assegai_error *error)
{
    static const char *const keys[] = {"unknown-word",    "everyday-word", "ambiguous-word",
                                       "bad-value",       "not-a-weapon",  "not-a-count",
                                       "unknown-pounder", "value-missing", "word-out-of-place"};
    const struct marks marks = marks_of(error);
    for (int i = 0; i < COUNT(keys); i++)
        if (!strcmp(marks.key, keys[i]))
            return true;
    return false;
}

bool read_in_any_words(assegai_result *reply, const char *text, enum unit_part which,
                       const struct sentence *sentence, text_reader *read, void *data,
                       assegai_error *error)
{
    const struct description before = *sentence->description;
    struct speech speech;
    struct phrase plain;
    assegai_error fault = {0};
    if (read(text, data, error))
        return true;
    if (!is_about_words(error))
        return false;
    begin_speech(&speech, sentence->book, text, &fault);
    if (!reword_unit(&speech, which, &plain)) {
        if (*speech.doubt.question.text)
            *error = fault;
        return false;
    }
    *sentence->description = before;
    if (!read(plain.text, data, &fault)) {
        if (fault.code == ASSEGAI_ERROR_MEMORY)
            *error = fault;
        return false;
    }
    note_completion(&(struct token){.text = text, .reply = reply}, 1,
                    *plain.text ? plain.text : "nothing");
    return true;
}
