/* The values that are worth trying along an axis, when the player lists none. */
#include "command/what_if/question.h"
#include <string.h>

bool usual_choices(struct call *call, struct axis *axis, const struct value_spec *spec)
{
    if (spec->type == V_NUMBER && spec->high - spec->low <= 12)
        return fill_axis(call, axis, spec->low, spec->high, 1, false);
    if (spec->type != V_CHOICE && spec->type != V_DIE)
        return bad_input(
            call->error,
            "[no-values] Which values? List them, as in `by %s{word} 2,4,8` or `by %s 2..8`.",
            axis->word, axis->word);
    static const char *const dice[] = {"d4", "d6", "d8", "d10", "d12"};
    const char *const *names = spec->type == V_DIE ? quality_names : spec->choices;
    if (!strcmp(axis->word, properties[P_ARMOUR].field.name))
        names = dice;
    for (int i = 0; i <= (spec->type == V_DIE ? TOP_STEP : spec->high); i++)
        if (!add_axis_value(call, axis, names[i]))
            return false;
    return true;
}

/* The action may be impossible until the sweep has added to it, so the cells find its faults. */
bool assemble_sample(struct call *call)
{
    const unsigned counts = call->request.counts_to_come;
    call->request.counts_to_come = ~0u;
    const bool good = assemble_request(call, &call->request.options, NULL, 0);
    call->request.counts_to_come = counts;
    call->result->failed |= !good && call->error->code == ASSEGAI_ERROR_MEMORY;
    return good;
}

static bool usual_ranges(struct call *call, struct axis *axis)
{
    const struct request *request = &call->request;
    const bool assembled = assemble_sample(call);
    struct play quiet = quietly(&call->play);
    struct firers firers = {.band_size = 8 * INCH};
    if (!request->kind)
        return fill_axis(call, axis, 3 * INCH, 24 * INCH, 3 * INCH, true);
    if (request->kind == A_ENGAGEMENT)
        return fill_axis(call, axis, 6 * INCH, 60 * INCH, 6 * INCH, true);
    if (request->kind == A_CHARGE) {
        const int reach =
            2 * combat_move(assembled ? combat_die(quiet.book, unit_in(request, 0)) : 8);
        return fill_axis(call, axis, 2 * INCH, clamp(reach, 2 * INCH, 48 * INCH), 2 * INCH, true);
    }
    if (assembled)
        choose_firers(&quiet, unit_in(request, 0), &request->action.fire, &firers);
    const int step = firers.guns == ROCKET ? max_int(1, firers.band_size / 6) : firers.band_size;
    return fill_axis(call, axis, step, min_int(MAX_DISTANCE, 7 * step), step, true);
}

bool usual_figures(struct call *call, struct axis *axis)
{
    const int figures = assemble_sample(call) ? fit(unit_in(&call->request, axis->party)) : 0;
    const int step = figures > 1 ? divide_up(figures, 6) : 4;
    return fill_axis(call, axis, step, min_int(MAX_FIGURES, 12 * step), step, false);
}

/* For a melee, one weapon of each worth is enough. */
bool usual_weapons(struct call *call, struct axis *axis)
{
    const struct rulebook *book = call->play.book;
    const bool fires =
        call->request.kind != A_MELEE && !(call->request.kind == A_CHARGE && !axis->party);
    for (int i = UNARMED + 1; i < book->weapon_count; i++) {
        const struct weapon *weapon = &book->weapon[i];
        if (weapon->kind == SMALL_ARM &&
            (fires ? weapon->firepower : !weapon->firepower || weapon->melee) &&
            !add_axis_value(call, axis, weapon->name))
            return false;
    }
    return true;
}

bool usual_values(struct call *call, struct axis *axis, const struct word *word)
{
    const struct value_spec spec = word_spec(word);
    const enum option slot = word->kind == W_OPTION ? option_rows[word->index].slot : SLOT_COUNT;
    if (slot == O_RANGE)
        return usual_ranges(call, axis);
    if (slot == O_THREAT)
        return fill_axis(call, axis, 0, 8, 1, false);
    if (slot == O_HOLD_FIRE)
        return fill_axis(call, axis, 8 * INCH, 48 * INCH, 8 * INCH, true);
    if (slot == O_CHARGE_AT)
        return fill_axis(call, axis, 4 * INCH, 24 * INCH, 4 * INCH, true);
    return usual_choices(call, axis, &spec);
}
