/* From hits to fallen figures: step hit by hit over (casualties, killed). */
#include "odds/kernel.h"
#include <stdlib.h>

#define FEW_HITS 48
#define LARGEST_TABLE 1500

struct window {
    int low, high;
};

/* The state after some hits. Each row keeps only the window in which it has any chance. */
struct table {
    double *chance;
    struct window *row;
    struct window rows;
    size_t stride;
};

void blow_chances(const struct strike *strike, double *wound, double *kill)
{
    int ways[KILL + 1] = {0};
    for (int impact = 1; impact <= strike->impact; impact++)
        for (int armour = 1; armour <= strike->armour; armour++)
            ways[blow_of(strike, impact, armour)]++;
    const double each =
        (strike->saves ? chance_to_beat(6, SAVING_THROW) : 1) / (strike->impact * strike->armour);
    *wound = ways[WOUND] * each;
    *kill = ways[KILL] * each;
}

static void widen(struct window *window, int low, int high)
{
    window->low = min_int(window->low, low);
    window->high = max_int(window->high, high);
}

/* In place, from the top down: a hit leads only to states that have already had their turn. */
static long one_hit(struct table *table, int exposed, double wound, double kill)
{
    const double hurt = wound + kill, per_figure = exposed ? 1.0 / exposed : 0;
    long steps = 0;
    for (int c = table->rows.high; c >= table->rows.low; c--) {
        const struct window window = table->row[c];
        if (window.low > window.high)
            continue;
        double *row = table->chance + (size_t)c * table->stride, *above = row + table->stride;
        const double fresh = exposed ? (exposed - c) * per_figure : 1;
        for (int k = window.high; k >= window.low; k--) {
            const double chance = row[k], finished = hurt * (c - k) * per_figure;
            above[k] += chance * wound * fresh;
            above[k + 1] += chance * kill * fresh;
            row[k + 1] += chance * finished;
            row[k] = chance * (1 - hurt + hurt * k * per_figure);
        }
        widen(&table->row[c], window.low, min_int(c, window.high + 1));
        if (!exposed || c < exposed) {
            widen(&table->row[c + 1], window.low, window.high + 1);
            widen(&table->rows, c, c + 1);
        }
        steps += window.high - window.low + 1;
    }
    return steps;
}

static void drop(double *chance, struct fallen *fallen)
{
    fallen->trimmed |= *chance > 0;
    *chance = 0;
}

/* Adds the table into the answer, and drops from its edges whatever is not worth following. */
static void harvest(struct table *table, double weight, double least, struct fallen *fallen)
{
    for (int c = table->rows.low; c <= table->rows.high; c++) {
        struct window *window = &table->row[c];
        double *row = table->chance + (size_t)c * table->stride;
        double *sum = fallen->chance + (size_t)c * (size_t)(fallen->most + 1);
        while (window->low <= window->high && row[window->low] < least)
            drop(&row[window->low++], fallen);
        while (window->low <= window->high && row[window->high] < least)
            drop(&row[window->high--], fallen);
        for (int k = window->low; weight > 0 && k <= window->high; k++)
            sum[k] += weight * row[k];
        if (window->low > window->high)
            *window = (struct window){INT_MAX, -1};
    }
    while (table->row[table->rows.low].high < 0)
        table->rows.low++;
}

bool fallen_kernel(const struct strike *strike, const struct unit *target, const struct dist *hits,
                   struct work *work, struct fallen *fallen)
{
    uint16_t figures[MAX_SLOTS];
    int most_hits = hits->count - 1;
    while (most_hits && hits->chance[most_hits] == 0)
        most_hits--;
    *fallen = (struct fallen){.trimmed = hits->trimmed};
    fallen->exposed = has(target, T_SIZED) ? exposed_figures(strike, target, figures) : 0;
    fallen->most = fallen->exposed ? min_int(fallen->exposed, most_hits) : most_hits;
    if (fallen->most > LARGEST_TABLE)
        return false;

    const size_t size = (size_t)fallen->most + 2;
    struct table table = {work_alloc(work, size * size, sizeof(double)),
                          work_alloc(work, size, sizeof(struct window)),
                          {0, 0},
                          size};
    fallen->chance = work_alloc(work, size * size, sizeof(double));
    bool going = table.chance && table.row && fallen->chance;
    if (going) {
        double wound, kill;
        blow_chances(strike, &wound, &kill);
        for (size_t c = 1; c < size; c++)
            table.row[c] = (struct window){INT_MAX, -1};
        table.chance[0] = 1;
        fallen->chance[0] = hits->chance[0];
        for (int hit = 1; going && hit <= most_hits; hit++) {
            going = work_spend(work, one_hit(&table, fallen->exposed, wound, kill));
            harvest(&table, hits->chance[hit], most_hits > FEW_HITS ? NEGLIGIBLE : VANISHING,
                    fallen);
            fallen->unhurt_by_hits += hits->chance[hit] * table.chance[0];
        }
    }
    free(table.chance);
    free(table.row);
    return going;
}

void victim_chances(const struct strike *strike, const struct unit *target, int casualties,
                    double chance[VICTIM_COUNT])
{
    const int risk = strike->by_role && casualties ? leader_risk(strike, casualties) : 0;
    int ways[VICTIM_COUNT] = {[NOBODY] = 36 * (6 - risk)};
    for (int commander = 1; risk && commander <= 6; commander++)
        for (int role = 1; role <= 6; role++)
            ways[victim_of(strike, target, commander, role)] += risk;
    for (int victim = 0; victim < VICTIM_COUNT; victim++)
        chance[victim] = ways[victim] / 216.0;
}
