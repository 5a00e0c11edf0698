#include "host/files.h"
#include "host/system.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

int open_file(const char *path, int flags)
{
    const int fd = open(path, flags | O_CLOEXEC | O_NOCTTY, 0666);
    if (fd < 0 || fd > STDERR_FILENO)
        return fd;
    const int moved = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), number = errno;
    close(fd);
    errno = number;
    return moved;
}

static bool is_plain(int fd, const char *verb, const char *path, assegai_error *error)
{
    struct stat status;
    if (fstat(fd, &status) != 0)
        return fail_file(error, errno, verb, path);
    if (S_ISDIR(status.st_mode))
        return fail_file(error, EISDIR, verb, path);
    return S_ISREG(status.st_mode) ||
           fail(error, ASSEGAI_ERROR_FILE,
                "[not-a-plain-file] Cannot %s{verb} %.300s{file}: it is not a plain file.", verb,
                path);
}

FILE *open_to_read(const char *path, bool streams, assegai_error *error)
{
    const int fd = open_file(path, O_RDONLY | (streams ? 0 : O_NONBLOCK));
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

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct phrase *)a)->text, ((const struct phrase *)b)->text);
}

bool each_file(const char *folder, const char *ending, path_fn *visit, void *data,
               assegai_error *error)
{
    DIR *listing = opendir(folder);
    struct phrase *name = NULL;
    struct buffer path = {0};
    int count = 0, room = 0;
    if (!listing)
        return errno == ENOENT || errno == ENOTDIR || fail_file(error, errno, "read", folder);
    for (const struct dirent *entry; !path.failed && (entry = readdir(listing));) {
        const char *dot = strrchr(entry->d_name, '.');
        if (*entry->d_name == '.' || !dot || strcmp(dot, ending) != 0)
            continue;
        struct phrase *grown = grow_array(name, count, &room, sizeof *name);
        path.failed = !grown;
        if (grown)
            (name = grown)[count++] = phrase("%s", entry->d_name);
    }
    closedir(listing);
    if (count)
        qsort(name, (size_t)count, sizeof *name, by_name);
    for (int i = 0; i < count && !path.failed; i++) {
        buffer_clear(&path);
        buffer_printf(&path, "%s%s", folder, name[i].text);
        if (!path.failed)
            visit(path.data, data);
    }
    const bool good = !path.failed || no_memory(error);
    buffer_free(&path);
    free(name);
    return good;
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
                "[file-in-use] %.300s{file} is in use by another assegai: close that one, or "
                "choose another file.",
                path);
}

void release_file(int fd)
{
    if (fd < 0)
        return;
    flock(fd, LOCK_UN);
    close(fd);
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
    return wait_for_disk(fd);
}

bool take_fingerprint(int fd, struct fingerprint *print)
{
    struct stat status;
    char chunk[16384];
    ssize_t got;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    *print = (struct fingerprint){.device = status.st_dev, .inode = status.st_ino};
    while ((got = pread(fd, chunk, sizeof chunk, (off_t)print->size)) > 0)
        extend_fingerprint(print, chunk, (size_t)got);
    return got == 0;
}

/* FNV-1a, from zero. */
void extend_fingerprint(struct fingerprint *print, const char *data, size_t size)
{
    uint64_t hash = print->hash;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (unsigned char)data[i]) * UINT64_C(0x100000001b3);
    print->hash = hash;
    print->size += (long long)size;
}

bool same_contents(const struct fingerprint *a, const struct fingerprint *b)
{
    return a->size == b->size && a->hash == b->hash;
}

bool same_identity(const struct fingerprint *a, const struct fingerprint *b)
{
    return a->device == b->device && a->inode == b->inode;
}
