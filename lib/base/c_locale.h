/* The host's locale would change how Jansson reads and writes numbers, and the language of the
 * system's errors. These set it aside for this thread alone. */
#ifndef BASE_C_LOCALE_H
#define BASE_C_LOCALE_H

#include <locale.h>

/* Returns the locale to go back to, or 0 if memory ran out and nothing changed. */
static inline locale_t enter_c_locale(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : (locale_t)0;
}

static inline void leave_c_locale(locale_t host)
{
    if (host)
        freelocale(uselocale(host));
}

#endif
