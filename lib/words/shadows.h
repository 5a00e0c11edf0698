/* Keeping a template's meaning when a player takes one of its words for his own. */
#ifndef WORDS_SHADOWS_H
#define WORDS_SHADOWS_H

#include "base/error.h"
#include "rulebook/rulebook.h"

/* Writes BUILT_IN before each word that the player's word `name` shadows, or that any of his does
 * if `name` is NULL. False if the words no longer fit. */
bool mark_shadowed_words(const struct rulebook *book, struct template *template, const char *name,
                         assegai_error *error);

#endif
