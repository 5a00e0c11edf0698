#include "host/replace.h"
#include "base/utf8.h"
#include "host/system.h"
#include "store/battle_text.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ENOUGH_TO_KNOW 12 /* bytes that tell one kind of file from another */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MOST_LINKS 40
#define DRAFT_PREFIX ".assegai-"

/* A hidden file beside the one that it is to become. It is locked for as long as it is wanted. */
struct draft {
    int fd;
    char path[PATH_MAX];
};

bool claim_file(const char *path, int *old, assegai_error *error)
{
    *old = open_file(path, O_RDWR | O_NONBLOCK);
    if (*old < 0)
        return errno == ENOENT || fail_file(error, errno, "write", path);
    if (lock_file(*old, path, error))
        return true;
    release_file(*old);
    *old = -1;
    return false;
}

bool holds_other_kind(int old, const char *path, const char *extension, const struct buffer *text)
{
    char start[256] = "";
    const char *dot = strrchr(path, '.');
    if (pread(old, start, sizeof start - 1, 0) < 0)
        return true;
    const char *first_word = start + strspn(start, BYTE_ORDER_MARK " \t\r\n");
    if (strncmp(first_word, BATTLE_SIGNATURE, ENOUGH_TO_KNOW) == 0)
        return strncmp(buffer_text(text), BATTLE_SIGNATURE, ENOUGH_TO_KNOW) != 0;
    return strncmp(start, buffer_text(text), ENOUGH_TO_KNOW) != 0 &&
           !(dot && utf8_same(dot, extension));
}

/* The path of a name in the same folder as another path. */
static bool beside(const char *other, const char *name, char path[PATH_MAX])
{
    const char *slash = strrchr(other, '/');
    const int folder = slash && *name != '/' ? (int)(slash - other) + 1 : 0;
    const int length = snprintf(path, PATH_MAX, "%.*s%s", folder, other, name);
    errno = ENAMETOOLONG;
    return length < PATH_MAX;
}

bool follow_links(const char *path, char target[PATH_MAX])
{
    char link[PATH_MAX], next[PATH_MAX];
    if (!beside("", path, target))
        return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        const ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        if (!beside(target, link, next))
            return false;
        copy_text(target, PATH_MAX, next);
    }
    errno = ELOOP;
    return false;
}

static bool is_draft_name(const char *name)
{
    int end = 0;
    (void)sscanf(name, DRAFT_PREFIX "%*[0-9]-%*[0-9]%n", &end);
    return end && !name[end];
}

static void remove_if_abandoned(const char *path)
{
    const int fd = open_file(path, O_RDWR | O_NONBLOCK | O_NOFOLLOW);
    if (fd >= 0 && lock_file(fd, path, NULL))
        unlink(path);
    release_file(fd);
}

/* Removes the drafts of writers that were killed, and makes the rename last. That has happened by
 * now, so there is nothing to be done about a failure. */
static void settle_folder(const char *target)
{
    char path[PATH_MAX];
    const int fd = beside(target, ".", path) ? open_file(path, O_RDONLY | O_DIRECTORY) : -1;
    if (fd < 0)
        return;
    fsync(fd);
    DIR *folder = fdopendir(fd);
    if (!folder) {
        close(fd);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_draft_name(entry->d_name) && beside(target, entry->d_name, path))
            remove_if_abandoned(path);
    closedir(folder);
}

/* Returns 0 or an error number, as do the functions below. */
static int begin_draft(struct draft *draft, const char *target, int old)
{
    assegai_error error;
    struct stat status;
    for (int attempt = 0; draft->fd < 0; attempt++) {
        if (!beside(target, phrase(DRAFT_PREFIX "%ld-%d", (long)getpid(), attempt).text,
                    draft->path))
            return errno;
        draft->fd = open_file(draft->path, O_RDWR | O_CREAT | O_EXCL);
        if (draft->fd < 0 && errno != EEXIST)
            return errno;
        if (draft->fd < 0 || lock_file(draft->fd, draft->path, &error))
            continue;
        if (error.code != ASSEGAI_ERROR_LOCKED)
            return ENOLCK;
        /* Another writer took it for abandoned before it was locked. */
        release_file(draft->fd);
        draft->fd = -1;
    }
    if (old >= 0 && fstat(old, &status) == 0) {
        if (fchown(draft->fd, status.st_uid, status.st_gid) != 0)
            (void)!fchown(draft->fd, (uid_t)-1, status.st_gid);
        fchmod(draft->fd, status.st_mode & 0777);
    }
    return 0;
}

static void drop_draft(const struct draft *draft)
{
    if (draft->fd >= 0)
        unlink(draft->path);
    release_file(draft->fd);
}

static int copy_file(int from, int to)
{
    char chunk[16384];
    for (ssize_t got; (got = read(from, chunk, sizeof chunk));) {
        if (got < 0)
            return errno;
        for (ssize_t done = 0, written; done < got; done += written)
            if ((written = write(to, chunk + done, (size_t)(got - done))) <= 0)
                return written ? errno : ENOSPC;
    }
    return wait_for_disk(to);
}

static bool keep_backup(const char *path, int old, assegai_error *error)
{
    char name[PATH_MAX], first[PATH_MAX];
    struct draft draft = {.fd = -1};
    if (snprintf(name, sizeof name, "%s~", path) >= PATH_MAX ||
        snprintf(first, sizeof first, "%s~~", path) >= PATH_MAX)
        return fail_file(error, ENAMETOOLONG, "keep the old file beside", path);
    /* A backup may have been opened as a battle in its own right. */
    const int older = open_file(name, O_RDWR | O_NONBLOCK | O_NOFOLLOW);
    if (older >= 0 && !lock_file(older, name, error)) {
        release_file(older);
        return false;
    }
    int number = begin_draft(&draft, name, old);
    number = number ? number : copy_file(old, draft.fd);
    /* A slip that is repeated must not push out the work that the first one saved. */
    if (!number && older >= 0 && !file_exists(first) && rename(name, first) != 0)
        number = errno;
    if (!number && rename(draft.path, name) != 0)
        number = errno;
    if (number)
        drop_draft(&draft);
    else
        release_file(draft.fd);
    release_file(older);
    return !number || fail_file(error, number, "keep the old file as", name);
}

/* Only root can give a file away, so another user's must be written where it is. The draft is
 * whole on the disk by then, and takes its place after all if that fails. */
static bool rewrite_for_owner(int old, const struct draft *draft, const struct buffer *text)
{
    struct stat theirs, ours;
    return old >= 0 && fstat(old, &theirs) == 0 && fstat(draft->fd, &ours) == 0 &&
           (theirs.st_uid != ours.st_uid || theirs.st_gid != ours.st_gid) &&
           ftruncate(old, (off_t)text->length) == 0 && !write_at(old, text->data, text->length, 0);
}

int replace_file(const char *path, int old, bool backup, const struct buffer *text,
                 assegai_error *error)
{
    char target[PATH_MAX];
    struct draft draft = {.fd = -1};
    int number = follow_links(path, target) ? begin_draft(&draft, target, old) : errno;
    number = number ? number : write_at(draft.fd, text->data, text->length, 0);
    if (!number && backup && !keep_backup(path, old, error)) {
        drop_draft(&draft);
        return -1;
    }
    if (!number && rewrite_for_owner(old, &draft, text)) {
        drop_draft(&draft);
        draft.fd = old;
    } else if (number || rename(draft.path, target) != 0) {
        error_file(error, number ? number : errno, "write", path);
        drop_draft(&draft);
        return -1;
    }
    settle_folder(target);
    return draft.fd;
}
