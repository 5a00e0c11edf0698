/* A card for each unit. Every figure on it comes from the plans that the actions use. */
#include "command/charts.h"
#include "command/paths.h"
#include "command/unit_record.h"
#include "rules/melee.h"
#include "rules/movement.h"
#include "rules/troops.h"

#define MOST_BANDS 7

static struct phrase dice_text(const struct fire_plan *plan)
{
    struct phrase text = {""};
    for (int i = 0, next = 0; i < plan->dice_count; i = next) {
        while (next < plan->dice_count && plan->dice[next] == plan->dice[i])
            next++;
        phrase_add(&text, " ", "%sd%d", next - i > 1 ? phrase("%d", next - i).text : "",
                   plan->dice[i]);
    }
    return text;
}

static bool plan_against(struct call *call, const struct unit *unit, enum formation formation,
                         int range, struct fire_plan *plan)
{
    struct unit target;
    unit_init(&target, "");
    target.formation = formation;
    return plan_best_fire(&call->play, unit, &target, fire_at(range, (struct aspect){0}), plan);
}

static void add_fire(struct call *call, json_t *card, const struct unit *unit)
{
    static const enum formation targets[] = {OPEN, LINE, MASS};
    struct fire_plan plan;
    if (!plan_against(call, unit, MASS, 0, &plan))
        return;
    const int band = plan.firers.band_size;
    json_t *table = put_table(call->result, card, "", "Up to", "Dice", "Impact", "v open", "v line",
                              "v mass", NULL);
    put_text(call->result, table, "note", "The v columns: the range die, with no cover.");
    for (int range = band;
         range <= MOST_BANDS * band && plan_against(call, unit, MASS, range, &plan);
         range += band) {
        json_t *row =
            put_row(call->result, table, phrase("%s\"", INCHES(range)).text, dice_text(&plan).text,
                    phrase("d%d%s%s", plan.strike.impact, plan.order.ammunition ? " " : "",
                           plan.order.ammunition ? ammunition_names[plan.order.ammunition] : "")
                        .text,
                    NULL);
        for (int i = 0; i < COUNT(targets); i++) {
            const bool reaches = plan_against(call, unit, targets[i], range, &plan);
            put_text(call->result, row, NULL,
                     !reaches ? "-"
                              : (plan.range_die ? phrase("d%d", plan.range_die).text : "hit on 6"));
        }
    }
}

static struct phrase needs(const struct unit *unit, int faces, int threat)
{
    if (threat == NO_TEST)
        return phrase("no test");
    const int score = unit->leadership + threat;
    return score < faces ? phrase("%d+", max_int(1, score + 1)) : phrase("fails");
}

static void add_morale(struct call *call, json_t *card, const struct unit *unit)
{
    static const enum situation tests[] = {S_FIRST_FIRE, S_CASUALTIES, S_HEAVY_CASUALTIES,
                                           S_LEADER_KILLED, S_VOLLEY};
    const struct rulebook *book = call->play.book;
    json_t *table = put_table(call->result, card, "", phrase("Test (d%d)", unit->quality).text,
                              "Needs", "Test", "Needs", NULL);
    struct phrase label[COUNT(tests)] = {
        {"charge"}, {"stand, even odds"}, {"stand, 3 to 1"}, {"recover"}, {""}};
    struct charge_plan charge = {0};
    struct play quiet = quietly(&call->play);
    struct shifts terms;
    struct unit charger;
    unit_copy(&charger, unit);
    charger.formation = OPEN;
    const bool charges = plan_charge(
        &quiet, &charger, unit, &(struct charge_order){.aspect[0].struck = IN_REAR}, 0, &charge);
    const bool capped = book->rule[R_CHARGE_THREAT], any = fit(unit);
    threat_terms(book, unit, position_threat(unit), "", &terms);
    const struct phrase position =
        has(unit, T_MOUNTED) ? phrase("-") : needs(unit, fieldcraft_of(unit), terms.sum);
    label[4] = phrase("go to ground (d%d)", fieldcraft_of(unit));
    struct onset even = {0};
    join_onset(book, &even, unit, unit, (struct aspect){0});
    even.terror = false;
    struct onset treble = even;
    treble.figures *= 3;
    const struct phrase other[COUNT(tests)] = {
        charges ? needs(unit, unit->quality, charge.nerve.sum) : phrase("-"),
        any ? needs(unit, unit->quality, stand_threat(book, &even, unit, capped, &terms))
            : phrase("-"),
        any ? needs(unit, unit->quality, stand_threat(book, &treble, unit, capped, &terms))
            : phrase("-"),
        needs(unit, unit->quality, 0), position};
    for (int i = 0; i < COUNT(tests); i++) {
        const int threat =
            threat_of(book, unit, (struct grounds){BIT(tests[i]), 0, fit(unit), false}, &terms);
        put_row(call->result, table, situations[tests[i]].name,
                needs(unit, unit->quality, threat).text, label[i].text, other[i].text, NULL);
    }
}

/* One die, or how many men roll each where they differ. */
static struct phrase melee_dice(const struct rulebook *book, const struct unit *unit)
{
    int men[TOP_STEP + 1] = {0};
    struct phrase text = {""};
    for (int i = 0; i < unit->count; i++)
        men[step_of(die_at(own_melee_step(book, unit, unit->figure[i])))] +=
            is_fit(unit->figure[i]);
    for (int step = 0; step <= TOP_STEP; step++)
        if (men[step])
            phrase_add(&text, ", ", "d%d%s", die_at(step),
                       men[step] < fit(unit) ? phrase(" for %d", men[step]).text : "");
    return *text.text ? text : phrase("d%d", unit->quality);
}

static struct phrase fighting_text(const struct rulebook *book, const struct unit *unit)
{
    struct phrase text = phrase("Moves %d\"", move_of(book, unit));
    if (unit->formation != SQUARE && !guns_of_kind(book, unit, ARTILLERY))
        phrase_add(&text, ", ", "combat move 2 x d%d", combat_die(book, unit));
    phrase_add(&text, ". ", "Melee %s.", melee_dice(book, unit).text);
    if (has(unit, T_CAVALRY) || guns_of_kind(book, unit, ARTILLERY))
        phrase_add(&text, " ", "Uses our extension.");
    return text;
}

/* A card lasts the game, so it shows the unit on its feet and in good heart. */
static void add_card(struct call *call, const struct unit *stored)
{
    json_t *card = put_object(call->result, root_list(call->result, "cards"), NULL);
    struct unit unit;
    unit_copy(&unit, stored);
    unit_moved(&unit);
    unit.confidence = best_level(&unit);
    set_trait(&unit, T_BLOODED, false);
    for (int i = 0; i < unit.gun_count; i++)
        unit.gun[i].jammed = false;
    put_text(call->result, card, "title",
             phrase("%s%s", NAME(&unit), *unit.side ? phrase(" (%s)", unit.side).text : "").text);
    json_t *text = put_list(call->result, card, "text");
    struct phrase about =
        phrase("%s d%d, leadership %d, %s motivation, %s",
               titled(quality_names[step_of(unit.quality)]).text, unit.quality, unit.leadership,
               motivation_names[unit.motivation], formation_names[unit.formation]);
    phrase_add(&about, ". ", "%s.", arms_text(call->play.book, &unit, &call->result->failed).text);
    if (*traits_text(&unit).text)
        phrase_add(&about, " ", "%s.", titled(traits_text(&unit).text).text);
    put_text(call->result, text, NULL, about.text);
    put_text(call->result, text, NULL, fighting_text(call->play.book, &unit).text);
    set_trait(&unit, T_LIMBERED, false);
    add_fire(call, card, &unit);
    add_morale(call, card, &unit);
}

bool do_cards(struct call *call)
{
    const bool to_file = !at_end(&call->words);
    const char *path = to_file ? take_path(call, "") : NULL;
    int count = 0;
    if (to_file && (!path || !expect_end(&call->words)))
        return false;
    EACH_UNIT (call->battle, unit) {
        if (has(unit, T_GROUP) || is_destroyed(unit))
            continue;
        add_card(call, unit);
        count++;
    }
    if (!count)
        return refuse(call->error,
                      "There are no units to make cards for: `unit` or `roster` adds some.");
    if (!to_file)
        return true;
    set_title(call, "Unit cards");
    chart_everything(call);
    json_object_del(call->root, "weapons");
    return save_view(call, ASSEGAI_HTML, path);
}
