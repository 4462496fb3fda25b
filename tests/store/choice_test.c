#include "store/choice.h"

#include <stdlib.h>

#include "base/text.h"
#include "support/scratch.h"
#include "support/test.h"

#define FILE_NAME "gridwit/choice"

static struct scratch *state_with(const char *contents)
{
    struct scratch *folder = scratch_new();
    scratch_write(folder, FILE_NAME, contents);
    return folder;
}

TEST(version_1_is_read_and_written_back)
{
    struct text path = {0};
    text_printf(&path, "%s/store/version-1.choice", getenv("TESTS_DIR"));
    char *sample = file_contents(text_string(&path));
    assert_non_null(sample);
    struct scratch *folder = state_with(sample);
    struct choice choice = choice_read(scratch_store(folder));
    assert_int_equal(choice.kind, KIND_KENKEN);
    assert_int_equal(choice.of_kind[KIND_KAKURO].height, 10);
    assert_int_equal(choice.of_kind[KIND_KAKURO].level, LEVEL_HARD);
    assert_int_equal(operator_sets[choice.of_kind[KIND_KENKEN].operators].operators,
                     OPERATOR(OP_SUM) | OPERATOR(OP_DIFFERENCE));

    scratch_write(folder, FILE_NAME, "");
    assert_true(choice_write(scratch_store(folder), &choice, &(struct error){0}));
    assert_string_equal(scratch_read(folder, FILE_NAME), sample);
    scratch_remove(folder);
    free(sample);
    text_free(&path);
}

TEST(a_line_that_makes_no_sense_is_skipped)
{
    struct scratch *folder =
        state_with("gridwit choice 1\nkind\nsudoku 7 easy\nkenken 4\n\nnew 1\nkiller 6 hard add");
    struct choice choice = choice_read(scratch_store(folder));
    assert_int_equal(choice.of_kind[KIND_SUDOKU].width + choice.of_kind[KIND_KENKEN].width, 0);
    assert_int_equal(choice.of_kind[KIND_KILLER].width, 6);
    assert_int_equal(choice.of_kind[KIND_KILLER].operators, USUAL_OPERATORS);
    scratch_remove(folder);
}

TEST(a_variant_is_kept_and_an_unknown_one_passed_over)
{
    const char *kept = "gridwit choice 1\nkind sudoku\nsudoku 9x9 hard x,jigsaw\n";
    struct scratch *folder = state_with(kept);
    struct choice choice = choice_read(scratch_store(folder));
    assert_int_equal(choice.of_kind[KIND_SUDOKU].variants, VARIANT(X) | VARIANT(JIGSAW));
    scratch_write(folder, FILE_NAME, "gridwit choice 1\nsudoku 6 hard x,arrow\nkiller 6 hard x\n");
    struct choice odd = choice_read(scratch_store(folder));
    assert_int_equal(odd.of_kind[KIND_SUDOKU].width, 6);
    assert_int_equal(odd.of_kind[KIND_SUDOKU].variants | odd.of_kind[KIND_KILLER].variants, 0);
    assert_true(choice_write(scratch_store(folder), &choice, &(struct error){0}));
    assert_string_equal(scratch_read(folder, FILE_NAME), kept);
    scratch_remove(folder);
}

TEST(a_newer_file_is_left_alone)
{
    const char *newer = "gridwit choice 2\nkind sudoku\n";
    struct scratch *folder = state_with(newer);
    struct choice choice = choice_read(scratch_store(folder));
    assert_int_equal(choice.kind, KIND_KAKURO);
    assert_true(choice_write(scratch_store(folder), &choice, &(struct error){0}));
    assert_string_equal(scratch_read(folder, FILE_NAME), newer);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read_and_written_back),
        cmocka_unit_test(a_line_that_makes_no_sense_is_skipped),
        cmocka_unit_test(a_variant_is_kept_and_an_unknown_one_passed_over),
        cmocka_unit_test(a_newer_file_is_left_alone),
    };
    return RUN_TESTS(tests);
}
