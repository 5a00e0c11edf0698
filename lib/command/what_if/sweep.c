/* The loop over a sweep's cells, and their keys in the reply. */
#include "command/what_if/what_if.h"

#define CELL_TRIALS 4000

void set_rule_of(const struct axis *axis, const struct axis_value *value, struct rulebook *book)
{
    for (int i = 0; i < RULE_COUNT; i++)
        if (rule_or_set_covers(axis->rule, i))
            book->rule[i] = value->number;
}

static int cells_across(const struct question *question)
{
    return question->axes > 1 ? question->axis[1].values : 1;
}

int count_cells(const struct question *question)
{
    return question->axis[0].values * cells_across(question);
}

static void put_answer(assegai_result *result, const struct cell *cell)
{
    put_number(result, cell->record, "value", cell->estimate.value);
    put_bool(result, cell->record, "exact", !cell->trials);
    if (!cell->trials)
        return;
    put_int(result, cell->record, "trials", cell->trials);
    put_interval(result, cell->record, "interval", cell->estimate.interval);
}

static bool answer_cell(struct call *call, struct sweep *sweep, const struct axis_value *const *at,
                        struct cell *cell)
{
    const assegai_error *fault = call->error;
    cell->refused = !sweep->answer(call, sweep, at, cell);
    if (!cell->refused) {
        put_answer(call->result, cell);
        return true;
    }
    if (fault->code != ASSEGAI_ERROR_REFUSED && fault->code != ASSEGAI_ERROR_INPUT)
        return false;
    const struct marks marks = marks_of(fault);
    put_text(call->result, cell->record, "refused", fault->text);
    put_marks(call->result, cell->record, fault->text, &marks);
    if (!sweep->first_refusal.code)
        sweep->first_refusal = *fault;
    return true;
}

bool add_cell(struct call *call, struct sweep *sweep, int index)
{
    const struct question *question = sweep->question;
    const int done = sweep->cells++, left = sweep->planned - done, across = cells_across(question);
    const struct axis_value *at[MAX_AXES] = {0};
    struct work *work = &sweep->work;
    struct cell *cell = &sweep->cell[index];
    memmove(cell + 1, cell, (size_t)(done - index) * sizeof *cell);
    *cell = (struct cell){json_object()};
    if (json_array_insert_new(json_object_get(sweep->record, "cells"), (size_t)index, cell->record))
        return no_memory(call->error);
    json_t *place = put_list(call->result, cell->record, "at");
    for (int i = 0; i < question->axes; i++) {
        at[i] = &question->axis[i].value[i ? index % across : index / across];
        put_text(call->result, place, NULL, at[i]->label);
    }
    /* Each cell may take three times its share of what is left, since most take far less. */
    const long long share = work->left = sweep->budget * min_int(3, left) / left;
    work->done = done * work->span;
    work->first_trial = sweep->apart ? (uint64_t)done * MAX_TRIALS : 0;
    const bool good = answer_cell(call, sweep, at, cell);
    sweep->budget -= share - (work->left > 0 ? work->left : 0);
    return good;
}

bool answer_cells(struct call *call, struct sweep *sweep)
{
    const int cells = count_cells(sweep->question);
    sweep->planned = cells + sweep->to_come;
    if (sweep->planned > MAX_CELLS)
        return over_limit(
            call->error,
            "[too-many-cells] A sweep may have at most 1,000 cells, and this has %d{cells}.",
            sweep->planned);
    sweep->work = fresh_work(call);
    sweep->work.sample_share = sweep->planned;
    sweep->work.most_trials = CELL_TRIALS;
    sweep->work.span = 1.0 / sweep->planned;
    sweep->budget = sweep->work.left;
    sweep->record = put_object(call->result, call->root, "sweep");
    put_list(call->result, sweep->record, "axes");
    put_list(call->result, sweep->record, "cells");
    for (int i = 0; i < cells; i++)
        if (!add_cell(call, sweep, i))
            return false;
    return true;
}

static void put_axes(assegai_result *result, const struct sweep *sweep)
{
    struct phrase names = {""};
    for (int i = 0; i < sweep->question->axes; i++) {
        const struct axis *axis = &sweep->question->axis[i];
        json_t *to = put_object(result, json_object_get(sweep->record, "axes"), NULL);
        put_text(result, to, "name", name_of_axis(axis));
        put_bool(result, to, "numeric", axis->numeric);
        json_t *values = put_list(result, to, "values");
        for (int j = 0; j < axis->values; j++)
            put_text(result, values, NULL, axis->value[j].label);
        if (*axis->name.text)
            phrase_add(&names, " and ", "%s", axis->name.text);
    }
    put_text(result, sweep->record, "label",
             phrase("%s%s%s", sweep->label.text, *names.text ? ", by " : "", names.text).text);
}

bool end_sweep(struct call *call, struct sweep *sweep)
{
    bool exact = true, any = false;
    for (int i = 0; i < sweep->cells; i++) {
        any |= !sweep->cell[i].refused;
        exact &= !sweep->cell[i].trials;
    }
    /* A sweep in which nothing is possible is a mistake in the question, and not an answer. */
    if (!any) {
        *call->error = sweep->first_refusal;
        call->error->code = ASSEGAI_ERROR_REFUSED;
        error_name_rule(call->error, "sweep");
    }
    put_axes(call->result, sweep);
    put_text(call->result, sweep->record, "outcome", sweep->outcome);
    put_bool(call->result, sweep->record, "chance", sweep->chance);
    put_bool(call->result, sweep->record, "exact", exact);
    put_bool(call->result, call->root, "exact", exact);
    if (!exact)
        add_notice(call,
                   "[sampled-cells] ~ marks what was sampled rather than worked out exactly.");
    return any;
}
