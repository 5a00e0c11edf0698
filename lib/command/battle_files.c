/* Battles and rosters, to and from files. */
#include "base/utf8.h"
#include "command/commands.h"
#include "store/files.h"
#include "store/journal.h"
#include "store/roster.h"
#include "store/sheet.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *take_path(struct call *call, const char *example)
{
    if (call->argument)
        return call->argument;
    if (call->context->files_barred)
        error_set(call->error, ASSEGAI_ERROR_REFUSED,
                  "Commands that touch files are switched off here.");
    else if (at_end(&call->words) || !*call->words.next->text)
        error_set(call->error, ASSEGAI_ERROR_INPUT, "Which file? Name one, as in `%s`.", example);
    else
        return call->words.next++->text;
    return NULL;
}

/* The reply is made before the file is written, so that nothing can fail after it is. */
static bool write_file(struct call *call, const char *path, const char *extension,
                       const struct buffer *text)
{
    put_text(call->result, call->root, "file", utf8_valid(path) ? path : "");
    add_summary(call, "Wrote %s.", path);
    if (text->failed || call->result->failed)
        return no_memory(call->error);
    if (call->context->journal && is_same_file(call->context->journal->fd, path))
        return fail(call->error, ASSEGAI_ERROR_FILE,
                    "%.300s holds this battle: choose another name.", path);
    return save_file(path, extension, call->play.forced, text->data, text->length, call->error);
}

bool save_view(struct call *call, enum assegai_format format, const char *path)
{
    static const char *const extensions[] = {
        [ASSEGAI_CSV] = ".csv", [ASSEGAI_SVG] = ".svg", [ASSEGAI_HTML] = ".html"};
    static const char *const shown_keys[] = {"title", "text",  "tables", "cards",   "charts",
                                             "sweep", "focus", "means",  "summary", "notices"};
    char *view =
        call->result->failed ? NULL : assegai_result_render(call->result, format, 0, call->error);
    struct buffer text = {0};
    if (!view)
        return call->result->failed && no_memory(call->error);
    /* Excel takes a CSV file for UTF-8 only if it begins with a byte-order mark. */
    buffer_printf(&text, "%s%s", format == ASSEGAI_CSV ? "\xef\xbb\xbf" : "", view);
    free(view);
    for (int i = 0; i < COUNT(shown_keys); i++)
        json_object_del(call->root, shown_keys[i]);
    call->steps.count = 0;
    const bool good = write_file(call, path, extensions[format], &text);
    buffer_free(&text);
    return good;
}

static bool write_roster(struct call *call, bool survivors)
{
    const char *path = take_path(call, "roster save army.csv");
    if (!path || !expect_end(&call->words))
        return false;
    const int count = tabulate_roster(call->result, call->battle, survivors);
    put_int(call->result, call->root, "written", count);
    return (count || refuse(call->error, "There are no units to write.")) &&
           save_view(call, ASSEGAI_CSV, path);
}

static bool read_whole(FILE *stream, const char *name, struct buffer *bytes, assegai_error *error)
{
    char chunk[8192];
    for (size_t got; bytes->length <= LARGEST_SHEET && !bytes->failed &&
                     (got = fread(chunk, 1, sizeof chunk, stream));)
        buffer_append(bytes, chunk, got);
    if (bytes->failed)
        return no_memory(error);
    return !ferror(stream) || fail_file(error, errno, "read", name);
}

/* Naming the sides shows up one that was misspelt, which would otherwise pass for a new army. */
static struct phrase count_by_side(const struct battle *battle)
{
    const struct sides sides = sides_of(battle);
    struct phrase text = {""};
    int count[MAX_SIDES] = {0};
    for (int i = 0; i < battle->draft.edits; i++) {
        const int side =
            side_index(&sides, ((const struct unit *)battle->draft.edit[i].after)->side);
        if (side >= 0)
            count[side]++;
    }
    for (int side = 0; side < sides.count; side++)
        if (count[side])
            phrase_add(&text, "", "%s%s %d", *text.text ? ", " : ": ", sides.name[side],
                       count[side]);
    return text;
}

bool do_roster(struct call *call)
{
    struct reader *words = &call->words;
    const bool has_two = words->end - words->next > 1;
    if (has_two && (take_word(words, "save") || take_word(words, "write")))
        return write_roster(call, false);
    if (has_two && take_word(words, "survivors"))
        return write_roster(call, true);
    const char *path = take_path(call, "roster army.csv");
    struct buffer found = {0}, bytes = {0};
    struct phrase ignored = {""};
    FILE *stream = path && expect_end(words) ? open_input(call, path, true, &found) : NULL;
    const bool good =
        stream && read_whole(stream, path, &bytes, call->error) &&
        read_roster(buffer_text(&bytes), bytes.length, path, call->battle, &ignored, call->error);
    if (stream)
        fclose(stream);
    buffer_free(&found);
    buffer_free(&bytes);
    const int count = call->battle->draft.edits;
    put_int(call->result, call->root, "added", count);
    add_summary(call, "Added %d unit%s%s.", count, plural(count), count_by_side(call->battle).text);
    if (*ignored.text)
        add_notice(call, "These columns mean nothing here, and were passed over: %s.",
                   ignored.text);
    return good;
}

bool do_save(struct call *call)
{
    const struct journal *journal = call->context->journal;
    struct buffer text = {0};
    uint32_t sum;
    const bool bare = at_end(&call->words) && !call->argument;
    const char *path = bare && journal ? journal->path : take_path(call, "save evening.assegai");
    if (!path || !expect_end(&call->words))
        return false;
    if (journal && is_same_file(journal->fd, path)) {
        add_summary(call, "Every command is already kept in %s.", path);
        return true;
    }
    const bool good = write_battle(call->battle, &sum, &text, call->error) &&
                      write_file(call, path, ".assegai", &text);
    buffer_free(&text);
    call->context->unsaved &= !good;
    return good;
}

static void describe_opened(struct call *call, const struct battle *battle, const char *name,
                            const struct ending *ending)
{
    int units = 0;
    EACH_UNIT (battle, unit)
        units++;
    put_int(call->result, call->root, "commands", battle->cursor);
    add_summary(call, "Opened %s: %d unit%s, %d command%s.", name, units, plural(units),
                battle->cursor, plural(battle->cursor));
    if (ending->torn)
        add_notice(call, "Line %d of %s was cut short, as by a crash, and is dropped.",
                   ending->torn, name);
}

static void adopt(struct call *call, struct battle *battle)
{
    battle_free(call->context->battle);
    call->battle = call->context->battle = battle;
    call->source.generator = battle->generator;
    call->context->unsaved = false;
}

/* A battle that is kept in a file loses nothing: there, loading is one more change to it. */
static bool load_stream(struct call *call, FILE *stream, const char *name)
{
    struct ending ending;
    struct battle *battle = read_battle(stream, name, &ending, call->error);
    fclose(stream);
    if (!battle)
        return false;
    describe_opened(call, battle, name, &ending);
    bool good = !call->result->failed || no_memory(call->error);
    if (good && !call->context->journal) {
        adopt(call, battle);
        return true;
    }
    assegai_result snapshot;
    record_init(&snapshot);
    encode_snapshot(&snapshot, battle, call->battle);
    good = good && (!snapshot.failed || no_memory(call->error)) &&
           decode_edits(snapshot.root, call->battle, call->error);
    if (!good && call->error && call->error->code == ASSEGAI_ERROR_DAMAGED)
        error_set(call->error, ASSEGAI_ERROR_REFUSED,
                  "Its house weapons clash with this battle's: open it with --battle.");
    call->source.generator = battle->generator;
    json_decref(snapshot.root);
    battle_free(battle);
    return good;
}

bool do_load(struct call *call)
{
    const char *path = take_path(call, "load evening.assegai");
    struct buffer found = {0};
    FILE *stream = path && expect_end(&call->words) ? open_input(call, path, false, &found) : NULL;
    buffer_free(&found);
    return stream && load_stream(call, stream, path);
}

struct memory {
    const char *text;
    size_t size;
};

static bool load_memory(struct call *call)
{
    const struct memory *memory = call->argument;
    FILE *stream =
        fmemopen((void *)(memory->size ? memory->text : "\n"), memory->size + !memory->size, "r");
    return stream ? load_stream(call, stream, "The text") : no_memory(call->error);
}

static bool open_journal(struct call *call)
{
    assegai_context *context = call->context;
    const char *path = call->argument;
    struct battle *found;
    put_bool(call->result, call->root, "existed", false);
    add_summary(call, "A new battle, kept in %s.", path);
    if (call->result->failed)
        return no_memory(call->error);
    struct journal *journal = journal_open(path, call->battle, &found, call->error);
    if (!journal)
        return false;
    if (found) {
        json_object_clear(call->root);
        put_bool(call->result, call->root, "existed", true);
        describe_opened(call, found, path, &journal->end);
    }
    if (call->result->failed) {
        journal_close(journal);
        battle_free(found);
        return no_memory(call->error);
    }
    if (found)
        adopt(call, found);
    journal_close(context->journal);
    context->journal = journal;
    return true;
}

static assegai_result *with_file(assegai_context *context, const char *line, handler_fn *handler,
                                 const void *argument, assegai_error *error)
{
    if (context && argument)
        return run_handler(context, line, handler, argument, error);
    error_set(error, ASSEGAI_ERROR_INPUT, "The context and the path or text must not be NULL.");
    return NULL;
}

assegai_result *assegai_battle_open(assegai_context *context, const char *path,
                                    assegai_error *error)
{
    return with_file(context, "open", open_journal, path, error);
}

assegai_result *assegai_battle_load(assegai_context *context, const char *path,
                                    assegai_error *error)
{
    return with_file(context, "load", do_load, path, error);
}

assegai_result *assegai_battle_save(assegai_context *context, const char *path,
                                    assegai_error *error)
{
    return with_file(context, "save", do_save, path, error);
}

assegai_result *assegai_battle_load_text(assegai_context *context, const char *text, size_t size,
                                         assegai_error *error)
{
    return with_file(context, "load", load_memory, text ? &(struct memory){text, size} : NULL,
                     error);
}

char *assegai_battle_save_text(const assegai_context *context, assegai_error *error)
{
    struct buffer text = {0};
    uint32_t sum;
    if (context ? write_battle(context->battle, &sum, &text, error)
                : bad_input(error, "The context is NULL."))
        return buffer_take(&text, error);
    buffer_free(&text);
    return NULL;
}
