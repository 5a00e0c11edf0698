/* How often each address may ask. */
#ifndef SERVER_RATE_H
#define SERVER_RATE_H

#include "address.h"

struct rates {
    double per_second;
    struct debt {
        char address[INET6_ADDRSTRLEN];
        double paid; /* when its requests so far would all have been due, at the steady rate */
    } debt[MOST_CONNECTIONS];
};

bool rate_allows(struct rates *rates, const char *address, double now);

#endif
