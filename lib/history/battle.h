/*
 * A battle is a game and a list of changes. It watches the game, and keeps a value for each thing
 * that a command puts there. A change points at those values before and after, so undo and redo
 * only put them back, and cannot fail.
 */
#ifndef HISTORY_BATTLE_H
#define HISTORY_BATTLE_H

#include "dice/generator.h"
#include "game/victory.h"
#include "history/event.h"
#include "history/fight.h"
#include "history/waiting.h"
#include "table/table.h"

enum slot_kind {
    SLOT_RULES,
    SLOT_WEAPON,
    SLOT_ENTRY,                           /* and one after it for each further list */
    SLOT_TABLE = SLOT_ENTRY + LIST_COUNT, /* its size */
    SLOT_PIECE,
    SLOT_VICTORY,
    SLOT_BRIEFING,
    SLOT_WAITING,
    SLOT_TURN,
    SLOT_UNIT,
    SLOT_PAIR
};

static inline bool is_entry_slot(enum slot_kind kind)
{
    return kind >= SLOT_ENTRY && kind < SLOT_TABLE;
}

/* An edit owns its `after`. NULL is an empty slot, or the value that the battle began with. */
struct edit {
    enum slot_kind kind;
    int index;
    void *before, *after;
};

#define MAX_BRIEFINGS 65
#define TITLE_PLACE 9 /* holds the title of its scenario; battle files keep the number */

/* What is told before the battle: to a side, to all with NO_SIDE, or to the UMPIRE_ALONE. */
struct briefing {
    int side;
    char player[NAME_SIZE]; /* the one of that side whom it is for, or "" */
    char text[4001];        /* with a newline between paragraphs */
};

struct change {
    struct account account;
    bool follows; /* from the change before, with which it is undone */
    bool waits;   /* its order has yet to be carried out, so the log does not have it */
    struct edit *edit;
    struct fight *fight;
    int edits, edit_room, fights;
    bool rolled, checkpoint;
    uint64_t generator[2]; /* before and after, if it rolled */
    int turn;              /* after it */
    int last_naming;       /* the latest change so far to give or take a name, from 1; or 0 */
    int unit, side;        /* to whom the command was given, or 0 */
    int seat;              /* the side whose player gave it, or NO_SIDE */
    char *person;          /* that player, or NULL */
};

/* A change with no edits has no array, and C allows no offset from NULL. */
static inline const struct edit *end_of_edits(const struct change *change)
{
    return change->edits ? change->edit + change->edits : change->edit;
}

/* A command that rolled or revealed something, and was undone for good. */
struct retraction {
    int cursor; /* the changes that stood before it */
    struct account account;
};

struct battle {
    struct rulebook base, book;
    struct change beginning; /* which owns the entries of `base` */
    struct game game; /* the draft's edits already show in it, and so does a want of memory */
    bool used_retired[RETIRED_RULE_COUNT]; /* in the file that it was read from */
    struct generator generator;
    struct table table;                             /* which the game has, if it has a size */
    const struct briefing *briefing[MAX_BRIEFINGS]; /* any of which may be NULL */
    const struct waiting *waiting[MAX_WAITING];     /* likewise */
    int questions;                                  /* the highest number that one has had */
    void *table_slot, *rules_slot, *turn_slot, *weapon_slot[MAX_WEAPONS], *unit_slot[MAX_UNITS + 1];

    struct change *change;
    int changes, cursor, capacity;
    struct retraction *retraction; /* in order of their cursors */
    int retractions, retraction_room;
    struct change draft;      /* the command in hand */
    const struct name *names; /* the newest from before the draft */
};

/* Its rulebook is bare: period/script.h has the battle that a game begins with. */
struct battle *battle_new(void);
void battle_free(struct battle *battle);
/* Frees what a change owns, and leaves it zeroed. */
void change_free(struct change *change);

/* Each adds to the draft. Running out of memory is sticky until battle_ready. */
void put_rules(struct battle *battle, const int rule[RULE_COUNT]);
void put_weapon(struct battle *battle, int index, const struct weapon *weapon);
void put_entry(struct battle *battle, enum list list, int index, const struct entry *entry);
/* For these, NULL takes away what was there. */
void put_table_size(struct battle *battle, const struct point *size);
void put_piece(struct battle *battle, int place, const struct piece *piece);
void put_victory(struct battle *battle, const struct victory *victory);
void put_briefing(struct battle *battle, int place, const struct briefing *briefing);
void put_waiting(struct battle *battle, int place, const struct waiting *waiting);

/* A word is a weapon or an entry, and begins with its name. Each of these is for one kind of slot.
 */

/* NULL just past the end of its list. */
const void *word_at(const struct rulebook *book, enum slot_kind kind, int index);
/* Whether both are there, and one could be made of the other by defining it again. */
bool is_same_word(enum slot_kind kind, const void *one, const void *other);
bool is_same_value(enum slot_kind kind, const void *one, const void *other);
/* Takes away all but the first so many, in the draft. */
void cut_list(struct battle *battle, enum slot_kind kind, int kept);
/* How many a change left before it defined any more; or -1 if it took none away. */
int list_cut_at(const struct battle *battle, const struct change *change, enum slot_kind kind);

/* Or "" if it has none. */
const char *battle_title(const struct battle *battle);

/* Makes the rulebook as drafted the one that the battle began with, which no undo goes behind. */
void battle_begin(struct battle *battle);
/* Copies one of the draft's strings in. */
void draft_text(struct battle *battle, char **field, const char *text);
void draft_event(struct battle *battle, struct event_heading heading, const char *text,
                 const char *marks);
/* A zeroed fight, or NULL. */
struct fight *draft_fight(struct battle *battle);

/* A part of a command may have the draft to itself. Resuming adds that part's edits, and nothing
 * else of it, to those that were set aside. */
struct change set_draft_aside(struct battle *battle);
void resume_draft(struct battle *battle, struct change aside);

/* How far a draft had got, so that what came after can be dropped. */
struct draft_mark {
    int edits, fights, unit, side;
    struct event *last;
};
struct draft_mark mark_draft(const struct battle *battle);
void rewind_draft(struct battle *battle, struct draft_mark mark);

/* After this, battle_commit cannot fail. */
bool battle_ready(struct battle *battle, assegai_error *error);
void battle_commit(struct battle *battle);
/* Makes a retraction of the draft's account, for a battle that is being read. */
bool battle_retract(struct battle *battle, int cursor, assegai_error *error);
void battle_abandon(struct battle *battle);
/* Undoes or redoes until so many changes stand. */
void battle_seek(struct battle *battle, int cursor);

/* Whether a change brought to light a unit that the viewer did not know of. */
bool reveals_secret(const struct change *change, int viewer);
/* Whether a change that is undone stays in the log: it does if it, or the computer's answer to it,
 * rolled or revealed anything. */
bool stays_in_log(const struct battle *battle, int change);

bool is_any_waiting(const struct battle *battle);
/* Whether a change carries on, or ends, an order that was waiting. */
bool is_answer(const struct change *change);
/* That change, or if its order waited, the last answer that is undone with it. */
int last_step_of(const struct battle *battle, int change);
/* The change in which the order in that place began to wait, or NULL. */
const struct change *origin_of_waiting(const struct battle *battle, int place);

/* Gives a rulebook all that a change defined. */
void apply_to_rulebook(const struct change *change, struct rulebook *book);
/* The unit that an edit left or else removed; NULL if it is no unit's. */
const struct unit *unit_edited(const struct edit *edit);
/* The name that an edit took away, or that it gave and an undo took away again; or NULL. */
const char *lost_name(const struct edit *edit, bool undone);
/* The latest of the first so many changes to give or take a name, from 1; or 0. */
int last_naming(const struct battle *battle, int changes);
/* The change that began the game in hand: the last to put both rules and new units in place of old
 * ones, as `force scenario` and `restart` do; or else 0. */
int opening_change(const struct battle *battle);
/* A unit that a change touched, or NULL. */
const struct unit *unit_touched(const struct change *change, int id);

#endif
