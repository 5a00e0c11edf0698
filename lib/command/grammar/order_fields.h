/* Which of a request's values goes where in an order. One table serves both ways. */
#ifndef COMMAND_GRAMMAR_ORDER_FIELDS_H
#define COMMAND_GRAMMAR_ORDER_FIELDS_H

#include "command/command.h"

struct order_field {
    const char *key; /* NULL ends a list */
    size_t place, size;
    int none; /* what the order holds if nothing was said */
    enum { FROM_SLOT, FROM_OPTION, FROM_SITUATION, FROM_PROPERTY } source;
    int which;  /* option, situation or property */
    int offset; /* that the order adds to what was said */
};

extern const struct order_field side_fields[], phase_fields[], fire_fields[], hold_fields[],
    charge_fields[], test_fields[], move_fields[], withdraw_fields[], down_fields[], form_fields[],
    word_fields[], hide_fields[], detach_fields[];

/* Some of a unit's words are no "what if", but the very thing that is ordered, as the formation of
 * `form` is. This makes those the request's values. */
bool take_ordered_words(struct call *call);

/* Makes the request's order, but for its units. */
void make_order(struct request *request, const struct options *options);

/* Adds to an object the keys that tell an order from others of its kind between the same units. */
void put_order_fields(assegai_result *record, json_t *to, const struct command *command,
                      const struct order *order);

/* Or NULL. */
const struct order_field *field_keyed(const struct command *command, const char *key);
/* Whether the value of that key is a word by itself, as "shell" is of "ammunition". */
bool takes_bare_word(const struct command *command, const char *key);

#endif
