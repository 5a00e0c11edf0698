/* Where the user's own files live. */
#include "repl.h"
#include <stdlib.h>
#include <string.h>

char *user_file(const char *variable, const char *fallback, const char *name)
{
    const char *base = getenv(variable);
    if (base && *base == '/')
        fallback = "";
    else
        base = getenv("HOME");
    if (!base || !*base)
        return NULL;
    const size_t size = strlen(base) + strlen(fallback) + strlen(name) + sizeof "/assegai/";
    char *path = malloc(size);
    if (path)
        snprintf(path, size, "%s%s/assegai/%s", base, fallback, name);
    return path;
}
