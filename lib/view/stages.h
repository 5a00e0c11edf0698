/* The steps in a result, gathered a stage at a time, for text and pages alike. */
#ifndef VIEW_STAGES_H
#define VIEW_STAGES_H

#include "base/record.h"

#define MARK_NOTE "* your dice"

/* Starts zeroed, but for `steps` and perhaps `next`. */
struct stage {
    const json_t *steps;
    size_t next;
    const char *label;
    struct buffer text, dice;
    bool listed; /* its dice come with verdicts, and have commas between them */
    bool marked; /* a die in this stage or an earlier one is the player's */
};

/* After the last stage this is false, and has freed the buffers. A failure fails `out`. */
bool next_stage(struct stage *stage, struct buffer *out);

#endif
