/* New units for a battle, from words. */
#ifndef BATTLE_RECRUIT_H
#define BATTLE_RECRUIT_H

#include "battle/forces.h"
#include "words/description.h"

/* Why a unit could not be told from the rest of a command by this name, or NULL. */
const char *unit_name_fault(const char *name);

/* Puts one unit in the draft, or as many as the description's copies and staff come to. */
bool recruit(struct battle *battle, const char *name, struct description *description,
             assegai_error *error);

#endif
