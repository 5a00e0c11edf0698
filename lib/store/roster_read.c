/* A roster's rows: which are units, and what unit each one makes. */
#include "base/encoding.h"
#include "base/utf8.h"
#include "speech/speech.h"
#include "store/recruit.h"
#include "store/roster_reader.h"
#include <string.h>

/* A row on its way to being a unit. */
struct row_reader {
    struct roster *roster;
    const struct csv_row *row;
    struct sentence sentence;
    assegai_result *reply;
    int stated; /* figures, in their own column */
    int column; /* that is being read */
};

static bool holds_names(const struct column *column)
{
    return holds_property(column, P_SIDE) || holds_property(column, P_PARENT);
}

static const char *cell_at(const struct roster *roster, const struct csv_row *row, int column)
{
    const char *cell = row->cell[column];
    if (holds_names(&roster->column[column]))
        return is_no_name(cell) ? "" : cell;
    return is_blank(&roster->battle->book, cell) ? "" : cell;
}

static const char *turn_to(struct row_reader *reader, int column)
{
    reader->column = column;
    return cell_at(reader->roster, reader->row, column);
}

static struct phrase excerpt(int line, const char *cell)
{
    return phrase("line %d (%s)", line, shown(&(struct token){.text = cell}).text);
}

static bool read_number_of_figures(struct row_reader *reader, assegai_error *error)
{
    const struct description *description = reader->sentence.description;
    const char *cell = turn_to(reader, reader->roster->place[C_FIGURES]);
    const bool may_be_none =
        description->rearm ? description->rearm == UNARMED + 1 : !description->template;
    if (!parse_cell_number(cell, &reader->stated) || reader->stated < !may_be_none ||
        reader->stated > MAX_FIGURES)
        return bad_input(
            error,
            "[not-a-count] Give a whole number of figures from 1 to 1,000, not `%.40s`{word}.",
            reader->row->cell[reader->column]);
    if (reader->column + 1 < reader->row->cells &&
        !strcmp(reader->row->cell[reader->column + 1], "000"))
        return bad_input(error,
                         "[number-cut-in-two] A comma has cut `%d,000` in two: leave it out.",
                         reader->stated);
    return true;
}

/* With 20 figures, `spear x20` counts spears but `spear x3` counts units, as it does when typed. */
static bool read_weapon(struct row_reader *reader, const char *cell, assegai_error *error)
{
    struct description typed = {0};
    struct sentence trial = reader->sentence;
    assegai_error fault = {0};
    int figures;
    trial.description = &typed;
    if (parse_cell_number(reader->row->cell[reader->roster->place[C_FIGURES]], &figures) &&
        read_text(cell, &trial, &fault) && typed.rearm && !typed.guns && typed.copies &&
        typed.copies != figures) {
        note_passed_over(&reader->roster->notes->copied, excerpt(reader->row->line, cell).text);
        return read_cell_words(reader->reply, cell, &reader->sentence, error);
    }
    return fault.code == ASSEGAI_ERROR_MEMORY
               ? no_memory(error)
               : read_cell_weapons(reader->reply, cell, &reader->sentence, error);
}

static bool read_arms(const char *cell, void *data, assegai_error *error)
{
    struct row_reader *reader = data;
    const struct description *description = reader->sentence.description;
    return read_weapon(reader, cell, error) &&
           ((changes_figures(description) && !description->bare) ||
            bad_input(error, "[not-a-weapon] `%.40s`{word} is not a weapon: `weapon` lists them.",
                      cell));
}

/* A template's own size must not stand in for a number that is in the wrong column. */
static bool rival_has_number(const struct row_reader *reader)
{
    const struct column *first = reader->roster->column, *rival = first[reader->column].rival;
    int number;
    return rival && parse_cell_number(reader->row->cell[rival - first], &number);
}

/* The weapon cell holds one weapon for them all, or counts that add up, or a gun that they serve,
 * or a template. */
static bool read_figures(struct row_reader *reader, assegai_error *error)
{
    struct description *description = reader->sentence.description;
    const char *weapon = turn_to(reader, reader->roster->place[C_WEAPON]);
    if (!*weapon)
        return bad_input(error,
                         "[weapon-missing] The weapon is empty: name one, or write `unarmed`.");
    if (!read_in_any_words(reader->reply, weapon, ARMS_ALONE, &reader->sentence, read_arms, reader,
                           error))
        return false;
    if (!*turn_to(reader, reader->roster->place[C_FIGURES]) &&
        (description->figures || (description->template && !rival_has_number(reader))))
        return true;
    if (!read_number_of_figures(reader, error))
        return false;
    if (description->figures)
        return description->figures == reader->stated ||
               bad_input(error,
                         "[figures-disagree] It says %d{stated} figures, but the weapons add up to "
                         "%d{counted}.",
                         reader->stated, description->figures);
    description->figures = reader->stated;
    description->bare = description->rearm ? 0 : reader->stated;
    memset(description->weapon, max_int(0, description->rearm - 1), (size_t)reader->stated);
    description->rearm = 0;
    return true;
}

/* A number under `guns` counts the one kind of gun that the rest of the row names. */
static bool count_guns(struct row_reader *reader, int count, assegai_error *error)
{
    struct description *description = reader->sentence.description, copy = *description;
    struct unit_room room;
    struct unit *unit = unit_init(&room, "");
    if (!describe(reader->sentence.book, &copy, false, unit, error))
        return false;
    if (unit->gun_count == count)
        return true;
    if (!unit->gun_count)
        return bad_input(error, "[guns-not-named] Which guns? Name them, as in `%d light-gun`.",
                         count);
    if (unit->gun_count > 1 || count < 1)
        return bad_input(
            error,
            "[guns-disagree] It says %d{stated} gun%s, but the rest of the row has %d{counted}.",
            count, plural(count), unit->gun_count);
    description->guns = 0;
    return read_weapons(count, unit->gun[0].weapon, &reader->sentence, error);
}

/* A number is a price in points, and no die. A Unit Value gives way to the rest of the row. */
static bool read_unit_value(struct row_reader *reader, const char *cell, assegai_error *error)
{
    struct description *description = reader->sentence.description, alone = {0};
    struct sentence apart = reader->sentence;
    const struct description before = *description;
    assegai_error fault = {0};
    int number;
    apart.description = &alone;
    if (parse_cell_number(cell, &number))
        return bad_input(error, "[not-a-unit-value] `%d`{word} is not a Unit Value, such as X2.",
                         number);
    if (!read_cell_property(reader->reply, P_QUALITY, cell, &apart, error))
        return false;
    if (!alone.figures && read_cell_property(NULL, P_QUALITY, cell, &reader->sentence, &fault))
        return true;
    *description = before;
    note_passed_over(&reader->roster->notes->cells, excerpt(reader->row->line, cell).text);
    return fault.code != ASSEGAI_ERROR_MEMORY || no_memory(error);
}

static bool pass_over(struct row_reader *reader, const char *cell, assegai_error *error)
{
    struct roster *roster = reader->roster;
    struct column *column = &roster->column[reader->column];
    if (reader->column >= roster->columns)
        return bad_input(error, "[heading-missing] This cell has no heading; is a comma unquoted?");
    if (!*column->title && !column->is_noted)
        note_passed_over(&roster->notes->columns,
                         phrase("column %d, which has no heading but holds `%s`",
                                reader->column + 1, shown(&(struct token){.text = cell}).text)
                             .text);
    column->is_noted = true;
    return true;
}

static bool check_side(const struct battle *battle, const char *side, assegai_error *error)
{
    const struct phrase twin = twin_side(battle, side);
    return !*twin.text ||
           bad_input(error,
                     "[twin-sides] `%s`{twin} and `%s`{side} would be two sides: spell them alike.",
                     twin.text, side);
}

static bool read_cell(struct row_reader *reader, const char *cell, assegai_error *error)
{
    const struct column *column = &reader->roster->column[reader->column];
    const bool none = utf8_same(cell, "none");
    int count;
    if (column->kind >= NEEDED_COLUMNS && column->kind != C_IGNORED && is_failed_formula(cell))
        return bad_input(
            error,
            "[failed-formula] `%s`{word} is a formula that went wrong: mend it, or empty the cell.",
            cell);
    switch (column->kind) {
    case C_IGNORED:
        return pass_over(reader, cell, error);
    case C_WORDS:
        return none || read_cell_words(reader->reply, cell, &reader->sentence, error);
    case C_GUNS:
        if (parse_cell_number(cell, &count))
            return count_guns(reader, count, error);
        return none || read_cell_weapons(reader->reply, cell, &reader->sentence, error);
    case C_UNIT_VALUE:
        return read_unit_value(reader, cell, error);
    case C_TRAIT:
        return read_cell_trait(&column->word, cell, &reader->sentence, error);
    case C_PROPERTY:
        return read_cell_property(reader->reply, column->word.index, cell, &reader->sentence,
                                  error) &&
               (!holds_property(column, P_SIDE) ||
                check_side(reader->roster->battle, reader->sentence.description->side, error));
    default:
        return true;
    }
}

/* A property's cell may come to more than one word, as `reg/2` does, but must give that one. */
static bool read_plain_cell(const char *cell, void *data, assegai_error *error)
{
    struct row_reader *reader = data;
    const struct column *column = &reader->roster->column[reader->column];
    if (column->kind != C_PROPERTY || cell == reader->row->cell[reader->column])
        return read_cell(reader, cell, error);
    return read_cell_words(reader->reply, cell, &reader->sentence, error) &&
           (says(reader->sentence.description, column->word.index) ||
            bad_input(error, "[wrong-column] That belongs in another column."));
}

static bool holds_words(const struct column *column)
{
    return column->kind == C_WEAPON || column->kind == C_WORDS || column->kind == C_GUNS ||
           (column->kind == C_PROPERTY && !holds_names(column));
}

static bool read_firm_cell(struct row_reader *reader, const char *cell, assegai_error *error)
{
    if (!holds_words(&reader->roster->column[reader->column]))
        return read_cell(reader, cell, error);
    return read_in_any_words(reader->reply, cell, ALL_BUT_ARMS, &reader->sentence, read_plain_cell,
                             reader, error);
}

/* A loose column's cell is passed over if it makes no sense. */
static bool read_loose_cell(struct row_reader *reader, const char *cell, assegai_error *error)
{
    const struct column *column = &reader->roster->column[reader->column];
    const struct description before = *reader->sentence.description;
    if (read_cell(reader, cell, error))
        return true;
    *reader->sentence.description = before;
    note_passed_over(&reader->roster->notes->cells,
                     phrase("%s on %s", column->title, excerpt(reader->row->line, cell).text).text);
    return error->code != ASSEGAI_ERROR_MEMORY;
}

/* A count of guns and a Unit Value depend on all the other cells, wherever they stand. */
static bool is_read_last(const struct column *column, const char *cell)
{
    int count;
    return column->kind == C_UNIT_VALUE ||
           (column->kind == C_GUNS && parse_cell_number(cell, &count));
}

/* No other cell may add to the figures that the row has stated. */
static bool read_other_cells(struct row_reader *reader, bool last, assegai_error *error)
{
    const struct description *description = reader->sentence.description;
    for (int i = 0; i < reader->row->cells; i++) {
        const struct column *column = &reader->roster->column[i];
        const int figures = description->figures, bare = description->bare;
        const char *cell = turn_to(reader, i);
        if (!*cell || is_read_last(column, cell) != last)
            continue;
        if (!(column->is_loose ? read_loose_cell : read_firm_cell)(reader, cell, error))
            return false;
        if (description->figures > figures &&
            (reader->stated || (figures && description->bare > bare)))
            return bad_input(error,
                             "[figures-added] `%.40s`{word} would add figures to the %d that it "
                             "has: count them only under `figures` and `weapon`.",
                             cell, figures);
        if (holds_words(column) && *comment_in(cell))
            note_passed_over(&reader->roster->notes->cells,
                             excerpt(reader->row->line, comment_in(cell)).text);
    }
    return true;
}

static bool says_total(const char *cell)
{
    static const char *const words[] = {"total", "subtotal", "sum"};
    char key[WORD_SIZE], *rest;
    key_of(cell, key);
    for (char *word = strtok_r(key, "-:=()*", &rest); word; word = strtok_r(NULL, "-:=()*", &rest))
        for (int i = 0; i < COUNT(words); i++)
            if (same_word(word, words[i]))
                return true;
    return false;
}

/* It has no weapon, and either says that it is a total or has nothing but numbers. */
static bool is_total(const struct roster *roster, const struct csv_row *row)
{
    const char *weapon = cell_at(roster, row, roster->place[C_WEAPON]);
    bool labelled = false, worded = false;
    for (int i = 0; i < row->cells; i++) {
        const char *cell = cell_at(roster, row, i);
        labelled |= says_total(cell);
        worded |= *cell && !looks_numeric(cell) && *cell != '=';
    }
    return (!*weapon || says_total(weapon)) && (labelled || !worded);
}

/* A row that was written with another separator comes as one cell, but is no title. */
static bool is_uncut_row(const char *cell)
{
    for (const char *mark = cell; (mark = strpbrk(mark, ",;\t|")); mark++)
        if (looks_numeric(mark + 1) && strchr(cell, *mark) != strrchr(cell, *mark))
            return true;
    return false;
}

/* It fills at most one of our columns, and that is not one that describes a unit. */
static bool is_title(const struct roster *roster, const struct csv_row *row)
{
    int filled = 0;
    for (int i = 0; i < row->cells; i++) {
        const struct column *column = &roster->column[i];
        const char *cell = cell_at(roster, row, i);
        if (is_uncut_row(cell) && (column->kind != C_IGNORED || row->cells == 1))
            return false;
        /* A roster may have the side filled down through its titles. */
        const bool is_side = i && holds_property(column, P_SIDE);
        if (*cell && column->kind != C_IGNORED && !column->is_loose && !is_side)
            filled += i && (holds_words(column) || column->kind == C_TRAIT) ? 2 : 1;
    }
    return filled < 2;
}

/* Only a row that makes no unit is looked at so: a unit may be called Total. */
static bool skip_row(struct roster *roster, const struct csv_row *row)
{
    const bool header = repeats_header(roster, row);
    if (!header && !is_total(roster, row) && !is_title(roster, row))
        return false;
    int first = 0;
    while (first < row->cells - 1 && !*cell_at(roster, row, first))
        first++;
    note_passed_over(&roster->notes->rows,
                     excerpt(row->line, header ? "the header again" : row->cell[first]).text);
    return true;
}

static bool read_row(struct roster *roster, const struct csv_row *row, assegai_error *error)
{
    struct description description = {0};
    struct row_reader reader = {
        .roster = roster,
        .row = row,
        .reply = roster->notes->reply,
        .sentence = {&roster->battle->book, U_DESCRIBE | U_NEW_UNIT, 0, &description, NULL},
        .column = roster->place[C_NAME]};
    char name[NAME_SIZE];

    if (!read_cell_name(row->cell[reader.column], name, error) || !read_figures(&reader, error)) {
        if (error->code == ASSEGAI_ERROR_MEMORY || skip_row(roster, row))
            return error->code != ASSEGAI_ERROR_MEMORY;
        if (header_likeness(row))
            return bad_input(
                error,
                "[second-header] this header is not like the first; give each table the same "
                "columns, or a file of its own.");
        return at_cell(roster, reader.column, error);
    }
    if (!read_other_cells(&reader, false, error) || !read_other_cells(&reader, true, error))
        return at_cell(roster, reader.column, error);
    if (!recruit(&roster->battle->game, name, true, NULL, &description, error)) {
        const bool name_is_wrong = unit_named(&roster->battle->game, name) || unit_name_fault(name);
        return at_cell(roster, roster->place[name_is_wrong ? C_NAME : C_FIGURES], error);
    }
    roster->units++;
    roster->has_sides |= *description.side != '\0';
    if (!*description.side)
        note_passed_over(&roster->notes->sideless, excerpt(row->line, name).text);
    return true;
}

/* A bad row does not stop the reading, so that all can be named at once. */
static bool take_row(void *data, const struct csv_row *row, assegai_error *error)
{
    struct roster *roster = data;
    if (row->line == roster->header_line)
        return read_header(roster, row, error);
    if (read_row(roster, row, error))
        return true;
    if (error->code == ASSEGAI_ERROR_MEMORY)
        return false;
    error->line = row->line;
    add_bad_row(&roster->bad, error);
    return true;
}

static bool read_bytes(struct roster *roster, struct buffer *bytes, assegai_error *error)
{
    struct csv_file file;
    if (bytes->length > LARGEST_CSV_FILE)
        return over_limit(error, "[file-too-large] it is larger than the limit of 4 MiB.");
    const enum encoding encoding = bytes_to_text(bytes, encoding_of(bytes->data, bytes->length));
    if (bytes->failed)
        return no_memory(error);
    if (encoding == NOT_TEXT)
        return bad_input(error,
                         "[not-text] it is not text; in the spreadsheet, save it as CSV UTF-8.");
    if (!find_csv_header(buffer_text(bytes), header_likeness, &file, error))
        return false;
    if (!file.header_line)
        return bad_input(
            error, "[header-missing] no row names the columns; a roster needs a header with name, "
                   "figures and weapon.");
    roster->notes->windows_1252 = encoding == WINDOWS_1252;
    roster->notes->titled = file.titled;
    roster->header_line = file.header_line;
    return read_csv_rows(&file, take_row, roster, error) &&
           (roster->units || roster->bad.count ||
            bad_input(error, "[no-units] it has a header but no units."));
}

bool read_roster(struct buffer *bytes, const char *name, struct battle *battle,
                 struct roster_notes *notes, assegai_error *error)
{
    struct roster roster = {.battle = battle, .notes = notes};
    assegai_error fault = {0};
    if (!read_bytes(&roster, bytes, &fault)) {
        if (fault.code == ASSEGAI_ERROR_MEMORY)
            return no_memory(error);
        add_bad_row(&roster.bad, &fault);
    }
    if (!roster.has_sides)
        *notes->sideless.text = '\0';
    return !roster.bad.count || tell_of_bad_rows(&roster.bad, name, error);
}
