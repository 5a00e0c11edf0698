#include "host/system.h"
#include <errno.h>
#include <stdlib.h>
#include <sys/random.h>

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
