/* One row for each field of a unit. Commands, help, battle files, `state`, `show`, rosters and
 * scenarios all follow from it. */
#ifndef RULES_FIELDS_H
#define RULES_FIELDS_H

#include "base/asserts.h"
#include "rulebook/field.h"
#include "rules/unit.h"

/* When a reply has the field's key. `state` has every key that `show` has. */
enum shown { ALWAYS, IF_SET, IF_MACHINE, IN_STATE };

/* What a unit gives to one that is split or detached from it. */
enum splitting {
    COPIED,
    STAYS,  /* the new unit has the usual value */
    DIVIDED /* in proportion to their fit figures, with the remainder staying */
};

/* What one unit has, when it is made of several. */
enum merging {
    UNMERGED, /* its own */
    GREATEST,
    EITHER, /* the union of sets */
    SUMMED,
    /* These two are for `join` alone, and are worked out whenever the formation is mustered. */
    OF_LARGEST,
    FROM_PARTS /* by a rule of its own */
};

/* A row need give only what differs from zero. */
struct property_row {
    struct field field; /* its name is a player's word, and its key in a battle file */
    const char *key;    /* in replies, or NULL for none */
    int (*value)(const struct unit *unit); /* for replies, if that is not just what is stored */
    enum shown shown;
    int usual;
    enum splitting split;
    enum merging join;   /* for a formation, from its parts */
    enum merging rejoin; /* for a unit that takes back its detachment */
    bool of_formation;   /* the parts of a formation have the formation's value */
    bool by_steps;       /* after a what-if, the real value moves by as much as the supposed one */
    bool mends;          /* survivors have the usual value in their next battle */
    bool is_private;     /* only its own side may know it */
    bool uncompared;     /* a change in it is no change to the unit */
    bool laid_out;       /* `show` and cards do not list it among the traits */
    bool bare;           /* its choices are words by themselves */
    const char *about, *example; /* for help, if a player can say it; an example has one @ */
};

/* The first PROPERTY_COUNT rows are those that a player can say. */
extern const struct property_row properties[];
extern const int field_count;

/* A set of properties is an unsigned, with BIT(property) for each. */
ASSERT_BITS(unsigned, PROPERTY_COUNT);
#define ALL_PROPERTIES (~0u)

static inline bool is_from_parts(const struct property_row *row)
{
    return row->join == OF_LARGEST || row->join == FROM_PARTS;
}

/* Whether two states of a unit are the same, apart from which turn it last took part in. */
bool unit_equal(const struct unit *a, const struct unit *b);

/* Leaves the unit as another side may know it. */
void forget_private_fields(struct unit *unit);

/* Each of the rest follows one column of the table. */

void mend_fields(struct unit *unit);

/* `child` is a copy of `parent`, and is about to take so many of its fit figures. */
void split_field(const struct property_row *row, struct unit *parent, struct unit *child,
                 int figures);
void rejoin_fields(struct unit *parent, const struct unit *child);

/* Once for each part, when they join. */
void join_fields(struct unit *whole, const struct unit *part);
void take_from_largest(struct unit *whole, const struct unit *largest);
void give_to_part(const struct unit *whole, struct unit *part);

/* Gives the real unit what changed in a copy of it that had what-if words. */
void carry_fields(const struct unit *before, const struct unit *after, struct unit *kept);

#endif
