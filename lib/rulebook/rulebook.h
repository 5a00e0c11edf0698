/* Everything that a period or a house rule can define. */
#ifndef RULEBOOK_RULEBOOK_H
#define RULEBOOK_RULEBOOK_H

#include "base/asserts.h"
#include "rulebook/rulings.h"

#define MAX_WEAPONS 255
#define MAX_ENTRIES 384
#define MAX_ABILITIES 64 /* and as many terrains, and periods */
#define PACE_COUNT 7
#define MAX_FIREPOWER 6
#define WORD_SIZE 32

/* Weapon 0 is that of a figure who was typed without one. */
#define UNARMED 0

/* Where a word came from. A player's own has a limit of its own, and no period changes it. */
enum origin { HOUSE, COLONIAL, PERIOD };
ASSERT_FROM_ZERO(HOUSE, COLONIAL, PERIOD); /* a battle file leaves out an origin of 0 */

enum weapon_kind { SMALL_ARM, MACHINE_GUN, ARTILLERY, ROCKET };
ASSERT_FROM_ZERO(SMALL_ARM, MACHINE_GUN, ARTILLERY, ROCKET); /* the last two have their own bands */
_Static_assert(MAX_WEAPONS <= UINT8_MAX, "a figure keeps its weapon in a byte");

/* The table in words/weapon_words.c has a letter, a word and a meaning for each. */
enum weapon_note {
    NOTE_NOT_PRONE = BIT(0),
    NOTE_CLOSE = BIT(1),
    NOTE_FURTHER = BIT(2),
    NOTE_BOW = BIT(3),
    NOTE_RIFLE = BIT(4),
    NOTE_JEZAIL = BIT(5),
    NOTE_MAXIM = BIT(6),
    NOTE_LIGHT = BIT(7),
    NOTE_ROUND_SHOT = BIT(8),
    NOTE_OWN_IMPACT = BIT(9),
    NOTE_SMOKE = BIT(10),
    NOTE_NO_ARMOUR = BIT(11),
    NOTE_NO_SOFT_COVER = BIT(12),
    NOTE_DOUBLES = BIT(13),
    NOTE_KILLS = BIT(14),
    NOTE_FORCES_TEST = BIT(15),
    NOTE_RELOADS = BIT(16),
    NOTE_UPWARD = BIT(17)
};

struct weapon {
    char name[WORD_SIZE];
    int kind;
    int firepower; /* of a small arm, in halves */
    int impact;
    int melee;    /* its shift */
    int die;      /* of a gun */
    int rapid;    /* a machine gun's rapid die, or 0 */
    int band;     /* in inches; for a rocket, its whole range */
    int limbered; /* inches an action */
    int manhandled;
    int damage;  /* a rocket's DV */
    int calibre; /* of artillery; 0 counts as 1 */
    int shots;   /* that a gun has in a game, or 0 for no end of them */
    int notes;
    int origin;
};

/* Each list holds structs that begin with an entry. A period's is the entry alone. */
enum list { PERIODS, PACES, TERRAINS, ABILITIES, TEMPLATES, PHRASES, LIST_COUNT };

struct entry {
    char name[WORD_SIZE];
    int origin;
    char about[160];
};

/* The paces are in the order of the formations, and then comes that of troops in the air. */
struct pace {
    struct entry entry;
    int move[2]; /* unencumbered, then encumbered */
};

struct template
{
    struct entry entry;
    char words[256];
};

struct rulebook {
    int rule[RULE_COUNT];
    bool has_house_words; /* or once had; without any, a word is found sooner */
    int weapon_count;
    struct weapon weapon[MAX_WEAPONS];
    const struct entry *entry[LIST_COUNT][MAX_ENTRIES + 1]; /* each up to its first NULL */
};

extern const char *const weapon_kind_names[], *const origin_names[];

/* The default rulings, `unarmed`, and nothing else until a period is read. */
void rulebook_init(struct rulebook *book);

/* By its exact name, or -1. */
int weapon_named(const struct rulebook *book, const char *name);

/* The place of the entry with exactly that name, or else the first empty one. */
int entry_place(const struct rulebook *book, enum list list, const char *name);

/* The most that a list can hold. A unit keeps its abilities as the bits of one number. */
static inline int list_limit(enum list list)
{
    if (list == PACES)
        return PACE_COUNT;
    return list == TEMPLATES || list == PHRASES ? MAX_ENTRIES : MAX_ABILITIES;
}

/* Whether a new one of that origin may be added. If not, `most` is the limit that was met. */
bool has_room_for_weapon(const struct rulebook *book, enum origin origin, int *most);
bool has_room_for_entry(const struct rulebook *book, enum list list, enum origin origin, int *most);

/* What is wrong with a row, or NULL if the rules can use it. */
const char *weapon_fault(const struct weapon *weapon);

static inline const struct pace *pace_at(const struct rulebook *book, int index)
{
    return (const struct pace *)book->entry[PACES][index];
}

static inline const struct template *template_at(const struct rulebook *book, int index)
{
    return (const struct template *)book->entry[TEMPLATES][index];
}

/* Its name is its first phrase, and its words are the whole of its definition. */
static inline const struct template *phrase_at(const struct rulebook *book, int index)
{
    return (const struct template *)book->entry[PHRASES][index];
}

/* Whether it is told what to fire, as a heat ray or a smoke projector is not. */
static inline bool takes_ammunition(const struct weapon *weapon)
{
    return weapon->kind >= ARTILLERY &&
           !(weapon->notes & (weapon->kind == ROCKET ? NOTE_SMOKE : NOTE_OWN_IMPACT));
}

static inline bool is_smoke(const struct weapon *weapon)
{
    return weapon->kind == ROCKET && weapon->notes & NOTE_SMOKE;
}

#endif
