/* What the parts of `forms` share. */
#ifndef COMMAND_SHEETS_FORMS_H
#define COMMAND_SHEETS_FORMS_H

#include "command/grammar/scribe.h"
#include "command/sheets/legal_orders.h"

/* A unit's orders, with room for what those of them that make a unit point to. */
struct form_orders {
    struct order_list list;
    struct phrase formation, detachment; /* names that are free */
    struct unit_room whole;
};

struct form {
    struct call *call;
    const struct command *command;
    struct scribe scribe;
    json_t *slots, *requests, *table;
};

/* form_orders.c */
/* Those that `orders` lists, a joined formation's fire as one, and what only a player calls for.
 * If the command is forced, they are all that the umpire could overrule. */
bool list_form_orders(struct call *call, const struct unit *unit, struct form_orders *orders);
/* Whether the seat may give it now. It rolls nothing. */
bool may_order(const struct call *call, const struct order *order);
/* Whether the unit could be one more of those who charge or join. */
bool may_take_part(const struct call *call, const struct order *order, const struct unit *unit);
/* As measured or remembered; or NO_DISTANCE. */
int range_known(const struct game *game, const struct order *order);

/* form_slots.c: the form has its requests already. */
void put_slots(struct form *form, const struct order *usual, const json_t *request);

#endif
