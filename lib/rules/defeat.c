#include "rules/defeat.h"
#include "rules/abilities.h"
#include "rules/machine.h"
#include "rules/melee.h"

static void grow_weary(struct unit *unit)
{
    unit->fatigue = min_int(unit->fatigue + 1, WORN_OUT);
    unit->confidence = max_int(calm_level(unit->confidence), best_level(unit));
}

void tire(struct play *play, struct body *attacker)
{
    struct unit *unit = &attacker->unit;
    if (!rule(play, R_EBB) || is_machine(unit) || !fit(unit))
        return;
    grow_weary(unit);
    for (int i = 0; i < attacker->parts; i++)
        grow_weary(attacker->part[i]);
    stage(play, "Ruling");
    say(play, "%s is now %s, and %s %s (ebb)", NAME(unit), fatigue_names[unit->fatigue],
        confidence_names[best_level(unit)], unit->fatigue == WORN_OUT ? "for good" : "at best");
}

int ebb_away(struct play *play, const struct unit *attacker, int gap, int back)
{
    if (!rule(play, R_EBB) || is_machine(attacker) || !fit(attacker) || gap + back >= CLOSE_RANGE)
        return back;
    stage(play, "Ruling");
    say(play, "%s retires to %s\" from the enemy (ebb)", NAME(attacker), INCHES(CLOSE_RANGE));
    return CLOSE_RANGE - gap;
}

int pursuers_in(const struct unit *attacker, const struct unit *fugitives)
{
    if (is_machine(attacker) || (has(fugitives, T_AIRBORNE) && !is_flyer(attacker)))
        return 0;
    const bool outrun =
        has(fugitives, T_MOUNTED) && !has(attacker, T_MOUNTED) && !has(attacker, T_AIRBORNE);
    return outrun ? 0 : fit(attacker);
}

int men_caught(const struct rulebook *book, int figures, int level, int pursuers)
{
    return book->rule[R_ROUT] ? min_int(pursuers, divide_up(figures * (level - CONFIDENT), DOZEN))
                              : 0;
}

int run_down(struct play *play, struct unit *fugitives, struct unit *captor, int pursuers)
{
    const int caught = men_caught(play->book, fit(fugitives), fugitives->confidence, pursuers);
    if (!caught)
        return 0;
    stage(play, "Ruling");
    say(play, "%s runs %s, and %d of %d %s caught (rout)", NAME(fugitives),
        confidence_names[fugitives->confidence], caught, fit(fugitives),
        caught == 1 ? "is" : "are");
    say_fates(play, fugitives, captor, false);
    for (int i = fugitives->count - 1, left = caught; left; i--)
        if (is_fit(fugitives->figure[i])) {
            roll_fate(play, fugitives, i, captor, false);
            left--;
        }
    thin_out(fugitives);
    return caught;
}

enum figure_state fate_in_hands_of(struct play *play, const struct unit *captor)
{
    if (!captor || !effect_of(play->book, captor, TAKES_NO_PRISONERS))
        return CAPTURED;
    stage(play, "Fallen");
    say(play, "%s takes no prisoners (no-quarter)", NAME(captor));
    return DEAD;
}

int give_up(struct play *play, struct body *body, enum figure_state from, enum figure_state fate)
{
    int count = 0;
    for (int i = 0; i < body->unit.count; i++) {
        if (body->unit.figure[i].state < from || body->unit.figure[i].state > STABILISED)
            continue;
        set_state(&body->unit, i, fate);
        count++;
    }
    scatter(play, &body->unit, body->part, body->parts, true);
    settle_machine(&body->unit);
    return count;
}
