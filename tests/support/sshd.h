/* A real sshd on loopback, set up as `./bootstrap host` does, and real clients of it.
 *
 * In `home` are host/state, the state folder; a client's key for each name in SSHD_KEYS; and
 * client, a configuration for ssh -F that knows the server as "host". */
#ifndef GRIDWIT_TESTS_SSHD_H
#define GRIDWIT_TESTS_SSHD_H

#include <stdio.h>

#include "support/pty.h"

#define PRIVATE_SSHD "sh \"$TESTS_DIR/../src/cli/private-sshd.sh\""
#define SSHD_KEYS "one two three"

struct sshd {
    struct scratch *home;
    FILE *keeper; /* a shell that stops the server after a line, or when the test has died */
};

bool sshd_is_installed(void);
struct sshd *sshd_start(void);
void sshd_stop(struct sshd *sshd);

/* Runs `ssh -t` with this key. The request may be NULL. */
struct pty *sshd_visit(struct sshd *sshd, const char *key, const char *request);

/* Where that key's files should be within `home`, by ssh-keygen's fingerprint of it. */
const char *sshd_folder(struct sshd *sshd, const char *key);

/* Has strace log later visits to the file "opens" in `home`. False if it cannot run here. */
bool sshd_trace(struct sshd *sshd);

#endif
