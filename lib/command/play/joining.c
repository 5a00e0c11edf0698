/* The replies of orders that join and divide units. */
#include "command/play/play.h"

void tell_join(struct call *call, const struct attempt *attempt)
{
    const int parts = attempt->order->units;
    struct phrase names = {""};
    if (attempt->order->kind == ORDER_REJOIN) {
        add_summary(call, "%s rejoins %s.", NAME(unit_of(attempt, 1)), NAME(unit_of(attempt, 0)));
        return;
    }
    for (int i = 0; i < parts; i++)
        phrase_add(&names, i + 1 == parts ? " and " : ", ", "%s", NAME(unit_of(attempt, i)));
    put_text(call->result, call->root, "name", attempt->whole.name);
    add_summary(call, "%s stand as %s, in %s.", names.text, NAME(&attempt->whole),
                formation_names[attempt->whole.formation]);
}

void tell_split(struct call *call, const struct attempt *attempt)
{
    struct phrase names = {""};
    (void)attempt;
    EACH_UNIT (call->game, unit)
        if (unit_touched(&call->battle->draft, unit->id))
            phrase_add(&names, ", ", "%s", NAME(unit));
    add_summary(call, "Now apart: %s.", names.text);
}

void tell_detach(struct call *call, const struct attempt *attempt)
{
    announce_unit(call, unit_named(call->game, attempt->order->detach.name));
    announce_unit(call, unit_by_id(call->game, attempt->order->unit[0]));
}
