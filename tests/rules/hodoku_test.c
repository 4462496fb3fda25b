/* Bernhard Hobiger's library of positions, each with the step to find, when `make check CORPUS=DIR`
 * names a folder that has it. A line is :code[-variant]:digits:grid:deleted:removals:placements. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "rules/engine.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    SIDE = 9,
    CELLS = SIDE * SIDE,
    MOST_TECHNIQUES = 4,
};

enum field {
    FIELD_CODE = 1,
    FIELD_DIGITS,
    FIELD_GRID,
    FIELD_DELETED,
    FIELD_REMOVALS,
    FIELD_PLACEMENTS,
    FIELD_COUNT,
};

/* The steps of a code's techniques count together: a five-digit code is two fish on the same lines,
 * of which one may be sashimi. A list ends at its first zero. The grouped chains that pass through
 * almost locked sets are variants of their own, and are left out. */
static const struct code {
    const char *name;
    enum technique techniques[MOST_TECHNIQUES];
} codes[] = {
    {"0000", {TECHNIQUE_FULL_HOUSE}},
    {"0002", {TECHNIQUE_HIDDEN_SINGLE}},
    {"0003", {TECHNIQUE_NAKED_SINGLE}},
    {"0100", {TECHNIQUE_POINTING}},
    {"0101", {TECHNIQUE_CLAIMING}},
    {"0110", {TECHNIQUE_NAKED_PAIR}},
    {"0111", {TECHNIQUE_NAKED_TRIPLE}},
    {"0200", {TECHNIQUE_NAKED_PAIR}},
    {"0201", {TECHNIQUE_NAKED_TRIPLE}},
    {"0202", {TECHNIQUE_NAKED_QUAD}},
    {"0210", {TECHNIQUE_HIDDEN_PAIR}},
    {"0211", {TECHNIQUE_HIDDEN_TRIPLE}},
    {"0212", {TECHNIQUE_HIDDEN_QUAD}},
    {"0300", {TECHNIQUE_X_WING}},
    {"0301", {TECHNIQUE_SWORDFISH}},
    {"0302", {TECHNIQUE_JELLYFISH}},
    {"0310", {TECHNIQUE_FINNED_X_WING}},
    {"0311", {TECHNIQUE_FINNED_SWORDFISH}},
    {"03111", {TECHNIQUE_FINNED_SWORDFISH, TECHNIQUE_SASHIMI_SWORDFISH}},
    {"0312", {TECHNIQUE_FINNED_JELLYFISH}},
    {"03121", {TECHNIQUE_FINNED_JELLYFISH, TECHNIQUE_SASHIMI_JELLYFISH}},
    {"0320", {TECHNIQUE_SASHIMI_X_WING}},
    {"0321", {TECHNIQUE_SASHIMI_SWORDFISH}},
    {"03211", {TECHNIQUE_SASHIMI_SWORDFISH}},
    {"0322", {TECHNIQUE_SASHIMI_JELLYFISH}},
    {"03221", {TECHNIQUE_SASHIMI_JELLYFISH}},
    {"0400", {TECHNIQUE_SKYSCRAPER}},
    {"0401", {TECHNIQUE_TWO_STRING_KITE}},
    {"0402", {TECHNIQUE_EMPTY_RECTANGLE}},
    {"0403", {TECHNIQUE_TURBOT_FISH}},
    {"0500", {TECHNIQUE_COLOUR_TRAP}},
    {"0501", {TECHNIQUE_COLOUR_WRAP}},
    {"0600", {TECHNIQUE_UNIQUE_RECTANGLE_1}},
    {"0601", {TECHNIQUE_UNIQUE_RECTANGLE_2}},
    {"0602", {TECHNIQUE_UNIQUE_RECTANGLE_3}},
    {"0603", {TECHNIQUE_UNIQUE_RECTANGLE_4}},
    {"0604", {TECHNIQUE_UNIQUE_RECTANGLE_5}},
    {"0605", {TECHNIQUE_UNIQUE_RECTANGLE_6}},
    {"0606", {TECHNIQUE_HIDDEN_RECTANGLE}},
    {"0610", {TECHNIQUE_BUG_PLUS_1}},
    {"0701", {TECHNIQUE_X_CHAIN}},
    {"0702", {TECHNIQUE_XY_CHAIN}},
    {"0703", {TECHNIQUE_XY_CHAIN}},
    {"0706", {TECHNIQUE_CONTINUOUS_LOOP}},
    {"0707", {TECHNIQUE_ALTERNATING_CHAIN}},
    {"0708", {TECHNIQUE_ALTERNATING_CHAIN}},
    {"0709-1", {TECHNIQUE_GROUPED_CHAIN, TECHNIQUE_CONTINUOUS_LOOP, TECHNIQUE_ALTERNATING_CHAIN}},
    {"0710-1", {TECHNIQUE_GROUPED_CHAIN, TECHNIQUE_ALTERNATING_CHAIN}},
    {"0710-2", {TECHNIQUE_GROUPED_CHAIN, TECHNIQUE_ALTERNATING_CHAIN}},
    {"0711-1", {TECHNIQUE_GROUPED_CHAIN, TECHNIQUE_ALTERNATING_CHAIN}},
    {"0711-2", {TECHNIQUE_GROUPED_CHAIN, TECHNIQUE_ALTERNATING_CHAIN}},
    {"0800", {TECHNIQUE_XY_WING}},
    {"0801", {TECHNIQUE_XYZ_WING}},
    {"0803", {TECHNIQUE_W_WING}},
    {"0901", {TECHNIQUE_ALS_XZ}},
    {"0902", {TECHNIQUE_ALS_XY_WING}},
    {"1101", {TECHNIQUE_SUE_DE_COQ}},
};

struct findings {
    digit_set removed[CELLS], placed[CELLS];
    size_t steps;
};

struct score {
    size_t cases, passed;
};

/* A placement also removes the cell's other candidates. */
static bool gather(const struct step *step, void *context)
{
    struct findings *findings = context;
    LIST_EACH (removal, step->removals)
        findings->removed[removal->cell] |= removal->digits;
    LIST_EACH (placement, step->placements) {
        findings->placed[placement->cell] |= placement->digits;
        findings->removed[placement->cell] |= ~placement->digits;
    }
    findings->steps++;
    return false;
}

/* Each item is a digit, a row and a column. */
static void read_list(const char *list, digit_set digits[CELLS])
{
    memset(digits, 0, CELLS * sizeof *digits);
    for (list += strspn(list, " "); strspn(list, "123456789") == 3; list += strspn(list, " ")) {
        digits[(list[1] - '1') * SIDE + list[2] - '1'] |= digit_bit(list[0] - '0');
        list += 3;
    }
}

static bool has_all(const digit_set found[CELLS], const char *list)
{
    digit_set wanted[CELLS];
    read_list(list, wanted);
    for (size_t cell = 0; cell < CELLS; cell++) {
        if (wanted[cell] & ~found[cell])
            return false;
    }
    return true;
}

static struct findings scan_case(const struct code *code, char *const fields[FIELD_COUNT])
{
    struct text line = {0};
    for (const char *c = fields[FIELD_GRID]; *c; c++) {
        if (*c != '+')
            text_add_char(&line, *c);
    }
    struct puzzle *puzzle = sample_parse(text_string(&line));
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    digit_set deleted[CELLS];
    read_list(fields[FIELD_DELETED], deleted);
    for (size_t cell = 0; cell < CELLS; cell++)
        grid.candidates[cell] &= ~(deleted[cell] & grid_open_digits(&grid, cell));

    struct findings findings = {0};
    struct budget budget = {0};
    struct engine *engine = engine_new(&grid, true, &budget);
    for (size_t i = 0; i < MOST_TECHNIQUES && code->techniques[i]; i++)
        engine_scan(engine, code->techniques[i], gather, &findings);
    engine_free(engine);
    grid_free(&grid);
    puzzle_free(puzzle);
    text_free(&line);
    return findings;
}

static bool passes(const struct code *code, char *const fields[FIELD_COUNT])
{
    struct findings findings = scan_case(code, fields);
    if (strstr(fields[FIELD_CODE], "-x"))
        return findings.steps == 0;
    return findings.steps > 0 && has_all(findings.removed, fields[FIELD_REMOVALS]) &&
           has_all(findings.placed, fields[FIELD_PLACEMENTS]);
}

static void check_line(char *line, size_t number, struct score *scores)
{
    char *fields[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        fields[i] = line;
        line += strcspn(line, ":");
        if (*line)
            *line++ = '\0';
    }
    size_t length = strcspn(fields[FIELD_CODE], "-");
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        if (strcmp(codes[i].name, fields[FIELD_CODE]) != 0 &&
            (strlen(codes[i].name) != length ||
             strncmp(codes[i].name, fields[FIELD_CODE], length) != 0))
            continue;
        scores[i].cases++;
        if (passes(&codes[i], fields))
            scores[i].passed++;
        else
            print_error("line %zu, code %s, fails\n", number, fields[FIELD_CODE]);
    }
}

TEST(each_case_is_found_by_its_technique)
{
    const char *corpus = getenv("CORPUS");
    if (!corpus || !*corpus) {
        skip();
        return;
    }
    struct text path = {0};
    text_printf(&path, "%s/rating/hodoku-techniques.txt", corpus);
    FILE *file = fopen(text_string(&path), "r");
    text_free(&path);
    assert_non_null(file);

    struct score scores[COUNT_OF(codes)] = {{0}};
    char *line = NULL;
    size_t capacity = 0;
    for (size_t number = 1; getline(&line, &capacity, file) > 0; number++) {
        if (line[0] == ':')
            check_line(line, number, scores);
    }
    free(line);
    assert_int_equal(fclose(file), 0);

    struct score total = {0};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        print_message("%-6s %-24s %2zu of %2zu\n", codes[i].name,
                      techniques[codes[i].techniques[0]].title, scores[i].passed, scores[i].cases);
        assert_true(scores[i].cases > 0);
        total.cases += scores[i].cases;
        total.passed += scores[i].passed;
    }
    print_message("%zu of %zu cases\n", total.passed, total.cases);
    assert_int_equal(total.passed, total.cases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_is_found_by_its_technique),
    };
    return RUN_TESTS(tests);
}
