#include "dice/source.h"
#include <string.h>

static struct phrase whose(const char *owner, const char *purpose)
{
    if (!owner || !*owner)
        return phrase("%s", purpose);
    bool ends_in_s = owner[strlen(owner) - 1] == 's';
    return phrase("%s%s %s", titled(owner).text, ends_in_s ? "'" : "'s", purpose);
}

int source_draw(struct source *source, struct steps *steps, assegai_error *error, int faces,
                const char *owner, const char *purpose)
{
    if (source->failed)
        return 1;
    int value = ASSEGAI_ROLL_FOR_ME;
    const bool his = !source->owns || source->owns(source->ask_data, owner);
    const bool typed = his && source->typed_used < source->typed_count;
    source->owner = owner;
    if (typed)
        value = source->typed[source->typed_used++];
    else if (his && source->ask)
        value = source->ask(source->ask_data, faces, steps ? whose(owner, purpose).text : purpose);
    source->rolled++;

    bool by_player = typed || value != ASSEGAI_ROLL_FOR_ME;
    if (!by_player) {
        value = generator_die(&source->generator, faces);
    } else if (value < 1 || value > faces) {
        source->failed = true;
        if (value == ASSEGAI_CANCEL)
            error_set(error, ASSEGAI_ERROR_CANCELLED,
                      "[cancelled] Abandoned; nothing was changed.");
        else
            error_set(error, ASSEGAI_ERROR_INPUT,
                      "[impossible-die] Die %ld{die} is %sa d%d{faces}, which cannot show "
                      "%d{value}: give 1 to %d{limit}.",
                      typed ? source->typed_used : source->rolled,
                      strcmp(purpose, "die") ? phrase("%s, ", whose(owner, purpose).text).text : "",
                      faces, value, faces);
        return 1;
    }
    if (steps) {
        struct step die = {
            .kind = STEP_DIE, .faces = faces, .value = value, .by_player = by_player};
        die.owner = steps->pool.length;
        buffer_add(&steps->pool, owner ? owner : "");
        buffer_append(&steps->pool, "", 1);
        steps_add(steps, die, "%s", whose(owner, purpose).text);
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
