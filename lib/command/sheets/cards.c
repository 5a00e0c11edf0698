/* A card for each unit. Every figure on it comes from the plans that the actions use. */
#include "base/utf8.h"
#include "command/paths.h"
#include "command/sheets/handout.h"
#include "command/sheets/quick_reference.h"
#include "command/sheets/sheets.h"
#include "command/table_record.h"
#include "command/unit_record.h"
#include "game/arrivals.h"
#include "game/sighting.h"
#include "rules/fire_weight.h"
#include "rules/hull.h"
#include "rules/machine.h"
#include "rules/melee.h"
#include "rules/movement.h"
#include "view/page.h"

#define MOST_BANDS 7

/* A part of a joined formation fires for itself, but moves and fights as the whole. */
struct card {
    json_t *json;
    struct unit *unit, *whole;
    const struct unit *tester; /* whose die it is when the unit is fired at */
    unsigned guns;             /* those of a machine that a table is for */
};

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

static bool plan_against(struct call *call, const struct card *card, enum formation formation,
                         int range, struct fire_plan *plan)
{
    struct unit_room room;
    struct unit *target = unit_init(&room, "");
    target->formation = formation;
    struct fire_order order = fire_at(range, (struct aspect){0});
    order.chosen = card->guns;
    if (card->unit != card->whole)
        order.firing = shape_of(card->whole).ahead;
    return plan_best_fire(&call->play, card->unit, target, order, plan);
}

static struct phrase to_hit(const struct fire_plan *plan)
{
    if (plan->shot == SMOKE)
        return phrase("hit on %d+", plan->smoke_score + 1);
    return plan->range_die ? phrase("d%d", plan->range_die) : phrase("hit on 6");
}

static void add_fire(struct call *call, const struct card *card)
{
    static const enum formation targets[] = {OPEN, LINE, MASS};
    struct fire_plan plan;
    if (!plan_against(call, card, MASS, 0, &plan))
        return;
    const int band = plan.firers.band_size;
    json_t *table =
        put_table(call->result, card->json, card->guns ? titled(plan.firers.main->name).text : "",
                  "Up to", "Dice", "Impact", "v open", "v line", "v mass", NULL);
    put_text(call->result, table, "note",
             card->whole->formation == SQUARE
                 ? "For one face. The last three columns are the range die, with no cover."
                 : "The last three columns are the range die, with no cover.");
    const int bands = MOST_BANDS + rule(&call->play, R_MARKSMEN) * has(card->unit, T_SHARPSHOOTERS);
    for (int range = band; range <= bands * band && plan_against(call, card, MASS, range, &plan);
         range += band) {
        json_t *row =
            add_row(call, table, phrase("%s\"", INCHES(range)).text, dice_text(&plan).text,
                    phrase("d%d%s%s", plan.strike.impact, plan.order.ammunition ? " " : "",
                           plan.order.ammunition ? ammunition_names[plan.order.ammunition] : "")
                        .text);
        for (int i = 0; i < COUNT(targets); i++) {
            const bool reaches = plan_against(call, card, targets[i], range, &plan);
            put_text(call->result, row, NULL, !reaches ? "-" : to_hit(&plan).text);
        }
    }
}

/* A machine has a table for each kind of gun. */
static void add_all_fire(struct call *call, struct card card)
{
    const struct unit *unit = card.unit;
    if (!is_machine(unit)) {
        add_fire(call, &card);
        return;
    }
    for (unsigned left = BIT(unit->gun_count) - 1; left; left &= ~card.guns) {
        card.guns = guns_like_first(unit, left);
        add_fire(call, &card);
    }
}

static struct phrase needs(const struct unit *unit, int faces, int threat)
{
    if (threat == NO_TEST)
        return phrase("no test");
    const int score = unit->leadership + threat;
    return score < faces ? phrase("%d+", max_int(1, score + 1)) : phrase("fails");
}

/* As if it had first taken a formation that may charge, and found a rear to charge at. */
static struct phrase needs_to_charge(const struct play *play, struct unit *unit)
{
    const struct charge_order order = {.aspect[0].struck = IN_REAR};
    const int formation = unit->formation;
    struct play quiet = quietly(play);
    struct charge_plan plan;
    unit->formation = OPEN;
    struct unit foe = *unit;
    foe.size = 0;
    foe.abilities = 0;
    const bool charges = plan_charge(&quiet, unit, &foe, &order, 0, &plan);
    unit->formation = formation;
    return charges ? needs(unit, unit->quality, plan.nerve.sum) : phrase("-");
}

static struct phrase needs_to_stand(const struct rulebook *book, const struct unit *unit, int odds)
{
    struct onset onset = {.figures = odds * fit(unit),
                          .facts = close_facts(book, unit, DEFENDER, unit, (struct aspect){0})};
    struct shifts terms;
    if (!fit(unit))
        return phrase("-");
    onset.facts.enemy = onset.facts.abilities[1] = 0;
    return needs(unit, unit->quality,
                 stand_threat(book, &onset, unit, book->rule[R_CHARGE_THREAT], &terms));
}

static void add_morale(struct call *call, const struct card *card)
{
    static const enum situation tests[] = {S_FIRST_FIRE, S_CASUALTIES, S_HEAVY_CASUALTIES,
                                           S_LEADER_KILLED, S_VOLLEY};
    const struct rulebook *book = call->play.book;
    const struct unit *unit = card->tester, *whole = card->whole;
    json_t *table = put_table(call->result, card->json, "",
                              phrase("Test (d%d)", unit->quality).text, "Needs", NULL);
    json_t *others =
        unit == whole ? table
                      : put_table(call->result, card->json, "",
                                  phrase("As a whole (d%d)", whole->quality).text, "Needs", NULL);
    struct shifts terms;
    for (int i = 0; i < COUNT(tests); i++) {
        const int threat =
            threat_of(book, unit, (struct grounds){BIT(tests[i]), 0, fit(unit), false}, &terms);
        add_row(call, table, spaced(situations[tests[i]].name).text,
                needs(unit, unit->quality, threat).text);
    }
    add_row(call, others, "charge", needs_to_charge(&call->play, card->whole).text);
    add_row(call, others, "stand, even odds", needs_to_stand(book, whole, 1).text);
    add_row(call, others, "stand, 3 to 1", needs_to_stand(book, whole, 3).text);
    add_row(call, others, "recover", needs(whole, whole->quality, 0).text);
    threat_terms(book, whole, position_threat(whole), "", &terms);
    add_row(call, others, phrase("go to ground (d%d)", fieldcraft_of(whole)).text,
            has(whole, T_MOUNTED) ? "-" : needs(whole, fieldcraft_of(whole), terms.sum).text);
}

/* A machine minds only the harm that is done to it, and takes no test to stand. */
static void add_machine_morale(struct call *call, const struct card *card)
{
    const struct unit *unit = card->unit;
    json_t *table = put_table(call->result, card->json, "",
                              phrase("Test (d%d)", unit->quality).text, "Needs", NULL);
    struct shock holed = {0};
    struct shifts terms;
    add_hull_shock(&holed, 1);
    const int threats[] = {
        threat_of(call->play.book, unit, (struct grounds){holed.rows, 0, fit(unit)}, &terms),
        threat_of(call->play.book, unit, (struct grounds){0, 0, fit(unit), false, true}, &terms)};
    add_row(call, table, "hull lost", needs(unit, unit->quality, threats[0]).text);
    add_row(call, table, "immobilised",
            may_be_immobilised(unit) ? needs(unit, unit->quality, threats[1]).text : "-");
    add_row(call, table, "overrun", needs_to_charge(&call->play, card->unit).text);
    add_row(call, table, "recover", needs(unit, unit->quality, 0).text);
}

/* One die, or how many men roll each where they differ. */
static struct phrase melee_dice(const struct rulebook *book, const struct card *card)
{
    const struct unit *unit = card->unit;
    int men[TOP_STEP + 1] = {0};
    struct phrase text = {""};
    for (int i = 0; i < unit->count; i++)
        men[step_of(die_at(own_melee_step(book, card->whole, unit->figure[i])))] +=
            is_fit(unit->figure[i]);
    for (int step = 0; step <= TOP_STEP; step++)
        if (men[step])
            phrase_add(&text, ", ", "d%d%s", die_at(step),
                       men[step] < fit(unit) ? phrase(" for %d", men[step]).text : "");
    return *text.text ? text : phrase("d%d", card->whole->quality);
}

/* The shifts that it brings to any attack. */
static struct phrase first_round_text(const struct rulebook *book, const struct unit *unit)
{
    const struct facts facts = {
        F_IN(unit->formation) | F_ATTACKING | F_ROUND_1, unit->traits, 0, {unit->abilities}};
    struct phrase text = {""};
    struct shifts shifts;
    shifts_clear(&shifts);
    add_modifiers(book, MELEE_DIE, &facts, &shifts);
    for (int i = 0; i < shifts.count; i++)
        phrase_add(&text, ", ", "%+d %s", shifts.item[i].amount,
                   before_aside(shifts.item[i].reason).text);
    return text;
}

static struct phrase fighting_text(const struct rulebook *book, const struct card *card)
{
    const struct unit *unit = card->whole;
    struct phrase text = phrase("Moves %d\"", move_of(book, unit));
    static_assert(MAX_SIZE == 5, "a card has five boxes for a hull");
    if (is_machine(unit))
        return phrase("Size %d, armour class %d. Moves %d\". Hull:%.*s Boarded, its crew roll %s.",
                      unit->size, unit->armour_class, unit->pace, 4 * unit->size,
                      " [ ] [ ] [ ] [ ] [ ]", melee_dice(book, card).text);
    if (unit->formation != SQUARE && !guns_of_kind(book, unit, ARTILLERY))
        phrase_add(&text, ", ", "combat move 2 x d%d", combat_die(book, unit));
    phrase_add(&text, ". ", "Melee %s.", melee_dice(book, card).text);
    if (*first_round_text(book, unit).text)
        phrase_add(&text, " ", "Round 1: %s.", first_round_text(book, unit).text);
    return text;
}

/* What the rulings on size come to for a unit of its strength. */
static void add_weight(struct call *call, json_t *text, const struct unit *unit)
{
    const int figures = fit(unit);
    if (is_machine(unit))
        return;
    if (feels_by_weight(call->play.book, figures))
        add_formatted(call, text,
                      "At %d figures, sniping must fell %d, and %d are heavy casualties.", figures,
                      least_telling(figures), least_heavy(figures));
    struct phrase saves = {""};
    for (int odds = LEAST_ODDS; odds <= HANDFUL_ODDS && figures >= odds; odds++)
        if (odds == HANDFUL_ODDS || figures / odds > figures / (odds + 1))
            phrase_add(&saves, ", ", "%d %s", figures / odds, saving_text(odds).text);
    if (rule(&call->play, R_NUMBERS) && *saves.text)
        add_formatted(
            call, text,
            "A failed test in a fight still passes on a d%d, if the enemy has at most: %s.",
            NUMBERS_DIE, saves.text);
}

/* A card lasts the game, so it shows the unit on its feet and in good heart. */
static void refresh(struct unit *unit)
{
    unit_moved(unit);
    unit->doctrine = BY_ARMS;
    unit->confidence = best_level(unit);
    unit->traits &=
        ~(TRAIT(T_BLOODED) | TRAIT(T_GUNS_LEFT) | TRAIT(T_GUNS_OUT) | TRAIT(T_IMMOBILISED));
    if (!has(unit, T_DISABLED))
        set_trait(unit, T_AIRBORNE, false);
    for (int i = 0; i < unit->gun_count; i++)
        unit->gun[i] = (struct gun){unit->gun[i].weapon};
}

static void fill_card(struct call *call, const struct card *card)
{
    struct unit *unit = card->unit;
    put_text(call->result, card->json, "title",
             phrase("%s%s", NAME(unit),
                    *unit->side_name ? phrase(" (%s)", titled(unit->side_name).text).text : "")
                 .text);
    json_t *text = put_list(call->result, card->json, "text");
    struct phrase about =
        phrase("%s d%d, leadership %d, %s motivation, %s",
               titled(quality_names[step_of(unit->quality)]).text, unit->quality, unit->leadership,
               motivation_names[unit->motivation], stance_text(unit));
    phrase_add(&about, ". ", "%s.", arms_text(call->play.book, unit, &call->result->failed).text);
    if (*traits_text(call->play.book, unit).text)
        phrase_add(&about, " ", "%s.",
                   titled(spaced(traits_text(call->play.book, unit).text).text).text);
    if (unit != card->whole)
        phrase_add(&about, " ", "Part of %s.", NAME(card->whole));
    put_text(call->result, text, NULL, about.text);
    put_text(call->result, text, NULL, fighting_text(call->play.book, card).text);
    add_weight(call, text, card->whole);
    for (int i = 0; ability_at(call->play.book, i); i++) {
        const struct ability *ability = ability_at(call->play.book, i);
        struct buffer does = {0};
        if (!(unit->abilities & ABILITY(i)))
            continue;
        buffer_printf(&does, "%s: ", titled(spaced(ability->entry.name).text).text);
        if (write_ability(call->play.book, ability, true, &does) || does.failed) {
            buffer_add(&does, ".");
            add_written(call, text, &does);
        }
        buffer_free(&does);
    }
    set_trait(unit, T_LIMBERED, false);
    add_all_fire(call, *card);
    (is_machine(unit) ? add_machine_morale : add_morale)(call, card);
}

/* What a side's own player keeps on a card: when a reserve comes, and who has fallen. */
static void add_record(struct call *call, json_t *card, const struct unit *unit)
{
    const struct unit *whole = whole_of(call->game, unit);
    json_t *boxes = put_object(call->result, card, "boxes");
    put_int(call->result, boxes, "figures", unit->count);
    put_int(call->result, boxes, "down", unit->count - fit(unit));
    if (whole->away <= 0)
        return;
    const bool placed = is_placed(call->game, whole);
    put_int(call->result, card, "reserve", whole->away);
    add_formatted(call, json_object_get(card, "text"), "Arrives on turn %s%s%s.",
                  arrival_text(whole, 0).text, placed ? " " : "",
                  placed ? place_text(&whole->place).text : "");
}

static bool add_card(struct call *call, const struct unit *stored, bool for_side)
{
    struct body body;
    struct card card = {put_object(call->result, root_list(call->result, "cards"), NULL),
                        &body.unit, &body.unit, &body.unit};
    if (!muster(call->game, whole_of(call->game, stored), &body, call->error))
        return false;
    for (int i = 0; i < body.parts; i++)
        if (body.part[i]->id == stored->id)
            card.unit = body.part[i];
    refresh(card.unit);
    refresh(card.whole);
    card.tester = body.as_one ? card.whole : card.unit;
    fill_card(call, &card);
    if (for_side)
        add_record(call, card.json, stored);
    return true;
}

bool do_cards(struct call *call)
{
    const struct unit *only = call->request.party->named;
    struct addressee whom = addressee_said(call);
    const int side = number_said(&call->request, "side", NO_SIDE);
    const bool to_file = said(&call->request, "file");
    const char *path = to_file ? page_path_said(call) : NULL;
    int count = 0;
    if ((to_file && !path) || (whom.side && !side && !choose_addressee(call, &whom)))
        return false;
    EACH_UNIT (call->game, unit) {
        if (has(unit, T_GROUP) || is_destroyed(unit) ||
            (only && unit != only && unit->joined != only->id) || (side && unit->side != side) ||
            (*whom.player && !utf8_same(unit->player, whom.player)))
            continue;
        if (!add_card(call, unit, whom.side))
            return false;
        count++;
    }
    if (!count && (side || *whom.player))
        return refuse(call->error, "no-units",
                      "[nobody-left] No unit of %s{side} has anyone left to make a card for.",
                      side ? side_name(call->game, side) : whom.player);
    if (!count)
        return refuse(
            call->error, "no-units",
            "[no-units] There are no units to make cards for: `unit` or `roster` adds some.");
    if (to_file)
        set_title(call, "Unit cards");
    if (whom.side && !put_handout(call, whom))
        return false;
    if (!to_file)
        return true;
    chart_everything(call);
    for (const char *const *key = (const char *[]){"weapons", "terrain", "paces", NULL}; *key;
         key++)
        json_object_del(call->root, *key);
    return save_view(call, ASSEGAI_HTML, path);
}
