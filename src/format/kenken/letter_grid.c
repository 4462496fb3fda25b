/* A KenKen or killer as a grid of cage labels, in which a number is a given. The clues, such as "a:
 * 36*" or "a=60x b=4+", come before the grid or after it. A killer's givens may be a second grid,
 * beside the labels, above them or below. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "format/family.h"
#include "format/kenken/preamble.h"
#include "format/kenken/transcript.h"
#include "format/title.h"
#include "puzzle/names.h"

enum {
    MAX_LABEL = 3, /* longer words are those of a title */
    MAX_FIELDS = 2 * MAX_DIGIT,
};

static const char title_mark[] = ".KK";

struct label_text {
    char text[MAX_LABEL + 1];
};

struct label_row {
    int count;
    bool has_label;
    struct label_text fields[MAX_FIELDS];
    uint8_t givens[MAX_DIGIT]; /* from a grid beside the labels */
};

struct grid_label {
    struct label_text name; /* empty for a given */
    size_t line;            /* of its first cell; 0 until it has one */
    struct name first_cell;
};

struct letter_grid {
    struct transcript transcript;
    struct grid_label labels[TRANSCRIPT_MAX_CAGES]; /* for each of the transcript's cages */
    size_t clue_lines;
};

static size_t span_of(const char *text, int (*belongs)(int))
{
    size_t length = 0;
    while (belongs((unsigned char)text[length]))
        length++;
    return length;
}

/* Passes the gaps between fields, and any comment. */
static const char *next_field(const char *text)
{
    text += strspn(text, TRANSCRIPT_GAPS);
    return *text == '#' ? "" : text;
}

static struct label_text field_from(const char *text, size_t length)
{
    struct label_text field = {""};
    memcpy(field.text, text, length);
    return field;
}

static bool split_labels(const char *line, struct label_row *row)
{
    line = next_field(line);
    bool spaced = *next_field(line + span_of(line, isalnum));
    *row = (struct label_row){0};
    while (*line) {
        size_t letters = span_of(line, isalpha);
        size_t length = letters ? letters : span_of(line, isdigit);
        if (length == 0 || row->count == MAX_FIELDS)
            return false;
        if (!spaced)
            length = 1;
        else if (length > MAX_LABEL || isalnum((unsigned char)line[length]))
            return false;
        row->has_label = row->has_label || letters;
        row->fields[row->count++] = field_from(line, length);
        line = next_field(line + length);
    }
    return true;
}

/* Whether the line, cut in two, is a row of givens and a row of as many labels. */
static bool split_halves(const char *givens, const char *labels, struct label_row *row)
{
    int count = givens_scan_row(givens, NULL);
    if (!kind_box_height(count) || !strpbrk(givens, "._-*0") || !split_labels(labels, row) ||
        row->count != count || !row->has_label)
        return false;
    givens_scan_row(givens, row->givens);
    for (int x = 0; x < count; x++) {
        if (row->givens[x] > count)
            return false;
    }
    return true;
}

static bool split_row(const char *line, struct label_row *row)
{
    char copy[4 * MAX_FIELDS];
    size_t length = strlen(line);
    for (size_t cut = 1; length < sizeof copy && cut < length; cut++) {
        if (!strchr(TRANSCRIPT_GAPS, line[cut]) || strchr(TRANSCRIPT_GAPS, line[cut - 1]))
            continue;
        memcpy(copy, line, length + 1);
        copy[cut] = '\0';
        if (split_halves(copy, copy + cut + 1, row) || split_halves(copy + cut + 1, copy, row))
            return true;
    }
    return split_labels(line, row);
}

static bool is_row(const char *line, struct label_row *row)
{
    return split_row(line, row) && row->count >= kinds[KIND_KENKEN].min_size;
}

/* Passes a label and its clue, or returns NULL. */
static const char *scan_entry(const char *text, struct label_text *label, struct clue *clue)
{
    size_t length = span_of(text, isalpha);
    if (length == 0 || length > MAX_LABEL)
        return NULL;
    *label = field_from(text, length);
    text += length + strspn(text + length, TRANSCRIPT_GAPS ":=");
    const char *end = clue_scan(text, true, clue);
    /* In "w=2 x=3+" the x is a label, not an operator. */
    if (end && isalpha((unsigned char)end[-1]) && *next_field(end))
        end = clue_scan(text, false, clue);
    return end && strchr(TRANSCRIPT_GAPS "#", *end) ? next_field(end) : NULL;
}

static bool starts_with_clue(const char *line)
{
    struct label_text label;
    struct clue clue;
    return scan_entry(next_field(line), &label, &clue);
}

static bool is_clue_line(const char *line)
{
    struct label_row row;
    return starts_with_clue(line) && !is_row(line, &row);
}

static bool is_title(const char *line)
{
    return strncasecmp(line, title_mark, strlen(title_mark)) == 0;
}

static bool starts_cages(const char *line)
{
    struct label_row row;
    const char *letter = line;
    while (*letter && !isalpha((unsigned char)*letter))
        letter++;
    return *letter &&
           (is_title(line) || is_clue_line(line) || (is_row(line, &row) && row.has_label));
}

static bool recognises(const char *line)
{
    return starts_cages(line) || preamble_may_start(line);
}

static struct grid_label *label_of(struct letter_grid *grid, const struct transcript_cage *cage)
{
    return &grid->labels[cage - grid->transcript.cages];
}

/* Finds the cage with this label, or else adds it. */
static struct transcript_cage *cage_named(struct letter_grid *grid, struct label_text name)
{
    for (size_t i = 0; i < grid->transcript.cage_count; i++) {
        if (strcmp(grid->labels[i].name.text, name.text) == 0)
            return &grid->transcript.cages[i];
    }
    struct transcript_cage *cage = transcript_add_cage(&grid->transcript);
    if (cage)
        label_of(grid, cage)->name = name;
    return cage;
}

static void read_clue_line(struct letter_grid *grid, const char *line)
{
    struct transcript *transcript = &grid->transcript;
    for (const char *entry = next_field(line); *entry;) {
        struct label_text name;
        struct clue clue;
        const char *next = scan_entry(entry, &name, &clue);
        if (!next) {
            TRANSCRIPT_FAULT(transcript,
                             "found '%s'; expected a cage's label and clue, such as 'a: 12+', with "
                             "one of + - x /",
                             excerpt(entry, 20).text);
            break;
        }
        struct transcript_cage *cage = cage_named(grid, name);
        if (cage && cage->line)
            TRANSCRIPT_FAULT(transcript, "cage '%s' already has a clue, on line %zu", name.text,
                             cage->line);
        else if (cage)
            transcript_set_clue(transcript, cage, &clue);
        entry = next;
    }
    grid->clue_lines++;
    lines_take(transcript->lines);
}

static void read_cell(struct letter_grid *grid, int x, int y, struct label_text field)
{
    struct transcript *transcript = &grid->transcript;
    struct clue given;
    bool is_given = isdigit((unsigned char)*field.text) && clue_scan(field.text, false, &given);
    struct transcript_cage *cage =
        is_given ? transcript_add_cage(transcript) : cage_named(grid, field);
    if (!cage)
        return;
    if (is_given)
        transcript_set_clue(transcript, cage, &given);
    transcript->cage_at[y][x] = cage;
    struct grid_label *label = label_of(grid, cage);
    if (!label->line) {
        label->line = transcript->lines->number;
        label->first_cell = name_of_square(x, y);
    }
}

static void read_row(struct letter_grid *grid, int y, const char *line)
{
    struct transcript *transcript = &grid->transcript;
    struct label_row row;
    if (!split_row(line, &row)) {
        TRANSCRIPT_FAULT(transcript, "found '%s'; expected a row of cage labels, made of letters",
                         excerpt(line, 30).text);
    } else if (y > 0 && row.count != transcript->size) {
        TRANSCRIPT_FAULT(transcript, "the row has %d cell%s; expected %d, as in the first row",
                         row.count, row.count == 1 ? "" : "s", transcript->size);
    } else if (y > 0 || transcript_set_size(transcript, row.count)) {
        for (int x = 0; x < row.count; x++)
            read_cell(grid, x, y, row.fields[x]);
        memcpy(transcript->givens[y], row.givens, sizeof row.givens);
    }
    lines_take(transcript->lines);
}

static void read_rows(struct letter_grid *grid)
{
    struct transcript *transcript = &grid->transcript;
    const char *line;
    int y = 0;
    while (y < MAX(transcript->size, 1) && (line = transcript_peek(transcript)) &&
           !is_clue_line(line) && !is_title(line))
        read_row(grid, y++, line);
    if (y == 0)
        TRANSCRIPT_FAULT(transcript, "expected a grid of cage labels");
    if (y < transcript->size)
        TRANSCRIPT_FAULT(transcript, "the grid ends after %d row%s; expected %d", y,
                         y == 1 ? "" : "s", transcript->size);
    for (struct label_row row;
         (line = lines_peek(transcript->lines)) && is_row(line, &row) && !title_is_plain(line) &&
         !givens_is_heading(line) && !givens_scan_row(line, NULL) &&
         (grid->clue_lines || !starts_with_clue(line));
         lines_take(transcript->lines))
        TRANSCRIPT_FAULT(transcript, "the grid has more than %d rows, the length of its first",
                         transcript->size);
}

static bool lacks_clue(const struct transcript *transcript)
{
    for (size_t i = 0; i < transcript->cage_count; i++) {
        if (!transcript->cages[i].line)
            return true;
    }
    return false;
}

/* Whether the line after the next gives a clue that a cage lacks. */
static bool precedes_clue(struct letter_grid *grid)
{
    struct lines *lines = grid->transcript.lines;
    struct lines_place here = lines->next;
    lines_take(lines);
    const char *line = lines_peek(lines);
    struct label_text name;
    struct clue clue;
    bool is_clue = line && is_clue_line(line) && scan_entry(next_field(line), &name, &clue);
    lines_seek(lines, here);
    for (size_t i = 0; is_clue && i < grid->transcript.cage_count; i++) {
        if (strcmp(grid->labels[i].name.text, name.text) == 0)
            return !grid->transcript.cages[i].line;
    }
    return false;
}

/* Reads the clues below the grid, until every cage has one or a blank line has no clue after it. */
static void read_clues_after(struct letter_grid *grid)
{
    struct transcript *transcript = &grid->transcript;
    for (;;) {
        bool wanted = lacks_clue(transcript);
        const char *line = lines_peek(transcript->lines);
        size_t adjacent = transcript->lines->number;
        if (wanted)
            line = transcript_peek(transcript);
        if (!line || is_title(line))
            return;
        bool unbroken = grid->clue_lines && transcript->lines->number == adjacent;
        if (!is_clue_line(line) && !(wanted && (unbroken || starts_with_clue(line) ||
                                                (!title_is_plain(line) && precedes_clue(grid)))))
            return;
        read_clue_line(grid, lines_peek(transcript->lines));
    }
}

static void check_labels(struct letter_grid *grid)
{
    struct transcript *transcript = &grid->transcript;
    for (size_t i = 0; i < transcript->cage_count; i++) {
        const struct grid_label *label = &grid->labels[i];
        if (!label->line)
            transcript_fault(transcript, transcript->cages[i].line,
                             "no cell of the grid has the label '%s'", label->name.text);
        if (!transcript->cages[i].line)
            transcript_fault(transcript, label->line,
                             "cage '%s' at %s has no clue; expected one such as '%s: 12+'",
                             label->name.text, label->first_cell.text, label->name.text);
    }
}

static void read_title(struct transcript *transcript)
{
    const char *line = lines_peek(transcript->lines);
    if (!is_title(line))
        return;
    line = next_field(line + strlen(title_mark));
    transcript->name = name_printf("%.*s", (int)strcspn(line, "\""), line);
    lines_take(transcript->lines);
}

/* Takes the heading of the clues, if they have one. */
static void pass_heading(struct transcript *transcript)
{
    struct lines_place end = transcript->lines->next;
    const char *line = transcript_peek(transcript);
    if (line && givens_is_heading(line))
        lines_take(transcript->lines);
    else
        lines_seek(transcript->lines, end);
}

/* Between the labels and their clues, a grid of digits can only be the givens. */
static void read_below_labels(struct letter_grid *grid)
{
    struct transcript *transcript = &grid->transcript;
    struct given_grid givens;
    bool has_givens = givens_read_below(transcript->lines, &givens);
    pass_heading(transcript);
    read_clues_after(grid);
    check_labels(grid);
    givens.apart = false;
    if (has_givens && !givens_apply(&givens, transcript))
        transcript_fault(
            transcript, transcript->line,
            "a grid of digits follows the labels, but is not the givens of a killer of their size");
}

static struct puzzle *read_cages(struct source *source, const struct preamble *preamble,
                                 struct error *error)
{
    struct letter_grid grid = {0};
    struct transcript *transcript = &grid.transcript;
    preamble_begin_transcript(preamble, transcript, &source->lines, error);
    read_title(transcript);
    for (const char *line; (line = transcript_peek(transcript)) && is_clue_line(line);)
        read_clue_line(&grid, line);
    read_rows(&grid);
    if (grid.clue_lines)
        check_labels(&grid);
    else
        read_below_labels(&grid);
    if ((transcript->faulty && (!grid.clue_lines || !transcript->size)) ||
        !preamble_settle_givens(preamble, transcript))
        return family_declines(error);
    source->took_all = true;
    return transcript_finish(transcript);
}

static struct puzzle *read_letter_grid(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    struct preamble preamble;
    if (*lines_peek(lines) == '#' || !preamble_read(&preamble, lines) ||
        !starts_cages(lines_peek(lines)))
        return family_declines(error);
    return read_cages(source, &preamble, error);
}

const struct family letter_grid_family = {
    .name = "letter-grid", .recognises = recognises, .read = read_letter_grid};
