/* The links by which people join: the umpire's, each side's and then the spectators'. */
#ifndef SERVER_LINKS_H
#define SERVER_LINKS_H

#include "reply.h"
#include "seats.h"

/* `site` is such as "http://192.168.1.5:1879/". Only links that are new are printed. */
void print_links(struct seats *seats, const char *site);
struct reply list_links(const struct seats *seats, const char *site);

#endif
