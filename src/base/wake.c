#include "base/wake.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct wake wake_open(void)
{
    int ends[2];
    if (pipe(ends) != 0) {
        perror("gridwit: cannot make a pipe");
        abort();
    }
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    }
    return (struct wake){ends[0], ends[1]};
}

void wake_close(struct wake wake)
{
    close(wake.read_fd);
    close(wake.write_fd);
}

/* A full pipe is no failure: the loop will wake anyway. */
void wake_send(int write_fd)
{
    int saved = errno;
    if (write(write_fd, "", 1) < 0)
        errno = saved;
}

void wake_drain(struct wake wake)
{
    char bytes[BUFSIZ];
    while (read(wake.read_fd, bytes, sizeof bytes) > 0)
        continue;
}
