/* What the operating system knows, apart from files. */
#ifndef HOST_SYSTEM_H
#define HOST_SYSTEM_H

#include "base/error.h"

bool system_seed(uint64_t *seed, assegai_error *error);

/* NULL if the user has none. */
const char *home_folder(void);

#endif
