/* Kinds of troops that the amendments and the extension treat apart. */
#ifndef RULES_TROOPS_H
#define RULES_TROOPS_H

#include "rules/unit.h"

bool is_firearm(const struct weapon *weapon);

/* More than half its fit figures carry firearms. */
bool chiefly_firearms(const struct rulebook *book, const struct unit *unit);

/* It serves artillery or rockets. Machine guns do not make a crew. */
bool is_crew(const struct rulebook *book, const struct unit *unit);

/* Each of these is false while its rule is off. */
bool is_weak_adversary(const struct rulebook *book, const struct unit *unit);
bool is_boer(const struct rulebook *book, const struct unit *unit);
bool may_frenzy(const struct rulebook *book, const struct unit *unit);

/* Whether it tests as a detachment with this many figures left. */
bool is_detachment(const struct rulebook *book, const struct unit *unit, int left);

/* The fit figures, less any who hold the horses. */
int free_hands(const struct rulebook *book, const struct unit *unit);

/* Cavalry's charge is terror to those on foot, but not to a square. */
bool terrifies(const struct unit *attacker, const struct unit *defender);

#endif
