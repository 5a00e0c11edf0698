/* The odds of a joined formation's fire: those of each part that bears, taken together. */
#include "command/play/salvo.h"
#include "command/what_if/what_if.h"

static const enum measure summed[] = {M_FIRE_RESULT, M_CASUALTIES, M_HULL_LOST};

struct salvo_odds {
    const struct supposition *supposed;
    struct work *work;
    struct odds *odds;
};

/* The better of two results; and of two losses their sum, as far as there is so much to lose. */
static int together(enum measure which, int first, int second, const struct unit *target)
{
    if (which == M_FIRE_RESULT)
        return max_int(first, second);
    if (which == M_HULL_LOST)
        return min_int(first + second, target->hull);
    return has(target, T_SIZED) ? min_int(first + second, fit(target)) : first + second;
}

static bool add_measure(struct salvo_odds *salvo, enum measure which, const struct dist *part,
                        const struct unit *target)
{
    double sure = 1;
    struct dist *total = &salvo->odds->dist[which], sum;
    const struct dist so_far = total->count ? *total : (struct dist){0, 1, &sure};
    if (!dist_init(salvo->work, &sum, 0, so_far.count + part->low + part->count))
        return false;
    for (int i = 0; i < so_far.count; i++)
        for (int j = 0; j < part->count; j++)
            sum.chance[together(which, i, part->low + j, target)] +=
                so_far.chance[i] * part->chance[j];
    while (sum.count > 1 && sum.chance[sum.count - 1] <= 0)
        sum.count--;
    sum.trimmed = so_far.trimmed || part->trimmed;
    dist_free(total);
    *total = sum;
    salvo->odds->measured |= BIT(which);
    return true;
}

static bool add_part(struct call *call)
{
    struct salvo_odds *salvo = call->given.data;
    const struct supposition *supposed = salvo->supposed;
    struct play quiet = quietly(&call->play);
    struct odds part = {0};
    quiet.error = call->error;
    bool good = assemble_request(call, supposed->options, supposed->overlay, supposed->overlays) &&
                odds_of(&quiet, &call->request.action, salvo->work, &part);
    for (int i = 0; good && i < COUNT(summed); i++)
        if (part.measured & BIT(summed[i]))
            good = add_measure(salvo, summed[i], &part.dist[summed[i]],
                               unit_before(&call->request, 1)) ||
                   work_check(salvo->work, call->error);
    if (good && part.trials)
        salvo->odds->trials = part.trials;
    odds_free(&part);
    return good;
}

bool weigh_salvo(struct call *call, const struct supposition *supposed, struct work *work,
                 struct odds *odds)
{
    const struct unit *whole = call->request.party->named;
    const struct given given = call->given;
    call->given.data = &(struct salvo_odds){supposed, work, odds};
    const bool good = run_salvo(call, add_part, whole, supposed->options);
    call->given = given;
    name_party(call->request.party, whole);
    if (good && call->play.steps)
        add_notice(call,
                   "[parts-summed] The parts of %s{unit} fire one by one. This adds up their fire, "
                   "as if each found the target as it now is.",
                   NAME(whole));
    return good;
}
