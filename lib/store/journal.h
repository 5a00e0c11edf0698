/* A battle file that is kept open, and given each change before the change counts. */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "store/battle_text.h"

struct journal {
    int fd;
    struct ending end;
    bool untidy; /* there may be bytes past the end */
    char path[];
};

/* If the file holds a battle it is returned in `found`, for the caller to free; otherwise `fresh`
 * is written there. */
struct journal *journal_open(const char *path, const struct battle *fresh, struct battle **found,
                             assegai_error *error);

/* Returns when the record is on the disk, or else leaves the file as it was. Frees the record. */
bool journal_append(struct journal *journal, assegai_result *record, assegai_error *error);

void journal_close(struct journal *journal);

#endif
