#include "host/system.h"
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef HAVE_SYS_RANDOM_H
#include <sys/random.h>
#endif

bool system_seed(uint64_t *seed, assegai_error *error)
{
    return getentropy(seed, sizeof *seed) == 0 ||
           fail_file(error, errno, "get", "a seed from the system");
}

const char *home_folder(void)
{
    const char *home = getenv("HOME");
    return home && *home ? home : NULL;
}

int wait_for_disk(int fd)
{
#if HAVE_DECL_FDATASYNC
    return fdatasync(fd) == 0 ? 0 : errno;
#else
    return fsync(fd) == 0 ? 0 : errno;
#endif
}

struct timespec time_of_change(const struct stat *status)
{
#ifdef HAVE_STRUCT_STAT_ST_CTIMESPEC
    return status->st_ctimespec;
#else
    return status->st_ctim;
#endif
}
