#include "rules/fillings.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "puzzle/arrange.h"

enum {
    MAX_FILLINGS = 3000,
    MAX_TRIES = 20000,
    FILLINGS_PER_WORK = 8,
};

static bool add_filling(const uint8_t *values, void *context)
{
    struct fillings *fillings = context;
    struct filling filling = {{0}};
    memcpy(filling.values, values, fillings->cage->size);
    LIST_PUSH(fillings->all, filling);
    return fillings->all.count <= MAX_FILLINGS;
}

static void drop_those_ruled_out(struct fillings *fillings)
{
    size_t kept = 0;
    LIST_EACH (filling, fillings->all) {
        bool possible = true;
        for (size_t i = 0; i < fillings->cage->size; i++)
            possible &= has_digit(fillings->candidates[i], filling->values[i]);
        if (possible)
            fillings->all.items[kept++] = *filling;
    }
    fillings->all.count = kept;
}

static void drop_notes(struct fillings *fillings)
{
    LIST_EACH (note, *fillings->notes)
        free(note->sets.items);
    fillings->notes->count = 0;
}

size_t fillings_update(struct fillings *fillings, const struct grid *grid, const struct group *cage)
{
    fillings->cage = cage;
    if (cage->size > MAX_DIGIT)
        return 1;
    digit_set gained = 0;
    digit_set lost = 0;
    for (size_t i = 0; i < cage->size; i++) {
        digit_set now = grid->candidates[cage->cells[i]];
        gained |= now & ~fillings->candidates[i];
        lost |= fillings->candidates[i] & ~now;
        fillings->candidates[i] = now;
    }
    if (!fillings->notes)
        fillings->notes = xcalloc(1, sizeof *fillings->notes);
    if (gained || lost)
        drop_notes(fillings);
    if (gained || (lost && fillings->all.count == 0)) {
        fillings->all.count = 0;
        if (!arrange_each(grid->puzzle, cage, grid->candidates, MAX_TRIES, add_filling, fillings)) {
            fillings->all.count = 0;
            return MAX_TRIES / FILLINGS_PER_WORK;
        }
    } else if (lost) {
        drop_those_ruled_out(fillings);
    }
    return 1 + fillings->all.count / FILLINGS_PER_WORK;
}

void fillings_free(struct fillings *fillings)
{
    if (fillings->notes) {
        drop_notes(fillings);
        free(fillings->notes->items);
    }
    free(fillings->notes);
    free(fillings->all.items);
}

struct fillings_note *fillings_note(const struct fillings *fillings, uint32_t places)
{
    LIST_EACH (note, *fillings->notes) {
        if (note->places == places)
            return note;
    }
    LIST_PUSH(*fillings->notes, (struct fillings_note){.places = places});
    return &fillings->notes->items[fillings->notes->count - 1];
}

static digit_set_list list_sets(const struct fillings *fillings, uint32_t places)
{
    digit_set offered = 0;
    for (size_t i = 0; i < fillings->cage->size; i++)
        offered |= fillings->candidates[i];
    uint8_t *seen = xcalloc(offered / CHAR_BIT + 1, 1);
    digit_set_list sets = {0};
    LIST_EACH (filling, fillings->all) {
        digit_set digits = filling_digits(filling, places);
        if (!(seen[digits / CHAR_BIT] >> digits % CHAR_BIT & 1))
            LIST_PUSH(sets, digits);
        seen[digits / CHAR_BIT] |= (uint8_t)(1U << digits % CHAR_BIT);
    }
    free(seen);
    return sets;
}

digit_set_list fillings_sets(const struct fillings *fillings, uint32_t places)
{
    if (fillings->all.count == 0)
        return (digit_set_list){0};
    struct fillings_note *note = fillings_note(fillings, places);
    if (note->sets.count == 0)
        note->sets = list_sets(fillings, places);
    return note->sets;
}

bool sets_have_partner(const digit_set_list *sets, digit_set set, digit_set needed)
{
    LIST_EACH (partner, *sets) {
        if (sets_go_together(set, *partner, needed))
            return true;
    }
    return false;
}
