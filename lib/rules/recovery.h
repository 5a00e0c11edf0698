/* Getting a unit back in hand: suppression, panic, reorganising, orders and rallies. */
#ifndef RULES_RECOVERY_H
#define RULES_RECOVERY_H

#include "rules/morale.h"

#define NO_ROLL_WITHIN (6 * INCH)

/* Each returns whether it succeeded. */
bool remove_suppression(struct play *play, struct unit *unit);
bool test_for_panic(struct play *play, struct unit *unit);
bool recover_from_panic(struct play *play, struct unit *unit);

/* `exposed`: no friends stand between the guns and the enemy. */
void clear_jams(struct play *play, struct unit *unit, bool exposed);

/* Reloads those that are empty, and tries to mend a machine's that are out. */
void restore_guns(struct play *play, struct unit *unit);

/* `care` is 1 with a medic and 2 with a medical unit. */
int care_of(const struct unit *unit);
enum figure_state state_after_treatment(int roll, int care);
void treat_wounded(struct play *play, struct unit *unit, int care);

int voice_range(const struct rulebook *book, const struct unit *sender);

/* False if it is refused; otherwise `heard` says how it went. */
bool communicate(struct play *play, const struct unit *sender, const struct unit *receiver,
                 int range, int skipped, bool *heard);

bool may_rally(struct play *play, const struct unit *unit);
bool rally(struct play *play, struct unit *unit, const struct unit *commander);

bool may_self_rally(struct play *play, const struct unit *unit);
bool self_rally(struct play *play, struct unit *unit);

#endif
