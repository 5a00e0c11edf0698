/* Where the server listens, and what it is called. */
#ifndef SERVER_ADDRESS_H
#define SERVER_ADDRESS_H

#include "request.h"
#include <ifaddrs.h>
#include <netinet/in.h>
#include <sys/socket.h>

union address {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
};

/* From numbers, of either family. */
bool address_read(const char *text, union address *address);
void address_write(const struct sockaddr *address, char text[INET6_ADDRSTRLEN]);
bool is_wildcard(const union address *address);

/* Of this machine's addresses, the one that a phone is likeliest to reach; or NULL. */
const struct sockaddr *address_for_phones(const struct ifaddrs *interfaces, int family);

/* A listening socket, or -1 and errno. A port of 0 becomes the one that was chosen. */
int listen_at(union address address, int *port);

/* Whether a Host header's name is this machine's: the socket's own address, `localhost`, the host's
 * name or `alias`, which may be NULL. Any other is a stranger's, pointed here to let his page in.
 */
bool is_our_name(const char *name, int socket, const char *alias);

#endif
