/* Turns what a command said into working copies of its units, and the action between them. */
#include "command/call.h"
#include "rules/formation.h"
#include <stdlib.h>

static const char *role_name(const struct scene *scene, int party)
{
    const bool first = party < scene->actors;
    if (scene->kind == A_FIRE)
        return first ? "Firer" : "Target";
    if (scene->parties == 1)
        return "Unit";
    return first ? "Attacker" : "Defender";
}

static bool is_firer(const struct scene *scene, int party)
{
    return party == 0 && scene->kind == A_FIRE;
}

/* The parts of a formation fire separately; for all else the whole stands in for them. */
static bool muster_named(struct call *call, int party)
{
    const struct scene *scene = &call->scene;
    const struct unit *named = scene->party[party].named, *whole = whole_of(call->battle, named);
    struct body *body = &scene->body[party];
    if (!muster(call->battle, whole, body, call->error))
        return false;
    if (!is_firer(scene, party) || !body->parts)
        return true;
    if (named == whole)
        return refuse(call->error, "The parts of %s fire separately: name one, such as %s.",
                      NAME(whole), body->part[0]->name);
    const int confidence = body->unit.confidence;
    const struct shape shape = shape_of(&body->unit);
    call->scene.whole_shape = shape;
    body_free(body);
    unit_copy(&body->unit, named);
    body->unit.confidence = confidence;
    return true;
}

static bool lay_on(struct call *call, struct description *description, bool count_to_come,
                   struct body *body)
{
    if (body->parts && changes_figures(description))
        return refuse(call->error,
                      "%s is a joined formation: `set` the figures of its parts instead.",
                      NAME(&body->unit));
    return describe(call->play.book, description, count_to_come, &body->unit, call->error);
}

static bool muster_party(struct call *call, int party, struct overlay *overlay, int overlays)
{
    struct scene *scene = &call->scene;
    struct party *said = &scene->party[party];
    struct body *body = &scene->body[party];
    bool changed = said->spoken;
    body_free(body);
    body->as_one = true;
    if (!said->named)
        unit_init(&body->unit, role_name(scene, party));
    else if (!muster_named(call, party))
        return false;
    if (!lay_on(call, &said->description, scene->counts_to_come & BIT(party), body))
        return false;
    for (int i = 0; i < overlays; i++) {
        if (overlay[i].party != party)
            continue;
        changed = true;
        if (!lay_on(call, &overlay[i].description, scene->counts_to_come & BIT(party), body))
            return false;
    }
    unit_copy(&scene->before[party], &body->unit);
    return !changed || body_possible(call->play.book, body, call->error);
}

static int range_of(const struct call *call, const struct options *options, int actor)
{
    const struct scene *scene = &call->scene;
    if (actor && options->ranges)
        return options->range[actor - 1];
    if (options->given[O_RANGE] || options->given[O_BAND] || options->given[O_RANGE_DIE])
        return option_or(options, O_RANGE, NO_DISTANCE);
    if (scene->kind != A_FIRE && scene->kind != A_CHARGE)
        return NO_DISTANCE;
    const int a = unit_in(scene, actor)->id, b = unit_in(scene, scene->actors)->id;
    return a && b ? remembered_range(call->battle, a, b) : NO_DISTANCE;
}

static struct fire_order fire_order(const struct call *call, const struct options *options)
{
    const struct scene *scene = &call->scene;
    struct fire_order order =
        fire_at(range_of(call, options, 0), aspect_of(unit_in(scene, 0), unit_in(scene, 1)));
    order.band = option_or(options, O_BAND, 0);
    order.range_die = option_or(options, O_RANGE_DIE, 0);
    order.platoon = option_or(options, O_PLATOON, 0);
    order.ammunition = option_or(options, O_AMMUNITION, NO_AMMUNITION);
    order.arms = option_or(options, O_ARMS, ANY_ARMS);
    order.volley = options->situations & BIT(S_VOLLEY);
    order.rapid = options->given[O_RAPID];
    order.to_flank = options->given[O_TO_FLANK];
    order.situations = options->situations;
    if (unit_in(scene, 0)->joined && !order.platoon)
        order.firing = order.to_flank ? scene->whole_shape.flank : scene->whole_shape.ahead;
    order.firing = option_or(options, O_FIRING, order.firing);
    return order;
}

static void make_action(struct call *call, const struct options *options)
{
    struct scene *scene = &call->scene;
    struct action *action = &scene->action;
    *action = (struct action){.kind = scene->kind,
                              .body = scene->body,
                              .actors = scene->actors,
                              .bodies = scene->parties,
                              .roll = &scene->roll,
                              .situations = options->situations,
                              .threat = option_or(options, O_THREAT, NO_TEST)};
    if (scene->kind == A_FIRE)
        action->fire = fire_order(call, options);
    action->charge = (struct charge_order){.support_range = options->value[O_REACT],
                                           .rounds = option_or(options, O_ROUNDS, 0),
                                           .path = options->path,
                                           .half = options->given[O_HALF],
                                           .dismount = options->given[O_DISMOUNT],
                                           .withdraws = options->given[O_WITHDRAWS]};
    for (int i = 0; scene->kind != A_FIRE && i < scene->actors; i++) {
        action->charge.range[i] = range_of(call, options, i);
        if (scene->parties > scene->actors)
            action->charge.aspect[i] = aspect_of(unit_in(scene, i), unit_in(scene, scene->actors));
    }
}

bool muster_scene(struct call *call, const struct options *options, struct overlay *overlay,
                  int overlays)
{
    struct scene *scene = &call->scene;
    if (!scene->body && scene->parties) {
        scene->before = malloc((size_t)scene->parties * sizeof *scene->before);
        scene->body = scene->before ? malloc((size_t)scene->parties * sizeof *scene->body) : NULL;
        if (!scene->body)
            return no_memory(call->error);
        for (int i = 0; i < scene->parties; i++)
            scene->body[i].parts = 0;
    }
    for (int i = 0; i < scene->parties; i++)
        if (!muster_party(call, i, overlay, overlays))
            return false;
    make_action(call, options);
    return true;
}

static bool is_same_body(const struct battle *battle, const struct party *a, const struct party *b)
{
    return a->named && b->named && whole_of(battle, a->named) == whole_of(battle, b->named);
}

bool check_enemies(struct call *call)
{
    const struct scene *scene = &call->scene;
    const struct unit *target = unit_in(scene, scene->actors);
    for (int i = 0; i < scene->parties; i++)
        for (int j = 0; j < i; j++)
            if (is_same_body(call->battle, &scene->party[i], &scene->party[j]))
                return refuse(call->error,
                              i == scene->actors ? "%s cannot attack itself."
                                                 : "%s is named twice.",
                              NAME(unit_in(scene, i)));
    for (int i = 0; i < scene->actors; i++) {
        if (!same_side(unit_in(scene, i), target))
            continue;
        if (scene->kind == A_FIRE && !(scene->action.situations & BIT(S_FRIENDLY_FIRE)) &&
            forbid(&call->play, "%s is on the same side: add `friendly-fire` if you mean it.",
                   NAME(target)))
            return false;
        if (scene->kind != A_FIRE && forbid(&call->play, "%s is on the same side.", NAME(target)))
            return false;
    }
    return !(has(target, T_HIDDEN) &&
             forbid(&call->play, "%s is hidden: `reveal` it when it is seen.", NAME(target)));
}

void scene_free(struct scene *scene)
{
    for (int i = 0; scene->body && i < scene->parties; i++)
        body_free(&scene->body[i]);
    free(scene->body);
    free(scene->before);
}
