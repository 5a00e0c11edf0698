#include "host.h"
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef HAVE_SYS_RANDOM_H
#include <sys/random.h>
#endif

long long size_of_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

struct text *read_file(const char *path)
{
    char block[BUFSIZ];
    struct draft draft;
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    const bool begun = draft_begin(&draft);
    for (size_t size; begun && (size = fread(block, 1, sizeof block, file));)
        fwrite(block, 1, size, draft.stream);
    const int fault = ferror(file) ? errno : 0;
    fclose(file);
    struct text *text = begun ? draft_end(&draft) : NULL;
    if (!fault)
        return text;
    text_drop(text);
    errno = fault;
    return NULL;
}

bool write_all(int fd, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(fd, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written < 0 ? 0 : (size_t)written;
    }
    return true;
}

bool reach_disk(int fd)
{
#if HAVE_DECL_FDATASYNC
    return fdatasync(fd) == 0;
#else
    return fsync(fd) == 0;
#endif
}

/* It spoils the path. */
static void sync_folder_of(char *path)
{
    const int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

bool write_private_file(const char *path, const char *bytes, size_t size)
{
    char *beside = format_string("%s.new", path);
    if (!beside)
        return false;
    unlink(beside);
    const int fd = open(beside, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    const bool good =
        fd >= 0 && write_all(fd, bytes, size) && fsync(fd) == 0 && rename(beside, path) == 0;
    const int fault = errno;
    if (fd >= 0)
        close(fd);
    if (good)
        sync_folder_of(beside);
    else
        unlink(beside);
    free(beside);
    errno = fault;
    return good;
}

bool open_pipe(int end[2])
{
    if (pipe(end) != 0)
        return false;
    fcntl(end[0], F_SETFL, O_NONBLOCK);
    return true;
}

static double seconds_by(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double seconds_now(void)
{
    return seconds_by(CLOCK_MONOTONIC);
}

double seconds_worked(pid_t process, double began)
{
#if HAVE_DECL_CLOCK_GETCPUCLOCKID
    clockid_t clock;
    (void)began;
    return clock_getcpuclockid(process, &clock) == 0 ? seconds_by(clock) : 0;
#else
    (void)process;
    return seconds_now() - began;
#endif
}

bool random_bytes(void *bytes, size_t size)
{
    return getentropy(bytes, size) == 0;
}
