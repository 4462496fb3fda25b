/* gridwit-pdf, which `gridwit print` runs: a packed book (print/book.h) comes in on standard input,
 * and only then a PDF goes out. It is a program of its own so that no game loads its libraries. */
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#include "pdf/pdf.h"
#include "print/pages.h"
#include "store/file.h"

/* The sanitizers ask for these by name. Fontconfig keeps its tables to the end, and Pango loads
 * them on threads whose locks, being GLib's own, ThreadSanitizer cannot see. cairo 1.16 leaks an
 * array when it embeds some fonts. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#ifdef __SANITIZE_ADDRESS__
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig\nleak:libcairo\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif
#ifdef __SANITIZE_THREAD__
const char *__tsan_default_suppressions(void)
{
    return "called_from_lib:libfontconfig.so\ncalled_from_lib:libglib-2.0.so\n"
           "race:libfontconfig.so\nrace:libglib-2.0.so\nrace:libpango\n";
}
#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void warn(const struct book *book, bool lacks_glyphs)
{
    size_t cramped = pages_first_cramped(book);
    if (cramped)
        fprintf(
            stderr,
            "gridwit: the squares of puzzle %zu are under 4 mm wide; try a smaller --per-page\n",
            cramped);
    if (lacks_glyphs)
        fputs("gridwit: no installed font has some of the characters, which are printed as boxes; "
              "the Noto fonts have most\n",
              stderr);
}

int main(void)
{
    struct text packed = {0};
    struct book book = {0};
    struct error error;
    bool lacks_glyphs = false;
    error_set(&error, 0, "this program is for gridwit print to run");
    bool made = !isatty(STDIN_FILENO) && file_read_held(STDIN_FILENO, SIZE_MAX, &packed) &&
                book_unpack(&book, &packed, &error) &&
                pdf_write(stdout, &book, &lacks_glyphs, &error);
    if (made)
        warn(&book, lacks_glyphs);
    else
        fprintf(stderr, "gridwit: %s\n", error.message);
    book_free(&book);
    text_free(&packed);
    return made && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
