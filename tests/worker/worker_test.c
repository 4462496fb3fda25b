#include "worker/worker.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/wake.h"
#include "support/test.h"

enum {
    PATIENCE = 60000, /* milliseconds */
    MORE_THAN_A_PIPE_HOLDS = 70000,
    ROUNDS = 100,
};

struct exchange {
    int asked, answered;
    bool returned;
};

static void await_byte(int fd)
{
    char byte;
    assert_int_equal(poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, PATIENCE), 1);
    assert_int_equal(read(fd, &byte, 1), 1);
}

/* Runs a task to its end, learning of that through the pipe alone. */
static void run_to_end(worker_task *task, void *data)
{
    struct wake wake = wake_open();
    struct worker *worker = worker_start(task, data, wake.write_fd);
    do
        await_byte(wake.read_fd);
    while (!worker_is_done(worker));
    worker_stop(worker);
    wake_close(wake);
}

static void answer(struct worker *worker, void *data)
{
    struct exchange *exchange = data;
    worker_lock(worker);
    do {
        if (exchange->answered != exchange->asked) {
            exchange->answered = exchange->asked;
            worker_publish(worker);
        }
    } while (worker_wait(worker, INFINITY));
    exchange->returned = true;
    worker_unlock(worker);
}

TEST(every_nudge_is_answered)
{
    struct wake wake = wake_open();
    struct exchange exchange = {0};
    struct worker *worker = worker_start(answer, &exchange, wake.write_fd);
    for (int round = 1; round <= ROUNDS; round++) {
        worker_lock(worker);
        exchange.asked = round;
        worker_unlock(worker);
        worker_nudge(worker);

        await_byte(wake.read_fd);
        worker_lock(worker);
        int answered = exchange.answered;
        worker_unlock(worker);
        assert_int_equal(answered, round);
    }
    assert_false(worker_is_done(worker));
    worker_stop(worker);
    wake_close(wake);
}

TEST(stopping_ends_a_wait_however_early_it_comes)
{
    for (int round = 0; round < ROUNDS; round++) {
        struct exchange exchange = {0};
        worker_stop(worker_start(answer, &exchange, -1));
        assert_true(exchange.returned);
    }
    worker_stop(NULL);
}

static void spend(struct worker *worker, void *data)
{
    struct budget *budget = data;
    *budget = worker_budget(worker);
    while (budget_spend(budget, 1))
        continue;
}

TEST(stopping_ends_the_budget)
{
    struct budget budget = {0};
    worker_stop(worker_start(spend, &budget, -1));
    assert_true(budget.exhausted);
}

static void nap(struct worker *worker, void *data)
{
    bool *running = data;
    worker_lock(worker);
    *running = worker_wait(worker, 0.001) && worker_wait(worker, -1);
    worker_unlock(worker);
}

TEST(a_wait_ends_when_its_time_is_up)
{
    bool running = false;
    run_to_end(nap, &running);
    assert_true(running);
}

static void read_signal_mask(struct worker *worker, void *data)
{
    (void)worker;
    pthread_sigmask(SIG_BLOCK, NULL, data);
}

TEST(only_the_owner_takes_signals)
{
    sigset_t blocked;
    run_to_end(read_signal_mask, &blocked);
    assert_true(sigismember(&blocked, SIGWINCH));
    read_signal_mask(NULL, &blocked);
    assert_false(sigismember(&blocked, SIGWINCH));
}

static void flood(struct worker *worker, void *data)
{
    int *published = data;
    for (; *published < MORE_THAN_A_PIPE_HOLDS; ++*published)
        worker_publish(worker);
}

TEST(a_full_pipe_does_not_hold_up_the_task)
{
    int published = 0;
    struct wake wake = wake_open();
    worker_stop(worker_start(flood, &published, wake.write_fd));
    assert_int_equal(published, MORE_THAN_A_PIPE_HOLDS);
    wake_close(wake);
}

static void read_niceness(struct worker *worker, void *niceness)
{
    (void)worker;
    *(int *)niceness = getpriority(PRIO_PROCESS, 0);
}

TEST(a_yielding_worker_lowers_no_priority_but_its_own)
{
    int before = getpriority(PRIO_PROCESS, 0), niceness;
    worker_yield_to_keys();
    run_to_end(read_niceness, &niceness);
    assert_int_equal(getpriority(PRIO_PROCESS, 0), before);
#ifdef __linux__
    assert_int_equal(niceness, 19);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_nudge_is_answered),
        cmocka_unit_test(stopping_ends_a_wait_however_early_it_comes),
        cmocka_unit_test(stopping_ends_the_budget),
        cmocka_unit_test(a_wait_ends_when_its_time_is_up),
        cmocka_unit_test(only_the_owner_takes_signals),
        cmocka_unit_test(a_full_pipe_does_not_hold_up_the_task),
        cmocka_unit_test(a_yielding_worker_lowers_no_priority_but_its_own),
    };
    return RUN_TESTS(tests);
}
