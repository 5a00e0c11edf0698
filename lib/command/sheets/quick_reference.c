#include "command/sheets/quick_reference.h"
#include "command/sheets/sheets.h"
#include "period/definer.h"
#include "rules/charge.h"
#include "rules/defeat.h"
#include "rules/fire_weight.h"
#include "rules/hull.h"

static void chart_all_weapons(struct call *call)
{
    chart_weapons(call, EVERY_ROW);
}

/* Each clause in force with an effect from `first` to `last`. */
static void add_clauses(struct call *call, json_t *table, enum effect first, enum effect last)
{
    const struct ability *ability;
    for (int i = 0; (ability = ability_at(call->play.book, i)); i++)
        for (int j = 0; j < ability->clauses; j++) {
            const struct clause *clause = &ability->clause[j];
            const bool conditional = *clause->conditions;
            if (clause->effect < first || clause->effect > last ||
                !clause_in_force(call->play.book, clause))
                continue;
            add_row(call, table,
                    phrase("%s%s%s%s%s", clause->reason, clause->on_enemy ? ", to its enemy" : "",
                           conditional ? " (" : "", clause->conditions, conditional ? ")" : "")
                        .text,
                    clause->effect < TERRIFIES ? phrase("%+d", clause->amount).text
                                               : effect_rows[clause->effect].word);
        }
}

ASSERT_FROM_ZERO(RANGE_DIE, ARMOUR_DIE, MELEE_DIE, CHARGE_THREAT);

static json_t *chart_modifiers(struct call *call, enum effect what, const char *title)
{
    json_t *table = add_table(call, title, "Cause", what < CHARGE_THREAT ? "Shift" : "Threat");
    if (what == STAND_THREAT)
        add_row(call, table, "attackers / defenders, at least 1; doubled for terror", "1 or more");
    for (const struct modifier *row = modifiers[what]; row->label; row++) {
        struct phrase label = chart_label(call, row->label);
        if (is_handout(call) && row->when.set & F_ROUND_1)
            phrase_add(&label, " ", "(round 1)");
        if (in_force(call->play.book, row))
            add_labelled(call, table, label.text, "%+d", amount_of(call->play.book, row));
    }
    add_clauses(call, table, what, what);
    if (what == STAND_THREAT)
        add_clauses(call, table, TERRIFIES, FEARLESS);
    return table;
}

static void chart_firepower(struct call *call)
{
    json_t *table = add_table(call, "Firepower die", "Firepower", "Die");
    uint8_t dice[2], last = 0;
    int from = 1;
    for (int halves = 1; halves <= 2 * 12; halves++) {
        firepower_dice(call->play.book, halves, dice);
        if (last && dice[0] != last) {
            const struct phrase span =
                phrase("%s to %s", hundredths(from * 50).text, hundredths((halves - 1) * 50).text);
            add_labelled(call, table, span.text, "d%d", last);
            from = halves;
        }
        last = dice[0];
    }
    add_row(call, table, phrase("%s or more", hundredths(from * 50).text).text,
            rule(&call->play, R_FIREPOWER_DICE)
                ? "d12 for each 12, and a die for 4 or more left over"
                : "d12");
}

struct ruling_row {
    enum rule rule;
    struct phrase does;
};

/* Those that are in force, of the rulings that are not rows of the other tables. */
static void chart_rulings(struct call *call, const char *title, const struct ruling_row *row,
                          int rows)
{
    json_t *table = NULL;
    for (int i = 0; i < rows; i++) {
        if (!rule(&call->play, row[i].rule))
            continue;
        if (!table)
            table = add_table(call, title, "", "");
        add_row(call, table, chart_word(call, rulings[row[i].rule].name).text, row[i].does.text);
    }
}

static void chart_fire_rulings(struct call *call)
{
    const struct ruling_row rows[] = {
        {R_WEIGHT_OF_FIRE,
         phrase("At more than %d men, under half as many with no volley or gun give no marker or "
                "test unless they fell a twelfth. A twelfth, if %d or more, is heavy casualties",
                DOZEN, least_heavy(DOZEN))},
        {R_NEAREST_EDGES, {"On a table, measure fire and the voice between the nearest edges"}}};
    chart_rulings(call, "Rulings on fire", rows, COUNT(rows));
}

static void chart_fire(struct call *call)
{
    const struct play *play = &call->play;
    const char *doubling = rule(play, R_DOUBLING) ? "Any fire" : "A volley or a machine gun";
    chart_firepower(call);
    json_t *table =
        chart_modifiers(call, RANGE_DIE, "Range die: d4, shifted; past d12 is out of range");
    put_text(call->result, table, "note",
             phrase("A band is the quality die in inches. One die over the range roll suppresses; "
                    "two are effective: "
                    "hits = total / the range die's faces, and the remainder is the chance of one "
                    "more. %s against "
                    "formed troops.",
                    rule(play, R_COMPANION_DOUBLING)
                        ? "Machine guns double the hits, and volleys the casualties,"
                        : phrase("%s doubles the total", doubling).text)
                 .text);
    chart_modifiers(call, ARMOUR_DIE,
                    "Armour: d4, shifted; impact over it wounds, and over double kills");
    table = add_table(call, chart_label(call, "Ammunition (extension)").text, "Kind", "Impact");
    for (int i = R_SHELL_IMPACT; i <= R_ROUND_SHOT_IMPACT; i++)
        add_row(call, table, rulings[i].about, die_text(rule(play, i)).text);
    chart_fire_rulings(call);
}

static void chart_morale(struct call *call)
{
    static const char *const kinds[] = {
        [CAUSE] = "cause", [BOTH] = "both", [MODIFIER] = "modifier"};
    json_t *table =
        add_table(call, "Threat, by motivation", "Situation", "Kind", "Low", "Medium", "High");
    for (const struct situation_row *row = situations; row < situations + SITUATION_COUNT; row++) {
        json_t *cells = add_row(call, table, chart_word(call, row->name).text, kinds[row->kind]);
        for (int motivation = LOW; motivation <= HIGH; motivation++)
            put_text(call->result, cells, NULL,
                     row->threat[motivation] == NO_TEST
                         ? "-"
                         : phrase("%d", row->threat[motivation]).text);
    }
    put_text(call->result, table, "note",
             "Threat is the highest cause, plus the rest; modifiers alone call for no test. The "
             "quality die must beat "
             "leadership + threat. Failure costs a level, or two if the roll is half that score or "
             "less.");
    const size_t tables = json_array_size(root_list(call->result, "tables"));
    table = add_table(call, "Abilities", "Cause", "Threat");
    add_clauses(call, table, MORALE_THREAT, MORALE_THREAT);
    if (!json_array_size(json_object_get(table, "rows")))
        json_array_remove(root_list(call->result, "tables"), tables);
}

static struct phrase saves_text(void)
{
    struct phrase text = {""};
    for (int odds = LEAST_ODDS; odds <= HANDFUL_ODDS; odds++)
        phrase_add(&text, ", ", "%d to 1 %s", odds, saving_text(odds).text);
    return text;
}

static void chart_fight_rulings(struct call *call)
{
    const struct ruling_row rows[] = {
        {R_NUMBERS, phrase("Who fails a test in a charge or melee passes on a d%d: %s. A square or "
                           "hard cover counts double against more, and both treble; in a melee "
                           "there, more than %d men count in twelfths",
                           NUMBERS_DIE, saves_text().text, DOZEN)},
        {R_ONE_CHARGE,
         phrase("Units that charge together test on the largest's die, move on the slowest's and "
                "share their losses. A unit with 1/%d of the largest's men adds only them",
                HANDFUL_ODDS)},
        {R_WEIGHT_OF_FIRE,
         phrase("To press on, more than %d men count their losses in twelfths, rounded up", DOZEN)},
        {R_CHARGE_TEST, {"The defender tests when the charge arrives"}},
        {R_HALF_CHARGE, {"With one action left, a unit may charge with one combat move"}},
        {R_CLOSING_FIRE,
         phrase(
             "A charge that arrives at once is still fired at. A square fires at each of up to %d",
             SQUARE_FACES)},
        {R_EBB, phrase("Attackers who balk, are repulsed or lose become tired, then exhausted, "
                       "then worn-out: broken for good. The repulsed and beaten retire to %s\"",
                       INCHES(CLOSE_RANGE))},
        {R_ROUT,
         {"Troops who run from a charge lose a twelfth for each level below confident, rounded up, "
          "and at most one for each pursuer"}},
        {R_MELEE_CROWD, {"At most two men fight one"}},
        {R_BARRICADES,
         phrase("Against hard cover, %+d to set off, to press on and after each round, and "
                "attackers fight one to one. Not for machines or the airborne",
                BARRICADE_THREAT)},
        {R_HOLD_GROUND,
         phrase("After each round a defender has %+d for a square, and %+d for hard cover. It "
                "keeps its formation, and if it wins is confident, with no frenzy test",
                HOLDING, HOLDING)},
        {R_MELEE_COST, {"A melee takes the rest of the attacker's activation"}},
        {R_PURSUE_ONCE, {"A unit follows through once in a turn"}}};
    chart_rulings(call, "Rulings on charges and melees", rows, COUNT(rows));
}

static void chart_melee(struct call *call)
{
    json_t *table =
        chart_modifiers(call, MELEE_DIE, "Melee: the quality die, shifted by the weapon and these");
    put_text(
        call->result, table, "note",
        phrase("Steps beyond d4 or d12 pass to the opponent. After a round, test at men down%s. "
               "The fallen: 1-2 dead, 3-4 wounded, 5-6 stunned.",
               rule(&call->play, R_MELEE_THREAT)
                   ? ", scaled to the smaller side (+2 for flank or rear)"
                   : "")
            .text);
    chart_modifiers(call, CHARGE_THREAT, "To charge: a reaction test");
    chart_modifiers(call, STAND_THREAT, "To stand: a confidence test");
    if (rule(&call->play, R_CHARGE_THREAT))
        chart_modifiers(call, CAPPED_ODDS,
                        phrase("Before terror, the odds are at most %d, and then", MOST_ODDS).text);
    chart_fight_rulings(call);
}

static void chart_movement(struct call *call)
{
    chart_paces(call);
    chart_terrain(call, EVERY_ROW);
}

void chart_machines(struct call *call)
{
    json_t *table =
        add_table(call, chart_label(call, "Machines and flyers (our extension)").text, "", "");
    add_labelled(
        call, table, "Armour",
        "d12 x class, or a d6 for class 0. From the flank, rear or air, one class less, but "
        "not below 1");
    add_labelled(
        call, table, "Artillery",
        "Each piece by itself. One die over the range roll hits, and both double the impact: "
        "the gun's impact die x calibre");
    add_labelled(call, table, "Pierced",
                 "1 hull, or 2 for more than double, and a crew hit: d%d v d6", CREW_IMPACT);
    add_labelled(call, table, "Held",
                 "d6: 1-%d, tracks are lost if a fresh impact beats a d%d; %d, guns out",
                 IMMOBILISES_ON, RUNNING_GEAR_DIE, GUNS_OUT_ON);
    add_labelled(
        call, table, "Other fire",
        "Nothing from class %d. If effective, one impact die: higher is a crew hit, and more "
        "than double 1 hull",
        PROOF_CLASS);
    add_labelled(call, table, "Hull",
                 "At 0 it is disabled, and the crew bail out. Below 0 each first takes d%d v d4",
                 CREW_IMPACT);
    add_labelled(call, table, "Overrun",
                 "It charges as %d x size figures, and scores size hits of d%d", OVERRUN_FIGURES,
                 OVERRUN_IMPACT);
    add_labelled(call, table, "Boarding",
                 "At most 2 x size attackers fight; the crew have cover and higher ground");
    add_labelled(call, table, "Air and ground",
                 "%s\" more range. Fire from the air takes a step off cover", INCHES(HEIGHT));
}

/* The whole chart has their rules only if the battle has machines or flyers. */
static bool may_need_machines(const struct call *call)
{
    EACH_UNIT (call->game, unit)
        if (unit->size || has(unit, T_FLYERS))
            return true;
    return false;
}

/* Whether a table of rulings has a row for it. */
static bool is_charted(struct call *call, const struct ruling *ruling)
{
    size_t i, j;
    json_t *table, *row;
    json_array_foreach (root_list(call->result, "tables"), i, table)
        json_array_foreach (json_object_get(table, "rows"), j, row)
            if (!*text_at(json_object_get(table, "columns"), 0) &&
                !strcmp(text_at(row, 0), chart_word(call, ruling->name).text))
                return true;
    return false;
}

/* A handout says what each does, where the chart gives the words that set it. */
static void hand_out_house(struct call *call)
{
    json_t *table = NULL;
    for (int i = 0; i < RULE_COUNT; i++) {
        const struct value_spec spec = rule_spec(i);
        const struct phrase value = value_text(&spec, rule(&call->play, i));
        if (rule(&call->play, i) == rulings[i].usual || is_charted(call, &rulings[i]))
            continue;
        table = table ? table : add_table(call, "House rules", "", "");
        add_row(call, table, rulings[i].about, value.text);
    }
}

static void chart_house(struct call *call)
{
    struct buffer changed = {0};
    if (is_handout(call)) {
        hand_out_house(call);
        return;
    }
    for (int i = 0; i < RULE_COUNT; i++) {
        const struct value_spec spec = rule_spec(i);
        if (rule(&call->play, i) != rulings[i].usual)
            buffer_printf(&changed, "%s%s %s", changed.length ? ", " : "", rulings[i].name,
                          value_text(&spec, rule(&call->play, i)).text);
    }
    if (!changed.length)
        buffer_add(&changed, "None: every ruling has its default.");
    add_written(call, put_row(call->result, add_table(call, "House rules", ""), NULL), &changed);
}

static const struct {
    const char *name;
    void (*chart)(struct call *call);
} sections[] = {{"weapons", chart_all_weapons}, {"fire", chart_fire},
                {"morale", chart_morale},       {"melee", chart_melee},
                {"movement", chart_movement},   {"house", chart_house},
                {"machines", chart_machines}};

void chart_everything(struct call *call)
{
    for (int i = 0; i < COUNT(sections); i++)
        if (sections[i].chart != chart_machines || may_need_machines(call))
            sections[i].chart(call);
}

bool do_chart(struct call *call)
{
    if (!call->request.values)
        chart_everything(call);
    for (int i = 0; i < COUNT(sections); i++)
        if (said(&call->request, sections[i].name))
            sections[i].chart(call);
    return true;
}
