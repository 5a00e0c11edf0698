/* What each reader is told before a battle. */
#ifndef COMMAND_SHEETS_HANDOUT_H
#define COMMAND_SHEETS_HANDOUT_H

#include "command/command.h"

/* As in a briefing: all, a side, one player of a side, or the umpire. */
struct addressee {
    int side;
    const char *player; /* never NULL */
};

struct addressee addressee_said(const struct call *call);
/* False, with the refusal, if the request names another's. If it names nobody, it is the viewer. */
bool choose_addressee(struct call *call, struct addressee *whom);
/* "Bob", "British", "the umpire" or "all sides". */
struct phrase addressee_text(const struct game *game, struct addressee whom);

/* The place of a reader's own briefing, or else an empty one, or -1. */
int briefing_place(const struct battle *battle, struct addressee whom);
/* Adds its paragraphs to a list, after those for all and for his side. */
void put_briefings_for(struct call *call, json_t *list, struct addressee whom);

/* "parts": each briefing that he may read, with whom it is for. The umpire has them all. */
void put_briefing_parts(struct call *call, struct addressee whom);

/* The head of a reader's cards: what he is told, how he wins, and the table as he knows it. */
bool put_handout(struct call *call, struct addressee whom);

#endif
