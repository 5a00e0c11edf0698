/* The rules of each kind of order, for the table in engine.c. */
#ifndef GAME_DEEDS_H
#define GAME_DEEDS_H

#include "game/spend.h"

/* sequence.c */
deed_fn deed_turn, deed_first, deed_pass, deed_done, deed_idle;
keep_fn keep_turn, keep_done;
/* firing.c */
deed_fn deed_fire;
/* fighting.c */
deed_fn deed_declare, deed_charge, deed_steal, deed_melee, deed_stand, deed_pursue, deed_surrender,
    deed_abandon;
/* Refuses an attack on oneself, on a friend or on a hidden unit. */
bool check_enemies(struct deed *deed, bool friendly_fire);
/* moving.c */
deed_fn deed_move, deed_withdraw, deed_down, deed_up, deed_reorganise, deed_ride, deed_fly,
    deed_land, deed_hide, deed_reveal;
/* guns.c */
deed_fn deed_hitch, deed_retake, deed_seize;
/* nerve.c */
deed_fn deed_test, deed_recover, deed_panic, deed_self_rally, deed_rally, deed_communicate,
    deed_transfer;
/* groups.c */
deed_fn deed_join, deed_rejoin, deed_divide;
keep_fn keep_join, keep_rejoin, keep_divide;

/* Under rally-by, the commander in a joined formation who would spend its action on `rally self`;
 * or NULL if that order would be the free try of troops who see an enemy fall back. */
const struct unit *rallier_within(const struct game *game, const struct body *body);

#endif
