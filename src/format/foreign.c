/* Formats that gridwit does not read. Knowing them by sight lets it say so, where another family
 * would find a fault that is none. */
#include <ctype.h>
#include <string.h>

#include "base/alloc.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kenken/transcript.h"
#include "format/match.h"

enum {
    FEWEST_LINES = 3, /* one line of a shape may be chance */
    MOST_OTHER_LINES = 3,
    KILLER_CELLS = 81,
};

static const char digits[] = "0123456789";

static size_t count_numbers(const char *line, int *numbers, size_t most)
{
    size_t count = 0;
    for (; isdigit((unsigned char)*(line += strspn(line, " \t,"))); count++) {
        int number = words_take_number(&line);
        if (count < most)
            numbers[count] = number;
    }
    return *line ? 0 : count;
}

/* "R 0 1 22 3": a direction, a place, a sum and a length. */
static bool is_run(const char *line)
{
    return *line && strchr("RCHVADrchvad", *line) && line[1] == ' ' &&
           count_numbers(line + 1, NULL, 0) == 4;
}

/* "3 24 2 1 1 2 1": an operator's code and a target, then a count of cells and their places. */
static bool is_coded_cage(const char *line)
{
    int numbers[3];
    size_t count = count_numbers(line, numbers, COUNT_OF(numbers));
    return count > 3 && count == 3 + 2 * (size_t)numbers[2];
}

/* "r1.10+,r2.3+,r2" */
static bool is_row_of_regions(const char *line)
{
    return *line == 'r' && strstr(line, ",r") && words_hold_only(line, "r0123456789.,+-*/x");
}

/* "- 23,7 0 0 ,16 0" */
static bool has_comma_clues(const char *line)
{
    const char *comma = strchr(line, ',');
    return comma && strstr(line, " 0 0") && words_hold_only(line, "0123456789,- ") &&
           (comma == line || strchr(digits, comma[1]));
}

static bool has_arrows(const char *line)
{
    return strlen(line) == KILLER_CELLS && strchr(line, '^') && strchr(line, '<') &&
           !strpbrk(line, " /=");
}

static bool is_sumocue(const char *line)
{
    return starts_with(line, "SumoCueV");
}

static bool heads_across_sums(const char *line)
{
    return strcmp(line, "Horizontal") == 0;
}

static const struct foreign_format {
    const char *description;
    bool (*has_line)(const char *line);
    size_t fewest; /* such lines; with more than one, all that follow the first are alike */
    bool one_line;
} formats[] = {
    {"a Kakuro as a list of runs", is_run, FEWEST_LINES, false},
    {"a Kakuro with commas in its clues", has_comma_clues, FEWEST_LINES, false},
    {"a Kakuro as one grid for each direction", heads_across_sums, 1, false},
    {"a KenKen with numbers for its operators", is_coded_cage, FEWEST_LINES, false},
    {"a KenKen as rows of regions", is_row_of_regions, FEWEST_LINES, false},
    {"a killer as a line of sums and arrows", has_arrows, 1, true},
    {"a killer of SumoCue", is_sumocue, 1, true},
};

static bool recognises(const char *line)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].has_line(line))
            return true;
    }
    return transcript_size_in(line) || starts_with(line, "rows=");
}

/* Takes the lines up to a blank one, if they are in this format. */
static bool take_format(struct lines *lines, const struct foreign_format *format)
{
    size_t alike = 0;
    size_t others = 0;
    lines_rewind(lines);
    for (const char *line; (line = lines_peek(lines)) && *line;) {
        bool is_alike = format->has_line(line);
        lines_take(lines);
        if (format->one_line)
            return is_alike;
        alike += is_alike;
        others += !is_alike && (!alike || format->fewest > 1);
        if (others > MOST_OTHER_LINES + alike / 2)
            return false;
    }
    return alike >= format->fewest && (format->fewest == 1 || alike > others);
}

static struct puzzle *read_foreign(struct source *source, struct error *error)
{
    size_t line = source->lines.number;
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (take_format(&source->lines, &formats[i])) {
            source->took_all = true;
            error_set(error, line,
                      "this looks like %s, a format that gridwit does not read; see 'man 5 "
                      "gridwit' for those that it does",
                      formats[i].description);
            return NULL;
        }
    }
    return family_declines(error);
}

const struct family foreign_family = {
    .recognises = recognises, .read = read_foreign, .name = "unknown"};
