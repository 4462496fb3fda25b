#include "support/sshd.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/name.h"
#include "base/text.h"
#include "support/script.h"
#include "support/test.h"

/* The block is the program's own, with `wrapper` put before the forced command. */
static const char front[] =
    "#!/bin/sh\n"
    "\"$GRIDWIT\" \"$@\" | sed \"s|ForceCommand exec |&sh '$HOME/wrapper' |\"\n";

/* The leak checker cannot work under strace. */
static const char wrapper[] =
    "export UBSAN_OPTIONS=halt_on_error=1\n"
    "[ -e \"${0%/*}/opens\" ] || exec \"$@\"\n"
    "ASAN_OPTIONS=detect_leaks=0 exec strace -f -qq -A -o \"${0%/*}/opens\" -e signal=none \\\n"
    "    -e 'trace=/^(open|creat|exec|chdir|rename|unlink|mkdir|rmdir|link|symlink|truncate)' "
    "\"$@\"\n";

static const char set_up[] =
    "chmod +x front\n" PRIVATE_SSHD " start \"$HOME/host\" \"$HOME/front\" > command\n"
    "for key in " SSHD_KEYS "; do\n"
    "    ssh-keygen -q -t ed25519 -N '' -f $key\n"
    "    name=$(ssh-keygen -lf $key.pub | sed 's/.*SHA256://; s/ .*//; y|+/|-_|')\n"
    "    printf host/state/players/%s \"$name\" > $key.folder\n"
    "done\n"
    "cat > client <<END\n"
    "HostName 127.0.0.1\n"
    "Port $(cat host/port)\n"
    "UserKnownHostsFile \"$HOME/host/known_hosts\"\n"
    "KexAlgorithms curve25519-sha256\n"
    "IdentitiesOnly yes\n"
    "IdentityAgent none\n"
    "BatchMode yes\n"
    "EscapeChar none\n"
    "SendEnv LANG\n"
    "END\n";

bool sshd_is_installed(void)
{
    struct scratch *home = scratch_new();
    bool installed =
        script_run(home, PRIVATE_SSHD " find; " PRIVATE_SSHD " terminals; command -v ssh") == 0;
    scratch_remove(home);
    return installed;
}

struct sshd *sshd_start(void)
{
    struct scratch *home = scratch_new();
    struct text stop = {0};
    text_printf(&stop, "read -r _; " PRIVATE_SSHD " stop '%s'", scratch_path(home, "host"));
    struct sshd *sshd = xcalloc(1, sizeof *sshd);
    *sshd = (struct sshd){home, popen(stop.bytes, "w")}; /* NOLINT(cert-env33-c) */
    text_free(&stop);
    assert_non_null(sshd->keeper);

    scratch_write(home, "front", front);
    scratch_write(home, "wrapper", wrapper);
    assert_int_equal(script_run(home, set_up), 0);
    return sshd;
}

void sshd_stop(struct sshd *sshd)
{
    if (!sshd)
        return;
    fputs("\n", sshd->keeper);
    assert_int_equal(pclose(sshd->keeper), 0);
    scratch_remove(sshd->home);
    free(sshd);
}

struct pty *sshd_visit(struct sshd *sshd, const char *key, const char *request)
{
    return PTY_START(.program = "/bin/sh", .home = sshd->home,
                     .args =
                         ARGS("-c", "exec ssh -F client -t -i \"$0\" host \"$@\"", key, request));
}

const char *sshd_folder(struct sshd *sshd, const char *key)
{
    return scratch_read(sshd->home, name_printf("%s.folder", key).text);
}

bool sshd_trace(struct sshd *sshd)
{
    return script_run(sshd->home, "strace -o opens true 2>/dev/null; : > opens") == 0;
}
