/* A period is a script of the commands that define things. All of it goes into one draft. */
#ifndef PERIOD_SCRIPT_H
#define PERIOD_SCRIPT_H

#include "period/definer.h"

struct period {
    struct battle *battle;
    struct script_lines lines;
    enum origin origin;
    /* Reads the period that a line of this one names; or NULL if none may. */
    bool (*build_on)(struct period *period, struct reader *words);
    bool is_shipped;
};

/* On failure the draft holds a part of it, and must be abandoned. */
bool read_period(struct period *period, FILE *stream, assegai_error *error);

/* A battle with no units, under the colonial period. */
struct battle *colonial_battle(assegai_error *error);

#endif
