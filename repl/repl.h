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
    struct pasted *pasted; /* lines that are waiting */
};

extern volatile sig_atomic_t interrupted;

/* output.c */
void choose_style(struct repl *repl);
assegai_reply_fn show_reply;
assegai_reply_fn show_notices; /* and nothing else, on standard error */
assegai_progress_fn show_progress;
void run_and_show(struct repl *repl, const char *line);
bool flush_output(struct repl *repl);
/* The render flag that fits text to a stream. */
unsigned columns_of(FILE *stream);
/* A sentence of the program's own, wrapped if it goes to a terminal. */
void say(FILE *stream, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* terminal.c: the line, for the caller to free; NULL for Ctrl-D, or for Ctrl-C with `interrupted`
 */
char *read_terminal(const char *prompt);
/* The next line that is read begins with this text, ready to be edited. */
void begin_next_line(const char *text);
/* From now on Ctrl-C, and any signal to end, only set `interrupted`. */
void catch_interrupts(void);
/* Whether such a signal has come, or the terminal has gone. */
bool cut_off(void);
/* Lets that signal end the program after all. */
void obey_signal(void);

/* paste.c: read_line is read_terminal, but the later lines of a paste are left waiting */
char *read_line(struct repl *repl, const char *prompt);
const char *next_pasted(const struct repl *repl);
char *take_pasted(struct repl *repl);
void drop_pasted(struct repl *repl);

/* mending.c: runs a line, and asks for whatever it lacks */
void run_and_mend(struct repl *repl, const char *typed);

/* rescue.c */
bool is_unsaved(const struct repl *repl);
void rescue_battle(const struct repl *repl);
void mention_rescued(void);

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
char *config_file(const char *name);
char *data_folder(void);
char *state_file(const char *name);
/* Makes those that lead to a file. */
void make_folders(char *path);

#endif
