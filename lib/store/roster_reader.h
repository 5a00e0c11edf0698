/* What the parts of the roster reader share: its header, its cells and its rows. */
#ifndef STORE_ROSTER_READER_H
#define STORE_ROSTER_READER_H

#include "store/roster.h"
#include "store/sheet.h"
#include "words/description.h"

enum column_kind {
    C_IGNORED,
    C_NAME,
    C_FIGURES,
    C_WEAPON,
    C_UNIT_VALUE,
    C_WORDS,
    C_GUNS,
    C_PROPERTY,
    C_TRAIT
};

struct column {
    enum column_kind kind;
    int index;        /* of its property */
    const char *word; /* its trait or ability */
    bool on_trial;    /* a heading that once meant nothing, and counts only if every cell fits */
    char title[WORD_SIZE];
    enum column_kind might_be; /* by a heading that is not our own, if its cells bear that out */
    int fitting, unfitting;    /* cells that do, and that do not */
    bool noted;
};

struct roster {
    struct battle *battle;
    struct roster_notes *notes;
    struct column column[MOST_COLUMNS];
    int columns, place[C_UNIT_VALUE + 1]; /* -1 for one that it lacks */
    int header_line, units;
    bool has_machines; /* it has a column for armour class, so `size` is no count of figures */
};

/* roster_header.c */

header_fn header_likeness;

/* Settles what each column is. */
bool read_header(struct roster *roster, const struct sheet *sheet, assegai_error *error);

bool repeats_header(const struct roster *roster, const struct sheet_row *row);

/* Puts the column in front of an error. Always false. */
bool at_cell(const struct roster *roster, int column, assegai_error *error);

/* Adds to a list of what was passed over, as long as there is room. */
void note_passed_over(struct phrase *list, const char *item);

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

bool read_cell_name(const char *cell, char *name, assegai_error *error);
bool read_cell_words(assegai_result *reply, const char *cell, const struct sentence *sentence,
                     assegai_error *error);
bool read_cell_weapons(assegai_result *reply, const char *cell, const struct sentence *sentence,
                       assegai_error *error);
bool read_cell_trait(const char *trait, const char *cell, const struct sentence *sentence,
                     assegai_error *error);
bool read_cell_property(assegai_result *reply, int property, const char *cell,
                        const struct sentence *sentence, assegai_error *error);

#endif
