/* Versions 1 and 2 kept a change's command, reason and summary as prose. Each becomes one event,
 * about the units that the change touched and any others that it names. */
#include "base/utf8.h"
#include "history/secrets.h"
#include "store/codec_parts.h"
#include <string.h>

static bool is_in_word(char byte)
{
    return byte & 0x80 || (byte >= '0' && byte <= '9') ||
           ((byte | 32) >= 'a' && (byte | 32) <= 'z');
}

/* The end of a name, if the text begins with the whole of it; otherwise the start of the text. */
static const char *end_of_name(const char *text, const char *name)
{
    if (!((*text | *name) & 0x80) && (*text | 32) != (*name | 32))
        return text;
    const char *rest = utf8_after_prefix(text, name);
    return rest && !is_in_word(*rest) ? rest : text;
}

static bool is_named_at(const struct game *game, const char *text, const struct unit *unit)
{
    const char *end = end_of_name(text, unit->name);
    if (end == text)
        return false;
    EACH_UNIT (game, other)
        if (end_of_name(text, other->name) > end)
            return false;
    return true;
}

/* Whether the text begins with a word such as `toward`, and then the start of the unit's name. */
static bool is_aimed_at(const struct game *game, const char *text, const struct unit *unit)
{
    static const char *const leads[] = {"to ", "toward ", "towards ", "from "};
    for (int i = 0; (*text | 32) >= 'f' && i < COUNT(leads); i++) {
        const char *goal = utf8_after_prefix(text, leads[i]);
        if (!goal)
            continue;
        goal += strspn(goal, " \"");
        const struct phrase word = phrase("%.*s", (int)strcspn(goal, " \""), goal);
        return *word.text && utf8_after_prefix(unit->name, word.text) &&
               !unit_named(game, word.text);
    }
    return false;
}

static void add_named(struct subjects *subjects, const struct game *game,
                      const struct subjects *sought, const char *text, bool typed)
{
    for (const char *at = text; sought->count && *at; at++) {
        if (at > text && is_in_word(at[-1]))
            continue;
        for (int i = 0; i < sought->count; i++) {
            const struct unit *unit = unit_by_id(game, sought->id[i]);
            if (is_named_at(game, at, unit) || (typed && is_aimed_at(game, at, unit)))
                add_subject(subjects, unit->id);
        }
    }
}

/* Whether it begins a turn or ends the battle. Only a scenario or a load also sets the rules. */
static bool turns_over(const struct change *change)
{
    bool turns = false;
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++) {
        const struct turn *before = edit->before, *after = edit->after;
        if (edit->kind == SLOT_RULES)
            return false;
        turns |= edit->kind == SLOT_TURN && (after->number > (before ? before->number : 0) ||
                                             (before && after->over > before->over));
    }
    return turns;
}

/* A reason could end in cunning's plan, and the end of a battle counted all of a side's figures. */
static int audience_for(const struct battle *battle, enum event_kind kind, bool has_secrets)
{
    const struct unit *actor = unit_touched(&battle->draft, battle->draft.unit);
    if (kind == EVENT_REASON && actor && actor->task.planned)
        return for_only(actor->side);
    return kind == EVENT_SUMMARY && has_secrets && battle->game.turn.over == BY_BREAKING &&
                   turns_over(&battle->draft)
               ? UMPIRE_ALONE
               : EVERYONE;
}

/* What was said in passing of a unit in plain sight was heard by all, so only secret ones are
 * sought. But `player` listed every player's units, any of which may have been hidden later. */
static void choose_sought(struct subjects *sought, const struct battle *battle)
{
    const struct change *draft = &battle->draft;
    bool lists_players = false;
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++) {
        const struct unit *before = edit->before, *after = edit->after;
        lists_players |= edit->kind == SLOT_UNIT && !draft->unit && before && after &&
                         (*before->player || *after->player);
    }
    sought->count = 0;
    EACH_UNIT (&battle->game, unit)
        if (!is_known_to(unit, ONLOOKER) || (lists_players && *unit->player))
            sought->id[sought->count++] = unit->id;
}

ASSERT_FROM_ZERO(EVENT_COMMAND, EVENT_REASON, EVENT_SUMMARY);

bool migrate_account(const json_t *record, struct battle *battle, assegai_error *error)
{
    static const char *const keys[] = {
        [EVENT_COMMAND] = "command", [EVENT_REASON] = "reason", [EVENT_SUMMARY] = "summary"};
    const struct game *game = &battle->game;
    const bool is_turn = turns_over(&battle->draft);
    struct subjects sought, about;
    choose_sought(&sought, battle);
    if (!json_is_string(json_object_get(record, "command")))
        return wrong(error, "command");
    for (int kind = 0; kind < COUNT(keys); kind++) {
        const char *text = get_prose(record, keys[kind]);
        if (!text)
            return wrong(error, keys[kind]);
        if (!*text && kind != EVENT_COMMAND)
            continue;
        about.count = 0;
        add_touched(&about, battle, is_turn);
        add_named(&about, game, &sought, text, kind == EVENT_COMMAND);
        draft_event(
            battle,
            (struct event_heading){kind, audience_for(battle, kind, sought.count), about.count,
                                   about.id},
            text, kind == EVENT_COMMAND ? phrase("%.*s", (int)strcspn(text, " "), text).text : "");
    }
    if (battle->game.no_memory)
        return no_memory(error);
    decide_audiences(battle, strstr(text_of(record, "command"), " doctrine "));
    return true;
}
