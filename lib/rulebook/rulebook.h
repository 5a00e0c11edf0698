/* Everything that house rules can change: rulings, weapons and templates. */
#ifndef RULEBOOK_RULEBOOK_H
#define RULEBOOK_RULEBOOK_H

#include "rulebook/rulings.h"

#define MAX_WEAPONS 96
#define MAX_TEMPLATES 128
#define MAX_FIREPOWER 6
#define WORD_SIZE 32

/* Weapon 0 is that of a figure who was typed without one. */
#define UNARMED 0

enum weapon_kind { SMALL_ARM, MACHINE_GUN, ARTILLERY, ROCKET };

enum weapon_note {
    NOTE_NOT_PRONE = BIT(0), /* P */
    NOTE_CLOSE = BIT(1),     /* C */
    NOTE_FURTHER = BIT(2),   /* F */
    NOTE_BOW = BIT(3),       /* B: no firearm, and shields count against it */
    NOTE_RIFLE = BIT(4),     /* R: counts toward a volley's minimum */
    NOTE_JEZAIL = BIT(5),    /* J: gives Pathans the sharpshooters' range */
    NOTE_MAXIM = BIT(6),     /* M: jams under maxim-jams */
    NOTE_LIGHT = BIT(7)      /* L: unlimbers and pivots free in the phased turn */
};

/* The notes' letters, lowest bit first. */
#define NOTE_LETTERS "PCFBRJML"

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
    int damage; /* a rocket's DV */
    int notes;
};

struct template
{
    char name[WORD_SIZE];
    char words[256];
};

struct rulebook {
    int rule[RULE_COUNT];
    int weapon_count;
    struct weapon weapon[MAX_WEAPONS];
    const struct template *template[MAX_TEMPLATES]; /* house templates, up to the first NULL */
};

extern const char *const weapon_kind_names[];

void rulebook_init(struct rulebook *book);

/* By its exact name, or -1. */
int weapon_named(const struct rulebook *book, const char *name);

/* What is wrong with a row, or NULL if the rules can use it. */
const char *weapon_fault(const struct weapon *weapon);

#endif
