/* Files, clocks and chance, with all that differs from one system to another. What fails leaves its
 * reason in errno. */
#ifndef SERVER_HOST_H
#define SERVER_HOST_H

#include "text.h"
#include <sys/types.h>

/* Or -1. */
long long size_of_file(const char *path);
struct text *read_file(const char *path);
bool write_all(int fd, const void *bytes, size_t size);
bool reach_disk(int fd);
/* Puts a file of mode 0600 in place in one step, and waits for the disk. */
bool write_private_file(const char *path, const char *bytes, size_t size);
/* A pipe whose reading end does not block. */
bool open_pipe(int end[2]);
double seconds_now(void);
/* How long a child has had a processor, or where the system will not say, how long it has lived. */
double seconds_worked(pid_t process, double began);
bool random_bytes(void *bytes, size_t size);

#endif
