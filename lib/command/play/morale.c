/* The words and the replies of tests, rallies and a commander's word. */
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

bool read_rally(struct call *call)
{
    struct reader rest, ahead = call->words;
    if (split_after_unit(&call->words, "self", &rest)) {
        call->request.order.kind = ORDER_SELF_RALLY;
        call->request.uses &= ~(unsigned)U_ORDER;
        return expect_end(&rest) &&
               read_request(call, call->request.uses, NULL, !may_be_described(call));
    }
    if (!split_after_unit(&ahead, "with", &rest))
        return bad_input(call->error, "Who rallies it? Say `rally NAME self`, or `rally NAME with "
                                      "COMMANDER range 8`.");
    return read_parties(call);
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

bool read_grant(struct call *call)
{
    struct request *request = &call->request;
    struct party *party = request->party;
    struct reader *words = &call->words;
    if (!(party[0].named = take_unit(call)))
        return false;
    take_word(words, "half");
    request->order.word.grant = take_word(words, "charge") ? GRANT_CHARGE : GRANT_MOVE;
    if ((request->order.word.grant == GRANT_MOVE && !take_word(words, "move")) ||
        !take_word(words, "to"))
        return bad_input(call->error,
                         "Say what and to whom, as in `grant stewart move to guards range 8`.");
    if (!(party[1].named = take_unit(call)))
        return false;
    request->actors = 1;
    request->parties =
        1 + (whole_of(call->game, party[0].named) != whole_of(call->game, party[1].named));
    return read_words(words, &(struct sentence){call->play.book, request->uses, 1,
                                                &party[1].description, &request->options});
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
