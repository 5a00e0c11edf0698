/* Lines on which `help` shows a word for a unit. The word takes the place of the @. */
#ifndef RULES_EXAMPLES_H
#define RULES_EXAMPLES_H

#define AS_FIRER "fire 12 breech-rifle @ at 20 spear range 8"
#define AS_TARGET "fire 12 breech-rifle at 20 spear @ range 8"
#define AS_LINE "fire 12 breech-rifle at line 20 spear @ range 8"
#define AS_ATTACKER "melee 8 spear @ at 6 breech-rifle"
#define AS_DEFENDER "melee 8 spear at 6 breech-rifle @"
#define AS_CHARGER "charge 8 sword @ at 6 breech-rifle range 10"
#define AS_TESTED "confidence @ casualties"
#define AS_MACHINE "period mars\nunit iron landship @"
#define AS_UNIT "unit guards 12 breech-rifle @"

#endif
