/* A battle file that is kept open, and given each change before the change counts. */
#ifndef HOST_JOURNAL_H
#define HOST_JOURNAL_H

#include "host/files.h"
#include "store/battle_text.h"
#include <sys/types.h>
#include <time.h>

struct journal {
    int fd;
    pid_t opener;
    struct ending end;
    struct fingerprint print; /* of the file as it was left, with any bytes past the end */
    struct timespec touched;  /* when that was */
    const char *name;         /* as it was given: the end of `path` */
    char path[];              /* from the root, since the host may change its folder */
};

/* If the file holds a battle it is returned in `found`, for the caller to free; otherwise `fresh`
 * is written there. */
struct journal *journal_open(const char *path, const struct battle *fresh, struct battle **found,
                             assegai_error *error);

/* Whether the file is still in its place, and holds just what was written to it. */
bool journal_intact(const struct journal *journal);

/* Whether writing to the path would write where the journal's file is, or was. */
bool journal_is_at(const struct journal *journal, const char *path);

/* Returns when the record is on the disk, or else leaves the file as it was. Frees the record.
 * If the file is not intact, the error advises `save` only to one who may. */
bool journal_append(struct journal *journal, assegai_result *record, bool may_save,
                    assegai_error *error);

/* Lets the file be replaced. The next record takes the lock again. */
void journal_unlock(struct journal *journal);

/* Takes over a locked file to which the battle's text has just been written. */
void journal_resume(struct journal *journal, int fd, const struct buffer *text, uint32_t sum);

void journal_close(struct journal *journal);

#endif
