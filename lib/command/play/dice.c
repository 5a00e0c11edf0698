/* The plain actions, and what every rolled action shares. */
#include "command/play/dice.h"

/* The report's expected losses need not be worth a wait. */
#define EXPECTATION_BUDGET 5000000
#define EXPECTATION_TRIALS 2000

static struct phrase fire_title(const struct call *call)
{
    const struct action *action = &call->scene.action;
    const struct fire_order *order = &action->fire;
    const struct unit *firer = unit_in(&call->scene, 0), *target = unit_in(&call->scene, 1);
    struct play quiet = quietly(&call->play);
    struct firers firers;
    struct phrase title = phrase("%s %s%s at %s", NAME(firer), order->volley ? "volley" : "fire",
                                 firer->id ? "" : "s", NAME(target));
    choose_firers(&quiet, firer, order, &firers);
    if (order->range != NO_DISTANCE)
        phrase_add(&title, ", ", "%s\"", INCHES(order->range));
    if (order->range != NO_DISTANCE && firers.guns != ROCKET)
        phrase_add(&title, " ", "(band %d of %s\")", firers.band, INCHES(firers.band_size));
    if (order->band)
        phrase_add(&title, ", ", "band %d", order->band);
    return title;
}

struct phrase action_title(const struct call *call)
{
    const struct scene *scene = &call->scene;
    struct phrase title = {""}, ranges = {""};
    if (scene->kind == A_ROLL)
        return phrase("Roll %s", roll_text(&scene->roll).text);
    if (scene->kind == A_FIRE)
        return fire_title(call);
    if (scene->parties == 1)
        return phrase("%s test%s%s", scene->kind == A_REACTION ? "Reaction" : "Confidence",
                      unit_in(scene, 0)->id ? " for " : "",
                      unit_in(scene, 0)->id ? NAME(unit_in(scene, 0)) : "");
    for (int i = 0; i < scene->actors; i++) {
        phrase_add(&title, i + 1 < scene->actors ? ", " : " and ", "%s", NAME(unit_in(scene, i)));
        if (scene->action.charge.range[i] != NO_DISTANCE)
            phrase_add(&ranges, ", ", "%s\"", INCHES(scene->action.charge.range[i]));
    }
    const char *verb = unit_in(scene, 0)->id ? "charge" : "charges";
    phrase_add(&title, " ", "%s %s", scene->kind == A_CHARGE ? verb : "against",
               NAME(unit_in(scene, scene->actors)));
    if (*ranges.text || scene->kind == A_MELEE)
        phrase_add(&title, ", ", "%s", scene->kind == A_MELEE ? "hand to hand" : ranges.text);
    return title;
}

static enum measure losses_of(const struct scene *scene, enum combatant who)
{
    if (scene->kind == A_FIRE)
        return M_CASUALTIES;
    return who == ATTACKER ? M_ATTACKER_DOWN : M_DEFENDER_DOWN;
}

static bool expect_losses(struct call *call)
{
    const struct scene *scene = &call->scene;
    struct change *draft = &call->battle->draft;
    struct body *target = target_of(&scene->action);
    struct play quiet = call->play;
    struct work work = {
        .left = EXPECTATION_BUDGET, .sample_share = 20, .most_trials = EXPECTATION_TRIALS};
    struct odds odds = {0};
    draft->actor = unit_in(scene, 0)->id;
    draft->target = target->unit.id;
    if ((!draft->actor && !draft->target) || call->trial_run)
        return true;
    /* How the parts would test afterwards has no bearing on who falls. */
    const bool as_one = target->as_one;
    target->as_one = true;
    quiet.steps = NULL;
    const bool good = odds_of(&quiet, &scene->action, &work, &odds);
    target->as_one = as_one;
    call->play.overrulable = quiet.overrulable;
    for (enum combatant who = scene->kind == A_FIRE ? DEFENDER : ATTACKER; good && who <= DEFENDER;
         who++) {
        const int id = who == ATTACKER ? draft->actor : draft->target;
        if (id)
            draft->toll[draft->tolls++] =
                (struct toll){id, 0, dist_mean(&odds.dist[losses_of(scene, who)])};
    }
    odds_free(&odds);
    return good;
}

bool resolve(struct call *call, struct outcome *outcome)
{
    const struct scene *scene = &call->scene;
    struct change *draft = &call->battle->draft;
    set_title(call, "%s", action_title(call).text);
    if ((scene->parties > 1 && !expect_losses(call)) ||
        !roll_action(&call->play, &scene->action, outcome))
        return false;
    for (int i = 0; i < draft->tolls; i++)
        draft->toll[i].actual =
            outcome->value[losses_of(scene, draft->toll[i].unit == draft->target)];
    for (enum measure i = 0; i < MEASURE_COUNT; i++) {
        if (!(outcome->measured & BIT(i)))
            continue;
        if (i == M_PASSED)
            put_bool(call->result, call->root, measures[i].key, outcome->value[i]);
        else if (measures[i].names)
            put_text(call->result, call->root, measures[i].key,
                     measures[i].names[outcome->value[i]]);
        else
            put_int(call->result, call->root, measures[i].key, outcome->value[i]);
    }
    if (outcome->measured & BIT(M_CONFIDENCE))
        put_value(call->result, call->root, "threat",
                  outcome->threat == NO_TEST ? json_null() : json_integer(outcome->threat));
    return true;
}

bool do_roll(struct call *call)
{
    const struct roll *roll = &call->scene.roll;
    struct outcome outcome;
    if (!read_action(call, A_ROLL, 0) || !muster_scene(call, &call->scene.options, NULL, 0) ||
        !resolve(call, &outcome))
        return false;
    if (roll->comparison)
        add_summary(call, "Total %d: %s.", outcome.value[M_TOTAL],
                    outcome.value[M_PASSED] ? "passes" : "fails");
    else
        add_summary(call, "Total %d.", outcome.value[M_TOTAL]);
    return true;
}

bool do_army_morale(struct call *call)
{
    if ((!rule(&call->play, R_ARMY_MORALE) &&
         forbid(&call->play, "Army morale is an amendment: `rule army-morale on` first.")) ||
        !do_roll(call))
        return false;
    set_title(call, "Army morale, %s, with the modifiers on the total",
              roll_text(&call->scene.roll).text);
    return true;
}

bool do_shift(struct call *call)
{
    static const struct value_spec die = {V_DIE, 4, MAX_FACES, NULL},
                                   steps = {V_NUMBER, -1000, 1000, NULL};
    struct play *play = &call->play;
    int faces, sum = 0;
    if (!read_value(&call->words, "shift", &die, &faces))
        return false;
    stage(play, "Shift");
    say(play, "d%d", faces);
    do {
        int amount;
        if (!read_value(&call->words, phrase("shift d%d", faces).text, &steps, &amount))
            return false;
        ADD_STEP(play, STEP_SHIFT, amount, "as typed");
        sum += amount;
    } while (!at_end(&call->words));
    const int shifted = shift_die(faces, sum);
    if (step_of(faces) + sum != step_of(shifted))
        say(play, "stopping at the end of the ladder");
    put_int(call->result, call->root, "die", shifted);
    add_summary(call, "d%d", shifted);
    return true;
}

static bool test(struct call *call, enum action_kind kind)
{
    struct outcome outcome;
    if (!read_action(call, kind, 0) || !muster_scene(call, &call->scene.options, NULL, 0) ||
        !resolve(call, &outcome))
        return false;
    const struct unit *unit = unit_in(&call->scene, 0);
    if (kind == A_REACTION)
        add_summary(call, "%s",
                    outcome.value[M_PASSED] ? "Passed." : "Failed: the action is lost.");
    else if (unit->confidence == call->scene.before->confidence)
        add_summary(call, "%s stays %s.", NAME(unit), confidence_names[unit->confidence]);
    return book_scene(call);
}

bool do_confidence(struct call *call)
{
    return test(call, A_CONFIDENCE);
}

bool do_reaction(struct call *call)
{
    return test(call, A_REACTION);
}
