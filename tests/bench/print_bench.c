/* The time to make a book of 60 in one pipe: 20 each of three levels, four a page, with answers. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "bench/bench.h"
#include "support/scratch.h"

enum {
    ROUNDS = 3,
};

/* Prints the seconds, or a dash if no book came of it. */
static void time_book(const char *path, const char *source, enum kind kind)
{
    struct stat book;
    remove(path);
    double seconds =
        bench_command(ROUNDS,
                      "\"$GRIDWIT\" %s %s --size %d --level easy,medium,hard --count 20 | "
                      "\"$GRIDWIT\" print --title Sixty --per-page 4 --answers --output '%s'",
                      source, kinds[kind].name, kind == KIND_KAKURO ? 10 : 9, path);
    if (seconds > 0 && stat(path, &book) == 0)
        printf(" %9.2f %5jd", seconds, (intmax_t)book.st_size / 1000);
    else
        printf(" %9s %5s", "-", "-");
}

int main(void)
{
    struct scratch *home = scratch_new();
    const char *path = scratch_path(home, "book.pdf");
    puts("a book of 60   list, s    kB    new, s    kB");
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        printf("  %-10s", kinds[kind].title);
        time_book(path, "list", kind);
        time_book(path, "generate --seed 1", kind);
        putchar('\n');
    }
    double peer = bench_command(
        ROUNDS, "PATH=$PATH:/usr/games; sgt-solo --generate 60 --print 2x2 --with-solutions 3x3di");
    if (peer > 0)
        printf("  %-26s %9.2f\n", "sgt-solo, as PostScript", peer);
    scratch_remove(home);
    return EXIT_SUCCESS;
}
