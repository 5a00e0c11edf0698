#include "command/status.h"
#include "base/utf8.h"
#include "game/finishing.h"

static const struct {
    const char *key, *text;
} duties[] = {
    [NO_DUTY] = {NULL, ""},
    [DUTY_PANIC_TEST] = {"panic", "%s must test: `panic`."},
    [DUTY_COLOURS_TEST] = {"confidence", "%s must test for the colours: `confidence`."},
    [DUTY_FLANK_TEST] = {"stand", "%s must `stand` against the enemy on its flank or rear."},
    [DUTY_PANICKED] = {"recover", "%s can only `recover` from panic."},
    [DUTY_PURSUE] = {"pursue", "%s must `pursue` the nearest enemy."},
    [DUTY_CHARGE] = {"charge", "%s must charge the nearest enemy."},
    [DUTY_RETREAT] = {"retreat", "%s must retreat, or `surrender` if cut off within 12\"."},
    [DUTY_MAY_PURSUE] = {"may-pursue", "%s may `pursue`."},
    [DUTY_RECOVER] = {"recover", "%s must `recover` to act."},
    [DUTY_BROKEN] = {"take-cover", "%s may move only to cover or away."},
    [DUTY_COMES_DOWN] = {"comes-down", "%s comes down as the turn ends."},
    [DUTY_MOVE_OR_RECOVER] = {"recover", "%s may move, but must `recover` to do more."},
};

const char *const cause_names[] = {
    [NOT_OVER] = "stalled", [BY_BREAKING] = "break", [BY_OBJECTIVES] = "objectives",
    [BY_TIE] = "time",      [BY_POINTS] = "points",  [BY_CONCESSION] = "concession"};

struct phrase duty_text(const struct game *game, const struct unit *unit)
{
    return phrase(duties[duty_of(game, unit)].text, NAME(unit));
}

json_t *duty_value(const struct game *game, const struct unit *unit)
{
    const char *key = duties[duty_of(game, unit)].key;
    return key ? json_string(key) : json_null();
}

struct phrase turn_label(const struct game *game)
{
    const struct turn *turn = &game->turn;
    const struct unit *acting = acting_unit(game);
    const char *side = side_name(game, side_due(game));
    if (!turn->number)
        return (struct phrase){""};
    if (turn->over)
        return phrase("over");
    struct phrase label = phrase("turn %d", turn->number);
    if (turn->phase && turn->phase < PHASES_OVER)
        phrase_add(&label, ", ", "%s: %s", *side ? side : "both", phase_names[turn->phase]);
    else if (!turn->phase && (acting || *side))
        phrase_add(&label, ", ", "%s", acting ? acting->name : side);
    return label;
}

/* The overview counts units that the viewer does not know of, so it gives no numbers of figures. */
static struct phrase cause_text(const struct game *game)
{
    const struct overview overview = overview_of(game);
    struct phrase broken = {""}, held = {""}, others = {""};
    bool enough = false, winner_broke = false;
    for (int i = 0; i < overview.sides.count; i++) {
        const struct phrase name = titled(side_name(game, overview.sides.side[i]));
        phrase_add(&held, ", ", "%s %d", name.text, overview.points[i]);
        const int wanted = stake_amount(game->victory, overview.sides.side[i], TO_WIN);
        enough |= wanted && overview.points[i] >= wanted && !overview.broken[i];
        if (overview.sides.side[i] != game->turn.winner &&
            (overview.sides.count == 2 || !overview.broken[i]))
            phrase_add(&others, " and ", "%s", name.text);
        winner_broke |= overview.broken[i] && overview.sides.side[i] == game->turn.winner;
        if (overview.broken[i])
            phrase_add(&broken, " and ", "%s", name.text);
    }
    if (game->turn.over == BY_BREAKING)
        return phrase("%s broke%s", *broken.text ? broken.text : "a side",
                      winner_broke ? ", but the winner lost the smaller share" : "");
    if (game->turn.over == BY_CONCESSION)
        return phrase("%s conceded", *others.text ? others.text : "the enemy");
    if (counts_points(game->victory))
        return phrase("%s (points: %s)", enough ? "the aim was reached" : "time ran out",
                      held.text);
    if (!game->victory || !game->victory->objectives)
        return phrase("time ran out, with %s broken", *broken.text ? "too few" : "no side");
    return phrase("time ran out (objectives held: %s)", held.text);
}

struct phrase ending_text(const struct game *game)
{
    const int winner = game->turn.winner;
    return phrase("The battle ends %s, in %s%s: %s.",
                  game->turn.number ? phrase("in turn %d", game->turn.number).text : "unfought",
                  winner ? "victory for " : "a draw", titled(side_name(game, winner)).text,
                  cause_text(game).text);
}

void tell_of_ending(struct call *call)
{
    const struct game *game = call->game;
    struct standing standing[MAX_SIDES];
    const int sides = game->turn.over == BY_BREAKING ? standings_of(game, standing) : 0;
    add_summary(call, "[battle-ends] %s", ending_text(game).text);
    for (const struct standing *side = standing; side < standing + sides; side++)
        if (has_broken(side) && is_in_audience(game->viewer, side->side))
            add_event(
                call, (struct event_heading){EVENT_SUMMARY, side->side},
                "[side-broke] %s{side} lost %d{lost} of %d{figures} (%d{percent}%%, against a "
                "limit of %d{limit}%%).",
                titled(side_name(game, side->side)).text, side->lost, side->figures,
                100 * side->lost / side->figures, side->break_point);
}

void put_ending(struct call *call, json_t *to)
{
    const struct turn *turn = &call->game->turn;
    put_bool(call->result, to, "over", turn->over);
    put_name(call->result, to, "winner",
             turn->over && !turn->winner ? "none" : side_name(call->game, turn->winner));
    put_name(call->result, to, "cause", turn->over ? cause_names[turn->over] : "");
}

/* Whether the game cannot go on without it, or without another of its side. */
static bool is_awaited(const struct game *game, const struct unit *unit, bool declaring)
{
    if (game->turn.phase)
        return (!declaring || unit->side == game->turn.initiative) && holds_up_phase(game, unit);
    if (!game->turn.number || !is_due(game, unit))
        return false;
    const struct unit *acting = acting_unit(game);
    if (acting)
        return head_of(game, unit) == head_of(game, acting);
    return unit->side == (game->turn.side ? game->turn.side : game->turn.chooser);
}

/* One unit for each player who is awaited, and one for each side's unclaimed units. */
struct awaited {
    int count;
    const struct unit *unit[MAX_UNITS];
};

static bool is_spoken_for(const struct awaited *awaited, const struct unit *unit)
{
    for (int i = 0; i < awaited->count; i++)
        if ((*unit->player || awaited->unit[i]->side == unit->side) &&
            utf8_same(awaited->unit[i]->player, unit->player))
            return true;
    return false;
}

static void find_awaited(const struct game *game, int viewer, bool only_players,
                         struct awaited *awaited)
{
    const bool declaring = is_initiative_declaring(game);
    awaited->count = 0;
    EACH_UNIT (game, unit)
        if ((*unit->player || !only_players) && is_known_to(unit, viewer) &&
            !is_spoken_for(awaited, unit) && is_awaited(game, unit, declaring))
            awaited->unit[awaited->count++] = unit;
}

void put_awaited(struct call *call, int viewer)
{
    struct awaited awaited;
    json_t *list = put_list(call->result, call->root, "awaited");
    find_awaited(call->game, viewer, false, &awaited);
    for (int i = 0; i < awaited.count; i++) {
        json_t *entry = put_object(call->result, list, NULL);
        put_text(call->result, entry, "side", awaited.unit[i]->side_name);
        put_name(call->result, entry, "player", awaited.unit[i]->player);
    }
}

static struct phrase phase_line(const struct game *game)
{
    static const char *const allowed[] = {
        [PHASE_INITIATIVE] = "wait",
        [PHASE_DECLARE] = "`declare` charges",
        [PHASE_OFFENSIVE_FIRE] = "`fire` or `hold`",
        [PHASE_OFFENSIVE_MOVE] = "move, reorganise, recover or charge",
        [PHASE_DEFENSIVE_FIRE] = "`fire` or `hold`",
        [PHASE_DEFENSIVE_MOVE] = "recover, reorganise, or `grant` half moves",
        [PHASE_HELD_FIRE] = "`fire` what they held",
        [PHASE_MELEE] = "`charge` as declared, or `melee`",
        [PHASE_RALLY] = "`rally`"};
    const int phase = game->turn.phase, side = side_due(game);
    if (phase == PHASES_OVER)
        return phrase("Turn %d is over: type `turn`.", game->turn.number);
    return phrase("Phase %d: %s may %s; then `%s`.", phase,
                  side ? side_name(game, side) : "both sides",
                  phase == PHASE_DEFENSIVE_MOVE && all_make_half_moves(game->book, &game->turn)
                      ? "make half moves, recover or reorganise"
                      : allowed[phase],
                  game->turn.paced ? "finished" : "phase");
}

static struct phrase turn_line(const struct game *game)
{
    const struct turn *turn = &game->turn;
    const struct unit *acting = acting_unit(game);
    if (turn->over)
        return phrase("The battle is over: see `score` and `report`, or `undo`.");
    if (turn->phase)
        return phase_line(game);
    if (acting) {
        const int left = max_int(0, ACTIONS - activation_of(game, acting).actions);
        struct phrase others = {""};
        if (!left)
            return phrase("%s may finish its fire, or be `done`.", NAME(acting));
        if (game->book->rule[R_DETACHMENTS_ACT])
            EACH_UNIT (game, unit)
                if (unit != acting && head_of(game, unit) == head_of(game, acting) &&
                    is_waiting(game, unit))
                    phrase_add(&others, ", ", "%s", NAME(unit));
        return phrase("%s: %d action%s left, or `done`.%s", NAME(acting), left, plural(left),
                      *others.text ? phrase(" That ends the go of %s too.", others.text).text : "");
    }
    if (turn->side) {
        const int waiting = count_waiting(game, turn->side);
        if (!waiting && game->viewer)
            return phrase("%s to go.", titled(side_name(game, turn->side)).text);
        return phrase("%s to go, with %d unit%s waiting.", titled(side_name(game, turn->side)).text,
                      waiting, plural(waiting));
    }
    if (!turn_is_over(game))
        return phrase("%s to choose who starts: `first SIDE`, or just act.",
                      titled(side_name(game, turn->chooser)).text);
    const struct objective *doubt = objective_in_doubt(game);
    if (doubt)
        return phrase("Who holds %s? Say `objective NAME held SIDE`, and then `turn`.",
                      doubt->name);
    return phrase("All have gone in turn %d: type `turn`.", turn->number);
}

struct phrase what_is_next(const struct battle *battle)
{
    const struct game *game = &battle->game;
    struct phrase line = {""}, players = {""};
    for (int i = battle->draft.edits - 1; i >= 0 && !*line.text; i--) {
        const struct edit *edit = &battle->draft.edit[i];
        const struct unit *unit = edit->kind == SLOT_UNIT ? unit_by_id(game, edit->index) : NULL;
        if (unit && !unit->joined)
            line = duty_text(game, unit);
    }
    if (game->turn.number || game->turn.over)
        phrase_add(&line, " ", "%s", turn_line(game).text);
    else if (!*line.text && game->last_id)
        line = phrase("Any unit may act; `turn` begins turns.");
    struct awaited awaited;
    find_awaited(game, NO_SIDE, true, &awaited);
    for (int i = 0; i < awaited.count; i++)
        phrase_add(&players, ", ", "%s", awaited.unit[i]->player);
    if (*players.text)
        phrase_add(&line, " ", "Waiting for %s.", players.text);
    return line;
}

void put_go(struct call *call, json_t *to, int viewer)
{
    const struct game *game = call->game;
    const struct unit *acting = game->turn.phase ? NULL : acting_unit(game);
    put_int(call->result, to, "turn", game->turn.number);
    put_value(call->result, to, "phase",
              game->turn.phase ? json_integer(game->turn.phase) : json_null());
    put_name(call->result, to, "side", side_name(game, side_due(game)));
    put_name(call->result, to, "active", acting && is_known_to(acting, viewer) ? acting->name : "");
    put_name(call->result, to, "chooser",
             game->turn.side || turn_is_over(game) ? "" : side_name(game, game->turn.chooser));
    put_bool(call->result, to, "turn_over", turn_is_over(game));
    put_ending(call, to);
    json_t *players = put_list(call->result, to, "players");
    struct awaited awaited;
    find_awaited(game, viewer, true, &awaited);
    for (int i = 0; i < awaited.count; i++)
        put_text(call->result, players, NULL, awaited.unit[i]->player);
}

void put_status(struct call *call)
{
    put_go(call, put_object(call->result, call->root, "go"), NO_SIDE);
    json_t *due = put_list(call->result, call->root, "due");
    EACH_UNIT (call->game, unit) {
        const enum duty duty = unit->joined ? NO_DUTY : duty_of(call->game, unit);
        if (!duty || !(is_binding(duty) || unit_touched(&call->battle->draft, unit->id)))
            continue;
        json_t *entry = put_object(call->result, due, NULL);
        put_text(call->result, entry, "unit", unit->name);
        put_value(call->result, entry, "due", duty_value(call->game, unit));
    }
}

bool list_waiting(struct call *call)
{
    const struct sides sides = sides_of(call->game);
    json_t *waiting = put_list(call->result, call->root, "waiting");
    struct buffer names = {0};
    for (int i = 0; i < sides.count; i++) {
        EACH_UNIT (call->game, unit) {
            if (unit->side != sides.side[i] || !is_due(call->game, unit))
                continue;
            put_text(call->result, waiting, NULL, unit->name);
            buffer_printf(&names, "%s%s", names.length ? ", " : "", unit->name);
            if (*unit->player)
                buffer_printf(&names, " (%s)", unit->player);
        }
        if (names.length)
            add_notice(call, "[waiting] %s{side}: %s",
                       titled(side_name(call->game, sides.side[i])).text, names.data);
        buffer_clear(&names);
    }
    call->result->failed |= names.failed;
    buffer_free(&names);
    return true;
}
