/* A named unit may be given words for one command. What then happens to it is merged back. */
#include "command/play/play.h"
#include "rules/machine.h"
#include <string.h>

/* A what-if word may have started it from another level, so the real level moves by as much as the
 * copy's did. */
static void carry_confidence(const struct unit *stored, const struct unit *before,
                             const struct unit *after, struct unit *kept)
{
    if (!has(stored, T_GROUP) && after->confidence != before->confidence &&
        after->confidence != FRENZIED)
        kept->confidence = clamp(calm_level(stored->confidence) + after->confidence -
                                     calm_level(before->confidence),
                                 best_level(stored), ROUTED);
}

/* `kept` is the unit as the battle has it. It takes only what changed between the other two. */
static void carry_over(const struct unit *before, const struct unit *after, struct unit *kept)
{
    const uint64_t changed = before->traits ^ after->traits;
    if (after->moves != before->moves)
        unit_moved(kept);
    if (after->formation != before->formation)
        set_formation(kept, after->formation);
    carry_fields(before, after, kept);
    if (after->moves != before->moves) {
        kept->cover = after->cover;
        kept->ground = after->ground;
    }
    kept->traits = (kept->traits & ~changed) | (after->traits & changed);
    for (int i = 0; i < min_int(kept->count, before->count); i++)
        if (after->figure[i].state != before->figure[i].state)
            set_state(kept, i, after->figure[i].state);
    for (int i = 0; i < min_int(kept->gun_count, before->gun_count); i++)
        if (after->gun[i].weapon == kept->gun[i].weapon &&
            memcmp(&after->gun[i], &before->gun[i], sizeof *after->gun) != 0)
            kept->gun[i] = after->gun[i];
    thin_out(kept);
}

bool without_words(struct call *call, int party, struct unit_room *room)
{
    const struct request *request = &call->request;
    const struct unit *before = unit_before(request, party), *after = unit_in(request, party),
                      *stored = unit_by_id(call->game, before->id);
    const struct description *words = &request->party[party].description;
    if ((words->figures || words->template) &&
        memcmp(before->tally, after->tally, sizeof before->tally) != 0)
        return refuse(call->error, "figures",
                      "[supposed-figures-lost] Losses cannot be taken from figures that %s{unit} "
                      "does not have: use `set` first, or ask `odds`.",
                      NAME(stored));
    if (before->hull != stored->hull && after->hull != before->hull)
        return refuse(call->error, "figures",
                      "[supposed-hull-lost] Damage cannot be taken from a hull that %s{unit} does "
                      "not have: use `set` first, or ask `odds`.",
                      NAME(stored));
    struct unit *kept = unit_copy(room, stored);
    carry_over(before, after, kept);
    carry_confidence(stored, before, after, kept);
    settle_machine(kept);
    if (!has(stored, T_GROUP) && kept->confidence != stored->confidence &&
        kept->confidence != after->confidence)
        add_notice(call, "[real-confidence] %s{unit} was really %s{was}, and so is now %s{now}.",
                   NAME(stored), confidence_names[stored->confidence],
                   confidence_names[kept->confidence]);
    return true;
}
