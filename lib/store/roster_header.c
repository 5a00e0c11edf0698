/* Which row of a roster is its header, and what each column holds. */
#include "base/utf8.h"
#include "store/roster_reader.h"
#include <string.h>

struct heading {
    const char *title;
    enum column_kind kind;
};

static const struct heading own_headings[] = {{"name", C_NAME},     {"figures", C_FIGURES},
                                              {"weapon", C_WEAPON}, {"words", C_WORDS},
                                              {"guns", C_GUNS},     {"template", C_WORDS}};

/* Each counts only where our own is absent, and its cells make sense. */
static const struct heading other_headings[] = {{"unit", C_NAME},
                                                {"unit-name", C_NAME},
                                                {"name-of-unit", C_NAME},
                                                {"unitname", C_NAME},
                                                {"strength", C_FIGURES},
                                                {"unit-strength", C_FIGURES},
                                                {"size", C_FIGURES},
                                                {"unit-size", C_FIGURES},
                                                {"men", C_FIGURES},
                                                {"figs", C_FIGURES},
                                                {"models", C_FIGURES},
                                                {"miniatures", C_FIGURES},
                                                {"count", C_FIGURES},
                                                {"figure-count", C_FIGURES},
                                                {"number-of-figures", C_FIGURES},
                                                {"no-of-figures", C_FIGURES},
                                                {"quantity", C_FIGURES},
                                                {"qty", C_FIGURES},
                                                {"arms", C_WEAPON},
                                                {"armament", C_WEAPON},
                                                {"armed-with", C_WEAPON},
                                                {"main-weapon", C_WEAPON},
                                                {"weapon-type", C_WEAPON},
                                                {"unit-value", C_UNIT_VALUE}};

static enum column_kind kind_among(const struct heading *headings, int count, const char *key)
{
    for (int i = 0; i < count; i++)
        if (same_word(key, headings[i].title))
            return headings[i].kind;
    return C_IGNORED;
}

static enum column_kind own_kind(const char *key)
{
    return kind_among(own_headings, COUNT(own_headings), key);
}

static bool is_required(enum column_kind kind)
{
    return kind >= C_NAME && kind <= C_WEAPON;
}

/* Punctuation and a remark in brackets are no part of a heading: "No. of figures (28mm)". */
static enum column_kind likely_kind(const char *key)
{
    char bare[WORD_SIZE];
    size_t length = 0;
    for (; *key && !strchr("([", *key); key++)
        if (!strchr(".:*#?-", *key) || (*key == '-' && length && bare[length - 1] != '-'))
            bare[length++] = *key;
    bare[length - (length && bare[length - 1] == '-')] = '\0';
    return is_required(own_kind(bare)) ? own_kind(bare)
                                       : kind_among(other_headings, COUNT(other_headings), bare);
}

/* Two of the three are enough to know it by, so that the third can be asked for. */
int header_likeness(const struct sheet_row *row)
{
    bool named[C_TRAIT + 1] = {false};
    int own = 0;
    for (int i = 0; i < row->cells; i++) {
        char key[WORD_SIZE];
        key_of(row->cell[i], key);
        own += is_required(own_kind(key));
        named[likely_kind(key)] = true;
    }
    return own >= 2 ? SURELY_HEADER
                    : max_int(0, named[C_NAME] + named[C_FIGURES] + named[C_WEAPON] - 1);
}

bool repeats_header(const struct roster *roster, const struct sheet_row *row)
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

bool at_cell(const struct roster *roster, int column, assegai_error *error)
{
    if (!error || error->code == ASSEGAI_ERROR_MEMORY)
        return false;
    const char *title = roster->column[column].title;
    error_prefix(error, "column %d%s", column + 1, *title ? phrase(" (%s)", title).text : "");
    error->column = column + 1;
    return false;
}

void note_passed_over(struct phrase *list, const char *item)
{
    static const char more[] = "and more";
    const size_t length = strlen(list->text), tail = strlen(more);
    const bool room = length + strlen(item) + 2 * sizeof more < sizeof list->text;
    if (length < tail || strcmp(list->text + length - tail, more) != 0)
        phrase_add(list, ", ", "%s", room ? item : more);
}

/* A column that is all but one of ours was surely meant to be, and must not be passed over. */
static bool ignore_column(struct roster *roster, const char *key, assegai_error *error)
{
    struct guess guess;
    guess_start(&guess, key, WORD_SIZE);
    guess.distance = 1;
    for (int i = 0; i < COUNT(own_headings); i++)
        guess_offer(&guess, own_headings[i].title, i);
    for (int i = 0; i < PROPERTY_COUNT; i++)
        if (i < P_ARMOUR || i >= P_SIDE)
            guess_offer(&guess, properties[i].field.name, i);
    if (*guess.nearest.text && strlen(key) > 4)
        return bad_input(error, "Did you mean %s? Mend the heading.", guess.nearest.text);
    if (*key)
        note_passed_over(&roster->notes->columns, key);
    return true;
}

static bool read_heading(struct roster *roster, int index, const char *cell, assegai_error *error)
{
    struct column *column = &roster->column[index];
    struct word word;
    key_of(cell, column->title);
    column->kind = own_kind(column->title);
    if (column->kind == C_IGNORED) {
        const char *key = same_word(column->title, "armor") ? "armour" : column->title;
        if (!find_word(&roster->battle->book, key, &word) ||
            (word.kind != W_PROPERTY && word.kind != W_TRAIT && word.kind != W_ABILITY) ||
            (word.kind == W_PROPERTY && (word.index == P_SIZE || word.index == P_HULL) &&
             !roster->has_machines)) {
            column->might_be = likely_kind(key);
            return true;
        }
        column->kind = word.kind == W_PROPERTY ? C_PROPERTY : C_TRAIT;
        column->index = word.kind == W_ABILITY ? TRAIT_ROWS + word.index : word.index;
        column->word = word.name;
        column->on_trial = is_newer_word(&roster->battle->book, &word) && !roster->has_machines;
    }
    for (int i = 0; i < index; i++)
        if (column->kind != C_WORDS && column->kind != C_GUNS &&
            roster->column[i].kind == column->kind && roster->column[i].index == column->index)
            return bad_input(error, "Column %d has the same heading: keep one.", i + 1);
    if (is_required(column->kind))
        roster->place[column->kind] = index;
    return true;
}

static bool has_quality(const struct roster *roster)
{
    for (int i = 0; i < roster->columns; i++)
        if (roster->column[i].kind == C_PROPERTY && roster->column[i].index == P_QUALITY)
            return true;
    return false;
}

static bool read_headings(struct roster *roster, const struct sheet_row *row, assegai_error *error)
{
    roster->columns = row->cells;
    for (int i = 0; i < row->cells; i++) {
        char key[WORD_SIZE];
        key_of(row->cell[i], key);
        roster->has_machines |= same_word(key, "armour-class") || same_word(key, "armor-class");
    }
    for (int i = 0; i < row->cells; i++)
        if (!read_heading(roster, i, row->cell[i], error))
            return at_cell(roster, i, error);
    for (int i = 0; i < row->cells; i++) {
        const enum column_kind kind = roster->column[i].might_be;
        if (kind == C_UNIT_VALUE ? has_quality(roster) : roster->place[kind] >= 0)
            roster->column[i].might_be = C_IGNORED;
    }
    return true;
}

/* A number under Unit Value is a price in points, not a die. */
static bool cell_fits(const struct rulebook *book, enum column_kind kind, const char *cell,
                      assegai_error *fault)
{
    struct description description = {0};
    const struct sentence sentence = {book, U_DESCRIBE | U_NEW_UNIT, 0, &description, NULL};
    int number;
    if (parse_cell_number(cell, &number))
        return kind == C_FIGURES;
    if (kind == C_WEAPON)
        return read_cell_weapons(NULL, cell, &sentence, fault) && changes_figures(&description);
    if (kind == C_UNIT_VALUE)
        return read_cell_property(NULL, P_QUALITY, cell, &sentence, fault);
    return kind == C_NAME;
}

static bool passes_trial(const struct rulebook *book, const struct column *column, const char *cell,
                         assegai_error *fault)
{
    struct description description = {0};
    const struct sentence sentence = {book, U_DESCRIBE, 0, &description, NULL};
    return column->kind == C_TRAIT
               ? read_cell_trait(column->word, cell, &sentence, fault)
               : read_cell_property(NULL, column->index, cell, &sentence, fault);
}

/* Titles, totals and headers have no say in what a column holds. */
static bool survey_row(void *data, const struct sheet_row *row, assegai_error *error)
{
    struct roster *roster = data;
    const struct rulebook *book = &roster->battle->book;
    if (row->line == roster->header_line)
        return read_headings(roster, row, error);
    for (int i = 0; i < roster->columns; i++) {
        struct column *column = &roster->column[i];
        const int weapon = roster->place[C_WEAPON];
        assegai_error fault = {0};
        if (!(column->might_be || column->on_trial) || is_blank(book, row->cell[i]) ||
            repeats_header(roster, row) || (weapon >= 0 && is_blank(book, row->cell[weapon])))
            continue;
        if (column->on_trial ? passes_trial(book, column, row->cell[i], &fault)
                             : cell_fits(book, column->might_be, row->cell[i], &fault))
            column->fitting++;
        else if (fault.code == ASSEGAI_ERROR_MEMORY)
            return no_memory(error);
        else
            column->unfitting++;
    }
    return true;
}

/* A column that is needed is taken even with some bad cells, so that they can be pointed out. */
static bool choose_column(struct roster *roster, enum column_kind kind, assegai_error *error)
{
    int *place = &roster->place[kind], doubtful = -1;
    for (int i = 0; i < roster->columns; i++) {
        const struct column *column = &roster->column[i];
        if (column->might_be != kind)
            continue;
        doubtful = doubtful < 0 || column->fitting ? i : doubtful;
        if (column->fitting <= column->unfitting ||
            (!is_required(kind) && (column->unfitting || *place >= 0)))
            continue;
        if (*place >= 0)
            return bad_input(error, "Either `%s` or `%s` could be the column of %s: call one `%s`.",
                             roster->column[*place].title, column->title,
                             own_headings[kind - C_NAME].title, own_headings[kind - C_NAME].title);
        *place = i;
    }
    if (*place < 0 && is_required(kind))
        *place = doubtful;
    if (*place >= 0)
        roster->column[*place].kind = kind;
    return *place >= 0 || !is_required(kind) ||
           bad_input(error, "The header needs a column called %s.",
                     own_headings[kind - C_NAME].title);
}

/* A misspelt heading is told of first, since it may be the one that is missing. */
static bool settle_columns(struct roster *roster, assegai_error *error)
{
    bool good = true;
    for (int i = 0; i < roster->columns; i++)
        if (roster->column[i].on_trial && roster->column[i].unfitting)
            roster->column[i].kind = C_IGNORED;
    for (enum column_kind kind = C_NAME; good && kind <= C_UNIT_VALUE; kind++)
        good = choose_column(roster, kind, error);
    for (int i = 0; i < roster->columns; i++)
        if (roster->column[i].kind == C_IGNORED && (good || !roster->column[i].might_be) &&
            !ignore_column(roster, roster->column[i].title, error))
            return at_cell(roster, i, error);
    return good;
}

bool read_header(struct roster *roster, const struct sheet *sheet, assegai_error *error)
{
    roster->header_line = sheet->header_line;
    for (int i = 0; i < COUNT(roster->place); i++)
        roster->place[i] = -1;
    if (!read_sheet(sheet, survey_row, roster, error))
        return false;
    if (settle_columns(roster, error))
        return true;
    if (error)
        error->line = sheet->header_line;
    return false;
}
