#include "host/journal.h"
#include "host/replace.h"
#include "host/system.h"
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file's clock is coarse, so one up to this size is read again whatever its time says. */
#define QUICKLY_READ 32768

static void note_time(struct journal *journal)
{
    struct stat status;
    if (fstat(journal->fd, &status) == 0)
        journal->touched = time_of_change(&status);
}

/* Cuts off any bytes past the end, and notes what the file then holds. */
static int tidy(struct journal *journal)
{
    const off_t size = (off_t)journal->end.size;
    int number = 0;
    if (lseek(journal->fd, 0, SEEK_END) > size && ftruncate(journal->fd, size) != 0)
        number = errno;
    note_time(journal);
    return take_fingerprint(journal->fd, &journal->print) ? number : errno;
}

void journal_resume(struct journal *journal, int fd, const struct buffer *text, uint32_t sum)
{
    if (fd != journal->fd)
        release_file(journal->fd);
    journal->fd = fd;
    journal->end = (struct ending){.size = (long long)text->length, .sum = sum};
    tidy(journal);
}

static bool start_file(struct journal *journal, const struct battle *battle, assegai_error *error)
{
    struct buffer text = {0};
    uint32_t sum;
    int fd = -1;
    if (write_battle(battle, &sum, &text, error))
        fd = replace_file(journal->name, journal->fd, false, &text, error);
    if (fd >= 0)
        journal_resume(journal, fd, &text, sum);
    buffer_free(&text);
    return fd >= 0;
}

static bool read_file(struct journal *journal, struct battle **found, assegai_error *error)
{
    FILE *stream = open_to_read(journal->name, false, error);
    if (!stream)
        return false;
    *found = read_battle(stream, journal->name, &journal->end, error);
    fclose(stream);
    if (*found)
        tidy(journal);
    return *found;
}

static struct journal *journal_new(const char *path)
{
    char folder[PATH_MAX];
    const bool relative = *path != '/' && getcwd(folder, sizeof folder) &&
                          strlen(folder) + strlen(path) + 2 < PATH_MAX;
    const size_t before = relative ? strlen(folder) + 1 : 0, size = before + strlen(path) + 1;
    struct journal *journal = calloc(1, sizeof *journal + size);
    if (!journal)
        return NULL;
    snprintf(journal->path, size, "%s%s%s", relative ? folder : "", relative ? "/" : "", path);
    journal->name = journal->path + before;
    journal->opener = getpid();
    return journal;
}

struct journal *journal_open(const char *path, const struct battle *fresh, struct battle **found,
                             assegai_error *error)
{
    char target[PATH_MAX];
    struct journal *journal = journal_new(path);
    *found = NULL;
    if (!journal) {
        (void)no_memory(error);
        return NULL;
    }
    const bool existed = file_exists(path);
    journal->fd = open_file(path, O_RDWR | O_CREAT);
    if (journal->fd < 0) {
        error_file(error, errno, "open", path);
    } else if (lock_file(journal->fd, path, error)) {
        /* An empty file is all that a crash can leave of a battle that had not begun. */
        const bool empty = lseek(journal->fd, 0, SEEK_END) == 0;
        if (empty ? start_file(journal, fresh, error) : read_file(journal, found, error))
            return journal;
        if (empty && !existed && follow_links(path, target))
            unlink(target);
    }
    journal_close(journal);
    return NULL;
}

static bool is_unchanged(const struct journal *journal, const struct stat *status)
{
    struct fingerprint now;
    if (status->st_size != journal->print.size)
        return false;
    const struct timespec touched = time_of_change(status);
    if (status->st_size > QUICKLY_READ && touched.tv_sec == journal->touched.tv_sec &&
        touched.tv_nsec == journal->touched.tv_nsec)
        return true;
    return take_fingerprint(journal->fd, &now) && same_contents(&now, &journal->print);
}

/* NULL if nothing has. A host that has given up its rights may no longer see the folder. */
static const char *what_happened(const struct journal *journal)
{
    struct stat held, named;
    const int number = stat(journal->path, &named) == 0 ? 0 : errno;
    if (fstat(journal->fd, &held) != 0 || (number && (number != EACCES || !held.st_nlink)))
        return "deleted or moved";
    if (!number && (held.st_dev != named.st_dev || held.st_ino != named.st_ino))
        return "replaced";
    return is_unchanged(journal, &held) ? NULL : "changed";
}

bool journal_intact(const struct journal *journal)
{
    return !what_happened(journal);
}

static bool may_append(const struct journal *journal, bool may_save, assegai_error *error)
{
    const char *what = what_happened(journal);
    if (what && !may_save)
        return fail(error, ASSEGAI_ERROR_FILE,
                    "[battle-file-spoilt] The battle's file has been %s by something else, so that "
                    "was not done. The battle in hand is whole, and the umpire can export it.",
                    what);
    return !what || fail(error, ASSEGAI_ERROR_FILE,
                         "[battle-file-spoilt] %.200s{file} has been %s by something else, so that "
                         "was not done. The battle in hand is whole: `save FILE` rescues it.",
                         journal->name, what);
}

/* The folder that a path leads into, and the name in it. */
static const char *find_place(const char *path, char target[PATH_MAX], struct stat *folder)
{
    if (!follow_links(path, target))
        return NULL;
    char *slash = strrchr(target, '/');
    if (!slash)
        return stat(".", folder) == 0 ? target : NULL;
    *slash = '\0';
    return stat(*target ? target : "/", folder) == 0 ? slash + 1 : NULL;
}

bool journal_is_at(const struct journal *journal, const char *path)
{
    char ours[PATH_MAX], theirs[PATH_MAX];
    struct stat a, b;
    if (is_same_file(journal->fd, path) && !what_happened(journal))
        return true;
    const char *name = find_place(journal->path, ours, &a), *other = find_place(path, theirs, &b);
    return name && other && strcmp(name, other) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static int append(struct journal *journal, const struct buffer *line)
{
    /* The lock is gone if the process that this one was forked from has let it go. */
    if (flock(journal->fd, LOCK_EX | LOCK_NB) != 0)
        return errno == EWOULDBLOCK ? EBUSY : errno;
    int number = journal->print.size == journal->end.size ? 0 : tidy(journal);
    number = number ? number : write_at(journal->fd, line->data, line->length, journal->end.size);
    if (number) {
        tidy(journal);
        return number;
    }
    extend_fingerprint(&journal->print, line->data, line->length);
    note_time(journal);
    return 0;
}

bool journal_append(struct journal *journal, assegai_result *record, bool may_save,
                    assegai_error *error)
{
    struct buffer line = {0};
    uint32_t sum = journal->end.sum;
    if (journal->end.unended)
        buffer_add(&line, "\n");
    bool good = write_record(record, &sum, &line, error) && may_append(journal, may_save, error);
    const int number = good ? append(journal, &line) : 0;
    if (number)
        good = fail_file(error, number, "keep that command, so it was not done, in", journal->name);
    if (good)
        journal->end =
            (struct ending){.size = journal->end.size + (long long)line.length, .sum = sum};
    buffer_free(&line);
    return good;
}

void journal_unlock(struct journal *journal)
{
    flock(journal->fd, LOCK_UN);
}

/* A forked child shares the lock, and must leave it to its parent. */
void journal_close(struct journal *journal)
{
    if (journal && journal->fd >= 0) {
        if (journal->opener == getpid())
            journal_unlock(journal);
        close(journal->fd);
    }
    free(journal);
}
