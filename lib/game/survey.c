#include "game/survey.h"
#include "game/sighting.h"
#include "game/turn.h"
#include <string.h>

static void note_move(struct survey *survey, const struct unit *unit)
{
    const struct game *game = &survey->game;
    struct body body;

    if (has(unit, T_GROUP) && muster(game, unit, &body, NULL))
        unit = &body.unit;
    survey->longest_move = max_int(survey->longest_move, move_of(game->book, unit) * INCH);
}

static void link_parts(struct survey *survey, const struct game *game)
{
    memset(survey->next_part, 0, (size_t)(game->last_id + 1) * sizeof *survey->next_part);
    for (int id = game->last_id; id; id--) {
        const struct unit *part = unit_by_id(game, id);
        if (!part || !unit_by_id(game, part->joined))
            continue;
        survey->next_part[id] = survey->next_part[part->joined];
        survey->next_part[part->joined] = (int16_t)id;
    }
}

void take_survey(struct survey *survey, const struct game *game)
{
    survey->game = *game;
    survey->game.survey = survey;
    link_parts(survey, game);
    survey->acting = acting_unit(game);
    survey->declarer = defensive_declarer(game);
    survey->unit = survey->longest_move = 0;
    survey->game.locator = NULL;
    if (!game->table)
        return;
    give_locator(&survey->game, &survey->locator);
    EACH_UNIT (game, unit)
        if (is_placed(game, unit))
            note_move(survey, unit);
}

void turn_survey_to(struct survey *survey, const struct unit *unit)
{
    struct body body;
    survey->unit = 0;
    if (!is_placed(&survey->game, unit) || !muster(&survey->game, unit, &body, NULL))
        return;
    survey->nearest = nearest_enemy(&survey->game, &body.unit, NULL);
    survey->unit = unit->id;
}
