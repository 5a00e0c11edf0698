/* One line from Readline. Its callback interface is used because plain readline() does not return
 * on Ctrl-C until another key is pressed. */
#include "repl.h"
#include <errno.h>
#include <readline/readline.h>
#include <sys/select.h>
#include <unistd.h>

volatile sig_atomic_t interrupted;
static volatile sig_atomic_t resized, other_signal;
static char *line;
static bool finished;

static const int watched[] = {SIGINT, SIGWINCH, SIGTSTP, SIGTERM, SIGHUP, SIGQUIT};
#define WATCHED ((int)(sizeof watched / sizeof *watched))

static void note_signal(int number)
{
    if (number == SIGINT)
        interrupted = 1;
    else if (number == SIGWINCH)
        resized = 1;
    else
        other_signal = number;
}

static void watch(int number, int flags, struct sigaction *old)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, old);
}

void catch_interrupts(void)
{
    watch(SIGINT, SA_RESTART, NULL);
}

static void take_line(char *text)
{
    line = text;
    finished = true;
    rl_callback_handler_remove();
}

/* Puts the terminal back, lets the signal do what it would have, and carries on if that returns. */
static void pass_on(int number, const sigset_t *unblocked)
{
    sigset_t blocked;
    other_signal = 0;
    rl_cleanup_after_signal();
    signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, unblocked, &blocked);
    raise(number);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    watch(number, 0, NULL);
    rl_reset_after_signal();
    rl_forced_update_display();
}

static void wait_for_key(const sigset_t *unblocked)
{
    fd_set input;
    sigset_t blocked;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    /* pselect delivers no signal while there is input, so any that is waiting is let in first. */
    sigprocmask(SIG_SETMASK, unblocked, &blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    errno = EINTR;
    const bool signalled = interrupted || other_signal || resized;
    const int ready =
        signalled ? -1 : pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, unblocked);
    if (ready > 0) {
        rl_callback_read_char();
    } else if (interrupted || errno != EINTR) {
        rl_callback_sigcleanup();
        rl_free_line_state();
        rl_point = rl_end;
        rl_redisplay();
        fputs("^C", stdout);
        take_line(NULL);
    } else if (other_signal) {
        pass_on(other_signal, unblocked);
    } else if (resized) {
        resized = 0;
        rl_resize_terminal();
    }
}

char *read_terminal(const char *prompt)
{
    struct sigaction old[WATCHED];
    sigset_t blocked, unblocked;
    sigemptyset(&blocked);
    for (int i = 0; i < WATCHED; i++)
        sigaddset(&blocked, watched[i]);
    sigprocmask(SIG_BLOCK, &blocked, &unblocked);
    for (int i = 0; i < WATCHED; i++)
        watch(watched[i], 0, &old[i]);
    rl_readline_name = "assegai";
    rl_catch_signals = rl_catch_sigwinch = 0;
    interrupted = 0;
    finished = false;
#if RL_READLINE_VERSION >= 0x0802
    /* Readline remembers a Ctrl-D, and would end every later line twice. */
    rl_eof_found = 0;
    RL_UNSETSTATE(RL_STATE_EOF);
#endif
    rl_callback_handler_install(prompt, take_line);
    while (!finished)
        wait_for_key(&unblocked);
    /* With bracketed paste on, Readline has ended the line itself at Ctrl-D. */
    if (!line && (interrupted || !rl_variable_value("enable-bracketed-paste") ||
                  rl_variable_value("enable-bracketed-paste")[1] == 'f'))
        putchar('\n');
    for (int i = 0; i < WATCHED; i++)
        sigaction(watched[i], &old[i], NULL);
    sigprocmask(SIG_SETMASK, &unblocked, NULL);
    return line;
}
