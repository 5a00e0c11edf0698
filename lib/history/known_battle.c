#include "history/known_battle.h"
#include <stdlib.h>

static bool copy_known_edits(struct battle *known, const struct change *draft)
{
    struct change *copy = &known->draft;
    if (draft->edits && !(copy->edit = malloc((size_t)draft->edits * sizeof *copy->edit)))
        return false;
    copy->edit_room = draft->edits;
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++) {
        const struct unit *unit =
            edit->kind == SLOT_UNIT ? unit_by_id(&known->game, edit->index) : NULL;
        struct unit *after = unit ? unit_duplicate(unit) : NULL;
        if (after)
            copy->edit[copy->edits++] = (struct edit){SLOT_UNIT, edit->index, edit->before, after};
        else if (unit)
            return false;
    }
    return true;
}

/* The changes from recall_changes are one block, which borrows all that it points at. */
static void drop_changes(struct battle *known)
{
    change_free(&known->draft);
    free(known->change);
}

bool battle_known_to(struct battle **known, const struct battle *battle, int viewer)
{
    struct battle *copy = *known ? *known : calloc(1, sizeof *copy);
    if (!(*known = copy))
        return false;
    drop_changes(copy);
    copy->change = NULL;
    copy->changes = copy->cursor = 0;
    copy->base = battle->base;
    copy->book = battle->book;
    copy->table = battle->table;
    copy->generator = generator_seeded(0, PLAY_STREAM);
    for (int i = 0; i < MAX_BRIEFINGS; i++) {
        const struct briefing *briefing = battle->briefing[i];
        const bool is_anothers = viewer && briefing && briefing->side && briefing->side != viewer;
        copy->briefing[i] = is_anothers ? NULL : briefing;
    }
    if (!game_known_to(&copy->game, &battle->game, viewer))
        return false;
    copy->game.book = copy->table.book = &copy->book;
    copy->game.table = battle->game.table ? &copy->table : NULL;
    return copy_known_edits(copy, &battle->draft);
}

void known_battle_free(struct battle *known)
{
    if (!known)
        return;
    drop_changes(known);
    game_free(&known->game);
    free(known);
}
