#include "history/secrets.h"
#include "base/utf8.h"
#include <stdlib.h>
#include <string.h>

bool reveals_secret(const struct change *change, int viewer)
{
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++)
        if (edit->kind == SLOT_UNIT && edit->before && edit->after &&
            !is_known_to(edit->before, viewer) && is_known_to(edit->after, viewer))
            return true;
    return false;
}

static bool is_in_word(char byte)
{
    return byte & 0x80 || (byte >= '0' && byte <= '9') ||
           ((byte | 32) >= 'a' && (byte | 32) <= 'z');
}

/* The end of a name, if the text begins with the whole of it. */
static const char *after_name(const char *text, const char *name)
{
    if (!((*text | *name) & 0x80) && (*text | 32) != (*name | 32))
        return NULL;
    const char *rest = utf8_after_prefix(text, name);
    return rest && !is_in_word(*rest) ? rest : NULL;
}

/* Where a name is first spoken that is not just the start of a known unit's; or NULL. */
static const char *first_mention(const struct game *game, const char *text, const char *name,
                                 int viewer)
{
    for (const char *at = text; *at; at++) {
        const char *rest = at > text && is_in_word(at[-1]) ? NULL : after_name(at, name);
        if (!rest)
            continue;
        bool longer = false;
        EACH_UNIT (game, other)
            longer |= after_name(at, other->name) && after_name(at, other->name) > rest &&
                      !is_secret(game, other, viewer);
        if (!longer)
            return at;
    }
    return NULL;
}

bool names_secret(const struct game *game, const char *text, int viewer)
{
    EACH_UNIT (game, unit)
        if (is_secret(game, unit, viewer) && first_mention(game, text, unit->name, viewer))
            return true;
    return false;
}

/* The history as it is gone through, from the last change back. */
struct recollection {
    const struct game *game; /* the real one */
    int viewer;
    bool kept_from[MAX_UNITS + 1]; /* the unit in that place is secret now, or was when it went */
    int secrets;
    const char *secret[MAX_UNITS]; /* every name that those have had */
    char *prose;                   /* room for the texts that are cut short */
};

static void note_secret(struct recollection *past, const struct unit *unit)
{
    past->kept_from[unit->id] = true;
    for (int i = 0; i < past->secrets; i++)
        if (past->secret[i] == unit->name)
            return;
    if (past->secrets < COUNT(past->secret))
        past->secret[past->secrets++] = unit->name;
}

/* A change that puts a new unit in an old one's place has both in one edit. */
static void step_back(struct recollection *past, const struct edit *edit)
{
    const struct unit *before = edit->before, *after = edit->after;
    if (!before || !after || before->serial != after->serial)
        past->kept_from[edit->index] = before && !is_known_to(before, past->viewer);
    if (before && past->kept_from[edit->index])
        note_secret(past, before);
}

/* How much of a text comes before the first sentence that names a secret. */
static size_t open_length(const struct recollection *past, const char *text)
{
    const char *end = text + strlen(text), *first = end;
    for (int i = 0; i < past->secrets; i++) {
        const char *at = first_mention(past->game, text, past->secret[i], past->viewer);
        first = at && at < first ? at : first;
    }
    if (first == end)
        return (size_t)(end - text);
    while (first > text && strncmp(first, ". ", 2) != 0)
        first--;
    return (size_t)(first - text) + (first > text);
}

static bool is_open(const struct recollection *past, const char *text)
{
    return text && !text[open_length(past, text)];
}

static bool is_secret_edit(const struct recollection *past, const struct edit *edit)
{
    const struct briefing *briefing = edit->after ? edit->after : edit->before;
    if (edit->kind == SLOT_BRIEFING)
        return briefing && briefing->side && briefing->side != past->viewer;
    return unit_edited(edit) &&
           (past->kept_from[edit->index] || !is_known_to(unit_edited(edit), past->viewer));
}

/* A unit's name may have been cut short, where it is no more than the goal of a move. */
static bool aims_at_secret(const struct recollection *past, const char *text)
{
    static const char *const leads[] = {"to ", "toward ", "towards ", "from "};
    for (const char *at = text; (at = strchr(at, ' ')) && *++at;)
        for (int i = 0; i < COUNT(leads); i++) {
            const char *goal = utf8_after_prefix(at, leads[i]);
            if (!goal)
                continue;
            goal += strspn(goal, " \"");
            const struct phrase word = phrase("%.*s", (int)strcspn(goal, " \""), goal);
            for (int j = 0; *word.text && !unit_named(past->game, word.text) && j < past->secrets;
                 j++)
                if (utf8_after_prefix(past->secret[j], word.text))
                    return true;
        }
    return false;
}

static const struct turn *turn_begun(const struct edit *edit)
{
    const struct turn *before = edit->before, *after = edit->after;
    return edit->kind == SLOT_TURN && after->number &&
                   (!before || before->number != after->number || after->over > before->over)
               ? after
               : NULL;
}

/* How much of a change is told. */
enum telling { WITHHELD, IN_PART, IN_FULL };

/* An order to a known unit is told, and so is a new turn. Any other change that touched a secret is
 * withheld, as is a note, a seed or a checkpoint. */
static enum telling telling_of(const struct recollection *past, const struct change *change)
{
    bool begins_turn = false, touches_secret = false;
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++) {
        const bool secret = is_secret_edit(past, edit);
        if (secret && (edit->kind == SLOT_BRIEFING || edit->index == change->unit))
            return WITHHELD;
        begins_turn |= turn_begun(edit) != NULL;
        touches_secret |= secret;
    }
    if ((touches_secret && !begins_turn && !change->unit) || (!change->edits && !change->dice))
        return WITHHELD;
    return (touches_secret && !begins_turn) || !is_open(past, change->text) ||
                   aims_at_secret(past, change->text)
               ? IN_PART
               : IN_FULL;
}

static char *keep_start(struct recollection *past, const char *text, size_t length)
{
    char *kept = memcpy(past->prose, text, length);
    past->prose += length + 1;
    return kept;
}

/* The summary of a battle's end goes on to count each side's figures. */
static size_t open_summary(const struct recollection *past, const struct change *change)
{
    const size_t length = open_length(past, change->summary), cause = strcspn(change->summary, ":");
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++)
        if (past->secrets && turn_begun(edit) && turn_begun(edit)->over && cause < length)
            return cause;
    return length;
}

/* What was said to the viewer's own seat had no secret in it. Of a change that is told in part,
 * there is the command's name and the summary as far as it is open. */
static bool recall_text(struct recollection *past, const struct change *real, struct change *known)
{
    const bool own = real->seat == past->viewer && !real->reason;
    const enum telling telling = own ? IN_FULL : telling_of(past, real);
    if (telling == WITHHELD)
        return false;
    known->text =
        telling == IN_FULL ? real->text : keep_start(past, real->text, strcspn(real->text, " "));
    known->dice = telling == IN_FULL ? real->dice : NULL;
    known->reason = is_open(past, real->reason) ? real->reason : NULL;
    known->summary = own || !real->summary
                         ? real->summary
                         : keep_start(past, real->summary, open_summary(past, real));
    return true;
}

/* `room` has space for all of the change's edits. */
static void recall_change(struct recollection *past, const struct change *real,
                          struct change *known, struct edit *room)
{
    *known = (struct change){.edit = room, .turn = real->turn};
    if (recall_text(past, real, known)) {
        known->fight = real->fight;
        known->fights = real->fights;
        known->unit = real->unit;
        known->side = real->side;
    }
    for (const struct edit *edit = real->edit; edit != end_of_edits(real); edit++) {
        struct edit open = *edit;
        if (edit->kind == SLOT_UNIT) {
            open.after = past->kept_from[edit->index] ? NULL : open.after;
            step_back(past, edit);
            open.before = past->kept_from[edit->index] ? NULL : open.before;
        }
        if (edit->kind != SLOT_BRIEFING && (open.before || open.after))
            room[known->edits++] = open;
    }
}

bool recall_changes(struct battle *battle, const struct battle *whole_battle, int last, bool whole)
{
    const int first = max_int(0, whole_battle->cursor - last);
    struct recollection past = {&whole_battle->game, battle->game.viewer};
    size_t edits = 0, prose = 1;
    for (int i = first; i < whole_battle->cursor; i++) {
        edits += (size_t)whole_battle->change[i].edits;
        prose += strlen(whole_battle->change[i].text) + 1;
        prose += whole_battle->change[i].summary ? strlen(whole_battle->change[i].summary) + 1 : 0;
    }
    if (whole && !game_reserve(&battle->game, MAX_UNITS, whole_battle->game.arms_room))
        return false;
    /* One block holds it all, which is freed with the battle. */
    battle->change = calloc(1, (size_t)whole_battle->cursor * sizeof *battle->change +
                                   edits * sizeof(struct edit) + prose);
    if (!battle->change)
        return false;
    struct edit *room = (struct edit *)(void *)(battle->change + whole_battle->cursor);
    past.prose = (char *)(room + edits);
    EACH_UNIT (past.game, unit)
        if (is_secret(past.game, unit, past.viewer))
            note_secret(&past, unit);
    for (int i = whole_battle->cursor - 1; i >= first; i--) {
        recall_change(&past, &whole_battle->change[i], &battle->change[i], room);
        room += whole_battle->change[i].edits;
    }
    battle->changes = battle->cursor = whole_battle->cursor;
    return true;
}
