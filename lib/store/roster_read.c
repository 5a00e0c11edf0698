#include "base/utf8.h"
#include "store/recruit.h"
#include "store/roster.h"
#include "store/sheet.h"
#include <string.h>

enum column_kind { C_IGNORED, C_NAME, C_FIGURES, C_WEAPON, C_WORDS, C_PROPERTY, C_TRAIT };

struct column {
    enum column_kind kind;
    int index;
    char title[WORD_SIZE];
};

struct roster {
    struct battle *battle;
    struct phrase *ignored;
    struct column column[MOST_COLUMNS];
    int columns, place[C_WEAPON + 1];
    int rows;
};

static const struct {
    const char *title;
    enum column_kind kind;
} own_columns[] = {{"name", C_NAME},   {"figures", C_FIGURES}, {"weapon", C_WEAPON},
                   {"words", C_WORDS}, {"guns", C_WORDS},      {"template", C_WORDS}};

/* In lower case, with hyphens for spaces. */
static void key_of(const char *cell, char key[WORD_SIZE])
{
    size_t length = 0;
    for (const char *next = cell; *next && length < WORD_SIZE - 1;) {
        const int code = utf8_next(&next);
        if (code == ' ' || code == '_' || code == 0xa0)
            key[length++] = '-';
        else
            key[length++] =
                (char)(code < '!' || code > '~' ? '?'
                                                : code + (code >= 'A' && code <= 'Z' ? 32 : 0));
    }
    key[length] = '\0';
}

static enum column_kind own_column(const char *key)
{
    for (int i = 0; i < COUNT(own_columns); i++)
        if (same_word(key, own_columns[i].title))
            return own_columns[i].kind;
    return C_IGNORED;
}

/* Two of the three are enough to know it by, so that the third can be asked for. */
static bool is_header(const struct sheet_row *row)
{
    int found = 0;
    for (int i = 0; i < row->cells; i++) {
        char key[WORD_SIZE];
        key_of(row->cell[i], key);
        found += own_column(key) >= C_NAME && own_column(key) <= C_WEAPON;
    }
    return found >= 2;
}

static bool at_cell(const struct roster *roster, int column, assegai_error *error)
{
    if (!error || error->code == ASSEGAI_ERROR_MEMORY)
        return false;
    const char *title = roster->column[column].title;
    error_prefix(error, "column %d%s", column + 1, *title ? phrase(" (%s)", title).text : "");
    error->column = column + 1;
    return false;
}

/* A column that is all but one of ours was surely meant to be, and must not be passed over. */
static bool ignore_column(struct roster *roster, const char *key, assegai_error *error)
{
    struct guess guess;
    guess_start(&guess, key, WORD_SIZE);
    guess.distance = 1;
    for (int i = 0; i < COUNT(own_columns); i++)
        guess_offer(&guess, own_columns[i].title, i);
    for (int i = 0; i < PROPERTY_COUNT; i++)
        guess_offer(&guess, properties[i].field.name, i);
    if (*guess.nearest.text && strlen(key) > 4)
        return bad_input(error, "Did you mean %s? Mend the heading.", guess.nearest.text);
    if (*key)
        phrase_add(roster->ignored, ", ", "%s", key);
    return true;
}

static bool read_column(struct roster *roster, int index, const char *cell, assegai_error *error)
{
    struct column *column = &roster->column[index];
    struct word word;
    key_of(cell, column->title);
    column->kind = own_column(column->title);
    if (column->kind == C_IGNORED) {
        const char *key = same_word(column->title, "armor") ? "armour" : column->title;
        if (!find_word(&roster->battle->book, key, &word) ||
            (word.kind != W_PROPERTY && word.kind != W_TRAIT))
            return ignore_column(roster, key, error);
        column->kind = word.kind == W_PROPERTY ? C_PROPERTY : C_TRAIT;
        column->index = word.index;
    }
    for (int i = 0; i < index; i++)
        if (column->kind != C_WORDS && roster->column[i].kind == column->kind &&
            roster->column[i].index == column->index)
            return bad_input(error, "Column %d has the same heading: keep one.", i + 1);
    if (column->kind <= C_WEAPON)
        roster->place[column->kind] = index + 1;
    return true;
}

static bool read_header(struct roster *roster, const struct sheet_row *row, assegai_error *error)
{
    roster->columns = row->cells;
    for (int i = 0; i < row->cells; i++)
        if (!read_column(roster, i, row->cell[i], error))
            return at_cell(roster, i, error);
    for (int kind = C_NAME; kind <= C_WEAPON; kind++)
        if (!roster->place[kind]--)
            return bad_input(error, "The header needs a column called %s.",
                             own_columns[kind - C_NAME].title);
    return true;
}

/* A spreadsheet may show a whole number as 12.0 or 12,00, and may mark it as text. */
static struct phrase plain_number(const char *cell)
{
    struct phrase number = phrase("%s", cell + (*cell == '\''));
    char *point = number.text + strspn(number.text, "0123456789");
    const size_t zeros = *point ? strspn(point + 1, "0") : 0;
    if (point > number.text && (*point == '.' || *point == ',') && !point[1 + zeros] && zeros != 3)
        *point = '\0';
    return number;
}

/* The writer puts an apostrophe before whatever a spreadsheet would take for a formula. */
static bool read_cell_name(const char *cell, char *name, assegai_error *error)
{
    const char *first = cell + strspn(cell, "'");
    struct buffer quoted = {0};
    struct tokens tokens = {0};
    cell += first > cell && *first && strchr("=+-@", *first);
    const char *fault = name_fault(cell);
    if (fault)
        return bad_input(error, "The name %s.", fault);
    /* It is spelt as it would be if it were typed, so that typing it finds it. */
    buffer_add(&quoted, "\"");
    for (const char *next = cell; *next;) {
        const char *start = next;
        const int code = utf8_next(&next);
        if (code == '"' || (code >= 0x201c && code <= 0x201f) || code == 0x2033)
            buffer_add(&quoted, "\"\"");
        else
            buffer_append(&quoted, start, (size_t)(next - start));
    }
    buffer_add(&quoted, "\"");
    bool good = quoted.failed ? no_memory(error) : tokenize(quoted.data, &tokens, error);
    if (good) {
        struct reader reader = reader_of(&tokens, error);
        good = read_name(&reader, "name", name);
    }
    tokens_free(&tokens);
    buffer_free(&quoted);
    return good;
}

static bool read_trait(const struct column *column, const char *cell,
                       const struct sentence *sentence, assegai_error *error)
{
    static const char *const answers[] = {"no",  "n", "false", "0", "-", "none",
                                          "yes", "y", "true",  "1", "x", "metal"};
    for (int i = 0; i < COUNT(answers); i++)
        if (utf8_same(plain_number(cell).text, answers[i]))
            return i < COUNT(answers) / 2 || read_text(traits[column->index].name, sentence, error);
    return bad_input(error, "Write yes or no, not `%.40s`.", cell);
}

static bool read_property(const struct column *column, const char *cell,
                          const struct sentence *sentence, assegai_error *error)
{
    const struct property_row *row = &properties[column->index];
    struct description *description = sentence->description;
    if (column->index == P_SIDE || column->index == P_PARENT) {
        description->given |= BIT(column->index);
        return read_cell_name(
            cell, column->index == P_SIDE ? description->side : description->parent, error);
    }
    struct phrase value = plain_number(cell);
    if (column->index == P_COVER && utf8_same(cell, "none"))
        return true;
    /* "open order" and "soft cover" are words by themselves; "soft" is short for one. */
    const bool word = row->bare && strpbrk(cell, " -\xa0");
    const bool faces = row->field.spec.type == V_DIE && looks_numeric(value.text);
    return read_text(
        phrase("%s %s%s", word ? "" : row->field.name, faces ? "d" : "", value.text).text, sentence,
        error);
}

/* The weapon cell holds one weapon for them all, or counts that add up, or a gun that they serve,
 * or a template. */
static bool read_figures(const struct roster *roster, const struct sheet_row *row,
                         const struct sentence *sentence, int *column, assegai_error *error)
{
    struct description *description = sentence->description;
    const char *weapon = row->cell[roster->place[C_WEAPON]];
    const struct phrase number = plain_number(row->cell[roster->place[C_FIGURES]]);
    int figures = 0;
    *column = roster->place[C_WEAPON];
    if (!*weapon)
        return bad_input(error, "The weapon is empty: name one, or write `unarmed`.");
    if (!read_text(weapon, sentence, error))
        return false;
    if (!changes_figures(description) || description->bare)
        return bad_input(error, "`%.40s` is not a weapon: `weapon` lists them.", weapon);
    *column = roster->place[C_FIGURES];
    if (!*number.text && (description->template || description->figures))
        return true;
    const bool may_be_none =
        description->rearm ? description->rearm == UNARMED + 1 : !description->template;
    if (!parse_whole(number.text, &figures) || figures < !may_be_none || figures > MAX_FIGURES)
        return bad_input(error, "Give a whole number of figures from 1 to 1,000, not `%.40s`.",
                         number.text);
    if (description->figures)
        return description->figures == figures ||
               bad_input(error, "It says %d figures, but the weapons add up to %d.", figures,
                         description->figures);
    description->figures = figures;
    description->bare = description->rearm ? 0 : figures;
    memset(description->weapon, max_int(0, description->rearm - 1), (size_t)figures);
    description->rearm = 0;
    return true;
}

static bool read_unit(struct roster *roster, const struct sheet_row *row, assegai_error *error)
{
    struct description description = {0};
    const struct sentence sentence = {&roster->battle->book, U_DESCRIBE | U_NEW_UNIT, 0,
                                      &description, NULL};
    char name[NAME_SIZE];
    int column = roster->place[C_NAME];
    if (!read_cell_name(row->cell[column], name, error) ||
        !read_figures(roster, row, &sentence, &column, error))
        return at_cell(roster, column, error);
    for (int i = 0; i < row->cells; i++) {
        const struct column *kind = &roster->column[i];
        const char *cell = row->cell[i];
        if (*cell && ((i >= roster->columns &&
                       !bad_input(error, "This cell has no heading; is a comma unquoted?")) ||
                      (kind->kind == C_WORDS && !read_text(cell, &sentence, error)) ||
                      (kind->kind == C_TRAIT && !read_trait(kind, cell, &sentence, error)) ||
                      (kind->kind == C_PROPERTY && !read_property(kind, cell, &sentence, error))))
            return at_cell(roster, i, error);
    }
    if (recruit(roster->battle, name, &description, error))
        return true;
    const bool name_is_wrong = unit_named(roster->battle, name) || unit_name_fault(name);
    return at_cell(roster, roster->place[name_is_wrong ? C_NAME : C_FIGURES], error);
}

static bool take_row(void *data, const struct sheet_row *row, assegai_error *error)
{
    struct roster *roster = data;
    return roster->rows++ ? read_unit(roster, row, error) : read_header(roster, row, error);
}

bool read_roster(const char *bytes, size_t size, const char *name, struct battle *battle,
                 struct phrase *ignored, assegai_error *error)
{
    struct roster roster = {.battle = battle, .ignored = ignored};
    if (read_sheet(bytes, size, is_header, take_row, &roster, error) &&
        (roster.rows > 1 || bad_input(error, "it has a header but no units.")))
        return true;
    if (error && error->line)
        error_prefix(error, "%.150s, line %d", name, error->line);
    else if (error && error->code != ASSEGAI_ERROR_MEMORY)
        error_prefix(error, "%.150s", name);
    return false;
}
