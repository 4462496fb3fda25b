#include "base/text.h"
#include "support/pty.h"
#include "support/samples.h"
#include "support/script.h"
#include "support/test.h"

static const char needs_cairo[] =
    "command -v gridwit-pdf && command -v pdftotext || exit $skipped\n";

/* A copy of gridwit, installed with a stand-in for gridwit-pdf that writes 100,000 bytes. */
static const char needs_stand_in[] =
    "mkdir -p bin libexec/gridwit; cp \"$GRIDWIT\" bin; PATH=$HOME/bin:$PATH\n"
    "typesetter=libexec/gridwit/gridwit-pdf\n"
    "printf '#!/bin/sh\\ncat >/dev/null; printf %%100000s PDF\\n' > $typesetter\n"
    "chmod +x $typesetter\n";

/* Runs a script beside a Sudoku in in.txt. `fails STATUS MESSAGE ARGUMENT...` expects that of
 * gridwit print. */
static void check(const char *needs, const char *steps)
{
    struct scratch *home = scratch_new();
    struct text script = {0};
    scratch_write(home, "in.txt", small_samples[KIND_SUDOKU].text);
    text_printf(&script,
                "skipped=%d\n"
                "fails() {\n"
                "    wanted=$1 message=$2 status=0; shift 2\n"
                "    said=$(gridwit print \"$@\" 2>&1 >&3) || status=$?\n"
                "    case $status$said in $wanted*\"$message\"*) ;;\n"
                "    *) echo \"print $*: $status $said\" >&2; exit 1 ;; esac\n"
                "} 3>&1\n%s%s",
                SCRIPT_SKIPPED, needs, steps);
    script_conclude(home, &script);
}

TEST(one_pipe_makes_a_graded_book_which_can_be_made_again)
{
    check(needs_cairo,
          "gridwit print in.txt --output book.pdf\n"
          "pdfinfo book.pdf | grep '(A4)'\n"
          "pdftotext book.pdf - | grep Easy\n"
          "gridwit list killer --size 9 --level easy,hard --count 3 |\n"
          "    gridwit print --title Six --per-page 4 --paper letter --answers --output book.pdf\n"
          "pdfinfo book.pdf | grep '(letter)'\n"
          "pdfinfo book.pdf | grep '^Pages: *3$'\n"
          "pdftotext -layout -f 2 -l 2 book.pdf - | grep '5. Killer 9x9  *Hard  *6. Killer'\n"
          "pdftotext -f 3 book.pdf - | grep 'Answers: Six'\n");
}

TEST(names_stay_text_in_every_script_that_has_a_font)
{
    check(needs_cairo,
          "names='en:<a&b>(c) el:Γρίφος ru:Задача ar:الصباح ja:数独の本 hi:हिन्दी'\n"
          "for name in $names; do sed \"1a\\\\\n# name: ${name#*:}\" in.txt; done |\n"
          "    gridwit print --per-page 6 --output - > book.pdf\n"
          "pdftotext -enc UTF-8 book.pdf\n"
          "for name in $names; do\n"
          "    if fc-list -q :lang=${name%:*}; then grep -F \"${name#*:}\" book.txt; fi\n"
          "done\n");
}

TEST(an_input_is_never_overwritten)
{
    check(needs_stand_in, "cp in.txt kept; ln in.txt hard.pdf; ln -s in.txt soft.pdf\n"
                          "for name in in.txt ./in.txt hard.pdf soft.pdf; do\n"
                          "    fails 2 'would overwrite' in.txt --output $name\n"
                          "    fails 2 'would overwrite' --output $name < in.txt\n"
                          "done\n"
                          "cat in.txt | fails 2 'would overwrite' --output in.txt\n"
                          "fails 2 'one of the inputs' in.txt --output - >> in.txt\n"
                          "cmp in.txt kept\n");
}

TEST(a_failure_leaves_no_file_and_an_earlier_one_whole)
{
    check(needs_stand_in,
          "mkdir out; echo earlier > out/old.pdf; echo 'sudoku 4' > bad.txt\n"
          "for pdf in out/new.pdf out/old.pdf; do\n"
          "    fails 2 bad.txt:1: in.txt bad.txt --output $pdf\n"
          "    fails 2 'no puzzle' --output $pdf < /dev/null\n"
          "    fails 1 'one solution for each' 1............... --answers --output $pdf\n"
          "    (ulimit -f 20; fails 2 'cannot write' in.txt --output $pdf)\n"
          "done\n"
          "fails 2 'cannot write' in.txt --output nowhere/new.pdf\n"
          "fails 2 'a folder' in.txt --output out\n"
          "fails 2 'expected --output' in.txt\n"
          "fails 2 '1, 2, 4 or 6' in.txt --per-page 3 --output out/new.pdf\n"
          "gridwit print in.txt --output whole.pdf; [ $(wc -c < whole.pdf) = 100000 ]\n"
          "echo 'exit 1' >> $typesetter\n"
          "fails 2 'gridwit-pdf failed' in.txt --output out/old.pdf\n"
          "[ \"$(ls -A out) $(cat out/old.pdf)\" = 'old.pdf earlier' ]\n");
}

TEST(without_cairo_the_message_says_what_is_missing)
{
    check(needs_stand_in, "[ ! -e '" TYPESETTER_INSTALLED "/gridwit-pdf' ] || exit $skipped\n"
                          "rm $typesetter\n"
                          "fails 2 'cairo and Pango' in.txt --output new.pdf\n"
                          "[ ! -e new.pdf ]\n");
}

TEST(no_pdf_goes_to_a_terminal)
{
    struct pty *pty = PTY_START(.args = ARGS("print", sample_with_chain, "--output", "-"));
    pty_wait_for(pty, "cannot be shown on a terminal");
    assert_int_equal(pty_wait_exit(pty), 2);
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_pipe_makes_a_graded_book_which_can_be_made_again),
        cmocka_unit_test(names_stay_text_in_every_script_that_has_a_font),
        cmocka_unit_test(an_input_is_never_overwritten),
        cmocka_unit_test(a_failure_leaves_no_file_and_an_earlier_one_whole),
        cmocka_unit_test(without_cairo_the_message_says_what_is_missing),
        cmocka_unit_test(no_pdf_goes_to_a_terminal),
    };
    return RUN_TESTS(tests);
}
