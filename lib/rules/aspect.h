/* How a defender, or a target, stands to one attacker. Plans are told this, and never ask a unit.
 */
#ifndef RULES_ASPECT_H
#define RULES_ASPECT_H

#include "rules/unit.h"

/* The two parties to a fight, whichever armies they belong to. */
enum combatant { ATTACKER, DEFENDER, NO_WINNER };
ASSERT_FROM_ZERO(ATTACKER, DEFENDER, NO_WINNER);

/* Zeroed, it is front to front on flat, open ground. */
struct aspect {
    uint8_t cover, struck;                     /* of the defender */
    bool enfiladed[2], higher[2], airborne[2]; /* by combatant */
    int trapped;                               /* the defender has no way back from a charge */
    int screened; /* friends hide the charger from fire at this gap or more; or 0 */
};

/* From the two units' words. */
static inline struct aspect aspect_of(const struct unit *attacker, const struct unit *defender)
{
    return (struct aspect){(uint8_t)cover_of(defender),
                           (uint8_t)defender->struck,
                           {has(attacker, T_ENFILADED), has(defender, T_ENFILADED)},
                           {has(attacker, T_HIGHER_GROUND), has(defender, T_HIGHER_GROUND)},
                           {has(attacker, T_AIRBORNE), has(defender, T_AIRBORNE)}};
}

/* A defender who meets several attackers at once has the worst of each. */
static inline struct aspect worse_aspect(struct aspect a, struct aspect b)
{
    a.cover = (uint8_t)min_int(a.cover, b.cover);
    a.struck = (uint8_t)max_int(a.struck, b.struck);
    a.higher[DEFENDER] &= b.higher[DEFENDER];
    a.airborne[ATTACKER] |= b.airborne[ATTACKER];
    a.trapped |= b.trapped;
    return a;
}

#endif
