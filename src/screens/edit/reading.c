#include "screens/edit/reading.h"

#include <stdlib.h>
#include <string.h>

#include "format/native.h"
#include "format/reader.h"
#include "puzzle/check.h"
#include "puzzle/draft_variant.h"
#include "puzzle/names.h"

/* The lines around the cursor that no blank line or header divides. */
struct passage {
    size_t start;
    size_t first, last;
};

/* One result of the reader. */
struct outcome {
    size_t line;
    struct puzzle *puzzle;
    struct error error;
};

static bool is_blank(const char *text, struct span line)
{
    return line.start + strspn(text + line.start, " \t") == line.end;
}

static bool is_header(const char *text, size_t start)
{
    int length = (int)MIN(strcspn(text + start, "\n"), sizeof(struct name));
    return native_is_header(name_printf("%.*s", length, text + start).text);
}

/* Blank lines belong to the passage above them. */
static struct passage find_passage(const struct buffer *buffer)
{
    const char *text = text_string(&buffer->text);
    struct span top = buffer_line_at(buffer, buffer->cursor);
    while (top.start > 0 && is_blank(text, top))
        top = buffer_line_at(buffer, top.start - 1);
    struct span bottom = top;
    while (top.start > 0 && !is_header(text, top.start) &&
           !is_blank(text, buffer_line_at(buffer, top.start - 1)))
        top = buffer_line_at(buffer, top.start - 1);
    while (text[bottom.end] && !is_blank(text, bottom) && !is_header(text, bottom.end + 1))
        bottom = buffer_line_at(buffer, bottom.end + 1);
    return (struct passage){top.start, buffer_line_number(buffer, top.start),
                            buffer_line_number(buffer, bottom.start)};
}

/* Reading a whole book at every key would hold up the screen. The reader starts afresh at a header,
 * so all above the second header before the passage is replaced by blank lines, which keep the
 * line numbers right. */
static struct reader *open_near(const struct buffer *buffer, struct passage passage)
{
    const char *text = text_string(&buffer->text);
    size_t start = passage.start;
    for (int headers = 0; start > 0 && headers < 2; headers += is_header(text, start))
        start = buffer_line_at(buffer, start - 1).start;

    struct text near = {0};
    for (size_t line = buffer_line_number(buffer, start); line > 1; line--)
        text_add_char(&near, '\n');
    text_add(&near, text + start);
    struct reader *reader = reader_open_string(text_string(&near));
    text_free(&near);
    return reader;
}

/* The last entry up to the cursor's line, unless only a later one lies in the cursor's passage. */
static struct outcome find_entry(const struct buffer *buffer, struct passage passage, size_t line)
{
    struct reader *reader = open_near(buffer, passage);
    struct outcome found = {0};
    for (struct outcome next = {0}; reader_next(reader, &next.puzzle, &next.error) != READ_END;) {
        next.line = next.puzzle ? next.puzzle->line : next.error.line;
        bool nearer = found.line < passage.first && next.line <= passage.last;
        if (found.line && next.line > line && !nearer) {
            puzzle_free(next.puzzle);
            break;
        }
        puzzle_free(found.puzzle);
        found = next;
    }
    reader_close(reader);
    return found;
}

static size_t square_count(const struct reading *reading)
{
    return reading->draft ? draft_area(reading->draft) : 0;
}

/* A row's squares are the fields of its line, in order. */
static void find_fields(struct reading *reading, const struct buffer *buffer)
{
    static const char gaps[] = " \t,;\"", ends[] = " \t,;\"\n#";
    const char *text = text_string(&buffer->text);
    const struct draft *draft = reading->draft;
    for (int y = 0; y < draft->height; y++) {
        size_t line = draft_at(draft, 0, y)->line;
        struct span field = {.end = buffer_place(buffer, line, 0)};
        for (int x = 0; line && x < draft->width && draft_at(draft, x, y)->line; x++) {
            field.start = field.end + strspn(text + field.end, gaps);
            field.end = field.start + strcspn(text + field.start, ends);
            reading->fields[y * draft->width + x] = field;
        }
    }
}

static void forget_draft(struct reading *reading)
{
    draft_free(reading->draft);
    puzzle_free(reading->outline);
    free(reading->fields);
}

static void redraw(struct reading *reading, const struct buffer *buffer, struct passage passage)
{
    const char *text = text_string(&buffer->text);
    const struct puzzle *puzzle = reading->puzzle;
    size_t line = puzzle ? puzzle->line : reading->fault.line;
    if (!puzzle && line >= passage.first && line <= passage.last)
        line = passage.first;
    size_t start = buffer_place(buffer, line, 0);

    struct native_draft read = native_read_draft(text + start, MAX(line, 1));
    if (puzzle && (!read.draft || read.lost_line || !draft_at(read.draft, 0, 0)->line ||
                   text[start] == '"')) {
        draft_free(read.draft);
        read = (struct native_draft){.draft = draft_from_puzzle(puzzle)};
    }
    size_t end = buffer_line_at(buffer, buffer_place(buffer, read.last_line, 0)).end;
    reading->native = read.draft && read.last_line ? (struct span){start, buffer_after(buffer, end)}
                                                   : (struct span){0};
    reading->lost_line = read.lost_line;
    reading->stale = !read.draft && line;
    if (reading->stale) {
        for (size_t i = 0; i < square_count(reading); i++) {
            reading->fields[i] = (struct span){0};
            reading->draft->squares[i].wrong = false;
        }
        return;
    }
    forget_draft(reading);
    reading->draft = read.draft;
    if (read.draft)
        draft_number_regions(read.draft);
    reading->outline = read.draft ? draft_outline(read.draft) : NULL;
    reading->fields = xcalloc(square_count(reading), sizeof *reading->fields);
    if (read.draft) {
        draft_mark_faults(read.draft);
        find_fields(reading, buffer);
    }
}

/* Marks the givens that clash in a group, or else the whole of it with its clue. */
static void mark_group(struct reading *reading, const struct group *group)
{
    const struct puzzle *puzzle = reading->puzzle;
    bool *clashes = xcalloc(puzzle->cell_count, sizeof *clashes);
    check_clashes(puzzle, puzzle->givens, clashes);
    bool clashing = false;
    FOR_EACH_CELL (cell, group)
        clashing |= clashes[cell];
    FOR_EACH_CELL (cell, group)
        draft_at(reading->draft, puzzle->cells[cell].x, puzzle->cells[cell].y)->wrong =
            clashes[cell] || !clashing;
    free(clashes);

    const struct cell *first = &puzzle->cells[group->cells[0]];
    int dx = group->role == ROLE_ACROSS, dy = group->role == ROLE_DOWN;
    if (!clashing)
        draft_at(reading->draft, first->x - dx, first->y - dy)->wrong = true;
}

/* The field of the first wrong square that the text gives, on this line or, for 0, on any. */
static const struct span *find_wrong(const struct reading *reading, size_t line)
{
    for (size_t i = 0; i < square_count(reading); i++) {
        const struct draft_square *square = &reading->draft->squares[i];
        if (square->wrong && reading->fields[i].end && (!line || square->line == line))
            return &reading->fields[i];
    }
    return NULL;
}

static void find_contradiction(struct reading *reading, const struct buffer *buffer)
{
    if (check_puzzle(reading->puzzle, &reading->fault))
        return;
    const struct group *group = check_faulty_group(reading->puzzle, &(struct error){0});
    if (group)
        mark_group(reading, group);
    const struct span *wrong = find_wrong(reading, 0);
    if (wrong && reading->fault.line == reading->puzzle->line)
        reading->fault.line = buffer_line_number(buffer, wrong->start);
    puzzle_free(reading->puzzle);
    reading->puzzle = NULL;
}

bool reading_update(struct reading *reading, const struct buffer *buffer)
{
    size_t line = buffer_line_number(buffer, buffer->cursor);
    bool same_text = reading->line && reading->revision == buffer->revision;
    if (same_text && reading->line == line)
        return false;
    reading->revision = buffer->revision;
    reading->line = line;

    struct passage passage = find_passage(buffer);
    struct outcome entry = find_entry(buffer, passage, line);
    bool same = same_text && entry.line == reading->entry_line;
    puzzle_free(reading->puzzle);
    reading->entry_line = entry.line;
    reading->puzzle = entry.puzzle;
    reading->readable = entry.puzzle != NULL;
    reading->fault = entry.error;
    redraw(reading, buffer, passage);
    if (reading->puzzle)
        find_contradiction(reading, buffer);
    return !same;
}

void reading_free(struct reading *reading)
{
    puzzle_free(reading->puzzle);
    forget_draft(reading);
    *reading = (struct reading){0};
}

size_t reading_fault_place(const struct reading *reading, const struct buffer *buffer)
{
    const struct span *wrong = find_wrong(reading, reading->fault.line);
    return wrong ? wrong->start : buffer_place(buffer, reading->fault.line, 0);
}
