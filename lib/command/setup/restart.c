/* A battle's set-up, which is how it stood before its first turn, and `restart`. */
#include "command/setup/setup.h"
#include "history/earlier.h"

struct battle *recall_set_up(struct call *call)
{
    const int changes = changes_of_set_up(call->battle);
    if (changes < 0)
        return null_after(
            refuse(call->error, "history",
                   "[set-up-unknown] This game was loaded in play, without its history, so its "
                   "set-up is not known: open its own file with --battle."));
    struct battle *set_up = battle_after(call->battle, changes);
    return set_up ? set_up : null_after(no_memory(call->error));
}

/* The dice run on from where the last game left them. One is spent in case that game rolled none,
 * since a hidden die follows from the generator's state. */
static void roll_afresh(struct call *call)
{
    (void)generator_die(&call->source.generator, 6);
}

static bool begin_again(struct call *call, const struct battle *set_up)
{
    const int turn = call->game->turn.number;
    if (!set_up->game.last_id && !set_up->game.table)
        return refuse(call->error, "scenario",
                      "[nothing-to-restart] Nothing was set up before the first turn: `scenario` "
                      "lists some battles to play.");
    clear_battle(call->battle);
    const bool rules_differ = put_rulebook(call->battle, &set_up->book);
    if (call->game->no_memory)
        return no_memory(call->error);
    put_set_up(call->battle, set_up);
    roll_afresh(call);
    add_summary(call, "[restarted] The battle stands as it did before its first turn, with fresh "
                      "dice.");
    if (rules_differ)
        add_notice(call, "[rules-put-back] Its rules and words are as they were then, too.");
    if (!turn)
        add_notice(call, "[not-begun] No turn had begun, so all that has been done is part of the "
                         "set-up: `undo` takes commands back.");
    call->repeats_next = true;
    call->is_public = true;
    return true;
}

bool do_restart(struct call *call)
{
    struct battle *set_up = recall_set_up(call);
    const bool good = set_up && begin_again(call, set_up);
    known_battle_free(set_up);
    return good;
}
