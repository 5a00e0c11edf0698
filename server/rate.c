#include "rate.h"
#include <string.h>

/* A newcomer takes the place of the address that owes least. */
static struct debt *debt_of(struct rates *rates, const char *address)
{
    struct debt *least = rates->debt;
    for (struct debt *debt = rates->debt; debt < rates->debt + MOST_CONNECTIONS; debt++) {
        if (strcmp(debt->address, address) == 0)
            return debt;
        if (debt->paid < least->paid)
            least = debt;
    }
    least->paid = 0;
    snprintf(least->address, sizeof least->address, "%s", address);
    return least;
}

bool rate_allows(struct rates *rates, const char *address, double now)
{
    struct debt *debt = debt_of(rates, address);
    const double owed = (debt->paid > now ? debt->paid - now : 0) + 1 / rates->per_second;
    if (owed > BURST_SECONDS)
        return false;
    debt->paid = now + owed;
    return true;
}
