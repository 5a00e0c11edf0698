/* The loop at a terminal. */
#include "repl.h"
#include <stdlib.h>
#include <string.h>

/* Readline must be told which bytes take up no room. */
#define BOLD "\001\033[1m\002"
#define NORMAL "\001\033[0m\002"

static char *read_command(const struct repl *repl)
{
    assegai_result *status = assegai_battle_status(repl->context, NULL);
    const char *turn = assegai_result_string(status, "prompt");
    const bool colour = repl->flags & ASSEGAI_COLOUR, in_turn = turn && *turn;
    char prompt[256];
    snprintf(prompt, sizeof prompt, "%s%.150s%s%sassegai>%s ", in_turn ? "[" : "",
             in_turn ? turn : "", in_turn ? "] " : "", colour ? BOLD : "", colour ? NORMAL : "");
    assegai_result_free(status);
    complete_from(repl->context);
    return read_terminal(prompt);
}

/* A second Ctrl-D is a yes, so that a terminal that has gone away does not hold the program. */
static bool may_leave(const struct repl *repl)
{
    assegai_result *status = assegai_battle_status(repl->context, NULL);
    const bool unsaved = assegai_result_int(status, "unsaved", 0);
    assegai_result_free(status);
    if (!unsaved)
        return true;
    complete_from(NULL);
    char *answer = read_terminal("The battle is not saved. Leave anyway? (y/n) ");
    const bool yes = answer ? answer[0] == 'y' || answer[0] == 'Y' : !interrupted;
    free(answer);
    if (!yes)
        puts("`save FILE` keeps it.");
    return yes;
}

/* A pasted block arrives as one string. */
static void run_block(struct repl *repl, char *block)
{
    char *rest = NULL;
    for (char *line = strtok_r(block, "\r\n", &rest);
         line && !repl->quit && !repl->broken && !interrupted;
         line = strtok_r(NULL, "\r\n", &rest)) {
        remember_line(line);
        run_and_show(repl, line);
    }
}

void run_prompt(struct repl *repl)
{
    if (repl->format == ASSEGAI_TEXT)
        printf("Assegai %s. `help` lists the commands, Tab completes, Ctrl-D leaves.\n",
               assegai_version());
    assegai_guard_unsaved(repl->context, 1);
    set_completion_style();
    load_history();
    catch_interrupts();
    while (flush_output(repl)) {
        char *block = read_command(repl);
        repl->quit = !block && !interrupted;
        if (block)
            run_block(repl, block);
        free(block);
        if (repl->quit && may_leave(repl))
            break;
    }
}
