/* The slots that patterns have: what each takes, and how that is read. */
#ifndef COMMAND_GRAMMAR_SLOTS_H
#define COMMAND_GRAMMAR_SLOTS_H

#include "command/command.h"
#include "command/grammar/pattern.h"

/* How well the next words suit a term. A name of several words adds one for each after the first.
 */
enum fit { NO_FIT, MIGHT_FIT, LIKELY_FIT, CLOSE_FIT, NAME_FITS };

/* Of a name that the next tokens spell; there are none if they spell no name. */
static inline enum fit name_fit(int tokens)
{
    return tokens ? NAME_FITS + tokens - 1 : MIGHT_FIT;
}

enum slot_flag {
    IS_NAME = BIT(0),      /* it is written in quotes if it could be taken for anything else */
    IS_PARTY = BIT(1),     /* it is one of the request's parties, which words may then describe */
    IS_WORD = BIT(2),      /* it goes into a party's description or the action's options */
    IS_SECOND = BIT(3),    /* the party is the one that is acted on */
    MAY_DESCRIBE = BIT(4), /* the party may be a unit in words */
    MAY_LIST = BIT(5),     /* or several units, for each of which the command is run */
    TAKES_REST = BIT(6)    /* it takes every word that is left */
};

struct slot {
    const char *name;  /* in patterns */
    const char *key;   /* for `said`, and in a request that is a JSON object */
    const char *shown; /* in a usage, if not by its name */
    unsigned flags;
    enum fit (*fit)(const struct call *call, const struct slot *slot);
    bool (*read)(struct call *call, struct value *value);
    struct value_spec spec;
    enum property property; /* of a word that must be one of its choices */
};

/* NULL for a keyword. */
const struct slot *slot_for(struct term term);
/* The first of a command's with that key, or NULL. */
const struct slot *slot_keyed(const struct command *command, const char *key);
/* Whether a slot of the command's has all of these flags. */
bool has_slot(const struct command *command, unsigned flags);

/* As a player is shown it: "rally NAME [WORD...] (self | with COMMANDER)". */
struct phrase usage_of(const struct command *command);

enum way { WAY_TO, WAY_TOWARD, WAY_AWAY };

/* parties.c */
enum fit fits_party(const struct call *call, const struct slot *slot);
enum fit fits_word(const struct call *call, const struct slot *slot);
bool read_party(struct call *call, struct value *value);
bool read_party_word(struct call *call, struct value *value);
/* What can be judged only when all the words are in. */
bool check_parties(struct call *call);

#endif
