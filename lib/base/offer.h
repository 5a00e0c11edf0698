/*
 * The lines that go with an error: those that may have been meant, and a question that would
 * settle it. The error's layout is frozen, so they are packed into the bytes after its marks.
 */
#ifndef BASE_OFFER_H
#define BASE_OFFER_H

#include "base/record.h"

/* An offer is a text of lines, each of which begins with one of these. */
enum offer_part {
    OFFER_LINE = 's',
    OFFER_QUESTION = 'q',
    OFFER_BLANK = 'b', /* the line, with `?` where the answer goes */
    OFFER_PLAIN = 'p'  /* what the line was read as */
};

/* Keeps as many of its first lines as there is room for. Any later change to the error drops them.
 */
void error_add_offer(assegai_error *error, const char *offer);

/* The keys "suggestions", "asks", "blank" and "plain", for those that the error has. */
void put_offer(assegai_result *result, const assegai_error *error);

/* The text of an error's first fact of that name, or "". */
struct phrase fact_of(const assegai_error *error, const char *name);

#endif
