#include "store/host.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/words.h"
#include "store/file.h"
#include "store/settings.h"

#define PLAYERS "players"
#define TABLES "tables"

enum {
    LARGEST_LIMIT = 100000000,
};

static const struct {
    const char *name;
    unsigned usual, least;
} rows[HOST_LIMIT_COUNT + 1] = {
    [HOST_PLAYERS] = {"players", 200, 1},
    [HOST_DISK] = {"disk-kilobytes", 50000, 16},
    [HOST_SOLVER] = {"solver-seconds", 600, 1},
    [HOST_IDLE] = {"idle-seconds", 1800, 1},
    [HOST_STALL] = {"stall-seconds", 60, 1},
    [HOST_COLUMNS] = {"columns", 250, 40},
    [HOST_ROWS] = {"rows", 80, 20},
    [HOST_LIMIT_COUNT] = {.name = "guests"},
};

static bool apply(void *owner, const struct setting *setting, struct error *error)
{
    struct host *host = owner;
    size_t row;
    uint64_t number;
    if (!words_choose(WORDS_IN(rows, COUNT_OF(rows), name), "setting", setting->name, &row, error))
        return false;
    if (row == HOST_LIMIT_COUNT)
        return words_to_switch(setting->value, &host->guests) ||
               error_set(error, 0, "guests is '%s'; expected yes or no",
                         excerpt(setting->value, 40).text);
    if (!words_to_unsigned(setting->value, &number) || number > LARGEST_LIMIT ||
        (number && number < rows[row].least))
        return error_set(
            error, 0, "%s is '%s'; expected a whole number from %u to %d, or 0 for no limit",
            rows[row].name, excerpt(setting->value, 40).text, rows[row].least, LARGEST_LIMIT);
    host->limits[row] = (unsigned)number;
    return true;
}

bool host_read(const char *folder, struct host *host, struct error *error)
{
    *host = (struct host){0};
    for (size_t i = 0; i < HOST_LIMIT_COUNT; i++)
        host->limits[i] = rows[i].usual;

    struct text path = {0}, faults = {0};
    text_printf(&path, "%s/host.ini", folder);
    settings_read(path.bytes, apply, host, &faults);
    bool sound = !faults.length ||
                 error_set(error, 0, "%.*s", (int)strcspn(faults.bytes, "\n"), faults.bytes);
    text_free(&path);
    text_free(&faults);
    return sound;
}

static bool fail_on(const char *what, struct error *error)
{
    return error_set(error, 0, "this host cannot open %s: %s", what, strerror(errno));
}

static bool make_and_enter(const char *folder)
{
    if (chdir(folder) == 0)
        return true;
    if (errno != ENOENT)
        return false;
    struct text inside = {0};
    text_printf(&inside, "%s/", folder);
    bool made = file_make_parents(inside.bytes, &(struct error){0});
    text_free(&inside);
    if (!made)
        (void)mkdir(folder, S_IRWXU); /* for the cause, without the path */
    return made && chdir(folder) == 0;
}

bool host_enter(const char *folder, struct error *error)
{
    if (!*folder)
        return error_set(error, 0, "--state needs the name of a folder");
    return make_and_enter(folder) || fail_on("its state folder", error);
}

bool host_take_seat(const struct host *host, struct error *error)
{
    unsigned seats = host->limits[HOST_PLAYERS];
    if (!seats)
        return true;
    int file = open("seats", O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return fail_on("its list of seats", error);
    for (unsigned seat = 0; seat < seats; seat++) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = seat, .l_len = 1};
        if (fcntl(file, F_SETLK, &lock) == 0)
            return true;
        if (errno != EAGAIN && errno != EACCES) {
            fail_on("its list of seats", error);
            close(file);
            return false;
        }
    }
    close(file);
    return error_set(error, 0, "this host is full: it takes %u player%s at once. Try again soon",
                     seats, seats == 1 ? "" : "s");
}

bool host_open_store(const char *player, struct store *store, struct error *error)
{
    if (!make_and_enter(PLAYERS) || (*player && !make_and_enter(player)))
        return fail_on("your folder", error);
    if (*player)
        *store = (struct store){.root = xstrdup("."),
                                .settings = xstrdup("config.ini"),
                                .tables = xstrdup("../../" TABLES),
                                .players = xstrdup(".."),
                                .player = xstrdup(player)};
    else
        *store = (struct store){.tables = xstrdup("../" TABLES), .players = xstrdup(".")};
    return true;
}
