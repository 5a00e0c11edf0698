#include "bell.h"
#include "host.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static int bell[2];
static atomic_bool stopping;

void bell_ring(void)
{
    const int fault = errno;
    /* If the pipe is full, the loop will wake anyway. */
    const ssize_t written = write(bell[1], "", 1);
    (void)written;
    errno = fault;
}

int bell_fd(void)
{
    return bell[0];
}

void bell_silence(void)
{
    char rings[256];
    while (read(bell[0], rings, sizeof rings) == sizeof rings)
        continue;
}

void resume_connection(struct MHD_Connection *connection)
{
    MHD_resume_connection(connection);
    bell_ring();
}

void begin_stopping(void)
{
    stopping = true;
}

bool is_stopping(void)
{
    return stopping;
}

static void on_signal(int number)
{
    if (number != SIGCHLD)
        stopping = true;
    bell_ring();
}

bool bell_open(void)
{
    static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGCHLD};
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    if (!open_pipe(bell))
        return complain("Cannot make a pipe: %s.", strerror(errno));
    fcntl(bell[1], F_SETFL, O_NONBLOCK);
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++) {
        struct sigaction before;
        sigaction(caught[i], NULL, &before);
        if (caught[i] != SIGHUP || before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(caught[i], &action, NULL);
    }
    return true;
}
