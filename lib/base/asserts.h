/* Static assertions, for code that relies on the values of an enum or the width of a mask. */
#ifndef BASE_ASSERTS_H
#define BASE_ASSERTS_H

#include "base/common.h"
#include <assert.h>
#include <limits.h>

/* Two to eight values, each one more than the last. */
#define ASSERT_IN_ORDER(...)                                                                      \
    static_assert(                                                                                \
        ARE_IN_ORDER(__VA_ARGS__, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX), \
        "these are compared or counted through: " #__VA_ARGS__)
#define ARE_IN_ORDER(a, b, c, d, e, f, g, h, ...)                                         \
    (IS_NEXT(a, b) && IS_NEXT(b, c) && IS_NEXT(c, d) && IS_NEXT(d, e) && IS_NEXT(e, f) && \
     IS_NEXT(f, g) && IS_NEXT(g, h))
#define IS_NEXT(a, b) ((int)(b) == INT_MAX || (int)(b) - (int)(a) == 1)

/* The same, for values that are 0, 1, 2 and so on. */
#define ASSERT_FROM_ZERO(...) ASSERT_IN_ORDER(-1, __VA_ARGS__)

/* A mask of that type has a bit for each of so many things. */
#define ASSERT_BITS(type, count) \
    static_assert((count) <= CHAR_BIT * sizeof(type), "a " #type " has no room for " #count)

/* A list has a name for each of so many values, and then a NULL. */
#define ASSERT_NAMES(names, count) \
    static_assert(COUNT(names) == (count) + 1, #names " does not match its enum")

#endif
