/* Who a host's visitor is: the holder of the key that authenticated. */
#ifndef GRIDWIT_STORE_IDENTITY_H
#define GRIDWIT_STORE_IDENTITY_H

#include "base/name.h"

/* Reads the file in which sshd lists the methods that succeeded; `path` is NULL if there is none.
 * The name is the key's SHA-256 fingerprint as ssh-keygen -l shows it, but with - for + and _ for
 * /. It is empty for a visitor who used no key. */
bool identity_read(const char *path, struct name *player, struct error *error);

#endif
