#include "words/write_unit.h"
#include "rulebook/abilities.h"
#include "rules/formation.h"
#include "rules/morale.h"
#include "words/vocabulary.h"

static void write_run(const struct rulebook *book, int weapon, int count, struct buffer *out)
{
    if (count)
        buffer_printf(out, "%s%d %s", out->length ? " " : "", count,
                      typed_word(book, W_WEAPON, book->weapon[weapon].name).text);
}

void write_figures(const struct rulebook *book, const struct unit *unit, struct buffer *out)
{
    int weapon = UNARMED, count = 0;
    for (int i = 0; i < unit->count; i++) {
        if (!is_fit(unit->figure[i]))
            continue;
        if (unit->figure[i].weapon != weapon) {
            write_run(book, weapon, count, out);
            weapon = unit->figure[i].weapon;
            count = 0;
        }
        count++;
    }
    write_run(book, weapon, count, out);
}

void write_guns(const struct rulebook *book, const struct unit *unit, struct buffer *out)
{
    for (int i = 0, next = 0; i < unit->gun_count; i = next) {
        while (next < unit->gun_count && unit->gun[next].weapon == unit->gun[i].weapon)
            next++;
        write_run(book, unit->gun[i].weapon, next - i, out);
    }
}

/* As it is stored, or else counted from the figures. */
static int number_of(const struct unit *unit, const struct property_row *row)
{
    return row->field.place >= 0 ? int_of(unit, &row->field)
                                 : min_int(row->value(unit), row->field.spec.high);
}

struct phrase property_value(const struct unit *unit, enum property property)
{
    const struct property_row *row = &properties[property];
    if (row->field.spec.type == V_NAME)
        return phrase("%s", name_of(unit, &row->field));
    if (property == P_QUALITY)
        return phrase("%s", quality_names[step_of(unit->quality)]);
    return value_text(&row->field.spec, number_of(unit, row));
}

struct phrase property_text(const struct rulebook *book, const struct unit *unit,
                            enum property property)
{
    const struct property_row *row = &properties[property];
    const struct phrase value = property_value(unit, property);
    if (row->bare || property == P_QUALITY)
        return typed_word(book, W_CHOICE, value.text);
    return phrase("%s %s", typed_word(book, W_PROPERTY, row->field.name).text,
                  row->field.spec.type == V_NAME ? in_quotes(value.text).text : value.text);
}

/* Whether the unit's other words would give it this value by themselves. */
static bool goes_unsaid(const struct unit *unit, enum property property)
{
    const struct property_row *row = &properties[property];
    if (property == P_HULL)
        return unit->hull == unit->size;
    if (property == P_OFFICERS)
        return fit_officers(unit) <=
               has(unit, T_COMMANDER) + has(unit, T_ADJUTANT) + has(unit, T_SENIOR_NCO);
    if (row->field.spec.type == V_NAME)
        return row->field.place < 0 || !*name_of(unit, &row->field);
    return number_of(unit, row) == row->usual;
}

/* A trait that the unit lacks is denied if another of its words would bring it. */
static void write_traits(const struct rulebook *book, const struct unit *unit,
                         const struct selection *which, struct buffer *out)
{
    uint64_t implied = 0;
    for (int i = 0; i < TRAIT_COUNT; i++)
        implied |= has(unit, i) ? traits[i].implies : 0;
    for (int i = 0; which->traits == ALL_TRAITS && ability_at(book, i); i++)
        if (unit->abilities & ABILITY(i)) {
            buffer_printf(out, " %s",
                          typed_word(book, W_ABILITY, ability_at(book, i)->entry.name).text);
            implied |= ability_at(book, i)->gives;
        }
    if (unit->size)
        implied &= ~TRAIT(T_FLYERS);
    const uint64_t said = ((unit->traits | implied) & which->traits) | which->even_if_absent;
    for (int i = 0; i < TRAIT_COUNT; i++) {
        if (!traits[i].about || !(said & TRAIT(i)))
            continue;
        const bool on_foot = i == T_MOUNTED && !has(unit, T_MOUNTED) && has(unit, T_CAVALRY);
        const struct phrase word = phrase("%s%s", has(unit, i) ? "" : "no-", traits[i].name);
        buffer_printf(out, " %s",
                      typed_word(book, W_TRAIT, on_foot ? "dismounted" : word.text).text);
    }
}

void write_words(const struct rulebook *book, const struct unit *unit,
                 const struct selection *which, struct buffer *out)
{
    if (which->arms) {
        write_figures(book, unit, out);
        write_guns(book, unit, out);
    }
    for (enum property i = 0; i < PROPERTY_COUNT; i++)
        if (which->even_if_usual & BIT(i) || (which->properties & BIT(i) && !goes_unsaid(unit, i)))
            buffer_printf(out, " %s", property_text(book, unit, i).text);
    write_traits(book, unit, which, out);
}

/* Words give roles to figures, so they must name only the roles of those who are left. */
static void settle_roles(struct unit *unit)
{
    const int leader = leader_of(unit);
    set_trait(unit, T_MUSICIAN, has_musician(unit));
    set_trait(unit, T_ADJUTANT, figure_with_role(unit, ADJUTANT) >= 0);
    set_trait(unit, T_SENIOR_NCO, figure_with_role(unit, SENIOR_NCO) >= 0);
    set_trait(unit, T_COMMANDER,
              has(unit, T_COMMANDER) && leader >= 0 && is_officer(unit->figure[leader]));
}

/* A part of a joined formation, or a unit that was forced, may stand as no new unit can. */
void make_sayable(const struct rulebook *book, struct unit *unit)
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
    unit->gun_count = guns_at_hand(unit);
    settle_roles(unit);
}
