/* Melee: who fights with which die, and the rounds until one side gives way. */
#ifndef RULES_MELEE_H
#define RULES_MELEE_H

#include "rules/aspect.h"
#include "rules/body.h"
#include "rules/numbers.h"

#define BARRICADE_THREAT 2 /* to the tests of those who attack hard cover, under barricades */

/* Arrays with one entry for round 1 and one for all the rest. */
enum { FIRST_ROUND, LATER_ROUNDS };
ASSERT_FROM_ZERO(FIRST_ROUND, LATER_ROUNDS);

/* One combatant. After a combined charge `origin` lists the units whose figures it holds, in order,
 * and each man fights with his own unit's die. */
struct force {
    struct unit *unit;
    const struct aspect *aspect; /* one for each origin, or one for the whole */
    struct unit *const *origin;
    int origins;
    int set_off; /* the figures with which attackers began their charge, or 0 */
};

struct fighter {
    uint16_t figure;
    int8_t step[2];
    bool light; /* lightly wounded */
};

struct combatant_plan {
    int count;
    int fighting[2]; /* at most */
    int quality, leadership;
    bool detachment, exposed, may_frenzy;
    int odds;         /* under numbers */
    bool in_twelfths; /* under numbers, as a large unit counts its men down at a square or wall */
    bool barred;      /* it attacks hard cover, under barricades */
    int holds;        /* as `holds_ground` counts it */
    struct shifts resolve; /* what its abilities add to its tests */
    int crowd;             /* the most men that it may have for each opponent, or 0 */
    struct fighter line[MAX_SLOTS];
};

struct melee_plan {
    int rounds; /* or 0 for no limit */
    bool scaled, formed;
    bool aloft; /* the defender is, so that attackers from the air do not land */
    struct combatant_plan combatant[2];
};

#define FATE_COUNT 3 /* a fallen man's d6 is read two faces at a time */

/* What one of those makes of him, by whether his side won and his enemy gives no quarter. */
enum figure_state fate_of_fallen(int fate, bool won, bool no_quarter);

/* One stage for the fallen of a side, and then a roll for each of them. */
void say_fates(struct play *play, const struct unit *unit, const struct unit *enemy, bool won);
void roll_fate(struct play *play, struct unit *unit, int figure, struct unit *enemy, bool won);

struct melee_outcome {
    enum combatant winner;
    int down[2], rounds;
};

/* Under that ruling, whether an attacker must get over hard cover. Machines and flyers need not. */
static inline bool is_barricaded(const struct rulebook *book, const struct unit *attacker,
                                 struct aspect aspect)
{
    return book->rule[R_BARRICADES] & (aspect.cover == HARD_COVER) & !is_machine(attacker) &
           !aspect.airborne[ATTACKER];
}

/* Under that ruling, 1 for a defender in square or in hard cover, and 2 for both; otherwise 0. */
int holds_ground(const struct rulebook *book, const struct unit *defender, struct aspect aspect);

bool may_melee(const struct unit *unit, assegai_error *error);

/* Whether the one can get at the other, as machines and flyers cannot always. */
bool may_engage(struct play *play, const struct unit *attacker, const struct unit *defender,
                bool charging);

/* The shifts that all of one unit's figures share, in round 1 and later. */
void melee_shifts(const struct rulebook *book, const struct unit *unit, enum combatant who,
                  const struct unit *enemy, struct aspect aspect, struct shifts shifts[2]);

/* All of a plan but its limit of rounds and its two lines of men. */
void outline_melee(const struct rulebook *book, const struct force force[2],
                   struct melee_plan *plan);

bool plan_melee(struct play *play, const struct force force[2], int rounds,
                struct melee_plan *plan);

/* How many fight in a round, of those who are still `standing`. */
void count_round(const struct melee_plan *plan, int round, const int standing[2], int fighting[2]);

/* The dice of one man of the smaller side and of those who meet him, which are `count` of the
 * larger side's line, `stride` apart. Theirs go in `their_dice`, the same distance apart. */
int pair_dice(int round, const struct fighter *man, const struct fighter *them, int count,
              int stride, uint8_t *their_dice);

int melee_threat(const struct melee_plan *plan, enum combatant who, int down, bool scaled,
                 struct shifts *terms);

static inline enum combatant tests_first(int attacker_threat, int defender_threat)
{
    return attacker_threat > defender_threat ? ATTACKER : DEFENDER;
}

/* One stage: a side's die, and each shift that it has in this round. */
void say_combatant(struct play *play, const struct force force[2], enum combatant who, int round,
                   const struct fighter *line, int count);

/* The loser is left for `fall_back`. */
struct melee_outcome roll_melee(struct play *play, const struct melee_plan *plan,
                                const struct force force[2]);

/* A man's place on the ladder before any shift for the ground or the enemy. */
int own_melee_step(const struct rulebook *book, const struct unit *unit, struct figure man);

#endif
