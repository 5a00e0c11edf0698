/* One line from Readline. Its callback interface is used because plain readline() does not return
 * on Ctrl-C until another key is pressed. */
#include "repl.h"
#include <errno.h>
#include <readline/readline.h>
#include <sys/select.h>
#include <unistd.h>

volatile sig_atomic_t interrupted;
static volatile sig_atomic_t resized, suspended, ending_signal;
static char *line;
static char offered[1024];
static bool finished;

static const int watched[] = {SIGINT, SIGWINCH, SIGTSTP, SIGTERM, SIGHUP, SIGQUIT};
#define WATCHED ((int)(sizeof watched / sizeof *watched))

static void note_signal(int number)
{
    if (number == SIGWINCH)
        resized = 1;
    else if (number == SIGTSTP)
        suspended = 1;
    else
        interrupted = 1;
    if (number == SIGTERM || number == SIGHUP || number == SIGQUIT)
        ending_signal = number;
}

/* A hang-up that is ignored, as under nohup, stays so. */
static void watch(int number, int flags, struct sigaction *old)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = flags}, before;
    sigemptyset(&action.sa_mask);
    sigaction(number, NULL, &before);
    if (number != SIGHUP || before.sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
    if (old)
        *old = before;
}

void catch_interrupts(void)
{
    watch(SIGINT, SA_RESTART, NULL);
    watch(SIGTERM, 0, NULL);
    watch(SIGHUP, 0, NULL);
    watch(SIGQUIT, 0, NULL);
}

bool cut_off(void)
{
    return ending_signal || !isatty(STDIN_FILENO);
}

void obey_signal(void)
{
    if (!ending_signal)
        return;
    signal(ending_signal, SIG_DFL);
    raise(ending_signal);
}

static void take_line(char *text)
{
    line = text;
    finished = true;
    rl_callback_handler_remove();
}

/* Puts the terminal back, stops as Ctrl-Z would have, and carries on when that returns. */
static void suspend(const sigset_t *unblocked)
{
    sigset_t blocked;
    suspended = 0;
    rl_cleanup_after_signal();
    signal(SIGTSTP, SIG_DFL);
    sigprocmask(SIG_SETMASK, unblocked, &blocked);
    raise(SIGTSTP);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    watch(SIGTSTP, 0, NULL);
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
    const bool signalled = interrupted || suspended || resized;
    const int ready =
        signalled ? -1 : pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, unblocked);
    if (ready > 0) {
        rl_callback_read_char();
    } else if (interrupted || errno != EINTR) {
        rl_callback_sigcleanup();
        rl_free_line_state();
        rl_point = rl_end;
        rl_redisplay();
        fputs(ending_signal ? "" : "^C", stdout);
        take_line(NULL);
    } else if (suspended) {
        suspend(unblocked);
    } else if (resized) {
        resized = 0;
        rl_resize_terminal();
    }
}

void begin_next_line(const char *text)
{
    snprintf(offered, sizeof offered, "%s", text);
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
    interrupted = ending_signal != 0;
    finished = false;
#if RL_READLINE_VERSION >= 0x0802
    /* Readline remembers a Ctrl-D, and would end every later line twice. */
    rl_eof_found = 0;
    RL_UNSETSTATE(RL_STATE_EOF);
#endif
    /* The window may have changed while a command ran. */
    if (RL_ISSTATE(RL_STATE_INITIALIZED))
        rl_reset_screen_size();
    rl_callback_handler_install(prompt, take_line);
    if (*offered) {
        rl_insert_text(offered);
        rl_redisplay();
        *offered = '\0';
    }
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
