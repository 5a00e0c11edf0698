/* The defender's test to stand against a charge. */
#include "rules/charge.h"
#include "rules/machine.h"
#include "rules/movement.h"
#include "rules/troops.h"

void join_onset(const struct rulebook *book, struct onset *onset, const struct unit *attacker,
                const struct unit *defender, struct aspect aspect)
{
    onset->aspect = onset->figures ? worse_aspect(onset->aspect, aspect) : aspect;
    const struct facts others = onset->facts;
    const char *terror = terror_of(book, attacker, defender, aspect, &onset->spared_by);
    onset->facts = close_facts(book, defender, DEFENDER, attacker, onset->aspect);
    onset->facts.enemy |= others.enemy;
    onset->facts.enemy_set |= others.enemy_set;
    onset->facts.abilities[1] |= others.abilities[1];
    onset->figures += is_machine(attacker) ? OVERRUN_FIGURES * attacker->size : fit(attacker);
    onset->terror = terror ? terror : onset->terror;
}

const char *why_no_stand(const struct unit *defender)
{
    if (is_machine(defender))
        return "is a machine, and takes no test (extension)";
    if (!is_beaten(defender))
        return NULL;
    return defender->confidence == BROKEN ? "is broken, and routs without a roll"
                                          : "is routed, and routs without a roll";
}

void say_stand_threat(struct play *play, const struct onset *onset, const struct shifts *terms)
{
    say_threat(play, terms);
    if (onset->spared_by && !onset->terror)
        say(play, "no terror (%s)", onset->spared_by);
}

int stand_threat(const struct rulebook *book, const struct onset *onset,
                 const struct unit *defender, bool capped, struct shifts *terms)
{
    const int ratio = max_int(1, onset->figures / fit(defender));
    shifts_clear(terms);
    shifts_add(terms, capped ? min_int(ratio, MOST_ODDS) : ratio,
               capped && ratio > MOST_ODDS ? "capped odds" : "odds");
    if (capped)
        add_modifiers(book, CAPPED_ODDS, &onset->facts, terms);
    shift_if(terms, onset->terror, max_int(0, terms->sum), onset->terror);
    add_modifiers(book, STAND_THREAT, &onset->facts, terms);
    return terms->sum;
}

bool stands(struct play *play, const struct onset *onset, struct unit *defender, int odds)
{
    const bool capped = rule(play, R_CHARGE_THREAT);
    stage(play, "Stand");
    set_trait(defender, T_HIDDEN, false);
    if (is_machine(defender)) {
        say(play, "%s %s", NAME(defender), why_no_stand(defender));
        return true;
    }
    if (onset->terror && defender->quality == REGULAR && !has(defender, T_PANIC_TESTED))
        set_trait(defender, T_PANIC_DUE, true);
    if (is_beaten(defender)) {
        say(play, "%s %s", NAME(defender), why_no_stand(defender));
        defender->confidence = ROUTED;
        return false;
    }
    struct shifts terms;
    const int other = stand_threat(play->book, onset, defender, !capped, &terms);
    const int threat = stand_threat(play->book, onset, defender, capped, &terms);
    say(play, "%s, %d against %d", NAME(defender), fit(defender), onset->figures);
    say_stand_threat(play, onset, &terms);
    const struct test test = test_in_numbers(play, defender, threat, odds);
    if (odds < HANDFUL_ODDS &&
        (test.roll > defender->leadership + threat) != (test.roll > defender->leadership + other)) {
        stage(play, "Ruling");
        say(play, "charge-threat decided that test: under `%s` the threat would be %d",
            rulings[R_CHARGE_THREAT].choices[!capped], other);
    }
    return test.passed;
}

bool stays_trapped(struct play *play, const struct onset *onset, const struct unit *defender)
{
    if (!cannot_flee(onset, defender->confidence))
        return false;
    stage(play, "Ground");
    say(play, "%s has no way back, and fights where it stands", NAME(defender));
    return true;
}

struct stand_outcome roll_stand(struct play *play, const struct unit *attacker,
                                struct body *defender, struct aspect aspect)
{
    struct onset onset = {0};
    join_onset(play->book, &onset, attacker, &defender->unit, aspect);
    behold(&defender->unit, attacker);
    const int before = defender->unit.confidence;
    const struct numbers numbers =
        count_numbers(play->book, attacker, fit(attacker), &defender->unit, aspect);
    struct stand_outcome outcome = {stands(play, &onset, &defender->unit, numbers.odds[DEFENDER]),
                                    0};
    share_confidence(&defender->unit, before, defender->part, defender->parts);
    if (!outcome.passed)
        outcome.back = fall_back(play->book, defender);
    return outcome;
}
