#include "store/library.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "format/reader.h"
#include "store/file.h"

#define LEVEL_PREFIX "# level:"
#define BLANKS " \t\r"

enum {
    MAX_WORD = 16,
};

/* Where the puzzles may be, in order. A relative folder is relative to the program's own. */
static const char *const folders[] = {
    PUZZLES_FROM_BUILD_TREE,
    "../share/gridwit", /* an installed tree, even one that has been moved */
    PUZZLES_INSTALLED,
};

/* Adds the program's folder and a slash; where the system does not say, nothing. */
static void add_program_folder(struct text *path)
{
    char program[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", program, sizeof program);
    while (length > 0 && program[length - 1] != '/')
        length--;
    if (length > 0)
        text_add_bytes(path, program, (size_t)length);
}

static bool read_from(struct library *library, const char *folder)
{
    text_printf(&library->path, "%s/%s.txt", folder, kinds[library->kind].name);
    return file_read(text_string(&library->path), SIZE_MAX, &library->contents);
}

static bool find_and_read(struct library *library)
{
    const char *chosen = getenv("GRIDWIT_PUZZLES");
    if (chosen && *chosen)
        return read_from(library, chosen);

    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        text_clear(&library->path);
        text_clear(&library->contents);
        if (folders[i][0] != '/')
            add_program_folder(&library->path);
        if (read_from(library, folders[i]))
            return true;
    }
    return false;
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
static void scan_headers(struct library *library)
{
    const char *contents = text_string(&library->contents);
    struct library_entry *entry = NULL;
    size_t number = 1;
    for (const char *line = contents; *line; number++) {
        const char *end = line + strcspn(line, "\n");
        char word[MAX_WORD];
        size_t level;
        if (line + strspn(line, BLANKS) == end) {
            entry = NULL;
        } else if (!entry && *line != '#') {
            LIST_PUSH(library->entries, (struct library_entry){.start = (size_t)(line - contents),
                                                               .line = number,
                                                               .level = NO_LEVEL});
            entry = &library->entries.items[library->entries.count - 1];
            if (word_after(line, kinds[library->kind].name, word))
                kind_parse_size(word, &entry->width, &entry->height);
        } else if (entry && word_after(line, LEVEL_PREFIX, word) &&
                   words_choose(WORDS(level_names), "level", word, &level, NULL)) {
            entry->level = (enum level)level;
        }
        line = *end ? end + 1 : end;
    }
}

static void note_progress(struct library *library)
{
    size_t count = library->entries.count;
    enum progress *progress = xcalloc(count, sizeof *progress);
    saves_progress(library->kind, progress, count);
    for (size_t number = 0; number < count; number++)
        library->entries.items[number].progress = progress[number];
    free(progress);
}

bool library_open(struct library *library, enum kind kind, struct error *error)
{
    *library = (struct library){.kind = kind};
    if (!find_and_read(library))
        return error_set(error, 0, "cannot read the built-in puzzles in %s: %s",
                         text_string(&library->path), strerror(errno));
    scan_headers(library);
    if (!library->entries.count)
        return error_set(error, 0, "there are no puzzles in %s", text_string(&library->path));
    note_progress(library);
    return true;
}

void library_close(struct library *library)
{
    text_free(&library->path);
    text_free(&library->contents);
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
    size_t end = number + 1 < count ? entry[1].start : library->contents.length;

    struct text native = {0};
    text_add_bytes(&native, library->contents.bytes + entry->start, end - entry->start);
    struct puzzle *puzzle = reader_parse(text_string(&native), error);
    text_free(&native);
    if (!puzzle && error->line)
        error->line += entry->line - 1;
    return puzzle;
}
