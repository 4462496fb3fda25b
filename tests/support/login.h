/* Visits to `gridwit host`, started as sshd would start it. Its state is the folder host/ in
 * `home`. Each number is a player with a key of their own. */
#ifndef GRIDWIT_TESTS_LOGIN_H
#define GRIDWIT_TESTS_LOGIN_H

#include "support/pty.h"

#define LOGIN(home_, player, request, ...)                                                         \
    login_start((struct pty_options){.home = (home_), __VA_ARGS__}, player, request)

/* It sets the options' `args` and `env`. */
struct pty *login_start(struct pty_options options, size_t player, const char *request);

/* The player's files, for store_free(). */
struct store login_store(struct scratch *home, size_t player);

#endif
