/* The tables of what a period defines: weapons, paces, terrain and abilities. */
#include "command/sheets/quick_reference.h"
#include "command/table_record.h"
#include "period/definer.h"
#include "rules/terrain.h"
#include "view/page.h"
#include "words/weapon_words.h"

struct phrase chart_label(const struct call *call, const char *label)
{
    return is_handout(call) ? before_aside(label) : phrase("%s", label);
}

struct phrase chart_word(const struct call *call, const char *word)
{
    return is_handout(call) ? spaced(word) : phrase("%s", word);
}

static struct phrase shift_text(int amount)
{
    return amount ? phrase("%+d", amount) : phrase("-");
}

struct phrase die_text(int faces)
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
    if (kind == MACHINE_GUN)
        return add_table(call, "Machine guns", "Gun", "Die", "Rapid", "Impact", "Notes");
    if (kind == ARTILLERY)
        return add_table(call, chart_label(call, "Artillery (band and die are our extension)").text,
                         "Gun", "Band", "Die", "Calibre", "Limbered", "Unlimbered", "Notes");
    if (kind == ROCKET)
        return add_table(call, "Hale rockets: a 6 hits; 1 and 1 again hits the crew", "Rocket",
                         "Range", "Damage", "Notes");
    json_t *table =
        add_table(call, "Small arms", "Weapon", "Firepower", "Impact", "Melee", "Notes");
    put_text(call->result, table, "note",
             "P not from prone. C first band only. F one band further. B a bow. R counts "
             "toward a volley. J a jezail. M jams as a Maxim. L a light gun.");
    return table;
}

static void add_weapon(struct call *call, json_t *table, const struct weapon *weapon)
{
    struct phrase notes = notes_text(weapon->notes);
    if (weapon->kind >= ARTILLERY && !takes_ammunition(weapon))
        phrase_add(&notes, ", ", "impact d%d", weapon->impact);
    if (weapon->shots && weapon->kind != SMALL_ARM)
        phrase_add(&notes, ", ", "%d shot%s", weapon->shots, plural(weapon->shots));
    if (weapon->kind == SMALL_ARM)
        add_row(call, table, weapon->name,
                weapon->firepower ? hundredths(weapon->firepower * 50).text : "-",
                die_text(weapon->firepower ? weapon->impact : 0).text,
                shift_text(weapon->melee).text, notes.text);
    else if (weapon->kind == MACHINE_GUN)
        add_row(call, table, weapon->name, die_text(weapon->die).text, die_text(weapon->rapid).text,
                die_text(weapon->impact).text, notes.text);
    else if (weapon->kind == ARTILLERY)
        add_row(call, table, weapon->name, inches_text(weapon->band).text,
                die_text(weapon->die).text, phrase("%d", max_int(1, weapon->calibre)).text,
                inches_text(weapon->limbered).text, inches_text(weapon->manhandled).text,
                notes.text);
    else
        add_row(call, table, weapon->name, inches_text(weapon->band).text,
                is_smoke(weapon) ? "d6" : phrase("%d", weapon->damage).text, notes.text);
}

void chart_note_words(struct call *call, int notes)
{
    json_t *table = notes ? add_table(call, "Notes", "Word", "Meaning") : NULL;
    for (int i = 0; i < NOTE_COUNT; i++)
        if (notes & 1 << i)
            add_row(call, table, note_rows[i].word, note_rows[i].about);
}

void chart_weapons(struct call *call, int only)
{
    const struct rulebook *book = call->play.book;
    json_t *keys = put_object(call->result, call->root, "weapons");
    int notes = 0;
    for (int kind = SMALL_ARM; kind <= ROCKET; kind++) {
        json_t *table = NULL;
        for (int i = 0; i < book->weapon_count; i++) {
            if (book->weapon[i].kind != kind || (only == EVERY_ROW ? i == UNARMED : i != only))
                continue;
            table = table ? table : weapon_table(call, kind);
            add_weapon(call, table, &book->weapon[i]);
            put_weapon_keys(call, keys, &book->weapon[i]);
            notes |= book->weapon[i].notes;
        }
    }
    chart_note_words(call, notes & ~LETTERED_NOTES);
}

void write_template(const struct template *row, struct buffer *out)
{
    const char *about = row->entry.origin == HOUSE ? "House rule" : "";
    about = *row->entry.about ? row->entry.about : about;
    buffer_printf(out, "%s.%s%s%s", row->words, *about ? " " : "", about, *about ? "." : "");
}

void chart_paces(struct call *call)
{
    const struct rulebook *book = call->play.book;
    json_t *table = add_table(call, "Move in one action", "Formation", "On foot", "Encumbered",
                              chart_label(call, "Mounted (extension)").text);
    json_t *keys = put_object(call->result, call->root, "paces");
    struct unit_room room;
    struct unit *rider = unit_init(&room, "");
    set_trait(rider, T_MOUNTED, true);
    for (int i = 0; i < PACE_COUNT; i++) {
        const struct pace *pace = pace_at(book, i);
        const bool rides = i != SQUARE && i != AIRBORNE_PACE;
        json_t *to = put_object(call->result, keys, pace->entry.name);
        for (int j = 0; j < COUNT(pace_fields); j++)
            put_int(call->result, to, pace_fields[j].name, pace->move[j]);
        rider->formation = i;
        add_row(call, table,
                i == AIRBORNE_PACE ? chart_label(call, "airborne (extension)").text
                                   : pace->entry.name,
                inches_text(pace->move[0]).text, inches_text(pace->move[1]).text,
                inches_text(rides ? move_of(book, rider) : 0).text);
    }
    put_text(
        call->result, table, "note",
        phrase("A combat move is twice a die with as many faces as the move; for cavalry, a d%d.",
               rule(&call->play, R_CAVALRY_CHARGE_DIE))
            .text);
}

static struct phrase effects_text(const struct terrain *terrain)
{
    struct phrase text = {""};
    if (terrain->height)
        phrase_add(&text, "; ", "high ground");
    if (terrain->cover)
        phrase_add(&text, "; ", "%s cover%s", terrain->cover == HARD_COVER ? "hard" : "soft",
                   terrain->crossing ? " to those behind it" : "");
    if (terrain->sight == BLOCKS)
        phrase_add(&text, "; ", "blocks sight");
    else if (terrain->sight == SCREENS && !terrain->crossing)
        phrase_add(&text, "; ", "blocks sight beyond %d\" of it", see_through_of(terrain));
    if (terrain->banks)
        phrase_add(&text, "; ", "%s banks, which take an action to climb",
                   terrain->banks == IN_RAVINE ? "high" : "low");
    if (terrain->crossing)
        phrase_add(&text, "; ", "%d\" more to cross", terrain->crossing);
    return text;
}

void chart_terrain(struct call *call, int only)
{
    const struct rulebook *book = call->play.book;
    json_t *table = add_table(call, "Cost of an inch", "Terrain", "Formed", "Open", "Formed horse",
                              "Open horse", "Guns", "Tracked", "Walker");
    json_t *keys = put_object(call->result, call->root, "terrain"), *effects = NULL;
    for (int i = 0; terrain_at(book, i); i++) {
        const struct terrain *terrain = terrain_at(book, i);
        if (only != EVERY_ROW && i != only)
            continue;
        json_t *cells = add_row(call, table, chart_word(call, terrain->entry.name).text);
        json_t *to = put_object(call->result, keys, terrain->entry.name);
        for (int mover = 0; mover < MOVER_COUNT; mover++) {
            const int cost = terrain->cost[mover];
            put_text(call->result, cells, NULL, cost ? phrase("%d", cost).text : "no");
            put_value(call->result, to, terrain_fields[mover].name,
                      cost ? json_integer(cost) : json_null());
        }
        put_table_traits(call->result, to, terrain);
        const struct phrase does = effects_text(terrain);
        if (*does.text && !effects)
            effects = add_table(call, chart_label(call, "On a table (our own rulings)").text,
                                "Terrain", "What else it does");
        if (*does.text)
            add_row(call, effects, chart_word(call, terrain->entry.name).text, does.text);
    }
}

bool write_ability(const struct rulebook *book, const struct ability *ability, bool in_play,
                   struct buffer *out)
{
    const char *name[MOST_TRAIT_NAMES];
    const int given = in_play ? 0 : trait_names(book, ability->gives, 0, name);
    const size_t start = out->length;
    for (int i = 0; i < given; i++)
        buffer_printf(out, "%s%s", i ? ", " : "gives ", name[i]);
    for (int i = 0; i < ability->clauses; i++) {
        struct clause clause = ability->clause[i];
        if (in_play && (!clause_in_force(book, &clause) || clause.effect == NATION))
            continue;
        clause.rule = in_play ? NO_RULING : clause.rule; /* a player need not know its name */
        buffer_printf(out, "%s%s", out->length > start ? "; " : "", clause_text(&clause).text);
    }
    return out->length > start;
}

void chart_abilities(struct call *call, int only)
{
    const struct rulebook *book = call->play.book;
    json_t *table = add_table(call, "", "Ability", "What it does");
    json_t *keys = put_object(call->result, call->root, "abilities");
    for (int i = 0; ability_at(book, i); i++) {
        const struct ability *ability = ability_at(book, i);
        if (only != EVERY_ROW && i != only)
            continue;
        put_text(call->result, keys, ability->entry.name, ability->words);
        struct buffer does = {0};
        write_ability(book, ability, false, &does);
        add_written(call, add_row(call, table, ability->entry.name), &does);
    }
}
