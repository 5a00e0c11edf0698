#include "rules/modifiers.h"
#include "rules/troops.h"

#define ROWS(...)             \
    (const struct modifier[]) \
    {                         \
        __VA_ARGS__,          \
        {                     \
            NULL              \
        }                     \
    }
#define PLAIN(text, amount) text, text, amount, NO_RULING
#define ROUND_1(text, amount) text " (round 1)", text, amount, NO_RULING
#define SHOCK(traits)                                        \
    {                                                        \
        F_ROUND_1 | F_ATTACKING, TRAIT(T_MOUNTED) | (traits) \
    }

/* clang-format off */
const struct modifier *const modifiers[] = {
    [RANGE_DIE] = ROWS(
        [EACH_BAND] = {PLAIN("each band beyond the first", 1), .when = {F_BY_PLAN}},
        [FURTHER_WEAPON] = {PLAIN("main weapon has note F", 1), .when = {F_BY_PLAN}},
        {"firer is mounted (extension)", "mounted fire (extension)", 1, R_MOUNTED_FIRE,
         .when.enemy = TRAIT(T_MOUNTED)},
        {"firer is a sharpshooter in open order (marksmen)", "marksmen", -1, R_MARKSMEN,
         .when = {F_ENEMY_IN(OPEN), 0, TRAIT(T_SHARPSHOOTERS)}},
        {PLAIN("in position", 1), .when.own = TRAIT(T_IN_POSITION)},
        {PLAIN("soft cover", 1), .when = {F_SOFT_COVER}},
        {"hard cover", "hard cover", 1, R_HARD_COVER, .when = {F_HARD_COVER}},
        {"shields, against bows", "shields", 1, NO_RULING, .when = {F_UNDER_BOWS, TRAIT(T_SHIELDS)}},
        {PLAIN("formed", -1), .unless = {F_UNFORMED}},
        {"column, as well", "column", -1, NO_RULING, .when = {F_IN(COLUMN)}},
        {"mass, as well", "mass", -1, NO_RULING, .when = {F_IN(MASS)}},
        {"enfiladed line, as well", "enfiladed", -1, NO_RULING, .when = {F_IN(LINE) | F_ENFILADED}},
        {"target is mounted (extension)", "cavalry (extension)", 1, R_CAVALRY_TARGET,
         .when.own = TRAIT(T_MOUNTED)},
        {"machine of size 3 or more (extension)", "large machine (extension)", -1, NO_RULING,
         .when = {F_LARGE}},
        {PLAIN("airborne (extension)", 1), .when.own = TRAIT(T_AIRBORNE)}),
    [ARMOUR_DIE] = ROWS(
        {PLAIN("metal armour", 1), .when.own = TRAIT(T_METAL_ARMOUR)},
        {PLAIN("soft cover", 1), .when = {F_SOFT_COVER}},
        {PLAIN("hard cover", 2), .when = {F_HARD_COVER}}),
    [MELEE_DIE] = ROWS(
        [EACH_OFFICER] = {PLAIN("officer, chieftain or senior NCO", 1), .when = {F_BY_PLAN}},
        [LIGHT_OPPONENT] = {"against a lightly wounded man", "", 1, R_LIGHT_WOUNDS,
                            .when = {F_BY_PLAN}},
        {PLAIN("higher ground", 1), .when = {F_HIGHER}},
        {"from the air (round 1; extension)", "from the air (extension)", 1, NO_RULING,
         {F_ROUND_1 | F_ATTACKING, TRAIT(T_AIRBORNE)}, {F_HIGHER, 0, TRAIT(T_AIRBORNE)}},
        {"defender in soft cover (round 1)", "cover", 1, NO_RULING, .when = {F_ROUND_1 | F_SOFT_COVER}},
        {"defender in hard cover (round 1)", "cover", 1, NO_RULING, .when = {F_ROUND_1 | F_HARD_COVER}},
        {"defender in hard cover, not against the airborne (barricades)", "hard cover (barricades)",
         BARRICADE_SHIFT, R_BARRICADES, {F_HARD_COVER}, {0, 0, TRAIT(T_AIRBORNE)}},
        {"defender in position, with no cover (round 1)", "in position", 1, NO_RULING,
         {F_ROUND_1, TRAIT(T_IN_POSITION)}, {F_ATTACKING | F_SOFT_COVER | F_HARD_COVER}},
        {ROUND_1("struck in the flank", -1), {F_ROUND_1 | F_FLANK}, {F_IN(SQUARE)}},
        {ROUND_1("struck in the rear", -2), {F_ROUND_1 | F_REAR}, {F_IN(SQUARE)}},
        {"shields (round 1)", "shields", 1, R_MELEE_SHIELDS, .when = {F_ROUND_1, TRAIT(T_SHIELDS)}},
        {"against a weak adversary (round 1)", "weak adversary", 1, NO_RULING,
         .when = {F_ROUND_1 | F_ENEMY_WEAK}},
        {"cavalry charging, not at a square (round 1; extension)", "cavalry (extension)", 1,
         R_CAVALRY_SHOCK, SHOCK(0), {F_ENEMY_IN(SQUARE), TRAIT(T_LANCES)}},
        {"the same with lances", "lances (extension)", 1,
         R_LANCE_SHOCK, SHOCK(TRAIT(T_LANCES)), {F_ENEMY_IN(SQUARE)}}),
    [CHARGE_THREAT] = ROWS(
        {PLAIN("confident", 0), .when = {F_CONFIDENT}},
        {PLAIN("steady", 1), .when = {F_STEADY}},
        {PLAIN("shaken", 3), .when = {F_SHAKEN}},
        {PLAIN("detachment", 1), .when = {F_DETACHMENT}},
        {PLAIN("weak adversary", 1), .when = {F_WEAK}}),
    [CAPPED_ODDS] = ROWS(
        {PLAIN("square", -1), .when = {F_IN(SQUARE)}},
        {"hard cover, if not in square", "hard cover", -1, NO_RULING, {F_HARD_COVER}, {F_IN(SQUARE)}}),
    [STAND_THREAT] = ROWS(
        {"square (hold-ground)", "square (hold-ground)", HOLDING, R_HOLD_GROUND, .when = {F_IN(SQUARE)}},
        {"hard cover (hold-ground)", "hard cover (hold-ground)", HOLDING, R_HOLD_GROUND, .when = {F_HARD_COVER}},
        {PLAIN("weak adversary", 1), .when = {F_WEAK}},
        {PLAIN("detachment", 1), .when = {F_DETACHMENT}}),
};
/* clang-format on */

struct facts close_facts(const struct rulebook *book, const struct unit *unit, enum combatant who,
                         const struct unit *enemy, struct aspect aspect)
{
    struct facts facts = facts_of(unit, who, enemy, aspect);
    static_assert(F_STEADY == F_CONFIDENT << STEADY && F_SHAKEN == F_CONFIDENT << SHAKEN,
                  "a level shifts to its fact");
    facts.set |= F_CONFIDENT << min_int(calm_level(unit->confidence), SHAKEN) |
                 is_detachment(book, unit, fit(unit)) * F_DETACHMENT |
                 is_weak_adversary(book, unit) * F_WEAK |
                 is_weak_adversary(book, enemy) * F_ENEMY_WEAK;
    return facts;
}

void add_modifiers(const struct rulebook *book, enum effect what, const struct facts *facts,
                   struct shifts *shifts)
{
    const struct facts is = *facts;
    for (const struct modifier *row = modifiers[what]; row->label; row++) {
        const struct pattern *when = &row->when, *unless = &row->unless;
        if (when->set & ~is.set || (when->own & ~is.own) | (when->enemy & ~is.enemy) ||
            (unless->set & is.set) | (unless->own & is.own) | (unless->enemy & is.enemy))
            continue;
        if (row->rule == NO_RULING || book->rule[row->rule])
            shifts_add(shifts, amount_of(book, row), row->reason);
    }
    if (is.abilities[0] | is.abilities[1])
        add_abilities(book, what, facts, shifts);
}

bool in_force(const struct rulebook *book, const struct modifier *row)
{
    struct facts anyone = {0};
    for (int i = 0; ability_at(book, i); i++)
        anyone.abilities[0] |= ABILITY(i);
    const bool weak = book->rule[R_WEAK_ADVERSARY] || effect_in(book, WEAK, &anyone);
    const unsigned never =
        !weak * (F_WEAK | F_ENEMY_WEAK) | !book->rule[R_DETACHMENTS] * F_DETACHMENT;
    return !(row->when.set & never) && (row->rule == NO_RULING || book->rule[row->rule]);
}
