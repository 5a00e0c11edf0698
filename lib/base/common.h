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
/* The rules seldom call it when they are played at speed, so it is kept out of their way. */
#define SELDOM __attribute__((cold))
#else
#define PRINTF_LIKE(string, first)
#define SELDOM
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

/* The n of the lowest BIT(n) in a set that is not empty. */
static inline int lowest_bit(unsigned set)
{
    return __builtin_ctz(set);
}

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

#endif
