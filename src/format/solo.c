/* A Sudoku as a game ID of Solo, 3x3:GIVENS, or a killer, 3x3k:GIVENS,WALLS,SUMS. An x
 * adds the diagonals. A jigsaw, 9j, has the walls of its regions after its givens. */
#include <ctype.h>
#include <string.h>

#include "base/words.h"
#include "format/family.h"
#include "format/game_id.h"

static bool recognises(const char *line)
{
    return game_id_parameters(line) && strchr("xjk", line[strspn(line, "0123456789")]) &&
           !killer_code_family.recognises(line);
}

static bool has_option(const struct game_id *id, char letter)
{
    return strchr(id->next, letter) &&
           strchr(id->next, letter) < id->start + game_id_parameters(id->start);
}

static bool read_parameters(struct game_id *id, bool *jigsaw)
{
    int height = words_take_number(&id->next);
    int width = has_option(id, 'j') ? 1 : height;
    if (id->next[0] == 'x' && isdigit((unsigned char)id->next[1])) {
        id->next++;
        width = words_take_number(&id->next);
    }
    *jigsaw = has_option(id, 'j') || width == 1;
    bool diagonals = has_option(id, 'x');
    if (!game_id_begin(id, has_option(id, 'k') ? KIND_KILLER : KIND_SUDOKU,
                       width > MAX_DIGIT ? width : width * height))
        return false;
    id->draft->rules = diagonals ? RULES_X : 0;
    if (*jigsaw || height == kind_box_height(id->size))
        return true;
    for (int cell = 0; cell < id->size * id->size; cell++) {
        int x = cell % id->size, y = cell / id->size;
        draft_at(id->draft, x, y)->region = (uint8_t)(y / height * height + x / width + 1);
    }
    return true;
}

/* Reads a number or a blank for each cell. A letter stands for that many blanks. */
static bool read_numbers(struct game_id *id, const char *what, int most, int *numbers)
{
    int area = id->size * id->size;
    int cell = 0;
    while (cell <= area && !strchr(", \t", *id->next)) {
        if (*id->next >= 'a' && *id->next <= 'z') {
            cell += *id->next++ - 'a' + 1;
        } else if (isdigit((unsigned char)*id->next)) {
            ptrdiff_t place = id->next - id->start + 1;
            int number = words_take_number(&id->next);
            if (number < 1 || number > most)
                return error_set(id->error, id->line,
                                 "the number at character %td is out of range; expected 1 to %d",
                                 place, most);
            if (cell < area)
                numbers[cell] = number;
            cell++;
        } else if (!game_id_accept(id, '_')) {
            return game_id_expected(id, "a number, '_', or a letter for empty cells");
        }
    }
    if (cell > area)
        return error_set(id->error, id->line, "the %s cover more than %d cells", what, area);
    return cell == area ||
           error_set(id->error, id->line, "the %s cover %d cells; expected %d", what, cell, area);
}

static bool read_sums(struct game_id *id)
{
    int sums[GAME_ID_MAX_CELLS] = {0};
    bool has_sum[GAME_ID_MAX_CELLS] = {false};
    if (!read_numbers(id, "sums", id->size * (id->size + 1) / 2, sums))
        return false;
    for (int cell = 0; cell < id->size * id->size; cell++) {
        if (!sums[cell])
            continue;
        size_t cage = id->cage_of[cell];
        if (has_sum[cage])
            return error_set(id->error, id->line, "the cage at row %d, column %d has two sums",
                             cell / id->size + 1, cell % id->size + 1);
        has_sum[cage] = true;
        draft_set_cage_clue(id->draft, cage, OP_SUM, target_from_int(sums[cell]), id->line);
    }
    return true;
}

static bool parse(struct game_id *id)
{
    if (!recognises(id->start))
        return error_set(id->error, id->line, "expected a Solo ID, which starts like '3x3:'");
    bool jigsaw = false;
    int givens[GAME_ID_MAX_CELLS] = {0};
    if (!read_parameters(id, &jigsaw) || !read_numbers(id, "givens", id->size, givens))
        return false;
    for (int cell = 0; cell < id->size * id->size; cell++)
        draft_set_cell(id->draft, cell % id->size, cell / id->size, givens[cell]);
    if (jigsaw && !game_id_accept(id, ','))
        return game_id_expected(id, "',' and the region walls");
    if (jigsaw && !game_id_read_regions(id))
        return false;
    if (!kinds[id->draft->kind].has_cages)
        return true;
    if (!jigsaw && !game_id_accept(id, ','))
        return game_id_expected(id, "',' and the cage walls");
    return game_id_read_cages(id) && read_sums(id);
}

static struct puzzle *read_solo(struct source *source, struct error *error)
{
    return game_id_read(&source->lines, error, parse);
}

const struct family solo_family = {"solo", true, recognises, read_solo};
