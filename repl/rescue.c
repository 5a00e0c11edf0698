/* A battle that is cut off unsaved is kept in a file, and the next prompt says where. */
#include "repl.h"
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

bool is_unsaved(const struct repl *repl)
{
    assegai_result *status = assegai_battle_status(repl->context, NULL);
    const bool unsaved = assegai_result_int(status, "unsaved", 1);
    assegai_result_free(status);
    return unsaved;
}

static bool rescue_to(const struct repl *repl, const char *path, assegai_error *error)
{
    assegai_result *result = assegai_battle_save(repl->context, path, error);
    const bool saved = result;
    assegai_result_free(result);
    if (saved)
        say(stderr, "The battle was not saved, so it is kept in %s.", path);
    return saved;
}

void rescue_battle(const struct repl *repl)
{
    const time_t now = time(NULL);
    char when[32] = "", name[80];
    struct tm parts;
    assegai_error error;
    if (!is_unsaved(repl))
        return;
    if (localtime_r(&now, &parts))
        strftime(when, sizeof when, "%Y%m%d-%H%M%S", &parts);
    snprintf(name, sizeof name, "rescue-%s-%ld.assegai", when, (long)getpid());
    char *path = state_file(name);
    if (path)
        make_folders(path);
    if (!(path && rescue_to(repl, path, NULL)) && !rescue_to(repl, name, &error))
        say(stderr, "The battle could not be rescued. %s", error.text);
    free(path);
}

void mention_rescued(void)
{
    char *pattern = state_file("rescue-*.assegai");
    glob_t found = {0};
    if (pattern && glob(pattern, 0, NULL, &found) == 0) {
        say(stdout, "%s cut off unsaved. This brings %s back; delete the file once it is safe:",
            found.gl_pathc > 1 ? "Battles were" : "A battle was",
            found.gl_pathc > 1 ? "the latest" : "it");
        printf("  load \"%s\"\n", found.gl_pathv[found.gl_pathc - 1]);
    }
    globfree(&found);
    free(pattern);
}
