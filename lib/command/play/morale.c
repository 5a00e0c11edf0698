/* The replies of tests, rallies and a commander's word. */
#include "command/play/play.h"
#include "game/phases.h"

static void tell_if_unmoved(struct call *call, const struct unit *unit)
{
    if (unit->confidence == unit_before(&call->request, 0)->confidence)
        add_summary(call, "[stays] %s{unit} stays %s{confidence}.", NAME(unit),
                    confidence_names[unit->confidence]);
}

void tell_test(struct call *call, const struct attempt *attempt)
{
    if (attempt->order->kind == ORDER_CONFIDENCE)
        tell_if_unmoved(call, unit_of(attempt, 0));
    else
        add_summary(call, "[reaction-test] %s",
                    attempt->outcome->value[M_PASSED] ? "Passed." : "Failed: the action is lost.");
}

void tell_of_colours(struct call *call)
{
    EACH_UNIT (call->game, unit)
        if (unit->colours_seen && !unit->joined && is_alive(call->game, unit) &&
            unit_touched(&call->battle->draft, unit->id))
            add_notice_of(call, unit,
                          "[colours-test-due] %s{unit} sees the colours %s{seen}, and must test: "
                          "`confidence %s`{cure}.",
                          NAME(unit), unit->colours_seen & SEEN_FALLEN ? "fall" : "retire",
                          unit->name);
}

void tell_recover(struct call *call, const struct attempt *attempt)
{
    const bool panicked = has(unit_before(&call->request, 0), T_PANICKED);
    const bool passed = attempt->outcome->value[M_PASSED];
    if (panicked || !passed)
        add_summary(call, "[recovery] %s{unit}: %s %s.", NAME(unit_of(attempt, 0)),
                    passed ? "No longer" : "Still", panicked ? "panicked" : "suppressed");
}

void tell_panic(struct call *call, const struct attempt *attempt)
{
    add_summary(call, "[panic-test] %s{unit}: %s.", NAME(unit_of(attempt, 0)),
                attempt->outcome->value[M_PASSED] ? "No panic" : "Panicked");
}

void tell_rally(struct call *call, const struct attempt *attempt)
{
    if (attempt->order->kind == ORDER_RALLY && !attempt->heard)
        add_summary(call, "[not-heard] The order does not reach %s{unit}.",
                    NAME(unit_of(attempt, 0)));
    else
        tell_if_unmoved(call, unit_of(attempt, 0));
}

void tell_word(struct call *call, const struct attempt *attempt)
{
    const char *heard = attempt->order->kind == ORDER_TRANSFER
                            ? "[fresh-activation] %s{unit} has a fresh activation."
                            : "[heard] %s{unit} hears the order.";
    add_summary(call, attempt->heard ? heard : "[not-heard] The order does not reach %s{unit}.",
                NAME(unit_of(attempt, 1)));
}

void tell_grant(struct call *call, const struct attempt *attempt)
{
    const enum grant grant = attempt->order->word.grant;
    const int left = max_int(0, grants_left(unit_of(attempt, 0), grant));
    put_int(call->result, call->root, "left", left);
    add_summary(
        call,
        "[granted] %s{unit} may make a half %s{grant}; %s{leader} has %d{left} more to grant.",
        NAME(unit_of(attempt, attempt->order->units - 1)), grant == GRANT_MOVE ? "move" : "charge",
        NAME(unit_of(attempt, 0)), left);
    if (call->request.options.given[O_SKIP])
        add_notice(call, "[needless-skip] A grant needs no test, so `skip` makes no difference.");
}
