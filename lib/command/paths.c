#include "command/paths.h"
#include "base/utf8.h"
#include "store/files.h"
#include "store/journal.h"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *from_home(struct call *call, const char *path)
{
    const char *home = getenv("HOME");
    if (strncmp(path, "~/", 2) != 0 || !home || !*home)
        return path;
    buffer_clear(&call->path);
    buffer_printf(&call->path, "%s%s", home, path + 1);
    if (!call->path.failed)
        return call->path.data;
    (void)no_memory(call->error);
    return NULL;
}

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
        return from_home(call, call->words.next++->text);
    return NULL;
}

/* The reply is made before the file is written, so that nothing can fail after it is. */
bool write_file(struct call *call, const char *path, const char *extension,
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

FILE *open_input(struct call *call, const char *path, bool streams, struct buffer *found)
{
    const char *script = running_script(call->context);
    const char *slash = script ? strrchr(script, '/') : NULL;
    if (slash && *path != '/' && access(path, F_OK) != 0)
        buffer_append(found, script, (size_t)(slash - script) + 1);
    buffer_add(found, path);
    if (!found->failed)
        return open_to_read(found->data, streams, call->error);
    (void)no_memory(call->error);
    return NULL;
}
