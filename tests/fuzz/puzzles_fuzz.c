/* Any bytes as a file of puzzles. What is read must survive being solved a little, and come back
 * the same from the native format. FUZZ_FAMILY, if set, names the only format to read. */
#include <string.h>

#include "base/alloc.h"
#include "exact/exact.h"
#include "format/reader.h"
#include "format/write.h"
#include "fuzz/fuzz.h"

static void exercise(const struct puzzle *puzzle)
{
    struct error error;
    uint8_t *solution = xcalloc(puzzle->cell_count, 1);
    exact_solve(puzzle, &(struct budget){.limit = 500}, solution, &error);
    free(solution);

    struct text first = {0};
    write_drawing(&first, puzzle, puzzle->givens, true);
    text_clear(&first);
    write_native(&first, puzzle);
    struct puzzle *again = reader_parse(text_string(&first), &error);
    if (!again || again->group_count != puzzle->group_count ||
        memcmp(again->givens, puzzle->givens, puzzle->cell_count) != 0) {
        fprintf(stderr, "does not read back:\n%s", text_string(&first));
        abort();
    }
    puzzle_free(again);
    text_free(&first);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error;
    struct reader *reader = reader_open(fuzz_file(data, size), &error);
    const char *family = getenv("FUZZ_FAMILY");
    if (family && !reader_force_format(reader, family, &error)) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    for (struct puzzle *puzzle; reader_next(reader, &puzzle, &error) != READ_END;
         puzzle_free(puzzle)) {
        if (puzzle)
            exercise(puzzle);
    }
    reader_close(reader);
    return 0;
}
