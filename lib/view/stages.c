#include "view/stages.h"
#include <string.h>

static void add_phrase(struct buffer *text, const char *phrase)
{
    if (text->length) {
        const char last = text->data[text->length - 1];
        buffer_add(text, last == ':' || last == '.' || *phrase == '=' ? " " : ", ");
    }
    buffer_add(text, phrase);
}

/* The parts of a threat go in brackets after it; a lone one needs no number. Returns the last. */
static size_t add_modifiers(struct buffer *text, const json_t *steps, size_t first)
{
    size_t last = first;
    while (strcmp(text_of(json_array_get(steps, last + 1), "kind"), "modifier") == 0)
        last++;
    text->length--;
    for (size_t i = first; i <= last; i++) {
        const json_t *step = json_array_get(steps, i);
        buffer_printf(text, "%s%s", i == first ? " (" : ", ", text_of(step, "reason"));
        if (last > first)
            buffer_printf(text, i == first ? " %d" : " %+d", int_in(step, "amount"));
    }
    buffer_add(text, ")");
    return last;
}

static void add_die(struct stage *stage, const json_t *step)
{
    const bool mine = strcmp(text_of(step, "by"), "player") == 0;
    const char *lead = text_of(step, "lead"), *verdict = text_of(step, "verdict");
    if (stage->dice.length)
        buffer_add(&stage->dice, *lead ? lead : (stage->listed ? ", " : " "));
    buffer_printf(&stage->dice, "%d%s%s%s", int_in(step, "value"), mine ? "*" : "",
                  *verdict ? " " : "", verdict);
    stage->listed |= *verdict != '\0';
    stage->marked |= mine;
}

static void add_step(struct stage *stage, const json_t *step)
{
    const char *kind = text_of(step, "kind");
    struct buffer *text = &stage->text;
    if (strcmp(kind, "stage") == 0)
        stage->label = text_of(step, "text");
    else if (strcmp(kind, "die") == 0)
        add_die(stage, step);
    else if (strcmp(kind, "note") == 0)
        add_phrase(text, text_of(step, "text"));
    else if (strcmp(kind, "modifier") == 0 && text->length && text->data[text->length - 1] == ':')
        stage->next = add_modifiers(text, stage->steps, stage->next);
    else
        add_phrase(text, phrase("%+d %s", int_in(step, "amount"), text_of(step, "reason")).text);
}

bool next_stage(struct stage *stage, struct buffer *out)
{
    buffer_clear(&stage->text);
    buffer_clear(&stage->dice);
    stage->label = NULL;
    stage->listed = false;
    for (const json_t *step; (step = json_array_get(stage->steps, stage->next)); stage->next++) {
        if (stage->label && strcmp(text_of(step, "kind"), "stage") == 0)
            break;
        add_step(stage, step);
    }
    out->failed |= stage->text.failed || stage->dice.failed;
    if (stage->label && !out->failed)
        return true;
    buffer_free(&stage->text);
    buffer_free(&stage->dice);
    return false;
}
