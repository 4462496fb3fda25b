#include "store/times.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/units.h"
#include "base/words.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"
#include "store/daily.h"
#include "store/file.h"
#include "store/savelist.h"
#include "store/statefile.h"

#define FILE_NAME "times"
#define UNRATED "unrated"
#define LATE "late"
#define AGAIN "again"

static const struct statefile_format format = {FILE_NAME, 1, 1 << 26};

/* The words that every line has. The puzzle comes last, so that a line cut short lacks it. */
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

const char *times_level_name(enum level level)
{
    return level < LEVEL_COUNT ? level_names[level] : UNRATED;
}

static void read_daily(char *words, struct solve *result)
{
    if (!words || !words_to_unsigned(strsep(&words, " \r"), &result->daily) ||
        !daily_is_date(result->daily))
        result->daily = 0;
    for (const char *word; (word = strsep(&words, " \r"));) {
        result->late |= strcmp(word, LATE) == 0;
        result->again |= strcmp(word, AGAIN) == 0;
    }
}

static void replace(char *text, char from, char to)
{
    while ((text = strchr(text, from)))
        *text = to;
}

/* "sudoku", or "sudoku/jigsaw_and_X", which a version without variants passes over. */
static bool read_kind(char *word, struct time_class *class)
{
    const char *kind = strsep(&word, "/");
    class->variant = name_printf("%s", word ? word : "");
    replace(class->variant.text, '_', ' ');
    return kind_from_name(kind, &class->kind, NULL);
}

static bool read_result(char *line, struct solve *result)
{
    char *words[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (!(words[i] = strsep(&line, " \r")))
            return false;
    }
    *result = (struct solve){0};
    struct time_class *class = &result->class;
    size_t level = LEVEL_COUNT;
    size_t help;
    uint64_t clock;
    if (!read_kind(words[COLUMN_KIND], class) ||
        !kind_parse_size(words[COLUMN_SIZE], &class->width, &class->height) ||
        (strcmp(words[COLUMN_LEVEL], UNRATED) != 0 &&
         !words_choose(WORDS(level_names), "level", words[COLUMN_LEVEL], &level, NULL)) ||
        !words_choose(WORDS(help_names), "help", words[COLUMN_HELP], &help, NULL) ||
        !words_to_unsigned(words[COLUMN_CLOCK], &clock))
        return false;
    class->level = (enum level)level;
    result->help = (enum help_had)help;
    result->seconds = (double)clock / MILLISECONDS;
    (void)words_to_unsigned(words[COLUMN_DATE], &result->date); /* a time counts without one */
    result->puzzle = savelist_read_hash(words[COLUMN_PUZZLE]);
    read_daily(line, result);
    return true;
}

/* Passes over the lines that make no sense. */
static bool next_result(struct statefile *file, struct solve *result)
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
    const int differences[] = {(int)first->kind - (int)second->kind,
                               strcmp(first->variant.text, second->variant.text),
                               first->width - second->width, first->height - second->height,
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
    bool read = statefile_read_known(&format, path, file, error);
    free(path);
    return read;
}

static bool sets_time(const struct solve *solve)
{
    return solve->help != HELP_SOLUTION && !solve->again;
}

static struct times gather(struct statefile *file)
{
    struct times times = {.damaged = file->damaged};
    for (struct solve result; next_result(file, &result);) {
        LIST_PUSH(times.solves, result);
        if (!sets_time(&result))
            continue;
        struct best *best = best_of(&times, result.class);
        best->solved++;
        best->seconds[result.help] = fmin(best->seconds[result.help], result.seconds);
    }
    if (times.bests.items)
        qsort(times.bests.items, times.bests.count, sizeof *times.bests.items, compare_classes);
    return times;
}

bool times_read(const struct store *store, struct times *times, struct error *error)
{
    struct statefile file;
    bool read = read_file(store, &file, error);
    *times = gather(&file);
    statefile_free(&file);
    return read;
}

void times_free(struct times *times)
{
    free(times->solves.items);
    free(times->bests.items);
}

bool times_counts_in(const struct solve *solve, struct time_class class)
{
    return sets_time(solve) && compare_classes(&solve->class, &class) == 0;
}

double times_usual(const struct times *times, struct time_class class)
{
    double sorted[USUAL_GAMES];
    size_t count = 0;
    for (size_t i = times->solves.count; i-- > 0 && count < USUAL_GAMES;) {
        const struct solve *solve = &times->solves.items[i];
        if (!times_counts_in(solve, class))
            continue;
        size_t place = count++;
        for (; place > 0 && sorted[place - 1] > solve->seconds; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = solve->seconds;
    }
    return count ? (sorted[(count - 1) / 2] + sorted[count / 2]) / 2 : INFINITY;
}

bool times_say_shown(const struct store *store, const struct game *game)
{
    uint64_t puzzle = savelist_hash(game);
    struct statefile file;
    struct solve result;
    bool found = false;
    read_file(store, &file, &(struct error){0});
    while (!found && next_result(&file, &result))
        found = result.puzzle == puzzle;
    statefile_free(&file);
    return found && result.help == HELP_SOLUTION;
}

static void add_result(struct text *out, const struct solve *result)
{
    const struct time_class *class = &result->class;
    struct name variant = class->variant;
    replace(variant.text, ' ', '_');
    text_printf(out, "%s%s%s", kinds[class->kind].name, *variant.text ? "/" : "", variant.text);
    text_printf(out, " %dx%d %s %s %.0f %" PRIu64 " %016" PRIx64, class->width, class->height,
                times_level_name(class->level), help_names[result->help],
                result->seconds * MILLISECONDS, result->date, result->puzzle);
    if (result->daily)
        text_printf(out, " %" PRIu64 "%s%s", result->daily, result->late ? " " LATE : "",
                    result->again ? " " AGAIN : "");
}

/* Keeps the file as it is under another name, and replaces it with the lines that make sense. */
static bool mend(const char *path, const struct text *original, struct statefile *file,
                 struct error *damage, struct error *error)
{
    struct text sound = {0};
    for (struct solve result; next_result(file, &result); text_add_char(&sound, '\n'))
        add_result(&sound, &result);
    bool mended = statefile_mend(&format, path, original, text_string(&sound), damage, error);
    text_free(&sound);
    return mended;
}

/* Compares a result with the earlier ones, and returns whether it tells anything new. */
static bool place(struct statefile *file, struct solve *ours, struct placing *placing)
{
    struct times times = gather(file);
    bool new_day = ours->daily && ours->help != HELP_SOLUTION;
    LIST_EACH (earlier, times.solves) {
        placing->earlier += times_counts_in(earlier, ours->class);
        if (earlier->puzzle == ours->puzzle) {
            ours->again = true;
            new_day = new_day && earlier->daily != ours->daily;
        } else if (earlier->help == ours->help && times_counts_in(earlier, ours->class)) {
            placing->earlier_best = fmin(placing->earlier_best, earlier->seconds);
        }
    }
    placing->usual = times_usual(&times, ours->class);
    times_free(&times);
    return !ours->again || new_day;
}

static bool append(int hold, const char *path, const struct text *contents,
                   const struct solve *result, struct error *error)
{
    struct text addition = {0};
    add_result(&addition, result);
    text_add_char(&addition, '\n');
    bool added = statefile_append(&format, hold, path, contents, text_string(&addition), error);
    text_free(&addition);
    return added;
}

/* If the file is damaged, this only mends it, and has to be called again. */
static bool add_to_file(const char *path, struct solve *result, struct placing *placing,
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
    } else if (fine && place(&file, result, placing)) {
        fine = append(hold, path, &contents, result, error);
        placing->counts = fine && sets_time(result);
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
    struct solve result;
    bool added = true;
    *placing = (struct placing){.earlier_best = INFINITY, .usual = INFINITY};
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

enum help_had times_help_in(const struct game *game)
{
    if (game->revealed)
        return HELP_SOLUTION;
    return game_is_unaided(game) ? HELP_NONE : HELP_HINTS;
}

static struct name variant_of(const struct puzzle *puzzle)
{
    struct text text = {0};
    statement_add_variants(&text, puzzle);
    struct name variant = name_printf("%s", text_string(&text));
    text_free(&text);
    return variant;
}

bool times_add(const struct store *store, struct game *game, enum level level,
               struct placing *placing, struct error *error)
{
    const struct puzzle *puzzle = game->puzzle;
    struct solve result = {
        .class = {puzzle->kind, puzzle->width, puzzle->height, level, variant_of(puzzle)},
        .help = times_help_in(game),
        .seconds = game->seconds,
        .date = daily_today(),
        .puzzle = savelist_hash(game),
        .daily = game->daily,
        /* Going by its start spares a game that runs past midnight. */
        .late = daily_date_at(time(NULL) - (time_t)game->seconds) > game->daily,
    };
    if (!game->unrecorded.length)
        add_result(&game->unrecorded, &result);
    bool added = times_add_line(store, text_string(&game->unrecorded), placing, error);
    if (added)
        text_clear(&game->unrecorded);
    return added;
}
