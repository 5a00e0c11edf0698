#include "words/unit_words.h"
#include "rulebook/abilities.h"
#include <string.h>

#define AT(member) ((int)offsetof(struct unit, member))
#define ANY_COUNT NUMBER(0, 1000000000)

#define AS_FIRER "fire 12 breech-rifle @ at 20 spear range 8"
#define AS_TARGET "fire 12 breech-rifle at 20 spear @ range 8"
#define AS_LINE "fire 12 breech-rifle at line 20 spear @ range 8"
#define AS_ATTACKER "melee 8 spear @ at 6 breech-rifle"
#define AS_DEFENDER "melee 8 spear at 6 breech-rifle @"
#define AS_CHARGER "charge 8 sword @ at 6 breech-rifle range 10"
#define AS_TESTED "confidence @ casualties"
#define AS_MACHINE "period mars\nunit iron landship @"
#define AS_UNIT "unit guards 12 breech-rifle @"

static const char *const fatigue_names[] = {"fresh", "tired", "exhausted", NULL};
static const char *const ground_names[] = {"level-ground", "in-riverbed", "in-ravine", NULL};
static const char *const mobility_names[] = {"no-mobility", "tracked", "walker", "air", NULL};
static const char *const struck_names[] = {"front", "flank", "rear", NULL};
static const char *const rank_names[] = {"no-rank", "assistant-commander", "adjutant-commander",
                                         "general", NULL};

const struct property_row properties[PROPERTY_COUNT] = {
    {{"quality", DIE(4), AT(quality)},
     false,
     "The die for its fire, melee and tests: untrained d4, green d6, regular d8 (the default), "
     "veteran d10, elite d12. A Unit Value such as X3S or V(0) gives it too.",
     AS_FIRER},
    {{"fieldcraft", DIE(0), AT(fieldcraft)},
     false,
     "The die to go in position, or to move from it. By default it is the quality.",
     AS_UNIT},
    {{"fire-quality", DIE(0), AT(fire_quality)},
     false,
     "Another die for its fire and range bands, for troops who shoot worse than they fight.",
     AS_FIRER},
    {{"leadership", NUMBER(1, 3), AT(leadership)},
     false,
     "What its tests must beat, before the threat: 1 is best, and 2 the default.",
     AS_TESTED},
    {{"motivation", CHOICE(motivation_names, HIGH), AT(motivation)},
     false,
     "Which column of the threat table it uses. The default is medium.",
     AS_TESTED},
    {{"confidence", CHOICE(confidence_names, FRENZIED), AT(confidence)},
     true,
     "Its morale. Shaken troops test to advance, broken ones cannot charge, routed ones never "
     "fire, "
     "and frenzied ones must attack.",
     AS_TESTED},
    {{"fatigue", CHOICE(fatigue_names, EXHAUSTED), AT(fatigue)},
     true,
     "Tired troops are steady at best, and exhausted ones shaken.",
     AS_TESTED},
    {{"formation", CHOICE(formation_names, DISORGANIZED), AT(formation)},
     true,
     "How it stands; open order by default. Line, column, square and mass are formed: they need "
     "six "
     "figures, may volley, and are easier to hit.",
     AS_TARGET},
    {{"ranks", NUMBER(1, 2), AT(ranks)},
     false,
     "The depth of a line (2 by default) or of a square's faces (1).",
     AS_LINE},
    {{"width", NUMBER(1, MAX_FIGURES), AT(width)},
     false,
     "The front of a column (2 to 4) or of a disorganized crowd.",
     "fire column 12 breech-rifle width 3 at 20 spear range 8"},
    {{"cover", CHOICE(cover_names, HARD_COVER), AT(cover)},
     true,
     "Soft cover shifts the range die and armour +1, and hard cover +2. Either gives a defender +1 "
     "in the first round of melee.",
     AS_TARGET},
    {{"ground", CHOICE(ground_names, IN_RAVINE), AT(ground)},
     true,
     "A ravine's edge is soft cover; so is a riverbed's, to those who lie down.",
     AS_TARGET},
    {{"struck", CHOICE(struck_names, IN_REAR), AT(struck)},
     true,
     "Where a defender is struck: -1 in the flank and -2 in the rear, in round 1. A square has "
     "neither.",
     AS_DEFENDER},
    {{"suppression", NUMBER(0, MAX_SUPPRESSION), AT(suppression)},
     false,
     "Its markers. A suppressed unit must test before it fires at a charge.",
     "charge 8 sword at 6 breech-rifle @ range 10"},
    {{"command", CHOICE(rank_names, GENERAL), AT(rank)},
     true,
     "Its leader's place in the army. Any of the three may grant half moves; the general's loss "
     "costs the initiative.",
     AS_UNIT},
    {{"fighting", NUMBER(1, MAX_FIGURES), AT(fighting)},
     false,
     "How many of this side fight in each round, in place of the formation's number.",
     AS_ATTACKER},
    {{"armour-die", DIE(0), AT(armour)},
     false,
     "The die that an impact must beat, in place of a d4. `armour d8` says the same.",
     AS_TARGET},
    {{"pace", WHOLE_INCHES(1, 100), AT(pace)},
     false,
     "Its own move in open order, line or mass, or as a machine: 2 less if troops are encumbered. "
     "Its combat move has the largest die that is not above that.",
     "unit runners 8 spear pace 10"},
    {{"size", NUMBER(1, MAX_SIZE), AT(size)},
     false,
     "Makes it a machine, whose figures are its crew. It needs a mobility and a pace too. From "
     "size 3 it is easier to hit (extension).",
     "unit car size 2 armour-class 1 tracked pace 10 3 revolver maxim"},
    {{"armour-class", NUMBER(0, MAX_SIZE), AT(armour_class)},
     false,
     "What a machine's d12 for armour is multiplied by: at most its size, and one less on the "
     "flank or rear. From 2 only artillery can hurt it (extension).",
     AS_MACHINE},
    {{"mobility", CHOICE(mobility_names, AIR), AT(mobility)},
     true,
     "How a machine goes: tracked, as a walker, or by air. Only flyers board a walker (extension).",
     "period mars\nunit iron landship mobility walker"},
    {{"hull", NUMBER(-2, MAX_SIZE), AT(hull)},
     false,
     "What a machine can still take. It starts at its size; at 0 the machine is disabled, and "
     "below that destroyed (extension).",
     AS_MACHINE},
    {{"doctrine", CHOICE(doctrine_names, RESERVE), AT(doctrine)},
     false,
     "The part that it plays when the computer has it: hold, assault, skirmish, flank, support or "
     "reserve. By default that follows from its arms.",
     "unit horn 20 spear doctrine flank"},
    {{"side", A_NAME, AT(side_name)},
     false,
     "The army that it belongs to.",
     "unit guards 12 breech-rifle side british"},
    {{"parent", A_NAME, AT(parent)},
     false,
     "The larger unit that it is part of. Joined parts of one parent test as one while an officer "
     "is with them.",
     "unit A 12 breech-rifle parent 24th"},
    {{"officers", NUMBER(0, MAX_FIGURES), -1},
     false,
     "So many of the first figures are officers, chiefs or senior NCOs, with +1 in melee.",
     AS_ATTACKER},
    {{"untreated", NUMBER(0, MAX_FIGURES), -1},
     false,
     "Wounded men, besides the figures, whom nobody has treated. They trouble troops of low "
     "motivation.",
     "confidence motivation low @ casualties"},
    {{"staff", A_NAME, -1},
     false,
     "A template for a headquarters, which `unit` makes beside the others.",
     "unit battery gun-section x3 staff battery-staff"},
};

#define HORSE (TRAIT(T_CAVALRY) | TRAIT(T_MOUNTED))

const struct trait_row traits[TRAIT_ROWS] = {
    {"blooded", T_BLOODED, "It has been fired at before.", AS_TARGET, 0, false},
    {"in-position", T_IN_POSITION,
     "It has gone to ground: +1 to the range die, and +1 in round 1 if attacked. Without cover it "
     "is "
     "prone.",
     AS_TARGET, 0, false},
    {"prone", T_PRONE, "It lies flat, and cannot load weapons with note P.", AS_FIRER, 0, false},
    {"enfiladed", T_ENFILADED, "A line that is shot along its length: -1 to the range die.",
     AS_LINE, 0, false},
    {"higher-ground", T_HIGHER_GROUND, "+1 in melee.", AS_ATTACKER, 0, false},
    {"sharpshooters", T_SHARPSHOOTERS, "In open order its bands are half as long again.", AS_FIRER,
     0, false},
    {"irregular", T_IRREGULAR, "It frenzies whenever it wins a melee.", AS_ATTACKER, 0, false},
    {"metal-armour", T_METAL_ARMOUR, "Its armour die is a d6.", AS_TARGET, 0, false},
    {"shields", T_SHIELDS, "+1 to the range die against bows; see also `rule melee-shields`.",
     "fire 12 bow at 20 spear @ range 8", 0, false},
    {"encumbered", T_ENCUMBERED, "It moves 2 inches less, or 4 in column, as it does with wounded.",
     AS_CHARGER, 0, false},
    {"terror", T_TERROR, "Its charge doubles the defender's threat.", AS_CHARGER, 0, false},
    {"ignore-suppression", T_IGNORE_SUPPRESSION,
     "While formed and confident it takes no markers, but one die is enough to hurt it.", AS_LINE,
     0, false},
    {"leader-front", T_LEADER_FRONT, "Its leader is first into a melee, not last.", AS_ATTACKER, 0,
     false},
    {"colours", T_COLOURS, "It carries the colours; you are reminded when they retire or fall.",
     AS_UNIT, 0, false},
    {"musician", T_MUSICIAN, "One figure is a bugler or drummer, who doubles the reach of orders.",
     AS_UNIT, 0, false},
    {"medic", T_MEDIC, "+1 when it treats its wounded.", AS_UNIT, 0, false},
    {"medical-unit", T_MEDICAL_UNIT, "+2 when it treats its wounded.", AS_UNIT, 0, false},
    {"panicked", T_PANICKED, "It can do nothing until it recovers.", AS_UNIT, 0, false},
    {"cavalry", T_CAVALRY, "It has horses, and is mounted unless it is `dismounted` (extension).",
     AS_CHARGER, HORSE, false},
    {"mounted", T_MOUNTED,
     "It rides: 12 inches a move, +1 and terror in a charge, easier to hit, and a band worse at "
     "shooting (extension).",
     AS_CHARGER, HORSE, false},
    {"lances", T_LANCES, "Cavalry with +2 in the first round of a charge (extension).", AS_CHARGER,
     HORSE, false},
    {"mounted-leaders", T_MOUNTED_LEADERS,
     "Its officers ride, and are likelier to be hit under leader-casualties.", AS_TARGET, 0, false},
    {"limbered", T_LIMBERED, "Its guns are hitched up: they move fast and cannot fire.",
     "unit guns gun-section @", 0, false},
    {"weak-adversary", T_WEAK, "Poor at close quarters under that rule, as the NNC were.",
     AS_DEFENDER, 0, false},
    {"detachment", T_DETACHMENT, "It tests at +1 under the detachments rule.", AS_TESTED, 0, false},
    {"commander", T_COMMANDER, "Its first figure is an officer.", AS_ATTACKER, 0, false},
    {"adjutant", T_ADJUTANT, "The figure after its leader is a second officer.", AS_ATTACKER, 0,
     false},
    {"senior-nco", T_SENIOR_NCO, "The next figure is a senior NCO, with +1 in melee.", AS_ATTACKER,
     0, false},
    {"flyers", T_FLYERS,
     "Troops who can `fly`, and can board a walker or charge the airborne (extension).", AS_UNIT, 0,
     false},
    {"airborne", T_AIRBORNE,
     "It is in the air: 6 inches further off, +1 to the range die, with no cover and no terrain "
     "(extension).",
     AS_TARGET, TRAIT(T_FLYERS), false},
    {"immobilised", T_IMMOBILISED,
     "A machine that will not move again. Its crew give it up if they fail a test (extension).",
     AS_MACHINE, 0, false},
    {"guns-out", T_GUNS_OUT,
     "A machine that cannot fire until a reorganise rolls 5 or 6 (extension).", AS_MACHINE, 0,
     false},
    {"disabled", T_DISABLED,
     "A machine that is lost. Once it is on the ground, the unit is its crew on foot (extension).",
     AS_MACHINE, 0, false},
    {"sized", T_SIZED, NULL, NULL, 0, false},
    {"group", T_GROUP, NULL, NULL, 0, false},
    {"hidden", T_HIDDEN, NULL, NULL, 0, false},
    {"panic-due", T_PANIC_DUE, NULL, NULL, 0, false},
    {"panic-tested", T_PANIC_TESTED, NULL, NULL, 0, false},
    {"left-wounded", T_LEFT_WOUNDED, NULL, NULL, 0, false},
    {"guns-left", T_GUNS_LEFT, NULL, NULL, 0, false},
    {"mourned", T_MOURNED, NULL, NULL, 0, false},
    {"dismounted", T_MOUNTED,
     "Cavalry on foot, with one man in four holding the horses (extension).", AS_FIRER,
     TRAIT(T_CAVALRY), true},
    {"unlimbered", T_LIMBERED, "Its guns are ready to fire, as they are by default.",
     "unit guns gun-section @", 0, true},
};

#define LENGTH NUMBER(0, 2 * MAX_DISTANCE)
/* NOLINTBEGIN(bugprone-macro-parentheses): `box` is the name of a member */
#define BOX(prefix, box)                                                            \
    {prefix "x", LENGTH, AT(box.centre.x)}, {prefix "y", LENGTH, AT(box.centre.y)}, \
        {prefix "facing", NUMBER(0, 359), AT(box.facing)},                          \
        {prefix "half-width", LENGTH, AT(box.half_width)},                          \
    {                                                                               \
        prefix "half-depth", LENGTH, AT(box.half_depth)                             \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

const struct field ledger[LEDGER_COUNT] = {
    {"name", A_NAME, AT(name)},
    {"area", A_NAME, AT(area)},
    {"area-size", NUMBER(0, MAX_DISTANCE), AT(area_size)},
    {"prisoners", NUMBER(0, 1000000), AT(prisoners)}, /* every unit's together fit in an int */
    {"follow", NUMBER(0, 2), AT(follow)},
    {"joined", ANY_COUNT, AT(joined)},
    {"moves", ANY_COUNT, AT(moves)},
    {"turn", ANY_COUNT, AT(act.turn)},
    {"actions", ANY_COUNT, AT(act.actions)},
    {"move-actions", ANY_COUNT, AT(act.moves)},
    {"orders", ANY_COUNT, AT(act.orders)},
    {"finished", NUMBER(0, 1), AT(act.finished)},
    {"fired", ANY_COUNT, AT(act.fired)},
    {"held", ANY_COUNT, AT(act.held)},
    {"guns-fired", ANY_COUNT, AT(act.guns_fired)},
    {"faces-fired", ANY_COUNT, AT(act.faces_fired)},
    {"committed", NUMBER(0, 1), AT(act.committed)},
    {"declared", ANY_COUNT, AT(act.declared)},
    {"granted", NUMBER(0, 3), AT(act.granted)},
    {"moves-granted", ANY_COUNT, AT(act.moves_granted)},
    {"charges-granted", ANY_COUNT, AT(act.charges_granted)},
    {"had", ANY_COUNT, AT(act.had)},
    {"locked-with", ANY_COUNT, AT(act.locked_with)},
    {"idle", NUMBER(0, 1), AT(idle)},
    {"acts-with", ANY_COUNT, AT(acts_with)},
    {"player", A_NAME, AT(player)},
    {"away", NUMBER(LEFT_THE_TABLE, 1000000000), AT(away)},
    {"shelter", NUMBER(0, HARD_COVER), AT(shelter)},
    {"told", NUMBER(0, 2 * TOLD_PLACE - 1), AT(told)},
    {"computer", NUMBER(0, 3), AT(computer)},
    {"plan", NUMBER(0, RESERVE), AT(plan)},
    {"mark", NUMBER(0, 1000), AT(mark)},
    {"planned", ANY_COUNT, AT(planned)},
    BOX("", place),
    BOX("left-", left),
};

static bool field_equal(const struct field *field, const struct unit *a, const struct unit *b)
{
    if (field->place < 0 || field->place == AT(act.turn))
        return true;
    return field->spec.type == V_NAME ? strcmp(name_of(a, field), name_of(b, field)) == 0
                                      : int_of(a, field) == int_of(b, field);
}

bool unit_equal(const struct unit *a, const struct unit *b)
{
    bool equal = a->traits == b->traits && a->abilities == b->abilities && a->count == b->count &&
                 a->gun_count == b->gun_count &&
                 !memcmp(a->gun, b->gun, (size_t)a->gun_count * sizeof *a->gun) &&
                 !memcmp(a->figure, b->figure, (size_t)a->count * sizeof *a->figure);
    for (int i = 0; equal && i < PROPERTY_COUNT + LEDGER_COUNT; i++)
        equal = field_equal(i < PROPERTY_COUNT ? &properties[i].field : &ledger[i - PROPERTY_COUNT],
                            a, b);
    return equal;
}

/* The first five abilities were once traits, and keep the places that they had among them. */
int trait_names(const struct rulebook *book, uint64_t some, uint64_t abilities,
                const char *name[MOST_TRAIT_NAMES])
{
    static const enum trait before[] = {T_IRREGULAR, T_WEAK, T_WEAK, T_WEAK, T_WEAK};
    int count = 0, next = 0;
    for (enum trait trait = 0; trait <= TRAIT_COUNT; trait++) {
        for (; abilities && (next < COUNT(before) ? before[next] : TRAIT_COUNT) == trait; next++) {
            if (abilities & ABILITY(next))
                name[count++] = ability_at(book, next)->entry.name;
            abilities &= ~ABILITY(next);
        }
        if (trait < TRAIT_COUNT && some & TRAIT(trait))
            name[count++] = traits[trait].name;
    }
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

int rule_or_set_named(const char *key)
{
    for (int i = 0; i < RULE_COUNT + RULE_SET_COUNT; i++)
        if (same_word(key, rule_or_set_name(i)))
            return i;
    return -1;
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
