/* Waking the loop, from another thread, a signal or its own last round. */
#ifndef SERVER_BELL_H
#define SERVER_BELL_H

#include <microhttpd.h>
#include <stdbool.h>

/* It also catches the signals that stop the server. It complains if it fails. */
bool bell_open(void);
/* What is readable once it has rung. */
int bell_fd(void);
void bell_ring(void);
void bell_silence(void);

void begin_stopping(void);
bool is_stopping(void);

/* libmicrohttpd does not wake a loop that is not its own. */
void resume_connection(struct MHD_Connection *connection);

#endif
