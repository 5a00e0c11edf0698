/* What the parts of the roster reader share: its header, its cells and its rows. */
#ifndef STORE_ROSTER_READER_H
#define STORE_ROSTER_READER_H

#include "store/csv_file.h"
#include "store/roster.h"
#include "words/description.h"

enum column_kind {
    C_NAME,
    C_FIGURES,
    C_WEAPON,
    C_WORDS,
    C_GUNS,
    C_UNIT_VALUE,
    C_PROPERTY,
    C_TRAIT,
    C_IGNORED
};
#define NEEDED_COLUMNS 3
_Static_assert(C_NAME < NEEDED_COLUMNS && C_FIGURES < NEEDED_COLUMNS && C_WEAPON < NEEDED_COLUMNS,
               "a needed column's kind is its index in `place`");

struct column {
    enum column_kind kind;
    struct word word; /* its property, trait or ability */
    char title[WORD_SIZE];
    bool is_loose; /* its heading often means something else, so a cell may be passed over */
    const struct column *rival; /* one that gave way to it, though both headings are synonyms */
    int read, passed;           /* the line of the first cell that was, or 0 */
};

/* The faults of a roster's rows. It keeps more than one sentence could tell. */
struct bad_rows {
    int count;
    assegai_error fault[5];
    int line[60];
};

struct roster {
    struct battle *battle;
    struct roster_notes *notes;
    struct column column[MOST_COLUMNS];
    int columns, place[NEEDED_COLUMNS];
    int header_line, units;
    bool has_sides;
    struct bad_rows bad;
};

static inline bool holds_property(const struct column *column, enum property property)
{
    return column->kind == C_PROPERTY && column->word.index == (int)property;
}

/* bad_rows.c */

/* `fault` has its line, or 0 if it is of the whole file. */
void add_bad_row(struct bad_rows *rows, const assegai_error *fault);

/* The error is the first fault. The rest follow it in full while there is room, then by their
 * lines, and then as a count. Always false. */
bool tell_of_bad_rows(const struct bad_rows *rows, const char *file, assegai_error *error);

/* roster_header.c */

header_fn header_likeness;

/* Settles what each column is, by the headings alone. */
bool read_header(struct roster *roster, const struct csv_row *row, assegai_error *error);

bool repeats_header(const struct roster *roster, const struct csv_row *row);

/* Puts the column in front of an error. Always false. */
bool at_cell(const struct roster *roster, int column, assegai_error *error);

void note_passed_over(struct short_list *list, const char *item);

/* roster_cells.c. Each reader adds what a cell says to the sentence's description; a
 * `reply` that is not NULL is told of words that were cut short. */

/* In lower case, with hyphens for spaces. */
void key_of(const char *cell, char key[WORD_SIZE]);

/* Nothing, or what people and databases write for nothing. */
bool is_blank(const struct rulebook *book, const char *cell);

/* The same for a side or a parent, which could be called almost anything. */
bool is_no_name(const char *cell);

/* What a spreadsheet shows where a formula went wrong. */
bool is_failed_formula(const char *cell);

/* A side in the battle that differs from this one only in form, as "Zulus." from "Zulus", or "". */
struct phrase twin_side(const struct battle *battle, const char *side);

/* A whole number, however a spreadsheet shows it. */
bool parse_cell_number(const char *cell, int *number);

/* Where a comment begins, or the end of the cell. */
const char *comment_in(const char *cell);

/* As if the count and the weapon had been typed. */
bool read_weapons(int count, int weapon, const struct sentence *sentence, assegai_error *error);

bool read_cell_name(const char *cell, char *name, assegai_error *error);
bool read_cell_words(assegai_result *reply, const char *cell, const struct sentence *sentence,
                     assegai_error *error);
bool read_cell_weapons(assegai_result *reply, const char *cell, const struct sentence *sentence,
                       assegai_error *error);
bool read_cell_trait(const struct word *trait, const char *cell, const struct sentence *sentence,
                     assegai_error *error);
bool read_cell_property(assegai_result *reply, int property, const char *cell,
                        const struct sentence *sentence, assegai_error *error);

#endif
