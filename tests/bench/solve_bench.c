/* Solving, with reading, writing and the proof of uniqueness, beside other solvers.
 *
 *   TDOKU=PATH       reads one Sudoku a line on standard input, with a limit of two solutions
 *   GECODE=PATH      reads Kakuro in the native format on standard input, likewise
 *   KEENSOLVER=PATH  Simon Tatham's, which takes one game ID as its argument
 *   ISS=PATH         Interactive Sudoku Solver; reads killers in the native format on standard
 *                    input, with a limit of two solutions
 *
 * With the argument "cages", it times only the hardest killers and the largest KenKen cages. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "bench/bench.h"
#include "support/scratch.h"

enum {
    ROUNDS = 5,
};

/* A scratch file that holds the lines of a corpus file which match, several times over. */
static const char *repeat(struct scratch *scratch, const char *file, const char *pattern, int times)
{
    struct text path = bench_corpus_path(file);
    const char *copy = scratch_path(scratch, "input");
    bench_command(1, "for i in $(seq %d); do grep -h '%s' %s; echo; done > '%s'", times, pattern,
                  text_string(&path), copy);
    text_free(&path);
    return copy;
}

static double time_ours(const char *input)
{
    return bench_command(ROUNDS, "\"$GRIDWIT\" solve --format line '%s'", input);
}

static void print_peer(const char *name, double count, double seconds, double ours)
{
    if (seconds > 0)
        printf("; %s %.0f, ratio %.1f", name, count / seconds, seconds / ours);
}

static void compare_sudoku(struct scratch *scratch, const char *file, int count, int times)
{
    double qqwing = bench_command(1, "head -200 '%s' | qqwing --solve --count-solutions --one-line",
                                  repeat(scratch, file, "", 1));
    const char *input = repeat(scratch, file, "", times);
    double total = count * times;
    double ours = time_ours(input);
    printf("%-22s %8.0f a second", file, total / ours);
    print_peer("tdoku", total, bench_command(ROUNDS, "\"${TDOKU:-tdoku}\" < '%s'", input), ours);
    print_peer("qqwing", total, qqwing * total / 200, ours);
    putchar('\n');
}

static void compare_kakuro(struct scratch *scratch)
{
    enum {
        COUNT = 999
    };
    const char *input = repeat(scratch, "kakuro/janko.txt", "", 1);
    double ours = time_ours(input);
    printf("%-22s %8.0f a second", "kakuro/janko.txt", COUNT / ours);
    print_peer("Gecode", COUNT, bench_command(ROUNDS, "\"${GECODE:-gecode-kakuro}\" < '%s'", input),
               ours);
    putchar('\n');
}

/* The start-up of keensolver is what it takes for the smallest puzzle. */
static void compare_kenken(struct scratch *scratch, const char *grade)
{
    enum {
        COUNT = 30,
        TIMES = 20
    };
    static const char loop[] =
        "while read -r id; do \"${KEENSOLVER:-keensolver}\" \"$id\" || exit; done";
    struct text file = {0};
    text_printf(&file, "kenken/keen-id/%s.txt", grade);
    const char *nines = scratch_path(scratch, "nines");
    bench_command(1, "head -%d '%s' > '%s'", COUNT, repeat(scratch, text_string(&file), "^9:", 1),
                  nines);
    double ours =
        bench_command(
            ROUNDS,
            "for i in $(seq %d); do echo '%s'; done | xargs \"$GRIDWIT\" solve --format line",
            TIMES, nines) /
        TIMES;
    double keen = bench_command(ROUNDS, "cat '%s' | %s", nines, loop);
    double start_up =
        bench_command(ROUNDS, "yes 3:_13,a1a2a3a2a3a1a3a1a2 | head -%d | %s", COUNT, loop);
    printf("9x9 Keen %-13s %8.0f a second", grade, COUNT / ours);
    print_peer("keensolver", COUNT, keen - start_up, ours);
    putchar('\n');
    text_free(&file);
}

/* One round, as the peer takes about a minute. A puzzle with several solutions is no failure here,
 * but one that runs out of time is. */
static void compare_cages(struct scratch *scratch, const char *file, bool killers)
{
    const char *input = repeat(scratch, file, "", 1);
    double ours = bench_command(
        1, "! \"$GRIDWIT\" solve --jobs 1 --format line '%s' 2>&1 | grep 'not solved in time'",
        input);
    if (ours <= 0) {
        printf("%-36s not solved in time\n", file);
        return;
    }
    printf("%-36s %6.2f s", file, ours);
    double peer = killers ? bench_command(1, "\"${ISS:-iss-killer}\" < '%s'", input) : 0;
    if (peer > 0)
        printf("; ISS %.2f s, ratio %.1f", peer, peer / ours);
    putchar('\n');
}

static void compare_hard_cages(struct scratch *scratch)
{
    compare_cages(scratch, "hard/killer.txt", true);
    compare_cages(scratch, "reports/killer-large-cages-slow.txt", true);
    compare_cages(scratch, "kenken/large-cages.txt", false);
}

static void compare_jobs(const char *label, const char *arguments, const char *input)
{
    enum {
        JOB_ROUNDS = 3
    };
    double one = bench_command(JOB_ROUNDS, "\"$GRIDWIT\" %s --jobs 1 %s", arguments, input);
    double two = bench_command(JOB_ROUNDS, "\"$GRIDWIT\" %s --jobs 2 %s", arguments, input);
    printf("--jobs 2, %-22s %.2f times as fast\n", label, one / two);
}

/* The system reports only the largest child so far, so this comes first. */
static void report_growth(struct scratch *scratch)
{
    for (int times = 20; times <= 200; times *= 10) {
        double seconds = time_ours(repeat(scratch, "sudoku/17-clue.txt", "", times));
        struct rusage usage;
        getrusage(RUSAGE_CHILDREN, &usage);
        printf("17-clue, %d times over: %.2f s, at most %.1f MB\n", times, seconds,
               (double)usage.ru_maxrss / 1024);
    }
}

int main(int argc, char **argv)
{
    struct text corpus = bench_corpus_path("");
    text_free(&corpus);
    struct scratch *scratch = scratch_new();
    puts("Solving");
    if (argc > 1 && strcmp(argv[1], "cages") == 0) {
        compare_hard_cages(scratch);
        scratch_remove(scratch);
        return 0;
    }
    report_growth(scratch);
    compare_sudoku(scratch, "sudoku/top1465.txt", 1465, 20);
    compare_sudoku(scratch, "sudoku/17-clue.txt", 5000, 20);
    compare_sudoku(scratch, "sudoku/hardest.txt", 1000, 3);
    compare_kakuro(scratch);
    static const char *const grades[] = {"easy", "normal", "hard", "extreme", "unreasonable"};
    for (size_t i = 0; i < COUNT_OF(grades); i++)
        compare_kenken(scratch, grades[i]);
    compare_hard_cages(scratch);
    compare_jobs("solve 17-clue", "solve --format line",
                 repeat(scratch, "sudoku/17-clue.txt", "", 100));
    compare_jobs("solve top1465", "solve --format line",
                 repeat(scratch, "sudoku/top1465.txt", "", 100));
    compare_jobs("solve Kakuro", "solve --format line",
                 repeat(scratch, "kakuro/janko.txt", "", 10));
    compare_jobs("rate Kakuro", "rate --format csv", repeat(scratch, "kakuro/janko.txt", "", 1));
    compare_jobs("evolve Kakuro", "evolve --seed 1", repeat(scratch, "kakuro/janko.txt", "", 1));
    compare_jobs("generate Kakuro", "generate kakuro --seed 1 --count 200", "");
    scratch_remove(scratch);
    return 0;
}
