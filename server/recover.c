/* A battle file only grows, and holds its generator, so an order gives the same bytes and the same
 * reply when it is run again on a copy of the file as it stood. If the real file goes on as the
 * copy does, the order was done. If not, what is there was added at the prompt. */
#include "recover.h"
#include "host.h"
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

struct rehearsal {
    char *path;
    long long enough; /* the size of the real file */
    struct outcome outcome;
    struct text *file; /* afterwards; NULL if the copy would not open */
};

static int stop_when_level(void *data, double done)
{
    const struct rehearsal *rehearsal = data;
    (void)done;
    return size_of_file(rehearsal->path) >= rehearsal->enough ? ASSEGAI_CANCEL : 0;
}

static bool rehearse(struct rehearsal *rehearsal, const struct request *request, const char *bytes,
                     size_t size)
{
    assegai_error error = {0};
    if (!rehearsal->path || !write_private_file(rehearsal->path, bytes, size))
        return false;
    assegai_context *context = assegai_new(&error);
    assegai_result *opened = context ? assegai_battle_open(context, rehearsal->path, &error) : NULL;
    if (opened) {
        assegai_on_progress(context, stop_when_level, rehearsal);
        rehearsal->outcome = perform_order(context, request, rehearsal->path);
        rehearsal->file = read_file(rehearsal->path);
    }
    assegai_result_free(opened);
    assegai_free(context);
    unlink(rehearsal->path);
    return rehearsal->file || error.code == ASSEGAI_ERROR_DAMAGED;
}

/* The computer's orders are records of their own, so the crash may have come among them. Those that
 * are missing are added, and the answer is then true of the file. */
static bool conclude(struct ledger *ledger, const struct request *request, int fd,
                     const struct text *real, const struct rehearsal *rehearsal)
{
    const struct text *copy = rehearsal->file;
    const size_t before = (size_t)ledger->battle_size;
    size_t alike = 0;
    while (copy && alike < real->size && alike < copy->size &&
           real->bytes[alike] == copy->bytes[alike])
        alike++;
    if (alike == real->size && copy) {
        if (!write_all(fd, copy->bytes + alike, copy->size - alike) || fsync(fd) != 0)
            return false;
    } else if (alike <= before || !memchr(real->bytes + before, '\n', alike - before)) {
        return true;
    }
    ledger_end(ledger, request, &rehearsal->outcome, (long long)copy->size);
    return true;
}

/* Another release may have written other bytes for the order, and its answer cannot be made again.
 * Any whole record is taken for the order's, so that a retry never does it twice. */
static bool spend_key(struct ledger *ledger, const struct request *request, const struct text *real)
{
    const size_t before = (size_t)ledger->battle_size;
    if (memchr(real->bytes + before, '\n', real->size - before))
        ledger_end(ledger, request, &(struct outcome){.changed = true}, (long long)real->size);
    return true;
}

bool recover(struct ledger *ledger, const char *battle)
{
    struct request request;
    if (size_of_file(battle) <= ledger->battle_size || !ledger_unfinished(ledger, &request))
        return true;
    const int fd = open(battle, O_WRONLY | O_APPEND);
    struct text *real = fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0 ? read_file(battle) : NULL;
    struct rehearsal rehearsal = {format_string("%s.replay", battle),
                                  real ? (long long)real->size : 0};
    const bool good =
        real && rehearsal.enough > ledger->battle_size &&
        (ledger_can_rehearse(ledger)
             ? rehearse(&rehearsal, &request, real->bytes, (size_t)ledger->battle_size) &&
                   conclude(ledger, &request, fd, real, &rehearsal)
             : spend_key(ledger, &request, real));
    if (!good)
        complain("Cannot finish the last order in %s: %s.", battle,
                 errno == EWOULDBLOCK ? "another program has it open" : strerror(errno));
    if (fd >= 0)
        close(fd);
    text_drop(real);
    text_drop(rehearsal.file);
    text_drop(rehearsal.outcome.reply.text);
    free(rehearsal.path);
    free(request.body);
    return good;
}
