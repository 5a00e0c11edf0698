/* What the operating system knows, and all that differs from one to another. */
#ifndef HOST_SYSTEM_H
#define HOST_SYSTEM_H

#include "base/error.h"
#include <sys/stat.h>
#include <time.h>

bool system_seed(uint64_t *seed, assegai_error *error);

/* NULL if the user has none. */
const char *home_folder(void);

/* Until what was written is on it. Returns 0 or an error number. */
int wait_for_disk(int fd);

struct timespec time_of_change(const struct stat *status);

#endif
