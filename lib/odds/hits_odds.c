/* From the firer's dice to the hits: for each range roll, convolve (sum, successes up to 2). */
#include "odds/kernel.h"
#include <stdlib.h>
#include <string.h>

#define ENOUGH 2 /* more successes than this change nothing */
#define FEW_DICE 40

/* The chances of each sum, for one number of successes. Only [low, high] is in use. */
struct layer {
    double *chance;
    int low, high;
};

static void add_faces(const struct layer *from, int first, int last, double each, struct layer *to)
{
    if (first > last || from->low > from->high)
        return;
    for (int face = first; face <= last; face++) {
        double *restrict out = to->chance + face;
        const double *restrict in = from->chance;
        for (int sum = from->low; sum <= from->high; sum++)
            out[sum] += in[sum] * each;
    }
    to->low = min_int(to->low, from->low + first);
    to->high = max_int(to->high, from->high + last);
}

static void empty(struct layer *layer)
{
    if (layer->low <= layer->high)
        memset(layer->chance + layer->low, 0,
               (size_t)(layer->high - layer->low + 1) * sizeof(double));
    layer->low = INT_MAX;
    layer->high = 0;
}

static bool trim(struct layer *layer, double least)
{
    const int low = layer->low, high = layer->high;
    while (layer->low <= layer->high && layer->chance[layer->low] < least)
        layer->chance[layer->low++] = 0;
    while (layer->low <= layer->high && layer->chance[layer->high] < least)
        layer->chance[layer->high--] = 0;
    return low != layer->low || high != layer->high;
}

static void tally(const struct fire_plan *plan, const struct layer *layer, int successes,
                  struct odds *odds)
{
    const enum fire_result result = fire_result_of(plan, successes);
    const double face = 1.0 / plan->range_die;
    double *hits = odds->dist[M_HITS].chance;
    long double mass = 0;
    for (int sum = layer->low; sum <= layer->high; sum++) {
        const double chance = layer->chance[sum] * face;
        mass += chance;
        if (result != EFFECTIVE)
            continue;
        const int total = fire_total(plan, sum);
        const double extra = total % plan->range_die * face;
        hits[fire_hits(plan, total, false)] += chance * (1 - extra);
        hits[fire_hits(plan, total, true)] += chance * extra;
    }
    odds->dist[M_FIRE_RESULT].chance[result] += (double)mass;
    if (result != EFFECTIVE)
        hits[0] += (double)mass;
}

static bool against_roll(const struct fire_plan *plan, int range_roll, struct layer *now,
                         struct layer *next, struct work *work, struct odds *odds)
{
    now[0].chance[0] = 1;
    now[0].low = now[0].high = 0;
    for (int i = 0; i < plan->dice_count; i++) {
        const int faces = plan->dice[i];
        for (int s = 0; s <= ENOUGH; s++) {
            if (!work_spend(work, faces * max_int(0, now[s].high - now[s].low) / 2 + 1))
                return false;
            add_faces(&now[s], 1, min_int(faces, range_roll), 1.0 / faces, &next[s]);
            add_faces(&now[s], range_roll + 1, faces, 1.0 / faces, &next[min_int(s + 1, ENOUGH)]);
            empty(&now[s]);
        }
        for (int s = 0; s <= ENOUGH; s++) {
            if (plan->dice_count > FEW_DICE && trim(&next[s], NEGLIGIBLE))
                odds->dist[M_HITS].trimmed = odds->dist[M_FIRE_RESULT].trimmed = true;
            const struct layer spare = now[s];
            now[s] = next[s];
            next[s] = spare;
        }
    }
    for (int s = 0; s <= ENOUGH; s++) {
        tally(plan, &now[s], s, odds);
        empty(&now[s]);
    }
    return true;
}

static bool shots(const struct fire_plan *plan, struct work *work, struct odds *odds)
{
    int most = 0;
    for (int i = 0; i < plan->dice_count; i++)
        most += plan->dice[i];
    if (!odds_begin(work, odds, M_HITS, 0, fire_hits(plan, fire_total(plan, most), true)))
        return false;
    struct layer layer[2 * (ENOUGH + 1)];
    const size_t width = (size_t)most + 1;
    double *memory = work_alloc(work, COUNT(layer) * width, sizeof *memory);
    bool going = memory;
    for (size_t i = 0; going && i < COUNT(layer); i++)
        layer[i] = (struct layer){memory + i * width, INT_MAX, 0};
    for (int roll = 1; going && roll <= plan->range_die; roll++)
        going = against_roll(plan, roll, layer, layer + ENOUGH + 1, work, odds);
    free(memory);
    return going;
}

static bool rockets(const struct rulebook *book, const struct fire_plan *plan,
                    const struct unit *firer, struct work *work, struct odds *odds)
{
    const struct firers *firers = &plan->firers;
    int most = 0;
    for (int i = 0; i < firers->gun_count; i++)
        most += gun_of(book, firer, firers->gun[i])->damage;
    double *hits = odds_begin(work, odds, M_HITS, 0, most);
    double *misfires = odds_begin(work, odds, M_MISFIRES, 0, firers->gun_count);
    if (!hits || !misfires)
        return false;
    const double hit = chance_to_beat(6, ROCKET_HITS_ON - 1), stray = ROCKET_STRAYS_ON / 6.0;
    hits[0] = misfires[0] = 1;
    for (int i = 0, so_far = 0; i < firers->gun_count; i++) {
        const int damage = gun_of(book, firer, firers->gun[i])->damage;
        add_maybe(hits, so_far, damage, hit);
        add_maybe(misfires, i, 1, stray * stray);
        so_far += damage;
    }
    odds->dist[M_FIRE_RESULT].chance[NO_EFFECT] = hits[0];
    odds->dist[M_FIRE_RESULT].chance[EFFECTIVE] = 1 - hits[0];
    return true;
}

static bool smoke(const struct fire_plan *plan, struct work *work, struct odds *odds)
{
    const double lands = chance_to_beat(plan->dice[0], plan->smoke_score);
    double *hits = odds_begin(work, odds, M_HITS, 0, 6);
    for (int i = 0; hits && i <= 6; i++)
        hits[i] = i ? lands / 6 : 1 - lands;
    odds->dist[M_FIRE_RESULT].chance[NO_EFFECT] = 1 - lands;
    odds->dist[M_FIRE_RESULT].chance[EFFECTIVE] = lands;
    return hits;
}

static bool jams(const struct rulebook *book, const struct fire_plan *plan,
                 const struct unit *firer, struct work *work, struct odds *odds)
{
    double *jammed = odds_begin(work, odds, M_JAMMED, 0, plan->firers.gun_count);
    if (!jammed)
        return false;
    jammed[0] = 1;
    for (int i = 0; i < plan->firers.gun_count; i++) {
        const struct weapon *gun = gun_of(book, firer, plan->firers.gun[i]);
        if (jams_rapidly(plan, gun))
            add_maybe(jammed, i, 1, (double)JAMS_AT_OR_UNDER / firer->quality);
        else if (jams_as_maxim(book, gun))
            add_maybe(jammed, i, 1, chance_to_beat(6, MAXIM_JAMS_ON - 1));
    }
    return true;
}

bool hits_kernel(const struct rulebook *book, const struct fire_plan *plan,
                 const struct unit *firer, struct work *work, struct odds *odds)
{
    if (!odds_begin(work, odds, M_FIRE_RESULT, NO_EFFECT, EFFECTIVE) ||
        (may_jam(book, plan, firer) && !jams(book, plan, firer, work, odds)))
        return false;
    if (plan->shot == SMOKE)
        return smoke(plan, work, odds);
    return plan->firers.guns == ROCKET ? rockets(book, plan, firer, work, odds)
                                       : shots(plan, work, odds);
}
