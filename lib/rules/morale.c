#include "rules/morale.h"
#include "rules/machine.h"
#include "rules/troops.h"

#define IMMOBILISED_THREAT 3

const struct situation_row situations[SITUATION_COUNT] = {
    [S_FIRST_FIRE] = {"first-fire", CAUSE, {2, 1, NO_TEST}, "Fired at for the first time"},
    [S_CASUALTIES] = {"casualties", CAUSE, {2, 1, NO_TEST}, "It took casualties"},
    [S_HEAVY_CASUALTIES] = {"heavy-casualties",
                            CAUSE,
                            {4, 3, 1},
                            "It lost more in one attack than it has left"},
    [S_LEADER_KILLED] = {"leader-killed", CAUSE, {4, 3, 2}, "Its leader was killed"},
    [S_VOLLEY] = {"volley", BOTH, {1, 0, NO_TEST}, "Fired at by a volley"},
    [S_FRIENDLY_FIRE] = {"friendly-fire", BOTH, {2, 1, 0}, "Fired at by its own side"},
    [S_COLOURS_RETIRING] = {"colours-retiring", BOTH, {2, 1, 0}, "It sees the colours retire"},
    [S_COLOURS_FALLEN] = {"colours-fallen", BOTH, {4, 3, 2}, "The colours have fallen"},
    [S_ARTILLERY] = {"artillery", MODIFIER, {2, 1, 0}, "Under artillery fire"},
    [S_UNTREATED] = {"untreated", MODIFIER, {1, 0, 0}, "For each man who already lay untreated"},
    [S_ABANDONED_WOUNDED] = {"abandoned-wounded",
                             MODIFIER,
                             {3, 2, 1},
                             "It has left wounded behind"},
    [S_COLOURS_ADVANCING] = {"colours-advancing",
                             MODIFIER,
                             {-1, -2, -2},
                             "It sees the colours advance"},
};

void add_resolve(const struct rulebook *book, const struct unit *unit, struct shifts *terms)
{
    if (unit->abilities)
        add_abilities(book, MORALE_THREAT, &(struct facts){.abilities = {unit->abilities}}, terms);
}

int threat_of(const struct rulebook *book, const struct unit *unit, struct grounds grounds,
              struct shifts *terms)
{
    unsigned rows = grounds.rows;
    if (grounds.untreated && situations[S_UNTREATED].threat[unit->motivation])
        rows |= BIT(S_UNTREATED);
    if (has(unit, T_LEFT_WOUNDED))
        rows |= BIT(S_ABANDONED_WOUNDED);

    bool due = grounds.forced;
    shifts_clear(terms);
    for (; rows; rows &= rows - 1) {
        const int i = lowest_bit(rows);
        const struct situation_row *row = &situations[i];
        int threat = row->threat[unit->motivation];
        if (threat == NO_TEST)
            continue;
        due |= row->kind != MODIFIER;
        /* The causes come first, mildest first within a column, and only the highest counts. */
        if (row->kind == CAUSE)
            shifts_clear(terms);
        shifts_add(terms, i == S_UNTREATED ? threat * grounds.untreated : threat, row->name);
    }
    if (grounds.immobilised && terms->sum <= IMMOBILISED_THREAT) {
        shifts_clear(terms);
        shifts_add(terms, IMMOBILISED_THREAT, "immobilised");
    }
    shift_if(terms, is_detachment(book, unit, grounds.left), 1, "detachment");
    add_resolve(book, unit, terms);
    return (due | grounds.immobilised) ? terms->sum : NO_TEST;
}

void threat_terms(const struct rulebook *book, const struct unit *unit, int amount,
                  const char *reason, struct shifts *terms)
{
    shifts_clear(terms);
    shifts_add(terms, amount, reason);
    shift_if(terms, is_detachment(book, unit, fit(unit)), 1, "detachment");
}

int best_level(const struct unit *unit)
{
    static const int best[] = {
        [FRESH] = CONFIDENT, [TIRED] = STEADY, [EXHAUSTED] = SHAKEN, [WORN_OUT] = BROKEN};
    return best[unit->fatigue];
}

/* The crew of an immobilised machine give it up if they fail. */
static bool would_bail_out(const struct unit *unit)
{
    return has(unit, T_IMMOBILISED) && is_machine(unit);
}

/* A failure costs one level, or two when the roll is no more than half the score. */
int level_after(const struct unit *unit, int roll, int score)
{
    if (roll > score)
        return unit->confidence;
    const int level =
        clamp(calm_level(unit->confidence) + (2 * roll <= score ? 2 : 1), best_level(unit), ROUTED);
    return would_bail_out(unit) ? bailing_level(level) : level;
}

void apply_test(struct unit *unit, int roll, int score)
{
    const bool abandons = roll <= score && would_bail_out(unit);
    unit->confidence = level_after(unit, roll, score);
    if (abandons)
        disable(unit);
    settle_machine(unit);
}

struct test beat_score(struct play *play, const struct unit *unit, int faces, int score,
                       const char *purpose)
{
    say(play, "d%d needs %d+", faces, max_int(1, score + 1));
    int roll = roll_die(play, faces, unit->name, purpose);
    verdict(play, roll > score ? "passes" : "fails");
    return (struct test){roll, roll > score};
}

struct test reaction_test(struct play *play, const struct unit *unit, int faces, int threat)
{
    say(play, "leadership %d", unit->leadership);
    return beat_score(play, unit, faces, unit->leadership + threat, "reaction test");
}

static bool frenzy_takes_hold(struct play *play, const struct unit *unit)
{
    stage(play, "Frenzy");
    say(play, "%s would frenzy only on a 12 on 2d6 (automatic-frenzy)", NAME(unit));
    throw_together(play, 2);
    int throw = roll_die(play, 6, unit->name, "first frenzy die");
    throw += roll_die(play, 6, unit->name, "second frenzy die");
    verdict(play, throw == 12 ? "frenzied" : "no frenzy");
    return throw == 12;
}

struct test confidence_test(struct play *play, struct unit *unit, int threat)
{
    const int score = unit->leadership + threat;
    say(play, "leadership %d", unit->leadership);
    struct test test = beat_score(play, unit, unit->quality, score, "confidence test");
    if (!test.passed && 2 * test.roll <= score)
        verdict(play, "fails badly");
    const bool excitable = may_frenzy(play->book, unit);
    apply_test(unit, test.roll, score);
    if (excitable && frenzy_takes_hold(play, unit)) {
        unit->confidence = FRENZIED;
        test.passed = true;
    }
    return test;
}

bool react_to(struct play *play, const char *label, const struct unit *unit,
              const struct shifts *terms)
{
    stage(play, "%s", label);
    say(play, "%s", NAME(unit));
    say_threat(play, terms);
    return reaction_test(play, unit, unit->quality, terms->sum).passed;
}

int check_confidence(struct play *play, struct unit *unit, struct grounds grounds)
{
    struct shifts terms;
    int threat = threat_of(play->book, unit, grounds, &terms);
    if (threat == NO_TEST)
        return threat;
    stage(play, "Morale");
    if (unit->joined)
        say(play, "%s", NAME(unit));
    say_threat(play, &terms);
    confidence_test(play, unit, threat);
    return threat;
}

int leadership_after(int leadership, int roll)
{
    return clamp(leadership + (roll <= 2) - (roll == 6), 1, 3);
}

void replace_leader(struct play *play, struct unit *unit)
{
    static const char *const outcomes[] = {NULL, "leadership 1", "leadership 2", "leadership 3"};
    stage(play, "Leader");
    say(play, "%s needs a new one: d6, 1-2 worse, 6 better", NAME(unit));
    int roll = roll_die(play, 6, unit->name, "new leader");
    unit->leadership = leadership_after(unit->leadership, roll);
    verdict(play, outcomes[unit->leadership]);
}

void check_frenzy(struct play *play, struct unit *unit)
{
    static const int threat[] = {[LOW] = 0, [MEDIUM] = 1, [HIGH] = 3};
    if (is_crew(play->book, unit) || is_machine(unit))
        return;
    stage(play, "Frenzy");
    say(play, "%s", NAME(unit));
    if (has(unit, T_IRREGULAR) || unit->quality <= GREEN) {
        say(play, "%s troops always frenzy when they win",
            has(unit, T_IRREGULAR) ? "irregular" : quality_names[step_of(unit->quality)]);
        unit->confidence = FRENZIED;
        return;
    }
    struct shifts terms;
    threat_terms(play->book, unit, threat[unit->motivation], "victory", &terms);
    say_threat(play, &terms);
    say(play, "leadership %d", unit->leadership);
    int score = unit->leadership + terms.sum;
    bool calm = beat_score(play, unit, unit->quality, score, "frenzy test").passed;
    unit->confidence = calm ? best_level(unit) : FRENZIED;
}
