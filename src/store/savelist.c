#include "store/savelist.h"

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

#define FOLDER "games"
#define EXTENSION ".game"

enum {
    HEXADECIMAL = 16,
    NANOSECONDS_IN_MICROSECOND = 1000,
};

static uint64_t in_microseconds(struct timespec time)
{
    return (uint64_t)time.tv_sec * MICROSECONDS +
           (uint64_t)time.tv_nsec / NANOSECONDS_IN_MICROSECOND;
}

uint64_t savelist_now(void)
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

/* What a variant's rules ask of a cell, whatever the order of its groups. */
static uint64_t hash_rules_of(const struct puzzle *puzzle, size_t cell)
{
    uint64_t sum = mix(puzzle->rules, puzzle->cells[cell].allowed);
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        uint64_t hash = mix(0, group->role);
        FOR_EACH_CELL (member, group)
            hash = mix(hash, member);
        if (group->pairing) {
            struct relation relation = group->pairing->relation;
            hash = mix(mix(mix(hash, relation.sort), (uint64_t)relation.amount), relation.negated);
        }
        sum += hash;
    }
    return sum;
}

/* Names, labels and the order of cages play no part. Stored file names depend on this function. */
uint64_t savelist_hash(const struct game *game)
{
    const struct puzzle *puzzle = game->puzzle;
    uint64_t hash = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        uint64_t clues = puzzle_is_classic(puzzle) ? 0 : hash_rules_of(puzzle, cell);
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

uint64_t savelist_read_hash(const char *digits)
{
    return strtoull(digits, NULL, HEXADECIMAL);
}

uint64_t savelist_entry_hash(const struct savelist_entry *game)
{
    const char *hyphen = strchr(game->name, '-');
    return hyphen ? savelist_read_hash(hyphen + 1) : 0;
}

void savelist_add_prefix(struct text *out, const struct game *game)
{
    text_printf(out, "%s-%016" PRIx64 "-", kinds[game->puzzle->kind].name, savelist_hash(game));
}

char *savelist_new_path(const struct store *store, const struct game *game, struct error *error)
{
    struct text name = {0};
    text_add(&name, FOLDER "/");
    savelist_add_prefix(&name, game);
    text_printf(&name, "%" PRIx64 ".%ld" EXTENSION, savelist_now(), (long)getpid());
    char *path = store_path(store, name.bytes, error);
    text_free(&name);
    return path;
}

static struct save_head read_head(const char *path)
{
    struct text contents = {0};
    struct save_head head;
    struct error ignored; /* reported if the game is ever opened */
    if (!file_read(path, savefile_format.max_bytes, &contents) ||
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
    uint64_t first = ((const struct savelist_entry *)a)->head.played;
    uint64_t second = ((const struct savelist_entry *)b)->head.played;
    return (first < second) - (first > second);
}

/* Zero for games of the same puzzle: their names agree up to the last hyphen. */
static int compare_puzzles(const struct savelist_entry *a, const struct savelist_entry *b)
{
    if (a->puzzle_length != b->puzzle_length)
        return a->puzzle_length < b->puzzle_length ? -1 : 1;
    return memcmp(a->name, b->name, a->puzzle_length);
}

static int by_puzzle(const void *a, const void *b)
{
    int order = compare_puzzles(a, b);
    return order ? order : last_played_first(a, b);
}

/* Sorting by puzzle puts the games of each side by side, the last played first. One pass then finds
 * the unfinished ones: in each run, those that come before its first finished game. */
static void mark_unfinished(struct savelist_entry *games, size_t count)
{
    qsort(games, count, sizeof *games, by_puzzle);
    uint64_t now = savelist_now();
    bool finished_later = false;
    for (size_t i = 0; i < count; i++) {
        if (i && compare_puzzles(&games[i - 1], &games[i]) != 0)
            finished_later = false;
        games[i].unfinished = !games[i].head.finished && !finished_later;
        /* A date in the future means that the clock has been put back since, so that game may not
         * really be the later one. */
        finished_later |= games[i].head.finished && games[i].head.played <= now;
    }
}

static void add_game(void *owner, const char *path)
{
    struct savelist *saved = owner;
    struct savelist_entry entry = {.path = xstrdup(path), .head = read_head(path)};
    entry.name = strrchr(entry.path, '/') + 1;
    const char *hyphen = strrchr(entry.name, '-');
    entry.puzzle_length = hyphen ? (size_t)(hyphen - entry.name) : strlen(entry.name);
    LIST_PUSH(saved->games, entry);
}

struct savelist savelist_read(const struct store *store, const char *prefix)
{
    struct savelist saved = {0};
    struct error ignored; /* reported when a game is saved */
    char *folder = store_path(store, FOLDER, &ignored);
    if (folder)
        folder_visit(folder, prefix, EXTENSION, add_game, &saved);
    free(folder);
    if (!saved.games.count)
        return saved;
    mark_unfinished(saved.games.items, saved.games.count);
    qsort(saved.games.items, saved.games.count, sizeof *saved.games.items, last_played_first);
    return saved;
}

void savelist_free(struct savelist *saved)
{
    LIST_EACH (game, saved->games)
        free(game->path);
    free(saved->games.items);
    *saved = (struct savelist){0};
}

uint64_t savelist_after(uint64_t played)
{
    uint64_t now = savelist_now();
    return MAX(now, played + (played < UINT64_MAX));
}

uint64_t savelist_age(const struct savelist_entry *game)
{
    uint64_t now = savelist_now() / MICROSECONDS;
    uint64_t played = game->head.played / MICROSECONDS;
    struct stat status;
    if (played > now && stat(game->path, &status) == 0)
        played = (uint64_t)status.st_mtime;
    return now - MIN(played, now);
}
