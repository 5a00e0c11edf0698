/* How many figures make a fight fair. The curve can fall as well as rise, so all of it is scanned.
 */
#include "command/what_if.h"
#include "view/chances.h"

static bool has_count(const struct party *party)
{
    return party->named || party->description.figures || party->description.template;
}

static int figures_of(struct call *call, int party)
{
    const struct party *said = &call->scene.party[party];
    return said->named ? fit(said->named) : said->description.figures;
}

static double value_at(const json_t *cells, size_t index)
{
    const json_t *value = json_object_get(json_array_get(cells, index), "value");
    return value ? json_number_value(value) : -1;
}

static void draw_conclusion(struct call *call, int wanted, int first)
{
    json_t *sweep = json_object_get(call->root, "sweep");
    const json_t *cells = json_object_get(sweep, "cells");
    const size_t count = json_array_size(cells);
    /* A fight between equals comes to one half only within rounding. */
    const double mark = wanted / 100.0 - 1e-12;
    json_t *enough = put_list(call->result, call->root, "enough");
    struct phrase spans = {""};
    size_t best = 0, least = count;
    put_number(call->result, sweep, "mark", wanted / 100.0);
    for (size_t i = 0, start = 0; i < count; i++) {
        best = value_at(cells, i) > value_at(cells, best) ? i : best;
        if (value_at(cells, i) < mark) {
            start = i + 1;
            continue;
        }
        least = least < i ? least : i;
        put_int(call->result, enough, NULL, first + (long long)i);
        if (value_at(cells, i + 1) < mark)
            phrase_add(&spans, ", ", start < i ? "%zu to %zu" : "%zu", (size_t)first + start,
                       (size_t)first + i);
    }
    put_value(call->result, call->root, "figures",
              least < count ? json_integer(first + (json_int_t)least) : json_null());
    if (least == count) {
        add_summary(call, "No number up to %zu reaches %d%%. The best is %zu, at %s.",
                    (size_t)first + count - 1, wanted, (size_t)first + best,
                    percent(value_at(cells, best), false).text);
        return;
    }
    add_summary(call, "It takes %zu figures to reach %d%%: they have %s.", (size_t)first + least,
                wanted, percent(value_at(cells, least), false).text);
    if (json_array_size(enough) != count - least)
        add_summary(call, "More is not always better: %d%% holds only for %s.", wanted, spans.text);
}

/* Numbers too small for the formation would only be a column of refusals. */
static int fewest_of(const struct party *party)
{
    const struct description *words = &party->description;
    const int formation = says(words, P_FORMATION)
                              ? words->value[P_FORMATION]
                              : (party->named ? party->named->formation : OPEN);
    return formation == OPEN || formation == DISORGANIZED ? 1 : LEAST_FORMED;
}

static bool balance(struct call *call, enum action_kind kind, struct question *question)
{
    const struct scene *scene = &call->scene;
    const struct token *start = call->words.next - 1;
    struct axis *axis = question->axis;
    if (kind != A_MELEE && kind != A_CHARGE && kind != A_ENGAGEMENT)
        return bad_input(call->error, "`balance` takes a melee, a charge or `simulate`.");
    if (!read_question(call, kind, U_BALANCE, question))
        return false;
    if (question->axes || question->selector.chosen || scene->actors > 1)
        return bad_input(call->error,
                         "`balance` varies one unit's figures: for more, use `odds` with `by`.");
    const int side = has_count(&scene->party[ATTACKER]) && !has_count(&scene->party[DEFENDER]);
    const int first = fewest_of(&scene->party[side]);
    const int last =
        option_or(&scene->options, O_UP_TO, clamp(4 * figures_of(call, !side), 60, MAX_FIGURES));
    if (last < first)
        return bad_input(call->error, "That formation needs at least %d figures: raise `up-to`.",
                         first);
    *axis = (struct axis){phrase("%s figures", side ? "defender" : "attacker"), "", side, -1,
                          .counts = true};
    question->axes = 1;
    question->selector = (struct selector){M_WINNER, EQUAL, side, true, false};
    set_title(call, "Balance: %s", words_from(call, start).text);
    if (!fill_axis(axis, first, last, 1, false, call->error) || !run_sweep(call, question))
        return false;
    draw_conclusion(call, option_or(&scene->options, O_CHANCE, 50), first);
    if (kind == A_ENGAGEMENT)
        add_notice(call, "The two take turns, ignoring initiative and phases.");
    return true;
}

bool do_balance(struct call *call)
{
    struct question question = {0};
    enum action_kind kind;
    const bool good = take_kind(call, &kind) && balance(call, kind, &question);
    question_free(&question);
    return good;
}
