/* Small things that every layer uses. */
#ifndef BASE_COMMON_H
#define BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define BIT(n) (1u << (n))

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int divide_up(int a, int b)
{
    return (a + b - 1) / b;
}

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

#endif
