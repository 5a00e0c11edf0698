/* The after-action report, read out of the battle's history. */
#include "command/paths.h"
#include "command/seat.h"
#include "command/sheets/sheets.h"
#include "command/status.h"
#include "history/secrets.h"
#include <stdlib.h>

#define MOST_POINTS 200 /* on the chart */

struct luck {
    int actual;
    double expected;
};

struct report {
    const struct battle *battle;
    struct sides sides; /* and one more, for units with no side */
    int strength[MAX_SIDES + 1];
    struct luck inflicted[MAX_SIDES + 1], suffered[MAX_SIDES + 1];
    int turn, fights;
    json_t *labels, *values[MAX_SIDES + 1]; /* of the chart; NULL for a side with no units */
    const struct unit **unit; /* those in the battle, and then those removed from it */
    int present, units;
};

/* Removal is the one change that only drops a unit. One that had come to no harm is forgotten,
 * since it was most likely entered by mistake. */
static const struct unit *removed_by(const struct change *change)
{
    const struct unit *gone = NULL;
    for (int i = 0; i < change->edits; i++) {
        const struct edit *edit = &change->edit[i];
        if (edit->kind == SLOT_UNIT && (edit->after || gone))
            return NULL;
        gone = edit->kind == SLOT_UNIT ? edit->before : gone;
    }
    return gone && (gone->moves || gone->traits & TRAIT(T_BLOODED) || gone->prisoners ||
                    fit(gone) < gone->count || is_beaten(gone))
               ? gone
               : NULL;
}

static bool gather_units(struct report *report, assegai_error *error)
{
    const struct battle *battle = report->battle;
    struct sides *sides = &report->sides;
    report->unit =
        calloc((size_t)battle->game.last_id + (size_t)battle->cursor + 1, sizeof(struct unit *));
    if (!report->unit)
        return no_memory(error);
    EACH_UNIT (&battle->game, unit)
        if (!has(unit, T_GROUP))
            report->unit[report->units++] = unit;
    report->present = report->units;
    for (int i = opening_change(battle); i < battle->cursor; i++) {
        const struct unit *gone = removed_by(&battle->change[i]);
        if (!gone)
            continue;
        report->unit[report->units++] = gone;
        if (gone->side && sides->count < MAX_SIDES && side_index(sides, gone->side) < 0)
            sides->side[sides->count++] = gone->side;
    }
    return true;
}

static int side_of(const struct report *report, const struct unit *unit)
{
    const int side = side_index(&report->sides, unit->side);
    return side < 0 ? report->sides.count : side;
}

/* A unit that was only described in words is not in the change, and has no side. */
static int side_in(const struct report *report, const struct change *change, int id)
{
    const struct unit *unit = unit_touched(change, id);
    return unit ? side_of(report, unit) : report->sides.count;
}

static const char *side_label(const struct report *report, int side)
{
    return side < report->sides.count ? side_name(&report->battle->game, report->sides.side[side])
                                      : "no side";
}

static void plot(struct call *call, struct report *report, const char *label)
{
    put_text(call->result, report->labels, NULL, label);
    for (int side = 0; side <= report->sides.count; side++)
        if (report->values[side])
            put_int(call->result, report->values[side], NULL, report->strength[side]);
}

static void follow_edit(struct report *report, const struct edit *edit)
{
    const struct unit *before = edit->before, *after = edit->after;
    if (before)
        report->strength[side_of(report, before)] -= fit(before);
    if (after)
        report->strength[side_of(report, after)] += fit(after);
}

static void follow_luck(struct report *report, const struct change *change,
                        const struct fight *fight)
{
    const struct meeting *meeting = &fight->meeting;
    for (const struct loss *loss = fight->loss; loss < fight->loss + fight->losses; loss++) {
        const int enemy = loss->unit == meeting->target ? meeting->actor : meeting->target;
        struct luck *both[] = {&report->suffered[side_in(report, change, loss->unit)],
                               &report->inflicted[side_in(report, change, enemy)]};
        for (int i = 0; i < 2; i++) {
            both[i]->actual += loss->actual;
            both[i]->expected += loss->expected;
        }
    }
}

static void follow_change(struct report *report, int index, bool opens)
{
    const struct change *change = &report->battle->change[index];
    for (int i = 0; i < change->edits; i++) {
        struct edit edit = change->edit[i];
        if (opens)
            edit.before = NULL; /* it was in another game */
        if (edit.kind == SLOT_UNIT)
            follow_edit(report, &edit);
    }
    for (int i = 0; i < change->fights; i++)
        follow_luck(report, change, &change->fight[i]);
}

/* Fire at a unit that was only described is no fight of this battle's. */
static int fights_in(const struct change *change)
{
    int count = 0;
    for (int i = 0; i < change->fights; i++)
        count += change->fight[i].losses > 0;
    return count;
}

/* Each fight's odds are those of the rules that were then in force. */
static bool weigh_fights(struct call *call)
{
    const struct battle *battle = call->battle;
    struct rulebook book = battle->base;
    struct work work = fresh_work(call);
    for (int i = 0; i < battle->cursor; i++) {
        const struct change *change = &battle->change[i];
        apply_to_rulebook(change, &book);
        for (int j = 0; j < change->fights; j++)
            if (change->fight[j].setup && (!weigh_fight(&change->fight[j], &book, call->error) ||
                                           !(work_report(&work, (double)i / battle->cursor) ||
                                             work_check(&work, call->error))))
                return false;
    }
    return true;
}

/* A game that was played without turns is charted fight by fight. */
static void follow_history(struct call *call, struct report *report)
{
    const struct battle *battle = report->battle;
    const bool by_turn = battle->game.turn.number;
    int spans = battle->game.turn.number, passed = 0;
    const int opening = opening_change(battle);
    for (int i = opening; !by_turn && i < battle->cursor; i++)
        spans += fights_in(&battle->change[i]) > 0;
    const int every = max_int(1, divide_up(spans, MOST_POINTS));
    for (int i = opening; i < battle->cursor; i++) {
        const int turn = battle->change[i].turn;
        report->fights += fights_in(&battle->change[i]);
        if (by_turn ? turn != report->turn : fights_in(&battle->change[i]) > 0) {
            if (passed % every == 0)
                plot(call, report,
                     passed ? phrase("%d", by_turn ? report->turn : passed).text : "start");
            passed++;
        }
        report->turn = turn;
        follow_change(report, i, i == opening);
    }
    plot(call, report, passed ? phrase("%d", by_turn ? report->turn : passed).text : "start");
}

static void begin_chart(struct call *call, struct report *report)
{
    assegai_result *result = call->result;
    const bool by_turn = report->battle->game.turn.number;
    json_t *chart = put_object(result, root_list(result, "charts"), NULL),
           *series = put_list(result, chart, "series"), *sides = put_list(result, chart, "sides");
    put_text(result, chart, "title", by_turn ? "Strength by turn" : "Strength after each fight");
    put_text(result, chart, "x", by_turn ? "end of turn" : "fight");
    put_text(result, chart, "y", "fit figures");
    put_bool(result, chart, "lines", true);
    report->labels = put_list(result, chart, "labels");
    bool has_units[MAX_SIDES + 1] = {0};
    for (int i = 0; i < report->units; i++)
        has_units[side_of(report, report->unit[i])] = true;
    for (int side = 0; side <= report->sides.count; side++) {
        if (!has_units[side])
            continue;
        json_t *line = put_object(result, series, NULL);
        put_text(result, line, "name", titled(side_label(report, side)).text);
        put_text(result, line, "side", side < report->sides.count ? side_label(report, side) : "");
        json_t *entry = put_object(result, sides, NULL);
        put_text(result, entry, "side", text_of(line, "side"));
        put_int(result, entry, "number", side + 1);
        report->values[side] = put_list(result, line, "values");
    }
}

static json_t *add_counts(struct call *call, json_t *table, const char *name, const int *tally,
                          const char *morale)
{
    const int left = tally[FIT] + tally[LIGHTLY_WOUNDED],
              hurt = tally[UNTREATED] + tally[STABILISED];
    const int counts[] = {left + hurt + tally[DEAD] + tally[CAPTURED], left, hurt, tally[DEAD],
                          tally[CAPTURED]};
    static const char *const keys[] = {"began", "figures", "wounded", "dead", "captured"};
    json_t *row = add_row(call, table, name);
    json_t *entry =
        *morale ? NULL : put_object(call->result, root_list(call->result, "sides"), NULL);
    for (int i = 0; i < COUNT(counts); i++) {
        add_formatted(call, row, "%d", counts[i]);
        if (entry)
            put_int(call->result, entry, keys[i], counts[i]);
    }
    put_text(call->result, row, NULL, morale);
    return entry;
}

static const char *fate_of(const struct report *report, int index)
{
    const struct unit *unit = report->unit[index];
    if (index >= report->present)
        return is_destroyed(unit) ? confidence_names[DESTROYED] : "removed";
    if (has_escaped(unit))
        return "escaped";
    return whole_of(&report->battle->game, unit)->away == LEFT_THE_TABLE
               ? "left the table"
               : confidence_names[level_of(unit)];
}

static void tell_losses(struct call *call, const struct report *report, int side)
{
    json_t *table =
        add_table(call, phrase("Losses: %s", titled(side_label(report, side)).text).text, "Unit",
                  "Began", "Fit", "Wounded", "Dead", "Captured", "Morale");
    int total[STATE_COUNT] = {0};
    for (int i = 0; i < report->units; i++) {
        const struct unit *unit = report->unit[i];
        if (side_of(report, unit) != side)
            continue;
        add_counts(call, table, NAME(unit), unit->tally, fate_of(report, i));
        for (int state = 0; state < STATE_COUNT; state++)
            total[state] += unit->tally[state];
    }
    json_t *entry = add_counts(call, table, "All", total, "");
    put_text(call->result, entry, "side", side_label(report, side));
    put_int(call->result, entry, "inflicted", report->inflicted[side].actual);
    put_number(call->result, entry, "expected_inflicted", report->inflicted[side].expected);
    put_int(call->result, entry, "suffered", report->suffered[side].actual);
    put_number(call->result, entry, "expected_suffered", report->suffered[side].expected);
}

static void tell_luck(struct call *call, const struct report *report)
{
    json_t *table =
        add_table(call, "Luck", "Side", "Inflicted", "Expected", "Suffered", "Expected", "Luck");
    for (int side = 0; side <= report->sides.count; side++) {
        const struct luck *dealt = &report->inflicted[side], *taken = &report->suffered[side];
        const double luck = dealt->actual - dealt->expected - (taken->actual - taken->expected);
        if (report->values[side])
            add_row(call, table, titled(side_label(report, side)).text,
                    phrase("%d", dealt->actual).text, decimal(dealt->expected, 1).text,
                    phrase("%d", taken->actual).text, decimal(taken->expected, 1).text,
                    phrase("%s%s", luck >= 0.05 ? "+" : "", decimal(luck, 1).text).text);
    }
    put_text(call->result, table, "note",
             "Figures hit by fire or put down in melee, against the mean of the odds before "
             "each roll. Luck is the surplus inflicted less the surplus suffered.");
}

/* Once the battle is over, everyone may read the whole of each. */
static void tell_plans(struct call *call)
{
    const struct battle *battle = call->context->battle;
    struct recollection past;
    json_t *table = NULL;
    recollect(&past, battle, battle->game.turn.over ? NO_SIDE : viewer_of(call));
    for (int i = opening_change(battle); i < battle->cursor; i++) {
        const struct change *change = &battle->change[i];
        const char *plan = change->waits ? NULL : plan_heard(&past, &change->account);
        if (!plan)
            continue;
        table = table ? table : add_table(call, "The computer's plans", "Turn", "Plan");
        add_row(call, table, phrase("%d", battle->change[i].turn).text, plan);
    }
}

static void tell_result(struct call *call)
{
    const struct game *game = call->game;
    if (!game->turn.over && !(game->victory && game->victory->judged))
        return;
    add_text(call, "%s",
             game->turn.over ? ending_text(game).text : "The battle is not yet decided.");
    put_score(call, game->turn.over ? "Result" : "Score");
}

bool do_report(struct call *call)
{
    struct report report = {.battle = call->battle, .sides = sides_of(call->game)};
    const bool to_file = said(&call->request, "file");
    const char *path = to_file ? page_path_said(call) : NULL;
    if (to_file && !path)
        return false;
    if (!call->game->last_id)
        return refuse(
            call->error, "no-units",
            "[no-units] There is no battle to report: `unit`, `roster` or `load` begins one.");
    if (call->game->viewer && !recall_changes(call->battle, call->context->battle))
        return no_memory(call->error);
    if (!weigh_fights(call) || !put_past_maps(call) || !put_story(call) ||
        !gather_units(&report, call->error))
        return false;
    begin_chart(call, &report);
    follow_history(call, &report);
    set_title(call, "%s",
              *battle_title(call->battle) ? battle_title(call->battle) : "After-action report");
    add_text(call, "%d fight%s%s.", report.fights, plural(report.fights),
             report.turn ? phrase(" in %d turn%s", report.turn, plural(report.turn)).text : "");
    tell_result(call);
    for (int side = 0; side <= report.sides.count; side++)
        if (report.values[side])
            tell_losses(call, &report, side);
    tell_luck(call, &report);
    tell_plans(call);
    free(report.unit);
    return !to_file || save_view(call, ASSEGAI_HTML, path);
}
