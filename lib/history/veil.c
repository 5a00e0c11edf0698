#include "history/veil.h"
#include "base/utf8.h"
#include <stdlib.h>
#include <string.h>

/* What an enemy means to do is its own affair, even when it is in plain sight. */
static void take_out_secrets(struct game *known, const struct game *game, int viewer)
{
    EACH_UNIT (game, real) {
        struct unit *unit = &known->unit[real->id];
        if (real->side != viewer)
            unit->doctrine = unit->plan = unit->mark = unit->planned = 0;
    }
    EACH_UNIT (game, real) {
        if (!is_secret(game, real, viewer))
            continue;
        restore_unit(known, real->id, NULL);
        EACH_UNIT (known, child)
            if (*child->parent && utf8_same(child->parent, real->name))
                known->unit[child->id].parent = "";
    }
}

bool draw_veil(struct battle *battle, int viewer, struct veil *veil)
{
    struct game known = {0};
    if (!game_copy(&known, &battle->game)) {
        game_free(&known);
        return false;
    }
    *veil = (struct veil){viewer, battle->game, battle->generator, .history = history_of(battle)};
    if (viewer)
        take_out_secrets(&known, &veil->game, viewer);
    known.actual = &veil->game;
    for (int i = 0; i < MAX_BRIEFINGS; i++) {
        const struct briefing *briefing = veil->briefing[i] = battle->briefing[i];
        if (viewer && briefing && briefing->side && briefing->side != viewer)
            battle->briefing[i] = NULL;
    }
    memcpy(veil->unit_slot, battle->unit_slot, sizeof veil->unit_slot);
    battle->game = known;
    battle->generator = generator_seeded(0, PLAY_STREAM);
    battle->change = NULL;
    battle->changes = battle->cursor = 0;
    battle->veil = veil;
    return true;
}

void lift_veil(struct battle *battle)
{
    const struct veil *veil = battle->veil;
    const bool no_memory = battle->game.no_memory;
    game_free(&battle->game);
    free(battle->change);
    battle->game = veil->game;
    battle->game.no_memory |= no_memory;
    battle->generator = veil->generator;
    for (int i = 0; i < MAX_BRIEFINGS; i++)
        battle->briefing[i] = veil->briefing[i];
    memcpy(battle->unit_slot, veil->unit_slot, sizeof veil->unit_slot);
    battle->change = veil->history.change;
    battle->changes = veil->history.changes;
    battle->cursor = veil->history.cursor;
    battle->veil = NULL;
}
