#include "store/library.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "exact/exact.h"
#include "format/reader.h"
#include "store/file.h"
#include "store/paths.h"

#define FOLDER_VARIABLE "GRIDWIT_PUZZLES"
#define LEVEL_PREFIX "# level:"
#define DAILY_MARK "# daily"
#define BLANKS " \t\r"

enum {
    MAX_WORD = 16,
    SOLVE_WORK = 50000000, /* far more than a built-in puzzle takes */
};

static const char *chosen_folder(void)
{
    const char *folder = getenv(FOLDER_VARIABLE);
    return folder && *folder ? folder : NULL;
}

static bool holds_puzzles(const char *folder)
{
    bool found = false;
    struct text path = {0};
    for (size_t kind = 0; kind < KIND_COUNT && !found; kind++) {
        text_clear(&path);
        text_printf(&path, "%s/%s.txt", folder, kinds[kind].name);
        found = access(text_string(&path), R_OK) == 0;
    }
    text_free(&path);
    return found;
}

static void look_beside(const char *program_name)
{
    /* A relative folder is relative to the program's own. */
    static const char *const folders[] = {
        PUZZLES_FROM_BUILD_TREE,
        "../share/gridwit", /* an installed tree, even one that has been moved */
    };
    char *own = paths_program_folder(program_name);
    struct text folder = {0};
    for (size_t i = 0; own && i < COUNT_OF(folders) && !chosen_folder(); i++) {
        text_clear(&folder);
        text_printf(&folder, "%s%s", folders[i][0] == '/' ? "" : own, folders[i]);
        if (holds_puzzles(text_string(&folder)))
            setenv(FOLDER_VARIABLE, text_string(&folder), true);
    }
    text_free(&folder);
    free(own);
}

void library_locate(const char *program_name)
{
    if (!chosen_folder())
        look_beside(program_name);
    /* A program may be started under any name, as a login shell is. Linux still knows its file. */
    if (!chosen_folder())
        look_beside("/proc/self/exe");
}

const char *library_folder(void)
{
    const char *folder = chosen_folder();
    return folder ? folder : PUZZLES_INSTALLED;
}

static bool open_file(struct library *library)
{
    text_printf(&library->path, "%s/%s.txt", library_folder(), kinds[library->kind].name);
    library->file = fopen(text_string(&library->path), "r");
    return library->file != NULL;
}

/* If the line starts with `prefix`, copies the word that follows. */
static bool word_after(const char *line, const char *prefix, char word[MAX_WORD])
{
    if (*line != *prefix || strncmp(line, prefix, strlen(prefix)) != 0)
        return false;
    line += strlen(prefix);
    line += strspn(line, BLANKS);
    snprintf(word, MAX_WORD, "%.*s", (int)strcspn(line, BLANKS "\n"), line);
    return true;
}

/* Any line but a comment starts a puzzle after a blank one, so a broken header shifts no number. */
static bool scan_headers(struct library *library)
{
    struct library_entry *entry = NULL;
    char *line = NULL;
    size_t room = 0;
    ssize_t length;
    for (size_t number = 1; (length = getline(&line, &room, library->file)) > 0; number++) {
        const char *end = line + strcspn(line, "\n");
        char word[MAX_WORD];
        size_t level;
        if (line + strspn(line, BLANKS) == end) {
            entry = NULL;
        } else if (!entry && *line != '#') {
            LIST_PUSH(library->entries, (struct library_entry){.start = library->length,
                                                               .line = number,
                                                               .level = NO_LEVEL});
            entry = &library->entries.items[library->entries.count - 1];
            if (word_after(line, kinds[library->kind].name, word))
                kind_parse_size(word, &entry->width, &entry->height);
        } else if (entry && word_after(line, LEVEL_PREFIX, word) &&
                   words_choose(WORDS(level_names), "level", word, &level, NULL)) {
            entry->level = (enum level)level;
        } else if (entry && word_after(line, DAILY_MARK, word)) {
            entry->daily |= !*word;
        }
        library->length += (size_t)length;
    }
    free(line);
    return !ferror(library->file);
}

static void note_progress(const struct store *store, struct library *library)
{
    size_t count = library->entries.count;
    enum progress *progress = xcalloc(count, sizeof *progress);
    saves_progress(store, library->kind, progress, count);
    for (size_t number = 0; number < count; number++)
        library->entries.items[number].progress = progress[number];
    free(progress);
}

bool library_open(const struct store *store, struct library *library, enum kind kind,
                  struct error *error)
{
    *library = (struct library){.kind = kind};
    if (!open_file(library) || !scan_headers(library))
        return error_set(error, 0, "cannot read the built-in puzzles in %s: %s",
                         text_string(&library->path), strerror(errno));
    if (!library->entries.count)
        return error_set(error, 0, "there are no puzzles in %s", text_string(&library->path));
    note_progress(store, library);
    return true;
}

void library_close(struct library *library)
{
    text_free(&library->path);
    if (library->file)
        fclose(library->file);
    free(library->entries.items);
    *library = (struct library){0};
}

bool library_matches(const struct library_entry *entry, struct library_filter filter)
{
    return (!filter.width || (entry->width == filter.width && entry->height == filter.height)) &&
           (filter.level == NO_LEVEL || entry->level == filter.level);
}

size_t library_choose(const struct library *library, struct library_filter filter, size_t avoid)
{
    const struct library_entry *entries = library->entries.items;
    size_t best = NO_NUMBER;
    for (size_t number = 0; number < library->entries.count; number++) {
        if (!library_matches(&entries[number], filter))
            continue;
        if (best == NO_NUMBER || best == avoid ||
            (number != avoid && entries[number].progress < entries[best].progress))
            best = number;
    }
    return best;
}

bool library_has(const struct library *library, size_t number, struct error *error)
{
    return number < library->entries.count ||
           error_set(error, 0, "the built-in %s puzzles are numbered from 0 to %zu",
                     kinds[library->kind].title, library->entries.count - 1);
}

struct puzzle *library_load(const struct library *library, size_t number, struct error *error)
{
    if (!library_has(library, number, error))
        return NULL;
    size_t count = library->entries.count;
    const struct library_entry *entry = &library->entries.items[number];
    size_t end = number + 1 < count ? entry[1].start : library->length;

    char *native = xcalloc(end - entry->start + 1, 1);
    struct puzzle *puzzle = NULL;
    if (pread(fileno(library->file), native, end - entry->start, (off_t)entry->start) < 0)
        file_fail(text_string(&library->path), error);
    else
        puzzle = reader_parse(native, error);
    free(native);
    if (!puzzle && error->line)
        error->line += entry->line - 1;
    return puzzle;
}

struct game *library_start_puzzle(const struct store *store, struct puzzle *puzzle, size_t number,
                                  struct error *error)
{
    struct game *game = NULL;
    struct budget budget = {.limit = SOLVE_WORK};
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    if (exact_solve(puzzle, &budget, solution, error) == VERDICT_UNIQUE)
        game = saves_start(store, puzzle, solution, number);
    else
        puzzle_free(puzzle);
    free(solution);
    return game;
}

struct game *library_start(const struct store *store, const struct library *library, size_t number,
                           struct error *error)
{
    struct puzzle *puzzle = library_load(library, number, error);
    return puzzle ? library_start_puzzle(store, puzzle, number, error) : NULL;
}
