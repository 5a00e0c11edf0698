#include "command/setup/shelf.h"
#include "base/utf8.h"
#include "command/layout.h"
#include "command/paths.h"
#include "period/script_lines.h"
#include <errno.h>
#include <string.h>

struct entry entry_named_for(const char *path)
{
    struct entry entry = {0};
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(name, '.');
    const int length = dot && dot > name ? (int)(dot - name) : (int)strlen(name);
    copy_text(entry.name, sizeof entry.name, phrase("%.*s", length, name).text);
    utf8_scrub(entry.name);
    return entry;
}

const struct built_in *built_in_named(const struct shelf *shelf, const char *name)
{
    for (const struct built_in *ours = shelf->built_in; ours->file; ours++)
        if (utf8_same(entry_named_for(ours->file).name, name))
            return ours;
    return NULL;
}

/* It is empty if the player has none, or files are barred. */
static struct buffer own_folder(const assegai_context *context, const struct shelf *shelf)
{
    struct buffer folder = {0};
    if (context->data_folder && !are_files_barred(context))
        buffer_printf(&folder, "%s%ss/", context->data_folder, shelf->noun);
    return folder;
}

static bool is_in_use(const struct call *call, const struct shelf *shelf, const char *name)
{
    const struct rulebook *book = call->play.book;
    return shelf->stays_in_use && book->entry[PERIODS][entry_place(book, PERIODS, name)];
}

/* One that is being read is passed over, so that a player's `mars` can build on ours. */
static bool is_being_read(const struct found *found, const struct built_in *ours)
{
    for (const struct found *outer = found->outer; outer; outer = outer->outer)
        if (ours ? outer->built_in == ours
                 : !outer->built_in && is_same_file(fileno(outer->stream), found->path.data))
            return true;
    return false;
}

/* The folder is the first `length` bytes of `from`. */
static bool try_file(struct found *found, const char *from, size_t length, const char *name,
                     const char *extension, bool *circular)
{
    buffer_clear(&found->path);
    buffer_append(&found->path, from, length);
    buffer_printf(&found->path, "%s%s", name, extension);
    if (found->path.failed || !file_exists(found->path.data))
        return found->path.failed;
    *circular |= is_being_read(found, NULL);
    return !is_being_read(found, NULL);
}

/* Beside the script that names it. */
static bool try_beside(struct found *found, const char *name, const char *extension, bool *circular)
{
    const char *from = found->outer ? found->outer->path.data : found->call->context->script_name;
    const char *slash = from && *name != '/' ? strrchr(from, '/') : NULL;
    return (slash &&
            try_file(found, from, (size_t)(slash - from) + 1, name, extension, circular)) ||
           try_file(found, "", 0, name, extension, circular);
}

static bool try_name(struct found *found, const struct token *token, bool *circular)
{
    const char *extension = found->shelf->extension;
    const struct built_in *ours = built_in_named(found->shelf, token->text);
    struct buffer folder = own_folder(found->call->context, found->shelf);
    const bool is_own =
        folder.failed ||
        (folder.length &&
         (try_file(found, folder.data, folder.length, token->text, extension, circular) ||
          try_file(found, folder.data, folder.length, token->key, extension, circular)));
    found->path.failed |= folder.failed;
    buffer_free(&folder);
    if (!is_own && ours && !is_being_read(found, ours))
        found->built_in = ours;
    return is_own || found->built_in;
}

static bool no_such_name(const struct found *found, const struct reader *words,
                         const struct token *token)
{
    const struct shelf *shelf = found->shelf;
    struct guess guess;
    if (is_in_use(found->call, shelf, token->text))
        return bad_token(words, token,
                         "[file-not-at-hand] %s{word} is in use already, but no file of that name "
                         "is at hand. To read it again, give its path.",
                         shown(token).text);
    guess_start(&guess, token->text, WORD_SIZE);
    for (const struct built_in *ours = shelf->built_in; ours->file; ours++)
        guess_offer(&guess, entry_named_for(ours->file).name, (int)(ours - shelf->built_in));
    return guess_failed(
        &guess, words, token, shelf->noun,
        phrase("`%s` lists them%s", shelf->noun,
               are_files_barred(found->call->context) ? "" : ", or give the path of a file")
            .text);
}

bool open_found(struct found *found, const struct token *token)
{
    struct call *call = found->call;
    const struct reader *words = &(struct reader){.error = call->error};
    const bool is_path = strpbrk(token->text, "./");
    bool circular = false;
    if (is_path && !files_allowed(call))
        return false;
    const char *path = from_home(call, token->text);
    if (!path)
        return false;
    const bool exists = (!is_path && try_name(found, token, &circular)) ||
                        (!are_files_barred(call->context) && *path &&
                         (try_beside(found, path, found->shelf->extension, &circular) ||
                          try_beside(found, path, "", &circular)));
    if (found->path.failed)
        return no_memory(call->error);
    if (!exists && circular)
        return bad_token(
            words, token,
            "[builds-on-itself] %s{file} is being read already: a %s{kind} cannot build on itself.",
            shown(token).text, found->shelf->noun);
    if (!exists)
        return is_path ? fail_file(call->error, ENOENT, "read", path)
                       : no_such_name(found, words, token);
    if (!found->built_in)
        return (found->stream = open_to_read(found->path.data, false, call->error));
    buffer_clear(&found->path);
    buffer_add(&found->path, found->built_in->file);
    found->stream = open_built_in(found->built_in->text);
    return (found->stream && !found->path.failed) || no_memory(call->error);
}

void close_found(struct found *found)
{
    if (found->stream)
        fclose(found->stream);
    buffer_free(&found->path);
}

void tell_where_found(const struct found *found, const char *typed)
{
    struct call *call = found->call;
    if (!found->built_in && !strpbrk(typed, "./"))
        add_notice(call, "[read-from] It was read from %s{file}.", found->path.data);
    if (found->built_in && !are_files_barred(call->context) && file_exists(found->built_in->file))
        add_notice(call,
                   "[built-in-was-read] That is the one that is built in; for the file here, say "
                   "`%s %s`{cure}.",
                   found->shelf->noun, found->built_in->file);
}

struct listing {
    struct call *call;
    const struct shelf *shelf;
    json_t *table, *list;
};

static void list_entry(const struct listing *listing, const struct entry *entry, const char *from)
{
    assegai_result *result = listing->call->result;
    const bool in_use = is_in_use(listing->call, listing->shelf, entry->name);
    for (size_t i = 0; i < json_array_size(listing->list); i++)
        if (!strcmp(text_of(json_array_get(listing->list, i), "name"), entry->name))
            return;
    json_t *to = put_object(result, listing->list, NULL);
    put_text(result, to, "name", entry->name);
    put_text(result, to, "about", entry->about);
    put_text(result, to, "from", from);
    if (!listing->shelf->stays_in_use) {
        put_row(result, listing->table, entry->name, from, entry->about, NULL);
        return;
    }
    put_bool(result, to, "in_use", in_use);
    put_row(result, listing->table, entry->name, in_use ? "yes" : "", from, entry->about, NULL);
}

/* One that is built in is known by the address of its path, which no file of the player's shares.
 */
static void list_file(const char *path, void *data)
{
    const struct listing *listing = data;
    const struct built_in *ours = listing->shelf->built_in;
    struct entry entry = entry_named_for(path);
    while (ours->file && ours->file != path)
        ours++;
    FILE *stream = ours->file ? open_built_in(ours->text) : open_to_read(path, false, NULL);
    if (stream) {
        listing->call->result->failed |= !read_title(stream, &entry);
        fclose(stream);
    }
    list_entry(listing, &entry, ours->file ? "built in" : "yours");
}

bool each_on_shelf(const assegai_context *context, const struct shelf *shelf, path_fn *visit,
                   void *data, assegai_error *error)
{
    struct buffer folder = own_folder(context, shelf);
    const bool good = folder.failed ? no_memory(error)
                                    : !folder.length || each_file(folder.data, shelf->extension,
                                                                  visit, data, error);
    for (const struct built_in *ours = shelf->built_in; ours->file; ours++)
        visit(ours->file, data);
    buffer_free(&folder);
    return good;
}

bool list_shelf(struct call *call, const struct shelf *shelf)
{
    const struct phrase head = titled(shelf->noun);
    struct buffer folder = own_folder(call->context, shelf);
    struct listing listing = {call, shelf,
                              shelf->stays_in_use
                                  ? add_table(call, "", head.text, "In use", "From", "About")
                                  : add_table(call, "", head.text, "From", "About"),
                              root_list(call->result, phrase("%ss", shelf->noun).text)};
    const bool good = each_on_shelf(call->context, shelf, list_file, &listing, call->error);
    for (const struct entry *const *entry = call->play.book->entry[PERIODS];
         shelf->stays_in_use && *entry; entry++)
        list_entry(&listing, *entry, "a file");
    call->result->failed |= folder.failed;
    if (folder.length)
        add_notice(call, "[own-folder] Your own go in %s{folder}, as NAME%s.", folder.data,
                   shelf->extension);
    buffer_free(&folder);
    return good;
}

bool copy_from_shelf(struct call *call, const struct shelf *shelf, const struct token *token)
{
    const struct built_in *ours = built_in_named(shelf, token->text);
    struct buffer text = {0};
    if (!ours)
        return bad_token(&call->words, token,
                         "[not-built-in] `%s`{word} is not built in: `%s` lists those that are.",
                         shown(token).text, shelf->noun);
    const char *path = path_said(call);
    buffer_add(&text, ours->text);
    const bool good = path && write_file(call, path, shelf->extension, &text);
    buffer_free(&text);
    return good;
}
