/* The scripts of data/, which data/embed turns into C. */
#ifndef PERIOD_BUILT_IN_H
#define PERIOD_BUILT_IN_H

/* The last of each has no name. The colonial period is the first. */
extern const struct built_in {
    const char *file, *text;
} built_in_periods[], built_in_scenarios[];

#endif
