/* The numbers that make a fight fair. The curve can fall as well as rise, so all of it is scanned
 * before its first crossing is narrowed down. No more is claimed than the samples can bear. */
#include "command/what_if/sweep.h"
#include "view/chances.h"
#include <math.h>

/* Among hundreds of small samples, some reach any mark by luck alone. So each is pooled with its
 * neighbours until it has this many trials behind it. */
#define STEADY_TRIALS 2000

struct search {
    struct sweep *sweep;
    struct axis *axis;
    int wanted;       /* per cent */
    const char *side; /* whose strength is varied; or NULL if it is a unit's figures */
};

enum standard { SURELY, LIKELY, PERHAPS };

static int number_at(const struct search *search, int index)
{
    return search->axis->value[index].number;
}

/* A fight between equals comes to one half only within rounding. */
static double mark_for(const struct search *search)
{
    return search->wanted / 100.0 - 1e-12;
}

/* Only cells with dice of their own can be pooled. */
static struct cell steady_cell(const struct sweep *sweep, int index)
{
    struct cell cell = sweep->cell[index];
    double wins = cell.estimate.value * (double)cell.trials;
    if (!cell.trials || !sweep->apart)
        return cell;
    for (int reach = 1; reach <= index && cell.trials < STEADY_TRIALS; reach++)
        for (int i = index - reach; i <= index + reach && i < sweep->cells; i += 2 * reach) {
            wins += sweep->cell[i].estimate.value * (double)sweep->cell[i].trials;
            cell.trials += sweep->cell[i].trials;
        }
    cell.estimate = chance_from(wins, cell.trials);
    return cell;
}

static double height_at(const struct search *search, int index, enum standard standard)
{
    const struct cell cell = steady_cell(search->sweep, index);
    if (cell.refused)
        return -1;
    return standard == LIKELY ? cell.estimate.value : cell.estimate.interval[standard == PERHAPS];
}

static bool reaches(const struct search *search, int index, enum standard standard)
{
    return index < search->sweep->cells && height_at(search, index, standard) >= mark_for(search);
}

/* The first cell that reaches the mark, and the last before it that is not refused. Each may be -1.
 */
struct crossing {
    int below, above;
};

static struct crossing crossing_of(const struct search *search, enum standard standard)
{
    struct crossing at = {-1, -1};
    for (int i = 0; i < search->sweep->cells && at.above < 0; i++)
        if (!search->sweep->cell[i].refused)
            *(reaches(search, i, standard) ? &at.above : &at.below) = i;
    return at;
}

/* The least number that reaches the mark, or 0. Every number of figures has been tried, but a
 * strength is read off the straight line between two that have. */
static int least_number(const struct search *search, enum standard standard)
{
    const struct crossing at = crossing_of(search, standard);
    if (at.above < 0 || (search->side && at.below < 0))
        return 0;
    if (!search->side)
        return number_at(search, at.above);
    const double low = height_at(search, at.below, standard),
                 high = height_at(search, at.above, standard);
    const int from = number_at(search, at.below), span = number_at(search, at.above) - from;
    return from + (int)ceil(span * (mark_for(search) - low) / (high - low));
}

static int least_figures(const struct search *search)
{
    const int least = least_number(search, LIKELY);
    if (!search->side || !least)
        return least;
    const struct crossing at = crossing_of(search, LIKELY);
    const struct cell *cell = search->sweep->cell;
    const int from = number_at(search, at.below), span = number_at(search, at.above) - from;
    const int more = cell[at.above].figures - cell[at.below].figures;
    return cell[at.below].figures + divide_up(more * (least - from), max_int(1, span));
}

/* Halves the step in which the curve crosses, while that can make a difference of a figure. */
static bool narrow(struct call *call, struct search *search)
{
    const struct cell *cell = search->sweep->cell;
    for (int i = 0; i < search->sweep->to_come; i++) {
        const struct crossing at = crossing_of(search, LIKELY);
        if (at.below < 0 || at.above != at.below + 1)
            break;
        const int low = number_at(search, at.below), high = number_at(search, at.above);
        if (high - low < 2 || cell[at.above].figures - cell[at.below].figures < 2)
            break;
        if (!insert_number(search->axis, at.above, (low + high) / 2, call->error) ||
            !add_cell(call, search->sweep, at.above))
            return false;
    }
    return true;
}

static struct phrase number_text(const struct search *search, int number)
{
    return phrase("%d%s", number, search->side ? "%" : "");
}

static struct phrase chance_text(const struct search *search, int index)
{
    const struct cell cell = steady_cell(search->sweep, index);
    const double *interval = cell.estimate.interval;
    struct phrase text = sampled_percent(cell.estimate.value, false, cell.trials);
    if (cell.trials)
        phrase_add(&text, " ", "(%s)", span_text(interval[0], interval[1], true).text);
    return text;
}

static void say_none(struct call *call, const struct search *search)
{
    const struct sweep *sweep = search->sweep;
    const struct crossing at = crossing_of(search, LIKELY);
    int best = max_int(0, at.above);
    for (int i = 0; at.above < 0 && i < sweep->cells; i++)
        best = height_at(search, i, SURELY) > height_at(search, best, SURELY) ? i : best;
    const struct phrase number = number_text(search, number_at(search, best));
    if (search->side)
        add_summary(call, "[not-the-lever] Numbers are not the lever for %s{side}.", search->side);
    if (at.above >= 0)
        add_summary(call,
                    "[least-is-enough] At only %s{strength} of its strength, it has %s{chance}.",
                    number.text, chance_text(search, best).text);
    else
        add_summary(call,
                    "[no-balance] No %s up to %s{limit} reaches %d{wanted}%%. The best is "
                    "%s%s{best}, at %s{chance}.",
                    search->side ? "strength" : "number",
                    number_text(search, number_at(search, at.below)).text, search->wanted,
                    sweep->cell[best].trials ? "about " : "", number.text,
                    chance_text(search, best).text);
    if (at.above < 0 && crossing_of(search, PERHAPS).above >= 0)
        add_summary(call, "[too-close] Some are too close to call: more `trials` would settle it.");
    if (search->side && sweep->cell[best].draws > 0.5)
        add_summary(
            call,
            "[mostly-drawn] Most of those battles are drawn: try more `turns`, or an objective.");
    else if (search->side)
        add_summary(
            call, "[try-other-terms] Try other terms or ground, or `forecast by %s{side} quality`.",
            search->side);
}

static void say_least(struct call *call, const struct search *search, int figures)
{
    const int perhaps = least_number(search, PERHAPS), surely = least_number(search, SURELY);
    if (search->side)
        add_summary(call,
                    "[balance-strength] It takes about %d{strength}%% of the strength of %s{side}, "
                    "or %d{figures} figure%s, to reach %d{wanted}%%.",
                    least_number(search, LIKELY), search->side, figures, plural(figures),
                    search->wanted);
    else
        add_summary(call,
                    "[balance-figures] It takes %s%d{figures} figure%s to reach %d{wanted}%%: they "
                    "have %s{chance}.",
                    perhaps == surely ? "" : "about ", figures, plural(figures), search->wanted,
                    chance_text(search, crossing_of(search, LIKELY).above).text);
    if (!perhaps || !surely)
        add_summary(
            call,
            "[may-be-luck] That may be luck, as no number is clearly %s: more `trials` would tell.",
            surely ? "too little" : "enough");
    else if (perhaps < surely)
        add_summary(call,
                    "[balance-interval] The sample allows anything from %s{low} to %s{high}: more "
                    "`trials` would narrow it.",
                    number_text(search, perhaps).text, number_text(search, surely).text);
}

static void say_if_it_falls(struct call *call, const struct search *search)
{
    struct phrase spans = {""};
    bool reached = false, falls = false;
    for (int i = 0, start = 0; i < search->sweep->cells; i++) {
        falls |= reached && !search->sweep->cell[i].refused && !reaches(search, i, PERHAPS);
        reached |= reaches(search, i, SURELY);
        if (!reaches(search, i, LIKELY))
            start = i + 1;
        else if (!reaches(search, i + 1, LIKELY))
            phrase_add(&spans, ", ", start < i ? "%s to %s" : "%s",
                       number_text(search, number_at(search, start)).text,
                       number_text(search, number_at(search, i)).text);
    }
    if (falls)
        add_summary(
            call,
            "[curve-falls] More is not always better: %d{wanted}%% holds only for %s{enough}.",
            search->wanted, spans.text);
}

/* A strength is given as a share of 1. */
static json_t *number_value(int number, bool is_strength)
{
    if (!number)
        return json_null();
    return is_strength ? json_real(number / 100.0) : json_integer(number);
}

static void put_balance(struct call *call, const struct search *search, int figures)
{
    assegai_result *result = call->result;
    const bool is_strength = search->side;
    json_t *interval =
        put_list(result, call->root, is_strength ? "strength_interval" : "figures_interval");
    put_value(result, interval, NULL, number_value(least_number(search, PERHAPS), is_strength));
    put_value(result, interval, NULL, number_value(least_number(search, SURELY), is_strength));
    put_value(result, call->root, "figures", number_value(figures, false));
    put_number(result, search->sweep->record, "mark", search->wanted / 100.0);
    if (is_strength) {
        put_value(result, call->root, "strength", number_value(least_number(search, LIKELY), true));
        return;
    }
    json_t *enough = put_list(result, call->root, "enough");
    for (int i = 0; i < search->sweep->cells; i++)
        if (reaches(search, i, LIKELY))
            put_int(result, enough, NULL, number_at(search, i));
}

bool find_balance(struct call *call, struct sweep *sweep, int wanted, const char *side)
{
    struct search search = {sweep, sweep->question->axis, wanted, side};
    if (!answer_cells(call, sweep) || !narrow(call, &search) || !end_sweep(call, sweep))
        return false;
    const int figures = least_figures(&search);
    put_balance(call, &search, figures);
    if (figures)
        say_least(call, &search, figures);
    else
        say_none(call, &search);
    say_if_it_falls(call, &search);
    return true;
}
