#include "learn/blanks.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "learn/subject.h"
#include "puzzle/names.h"
#include "rules/find/moves.h"
#include "rules/wording/sentence.h"

enum {
    FEW_COMBINATIONS = 3,
};

struct blank {
    struct sentence sentence;
    const struct drill *example;
    struct step *named;
    digit_set digits;          /* those that the step is about */
    const struct group *group; /* the subject, if it is one group */
    cell_digits_list cells;    /* the subject, if it is cells */
};

static void name_group(struct step *named, const struct group *group)
{
    LIST_EACH (index, named->groups) {
        if (*index == group->index)
            return;
    }
    LIST_PUSH(named->groups, group->index);
}

/* Unlike step_add_digits(), this keeps a cell none of whose digits are picked out. */
static void name_cell(struct step *named, size_t cell, digit_set digits)
{
    LIST_EACH (item, named->reasons) {
        if (item->cell == cell) {
            item->digits |= digits;
            return;
        }
    }
    LIST_PUSH(named->reasons, (struct cell_digits){cell, digits});
}

static bool say_name(struct blank *blank)
{
    if (blank->group)
        say(&blank->sentence, "%g", blank->group);
    else
        say(&blank->sentence, "%L", &blank->cells);
    return true;
}

static bool say_apart(struct blank *blank)
{
    LIST_EACH (item, blank->cells) {
        if (step_digits_at(&blank->example->step.parts[0], item->cell))
            return false;
    }
    return say_name(blank);
}

static bool say_having(struct blank *blank)
{
    LIST_EACH (item, blank->cells) {
        if (blank->digits & ~blank->example->grid.candidates[item->cell])
            return false;
    }
    return say_name(blank);
}

static bool say_one_of(struct blank *blank)
{
    say(&blank->sentence, "%O", &blank->cells);
    return true;
}

static bool say_nothing(struct blank *blank)
{
    (void)blank;
    return true;
}

static bool say_digits(struct blank *blank, const char *pattern, digit_set digits)
{
    say(&blank->sentence, pattern, digits);
    return digits != 0;
}

static bool say_digit(struct blank *blank)
{
    return say_digits(blank, "%&", blank->digits);
}

static bool say_picked(struct blank *blank)
{
    return say_digits(blank, "%|", digits_in(&blank->cells));
}

/* The candidates of the subject's cells, which are then all picked out. */
static digit_set pick_candidates(struct blank *blank)
{
    LIST_EACH (item, blank->cells)
        item->digits = blank->example->grid.candidates[item->cell];
    return digits_in(&blank->cells);
}

static bool say_choice(struct blank *blank)
{
    return say_digits(blank, "%|", pick_candidates(blank));
}

static bool say_candidates(struct blank *blank)
{
    return say_digits(blank, "%&", pick_candidates(blank));
}

static bool say_places(struct blank *blank)
{
    FOR_EACH_CELL (cell, blank->group)
        step_add_digits(&blank->cells, cell,
                        grid_open_digits(&blank->example->grid, cell) & blank->digits);
    say(&blank->sentence, "%L", &blank->cells);
    return blank->cells.count > 0;
}

static bool say_held(struct blank *blank)
{
    FOR_EACH_CELL (cell, blank->group) {
        if (blank->example->grid.values[cell])
            step_add_digits(&blank->cells, cell, blank->example->grid.candidates[cell]);
    }
    return say_digits(blank, "%&", digits_in(&blank->cells));
}

static bool say_allowed(struct blank *blank)
{
    return say_digits(blank, "%|", remainder_of(&blank->example->grid, blank->group).usable);
}

/* Only of a group with nothing in it yet, so that its clue speaks of its empty cells. */
static bool say_size(struct blank *blank)
{
    say(&blank->sentence, "%n", (int)blank->group->size);
    return !remainder_of(&blank->example->grid, blank->group).placed.digits;
}

static bool say_narrow_clue(struct blank *blank)
{
    return say_name(blank) &&
           remainder_of(&blank->example->grid, blank->group).count <= FEW_COMBINATIONS;
}

static bool say_clue(struct blank *blank)
{
    say(&blank->sentence, "%t", blank->group);
    return true;
}

/* "7 + 9 = 16", from the solution; the larger value comes first where the order matters. */
static bool say_arithmetic(struct blank *blank)
{
    const struct group *group = blank->group;
    const uint8_t *solution = blank->example->solution;
    bool ordered = group->op != OP_SUM && group->op != OP_PRODUCT;
    bool turned = ordered && solution[group->cells[0]] < solution[group->cells[group->size - 1]];
    for (size_t i = 0; i < group->size; i++)
        say(&blank->sentence, "%v %s ", solution[group->cells[turned ? group->size - 1 - i : i]],
            i + 1 < group->size ? name_of_sign(group->op, false) : "=");
    say(&blank->sentence, "%d", (int)group->target.value);
    return group->size > 1 && (!ordered || group->size == 2);
}

static bool say_pair(struct blank *blank)
{
    say(&blank->sentence, "%c and %c", blank->group->cells[0], blank->group->cells[1]);
    return blank->group->size == 2;
}

static bool say_solved(struct blank *blank)
{
    const uint8_t *solution = blank->example->solution;
    say(&blank->sentence, "%v and %v", solution[blank->group->cells[0]],
        solution[blank->group->cells[1]]);
    return blank->group->size == 2;
}

static bool say_relation(struct blank *blank)
{
    if (blank->group->pairing)
        say(&blank->sentence, "%s", name_of_claim(blank->example->puzzle, blank->group).text);
    return blank->group->pairing != NULL;
}

static bool light_band(struct blank *blank)
{
    LIST_EACH (index, blank->example->step.groups) {
        const struct group *group = &blank->example->puzzle->groups[*index];
        if (group->role == ROLE_ROW || group->role == ROLE_COLUMN)
            name_group(blank->named, group);
    }
    return true;
}

static bool light_groups(struct blank *blank)
{
    LIST_EACH (index, blank->example->step.groups)
        name_group(blank->named, &blank->example->puzzle->groups[*index]);
    return blank->example->step.groups.count > 0;
}

static bool say_group_names(struct blank *blank)
{
    say_groups(&blank->sentence);
    return light_groups(blank);
}

static bool light_houses(struct blank *blank)
{
    FOR_EACH_GROUP_OF (group, blank->example->puzzle,
                       subject_changed_cell(&blank->example->step).cell) {
        if (group->distinct)
            name_group(blank->named, group);
    }
    return true;
}

static bool light_digit(struct blank *blank)
{
    for (size_t cell = 0; cell < blank->example->puzzle->cell_count; cell++)
        step_add_digits(&blank->cells, cell,
                        digit_bit(blank->example->grid.values[cell]) & blank->digits);
    return blank->cells.count > 1;
}

static bool light_lines(struct blank *blank)
{
    const struct drill *example = blank->example;
    LIST_EACH (item, blank->cells) {
        FOR_EACH_CELL (cell, sentence_group(&blank->sentence, 0)) {
            const struct group *line = puzzle_shared_group(example->puzzle, item->cell, cell);
            if (line && !example->grid.values[cell])
                name_group(blank->named, line);
        }
    }
    return true;
}

static bool say_highest(struct blank *blank)
{
    say(&blank->sentence, "%v", blank->example->puzzle->max_digit);
    return true;
}

static bool say_line_total(struct blank *blank)
{
    int highest = blank->example->puzzle->max_digit;
    say(&blank->sentence, "%d", highest * (highest + 1) / 2);
    return true;
}

enum subject {
    OF_NOTHING,
    OF_GROUP,
    OF_CELLS,
    OF_EITHER,
};

/* Each returns whether the example has what it needs. */
static const struct verb {
    const char *name;
    enum subject subject;
    bool (*say)(struct blank *blank);
} verbs[] = {
    {"name", OF_EITHER, say_name},
    {"light", OF_EITHER, say_nothing},
    {"apart", OF_CELLS, say_apart},           /* their names, if none is in p0 */
    {"having", OF_CELLS, say_having},         /* or if all have the step's digits */
    {"or", OF_CELLS, say_one_of},             /* "A1 or B2" */
    {"picked", OF_CELLS, say_picked},         /* the digits that the step lists there */
    {"choice", OF_CELLS, say_choice},         /* their candidates, "1 or 2" */
    {"candidates", OF_CELLS, say_candidates}, /* "1 and 2" */
    {"places", OF_GROUP, say_places},         /* of the step's digits */
    {"held", OF_GROUP, say_held},
    {"allowed", OF_GROUP, say_allowed}, /* in an empty cell, by the clue alone */
    {"size", OF_GROUP, say_size},
    {"narrow", OF_GROUP, say_narrow_clue}, /* its name, if it has few combinations */
    {"clue", OF_GROUP, say_clue},
    {"arithmetic", OF_GROUP, say_arithmetic},
    {"pair", OF_GROUP, say_pair},           /* its two cells */
    {"solved", OF_GROUP, say_solved},       /* and their values in the solution */
    {"claim", OF_GROUP, say_relation},      /* of a relation */
    {"light-band", OF_NOTHING, light_band}, /* the step's rows or columns */
    {"digit", OF_NOTHING, say_digit},
    {"groups", OF_NOTHING, say_group_names},
    {"light-groups", OF_NOTHING, light_groups},
    {"light-digit", OF_NOTHING, light_digit},   /* wherever it is placed, if twice or more */
    {"light-houses", OF_NOTHING, light_houses}, /* all that the changed cell sees */
    {"light-lines", OF_CELLS, light_lines},     /* from them to the first group's empty cells */
    {"highest", OF_NOTHING, say_highest},
    {"total", OF_NOTHING, say_line_total},
};

static const struct verb *find_verb(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (strcmp(verbs[i].name, name) == 0)
            return &verbs[i];
    }
    return NULL;
}

static bool fill_blank(struct blank blank, const char *contents)
{
    char first[16] = "", second[16] = "";
    if (sscanf(contents, "%15[^ }] %15[^}]", first, second) < 1)
        return false;
    const struct verb *verb = find_verb(first);
    const char *subject = verb ? second : first;
    verb = verb ? verb : find_verb("name");

    if (verb->subject & OF_GROUP)
        blank.group = subject_group(blank.example, subject);
    if (verb->subject & OF_CELLS)
        subject_cells(&blank.cells, blank.example, subject);
    bool found = verb->subject == OF_NOTHING || blank.group || blank.cells.count;
    bool filled = found && verb->say(&blank);
    if (blank.group)
        name_group(blank.named, blank.group);
    LIST_EACH (item, blank.cells)
        name_cell(blank.named, item->cell, item->digits);
    free(blank.cells.items);
    return filled;
}

bool blanks_fill(struct lesson_frame *frame, const struct drill *example, const char *sentence)
{
    const struct step *step = &example->step;
    const struct blank blank = {
        .sentence = {&frame->words, example->puzzle, &example->grid, step},
        .example = example,
        .named = &frame->named,
        .digits = step->placements.count ? step->placements.items[0].digits : step->digits,
    };
    for (; *sentence; sentence++) {
        if (*sentence != '{') {
            text_add_char(&frame->words, *sentence);
            continue;
        }
        if (!fill_blank(blank, sentence + 1))
            return false;
        sentence = strchr(sentence, '}');
    }
    return true;
}

/* Where the name stands whole in the words, from `from` on; or NULL. Its first letter may have
 * become a capital. */
static const char *find_name(const char *words, const char *from, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = from; *at; at++) {
        if ((*at == *name || *at == toupper((unsigned char)*name)) &&
            strncmp(at + 1, name + 1, length - 1) == 0 && !isalnum((unsigned char)at[length]) &&
            (at == words || !isalnum((unsigned char)at[-1])))
            return at;
    }
    return NULL;
}

/* In "the 9 across at A1", A1 only says which run. */
static bool speaks_of_cell(const char *words, const char *name)
{
    static const char *const labels[] = {"across at ", "down at ", "cage at "};
    for (const char *at = words; (at = find_name(words, at, name)); at++) {
        bool is_label = false;
        for (size_t i = 0; i < COUNT_OF(labels); i++) {
            size_t length = strlen(labels[i]);
            is_label |= (size_t)(at - words) >= length && !strncmp(at - length, labels[i], length);
        }
        if (!is_label)
            return true;
    }
    return false;
}

void blanks_find_names(struct lesson_frame *frame, const struct drill *example)
{
    const struct puzzle *puzzle = example->puzzle;
    const char *words = text_string(&frame->words);
    FOR_EACH_GROUP (group, puzzle) {
        if (find_name(words, words, name_of_group_as_drawn(puzzle, group).text))
            name_group(&frame->named, group);
    }
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (speaks_of_cell(words, name_of_cell(puzzle, cell).text))
            name_cell(&frame->named, cell, 0);
    }
}
