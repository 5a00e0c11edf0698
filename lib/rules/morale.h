/* Threats, and the tests that are taken against them. */
#ifndef RULES_MORALE_H
#define RULES_MORALE_H

#include "rules/unit.h"
#include <limits.h>

enum situation {
    S_FIRST_FIRE,
    S_CASUALTIES,
    S_HEAVY_CASUALTIES,
    S_LEADER_KILLED,
    S_VOLLEY,
    S_FRIENDLY_FIRE,
    S_COLOURS_RETIRING,
    S_COLOURS_FALLEN,
    S_ARTILLERY,
    S_UNTREATED,
    S_ABANDONED_WOUNDED,
    S_COLOURS_ADVANCING,
    SITUATION_COUNT
};
ASSERT_BITS(unsigned, SITUATION_COUNT);

enum row_kind { CAUSE, BOTH, MODIFIER };

/* No test: a dash in the table, or the threat when none is due. */
#define NO_TEST INT_MIN

struct situation_row {
    const char *name;
    enum row_kind kind;
    int threat[HIGH + 1]; /* by motivation */
    const char *about;
};

extern const struct situation_row situations[SITUATION_COUNT];

/* Why a unit might have to test. */
struct grounds {
    unsigned rows;    /* a set of situations */
    int untreated;    /* before this attack */
    int left;         /* figures, after it */
    bool forced;      /* a test is due even with no cause */
    bool immobilised; /* a machine, by this attack */
};

/* The threat, or NO_TEST. `terms` is filled with its parts. */
int threat_of(const struct rulebook *book, const struct unit *unit, struct grounds grounds,
              struct shifts *terms);

/* What its abilities add to any confidence test under fire or in a melee. */
void add_resolve(const struct rulebook *book, const struct unit *unit, struct shifts *terms);

/* The terms of a threat that a rule states outright, with what the unit adds to any test. */
void threat_terms(const struct rulebook *book, const struct unit *unit, int amount,
                  const char *reason, struct shifts *terms);

static inline void say_threat(struct play *play, const struct shifts *terms)
{
    say(play, "threat %d:", terms->sum);
    say_shifts(play, STEP_MODIFIER, terms);
}

/* The best level that its fatigue allows. */
int best_level(const struct unit *unit);

/* Its level after a confidence roll against leadership + threat. */
int level_after(const struct unit *unit, int roll, int score);
/* Gives it that level. A machine that routs, or fails while immobilised, is abandoned. */
void apply_test(struct unit *unit, int roll, int score);

/* The chance of beating a score with a die, in faces that do. */
static inline int faces_above(int faces, int score)
{
    return clamp(faces - score, 0, faces);
}

/* Of the 36 throws of 2d6, how many frenzy a unit under automatic-frenzy. */
#define FRENZY_THROWS 1

struct test {
    int roll;
    bool passed;
};

/* Each of these adds to the stage that its caller began. */
struct test beat_score(struct play *play, const struct unit *unit, int faces, int score,
                       const char *purpose);
struct test reaction_test(struct play *play, const struct unit *unit, int faces, int threat);
struct test confidence_test(struct play *play, struct unit *unit, int threat);

/* A whole stage: the terms, then a reaction test on the quality die. */
bool react_to(struct play *play, const char *label, const struct unit *unit,
              const struct shifts *terms);

/* Takes the test, if one is due, as a stage of its own. Returns the threat. */
int check_confidence(struct play *play, struct unit *unit, struct grounds grounds);

int leadership_after(int leadership, int roll);
void replace_leader(struct play *play, struct unit *unit);

/* The winner of a melee. */
void check_frenzy(struct play *play, struct unit *unit);

#endif
