/* The loop at a terminal. */
#include "repl.h"
#include <stdlib.h>

/* Readline must be told which bytes take up no room. */
#define BOLD "\001\033[1m\002"
#define NORMAL "\001\033[0m\002"

static char *read_command(struct repl *repl)
{
    if (next_pasted(repl))
        return take_pasted(repl);
    assegai_result *status = assegai_battle_status(repl->context, NULL);
    const char *turn = assegai_result_string(status, "prompt");
    const bool colour = repl->flags & ASSEGAI_COLOUR, in_turn = turn && *turn;
    char prompt[256];
    snprintf(prompt, sizeof prompt, "%s%.150s%s%sassegai>%s ", in_turn ? "[" : "",
             in_turn ? turn : "", in_turn ? "] " : "", colour ? BOLD : "", colour ? NORMAL : "");
    assegai_result_free(status);
    complete_from(repl->context);
    return read_line(repl, prompt);
}

/* A second Ctrl-D is a yes, but a terminal that has gone away says nothing. */
static bool may_leave(const struct repl *repl)
{
    if (!is_unsaved(repl))
        return true;
    complete_from(NULL);
    char *answer = read_terminal("The battle is not saved. Leave anyway? (y/n) ");
    const bool yes = answer ? answer[0] == 'y' || answer[0] == 'Y' : !interrupted && !cut_off();
    free(answer);
    if (!yes)
        puts("`save FILE` keeps it.");
    return yes;
}

static int ask_to_confirm(void *data, const char *question)
{
    say(stdout, "%s", question);
    complete_from(NULL);
    char *answer = read_terminal("(y/n) ");
    const bool yes = answer && (answer[0] == 'y' || answer[0] == 'Y');
    free(answer);
    if (!yes)
        drop_pasted(data);
    return yes ? 0 : ASSEGAI_CANCEL;
}

void run_prompt(struct repl *repl)
{
    if (repl->format == ASSEGAI_TEXT) {
        say(stdout, "Assegai %s. `help` lists the commands, Tab completes, Ctrl-D leaves.",
            assegai_version());
        mention_rescued();
    }
    assegai_guard_unsaved(repl->context, 1);
    assegai_on_confirm(repl->context, ask_to_confirm, repl);
    set_completion_style();
    load_history();
    catch_interrupts();
    while (flush_output(repl) && !cut_off()) {
        char *line = read_command(repl);
        repl->quit = !line && !interrupted;
        if (line)
            run_and_mend(repl, line);
        free(line);
        if (repl->quit || interrupted)
            drop_pasted(repl);
        if (repl->quit && may_leave(repl))
            return;
    }
    rescue_battle(repl);
}
