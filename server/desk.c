/* Requests for the battle, one at a time. A retry that comes while its order is being carried out
 * waits its turn like any other, and then finds the answer in the ledger. */
#include "host.h"
#include "server.h"
#include "stale.h"
#include <errno.h>
#include <string.h>

#define ORDER_STACK ((size_t)8 << 20) /* some C libraries would give too little */

void desk_join(struct server *server, struct exchange *exchange)
{
    struct exchange **link = &server->waiting;
    while (*link)
        link = &(*link)->next;
    *link = exchange;
    MHD_suspend_connection(exchange->connection);
}

static int stop_if_overdue(void *data, double done)
{
    const struct order *order = data;
    (void)done;
    return is_stopping() || seconds_now() > order->deadline ? ASSEGAI_CANCEL : 0;
}

static void *carry_out(void *data)
{
    struct server *server = data;
    struct order *order = &server->order;
    const struct request *request = &order->exchange->request;
    const char *path = server->keeping.path;
    if (ledger_begin(&server->ledger, request)) {
        assegai_on_progress(server->context, stop_if_overdue, order);
        order->outcome = perform_order(server->context, request, path);
        ledger_end(&server->ledger, request, &order->outcome, size_of_file(path));
    } else {
        order->outcome = (struct outcome){
            refusal(200, "file", "The server cannot record that, so it was not done: %s.",
                    strerror(errno))};
    }
    order->finished = true;
    bell_ring();
    return NULL;
}

static void begin_order(struct server *server, struct exchange *exchange)
{
    struct order *order = &server->order;
    pthread_attr_t attributes;
    desk_watch(server);
    order->exchange = exchange;
    order->deadline = seconds_now() + ORDER_SECONDS;
    order->finished = false;
    bool started = pthread_attr_init(&attributes) == 0;
    if (started) {
        pthread_attr_setstacksize(&attributes, ORDER_STACK);
        started = pthread_create(&order->thread, &attributes, carry_out, server) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (started)
        return;
    order->exchange = NULL;
    exchange_finish(exchange, refusal(503, "busy", "The server cannot start another thread."));
}

void desk_watch(struct server *server)
{
    if (server->order.exchange)
        return;
    ledger_restore(&server->ledger);
    if (!keeping_watch(&server->keeping, server->context, &server->ledger))
        return;
    seats_save(&server->seats); /* whatever took the battle file may have taken this too */
    ping(server);
}

static void end_order(struct server *server)
{
    struct order *order = &server->order;
    pthread_join(order->thread, NULL);
    if (order->outcome.changed)
        publish(server);
    order->exchange->version = server->version;
    exchange_finish(order->exchange, order->outcome.reply);
    order->exchange = NULL;
    keeping_note_order(&server->keeping, &order->outcome);
    desk_watch(server);
}

/* Finds whether it is a question. The reply has a status if that is the end of it. */
static struct reply examine(struct server *server, struct exchange *exchange)
{
    const struct request *request = &exchange->request;
    assegai_error error;
    struct reply reply = {0};
    exchange->is_question = request->task == COMPLETE_LINE || request->task == EXPORT_BATTLE;
    if (exchange->is_question ||
        ledger_recall(&server->ledger, request, &reply, &exchange->version) ||
        request->task == LOAD_ROSTER)
        return reply;
    assegai_result *inspection = sit_for(server->context, request, &error)
                                     ? assegai_inspect(server->context, request->body, &error)
                                     : NULL;
    exchange->is_question = assegai_result_int(inspection, "question", 0);
    if (!inspection)
        reply = error_reply(&error);
    else if (!exchange->is_question)
        reply = refuse_if_stale(&exchange->seat->view, request, inspection);
    assegai_result_free(inspection);
    if (!reply.status && !exchange->is_question && request->role != ASSEGAI_UMPIRE &&
        server->ledger.battle_size > LARGEST_BATTLE)
        return refusal(200, "limit",
                       "The battle file has reached %lld MB, so only the umpire may "
                       "add to it.",
                       LARGEST_BATTLE >> 20);
    if (reply.status && request->key)
        ledger_end(&server->ledger, request, &(struct outcome){reply}, 0);
    return reply;
}

/* False if it must go on waiting. */
static bool attend_to(struct server *server, struct exchange *exchange)
{
    exchange->version = server->version;
    const struct reply reply =
        exchange->is_question ? (struct reply){0} : examine(server, exchange);
    if (reply.status)
        exchange_finish(exchange, reply);
    else if (exchange->is_question)
        return questions_ask(&server->questions, server->context, exchange);
    else
        begin_order(server, exchange);
    return true;
}

void desk_work(struct server *server)
{
    if (server->order.exchange && server->order.finished)
        end_order(server);
    for (struct exchange **link = &server->waiting; *link && !server->order.exchange;) {
        if (attend_to(server, *link))
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
}

void desk_close(struct server *server)
{
    if (server->order.exchange)
        end_order(server);
    for (; server->waiting; server->waiting = server->waiting->next)
        exchange_finish(server->waiting, refusal(503, "busy", "The server is stopping."));
}
