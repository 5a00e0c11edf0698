#include "command/sheets/terms_text.h"
#include "command/grammar/scribe.h"
#include "command/layout.h"
#include "game/known.h"
#include "table/edges.h"

/* "north or west" */
static struct phrase edges_text(unsigned edges)
{
    struct phrase text = {""};
    for (enum edge edge = 0; edge < EDGES; edge++)
        if (edges & BIT(edge))
            phrase_add(&text, edges >> (edge + 1) ? ", " : " or ", "%s", edge_names[edge]);
    return text;
}

#define POINTS "%s{side}: %d{points} point%s "

void tell_of_stake(struct call *call, const struct stake *stake, enum event_kind kind)
{
    const struct unit *unit = unit_at_stake(call->game, stake);
    const struct event_heading heading = {kind, EVERYONE, unit != NULL, unit ? &unit->id : NULL};
    const struct phrase side = titled(side_name(call->game, stake->side)),
                        name = titled(stake->name);
    const int amount = stake->amount;
    if (stake->kind == FOR_OBJECTIVE)
        add_event(call, heading, "[points-for-objective] " POINTS "for holding %s{objective}.",
                  side.text, amount, plural(amount), stake->name);
    else if (stake->kind == FOR_FIGURES)
        add_event(call, heading, "[points-for-figures] " POINTS "for each fit figure that escapes.",
                  side.text, amount, plural(amount));
    else if (stake->kind == FOR_ESCAPE)
        add_event(call, heading, "[points-for-escape] " POINTS "for the escape of %s{unit}.",
                  side.text, amount, plural(amount), name.text);
    else if (stake->kind == FOR_LOSS)
        add_event(call, heading,
                  "[points-for-loss] " POINTS "if %s{unit} is destroyed, taken or driven off.",
                  side.text, amount, plural(amount), name.text);
    else if (stake->kind == TO_START)
        add_event(call, heading, "[points-to-start] " POINTS "to start with.", side.text, amount,
                  plural(amount));
    else if (stake->kind == TO_WIN)
        add_event(call, heading, "[points-to-win] " POINTS "at the end of any turn will win.",
                  side.text, amount, plural(amount));
    else if (amount)
        add_event(call, heading, "[way-out] %s{side} may escape by the %s{edges} edge.", side.text,
                  edges_text((unsigned)amount).text);
    else
        add_event(call, heading, "[no-way-out] %s{side} may not escape.", side.text);
}

static bool is_known_stake(const struct game *game, const struct stake *stake, int viewer)
{
    const struct unit *unit = unit_at_stake(game, stake);
    if (stake->kind == FOR_OBJECTIVE)
        return objective_named(game->victory, stake->name);
    return !names_unit(stake) || stake->settled || (unit && !is_secret(game, unit, viewer));
}

static void tell_of_break_points(struct call *call, struct event_heading heading)
{
    struct standing standing[MAX_SIDES];
    struct buffer list = {0};
    for (int i = 0, sides = standings_of(call->game, standing); i < sides; i++)
        buffer_printf(&list, "%s%s %d%%", i ? ", " : "",
                      titled(side_name(call->game, standing[i].side)).text,
                      standing[i].break_point);
    if (list.length)
        add_event(
            call, heading,
            "[break-points] A side loses when this share of it is down or beaten: %s{shares}.",
            list.data);
    call->result->failed |= list.failed;
    buffer_free(&list);
}

static bool is_stated_for_all(const struct game *game, const struct objective *objective)
{
    const struct sides sides = sides_of(game);
    for (int i = 0; i < sides.count; i++)
        if (!stake_of(game->victory, sides.side[i], FOR_OBJECTIVE, objective->name))
            return false;
    return sides.count;
}

static void tell_of_deciders(struct call *call, struct event_heading heading)
{
    const struct victory *victory = call->game->victory;
    struct buffer names = {0}, decider = {0};
    for (int i = 0; i < victory->objectives; i++)
        if (!is_stated_for_all(call->game, &victory->objective[i]))
            buffer_printf(&names, "%s%s", names.length ? ", " : "", victory->objective[i].name);
    if (counts_points(victory) && names.length)
        add_event(
            call, heading,
            "[objectives-worth] Unless stated, an objective is worth 1 point: %s{objectives}.",
            buffer_text(&names));
    if (counts_points(victory))
        buffer_add(&decider, "the side with more points wins; if that is level, ");
    else if (names.length)
        buffer_printf(&decider, "the side that holds more objectives wins (%s); if that is level, ",
                      buffer_text(&names));
    if (victory->last_turn)
        add_event(call, heading,
                  victory->holder ? "[last-turn] After turn %d{turn}, %sthe day goes to %s{side}."
                                  : "[last-turn] After turn %d{turn}, %sit is a draw%s.",
                  victory->last_turn, buffer_text(&decider),
                  titled(side_name(call->game, victory->holder)).text);
    call->result->failed |= names.failed || decider.failed;
    buffer_free(&names);
    buffer_free(&decider);
}

static void tell_terms(struct call *call, enum event_kind kind, int viewer)
{
    const struct victory *victory = call->game->victory;
    const struct event_heading heading = {kind};
    EACH_STAKE (victory, stake)
        if (is_known_stake(call->game, stake, viewer))
            tell_of_stake(call, stake, kind);
    if (!victory || !victory->judged) {
        add_event(call, heading, "[no-terms] The battle has no end but what the players give it.");
        return;
    }
    tell_of_break_points(call, heading);
    tell_of_deciders(call, heading);
}

void tell_terms_to(struct call *call, enum event_kind kind, int viewer)
{
    tell_terms(call, kind, viewer);
}

void put_terms_for(struct call *call, json_t *list, int side)
{
    assegai_result *reply = call->result, terms;
    record_init(call->result = &terms);
    tell_terms(call, EVENT_NOTICE, side);
    call->result = reply;
    reply->failed |= json_array_extend(list, root_list(&terms, "notices")) || terms.failed;
    json_decref(terms.root);
}

static void put_stake_keys(struct call *call, json_t *to, const struct stake *stake)
{
    put_text(call->result, to, "side", side_name(call->game, stake->side));
    put_text(call->result, to, "kind", stake_names[stake->kind]);
    if (stake->kind != WAY_OUT) {
        put_int(call->result, to, "points", stake->amount);
        put_name(call->result, to, "name", stake->name);
        return;
    }
    json_t *edges = put_list(call->result, to, "edges");
    for (enum edge edge = 0; edge < EDGES; edge++)
        if ((unsigned)stake->amount & BIT(edge))
            put_text(call->result, edges, NULL, edge_names[edge]);
}

/* Once the battle is over, everyone is told the points by which it was judged. */
/* What ends the battle, besides its aims. */
static void put_ends(struct call *call, json_t *to)
{
    const struct game *game = call->game;
    struct standing standing[MAX_SIDES];
    const bool judged = game->victory && game->victory->judged;
    json_t *breaks = put_object(call->result, to, "breaks");
    for (int i = 0, sides = judged ? standings_of(game, standing) : 0; i < sides; i++)
        put_int(call->result, breaks, side_name(game, standing[i].side), standing[i].break_point);
    put_name(call->result, to, "wins_ties", judged ? side_name(game, game->victory->holder) : "");
}

void put_terms_keys(struct call *call, json_t *to, int viewer)
{
    const struct game *game = call->game;
    const struct victory *victory = game->victory;
    const struct overview overview = overview_of(game);
    json_t *points = put_object(call->result, to, "points"),
           *aims = put_list(call->result, to, "aims"),
           *held = put_object(call->result, to, "objectives");
    struct standing standing[MAX_SIDES];
    bool contested;
    put_ends(call, to);
    for (int i = 0; game->turn.over && i < overview.sides.count; i++)
        put_int(call->result, points, side_name(game, overview.sides.side[i]), overview.points[i]);
    for (int i = 0, sides = game->turn.over ? 0 : standings_of(game, standing); i < sides; i++)
        put_int(call->result, points, side_name(game, standing[i].side),
                points_of(game, standing[i].side, viewer));
    EACH_STAKE (victory, stake)
        if (is_known_stake(game, stake, viewer))
            put_stake_keys(call, put_object(call->result, aims, NULL), stake);
    for (int i = 0; victory && i < victory->objectives; i++)
        put_name(call->result, held, victory->objective[i].name,
                 side_name(game, holder_of(game, &victory->objective[i], viewer, &contested)));
}

/* It has the keys that every legal order has. */
static void put_answer(struct call *call, json_t *to, const struct objective *objective, int side)
{
    assegai_result *result = call->result;
    const struct scribe scribe = scribe_for(call->context, call->game, false);
    const char *holder = side_name(call->game, side);
    const struct phrase words = phrase("%s held %s", name_text(&scribe, objective->name).text,
                                       side ? name_text(&scribe, holder).text : "none");
    put_text(result, to, "command", phrase("objective %s", words.text).text);
    put_name(result, to, "unit", "");
    put_text(result, to, "kind", "objective");
    put_name(result, to, "target", "");
    put_text(result, to, "words", words.text);
    json_t *request = put_object(result, to, "request");
    put_text(result, request, "command", "objective");
    put_text(result, request, "name", objective->name);
    put_bool(result, request, "held", true);
    if (side)
        put_text(result, request, "side", holder);
    else
        put_bool(result, request, "none", true);
    put_list(result, to, "needs");
    put_bool(result, to, "has_odds", false);
    put_list(result, to, "takes");
}

void put_answers(struct call *call, json_t *list, json_t *table)
{
    const struct objective *doubt = objective_in_doubt(call->game);
    if (!doubt || !turn_is_over(call->game) || call->seat == ONLOOKER)
        return;
    const struct sides sides = sides_of(call->game);
    for (int i = 0; i <= sides.count; i++) {
        json_t *entry = put_object(call->result, list, NULL);
        put_answer(call, entry, doubt, i < sides.count ? sides.side[i] : NO_SIDE);
        if (table)
            add_row(call, table, text_of(entry, "command"), "");
    }
}
