#include "screens/edit/proof.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "worker/worker.h"

static void prove(struct worker *worker, void *data)
{
    struct proof *proof = data;
    struct budget budget = worker_budget_within(worker, proof->seconds);
    proof->verdict =
        exact_solve_twice(proof->puzzle, &budget, proof->first, proof->second, &proof->why);
}

void proof_start(struct proof *proof, const struct puzzle *puzzle, double seconds, int wake_fd)
{
    proof_stop(proof);
    proof->puzzle = puzzle_copy(puzzle);
    proof->seconds = seconds;
    proof->first = xcalloc(puzzle->cell_count, sizeof *proof->first);
    proof->second = xcalloc(puzzle->cell_count, sizeof *proof->second);
    proof->worker = worker_start(prove, proof, wake_fd);
}

void proof_poll(struct proof *proof)
{
    proof->done |= worker_collect(&proof->worker);
}

void proof_stop(struct proof *proof)
{
    worker_stop(proof->worker);
    puzzle_free(proof->puzzle);
    free(proof->first);
    free(proof->second);
    *proof = (struct proof){0};
}
