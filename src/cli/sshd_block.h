/* The part of sshd_config that puts gridwit behind an account. */
#ifndef GRIDWIT_CLI_SSHD_BLOCK_H
#define GRIDWIT_CLI_SSHD_BLOCK_H

#include "base/text.h"

/* `program` and `folder` are absolute. It fails for a name that sshd_config cannot hold. */
bool sshd_block_add(struct text *out, const char *account, const char *program, const char *folder,
                    bool guests, struct error *error);

#endif
