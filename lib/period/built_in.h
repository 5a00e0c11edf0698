/* The scripts of data/, which data/embed turns into C. */
#ifndef PERIOD_BUILT_IN_H
#define PERIOD_BUILT_IN_H

/* The colonial period is the first, and the last has no name. */
extern const struct built_in {
    const char *file, *text;
} built_in[];

#endif
