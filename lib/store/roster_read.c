/* A roster's rows: which are units, and what unit each one makes. */
#include "base/encoding.h"
#include "base/utf8.h"
#include "store/recruit.h"
#include "store/roster_reader.h"
#include <string.h>

/* A row on its way to being a unit. */
struct draftee {
    struct roster *roster;
    const struct sheet_row *row;
    struct sentence sentence;
    assegai_result *reply;
    int stated; /* figures, in their own column */
    int column; /* that is being read */
};

static const char *cell_at(const struct roster *roster, const struct sheet_row *row, int column)
{
    const struct column *kind = &roster->column[column];
    const char *cell = row->cell[column];
    if (kind->kind == C_PROPERTY && (kind->index == P_SIDE || kind->index == P_PARENT))
        return is_no_name(cell) ? "" : cell;
    return is_blank(&roster->battle->book, cell) ? "" : cell;
}

static const char *turn_to(struct draftee *draftee, int column)
{
    draftee->column = column;
    return cell_at(draftee->roster, draftee->row, column);
}

static struct phrase excerpt(int line, const char *cell)
{
    return phrase("line %d (%s)", line, shown(&(struct token){.text = cell}).text);
}

static bool read_number_of_figures(struct draftee *draftee, assegai_error *error)
{
    const struct description *description = draftee->sentence.description;
    const char *cell = turn_to(draftee, draftee->roster->place[C_FIGURES]);
    const bool may_be_none =
        description->rearm ? description->rearm == UNARMED + 1 : !description->template;
    if (!parse_cell_number(cell, &draftee->stated) || draftee->stated < !may_be_none ||
        draftee->stated > MAX_FIGURES)
        return bad_input(error, "Give a whole number of figures from 1 to 1,000, not `%.40s`.",
                         draftee->row->cell[draftee->column]);
    if (draftee->column + 1 < draftee->row->cells &&
        !strcmp(draftee->row->cell[draftee->column + 1], "000"))
        return bad_input(error, "A comma has cut `%d,000` in two: leave it out.", draftee->stated);
    return true;
}

/* With 20 figures, `spear x20` counts spears but `spear x3` counts units, as it does when typed. */
static bool read_weapon(struct draftee *draftee, const char *cell, assegai_error *error)
{
    struct description typed = {0};
    struct sentence trial = draftee->sentence;
    assegai_error fault = {0};
    int figures;
    trial.description = &typed;
    if (parse_cell_number(draftee->row->cell[draftee->roster->place[C_FIGURES]], &figures) &&
        read_text(cell, &trial, &fault) && typed.rearm && !typed.guns && typed.copies &&
        typed.copies != figures) {
        note_passed_over(&draftee->roster->notes->copied, excerpt(draftee->row->line, cell).text);
        return read_cell_words(draftee->reply, cell, &draftee->sentence, error);
    }
    return fault.code == ASSEGAI_ERROR_MEMORY
               ? no_memory(error)
               : read_cell_weapons(draftee->reply, cell, &draftee->sentence, error);
}

/* The weapon cell holds one weapon for them all, or counts that add up, or a gun that they serve,
 * or a template. */
static bool read_figures(struct draftee *draftee, assegai_error *error)
{
    struct description *description = draftee->sentence.description;
    const char *weapon = turn_to(draftee, draftee->roster->place[C_WEAPON]);
    if (!*weapon)
        return bad_input(error, "The weapon is empty: name one, or write `unarmed`.");
    if (!read_weapon(draftee, weapon, error))
        return false;
    if (!changes_figures(description) || description->bare)
        return bad_input(error, "`%.40s` is not a weapon: `weapon` lists them.", weapon);
    if (!*turn_to(draftee, draftee->roster->place[C_FIGURES]) &&
        (description->template || description->figures))
        return true;
    if (!read_number_of_figures(draftee, error))
        return false;
    if (description->figures)
        return description->figures == draftee->stated ||
               bad_input(error, "It says %d figures, but the weapons add up to %d.",
                         draftee->stated, description->figures);
    description->figures = draftee->stated;
    description->bare = description->rearm ? 0 : draftee->stated;
    memset(description->weapon, max_int(0, description->rearm - 1), (size_t)draftee->stated);
    description->rearm = 0;
    return true;
}

/* A number under `guns` counts the one kind of gun that the rest of the row names. */
static bool count_guns(struct draftee *draftee, int count, assegai_error *error)
{
    struct description *description = draftee->sentence.description, copy = *description;
    struct unit_room room;
    struct unit *unit = unit_init(&room, "");
    if (!describe(draftee->sentence.book, &copy, false, unit, error))
        return false;
    if (unit->gun_count == count)
        return true;
    if (!unit->gun_count)
        return bad_input(error, "Which guns? Name them, as in `%d light-gun`.", count);
    if (unit->gun_count > 1 || count < 1)
        return bad_input(error, "It says %d gun%s, but the rest of the row has %d.", count,
                         plural(count), unit->gun_count);
    description->guns = 0;
    return read_text(
        phrase("%d %s", count, draftee->sentence.book->weapon[unit->gun[0].weapon].name).text,
        &draftee->sentence, error);
}

/* A Unit Value gives way to what the row says in our own columns. */
static bool read_unit_value(struct draftee *draftee, const char *cell, assegai_error *error)
{
    struct description *description = draftee->sentence.description;
    const struct description before = *description;
    assegai_error fault = {0};
    if (read_cell_property(draftee->reply, P_QUALITY, cell, &draftee->sentence, &fault) &&
        description->figures == before.figures)
        return true;
    *description = before;
    note_passed_over(&draftee->roster->notes->cells, excerpt(draftee->row->line, cell).text);
    return fault.code != ASSEGAI_ERROR_MEMORY || no_memory(error);
}

static bool pass_over(struct draftee *draftee, const char *cell, assegai_error *error)
{
    struct roster *roster = draftee->roster;
    struct column *column = &roster->column[draftee->column];
    if (draftee->column >= roster->columns)
        return bad_input(error, "This cell has no heading; is a comma unquoted?");
    if (!*column->title && !column->noted)
        note_passed_over(&roster->notes->columns,
                         phrase("column %d, which has no heading but holds `%s`",
                                draftee->column + 1, shown(&(struct token){.text = cell}).text)
                             .text);
    column->noted = true;
    return true;
}

static bool check_side(const struct battle *battle, const char *side, assegai_error *error)
{
    const struct phrase twin = twin_side(battle, side);
    return !*twin.text ||
           bad_input(error, "`%s` and `%s` would be two sides: spell them alike.", twin.text, side);
}

static bool read_cell(struct draftee *draftee, const char *cell, assegai_error *error)
{
    const struct column *column = &draftee->roster->column[draftee->column];
    const bool none = utf8_same(cell, "none");
    int count;
    if (column->kind > C_UNIT_VALUE && is_failed_formula(cell))
        return bad_input(error, "`%s` is a formula that went wrong: mend it, or empty the cell.",
                         cell);
    switch (column->kind) {
    case C_IGNORED:
        return pass_over(draftee, cell, error);
    case C_WORDS:
        return none || read_cell_words(draftee->reply, cell, &draftee->sentence, error);
    case C_GUNS:
        return none || parse_cell_number(cell, &count) ||
               read_cell_weapons(draftee->reply, cell, &draftee->sentence, error);
    case C_TRAIT:
        return read_cell_trait(column->word, cell, &draftee->sentence, error);
    case C_PROPERTY:
        return read_cell_property(draftee->reply, column->index, cell, &draftee->sentence, error) &&
               (column->index != P_SIDE ||
                check_side(draftee->roster->battle, draftee->sentence.description->side, error));
    default:
        return true;
    }
}

static bool holds_words(const struct column *column)
{
    return column->kind == C_WEAPON || column->kind == C_WORDS || column->kind == C_GUNS ||
           (column->kind == C_PROPERTY && column->index != P_SIDE && column->index != P_PARENT);
}

/* No other cell may add to the figures that the row has stated. */
static bool read_other_cells(struct draftee *draftee, assegai_error *error)
{
    const struct description *description = draftee->sentence.description;
    for (int i = 0; i < draftee->row->cells; i++) {
        const int figures = description->figures, bare = description->bare;
        const char *cell = turn_to(draftee, i);
        if (*cell && !read_cell(draftee, cell, error))
            return false;
        if (description->figures > figures &&
            (draftee->stated || (figures && description->bare > bare)))
            return bad_input(error,
                             "`%.40s` would add figures to the %d that it has: count them only "
                             "under `figures` and `weapon`.",
                             cell, figures);
        if (holds_words(&draftee->roster->column[i]) && *comment_in(cell))
            note_passed_over(&draftee->roster->notes->cells,
                             excerpt(draftee->row->line, comment_in(cell)).text);
    }
    return true;
}

/* These depend on all the others, wherever they stand. */
static bool read_last_cells(struct draftee *draftee, assegai_error *error)
{
    for (int i = 0; i < draftee->row->cells; i++) {
        const enum column_kind kind = draftee->roster->column[i].kind;
        const char *cell = turn_to(draftee, i);
        int count;
        if ((kind == C_GUNS && parse_cell_number(cell, &count) &&
             !count_guns(draftee, count, error)) ||
            (kind == C_UNIT_VALUE && *cell && !read_unit_value(draftee, cell, error)))
            return false;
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
static bool is_total(const struct roster *roster, const struct sheet_row *row)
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
static bool is_title(const struct roster *roster, const struct sheet_row *row)
{
    int filled = 0;
    for (int i = 0; i < row->cells; i++) {
        const struct column *column = &roster->column[i];
        const char *cell = cell_at(roster, row, i);
        if (is_uncut_row(cell) && (column->kind != C_IGNORED || row->cells == 1))
            return false;
        /* A sheet may have the side filled down through its titles. */
        const bool is_side = i && column->kind == C_PROPERTY && column->index == P_SIDE;
        if (*cell && column->kind != C_IGNORED && !is_side)
            filled += i && (holds_words(column) || column->kind == C_TRAIT) ? 2 : 1;
    }
    return filled < 2;
}

/* Only a row that makes no unit is looked at so: a unit may be called Total. */
static bool skip_row(struct roster *roster, const struct sheet_row *row)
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

static bool take_row(void *data, const struct sheet_row *row, assegai_error *error)
{
    struct roster *roster = data;
    struct description description = {0};
    struct draftee draftee = {
        .roster = roster,
        .row = row,
        .reply = roster->notes->reply,
        .sentence = {&roster->battle->book, U_DESCRIBE | U_NEW_UNIT, 0, &description, NULL},
        .column = roster->place[C_NAME]};
    char name[NAME_SIZE];
    if (row->line == roster->header_line)
        return true;
    if (!read_cell_name(row->cell[draftee.column], name, error) || !read_figures(&draftee, error)) {
        if (error->code == ASSEGAI_ERROR_MEMORY || skip_row(roster, row))
            return error->code != ASSEGAI_ERROR_MEMORY;
        if (header_likeness(row))
            return bad_input(error, "this header is not like the first; give each table the same "
                                    "columns, or a file of its own.");
        return at_cell(roster, draftee.column, error);
    }
    if (!read_other_cells(&draftee, error) || !read_last_cells(&draftee, error))
        return at_cell(roster, draftee.column, error);
    roster->units++;
    if (recruit(&roster->battle->game, name, true, &description, error))
        return true;
    const bool name_is_wrong = unit_named(&roster->battle->game, name) || unit_name_fault(name);
    return at_cell(roster, roster->place[name_is_wrong ? C_NAME : C_FIGURES], error);
}

static bool read_bytes(struct roster *roster, struct buffer *bytes, assegai_error *error)
{
    struct sheet sheet;
    if (bytes->length > LARGEST_SHEET)
        return over_limit(error, "it is larger than the limit of 4 MiB.");
    const enum encoding encoding = bytes_to_text(bytes, encoding_of(bytes->data, bytes->length));
    if (bytes->failed)
        return no_memory(error);
    if (encoding == NOT_TEXT)
        return bad_input(error, "it is not text; in the spreadsheet, save it as CSV UTF-8.");
    if (!find_sheet(buffer_text(bytes), header_likeness, &sheet, error))
        return false;
    if (!sheet.header_line)
        return bad_input(error, "no row names the columns; a roster needs a header with name, "
                                "figures and weapon.");
    roster->notes->windows_1252 = encoding == WINDOWS_1252;
    roster->notes->titled = sheet.titled;
    return read_header(roster, &sheet, error) && read_sheet(&sheet, take_row, roster, error) &&
           (roster->units || bad_input(error, "it has a header but no units."));
}

bool read_roster(struct buffer *bytes, const char *name, struct battle *battle,
                 struct roster_notes *notes, assegai_error *error)
{
    struct roster roster = {.battle = battle, .notes = notes};
    assegai_error fault = {0};
    if (read_bytes(&roster, bytes, &fault))
        return true;
    if (fault.line)
        error_prefix(&fault, "%.150s, line %d", name, fault.line);
    else if (fault.code != ASSEGAI_ERROR_MEMORY)
        error_prefix(&fault, "%.150s", name);
    if (error)
        *error = fault;
    return false;
}
