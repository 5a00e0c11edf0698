/* Lines that are not in the plain form: finding that form, or else the lines that may be meant. */
#ifndef COMMAND_OWN_WORDS_OWN_WORDS_H
#define COMMAND_OWN_WORDS_OWN_WORDS_H

#include "command/command.h"
#include "speech/speech.h"

/* reread.c: reads the call's line as the plain form, and failing that as a player's own words. */
handler_fn read_any_form;

/* suggestions.c: adds to the failure in hand the lines that might mend it. Always false. */
handler_fn suggest_lines;
void offer_line(struct call *call, enum offer_part part, const char *text);

/* follow_up.c: keeps a what-if that has been answered, and after `but` tells what has changed. */
void remember_what_if(struct call *call);
/* NULL, with an error, if this seat has asked none. */
const struct what_if *last_what_if(const struct call *call, assegai_error *error);

/* The rest is for this folder alone. */

struct rewording {
    const struct call *call;
    struct speech speech;
    const char *verb, *asker; /* the names of commands, or "" */
    bool says_roll;

    bool shows_gaps;      /* it is a suggestion, with `?` for whatever it lacks */
    bool drops_unknown;   /* and without the words that mean nothing */
    const char *question; /* for the first gap, or NULL */
    bool adds_formation;  /* that a volley needs */
    bool follows_up;      /* it begins with `but` */
    bool is_hopeless;     /* the plain form's own error says more than any of ours */
    struct phrase line;
};

/* sentence.c: fills in the line. The rewording need only have its call and its choices. */
bool reword(struct rewording *rewording, const char *text, assegai_error *error);

/* verbs.c: finds the one verb, which may stay "" for `reword_fight` to settle. */
bool find_verb(struct rewording *rewording);
bool is_verb(const struct rewording *rewording, const char *names);

/* roles.c: gives each item to one of two units, and returns false if it cannot. */
bool find_roles(struct rewording *rewording);
/* `from behind a wall` and `from higher ground` are said of whoever acts, or else defends. */
void find_standpoint(struct speech *speech);
/* Whether it tells of a unit, but of which is not yet known; and whether it is also what a unit is
 * known by: a name, count, people, weapon or template. */
bool is_loose(const struct item *item);
bool is_head(const struct item *item);

/* change.c: gives the items after `but` their places among those before it. */
bool apply_change(struct rewording *rewording);

/* fights.c, which tests share: */

bool is_action_item(const struct item *item);
/* Dice among a unit's words are its quality. */
void find_qualities(struct speech *speech);
/* False, with an error, if an item is left that an action has no use for. */
bool check_accounted(struct speech *speech);
/* Those that are the party's own, or with EITHER_PARTY the rest. */
void write_action_words(struct rewording *rewording, int party);
/* Whether two units, which may be NULL, are on a table or have a range from before. */
bool knows_range(const struct game *game, const struct unit *first, const struct unit *second);

/* Each adds its kind of command to the line. */
bool reword_fight(struct rewording *rewording);
bool reword_test(struct rewording *rewording);
bool reword_order(struct rewording *rewording);
bool reword_dice(struct rewording *rewording);

static inline void add_to_line(struct rewording *rewording, const char *text)
{
    phrase_add(&rewording->line, " ", "%s", text);
}

/* In a suggestion, adds words with a `?` among them. */
static inline void add_gap(struct rewording *rewording, const char *words, const char *question)
{
    if (!rewording->shows_gaps)
        return;
    add_to_line(rewording, words);
    rewording->question = rewording->question ? rewording->question : question;
}

#endif
