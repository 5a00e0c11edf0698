/* What `odds`, `simulate`, `balance` and `forecast` are asked, as typed values; and its reading. */
#ifndef COMMAND_QUESTION_H
#define COMMAND_QUESTION_H

#include "command/play/play.h"
#include "opponent/forecast.h"

#define MAX_CELLS 1000
#define MAX_AXES 2

/* What an axis varies. Only a forecast has the last four. */
enum lever { BY_WORDS, BY_RULE, BY_RANGE, BY_TURNS, BY_SKILL, BY_STRENGTH };

/* One place along an axis. With BY_WORDS, it is what the words say of a unit and of the action. */
struct axis_value {
    char label[WORD_SIZE];
    int number;
    struct description description;
    struct options options;
    unsigned flips;                 /* the situations in which it differs from the action */
    const struct option_row *drops; /* a word that it takes out of the action, or NULL */
};

struct axis {
    struct phrase name; /* empty for a mixed list of words */
    enum lever lever;
    int party; /* of the action, or a side by its place in the game's order */
    int rule;  /* a ruling or a set of them, for BY_RULE */
    bool numeric;
    bool counts; /* it says how many figures there are, or arms them */
    int values;
    struct axis_value *value;

    /* How its values are read. */
    const char *word; /* that each follows, or NULL */
    struct value_spec spec;
    unsigned uses;
};

static inline const char *name_of_axis(const struct axis *axis)
{
    return *axis->name.text ? axis->name.text : "with";
}

/* The one number that a cell shows: a mean, or the chance that a measure compares with a value. */
struct selector {
    enum measure measure;
    enum comparison comparison;
    int value;
    bool chosen, all;
};

/* Starts zeroed, and is to be freed whether or not it could be read. */
struct question {
    struct phrase title;       /* the action as it was typed */
    const struct sides *sides; /* of a forecast, or NULL for an action */
    int last_turn;             /* that a forecast was given, or 0 */
    int axes;
    struct axis axis[MAX_AXES];
    struct selector selector;
};

/* question.c */
/* Reads every `by` and `show` of the call's request. `trials` and `turns` may stand among them, and
 * go to the request. */
bool read_by_and_show(struct call *call, struct question *question);

/* axis.c */
/* Reads all that follows one `by`, as the question's next axis. */
bool read_axis(struct call *call, struct reader *words, struct question *question);
/* Takes a word such as `defender`, and returns 0 or 1 for its party; or -1 if there is none. */
int take_owner(struct reader *words);
/* Whose a word most likely is: how a unit stands and feels is asked of the one that is attacked. */
bool belongs_to_target(enum action_kind kind, const struct word *word);
/* Gives a side's place among these. */
bool read_side(struct call *call, struct reader *words, const struct sides *sides, int *index);

/* axis_values.c */
/* All that is left, as a list or a span. */
bool read_axis_values(struct call *call, struct reader *words, struct axis *axis);
/* Reads one more value from its text. */
bool add_axis_value(struct call *call, struct axis *axis, const char *text);
/* Whole numbers, or distances in hundredths. */
bool fill_axis(struct call *call, struct axis *axis, int first, int last, int step, bool distances);
/* Makes room for a value at that place, and returns it with only its number and label; or NULL. */
struct axis_value *insert_number(struct axis *axis, int index, int number, assegai_error *error);
void question_free(struct question *question);

/* usual_values.c: what is tried when `by` lists nothing */
bool usual_choices(struct call *call, struct axis *axis, const struct value_spec *spec);
bool usual_values(struct call *call, struct axis *axis, const struct word *word);
bool usual_figures(struct call *call, struct axis *axis);
bool usual_weapons(struct call *call, struct axis *axis);
/* Assembles the action as it was typed, if it can be, and reports no fault. */
bool assemble_sample(struct call *call);

#endif
