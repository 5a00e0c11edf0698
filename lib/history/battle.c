#include "history/battle.h"
#include "rulebook/abilities.h"
#include <stdlib.h>
#include <string.h>

void change_free(struct change *change)
{
    for (int i = 0; i < change->edits; i++)
        free(change->edit[i].after);
    for (int i = 0; i < change->fights; i++)
        setup_free(change->fight[i].setup);
    free(change->edit);
    free(change->fight);
    account_free(&change->account);
    free(change->person);
    *change = (struct change){0};
}

void battle_free(struct battle *battle)
{
    if (!battle)
        return;
    for (int i = 0; i < battle->changes; i++)
        change_free(&battle->change[i]);
    for (int i = 0; i < battle->retractions; i++)
        account_free(&battle->retraction[i].account);
    free(battle->retraction);
    change_free(&battle->draft);
    change_free(&battle->beginning);
    game_free(&battle->game);
    free(battle->change);
    free(battle);
}

static void write_in_weapon(struct rulebook *book, int index, const struct weapon *weapon)
{
    book->weapon[index] = *weapon;
    book->weapon_count = max_int(book->weapon_count, index + 1);
    while (!book->weapon[book->weapon_count - 1].name[0])
        book->weapon_count--;
}

static void fill_slot(struct battle *battle, enum slot_kind kind, int index, void *value)
{
    switch (kind) {
    case SLOT_RULES:
        battle->rules_slot = value;
        memcpy(battle->book.rule, value ? value : battle->base.rule, sizeof battle->book.rule);
        break;
    case SLOT_WEAPON:
        battle->weapon_slot[index] = value;
        write_in_weapon(&battle->book, index, value ? value : &battle->base.weapon[index]);
        break;
    case SLOT_TABLE:
        battle->table_slot = value;
        battle->table.size = value ? *(const struct point *)value : (struct point){0};
        battle->game.table = value ? &battle->table : NULL;
        break;
    case SLOT_PIECE:
        lay_piece(&battle->table, index, value);
        break;
    case SLOT_VICTORY:
        battle->game.victory = value;
        break;
    case SLOT_BRIEFING:
        battle->briefing[index] = value;
        break;
    case SLOT_WAITING:
        battle->waiting[index] = value;
        break;
    case SLOT_TURN:
        battle->turn_slot = value;
        battle->game.turn = value ? *(const struct turn *)value : (struct turn){0};
        break;
    case SLOT_UNIT:
        restore_unit(&battle->game, index, battle->unit_slot[index] = value);
        break;
    case SLOT_PAIR:
        restore_pair(&battle->game, value);
        break;
    default:
        battle->book.entry[kind - SLOT_ENTRY][index] = value;
    }
}

static void *copy_of(const void *value, size_t size)
{
    void *copy = malloc(size);
    return copy ? memcpy(copy, value, size) : NULL;
}

/* `made` says whether there was memory for `after`. A slot that is put twice keeps both values
 * until the draft is ready. */
static bool add_edit(struct battle *battle, struct edit edit, bool made)
{
    struct change *draft = &battle->draft;
    struct edit *grown =
        made ? grow_array(draft->edit, draft->edits, &draft->edit_room, sizeof *grown) : NULL;
    if (grown)
        (draft->edit = grown)[draft->edits++] = edit;
    else
        free(edit.after);
    battle->game.no_memory |= !grown;
    return grown;
}

static bool put(struct battle *battle, enum slot_kind kind, int index, const void *before,
                const void *value, size_t size)
{
    void *after = value ? copy_of(value, size) : NULL;
    if (!add_edit(battle, (struct edit){kind, index, (void *)before, after}, after || !value))
        return false;
    fill_slot(battle, kind, index, after);
    return true;
}

static bool watch_unit(void *data, int id, const struct unit *unit)
{
    struct battle *battle = data;
    struct unit *after = unit ? unit_duplicate(unit) : NULL;
    if (!add_edit(battle, (struct edit){SLOT_UNIT, id, battle->unit_slot[id], after},
                  after || !unit))
        return false;
    battle->unit_slot[id] = after;
    return true;
}

static bool watch_turn(void *data, const struct turn *turn)
{
    struct battle *battle = data;
    return put(battle, SLOT_TURN, 0, battle->turn_slot, turn, sizeof *turn);
}

/* A pair has no slot, so its edit holds both values. */
static bool watch_pair(void *data, const struct pair *before, const struct pair *after)
{
    struct battle *battle = data;
    struct pair *both = copy_of((struct pair[]){*after, *before}, 2 * sizeof *both);
    return add_edit(
        battle, (struct edit){SLOT_PAIR, battle->draft.edits, both ? both + 1 : NULL, both}, both);
}

struct battle *battle_new(void)
{
    struct battle *battle = calloc(1, sizeof *battle);
    if (!battle)
        return NULL;
    rulebook_init(&battle->book);
    battle->base.weapon[UNARMED] = battle->book.weapon[UNARMED];
    battle->generator = generator_seeded(0, PLAY_STREAM);
    battle->game.book = battle->table.book = &battle->book;
    battle->game.watcher = (struct watcher){watch_unit, watch_turn, watch_pair, battle};
    /* With room for them all, no unit moves while a command points at it. */
    if (game_reserve(&battle->game, MAX_UNITS, 0))
        return battle;
    battle_free(battle);
    return NULL;
}

void put_rules(struct battle *battle, const int rule[RULE_COUNT])
{
    put(battle, SLOT_RULES, 0, battle->rules_slot, rule, sizeof battle->book.rule);
}

static size_t word_size(enum slot_kind kind)
{
    static const size_t sizes[LIST_COUNT] = {
        [PERIODS] = sizeof(struct entry),      [PACES] = sizeof(struct pace),
        [TERRAINS] = sizeof(struct terrain),   [ABILITIES] = sizeof(struct ability),
        [TEMPLATES] = sizeof(struct template), [PHRASES] = sizeof(struct template)};
    return kind == SLOT_WEAPON ? sizeof(struct weapon) : sizes[kind - SLOT_ENTRY];
}

const void *word_at(const struct rulebook *book, enum slot_kind kind, int index)
{
    if (kind == SLOT_WEAPON)
        return index < book->weapon_count ? &book->weapon[index] : NULL;
    return book->entry[kind - SLOT_ENTRY][index];
}

bool is_same_word(enum slot_kind kind, const void *one, const void *other)
{
    return one && other && !strcmp(one, other) &&
           (kind != SLOT_WEAPON ||
            ((const struct weapon *)one)->kind == ((const struct weapon *)other)->kind);
}

/* What lies after the end of a name means nothing. */
bool is_same_value(enum slot_kind kind, const void *one, const void *other)
{
    return is_same_word(kind, one, other) &&
           !memcmp((const char *)one + WORD_SIZE, (const char *)other + WORD_SIZE,
                   word_size(kind) - WORD_SIZE);
}

void put_weapon(struct battle *battle, int index, const struct weapon *weapon)
{
    battle->book.has_house_words |= weapon->origin == HOUSE;
    put(battle, SLOT_WEAPON, index, battle->weapon_slot[index], weapon, sizeof *weapon);
}

void put_entry(struct battle *battle, enum list list, int index, const struct entry *entry)
{
    battle->book.has_house_words |= entry->origin == HOUSE;
    put(battle, SLOT_ENTRY + list, index, battle->book.entry[list][index], entry,
        word_size(SLOT_ENTRY + list));
}

/* A weapon's slot is emptied by one with no name, since NULL would be the one that it began with.
 */
void cut_list(struct battle *battle, enum slot_kind kind, int kept)
{
    int count = 0;
    while (word_at(&battle->book, kind, count))
        count++;
    for (int i = kept; i < count; i++)
        if (kind == SLOT_WEAPON)
            put_weapon(battle, i, &(struct weapon){.origin = PERIOD});
        else
            put(battle, kind, i, word_at(&battle->book, kind, i), NULL, 0);
}

int list_cut_at(const struct battle *battle, const struct change *change, enum slot_kind kind)
{
    int kept = -1;
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++) {
        if (edit->kind != kind)
            continue;
        const char *before = edit->before;
        if (!before && kind == SLOT_WEAPON)
            before = word_at(&battle->base, kind, edit->index);
        if (before && *before && !is_same_word(kind, before, edit->after) &&
            (kept < 0 || edit->index < kept))
            kept = edit->index;
    }
    return kept;
}

void put_table_size(struct battle *battle, const struct point *size)
{
    put(battle, SLOT_TABLE, 0, battle->table_slot, size, sizeof *size);
}

void put_piece(struct battle *battle, int place, const struct piece *piece)
{
    put(battle, SLOT_PIECE, place, battle->table.piece[place], piece, sizeof *piece);
}

void put_victory(struct battle *battle, const struct victory *victory)
{
    put(battle, SLOT_VICTORY, 0, battle->game.victory, victory, sizeof *victory);
}

void put_briefing(struct battle *battle, int place, const struct briefing *briefing)
{
    put(battle, SLOT_BRIEFING, place, battle->briefing[place], briefing, sizeof *briefing);
}

void put_waiting(struct battle *battle, int place, const struct waiting *waiting)
{
    put(battle, SLOT_WAITING, place, battle->waiting[place], waiting,
        waiting ? waiting_size(waiting->answers) : 0);
}

const char *battle_title(const struct battle *battle)
{
    return battle->briefing[TITLE_PLACE] ? battle->briefing[TITLE_PLACE]->text : "";
}

void battle_begin(struct battle *battle)
{
    battle->base = battle->book;
    battle->beginning = battle->draft;
    battle->draft = (struct change){0};
    battle->rules_slot = NULL;
    memset(battle->weapon_slot, 0, sizeof battle->weapon_slot);
}

void draft_text(struct battle *battle, char **field, const char *text)
{
    free(*field);
    *field = copy_of(text, strlen(text) + 1);
    battle->game.no_memory |= !*field;
}

void draft_event(struct battle *battle, struct event_heading heading, const char *text,
                 const char *marks)
{
    battle->game.no_memory |= !keep_event(&battle->draft.account, heading, text, marks);
}

struct fight *draft_fight(struct battle *battle)
{
    struct change *draft = &battle->draft;
    struct fight *grown = realloc(draft->fight, (size_t)(draft->fights + 1) * sizeof *grown);
    battle->game.no_memory |= !grown;
    if (!grown)
        return NULL;
    draft->fight = grown;
    return memset(&grown[draft->fights++], 0, sizeof *grown);
}

static void merge_edits(struct change *draft)
{
    int kept = 0;
    for (int i = 0; i < draft->edits; i++) {
        const struct edit edit = draft->edit[i];
        int first = 0;
        while (first < kept &&
               (draft->edit[first].kind != edit.kind || draft->edit[first].index != edit.index))
            first++;
        if (first == kept) {
            draft->edit[kept++] = edit;
        } else {
            free(draft->edit[first].after);
            draft->edit[first].after = edit.after;
        }
    }
    draft->edits = kept;
}

/* Half way through an undo or a redo, the game may hold the larger form of every unit in it. */
static int arms_edited(const struct change *change)
{
    int size = 0;
    for (int i = 0; i < change->edits; i++)
        if (change->edit[i].kind == SLOT_UNIT && change->edit[i].before)
            size += arms_size(change->edit[i].before);
    return size;
}

bool reveals_secret(const struct change *change, int viewer)
{
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++)
        if (edit->kind == SLOT_UNIT && edit->before && edit->after &&
            !is_known_to(edit->before, viewer) && is_known_to(edit->after, viewer))
            return true;
    return false;
}

bool stays_in_log(const struct battle *battle, int change)
{
    const struct change *each = &battle->change[change], *end = battle->change + battle->changes;
    if (each->follows)
        return false;
    do {
        if (each->account.dice || reveals_secret(each, ONLOOKER))
            return true;
    } while (++each < end && each->follows);
    return false;
}

static bool reserve_retractions(struct battle *battle, int more)
{
    while (battle->retraction_room < battle->retractions + more) {
        struct retraction *grown = grow_array(battle->retraction, battle->retraction_room,
                                              &battle->retraction_room, sizeof *grown);
        if (!grown)
            return false;
        battle->retraction = grown;
    }
    return true;
}

/* Moves a change's account into a new retraction. */
static void retract(struct battle *battle, int cursor, struct change *change)
{
    battle->retraction[battle->retractions++] = (struct retraction){cursor, change->account};
    change->account = (struct account){0};
}

bool battle_retract(struct battle *battle, int cursor, assegai_error *error)
{
    if (battle->game.no_memory || !reserve_retractions(battle, 1))
        return no_memory(error);
    retract(battle, cursor, &battle->draft);
    battle->names = battle->game.names; /* its audience may be a side that no change has */
    return true;
}

static void drop_undone(struct battle *battle)
{
    for (int i = battle->retractions - 1; i >= 0 && battle->retraction[i].cursor > battle->cursor;
         i--)
        battle->retraction[i].cursor = battle->cursor;
    for (int i = battle->cursor; i < battle->changes; i++)
        if (stays_in_log(battle, i))
            retract(battle, battle->cursor, &battle->change[last_step_of(battle, i)]);
    while (battle->changes > battle->cursor)
        change_free(&battle->change[--battle->changes]);
}

bool battle_ready(struct battle *battle, assegai_error *error)
{
    struct change *grown =
        grow_array(battle->change, battle->changes, &battle->capacity, sizeof *grown);
    if (grown)
        battle->change = grown;
    if (!grown || battle->game.no_memory ||
        !reserve_retractions(battle, battle->changes - battle->cursor) ||
        !game_reserve(&battle->game, 0, arms_edited(&battle->draft)))
        return no_memory(error);
    merge_edits(&battle->draft);
    battle->draft.turn = battle->game.turn.number;
    return true;
}

const char *lost_name(const struct edit *edit, bool undone)
{
    const struct unit *had = undone ? edit->after : edit->before;
    const struct unit *has = undone ? edit->before : edit->after;
    return edit->kind == SLOT_UNIT && had && (!has || strcmp(had->name, has->name) != 0) ? had->name
                                                                                         : NULL;
}

int last_naming(const struct battle *battle, int changes)
{
    return changes ? battle->change[changes - 1].last_naming : 0;
}

int opening_change(const struct battle *battle)
{
    for (int i = battle->cursor - 1; i > 0; i--) {
        const struct change *change = &battle->change[i];
        bool rules = false, units = false;
        for (int j = 0; j < change->edits; j++) {
            rules |= change->edit[j].kind == SLOT_RULES;
            units |= change->edit[j].kind == SLOT_UNIT && change->edit[j].before;
        }
        if (rules && units)
            return i;
    }
    return 0;
}

static bool changes_names(const struct change *change)
{
    for (int i = 0; i < change->edits; i++)
        if (lost_name(&change->edit[i], false) || lost_name(&change->edit[i], true))
            return true;
    return false;
}

/* A `load` may bring waiting orders with it, and is itself done. */
static void note_questions(struct battle *battle)
{
    struct change *draft = &battle->draft;
    bool is_load = false;
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++) {
        const struct waiting *waiting = edit->kind == SLOT_WAITING ? edit->after : NULL;
        is_load |= edit->kind == SLOT_RULES;
        draft->waits |= waiting != NULL;
        battle->questions = max_int(battle->questions, waiting ? waiting->number : 0);
    }
    draft->waits &= !is_load;
}

void battle_commit(struct battle *battle)
{
    drop_undone(battle);
    if (battle->draft.rolled)
        battle->generator.state = battle->draft.generator[1];
    battle->draft.last_naming =
        changes_names(&battle->draft) ? battle->changes + 1 : last_naming(battle, battle->changes);
    note_questions(battle);
    battle->change[battle->changes++] = battle->draft;
    battle->cursor++;
    battle->draft = (struct change){0};
    battle->names = battle->game.names;
}

static void take_back(struct battle *battle, const struct change *change)
{
    for (int i = change->edits - 1; i >= 0; i--)
        fill_slot(battle, change->edit[i].kind, change->edit[i].index, change->edit[i].before);
}

struct draft_mark mark_draft(const struct battle *battle)
{
    const struct change *draft = &battle->draft;
    return (struct draft_mark){draft->edits, draft->fights, draft->unit, draft->side,
                               draft->account.last};
}

void rewind_draft(struct battle *battle, struct draft_mark mark)
{
    struct change *draft = &battle->draft;
    while (draft->edits > mark.edits) {
        const struct edit *edit = &draft->edit[--draft->edits];
        fill_slot(battle, edit->kind, edit->index, edit->before);
        free(edit->after);
    }
    while (draft->fights > mark.fights)
        setup_free(draft->fight[--draft->fights].setup);
    drop_events_after(&draft->account, mark.last);
    draft->unit = mark.unit;
    draft->side = mark.side;
}

struct change set_draft_aside(struct battle *battle)
{
    const struct change aside = battle->draft;
    battle->draft = (struct change){0};
    return aside;
}

void resume_draft(struct battle *battle, struct change aside)
{
    struct change *part = &battle->draft;
    const int edits = aside.edits + part->edits;
    struct edit *grown =
        edits > aside.edit_room ? realloc(aside.edit, 2 * (size_t)edits * sizeof *grown) : NULL;
    if (grown) {
        aside.edit = grown;
        aside.edit_room = 2 * edits;
    }
    if (edits > aside.edit_room) {
        take_back(battle, part);
        battle->game.no_memory = true;
    } else {
        for (int i = 0; i < part->edits; i++)
            aside.edit[aside.edits++] = part->edit[i];
        part->edits = 0;
    }
    change_free(part);
    battle->draft = aside;
}

void battle_abandon(struct battle *battle)
{
    take_back(battle, &battle->draft);
    change_free(&battle->draft);
    forget_names(&battle->game, battle->names);
    battle->game.no_memory = false;
}

void battle_seek(struct battle *battle, int cursor)
{
    while (battle->cursor > cursor) {
        const struct change *change = &battle->change[--battle->cursor];
        take_back(battle, change);
        if (change->rolled)
            battle->generator.state = change->generator[0];
    }
    while (battle->cursor < cursor) {
        const struct change *change = &battle->change[battle->cursor++];
        for (int i = 0; i < change->edits; i++)
            fill_slot(battle, change->edit[i].kind, change->edit[i].index, change->edit[i].after);
        if (change->rolled)
            battle->generator.state = change->generator[1];
    }
}

void apply_to_rulebook(const struct change *change, struct rulebook *book)
{
    for (int i = 0; i < change->edits; i++) {
        const struct edit *edit = &change->edit[i];
        if (edit->kind == SLOT_RULES)
            memcpy(book->rule, edit->after, sizeof book->rule);
        if (is_entry_slot(edit->kind))
            book->entry[edit->kind - SLOT_ENTRY][edit->index] = edit->after;
        if (edit->kind == SLOT_WEAPON)
            write_in_weapon(book, edit->index, edit->after);
    }
}

const struct unit *unit_edited(const struct edit *edit)
{
    if (edit->kind != SLOT_UNIT)
        return NULL;
    return edit->after ? edit->after : edit->before;
}

const struct unit *unit_touched(const struct change *change, int id)
{
    for (int i = change->edits - 1; i >= 0; i--)
        if (change->edit[i].kind == SLOT_UNIT && change->edit[i].index == id)
            return unit_edited(&change->edit[i]);
    return NULL;
}
