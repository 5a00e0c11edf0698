#include "command/paths.h"
#include "base/utf8.h"
#include "command/command.h"
#include "command/seat.h"
#include "host/journal.h"
#include "host/replace.h"
#include "host/system.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *from_home(struct call *call, const char *path)
{
    const char *home = home_folder();
    if (strncmp(path, "~/", 2) != 0 || !home)
        return path;
    buffer_clear(&call->path);
    buffer_printf(&call->path, "%s%s", home, path + 1);
    return call->path.failed ? null_after(no_memory(call->error)) : call->path.data;
}

bool files_allowed(struct call *call)
{
    if (call->seat)
        return not_his(call->error,
                       "[umpires-file] Only the umpire may read or write a file: leave it out.");
    return call->context->files_allowed ||
           refuse(call->error, "files",
                  "[files-barred] Commands that touch files are switched off here. A program "
                  "turns them on with assegai_allow_files(3).");
}

const char *path_for(struct call *call, const char *typed)
{
    return files_allowed(call) ? from_home(call, typed) : NULL;
}

const char *path_said(struct call *call)
{
    return call->given.path ? call->given.path : path_for(call, said(&call->request, "file")->text);
}

const char *page_path_said(struct call *call)
{
    const struct value *file = said(&call->request, "file");
    EACH_UNIT (call->game, unit) {
        const char *name = utf8_after_prefix(unit->name, file->text) ? unit->name : unit->side_name;
        if (strpbrk(file->text, "./") || !utf8_after_prefix(name, file->text))
            continue;
        const struct phrase typed = shown(file->words.next);
        return null_after(
            bad_token(&file->words, file->words.next,
                      "[name-for-file] `%s`{word} looks like %s: for a file, say `%s.html`.",
                      typed.text, name, typed.text));
    }
    return path_said(call);
}

/* What a file is for, so that cards are not taken for a newer report. */
static const char *maker_of(const struct call *call, const char *extension)
{
    return call->command && strcmp(extension, BATTLE_EXTENSION) != 0 ? call->command->name
                                                                     : BATTLE_EXTENSION;
}

void note_loaded(struct call *call, FILE *stream, bool whole)
{
    struct known_file file = {.maker = maker_of(call, ""),
                              .cursor = call->battle->cursor + 1,
                              .as_of = call->battle->cursor + 1};
    if (whole && take_fingerprint(fileno(stream), &file.print))
        know_file(&call->context->known, &file);
}

/* How many commands stood when a unit last left the battle or was destroyed. */
static int last_unit_lost(const struct battle *battle)
{
    for (int i = battle->cursor - 1; i >= 0; i--)
        for (int j = 0; j < battle->change[i].edits; j++) {
            const struct edit *edit = &battle->change[i].edit[j];
            const struct unit *before = edit->before, *after = edit->after;
            if (edit->kind == SLOT_UNIT && before && !has(before, T_GROUP) &&
                !is_destroyed(before) && (!after || is_destroyed(after)))
                return i + 1;
        }
    return 0;
}

/* A roster has no row for a unit that has gone, so writing it again would drop one. */
static bool would_lose(const struct call *call, const struct fingerprint *old,
                       const struct known_file *file)
{
    const int since = strcmp(file->maker, "roster") == 0 ? last_unit_lost(call->battle) : 0;
    return old->size && !same_contents(old, &file->print) &&
           !is_known(&call->context->known, old, file->maker, since);
}

/* A player can be stopped and asked. A script or a program cannot, and has the backup. */
static bool may_lose(struct call *call, int old, const char *path, const char *extension,
                     const struct buffer *text)
{
    const assegai_context *context = call->context;
    if (call->play.forced)
        return true;
    if (holds_other_kind(old, path, extension, text))
        return fail(call->error, ASSEGAI_ERROR_FILE,
                    "[other-kind-of-file] %.300s{file} holds something else: choose another name, "
                    "or `force`{overrule} the command.",
                    path);
    if (!call->command || !context->guards_unsaved || context->script_name)
        return true;
    return fail(
        call->error, ASSEGAI_ERROR_FILE,
        "[file-exists] %.300s{file} %s: choose another name, or `force`{overrule} the command.",
        path,
        strcmp(extension, BATTLE_EXTENSION) == 0
            ? "holds a battle that this would replace (`load` opens it)"
            : "exists, and this would lose what it holds");
}

static void note_backup(struct call *call, const char *path)
{
    struct buffer name = {0}, first = {0};
    buffer_printf(&name, "%s~", path);
    buffer_printf(&first, "%s~~", path);
    if (file_exists(buffer_text(&name)))
        add_notice(
            call,
            file_exists(buffer_text(&first))
                ? "[backup-replaced] This replaces the last backup; the first is still %s{file}."
                : "[backup-moved] The earlier backup is now %s{file}.",
            buffer_text(&first));
    add_notice(call, "[backup] What it held before is kept as %s{file}.", buffer_text(&name));
    call->result->failed |= name.failed || first.failed;
    buffer_free(&name);
    buffer_free(&first);
}

/* The reply is made before the file is written, so that nothing can fail after it is. */
static int write_over(struct call *call, int old, const char *path, const char *extension,
                      const struct buffer *text)
{
    struct known_file file = {.maker = maker_of(call, extension), .as_of = call->battle->cursor};
    struct fingerprint before = {0};
    if (old >= 0 && !take_fingerprint(old, &before)) {
        error_file(call->error, errno, "read", path);
        return -1;
    }
    extend_fingerprint(&file.print, text->data, text->length);
    const bool losing = would_lose(call, &before, &file);
    if (losing && !may_lose(call, old, path, extension, text))
        return -1;
    put_text(call->result, call->root, "file", utf8_valid(path) ? path : "");
    add_summary(call, "[wrote] Wrote %s{file}.", path);
    if (losing)
        note_backup(call, path);
    if (call->result->failed) {
        (void)no_memory(call->error);
        return -1;
    }
    const int fd = replace_file(path, old, losing, text, call->error);
    if (fd >= 0 && take_fingerprint(fd, &file.print)) {
        forget_file(&call->context->known, &before);
        know_file(&call->context->known, &file);
    }
    return fd;
}

int write_and_hold(struct call *call, const char *path, const char *extension,
                   const struct buffer *text)
{
    int old = -1;
    const bool may_write =
        !call->is_part ||
        bad_input(call->error,
                  "[file-in-scenario] A scenario cannot write a file: take this line out.");
    if (!may_write ||
        !(text->failed ? no_memory(call->error) : claim_file(path, &old, call->error)))
        return -1;
    const int fd = write_over(call, old, path, extension, text);
    if (fd != old)
        release_file(old);
    return fd;
}

/* An extension that is in no list here says nothing of a file, and will do for any. */
bool suits_format(struct call *call, const char *path, const char *extension)
{
    static const struct {
        const char *extension, *what, *others;
    } ours[] = {{BATTLE_EXTENSION, "a battle file", ".json .jsonl .txt"},
                {".scenario", "a scenario", ".txt"},
                {".period", "a period", ".txt"},
                {".txt", "a script", ""},
                {".csv", "CSV", ".txt"},
                {".svg", "an SVG picture", ".xml"},
                {".html", "a web page", ".htm"}};
    static const char formats[] =
        ".assegai .scenario .period .txt .csv .svg .html .htm .json .jsonl .xml .md .markdown .rst "
        ".tex .rtf .doc .docx .odt .pages .pdf .ps .eps .epub .tsv .xls .xlsx .ods .numbers .ppt "
        ".pptx .png .jpg .jpeg .gif .bmp .tif .tiff .webp .avif .heic .svgz .yaml .yml .toml .zip "
        ".gz .tar";
    const char *dot = strrchr(path, '.');
    const struct phrase named = in_lower_case(dot ? dot : "");
    if (!strcmp(named.text, extension) || !is_listed(named.text, formats))
        return true;
    int which = 0;
    while (which < COUNT(ours) - 1 && strcmp(ours[which].extension, extension) != 0)
        which++;
    return is_listed(named.text, ours[which].others) ||
           bad_input(call->error,
                     "[wrong-extension] This writes %s{format}, and %s{extension} is another "
                     "format: call the file `%.*s%s`{meant}.",
                     ours[which].what, named.text, (int)(dot - path), path, extension);
}

bool write_file(struct call *call, const char *path, const char *extension,
                const struct buffer *text)
{
    if (call->context->journal && journal_is_at(call->context->journal, path))
        return fail(call->error, ASSEGAI_ERROR_FILE,
                    "[battles-own-file] %.300s{file} holds this battle: choose another name.",
                    path);
    if (!suits_format(call, path, extension))
        return false;
    const int fd = write_and_hold(call, path, extension, text);
    release_file(fd);
    return fd >= 0;
}

bool save_view(struct call *call, enum assegai_format format, const char *path)
{
    static const char *const extensions[] = {
        [ASSEGAI_CSV] = ".csv", [ASSEGAI_SVG] = ".svg", [ASSEGAI_HTML] = ".html"};
    static const char *const shown_keys[] = {"title", "text",  "tables", "cards",   "charts",
                                             "sweep", "focus", "means",  "summary", "notices",
                                             "map",   "maps",  "story"};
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
    const char *script = call->context->script_name;
    const char *slash = script ? strrchr(script, '/') : NULL;
    if (slash && *path != '/' && !file_exists(path))
        buffer_append(found, script, (size_t)(slash - script) + 1);
    buffer_add(found, path);
    if (found->failed)
        return null_after(no_memory(call->error));
    return open_to_read(found->data, streams, call->error);
}
