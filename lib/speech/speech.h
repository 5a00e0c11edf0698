/*
 * A line as a player says it, turned into the plain words that the grammar reads.
 *
 * The text is scanned into a row of items. Each later step applies one general rule to that row,
 * and the last writes it out. An item that no rule accounts for is an error, and a doubt becomes a
 * question with the lines that would settle it.
 */
#ifndef SPEECH_SPEECH_H
#define SPEECH_SPEECH_H

#include "game/game.h"
#include "words/description.h"

enum item_kind {
    I_EDGE, /* before the first item, and after the last */
    I_UNKNOWN,
    I_TAIL, /* plain words that end the line: `by`, `show`, `dice` and views */

    /* What tells of a unit or an action: */
    I_NAME,
    I_NUMBER,
    I_DICE,
    I_WORD,
    I_PEOPLE,
    I_MEN,
    I_VERB,

    /* What stands between those: */
    I_AT,
    I_VERSUS,
    I_PASSIVE, /* the unit after it is the one that acts */
    I_WITH,
    I_FROM,
    I_TO,
    I_IN,
    I_AND,
    I_OR,
    I_SLASH,
    I_COMMA,
    I_FIRST,  /* what follows is said of the unit that acts */
    I_SECOND, /* or of its target */
    I_DEFENDS,

    /* What is said of the item beside it: */
    I_NO,
    I_YES,
    I_BOTH_WAYS,
    I_MEASURE, /* its text is the hundredths of an inch in a hundred of them, or 0 if unknown */
    I_STEP,
    I_SIGN,
    I_UP,
    I_DOWN,
    I_FATE,
    I_LOSES,
    I_ROLLED,
    I_BODY, /* a company or the like, of which there must be just one */
    I_APART,

    /* What is said of the whole line: */
    I_ASK,
    I_COMPARE,
    I_OUTCOME, /* which the reply gives in any case */
    I_TEST,
    I_PREFIX,
    I_BUT,

    /* Only in the table of phrases: */
    I_OPENER, /* filler, but first in a line it makes a question */
    I_WONDER, /* the same, anywhere */
    I_WE,
    I_THEY,
    I_AGAIN, /* filler, but it makes a change alone go on from the last what-if */
    I_OF_FIRST,
    I_OF_SECOND,
    I_DOUBT
};

enum party_said { EITHER_PARTY = -1, FIRST_PARTY, SECOND_PARTY };

struct item {
    enum item_kind kind;
    int start, end;  /* in the text */
    char text[160];  /* as it is to be written */
    char value[80];  /* of a number, or of a word that takes one; a list has commas */
    char others[80]; /* words that it is to be compared with, each after a comma */
    struct word word;
    const struct unit *unit;
    const char *choices; /* that a vague word could mean, with `or` between; or NULL */
    int party;
    bool negated, swept;
    bool has_ending; /* a plural, or -ed or -ing */
};

#define MOST_ITEMS 72
#define LONGEST_SPEECH 301 /* bytes, so that its plain form and a choice fit in a phrase */

struct speech {
    const struct rulebook *book;
    const struct game *game; /* whose names it may hold, or NULL */
    int viewer;              /* who must spell a secret unit's name in full */
    assegai_error *error;
    bool shows_gaps; /* it is for a suggestion, which has `?` for whatever it lacks */
    struct phrase text;
    struct item item[MOST_ITEMS + 2]; /* with an edge at each end */
    int items;

    bool reworded;  /* it has more than plain words in their plain order */
    bool rethought; /* some words mean what they would not as plain words */

    bool is_question; /* by its wording, whatever its verb */
    bool says_we, says_they, says_again;

    /* What is in doubt: so much of the text could be any of the choices. */
    struct doubt {
        int start, end;
        struct phrase choices, question;
    } doubt;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_ITEM(speech, each) \
    for (struct item *each = (speech)->item + 1; each->kind != I_EDGE; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* items.c */

/* Leaves it with a text and no game. A text that is too long is cut short. */
void begin_speech(struct speech *speech, const struct rulebook *book, const char *text,
                  assegai_error *error);

/* Closes the gap, and returns the item before it, from which a loop can go on. */
struct item *drop_item(struct speech *speech, struct item *item);
void drop_all(struct speech *speech, enum item_kind kind);
/* A blank one, in front of another. NULL, with an error, if the line has too many. */
struct item *insert_item(struct speech *speech, struct item *before, enum item_kind kind);
struct item *first_item(struct speech *speech, enum item_kind kind);
int count_items(struct speech *speech, enum item_kind kind);

/* Makes it the built-in word of that name, with a value or "". */
void make_word(const struct speech *speech, struct item *item, const char *name, const char *value);
/* Of a die, as in `d10 line`. */
void make_quality(struct item *item);
bool is_word(const struct item *item, const char *name);
bool is_property(const struct item *item, enum property property);
bool is_option(const struct item *item, enum option slot);
struct item *find_option(struct speech *speech, enum option slot);
bool is_template(const struct item *item);
bool is_weapon(const struct item *item);
bool is_gun(const struct speech *speech, const struct item *item);
/* Whether it tells of a unit, and not of the action. */
bool is_of_unit(const struct item *item);
/* Whether it may stand among a unit's words and say nothing, as `with` and `in` may. */
bool is_padding(const struct item *item);
/* Whether two give values to the same thing, as `line` and `square` do. */
bool are_rivals(const struct item *one, const struct item *other);

struct phrase typed_text(const struct speech *speech, const struct item *item);
bool was_typed(const struct speech *speech, const struct item *item, const char *words);
/* Adds it to a line, after a space. */
void write_item(const struct item *item, struct phrase *line);

/* False, with an error, if a list has had to be cut short. */
bool check_lengths(struct speech *speech);

/* Each of these is false. */
bool bad_item(struct speech *speech, const struct item *item, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool stray_item(struct speech *speech, const struct item *item);
/* The text of the item could be any of the choices, which have `or` between them. */
bool ask_which(struct speech *speech, const struct item *item, const char *question,
               const char *choices);

/* scan.c: fills in the items from the text. */
bool scan_speech(struct speech *speech);
/* scan_names.c: false, with an error that offers the nearest word, if an item is unknown. */
bool check_known(struct speech *speech);

/* values.c: joins each word that takes a value to it, and makes ranges of distances. */
bool bind_values(struct speech *speech);

/* comparisons.c: makes one item of `line or square`. With `of_two`, one `vs` must be left between
 * the units. */
void join_rivals(struct speech *speech, bool of_two);
/* Adds a `by` clause for each thing that is compared. */
void write_comparisons(struct speech *speech, bool of_two, struct phrase *line);

/* troops.c */

/* What the action makes of a unit, which decides what may be left vague. */
struct part_played {
    bool is_tested;
    bool fires, fights;
    bool cover_counts; /* soft and hard are not alike */
    bool needs_count;  /* or else it may be left to a sweep or a search */
    bool is_armed;     /* by other words than these */
};

/* False unless its names are one list, so that no word can be meant for only one of them. */
bool check_names(struct speech *speech, int party);
/* Gives each count its weapon, and settles the leadership, the people and any vague words. */
bool settle_troops(struct speech *speech, int party, struct part_played part);
void write_troops(struct speech *speech, int party, struct phrase *line);

/* How much of a unit a text tells. In a roster the rest is in other cells. */
enum unit_part { WHOLE_UNIT, ARMS_ALONE, ALL_BUT_ARMS };

/* Scans a text that is all about one unit. */
bool reword_unit(struct speech *speech, enum unit_part which, struct phrase *plain);

/* second_try.c */

typedef bool text_reader(const char *text, void *data, assegai_error *error);

/* Reads a text into a description as it stands, and failing that in its plain words, of which the
 * reply is told. The error must not be NULL. */
bool read_in_any_words(assegai_result *reply, const char *text, enum unit_part which,
                       const struct sentence *sentence, text_reader *read, void *data,
                       assegai_error *error);

#endif
