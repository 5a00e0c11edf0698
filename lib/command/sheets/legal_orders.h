/* What `orders`, `options` and `forms` share. */
#ifndef COMMAND_SHEETS_LEGAL_ORDERS_H
#define COMMAND_SHEETS_LEGAL_ORDERS_H

#include "command/command.h"

struct order_list {
    struct order *order; /* for the caller to free */
    int count, room;
};

/* False if there is no memory. */
bool add_to_list(struct order_list *list, const struct order *order);
/* Those of a unit's orders that are legal, or that `force` would allow, and that the seat may give.
 */
bool list_orders(struct call *call, const struct game *game, const struct unit *unit,
                 struct order_list *list);
/* Says why a unit has none, or with NULL why nobody has. */
void note_no_orders(struct call *call, const struct unit *unit);

/* Whether the players must measure for it. */
bool needs_range(const struct game *game, const struct order *order);

/* A word that may be added to an order, and the key that it has in a request. */
struct extra_word {
    const char *key, *word;
};

#define MOST_EXTRA_WORDS 8
/* Returns how many. */
int extra_words(const struct call *call, const struct command *command, const struct order *order,
                struct extra_word word[MOST_EXTRA_WORDS]);

#endif
