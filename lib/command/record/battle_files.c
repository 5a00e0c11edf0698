/* Saving, loading and opening battles. */
#include "command/paths.h"
#include "command/record/record.h"
#include "history/earlier.h"
#include "host/files.h"
#include "host/journal.h"
#include "period/definer.h"

/* Puts the battle back where it was being kept, and goes on keeping it there. */
static bool restore_journal(struct call *call, const char *path, const struct buffer *text,
                            uint32_t sum)
{
    struct journal *journal = call->context->journal;
    add_notice(call, "[kept-again] Every command is kept there again.");
    const int fd = write_and_hold(call, path, BATTLE_EXTENSION, text);
    if (fd >= 0)
        journal_resume(journal, fd, text, sum);
    return fd >= 0;
}

bool do_save(struct call *call)
{
    struct journal *journal = call->context->journal;
    struct buffer text = {0};
    uint32_t sum;
    const bool bare = !said(&call->request, "file") && !call->given.path;
    if (bare && !journal)
        return bad_input(call->error,
                         "[needs-word] Which file? Name one, as in `save evening.assegai`.");
    const char *path = bare ? journal->path : path_said(call);
    if (!path)
        return false;
    const bool in_place = journal && journal_is_at(journal, path);
    const bool spoilt = journal && !journal_intact(journal);
    if (in_place && !spoilt) {
        add_summary(call, "[already-kept] Every command is already kept in %s{file}.",
                    bare ? journal->name : path);
        return true;
    }
    if (bare && !files_allowed(call))
        return false;
    if (spoilt)
        journal_unlock(journal);
    if (spoilt && !in_place)
        add_notice(call,
                   "[saved-elsewhere] To play on, open that file with --battle, or `force "
                   "save`{cure} to put the battle back in %s{file}.",
                   journal->name);
    const bool good = write_battle(call->battle, &sum, &text, call->error) &&
                      (in_place ? restore_journal(call, path, &text, sum)
                                : write_file(call, path, BATTLE_EXTENSION, &text));
    call->context->unsaved &= !good || in_place;
    buffer_free(&text);
    return good;
}

static void describe_opened(struct call *call, const struct battle *battle, const char *name,
                            const struct ending *ending)
{
    int units = 0;
    EACH_UNIT (&battle->game, unit)
        units++;
    put_int(call->result, call->root, "commands", battle->cursor);
    add_summary(call, "[opened] Opened %s{file}: %d{units} unit%s, %d{commands} command%s.", name,
                units, plural(units), battle->cursor, plural(battle->cursor));
    for (int i = 0; i < RETIRED_RULE_COUNT; i++)
        tell_of_retired(call->result, NULL, battle->used_retired[i] ? &retired_rules[i] : NULL);
    if (ending->torn)
        add_notice(
            call,
            "[line-torn] Line %d{line} of %s{file} was cut short, as by a crash, and is dropped.",
            ending->torn, name);
}

static void adopt(struct call *call, struct battle *battle)
{
    battle_free(call->context->battle);
    call->battle = call->context->battle = battle;
    call->game = &battle->game;
    call->source.generator = battle->generator;
    call->context->unsaved = false;
    call->context->has_begun |= !call->context->script_name;
    call->context->known = (struct known_files){0};
}

/* After a load, only the loaded file may be overwritten freely. A battle that is kept in a file
 * does not take on its history, so there it must have been known already. */
static void know_only(assegai_context *context, const struct known_file *file, bool was_known)
{
    context->known = (struct known_files){0};
    if (file->print.size && (was_known || !context->journal))
        know_file(&context->known, file);
}

/* A battle that is kept in a file loses nothing: there, loading is one more change to it. */
static bool load_stream(struct call *call, FILE *stream, const char *name)
{
    struct ending ending;
    struct known_file file = {.maker = BATTLE_EXTENSION};
    struct battle *battle = read_battle(stream, name, &ending, call->error);
    const bool was_known = battle && take_fingerprint(fileno(stream), &file.print) &&
                           is_known(&call->context->known, &file.print, file.maker, 0);
    fclose(stream);
    if (!battle)
        return false;
    describe_opened(call, battle, name, &ending);
    bool good = !call->result->failed || no_memory(call->error);
    if (good && !call->context->journal) {
        adopt(call, battle);
        know_only(call->context, &file, was_known);
        return true;
    }
    assegai_result snapshot;
    record_init(&snapshot);
    encode_snapshot(&snapshot, battle, call->battle);
    good = good && (!snapshot.failed || no_memory(call->error)) &&
           decode_edits(snapshot.root, call->battle, call->error);
    if (!good && call->error && call->error->code == ASSEGAI_ERROR_DAMAGED)
        (void)refuse(
            call->error, "files",
            "[weapons-clash] Its house weapons clash with this battle's: open it with --battle.");
    if (good)
        know_only(call->context, &file, was_known);
    call->source.generator = battle->generator;
    json_decref(snapshot.root);
    battle_free(battle);
    return good;
}

bool do_load(struct call *call)
{
    const char *path = path_said(call);
    struct buffer found = {0};
    if (!path)
        return false;
    if (call->command && call->context->guards_unsaved && has_unsaved_battle(call->context) &&
        !call->play.forced)
        return refuse(call->error, "unsaved",
                      "[unsaved] The battle in hand is not saved: `save FILE` first, or `force "
                      "load FILE` to drop it.");
    FILE *stream = open_input(call, path, false, &found);
    buffer_free(&found);
    return stream && load_stream(call, stream, path);
}

bool load_battle_text(struct call *call)
{
    const struct given *memory = &call->given;
    FILE *stream =
        fmemopen((void *)(memory->size ? memory->text : "\n"), memory->size + !memory->size, "r");
    return stream ? load_stream(call, stream, "The text") : no_memory(call->error);
}

/* A program that only takes up a stored battle begins with the house rules that are in it. */
static bool take_house_rules(assegai_context *context, const struct battle *found)
{
    struct rulebook book;
    if (context->house_rules || !find_house_rules(found, &book))
        return true;
    context->house_rules = battle_with_rulebook(&book);
    return context->house_rules;
}

bool open_journal(struct call *call)
{
    assegai_context *context = call->context;
    const char *path = call->given.path;
    struct battle *found;
    put_bool(call->result, call->root, "existed", false);
    add_summary(call, "[new-battle] A new battle, kept in %s{file}.", path);
    if (call->result->failed)
        return no_memory(call->error);
    if (!file_exists(path) && !suits_format(call, path, BATTLE_EXTENSION))
        return false;
    struct journal *journal = journal_open(path, call->battle, &found, call->error);
    if (!journal)
        return false;
    if (found) {
        json_object_clear(call->root);
        put_bool(call->result, call->root, "existed", true);
        describe_opened(call, found, path, &journal->end);
    }
    if (call->result->failed || (found && !take_house_rules(context, found))) {
        journal_close(journal);
        battle_free(found);
        return no_memory(call->error);
    }
    if (found)
        adopt(call, found);
    journal_close(context->journal);
    context->journal = journal;
    context->unsaved = true; /* should anything happen to the file */
    return true;
}
