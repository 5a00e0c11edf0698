#include "rules/formation.h"
#include "rules/machine.h"
#include "store/roster_reader.h"
#include "words/write_unit.h"
#include <string.h>

/* Properties with a column of their own; the rest go in `words`. */
static const enum property columns[] = {P_SIDE,       P_QUALITY,   P_LEADERSHIP,
                                        P_MOTIVATION, P_FORMATION, P_PARENT};

static void refit(struct unit *unit)
{
    refit_machine(unit);
    for (int i = 0; i < unit->count; i++)
        if (unit->figure[i].state <= STABILISED)
            set_state(unit, i, FIT);
    unit_moved(unit);
    mend_fields(unit);
    unit->traits &= ~(TRAIT(T_PANICKED) | TRAIT(T_BLOODED));
    if (unit->formation == DISORGANIZED)
        set_formation(unit, OPEN);
}

/* Some names would not be read back from a column of their own, and go in `words`. */
static bool suits_column(const struct battle *battle, enum property property, const char *name)
{
    return !*name || (!is_no_name(name) && !is_failed_formula(name) &&
                      (property != P_SIDE || !*twin_side(battle, name).text));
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
    write_guns(book, unit, &text);
    put_cell(record, row, &text, buffer_text(&text));
    unsigned in_words = ALL_PROPERTIES;
    for (int i = 0; i < COUNT(columns); i++) {
        const struct field *field = &properties[columns[i]].field;
        const bool suits =
            field->spec.type != V_NAME || suits_column(battle, columns[i], name_of(unit, field));
        put_text(record, row, NULL, suits ? property_value(unit, columns[i]).text : "");
        if (suits)
            in_words &= ~BIT(columns[i]);
    }
    write_words(book, unit, &(struct selection){in_words, .traits = ALL_TRAITS}, &text);
    put_cell(record, row, &text, buffer_text(&text));
    buffer_free(&text);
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
                      "[too-big-to-save] %s{unit} would have %d{figures} figures, and a unit in a "
                      "roster may have 1,000: `detach` some first.",
                      NAME(unit), fit(copy));
            return -1;
        }
        make_sayable(&battle->book, copy);
        put_unit_row(record, table, battle, copy);
        count++;
    }
    return count;
}
