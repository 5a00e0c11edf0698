/* The replies of orders that join and divide units. */
#include "command/play/play.h"
#include "history/secrets.h"

/* A summary of a formation and all of its parts, which the request does not name. */
static struct event_heading about_touched(const struct call *call, struct subjects *touched)
{
    touched->count = 0;
    add_touched(touched, call->battle, true);
    return (struct event_heading){EVENT_SUMMARY, EVERYONE, touched->count, touched->id};
}

/* A formation stands at the lowest confidence among its parts. */
static void tell_entry(struct call *call, const struct attempt *attempt)
{
    const struct unit *unit = unit_of(attempt, 0), *whole = unit_of(attempt, 1);
    const int level = level_in(call->game, whole);
    put_text(call->result, call->root, "name", whole->name);
    add_summary(call, "[entered] %s{unit} runs into %s{target}, and is one of its parts.",
                NAME(unit), NAME(whole));
    if (level != whole->confidence)
        add_summary(call, "[takes-level] %s{unit} is now %s{confidence}.", NAME(whole),
                    confidence_names[level]);
}

void tell_join(struct call *call, const struct attempt *attempt)
{
    struct subjects touched;
    const int parts = attempt->order->units;
    struct phrase names = {""};
    if (attempt->order->kind == ORDER_ENTER) {
        tell_entry(call, attempt);
        return;
    }
    if (attempt->order->kind == ORDER_REJOIN) {
        add_summary(call, "[rejoined] %s{unit} rejoins %s{target}.", NAME(unit_of(attempt, 1)),
                    NAME(unit_of(attempt, 0)));
        return;
    }
    for (int i = 0; i < parts; i++)
        phrase_add(&names, i + 1 == parts ? " and " : ", ", "%s", NAME(unit_of(attempt, i)));
    put_text(call->result, call->root, "name", attempt->whole.name);
    add_event(call, about_touched(call, &touched),
              "[joined] %s stand as %s{unit}, in %s{formation}.", names.text, NAME(&attempt->whole),
              formation_names[attempt->whole.formation]);
}

void tell_split(struct call *call, const struct attempt *attempt)
{
    struct subjects touched;
    struct phrase names = {""};
    (void)attempt;
    EACH_UNIT (call->game, unit)
        if (unit_touched(&call->battle->draft, unit->id))
            phrase_add(&names, ", ", "%s", NAME(unit));
    add_event(call, about_touched(call, &touched), "[split] Now apart: %s.", names.text);
}

void tell_detach(struct call *call, const struct attempt *attempt)
{
    announce_unit(call, unit_named(call->game, attempt->order->detach.name));
    announce_unit(call, unit_by_id(call->game, attempt->order->unit[0]));
}
