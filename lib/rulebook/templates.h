/* Ready-made units: the organisations and army lists of the Soldier's Companion articles. */
#ifndef RULEBOOK_TEMPLATES_H
#define RULEBOOK_TEMPLATES_H

#include "rulebook/rulebook.h"

struct template_row {
    const char *name, *words, *about;
};

/* House templates come first, and hide a standard one of the same name. The name is NULL past the
 * last. */
struct template_row template_at(const struct rulebook *book, int index);

#endif
