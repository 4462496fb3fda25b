/* A KenKen or killer as a line for each cage: its clue, and then its cells, as "A1" or as numbers
 * from 1 in reading order. The size may stand above. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kenken/draft.h"

enum {
    MAX_CELLS = MAX_DIGIT * MAX_DIGIT,
    MAX_NUMBER_DIGITS = 3,
    DECIMAL = 10,
};

/* A cell as it is written. Where it lies may depend on the size, which only the last one tells. */
struct written_cell {
    char letter; /* 0 for a bare number */
    int number;
    struct draft_cage *cage;
};

struct cage_list {
    struct kenken_draft draft;
    int commented_size; /* from a header like "# 6" */
    bool letter_is_row; /* as it is under such a header; otherwise it is the column */
    size_t count;
    struct written_cell cells[MAX_CELLS];
    size_t line_count, marked_lines; /* marked: with an operator or letters, so no Sudoku's row */
};

/* The size, if the line holds no more than that; else 0. */
static int size_in(const char *line)
{
    struct name word = name_printf("%.*s", (int)strcspn(line, DRAFT_GAPS), line);
    const char *rest = line + strlen(word.text);
    int width, height;
    return isdigit((unsigned char)*line) && words_hold_only(rest, DRAFT_GAPS) &&
                   kind_parse_size(word.text, &width, &height) && width == height
               ? width
               : 0;
}

static int size_in_comment(const char *line)
{
    return *line == '#' ? size_in(line + strspn(line, "#" DRAFT_GAPS)) : 0;
}

/* Passes the clue and the gap after it, or returns NULL. */
static const char *scan_clue(const char *line, struct clue *clue)
{
    const char *end = clue_scan(line + strspn(line, DRAFT_GAPS), true, clue);
    size_t gap = end ? strspn(end, DRAFT_GAPS) : 0;
    return gap && end[gap] && end[gap] != '#' ? end + gap : NULL;
}

/* Passes a cell and the gap after it, or returns NULL. */
static const char *scan_cell(const char *text, struct written_cell *cell)
{
    *cell = (struct written_cell){.letter = isalpha((unsigned char)*text) ? *text : '\0'};
    text += cell->letter != '\0';
    size_t length = strspn(text, "0123456789");
    if (length == 0 || length > MAX_NUMBER_DIGITS || !strchr(DRAFT_GAPS "#", text[length]))
        return NULL;
    cell->number = (int)strtol(text, NULL, DECIMAL);
    text += length + strspn(text + length, DRAFT_GAPS);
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
    struct kenken_draft *draft = &list->draft;
    struct clue clue;
    const char *next = scan_clue(line, &clue);
    list->line_count++;
    if (!next)
        return DRAFT_FAULT(draft, "found '%s'; expected a clue and its cells, as in '12+ A1 A2'",
                           excerpt(line, 30).text);
    struct draft_cage *cage = draft_add_cage(draft);
    if (!cage)
        return false;
    draft_set_clue(draft, cage, &clue);

    struct written_cell cell = {0};
    size_t first = list->count;
    while (*next) {
        const char *word = next;
        if (!(next = scan_cell(word, &cell)))
            return DRAFT_FAULT(draft, "found '%s'; expected a cell, such as A1 or 7",
                               excerpt(word, 20).text);
        if (list->count == MAX_CELLS)
            return DRAFT_FAULT(draft, "there are more cells than a KenKen has");
        if (list->count && !cell.letter != !list->cells[0].letter)
            return DRAFT_FAULT(draft, "found '%s'; expected a cell %s a letter, like the first",
                               excerpt(word, 20).text, cell.letter ? "without" : "with");
        cell.cage = cage;
        list->cells[list->count++] = cell;
    }
    list->marked_lines += cell.letter || clue.op != OP_HIDDEN || clue.single;
    return !clue.single || list->count == first + 1 ||
           DRAFT_FAULT(draft, "'!' and '=' mark a cage of one cell, but this one has %zu",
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
    int size = list->draft.size ? list->draft.size : size_needed(list);
    return list->count >= (size_t)size * (size_t)size;
}

static void read_cages(struct cage_list *list)
{
    struct lines *lines = list->draft.lines;
    bool after_gap = false;
    for (const char *line; (line = lines_peek(lines)); lines_take(lines)) {
        bool blank = words_hold_only(line, DRAFT_GAPS);
        if (size_in(line) || size_in_comment(line) || (is_full(list) && !is_cage(line)))
            return;
        if (after_gap && !blank && *line != '#' && !is_cage(line))
            return;
        /* Without a size, nothing else tells one puzzle from the next. */
        if (blank && !list->draft.size && !list->commented_size)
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
        return name_printf("%d", y * list->draft.size + x + 1);
    return list->letter_is_row ? name_printf("%c%d", 'A' + y, x + 1)
                               : name_printf("%c%d", 'A' + x, y + 1);
}

static bool place(struct cage_list *list, const struct written_cell *cell)
{
    struct kenken_draft *draft = &list->draft;
    int size = draft->size;
    int index = cell->number - 1;
    int x = index % size;
    int y = index / size;
    if (cell->letter) {
        x = list->letter_is_row ? index : letter_index(cell);
        y = list->letter_is_row ? letter_index(cell) : index;
    }
    if (index < 0 || x >= size || y >= size)
        return draft_fault(draft, cell->cage->line,
                           "cell %.1s%d is outside the grid; expected %s to %s", &cell->letter,
                           cell->number, name_at(list, 0, 0).text,
                           name_at(list, size - 1, size - 1).text);
    if (draft->cage_at[y][x])
        return draft_fault(draft, cell->cage->line,
                           "cell %s is already in the cage on line %zu; expected it only once",
                           name_at(list, x, y).text, draft->cage_at[y][x]->line);
    draft->cage_at[y][x] = cell->cage;
    return true;
}

static void place_all(struct cage_list *list)
{
    struct kenken_draft *draft = &list->draft;
    if (list->count == 0)
        DRAFT_FAULT(draft, "expected a clue and its cells, as in '12+ A1 A2'");
    if (!draft->size)
        draft_set_size(draft, list->commented_size && list->cells[0].letter ? list->commented_size
                                                                            : size_needed(list));
    for (size_t i = 0; i < list->count && !draft->faulty; i++)
        place(list, &list->cells[i]);
    for (int y = 0; y < draft->size; y++) {
        for (int x = 0; x < draft->size; x++) {
            if (!draft->cage_at[y][x])
                draft_fault(draft, draft->line, "cell %s is in no cage; expected it in one",
                            name_at(list, x, y).text);
        }
    }
}

static void read_header(struct cage_list *list)
{
    struct lines *lines = list->draft.lines;
    int size = size_in(lines_peek(lines));
    list->commented_size = size_in_comment(lines_peek(lines));
    list->letter_is_row = list->commented_size != 0;
    if (size)
        draft_set_size(&list->draft, size);
    if (size || list->commented_size)
        lines_take(lines);
}

/* The builder names cells in our way, which may not be the list's. */
static struct puzzle *finish(struct cage_list *list)
{
    struct kenken_draft *draft = &list->draft;
    struct puzzle *puzzle = draft_finish(draft);
    if (!puzzle && !draft->faulty && !list->letter_is_row)
        draft_fault(draft, draft->error->line, "%s (the letter being the row)",
                    draft->error->message);
    return puzzle;
}

static struct puzzle *read_cage_list(struct source *source, struct error *error)
{
    struct cage_list list = {0};
    struct kenken_draft *draft = &list.draft;
    if (!recognises(lines_peek(&source->lines)))
        return family_declines(error);
    draft_begin(draft, &source->lines, error);
    read_header(&list);
    read_cages(&list);
    place_all(&list);
    /* A few cells may be repeated by mistake, but not most. */
    bool other_numbers = list.count && !list.cells[0].letter &&
                         list.count > 2 * (size_t)size_needed(&list) * (size_t)size_needed(&list);
    if (draft->faulty && (list.marked_lines <= list.line_count / 2 || other_numbers))
        return family_declines(error);
    source->took_all = true;
    return finish(&list);
}

const struct family cage_list_family = {
    .name = "cage-list", .recognises = recognises, .read = read_cage_list};
