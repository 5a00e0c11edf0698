#include "rules/wave.h"

/* Traits that make no difference to how a unit charges. */
#define INCIDENTAL                                                                    \
    (TRAIT(T_BLOODED) | TRAIT(T_COLOURS) | TRAIT(T_MUSICIAN) | TRAIT(T_MEDIC) |       \
     TRAIT(T_COMMANDER) | TRAIT(T_ADJUTANT) | TRAIT(T_SENIOR_NCO) | TRAIT(T_HIDDEN) | \
     TRAIT(T_PANIC_DUE) | TRAIT(T_PANIC_TESTED) | TRAIT(T_LEFT_WOUNDED) | TRAIT(T_GROUP))

static bool are_alike(const struct unit *a, const struct unit *b)
{
    return a->quality == b->quality && a->formation == b->formation &&
           a->abilities == b->abilities && !((a->traits ^ b->traits) & ~INCIDENTAL);
}

bool is_uniform(const struct wave *wave)
{
    for (int p = 1; p < wave->parts; p++)
        if (!are_alike(wave->part[0], wave->part[p]) ||
            memcmp(&wave->aspect[0], &wave->aspect[p], sizeof *wave->aspect) != 0)
            return false;
    return true;
}

struct aspect aspect_of_wave(const struct wave *wave)
{
    struct aspect aspect = wave->aspect[0];
    for (int p = 1; p < wave->parts; p++)
        aspect = wave->handful[p] ? aspect : worse_aspect(aspect, wave->aspect[p]);
    return aspect;
}

void say_wave(struct play *play, const struct wave *wave)
{
    stage(play, "Ruling");
    say(play, "they test, move and take fire as one, led by %s (one-charge)", NAME(wave->part[0]));
    for (int p = 1; p < wave->parts; p++)
        if (wave->handful[p])
            say(play, "%s is a handful and adds only its men", NAME(wave->part[p]));
}

/* For each figure of each part in turn, its place in the whole. Returns how many there are. */
static int find_places(const struct wave *wave, uint16_t *place)
{
    const bool uniform = is_uniform(wave) && !has(wave->part[0], T_LEADER_FRONT);
    int next = 0;
    for (int behind = 0; behind <= 1; behind++)
        for (int p = 0, figure = 0; p < wave->parts; p++)
            for (int i = 0; i < wave->part[p]->count; i++, figure++)
                if ((uniform && p && is_officer(wave->part[p]->figure[i])) == behind)
                    place[figure] = (uint16_t)next++;
    return next;
}

struct unit *gather_wave(struct wave *wave)
{
    struct unit *whole = unit_copy(&wave->room, wave->part[0]);
    struct unit *main_body[MAX_PARTS] = {wave->part[0]};
    uint16_t place[MAX_SLOTS];
    int main_parts = 1;
    whole->count = find_places(wave, place);
    for (int p = 1, figure = wave->part[0]->count; p < wave->parts; p++) {
        const struct unit *part = wave->part[p];
        for (int i = 0; i < part->count; i++) {
            whole->figure[place[figure++]] = part->figure[i];
            whole->tally[part->figure[i].state]++;
        }
        if (!wave->handful[p])
            main_body[main_parts++] = wave->part[p];
    }
    gather_guns(whole, wave->part, wave->parts);
    if (fit(wave->part[0]) || main_parts > 1)
        whole->confidence = lowest_confidence(main_body, main_parts);
    whole->name = wave->parts > 1 ? "the attackers" : whole->name;
    whole->prisoners = 0;
    thin_out(whole);
    return whole;
}

void scatter_wave(struct play *play, struct wave *wave)
{
    const struct unit *whole = &wave->room.unit;
    struct unit in_order = *whole;
    struct figure figure[MAX_SLOTS];
    uint16_t place[MAX_SLOTS];
    const int count = find_places(wave, place);
    for (int i = 0; i < count; i++)
        figure[i] = whole->figure[place[i]];
    in_order.figure = figure;
    scatter(play, &in_order, wave->part, wave->parts, true);
    wave->part[0]->leadership = whole->leadership;
}
