/* A KenKen or killer as a line for each cage, whose cells are a row and a column: "12+ 1,1 1,2",
 * "12: r1c1 r1c2" or "[(0,0), (0,1)] add 12". Every cell is named, so the lowest number tells
 * whether they count from 0 or from 1. */
#include <ctype.h>
#include <string.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kenken/preamble.h"

enum {
    MAX_CELLS = MAX_DIGIT * MAX_DIGIT,
};

static const char gaps[] = TRANSCRIPT_GAPS ":[](){}";

struct coordinate {
    int row, column;
    struct transcript_cage *cage;
};

struct cage_line {
    struct clue clue;
    size_t count;
    struct coordinate cells[MAX_CELLS];
};

struct coordinate_list {
    struct transcript transcript;
    size_t count;
    struct coordinate cells[MAX_CELLS];
    size_t
        longer_cages; /* of several cells: a list of cell numbers has pairs too, but one a line */
    int lowest, highest;
};

static bool take_number(const char **text, int *number)
{
    size_t length = strspn(*text, "0123456789");
    *number = words_take_number(text);
    return length == 1 || length == 2;
}

static bool take_letter(const char **text, char letter)
{
    bool found = tolower((unsigned char)**text) == letter;
    *text += found;
    return found;
}

/* Passes a cell, or returns NULL. A space may follow the comma only inside brackets. */
static const char *scan_cell(const char *text, bool bracketed, struct coordinate *cell)
{
    bool lettered = take_letter(&text, 'r');
    if (!take_number(&text, &cell->row) || !take_letter(&text, lettered ? 'c' : ','))
        return NULL;
    text += bracketed ? strspn(text, " ") : 0;
    if (!take_number(&text, &cell->column))
        return NULL;
    return lettered || *text != ',' || !isdigit((unsigned char)text[1]) ? text : NULL;
}

/* The target, the operator and the cells may come in any order. */
static bool scan_cage(const char *line, struct cage_line *cage)
{
    cage->clue = (struct clue){.op = OP_HIDDEN, .bare = true};
    cage->count = 0;
    for (const char *text = line; *(text += strspn(text, gaps)) && *text != '#';) {
        bool bracketed = text > line && strchr("([", text[-1]);
        const char *end =
            cage->count < MAX_CELLS ? scan_cell(text, bracketed, &cage->cells[cage->count]) : NULL;
        if (end) {
            cage->count++;
            /* In "r1c1+r1c2" the sign joins the cells. */
            const char *next = end + strspn(end, " ");
            if (*next == '+' && tolower((unsigned char)next[1 + strspn(next + 1, " ")]) == 'r')
                end = next + 1;
        } else if (isdigit((unsigned char)*text) && !cage->clue.digits) {
            cage->clue.digits = text;
            cage->clue.length = strspn(text, "0123456789");
            end = text + cage->clue.length;
        } else if (*text == '=') {
            end = text + 1;
        } else if (!cage->clue.bare || !(end = clue_scan_word(text, &cage->clue))) {
            return false;
        }
        text = end;
    }
    return cage->count > 0 && cage->clue.digits;
}

static bool is_cage(const char *line)
{
    struct cage_line cage;
    return strpbrk(line, ",cC") && scan_cage(line, &cage);
}

static bool starts_list(const char *line)
{
    return transcript_size_in(line) || is_cage(line);
}

static bool recognises(const char *line)
{
    return starts_list(line) || preamble_may_start(line);
}

static void read_cage(struct coordinate_list *list, const char *line)
{
    struct transcript *transcript = &list->transcript;
    struct cage_line written;
    if (!scan_cage(line, &written)) {
        TRANSCRIPT_FAULT(transcript,
                         "found '%s'; expected a clue and its cells, as in '12+ 1,1 1,2'",
                         excerpt(line, 30).text);
        return;
    }
    struct transcript_cage *cage = transcript_add_cage(transcript);
    if (!cage)
        return;
    transcript_set_clue(transcript, cage, &written.clue);
    list->longer_cages += written.count > 1;
    if (written.clue.single && written.count > 1)
        TRANSCRIPT_FAULT(transcript, "the clue is that of one cell, but the cage has %zu",
                         written.count);
    if (list->count + written.count > MAX_CELLS)
        TRANSCRIPT_FAULT(transcript, "there are more cells than any grid has");
    for (size_t i = 0; i < written.count && list->count < MAX_CELLS; i++) {
        struct coordinate cell = {written.cells[i].row, written.cells[i].column, cage};
        list->cells[list->count++] = cell;
        list->lowest = MIN(list->lowest, MIN(cell.row, cell.column));
        list->highest = MAX(list->highest, MAX(cell.row, cell.column));
    }
}

static int size_of(const struct coordinate_list *list)
{
    return list->transcript.size ? list->transcript.size : list->highest - list->lowest + 1;
}

static void read_cages(struct coordinate_list *list)
{
    struct lines *lines = list->transcript.lines;
    bool after_gap = false;
    for (const char *line; (line = lines_peek(lines)); lines_take(lines)) {
        bool blank = words_hold_only(line, TRANSCRIPT_GAPS);
        bool full = list->count && list->count >= (size_t)size_of(list) * (size_t)size_of(list);
        if ((blank && !list->transcript.size) || transcript_size_in(line) ||
            (full && !is_cage(line)))
            return;
        if (!blank && *line != '#') {
            if ((after_gap || !list->count) && !is_cage(line))
                return;
            read_cage(list, line);
        }
        after_gap = blank || (after_gap && *line == '#');
    }
}

/* A stray number must not set the size, so the count of cells does. */
static void place_all(struct coordinate_list *list)
{
    struct transcript *transcript = &list->transcript;
    if (!transcript->size)
        transcript_set_size(transcript, transcript_size_for(list->count));
    for (size_t i = 0; i < list->count; i++) {
        const struct coordinate *cell = &list->cells[i];
        transcript_place(transcript, cell->cage, cell->column - list->lowest,
                         cell->row - list->lowest, list->lowest);
    }
}

static struct puzzle *read_list(struct source *source, const struct preamble *preamble,
                                struct error *error)
{
    struct coordinate_list list = {.lowest = 1};
    struct lines *lines = &source->lines;
    preamble_begin_transcript(preamble, &list.transcript, lines, error);
    int size = transcript_size_in(lines_peek(lines));
    if (size) {
        transcript_set_size(&list.transcript, size);
        lines_take(lines);
    }
    read_cages(&list);
    place_all(&list);
    if (!list.longer_cages || !preamble_settle_givens(preamble, &list.transcript))
        return family_declines(error);
    source->took_all = true;
    return transcript_finish(&list.transcript);
}

static struct puzzle *read_coordinates(struct source *source, struct error *error)
{
    struct preamble preamble;
    if (!preamble_read(&preamble, &source->lines) || !starts_list(lines_peek(&source->lines)))
        return family_declines(error);
    return read_list(source, &preamble, error);
}

const struct family coordinates_family = {
    .name = "coordinates", .recognises = recognises, .read = read_coordinates};
