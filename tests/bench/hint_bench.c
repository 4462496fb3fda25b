/* How short hints are, how often they name what a person did next, and how fast they come. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "bench/bench.h"
#include "rules/hint.h"

enum {
    NEXT_CELLS = 3,
    HINT_MS = 50,
};

struct hint_tally {
    series lengths, times;
    size_t foreseen;
};

static bool is_sound(const step_list *hint, const uint8_t *solution)
{
    bool sound = steps_last(hint)->placements.count > 0;
    LIST_EACH (step, *hint) {
        LIST_EACH (removal, step->removals)
            sound = sound && !has_digit(removal->digits, solution[removal->cell]);
        LIST_EACH (placement, step->placements)
            sound = sound && placement->digits == digit_bit(solution[placement->cell]);
    }
    return sound;
}

/* Asks as a player without marks, and returns the cell that the hint fills. */
static size_t ask(struct hint_tally *tally, const struct solved *solved, const uint8_t *values,
                  size_t cursor)
{
    struct grid grid = grid_from_marks(solved->puzzle, values, NULL);
    step_list hint = {0};
    double start = clock_thread_cpu();
    bool found = hint_find(&grid, solved->solution, HINT_TOWARDS_A_VALUE, cursor,
                           &(struct budget){0}, &hint);
    LIST_PUSH(tally->times, 1000 * (clock_thread_cpu() - start));
    LIST_PUSH(tally->lengths, (double)hint.count);
    if (!found || !is_sound(&hint, solved->solution)) {
        fprintf(stderr, "a hint for %s is wrong\n", solved->puzzle->name);
        exit(EXIT_FAILURE);
    }
    size_t cell = steps_last(&hint)->placements.items[0].cell;
    steps_free(&hint);
    grid_free(&grid);
    return cell;
}

static double percent_up_to(const series *values, double most)
{
    size_t count = 0;
    LIST_EACH (value, *values)
        count += *value <= most;
    return 100 * (double)count / (double)values->count;
}

static void print_heading(const char *title)
{
    printf("\n%-28s %6s %6s %6s %6s %6s %7s %7s %7s\n", title, "hints", "1 step", "1 or 2",
           "median", "next 3", "ms: 99%", "most", "in 50");
}

static void report(const char *title, struct hint_tally *tally)
{
    size_t count = tally->lengths.count;
    printf("%-28s %6zu %5.1f%% %5.1f%% %6.0f", title, count, percent_up_to(&tally->lengths, 1),
           percent_up_to(&tally->lengths, 2), bench_quantile(&tally->lengths, 0.5));
    if (tally->foreseen)
        printf(" %5.1f%%", 100 * (double)tally->foreseen / (double)count);
    else
        printf(" %6s", "");
    printf(" %7.1f", bench_quantile(&tally->times, 0.99));
    printf(" %7.1f %6.1f%%\n", bench_quantile(&tally->times, 1),
           percent_up_to(&tally->times, HINT_MS));
    free(tally->lengths.items);
    free(tally->times.items);
}

/* `cells` is "ROW,COLUMN ROW,COLUMN ...". Every position after the person's first move counts. */
static void follow_person(struct hint_tally *tally, const struct solved *solved, char *cells)
{
    const struct puzzle *puzzle = solved->puzzle;
    LIST(size_t) order = {0};
    for (const char *word; (word = words_cut(&cells, " \r\n"));) {
        int row = words_take_number(&word);
        word += *word == ',';
        size_t cell = puzzle_cell_at(puzzle, words_take_number(&word) - 1, row - 1);
        if (cell != NO_CELL && !puzzle->givens[cell])
            LIST_PUSH(order, cell);
    }
    uint8_t *values = xmemdup(puzzle->givens, puzzle->cell_count, sizeof *values);
    for (size_t done = 1; done < order.count; done++) {
        size_t last = order.items[done - 1];
        values[last] = solved->solution[last];
        size_t hinted = ask(tally, solved, values, last);
        for (size_t i = done; i < MIN(done + NEXT_CELLS, order.count); i++)
            tally->foreseen += order.items[i] == hinted;
    }
    free(values);
    free(order.items);
}

/* The constants of rules/near.c were chosen on the first, third, fifth... of the solves alone. */
static void report_people(const char *kind)
{
    struct text name = {0};
    text_printf(&name, "%s/janko.txt", kind);
    collection puzzles = bench_load(text_string(&name), SIZE_MAX);
    text_clear(&name);
    text_printf(&name, "people/%s-order.tsv", kind);
    struct text path = bench_corpus_path(text_string(&name));
    FILE *file = fopen(text_string(&path), "r");
    if (!file) {
        perror(text_string(&path));
        exit(EXIT_FAILURE);
    }
    struct hint_tally halves[2] = {0};
    size_t solves = 0;
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, file) > 0;) {
        char *end;
        size_t index = strtoul(line, &end, 10);
        LIST_EACH (solved, puzzles) {
            if (end > line && solved->index == index)
                follow_person(&halves[solves++ % 2], solved, strrchr(line, '\t') + 1);
        }
    }
    for (size_t half = 0; half < 2; half++) {
        text_clear(&name);
        text_printf(&name, "%s, %s", kind, half ? "held out" : "tuned on");
        report(text_string(&name), &halves[half]);
    }
    free(line);
    fclose(file);
    text_free(&path);
    text_free(&name);
    bench_unload(&puzzles);
}

/* As in a new game, the cursor is on the first empty cell. `level` may be NULL for any. */
static void report_openings(const char *file, const char *level)
{
    collection puzzles = bench_load(file, SIZE_MAX);
    struct hint_tally tally = {0};
    LIST_EACH (solved, puzzles) {
        const uint8_t *givens = solved->puzzle->givens;
        const uint8_t *empty = memchr(givens, 0, solved->puzzle->cell_count);
        if (empty && (!level || strcmp(solved->puzzle->level, level) == 0))
            ask(&tally, solved, givens, (size_t)(empty - givens));
    }
    report(file, &tally);
    bench_unload(&puzzles);
}

static void report_whole_games(const char *file)
{
    enum {
        GAMES = 30
    };
    collection puzzles = bench_load(file, GAMES);
    struct hint_tally tally = {0};
    LIST_EACH (solved, puzzles) {
        size_t cells = solved->puzzle->cell_count;
        uint8_t *values = xmemdup(solved->puzzle->givens, cells, sizeof *values);
        for (size_t cursor = 0; memchr(values, 0, cells);) {
            cursor = ask(&tally, solved, values, cursor);
            values[cursor] = solved->solution[cursor];
        }
        free(values);
    }
    report(file, &tally);
    bench_unload(&puzzles);
}

int main(void)
{
    print_heading("Where people stood");
    report_people("kakuro");
    report_people("killer");
    print_heading("The first value");
    report_openings("kakuro/janko.txt", NULL);
    report_openings("killer/janko.txt", NULL);
    report_openings("kenken/kenkenpuzzle-com.txt", "easy");
    print_heading("Whole games by hints alone");
    report_whole_games("kakuro/grandgames.txt");
    report_whole_games("kenken/kenkenpuzzle-com.txt");
    report_whole_games("killer/janko.txt");
    report_whole_games("sudoku/exchange.txt");
    return 0;
}
