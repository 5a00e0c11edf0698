/* What the sides are fighting for, and how they stand. */
#include "command/sheets/sheets.h"
#include "command/sheets/terms_text.h"
#include "command/status.h"
#include "game/known.h"
#include "game/room.h"

void tell_of_terms(struct call *call, enum event_kind kind)
{
    tell_terms_to(call, kind, ONLOOKER);
}

void put_terms(struct call *call, json_t *list)
{
    put_terms_for(call, list, ONLOOKER);
}

static void list_objectives(struct call *call, bool says_where)
{
    const struct game *game = call->game;
    json_t *table = NULL;
    for (int i = 0; game->victory && i < game->victory->objectives; i++) {
        const struct objective *objective = &game->victory->objective[i];
        bool contested;
        const struct phrase side =
            titled(side_name(game, holder_of(game, objective, NO_SIDE, &contested)));
        const char *holder = side.text;
        if (!*holder)
            holder = objective->by_word && !objective->said ? "not said"
                                                            : (contested ? "contested" : "nobody");
        table =
            table ? table : add_table(call, "", "Objective", "Held by", says_where ? "At" : NULL);
        const struct phrase at =
            objective->by_word ? (struct phrase){""} : point_text(objective->at);
        add_row(call, table, titled(objective->name).text, holder, says_where ? at.text : NULL);
    }
}

void put_score(struct call *call, const char *title)
{
    const struct game *game = call->game;
    const bool has_points = counts_points(game->victory);
    struct standing standing[MAX_SIDES];
    const int sides = standings_of(game, standing);
    put_ending(call, call->root);
    put_terms_keys(call, call->root, NO_SIDE);
    json_t *lost = put_object(call->result, call->root, "lost"),
           *table = sides ? add_table(call, title, "Side", "Figures", "Lost", "Share", "Breaks at",
                                      has_points ? "Points" : NULL)
                          : NULL;
    for (const struct standing *side = standing; side < standing + sides; side++) {
        const char *name = side_name(game, side->side);
        const int wanted = stake_amount(game->victory, side->side, TO_WIN);
        const struct phrase points =
            phrase("%d%s", int_in(json_object_get(call->root, "points"), name),
                   wanted ? phrase(" of %d", wanted).text : "");
        put_number(call->result, lost, name, (double)side->lost / max_int(1, side->figures));
        add_row(call, table, titled(name).text, phrase("%d", side->figures).text,
                phrase("%d", side->lost).text,
                phrase("%d%%", 100 * side->lost / max_int(1, side->figures)).text,
                game->victory && game->victory->judged ? phrase("%d%%", side->break_point).text
                                                       : "",
                has_points ? points.text : NULL);
    }
    list_objectives(call, !*title);
}

bool do_score(struct call *call)
{
    const struct game *game = call->game;
    const int last = last_turn_of(game);
    set_title(call, "%s%s",
              game->turn.number ? phrase("Turn %d", game->turn.number).text : "No turn has begun",
              last && game->turn.number ? phrase(" of %d", last).text : "");
    put_score(call, "");
    if (game->turn.over)
        tell_of_ending(call);
    else
        tell_terms_to(call, EVENT_NOTICE, NO_SIDE);
    return true;
}
