/* A pipe through which a thread or a signal handler wakes a loop that waits in poll(). */
#ifndef GRIDWIT_BASE_WAKE_H
#define GRIDWIT_BASE_WAKE_H

/* Neither end ever blocks. */
struct wake {
    int read_fd, write_fd;
};

/* Like running out of memory, running out of descriptors aborts. */
struct wake wake_open(void);
void wake_close(struct wake wake);

/* Safe in a signal handler. */
void wake_send(int write_fd);
void wake_drain(struct wake wake);

#endif
