#include "rescue.h"
#include "host.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool keeping_begin(struct keeping *keeping, const char *battle)
{
    *keeping = (struct keeping){battle, format_string("%s.rescue", battle)};
    if (!keeping->rescue)
        return complain("Out of memory.");
    if (size_of_file(keeping->rescue) < 0)
        return true;
    if (size_of_file(battle) > 0)
        return complain("%s has the battle as it was last played, since %s failed during play. To "
                        "carry on, move %s out of the way. To play that one instead, move the "
                        "rescue file.",
                        keeping->rescue, battle, battle);
    if (rename(keeping->rescue, battle) != 0)
        return complain("Cannot rename %s: %s.", keeping->rescue, strerror(errno));
    complain("%s was gone, so %s has taken its place.", battle, keeping->rescue);
    return true;
}

void keeping_note_file(struct keeping *keeping)
{
    struct stat file = {0};
    (void)stat(keeping->path, &file);
    keeping->device = file.st_dev;
    keeping->inode = file.st_ino;
    keeping->has_failed = false;
}

/* NULL if nothing is. */
static const char *what_is_wrong(const struct keeping *keeping, long long size)
{
    struct stat file;
    if (stat(keeping->path, &file) != 0)
        return "has been deleted or moved";
    if (file.st_dev != keeping->device || file.st_ino != keeping->inode || file.st_size != size)
        return "has been replaced or changed";
    return keeping->has_failed ? "cannot be written" : NULL;
}

static bool rescue(struct keeping *keeping, assegai_context *context, assegai_error *error)
{
    char *text = assegai_take_seat(context, ASSEGAI_UMPIRE, NULL, NULL, error) == 0
                     ? assegai_battle_save_text(context, error)
                     : NULL;
    const bool written = text && write_private_file(keeping->rescue, text, strlen(text));
    if (text && !written)
        snprintf(error->text, sizeof error->text, "%s.", strerror(errno));
    free(text);
    if (!written)
        return false;
    assegai_result *opened = assegai_battle_open(context, keeping->rescue, error);
    assegai_result_free(opened);
    return opened;
}

/* It takes the text. */
static bool tell(struct keeping *keeping, char *trouble)
{
    const bool is_new = trouble && (!keeping->trouble || strcmp(trouble, keeping->trouble) != 0);
    if (is_new)
        complain("%s", trouble);
    free(keeping->trouble);
    keeping->trouble = trouble;
    return is_new;
}

bool keeping_watch(struct keeping *keeping, assegai_context *context, struct ledger *ledger)
{
    const char *path = keeping->path, *wrong = what_is_wrong(keeping, ledger->battle_size);
    assegai_error error;
    if (!wrong)
        return false;
    keeping->has_failed = false;
    if (!rescue(keeping, context, &error))
        return tell(keeping, format_string("%s %s, and the battle cannot be rescued: %s Export "
                                           "it from the umpire's page.",
                                           path, wrong, error.text));
    keeping->path = keeping->rescue;
    keeping_note_file(keeping);
    ledger_resize(ledger, size_of_file(keeping->path));
    return tell(keeping, format_string("%s %s. Nothing is lost: play goes on in %s.", path, wrong,
                                       keeping->rescue));
}

void keeping_note_order(struct keeping *keeping, const struct outcome *outcome)
{
    keeping->has_failed |= outcome->is_unwritten;
    if (outcome->changed && keeping->path != keeping->rescue)
        tell(keeping, NULL);
}

void keeping_end(struct keeping *keeping)
{
    free(keeping->rescue);
    free(keeping->trouble);
}
