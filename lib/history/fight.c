#include "history/fight.h"
#include <stdlib.h>

struct unit *unit_duplicate(const struct unit *unit)
{
    struct unit *copy = malloc(sizeof *copy + (size_t)arms_size(unit));
    if (copy)
        unit_pack(copy, unit, copy + 1);
    return copy;
}

/* Expected losses are worth only so much work. */
#define EXPECTATION_BUDGET 5000000
#define EXPECTATION_TRIALS 2000

static enum measure losses_of(const struct fight *fight, enum action_kind kind, int loss)
{
    if (kind == A_FIRE)
        return M_CASUALTIES;
    return fight->loss[loss].unit == fight->meeting.target ? M_DEFENDER_DOWN : M_ATTACKER_DOWN;
}

/* Works out the expected losses. The odds are forced, since the umpire may have forced the fight,
 * and leave out a formation's parts, whose tests have no bearing on who falls. */
static bool expect(struct fight *fight, const struct rulebook *book, struct action action,
                   const struct unit *const *unit, uint64_t generator, assegai_error *error)
{
    struct source source = {.generator.state = generator};
    struct play play = {book, &source, NULL, error, true, false};
    struct work work = {
        .left = EXPECTATION_BUDGET, .sample_share = 20, .most_trials = EXPECTATION_TRIALS};
    struct odds odds = {0};
    if (!(action.body = malloc((size_t)action.bodies * sizeof *action.body)))
        return no_memory(error);
    for (int i = 0; i < action.bodies; i++)
        body_init(&action.body[i], unit[i]);
    const bool good = odds_of(&play, &action, &work, &odds);
    for (int i = 0; good && i < fight->losses; i++)
        fight->loss[i].expected = dist_mean(&odds.dist[losses_of(fight, action.kind, i)]);
    odds_free(&odds);
    free(action.body);
    return good;
}

struct unit *nameless_copy(const struct unit *unit)
{
    struct unit *copy = unit_duplicate(unit);
    if (copy) {
        copy->name = copy->side_name = copy->parent = copy->area = copy->player = "";
        copy->act = (struct activation){0};
    }
    return copy;
}

bool record_fight(struct fight *fight, const struct action *action,
                  const struct unit *const *before, const struct outcome *outcome,
                  const struct play *play, uint64_t generator)
{
    const int id[] = {action->kind == A_FIRE ? 0 : fight->meeting.actor, fight->meeting.target};
    for (int who = ATTACKER; who <= DEFENDER; who++) {
        if (!id[who])
            continue;
        fight->loss[fight->losses].unit = id[who];
        fight->loss[fight->losses].actual =
            outcome->value[losses_of(fight, action->kind, fight->losses)];
        fight->losses++;
    }
    if (action->kind == A_FIRE)
        return !fight->losses || expect(fight, play->book, *action, before, generator, play->error);
    if (!(fight->setup = calloc(1, sizeof *fight->setup)))
        return no_memory(play->error);
    fight->setup->action = (struct action){action->kind, NULL, action->actors, action->bodies,
                                           .charge = action->charge};
    /* Partners are weighed as if they all crossed the first one's ground. */
    if (action->charge.paths)
        fight->setup->action.charge.path = *action->charge.paths;
    fight->setup->action.charge.paths = NULL;
    fight->setup->generator = generator;
    for (int i = 0; i < action->bodies; i++)
        if (!(fight->setup->unit[i] = nameless_copy(before[i])))
            return no_memory(play->error);
    return true;
}

/* A fight that today's rules would refuse counts as neither lucky nor unlucky. */
bool weigh_fight(struct fight *fight, const struct rulebook *book, assegai_error *error)
{
    struct setup *setup = fight->setup;
    assegai_error fault = {0};
    if (!setup || setup->weighed)
        return true;
    if (!expect(fight, book, setup->action, (const struct unit *const *)setup->unit,
                setup->generator, &fault))
        for (int i = 0; i < fight->losses; i++)
            fight->loss[i].expected = fight->loss[i].actual;
    setup->weighed = fault.code != ASSEGAI_ERROR_MEMORY;
    return setup->weighed || no_memory(error);
}

void setup_free(struct setup *setup)
{
    for (int i = 0; setup && i < MAX_PARTIES; i++)
        free(setup->unit[i]);
    free(setup);
}
