#include "history/earlier.h"
#include "history/known_battle.h"

static bool has_edit(const struct change *change, enum slot_kind kind)
{
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++)
        if (edit->kind == kind)
            return true;
    return false;
}

/* Only `load` gives a battle in play its rules, its weapons and its turn all at once. */
static bool is_loaded(const struct change *change)
{
    return has_edit(change, SLOT_RULES) && has_edit(change, SLOT_WEAPON) &&
           has_edit(change, SLOT_TURN);
}

int changes_of_set_up(const struct battle *battle)
{
    int changes = battle->cursor;
    for (; changes && battle->change[changes - 1].turn; changes--)
        if (is_loaded(&battle->change[changes - 1]))
            return -1;
    return changes;
}

bool find_house_rules(const struct battle *battle, struct rulebook *book)
{
    *book = battle->base;
    for (int i = 0; i < battle->cursor && !has_edit(&battle->change[i], SLOT_UNIT); i++) {
        apply_to_rulebook(&battle->change[i], book);
        if (battle->change[i].checkpoint)
            return true;
    }
    return false;
}

struct battle *battle_after(struct battle *battle, int changes)
{
    const struct generator generator = battle->generator;
    const int now = battle->cursor;
    struct battle *copy = NULL;
    battle_seek(battle, changes);
    const bool good = battle_known_to(&copy, battle, NO_SIDE);
    battle_seek(battle, now);
    battle->generator = generator;
    if (good)
        return copy;
    known_battle_free(copy);
    return NULL;
}

struct battle *battle_with_rulebook(const struct rulebook *book)
{
    struct battle *battle = battle_new();
    if (battle)
        put_rulebook(battle, book);
    if (battle && !battle->game.no_memory)
        return battle;
    battle_free(battle);
    return NULL;
}

void clear_terrain(struct battle *battle)
{
    for (int i = battle->table.pieces - 1; i >= 0; i--)
        if (battle->table.piece[i])
            put_piece(battle, i, NULL);
}

/* The rules are put again: a battle file takes that to mean that the units are new. */
void clear_battle(struct battle *battle)
{
    struct game *game = &battle->game;
    if (game->last_id)
        put_rules(battle, battle->book.rule);
    if (game->turn.number || game->turn.over)
        put_turn(game, &(struct turn){0});
    for (int id = game->last_id; id; id--)
        if (unit_by_id(game, id))
            drop_unit(game, id);
    clear_terrain(battle);
    for (int i = 0; i < MAX_BRIEFINGS; i++)
        if (battle->briefing[i])
            put_briefing(battle, i, NULL);
    for (int i = 0; i < MAX_WAITING; i++)
        if (battle->waiting[i])
            put_waiting(battle, i, NULL);
    if (game->victory)
        put_victory(battle, NULL);
    if (game->table)
        put_table_size(battle, NULL);
}

/* A list has no gaps, so it is cut at the first word that the other lacks in that place. */
static void put_weapons(struct battle *battle, const struct rulebook *book)
{
    const struct weapon *ours = battle->book.weapon;
    int kept = 0;
    while (kept < book->weapon_count && is_same_word(SLOT_WEAPON, &ours[kept], &book->weapon[kept]))
        kept++;
    cut_list(battle, SLOT_WEAPON, kept);
    for (int i = 0; i < book->weapon_count; i++)
        if (!is_same_value(SLOT_WEAPON, &ours[i], &book->weapon[i]))
            put_weapon(battle, i, &book->weapon[i]);
}

static void put_entries(struct battle *battle, const struct rulebook *book, enum list list)
{
    const struct entry *const *ours = battle->book.entry[list], *const *theirs = book->entry[list];
    int kept = 0;
    while (is_same_word(SLOT_ENTRY + list, ours[kept], theirs[kept]))
        kept++;
    cut_list(battle, SLOT_ENTRY + list, kept);
    for (int i = 0; theirs[i]; i++)
        if (!is_same_value(SLOT_ENTRY + list, ours[i], theirs[i]))
            put_entry(battle, list, i, theirs[i]);
}

bool put_rulebook(struct battle *battle, const struct rulebook *book)
{
    const int edits = battle->draft.edits;
    if (memcmp(battle->book.rule, book->rule, sizeof book->rule) != 0)
        put_rules(battle, book->rule);
    put_weapons(battle, book);
    for (enum list list = 0; list < LIST_COUNT; list++)
        put_entries(battle, book, list);
    return battle->draft.edits > edits;
}

void put_set_up(struct battle *battle, const struct battle *from)
{
    if (from->game.table)
        put_table_size(battle, &from->table.size);
    for (int i = 0; i < from->table.pieces; i++)
        if (from->table.piece[i])
            put_piece(battle, i, from->table.piece[i]);
    for (int i = 0; i < MAX_BRIEFINGS; i++)
        if (from->briefing[i])
            put_briefing(battle, i, from->briefing[i]);
    if (from->game.victory)
        put_victory(battle, from->game.victory);
    if (from->game.last_id)
        put_rules(battle, battle->book.rule);
    EACH_UNIT (&from->game, unit) {
        struct unit stranger = *unit; /* who has met nobody */
        stranger.serial = 0;
        put_unit(&battle->game, &stranger);
    }
}
