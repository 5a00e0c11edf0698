/* assegai-server: one battle on every player's phone. */
#include "server.h"
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The battle file would take the number of one that is closed, and with it the links. */
static void hold_closed_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            (void)open("/dev/null", O_RDWR);
}

static bool writes_to(int fd, const char *path)
{
    struct stat output, file;
    return fstat(fd, &output) == 0 && stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
           output.st_dev == file.st_dev && output.st_ino == file.st_ino;
}

static bool run(struct server *server)
{
    if (!load_page(server) || !open_battle(server) || !bell_open())
        return false;
    const int socket = open_site(server);
    if (socket < 0 || !start_http(server, socket))
        return false;
    publish(server);
    return serve(server);
}

int main(int argc, char **argv)
{
    struct server server = {0};
    hold_closed_descriptors();
    /* A closed pipe or a file-size limit should be a failure to handle, not a death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const int status = read_options(argc, argv, &server.settings);
    if (status != GO_ON)
        return status;
    /* Even to say so would damage the file. */
    if (writes_to(STDERR_FILENO, server.settings.battle))
        return EXIT_USAGE;
    if (writes_to(STDOUT_FILENO, server.settings.battle)) {
        complain("the links cannot go into the battle file.");
        return EXIT_USAGE;
    }
    const bool good = run(&server);
    assegai_free(server.context);
    keeping_end(&server.keeping);
    ledger_close(&server.ledger);
    seats_close(&server.seats);
    text_drop(server.page);
    free(server.site);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
