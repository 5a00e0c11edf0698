/* Which row of a roster is its header, and what each column holds. */
#include "store/roster_reader.h"
#include <string.h>

enum heading_flag {
    OURS = BIT(0),       /* it is the name of its column, and no synonym */
    LOOSE = BIT(1),      /* rosters often use it for something else, unless they have machines */
    MACHINES = BIT(2),   /* it is a unit's word only in a roster that has machines */
    AFTER_NAME = BIT(3), /* before the names, it may only number the rows */
};

/* Of two headings for a needed column, the earlier here is taken. A property, trait or ability is
 * a heading too, and has a row only for its flags. */
static const struct heading {
    const char *title;
    enum column_kind kind;
    unsigned flags;
} headings[] = {{"name", C_NAME, OURS},
                {"unit-name", C_NAME},
                {"name-of-unit", C_NAME},
                {"unitname", C_NAME},
                {"unit", C_NAME},
                {"figures", C_FIGURES, OURS},
                {"number-of-figures", C_FIGURES},
                {"no-of-figures", C_FIGURES},
                {"figure-count", C_FIGURES},
                {"figs", C_FIGURES},
                {"models", C_FIGURES},
                {"miniatures", C_FIGURES},
                {"head-count", C_FIGURES},
                {"headcount", C_FIGURES},
                {"men", C_FIGURES},
                {"unit-strength", C_FIGURES},
                {"strength", C_FIGURES},
                {"unit-size", C_FIGURES},
                {"count", C_FIGURES},
                {"quantity", C_FIGURES},
                {"qty", C_FIGURES},
                {"size", C_FIGURES, MACHINES},
                {"number-of-men", C_FIGURES},
                {"no-of-men", C_FIGURES},
                {"no-of-figs", C_FIGURES},
                {"total-figures", C_FIGURES},
                {"number", C_FIGURES, AFTER_NAME},
                {"no", C_FIGURES, AFTER_NAME},
                {"weapon", C_WEAPON, OURS},
                {"main-weapon", C_WEAPON},
                {"armed-with", C_WEAPON},
                {"armament", C_WEAPON},
                {"arms", C_WEAPON},
                {"weapon-type", C_WEAPON},
                {"words", C_WORDS, OURS},
                {"template", C_WORDS, OURS},
                {"guns", C_GUNS, OURS},
                {"unit-value", C_UNIT_VALUE},
                {"hull", C_IGNORED, MACHINES},
                {"armour-class", C_IGNORED, MACHINES},
                {"armour-die", C_IGNORED, LOOSE},
                {"pace", C_IGNORED, LOOSE},
                {"mobility", C_IGNORED, LOOSE},
                {"doctrine", C_IGNORED, LOOSE},
                {"flyers", C_IGNORED, LOOSE},
                {"airborne", C_IGNORED, LOOSE},
                {"immobilised", C_IGNORED, LOOSE},
                {"guns-out", C_IGNORED, LOOSE},
                {"disabled", C_IGNORED, LOOSE},
                {"", C_IGNORED}};

/* The last row, for any other title. */
static const struct heading *heading_named(const char *title)
{
    const struct heading *heading = headings;
    while (*heading->title && !same_word(title, heading->title))
        heading++;
    return heading;
}

/* Punctuation and a remark in brackets are no part of a heading: "No. of figures (28mm)". */
static const struct heading *heading_like(const char *title)
{
    char bare[WORD_SIZE];
    size_t length = 0;
    for (; *title && !strchr("([", *title); title++)
        if (!strchr(".:*#?-", *title) || (*title == '-' && length && bare[length - 1] != '-'))
            bare[length++] = *title;
    bare[length - (length && bare[length - 1] == '-')] = '\0';
    return heading_named(bare);
}

/* Two of the three are enough to know it by, so that the third can be asked for. */
int header_likeness(const struct csv_row *row)
{
    bool named[NEEDED_COLUMNS] = {false};
    int ours = 0;
    for (int i = 0; i < row->cells; i++) {
        char key[WORD_SIZE];
        key_of(row->cell[i], key);
        const enum column_kind kind = heading_like(key)->kind;
        if (kind < NEEDED_COLUMNS) {
            named[kind] = true;
            ours += (heading_named(key)->flags & OURS) != 0;
        }
    }
    return ours >= 2 ? SURELY_HEADER
                     : max_int(0, named[C_NAME] + named[C_FIGURES] + named[C_WEAPON] - 1);
}

bool repeats_header(const struct roster *roster, const struct csv_row *row)
{
    for (int i = 0; i < max_int(row->cells, roster->columns); i++) {
        const struct column *column = &roster->column[i];
        char key[WORD_SIZE];
        key_of(row->cell[i], key);
        if (!same_word(key, column->title) && (column->kind != C_IGNORED || *key))
            return false;
    }
    return true;
}

/* Our own heading for a needed column. */
static const char *our_title(enum column_kind kind)
{
    const struct heading *heading = headings;
    while (heading->kind != kind)
        heading++;
    return heading->title;
}

bool at_cell(const struct roster *roster, int column, assegai_error *error)
{
    if (!error || error->code == ASSEGAI_ERROR_MEMORY)
        return false;
    const char *title = roster->column[column].title;
    error_prefix(error, "column %d%s", column + 1, *title ? phrase(" (%s)", title).text : "");
    error->column = column + 1;
    if (roster->column[column].rival)
        error_append(error, "If `%s` is the column to read, head it `%s`.",
                     roster->column[column].rival->title, our_title(roster->column[column].kind));
    return false;
}

void note_passed_over(struct short_list *list, const char *item)
{
    static const char more[] = "and more";
    const size_t length = strlen(list->text);
    if (list->is_full)
        return;
    list->is_full = length + strlen(item) + 2 * sizeof more >= sizeof list->text;
    snprintf(list->text + length, sizeof list->text - length, "%s%s", length ? ", " : "",
             list->is_full ? more : item);
}

/* A column that is all but one of ours was surely meant to be, and must not be passed over. */
static bool ignore_column(struct roster *roster, const char *key, assegai_error *error)
{
    struct guess guess;
    guess_start(&guess, key, WORD_SIZE);
    guess.distance = 1;
    for (int i = 0; i < COUNT(headings); i++)
        if (headings[i].flags & OURS)
            guess_offer(&guess, headings[i].title, i);
    for (int i = 0; i < PROPERTY_COUNT; i++)
        if (!heading_named(properties[i].field.name)->flags)
            guess_offer(&guess, properties[i].field.name, i);
    if (*guess.nearest.text && strlen(key) > 4)
        return bad_input(error, "[misspelt-heading] Did you mean %s{meant}? Mend the heading.",
                         guess.nearest.text);
    if (*key)
        note_passed_over(&roster->notes->columns, key);
    return true;
}

/* A player's word takes a heading from a built-in one only if that heading is loose. */
static bool read_word_heading(const struct rulebook *book, bool has_machines, struct column *column)
{
    const struct phrase key = strncmp(column->title, "armor", 5)
                                  ? phrase("%s", column->title)
                                  : phrase("armour%s", column->title + 5);
    struct word *word = &column->word, own;
    if (!find_word_of(book, key.text, BIT(W_PROPERTY) | BIT(W_TRAIT), word) &&
        !find_word_of(book, key.text, BIT(W_ABILITY), word))
        return false;
    const unsigned flags = word->kind == W_ABILITY ? LOOSE : heading_named(word->name)->flags;
    if ((flags & MACHINES && !has_machines) ||
        (flags && find_word(book, key.text, &own) && own.kind != word->kind))
        return false;
    column->kind = word->kind == W_PROPERTY ? C_PROPERTY : C_TRAIT;
    column->is_loose = flags & LOOSE && !has_machines;
    return true;
}

static void read_heading(const struct rulebook *book, bool has_machines, struct column *column)
{
    const struct heading *exact = heading_named(column->title), *like = heading_like(column->title);
    if (exact->flags & OURS)
        column->kind = exact->kind;
    else if (!read_word_heading(book, has_machines, column))
        column->kind =
            like->kind < NEEDED_COLUMNS || like->kind == C_UNIT_VALUE ? like->kind : C_IGNORED;
    column->is_loose |= column->kind == C_UNIT_VALUE;
}

/* Of two columns that say the same, the lower is taken. A heading with a remark comes after the
 * plain one, and a Unit Value after the quality. */
static int rank_of(const struct column *column)
{
    const struct heading *heading = heading_like(column->title);
    if (column->kind == C_PROPERTY || column->kind == C_TRAIT)
        return 0;
    return 2 * (int)(heading - headings) + (heading != heading_named(column->title));
}

static bool gives_quality(const struct column *column)
{
    return column->kind == C_UNIT_VALUE || holds_property(column, P_QUALITY);
}

static bool say_the_same(const struct column *a, const struct column *b)
{
    if (a->kind == b->kind && (a->kind == C_PROPERTY || a->kind == C_TRAIT))
        return a->word.kind == b->word.kind && a->word.index == b->word.index;
    return (a->kind < NEEDED_COLUMNS && a->kind == b->kind) ||
           (gives_quality(a) && gives_quality(b));
}

/* A column gives way to one that says the same under a better heading. */
static bool settle_column(struct roster *roster, int index, assegai_error *error)
{
    struct column *column = &roster->column[index];
    struct column *best = column;
    for (struct column *other = roster->column; other < roster->column + roster->columns; other++)
        if (say_the_same(other, column) &&
            (rank_of(other) < rank_of(best) || (rank_of(other) == rank_of(best) && other < best)))
            best = other;
    if (best == column) {
        if (column->kind < NEEDED_COLUMNS)
            roster->place[column->kind] = index;
        return column->kind != C_IGNORED || ignore_column(roster, column->title, error);
    }
    if (rank_of(best) == rank_of(column))
        return bad_input(error,
                         "[heading-twice] Column %d{earlier} has the same heading: keep one.",
                         (int)(best - roster->column) + 1);
    note_passed_over(&roster->notes->columns,
                     phrase("%s (since there is `%s`)", column->title, best->title).text);
    if (column->kind < NEEDED_COLUMNS && !(heading_named(best->title)->flags & OURS))
        best->rival = column;
    column->kind = C_IGNORED;
    column->is_loose = false;
    return true;
}

/* A misspelt heading is told of first, since it may be the one that is missing. */
bool read_header(struct roster *roster, const struct csv_row *row, assegai_error *error)
{
    bool has_machines = false;
    roster->columns = row->cells;
    for (int i = 0; i < MOST_COLUMNS; i++) {
        char *title = roster->column[i].title;
        key_of(row->cell[i], title);
        roster->column[i].kind = C_IGNORED;
        has_machines |= same_word(title, "armour-class") || same_word(title, "armor-class");
    }
    for (int i = 0; i < NEEDED_COLUMNS; i++)
        roster->place[i] = -1;
    for (int i = 0; i < row->cells; i++)
        read_heading(&roster->battle->book, has_machines, &roster->column[i]);
    for (int i = 0; i < row->cells; i++)
        if (!settle_column(roster, i, error))
            return at_cell(roster, i, error);
    for (enum column_kind kind = 0; kind < NEEDED_COLUMNS; kind++)
        if (roster->place[kind] < 0)
            return bad_input(error,
                             "[column-missing] The header needs a column called %s{heading}.",
                             our_title(kind));
    const char *title = roster->column[roster->place[C_FIGURES]].title;
    if (roster->place[C_FIGURES] > roster->place[C_NAME] ||
        !(heading_like(title)->flags & AFTER_NAME))
        return true;
    return bad_input(
        error,
        "[column-missing] Before the names, `%s` may only number the rows: head the column "
        "that counts the figures `figures`{heading}.",
        title);
}
