/* Refusing an order from a phone that is behind. */
#ifndef SERVER_STALE_H
#define SERVER_STALE_H

#include "reply.h"
#include "request.h"
#include "view.h"

/* `inspection` is the library's, of the request's line. Only the seat's own view is consulted, so
 * the refusal gives nothing away. The reply has no status if the order may go on. */
struct reply refuse_if_stale(const struct view *view, const struct request *request,
                             const assegai_result *inspection);

#endif
