/* `gridwit host`. */
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/interactive.h"
#include "cli/output.h"
#include "cli/sshd_block.h"
#include "cli/visitor.h"
#include "store/host.h"
#include "store/identity.h"
#include "store/paths.h"
#include "store/quota.h"
#include "tui/hosted.h"
#include "worker/worker.h"

#define USUAL_ACCOUNT "play"
#define USUAL_FOLDER "/var/lib/gridwit"

/* The folder need not exist yet. */
static void add_absolute(struct text *out, const char *path)
{
    char *here = *path == '/' ? NULL : realpath(".", NULL);
    text_printf(out, "%s%s%s", here ? here : "", here ? "/" : "", path);
    free(here);
}

static enum exit_status print_block(const struct options *options)
{
    struct text folder = {0}, block = {0};
    struct host host;
    struct error error;
    add_absolute(&folder, options->state ? options->state : USUAL_FOLDER);
    char *program = paths_program(options->program);
    bool made = host_read(folder.bytes, &host, &error) &&
                sshd_block_add(&block, options->account ? options->account : USUAL_ACCOUNT,
                               program ? program : "gridwit", folder.bytes, host.guests, &error);
    enum exit_status status = made ? output_whole(&block) : command_fail(NULL, &error);
    free(program);
    text_free(&folder);
    text_free(&block);
    return status;
}

/* Until the screen opens, the terminal's own keys can still send signals. */
static void guard_process(void)
{
    signal(SIGTSTP, SIG_IGN);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    umask(S_IRWXG | S_IRWXO);
}

static bool admit(const char *folder, struct host *host, struct store *store, struct error *error)
{
    struct name player;
    if (!identity_read(getenv("SSH_USER_AUTH"), &player, error) || !host_enter(folder, error) ||
        !host_read(".", host, error))
        return false;
    if (!*player.text && !host->guests)
        return error_set(error, 0,
                         "this host knows its players by their SSH keys, and takes no guests. "
                         "Make a key with ssh-keygen, and connect again");
    return host_take_seat(host, error) && host_open_store(player.text, store, error);
}

/* Left alone, glibc raises this threshold once a large block is freed, and then holds on to the
 * memory of every solver's run. */
static void share_the_machine(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 1 << 17);
#endif
    worker_yield_to_keys();
}

static enum exit_status serve(const struct host *host, const struct store *store,
                              struct visitor_request *request)
{
    const unsigned *limits = host->limits;
    interactive_restrict(hosted_actions(), (struct term_limits){
                                               .columns = limits[HOST_COLUMNS],
                                               .rows = limits[HOST_ROWS],
                                               .idle_seconds = limits[HOST_IDLE],
                                               .solver_seconds = limits[HOST_SOLVER],
                                               .stall_seconds = limits[HOST_STALL],
                                           });
    share_the_machine();
    if (store->root)
        quota_set(store->root, limits[HOST_DISK]);
    struct options *options = &request->options;
    options->store = store;
    /* A puzzle may be made before the screen opens, and the player's settings must not allow that
     * more time. */
    if (options->operands.count || options->given)
        options->given |= OPTION(TIME_LIMIT);
    if (limits[HOST_SOLVER])
        options->time_limit = fmin(options->time_limit, limits[HOST_SOLVER]);
    return request->command->run(options);
}

static enum exit_status visit(const char *folder)
{
    struct visitor_request request;
    struct host host = {0};
    struct store store = no_store;
    struct error error;
    guard_process();
    bool admitted = visitor_request_read(&request, &error) && visitor_check_terminal(&error) &&
                    admit(folder, &host, &store, &error);
    enum exit_status status =
        admitted ? serve(&host, &store, &request) : command_fail(NULL, &error);
    visitor_request_free(&request);
    store_free(&store);
    return status;
}

static enum exit_status run(const struct options *options)
{
    if (options->operands.count)
        return command_refuse("host takes only options; a folder goes after --state");
    return options->state && !options->account ? visit(options->state) : print_block(options);
}

const struct command host_command = {
    .name = "host",
    .operands = "",
    .summary = "let visitors play over SSH, with nothing to install",
    .details = "Prints the block of sshd_config that puts gridwit behind an account: " USUAL_ACCOUNT
               ", with its files in " USUAL_FOLDER ", unless --account and --state say otherwise. "
               "With --state alone, it is what sshd then runs for each visitor. A player is known "
               "by their key, and reaches only their own games. The limits are in "
               "FOLDER/host.ini. See man gridwit-host.",
    .example = "gridwit host --account play --state /srv/gridwit",
    .options = OPTION(STATE) | OPTION(ACCOUNT),
    .run = run,
};
