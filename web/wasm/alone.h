/* What lib/host asks of POSIX that WASI's headers leave out. It is put before each file. */
#ifndef WASM_ALONE_H
#define WASM_ALONE_H

int fchown(int fd, unsigned owner, unsigned group);
int fchmod(int fd, unsigned mode);

/* Never used, since the standard descriptors are open. */
#define F_DUPFD_CLOEXEC (-1)

#endif
