/* The prompt's own state. It knows the library only through the public header. */
#ifndef REPL_REPL_H
#define REPL_REPL_H

#include <assegai/assegai.h>
#include <signal.h>
#include <stdbool.h>

#define MOST_QUEUED 2000
#define MOST_PURPOSES 8

/* The player's answers under `dice ask`. */
struct answers {
    int value[MOST_QUEUED], count, next;
    int64_t step; /* that they were typed for */
    struct {
        char purpose[200];
        int dice;
    } asked[MOST_PURPOSES]; /* in this step, so that like dice can be told apart */
    enum { ASK_EACH, ROLL_THIS_STEP, ROLL_THE_REST } mode;
};

struct repl {
    assegai_context *context;
    enum assegai_format format;
    unsigned flags;
    bool terminal; /* input and output both are */
    bool failed;   /* a command did */
    bool broken;   /* standard output cannot be written */
    bool quit, showing_progress;
    struct answers answers;
};

extern volatile sig_atomic_t interrupted;

/* output.c */
void choose_style(struct repl *repl);
assegai_reply_fn show_reply;
assegai_progress_fn show_progress;
void run_and_show(struct repl *repl, const char *line);
bool flush_output(struct repl *repl);

/* terminal.c: the line, for the caller to free; NULL for Ctrl-D, or for Ctrl-C with `interrupted`
 */
char *read_terminal(const char *prompt);
void catch_interrupts(void);

/* prompt.c */
void run_prompt(struct repl *repl);

/* ask.c */
assegai_die_fn ask_for_die;
void forget_answers(struct repl *repl);

/* completion.c: a NULL context switches it off */
void set_completion_style(void);
void complete_from(assegai_context *context);

/* history.c */
void load_history(void);
void remember_line(const char *line);

/* places.c: a file in an XDG folder, for the caller to free; NULL if there is no home */
char *user_file(const char *variable, const char *fallback, const char *name);

#endif
