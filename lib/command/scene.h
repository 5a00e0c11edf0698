/* The units and words of one command, read, mustered as working copies, and booked afterwards. */
#ifndef COMMAND_SCENE_H
#define COMMAND_SCENE_H

#include "command/naming.h"
#include "rules/action.h"
#include "rules/formation.h"
#include "words/description.h"

#define MAX_PARTIES (MAX_PARTS + 2)

struct party {
    const struct unit *named;      /* as it was named, or NULL for a unit in words */
    bool spoken;                   /* it has had a word */
    const struct token *like_name; /* a word of it that may have been meant for a unit's name */
    struct description description;
};

struct scene {
    enum action_kind kind;
    unsigned uses;
    struct party party[MAX_PARTIES]; /* the actors, the target, and a third unit that reacts */
    int actors, parties;
    struct options options;
    struct roll roll;
    unsigned counts_to_come;  /* the parties whose figures a sweep will count or arm */
    struct shape whole_shape; /* of the formation that a firer is part of */
    struct body *body;
    struct unit *before; /* each body's unit, as the command's words made it */
    struct action action;
};

/* More words for one party, laid over its own: a cell of a sweep. */
struct overlay {
    int party;
    struct description description;
};

/* One unit and its words, or two with `joint` between them. With `named`, each begins with a name.
 */
bool read_scene(struct call *call, unsigned uses, const char *joint, bool named);

/* The same for a core action. */
bool read_action(struct call *call, enum action_kind kind, unsigned more_uses);

/* Makes the working copies and the action. It may be called again, to start afresh. */
bool muster_scene(struct call *call, const struct options *options, struct overlay *overlay,
                  int overlays);

/* Reads a name and the words after it, and returns its working copy, or NULL. */
struct unit *take_subject(struct call *call, unsigned uses);

/* Refuses an attack on oneself, on a friend or on a hidden unit. */
bool check_enemies(struct call *call);

/* Writes to the battle whatever has happened to each named unit since it was mustered, and not the
 * words that changed it for this one command. Says in the reply what became of each. */
bool book_scene(struct call *call);

void scene_free(struct scene *scene);

static inline struct unit *unit_in(const struct scene *scene, int party)
{
    return &scene->body[party].unit;
}

#endif
