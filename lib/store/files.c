#include "store/files.h"
#include "store/battle_text.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define ENOUGH_TO_KNOW 12 /* bytes that tell one kind of file from another */

static bool is_plain(int fd, const char *verb, const char *path, assegai_error *error)
{
    struct stat status;
    if (fstat(fd, &status) != 0)
        return fail_file(error, errno, verb, path);
    if (S_ISDIR(status.st_mode))
        return fail_file(error, EISDIR, verb, path);
    return S_ISREG(status.st_mode) ||
           fail(error, ASSEGAI_ERROR_FILE, "Cannot %s %.300s: it is not a plain file.", verb, path);
}

FILE *open_to_read(const char *path, bool streams, assegai_error *error)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (streams ? 0 : O_NONBLOCK));
    if (fd < 0) {
        error_file(error, errno, "read", path);
        return NULL;
    }
    FILE *stream = NULL;
    if ((streams || is_plain(fd, "read", path, error)) && !(stream = fdopen(fd, "r")))
        error_file(error, errno, "read", path);
    if (!stream)
        close(fd);
    return stream;
}

bool is_same_file(int fd, const char *path)
{
    struct stat open_one, named;
    return fstat(fd, &open_one) == 0 && stat(path, &named) == 0 &&
           open_one.st_dev == named.st_dev && open_one.st_ino == named.st_ino;
}

/* A file that was renamed away between the open and the lock belongs to whoever replaced it. */
bool lock_file(int fd, const char *path, assegai_error *error)
{
    if (!is_plain(fd, "write", path, error))
        return false;
    const bool locked = flock(fd, LOCK_EX | LOCK_NB) == 0;
    if (!locked && errno != EWOULDBLOCK)
        return fail_file(error, errno, "lock", path);
    return (locked && is_same_file(fd, path)) ||
           fail(error, ASSEGAI_ERROR_LOCKED,
                "%.300s is in use by another assegai: close that one, or choose another file.",
                path);
}

int write_at(int fd, const char *data, size_t size, long long offset)
{
    while (size) {
        const ssize_t written = pwrite(fd, data, size, (off_t)offset);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            return written ? errno : ENOSPC;
        data += written;
        offset += written;
        size -= (size_t)written;
    }
    return fdatasync(fd) == 0 ? 0 : errno;
}

/* The rename has happened by now, so there is nothing to be done about a failure. */
static void sync_folder(char *path)
{
    char *slash = strrchr(path, '/');
    if (slash)
        slash[1] = '\0';
    const int fd = open(slash ? path : ".", O_RDONLY | O_CLOEXEC | O_DIRECTORY);
    if (fd < 0)
        return;
    fsync(fd);
    close(fd);
}

static int open_beside(const char *target, char temporary[PATH_MAX])
{
    const char *slash = strrchr(target, '/');
    const int folder = slash ? (int)(slash - target) + 1 : 0;
    for (int attempt = 0; attempt < 100; attempt++) {
        errno = ENAMETOOLONG;
        if (snprintf(temporary, PATH_MAX, "%.*s.assegai-%ld-%d", folder, target, (long)getpid(),
                     attempt) >= PATH_MAX)
            break;
        const int fd = open(temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (fd >= 0 || errno != EEXIST)
            return fd;
    }
    return -1;
}

int replace_file(const char *path, const char *data, size_t size, assegai_error *error)
{
    char resolved[PATH_MAX], temporary[PATH_MAX];
    struct stat old;
    const char *target = realpath(path, resolved) ? resolved : path;
    const int fd = open_beside(target, temporary);
    if (fd < 0) {
        error_file(error, errno, "write", path);
        return -1;
    }
    if (stat(target, &old) == 0)
        fchmod(fd, old.st_mode & 0777);
    int number = flock(fd, LOCK_EX | LOCK_NB) == 0 ? write_at(fd, data, size, 0) : errno;
    if (!number && rename(temporary, target) != 0)
        number = errno;
    if (number) {
        unlink(temporary);
        close(fd);
        error_file(error, number, "write", path);
        return -1;
    }
    sync_folder(temporary);
    return fd;
}

static bool begins_with(const char *text, size_t size, const char *start)
{
    return size >= ENOUGH_TO_KNOW && memcmp(text, start, ENOUGH_TO_KNOW) == 0;
}

static bool may_replace(int fd, const char *path, const char *extension, const char *data,
                        size_t size, assegai_error *error)
{
    char start[ENOUGH_TO_KNOW];
    const ssize_t got = pread(fd, start, sizeof start, 0);
    const char *dot = strrchr(path, '.');
    if (got <= 0 || (got == sizeof start && begins_with(data, size, start)))
        return true;
    if (dot && strcasecmp(dot, extension) == 0 &&
        !begins_with(start, (size_t)got, BATTLE_SIGNATURE))
        return true;
    return fail(error, ASSEGAI_ERROR_FILE,
                "%.300s holds something else: choose another name, or `force` the command.", path);
}

bool save_file(const char *path, const char *extension, bool forced, const char *data, size_t size,
               assegai_error *error)
{
    const int old = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (old < 0 && errno != ENOENT)
        return fail_file(error, errno, "write", path);
    int fd = -1;
    if (old < 0 || (lock_file(old, path, error) &&
                    (forced || may_replace(old, path, extension, data, size, error))))
        fd = replace_file(path, data, size, error);
    if (old >= 0)
        close(old);
    if (fd >= 0)
        close(fd);
    return fd >= 0;
}
