#include "claims.h"

#include <ctype.h>
#include <stdlib.h>

#include "puzzle/names.h"
#include "support/test.h"

/* What a phrase of a sentence speaks of. */
struct phrase {
    const struct drill *example;
    const struct group *group;
    size_t cells[MAX_DIGIT], count;
    digit_set digits;
};

bool take(const char **at, const char *word)
{
    size_t length = strlen(word);
    bool found =
        tolower((unsigned char)**at) == tolower((unsigned char)*word) &&
        strncmp(*at + 1, word + 1, length - 1) == 0 &&
        !(isalnum((unsigned char)word[length - 1]) && isalnum((unsigned char)(*at)[length]));
    *at += found ? length : 0;
    return found;
}

static bool take_one(const char **at, char type, struct phrase *phrase)
{
    const struct puzzle *puzzle = phrase->example->puzzle;
    for (int digit = 1; type == 'D' && digit <= puzzle->max_digit; digit++) {
        if (take(at, (const char[]){digit_char(digit), '\0'})) {
            phrase->digits |= digit_bit(digit);
            return true;
        }
    }
    for (size_t cell = 0; type == 'C' && cell < puzzle->cell_count; cell++) {
        if (**at == name_of_row(puzzle, puzzle->cells[cell].y).text[0] &&
            phrase->count < MAX_DIGIT && take(at, name_of_cell(puzzle, cell).text)) {
            phrase->cells[phrase->count++] = cell;
            return true;
        }
    }
    for (size_t i = 0; type == 'G' && i < puzzle->group_count; i++) {
        if (take(at, name_of_group_as_drawn(puzzle, &puzzle->groups[i]).text)) {
            phrase->group = &puzzle->groups[i];
            return true;
        }
    }
    return false;
}

static bool take_list(const char **at, char type, struct phrase *phrase)
{
    if (!take_one(at, type, phrase))
        return false;
    for (const char *next = *at; type != 'G'; *at = next) {
        if (!(take(&next, ", ") || take(&next, " and ") || take(&next, " or ")) ||
            !take_one(&next, type, phrase))
            break;
    }
    return true;
}

/* In a pattern, %G is a group, %C some cells, %D some digits and %* a word. */
static bool matches(const char *at, const char *pattern, struct phrase *phrase)
{
    for (; *pattern; pattern++) {
        if (*pattern != '%') {
            if (tolower((unsigned char)*at++) != *pattern)
                return false;
        } else if (*++pattern == '*') {
            at += strcspn(at, " ");
        } else if (!take_list(&at, *pattern, phrase)) {
            return false;
        }
    }
    return true;
}

static digit_set open_digits(const struct phrase *phrase, size_t cell)
{
    return grid_open_digits(&phrase->example->grid, cell);
}

static bool are_the_places(const struct phrase *phrase)
{
    size_t found = 0;
    FOR_EACH_CELL (cell, phrase->group) {
        if (open_digits(phrase, cell) & phrase->digits &&
            (found == phrase->count || phrase->cells[found++] != cell))
            return false;
    }
    return found == phrase->count;
}

static bool are_the_candidates(const struct phrase *phrase)
{
    digit_set all = 0;
    for (size_t i = 0; i < phrase->count; i++)
        all |= open_digits(phrase, phrase->cells[i]);
    return all == phrase->digits;
}

static bool all_have_them(const struct phrase *phrase)
{
    for (size_t i = 0; i < phrase->count; i++) {
        if (phrase->digits & ~open_digits(phrase, phrase->cells[i]))
            return false;
    }
    return true;
}

static digit_set held(const struct phrase *phrase)
{
    digit_set digits = 0;
    FOR_EACH_CELL (cell, phrase->group)
        digits |= digit_bit(phrase->example->grid.values[cell]);
    return digits & phrase->example->puzzle->digits;
}

static bool holds_just_them(const struct phrase *phrase)
{
    return held(phrase) == phrase->digits;
}

static bool lacks_them(const struct phrase *phrase)
{
    return !(held(phrase) & phrase->digits);
}

static bool is_the_last_empty(const struct phrase *phrase)
{
    struct phrase any = *phrase;
    any.digits = phrase->example->puzzle->digits;
    return are_the_places(&any);
}

static bool is_the_answer(const struct phrase *phrase)
{
    return has_digit(phrase->digits, phrase->example->solution[phrase->cells[0]]);
}

static bool is_not_the_answer(const struct phrase *phrase)
{
    for (size_t i = 0; i < phrase->count; i++) {
        if (has_digit(phrase->digits, phrase->example->solution[phrase->cells[i]]))
            return false;
    }
    return true;
}

static bool are_level(const struct phrase *phrase)
{
    const struct cell *a = &phrase->example->puzzle->cells[phrase->cells[0]];
    const struct cell *b = &phrase->example->puzzle->cells[phrase->cells[1]];
    return a->x == b->x || a->y == b->y;
}

static bool share_a_box(const struct phrase *phrase)
{
    const struct puzzle *puzzle = phrase->example->puzzle;
    return puzzle_in_group(puzzle, phrase->cells[1],
                           puzzle_group_of(puzzle, phrase->cells[0], ROLE_BOX));
}

static int answer_at(const struct phrase *phrase, size_t index)
{
    return phrase->example->solution[phrase->cells[index]];
}

static bool rise(const struct phrase *phrase)
{
    return answer_at(phrase, 0) < answer_at(phrase, 1);
}

static bool are_the_answers(const struct phrase *phrase)
{
    return phrase->digits == (digit_bit(answer_at(phrase, 0)) | digit_bit(answer_at(phrase, 1)));
}

static bool are_consecutive(const struct phrase *phrase)
{
    return abs(answer_at(phrase, 0) - answer_at(phrase, 1)) == 1 && are_the_answers(phrase);
}

static bool are_apart(const struct phrase *phrase)
{
    return abs(answer_at(phrase, 0) - answer_at(phrase, 1)) > 1;
}

static bool are_double(const struct phrase *phrase)
{
    return highest_digit(phrase->digits) == 2 * lowest_digit(phrase->digits) &&
           are_the_answers(phrase);
}

static bool is_odd(const struct phrase *phrase)
{
    return puzzle_mark_of(phrase->example->puzzle, phrase->cells[0]) == MARK_ODD;
}

static bool is_even(const struct phrase *phrase)
{
    return puzzle_mark_of(phrase->example->puzzle, phrase->cells[0]) == MARK_EVEN;
}

static const struct {
    const char *pattern;
    bool (*holds)(const struct phrase *phrase);
} claims[] = {
    {"in %G, the only %* for %D %* %C", are_the_places},
    {"%C can only be %D.", are_the_candidates},
    {"%C have only %D between them", are_the_candidates},
    {"call %C set %* with the candidates %D", are_the_candidates},
    {"exception is %C, with %D", are_the_candidates},
    {"%C all have %D", all_have_them},
    {"from 1: %G has %D.", holds_just_them},
    {"%G has no %D", lacks_them},
    {"%G has just one empty cell, %C", is_the_last_empty},
    {"%G is one, as only %C is empty", is_the_last_empty},
    {"in %G, only %C is empty", is_the_last_empty},
    {"%C are level", are_level},
    {"%C share a box", share_a_box},
    {"so %C is %D: type", is_the_answer},
    {"put %D in %C.", is_the_answer},
    {"keep only %D in %C", is_the_answer},
    {"remove %D from %C", is_not_the_answer},
    {"%D cannot go in %C", is_not_the_answer},
    {"such as the %D in %C", is_the_answer},
    {"%C is less than %C", rise},
    {"in the solution, %C are %D", are_the_answers},
    {"%C differ by 1: they are %D", are_consecutive},
    {"%C are not 1 apart", are_apart},
    {"%C is twice the other: they are %D", are_double},
    {"%C has the mark for an odd", is_odd},
    {"%C has the mark for an even", is_even},
};

const size_t claim_count = COUNT_OF(claims);

const char *claim_pattern(size_t claim)
{
    return claims[claim].pattern;
}

bool starts_word(const char *words, const char *at)
{
    return at == words || at[-1] == ' ';
}

/* A claim is read from where it first matches, so that a list is taken whole. */
bool check_claim(const struct drill *example, const char *words, size_t claim)
{
    for (const char *at = words; *at; at++) {
        struct phrase phrase = {.example = example};
        if (starts_word(words, at) && matches(at, claims[claim].pattern, &phrase)) {
            if (!claims[claim].holds(&phrase))
                fail_msg("untrue: %s", words);
            return true;
        }
    }
    return false;
}
