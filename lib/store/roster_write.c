#include "rulebook/abilities.h"
#include "rules/formation.h"
#include "rules/morale.h"
#include "store/roster_reader.h"
#include <string.h>

/* Properties with a column of their own; the rest go in `words`. */
static const enum property columns[] = {P_SIDE,       P_QUALITY,   P_LEADERSHIP,
                                        P_MOTIVATION, P_FORMATION, P_PARENT};

/* A machine is mended and brought to earth, and the crew of one that was lost stay on foot. */
static void refit_machine(struct unit *unit)
{
    if (has(unit, T_DISABLED)) {
        unit->size = unit->armour_class = unit->mobility = unit->pace = unit->gun_count = 0;
        set_trait(unit, T_TERROR, false);
    }
    unit->hull = unit->size;
    unit->traits &=
        ~(TRAIT(T_AIRBORNE) | TRAIT(T_IMMOBILISED) | TRAIT(T_GUNS_OUT) | TRAIT(T_DISABLED));
}

static void refit(struct unit *unit)
{
    refit_machine(unit);
    for (int i = 0; i < unit->count; i++)
        if (unit->figure[i].state <= STABILISED)
            set_state(unit, i, FIT);
    unit_moved(unit);
    unit->suppression = 0;
    unit->fatigue = FRESH;
    unit->confidence = CONFIDENT;
    unit->traits &= ~(TRAIT(T_PANICKED) | TRAIT(T_BLOODED));
    if (unit->formation == DISORGANIZED)
        set_formation(unit, OPEN);
}

/* A roster makes roles from words, so the words must name only those who are left. */
static int settle_roles(struct unit *unit)
{
    const int leader = leader_of(unit);
    int officers = 0;
    for (int i = 0; i < unit->count; i++)
        officers += is_fit(unit->figure[i]) && is_officer(unit->figure[i]);
    set_trait(unit, T_MUSICIAN, has_musician(unit));
    set_trait(unit, T_ADJUTANT, figure_with_role(unit, ADJUTANT) >= 0);
    set_trait(unit, T_SENIOR_NCO, figure_with_role(unit, SENIOR_NCO) >= 0);
    set_trait(unit, T_COMMANDER,
              has(unit, T_COMMANDER) && leader >= 0 && is_officer(unit->figure[leader]));
    const int named = has(unit, T_COMMANDER) + has(unit, T_ADJUTANT) + has(unit, T_SENIOR_NCO);
    return officers > named ? officers : 0;
}

static bool has_column(enum property property)
{
    for (int i = 0; i < COUNT(columns); i++)
        if (columns[i] == property)
            return true;
    return false;
}

/* Some names would not be read back from a column of their own, and go in `words`. */
static bool suits_column(const struct battle *battle, enum property property, const char *name)
{
    return !*name || (!is_no_name(name) && !is_failed_formula(name) &&
                      (property != P_SIDE || !*twin_side(battle, name).text));
}

/* All but its arms and its names. */
static void write_words(const struct rulebook *book, struct unit *unit, bool in_roster,
                        struct buffer *words)
{
    struct unit_room room;
    const int officers = settle_roles(unit);
    uint64_t implied = 0;
    struct unit *usual = unit_init(&room, "");
    usual->hull = unit->size;
    for (enum property i = 0; i < P_SIDE; i++) {
        const struct field *field = &properties[i].field;
        if ((in_roster && has_column(i)) || int_of(unit, field) == int_of(usual, field))
            continue;
        if (i == P_QUALITY)
            buffer_printf(words, " %s", quality_names[step_of(unit->quality)]);
        else
            buffer_printf(words, " %s%s%s", properties[i].bare ? "" : field->name,
                          properties[i].bare ? "" : " ",
                          value_text(&field->spec, int_of(unit, field)).text);
    }
    for (int i = 0; i < TRAIT_COUNT; i++)
        implied |= has(unit, i) ? traits[i].implies : 0;
    for (int i = 0; ability_at(book, i); i++)
        if (unit->abilities & ABILITY(i)) {
            buffer_printf(words, " %s", ability_at(book, i)->entry.name);
            implied |= ability_at(book, i)->gives;
        }
    implied &= unit->size ? ~TRAIT(T_FLYERS) : ~UINT64_C(0);
    for (int i = 0; i < TRAIT_COUNT; i++)
        if (i == T_MOUNTED && !in_roster && !has(unit, i) && has(unit, T_CAVALRY))
            buffer_add(words, " dismounted");
        else if (traits[i].about && (has(unit, i) || implied & TRAIT(i)))
            buffer_printf(words, " %s%s", has(unit, i) ? "" : "no-", traits[i].name);
    if (officers)
        buffer_printf(words, " officers %d", officers);
    if (unit->tally[UNTREATED])
        buffer_printf(words, " untreated %d", min_int(unit->tally[UNTREATED], MAX_FIGURES));
}

static void put_cell(assegai_result *record, json_t *row, struct buffer *text, const char *from)
{
    record->failed |= text->failed;
    put_text(record, row, NULL, from + (*from == ' '));
    buffer_clear(text);
}

static void put_unit_row(assegai_result *record, json_t *table, const struct battle *battle,
                         struct unit *unit)
{
    const struct rulebook *book = &battle->book;
    struct buffer text = {0};
    json_t *row = put_row(record, table, unit->name, phrase("%d", fit(unit)).text, NULL);
    write_figures(book, unit, &text);
    const char *weapons = buffer_text(&text), *last = strrchr(weapons, ' ');
    const bool alike = last == strchr(weapons, ' ');
    put_cell(record, row, &text, alike ? (last ? last : "unarmed") : weapons);
    unit->gun_count = guns_at_hand(unit);
    write_guns(book, unit, &text);
    put_cell(record, row, &text, buffer_text(&text));
    for (int i = 0; i < COUNT(columns); i++) {
        const struct field *field = &properties[columns[i]].field;
        if (field->spec.type == V_NAME)
            put_text(record, row, NULL,
                     suits_column(battle, columns[i], name_of(unit, field)) ? name_of(unit, field)
                                                                            : "");
        else if (columns[i] == P_QUALITY)
            put_text(record, row, NULL, quality_names[step_of(unit->quality)]);
        else
            put_text(record, row, NULL, value_text(&field->spec, int_of(unit, field)).text);
    }
    write_words(book, unit, true, &text);
    for (enum property i = P_SIDE; i <= P_PARENT; i++) {
        const char *name = name_of(unit, &properties[i].field);
        if (!suits_column(battle, i, name))
            buffer_printf(&text, " %s %s", properties[i].field.name, in_quotes(name).text);
    }
    put_cell(record, row, &text, buffer_text(&text));
    buffer_free(&text);
}

/* A part of a joined formation, or a unit that was forced, may stand as no new unit can. */
static void stand_alone(const struct rulebook *book, struct unit *unit)
{
    unit->joined = 0;
    set_trait(unit, T_SIZED, fit(unit) > 0);
    if (has(unit, T_MOUNTED))
        unit->traits &= ~(TRAIT(T_IN_POSITION) | TRAIT(T_PRONE));
    if (!formation_possible(book, unit, NULL)) {
        set_formation(unit, OPEN);
        unit->ranks = unit->width = 0;
    }
    unit->confidence = max_int(unit->confidence, best_level(unit));
}

void write_unit(const struct rulebook *book, const struct unit *unit, struct buffer *out)
{
    struct unit_room room;
    struct unit *copy = unit_copy(&room, unit);
    if (copy->size && !is_machine(copy))
        refit_machine(copy);
    stand_alone(book, copy);
    copy->gun_count = guns_at_hand(copy);
    write_figures(book, copy, out);
    write_guns(book, copy, out);
    write_words(book, copy, false, out);
}

int tabulate_roster(assegai_result *record, const struct battle *battle, bool survivors,
                    assegai_error *error)
{
    json_t *table =
        put_table(record, record->root, "Roster", "name", "figures", "weapon", "guns", NULL);
    struct unit_room room;
    int count = 0;
    for (int i = 0; i < COUNT(columns); i++)
        put_text(record, json_object_get(table, "columns"), NULL,
                 properties[columns[i]].field.name);
    put_text(record, json_object_get(table, "columns"), NULL, "words");
    EACH_UNIT (&battle->game, unit) {
        struct unit *copy = unit_copy(&room, unit);
        if (survivors)
            refit(copy);
        if (has(unit, T_GROUP) || is_destroyed(copy))
            continue;
        if (fit(copy) > MAX_FIGURES) {
            error_set(error, ASSEGAI_ERROR_LIMIT,
                      "%s would have %d figures, and a unit in a roster may have 1,000: `detach` "
                      "some first.",
                      NAME(unit), fit(copy));
            return -1;
        }
        stand_alone(&battle->book, copy);
        put_unit_row(record, table, battle, copy);
        count++;
    }
    return count;
}
