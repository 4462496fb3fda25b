#include "store/times.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/units.h"
#include "base/words.h"
#include "store/daily.h"
#include "store/file.h"
#include "store/paths.h"
#include "store/shelf.h"

#define FILE_NAME "times"
#define SIGNATURE "gridwit times 1"
#define UNRATED "unrated"

enum {
    MAX_BYTES = 1 << 26,
};

/* The words of a line. The puzzle comes last, so that a line cut short lacks it. */
enum column {
    COLUMN_KIND,
    COLUMN_SIZE,
    COLUMN_LEVEL,
    COLUMN_HELP,
    COLUMN_CLOCK,
    COLUMN_DATE,
    COLUMN_PUZZLE,
    COLUMN_COUNT,
};

static const char *const help_names[] = {"unaided", "aided", "revealed"};

struct solving {
    struct time_class class;
    enum help_had help;
    double seconds;
    const char *puzzle;
};

const char *times_level_name(enum level level)
{
    return level < LEVEL_COUNT ? level_names[level] : UNRATED;
}

static bool read_solving(char *line, struct solving *solving)
{
    const char *words[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (!(words[i] = strsep(&line, " \r")))
            return false;
    }
    struct time_class *class = &solving->class;
    size_t level = LEVEL_COUNT;
    size_t help;
    uint64_t clock;
    if (!kind_from_name(words[COLUMN_KIND], &class->kind, NULL) ||
        !kind_parse_size(words[COLUMN_SIZE], &class->width, &class->height) ||
        (strcmp(words[COLUMN_LEVEL], UNRATED) != 0 &&
         !words_choose(WORDS(level_names), "level", words[COLUMN_LEVEL], &level, NULL)) ||
        !words_choose(WORDS(help_names), "help", words[COLUMN_HELP], &help, NULL) ||
        !words_to_unsigned(words[COLUMN_CLOCK], &clock))
        return false;
    class->level = (enum level)level;
    solving->help = (enum help_had)help;
    solving->seconds = (double)clock / MILLISECONDS;
    solving->puzzle = words[COLUMN_PUZZLE];
    return true;
}

/* Passes over the lines that make no sense. */
static bool next_solving(char **rest, struct solving *solving)
{
    while (*rest) {
        if (read_solving(strsep(rest, "\n"), solving))
            return true;
    }
    return false;
}

/* Also for bests, which start with their class. */
static int compare_classes(const void *a, const void *b)
{
    const struct time_class *first = a;
    const struct time_class *second = b;
    const int differences[] = {(int)first->kind - (int)second->kind, first->width - second->width,
                               first->height - second->height,
                               (int)first->level - (int)second->level};
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i])
            return differences[i];
    }
    return 0;
}

static struct best *best_of(struct times *times, struct time_class class)
{
    LIST_EACH (best, times->bests) {
        if (compare_classes(&best->class, &class) == 0)
            return best;
    }
    LIST_PUSH(times->bests, (struct best){class, 0, {INFINITY, INFINITY}});
    return &times->bests.items[times->bests.count - 1];
}

static bool read_file(const char *path, struct text *contents, struct error *error)
{
    if (!file_read(path, MAX_BYTES, contents) && errno != ENOENT)
        return error_set(error, 0, "%s (%s)", strerror(errno), path);
    const char *start = text_string(contents);
    size_t length = strcspn(start, "\r\n");
    if (contents->length && (length != strlen(SIGNATURE) || strncmp(start, SIGNATURE, length) != 0))
        return error_set(error, 0, "the file is damaged or from a newer gridwit (%s)", path);
    return true;
}

bool times_read(struct times *times, struct error *error)
{
    *times = (struct times){0};
    struct text contents = {0};
    char *path = paths_state_file(FILE_NAME, error);
    bool read = path && read_file(path, &contents, error);
    struct solving solving;
    for (char *rest = contents.bytes; read && next_solving(&rest, &solving);) {
        if (solving.help == HELP_SOLUTION)
            continue;
        struct best *best = best_of(times, solving.class);
        best->solved++;
        best->seconds[solving.help] = fmin(best->seconds[solving.help], solving.seconds);
    }
    if (times->bests.items)
        qsort(times->bests.items, times->bests.count, sizeof *times->bests.items, compare_classes);
    text_free(&contents);
    free(path);
    return read;
}

static bool is_first_solving(char *rest, const struct solving *ours, double *earlier_best)
{
    for (struct solving earlier; next_solving(&rest, &earlier);) {
        if (strcmp(earlier.puzzle, ours->puzzle) == 0)
            return false;
        if (earlier.help == ours->help && compare_classes(&earlier.class, &ours->class) == 0)
            *earlier_best = fmin(*earlier_best, earlier.seconds);
    }
    return true;
}

static void add_solving(struct text *out, const struct solving *solving)
{
    const struct time_class *class = &solving->class;
    text_printf(out, "%s %dx%d %s %s %.0f %" PRIu64 " %s\n", kinds[class->kind].name, class->width,
                class->height, times_level_name(class->level), help_names[solving->help],
                solving->seconds * MILLISECONDS, daily_today(), solving->puzzle);
}

static bool add_to_file(const char *path, const struct solving *solving, struct placing *placing,
                        struct error *error)
{
    int hold = file_hold_to_append(path);
    if (hold == NO_HOLD)
        return error_set(error, 0, "%s (%s)", strerror(errno), path);
    struct text contents = {0};
    struct text addition = {0};
    bool fine = read_file(path, &contents, error);
    if (!contents.length)
        text_add(&addition, SIGNATURE "\n");
    else if (contents.bytes[contents.length - 1] != '\n')
        text_add_char(&addition, '\n');
    if (fine && is_first_solving(contents.bytes, solving, &placing->earlier_best)) {
        add_solving(&addition, solving);
        fine = file_append(hold, path, &addition) ||
               error_set(error, 0, "%s (%s)", strerror(errno), path);
        placing->counts = fine && solving->help != HELP_SOLUTION;
    }
    file_release(hold);
    text_free(&contents);
    text_free(&addition);
    return fine;
}

static enum help_had help_in(const struct game *game)
{
    if (game->revealed)
        return HELP_SOLUTION;
    return game_is_unaided(game) ? HELP_NONE : HELP_HINTS;
}

bool times_add(const struct game *game, enum level level, struct placing *placing,
               struct error *error)
{
    const struct puzzle *puzzle = game->puzzle;
    struct text hash = {0};
    text_printf(&hash, "%016" PRIx64, shelf_hash(game));
    struct solving solving = {{puzzle->kind, puzzle->width, puzzle->height, level},
                              help_in(game),
                              game->seconds,
                              text_string(&hash)};
    *placing = (struct placing){false, solving.help, INFINITY};
    char *path = paths_state_file(FILE_NAME, error);
    bool added = path && add_to_file(path, &solving, placing, error);
    free(path);
    text_free(&hash);
    return added;
}
