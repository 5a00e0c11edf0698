/* The rules of each kind of order, for the table in kinds.c. */
#ifndef GAME_ATTEMPTS_H
#define GAME_ATTEMPTS_H

#include "game/kinds.h"
#include "game/spend.h"

/* sequence.c */
attempt_fn attempt_turn, attempt_first, attempt_pass, attempt_done, attempt_idle;
keep_fn keep_turn, keep_done;
/* firing.c */
attempt_fn attempt_fire;
reach_fn furthest_fire;
/* fighting.c */
attempt_fn attempt_declare, attempt_charge, attempt_steal, attempt_melee, attempt_stand,
    attempt_pursue, attempt_surrender, attempt_abandon;
reach_fn furthest_rush, furthest_declaration, furthest_charge, furthest_melee;
/* Refuses an attack on oneself, on a friend or on a hidden unit. */
bool check_enemies(struct attempt *attempt, bool friendly_fire);
/* moving.c */
attempt_fn attempt_move, attempt_withdraw, attempt_down, attempt_up, attempt_reorganise,
    attempt_ride, attempt_fly, attempt_land;
/* hiding.c */
attempt_fn attempt_hide, attempt_reveal;
/* guns.c */
attempt_fn attempt_hitch, attempt_retake, attempt_seize;
reach_fn furthest_seizure;
/* nerve.c */
attempt_fn attempt_test, attempt_recover, attempt_panic, attempt_self_rally, attempt_rally,
    attempt_communicate, attempt_transfer;
reach_fn furthest_voice, furthest_grant;
/* groups.c */
attempt_fn attempt_join, attempt_rejoin, attempt_divide;
keep_fn keep_join, keep_rejoin, keep_divide;
/* Refuses one of the order's units, as it was named, that could not stand beside another. */
bool may_be_part(struct attempt *attempt, int party, const struct unit *beside);
/* entering.c */
attempt_fn attempt_enter;
keep_fn keep_enter;
reach_fn furthest_entry;
/* conceding.c */
attempt_fn attempt_concede;
keep_fn keep_concede;
/* aftermath.c */
keep_fn shift_target, shift_fighters, shift_outflanked, shift_withdrawn;

/* Under rally-by, the commander in a joined formation who would spend its action on `rally self`;
 * or NULL if that order would be the free try of troops who see an enemy fall back. */
const struct unit *rallier_within(const struct game *game, const struct body *body);

#endif
