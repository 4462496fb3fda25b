/* A KenKen or killer as a line for each cage: its clue, and then its cells, as "A1" or as numbers
 * from 1 in reading order. The size may stand above. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kenken/transcript.h"

enum {
    MAX_CELLS = MAX_DIGIT * MAX_DIGIT,
    MAX_NUMBER_DIGITS = 3,
    DECIMAL = 10,
};

/* A cell as it is written. Where it lies may depend on the size, which only the last one tells. */
struct written_cell {
    char letter; /* 0 for a bare number */
    int number;
    struct transcript_cage *cage;
};

struct cage_list {
    struct transcript transcript;
    int commented_size; /* from a header like "# 6" */
    bool letter_is_row; /* as it is under such a header; otherwise it is the column */
    size_t count;
    struct written_cell cells[MAX_CELLS];
    size_t line_count, marked_lines; /* marked: with an operator or letters, so no Sudoku's row */
};

/* The size, if the line holds no more than that; else 0. */
static int size_in(const char *line)
{
    struct name word = name_printf("%.*s", (int)strcspn(line, TRANSCRIPT_GAPS), line);
    const char *rest = line + strlen(word.text);
    int width, height;
    return isdigit((unsigned char)*line) && words_hold_only(rest, TRANSCRIPT_GAPS) &&
                   kind_parse_size(word.text, &width, &height) && width == height
               ? width
               : 0;
}

static int size_in_comment(const char *line)
{
    return *line == '#' ? size_in(line + strspn(line, "#" TRANSCRIPT_GAPS)) : 0;
}

/* Passes the clue and the gap after it, or returns NULL. */
static const char *scan_clue(const char *line, struct clue *clue)
{
    const char *end = clue_scan(line + strspn(line, TRANSCRIPT_GAPS), true, clue);
    size_t gap = end ? strspn(end, TRANSCRIPT_GAPS) : 0;
    return gap && end[gap] && end[gap] != '#' ? end + gap : NULL;
}

/* Passes a cell and the gap after it, or returns NULL. */
static const char *scan_cell(const char *text, struct written_cell *cell)
{
    *cell = (struct written_cell){.letter = isalpha((unsigned char)*text) ? *text : '\0'};
    text += cell->letter != '\0';
    size_t length = strspn(text, "0123456789");
    if (length == 0 || length > MAX_NUMBER_DIGITS || !strchr(TRANSCRIPT_GAPS "#", text[length]))
        return NULL;
    cell->number = (int)strtol(text, NULL, DECIMAL);
    text += length + strspn(text + length, TRANSCRIPT_GAPS);
    return *text == '#' ? "" : text;
}

static bool is_cage(const char *line)
{
    struct clue clue;
    struct written_cell cell;
    const char *cells = scan_clue(line, &clue);
    return cells && scan_cell(cells, &cell);
}

static bool recognises(const char *line)
{
    return size_in(line) || size_in_comment(line) || is_cage(line);
}

static bool read_cage(struct cage_list *list, const char *line)
{
    struct transcript *transcript = &list->transcript;
    struct clue clue;
    const char *next = scan_clue(line, &clue);
    list->line_count++;
    if (!next)
        return TRANSCRIPT_FAULT(transcript,
                                "found '%s'; expected a clue and its cells, as in '12+ A1 A2'",
                                excerpt(line, 30).text);
    struct transcript_cage *cage = transcript_add_cage(transcript);
    if (!cage)
        return false;
    transcript_set_clue(transcript, cage, &clue);

    struct written_cell cell = {0};
    size_t first = list->count;
    while (*next) {
        const char *word = next;
        if (!(next = scan_cell(word, &cell)))
            return TRANSCRIPT_FAULT(transcript, "found '%s'; expected a cell, such as A1 or 7",
                                    excerpt(word, 20).text);
        if (list->count == MAX_CELLS)
            return TRANSCRIPT_FAULT(transcript, "there are more cells than a KenKen has");
        if (list->count && !cell.letter != !list->cells[0].letter)
            return TRANSCRIPT_FAULT(transcript,
                                    "found '%s'; expected a cell %s a letter, like the first",
                                    excerpt(word, 20).text, cell.letter ? "without" : "with");
        cell.cage = cage;
        list->cells[list->count++] = cell;
    }
    list->marked_lines += cell.letter || clue.op != OP_HIDDEN || clue.single;
    return !clue.single || list->count == first + 1 ||
           TRANSCRIPT_FAULT(transcript, "'!' and '=' mark a cage of one cell, but this one has %zu",
                            list->count - first);
}

static int letter_index(const struct written_cell *cell)
{
    return toupper((unsigned char)cell->letter) - 'A';
}

/* The smallest size that holds every cell so far. */
static int size_needed(const struct cage_list *list)
{
    int size = 1;
    for (size_t i = 0; i < list->count; i++) {
        const struct written_cell *cell = &list->cells[i];
        if (cell->letter)
            size = MAX(size, MAX(cell->number, letter_index(cell) + 1));
        while (size * size < cell->number)
            size++;
    }
    return size;
}

static bool is_full(const struct cage_list *list)
{
    int size = list->transcript.size ? list->transcript.size : size_needed(list);
    return list->count >= (size_t)size * (size_t)size;
}

static void read_cages(struct cage_list *list)
{
    struct lines *lines = list->transcript.lines;
    bool after_gap = false;
    for (const char *line; (line = lines_peek(lines)); lines_take(lines)) {
        bool blank = words_hold_only(line, TRANSCRIPT_GAPS);
        if (size_in(line) || size_in_comment(line) || (is_full(list) && !is_cage(line)))
            return;
        if (after_gap && !blank && *line != '#' && !is_cage(line))
            return;
        /* Without a size, nothing else tells one puzzle from the next. */
        if (blank && !list->transcript.size && !list->commented_size)
            return;
        if (!blank && *line != '#')
            read_cage(list, line);
        after_gap = blank || (after_gap && *line == '#');
    }
}

/* What the list itself calls a cell. */
static struct name name_at(const struct cage_list *list, int x, int y)
{
    if (!list->cells[0].letter)
        return name_printf("%d", y * list->transcript.size + x + 1);
    return list->letter_is_row ? name_printf("%c%d", 'A' + y, x + 1)
                               : name_printf("%c%d", 'A' + x, y + 1);
}

static bool place(struct cage_list *list, const struct written_cell *cell)
{
    struct transcript *transcript = &list->transcript;
    int size = transcript->size;
    int index = cell->number - 1;
    int x = index % size;
    int y = index / size;
    if (cell->letter) {
        x = list->letter_is_row ? index : letter_index(cell);
        y = list->letter_is_row ? letter_index(cell) : index;
    }
    if (index < 0 || x >= size || y >= size)
        return transcript_fault(transcript, cell->cage->line,
                                "cell %.1s%d is outside the grid; expected %s to %s", &cell->letter,
                                cell->number, name_at(list, 0, 0).text,
                                name_at(list, size - 1, size - 1).text);
    if (transcript->cage_at[y][x])
        return transcript_fault(transcript, cell->cage->line,
                                "cell %s is already in the cage on line %zu; expected it only once",
                                name_at(list, x, y).text, transcript->cage_at[y][x]->line);
    transcript->cage_at[y][x] = cell->cage;
    return true;
}

static void place_all(struct cage_list *list)
{
    struct transcript *transcript = &list->transcript;
    if (list->count == 0)
        TRANSCRIPT_FAULT(transcript, "expected a clue and its cells, as in '12+ A1 A2'");
    if (!transcript->size)
        transcript_set_size(transcript, list->commented_size && list->cells[0].letter
                                            ? list->commented_size
                                            : size_needed(list));
    for (size_t i = 0; i < list->count && !transcript->faulty; i++)
        place(list, &list->cells[i]);
    for (int y = 0; y < transcript->size; y++) {
        for (int x = 0; x < transcript->size; x++) {
            if (!transcript->cage_at[y][x])
                transcript_fault(transcript, transcript->line,
                                 "cell %s is in no cage; expected it in one",
                                 name_at(list, x, y).text);
        }
    }
}

static void read_header(struct cage_list *list)
{
    struct lines *lines = list->transcript.lines;
    int size = size_in(lines_peek(lines));
    list->commented_size = size_in_comment(lines_peek(lines));
    list->letter_is_row = list->commented_size != 0;
    if (size)
        transcript_set_size(&list->transcript, size);
    if (size || list->commented_size)
        lines_take(lines);
}

/* The builder names cells in our way, which may not be the list's. */
static struct puzzle *finish(struct cage_list *list)
{
    struct transcript *transcript = &list->transcript;
    struct puzzle *puzzle = transcript_finish(transcript);
    if (!puzzle && !transcript->faulty && !list->letter_is_row)
        transcript_fault(transcript, transcript->error->line, "%s (the letter being the row)",
                         transcript->error->message);
    return puzzle;
}

static struct puzzle *read_cage_list(struct source *source, struct error *error)
{
    struct cage_list list = {0};
    struct transcript *transcript = &list.transcript;
    if (!recognises(lines_peek(&source->lines)))
        return family_declines(error);
    transcript_begin(transcript, &source->lines, error);
    read_header(&list);
    read_cages(&list);
    place_all(&list);
    /* A few cells may be repeated by mistake, but not most. */
    bool other_numbers = list.count && !list.cells[0].letter &&
                         list.count > 2 * (size_t)size_needed(&list) * (size_t)size_needed(&list);
    if (transcript->faulty && (list.marked_lines <= list.line_count / 2 || other_numbers))
        return family_declines(error);
    source->took_all = true;
    return finish(&list);
}

const struct family cage_list_family = {
    .name = "cage-list", .recognises = recognises, .read = read_cage_list};
