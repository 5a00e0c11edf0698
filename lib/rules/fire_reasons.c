/* A fire plan in words, for the rolled action and its odds alike. */
#include "rules/fire.h"

static void say_small_arms(struct play *play, const struct fire_plan *plan,
                           const struct unit *firer)
{
    const struct firers *firers = &plan->firers;
    const int count = plan->firepower_dice, last = plan->dice[count];
    struct phrase dice = {""}, who = phrase("%d firing", firers->figures);
    if (count > 1)
        dice = phrase("%dd12", count - (last != 12));
    if (count == 1 || last != 12)
        phrase_add(&dice, "+", "d%d", last);
    if (firers->kinds == 1 && firers->main->kind == SMALL_ARM)
        who = phrase("%d %s%s", firers->figures, firers->main->name, plural(firers->figures));
    if (firers->firepower != 2 * firers->figures)
        phrase_add(&who, " = ", "%s", hundredths(firers->firepower * 50).text);
    if (firers->limit >= 0 && plan->order.firing < 0 && !plan->order.platoon)
        phrase_add(&who, "; ", "no more can bear in %s", formation_names[firer->formation]);
    if (firers->holders)
        phrase_add(&who, "; ", "%d to hold the horses", firers->holders);
    steps_note(play->steps, "%s firepower (%s)", dice.text, who.text);
}

static void say_guns(struct play *play, const struct fire_plan *plan, const struct unit *firer)
{
    const struct firers *firers = &plan->firers;
    const int each = plan->order.ammunition == CANISTER ? 2 : 1;
    const int first = plan->dice_count - firers->gun_count * each;
    for (int i = 0, next = 0; i < firers->gun_count; i = next) {
        const struct weapon *gun = gun_of(play->book, firer, firers->gun[i]);
        while (next < firers->gun_count && gun_of(play->book, firer, firers->gun[next]) == gun)
            next++;
        int count = (next - i) * each;
        steps_note(play->steps, "%sd%d %s%s", count > 1 ? phrase("%d", count).text : "",
                   plan->dice[first + i * each], gun->name,
                   jams_rapidly(plan, gun) ? " (rapid)" : "");
    }
    if (plan->order.ammunition)
        steps_note(play->steps, "%s%s%s", ammunition_names[plan->order.ammunition],
                   plan->order.ammunition == SHELL ? ", a step off any cover" : "",
                   firers->guns == ARTILLERY ? " (extension)" : "");
}

static void say_circumstances(struct play *play, const struct fire_plan *plan)
{
    const struct fire_order *order = &plan->order;
    const bool *airborne = order->aspect.airborne;
    if (order->range != NO_DISTANCE && airborne[ATTACKER] != airborne[DEFENDER])
        steps_note(play->steps, "%s\" more between air and ground", INCHES(HEIGHT));
    if (order->piece && plan->firers.guns != ROCKET)
        steps_note(play->steps, "band %d of %s\"", plan->firers.band,
                   INCHES(plan->firers.band_size));
    if (airborne[ATTACKER] && order->aspect.cover)
        steps_note(play->steps, "from the air, a step off the cover");
    if (plan->firers.main->notes & NOTE_NO_SOFT_COVER && order->aspect.cover == SOFT_COVER)
        steps_note(play->steps, "it ignores soft cover");
    if (plan->firers.main->notes & NOTE_NO_ARMOUR && !plan->at_machine)
        steps_note(play->steps, "it ignores armour");
}

void say_firer(struct play *play, const struct fire_plan *plan, const struct unit *firer)
{
    if (!play->steps)
        return;
    steps_stage(play->steps, "Firer");
    if (plan->firers.guns != ROCKET || plan->shot == SMOKE)
        steps_note(play->steps, "d%d %s%s", plan->dice[0], firer->fire_quality ? "firing as " : "",
                   quality_names[step_of(plan->dice[0])]);
    if (plan->firepower_dice)
        say_small_arms(play, plan, firer);
    if (plan->shot == SMOKE)
        steps_note(play->steps, "%s (extension), against leadership + %d", plan->firers.main->name,
                   SMOKE_THREAT);
    else
        say_guns(play, plan, firer);
    if (plan->firers.guns == ROCKET && plan->shot != SMOKE)
        steps_note(play->steps, "a %d hits", ROCKET_HITS_ON);
    say_circumstances(play, plan);
}

void say_range_die(struct play *play, const struct fire_plan *plan)
{
    stage(play, "Range die");
    if (plan->order.range_die) {
        say(play, "d%d, as typed", plan->range_die);
    } else if (!plan->range_shifts.count) {
        say(play, "d4, with no shifts");
    } else {
        say(play, "d4");
        say_shifts(play, STEP_SHIFT, &plan->range_shifts);
        say(play, "= d%d", plan->range_die);
    }
}

void say_firepower_ruling(struct play *play, const struct fire_plan *plan)
{
    /* From 16 on, the two settings roll different dice. */
    if (plan->firers.firepower < 2 * 16 || rule(play, R_FIREPOWER_DICE))
        return;
    stage(play, "Ruling");
    say(play, "firepower %s counts as 12; `rule firepower-dice many` uses it all",
        hundredths(plan->firers.firepower * 50).text);
}
