#include "rulebook/rulebook.h"
#include "dice/ladder.h"
#include <string.h>

#define P NOTE_NOT_PRONE
#define C NOTE_CLOSE
#define F NOTE_FURTHER
#define R NOTE_RIFLE

const char *const weapon_kind_names[] = {"small-arm", "machine-gun", "artillery", "rocket", NULL};

static const struct weapon standard[] = {
    {"unarmed", SMALL_ARM, .impact = 4},
    {"bolt-rifle", SMALL_ARM, .firepower = 4, .impact = 10, .notes = R},
    {"bolt-carbine", SMALL_ARM, .firepower = 4, .impact = 8, .notes = R},
    {"lever-rifle", SMALL_ARM, .firepower = 4, .impact = 8, .notes = R},
    {"lever-carbine", SMALL_ARM, .firepower = 4, .impact = 6, .notes = R},
    {"breech-rifle", SMALL_ARM, .firepower = 2, .impact = 10, .notes = R},
    {"breech-carbine", SMALL_ARM, .firepower = 2, .impact = 8, .notes = R},
    {"rifle-musket", SMALL_ARM, .firepower = 1, .impact = 10, .notes = P | R | NOTE_JEZAIL},
    {"rifled-carbine", SMALL_ARM, .firepower = 1, .impact = 8, .notes = P | C | R},
    {"smoothbore-musket", SMALL_ARM, .firepower = 1, .impact = 10, .notes = P | C | F | R},
    {"smoothbore-carbine", SMALL_ARM, .firepower = 1, .impact = 8, .notes = P | C | F | R},
    {"shotgun", SMALL_ARM, .firepower = 6, .impact = 8, .melee = 2, .notes = C},
    {"bow", SMALL_ARM, .firepower = 1, .impact = 4, .notes = P | C | NOTE_BOW},
    {"revolver", SMALL_ARM, .firepower = 4, .impact = 6, .melee = 2, .notes = C | F},
    {"spear", SMALL_ARM, .impact = 4},
    {"sword", SMALL_ARM, .impact = 4, .melee = 1},
    {"gatling", MACHINE_GUN, .impact = 10, .die = 8, .rapid = 10},
    {"mitrailleuse", MACHINE_GUN, .impact = 10, .die = 8},
    {"nordenfelt-1", MACHINE_GUN, .impact = 10, .die = 6},
    {"nordenfelt-3", MACHINE_GUN, .impact = 10, .die = 8},
    {"nordenfelt-5", MACHINE_GUN, .impact = 10, .die = 10},
    {"gardner", MACHINE_GUN, .impact = 10, .die = 6, .rapid = 8},
    {"maxim", MACHINE_GUN, .impact = 10, .die = 12, .notes = NOTE_MAXIM},
    {"light-gun", ARTILLERY, .die = 8, .band = 12, .limbered = 18, .manhandled = 6,
     .notes = NOTE_LIGHT},
    {"medium-gun", ARTILLERY, .die = 10, .band = 15, .limbered = 18, .manhandled = 4},
    {"heavy-gun", ARTILLERY, .die = 12, .band = 18, .limbered = 12, .manhandled = 2},
    {"very-heavy-gun", ARTILLERY, .die = 12, .band = 24, .limbered = 12, .manhandled = 1},
    {"siege-gun", ARTILLERY, .die = 12, .band = 24, .limbered = 8},
    {"rocket-trough", ROCKET, .band = 72, .damage = 1},
    {"rocket-tube", ROCKET, .band = 72, .damage = 2},
};

void rulebook_init(struct rulebook *book)
{
    memset(book, 0, sizeof *book);
    for (int i = 0; i < RULE_COUNT; i++)
        book->rule[i] = rulings[i].usual;
    book->weapon_count = COUNT(standard);
    memcpy(book->weapon, standard, sizeof standard);
}

int weapon_named(const struct rulebook *book, const char *name)
{
    for (int i = 0; i < book->weapon_count; i++)
        if (strcmp(book->weapon[i].name, name) == 0)
            return i;
    return -1;
}

const char *weapon_fault(const struct weapon *weapon)
{
    const bool has_impact = weapon->kind == SMALL_ARM || weapon->kind == MACHINE_GUN;
    const bool has_die = weapon->kind == MACHINE_GUN || weapon->kind == ARTILLERY;
    if (has_impact && !on_ladder(weapon->impact))
        return "needs an impact die, such as `impact d10`";
    if (has_die && !on_ladder(weapon->die))
        return "needs a die, such as `die d8`";
    if (!has_impact && !weapon->band)
        return "needs a band, such as `band 12`";
    if (weapon->kind == ROCKET && !weapon->damage)
        return "needs its damage, such as `damage 1`";
    return NULL;
}
