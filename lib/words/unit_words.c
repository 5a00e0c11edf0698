#include "words/unit_words.h"
#include "rulebook/abilities.h"
#include "rules/examples.h"
#include <string.h>

#define HORSE (TRAIT(T_CAVALRY) | TRAIT(T_MOUNTED))
#define ROW(trait, name, ...) [trait] = {name, trait, __VA_ARGS__}

const struct trait_row traits[TRAIT_ROWS] = {
    ROW(T_BLOODED, "blooded", "It has been fired at before.", AS_TARGET),
    ROW(T_IN_POSITION, "in-position",
        "It has gone to ground: +1 to the range die, and +1 in round 1 if attacked. Without cover "
        "it is prone.",
        AS_TARGET),
    ROW(T_PRONE, "prone", "It lies flat, and cannot load weapons with note P.", AS_FIRER),
    ROW(T_ENFILADED, "enfiladed", "A line that is shot along its length: -1 to the range die.",
        AS_LINE),
    ROW(T_HIGHER_GROUND, "higher-ground", "+1 in melee.", AS_ATTACKER),
    ROW(T_SHARPSHOOTERS, "sharpshooters", "In open order its bands are half as long again.",
        AS_FIRER),
    ROW(T_IRREGULAR, "irregular", "It frenzies whenever it wins a melee.", AS_ATTACKER),
    ROW(T_METAL_ARMOUR, "metal-armour", "Its armour die is a d6.", AS_TARGET),
    ROW(T_SHIELDS, "shields", "+1 to the range die against bows; see also `rule melee-shields`.",
        "fire 12 bow at 20 spear @ range 8"),
    ROW(T_ENCUMBERED, "encumbered",
        "It moves 2 inches less, or 4 in column, as it does with wounded.", AS_CHARGER),
    ROW(T_TERROR, "terror", "Its charge doubles the defender's threat.", AS_CHARGER),
    ROW(T_IGNORE_SUPPRESSION, "ignore-suppression",
        "While formed and confident it takes no markers, but one die is enough to hurt it.",
        AS_LINE),
    ROW(T_LEADER_FRONT, "leader-front", "Its leader is first into a melee, not last.", AS_ATTACKER),
    ROW(T_COLOURS, "colours", "It carries the colours; you are reminded when they retire or fall.",
        AS_UNIT),
    ROW(T_MUSICIAN, "musician",
        "One figure is a bugler or drummer, who doubles the reach of orders.", AS_UNIT),
    ROW(T_MEDIC, "medic", "+1 when it treats its wounded.", AS_UNIT),
    ROW(T_MEDICAL_UNIT, "medical-unit", "+2 when it treats its wounded.", AS_UNIT),
    ROW(T_PANICKED, "panicked", "It can do nothing until it recovers.", AS_UNIT),
    ROW(T_CAVALRY, "cavalry",
        "It has horses, and is mounted unless it is `dismounted` (extension).", AS_CHARGER, HORSE),
    ROW(T_MOUNTED, "mounted",
        "It rides: 12 inches a move, +1 and terror in a charge, easier to hit, and a band worse at "
        "shooting (extension).",
        AS_CHARGER, HORSE),
    ROW(T_LANCES, "lances", "Cavalry with +2 in the first round of a charge (extension).",
        AS_CHARGER, HORSE),
    ROW(T_MOUNTED_LEADERS, "mounted-leaders",
        "Its officers ride, and are likelier to be hit under leader-casualties.", AS_TARGET),
    ROW(T_LIMBERED, "limbered", "Its guns are hitched up: they move fast and cannot fire.",
        "unit guns gun-section @"),
    ROW(T_WEAK, "weak-adversary", "Poor at close quarters under that rule, as the NNC were.",
        AS_DEFENDER),
    ROW(T_DETACHMENT, "detachment", "It tests at +1 under the detachments rule.", AS_TESTED),
    ROW(T_COMMANDER, "commander", "Its first figure is an officer.", AS_ATTACKER),
    ROW(T_ADJUTANT, "adjutant", "The figure after its leader is a second officer.", AS_ATTACKER),
    ROW(T_SENIOR_NCO, "senior-nco", "The next figure is a senior NCO, with +1 in melee.",
        AS_ATTACKER),
    ROW(T_FLYERS, "flyers",
        "Troops who can `fly`, and can board a walker or charge the airborne (extension).",
        AS_UNIT),
    ROW(T_AIRBORNE, "airborne",
        "It is in the air: 6 inches further off, +1 to the range die, with no cover and no terrain "
        "(extension).",
        AS_TARGET, TRAIT(T_FLYERS)),
    ROW(T_IMMOBILISED, "immobilised",
        "A machine that will not move again. Its crew give it up if they fail a test (extension).",
        AS_MACHINE),
    ROW(T_GUNS_OUT, "guns-out",
        "A machine that cannot fire until a reorganise rolls 5 or 6 (extension).", AS_MACHINE),
    ROW(T_DISABLED, "disabled",
        "A machine that is lost. Once it is on the ground, the unit is its crew on foot "
        "(extension).",
        AS_MACHINE),
    ROW(T_SIZED, "sized", NULL),
    ROW(T_GROUP, "group", NULL),
    ROW(T_HIDDEN, "hidden", NULL),
    ROW(T_PANIC_DUE, "panic-due", NULL),
    ROW(T_PANIC_TESTED, "panic-tested", NULL),
    ROW(T_LEFT_WOUNDED, "left-wounded", NULL),
    ROW(T_GUNS_LEFT, "guns-left", NULL),
    ROW(T_MOURNED, "mourned", NULL),
    [TRAIT_COUNT] = {"dismounted", T_MOUNTED,
                     "Cavalry on foot, with one man in four holding the horses (extension).",
                     AS_FIRER, TRAIT(T_CAVALRY), true},
    {"unlimbered", T_LIMBERED, "Its guns are ready to fire, as they are by default.",
     "unit guns gun-section @", 0, true},
};

const struct told_word told_words[] = {
    {TOLD_COVER, .properties = BIT(P_COVER)},       {TOLD_GROUND, .properties = BIT(P_GROUND)},
    {TOLD_STRUCK, .properties = BIT(P_STRUCK)},     {TOLD_HIGHER, .traits = TRAIT(T_HIGHER_GROUND)},
    {TOLD_ENFILADED, .traits = TRAIT(T_ENFILADED)}, {0},
};

int trait_names(const struct rulebook *book, uint64_t some, uint64_t abilities,
                const char *name[MOST_TRAIT_NAMES])
{
    int count = 0;
    for (int i = 0; i < TRAIT_COUNT && some >> i; i++)
        if (some & TRAIT(i))
            name[count++] = traits[i].name;
    for (int i = 0; i < MAX_ABILITIES && abilities >> i; i++)
        if (abilities & ABILITY(i))
            name[count++] = ability_at(book, i)->entry.name;
    return count;
}

struct value_spec rule_spec(enum rule which)
{
    static const enum value_type types[] = {
        [RULE_CHOICE] = V_CHOICE, [RULE_NUMBER] = V_NUMBER, [RULE_DIE] = V_DIE};
    const struct ruling *ruling = &rulings[which];
    return (struct value_spec){types[ruling->type], ruling->low, ruling->high, ruling->choices};
}

const char *rule_or_set_name(int which)
{
    return which < RULE_COUNT ? rulings[which].name : rule_sets[which - RULE_COUNT].name;
}

const struct retired_rule *retired_rule_named(const char *key)
{
    for (int i = 0; i < RETIRED_RULE_COUNT; i++)
        if (same_word(key, retired_rules[i].name))
            return &retired_rules[i];
    return NULL;
}

int rule_or_set_named(const char *key)
{
    for (int i = 0; i < RULE_COUNT + RULE_SET_COUNT; i++)
        if (same_word(key, rule_or_set_name(i)))
            return i;
    const struct retired_rule *retired = retired_rule_named(key);
    return retired ? (int)retired->heir : -1;
}

struct value_spec rule_or_set_spec(int which)
{
    return rule_spec(which < RULE_COUNT ? which : R_INITIATIVE);
}

bool rule_or_set_covers(int which, enum rule rule)
{
    return which < RULE_COUNT
               ? (int)rule == which
               : (rule_sets[which - RULE_COUNT].groups & BIT(rulings[rule].group)) != 0;
}

bool is_house_word(const char *name)
{
    const size_t length = strlen(name);
    const char *word = name + strspn(name, "0123456789");
    int number;
    /* Digits may come first, as in 9-pounder, if it cannot be read as a number, count or roll. */
    if (word > name && (parse_distance(name, &number) || strcspn(word, "0123456789") < 2))
        return false;
    word += word > name && *word == '-';
    return *word >= 'a' && *word <= 'z' && length < WORD_SIZE &&
           strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == length;
}
