#include "command/known_files.h"
#include <string.h>

static void drop(struct known_files *known, int index)
{
    known->count--;
    memmove(known->file + index, known->file + index + 1,
            (size_t)(known->count - index) * sizeof *known->file);
}

void know_file(struct known_files *known, const struct known_file *file)
{
    if (known->count == MOST_KNOWN_FILES)
        drop(known, 0);
    known->file[known->count++] = *file;
}

bool is_known(const struct known_files *known, const struct fingerprint *print, const char *maker,
              int since)
{
    for (const struct known_file *file = known->file; file < known->file + known->count; file++)
        if (file->as_of >= since && same_identity(&file->print, print) &&
            same_contents(&file->print, print) && strcmp(file->maker, maker) == 0)
            return true;
    return false;
}

void forget_file(struct known_files *known, const struct fingerprint *print)
{
    for (int i = known->count - 1; i >= 0; i--)
        if (same_identity(&known->file[i].print, print))
            drop(known, i);
}

void forget_undone_files(struct known_files *known, int cursor)
{
    for (int i = known->count - 1; i >= 0; i--)
        if (known->file[i].cursor > cursor)
            drop(known, i);
}
