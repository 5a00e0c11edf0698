/* The roster command, and a roster from text. */
#include "base/encoding.h"
#include "command/paths.h"
#include "command/setup/setup.h"
#include "store/csv_file.h"
#include "store/roster.h"
#include <errno.h>

static bool write_roster(struct call *call, bool survivors)
{
    const char *path = path_said(call);
    if (!path)
        return false;
    const int count = tabulate_roster(call->result, call->battle, survivors, call->error);
    if (count < 0)
        return false;
    put_int(call->result, call->root, "written", count);
    return (count || refuse(call->error, "no-units", "[no-units] There are no units to write.")) &&
           save_view(call, ASSEGAI_CSV, path);
}

static bool read_whole(FILE *stream, const char *name, struct buffer *bytes, assegai_error *error)
{
    char chunk[8192];
    for (size_t got; bytes->length <= LARGEST_CSV_FILE && !bytes->failed &&
                     (got = fread(chunk, 1, sizeof chunk, stream));)
        buffer_append(bytes, chunk, got);
    if (bytes->failed)
        return no_memory(error);
    return !ferror(stream) || fail_file(error, errno, "read", name);
}

/* Naming the sides shows up one that was misspelt, which would otherwise pass for a new army. */
static struct phrase count_by_side(const struct battle *battle, int added)
{
    const struct sides sides = sides_of(&battle->game);
    struct phrase text = {""};
    int count[MAX_SIDES] = {0};
    for (int i = 0; i < added; i++) {
        const int side =
            side_index(&sides, unit_by_id(&battle->game, battle->draft.edit[i].index)->side);
        if (side >= 0)
            count[side]++;
    }
    for (int side = 0; side < sides.count; side++)
        if (count[side])
            phrase_add(&text, "", "%s%s %d", *text.text ? ", " : ": ",
                       side_name(&battle->game, sides.side[side]), count[side]);
    return text;
}

static bool add_units(struct call *call, struct buffer *bytes, const char *name,
                      struct roster_notes *notes)
{
    const struct sides before = sides_of(call->game);
    if (!read_roster(bytes, name, call->battle, notes, call->error))
        return false;
    const int count = call->battle->draft.edits;
    if (!call->is_part)
        join_twin_sides(call, &before, count);
    put_int(call->result, call->root, "added", count);
    add_summary(call, "[units-added] Added %d{count} unit%s%s.", count, plural(count),
                count_by_side(call->battle, count).text);
    if (!call->is_part)
        tell_of_like_sides(call, &before);
    if (*notes->columns.text)
        add_notice(call,
                   "[columns-passed-over] These columns mean nothing here, and were passed over: "
                   "%s{columns}.",
                   notes->columns.text);
    if (*notes->rows.text)
        add_notice(call, "[rows-skipped] These rows are not units, and were skipped: %s{rows}.",
                   notes->rows.text);
    if (*notes->cells.text)
        add_notice(call, "[words-passed-over] These words were passed over: %s{cells}.",
                   notes->cells.text);
    if (*notes->copied.text)
        add_notice(call,
                   "[x-counts-units] The x counts units here, since it is not the number of "
                   "figures: %s{cells}.",
                   notes->copied.text);
    if (*notes->sideless.text)
        add_notice(call,
                   "[side-missing] These rows have no side, though others have: %s{rows}. Fill in "
                   "their cells, or `set` their side.",
                   notes->sideless.text);
    if (notes->windows_1252)
        add_notice(call, "[windows-1252] %s{file} " READ_AS_WINDOWS_1252, name);
    return true;
}

static bool held_only_units(const struct roster_notes *notes)
{
    return !notes->titled && !*notes->columns.text && !*notes->rows.text && !*notes->cells.text;
}

bool do_roster(struct call *call)
{
    if (said(&call->request, "save") || said(&call->request, "survivors"))
        return write_roster(call, said(&call->request, "survivors"));
    const char *path = path_said(call);
    struct buffer found = {0}, bytes = {0};
    struct roster_notes notes = {.reply = call->result};
    FILE *stream = path ? open_input(call, path, true, &found) : NULL;
    const bool good = stream && read_whole(stream, path, &bytes, call->error) &&
                      add_units(call, &bytes, path, &notes);
    if (good)
        note_loaded(call, stream, held_only_units(&notes));
    if (stream)
        fclose(stream);
    buffer_free(&found);
    buffer_free(&bytes);
    return good;
}

bool add_roster_text(struct call *call)
{
    const struct given *memory = &call->given;
    struct buffer bytes = {0};
    struct roster_notes notes = {.reply = call->result};
    buffer_append(&bytes, memory->text,
                  memory->size > LARGEST_CSV_FILE ? LARGEST_CSV_FILE + 1 : memory->size);
    const bool good = add_units(call, &bytes, "The roster", &notes);
    buffer_free(&bytes);
    return good;
}
