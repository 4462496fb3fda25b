#include "store/times.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/units.h"
#include "base/words.h"
#include "puzzle/names.h"
#include "store/daily.h"
#include "store/file.h"
#include "store/savelist.h"
#include "store/statefile.h"

#define FILE_NAME "times"
#define UNRATED "unrated"

static const struct statefile_format format = {FILE_NAME, 1, 1 << 26};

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

struct result {
    struct time_class class;
    enum help_had help;
    double seconds;
    const char *date, *puzzle;
};

const char *times_level_name(enum level level)
{
    return level < LEVEL_COUNT ? level_names[level] : UNRATED;
}

static bool read_result(char *line, struct result *result)
{
    const char *words[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (!(words[i] = strsep(&line, " \r")))
            return false;
    }
    struct time_class *class = &result->class;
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
    result->help = (enum help_had)help;
    result->seconds = (double)clock / MILLISECONDS;
    result->date = words[COLUMN_DATE];
    result->puzzle = words[COLUMN_PUZZLE];
    return true;
}

/* Passes over the lines that make no sense. */
static bool next_result(struct statefile *file, struct result *result)
{
    for (char *line; (line = statefile_next_line(file));) {
        if (read_result(line, result))
            return true;
    }
    return false;
}

/* It also sorts bests, since a `struct best` begins with its class. */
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

/* The caller calls statefile_free() either way. */
static bool read_file(const struct store *store, struct statefile *file, struct error *error)
{
    char *path = store_path(store, FILE_NAME, error);
    bool read =
        statefile_read(&format, path, file, error) && statefile_check_version(file, path, error);
    free(path);
    return read;
}

bool times_read(const struct store *store, struct times *times, struct error *error)
{
    struct statefile file;
    bool read = read_file(store, &file, error);
    *times = (struct times){.damaged = file.damaged};
    for (struct result result; next_result(&file, &result);) {
        if (result.help == HELP_SOLUTION)
            continue;
        struct best *best = best_of(times, result.class);
        best->solved++;
        best->seconds[result.help] = fmin(best->seconds[result.help], result.seconds);
    }
    if (times->bests.items)
        qsort(times->bests.items, times->bests.count, sizeof *times->bests.items, compare_classes);
    statefile_free(&file);
    return read;
}

static struct name name_of_puzzle(const struct game *game)
{
    return name_printf("%016" PRIx64, savelist_hash(game));
}

bool times_say_shown(const struct store *store, const struct game *game)
{
    struct name puzzle = name_of_puzzle(game);
    struct statefile file;
    struct result result;
    bool found = false;
    read_file(store, &file, &(struct error){0});
    while (!found && next_result(&file, &result))
        found = strcmp(result.puzzle, puzzle.text) == 0;
    statefile_free(&file);
    return found && result.help == HELP_SOLUTION;
}

static void add_result(struct text *out, const struct result *result)
{
    const struct time_class *class = &result->class;
    text_printf(out, "%s %dx%d %s %s %.0f %s %s", kinds[class->kind].name, class->width,
                class->height, times_level_name(class->level), help_names[result->help],
                result->seconds * MILLISECONDS, result->date, result->puzzle);
}

/* Keeps the file as it is under another name, and replaces it with the lines that make sense. */
static bool mend(const char *path, const struct text *original, struct statefile *file,
                 struct error *damage, struct error *error)
{
    struct text sound = {0};
    for (struct result result; next_result(file, &result); text_add_char(&sound, '\n'))
        add_result(&sound, &result);
    char *aside = statefile_mend(&format, path, original, text_string(&sound), error);
    text_free(&sound);
    if (!aside)
        return false;
    error_set(damage, 0, "a damaged file of times was set aside as %s; what could be read is kept",
              aside);
    free(aside);
    return true;
}

static bool is_first_result(struct statefile *file, const struct result *ours, double *earlier_best)
{
    for (struct result earlier; next_result(file, &earlier);) {
        if (strcmp(earlier.puzzle, ours->puzzle) == 0)
            return false;
        if (earlier.help == ours->help && compare_classes(&earlier.class, &ours->class) == 0)
            *earlier_best = fmin(*earlier_best, earlier.seconds);
    }
    return true;
}

static bool append(int hold, const char *path, const struct text *contents,
                   const struct result *result, struct error *error)
{
    struct text addition = {0};
    add_result(&addition, result);
    text_add_char(&addition, '\n');
    bool added = statefile_append(&format, hold, path, contents, text_string(&addition), error);
    text_free(&addition);
    return added;
}

/* If the file is damaged, this only mends it, and has to be called again. */
static bool add_to_file(const char *path, const struct result *result, struct placing *placing,
                        struct error *error)
{
    int hold = file_hold_to_append(path);
    if (hold == NO_HOLD)
        return file_fail(path, error);
    struct text contents = {0};
    bool fine = file_read_held(hold, format.max_bytes, &contents) || file_fail(path, error);
    struct statefile file = statefile_parse(&format, text_string(&contents), contents.length);
    fine = fine && statefile_check_version(&file, path, error);
    if (fine && file.damaged) {
        fine = mend(path, &contents, &file, &placing->damage, error);
    } else if (fine && is_first_result(&file, result, &placing->earlier_best)) {
        fine = append(hold, path, &contents, result, error);
        placing->counts = fine && result->help != HELP_SOLUTION;
    }
    file_release(hold);
    statefile_free(&file);
    text_free(&contents);
    return fine;
}

bool times_add_line(const struct store *store, const char *line, struct placing *placing,
                    struct error *error)
{
    char *words = xstrdup(line);
    struct result result;
    bool added = true;
    *placing = (struct placing){.earlier_best = INFINITY};
    if (read_result(words, &result)) {
        placing->help = result.help;
        char *path = store_path(store, FILE_NAME, error);
        added = path && add_to_file(path, &result, placing, error) &&
                (!*placing->damage.message || add_to_file(path, &result, placing, error));
        free(path);
    }
    free(words);
    return added;
}

static enum help_had help_in(const struct game *game)
{
    if (game->revealed)
        return HELP_SOLUTION;
    return game_is_unaided(game) ? HELP_NONE : HELP_HINTS;
}

bool times_add(const struct store *store, struct game *game, enum level level,
               struct placing *placing, struct error *error)
{
    const struct puzzle *puzzle = game->puzzle;
    struct name date = name_printf("%" PRIu64, daily_today());
    struct name hash = name_of_puzzle(game);
    struct result result = {{puzzle->kind, puzzle->width, puzzle->height, level},
                            help_in(game),
                            game->seconds,
                            date.text,
                            hash.text};
    if (!game->unrecorded.length)
        add_result(&game->unrecorded, &result);
    bool added = times_add_line(store, text_string(&game->unrecorded), placing, error);
    if (added)
        text_clear(&game->unrecorded);
    return added;
}
