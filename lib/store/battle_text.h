/* A battle as JSON Lines, each line sealed by a checksum that also covers the lines before it. */
#ifndef STORE_BATTLE_TEXT_H
#define STORE_BATTLE_TEXT_H

#include "store/codec.h"

/* What a battle file begins with. */
#define BATTLE_SIGNATURE "{\"format\":\"" FORMAT_NAME "\""

/* Writes the checksum into a line that ends with room for it. `sum` is the last line's, and
 * becomes this one's. False if the line has no such room. */
bool seal_line(char *line, size_t length, uint32_t *sum);

/* Appends a record as a sealed line, and frees the record. */
bool write_record(assegai_result *record, uint32_t *sum, struct buffer *out, assegai_error *error);

/* The whole battle, with all that could be undone or redone. */
bool write_battle(const struct battle *battle, uint32_t *sum, struct buffer *out,
                  assegai_error *error);

/* Where the good part of a file ends. */
struct ending {
    long long size;
    uint32_t sum;
    bool unended; /* the last good line lacks its newline */
    int torn;     /* the number of a last line that was dropped, or 0 */
};

/* The caller frees the battle. `name` is for errors. */
struct battle *read_battle(FILE *stream, const char *name, struct ending *ending,
                           assegai_error *error);

#endif
