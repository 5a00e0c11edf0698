#include "command/unit_record.h"
#include "game/arrivals.h"
#include "words/unit_words.h"
#include "words/write_unit.h"
#include <stdlib.h>

/* By level, for regulars and then irregulars. The article has no shaken natives: they keep the
 * marker of the level above. */
static const char *const rings[2][DESTROYED + 1] = {
    {NULL, "white", "yellow", "brown", "brown", "red", NULL},
    {NULL, "white", "white", "yellow", "yellow", "red", NULL}};
static const char *const markers[2][DESTROYED + 1] = {
    {NULL, "1 wounded figure", "1 dead figure", "1 wounded and 1 dead figure",
     "1 wounded and 1 dead figure", NULL, NULL},
    {NULL, "1 wounded figure", "1 wounded figure", "1 dead figure", "1 dead figure", NULL, NULL}};

const char *ring_of(const struct unit *unit)
{
    return rings[has(unit, T_IRREGULAR)][level_of(unit)];
}

const char *marker_of(const struct unit *unit)
{
    return markers[has(unit, T_IRREGULAR)][level_of(unit)];
}

/* The crew of a wreck have left its guns, and its terror, behind. */
static bool has_bailed_out(const struct unit *unit)
{
    return unit->size && !is_machine(unit);
}

struct phrase arms_text(const struct rulebook *book, const struct unit *unit, bool *failed)
{
    struct buffer figures = {0}, guns = {0};
    write_figures(book, unit, &figures);
    if (!has_bailed_out(unit))
        write_guns(book, unit, &guns);
    struct phrase text = phrase("%s", buffer_text(&figures));
    if (guns.length)
        phrase_add(&text, ", ", "%s", guns.data);
    *failed |= figures.failed || guns.failed;
    buffer_free(&figures);
    buffer_free(&guns);
    return text;
}

struct phrase traits_text(const struct rulebook *book, const struct unit *unit)
{
    const char *name[MOST_TRAIT_NAMES];
    uint64_t untold = has_bailed_out(unit) ? TRAIT(T_TERROR) : 0;
    struct phrase text = {""};
    for (enum property i = 0; i < PROPERTY_COUNT; i++)
        if (!properties[i].laid_out && int_of(unit, &properties[i].field) != properties[i].usual)
            phrase_add(&text, ", ", "%s", property_text(book, unit, i).text);
    if (unit->armour)
        phrase_add(&text, ", ", "armour d%d", unit->armour);
    if (unit->pace && !unit->size)
        phrase_add(&text, ", ", "pace %d", unit->pace);
    if (unit->away)
        phrase_add(&text, ", ", "%s",
                   unit->away > 0 ? phrase("reserve until turn %s", arrival_text(unit, 0).text).text
                                  : (has_escaped(unit) ? "escaped" : "left the table"));
    for (int i = 0; i < TRAIT_COUNT; i++)
        if (!traits[i].about && i != T_HIDDEN && i != T_LEFT_WOUNDED && i != T_GUNS_LEFT)
            untold |= TRAIT(i);
    const int names = trait_names(book, unit->traits & ~untold, unit->abilities, name);
    for (int i = 0; i < names; i++)
        phrase_add(&text, ", ", "%s", name[i]);
    return text;
}

const char *stance_text(const struct unit *unit)
{
    static const char *const machines[] = {
        [TRACKED] = "tracked machine", [WALKER] = "walker", [AIR] = "aerial machine"};
    return is_machine(unit) ? machines[unit->mobility] : formation_names[unit->formation];
}

struct phrase machine_text(const struct unit *unit)
{
    if (!unit->size)
        return (struct phrase){""};
    if (has(unit, T_DISABLED))
        return phrase("machine %s", unit->hull < 0 ? "destroyed" : "disabled");
    return phrase("hull %d of %d, armour-class %d, pace %d", unit->hull, unit->size,
                  unit->armour_class, unit->pace);
}

void put_point_keys(assegai_result *record, json_t *to, struct point point)
{
    put_inches(record, to, "x", point.x);
    put_inches(record, to, "y", point.y);
}

void put_box_keys(assegai_result *record, json_t *to, const struct box *box)
{
    put_point_keys(record, to, box->centre);
    put_int(record, to, "facing", box->facing);
    put_inches(record, to, "wide", 2 * box->half_width);
    put_inches(record, to, "deep", 2 * box->half_depth);
}

static void put_field_key(assegai_result *record, json_t *to, const struct unit *unit,
                          const struct property_row *row)
{
    const struct field *field = &row->field;
    if (field->spec.type == V_NAME) {
        (row->shown == IN_STATE ? put_name : put_text)(record, to, row->key, name_of(unit, field));
        return;
    }
    const int value = row->value ? row->value(unit) : int_of(unit, field);
    if ((row->shown == IF_SET && value == row->usual) || (row->shown == IF_MACHINE && !unit->size))
        return;
    if (field->spec.type == V_CHOICE)
        put_text(record, to, row->key, field->spec.choices[value]);
    else
        put_int(record, to, row->key, value);
}

void put_state_keys(assegai_result *record, json_t *to, const struct unit *unit, int viewer)
{
    const bool is_own = !viewer || unit->side == viewer;
    for (const struct property_row *row = properties; row < properties + field_count; row++)
        if (row->key && row->shown == IN_STATE && (is_own || !row->is_private))
            put_field_key(record, to, unit, row);
}

void put_unit_keys(assegai_result *record, json_t *to, const struct rulebook *book,
                   const struct unit *unit)
{
    put_text(record, to, "name", unit->name);
    put_int(record, to, "figures", fit(unit));
    put_int(record, to, "lightly_wounded", unit->tally[LIGHTLY_WOUNDED]);
    put_int(record, to, "wounded", wounded(unit));
    put_int(record, to, "dead", unit->tally[DEAD]);
    put_int(record, to, "captured", unit->tally[CAPTURED]);
    put_text(record, to, "arms", arms_text(book, unit, &record->failed).text);
    put_int(record, to, "guns", has_bailed_out(unit) ? 0 : unit->gun_count);
    put_int(record, to, "jammed", jammed_guns(unit));
    for (const struct property_row *row = properties; row < properties + field_count; row++)
        if (row->key && row->shown != IN_STATE)
            put_field_key(record, to, unit, row);
    const char *name[MOST_TRAIT_NAMES];
    const int names = trait_names(book, unit->traits & ~TRAIT(T_SIZED), unit->abilities, name);
    json_t *list = put_list(record, to, "traits");
    for (int i = 0; i < names; i++)
        put_text(record, list, NULL, name[i]);
    if (unit->place.half_width)
        put_box_keys(record, to, &unit->place);
    if (unit->away > 0)
        put_int(record, to, "reserve", unit->away);
    if (unit->away > 0 && unit->arrival.dice)
        put_text(record, to, "reserve_roll", arrival_text(unit, 0).text);
    if (has_escaped(unit))
        put_bool(record, to, "escaped", true);
    if (unit->away == LEFT_THE_TABLE)
        put_bool(record, to, "left_table", true);
}

static struct phrase losses_text(const struct unit *before, const struct unit *after)
{
    static const struct {
        enum figure_state state;
        const char *word;
    } rows[] = {{DEAD, "dead"},
                {UNTREATED, "wounded"},
                {STABILISED, "stabilised"},
                {CAPTURED, "captured"},
                {LIGHTLY_WOUNDED, "lightly wounded"},
                {FIT, "fit again"}};
    struct phrase text = {""};
    for (int i = 0; i < COUNT(rows); i++) {
        const int more = after->tally[rows[i].state] - before->tally[rows[i].state];
        if (more > 0)
            phrase_add(&text, ", ", "%d %s", more, rows[i].word);
    }
    if (*text.text)
        phrase_add(&text, ", ", "%d left.", fit(after));
    return text;
}

static const char *fate_of(struct figure figure)
{
    return figure.state == DEAD ? "killed" : (figure.state == CAPTURED ? "captured" : "wounded");
}

static bool gained(const struct unit *before, const struct unit *after, enum trait trait)
{
    return has(after, trait) && !has(before, trait);
}

static void add_machine_changes(const struct unit *before, const struct unit *after,
                                struct phrase *text)
{
    const bool bails = is_machine(before) && !is_machine(after) && fit(after);
    if (after->hull != before->hull)
        phrase_add(text, " ", "Hull %d -> %d.", before->hull, after->hull);
    if (gained(before, after, T_DISABLED))
        phrase_add(text, " ", "%s%s.", after->hull < 0 ? "Machine destroyed" : "Disabled",
                   is_machine(after) ? ", and comes down at the end of the turn" : "");
    if (gained(after, before, T_AIRBORNE) && !is_destroyed(after))
        phrase_add(text, " ", "On the ground.");
    if (bails)
        phrase_add(text, " ", "The crew bail out.");
    if (has(after, T_DISABLED))
        return;
    if (gained(before, after, T_IMMOBILISED))
        phrase_add(text, " ", "Immobilised.");
    if (has(before, T_GUNS_OUT) != has(after, T_GUNS_OUT))
        phrase_add(text, " ", has(after, T_GUNS_OUT) ? "Guns out." : "Guns mended.");
    if (empty_guns(after) != empty_guns(before) && fit(after))
        phrase_add(text, " ", "%s", empty_guns(after) ? "Must reload." : "Reloaded.");
}

struct phrase change_text(const struct unit *before, const struct unit *after)
{
    struct phrase text = losses_text(before, after);
    const int leader = leader_of(before), jams = after->gun_count == before->gun_count
                                                     ? jammed_guns(after) - jammed_guns(before)
                                                     : 0;
    add_machine_changes(before, after, &text);
    if (is_destroyed(after)) {
        if (!is_destroyed(before))
            phrase_add(&text, " ", "%s", is_machine(before) ? "No survivors." : "Destroyed.");
        return text;
    }
    if (leader >= 0 && leader < after->count && !is_fit(after->figure[leader]))
        phrase_add(&text, " ", "Leader %s%s.", fate_of(after->figure[leader]),
                   after->leadership == before->leadership
                       ? ""
                       : phrase("; leadership %d", after->leadership).text);
    if (after->suppression && after->suppression != before->suppression)
        phrase_add(&text, " ", "Suppressed (%d).", after->suppression);
    else if (after->suppression != before->suppression)
        phrase_add(&text, " ", "No longer suppressed.");
    if (after->confidence != before->confidence)
        phrase_add(&text, " ", "%s -> %s.", titled(confidence_names[before->confidence]).text,
                   titled(confidence_names[after->confidence]).text);
    if (after->formation != before->formation)
        phrase_add(&text, " ", "Now %s%s%s.", after->formation == DISORGANIZED ? "" : "in ",
                   formation_names[after->formation], after->formation == OPEN ? " order" : "");
    if (jams)
        phrase_add(&text, " ", "%d gun%s %s.", abs(jams), plural(abs(jams)),
                   jams > 0 ? "jammed" : "cleared");
    if (after->prisoners > before->prisoners)
        phrase_add(&text, " ", "Takes %d prisoner%s.", after->prisoners - before->prisoners,
                   plural(after->prisoners - before->prisoners));
    if (gained(before, after, T_GUNS_LEFT))
        phrase_add(&text, " ", "Leaves its guns, to `retake`, `capture` or `spike`.");
    if (before->cover && !after->cover)
        phrase_add(&text, " ", "Out of cover.");
    return text;
}
