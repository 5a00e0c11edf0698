/* Plain dice, and where they come from. */
#include "command/asking/asking.h"
#include "command/play/play.h"

bool do_roll(struct call *call)
{
    const struct roll *roll = &call->request.roll;
    struct outcome outcome;
    const struct action action = {A_ROLL, .roll = roll};
    if (!roll_action(&call->play, &action, &outcome))
        return false;
    set_title(call, "%s", action_title(call, &action).text);
    put_outcome(call, &outcome);
    if (roll->against)
        add_summary(call, "[dice-beat] %d{total} of %d{dice} dice beat it.", outcome.value[M_TOTAL],
                    roll->count);
    else if (roll->comparison)
        add_summary(call, "[total] Total %d{total}: %s.", outcome.value[M_TOTAL],
                    outcome.value[M_PASSED] ? "passes" : "fails");
    else
        add_summary(call, "[total] Total %d{total}.", outcome.value[M_TOTAL]);
    return true;
}

/* The table for army morale belongs to another game, so this only shows the side's losses. */
static void say_army(struct call *call, int side)
{
    int began = 0, left = 0, units = 0, beaten = 0;
    EACH_UNIT (call->game, unit) {
        if (unit->side != side || has(unit, T_GROUP))
            continue;
        began += unit->count;
        left += fit(unit);
        units++;
        beaten += is_destroyed(unit) || is_beaten(unit);
    }
    stage(&call->play, "Army");
    say(&call->play, "%d of %d figures lost; %d of %d unit%s broken or worse", began - left, began,
        beaten, units, plural(units));
    put_text(call->result, call->root, "side", side_name(call->game, side));
    call->battle->draft.side = side;
}

bool do_army_morale(struct call *call)
{
    const char *side = side_name(call->game, number_said(&call->request, "side", NO_SIDE));
    if (!rule(&call->play, R_ARMY_MORALE) &&
        forbid(&call->play, "army-morale",
               "[rule-is-off] Army morale is an amendment: `rule army-morale on`{cure} first."))
        return false;
    if (*side)
        say_army(call, side_named(call->game, side));
    if (!do_roll(call))
        return false;
    set_title(call, "Army morale%s%s, %s, with the modifiers on the total", *side ? " of " : "",
              side, roll_text(&call->request.roll).text);
    return true;
}

bool do_shift(struct call *call)
{
    struct play *play = &call->play;
    const int faces = number_said(&call->request, "die", 0);
    int sum = 0;
    stage(play, "Shift");
    say(play, "d%d", faces);
    EACH_VALUE (&call->request, value)
        if (is_keyed(value, "steps")) {
            ADD_STEP(play, STEP_SHIFT, value->number, "as typed");
            sum += value->number;
        }
    const int shifted = shift_die(faces, sum);
    if (step_of(faces) + sum != step_of(shifted))
        say(play, "stopping at the end of the ladder");
    put_int(call->result, call->root, "die", shifted);
    add_summary(call, "[shifted] d%d{faces}", shifted);
    return true;
}

bool do_dice(struct call *call)
{
    assegai_context *context = call->context;
    if (call->seat || call->request.values > 1)
        return set_who_rolls(call);
    const bool asks = call->request.values ? said(&call->request, "ask") != NULL : context->asking;
    if (asks && !context->on_die)
        return bad_input(call->error, "[nobody-to-ask] There is nobody to ask for dice.");
    put_text(call->result, call->root, "dice", asks ? "ask" : "auto");
    add_summary(call, asks ? "[dice-ask] You roll the dice; `dice auto` ends that."
                           : "[dice-auto] The engine rolls the dice.");
    if (!call->result->failed)
        context->asking = asks;
    return true;
}

bool do_seed(struct call *call)
{
    call->source.generator = generator_seeded(said(&call->request, "seed")->seed, PLAY_STREAM);
    add_summary(call, "[seeded] The dice start afresh.");
    return true;
}
