/* Finding the scenes of a story in a battle's changes. */
#ifndef COMMAND_SHEETS_TELLING_H
#define COMMAND_SHEETS_TELLING_H

#include "command/call.h"
#include "command/sheets/scene.h"

struct telling {
    struct call *call;
    struct scene *scene; /* those of the turn in hand begin at `first` */
    int scenes, room, first;
    struct scene spare;         /* which stands in when there is no memory */
    int level[MAX_UNITS + 1];   /* of each unit's confidence, before the change in hand */
    int holder[MAX_OBJECTIVES]; /* as the last turn ended */
};

/* The battle stands just after that change. One that only sets it up makes no scene. */
void see_change(struct telling *telling, int index, bool sets_up);
/* The battle stands at the end of a turn. */
void see_turn_end(struct telling *telling);

#endif
