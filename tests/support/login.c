#include "support/login.h"

#include <unistd.h>

#include "base/alloc.h"
#include "base/text.h"
#include "store/identity.h"
#include "support/test.h"

/* Returns the path of what sshd would say of the player's key. Twelve digits are valid Base64. */
static const char *authenticate(struct scratch *home, const char *file, size_t player)
{
    return scratch_write(home, file, name_printf("publickey ssh-ed25519 %012zu\n", player).text);
}

struct pty *login_start(struct pty_options options, size_t player, const char *request)
{
    struct text key = {0}, command = {0};
    text_printf(&key, "SSH_USER_AUTH=%s",
                authenticate(options.home, name_printf("key-%zu", player).text, player));
    text_printf(&command, "SSH_ORIGINAL_COMMAND=%s", request);
    options.args = ARGS("host", "--state", "host");
    options.env = ARGS(key.bytes, command.bytes);
    struct pty *pty = pty_start(options);
    text_free(&key);
    text_free(&command);
    return pty;
}

static char *path_in(struct scratch *home, const char *folder, const char *name)
{
    struct text path = {0};
    text_printf(&path, "%s%s", scratch_path(home, folder), name);
    return path.bytes;
}

struct store login_store(struct scratch *home, size_t player)
{
    struct name name;
    const char *key = authenticate(home, "key", player);
    assert_true(identity_read(key, &name, &(struct error){0}));
    unlink(key);
    return (struct store){.root = path_in(home, "host/players/", name.text),
                          .tables = path_in(home, "host/tables", ""),
                          .players = path_in(home, "host/players", ""),
                          .player = xstrdup(name.text)};
}
