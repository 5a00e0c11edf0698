/* `period`: reading one into the battle, and saying what it defined. */
#include "command/setup/setup.h"
#include "period/script.h"
#include <stddef.h>
#include <string.h>

#define DEEPEST_PERIOD 8

const struct shelf period_shelf = {"period", ".period", built_in_periods, true};

struct open_period {
    struct period period; /* first, so that build_on can find the rest */
    struct found found;
    int *read; /* by this command so far */
};

static bool build_on(struct period *period, struct reader *words);

static bool take_period(struct open_period *open, const struct token *name)
{
    struct found *found = &open->found;
    struct call *call = found->call;
    struct period *period = &open->period;
    int depth = 0, most;
    for (const struct found *outer = found->outer; outer; outer = outer->outer)
        depth++;
    if (depth == DEEPEST_PERIOD || ++*open->read > MAX_ABILITIES)
        return over_limit(call->error,
                          "[periods-too-deep] Periods may go %d{limit} deep, and one may read "
                          "%d{most_read} in all.",
                          DEEPEST_PERIOD, MAX_ABILITIES);
    if (!open_found(found, name))
        return false;
    *period = (struct period){
        call->battle,
        {"period", found->path.data, call->result, entry_named_for(found->path.data)},
        PERIOD,
        build_on,
        found->built_in != NULL};
    period->lines.entry.origin = PERIOD;
    if (!read_period(period, found->stream, call->error))
        return false;
    const int place = entry_place(call->play.book, PERIODS, period->lines.entry.name);
    if (!call->play.book->entry[PERIODS][place] &&
        !has_room_for_entry(call->play.book, PERIODS, PERIOD, &most))
        return over_limit(
            call->error,
            "[too-many-periods] A battle may have %d{limit} periods, and this one has.", most);
    put_entry(call->battle, PERIODS, place, &period->lines.entry);
    return true;
}

static bool build_on(struct period *period, struct reader *words)
{
    const struct open_period *outer = (struct open_period *)period;
    struct open_period open = {.found = {&period_shelf, outer->found.call, &outer->found},
                               .read = outer->read};
    const struct token *name = words->next++;
    const bool good = expect_end(words) && take_period(&open, name);
    period->lines.placed = open.period.lines.placed;
    close_found(&open.found);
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
                 {SLOT_ENTRY + PHRASES, "Phrases", "phrases"},
                 {SLOT_RULES, "Rules", "rules"}};
    const struct change *draft = &call->battle->draft;
    json_t *defined = put_object(call->result, call->root, "defined"), *table = NULL;
    for (int k = 0; k < COUNT(kinds); k++) {
        json_t *list = put_list(call->result, defined, kinds[k].key);
        struct buffer names = {0};
        for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++) {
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
        if (json_array_size(list) && !table)
            table = add_table(call, "", "", "");
        if (json_array_size(list))
            add_written(call, add_row(call, table, kinds[k].label), &names);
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
    json_t *names = json_array();
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++)
        if (alters_figures(call->battle, edit) && *short_forms(edit->after).text)
            put_once(call, names, edit->after);
    for (size_t i = 0; i < json_array_size(names); i++)
        add_notice(
            call,
            "[short-form-changed] It changes %s{word}, which is also written %s{short_forms}.",
            text_at(names, i), short_forms(text_at(names, i)).text);
    json_decref(names);
}

static void tell_of_period(struct call *call, const struct open_period *open, const char *typed)
{
    const struct entry *entry = &open->period.lines.entry;
    put_text(call->result, call->root, "period", entry->name);
    tell_of_definitions(call);
    if (!open->found.built_in)
        tell_of_short_forms(call);
    add_summary(call, "[period-read] Period %s{period}%s%s.", entry->name,
                *entry->about ? ": " : "", entry->about);
    tell_where_found(&open->found, typed);
}

bool do_period(struct call *call)
{
    int read = 0;
    struct open_period open = {.found = {&period_shelf, call}, .read = &read};
    const struct token *name = name_said(call);
    if (!name)
        return list_shelf(call, &period_shelf);
    if (said(&call->request, "copy"))
        return copy_from_shelf(call, &period_shelf, name);
    const bool good = take_period(&open, name);
    if (good)
        tell_of_period(call, &open, name->text);
    close_found(&open.found);
    return good;
}
