/* A killer as its forums post it: "3x3::k:" and then a number for each cell, which is 256 times the
 * sum of its cage plus an id of the cage. */
#include <ctype.h>
#include <string.h>

#include "base/excerpt.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kenken/draft.h"

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
    IDS = 256,
};

static const char plain_start[] = "3x3::k:";
static const char diagonal_start[] = "3x3:d:k:";
static const char code_characters[] = "0123456789: ";

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static bool recognises(const char *line)
{
    return starts_with(line, plain_start) || starts_with(line, diagonal_start);
}

/* A forum may have broken the code anywhere, with spaces or over several lines. */
static void gather(struct kenken_draft *draft, struct text *code)
{
    const char *rest = strstr(lines_peek(draft->lines), "k:") + strlen("k:");
    for (size_t colons = 0;;) {
        for (; *rest && strchr(code_characters, *rest) && (colons < CELLS || *rest != ' ');
             rest++) {
            colons += *rest == ':';
            if (*rest != ' ')
                text_add_char(code, *rest);
        }
        if (*rest && colons < CELLS - 1)
            DRAFT_FAULT(draft, "found '%s'; expected a number and ':' for each cell",
                        excerpt(rest, 20).text);
        bool ended = *rest || colons >= CELLS;
        draft->name = name_printf("%s", rest + strspn(rest, " \t#"));
        lines_take(draft->lines);
        if (ended || !(rest = lines_peek(draft->lines)) || !strchr(rest, ':') ||
            !words_hold_only(rest, code_characters))
            return;
    }
}

static void read_cells(struct kenken_draft *draft, const char *code)
{
    int numbers[CELLS] = {0}; /* of each cage */
    int cell = 0;
    for (; *code; cell++) {
        int number = words_take_number(&code);
        code += *code == ':';
        if (cell >= CELLS)
            continue;
        if (number < IDS)
            draft_fault(draft, draft->line,
                        "%s has no sum; gridwit plays a killer only if every cell has one",
                        draft_cell_name(cell % SIZE, cell / SIZE).text);
        size_t cage = 0;
        while (cage < draft->cage_count && numbers[cage] != number)
            cage++;
        if (cage == draft->cage_count) {
            struct name sum = name_printf("%d", number / IDS);
            struct clue clue = {.op = OP_SUM, .digits = sum.text, .length = strlen(sum.text)};
            numbers[cage] = number;
            draft_set_clue(draft, draft_add_cage(draft), &clue);
            draft->cages[cage].line = draft->line;
        }
        draft->cage_at[cell / SIZE][cell % SIZE] = &draft->cages[cage];
    }
    if (cell != CELLS)
        draft_fault(draft, draft->line, "the code has %d numbers; expected %d", cell, CELLS);
}

static struct puzzle *read_killer_code(struct source *source, struct error *error)
{
    const char *line = lines_peek(&source->lines);
    if (!recognises(line))
        return family_declines(error);
    struct kenken_draft draft;
    struct text code = {0};
    draft_begin(&draft, &source->lines, error);
    draft.kind = DRAFT_KILLER;
    draft.size = SIZE;
    if (starts_with(line, diagonal_start))
        DRAFT_FAULT(&draft, "this is a killer X, with diagonals, which gridwit does not play");
    gather(&draft, &code);
    read_cells(&draft, text_string(&code));
    text_free(&code);
    return draft_finish(&draft);
}

const struct family killer_code_family = {
    .name = "killer-code", .one_line = true, .recognises = recognises, .read = read_killer_code};
