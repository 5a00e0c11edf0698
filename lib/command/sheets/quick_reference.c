#include "command/sheets/quick_reference.h"
#include "command/sheets/sheets.h"

static struct phrase shift_text(int amount)
{
    return amount ? phrase("%+d", amount) : phrase("-");
}

static struct phrase die_text(int faces)
{
    return faces ? phrase("d%d", faces) : phrase("-");
}

static struct phrase inches_text(int inches)
{
    return inches ? phrase("%d\"", inches) : phrase("-");
}

static void put_weapon_keys(struct call *call, json_t *all, const struct weapon *weapon)
{
    json_t *to = put_object(call->result, all, weapon->name);
    put_text(call->result, to, "kind", weapon_kind_names[weapon->kind]);
    put_number(call->result, to, "firepower", weapon->firepower / 2.0);
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        if (!json_object_get(to, weapon_fields[i].name))
            put_int(call->result, to, weapon_fields[i].name, int_of(weapon, &weapon_fields[i]));
    put_text(call->result, to, "notes", notes_text(weapon->notes).text);
}

static json_t *weapon_table(struct call *call, int kind)
{
    assegai_result *result = call->result;
    if (kind == MACHINE_GUN)
        return put_table(result, call->root, "Machine guns", "Gun", "Die", "Rapid", "Impact",
                         "Notes", NULL);
    if (kind == ARTILLERY)
        return put_table(result, call->root, "Artillery (band and die are our extension)", "Gun",
                         "Band", "Die", "Limbered", "Unlimbered", "Notes", NULL);
    if (kind == ROCKET)
        return put_table(result, call->root, "Hale rockets: a 6 hits; 1 and 1 again hits the crew",
                         "Rocket", "Range", "Damage", NULL);
    json_t *table = put_table(result, call->root, "Small arms", "Weapon", "Firepower", "Impact",
                              "Melee", "Notes", NULL);
    put_text(result, table, "note",
             "P not from prone. C first band only. F one band further. B a bow. R counts "
             "toward a volley. J a jezail. M jams as a Maxim. L a light gun.");
    return table;
}

static void add_weapon(struct call *call, json_t *table, const struct weapon *weapon)
{
    const struct phrase notes = notes_text(weapon->notes);
    if (weapon->kind == SMALL_ARM)
        put_row(call->result, table, weapon->name,
                weapon->firepower ? hundredths(weapon->firepower * 50).text : "-",
                die_text(weapon->firepower ? weapon->impact : 0).text,
                shift_text(weapon->melee).text, notes.text, NULL);
    else if (weapon->kind == MACHINE_GUN)
        put_row(call->result, table, weapon->name, die_text(weapon->die).text,
                die_text(weapon->rapid).text, die_text(weapon->impact).text, notes.text, NULL);
    else if (weapon->kind == ARTILLERY)
        put_row(call->result, table, weapon->name, inches_text(weapon->band).text,
                die_text(weapon->die).text, inches_text(weapon->limbered).text,
                inches_text(weapon->manhandled).text, notes.text, NULL);
    else
        put_row(call->result, table, weapon->name, inches_text(weapon->band).text,
                phrase("%d", weapon->damage).text, NULL);
}

void chart_weapons(struct call *call, int only)
{
    const struct rulebook *book = call->play.book;
    json_t *keys = put_object(call->result, call->root, "weapons");
    for (int kind = SMALL_ARM; kind <= ROCKET; kind++) {
        json_t *table = NULL;
        for (int i = only < 0 ? UNARMED + 1 : only; i < (only < 0 ? book->weapon_count : only + 1);
             i++) {
            if (book->weapon[i].kind != kind)
                continue;
            table = table ? table : weapon_table(call, kind);
            add_weapon(call, table, &book->weapon[i]);
            put_weapon_keys(call, keys, &book->weapon[i]);
        }
    }
}

static void chart_all_weapons(struct call *call)
{
    chart_weapons(call, -1);
}

static json_t *chart_modifiers(struct call *call, enum modified what, const char *title)
{
    json_t *table = put_table(call->result, call->root, title, "Cause",
                              what < CHARGE_THREAT ? "Shift" : "Threat", NULL);
    if (what == STAND_THREAT)
        put_row(call->result, table, "attackers / defenders, at least 1; doubled for terror",
                "1 or more", NULL);
    for (const struct modifier *row = modifiers[what]; row->label; row++)
        if (in_force(call->play.book, row))
            put_row(call->result, table, row->label,
                    phrase("%+d", amount_of(call->play.book, row)).text, NULL);
    return table;
}

static void chart_firepower(struct call *call)
{
    json_t *table = put_table(call->result, call->root, "Firepower die", "Firepower", "Die", NULL);
    uint8_t dice[2], last = 0;
    for (int halves = 1, from = 1; halves <= 2 * 12; halves++) {
        firepower_dice(call->play.book, halves, dice);
        if (last && dice[0] != last) {
            put_row(
                call->result, table,
                phrase("%s to %s", hundredths(from * 50).text, hundredths((halves - 1) * 50).text)
                    .text,
                die_text(last).text, NULL);
            from = halves;
        }
        last = dice[0];
        if (halves == 2 * 12)
            put_row(call->result, table, phrase("%s or more", hundredths(from * 50).text).text,
                    rule(&call->play, R_FIREPOWER_DICE)
                        ? "d12 for each 12, and a die for 4 or more left over"
                        : "d12",
                    NULL);
    }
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
    table = put_table(call->result, call->root, "Ammunition (extension)", "Kind", "Impact", NULL);
    for (int i = R_SHELL_IMPACT; i <= R_CANISTER_IMPACT; i++)
        put_row(call->result, table, rulings[i].about, die_text(rule(play, i)).text, NULL);
}

static void chart_morale(struct call *call)
{
    static const char *const kinds[] = {"cause", "both", "modifier"};
    json_t *table = put_table(call->result, call->root, "Threat, by motivation", "Situation",
                              "Kind", "Low", "Medium", "High", NULL);
    for (const struct situation_row *row = situations; row < situations + SITUATION_COUNT; row++) {
        json_t *cells = put_row(call->result, table, row->name, kinds[row->kind], NULL);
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
}

static void chart_movement(struct call *call)
{
    static const enum mover movers[] = {FORMED_FOOT, LOOSE_FOOT, FORMED_HORSE, LOOSE_HORSE, GUNS};
    json_t *table = put_table(call->result, call->root, "Move in one action", "Formation",
                              "On foot", "Encumbered", "Mounted (extension)", NULL);
    struct unit_room room;
    struct unit *rider = unit_init(&room, "");
    set_trait(rider, T_MOUNTED, true);
    for (; rider->formation < FORMATION_COUNT; rider->formation++)
        put_row(call->result, table, formation_names[rider->formation],
                inches_text(foot_moves[rider->formation][0]).text,
                inches_text(foot_moves[rider->formation][1]).text,
                inches_text(rider->formation == SQUARE ? 0 : move_of(call->play.book, rider)).text,
                NULL);
    put_text(
        call->result, table, "note",
        phrase("A combat move is twice a die with as many faces as the move; for cavalry, a d%d.",
               rule(&call->play, R_CAVALRY_CHARGE_DIE))
            .text);
    table = put_table(call->result, call->root, "Cost of an inch", "Terrain", "Formed", "Open",
                      "Formed horse", "Open horse", "Guns", NULL);
    for (const struct terrain *terrain = terrains; terrain < terrains + TERRAIN_COUNT; terrain++) {
        json_t *cells = put_row(call->result, table, terrain->name, NULL);
        for (int i = 0; i < COUNT(movers); i++)
            put_text(call->result, cells, NULL,
                     terrain->cost[movers[i]] ? phrase("%d", terrain->cost[movers[i]]).text : "no");
    }
}

static void chart_house(struct call *call)
{
    struct buffer changed = {0};
    for (int i = 0; i < RULE_COUNT; i++) {
        const struct value_spec spec = rule_spec(i);
        if (rule(&call->play, i) != rulings[i].usual)
            buffer_printf(&changed, "%s%s %s", changed.length ? ", " : "", rulings[i].name,
                          value_text(&spec, rule(&call->play, i)).text);
    }
    put_row(call->result, put_table(call->result, call->root, "House rules", "", NULL),
            changed.length ? changed.data : "None: every ruling has its default.", NULL);
    call->result->failed |= changed.failed;
    buffer_free(&changed);
}

static const char *const section_names[] = {"weapons",  "fire",  "morale", "melee",
                                            "movement", "house", NULL};
static void (*const sections[])(struct call *) = {chart_all_weapons, chart_fire,     chart_morale,
                                                  chart_melee,       chart_movement, chart_house};

void chart_everything(struct call *call)
{
    for (int i = 0; i < COUNT(sections); i++)
        sections[i](call);
}

bool do_chart(struct call *call)
{
    static const struct value_spec section = {V_CHOICE, 0, COUNT(sections) - 1, section_names};
    int which;
    if (at_end(&call->words)) {
        chart_everything(call);
        return true;
    }
    if (!read_value(&call->words, "chart", &section, &which))
        return false;
    sections[which](call);
    return expect_end(&call->words);
}
