#include "dice/source.h"
#include <string.h>

struct phrase whose(const char *owner, const char *purpose)
{
    if (!owner || !*owner)
        return phrase("%s", purpose);
    bool ends_in_s = owner[strlen(owner) - 1] == 's';
    return phrase("%s%s %s", titled(owner).text, ends_in_s ? "'" : "'s", purpose);
}

static bool is_callers(const struct source *source, const struct die_call *die)
{
    return !source->owns || source->owns(source->ask_data, die->owner);
}

static bool is_possible(struct source *source, assegai_error *error, const struct die_call *die,
                        int value, long number)
{
    if (value >= 1 && value <= die->faces)
        return true;
    source->failed = true;
    if (value == ASSEGAI_CANCEL)
        return fail(error, ASSEGAI_ERROR_CANCELLED, "[cancelled] Abandoned; nothing was changed.");
    const struct phrase name = phrase("%s, ", whose(die->owner, die->purpose).text);
    return bad_input(error,
                     "[impossible-die] Die %ld{die} is %sa d%d{faces}, which cannot show "
                     "%d{value}: give 1 to %d{limit}.",
                     number, strcmp(die->purpose, "die") ? name.text : "", die->faces, value,
                     die->faces);
}

static int draw(struct source *source, struct steps *steps, assegai_error *error,
                struct die_call *die)
{
    struct keeper *keeper = source->keeper;
    const bool his = !source->failed && is_callers(source, die);
    const bool typed = his && source->typed_used < source->typed_count;
    int value = typed || !keeper ? 0 : keeper->recall(keeper, die);
    if (value || source->failed)
        return max_int(1, value);
    source->owner = die->owner;
    source->rolled++;
    if (typed)
        value = source->typed[source->typed_used++];
    else if (his && source->ask)
        value = source->ask(source->ask_data, die->faces,
                            steps ? whose(die->owner, die->purpose).text : die->purpose);
    die->by_player = typed || value != ASSEGAI_ROLL_FOR_ME;
    if (!die->by_player)
        value = generator_die(&source->generator, die->faces);
    else if (!is_possible(source, error, die, value, typed ? source->typed_used : source->rolled))
        return 1;
    if (keeper)
        keeper->keep(keeper, die, value);
    return value;
}

int source_draw(struct source *source, struct steps *steps, assegai_error *error, int faces,
                const char *owner, const char *purpose)
{
    struct die_call die = {faces, owner, purpose, source->draws_lots, false};
    const int value = draw(source, steps, error, &die);
    source->together = max_int(0, source->together - 1);
    if (steps && !source->failed) {
        struct step step = {
            .kind = STEP_DIE, .faces = faces, .value = value, .by_player = die.by_player};
        step.owner = steps->pool.length;
        buffer_add(&steps->pool, owner ? owner : "");
        buffer_append(&steps->pool, "", 1);
        steps_add(steps, step, "%s", whose(owner, purpose).text);
    }
    return value;
}

bool source_finish(const struct source *source, assegai_error *error)
{
    if (source->failed)
        return false;
    if (source->typed_used < source->typed_count)
        return bad_input(error,
                         "[too-many-dice] You typed %d{typed} after `dice`, but this took "
                         "%d{used}%s: drop the last %d{extra}.",
                         source->typed_count, source->typed_used, source->owns ? " of yours" : "",
                         source->typed_count - source->typed_used);
    return true;
}
