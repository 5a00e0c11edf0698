/* Plain dice, and where they come from. */
#include "command/play/play.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool do_roll(struct call *call)
{
    const struct roll *roll = &call->request.roll;
    struct outcome outcome;
    const struct action action = {A_ROLL, .roll = roll};
    if (!read_order(call, call->command) || !roll_action(&call->play, &action, &outcome))
        return false;
    set_title(call, "%s", action_title(call, &action).text);
    put_outcome(call, &outcome);
    if (roll->comparison)
        add_summary(call, "Total %d: %s.", outcome.value[M_TOTAL],
                    outcome.value[M_PASSED] ? "passes" : "fails");
    else
        add_summary(call, "Total %d.", outcome.value[M_TOTAL]);
    return true;
}

/* The base table is another game's, so the side's losses are only put before the player. */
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
    const struct reader *words = &call->words;
    const char *side = "";
    if (!rule(&call->play, R_ARMY_MORALE) &&
        forbid(&call->play, "army-morale",
               "Army morale is an amendment: `rule army-morale on` first."))
        return false;
    if (!at_end(words) && !looks_like_dice(words->next->key) && !(side = take_side(call)))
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

bool do_dice(struct call *call)
{
    static const char *const modes[] = {"auto", "ask", "off", "engine", NULL};
    static const struct value_spec mode = {V_CHOICE, 0, 3, modes};
    assegai_context *context = call->context;
    int chosen = context->asking;
    if (!at_end(&call->words) && looks_numeric(call->words.next->key))
        return bad_input(call->error,
                         "Your dice go at the end of an action, as in `roll 2d6 dice 4 1`.");
    if ((!at_end(&call->words) && !read_value(&call->words, "dice", &mode, &chosen)) ||
        !expect_end(&call->words))
        return false;
    if (chosen == 1 && !context->on_die)
        return bad_input(call->error, "There is nobody to ask for dice.");
    put_text(call->result, call->root, "dice", modes[chosen == 1]);
    add_summary(call, "%s",
                chosen == 1 ? "You roll the dice; `dice auto` ends that."
                            : "The engine rolls the dice.");
    if (!call->result->failed)
        context->asking = chosen == 1;
    return true;
}

bool do_seed(struct call *call)
{
    const char *digits = at_end(&call->words) ? "" : call->words.next++->key;
    errno = 0;
    const uint64_t seed = strtoull(digits, NULL, 10);
    if (!*digits || digits[strspn(digits, "0123456789")] || errno)
        return bad_input(call->error, "A seed is a whole number from 0 to 18446744073709551615.");
    call->source.generator = generator_seeded(seed, PLAY_STREAM);
    add_summary(call, "The dice start afresh.");
    return expect_end(&call->words);
}
