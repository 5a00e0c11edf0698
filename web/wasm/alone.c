/* A worker's files are in its own memory, with no other process to lock out and no other owner. */
#include "alone.h"
#include <sys/file.h>

int flock(int fd, int operation)
{
    (void)fd, (void)operation;
    return 0;
}

int fchown(int fd, unsigned owner, unsigned group)
{
    (void)fd, (void)owner, (void)group;
    return 0;
}

int fchmod(int fd, unsigned mode)
{
    (void)fd, (void)mode;
    return 0;
}
