/* Who may be told what of a battle's history. */
#ifndef HISTORY_SECRETS_H
#define HISTORY_SECRETS_H

#include "history/battle.h"

/* Adds the units that the draft is about, whatever its words: for an order, those that it makes,
 * removes, joins or parts; otherwise all that it touches, and any new parent of theirs. */
void add_touched(struct subjects *subjects, const struct battle *battle, bool is_order);

/* Narrows the audience of each of the draft's events, by the units that are secret as it leaves
 * them. `states_doctrine` is for a command that does so, even if that changes nothing. */
void decide_audiences(struct battle *battle, bool states_doctrine);

/* A viewer's way back through the history. A unit that is secret now, or was when it left the
 * battle, hides all that was ever said of it. */
struct recollection {
    const struct battle *battle;
    int viewer;
    int cursor; /* so many changes stand */
    const struct unit *unit[MAX_UNITS + 1];
    bool is_secret[MAX_UNITS + 1];
};

/* It begins at the present, and each step goes back over one change. */
void recollect(struct recollection *past, const struct battle *battle, int viewer);
void step_back(struct recollection *past);

/* Each is for an account of the last change that stands, or of one that was undone just there. */
bool hears(const struct recollection *past, const struct account *account,
           const struct event *event);
/* The first few summaries that the viewer hears, and the reasons, with spaces between. */
void write_summary(const struct recollection *past, const struct account *account,
                   struct buffer *out);
struct phrase reason_heard(const struct recollection *past, const struct account *account);

/* As much as he hears of any plan that came with it; or NULL. */
const char *plan_heard(const struct recollection *past, const struct account *account);

static inline bool hears_command(const struct recollection *past, const struct account *account)
{
    return hears(past, account, account->command);
}

/* Gives a known battle the real one's changes, less all that is secret in them, and room to seek
 * through them. They have no events. False if there is no memory. */
bool recall_changes(struct battle *known, const struct battle *battle);

#endif
