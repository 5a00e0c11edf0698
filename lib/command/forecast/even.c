/* The strength at which a side has an even chance, where a draw is half a win. The curve can fall
 * as well as rise, so all of it is scanned before its first crossing is narrowed down. */
#include "command/forecast/forecast.h"
#include "view/chances.h"
#include <math.h>

#define HALVINGS 4
#define USUAL_SHARE 4

static const int ladder[] = {10, 25, 50, 75, 100, 150, 200, 300, 400, 600, 800, MOST_STRENGTH};

/* The strengths that have been tried, in rising order. */
struct search {
    int points;
    struct point_tried {
        int strength, figures; /* with no figures if it was refused */
        struct estimate score;
        double draws;
    } point[COUNT(ladder) + HALVINGS];
    double mark;
    json_t *cells;
    struct work work;
};

static int fit_of_side(const struct game *game, int side)
{
    int figures = 0;
    EACH_UNIT (game, unit)
        figures += unit->side == side ? fit(unit) : 0;
    return figures;
}

static bool try_strength(struct call *call, const struct query *query, struct setting *setting,
                         struct search *search, int strength)
{
    const struct forecast *forecast = &setting->forecast;
    const struct phrase text = phrase("%d", strength);
    json_t *cell = json_object();
    int i = search->points;
    search->work.done = search->points++ * search->work.span;
    for (; i && search->point[i - 1].strength > strength; i--)
        search->point[i] = search->point[i - 1];
    struct point_tried *point = &search->point[i];
    *point = (struct point_tried){strength};
    if (json_array_insert_new(search->cells, (size_t)i, cell) != 0)
        return no_memory(call->error);
    if (!forecast_cell(call, query, (const char *[MAX_AXES]){text.text}, setting, &search->work,
                       cell))
        return false;
    if (!forecast->trials)
        return true;
    const double draws = (double)wins_of(forecast, DRAWN);
    point->figures = fit_of_side(&setting->game, query->sides.side[query->subject]);
    point->score =
        chance_from((double)wins_of(forecast, query->subject) + draws / 2, forecast->trials);
    point->draws = draws / (double)forecast->trials;
    put_number(call->result, cell, "value", point->score.value);
    put_interval(call->result, cell, "interval", point->score.interval);
    put_int(call->result, cell, "figures", point->figures);
    return true;
}

enum standard { SURELY, PERHAPS, LIKELY };

static double height_of(const struct point_tried *point, enum standard standard)
{
    return standard == LIKELY ? point->score.value : point->score.interval[standard];
}

/* The first that reaches the mark, and the last before it; either may be NULL. */
struct crossing {
    const struct point_tried *below, *above;
};

static struct crossing crossing_of(const struct search *search, enum standard standard)
{
    struct crossing crossing = {NULL, NULL};
    for (int i = 0; i < search->points && !crossing.above; i++) {
        const struct point_tried *point = &search->point[i];
        if (point->figures)
            *(height_of(point, standard) >= search->mark ? &crossing.above : &crossing.below) =
                point;
    }
    return crossing;
}

/* In per cent, on the straight line between the two; or 0 if the curve does not cross. */
static int strength_at(const struct search *search, enum standard standard)
{
    const struct crossing at = crossing_of(search, standard);
    if (!at.below || !at.above)
        return 0;
    const double low = height_of(at.below, standard), high = height_of(at.above, standard);
    return at.below->strength + (int)ceil((at.above->strength - at.below->strength) *
                                          (search->mark - low) / (high - low));
}

static bool scan(struct call *call, const struct query *query, struct setting *setting,
                 struct search *search)
{
    for (int i = 0; i < COUNT(ladder) && (!i || ladder[i - 1] < query->up_to); i++)
        if (!try_strength(call, query, setting, search, min_int(ladder[i], query->up_to)))
            return false;
    for (int i = 0; i < HALVINGS; i++) {
        const struct crossing at = crossing_of(search, LIKELY);
        if (!at.below || at.above != at.below + 1 || at.above->figures - at.below->figures < 2 ||
            at.above->strength - at.below->strength < 2)
            break;
        if (!try_strength(call, query, setting, search,
                          (at.below->strength + at.above->strength) / 2))
            return false;
    }
    return true;
}

static void say_no_lever(struct call *call, const struct search *search, const char *side)
{
    const struct crossing at = crossing_of(search, LIKELY);
    const struct point_tried *best = at.above ? at.above : at.below;
    for (int i = 0; !at.above && i < search->points; i++)
        best = search->point[i].score.value > best->score.value ? &search->point[i] : best;
    const struct phrase chance = percent(best->score.value, false);
    if (at.above)
        add_summary(call, "Numbers are not the lever: at only %d%% of its strength, %s has %s.",
                    best->strength, side, chance.text);
    else
        add_summary(call,
                    "Numbers are not the lever: up to %d%% of its strength, the best that %s has "
                    "is %s, at %d%%.",
                    at.below->strength, side, chance.text, best->strength);
    if (best->draws > 0.5)
        add_summary(call, "Most of those battles are drawn: try more `turns`, or an objective.");
    else
        add_summary(call, "Try other terms or ground, or `forecast by %s quality`.", side);
}

static void say_strength(struct call *call, const struct search *search, const char *side,
                         int figures)
{
    const int perhaps = strength_at(search, PERHAPS), surely = strength_at(search, SURELY);
    const struct point_tried *sure = crossing_of(search, SURELY).above;
    add_summary(call, "It takes about %d%% of the strength of %s, or %d figure%s, to reach %s%%.",
                strength_at(search, LIKELY), side, figures, plural(figures),
                decimal(100 * search->mark, 0).text);
    if (perhaps && surely)
        add_summary(call, "The sample allows %d%% to %d%%: more `trials` would narrow it.", perhaps,
                    surely);
    else
        add_summary(call,
                    "That may be luck, as no strength is clearly %s: more `trials` would tell.",
                    surely ? "too little" : "enough");
    for (; sure && sure < search->point + search->points; sure++)
        if (sure->figures && height_of(sure, PERHAPS) < search->mark) {
            add_summary(call, "More is not always better: at %d%% it falls short again.",
                        sure->strength);
            break;
        }
}

static void put_share(struct call *call, json_t *to, const char *key, int strength)
{
    put_value(call->result, to, key, strength ? json_real(strength / 100.0) : json_null());
}

static void put_answer(struct call *call, const struct search *search, const char *side)
{
    const struct crossing at = crossing_of(search, LIKELY);
    const int strength = strength_at(search, LIKELY);
    const int figures =
        strength ? at.below->figures + divide_up((at.above->figures - at.below->figures) *
                                                     (strength - at.below->strength),
                                                 at.above->strength - at.below->strength)
                 : 0;
    json_t *interval = put_list(call->result, call->root, "strength_interval");
    put_share(call, interval, NULL, strength_at(search, PERHAPS));
    put_share(call, interval, NULL, strength_at(search, SURELY));
    put_share(call, call->root, "strength", strength);
    put_value(call->result, call->root, "figures", strength ? json_integer(figures) : json_null());
    if (strength)
        say_strength(call, search, side, figures);
    else if (at.below || at.above)
        say_no_lever(call, search, side);
}

bool find_even_strength(struct call *call, struct query *query, struct setting *setting)
{
    const char *side = name_of_side(call->game, query->subject);
    struct axis *axis = query->question.axis;
    struct search search = {.mark = query->chance / 100.0, .work = fresh_work(call)};
    int most = HALVINGS + 1;
    if (!fit_of_side(call->game, query->sides.side[query->subject]))
        return refuse(call->error, "sides", "There is nobody left of %s to multiply.", side);
    while (ladder[most - HALVINGS - 1] < query->up_to)
        most++;
    if (!within_limits(call, query, most))
        return false;
    *axis = (struct axis){phrase("%s strength (%%)", side), "", query->subject, -1, true};
    query->question.axes = 1;
    query->lever[0] = BY_STRENGTH;
    query->effort.share = USUAL_SHARE;
    search.work.span = 1.0 / most;
    search.cells = json_array();
    bool good = scan(call, query, setting, &search);
    for (int i = 0; good && i < search.points; i++)
        good = add_axis_value(axis, phrase("%d", search.point[i].strength).text, call->error);
    set_title(call, "Balance: forecast for %s", side);
    json_t *sweep =
        begin_sweep(call, &query->question,
                    phrase("Chance for %s, with a draw as half a win", side), "winner", true);
    put_value(call->result, sweep, "cells", search.cells);
    put_text(call->result, sweep, "side", side);
    put_number(call->result, sweep, "mark", search.mark);
    if (good)
        put_answer(call, &search, side);
    return good && end_sweep(call, sweep);
}
