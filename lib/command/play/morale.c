/* Commands about a unit's nerve, and the orders that reach it. */
#include "command/table.h"
#include "rules/recovery.h"
#include "rules/troops.h"

static bool conclude(struct call *call, bool passed)
{
    const struct scene *scene = &call->scene;
    for (int i = 0; i < scene->parties; i++) {
        struct body *body = &scene->body[i];
        share_confidence(&body->unit, scene->before[i].confidence, body->part, body->parts);
    }
    put_bool(call->result, call->root, "passed", passed);
    return book_scene(call);
}

bool do_recover(struct call *call)
{
    struct unit *unit = take_subject(call, U_DESCRIBE);
    if (!unit)
        return false;
    const bool panicked = has(unit, T_PANICKED);
    if (!panicked && !unit->suppression)
        return refuse(call->error, "%s is neither suppressed nor panicked.", NAME(unit));
    if (!spend(call->battle, &call->play, unit,
               &(struct attempt){.deed = DEED_RECOVER, .cost = panicked ? ACTIONS : 1}))
        return false;
    const bool passed =
        panicked ? recover_from_panic(&call->play, unit) : remove_suppression(&call->play, unit);
    if (panicked || !passed)
        add_summary(call, "%s: %s %s.", NAME(unit), passed ? "No longer" : "Still",
                    panicked ? "panicked" : "suppressed");
    return conclude(call, passed);
}

static bool is_there(struct call *call, const struct unit *unit)
{
    return unit && has_anyone(unit, call->error);
}

bool do_panic(struct call *call)
{
    struct unit *unit = take_subject(call, U_DESCRIBE);
    if (!is_there(call, unit) ||
        (has(unit, T_PANIC_TESTED) &&
         forbid(&call->play, "A unit tests for panic once a game, and %s has.", NAME(unit))))
        return false;
    const bool passed = test_for_panic(&call->play, unit);
    add_summary(call, "%s: %s.", NAME(unit), passed ? "No panic" : "Panicked");
    return conclude(call, passed);
}

static bool read_pair(struct call *call, const char *joint)
{
    struct scene *scene = &call->scene;
    scene->kind = A_REACTION;
    if (!read_scene(call, U_ORDER | U_DESCRIBE, joint, true) ||
        !muster_scene(call, &scene->options, NULL, 0))
        return false;
    const struct unit *a = unit_in(scene, 0), *b = unit_in(scene, 1);
    if (a->id == b->id)
        return refuse(call->error, "That takes two units, and both of these are %s.", NAME(a));
    if (*a->side && *b->side && !same_side(a, b))
        return refuse(call->error, "%s and %s are on different sides.", NAME(a), NAME(b));
    return is_there(call, a) && is_there(call, b) &&
           (scene->options.given[O_RANGE] ||
            bad_input(call->error, "How far apart are they? Add the distance, as in `range 8`."));
}

static bool give_order(struct call *call, struct unit *sender, const struct unit *receiver,
                       enum deed deed, bool *heard)
{
    const struct options *options = &call->scene.options;
    if (!spend(call->battle, &call->play, sender, &(struct attempt){.deed = deed, .cost = 1}) ||
        !communicate(&call->play, sender, receiver, options->value[O_RANGE],
                     option_or(options, O_SKIP, 0), heard))
        return false;
    if (!*heard)
        add_summary(call, "The order does not reach %s.", NAME(receiver));
    return true;
}

bool do_communicate(struct call *call)
{
    bool heard;
    if (!read_pair(call, "to") || !give_order(call, unit_in(&call->scene, 0),
                                              unit_in(&call->scene, 1), DEED_COMMUNICATE, &heard))
        return false;
    if (heard)
        add_summary(call, "%s hears the order.", NAME(unit_in(&call->scene, 1)));
    return conclude(call, heard);
}

bool do_transfer(struct call *call)
{
    bool heard;
    if (call->battle->turn.phase)
        return refuse(call->error,
                      "The phased turn has no activations to transfer: see `help grant`.");
    if (!read_pair(call, "to"))
        return false;
    struct unit *commander = unit_in(&call->scene, 0), *unit = unit_in(&call->scene, 1);
    if (!give_order(call, commander, unit, DEED_COMMUNICATE, &heard))
        return false;
    if (heard) {
        transfer_activation(call->battle, commander, unit);
        for (int i = 0; i < call->scene.body[1].parts; i++)
            call->scene.body[1].part[i]->act = unit->act;
        add_summary(call, "%s has a fresh activation.", NAME(unit));
    }
    return conclude(call, heard);
}

static bool rally_itself(struct call *call)
{
    struct unit *unit = take_subject(call, U_DESCRIBE);
    if (!is_there(call, unit) || !may_self_rally(&call->play, unit))
        return false;
    const bool passed = self_rally(&call->play, unit);
    if (!passed)
        add_summary(call, "%s stays %s.", NAME(unit), confidence_names[unit->confidence]);
    return conclude(call, passed);
}

bool do_rally(struct call *call)
{
    struct reader rest, ahead = call->words;
    bool passed;
    if (split_at(&call->words, "self", &rest))
        return expect_end(&rest) && rally_itself(call);
    if (!split_at(&ahead, "with", &rest))
        return bad_input(call->error, "Who rallies it? Say `rally NAME self`, or `rally NAME with "
                                      "COMMANDER range 8`.");
    if (!read_pair(call, "with"))
        return false;
    struct unit *unit = unit_in(&call->scene, 0), *commander = unit_in(&call->scene, 1);
    if (!may_rally(&call->play, unit) || !give_order(call, commander, unit, DEED_RALLY, &passed))
        return false;
    if (passed && !(passed = rally(&call->play, unit, commander)))
        add_summary(call, "%s stays %s.", NAME(unit), confidence_names[unit->confidence]);
    return conclude(call, passed);
}

bool do_stand(struct call *call)
{
    struct scene *scene = &call->scene;
    scene->kind = A_MELEE;
    if (!read_scene(call, U_DESCRIBE, "against", false) ||
        !muster_scene(call, &scene->options, NULL, 0))
        return false;
    struct unit *unit = unit_in(scene, 0), *enemy = unit_in(scene, 1);
    if (!check_enemies(call) || !may_melee(unit, call->error) || !may_melee(enemy, call->error))
        return false;
    const struct stand_outcome stood =
        roll_stand(&call->play, enemy, scene->body, aspect_of(enemy, unit));
    if (stood.back)
        add_summary(call, "%s must fall back %s\".", NAME(unit), INCHES(stood.back));
    else
        add_summary(call, "%s stands.", NAME(unit));
    return conclude(call, stood.passed);
}

/* Returns how many of them there were. */
static int give_up(struct call *call, enum figure_state from, enum figure_state to)
{
    struct body *body = call->scene.body;
    int count = 0;
    for (int i = 0; i < body->unit.count; i++) {
        if (body->unit.figure[i].state < from || body->unit.figure[i].state > to)
            continue;
        set_state(&body->unit, i, CAPTURED);
        count++;
    }
    scatter(&call->play, &body->unit, body->part, body->parts, true);
    return count;
}

bool do_surrender(struct call *call)
{
    struct scene *scene = &call->scene;
    struct reader ahead = call->words, rest;
    scene->kind = A_REACTION;
    if (!read_scene(call, 0, split_at(&ahead, "to", &rest) ? "to" : NULL, true) ||
        !muster_scene(call, &scene->options, NULL, 0) ||
        (scene->parties > 1 && !check_enemies(call)))
        return false;
    struct unit *unit = unit_in(scene, 0);
    if (!may_melee(unit, call->error) ||
        (unit->confidence != ROUTED &&
         forbid(&call->play, "Only routed troops surrender, and %s is %s.", NAME(unit),
                confidence_names[unit->confidence])))
        return false;
    const int prisoners = give_up(call, FIT, STABILISED);
    if (scene->parties > 1)
        unit_in(scene, 1)->prisoners += prisoners;
    return book_scene(call);
}

bool do_abandon(struct call *call)
{
    struct unit *unit = take_subject(call, 0);
    if (!unit)
        return false;
    if (!give_up(call, UNTREATED, STABILISED))
        return refuse(call->error, "%s has no wounded to leave.", NAME(unit));
    set_trait(unit, T_LEFT_WOUNDED, true);
    return book_scene(call);
}
