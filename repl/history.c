/* History that lasts between runs. Each line is appended at once, under a lock on the folder, so
 * that two prompts lose nothing of each other's. */
#include "repl.h"
#include <fcntl.h>
#include <readline/history.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define LINES_KEPT 5000

/* Makes the file and its folders if need be. Returns the lock, or -1. */
static int lock_history(char *path)
{
    char *slash = strrchr(path, '/');
    make_folders(path);
    *slash = '\0';
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    *slash = '/';
    if (folder < 0)
        return -1;
    flock(folder, LOCK_EX);
    const int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file >= 0)
        close(file);
    return folder;
}

void load_history(void)
{
    char *path = state_file("history");
    const int lock = path ? lock_history(path) : -1;
    using_history();
    if (lock >= 0) {
        read_history(path);
        if (history_length > 2 * LINES_KEPT)
            history_truncate_file(path, LINES_KEPT);
        close(lock);
    }
    free(path);
}

void remember_line(const char *line)
{
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (!line[strspn(line, " \t")] || (last && strcmp(last->line, line) == 0))
        return;
    add_history(line);
    char *path = state_file("history");
    const int lock = path ? lock_history(path) : -1;
    if (lock >= 0) {
        append_history(1, path);
        close(lock);
    }
    free(path);
}
