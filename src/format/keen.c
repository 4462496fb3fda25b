/* A KenKen as a game ID of Keen: SIZE:WALLS,CLUES. */
#include <string.h>

#include "base/words.h"
#include "format/family.h"
#include "format/game_id.h"

/* Solo's parameters start with a number too, but go on with 'x' or 'j'. */
static bool recognises(const char *line)
{
    return game_id_parameters(line) && strchr("dm:#", line[strspn(line, "0123456789")]);
}

static bool read_clue(struct game_id *id, size_t cage)
{
    static const char letters[] = "amsd";
    static const enum operator_sign operations[] = {OP_SUM, OP_PRODUCT, OP_DIFFERENCE, OP_QUOTIENT};
    if (strchr(" \t", *id->next))
        return error_set(id->error, id->line, "there are clues for only %zu of the %zu cages", cage,
                         id->cage_count);
    const char *letter = strchr(letters, *id->next);
    if (!letter)
        return game_id_expected(id, "a clue's operator: a, m, s or d");
    size_t length = strspn(++id->next, "0123456789");
    if (length == 0)
        return game_id_expected(id, "a clue's target");
    if (length > MAX_TARGET_DIGITS)
        return error_set(id->error, id->line, "a target is longer than the limit of %d digits",
                         MAX_TARGET_DIGITS);
    draft_set_cage_clue(id->draft, cage, operations[letter - letters],
                        target_from_decimal(id->next, length), id->line);
    id->next += length;
    return true;
}

static bool parse(struct game_id *id)
{
    if (!recognises(id->start))
        return error_set(id->error, id->line, "expected a Keen ID, which starts like '6:'");
    if (!game_id_begin(id, KIND_KENKEN, words_take_number(&id->next)) || !game_id_read_cages(id))
        return false;
    for (size_t cage = 0; cage < id->cage_count; cage++) {
        if (!read_clue(id, cage))
            return false;
    }
    return true;
}

static struct puzzle *read_keen(struct source *source, struct error *error)
{
    return game_id_read(&source->lines, error, parse);
}

const struct family keen_family = {"keen", true, recognises, read_keen};
