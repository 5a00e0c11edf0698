#include "questions.h"
#include "host.h"
#include "perform.h"
#include "streams.h"
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define QUICK_NICENESS 2 /* more than the server's */
#define LOWEST_PRIORITY 19

#if defined __has_feature
#define HAS_FEATURE(name) __has_feature(name)
#else
#define HAS_FEATURE(name) 0
#endif

/* A sanitizer's shadow memory counts as data, and is far beyond any limit. */
static void limit_memory(void)
{
#if !defined __SANITIZE_ADDRESS__ && !defined __SANITIZE_THREAD__ && \
    !HAS_FEATURE(address_sanitizer) && !HAS_FEATURE(thread_sanitizer)
    const rlim_t most = (rlim_t)QUESTION_MEGABYTES << 20;
    setrlimit(RLIMIT_DATA, &(struct rlimit){most, most});
#endif
}

static int stop_if_orphaned(void *server, double done)
{
    (void)done;
    return getppid() == *(const pid_t *)server ? 0 : ASSEGAI_CANCEL;
}

/* It lets go of the server's files and sockets first, or they would outlast a server that is killed
 * and keep the next one out. */
static _Noreturn void answer_apart(assegai_context *context, const struct request *request, int to,
                                   pid_t server)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGCHLD, SIGALRM};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        signal(signals[i], SIG_DFL);
    for (int fd = 0; fd < FD_SETSIZE; fd++)
        if (fd != to && fd != STDERR_FILENO)
            close(fd);
    setpgid(0, 0);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + QUICK_NICENESS);
    limit_memory();
    alarm(QUESTION_SECONDS);
    assegai_on_progress(context, stop_if_orphaned, &server);

    const struct reply reply = perform_question(context, request);
    const struct answer_head head = {reply.media, reply.text ? reply.text->size : 0};
    _exit(!(reply.text && write_all(to, &head, sizeof head) &&
            write_all(to, reply.text->bytes, head.size)));
}

static bool start(struct question *question, assegai_context *context, struct exchange *exchange)
{
    int end[2];
    const pid_t server = getpid();
    if (!open_pipe(end))
        return false;
    const pid_t process = fork();
    if (process == 0)
        answer_apart(context, &exchange->request, end[1], server);
    close(end[1]);
    if (process < 0) {
        close(end[0]);
        return false;
    }
    *question = (struct question){process, exchange, end[0], .began = seconds_now()};
    return true;
}

bool questions_ask(struct questions *questions, assegai_context *context, struct exchange *exchange)
{
    for (int i = 0; i < MOST_QUESTIONS; i++) {
        if (questions->question[i].process)
            continue;
        if (!start(&questions->question[i], context, exchange))
            exchange_finish(exchange, refusal(503, "busy",
                                              "The server cannot start another "
                                              "process. Ask again in a moment."));
        return true;
    }
    return false;
}

bool questions_watch(const struct questions *questions, fd_set *readable, int *highest)
{
    bool any = false;
    for (int i = 0; i < MOST_QUESTIONS; i++) {
        const struct question *question = &questions->question[i];
        if (question->pipe) {
            FD_SET(question->pipe, readable);
            *highest = question->pipe > *highest ? question->pipe : *highest;
        }
        any |= question->process != 0;
    }
    return any;
}

static void close_pipe(struct question *question)
{
    if (question->pipe)
        close(question->pipe);
    question->pipe = 0;
}

static void finish(struct question *question, struct reply reply)
{
    close_pipe(question);
    free(question->answer);
    question->answer = NULL;
    question->is_long = false;
    exchange_finish(question->exchange, reply);
    question->exchange = NULL;
}

static void abandon(struct question *question, struct reply reply)
{
    kill(question->process, SIGKILL);
    finish(question, reply);
}

/* A head is written in one piece, and is too small for a pipe to divide. */
static void receive(struct question *question)
{
    ssize_t size;
    if (!question->answer) {
        size = read(question->pipe, &question->head, sizeof question->head);
        if (size == sizeof question->head)
            question->answer = calloc(question->head.size + 1, 1);
        if (size > 0 && !question->answer)
            abandon(question, (struct reply){503});
    } else {
        size = read(question->pipe, question->answer + question->received,
                    question->head.size - question->received);
        question->received += size > 0 ? (size_t)size : 0;
    }
    if (question->answer && question->received == question->head.size) {
        struct text *text = text_adopt(question->answer);
        question->answer = NULL;
        finish(question, (struct reply){200, question->head.media, text});
    } else if (size == 0) {
        abandon(question, refusal(200, "limit",
                                  "That question was stopped. One may have %d seconds and %d MB.",
                                  QUESTION_SECONDS, QUESTION_MEGABYTES));
    }
}

static bool has_hung_up(struct MHD_Connection *connection)
{
    const ssize_t size = recv(socket_of(connection), &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT);
    return size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
}

/* Long questions may not fill every place, since a page asks quick ones before each order. The
 * priority is the group's, so that it reaches a forecast's threads. */
static void demote(struct questions *questions, struct question *question)
{
    int others = 0;
    for (int i = 0; i < MOST_QUESTIONS; i++)
        others += questions->question[i].is_long;
    question->is_long = true;
    if (others < MOST_LONG_QUESTIONS)
        setpriority(PRIO_PGRP, (id_t)question->process, LOWEST_PRIORITY);
    else
        abandon(question,
                refusal(503, "busy",
                        "%d long questions are being answered. Ask again when one is done.",
                        MOST_LONG_QUESTIONS));
}

void questions_tend(struct questions *questions)
{
    for (int i = 0; i < MOST_QUESTIONS; i++) {
        struct question *question = &questions->question[i];
        if (question->exchange)
            receive(question);
        if (question->exchange && has_hung_up(question->exchange->connection))
            abandon(question, refusal(503, "cancelled", "The asker hung up."));
        if (question->exchange && !question->is_long &&
            seconds_worked(question->process, question->began) > QUICK_SECONDS)
            demote(questions, question);
        if (!question->exchange && question->process && waitpid(question->process, NULL, WNOHANG))
            question->process = 0;
    }
}

void questions_stop(struct questions *questions)
{
    for (int i = 0; i < MOST_QUESTIONS; i++) {
        struct question *question = &questions->question[i];
        if (question->exchange)
            abandon(question, refusal(503, "busy", "The server is stopping."));
        if (question->process)
            waitpid(question->process, NULL, 0);
        question->process = 0;
    }
}
