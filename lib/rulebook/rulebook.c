#include "rulebook/rulebook.h"
#include "dice/ladder.h"
#include <string.h>

#define HOUSE_WEAPONS 96
#define HOUSE_TEMPLATES 128

const char *const weapon_kind_names[] = {"small-arm", "machine-gun", "artillery", "rocket", NULL};
const char *const origin_names[] = {"house", "colonial", "period", NULL};

void rulebook_init(struct rulebook *book)
{
    memset(book, 0, sizeof *book);
    for (int i = 0; i < RULE_COUNT; i++)
        book->rule[i] = rulings[i].usual;
    book->weapon[book->weapon_count++] =
        (struct weapon){"unarmed", SMALL_ARM, .impact = 4, .origin = COLONIAL};
}

int weapon_named(const struct rulebook *book, const char *name)
{
    for (int i = 0; i < book->weapon_count; i++)
        if (strcmp(book->weapon[i].name, name) == 0)
            return i;
    return -1;
}

int entry_place(const struct rulebook *book, enum list list, const char *name)
{
    int place = 0;
    while (book->entry[list][place] && strcmp(book->entry[list][place]->name, name) != 0)
        place++;
    return place;
}

bool has_room_for_weapon(const struct rulebook *book, enum origin origin, int *most)
{
    int alike = 0;
    for (int i = 0; i < book->weapon_count; i++)
        alike += (book->weapon[i].origin == HOUSE) == (origin == HOUSE);
    *most = origin == HOUSE ? HOUSE_WEAPONS : MAX_WEAPONS - HOUSE_WEAPONS;
    return alike < *most && book->weapon_count < MAX_WEAPONS;
}

bool has_room_for_entry(const struct rulebook *book, enum list list, enum origin origin, int *most)
{
    int all = 0, alike = 0;
    for (; book->entry[list][all]; all++)
        alike += (book->entry[list][all]->origin == HOUSE) == (origin == HOUSE);
    *most = list_limit(list);
    if (list != TEMPLATES)
        return all < *most;
    *most = origin == HOUSE ? HOUSE_TEMPLATES : MAX_ENTRIES - HOUSE_TEMPLATES;
    return alike < *most && all < MAX_ENTRIES;
}

const char *weapon_fault(const struct weapon *weapon)
{
    const bool has_die = weapon->kind == MACHINE_GUN || weapon->kind == ARTILLERY;
    if (!takes_ammunition(weapon) && !on_ladder(weapon->impact))
        return "needs an impact die, such as `impact d10`";
    if (has_die && !on_ladder(weapon->die))
        return "needs a die, such as `die d8`";
    if (weapon->kind >= ARTILLERY && !weapon->band)
        return "needs a band, such as `band 12`";
    if (weapon->kind == ROCKET && !is_smoke(weapon) && !weapon->damage)
        return "needs its damage, such as `damage 1`";
    return NULL;
}
