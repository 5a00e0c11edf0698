/* One command, from its line to its result: resolve on copies, write, sync, commit. */
#include "base/utf8.h"
#include "command/asking/asking.h"
#include "command/command.h"
#include "command/seat.h"
#include "command/status.h"
#include "command/table_record.h"
#include "game/turn.h"
#include "history/secrets.h"
#include "host/journal.h"
#include "period/built_in.h"
#include <stdlib.h>
#include <string.h>

/* A draft smaller than this cannot make a record that is too long for a file. */
#define SURELY_SMALL 60000

static void fill_draft(struct call *call)
{
    struct battle *battle = call->battle;
    struct change *draft = &battle->draft;
    const struct unit *actor = unit_touched(draft, draft->unit);
    if (actor)
        draft->side = actor->side;
    /* The first order of a player's `auto` is his, unless it is the enemy's. */
    const bool delegated =
        !call->seat && !draft->follows && (!actor || actor->side == call->context->seat);
    draft->seat = delegated ? call->context->seat : call->seat;
    if (draft->seat && *call->context->person)
        draft_text(battle, &draft->person, call->context->person);
    draft->generator[0] = battle->generator.state;
    draft->generator[1] = call->source.generator.state;
    draft->rolled = draft->generator[0] != draft->generator[1];
    close_account(call);
}

static bool is_large(const struct call *call)
{
    const struct change *draft = &call->battle->draft;
    size_t size = strlen(call->line) + (size_t)call->steps.count;
    for (int i = 0; i < draft->edits; i++)
        if (draft->edit[i].kind == SLOT_UNIT && draft->edit[i].after)
            size += 200 + 4 * (size_t)((const struct unit *)draft->edit[i].after)->count;
    return size * (draft->fights ? 2 : 1) > SURELY_SMALL;
}

static bool append(struct call *call, assegai_result *record)
{
    return journal_append(call->context->journal, record, !are_files_barred(call->context),
                          call->error);
}

/* Even with no file open, a change that could never be saved is refused now rather than then. */
static bool write_draft(struct call *call)
{
    const struct battle *battle = call->battle;
    struct buffer line = {0};
    assegai_result record;
    uint32_t sum = 0;
    if (!call->context->journal && !is_large(call))
        return true;
    record_init(&record);
    encode_change(&record, &battle->book, battle, &battle->draft);
    if (call->context->journal)
        return append(call, &record);
    const bool fits = write_record(&record, &sum, &line, call->error);
    buffer_free(&line);
    return fits;
}

static bool keep(struct call *call)
{
    assegai_context *context = call->context;
    struct battle *battle = call->battle;
    const bool in_battle = battle->game.last_id || context->journal;
    context->unsaved |= call->old_cursor >= 0;
    if (call->old_cursor >= 0 && context->journal) {
        assegai_result record;
        record_init(&record);
        encode_cursor(&record, battle->cursor, battle->generator.state);
        return append(call, &record);
    }
    const bool reseeded = call->source.generator.state != battle->generator.state;
    if (battle->draft.edits || call->noted || (in_battle && (call->source.rolled || reseeded))) {
        fill_draft(call);
        if (!battle_ready(battle, call->error) || !write_draft(call))
            return false;
        context->computer_may_go |= battle->draft.edits && call->command &&
                                    !(call->command->flags & (OWN_PLACES | FREE_TEXT));
        battle_commit(battle);
        context->unsaved = true;
    }
    battle->generator = call->source.generator;
    return true;
}

static void add_changed(struct call *call, json_t *list, const struct unit *unit, bool *listed)
{
    if (!listed[unit->id] && is_known_to(unit, viewer_of(call)))
        put_text(call->result, list, NULL, unit->name);
    listed[unit->id] = true;
}

static bool look_alike(const struct unit *one, const struct unit *other, int viewer)
{
    if (!one || !other)
        return one == other;
    if (!viewer)
        return unit_equal(one, other);
    struct unit seen[] = {*one, *other};
    hide_intentions(&seen[0], viewer);
    hide_intentions(&seen[1], viewer);
    return unit_equal(&seen[0], &seen[1]);
}

/* The units that are not as they were before so many changes, and the formations that they are in.
 * Changes that have been undone are gone through backward. */
static void put_changed(struct call *call, const struct change *first, int changes)
{
    json_t *list = put_list(call->result, call->root, "changed");
    const bool undone = call->old_cursor > call->battle->cursor;
    bool seen[MAX_UNITS + 1] = {0}, listed[MAX_UNITS + 1] = {0};
    for (int c = 0; c < changes; c++) {
        const struct change *change = &first[undone ? changes - 1 - c : c];
        for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++) {
            if (edit->kind != SLOT_UNIT || seen[edit->index])
                continue;
            const struct unit *now = unit_by_id(call->game, edit->index);
            const struct unit *then = undone ? edit->after : edit->before;
            seen[edit->index] = true;
            if (look_alike(now, then, viewer_of(call)))
                continue;
            add_changed(call, list, now ? now : then, listed);
            if (now && now->joined)
                add_changed(call, list, whole_of(call->game, now), listed);
        }
    }
}

static bool put_next(struct call *call)
{
    struct phrase next = what_is_next(call->battle);
    put_status(call);
    if (is_any_waiting(call->context->battle))
        put_asking(call, viewer_of(call));
    if (json_is_object(json_object_get(call->root, "asking"))) {
        next = phrase("%s", text_of(json_object_get(call->root, "asking"), "text"));
        call->repeats_next = true;
    }
    if (!*next.text)
        return true;
    put_text(call->result, call->root, "next", next.text);
    /* The prompt does not print the same line twice running, whatever it says. */
    if (!call->repeats_next && !call->context->seat &&
        !strcmp(next.text, call->context->said_next.text))
        put_bool(call->result, call->root, "next_unchanged", true);
    return true;
}

static bool has_memory(struct call *call)
{
    return !(call->result->failed || call->steps.pool.failed || call->game->no_memory) ||
           no_memory(call->error);
}

static bool finish(struct call *call)
{
    struct battle *battle = call->battle;
    const unsigned flags = call->command ? call->command->flags : 0;
    if (call->source.typed_used < call->source.typed_count && has_scouted(call)) {
        add_notice(call, "[dice-unused] It took only %d{used} of your dice.",
                   call->source.typed_used);
        call->source.typed_count = call->source.typed_used;
    }
    if (!source_finish(&call->source, call->error))
        return false;
    if (call->steps.count)
        put_steps(call->result, call, 0);
    note_request(call);
    if (!call->by_computer && flags & IN_BATTLE && !renew_viewer(call))
        return false;
    if (battle->draft.edits) {
        add_touched(&call->subjects, battle,
                    battle->draft.unit || call->names_no_unit ||
                        call->request.order.kind == ORDER_TURN);
        if (call->game->table && !(flags & OWN_PLACES))
            settle_places(call);
        if (call->command && !(flags & OWN_PLACES))
            tell_of_places(call);
        settle_turn(call->game);
        if (!leaves_waiting_alone(call))
            return false;
        put_changed(call, &battle->draft, 1);
    } else if (call->old_cursor >= 0) {
        put_changed(call, &battle->change[min_int(call->old_cursor, battle->cursor)],
                    abs(call->old_cursor - battle->cursor));
    }
    if ((flags & IN_BATTLE || (call->request.parties && battle->draft.edits)) && !call->previews &&
        !run_as_known(call, put_next))
        return false;
    if (call->context->brief && flags & ROLLS && json_object_get(call->root, "summary"))
        put_bool(call->result, call->root, "brief", true);
    if (!has_memory(call) || !keep(call))
        return false;
    if (json_object_get(call->root, "next") && !call->context->seat)
        call->context->said_next = phrase("%s", text_of(call->root, "next"));
    return true;
}

/* Looks in the period's script for a line that defines the word. Running the script would cost
 * every slip of the finger a new battle. */
static bool defines(const struct built_in *period, const char *word)
{
    static const char *const commands[] = {"weapon", "template", "ability", "terrain"};
    for (int i = 0; i < COUNT(commands); i++)
        if (strstr(period->text, phrase("\n%s %s ", commands[i], word).text))
            return true;
    return false;
}

/* An unknown word, whether typed or in a file, may only want a period that is built in. */
static void suggest_period(const struct rulebook *book, assegai_error *error)
{
    const struct phrase name = in_lower_case(fact_of(error, "word").text);
    struct word word;
    if (strcmp(marks_of(error).key, "unknown-word") != 0 || !*name.text)
        return;
    const struct built_in *period = built_in_periods;
    while (period->file && !defines(period, name.text))
        period++;
    if (!period->file || find_word(book, name.text, &word) || *fact_of(error, "cure").text)
        return;
    const char *file = strrchr(period->file, '/') ? strrchr(period->file, '/') + 1 : period->file;
    error_append(error, "`period %.*s`{cure} adds `%s`.", (int)strcspn(file, "."), file, name.text);
}

static void add_hint(const struct call *call)
{
    assegai_error *error = call->error;
    if (error->code == ASSEGAI_ERROR_INPUT)
        suggest_period(&call->context->battle->book, error);
    if (error->code == ASSEGAI_ERROR_REFUSED && call->play.overrulable && !call->context->seat &&
        call->game->last_id) {
        error_mark_whole(error, "refusal");
        error_append(error, "(`force`{overrule} overrules this.)");
    }
}

/* A column would be one of the plain form, which the player did not type. */
static void add_offer(struct call *call)
{
    if (call->plain.length && utf8_printable(call->plain.data)) {
        buffer_printf(&call->offer, "%c%s\n", OFFER_PLAIN, call->plain.data);
        call->error->column = 0;
    }
    if (call->offer.failed)
        (void)no_memory(call->error);
    else if (call->offer.length)
        error_add_offer(call->error, call->offer.data);
}

assegai_result *run_handler(assegai_context *context, const char *line, handler_fn *handler,
                            struct given given, assegai_error *error)
{
    assegai_error fault = {0};
    const struct generator generator = context->battle->generator;
    struct call *call = begin_call(context, line, &fault);
    if (!call)
        return null_after(no_memory(error));
    call->given = given;
    const bool good = handler(call) && finish(call);
    /* A command that went on without one of its edits may have failed for want of it. */
    if (!good && call->game->no_memory)
        (void)no_memory(&fault);
    if (!good && error) {
        add_hint(call);
        add_offer(call);
        *error = fault;
    }
    if (!good && call->old_cursor >= 0) {
        battle_seek(call->battle, call->old_cursor);
        call->battle->generator = generator;
    }
    battle_abandon(context->battle);
    forget_undone_files(&context->known, context->battle->cursor);
    return end_call(call, good);
}

assegai_result *run_within(struct call *outer, const char *line, handler_fn *handler)
{
    struct call *call = begin_call(outer->context, line, outer->error);
    if (!call)
        return null_after(no_memory(outer->error));
    const struct change aside = set_draft_aside(call->battle);
    call->is_part = true;
    call->source.generator = outer->source.generator;
    const bool good = handler(call) && source_finish(&call->source, call->error);
    if (good && call->game->table)
        settle_places(call);
    resume_draft(call->battle, aside);
    outer->source.generator = call->source.generator;
    return end_call(call, has_memory(call) && good);
}
