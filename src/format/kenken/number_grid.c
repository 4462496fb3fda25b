/* A KenKen or killer as a grid of cage numbers. The clues follow, each after the number of its
 * cage, as in "3 * 24" or "3=24x 4=7+", or else all on one line in the order of those numbers. */
#include <ctype.h>
#include <string.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kenken/preamble.h"

enum {
    NUMBERS = TRANSCRIPT_MAX_CAGES + 1, /* they may count from 0 or from 1 */
};

struct number_rows {
    struct preamble preamble;
    int size;
    int numbers[MAX_DIGIT][MAX_DIGIT];
};

struct number_grid {
    struct transcript transcript;
    struct transcript_cage *cages[NUMBERS];
    size_t clue_count;
};

/* The count of numbers if the line has nothing else; otherwise 0. */
static int scan_row(const char *line, int numbers[MAX_DIGIT])
{
    int count = 0;
    while (*(line += strspn(line, TRANSCRIPT_GAPS))) {
        if (count == MAX_DIGIT || !isdigit((unsigned char)*line) ||
            (numbers[count++] = words_take_number(&line)) >= NUMBERS)
            return 0;
    }
    return count;
}

static bool starts_grid(const char *line)
{
    int numbers[MAX_DIGIT];
    return transcript_size_in(line) || scan_row(line, numbers) >= kinds[KIND_KENKEN].min_size;
}

static bool recognises(const char *line)
{
    return starts_grid(line) || preamble_may_start(line);
}

/* Cages outnumber the values of a Sudoku, which tells the two apart. */
static bool read_rows(struct lines *lines, struct number_rows *rows)
{
    if (!preamble_read(&rows->preamble, lines))
        return false;
    if (transcript_size_in(lines_peek(lines)))
        lines_take(lines);
    int highest = 0;
    for (int y = 0; y < MAX(rows->size, 1); y++) {
        const char *line = lines_peek(lines);
        int count = line ? scan_row(line, rows->numbers[y]) : 0;
        if (count < kinds[KIND_KENKEN].min_size || (y > 0 && count != rows->size))
            return false;
        rows->size = count;
        for (int x = 0; x < count; x++)
            highest = MAX(highest, rows->numbers[y][x]);
        lines_take(lines);
    }
    return highest > rows->size || !kind_box_height(rows->size);
}

/* Passes a cage's number and its clue, or returns NULL. */
static const char *scan_entry(const char *text, int *number, struct clue *clue)
{
    if (!isdigit((unsigned char)*text))
        return NULL;
    *number = words_take_number(&text);
    size_t gap = strspn(text, TRANSCRIPT_GAPS ":=");
    const char *end = gap ? clue_scan(text + gap, true, clue) : NULL;
    return end && strchr(TRANSCRIPT_GAPS, *end) ? end + strspn(end, TRANSCRIPT_GAPS) : NULL;
}

/* Reads a line that has just one clue for each cage, and no numbers of cages. */
static bool read_clues_in_order(struct number_grid *grid, const char *line)
{
    struct clue clues[TRANSCRIPT_MAX_CAGES];
    size_t count = 0;
    while (*(line += strspn(line, TRANSCRIPT_GAPS))) {
        if (count == grid->transcript.cage_count ||
            !(line = clue_scan(line, false, &clues[count++])) || !strchr(TRANSCRIPT_GAPS, *line))
            return false;
    }
    if (count != grid->transcript.cage_count)
        return false;
    for (int number = 0; number < NUMBERS; number++) {
        if (grid->cages[number])
            transcript_set_clue(&grid->transcript, grid->cages[number], &clues[grid->clue_count++]);
    }
    return true;
}

static void read_entries(struct number_grid *grid, const char *text)
{
    struct transcript *transcript = &grid->transcript;
    while (*text && *text != '#') {
        int number;
        struct clue clue;
        const char *next = scan_entry(text, &number, &clue);
        if (!next) {
            TRANSCRIPT_FAULT(transcript,
                             "found '%s'; expected a cage's number and clue, such as '3: 12+'",
                             excerpt(text, 20).text);
            return;
        }
        struct transcript_cage *cage = number < NUMBERS ? grid->cages[number] : NULL;
        if (!cage) {
            TRANSCRIPT_FAULT(transcript, "no cell of the grid has the number %d", number);
        } else if (cage->line) {
            TRANSCRIPT_FAULT(transcript, "cage %d already has a clue, on line %zu", number,
                             cage->line);
        } else {
            transcript_set_clue(transcript, cage, &clue);
            grid->clue_count++;
        }
        text = next;
    }
}

static void read_clues(struct number_grid *grid)
{
    struct transcript *transcript = &grid->transcript;
    const char *line = transcript_peek(transcript);
    if (line && givens_is_heading(line))
        lines_take(transcript->lines);
    if ((line = transcript_peek(transcript)) && read_clues_in_order(grid, line)) {
        lines_take(transcript->lines);
        return;
    }
    for (; (line = lines_peek(transcript->lines)) && *line; lines_take(transcript->lines)) {
        if (grid->clue_count == transcript->cage_count &&
            (starts_grid(line) || !isdigit((unsigned char)*line)))
            return;
        read_entries(grid, line + strspn(line, TRANSCRIPT_GAPS));
    }
}

static struct puzzle *read_cages(struct source *source, const struct number_rows *rows,
                                 struct error *error)
{
    struct number_grid grid = {0};
    struct transcript *transcript = &grid.transcript;
    preamble_begin_transcript(&rows->preamble, transcript, &source->lines, error);
    if (!transcript_set_size(transcript, rows->size))
        return family_declines(error);
    for (int y = 0; y < rows->size; y++) {
        for (int x = 0; x < rows->size; x++) {
            struct transcript_cage **cage = &grid.cages[rows->numbers[y][x]];
            if (!*cage)
                *cage = transcript_add_cage(transcript);
            transcript->cage_at[y][x] = *cage;
        }
    }
    read_clues(&grid);
    if (2 * grid.clue_count <= transcript->cage_count)
        return family_declines(error);
    for (int number = 0; number < NUMBERS; number++) {
        if (grid.cages[number] && !grid.cages[number]->line)
            transcript_fault(transcript, transcript->line,
                             "cage %d has no clue; expected one such as '%d: 12+'", number, number);
    }
    if (!preamble_settle_givens(&rows->preamble, transcript))
        return family_declines(error);
    source->took_all = true;
    return transcript_finish(transcript);
}

static struct puzzle *read_number_grid(struct source *source, struct error *error)
{
    struct number_rows rows = {0};
    return read_rows(&source->lines, &rows) ? read_cages(source, &rows, error)
                                            : family_declines(error);
}

const struct family number_grid_family = {
    .name = "number-grid", .recognises = recognises, .read = read_number_grid};
