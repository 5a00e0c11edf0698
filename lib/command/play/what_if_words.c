/* Writes an action's outcome into the battle, and says what it was. */
#include "command/call.h"
#include "command/unit_record.h"
#include <string.h>

static void carry_field(const struct field *field, const struct unit *before,
                        const struct unit *after, struct unit *kept)
{
    if (field->place >= 0 && field->spec.type != V_NAME &&
        int_of(before, field) != int_of(after, field))
        *int_at(kept, field) = int_of(after, field);
}

/* A word for one command may have started these from somewhere else, so the battle's own values
 * move by as much as the copy's did. */
static void carry_by_steps(const struct unit *stored, const struct unit *before,
                           const struct unit *after, struct unit *kept)
{
    kept->suppression =
        clamp(stored->suppression + after->suppression - before->suppression, 0, MAX_SUPPRESSION);
    if (has(stored, T_GROUP))
        return;
    kept->leadership = clamp(stored->leadership + after->leadership - before->leadership, 1, 3);
    if (after->confidence != before->confidence && after->confidence != FRENZIED)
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
    for (int i = 0; i < PROPERTY_COUNT; i++)
        carry_field(&properties[i].field, before, after, kept);
    for (int i = 0; i < LEDGER_COUNT; i++)
        carry_field(&ledger[i], before, after, kept);
    if (after->moves != before->moves) {
        kept->cover = after->cover;
        kept->ground = after->ground;
    }
    memcpy(kept->area, after->area, NAME_SIZE);
    kept->traits = (kept->traits & ~changed) | (after->traits & changed);
    for (int i = 0; i < min_int(kept->count, before->count); i++)
        if (after->figure[i].state != before->figure[i].state)
            set_state(kept, i, after->figure[i].state);
    for (int i = 0; i < min_int(kept->gun_count, before->gun_count); i++)
        if (after->gun[i].jammed != before->gun[i].jammed &&
            after->gun[i].weapon == kept->gun[i].weapon)
            kept->gun[i].jammed = after->gun[i].jammed;
    thin_out(kept);
}

static bool book_party(struct call *call, int party)
{
    const struct scene *scene = &call->scene;
    const struct body *body = &scene->body[party];
    const struct unit *before = &scene->before[party],
                      *stored = unit_by_id(call->battle, before->id);
    const struct description *words = &scene->party[party].description;
    struct unit kept;
    if (!stored)
        return true;
    if ((words->figures || words->template) &&
        memcmp(before->tally, body->unit.tally, sizeof before->tally) != 0)
        return refuse(call->error,
                      "Losses cannot be booked on figures that %s does not have: use `set` "
                      "first, or ask `odds`.",
                      NAME(stored));
    for (int i = 0; i < body->parts; i++)
        put_unit(call->battle, body->part[i]);
    unit_copy(&kept, stored);
    carry_over(before, &body->unit, &kept);
    carry_by_steps(stored, before, &body->unit, &kept);
    if (!body->parts && kept.confidence != stored->confidence &&
        kept.confidence != body->unit.confidence)
        add_notice(call, "%s was really %s, and so is now %s.", NAME(stored),
                   confidence_names[stored->confidence], confidence_names[kept.confidence]);
    put_whole(call->battle, &kept);
    return true;
}

/* The battle still holds the parts as they were. */
static void summarise_parts(struct call *call, const struct body *body)
{
    for (int i = 0; i < body->parts; i++) {
        const struct unit *after = body->part[i], *before = unit_by_id(call->battle, after->id);
        const bool lost_men = memcmp(before->tally, after->tally, sizeof after->tally) != 0;
        if (lost_men || (!body->as_one && after->confidence != before->confidence))
            add_notice(call, "%s: %s", NAME(after), change_text(before, after).text);
    }
}

static void remind(struct call *call, const struct unit *before, const struct unit *after)
{
    if (has(after, T_PANIC_DUE) && !has(before, T_PANIC_DUE) && !after->id && !is_destroyed(after))
        add_notice(call, "%s is due its panic test: a reaction test at threat 0.", NAME(after));
    if (!has(after, T_COLOURS))
        return;
    if (is_destroyed(after) && !is_destroyed(before))
        add_notice(call, "Its friends who see it must test: `confidence NAME colours-fallen`.");
    else if (is_beaten(after) && !is_beaten(before))
        add_notice(call,
                   "Its friends who see it go back must test: `confidence NAME colours-retiring`.");
}

bool book_scene(struct call *call)
{
    const struct scene *scene = &call->scene;
    for (int i = 0; i < scene->parties; i++) {
        const struct unit *before = &scene->before[i], *after = unit_in(scene, i);
        const struct phrase change = change_text(before, after);
        summarise_parts(call, &scene->body[i]);
        if (!book_party(call, i))
            return false;
        if (*change.text)
            add_summary(call, "%s: %s", NAME(after), change.text);
        remind(call, before, after);
        put_unit_keys(call->result,
                      put_object(call->result, root_list(call->result, "units"), NULL),
                      call->play.book, after);
    }
    return true;
}
