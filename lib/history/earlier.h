/* Making a battle as it once was, by a new change and not by undoing the old ones. */
#ifndef HISTORY_EARLIER_H
#define HISTORY_EARLIER_H

#include "history/battle.h"

/* The changes that stood before the first turn of the game in hand, which are all of them until it
 * has begun. -1 if the game was loaded in play, without its history. */
int changes_of_set_up(const struct battle *battle);

/* The rulebook at a checkpoint that was made before there were any units. False if none was. */
bool find_house_rules(const struct battle *battle, struct rulebook *book);

/* The battle as it was after so many changes, or NULL for want of memory. It borrows from the
 * history, and is for known_battle_free. The draft must be empty. */
struct battle *battle_after(struct battle *battle, int changes);

/* A battle that has this rulebook for its own and nothing else, or NULL for want of memory. */
struct battle *battle_with_rulebook(const struct rulebook *book);

/* Each of these adds to the draft. */

/* Takes away all but the rulebook. */
void clear_battle(struct battle *battle);
void clear_terrain(struct battle *battle);
/* Makes the rulebook the same as this one, which no unit or piece may outlast. Returns whether it
 * differed. */
bool put_rulebook(struct battle *battle, const struct rulebook *book);
/* Gives a battle that is clear the table, terms, briefings and units of one that has not begun. */
void put_set_up(struct battle *battle, const struct battle *from);

#endif
