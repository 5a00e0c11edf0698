/* Objectives, points and ways out, as the lines of a scenario. */
#include "command/grammar/scribe.h"
#include "command/setup/terms.h"
#include "game/points.h"
#include "game/room.h"
#include "table/edges.h"

/* A scenario has only the units that are still in the battle, and their sides. */
static bool remains(const struct game *game, const struct unit *unit)
{
    return unit && whole_of(game, unit)->away != LEFT_THE_TABLE &&
           level_in(game, unit) != DESTROYED;
}

static bool side_remains(const struct game *game, int side)
{
    EACH_UNIT (game, unit)
        if (side && unit->side == side && remains(game, unit))
            return true;
    return false;
}

static void write_objective(const struct scribe *scribe, const struct objective *objective,
                            struct buffer *out)
{
    const struct game *game = scribe->game;
    const struct phrase name = name_text(scribe, objective->name);
    if (!objective->by_word) {
        buffer_printf(out, "objective %s %s\n", name.text, point_text(objective->at).text);
        return;
    }
    buffer_printf(out, "%sobjective %s\n", game->table ? "force " : "", name.text);
    if (side_remains(game, objective->holder))
        buffer_printf(out, "objective %s held %s\n", name.text,
                      name_text(scribe, side_name(game, objective->holder)).text);
    else if (objective->said)
        buffer_printf(out, "objective %s held none\n", name.text);
}

/* What a side has from escapes and losses so far, it starts the new battle with. */
static void write_start(const struct scribe *scribe, int side, struct buffer *out)
{
    int points = 0;
    EACH_STAKE (scribe->game->victory, stake)
        if (stake->side == side)
            points = min_int(MOST_SCORE, points + points_from(scribe->game, stake));
    if (points && side_remains(scribe->game, side))
        buffer_printf(out, "points %s start %d\n",
                      name_text(scribe, side_name(scribe->game, side)).text, points);
}

static void write_stake(const struct scribe *scribe, const struct stake *stake, struct buffer *out)
{
    const struct game *game = scribe->game;
    const struct phrase side = name_text(scribe, side_name(game, stake->side));
    const struct unit *unit = unit_at_stake(game, stake);
    if (stake->kind == WAY_OUT) {
        for (enum edge edge = 0; edge < EDGES; edge++)
            if ((unsigned)stake->amount & BIT(edge))
                buffer_printf(out, "escape %s %s\n", side.text, edge_names[edge]);
    } else if (stake->kind == TO_WIN) {
        buffer_printf(out, "victory points %s %d\n", side.text, stake->amount);
    } else if (stake->kind == FOR_FIGURES) {
        buffer_printf(out, "points %s %d escaped\n", side.text, stake->amount);
    } else if (names_unit(stake) ? remains(game, unit) && !points_from(game, stake) &&
                                       (unit->side == stake->side) == (stake->kind == FOR_ESCAPE)
                                 : objective_named(game->victory, stake->name) != NULL) {
        buffer_printf(out, "points %s %d %s %s\n", side.text, stake->amount,
                      stake_names[stake->kind], name_text(scribe, stake->name).text);
    }
}

void write_stakes(const struct call *call, struct buffer *out)
{
    const struct scribe scribe = scribe_for(call->context, call->game, true);
    const struct victory *victory = call->game->victory;
    for (int i = 0; victory && i < victory->objectives; i++)
        write_objective(&scribe, &victory->objective[i], out);
    EACH_STAKE (victory, stake)
        if (stake->kind != TO_START && side_remains(call->game, stake->side))
            write_stake(&scribe, stake, out);
    const struct sides sides = sides_of(call->game);
    for (int i = 0; i < sides.count; i++)
        write_start(&scribe, sides.side[i], out);
}
