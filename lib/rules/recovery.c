#include "rules/recovery.h"
#include "rules/fire.h"

bool remove_suppression(struct play *play, struct unit *unit)
{
    stage(play, "Recover");
    say(play, "leadership %d", unit->leadership);
    bool passed = beat_score(play, unit, unit->quality, unit->leadership, "recovery roll").passed;
    unit->suppression -= passed;
    return passed;
}

static struct test panic_test(struct play *play, struct unit *unit)
{
    struct shifts terms;
    threat_terms(play->book, unit, 0, "panic", &terms);
    stage(play, "Panic");
    say_threat(play, &terms);
    struct test test = reaction_test(play, unit, unit->quality, terms.sum);
    set_trait(unit, T_PANICKED, !test.passed);
    return test;
}

bool test_for_panic(struct play *play, struct unit *unit)
{
    set_trait(unit, T_PANIC_DUE, false);
    set_trait(unit, T_PANIC_TESTED, true);
    return panic_test(play, unit).passed;
}

bool recover_from_panic(struct play *play, struct unit *unit)
{
    struct test test = panic_test(play, unit);
    if (test.roll == 1) {
        verdict(play, "fails badly");
        /* A roll of 1 against a score of 1 costs exactly one level. */
        apply_test(unit, 1, 1);
    }
    return test.passed;
}

void clear_jams(struct play *play, struct unit *unit, bool exposed)
{
    for (int i = 0; i < guns_at_hand(unit); i++) {
        const struct weapon *gun = gun_of(play->book, unit, i);
        struct shifts terms;
        struct test test;
        if (!unit->gun[i].jammed)
            continue;
        stage(play, "Jam");
        say(play, "to clear the %s", gun->name);
        threat_terms(play->book, unit, 0, exposed ? "no friends in front" : "jam", &terms);
        if (jams_as_maxim(play->book, gun)) {
            test = beat_score(play, unit, 6, 4, "die to clear the Maxim");
        } else {
            say_threat(play, &terms);
            test = exposed ? confidence_test(play, unit, terms.sum)
                           : reaction_test(play, unit, unit->quality, terms.sum);
        }
        unit->gun[i].jammed = !test.passed;
    }
}

void restore_guns(struct play *play, struct unit *unit)
{
    for (int i = 0; i < guns_at_hand(unit); i++)
        unit->gun[i].empty = false;
    if (!has(unit, T_GUNS_OUT) || !is_machine(unit))
        return;
    stage(play, "Guns");
    say(play, "to bring them back (extension)");
    set_trait(unit, T_GUNS_OUT, !beat_score(play, unit, 6, 4, "die to mend the guns").passed);
}

int care_of(const struct unit *unit)
{
    return has(unit, T_MEDICAL_UNIT) ? 2 : has(unit, T_MEDIC);
}

enum figure_state state_after_treatment(int roll, int care)
{
    if (roll + care <= 2)
        return DEAD;
    return roll + care >= 6 ? FIT : STABILISED;
}

void treat_wounded(struct play *play, struct unit *unit, int care)
{
    static const char *const helped[] = {NULL, "medic", "medical unit"};
    if (!unit->tally[UNTREATED])
        return;
    stage(play, "Wounded");
    say(play, "d6 each");
    if (care)
        ADD_STEP(play, STEP_MODIFIER, care, "%s", helped[care]);
    say(play, "to 2 dead, 3-5 stabilised, 6 fit");
    for (int i = 0; i < unit->count; i++) {
        if (unit->figure[i].state != UNTREATED)
            continue;
        set_state(unit, i,
                  state_after_treatment(roll_die(play, 6, unit->name, "treatment die"), care));
        verdict(play, state_names[unit->figure[i].state]);
    }
}

int voice_range(const struct rulebook *book, const struct unit *sender)
{
    return book->rule[R_VOICE_RANGE] * INCH * (has_musician(sender) ? 2 : 1);
}

bool communicate(struct play *play, const struct unit *sender, const struct unit *receiver,
                 int range, int skipped, bool *heard)
{
    const int voice = voice_range(play->book, sender);
    if (range > voice && forbid(play, "voice-range",
                                "[out-of-earshot] Out of earshot: an order carries %s{#reach}\"%s "
                                "(voice-range). Get closer.",
                                INCHES(voice), has_musician(sender) ? " with a musician" : ""))
        return false;
    stage(play, "Order");
    *heard = range <= NO_ROLL_WITHIN;
    if (*heard) {
        say(play, "within %s\", so no roll", INCHES(NO_ROLL_WITHIN));
        return true;
    }
    const int worse = max_int(sender->leadership, receiver->leadership);
    say(play, "%s d%d", NAME(sender), sender->quality);
    if (skipped)
        ADD_STEP(play, STEP_SHIFT, -skipped, "command skipped");
    say(play, "the worse leadership is %d", worse);
    *heard =
        beat_score(play, sender, shift_die(sender->quality, -skipped), worse, "communication roll")
            .passed;
    return true;
}

bool may_rally(struct play *play, const struct unit *unit)
{
    return unit->confidence > best_level(unit) ||
           refuse(play->error, "rally", "[cannot-rise] %s{unit} is %s{confidence}, and %s{reason}.",
                  NAME(unit), confidence_names[unit->confidence],
                  unit->fatigue ? "too weary to rise higher" : "needs no rally");
}

bool rally(struct play *play, struct unit *unit, const struct unit *commander)
{
    stage(play, "Rally");
    say(play, "leaderships %d + %d", unit->leadership, commander->leadership);
    const int score = unit->leadership + commander->leadership;
    if (!beat_score(play, unit, unit->quality, score, "rally roll").passed)
        return false;
    unit->confidence = unit->confidence == FRENZIED ? best_level(unit) : unit->confidence - 1;
    return true;
}

bool may_self_rally(struct play *play, const struct unit *unit)
{
    if (!may_rally(play, unit))
        return false;
    return unit->confidence == SHAKEN || unit->confidence == BROKEN ||
           !forbid(play, "rally",
                   "[cannot-rally-itself] Only shaken or broken troops rally themselves, and "
                   "%s{unit} is %s{confidence}.",
                   NAME(unit), confidence_names[unit->confidence]);
}

bool self_rally(struct play *play, struct unit *unit)
{
    static const int threat[] = {[LOW] = 2, [MEDIUM] = 1, [HIGH] = 0};
    struct shifts terms;
    threat_terms(play->book, unit, threat[unit->motivation], "an enemy falls back", &terms);
    if (!react_to(play, "Rally", unit, &terms))
        return false;
    unit->confidence = max_int(STEADY, best_level(unit));
    return true;
}
