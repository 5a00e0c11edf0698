#include "history/battle.h"
#include <stdlib.h>
#include <string.h>

struct battle *battle_new(void)
{
    struct battle *battle = calloc(1, sizeof *battle);
    if (!battle)
        return NULL;
    rulebook_init(&battle->base);
    battle->book = battle->base;
    battle->generator = generator_seeded(0, PLAY_STREAM);
    battle->draft.range = NO_DISTANCE;
    return battle;
}

static void change_free(struct change *change)
{
    for (int i = 0; i < change->edits; i++)
        free(change->edit[i].after);
    free(change->edit);
    free(change->text);
    free(change->summary);
    free(change->dice);
    *change = (struct change){.range = NO_DISTANCE};
}

void battle_free(struct battle *battle)
{
    if (!battle)
        return;
    for (int i = 0; i < battle->changes; i++)
        change_free(&battle->change[i]);
    change_free(&battle->draft);
    free(battle->change);
    free(battle);
}

static void show_weapon(struct battle *battle, int index, const struct weapon *weapon)
{
    struct rulebook *book = &battle->book;
    book->weapon[index] = weapon ? *weapon : battle->base.weapon[index];
    book->weapon_count = max_int(book->weapon_count, index + 1);
    while (!book->weapon[book->weapon_count - 1].name[0])
        book->weapon_count--;
}

/* Returns what the slot held. */
static void *swap_slot(struct battle *battle, enum slot_kind kind, int index, void *value)
{
    const void *old;
    switch (kind) {
    case SLOT_RULES:
        old = battle->rules_slot;
        battle->rules_slot = value;
        memcpy(battle->book.rule, value ? value : battle->base.rule, sizeof battle->book.rule);
        break;
    case SLOT_WEAPON:
        old = battle->weapon_slot[index];
        battle->weapon_slot[index] = value;
        show_weapon(battle, index, value);
        break;
    case SLOT_TEMPLATE:
        old = battle->book.template[index];
        battle->book.template[index] = value;
        break;
    case SLOT_TURN:
        old = battle->turn_slot;
        battle->turn_slot = value;
        battle->turn = value ? *(const struct turn *)value : (struct turn){0};
        break;
    default:
        old = battle->unit[index];
        battle->unit[index] = value;
        battle->last_id = max_int(battle->last_id, index);
        while (battle->last_id && !battle->unit[battle->last_id])
            battle->last_id--;
    }
    return (void *)old;
}

/* A slot that is put twice keeps both values until the draft is ready, so that a pointer which a
 * command has read stays good. */
static void put(struct battle *battle, enum slot_kind kind, int index, const void *value,
                size_t size)
{
    struct change *draft = &battle->draft;
    struct edit *grown = grow_array(draft->edit, draft->edits, &draft->capacity, sizeof *grown);
    void *copy = grown && value ? malloc(size) : NULL;
    if (grown)
        draft->edit = grown;
    if (!grown || (value && !copy)) {
        battle->draft_failed = true;
        return;
    }
    if (copy)
        memcpy(copy, value, size);
    draft->edit[draft->edits++] =
        (struct edit){kind, index, swap_slot(battle, kind, index, copy), copy};
}

void put_unit(struct battle *battle, const struct unit *unit)
{
    put(battle, SLOT_UNIT, unit->id, unit, unit_size(unit));
}

void drop_unit(struct battle *battle, int id)
{
    put(battle, SLOT_UNIT, id, NULL, 0);
}

void put_turn(struct battle *battle, const struct turn *turn)
{
    put(battle, SLOT_TURN, 0, turn, sizeof *turn);
}

void put_rules(struct battle *battle, const int rule[RULE_COUNT])
{
    put(battle, SLOT_RULES, 0, rule, sizeof battle->book.rule);
}

void put_weapon(struct battle *battle, int index, const struct weapon *weapon)
{
    put(battle, SLOT_WEAPON, index, weapon, sizeof *weapon);
}

void put_template(struct battle *battle, const struct template *template)
{
    const struct template *const *house = battle->book.template;
    int index = 0;
    while (index < MAX_TEMPLATES - 1 && house[index] &&
           strcmp(house[index]->name, template->name) != 0)
        index++;
    put(battle, SLOT_TEMPLATE, index, template, sizeof *template);
}

void draft_text(struct battle *battle, char **field, const char *text)
{
    const size_t size = strlen(text) + 1;
    free(*field);
    *field = malloc(size);
    if (*field)
        memcpy(*field, text, size);
    battle->draft_failed |= !*field;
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

bool battle_ready(struct battle *battle, assegai_error *error)
{
    struct change *grown =
        grow_array(battle->change, battle->changes, &battle->capacity, sizeof *grown);
    if (grown)
        battle->change = grown;
    if (!grown || battle->draft_failed)
        return no_memory(error);
    merge_edits(&battle->draft);
    return true;
}

void battle_commit(struct battle *battle)
{
    while (battle->changes > battle->cursor)
        change_free(&battle->change[--battle->changes]);
    if (battle->draft.rolled)
        battle->generator.state = battle->draft.generator[1];
    battle->change[battle->changes++] = battle->draft;
    battle->cursor++;
    battle->draft = (struct change){.range = NO_DISTANCE};
}

static void take_back(struct battle *battle, const struct change *change)
{
    for (int i = change->edits - 1; i >= 0; i--)
        swap_slot(battle, change->edit[i].kind, change->edit[i].index, change->edit[i].before);
}

void battle_abandon(struct battle *battle)
{
    take_back(battle, &battle->draft);
    change_free(&battle->draft);
    battle->draft_failed = false;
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
            swap_slot(battle, change->edit[i].kind, change->edit[i].index, change->edit[i].after);
        if (change->rolled)
            battle->generator.state = change->generator[1];
    }
}

const struct unit *unit_by_id(const struct battle *battle, int id)
{
    return id >= 1 && id <= battle->last_id ? battle->unit[id] : NULL;
}

const struct unit *next_unit(const struct battle *battle, const struct unit *after)
{
    for (int id = after ? after->id + 1 : 1; id <= battle->last_id; id++)
        if (battle->unit[id])
            return battle->unit[id];
    return NULL;
}

const struct unit *unit_after(const struct change *change, int id)
{
    for (int i = change->edits - 1; i >= 0; i--)
        if (change->edit[i].kind == SLOT_UNIT && change->edit[i].index == id)
            return change->edit[i].after;
    return NULL;
}

static bool stands_as_left(const struct battle *battle, const struct change *change, int id)
{
    const struct unit *then = unit_after(change, id), *now = unit_by_id(battle, id);
    return then && now && then->moves == now->moves && strcmp(then->name, now->name) == 0;
}

int remembered_range(const struct battle *battle, int a, int b)
{
    for (int i = battle->cursor - 1; i >= 0; i--) {
        const struct change *change = &battle->change[i];
        if ((change->actor == a && change->target == b) ||
            (change->actor == b && change->target == a))
            return stands_as_left(battle, change, a) && stands_as_left(battle, change, b)
                       ? change->range
                       : NO_DISTANCE;
    }
    return NO_DISTANCE;
}

/* Fire at or by one part of a formation counts for the whole of it. */
static bool stands_for(const struct battle *battle, int id, int wanted)
{
    const struct unit *unit = unit_by_id(battle, id), *other = unit_by_id(battle, wanted);
    return id == wanted || (unit && unit->joined == wanted) || (other && id && other->joined == id);
}

bool has_fired_at(const struct battle *battle, int firer, int target)
{
    for (int i = battle->cursor - 1; i >= 0; i--) {
        const struct change *change = &battle->change[i];
        if ((change->actor_fired && stands_for(battle, change->actor, firer) &&
             stands_for(battle, change->target, target)) ||
            (change->target_fired && stands_for(battle, change->target, firer) &&
             stands_for(battle, change->actor, target)))
            return true;
    }
    return false;
}
