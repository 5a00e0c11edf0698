#include "rules/body.h"
#include "rules/fields.h"
#include "rules/numbers.h"
#include <string.h>

void body_add_part(struct body *body, const struct unit *part)
{
    struct unit *copy = body->part[body->parts] = &body->part_room[body->parts];
    unit_pack(copy, part, body->part_arms + body->part_arms_size);
    body->part_arms_size += arms_size(part);
    body->parts++;
}

const struct unit *largest_part(struct unit *const *part, int parts)
{
    const struct unit *largest = part[0];
    for (int i = 1; i < parts; i++)
        if (fit(part[i]) > fit(largest) ||
            (fit(part[i]) == fit(largest) && part[i]->quality < largest->quality))
            largest = part[i];
    return largest;
}

bool parts_fit(struct unit *const *part, int parts, assegai_error *error)
{
    int figures = 0, guns = 0;
    for (int i = 0; i < parts; i++) {
        figures += part[i]->count;
        guns += part[i]->gun_count;
    }
    if (figures > MAX_FIGURES || guns > MAX_GUNS)
        return over_limit(error,
                          "[too-big-together] Together they have %d{figures} figures and %d{guns} "
                          "guns; the limits are %d{limit} and %d{gun_limit}.",
                          figures, guns, MAX_FIGURES, MAX_GUNS);
    return true;
}

int lowest_confidence(struct unit *const *part, int parts)
{
    /* Frenzy is the highest level of all, so it shows only if every part shares it. */
    int lowest = FRENZIED;
    bool anyone = false;
    for (int i = 0; i < parts; i++) {
        if (is_destroyed(part[i]))
            continue;
        anyone = true;
        if (part[i]->confidence != FRENZIED)
            lowest = max_int(calm_level(lowest), part[i]->confidence);
    }
    return anyone ? lowest : ROUTED;
}

/* A part with nobody left has no leader to offer, nor has a handful beside `largest` figures. */
static int leadership_offered(const struct unit *part, int largest)
{
    return !is_handful(fit(part), largest) ? part->leadership : INT_MAX;
}

static void best_led_first(struct unit **part, int parts, int largest)
{
    int best = 0;
    for (int i = 1; i < parts; i++)
        if (leadership_offered(part[i], largest) < leadership_offered(part[best], largest))
            best = i;
    struct unit *leading = part[best];
    for (int i = best; i > 0; i--)
        part[i] = part[i - 1];
    part[0] = leading;
}

void gather_guns(struct unit *whole, struct unit *const *part, int parts)
{
    whole->gun_count = 0;
    for (int p = 0; p < parts; p++)
        for (int i = 0; i < guns_at_hand(part[p]); i++)
            whole->gun[whole->gun_count++] = part[p]->gun[i];
}

void gather(struct unit *whole, struct unit **part, int parts, bool by_numbers)
{
    best_led_first(part, parts, by_numbers ? fit(largest_part(part, parts)) : 0);
    take_from_largest(whole, largest_part(part, parts));
    whole->leadership = part[0]->leadership;
    whole->confidence = lowest_confidence(part, parts);
    whole->count = 0;
    memset(whole->tally, 0, sizeof whole->tally);
    for (int p = 0; p < parts; p++)
        for (int i = 0; i < part[p]->count; i++)
            unit_add_figure(whole, part[p]->figure[i]);
    gather_guns(whole, part, parts);
}

void scatter(struct play *play, const struct unit *whole, struct unit *const *part, int parts,
             bool replaced)
{
    const struct figure *figure = whole->figure;
    const struct gun *gun = whole->gun;
    for (int p = 0; p < parts; p++) {
        struct unit *unit = part[p];
        const int leader = leader_of(unit);
        for (int i = 0; i < unit->count; i++)
            set_state(unit, i, (figure++)->state);
        for (int i = 0; i < guns_at_hand(unit); i++)
            unit->gun[i] = *gun++;
        if (!fit(unit) || leader < 0 || is_fit(unit->figure[leader]))
            continue;
        if (p == 0 && replaced)
            unit->leadership = whole->leadership;
        else
            replace_leader(play, unit);
    }
}

void share_confidence(const struct unit *whole, int before, struct unit *const *part, int parts)
{
    if (whole->confidence == before)
        return;
    const bool rose = whole->confidence < calm_level(before);
    for (int i = 0; i < parts; i++)
        if (!rose || calm_level(part[i]->confidence) > whole->confidence)
            part[i]->confidence = max_int(whole->confidence, best_level(part[i]));
}
