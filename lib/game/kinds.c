/* The table of the kinds of order. */
#include "game/attempts.h"
#include "game/phases.h"

#define FIRE_RANGE offsetof(struct order, fire.how.range)
#define CHARGE_RANGE offsetof(struct order, charge.range)
#define WORD_RANGE offsetof(struct order, word.range)

const struct kind_row order_kinds[ORDER_KINDS] = {
    [ORDER_TURN] = {attempt_turn, .keep = keep_turn},
    [ORDER_FIRST] = {attempt_first},
    [ORDER_PASS] = {attempt_pass},
    [ORDER_PHASE] = {attempt_phase},
    [ORDER_FIRE] = {attempt_fire, AT_ENEMY, FIRE_RANGE, furthest_fire, .shift = shift_target},
    [ORDER_REACT] = {attempt_fire, AT_ENEMY, FIRE_RANGE, .shift = shift_target},
    [ORDER_DECLARE] = {attempt_declare, AT_ENEMY, CHARGE_RANGE, furthest_declaration},
    [ORDER_CHARGE] = {attempt_charge, AT_ENEMY, CHARGE_RANGE, furthest_charge,
                      .shift = shift_fighters},
    [ORDER_STEAL] = {attempt_steal, AT_ENEMY, CHARGE_RANGE, furthest_rush, .shift = shift_fighters},
    [ORDER_MELEE] = {attempt_melee, AT_ENEMY, CHARGE_RANGE, furthest_melee,
                     .shift = shift_fighters},
    [ORDER_STAND] = {attempt_stand, AT_ENEMY, .shift = shift_outflanked},
    [ORDER_CAPTURE] = {attempt_seize, AT_ENEMY, .reach = furthest_seizure},
    [ORDER_SPIKE] = {attempt_seize, AT_ENEMY, .reach = furthest_seizure},
    [ORDER_MOVE] = {attempt_move},
    [ORDER_DOWN] = {attempt_down},
    [ORDER_REORGANISE] = {attempt_reorganise},
    [ORDER_UP] = {attempt_up},
    [ORDER_RECOVER] = {attempt_recover},
    [ORDER_SELF_RALLY] = {attempt_self_rally},
    [ORDER_PURSUE] = {attempt_pursue, AT_ENEMY},
    [ORDER_MOUNT] = {attempt_ride},
    [ORDER_DISMOUNT] = {attempt_ride},
    [ORDER_LIMBER] = {attempt_hitch},
    [ORDER_UNLIMBER] = {attempt_hitch},
    [ORDER_RETAKE] = {attempt_retake},
    [ORDER_WITHDRAW] = {attempt_withdraw, .shift = shift_withdrawn},
    [ORDER_SURRENDER] = {attempt_surrender, AT_ENEMY},
    [ORDER_ABANDON] = {attempt_abandon},
    [ORDER_REVEAL] = {attempt_reveal},
    [ORDER_FLY] = {attempt_fly},
    [ORDER_LAND] = {attempt_land},
    [ORDER_PANIC] = {attempt_panic},
    [ORDER_RALLY] = {attempt_rally, AT_FRIEND, WORD_RANGE, furthest_voice, .actor = 1},
    [ORDER_COMMUNICATE] = {attempt_communicate, AT_FRIEND, WORD_RANGE, furthest_voice},
    [ORDER_TRANSFER] = {attempt_transfer, AT_FRIEND, WORD_RANGE, furthest_voice},
    [ORDER_GRANT] = {attempt_grant, AT_FRIEND, WORD_RANGE, furthest_grant},
    [ORDER_HOLD] = {attempt_hold},
    [ORDER_DONE] = {attempt_done, .keep = keep_done},
    [ORDER_IDLE] = {attempt_idle},
    [ORDER_CONFIDENCE] = {attempt_test},
    [ORDER_REACTION] = {attempt_test},
    [ORDER_HIDE] = {attempt_hide},
    [ORDER_JOIN] = {attempt_join, AT_FRIEND, .keep = keep_join},
    [ORDER_REJOIN] = {attempt_rejoin, AT_FRIEND, .keep = keep_rejoin},
    [ORDER_ENTER] = {attempt_enter, AT_FRIEND, .reach = furthest_entry, .keep = keep_enter},
    [ORDER_SPLIT] = {attempt_divide, .keep = keep_divide},
    [ORDER_DETACH] = {attempt_divide, .keep = keep_divide},
    [ORDER_CONCEDE] = {attempt_concede, .keep = keep_concede},
};

int *range_of(struct order *order)
{
    const size_t offset = order_kinds[order->kind].range;
    return offset ? (void *)((char *)order + offset) : NULL;
}

int actor_of(const struct order *order)
{
    return order_kinds[order->kind].actor;
}

bool aims_at_enemy(enum order_kind kind)
{
    return order_kinds[kind].aim == AT_ENEMY;
}
