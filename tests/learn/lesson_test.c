/* Reads every lesson's words as a player would, and checks what they claim. */
#include "learn/lesson.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "puzzle/names.h"
#include "rules/engine.h"
#include "support/drills.h"
#include "support/test.h"
#include "tui/action.h"

enum {
    LONGEST_SPOTTING = 120, /* characters */
};

static struct lesson *lessons[KIND_COUNT]; /* by chapter */

#define FOR_EACH_LESSON(lesson)                                                                    \
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)                                            \
        for (struct lesson *lesson = lessons[kind]; lesson < lessons[kind] + courses[kind].count;  \
             lesson++)

/* What a phrase of a sentence speaks of. */
struct phrase {
    const struct drill *example;
    const struct group *group;
    size_t cells[MAX_DIGIT], count;
    digit_set digits;
};

static bool take(const char **at, const char *word)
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
};

static bool starts_word(const char *words, const char *at)
{
    return at == words || at[-1] == ' ';
}

/* A claim is read from where it first matches, so that a list is taken whole. */
static bool check_claim(const struct drill *example, const char *words, size_t claim)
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

TEST(what_is_said_of_the_board_is_so)
{
    size_t made[COUNT_OF(claims)] = {0};
    FOR_EACH_LESSON(lesson)
    {
        LIST_EACH (frame, lesson->frames) {
            /* A link speaks of what is only supposed. */
            for (size_t i = 0; frame->picture != PICTURE_LINK && i < COUNT_OF(claims); i++)
                made[i] += check_claim(&lesson->examples.items[frame->example],
                                       text_string(&frame->words), i);
        }
    }
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        if (!made[i])
            fail_msg("no lesson says \"%s\" any more", claims[i].pattern);
    }
}

/* Reads "7 + 9" or "2×3×4", from left to right. -1 if there is no sign. */
static long work_out(const char **at)
{
    char *end;
    long result = strtol(*at, &end, 10);
    for (bool any = false;; any = true) {
        const char *next = end + (*end == ' ');
        int sign = take(&next, "+") ? 1 : take(&next, "−") ? 2 : take(&next, "×") ? 3 : 0;
        sign = !sign && take(&next, "÷") ? 4 : sign;
        if (!sign || !isdigit((unsigned char)next[*next == ' '])) {
            *at = end;
            return any ? result : -1;
        }
        long term = strtol(next, &end, 10);
        result = sign == 1   ? result + term
                 : sign == 2 ? result - term
                 : sign == 3 ? result * term
                             : result / term;
    }
}

TEST(the_arithmetic_is_right)
{
    size_t checked = 0;
    FOR_EACH_LESSON(lesson)
    {
        LIST_EACH (frame, lesson->frames) {
            const char *words = text_string(&frame->words);
            for (const char *at = words; *at; at += *at != '\0') {
                if (!starts_word(words, at) || !isdigit((unsigned char)*at))
                    continue;
                long before = strtol(at, NULL, 10);
                long result = work_out(&at);
                long stated = before;
                if (result >= 0 && take(&at, " = "))
                    stated = strtol(at, NULL, 10);
                else if (result < 0 && frame->part == LESSON_IDEA &&
                         (take(&at, " is ") || take(&at, " in two cells is ")))
                    result = work_out(&at);
                else
                    continue;
                if (result >= 0 && result != stated)
                    fail_msg("wrong: %s", words);
                checked += result >= 0;
            }
        }
    }
    assert_true(checked > 20);
}

static bool same_cells(const cell_digits_list *a, const cell_digits_list *b)
{
    LIST_EACH (item, *a) {
        if (step_digits_at(b, item->cell) != item->digits)
            return false;
    }
    return a->count == b->count;
}

static bool is_same_step(const struct step *step, void *context)
{
    const struct step *wanted = context;
    return same_cells(&step->placements, &wanted->placements) &&
           same_cells(&step->removals, &wanted->removals);
}

TEST(each_example_is_a_step_of_the_engine_that_keeps_the_solution)
{
    FOR_EACH_LESSON(lesson)
    {
        LIST_EACH (example, lesson->examples) {
            struct budget budget = {0};
            struct engine *engine = engine_new(&example->grid, true, &budget);
            assert_true(engine_scan(engine, example->technique, is_same_step, &example->step));
            engine_apply(engine, &example->step);
            for (size_t cell = 0; cell < example->puzzle->cell_count; cell++)
                assert_true(
                    has_digit(engine_grid(engine)->candidates[cell], example->solution[cell]));
            engine_free(engine);
        }
    }
}

TEST(every_technique_with_drills_is_spotted_then_explained_then_used)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct drill_set *set = drills_shipped(kind);
        for (size_t place = 0; place < courses[kind].count; place++) {
            const struct chapter *chapter = &courses[kind].chapters[place];
            const struct lesson *lesson = &lessons[kind][place];
            for (size_t i = 0; i < chapter->technique_count; i++) {
                enum lesson_part awaited = LESSON_SPOT;
                LIST_EACH (frame, lesson->frames) {
                    if (lesson->examples.items[frame->example].technique != chapter->techniques[i])
                        continue;
                    assert_false(frame->part > awaited && frame->part <= LESSON_MOVE);
                    awaited += frame->part == awaited;
                }
                if (awaited <= LESSON_MOVE && (i == 0 || drill_count(set, chapter->techniques[i])))
                    fail_msg("%s has no example of %s", kinds[kind].name,
                             techniques[chapter->techniques[i]].id);
            }
        }
        drills_close(set);
    }
}

static bool names_an_action(const char *bracket)
{
    for (enum action action = 1; action < ACTION_COUNT; action++) {
        size_t length = strlen(actions[action].name);
        if (strncmp(bracket + 1, actions[action].name, length) == 0 && bracket[length + 1] == ']')
            return true;
    }
    return false;
}

TEST(a_frame_is_one_sentence_and_names_real_keys)
{
    FOR_EACH_LESSON(lesson)
    {
        LIST_EACH (frame, lesson->frames) {
            const char *words = text_string(&frame->words);
            bool own = frame->picture == PICTURE_NONE;
            if (words[frame->words.length - 1] != '.' || strpbrk(words, "{}") ||
                (own && (strstr(words, ". ") || utf8_length(words) > LONGEST_SPOTTING)))
                fail_msg("not one short sentence: %s", words);
            for (const char *at = words; (at = strchr(at, '[')); at++)
                assert_true(names_an_action(at));
        }
    }
}

/* Each word first appears, in a course's own sentences, in the one that defines it. */
TEST(a_word_is_defined_before_it_is_used)
{
    static const char *const terms[][2] = {
        {" run", "is called a run"},        {" cage", "into cages"},
        {" box", "each box, a block"},      {"andidate", "digits are candidates"},
        {"ombination", "A combination is"}, {"strong link", "is a strong link"},
    };
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        bool met[COUNT_OF(terms)] = {false};
        for (size_t place = 0; place < courses[kind].count; place++) {
            LIST_EACH (frame, lessons[kind][place].frames) {
                const char *words = text_string(&frame->words);
                for (size_t i = 0; frame->picture == PICTURE_NONE && i < COUNT_OF(terms); i++) {
                    if (!met[i] && strstr(words, terms[i][0])) {
                        assert_contains(words, terms[i][1]);
                        met[i] = true;
                    }
                }
            }
        }
    }
}

static int open_lessons(void **state __attribute__((unused)))
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct error error;
        struct drill_set *set = drills_shipped(kind);
        lessons[kind] = xcalloc(courses[kind].count, sizeof *lessons[kind]);
        for (size_t i = 0; i < courses[kind].count; i++) {
            if (!lesson_open(&lessons[kind][i], set, kind, &courses[kind].chapters[i], &error))
                fail_msg("%s", error.message);
        }
        drills_close(set);
    }
    return 0;
}

static int free_lessons(void **state __attribute__((unused)))
{
    FOR_EACH_LESSON(lesson)
    lesson_free(lesson);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        free(lessons[kind]);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_said_of_the_board_is_so),
        cmocka_unit_test(the_arithmetic_is_right),
        cmocka_unit_test(each_example_is_a_step_of_the_engine_that_keeps_the_solution),
        cmocka_unit_test(every_technique_with_drills_is_spotted_then_explained_then_used),
        cmocka_unit_test(a_frame_is_one_sentence_and_names_real_keys),
        cmocka_unit_test(a_word_is_defined_before_it_is_used),
    };
    return cmocka_run_group_tests(tests, open_lessons, free_lessons) != 0;
}
