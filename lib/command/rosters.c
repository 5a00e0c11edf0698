/* The roster command. */
#include "command/commands.h"
#include "command/paths.h"
#include "store/roster.h"
#include "store/sheet.h"
#include <errno.h>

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
