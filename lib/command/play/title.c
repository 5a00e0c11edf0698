/* The line that heads an action, or its odds. */
#include "command/play/play.h"

static struct phrase fire_title(const struct call *call, const struct action *action)
{
    const struct fire_order *order = &action->fire;
    const struct unit *firer = unit_before(&call->request, 0),
                      *target = unit_before(&call->request, 1);
    struct play quiet = quietly(&call->play);
    struct firers firers;
    struct phrase title = phrase("%s %s%s at %s", NAME(firer), order->volley ? "volley" : "fire",
                                 firer->id ? "" : "s", NAME(target));
    choose_firers(&quiet, firer, order, &firers);
    if (order->range != NO_DISTANCE)
        phrase_add(&title, ", ", "%s\"", INCHES(order->range));
    if (order->range != NO_DISTANCE && firers.guns != ROCKET && !is_machine(firer))
        phrase_add(&title, " ", "(band %d of %s\")", firers.band, INCHES(firers.band_size));
    if (order->band)
        phrase_add(&title, ", ", "band %d", order->band);
    return title;
}

struct phrase action_title(const struct call *call, const struct action *action)
{
    const struct request *request = &call->request;
    struct phrase title = {""}, ranges = {""};
    if (request->kind == A_ROLL)
        return phrase("Roll %s", roll_text(&request->roll).text);
    if (request->kind == A_FIRE)
        return fire_title(call, action);
    if (request->parties == 1)
        return phrase("%s test%s%s", request->kind == A_REACTION ? "Reaction" : "Confidence",
                      unit_before(request, 0)->id ? " for " : "",
                      unit_before(request, 0)->id ? NAME(unit_before(request, 0)) : "");
    for (int i = 0; i < request->actors; i++) {
        phrase_add(&title, i + 1 < request->actors ? ", " : " and ", "%s",
                   NAME(unit_before(request, i)));
        if (request->kind == A_CHARGE && action->charge.range[i] != NO_DISTANCE)
            phrase_add(&ranges, ", ", "%s\"", INCHES(action->charge.range[i]));
    }
    if (request->kind == A_ENGAGEMENT && request->options.given[O_RANGE])
        ranges = phrase("%s\"", INCHES(request->options.value[O_RANGE]));
    const char *verb = unit_before(request, 0)->id ? "charge" : "charges";
    phrase_add(&title, " ", "%s %s", request->kind == A_CHARGE ? verb : "against",
               NAME(unit_before(request, request->actors)));
    if (*ranges.text || request->kind == A_MELEE)
        phrase_add(&title, ", ", "%s", request->kind == A_MELEE ? "hand to hand" : ranges.text);
    return title;
}
