/* The words and the replies of tests, rallies and a commander's word. */
#include "command/play/play.h"
#include "game/phases.h"

static void tell_if_unmoved(struct call *call, const struct unit *unit)
{
    if (unit->confidence == unit_before(&call->scene, 0)->confidence)
        add_summary(call, "%s stays %s.", NAME(unit), confidence_names[unit->confidence]);
}

void tell_test(struct call *call, const struct deed *deed)
{
    if (deed->order->kind == ORDER_CONFIDENCE)
        tell_if_unmoved(call, unit_of(deed, 0));
    else
        add_summary(call, "%s",
                    deed->outcome->value[M_PASSED] ? "Passed." : "Failed: the action is lost.");
}

void tell_recover(struct call *call, const struct deed *deed)
{
    const bool panicked = has(unit_before(&call->scene, 0), T_PANICKED);
    const bool passed = deed->outcome->value[M_PASSED];
    if (panicked || !passed)
        add_summary(call, "%s: %s %s.", NAME(unit_of(deed, 0)), passed ? "No longer" : "Still",
                    panicked ? "panicked" : "suppressed");
}

void tell_panic(struct call *call, const struct deed *deed)
{
    add_summary(call, "%s: %s.", NAME(unit_of(deed, 0)),
                deed->outcome->value[M_PASSED] ? "No panic" : "Panicked");
}

bool read_rally(struct call *call)
{
    struct reader rest, ahead = call->words;
    if (split_after_unit(&call->words, "self", &rest)) {
        call->scene.order.kind = ORDER_SELF_RALLY;
        call->scene.uses &= ~(unsigned)U_ORDER;
        return expect_end(&rest) &&
               read_scene(call, call->scene.uses, NULL, !may_be_described(call));
    }
    if (!split_after_unit(&ahead, "with", &rest))
        return bad_input(call->error, "Who rallies it? Say `rally NAME self`, or `rally NAME with "
                                      "COMMANDER range 8`.");
    return read_parties(call);
}

void tell_rally(struct call *call, const struct deed *deed)
{
    if (deed->order->kind == ORDER_RALLY && !deed->heard)
        add_summary(call, "The order does not reach %s.", NAME(unit_of(deed, 0)));
    else
        tell_if_unmoved(call, unit_of(deed, 0));
}

void tell_word(struct call *call, const struct deed *deed)
{
    const char *heard =
        deed->order->kind == ORDER_TRANSFER ? "%s has a fresh activation." : "%s hears the order.";
    add_summary(call, deed->heard ? heard : "The order does not reach %s.", NAME(unit_of(deed, 1)));
}

bool read_grant(struct call *call)
{
    struct scene *scene = &call->scene;
    struct party *party = scene->party;
    struct reader *words = &call->words;
    if (!(party[0].named = take_unit(call)))
        return false;
    take_word(words, "half");
    scene->order.word.grant = take_word(words, "charge") ? GRANT_CHARGE : GRANT_MOVE;
    if ((scene->order.word.grant == GRANT_MOVE && !take_word(words, "move")) ||
        !take_word(words, "to"))
        return bad_input(call->error,
                         "Say what and to whom, as in `grant stewart move to guards range 8`.");
    if (!(party[1].named = take_unit(call)))
        return false;
    scene->actors = 1;
    scene->parties =
        1 + (whole_of(call->game, party[0].named) != whole_of(call->game, party[1].named));
    return read_words(words, &(struct sentence){call->play.book, scene->uses, 1,
                                                &party[1].description, &scene->options});
}

void tell_grant(struct call *call, const struct deed *deed)
{
    const enum grant grant = deed->order->word.grant;
    const int left = max_int(0, grants_left(unit_of(deed, 0), grant));
    put_int(call->result, call->root, "left", left);
    add_summary(call, "%s may make a half %s; %s has %d more to grant.",
                NAME(unit_of(deed, deed->order->units - 1)),
                grant == GRANT_MOVE ? "move" : "charge", NAME(unit_of(deed, 0)), left);
    if (call->scene.options.given[O_SKIP])
        add_notice(call, "A grant needs no test, so `skip` makes no difference.");
}
