/* The events of a command, which go into its reply for whoever asked, and into the history. */
#ifndef COMMAND_EVENTS_H
#define COMMAND_EVENTS_H

#include "base/record.h"
#include "history/event.h"

struct call;

/* With no units in its heading, an event is about those that the request names. If there are none,
 * it is about those that the command turns out to touch. */
void add_event(struct call *call, struct event_heading heading, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* How a command came out, and what else to know. */
#define add_summary(call, ...) add_event(call, (struct event_heading){EVENT_SUMMARY}, __VA_ARGS__)
#define add_notice(call, ...) add_event(call, (struct event_heading){EVENT_NOTICE}, __VA_ARGS__)

/* The same about one unit, which the request need not name. */
#define add_summary_of(call, unit, ...) \
    add_event(call, (struct event_heading){EVENT_SUMMARY, EVERYONE, 1, &(unit)->id}, __VA_ARGS__)
#define add_notice_of(call, unit, ...) \
    add_event(call, (struct event_heading){EVENT_NOTICE, EVERYONE, 1, &(unit)->id}, __VA_ARGS__)

/* A notice about no unit, for a reply whose command is over. */
void add_late_notice(assegai_result *reply, const char *format, ...) PRINTF_LIKE(2, 3);

/* An error as a notice, with its own key and facts. Returns its "units" for the caller to fill. */
json_t *put_notice(assegai_result *reply, const assegai_error *notice);

/* Adds an event to a list, and returns its "units" for the caller to fill. */
json_t *put_event(assegai_result *result, json_t *list, enum event_kind kind, const char *text,
                  const struct marks *marks);

/* Puts in the reply what its viewer may hear of the draft's events, from this one on. */
void retell_events(struct call *call, const struct event *event);

/* Counts every unit that the request names among those that the command is about. */
void note_request(struct call *call);

/* Gives the draft its command and its dice, and every event of it an audience. */
void close_account(struct call *call);

#endif
