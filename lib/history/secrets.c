#include "history/secrets.h"
#include <stdlib.h>

#define MOST_SENTENCES 8

void add_touched(struct subjects *subjects, const struct battle *battle, bool is_order)
{
    const struct change *draft = &battle->draft;
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++) {
        const struct unit *before = edit->before, *after = edit->after;
        if (!unit_edited(edit) || (is_order && before && after && before->joined == after->joined))
            continue;
        add_subject(subjects, edit->index);
        const bool adopted =
            after && *after->parent && (!before || before->parent != after->parent);
        const struct unit *parent = adopted ? unit_named(&battle->game, after->parent) : NULL;
        if (parent)
            add_subject(subjects, parent->id);
    }
}

/* Those who may know of all the units that an event is about. */
static int audience_of(const struct battle *battle, const struct event *event)
{
    int audience = EVERYONE;
    for (int i = 0; i < event->units; i++) {
        const struct unit *unit = unit_by_id(&battle->game, event->unit[i]);
        unit = unit ? unit : unit_touched(&battle->draft, event->unit[i]);
        if (unit && is_secret(&battle->game, unit, ONLOOKER))
            audience = narrower(audience, for_only(unit->side));
    }
    return audience;
}

/* A side's briefing is its own, and a note, a seed or a checkpoint is for whoever gave it. */
static int audience_of_change(const struct change *change)
{
    int audience = change->edits || change->account.dice ? EVERYONE : for_only(change->seat);
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++) {
        const struct briefing *briefing = edit->after ? edit->after : edit->before;
        if (edit->kind == SLOT_BRIEFING && briefing && briefing->side)
            audience = narrower(audience, *briefing->player ? UMPIRE_ALONE : briefing->side);
    }
    return audience;
}

static int audience_of_doctrine(const struct change *change, bool stated)
{
    int audience = EVERYONE;
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++) {
        const struct unit *before = edit->before, *after = edit->after;
        /* A detachment only inherits its doctrine. */
        if (edit->kind == SLOT_UNIT && after &&
            (stated || (!change->unit && after->doctrine != (before ? before->doctrine : 0))))
            audience = narrower(audience, for_only(after->side));
    }
    return audience;
}

static bool makes_unit(const struct change *change)
{
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++)
        if (edit->kind == SLOT_UNIT && !edit->before)
            return true;
    return false;
}

void decide_audiences(struct battle *battle, bool states_doctrine)
{
    const struct change *draft = &battle->draft;
    struct event *command = draft->account.command;
    const int of_doctrine = audience_of_doctrine(draft, states_doctrine),
              of_units = audience_of(battle, command);
    int of_all = audience_of_change(draft);
    /* An order or a new unit is seen by all, but to set a doctrine shows nothing. */
    if (!draft->unit && !makes_unit(draft))
        of_all = narrower(of_all, of_doctrine);
    command->audience = narrower(narrower(of_all, of_units), of_doctrine);
    for (struct event *event = draft->account.first; event; event = event->next)
        event->audience = narrower(narrower(of_all, event->audience),
                                   event->units ? audience_of(battle, event) : of_units);
}

void recollect(struct recollection *past, const struct battle *battle, int viewer)
{
    *past = (struct recollection){battle, viewer, battle->cursor};
    EACH_UNIT (&battle->game, unit) {
        past->unit[unit->id] = unit;
        past->is_secret[unit->id] = is_secret(&battle->game, unit, viewer);
    }
}

/* A change that puts a new unit in an old one's place has both in one edit. */
static void step_over(struct recollection *past, const struct edit *edit)
{
    const struct unit *before = edit->before, *after = edit->after;
    past->unit[edit->index] = before;
    if (past->viewer && (!before || !after || before->serial != after->serial))
        past->is_secret[edit->index] = before && !is_known_to(before, past->viewer);
}

void step_back(struct recollection *past)
{
    const struct change *change = &past->battle->change[--past->cursor];
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++)
        if (edit->kind == SLOT_UNIT)
            step_over(past, edit);
}

bool hears(const struct recollection *past, const struct account *account,
           const struct event *event)
{
    const struct event *about = event->units ? event : account->command;
    for (int i = 0; i < about->units; i++)
        if (past->is_secret[about->unit[i]])
            return false;
    return is_in_audience(past->viewer, event->audience);
}

void write_summary(const struct recollection *past, const struct account *account,
                   struct buffer *out)
{
    int said = 0;
    for (const struct event *event = account->first; event; event = event->next)
        if (event->kind == EVENT_SUMMARY && hears(past, account, event) && said++ < MOST_SENTENCES)
            buffer_printf(out, "%s%s", out->length ? " " : "", event->text);
}

struct phrase reason_heard(const struct recollection *past, const struct account *account)
{
    struct phrase reason = {""};
    for (const struct event *event = account->first; event; event = event->next)
        if (event->kind == EVENT_REASON && hears(past, account, event))
            phrase_add(&reason, " ", "%s", event->text);
    return reason;
}

const char *plan_heard(const struct recollection *past, const struct account *account)
{
    const char *plan = NULL;
    for (const struct event *event = account->first; event; event = event->next)
        plan = event->kind == EVENT_PLAN && hears(past, account, event) ? event->text : plan;
    return plan;
}

/* `room` has space for all of the change's edits. */
static void recall_change(struct recollection *past, struct change *known, struct edit *room)
{
    const struct change *real = &past->battle->change[--past->cursor];
    *known = (struct change){.edit = room, .turn = real->turn};
    if (!real->waits && hears_command(past, &real->account)) {
        known->account.dice = real->account.dice;
        known->fight = real->fight;
        known->fights = real->fights;
    }
    for (const struct edit *edit = real->edit; edit != end_of_edits(real); edit++) {
        struct edit open = *edit;
        if (edit->kind == SLOT_UNIT) {
            open.after = past->is_secret[edit->index] ? NULL : open.after;
            step_over(past, edit);
            open.before = past->is_secret[edit->index] ? NULL : open.before;
        }
        if (edit->kind != SLOT_BRIEFING && edit->kind != SLOT_WAITING &&
            (open.before || open.after))
            room[known->edits++] = open;
    }
}

bool recall_changes(struct battle *known, const struct battle *battle)
{
    struct recollection past;
    size_t edits = 1;
    for (int i = 0; i < battle->cursor; i++)
        edits += (size_t)battle->change[i].edits;
    if (!game_reserve(&known->game, MAX_UNITS, battle->game.arms_room))
        return false;
    known->change =
        calloc(1, (size_t)battle->cursor * sizeof *known->change + edits * sizeof(struct edit));
    if (!known->change)
        return false;
    struct edit *room = (struct edit *)(void *)(known->change + battle->cursor);
    recollect(&past, battle, known->game.viewer);
    for (int i = battle->cursor - 1; i >= 0; i--) {
        recall_change(&past, &known->change[i], room);
        room += battle->change[i].edits;
    }
    known->changes = known->cursor = battle->cursor;
    return true;
}
