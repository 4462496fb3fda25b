#include "store/shelf.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/units.h"
#include "store/file.h"
#include "store/folder.h"
#include "store/paths.h"

#define FOLDER "games"
#define EXTENSION ".game"

enum {
    NANOSECONDS_IN_MICROSECOND = 1000,
};

static uint64_t in_microseconds(struct timespec time)
{
    return (uint64_t)time.tv_sec * MICROSECONDS +
           (uint64_t)time.tv_nsec / NANOSECONDS_IN_MICROSECOND;
}

uint64_t shelf_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return in_microseconds(now);
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    struct rng scrambler = {hash ^ value};
    return rng_next(&scrambler);
}

/* Names, labels and the order of cages play no part. Stored file names depend on this function. */
uint64_t shelf_hash(const struct game *game)
{
    const struct puzzle *puzzle = game->puzzle;
    uint64_t hash = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        uint64_t clues = 0;
        FOR_EACH_GROUP_OF (group, puzzle, cell) {
            if (group_has_clue(group))
                clues +=
                    mix(mix(mix(0, group->op), (uint64_t)group->target.value), group->cells[0]);
        }
        hash = mix(mix(hash, (uint64_t)puzzle->cells[cell].x), (uint64_t)puzzle->cells[cell].y);
        hash = mix(mix(mix(hash, clues), puzzle->givens[cell]), game->solution[cell]);
    }
    return hash;
}

void shelf_add_prefix(struct text *out, const struct game *game)
{
    text_printf(out, "%s-%016" PRIx64 "-", kinds[game->puzzle->kind].name, shelf_hash(game));
}

/* The folder, made if need be, for free(); or NULL. */
static char *open_folder(struct error *error)
{
    char *folder = paths_state_file(FOLDER, error);
    if (!folder)
        return NULL;
    if (mkdir(folder, S_IRWXU) == 0) {
        file_sync_name(folder);
    } else if (errno != EEXIST) {
        error_set(error, 0, "cannot create the directory %s: %s", folder, strerror(errno));
        free(folder);
        return NULL;
    }
    return folder;
}

char *shelf_new_path(const struct game *game, struct error *error)
{
    char *folder = open_folder(error);
    if (!folder)
        return NULL;
    struct text path = {0};
    text_printf(&path, "%s/", folder);
    shelf_add_prefix(&path, game);
    text_printf(&path, "%" PRIx64 ".%ld" EXTENSION, shelf_now(), (long)getpid());
    free(folder);
    return path.bytes;
}

static struct save_head read_head(const char *path)
{
    struct text contents = {0};
    struct save_head head;
    struct error ignored; /* reported if the game is ever opened */
    if (!file_read(path, SAVEFILE_MAX_BYTES, &contents) ||
        !savefile_read_head(text_string(&contents), &head, &ignored))
        head = (struct save_head){.number = NO_NUMBER};
    text_free(&contents);

    struct stat status;
    if (!head.played && stat(path, &status) == 0)
        head.played = in_microseconds(status.st_mtim);
    return head;
}

static int last_played_first(const void *a, const void *b)
{
    uint64_t first = ((const struct shelved *)a)->head.played;
    uint64_t second = ((const struct shelved *)b)->head.played;
    return (first < second) - (first > second);
}

struct listing {
    const char *prefix;
    struct shelf *shelf;
};

static void add_game(void *owner, const char *path, const char *name)
{
    const struct listing *listing = owner;
    if (strncmp(name, listing->prefix, strlen(listing->prefix)) != 0)
        return;
    char *copy = xstrdup(path);
    LIST_PUSH(listing->shelf->games,
              (struct shelved){copy, copy + strlen(path) - strlen(name), read_head(path)});
}

struct shelf shelf_list(const char *prefix)
{
    struct shelf shelf = {0};
    struct error ignored; /* reported when a game is saved */
    char *folder = open_folder(&ignored);
    if (folder)
        folder_visit(folder, EXTENSION, add_game, &(struct listing){prefix, &shelf});
    free(folder);
    if (shelf.games.items)
        qsort(shelf.games.items, shelf.games.count, sizeof *shelf.games.items, last_played_first);
    return shelf;
}

void shelf_free(struct shelf *shelf)
{
    LIST_EACH (game, shelf->games)
        free(game->path);
    free(shelf->games.items);
    *shelf = (struct shelf){0};
}

static bool of_same_puzzle(const struct shelved *a, const struct shelved *b)
{
    const char *copy = strrchr(a->name, '-');
    return copy && strncmp(a->name, b->name, (size_t)(copy - a->name)) == 0;
}

bool shelf_is_unfinished(const struct shelf *shelf, const struct shelved *game)
{
    if (game->head.finished)
        return false;
    /* A date in the future is from before the clock was put back, and proves no order. */
    uint64_t now = shelf_now();
    for (const struct shelved *later = shelf->games.items; later < game; later++) {
        if (later->head.finished && later->head.played <= now && of_same_puzzle(game, later))
            return false;
    }
    return true;
}

uint64_t shelf_after(uint64_t played)
{
    uint64_t now = shelf_now();
    return MAX(now, played + (played < UINT64_MAX));
}

uint64_t shelf_age(const struct shelved *game)
{
    uint64_t now = shelf_now() / MICROSECONDS;
    uint64_t played = game->head.played / MICROSECONDS;
    struct stat status;
    if (played > now && stat(game->path, &status) == 0)
        played = (uint64_t)status.st_mtime;
    return now - MIN(played, now);
}
