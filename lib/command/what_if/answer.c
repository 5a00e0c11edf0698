/* Odds as the keys of a reply. */
#include "command/what_if/what_if.h"

static struct phrase value_key(enum measure measure, int value)
{
    if (measure == M_DISTANCE)
        return hundredths(value);
    return measures[measure].names ? phrase("%s", measures[measure].names[value])
                                   : phrase("%d", value);
}

/* "Shaken or worse" should not count the frenzied, who come last in the list. */
static bool is_selected(const struct selector *selector, int value)
{
    if (selector->measure == M_CONFIDENCE && selector->comparison != EQUAL)
        value = calm_level(value);
    return compares(selector->comparison, value, selector->value);
}

double selected(const struct selector *selector, const struct dist *dist, bool *sure)
{
    long double inside = 0, outside = 0;
    *sure = false;
    if (!selector->comparison)
        return dist_mean(dist) * worth_of(selector->measure);
    for (int i = 0; i < dist->count; i++)
        *(is_selected(selector, dist->low + i) ? &inside : &outside) += dist->chance[i];
    *sure = !dist->trimmed && (inside == 0 || outside == 0);
    return (double)(inside / (inside + outside));
}

struct phrase selector_label(const struct selector *selector)
{
    static const char *const orders[] = {
        [AT_LEAST] = " or worse", [AT_MOST] = " or better", [EQUAL] = ""};
    const struct measure_row *row = &measures[selector->measure];
    if (!selector->comparison)
        return phrase("Mean %s", row->key);
    if (!row->names)
        return phrase("Chance of %s %s %s", row->key, comparison_signs[selector->comparison],
                      value_key(selector->measure, selector->value).text);
    const char *name = row->names[selector->value];
    if (selector->measure == M_WINNER && selector->comparison == EQUAL)
        return selector->value == NO_WINNER ? phrase("Chance of no winner")
                                            : phrase("Chance that the %s wins", name);
    if (selector->measure == M_CONFIDENCE && orders[selector->comparison])
        return phrase("Chance of ending %s%s", name, orders[selector->comparison]);
    return phrase("Chance of %s %s %s", row->key, comparison_signs[selector->comparison], name);
}

bool has_outcome(struct call *call, const struct selector *selector, const struct odds *odds)
{
    return odds->measured & BIT(selector->measure) ||
           bad_input(call->error, "[no-such-outcome] This action has no outcome `%s`{word}%s.",
                     measures[selector->measure].key,
                     selector->measure == M_CONFIDENCE ? " until the target is given figures" : "");
}

void put_dist(assegai_result *record, json_t *to, const char *key, enum measure measure,
              const struct dist *dist)
{
    json_t *values = put_object(record, to, key);
    for (int i = 0; i < dist->count; i++)
        if (dist->chance[i] > 0)
            put_number(record, values, value_key(measure, dist->low + i).text,
                       dist->chance[i] < 1 ? dist->chance[i] : 1);
}

void put_interval(assegai_result *record, json_t *to, const char *key, const double interval[2])
{
    json_t *list = put_list(record, to, key);
    put_number(record, list, NULL, interval[0]);
    put_number(record, list, NULL, interval[1]);
}

static void put_intervals(assegai_result *record, const struct odds *odds)
{
    json_t *all = put_object(record, record->root, "intervals");
    json_t *means = put_object(record, record->root, "mean_intervals");
    double interval[2];
    put_int(record, record->root, "trials", odds->trials);
    for (enum measure m = 0; m < MEASURE_COUNT; m++) {
        const struct dist *dist = &odds->dist[m];
        if (!(odds->measured & BIT(m)))
            continue;
        json_t *values = put_object(record, all, measures[m].key);
        for (int i = 0; i < dist->count; i++) {
            chance_interval(dist->chance[i], odds->trials, interval);
            if (dist->chance[i] > 0)
                put_interval(record, values, value_key(m, dist->low + i).text, interval);
        }
        mean_interval(dist, odds->trials, interval);
        if (!measures[m].names)
            put_interval(record, means, measures[m].key, interval);
    }
}

/* What is worth a glance, unless the player has chosen. */
static unsigned focus_of(const struct selector *selector, const struct odds *odds)
{
    const unsigned detail = BIT(M_HITS) | BIT(M_WOUNDED) | BIT(M_KILLED) | BIT(M_ATTACKER_DOWN) |
                            BIT(M_DEFENDER_DOWN) | BIT(M_ATTACKER_LOSSES) | BIT(M_DEFENDER_LOSSES) |
                            BIT(M_TURNS) | FATES;
    if (selector->all || selector->chosen)
        return selector->all ? odds->measured : BIT(selector->measure);
    if (odds->measured & BIT(M_DISTANCE))
        return dist_at(&odds->dist[M_PASSED], false) > 0 ? odds->measured : BIT(M_DISTANCE);
    return odds->measured & BIT(M_PASSED) ? BIT(M_PASSED) : odds->measured & ~detail;
}

void put_odds(assegai_result *record, const struct selector *selector, const struct odds *odds)
{
    json_t *all = put_object(record, record->root, "odds"),
           *means = put_object(record, record->root, "means");
    put_bool(record, record->root, "exact", !odds->trials);
    for (enum measure m = 0; m < MEASURE_COUNT; m++) {
        if (!(odds->measured & BIT(m)))
            continue;
        put_dist(record, all, measures[m].key, m, &odds->dist[m]);
        if (!measures[m].names)
            put_number(record, means, measures[m].key, dist_mean(&odds->dist[m]) * worth_of(m));
        if (odds->dist[m].trimmed)
            put_text(record, root_list(record, "trimmed"), NULL, measures[m].key);
        if (focus_of(selector, odds) & BIT(m))
            put_text(record, root_list(record, "focus"), NULL, measures[m].key);
    }
    if (odds->trials)
        put_intervals(record, odds);
}
