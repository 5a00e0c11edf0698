/* Works a question out again for each value of one thing, or of two. */
#include "command/what_if/what_if.h"
#include <string.h>

#define CELL_TRIALS 4000

struct cell {
    struct overlay overlay[MAX_AXES];
    struct options options;
    struct rulebook book;
};

bool read_rule_value(const struct axis *axis, const char *text, struct rulebook *book,
                     assegai_result *reply, assegai_error *error)
{
    const struct value_spec spec = rule_or_set_spec(axis->rule);
    const struct token token = {.text = text, .key = text, .reply = reply};
    int value;
    if (!read_value(&(struct reader){&token, &token + 1, error}, axis->word, &spec, &value))
        return false;
    for (int i = 0; i < RULE_COUNT; i++)
        book->rule[i] = rule_or_set_covers(axis->rule, i) ? value : book->rule[i];
    return true;
}

static void lay_options_over(const struct options *over, struct options *options)
{
    if (over->given[O_RANGE] || over->given[O_BAND]) {
        options->given[O_RANGE] = options->given[O_BAND] = options->given[O_RANGE_DIE] = NULL;
        options->ranges = 0;
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (!over->given[slot])
            continue;
        options->given[slot] = over->given[slot];
        options->value[slot] = over->value[slot];
    }
    options->situations = over->situations;
    if (over->path.legs)
        options->path = over->path;
}

/* In a sweep, `no-rapid` is the action without `rapid`. */
static bool clears_flag(const struct sentence *sentence, const char *value, struct options *options)
{
    struct word word;
    if (strncmp(value, "no-", 3) != 0 || !find_word(sentence->book, value + 3, &word) ||
        word.kind != W_OPTION || word_spec(&word).type != V_NONE || !(word.uses & sentence->uses))
        return false;
    const struct option_row *row = &option_rows[word.index];
    const int slot = slot_of(row, sentence->second);
    if (options->given[slot] == row)
        options->given[slot] = NULL;
    return true;
}

static bool read_cell(struct call *call, const struct question *question, const int *at,
                      struct cell *cell)
{
    cell->options = call->request.options;
    for (int i = 0; i < question->axes; i++) {
        const struct axis *axis = &question->axis[i];
        const char *value = axis->value[at[i]];
        struct overlay *overlay = &cell->overlay[i];
        struct options over = {.situations = cell->options.situations};
        memset(overlay, 0, sizeof *overlay);
        overlay->party = axis->party;
        const struct sentence sentence = {&cell->book, call->request.uses, axis->party > 0,
                                          &overlay->description, &over};
        if (clears_flag(&sentence, value, &cell->options))
            continue;
        if (axis->rule >= 0 ? !read_rule_value(axis, value, &cell->book, call->result, call->error)
                            : !read_text_for(call->result, phrase("%s %s", axis->word, value).text,
                                             &sentence, call->error))
            return false;
        lay_options_over(&over, &cell->options);
    }
    return true;
}

static bool put_answer(struct call *call, json_t *to, const struct selector *selector,
                       const struct odds *odds)
{
    const struct dist *dist = &odds->dist[selector->measure];
    double interval[2];
    bool sure;
    if (!(odds->measured & BIT(selector->measure)))
        return bad_input(
            call->error, "This action has no outcome `%s`%s.", measures[selector->measure].key,
            selector->measure == M_CONFIDENCE ? " until the target is given figures" : "");
    const double value = selected(selector, dist, &sure);
    put_number(call->result, to, "value", value);
    put_bool(call->result, to, "exact", !odds->trials);
    if (sure)
        put_bool(call->result, to, "sure", true);
    if (measures[selector->measure].names)
        put_dist(call->result, to, "odds", selector->measure, dist);
    if (!odds->trials)
        return true;
    if (selector->comparison)
        chance_interval(value, odds->trials, interval);
    else
        mean_interval(dist, odds->trials, interval);
    put_int(call->result, to, "trials", odds->trials);
    put_interval(call->result, to, "interval", interval);
    return true;
}

/* A refusal by the rules is an answer for its cell. Anything else ends the sweep. */
static bool weigh_cell(struct call *call, const struct question *question, struct cell *cell,
                       struct work *work, json_t *to)
{
    assegai_error fault = {0}, *error = call->error;
    struct odds odds = {0};
    call->error = call->play.error = &fault;
    bool good = muster_request(call, &cell->options, cell->overlay, question->axes) &&
                weigh_request(call, &cell->options, work, &odds) &&
                put_answer(call, to, &question->selector, &odds);
    call->error = call->play.error = error;
    odds_free(&odds);
    if (good || fault.code == ASSEGAI_ERROR_REFUSED || fault.code == ASSEGAI_ERROR_INPUT) {
        if (!good)
            put_text(call->result, to, "refused", fault.text);
        return true;
    }
    if (error)
        *error = fault;
    return false;
}

json_t *begin_sweep(struct call *call, const struct question *question, struct phrase label,
                    const char *outcome, bool chance)
{
    json_t *sweep = put_object(call->result, call->root, "sweep"),
           *axes = put_list(call->result, sweep, "axes");
    for (int i = 0; i < question->axes; i++) {
        const struct axis *axis = &question->axis[i];
        json_t *to = put_object(call->result, axes, NULL);
        put_text(call->result, to, "name", axis->name.text);
        put_bool(call->result, to, "numeric", axis->numeric);
        json_t *values = put_list(call->result, to, "values");
        for (int j = 0; j < axis->values; j++)
            put_text(call->result, values, NULL, axis->value[j]);
        if (strcmp(axis->name.text, "with") != 0)
            phrase_add(&label, i ? " and " : ", by ", "%s", axis->name.text);
        if (axis->counts)
            call->request.counts_to_come |= BIT(axis->party);
    }
    put_text(call->result, sweep, "outcome", outcome);
    put_text(call->result, sweep, "label", label.text);
    put_bool(call->result, sweep, "chance", chance);
    return sweep;
}

/* A sweep in which nothing is possible is a mistake in the action, not an answer. */
bool end_sweep(struct call *call, json_t *sweep)
{
    const json_t *cells = json_object_get(sweep, "cells");
    bool exact = true, any = false;
    size_t i;
    json_t *cell;
    json_array_foreach (cells, i, cell) {
        any |= json_object_get(cell, "value") != NULL;
        exact &= !json_is_false(json_object_get(cell, "exact"));
    }
    if (call->result->failed)
        return no_memory(call->error);
    if (!any)
        return refuse(call->error, "sweep", "%s", text_of(json_array_get(cells, 0), "refused"));
    put_bool(call->result, sweep, "exact", exact);
    put_bool(call->result, call->root, "exact", exact);
    if (!exact)
        add_notice(call, "~ marks what was sampled rather than worked out exactly.");
    return true;
}

static bool weigh_cells(struct call *call, const struct question *question, struct cell *cell,
                        json_t *list)
{
    const int across = question->axes > 1 ? question->axis[1].values : 1;
    const int cells = question->axis[0].values * across;
    struct work work = fresh_work(call);
    long long budget = work.left;
    if (cells > MAX_CELLS)
        return over_limit(call->error, "A sweep may have at most 1,000 cells, and this has %d.",
                          cells);
    if ((long long)cells * option_or(&call->request.options, O_TRIALS, 0) > MAX_TRIALS)
        return over_limit(call->error,
                          "The cells may have 5,000,000 trials between them: ask for fewer.");
    work.sample_share = cells;
    work.most_trials = CELL_TRIALS;
    work.span = 1.0 / cells;
    for (int i = 0; i < cells; i++) {
        const int at[MAX_AXES] = {i / across, i % across};
        json_t *to = put_object(call->result, list, NULL),
               *place = put_list(call->result, to, "at");
        for (int axis = 0; axis < question->axes; axis++)
            put_text(call->result, place, NULL, question->axis[axis].value[at[axis]]);
        /* Each cell may take three times its share of what is left, since most take far less. */
        const long long share = work.left = budget * min_int(3, cells - i) / (cells - i);
        work.done = i * work.span;
        work.first_trial = question->apart ? (uint64_t)i * MAX_TRIALS : 0;
        if (!read_cell(call, question, at, cell) || !weigh_cell(call, question, cell, &work, to))
            return false;
        budget -= share - (work.left > 0 ? work.left : 0);
    }
    return true;
}

bool run_sweep(struct call *call, const struct question *question)
{
    const struct selector *selector = &question->selector;
    json_t *sweep = begin_sweep(call, question, selector_label(selector),
                                measures[selector->measure].key, selector->comparison);
    const struct play play = call->play;
    struct cell cell;
    cell.book = *play.book;
    call->play.book = &cell.book;
    call->play.steps = NULL;
    const bool good = weigh_cells(call, question, &cell, put_list(call->result, sweep, "cells"));
    call->play = play;
    return good && end_sweep(call, sweep);
}
