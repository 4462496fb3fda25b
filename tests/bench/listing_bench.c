/* How the time to list the unfinished games grows with the number of saves. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/name.h"
#include "store/savelist.h"
#include "support/scratch.h"

enum {
    FEWEST = 2500,
    MOST = 40000,
    GROWTH = 4,
    ROUNDS = 3,
};

/* Each is of another puzzle, and every second one is solved. Listing reads only the heads. */
static void write_save(struct scratch *home, size_t index)
{
    struct text file = {0};
    text_printf(&file, "gridwit game 1\nplayed %zu\nclock 1000\nsolved %s\npuzzle sudoku 4\n",
                index + 1, index % 2 ? "yes" : "no");
    scratch_write(home, name_printf("gridwit/games/sudoku-%016zx-1.game", index).text, file.bytes);
    text_free(&file);
}

static size_t count_unfinished(const struct store *store)
{
    struct savelist saved = savelist_read(store, "");
    size_t count = 0;
    LIST_EACH (entry, saved.games)
        count += entry->unfinished;
    savelist_free(&saved);
    return count;
}

int main(void)
{
    struct scratch *home = scratch_new();
    puts("listing   saves  unfinished  CPU seconds");
    for (size_t count = FEWEST, written = 0; count <= MOST; count *= GROWTH) {
        while (written < count)
            write_save(home, written++);
        double best = INFINITY;
        size_t unfinished = 0;
        for (int round = 0; round < ROUNDS; round++) {
            clock_t start = clock();
            unfinished = count_unfinished(scratch_store(home));
            best = fmin(best, (double)(clock() - start) / CLOCKS_PER_SEC);
        }
        printf("%15zu %11zu %12.3f\n", count, unfinished, best);
    }
    scratch_remove(home);
    return EXIT_SUCCESS;
}
