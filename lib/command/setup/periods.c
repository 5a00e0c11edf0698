/* `period`: finding a period by its name, and reading it into the battle. */
#include "base/utf8.h"
#include "command/paths.h"
#include "command/setup/setup.h"
#include "period/built_in.h"
#include "period/script.h"
#include <errno.h>
#include <stddef.h>
#include <string.h>

#define DEEPEST_PERIOD 8

/* A period that has been found, and is open. */
struct found {
    struct period period; /* first, so that build_on can find the rest */
    struct call *call;
    const struct found *outer;
    int *read; /* by this command so far */
    struct buffer path;
    FILE *stream;
    const struct built_in *built_in;
};

/* The last part of a path, less its extension. */
static void name_entry(const char *path, struct entry *entry)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(name, '.');
    const int length = dot && dot > name ? (int)(dot - name) : (int)strlen(name);
    copy_text(entry->name, sizeof entry->name, phrase("%.*s", length, name).text);
    utf8_scrub(entry->name);
}

static struct entry entry_of(const struct built_in *period)
{
    struct entry entry = {.origin = PERIOD};
    name_entry(period->file, &entry);
    return entry;
}

static const char *own_folder(const struct call *call)
{
    return call->context->files_barred ? NULL : call->context->periods_folder;
}

/* One that is being read is passed over, so that a player's `mars` can build on ours. */
static bool is_in_hand(const struct found *found, const struct built_in *ours)
{
    for (const struct found *outer = found->outer; outer; outer = outer->outer)
        if (ours ? outer->built_in == ours
                 : !outer->built_in && is_same_file(fileno(outer->stream), found->path.data))
            return true;
    return false;
}

/* The folder is the first `length` bytes of `from`. */
static bool try_file(struct found *found, const char *from, size_t length, const char *name,
                     const char *extension, bool *in_hand)
{
    buffer_clear(&found->path);
    buffer_append(&found->path, from, length);
    buffer_printf(&found->path, "%s%s", name, extension);
    if (found->path.failed || !file_exists(found->path.data))
        return found->path.failed;
    *in_hand |= is_in_hand(found, NULL);
    return !is_in_hand(found, NULL);
}

/* Beside the period or script that names it. */
static bool try_beside(struct found *found, const char *name, const char *extension, bool *in_hand)
{
    const char *from = found->outer ? found->outer->path.data : found->call->context->script_name;
    const char *slash = from && *name != '/' ? strrchr(from, '/') : NULL;
    return (slash && try_file(found, from, (size_t)(slash - from) + 1, name, extension, in_hand)) ||
           try_file(found, "", 0, name, extension, in_hand);
}

static bool try_name(struct found *found, const struct token *token, bool *in_hand)
{
    const char *folder = own_folder(found->call);
    if (folder &&
        (try_file(found, folder, strlen(folder), token->text, PERIOD_EXTENSION, in_hand) ||
         try_file(found, folder, strlen(folder), token->key, PERIOD_EXTENSION, in_hand)))
        return true;
    for (const struct built_in *ours = built_in; ours->file; ours++)
        if (utf8_same(entry_of(ours).name, token->text) && !is_in_hand(found, ours)) {
            found->built_in = ours;
            return true;
        }
    return false;
}

static bool no_such_period(const struct found *found, const struct reader *words,
                           const struct token *token)
{
    const struct rulebook *book = found->call->play.book;
    struct guess guess;
    if (book->entry[PERIODS][entry_place(book, PERIODS, token->text)])
        return bad_token(words, token,
                         "%s is in use already, but no file of that name is at hand. To read it "
                         "again, give its path.",
                         shown(token).text);
    guess_start(&guess, token->text, WORD_SIZE);
    for (const struct built_in *ours = built_in; ours->file; ours++)
        guess_offer(&guess, entry_of(ours).name, (int)(ours - built_in));
    return guess_failed(&guess, words, token, "period",
                        found->call->context->files_barred
                            ? "`period` lists them"
                            : "`period` lists them, or give the path of a file");
}

/* A name is sought among the player's own periods, then ours, and then as a file. */
static bool open_period(struct found *found, struct reader *words)
{
    struct call *call = found->call;
    const struct token *token = words->next++;
    const bool is_path = strpbrk(token->text, "./");
    bool in_hand = false;
    if (!expect_end(words) || (is_path && !files_allowed(call)))
        return false;
    const char *path = from_home(call, token->text);
    if (!path)
        return false;
    const bool exists = (!is_path && try_name(found, token, &in_hand)) ||
                        (!call->context->files_barred && *path &&
                         (try_beside(found, path, PERIOD_EXTENSION, &in_hand) ||
                          try_beside(found, path, "", &in_hand)));
    if (found->path.failed)
        return no_memory(words->error);
    if (!exists && in_hand)
        return bad_token(words, token, "%s is being read already: a period cannot build on itself.",
                         shown(token).text);
    if (!exists)
        return is_path ? fail_file(words->error, ENOENT, "read", path)
                       : no_such_period(found, words, token);
    if (!found->built_in)
        return (found->stream = open_to_read(found->path.data, false, words->error));
    buffer_clear(&found->path);
    buffer_add(&found->path, found->built_in->file);
    found->stream = open_built_in(found->built_in->text);
    return (found->stream && !found->path.failed) || no_memory(words->error);
}

static void close_period(struct found *found)
{
    if (found->stream)
        fclose(found->stream);
    buffer_free(&found->path);
}

static bool build_on(struct period *period, struct reader *words);

static bool take_period(struct found *found, struct reader *words)
{
    struct call *call = found->call;
    struct period *period = &found->period;
    int depth = 0, most;
    for (const struct found *outer = found->outer; outer; outer = outer->outer)
        depth++;
    if (depth == DEEPEST_PERIOD || ++*found->read > MAX_ABILITIES)
        return over_limit(words->error, "Periods may go %d deep, and one may read %d in all.",
                          DEEPEST_PERIOD, MAX_ABILITIES);
    if (!open_period(found, words))
        return false;
    *period = (struct period){call->battle, found->path.data, PERIOD,
                              call->result, build_on,         {.origin = PERIOD}};
    name_entry(found->path.data, &period->entry);
    if (!read_period(period, found->stream, words->error))
        return false;
    const int place = entry_place(call->play.book, PERIODS, period->entry.name);
    if (!call->play.book->entry[PERIODS][place] &&
        !has_room_for_entry(call->play.book, PERIODS, PERIOD, &most))
        return over_limit(words->error, "A battle may have %d periods, and this one has.", most);
    put_entry(call->battle, PERIODS, place, &period->entry);
    return true;
}

static bool build_on(struct period *period, struct reader *words)
{
    const struct found *outer = (struct found *)period;
    struct found found = {.call = outer->call, .outer = outer, .read = outer->read};
    const bool good = take_period(&found, words);
    period->placed = found.period.placed;
    close_period(&found);
    return good;
}

static void put_once(struct call *call, json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!strcmp(text_at(list, i), name))
            return;
    put_text(call->result, list, NULL, name);
}

static void tell_of_definitions(struct call *call)
{
    static const struct {
        enum slot_kind slot;
        const char *label, *key;
    } kinds[] = {{SLOT_ENTRY + TEMPLATES, "Templates", "templates"},
                 {SLOT_WEAPON, "Weapons", "weapons"},
                 {SLOT_ENTRY + ABILITIES, "Abilities", "abilities"},
                 {SLOT_ENTRY + TERRAINS, "Terrain", "terrain"},
                 {SLOT_ENTRY + PACES, "Paces", "paces"},
                 {SLOT_RULES, "Rules", "rules"}};
    const struct change *draft = &call->battle->draft;
    json_t *defined = put_object(call->result, call->root, "defined"), *table = NULL;
    for (int k = 0; k < COUNT(kinds); k++) {
        json_t *list = put_list(call->result, defined, kinds[k].key);
        struct buffer names = {0};
        for (const struct edit *edit = draft->edit; edit < draft->edit + draft->edits; edit++) {
            const int *after = edit->after,
                      *before = edit->before ? edit->before : call->battle->base.rule;
            /* A weapon begins with its name, as an entry does. */
            if (edit->kind == kinds[k].slot && edit->kind != SLOT_RULES)
                put_once(call, list, edit->after);
            else if (edit->kind == kinds[k].slot)
                for (int i = 0; i < RULE_COUNT; i++)
                    if (after[i] != before[i])
                        put_once(call, list, rulings[i].name);
        }
        for (size_t i = 0; i < json_array_size(list); i++)
            buffer_printf(&names, "%s%s", i ? " " : "", text_at(list, i));
        if (names.length && !table)
            table = put_table(call->result, call->root, "", "", "", NULL);
        if (names.length)
            put_row(call->result, table, kinds[k].label, names.data, NULL);
        call->result->failed |= names.failed;
        buffer_free(&names);
    }
}

/* Only a weapon or a terrain has a short form. Their figures follow their names. */
static bool alters_figures(const struct battle *battle, const struct edit *edit)
{
    if (edit->kind == SLOT_WEAPON) {
        const struct weapon *before =
            edit->before ? edit->before : &battle->base.weapon[edit->index];
        const struct weapon *after = edit->after;
        return memcmp(&before->kind, &after->kind, sizeof *after - offsetof(struct weapon, kind));
    }
    if (edit->kind != SLOT_ENTRY + TERRAINS || !edit->before)
        return false;
    const struct terrain *before = edit->before, *after = edit->after;
    return memcmp(before->cost, after->cost, sizeof after->cost);
}

/* Whoever writes `weapon pistol` may think that he has added one. */
static void tell_of_short_forms(struct call *call)
{
    const struct change *draft = &call->battle->draft;
    for (const struct edit *edit = draft->edit; edit < draft->edit + draft->edits; edit++)
        if (alters_figures(call->battle, edit) && *short_forms(edit->after).text)
            put_once(call, root_list(call->result, "notices"),
                     phrase("It changes %s, which is also written %s.", (const char *)edit->after,
                            short_forms(edit->after).text)
                         .text);
}

static void tell_of_period(struct call *call, const struct found *found, const char *typed)
{
    const struct entry *entry = &found->period.entry;
    const struct phrase here = phrase("%s%s", entry->name, PERIOD_EXTENSION);
    put_text(call->result, call->root, "period", entry->name);
    tell_of_definitions(call);
    if (!found->built_in)
        tell_of_short_forms(call);
    add_summary(call, "Period %s%s%s.", entry->name, *entry->about ? ": " : "", entry->about);
    if (!found->built_in && !strpbrk(typed, "./"))
        add_notice(call, "It was read from %s.", found->path.data);
    if (found->built_in && !call->context->files_barred && file_exists(here.text))
        add_notice(call, "That is the one that is built in; for the file here, say `period %s`.",
                   here.text);
}

static void list_period(struct call *call, json_t *table, const struct entry *entry,
                        const char *from)
{
    const struct rulebook *book = call->play.book;
    const bool in_use = book->entry[PERIODS][entry_place(book, PERIODS, entry->name)];
    const json_t *listed = root_list(call->result, "periods");
    for (size_t i = 0; i < json_array_size(listed); i++)
        if (!strcmp(text_of(json_array_get(listed, i), "name"), entry->name))
            return;
    json_t *to = put_object(call->result, root_list(call->result, "periods"), NULL);
    put_text(call->result, to, "name", entry->name);
    put_text(call->result, to, "about", entry->about);
    put_text(call->result, to, "from", from);
    put_bool(call->result, to, "in_use", in_use);
    put_row(call->result, table, entry->name, in_use ? "yes" : "", from, entry->about, NULL);
}

static void list_stream(struct call *call, json_t *table, const char *file, FILE *stream,
                        const char *from)
{
    struct entry entry = {0};
    name_entry(file, &entry);
    if (stream) {
        call->result->failed |= !read_period_title(stream, &entry);
        fclose(stream);
    }
    list_period(call, table, &entry, from);
}

struct listing {
    struct call *call;
    json_t *table;
};

static void list_file(const char *path, void *data)
{
    const struct listing *listing = data;
    list_stream(listing->call, listing->table, path, open_to_read(path, false, NULL), "yours");
}

static bool list_periods(struct call *call)
{
    const char *folder = own_folder(call);
    json_t *table =
        put_table(call->result, call->root, "", "Period", "In use", "From", "About", NULL);
    if (folder && !each_file(folder, PERIOD_EXTENSION, list_file, &(struct listing){call, table},
                             call->error))
        return false;
    for (const struct built_in *ours = built_in; ours->file; ours++)
        list_stream(call, table, ours->file, open_built_in(ours->text), "built in");
    for (const struct entry *const *entry = call->play.book->entry[PERIODS]; *entry; entry++)
        list_period(call, table, *entry, "a file");
    if (folder)
        add_notice(call, "Your own go in %s, as NAME" PERIOD_EXTENSION ".", folder);
    return true;
}

static bool copy_period(struct call *call)
{
    const struct token *token = call->words.next++;
    const struct built_in *ours = built_in;
    struct buffer text = {0};
    while (ours->file && !utf8_same(entry_of(ours).name, token->text))
        ours++;
    if (!ours->file)
        return bad_token(&call->words, token,
                         "`%s` is not built in: `period` lists those that are.", shown(token).text);
    const char *path = take_path(call, "period copy mars barsoom" PERIOD_EXTENSION);
    buffer_add(&text, ours->text);
    const bool good =
        path && expect_end(&call->words) && write_file(call, path, PERIOD_EXTENSION, &text);
    buffer_free(&text);
    return good;
}

bool do_period(struct call *call)
{
    int read = 0;
    struct found found = {.call = call, .read = &read};
    if (at_end(&call->words))
        return list_periods(call);
    if (call->words.end - call->words.next > 1 && take_word(&call->words, "copy"))
        return copy_period(call);
    const char *typed = call->words.next->text;
    const bool good = take_period(&found, &call->words);
    if (good)
        tell_of_period(call, &found, typed);
    close_period(&found);
    return good;
}

static void offer_file(const char *path, void *data)
{
    struct entry entry;
    name_entry(path, &entry);
    put_text(data, ((assegai_result *)data)->root, NULL, entry.name);
}

void put_period_names(const assegai_context *context, assegai_result *list)
{
    assegai_error fault = {0};
    if (context->periods_folder && !context->files_barred)
        each_file(context->periods_folder, PERIOD_EXTENSION, offer_file, list, &fault);
    list->failed |= fault.code == ASSEGAI_ERROR_MEMORY;
    for (const struct built_in *ours = built_in; ours->file; ours++)
        offer_file(ours->file, list);
}
