/* The swarm paper's operators, each on its own: with the others turned off, what it does to a
 * population is known exactly. */
#include "evolve/search.h"

#include "support/child.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    CELLS = 81,
};

struct bench {
    struct puzzle *puzzle;
    struct search_settings settings;
    struct search *search;
};

static struct bench start(const char *method, const char *const *assignments)
{
    struct bench bench = {sample_parse(samples[KIND_SUDOKU].text), settings_default(), NULL};
    struct error error;
    assert_true(settings_choose(&bench.settings, method, "paper", &error));
    assert_true(settings_assign(&bench.settings, "population=9", &error));
    assert_true(settings_assign(&bench.settings, "groups=1", &error));
    for (; *assignments; assignments++)
        assert_true(settings_assign(&bench.settings, *assignments, &error));
    struct grid grid = grid_new(bench.puzzle);
    bench.search = search_start(&grid, &bench.settings, NULL, &error);
    grid_free(&grid);
    return bench;
}

static struct search_progress breed(struct bench *bench, size_t generations)
{
    for (size_t i = 0; i < generations; i++)
        search_finish_generation(bench->search, &(struct budget){0});
    return search_progress(bench->search);
}

static void finish(struct bench *bench)
{
    search_free(bench->search);
    puzzle_free(bench->puzzle);
}

#define NO_TRUST "velocity=none", "random=0", "own=0", "own-best=0", "group-best=0", "global-best=0"

TEST(a_particle_that_trusts_only_itself_stays_put)
{
    struct bench bench = start("pso", ARGS(NO_TRUST, "own=1"));
    struct search_progress before = breed(&bench, 1);
    double diversity = search_agreement(bench.search, NULL, NULL);
    struct search_progress after = breed(&bench, 5);
    assert_true(after.mean_cost == before.mean_cost);
    assert_true(search_agreement(bench.search, NULL, NULL) == diversity);
    assert_int_equal(after.distinct, 9);
    assert_int_equal(after.evaluations - before.evaluations, 5 * 9);
    finish(&bench);
}

TEST(trust_in_the_best_gathers_the_swarm_on_it_and_repulsion_scatters_it)
{
    struct bench bench = start("pso", ARGS(NO_TRUST, "global-best=1", "fill=0.2"));
    assert_int_equal(breed(&bench, 15).distinct, 1);
    uint8_t best[CELLS];
    uint8_t commonest[CELLS];
    search_best(bench.search, best);
    assert_true(search_agreement(bench.search, commonest, NULL) == 0);
    assert_memory_equal(commonest, best, CELLS);

    struct error error;
    assert_true(settings_assign(&bench.settings, "global-best=0", &error));
    assert_true(settings_assign(&bench.settings, "repulsion=1", &error));
    assert_true(search_change(bench.search, &bench.settings));
    assert_int_equal(breed(&bench, 2).distinct, 9);
    assert_true(search_agreement(bench.search, NULL, NULL) > 0.3);

    assert_true(settings_assign(&bench.settings, "population=10", &error));
    assert_false(search_change(bench.search, &bench.settings));
    finish(&bench);
}

TEST(children_of_the_best_replace_the_worst_third)
{
    struct bench bench = start("ga", ARGS("crossover=0", "mutation=0", "parents=0.1"));
    struct search_progress first = breed(&bench, 1);
    assert_int_equal(first.evaluations, 9 + 3);
    assert_int_equal(first.distinct, 9 - 3);
    struct search_progress third = breed(&bench, 2);
    assert_int_equal(third.distinct, 1);
    assert_true(third.mean_cost == (double)first.best_cost);
    finish(&bench);
}

static size_t distinct_after_a_generation(const char *const *assignments)
{
    struct bench bench = start("ga", assignments);
    size_t distinct = breed(&bench, 1).distinct;
    finish(&bench);
    return distinct;
}

TEST(crossover_only_mixes_the_parents_and_mutation_brings_new_values)
{
    assert_int_equal(distinct_after_a_generation(ARGS("fill=0", "crossover=0.5", "mutation=0")), 1);
    assert_int_equal(distinct_after_a_generation(ARGS("fill=0", "crossover=0", "mutation=1")),
                     1 + 3);
    assert_int_equal(distinct_after_a_generation(ARGS("crossover=0.5", "mutation=0")), 9);
}

TEST(stepping_a_parameter_stays_within_its_range)
{
    struct search_settings settings = settings_default();
    for (size_t i = 0; settings_parameter(&settings, i); i++) {
        const struct parameter *parameter = settings_parameter(&settings, i);
        if (parameter->choices)
            continue;
        for (size_t steps = 0; steps < 400; steps++)
            settings_step(&settings, i, true);
        assert_true(settings.values[i].from == parameter->most);
        for (size_t steps = 0; steps < 400; steps++)
            settings_step(&settings, i, false);
        assert_true(settings.values[i].from == parameter->least);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_particle_that_trusts_only_itself_stays_put),
        cmocka_unit_test(trust_in_the_best_gathers_the_swarm_on_it_and_repulsion_scatters_it),
        cmocka_unit_test(children_of_the_best_replace_the_worst_third),
        cmocka_unit_test(crossover_only_mixes_the_parents_and_mutation_brings_new_values),
        cmocka_unit_test(stepping_a_parameter_stays_within_its_range),
    };
    return RUN_TESTS(tests);
}
