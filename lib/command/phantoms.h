/* Keeps a unit in words from acting or suffering in place of a real one that was meant. */
#ifndef COMMAND_PHANTOMS_H
#define COMMAND_PHANTOMS_H

#include "command/call.h"

/* Looks at a word that describes a party, before the party counts as spoken. */
void note_likeness(const struct call *call, const struct token *token, struct party *party);

/* Refuses such a unit in an action that is rolled. */
bool check_phantoms(struct call *call);

#endif
