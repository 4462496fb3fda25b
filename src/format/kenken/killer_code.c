/* A killer as its forums post it: "3x3::k:" and then a number for each cell, which is 256 times the
 * sum of its cage plus an id of the cage. */
#include <ctype.h>
#include <string.h>

#include "base/excerpt.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kenken/transcript.h"
#include "format/match.h"
#include "puzzle/names.h"

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
    IDS = 256,
};

static const char plain_start[] = "3x3::k:";
static const char diagonal_start[] = "3x3:d:k:";
static const char code_characters[] = "0123456789: ";

static bool recognises(const char *line)
{
    return starts_with(line, plain_start) || starts_with(line, diagonal_start);
}

/* A forum may have broken the code anywhere, with spaces or over several lines. */
static void gather(struct transcript *transcript, struct text *code)
{
    const char *rest = strstr(lines_peek(transcript->lines), "k:") + strlen("k:");
    for (size_t colons = 0;;) {
        for (; *rest && strchr(code_characters, *rest) && (colons < CELLS || *rest != ' ');
             rest++) {
            colons += *rest == ':';
            if (*rest != ' ')
                text_add_char(code, *rest);
        }
        if (*rest && colons < CELLS - 1)
            TRANSCRIPT_FAULT(transcript, "found '%s'; expected a number and ':' for each cell",
                             excerpt(rest, 20).text);
        bool ended = *rest || colons >= CELLS;
        transcript->name = name_printf("%s", rest + strspn(rest, " \t#"));
        lines_take(transcript->lines);
        if (ended || !(rest = lines_peek(transcript->lines)) || !strchr(rest, ':') ||
            !words_hold_only(rest, code_characters))
            return;
    }
}

static void read_cells(struct transcript *transcript, const char *code)
{
    int numbers[CELLS] = {0}; /* of each cage */
    int cell = 0;
    for (; *code; cell++) {
        int number = words_take_number(&code);
        code += *code == ':';
        if (cell >= CELLS)
            continue;
        if (number < IDS)
            transcript_fault(transcript, transcript->line,
                             "%s has no sum; this code is read only if every cell has one",
                             name_of_square(cell % SIZE, cell / SIZE).text);
        size_t cage = 0;
        while (cage < transcript->cage_count && numbers[cage] != number)
            cage++;
        if (cage == transcript->cage_count) {
            struct name sum = name_printf("%d", number / IDS);
            struct clue clue = {.op = OP_SUM, .digits = sum.text, .length = strlen(sum.text)};
            numbers[cage] = number;
            transcript_set_clue(transcript, transcript_add_cage(transcript), &clue);
            transcript->cages[cage].line = transcript->line;
        }
        transcript->cage_at[cell / SIZE][cell % SIZE] = &transcript->cages[cage];
    }
    if (cell != CELLS)
        transcript_fault(transcript, transcript->line, "the code has %d numbers; expected %d", cell,
                         CELLS);
}

static struct puzzle *read_killer_code(struct source *source, struct error *error)
{
    const char *line = lines_peek(&source->lines);
    if (!recognises(line))
        return family_declines(error);
    struct transcript transcript;
    struct text code = {0};
    transcript_begin(&transcript, &source->lines, error);
    transcript.kind = TRANSCRIPT_KILLER;
    transcript.size = SIZE;
    transcript.rules = starts_with(line, diagonal_start) ? RULES_X : 0;
    gather(&transcript, &code);
    read_cells(&transcript, text_string(&code));
    text_free(&code);
    return transcript_finish(&transcript);
}

const struct family killer_code_family = {
    .name = "killer-code", .one_line = true, .recognises = recognises, .read = read_killer_code};
