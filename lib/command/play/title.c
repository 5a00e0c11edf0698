/* The line that heads an action, or its odds. */
#include "command/play/play.h"

static struct phrase fire_title(const struct call *call, const struct action *action)
{
    const struct fire_order *order = &action->fire;
    const struct unit *firer = unit_before(&call->scene, 0), *target = unit_before(&call->scene, 1);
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
    const struct scene *scene = &call->scene;
    struct phrase title = {""}, ranges = {""};
    if (scene->kind == A_ROLL)
        return phrase("Roll %s", roll_text(&scene->roll).text);
    if (scene->kind == A_FIRE)
        return fire_title(call, action);
    if (scene->parties == 1)
        return phrase("%s test%s%s", scene->kind == A_REACTION ? "Reaction" : "Confidence",
                      unit_before(scene, 0)->id ? " for " : "",
                      unit_before(scene, 0)->id ? NAME(unit_before(scene, 0)) : "");
    for (int i = 0; i < scene->actors; i++) {
        phrase_add(&title, i + 1 < scene->actors ? ", " : " and ", "%s",
                   NAME(unit_before(scene, i)));
        if (scene->kind == A_CHARGE && action->charge.range[i] != NO_DISTANCE)
            phrase_add(&ranges, ", ", "%s\"", INCHES(action->charge.range[i]));
    }
    if (scene->kind == A_ENGAGEMENT && scene->options.given[O_RANGE])
        ranges = phrase("%s\"", INCHES(scene->options.value[O_RANGE]));
    const char *verb = unit_before(scene, 0)->id ? "charge" : "charges";
    phrase_add(&title, " ", "%s %s", scene->kind == A_CHARGE ? verb : "against",
               NAME(unit_before(scene, scene->actors)));
    if (*ranges.text || scene->kind == A_MELEE)
        phrase_add(&title, ", ", "%s", scene->kind == A_MELEE ? "hand to hand" : ranges.text);
    return title;
}
