/* What one cell of a roster says. */
#include "base/utf8.h"
#include "game/forces.h"
#include "store/roster_reader.h"
#include <string.h>
#include <utf8proc.h>

void key_of(const char *cell, char key[WORD_SIZE])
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

/* In any letter case. The list ends in NULL. */
static bool is_one_of(const char *cell, const char *const *list)
{
    while (*list && !utf8_same(cell, *list))
        list++;
    return *list;
}

bool is_no_name(const char *cell)
{
    static const char *const marks[] = {"",     "-",   "--",  "\u2013", "\u2014",
                                        "null", "n/a", "\\N", NULL};
    return is_one_of(cell, marks);
}

/* A house weapon or template keeps its name, whatever that is. */
bool is_blank(const struct rulebook *book, const char *cell)
{
    static const char *const marks[] = {"na", "nan", "nil", NULL};
    char key[WORD_SIZE];
    struct word word;
    key_of(cell, key);
    return !*cell || ((is_no_name(cell) || is_one_of(cell, marks)) && !find_word(book, key, &word));
}

bool is_failed_formula(const char *cell)
{
    static const char *const marks[] = {"#N/A",    "#REF!", "#VALUE!", "#NAME?",
                                        "#DIV/0!", "#NUM!", "#NULL!",  NULL};
    return is_one_of(cell, marks);
}

/* With letters in their ordinary forms, and no punctuation at its end. */
static struct phrase bare_name(const char *name)
{
    utf8proc_int32_t codes[4 * NAME_SIZE];
    const utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)name, 0, codes, COUNT(codes),
                           UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT);
    if (count >= 0 && count < COUNT(codes) &&
        utf8proc_reencode(codes, count, UTF8PROC_COMPOSE) >= 0)
        name = (const char *)codes;
    int length = (int)strlen(name);
    while (length > 1 && strchr(".,;:!?", name[length - 1]))
        length--;
    return phrase("%.*s", length, name);
}

struct phrase twin_side(const struct battle *battle, const char *side)
{
    const struct sides sides = sides_of(&battle->game);
    for (int i = 0; i < sides.count; i++)
        if (!utf8_same(side_name(&battle->game, sides.side[i]), side) &&
            utf8_same(bare_name(side_name(&battle->game, sides.side[i])).text,
                      bare_name(side).text))
            return phrase("%s", side_name(&battle->game, sides.side[i]));
    return (struct phrase){""};
}

/* A spreadsheet may show a whole number as 12.0 or 12,00, and may mark it as text. Three noughts
 * after a point might be either decimals or thousands, and are not guessed at. */
static struct phrase plain_number(const char *cell)
{
    static const char *const thousands[] = {",000",      " 000",   "'000",    "\u00a0000",
                                            "\u202f000", ",000.0", ",000.00", NULL};
    struct phrase number = phrase("%s", cell + (*cell == '\''));
    const int digits = (int)strspn(number.text, "0123456789");
    char *point = number.text + digits;
    const size_t zeros = *point ? strspn(point + 1, "0") : 0;
    if (digits && *number.text != '0' && is_one_of(point, thousands))
        return phrase("%.*s000", digits, number.text);
    if (digits && (*point == '.' || *point == ',') && !point[1 + zeros] && zeros != 3)
        *point = '\0';
    return number;
}

bool parse_cell_number(const char *cell, int *number)
{
    return parse_whole(plain_number(cell).text, number);
}

/* The writer puts an apostrophe before whatever a spreadsheet would take for a formula. */
bool read_cell_name(const char *cell, char *name, assegai_error *error)
{
    const char *first = cell + strspn(cell, "'");
    struct buffer quoted = {0};
    struct tokens tokens = {0};
    cell += first > cell && *first && strchr("=+-@", *first);
    const char *fault = name_fault(cell);
    if (fault)
        return bad_input(error, "[bad-name] The name %s{reason}.", fault);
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

const char *comment_in(const char *cell)
{
    bool quoted = false;
    const char *next = cell;
    for (; *next; next++) {
        if (*next == '#' && !quoted && (next == cell || strchr(" \t\n", next[-1])))
            break;
        quoted ^= *next == '"';
    }
    return next;
}

/* A remark may follow a #, but a word for the unit would be lost there. */
static bool check_comment(const char *cell, const struct rulebook *book, assegai_error *error)
{
    static const char gaps[] = "# ,;\t\n";
    for (const char *next = comment_in(cell); *(next += strspn(next, gaps));) {
        const int length = (int)strcspn(next, gaps);
        char key[WORD_SIZE];
        struct word word;
        key_of(phrase("%.*s", length, next).text, key);
        if (find_word(book, key, &word) && word.uses & U_DESCRIBE)
            return bad_input(error,
                             "[word-in-comment] `#` begins a comment, so `%s`{word} would be lost: "
                             "take out the `#`, or "
                             "give remarks a column of their own.",
                             key);
        next += length;
    }
    return true;
}

bool read_cell_words(assegai_result *reply, const char *cell, const struct sentence *sentence,
                     assegai_error *error)
{
    return check_comment(cell, sentence->book, error) &&
           read_text_for(reply, cell, sentence, error);
}

/* Takes `x12` or `x 12`, and returns the number; otherwise 0. X1 to X3 are Unit Values. */
static int take_times(struct reader *reader)
{
    const struct token *token = reader->next;
    int times;
    if (at_end(reader) || token->key[0] != 'x')
        return 0;
    const bool apart = !token->key[1] && token + 1 < reader->end;
    if (!parse_whole(apart ? token[1].key : token->key + 1, &times) || times < 1 ||
        (!apart && token->text[0] == 'X' && times <= 3))
        return 0;
    reader->next += 1 + apart;
    return times;
}

bool read_weapons(int count, int weapon, const struct sentence *sentence, assegai_error *error)
{
    const struct rulebook *book = sentence->book;
    return read_text(
        phrase("%d %s", count, typed_word(book, W_WEAPON, book->weapon[weapon].name).text).text,
        sentence, error);
}

/* Reads a word, and the count after it if it is a weapon. */
static bool read_weapon_word(struct reader *reader, const struct sentence *sentence)
{
    struct description *description = sentence->description;
    const int guns = description->guns, rearm = description->rearm;
    const bool counted = looks_numeric(reader->next->key);
    if (!read_any_word(reader, sentence))
        return false;
    const bool gun = description->guns > guns, small_arm = description->rearm != rearm;
    const int times =
        (gun || small_arm) && !counted && !description->template ? take_times(reader) : 0;
    if (!times)
        return true;
    const int weapon = gun ? description->gun[guns] : description->rearm - 1;
    description->guns = guns;
    description->rearm = rearm;
    return read_weapons(times, weapon, sentence, reader->error);
}

/* Under such a heading, `2 light` can only be guns. */
static bool is_class_of_gun(const char *cell, const struct rulebook *book)
{
    char key[WORD_SIZE];
    struct word word;
    key_of(cell + strspn(cell, "0123456789 "), key);
    return (!find_word(book, key, &word) || word.kind == W_CHOICE) &&
           find_word(book, phrase("%s-gun", key).text, &word) && word.kind == W_WEAPON;
}

/* Here `x12` counts weapons. It makes twelve units only of what has its size already. */
bool read_cell_weapons(assegai_result *reply, const char *cell, const struct sentence *sentence,
                       assegai_error *error)
{
    const struct description *description = sentence->description;
    const int copies = description->copies;
    struct tokens tokens = {0};
    char key[WORD_SIZE];
    struct word word;
    key_of(cell, key);
    if (strlen(key) == strlen(cell) &&
        find_word_of(sentence->book, key, BIT(W_WEAPON) | BIT(W_TEMPLATE), &word))
        return read_text(key, sentence, error);
    if (is_class_of_gun(cell, sentence->book))
        return read_text(phrase("%s-gun", cell).text, sentence, error);
    bool good = check_comment(cell, sentence->book, error) &&
                tokenize_among(cell, NULL, reply, &tokens, error);
    bool counted = false;
    if (good)
        for (struct reader reader = reader_of(&tokens, error); good && !at_end(&reader);) {
            counted |= looks_numeric(reader.next->key);
            good = read_weapon_word(&reader, sentence);
        }
    tokens_free(&tokens);
    return good && (description->copies == copies || counted || description->template ||
                    bad_input(error,
                              "[weapons-or-units] `x%d`{word} could count weapons or units: put "
                              "the count before the "
                              "weapon, or `x%d` under `words`.",
                              description->copies, description->copies));
}

bool read_cell_trait(const struct word *trait, const char *cell, const struct sentence *sentence,
                     assegai_error *error)
{
    static const char *const no[] = {"no", "n", "false", "0", "-", "none", NULL};
    static const char *const yes[] = {"yes", "y", "true", "1", "x", "metal", NULL};
    if (is_one_of(plain_number(cell).text, no))
        return true;
    if (is_one_of(plain_number(cell).text, yes))
        return read_text(typed_word(sentence->book, trait->kind, trait->name).text, sentence,
                         error);
    if (trait->kind == W_TRAIT && traits[trait->index].trait == T_METAL_ARMOUR &&
        (*cell | 32) == 'd' && is_digit(cell[1]))
        return read_cell_property(NULL, P_ARMOUR, cell, sentence, error);
    return bad_input(error, "[not-yes-or-no] Write yes or no, not `%.40s`{word}.", cell);
}

bool read_cell_property(assegai_result *reply, int property, const char *cell,
                        const struct sentence *sentence, assegai_error *error)
{
    const struct property_row *row = &properties[property];
    struct description *description = sentence->description;
    if (property == P_SIDE || property == P_PARENT) {
        description->given |= BIT(property);
        return read_cell_name(cell, property == P_SIDE ? description->side : description->parent,
                              error);
    }
    struct phrase value = plain_number(cell);
    if (property == P_COVER && utf8_same(cell, "none"))
        return true;
    /* "open order" and "soft cover" are words by themselves; "soft" is short for one. */
    const bool is_word = row->bare && strpbrk(cell, " -\xa0");
    const bool faces = row->field.spec.type == V_DIE && looks_numeric(value.text);
    char key[WORD_SIZE];
    struct word word;
    key_of(cell, key);
    if (is_word && find_built_in(sentence->book, key, &word) && word.kind == W_CHOICE)
        return read_text(phrase(BUILT_IN "%s", key).text, sentence, error);
    const struct phrase name = typed_word(sentence->book, W_PROPERTY, row->field.name);
    return read_cell_words(
        reply, phrase("%s %s%s", is_word ? "" : name.text, faces ? "d" : "", value.text).text,
        sentence, error);
}
