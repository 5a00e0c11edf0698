/* Reads the answer off a balance curve, claiming no more than its samples can bear. */
#include "command/what_if/what_if.h"
#include "view/chances.h"

/* Among hundreds of small samples, some reach any mark by luck alone. So each is pooled with its
 * neighbours until it has this many trials behind it. */
#define STEADY_TRIALS 2000

/* A refused cell is -1 throughout, and an exact one has no width. */
struct sample {
    double chance, interval[2];
    long trials;
};

struct curve {
    struct sample point[MAX_CELLS];
    int count, first;
    double mark;
};

static long trials_at(const json_t *cells, int index)
{
    return (long)json_integer_value(
        json_object_get(json_array_get(cells, (size_t)index), "trials"));
}

static double value_at(const json_t *cells, int index)
{
    const json_t *value = json_object_get(json_array_get(cells, (size_t)index), "value");
    return value ? json_number_value(value) : -1;
}

static struct sample point_at(const json_t *cells, int index)
{
    const double own = value_at(cells, index);
    struct sample point = {own, {own, own}, trials_at(cells, index)};
    double wins = own * (double)point.trials;
    if (!point.trials)
        return point;
    for (int reach = 1; reach <= index && point.trials < STEADY_TRIALS; reach++)
        for (int other = index - reach; other <= index + reach; other += 2 * reach) {
            wins += value_at(cells, other) * (double)trials_at(cells, other);
            point.trials += trials_at(cells, other);
        }
    point.chance = wins / (double)point.trials;
    chance_interval(point.chance, point.trials, point.interval);
    return point;
}

enum standard { SURELY, LIKELY, PERHAPS };

static bool reaches(const struct curve *curve, int index, enum standard standard)
{
    const struct sample *point = &curve->point[index];
    const double at[] = {
        [SURELY] = point->interval[0], [LIKELY] = point->chance, [PERHAPS] = point->interval[1]};
    return at[standard] >= curve->mark;
}

/* The count, if none does. */
static int first_to_reach(const struct curve *curve, enum standard standard)
{
    int index = 0;
    while (index < curve->count && !reaches(curve, index, standard))
        index++;
    return index;
}

static struct phrase chance_text(const struct sample *point)
{
    struct phrase text = sampled_percent(point->chance, false, point->trials);
    if (point->trials)
        phrase_add(&text, " ", "(%s to %s)", percent(point->interval[0], false).text,
                   percent(point->interval[1], false).text);
    return text;
}

static void say_none(struct call *call, const struct curve *curve, int wanted)
{
    int best = 0;
    for (int i = 0; i < curve->count; i++)
        best = curve->point[i].interval[0] > curve->point[best].interval[0] ? i : best;
    add_summary(call, "No number up to %d reaches %d%%. The best is %s%d, at %s.",
                curve->first + curve->count - 1, wanted, curve->point[best].trials ? "about " : "",
                curve->first + best, chance_text(&curve->point[best]).text);
    if (first_to_reach(curve, PERHAPS) < curve->count)
        add_summary(call, "Some are too close to call: more `trials` would settle it.");
}

static void say_least(struct call *call, const struct curve *curve, int wanted, int least)
{
    const int perhaps = first_to_reach(curve, PERHAPS), surely = first_to_reach(curve, SURELY);
    add_summary(call, "It takes %s%d figure%s to reach %d%%: they have %s.",
                perhaps == surely ? "" : "about ", curve->first + least,
                plural(curve->first + least), wanted, chance_text(&curve->point[least]).text);
    if (surely == curve->count)
        add_summary(call, "That may be luck, as no number clearly does: more `trials` would tell.");
    else if (perhaps < surely)
        add_summary(call,
                    "The sample allows anything from %d to %d: more `trials` would narrow it.",
                    curve->first + perhaps, curve->first + surely);
}

static void say_if_it_falls(struct call *call, const struct curve *curve, int wanted)
{
    struct phrase spans = {""};
    bool falls = false;
    for (int i = first_to_reach(curve, SURELY); i < curve->count; i++)
        falls |= !reaches(curve, i, PERHAPS);
    for (int i = 0, start = 0; i < curve->count; i++) {
        if (!reaches(curve, i, LIKELY))
            start = i + 1;
        else if (i + 1 == curve->count || !reaches(curve, i + 1, LIKELY))
            phrase_add(&spans, ", ", start < i ? "%d to %d" : "%d", curve->first + start,
                       curve->first + i);
    }
    if (falls)
        add_summary(call, "More is not always better: %d%% holds only for %s.", wanted, spans.text);
}

static json_t *figures_at(const struct curve *curve, int index)
{
    return index < curve->count ? json_integer(curve->first + index) : json_null();
}

void read_curve(struct call *call, int wanted, int first)
{
    json_t *sweep = json_object_get(call->root, "sweep");
    const json_t *cells = json_object_get(sweep, "cells");
    /* A fight between equals comes to one half only within rounding. */
    struct curve curve = {
        .count = (int)json_array_size(cells), .first = first, .mark = wanted / 100.0 - 1e-12};
    json_t *enough = put_list(call->result, call->root, "enough"),
           *interval = put_list(call->result, call->root, "figures_interval");
    for (int i = 0; i < curve.count; i++) {
        curve.point[i] = point_at(cells, i);
        if (reaches(&curve, i, LIKELY))
            put_int(call->result, enough, NULL, first + i);
    }
    const int least = first_to_reach(&curve, LIKELY);
    put_number(call->result, sweep, "mark", wanted / 100.0);
    put_value(call->result, call->root, "figures", figures_at(&curve, least));
    put_value(call->result, interval, NULL, figures_at(&curve, first_to_reach(&curve, PERHAPS)));
    put_value(call->result, interval, NULL, figures_at(&curve, first_to_reach(&curve, SURELY)));
    if (least == curve.count)
        say_none(call, &curve, wanted);
    else
        say_least(call, &curve, wanted, least);
    say_if_it_falls(call, &curve, wanted);
}
