/* A KenKen as kenkenpuzzle.com and the New York Times send it: five tables, each under its letter.
 * They are the Answer, which is not used, the Targets, their Symbols, the Vertical walls of each
 * row and the Horizontal walls of each column. */
#include <ctype.h>
#include <string.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kenken/transcript.h"
#include "puzzle/names.h"

struct tables {
    struct transcript transcript;
    struct transcript_cage clues[MAX_DIGIT][MAX_DIGIT]; /* by row and column, as are the walls */
    bool wall_right[MAX_DIGIT][MAX_DIGIT], wall_below[MAX_DIGIT][MAX_DIGIT];
};

struct atsvh_table {
    char letter;
    bool optional;
    bool of_walls; /* and so one field narrower */
    const char *expected;
    bool (*read)(struct tables *tables, int line, int place, const char *field);
};

static bool is_number(const char *field)
{
    return words_hold_only(field, "0123456789");
}

static bool read_answer(struct tables *tables, int y, int x, const char *field)
{
    (void)tables, (void)y, (void)x;
    return is_number(field);
}

static bool read_target(struct tables *tables, int y, int x, const char *field)
{
    struct clue clue;
    if (strcmp(field, "0") != 0 && clue_scan(field, false, &clue))
        transcript_set_clue(&tables->transcript, &tables->clues[y][x], &clue);
    return is_number(field);
}

static bool read_symbol(struct tables *tables, int y, int x, const char *field)
{
    if (strcmp(field, "0") == 0 || strcmp(field, "1") == 0)
        return true;
    struct clue clue;
    const char *end = clue_scan_sign(field, &clue);
    if (!end || *end)
        return false;
    if (!tables->clues[y][x].line)
        TRANSCRIPT_FAULT(&tables->transcript, "%s has the operator %s, but no target in table T",
                         name_of_square(x, y).text, field);
    tables->clues[y][x].op = clue.op;
    return true;
}

static bool read_wall(bool *wall, const char *field)
{
    *wall = strcmp(field, "1") == 0;
    return *wall || strcmp(field, "0") == 0;
}

static bool read_wall_right(struct tables *tables, int y, int x, const char *field)
{
    return read_wall(&tables->wall_right[y][x], field);
}

static bool read_wall_below(struct tables *tables, int x, int y, const char *field)
{
    return read_wall(&tables->wall_below[y][x], field);
}

static const struct atsvh_table order[] = {
    {'A', true, false, "a number", read_answer},
    {'T', false, false, "a target, or 0", read_target},
    {'S', false, false, "one of + - * /, 1 for a single cell, or 0", read_symbol},
    {'V', false, true, "1 for a wall, or 0", read_wall_right},
    {'H', false, true, "1 for a wall, or 0", read_wall_below},
};

/* The letter, if the line holds no more than one; else 0. */
static int heading(const char *line)
{
    line += strspn(line, TRANSCRIPT_GAPS);
    return isalpha((unsigned char)*line) && !line[1 + strspn(line + 1, TRANSCRIPT_GAPS)]
               ? toupper((unsigned char)*line)
               : 0;
}

static bool recognises(const char *line)
{
    return heading(line) == 'A' || heading(line) == 'T';
}

static void read_line(struct tables *tables, const struct atsvh_table *table, int index)
{
    struct transcript *transcript = &tables->transcript;
    int count = 0;
    char *rest = lines_peek(transcript->lines);
    for (const char *field; (field = words_cut(&rest, TRANSCRIPT_GAPS)); count++) {
        if (count < MAX_DIGIT && !table->read(tables, index, count, field))
            TRANSCRIPT_FAULT(transcript, "field %d of table %c is '%s'; expected %s", count + 1,
                             table->letter, excerpt(field, 20).text, table->expected);
    }
    if (!transcript->size)
        transcript_set_size(transcript, count);
    else if (count != transcript->size - table->of_walls)
        TRANSCRIPT_FAULT(transcript, "this line of table %c has %d field%s; expected %d",
                         table->letter, count, count == 1 ? "" : "s",
                         transcript->size - table->of_walls);
    lines_take(transcript->lines);
}

/* Returns whether the table is there. */
static bool read_table(struct tables *tables, const struct atsvh_table *table)
{
    struct transcript *transcript = &tables->transcript;
    const char *line = transcript_peek(transcript);
    if (!line || heading(line) != table->letter)
        return !table->optional &&
               TRANSCRIPT_FAULT(transcript,
                                "expected table %c, under a line with that letter alone",
                                table->letter);
    lines_take(transcript->lines);
    int count = 0;
    while (count < (transcript->size ? transcript->size : MAX_DIGIT) &&
           (line = transcript_peek(transcript)) && !heading(line))
        read_line(tables, table, count++);
    if (count == 0 || count < transcript->size)
        TRANSCRIPT_FAULT(transcript, "table %c ends after %d line%s; expected one for each row",
                         table->letter, count, count == 1 ? "" : "s");
    return true;
}

static void flood(struct tables *tables, struct transcript_cage *cage, int x, int y)
{
    struct transcript *transcript = &tables->transcript;
    if (transcript->cage_at[y][x])
        return;
    transcript->cage_at[y][x] = cage;
    const struct transcript_cage *clue = &tables->clues[y][x];
    if (clue->line && cage->line)
        transcript_fault(transcript, clue->line,
                         "%s has a second target for its cage; expected a wall",
                         name_of_square(x, y).text);
    if (clue->line)
        *cage = *clue;
    if (x > 0 && !tables->wall_right[y][x - 1])
        flood(tables, cage, x - 1, y);
    if (x + 1 < transcript->size && !tables->wall_right[y][x])
        flood(tables, cage, x + 1, y);
    if (y > 0 && !tables->wall_below[y - 1][x])
        flood(tables, cage, x, y - 1);
    if (y + 1 < transcript->size && !tables->wall_below[y][x])
        flood(tables, cage, x, y + 1);
}

static struct puzzle *read_atsvh(struct source *source, struct error *error)
{
    struct tables tables = {0};
    struct transcript *transcript = &tables.transcript;
    if (!recognises(lines_peek(&source->lines)))
        return family_declines(error);
    transcript_begin(transcript, &source->lines, error);
    size_t found = 0;
    bool reached_end = false;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        reached_end = read_table(&tables, &order[i]);
        found += reached_end;
    }
    if (found < 2)
        return family_declines(error);
    for (int y = 0; y < transcript->size; y++) {
        for (int x = 0; x < transcript->size; x++) {
            if (!transcript->cage_at[y][x])
                flood(&tables, transcript_add_cage(transcript), x, y);
        }
    }
    if (reached_end)
        source->took_all = true;
    return transcript_finish(transcript);
}

const struct family atsvh_family = {.name = "atsvh", .recognises = recognises, .read = read_atsvh};
