/* What the sides are fighting for, and how they stand. */
#include "command/sheets/sheets.h"
#include "command/status.h"
#include "game/room.h"

void tell_of_terms(struct call *call, enum event_kind kind)
{
    const struct game *game = call->game;
    const struct victory *victory = game->victory;
    const struct event_heading heading = {kind};
    struct standing standing[MAX_SIDES];
    struct buffer list = {0};
    if (!victory || !victory->judged) {
        add_event(call, heading, "[no-terms] The battle has no end but what the players give it.");
        return;
    }
    for (int i = 0, sides = standings_of(game, standing); i < sides; i++)
        buffer_printf(&list, "%s%s %d%%", i ? ", " : "", side_name(game, standing[i].side),
                      standing[i].break_point);
    if (list.length)
        add_event(
            call, heading,
            "[break-points] A side loses when this share of it is down or beaten: %s{shares}.",
            list.data);
    buffer_clear(&list);
    for (int i = 0; i < victory->objectives; i++)
        buffer_printf(&list, "%s%s", i ? ", " : "the side that holds more objectives wins (",
                      victory->objective[i].name);
    buffer_add(&list, victory->objectives ? "); if that is level, " : "");
    if (victory->last_turn)
        add_event(call, heading,
                  victory->holder ? "[last-turn] After turn %d{turn}, %sthe day goes to %s{side}."
                                  : "[last-turn] After turn %d{turn}, %sit is a draw%s.",
                  victory->last_turn, buffer_text(&list), side_name(game, victory->holder));
    call->result->failed |= list.failed;
    buffer_free(&list);
}

void put_terms(struct call *call, json_t *list)
{
    assegai_result *reply = call->result, terms;
    record_init(call->result = &terms);
    tell_of_terms(call, EVENT_NOTICE);
    call->result = reply;
    reply->failed |= json_array_extend(list, root_list(&terms, "notices")) || terms.failed;
    json_decref(terms.root);
}

static void put_objectives(struct call *call)
{
    const struct game *game = call->game;
    json_t *held = put_object(call->result, call->root, "objectives"), *table = NULL;
    for (int i = 0; game->victory && i < game->victory->objectives; i++) {
        const struct objective *objective = &game->victory->objective[i];
        bool contested;
        const char *holder = side_name(game, holder_of(game, objective, NO_SIDE, &contested));
        table = table ? table : add_table(call, "", "Objective", "At", "Held by");
        put_name(call->result, held, objective->name, holder);
        add_row(call, table, objective->name, point_text(objective->at).text,
                *holder ? holder : (contested ? "contested" : "nobody"));
    }
}

void put_score(struct call *call, const char *title)
{
    const struct game *game = call->game;
    struct standing standing[MAX_SIDES];
    const int sides = standings_of(game, standing);
    put_ending(call, call->root);
    json_t *lost = put_object(call->result, call->root, "lost"),
           *table = sides ? add_table(call, title, "Side", "Figures", "Lost", "Share", "Breaks at")
                          : NULL;
    for (const struct standing *side = standing; side < standing + sides; side++) {
        const char *name = side_name(game, side->side);
        put_number(call->result, lost, name, (double)side->lost / max_int(1, side->figures));
        add_row(call, table, name, phrase("%d", side->figures).text, phrase("%d", side->lost).text,
                phrase("%d%%", 100 * side->lost / max_int(1, side->figures)).text,
                game->victory && game->victory->judged ? phrase("%d%%", side->break_point).text
                                                       : "");
    }
    put_objectives(call);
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
        tell_of_terms(call, EVENT_NOTICE);
    return true;
}

const char *briefing_for(const struct battle *battle, int side)
{
    const int place = briefing_place(battle, side);
    return place >= 0 && battle->briefing[place] ? battle->briefing[place]->text : "";
}

void put_briefings(struct call *call, json_t *list, int side)
{
    for (int own = 0; own <= (side != NO_SIDE); own++) {
        const char *text = briefing_for(call->battle, own ? side : NO_SIDE);
        for (size_t length; *text; text += length + (text[length] != '\0')) {
            length = strcspn(text, "\n");
            put_value(call->result, list, NULL, json_stringn(text, length));
        }
    }
}
