/* A member of a struct, described so that a table can read, write and check it. */
#ifndef RULEBOOK_FIELD_H
#define RULEBOOK_FIELD_H

#include "dice/ladder.h"

enum value_type { V_NONE, V_NUMBER, V_DISTANCE, V_DIE, V_CHOICE, V_HALVES, V_NAME };

/* A choice is an index into `choices`, up to `high`. A die may be 0, for none, if `low` is. */
struct value_spec {
    enum value_type type;
    int low, high;
    const char *const *choices;
    bool inches; /* a number that may have an inch mark */
};

#define NUMBER(low, high)         \
    {                             \
        V_NUMBER, low, high, NULL \
    }
#define WHOLE_INCHES(low, high)         \
    {                                   \
        V_NUMBER, low, high, NULL, true \
    }
#define CHOICE(names, last)      \
    {                            \
        V_CHOICE, 0, last, names \
    }
#define DIE(low)                    \
    {                               \
        V_DIE, low, MAX_FACES, NULL \
    }
#define A_NAME             \
    {                      \
        V_NAME, 0, 0, NULL \
    }

/* A number, die, choice or name at a place in a struct. A place of -1 is kept some other way. */
struct field {
    const char *name;
    struct value_spec spec;
    int place;
};

static inline int *int_at(void *base, const struct field *field)
{
    return (int *)(void *)((char *)base + field->place);
}

static inline int int_of(const void *base, const struct field *field)
{
    return *(const int *)(const void *)((const char *)base + field->place);
}

static inline const char *name_of(const void *base, const struct field *field)
{
    return *(const char *const *)(const void *)((const char *)base + field->place);
}

static inline const char **name_at(void *base, const struct field *field)
{
    return (const char **)(void *)((char *)base + field->place);
}

#endif
