#include "history/event.h"
#include <stdlib.h>
#include <string.h>

#define MOST_DIGITS 7 /* in a place in a sentence, which cannot be longer than its record */

void add_subject(struct subjects *subjects, int id)
{
    for (int i = 0; i < subjects->count; i++)
        if (subjects->id[i] == id)
            return;
    if (id)
        subjects->id[subjects->count++] = id;
}

bool keep_event(struct account *account, struct event_heading heading, const char *text,
                const char *marks)
{
    const size_t ids = (size_t)heading.units * sizeof *heading.unit, text_size = strlen(text) + 1,
                 marks_size = strlen(marks) + 1;
    struct event *event = malloc(sizeof *event + ids + text_size + marks_size);
    if (!event)
        return false;
    char *words = (char *)event->unit + ids;
    *event = (struct event){NULL, heading.kind, heading.audience, heading.units};
    if (ids)
        memcpy(event->unit, heading.unit, ids);
    event->text = memcpy(words, text, text_size);
    event->marks = memcpy(words + text_size, marks, marks_size);
    if (heading.kind == EVENT_COMMAND) {
        free(account->command);
        account->command = event;
    } else {
        *(account->last ? &account->last->next : &account->first) = event;
        account->last = event;
    }
    return true;
}

void account_free(struct account *account)
{
    for (struct event *event = account->first, *next; event; event = next) {
        next = event->next;
        free(event);
    }
    free(account->command);
    free(account->dice);
    *account = (struct account){0};
}

struct phrase pack_marks(const struct marks *marks)
{
    struct phrase packed;
    copy_text(packed.text, sizeof packed.text, marks->key);
    for (const struct mark *fact = marks->fact; fact < marks->fact + marks->facts; fact++)
        phrase_add(&packed, "", " %s%c%d:%d", fact->name, fact->is_number ? '#' : ':', fact->start,
                   fact->length);
    return packed;
}

/* Each takes its part from the start of the text, and is false if that is not there. */
static bool take_name(const char **text, char *name, size_t size)
{
    const size_t length = strspn(*text, "abcdefghijklmnopqrstuvwxyz_-");
    copy_text(name, length < size ? length + 1 : size, *text);
    *text += length;
    return length;
}

static bool take_number(const char **text, const char *leads, int *number)
{
    const size_t digits = **text && strchr(leads, **text) ? strspn(*text + 1, "0123456789") : 0;
    if (!digits || digits > MOST_DIGITS)
        return false;
    *number = (int)strtol(*text + 1, NULL, 10);
    *text += 1 + digits;
    return true;
}

struct marks unpack_marks(const char *packed)
{
    struct marks marks = {""};
    take_name(&packed, marks.key, sizeof marks.key);
    for (; marks.facts < MOST_FACTS && *packed++ == ' '; marks.facts++) {
        struct mark *fact = &marks.fact[marks.facts];
        if (!take_name(&packed, fact->name, sizeof fact->name))
            break;
        fact->is_number = *packed == '#';
        if (!take_number(&packed, ":#", &fact->start) || !take_number(&packed, ":", &fact->length))
            break;
    }
    return marks;
}
