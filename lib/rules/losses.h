/* From hits to fallen figures: impact against armour, who is hit, and the leaders. */
#ifndef RULES_LOSSES_H
#define RULES_LOSSES_H

#include "rules/modifiers.h"

/* How the hits of one fire action land. */
struct strike {
    const char *striker; /* whose impact die it is */
    int impact, armour;
    int bare_armour; /* before its shifts */
    struct shifts armour_shifts;
    bool light_wounds;
    bool kills;   /* every wound does */
    bool saves;   /* green gunners */
    bool doubled; /* a volley's casualties, under companion-doubling */
    bool
        by_role; /* leader-casualties: hits fall on the rank and file, then leaders are diced for */
    bool mounted_leaders, sharpshooters;
};

enum blow { NO_HARM, LIGHT_WOUND, WOUND, KILL };
ASSERT_FROM_ZERO(NO_HARM, LIGHT_WOUND, WOUND, KILL);

struct losses {
    int wounded, killed, light;
    int added; /* of those, by a doubling that morale ignores */
    bool leader_fell, leader_killed;
};

/* Whom the leader-casualties dice pick. */
enum victim { NOBODY, THE_LEADER, THE_ADJUTANT, THE_SENIOR_NCO, THE_MUSICIAN, VICTIM_COUNT };
ASSERT_FROM_ZERO(NOBODY, THE_LEADER, THE_ADJUTANT, THE_SENIOR_NCO, THE_MUSICIAN, VICTIM_COUNT);

#define SAVING_THROW 1 /* on a d6 */

void plan_strike(const struct rulebook *book, const struct unit *target, int impact,
                 const struct facts *facts, struct strike *strike);

/* Against an armour die that nothing shifts. */
void plan_plain_strike(const struct rulebook *book, const struct unit *target, int impact,
                       int armour, struct strike *strike);

enum blow blow_of(const struct strike *strike, int impact, int armour);

/* Lists the figures that a hit can fall on, and returns how many. */
int exposed_figures(const struct strike *strike, const struct unit *target, uint16_t *figure);

/* The highest d6 that puts a leader among the casualties. */
int leader_risk(const struct strike *strike, int casualties);

/* Whom a leader casualty is, by the commander's die and the role die. */
enum victim victim_of(const struct strike *strike, const struct unit *target, int commander_roll,
                      int role_roll);

/* His figure, or -1 if the unit has no such man. */
int victim_figure(const struct unit *target, enum victim victim);

/* The dead and wounded that a doubled volley adds, the dead first, while anyone is left. */
void add_doubled(struct losses *losses, int figures);

/* `blow` holds what each figure of the unit took. One casualty (there must be one) becomes any
 * victim, the volley's doubling is added from the rear, and the figures fall. */
struct losses apply_blows(const struct strike *strike, struct unit *target, uint8_t *blow,
                          enum victim victim);

/* What the hits of one action have done so far. Nobody falls until they have all been rolled. */
struct wounds {
    int faces, fallen;     /* how many can be hit, once a hit has hurt; and how many are down */
    struct losses unsized; /* of a target with no figures */
    uint16_t exposed[MAX_SLOTS];
    uint8_t blow[MAX_SLOTS];
};

static inline void wounds_clear(struct wounds *wounds)
{
    wounds->faces = wounds->fallen = 0;
    wounds->unsized = (struct losses){0};
}

void roll_wounds(struct play *play, const struct strike *strike, const struct unit *target,
                 int hits, struct wounds *wounds);
struct losses take_wounds(struct play *play, const struct strike *strike, struct unit *target,
                          struct wounds *wounds);

/* Both of those, for hits that are all alike. */
struct losses roll_hits(struct play *play, const struct strike *strike, struct unit *target,
                        int hits);

/* One hit on each fit figure. */
struct losses roll_for_each_man(struct play *play, const struct strike *strike,
                                struct unit *target);

static inline int casualties(const struct losses *losses)
{
    return losses->wounded + losses->killed;
}

static inline int casualties_felt(const struct losses *losses)
{
    return casualties(losses) - losses->added;
}

/* The situations that losses give a unit which had this many figures. */
unsigned loss_rows(const struct losses *losses, int figures);

void say_strike(struct play *play, const struct strike *strike);

#endif
