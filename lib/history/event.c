#include "history/event.h"
#include <stdlib.h>
#include <string.h>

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

void drop_events_after(struct account *account, struct event *last)
{
    struct event **link = last ? &last->next : &account->first;
    for (struct event *event = *link, *next; event; event = next) {
        next = event->next;
        free(event);
    }
    *link = NULL;
    account->last = last;
}

void account_free(struct account *account)
{
    drop_events_after(account, NULL);
    free(account->command);
    free(account->dice);
    *account = (struct account){0};
}
