#include "cli/sshd_block.h"

#include <string.h>

#include "base/words.h"

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

/* The forced command goes through the account's shell. */
static void add_path(struct text *out, const char *path)
{
    const char *quote = words_hold_only(path, PLAIN "/+") ? "" : "'";
    text_printf(out, "%s%s%s", quote, path, quote);
}

static bool check_path(const char *path, struct error *error)
{
    return !strpbrk(path, "'\\\n\r") ||
           error_set(error, 0, "'%s' has a quote, backslash or line end, which sshd would misread",
                     excerpt(path, 200).text);
}

bool sshd_block_add(struct text *out, const char *account, const char *program, const char *folder,
                    bool guests, struct error *error)
{
    if (!*account || !words_hold_only(account, PLAIN "@"))
        return error_set(error, 0, "--account is '%s'; expected the name of one account",
                         excerpt(account, 40).text);
    if (!check_path(program, error) || !check_path(folder, error))
        return false;

    text_printf(out,
                "# Put this at the end of sshd_config. See man gridwit-host.\n"
                "Match User %s\n"
                "    ForceCommand exec ",
                account);
    add_path(out, program);
    text_add(out, " host --state ");
    add_path(out, folder);
    text_printf(out,
                "\n"
                "    # Any key is let in, and gridwit is told which it was.\n"
                "    AuthorizedKeysFile none\n"
                "    AuthorizedKeysCommand /bin/echo restrict,pty %%t %%k\n"
                "    AuthorizedKeysCommandUser %s\n"
                "    PubkeyAuthentication yes\n"
                "    ExposeAuthInfo yes\n",
                account);
    text_add(out, guests ? "    # A guest gives the account's password, which you publish.\n"
                           "    AuthenticationMethods publickey password\n"
                           "    PasswordAuthentication yes\n"
                         : "    AuthenticationMethods publickey\n");
    text_add(out, "    PermitEmptyPasswords no\n"
                  "    # A visitor gets one terminal, and nothing else.\n"
                  "    PermitTTY yes\n"
                  "    MaxSessions 1\n"
                  "    DisableForwarding yes\n"
                  "    AllowAgentForwarding no\n"
                  "    X11Forwarding no\n"
                  "    PermitTunnel no\n"
                  "    PermitUserRC no\n"
                  "    AcceptEnv LANG LC_ALL LC_CTYPE NO_COLOR COLORFGBG\n"
                  "    # A dead line gives up its seat within a minute.\n"
                  "    ClientAliveInterval 15\n"
                  "    ClientAliveCountMax 3\n");
    return true;
}
