#include "store/times.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/units.h"
#include "base/words.h"
#include "puzzle/names.h"
#include "store/daily.h"
#include "store/file.h"
#include "store/savelist.h"

#define FILE_NAME "times"
#define SIGNATURE "gridwit times "
#define FIRST_LINE SIGNATURE "1"
#define UNRATED "unrated"

enum {
    MAX_BYTES = 1 << 26,
    DECIMAL = 10,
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
    const char *date, *puzzle;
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
    solving->date = words[COLUMN_DATE];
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

static bool fail(const char *path, struct error *error)
{
    return error_set(error, 0, "%s (%s)", strerror(errno), path);
}

/* Readies the contents for next_solving(). Fails for a newer version's file. */
static bool inspect(const char *path, struct text *contents, bool *damaged, struct error *error)
{
    const char *start = text_string(contents);
    size_t length = strcspn(start, "\r\n");
    if (strncmp(start, SIGNATURE, strlen(SIGNATURE)) == 0 &&
        strtol(start + strlen(SIGNATURE), NULL, DECIMAL) > 1)
        return error_set(error, 0, "the file is from a newer gridwit (%s)", path);
    *damaged = contents->length &&
               (length != strlen(FIRST_LINE) || strncmp(start, FIRST_LINE, length) != 0);

    /* A loss of power can leave a stretch of zeros, which would hide all that follows. */
    for (size_t i = 0; i < contents->length; i++) {
        if (!contents->bytes[i]) {
            contents->bytes[i] = '\n';
            *damaged = true;
        }
    }
    return true;
}

static bool read_file(const struct store *store, struct text *contents, bool *damaged,
                      struct error *error)
{
    char *path = store_path(store, FILE_NAME, error);
    bool read = path &&
                (file_read(path, MAX_BYTES, contents) || errno == ENOENT || fail(path, error)) &&
                inspect(path, contents, damaged, error);
    free(path);
    return read;
}

bool times_read(const struct store *store, struct times *times, struct error *error)
{
    *times = (struct times){0};
    struct text contents = {0};
    bool read = read_file(store, &contents, &times->damaged, error);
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
    return read;
}

static struct name name_of_puzzle(const struct game *game)
{
    return name_printf("%016" PRIx64, savelist_hash(game));
}

bool times_say_shown(const struct store *store, const struct game *game)
{
    struct name puzzle = name_of_puzzle(game);
    struct text contents = {0};
    struct solving solving;
    bool found = false;
    char *rest =
        read_file(store, &contents, &(bool){false}, &(struct error){0}) ? contents.bytes : NULL;
    while (!found && next_solving(&rest, &solving))
        found = strcmp(solving.puzzle, puzzle.text) == 0;
    text_free(&contents);
    return found && solving.help == HELP_SOLUTION;
}

static void add_solving(struct text *out, const struct solving *solving)
{
    const struct time_class *class = &solving->class;
    text_printf(out, "%s %dx%d %s %s %.0f %s %s", kinds[class->kind].name, class->width,
                class->height, times_level_name(class->level), help_names[solving->help],
                solving->seconds * MILLISECONDS, solving->date, solving->puzzle);
}

/* Keeps the file as it is under another name, and replaces it with the lines that make sense. */
static bool set_aside(const char *path, const struct text *original, char *lines,
                      struct error *damage, struct error *error)
{
    struct text sound = {0};
    text_add(&sound, FIRST_LINE "\n");
    for (struct solving solving; next_solving(&lines, &solving); text_add_char(&sound, '\n'))
        add_solving(&sound, &solving);

    char *aside = file_aside_path(path);
    int hold = NO_HOLD;
    bool copied = file_replace(aside, original, &hold);
    bool done = (copied && file_replace(path, &sound, &hold)) || fail(path, error);
    file_release(hold);
    if (done)
        error_set(damage, 0,
                  "a damaged file of times was set aside as %s; what could be read is kept", aside);
    else if (copied)
        unlink(aside);
    free(aside);
    text_free(&sound);
    return done;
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

static bool append(int hold, const char *path, struct text *contents, const struct solving *solving,
                   struct placing *placing, struct error *error)
{
    struct text addition = {0};
    bool fine = true;
    if (!contents->length)
        text_add(&addition, FIRST_LINE "\n");
    else if (contents->bytes[contents->length - 1] != '\n')
        text_add_char(&addition, '\n');
    if (is_first_solving(contents->bytes, solving, &placing->earlier_best)) {
        add_solving(&addition, solving);
        text_add_char(&addition, '\n');
        fine = file_append(hold, path, &addition) || fail(path, error);
        placing->counts = fine && solving->help != HELP_SOLUTION;
    }
    text_free(&addition);
    return fine;
}

/* If the file is damaged, it only sets that aside. */
static bool add_to_file(const char *path, const struct solving *solving, struct placing *placing,
                        struct error *error)
{
    int hold = file_hold_to_append(path);
    if (hold == NO_HOLD)
        return fail(path, error);
    struct text original = {0};
    struct text contents = {0};
    bool damaged = false;
    bool fine = file_read_held(hold, MAX_BYTES, &original) || fail(path, error);
    text_add_bytes(&contents, text_string(&original), original.length);
    fine = fine && inspect(path, &contents, &damaged, error) &&
           (damaged ? set_aside(path, &original, contents.bytes, &placing->damage, error)
                    : append(hold, path, &contents, solving, placing, error));
    file_release(hold);
    text_free(&original);
    text_free(&contents);
    return fine;
}

bool times_add_line(const struct store *store, const char *line, struct placing *placing,
                    struct error *error)
{
    char *words = xstrdup(line);
    struct solving solving;
    bool added = true;
    *placing = (struct placing){.earlier_best = INFINITY};
    if (read_solving(words, &solving)) {
        placing->help = solving.help;
        char *path = store_path(store, FILE_NAME, error);
        added = path && add_to_file(path, &solving, placing, error) &&
                (!*placing->damage.message || add_to_file(path, &solving, placing, error));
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
    struct solving solving = {{puzzle->kind, puzzle->width, puzzle->height, level},
                              help_in(game),
                              game->seconds,
                              date.text,
                              hash.text};
    if (!game->unrecorded.length)
        add_solving(&game->unrecorded, &solving);
    bool added = times_add_line(store, text_string(&game->unrecorded), placing, error);
    if (added)
        text_clear(&game->unrecorded);
    return added;
}
