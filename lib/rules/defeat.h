/* What it costs to give way: the rulings `ebb`, for attackers, and `rout`, for defenders. */
#ifndef RULES_DEFEAT_H
#define RULES_DEFEAT_H

#include "rules/body.h"

#define CLOSE_RANGE (12 * INCH) /* that attackers who are thrown back retire to, under ebb */

#define SURRENDERS_WITHIN (12 * INCH) /* of an enemy, a routed unit that is cut off */

/* An attack has failed, and under ebb its troops are a step more weary. */
void tire(struct play *play, struct body *attacker);

/* How far attackers go back from `gap` away, who would otherwise go `back`. */
int ebb_away(struct play *play, const struct unit *attacker, int gap, int back);

/* How many of this unit can run the fugitives down: none if those ride or fly and it does not. */
int pursuers_in(const struct unit *attacker, const struct unit *fugitives);

/* How many are caught, of a unit that has run from so many pursuers and come to this level. */
int men_caught(const struct rulebook *book, int figures, int level, int pursuers);

/* They are the hindmost, and fare as the fallen of a side that has lost a melee. Returns their
 * number. */
int run_down(struct play *play, struct unit *fugitives, struct unit *captor, int pursuers);

/* What becomes of those who give themselves up to this captor, which may be NULL. */
enum figure_state fate_in_hands_of(struct play *play, const struct unit *captor);

/* Gives that fate to the figures from that state to STABILISED, and returns how many. */
int give_up(struct play *play, struct body *body, enum figure_state from, enum figure_state fate);

#endif
