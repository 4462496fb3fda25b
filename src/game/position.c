#include "game/position.h"

#include <stdlib.h>

#include "base/alloc.h"

struct position position_new(const struct puzzle *puzzle)
{
    size_t cells = puzzle->cell_count;
    struct position position = {
        .puzzle = puzzle,
        .values = xmemdup(puzzle->givens, cells, sizeof *position.values),
        .marks = xcalloc(cells, sizeof *position.marks),
        .complete = xcalloc(cells, sizeof *position.complete),
        .notes = xcalloc(cells, sizeof *position.notes),
        .colours = xcalloc(cells, sizeof *position.colours),
        .mark_colours = xcalloc(cells, sizeof *position.mark_colours),
        .trial_of = xcalloc(cells, sizeof *position.trial_of),
        .struck = (bool **)xcalloc(puzzle->group_count, sizeof *position.struck),
    };
    FOR_EACH_GROUP (group, puzzle)
        position.struck[group->index] = xcalloc(group->combos.count, sizeof(bool));
    return position;
}

struct position position_clone(const struct position *position)
{
    struct position clone = position_new(position->puzzle);
    struct position_field field = {0};
    do
        position_set(&clone, field, position_get(position, field));
    while (position_next_field(position, &field));
    return clone;
}

void position_free(struct position *position)
{
    for (size_t group = 0; position->struck && group < position->puzzle->group_count; group++)
        free(position->struck[group]);
    free((void *)position->struck);
    free(position->values);
    free(position->marks);
    free(position->complete);
    free(position->notes);
    free(position->colours);
    free(position->mark_colours);
    free(position->trial_of);
    *position = (struct position){0};
}

uint32_t position_get(const struct position *position, struct position_field field)
{
    switch (field.type) {
    case FIELD_VALUE:
        return position->values[field.place];
    case FIELD_MARKS:
        return position->marks[field.place];
    case FIELD_COMPLETE:
        return position->complete[field.place];
    case FIELD_NOTES:
        return position->notes[field.place];
    case FIELD_COLOUR:
        return position->colours[field.place];
    case FIELD_MARK_COLOUR:
        return position->mark_colours[field.place][field.item];
    case FIELD_TRIAL_OF:
        return position->trial_of[field.place];
    case FIELD_STRUCK:
        return position->struck[field.place][field.item];
    case FIELD_TRIALS:
        break;
    }
    return (uint32_t)position->trials;
}

void position_set(struct position *position, struct position_field field, uint32_t content)
{
    switch (field.type) {
    case FIELD_VALUE:
        position->values[field.place] = (uint8_t)content;
        break;
    case FIELD_MARKS:
        position->marks[field.place] = content;
        break;
    case FIELD_COMPLETE:
        position->complete[field.place] = content;
        break;
    case FIELD_NOTES:
        position->notes[field.place] = content;
        break;
    case FIELD_COLOUR:
        position->colours[field.place] = (uint8_t)content;
        break;
    case FIELD_MARK_COLOUR:
        position->mark_colours[field.place][field.item] = (uint8_t)content;
        break;
    case FIELD_TRIAL_OF:
        position->trial_of[field.place] = (uint8_t)content;
        break;
    case FIELD_STRUCK:
        position->struck[field.place][field.item] = content;
        break;
    case FIELD_TRIALS:
        position->trials = content;
        break;
    }
}

static size_t place_count(const struct puzzle *puzzle, struct position_field field)
{
    if (field_is_of_cell(field))
        return puzzle->cell_count;
    return field.type == FIELD_STRUCK ? puzzle->group_count : 1;
}

static size_t item_count(const struct puzzle *puzzle, struct position_field field)
{
    if (field.type == FIELD_STRUCK)
        return puzzle->groups[field.place].combos.count;
    return field.type == FIELD_MARK_COLOUR ? (size_t)puzzle->max_digit + 1 : 1;
}

bool position_allows(const struct position *position, struct position_field field, uint32_t content)
{
    const struct puzzle *puzzle = position->puzzle;
    const uint32_t highest[] = {
        [FIELD_VALUE] = (uint32_t)puzzle->max_digit,
        [FIELD_MARKS] = puzzle->digits,
        [FIELD_COMPLETE] = true,
        [FIELD_NOTES] = puzzle->digits,
        [FIELD_COLOUR] = MAX_PLAYER_COLOUR,
        [FIELD_MARK_COLOUR] = field.item ? MAX_PLAYER_COLOUR : 0,
        [FIELD_TRIAL_OF] = MAX_TRIAL_DEPTH,
        [FIELD_STRUCK] = true,
        [FIELD_TRIALS] = MAX_TRIAL_DEPTH,
    };
    if (field.place >= place_count(puzzle, field) || field.item >= item_count(puzzle, field))
        return false;
    bool is_given = field_is_of_cell(field) && puzzle->givens[field.place];
    return content <= highest[field.type] && (!is_given || field.type == FIELD_COLOUR);
}

bool position_next_field(const struct position *position, struct position_field *field)
{
    const struct puzzle *puzzle = position->puzzle;
    for (field->item++; field->item >= item_count(puzzle, *field);) {
        if (field->type == FIELD_TRIALS)
            return false;
        field->item = 0;
        if (++field->place == place_count(puzzle, *field))
            *field = (struct position_field){.type = field->type + 1};
    }
    return true;
}

bool position_equals(const struct position *a, const struct position *b)
{
    struct position_field field = {0};
    while (position_get(a, field) == position_get(b, field)) {
        if (!position_next_field(a, &field))
            return true;
    }
    return false;
}
