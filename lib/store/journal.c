#include "store/journal.h"
#include "store/files.h"
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool start_file(struct journal *journal, const struct battle *battle, assegai_error *error)
{
    struct buffer text = {0};
    int fd = -1;
    if (write_battle(battle, &journal->end.sum, &text, error))
        fd = replace_file(journal->path, text.data, text.length, error);
    journal->end.size = (long long)text.length;
    buffer_free(&text);
    if (fd < 0)
        return false;
    close(journal->fd);
    journal->fd = fd;
    return true;
}

static bool read_file(struct journal *journal, struct battle **found, assegai_error *error)
{
    FILE *stream = open_to_read(journal->path, false, error);
    if (!stream)
        return false;
    *found = read_battle(stream, journal->path, &journal->end, error);
    fclose(stream);
    if (*found && journal->end.torn)
        journal->untidy = ftruncate(journal->fd, (off_t)journal->end.size) != 0;
    return *found;
}

struct journal *journal_open(const char *path, const struct battle *fresh, struct battle **found,
                             assegai_error *error)
{
    const size_t size = strlen(path) + 1;
    struct journal *journal = calloc(1, sizeof *journal + size);
    *found = NULL;
    if (!journal) {
        (void)no_memory(error);
        return NULL;
    }
    memcpy(journal->path, path, size);
    const bool existed = access(path, F_OK) == 0;
    journal->fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOCTTY, 0666);
    if (journal->fd < 0) {
        error_file(error, errno, "open", path);
    } else if (lock_file(journal->fd, path, error)) {
        /* An empty file is all that a crash can leave of a battle that had not begun. */
        const bool empty = lseek(journal->fd, 0, SEEK_END) == 0;
        if (empty ? start_file(journal, fresh, error) : read_file(journal, found, error))
            return journal;
        if (empty && !existed)
            unlink(path);
    }
    journal_close(journal);
    return NULL;
}

static int append(struct journal *journal, const struct buffer *line)
{
    const off_t size = (off_t)journal->end.size;
    if (journal->untidy && ftruncate(journal->fd, size) != 0)
        return errno;
    const int number = write_at(journal->fd, line->data, line->length, size);
    journal->untidy = number && ftruncate(journal->fd, size) != 0;
    return number;
}

static bool still_there(const struct journal *journal, assegai_error *error)
{
    struct stat status;
    return (fstat(journal->fd, &status) == 0 && status.st_nlink) ||
           fail(
               error, ASSEGAI_ERROR_FILE,
               "%.300s has been deleted or replaced, so nothing more can be kept there: `save` the "
               "battle and open it again.",
               journal->path);
}

bool journal_append(struct journal *journal, assegai_result *record, assegai_error *error)
{
    struct buffer line = {0};
    uint32_t sum = journal->end.sum;
    if (journal->end.unended)
        buffer_add(&line, "\n");
    bool good = write_record(record, &sum, &line, error) && still_there(journal, error);
    const int number = good ? append(journal, &line) : 0;
    if (number)
        good = fail_file(error, number, "keep that command, so it was not done, in", journal->path);
    if (good)
        journal->end =
            (struct ending){.size = journal->end.size + (long long)line.length, .sum = sum};
    buffer_free(&line);
    return good;
}

void journal_close(struct journal *journal)
{
    if (journal && journal->fd >= 0)
        close(journal->fd);
    free(journal);
}
