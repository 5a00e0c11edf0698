/* The lines that make a rulebook: the periods that are built in, and all that differs from them. */
#include "command/setup/setup.h"
#include "period/script.h"
#include "words/weapon_words.h"

struct writer {
    const struct rulebook *book, *usual;
    const int *house; /* the rules that the program began with, and will read the file under */
    struct buffer *out;
    bool done[LIST_COUNT][MAX_ENTRIES];
};

static void write_rule(const struct writer *writer, int which, int value)
{
    const struct value_spec spec = rule_or_set_spec(which);
    buffer_printf(writer->out, "rule %s %s\n", rule_or_set_name(which),
                  value_text(&spec, value).text);
}

/* How many lines it would save to switch on a whole set. */
static int saving_of(int set, const int *wanted, const int *so_far)
{
    int saving = -1;
    for (int i = 0; i < RULE_COUNT; i++)
        if (rule_or_set_covers(set, i))
            saving += (wanted[i] != so_far[i]) - (wanted[i] != 1);
    return saving;
}

static void write_rules(const struct writer *writer)
{
    const int *wanted = writer->book->rule;
    int so_far[RULE_COUNT];
    bool said[RULE_COUNT] = {false};
    memcpy(so_far, writer->usual->rule, sizeof so_far);
    for (;;) {
        int best = RULE_COUNT;
        for (int set = RULE_COUNT; set < RULE_COUNT + RULE_SET_COUNT; set++)
            best = saving_of(set, wanted, so_far) > saving_of(best, wanted, so_far) ? set : best;
        if (saving_of(best, wanted, so_far) <= 0)
            break;
        write_rule(writer, best, 1);
        for (int i = 0; i < RULE_COUNT; i++) {
            said[i] |= rule_or_set_covers(best, i);
            so_far[i] = said[i] ? 1 : so_far[i];
        }
    }
    for (int i = 0; i < RULE_COUNT; i++)
        if (wanted[i] != so_far[i] || (!said[i] && wanted[i] != writer->house[i]))
            write_rule(writer, i, wanted[i]);
}

static void write_field(const struct writer *writer, const struct field *field, const void *base)
{
    buffer_printf(writer->out, " %s %s", field->name,
                  value_text(&field->spec, int_of(base, field)).text);
}

static void write_weapon(const struct writer *writer, const struct weapon *weapon)
{
    static const struct weapon none = {""};
    const int place = weapon_named(writer->usual, weapon->name);
    const struct weapon *usual = place < 0 ? &none : &writer->usual->weapon[place];
    ASSERT_BITS(int, NOTE_COUNT + 1);
    const int notes = weapon->notes ^ usual->notes;
    if (place >= 0 && !memcmp(&weapon->kind, &usual->kind,
                              offsetof(struct weapon, origin) - offsetof(struct weapon, kind)))
        return;
    buffer_printf(writer->out, "weapon %s", typed_word(writer->book, W_WEAPON, weapon->name).text);
    if (place < 0 && weapon->kind == SMALL_ARM && !weapon->firepower)
        buffer_add(writer->out, " firepower 0");
    for (const struct field *field = weapon_fields; field < weapon_fields + WEAPON_FIELD_COUNT;
         field++)
        if (int_of(weapon, field) != int_of(usual, field))
            write_field(writer, field, weapon);
    for (int i = 0; i < NOTE_COUNT; i++)
        if (notes & 1 << i)
            buffer_printf(writer->out, " %s%s", weapon->notes & 1 << i ? "" : "no-",
                          note_rows[i].word);
    buffer_add(writer->out, "\n");
}

static bool is_usual(const struct writer *writer, enum list list, const struct entry *entry)
{
    const struct entry *usual =
        writer->usual->entry[list][entry_place(writer->usual, list, entry->name)];
    if (!usual || strcmp(entry->about, usual->about) != 0)
        return false;
    if (words_of_entry(list, entry))
        return !strcmp(words_of_entry(list, entry), words_of_entry(list, usual));
    return !memcmp(entry + 1, usual + 1,
                   (list == PACES ? sizeof(struct pace) : sizeof(struct terrain)) - sizeof *entry);
}

static bool is_cost(const struct field *field)
{
    const int first = (int)offsetof(struct terrain, cost);
    return field->place >= first && field->place < first + MOVER_COUNT * (int)sizeof(int);
}

static void write_terrain(const struct writer *writer, const struct entry *entry)
{
    const bool is_new =
        !writer->usual->entry[TERRAINS][entry_place(writer->usual, TERRAINS, entry->name)];
    for (int i = 0; i < TERRAIN_FIELD_COUNT; i++) {
        const struct field *field = &terrain_fields[i];
        if (is_cost(field) && int_of(entry, field) == IMPASSABLE)
            buffer_printf(writer->out, " %s impassable", field->name);
        else if (!is_new || int_of(entry, field))
            write_field(writer, field, entry);
    }
}

/* An entry comes after any others of its list that it names. */
static void write_entry(struct writer *writer, enum list list, int place)
{
    static const enum word_kind kinds[LIST_COUNT] = {
        [TERRAINS] = W_TERRAIN, [ABILITIES] = W_ABILITY, [TEMPLATES] = W_TEMPLATE};
    const struct entry *const *all = writer->book->entry[list], *entry = all[place];
    const char *words = words_of_entry(list, entry);
    if (writer->done[list][place] || is_usual(writer, list, entry))
        return;
    writer->done[list][place] = true;
    for (int i = 0; words && all[i]; i++)
        if (is_listed(all[i]->name, words))
            write_entry(writer, list, i);
    if (list == PACES)
        buffer_printf(writer->out, "pace %s %d encumbered %d", entry->name,
                      pace_at(writer->book, place)->move[0], pace_at(writer->book, place)->move[1]);
    else if (list == PHRASES)
        buffer_add(writer->out, "phrase");
    else
        buffer_printf(writer->out, "%s %s", definables[kinds[list]].command,
                      typed_word(writer->book, kinds[list], entry->name).text);
    if (words)
        buffer_printf(writer->out, " %s", words);
    else if (list == TERRAINS)
        write_terrain(writer, entry);
    if (*entry->about)
        buffer_printf(writer->out, " about %s", in_quotes(entry->about).text);
    buffer_add(writer->out, "\n");
}

static bool add_period(struct battle *usual, const struct built_in *ours, assegai_error *error)
{
    FILE *stream = open_built_in(ours->text);
    if (!stream)
        return no_memory(error);
    struct period period = {usual, {"period", ours->file}, PERIOD};
    const bool good = read_period(&period, stream, error);
    fclose(stream);
    return good && (!usual->game.no_memory || no_memory(error));
}

/* Each list may name what is in those before it. */
ASSERT_FROM_ZERO(PERIODS, PACES, TERRAINS, ABILITIES, TEMPLATES, PHRASES, LIST_COUNT);

/* A period from a file is written out in full, so that the scenario does not need that file. */
bool write_rulebook(const struct call *call, struct buffer *out)
{
    const struct rulebook *book = call->game->book;
    const struct battle *house = call->context->house_rules;
    assegai_error *error = call->error;
    struct battle *usual = colonial_battle(error);
    bool good = usual;
    for (const struct entry *const *period = book->entry[PERIODS]; good && *period; period++) {
        const struct built_in *ours = built_in_named(&period_shelf, (*period)->name);
        if (!ours || ours == built_in_periods)
            continue;
        buffer_printf(out, "period %s\n", (*period)->name);
        good = add_period(usual, ours, error);
    }
    if (good) {
        struct writer writer = {book, &usual->book, (house ? house : usual)->book.rule, out};
        write_rules(&writer);
        for (int i = 0; i < book->weapon_count; i++)
            write_weapon(&writer, &book->weapon[i]);
        for (enum list list = PACES; list < LIST_COUNT; list++)
            for (int i = 0; book->entry[list][i]; i++)
                write_entry(&writer, list, i);
    }
    battle_free(usual);
    return good;
}
