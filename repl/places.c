/* Where the user's own files live. */
#include "repl.h"
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char *user_file(const char *variable, const char *fallback, const char *name)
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

char *config_file(const char *name)
{
    return user_file("XDG_CONFIG_HOME", "/.config", name);
}

char *data_folder(void)
{
    return user_file("XDG_DATA_HOME", "/.local/share", "");
}

char *state_file(const char *name)
{
    return user_file("XDG_STATE_HOME", "/.local/state", name);
}

void make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}
