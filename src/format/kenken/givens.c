#include "format/kenken/givens.h"

#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/words.h"
#include "puzzle/names.h"

enum {
    USUAL_SIZE = 9,
    USUAL_CELLS = 81,
};

/* Every grid of Sudoku comes through here, so a table sorts the characters. */
int givens_scan_row(const char *line, uint8_t values[MAX_DIGIT])
{
    enum {
        OTHER,
        GAP,
        BLANK
    };
    static const uint8_t sorts[UINT8_MAX + 1] = {
        [' '] = GAP,   ['\t'] = GAP,  [','] = GAP,   [';'] = GAP,   ['|'] = GAP,   ['"'] = GAP,
        ['.'] = BLANK, ['_'] = BLANK, ['-'] = BLANK, ['*'] = BLANK, ['0'] = BLANK,
    };
    int count = 0;
    for (; *line; line++) {
        int sort = sorts[(unsigned char)*line];
        if (sort == GAP)
            continue;
        if (count == MAX_DIGIT || (sort == OTHER && (*line < '1' || *line > '9')))
            return 0;
        if (values)
            values[count] = (uint8_t)(sort == BLANK ? 0 : *line - '0');
        count++;
    }
    return count;
}

static bool is_rule(const char *line)
{
    return words_hold_only(line, "-+=| ") && strstr(line, "--") &&
           !kind_box_height(givens_scan_row(line, NULL));
}

bool givens_is_heading(const char *line)
{
    static const char *const headings[] = {"givens", "given", "cages", "sums", "clues", "totals"};
    line += *line == '[';
    size_t length = strcspn(line, ":]" TRANSCRIPT_GAPS);
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        if (strlen(headings[i]) == length && strncasecmp(line, headings[i], length) == 0)
            return words_hold_only(line + length, ":]" TRANSCRIPT_GAPS);
    }
    return false;
}

static bool is_whole_grid(const char *line)
{
    return strspn(line, ".0123456789") == USUAL_CELLS && !line[USUAL_CELLS];
}

bool givens_may_start(const char *line)
{
    return is_whole_grid(line) || kind_box_height(givens_scan_row(line, NULL)) || is_rule(line) ||
           givens_is_heading(line);
}

/* A blank line may part two bands. */
static bool is_between_bands(const char *line, int y, int size)
{
    return !*line && y > 0 && y % kind_box_height(size) == 0;
}

static bool read_rows(struct lines *lines, struct given_grid *givens)
{
    const char *line = lines_peek(lines);
    if (line && givens_is_heading(line))
        lines_take(lines);
    if ((givens->is_line = (line = lines_peek(lines)) && is_whole_grid(line))) {
        givens->size = USUAL_SIZE;
        for (int i = 0; i < USUAL_CELLS; i++)
            givens->values[i / USUAL_SIZE][i % USUAL_SIZE] = (uint8_t)digit_from_char(line[i]);
        lines_take(lines);
        return true;
    }
    for (int y = 0; y < MAX(givens->size, 1); lines_take(lines)) {
        if (!(line = lines_peek(lines)))
            return false;
        if (is_rule(line) || is_between_bands(line, y, givens->size))
            continue;
        int count = givens_scan_row(line, givens->values[y]);
        if (!kind_box_height(count) || (y > 0 && count != givens->size))
            return false;
        for (int x = 0; x < count; x++) {
            if (givens->values[y][x] > count)
                return false;
        }
        givens->size = count;
        y++;
    }
    return true;
}

bool givens_read(struct lines *lines, struct given_grid *givens)
{
    struct lines_place start = lines->next;
    *givens = (struct given_grid){.apart = givens->apart};
    if (read_rows(lines, givens))
        return true;
    givens->size = 0;
    lines_seek(lines, start);
    return false;
}

bool givens_pass_gap(struct lines *lines, bool *apart)
{
    *apart = false;
    for (const char *line; (line = lines_peek(lines)); lines_take(lines)) {
        if (givens_is_heading(line)) {
            *apart = false;
        } else if (words_hold_only(line, TRANSCRIPT_GAPS)) {
            *apart = true;
            /* A whole puzzle has come down a pipe, and its answer may be awaited. */
            if (lines->next.offset + lines->size == lines->kept.length &&
                !stream_is_ready(&lines->stream))
                return false;
        } else if (!is_rule(line)) {
            return true;
        }
    }
    return false;
}

bool givens_read_below(struct lines *lines, struct given_grid *givens)
{
    struct lines_place end = lines->next;
    if (givens_pass_gap(lines, &givens->apart) && givens_read(lines, givens))
        return true;
    lines_seek(lines, end);
    return false;
}

/* A grid without a blank is the answer. */
static bool has_blank(const struct given_grid *givens)
{
    for (int y = 0; y < givens->size; y++) {
        if (memchr(givens->values[y], 0, (size_t)givens->size))
            return true;
    }
    return false;
}

bool givens_apply(const struct given_grid *givens, struct transcript *transcript)
{
    static const uint8_t none[MAX_DIGIT][MAX_DIGIT];
    if (givens->size != transcript->size || !has_blank(givens) ||
        (givens->is_line && givens->apart) || memcmp(transcript->givens, none, sizeof none) != 0)
        return false;
    memcpy(transcript->givens, givens->values, sizeof transcript->givens);
    if (transcript_is_killer(transcript) && (!givens->apart || transcript_givens_fit(transcript)))
        return true;
    memset(transcript->givens, 0, sizeof transcript->givens);
    return false;
}
