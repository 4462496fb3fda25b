#include "support/test.h"

#include "evolve/parts/widow.h"
#include "evolve/search.h"
#include "evolve/tuned/swarm.h"
#include "support/samples.h"

#include <string.h>

enum {
    GENES = 16, /* the cells of an empty 4x4 Sudoku */
    SIZE = 8,
    ROUNDS = 300,
};

/* A population that has just been founded, and has no local search. */
struct fixture {
    struct puzzle *puzzle;
    struct run run;
    const struct solver *solver;
    struct population *population;
};

static void found(struct fixture *f, const char *method, const char *const *assignments)
{
    struct error error;
    struct search_settings settings = settings_default();
    assert_true(settings_choose(&settings, method, "tuned", &error));
    assert_true(settings_assign(&settings, "polish=0", &error));
    for (; *assignments; assignments++)
        assert_true(settings_assign(&settings, *assignments, &error));

    f->puzzle = sample_parse("sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\n");
    f->solver = settings.method->solvers[PRESET_TUNED];
    f->run = (struct run){.settings = settings,
                          .rng = rng_seeded(1),
                          .parameters = f->solver->parameters,
                          .lowest = SIZE_MAX};
    run_reassess(&f->run);
    struct grid grid = grid_new(f->puzzle);
    f->population = f->solver->start(&f->run, &grid, &error);
    grid_free(&grid);
    while (f->population->founded < SIZE)
        f->solver->step(f->population);
}

static void release(struct fixture *f)
{
    f->solver->free(f->population);
    puzzle_free(f->puzzle);
}

static void assert_board_has(const struct fixture *f, const uint32_t *genes)
{
    for (size_t gene = 0; gene < GENES; gene++)
        if (genes[gene] != NO_OPTION)
            assert_int_equal(f->population->genome->genes[gene], genes[gene]);
}

TEST(full_trust_takes_a_particle_to_that_guide)
{
    static const char *const trusts[GUIDE_COUNT] = {"own-best=1", "group-best=1", "global-best=1"};
    static const size_t guides[GUIDE_COUNT] = {0, 2, 5}; /* the groups are the even and the odd */
    for (size_t guide = 0; guide < GUIDE_COUNT; guide++) {
        struct fixture f;
        found(&f, "gpso",
              (const char *const[]){"own-best=0", "group-best=0", "global-best=0", "random=0",
                                    trusts[guide], NULL});
        struct particle *particles = ((struct swarm *)f.population)->particles;
        f.solver->step(f.population); /* makes room for the children */
        particles[2].best.cost = 1;
        particles[5].best.cost = 0;
        member_swap(&f.population->members[0], &f.population->members[1]);
        f.population->breeder->breed(f.population, 0);
        assert_board_has(&f, particles[guides[guide]].best.genes);
        release(&f);
    }
}

TEST(inertia_keeps_a_velocity_and_none_drops_it)
{
    for (int kept = 0; kept <= 1; kept++) {
        struct fixture f;
        found(&f, "pso",
              (const char *const[]){"own-best=0", "group-best=0", "global-best=0", "random=0",
                                    kept ? "inertia=1" : "inertia=0", NULL});
        const struct member *members = f.population->members;
        memcpy(((struct swarm *)f.population)->particles[0].velocity, members[1].genes,
               GENES * sizeof(uint32_t));
        f.population->breeder->breed(f.population, 0);
        assert_board_has(&f, members[kept].genes);
        release(&f);
    }
}

TEST(repulsion_moves_a_particle_off_what_the_others_remember)
{
    for (int repelled = 0; repelled <= 1; repelled++) {
        struct fixture f;
        found(&f, "rpso",
              (const char *const[]){"random=0", repelled ? "repulsion=1" : "repulsion=0", NULL});
        const uint32_t *place = f.population->members[0].genes;
        for (size_t i = 0; i < SIZE; i++)
            memcpy(((struct swarm *)f.population)->particles[i].best.genes, place,
                   GENES * sizeof *place);
        f.population->breeder->breed(f.population, 0);
        assert_int_equal(memcmp(f.population->genome->genes, place, GENES * sizeof *place) != 0,
                         repelled);
        release(&f);
    }
}

TEST(children_of_the_genetic_algorithm_replace_the_worst)
{
    static const size_t before[SIZE] = {5, 8, 1, 7, 3, 2, 6, 4};
    static const size_t after[SIZE] = {1, 2, 3, 4, 5, 6, 21, 20};
    struct fixture f;
    found(&f, "ga", (const char *const[]){"replacement=0.25", NULL});
    f.solver->step(f.population);
    assert_int_equal(f.population->brood, 2);
    for (size_t i = 0; i < SIZE; i++)
        f.population->members[i].cost = before[i];
    f.population->children[0].cost = 20;
    f.population->children[1].cost = 21;
    f.population->breeder->select(f.population);
    for (size_t i = 0; i < SIZE; i++)
        assert_int_equal(f.population->members[i].cost, after[i]);
    release(&f);
}

TEST(without_breeding_or_local_search_no_member_changes)
{
    static const char *const names[] = {"de", "bwo", "ga", "pso", "rpso", "gpso"};
    for (size_t name = 0; name < COUNT_OF(names); name++) {
        struct fixture f;
        found(&f, names[name], (const char *const[]){"breeding=off", NULL});
        uint64_t hashes[SIZE];
        for (size_t i = 0; i < SIZE; i++)
            hashes[i] = f.population->members[i].hash;
        while (f.run.progress.generation < 20)
            f.solver->step(f.population);
        for (size_t i = 0; i < SIZE; i++)
            assert_int_equal(f.population->members[i].hash, hashes[i]);
        release(&f);
    }
}

/* Leaves each member one gene of a solution, the one with its own number, and makes that number
 * its cost. No genes then clash, so those of a child tell whom it came from. */
static void deal_genes(struct fixture *f, uint32_t solution[GENES])
{
    struct genome *genome = f->population->genome;
    while (genome->cost)
        genome_improve(genome);
    genome_copy_genes(genome, solution, genome->genes);
    for (size_t i = 0; i < SIZE; i++) {
        f->population->members[i].cost = i;
        for (size_t gene = 0; gene < GENES; gene++)
            f->population->members[i].genes[gene] = gene == i ? solution[gene] : NO_OPTION;
    }
}

/* A bit for each gene that is no gap. */
static unsigned held_in(const uint32_t *genes)
{
    unsigned held = 0;
    for (size_t gene = 0; gene < GENES; gene++)
        held |= (unsigned)(genes[gene] != NO_OPTION) << gene;
    return held;
}

static unsigned breed(struct fixture *f, size_t child)
{
    f->population->breeder->breed(f->population, child);
    return held_in(f->population->genome->genes);
}

TEST(a_mutant_is_its_base_plus_the_difference_between_two_others)
{
    for (int scaled = 0; scaled <= 1; scaled++) {
        struct fixture f;
        uint32_t solution[GENES];
        found(&f, "de", (const char *const[]){"cr=1", scaled ? "f=1" : "f=0", NULL});
        deal_genes(&f, solution);

        const uint32_t *parents[PARENT_COUNT];
        struct rng before = f.run.rng;
        population_pick_parents(f.population, 0, parents);
        f.run.rng = before; /* so that breeding picks the same */
        unsigned expected = held_in(parents[TARGET]) | held_in(parents[BASE]) |
                            (scaled ? held_in(parents[PLUS]) : 0);
        for (size_t i = 0; i < SIZE; i++) { /* what the two share is no difference */
            uint32_t *genes = f.population->members[i].genes;
            if (genes == parents[PLUS] || genes == parents[MINUS])
                genes[SIZE] = solution[SIZE];
        }
        assert_int_equal(breed(&f, 0), expected);
        release(&f);
    }
}

TEST(without_crossover_a_child_still_takes_one_gene_of_the_mutant)
{
    struct fixture f;
    uint32_t solution[GENES];
    found(&f, "de", (const char *const[]){"cr=0", NULL});
    deal_genes(&f, solution);
    f.population->members[0].genes[0] = NO_OPTION;
    for (size_t i = 1; i < SIZE; i++)
        genome_copy_genes(f.population->genome, f.population->members[i].genes, solution);
    for (int round = 0; round < ROUNDS; round++)
        assert_int_equal(__builtin_popcount(breed(&f, 0)), 1);
    release(&f);
}

TEST(a_child_takes_its_members_place_unless_it_is_worse)
{
    struct fixture f;
    found(&f, "de", (const char *const[]){NULL});
    f.solver->step(f.population); /* makes room for the children */
    const uint32_t *expected[SIZE];
    for (size_t i = 0; i < SIZE; i++) {
        f.population->members[i].cost = 3;
        f.population->children[i].cost = i;
        expected[i] = (i <= 3 ? f.population->children : f.population->members)[i].genes;
    }
    f.population->breeder->select(f.population);
    for (size_t i = 0; i < SIZE; i++)
        assert_ptr_equal(f.population->members[i].genes, expected[i]);
    release(&f);
}

TEST(each_twin_takes_after_one_parent_and_blends_in_the_other)
{
    for (int blended = 0; blended <= 1; blended++) {
        struct fixture f;
        uint32_t solution[GENES];
        found(&f, "bwo", (const char *const[]){blended ? "blend=1" : "blend=0", NULL});
        deal_genes(&f, solution);
        unsigned first = breed(&f, 0);
        unsigned second = breed(&f, 1);
        struct couple couple = ((struct widows *)f.population)->couples[0];
        unsigned mother = 1U << couple.mother;
        unsigned father = 1U << couple.father;
        assert_true(couple.mother < couple.father);
        assert_int_equal(first, blended ? mother | father : mother);
        assert_int_equal(second, blended ? mother | father : father);
        release(&f);
    }
}

TEST(any_member_but_the_worst_can_win_a_tournament)
{
    struct fixture f;
    uint32_t solution[GENES];
    found(&f, "ga", (const char *const[]){"crossover=0", "mutation=0", NULL});
    deal_genes(&f, solution);
    unsigned winners = 0;
    for (int round = 0; round < ROUNDS; round++)
        winners |= breed(&f, 0);
    assert_int_equal(winners, (1U << (SIZE - 1)) - 1);
    release(&f);
}

TEST(a_restart_takes_a_schedule_back_to_its_start)
{
    struct fixture f;
    size_t index;
    found(&f, "de", (const char *const[]){"cr=0..1/4", NULL});
    assert_true(settings_find(&f.run.settings, "cr", &index, &(struct error){0}));
    run_end_generation(&f.run);
    run_end_generation(&f.run);
    assert_true(f.run.values[index] == 0.5);
    run_restart(&f.run);
    assert_true(f.run.values[index] == 0);
    run_end_generation(&f.run);
    assert_true(f.run.values[index] == 0.25);
    release(&f);
}

TEST(the_annealer_cools_by_a_steady_factor_over_ever_longer_cycles)
{
    static const char *const assignments[] = {"hot=64", "cold=4", "cycle=2", "growth=2"};
    static const double temperatures[] = {16, 64, 32, 16, 8, 64}; /* after each generation */
    struct error error;
    struct search_settings settings = settings_default();
    assert_true(settings_choose(&settings, "sa", "tuned", &error));
    for (size_t i = 0; i < COUNT_OF(assignments); i++)
        assert_true(settings_assign(&settings, assignments[i], &error));
    struct puzzle *puzzle = sample_parse(samples[KIND_KAKURO].text);
    struct grid grid = grid_new(puzzle);
    struct search *search = search_start(&grid, &settings, NULL, &error);
    for (size_t i = 0; i < COUNT_OF(temperatures); i++) {
        search_finish_generation(search, &(struct budget){0});
        struct figure figure = search_progress(search).figures[0];
        assert_string_equal(figure.label, "temperature");
        assert_float_equal(figure.value, temperatures[i], 1e-3);
    }
    assert_int_equal(search_progress(search).events[SEARCH_REHEAT], 2);
    search_free(search);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(crossover_adds_the_genes_of_one_father_to_the_mothers)
{
    struct fixture f;
    uint32_t solution[GENES];
    found(&f, "ga", (const char *const[]){"crossover=1", "mutation=0", NULL});
    deal_genes(&f, solution);
    int most = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int parents = __builtin_popcount(breed(&f, 0));
        most = MAX(most, parents);
    }
    assert_int_equal(most, 2);
    release(&f);
}

TEST(a_mutant_spider_has_any_one_gene_redrawn)
{
    struct fixture f;
    uint32_t solution[GENES];
    found(&f, "bwo", (const char *const[]){NULL});
    deal_genes(&f, solution);
    breed(&f, 0); /* pairs the couples */
    size_t after_twins = 2 * ((struct widows *)f.population)->couple_count;
    unsigned seen = 0;
    for (int round = 0; round < ROUNDS; round++) {
        unsigned held = breed(&f, after_twins);
        assert_in_range(__builtin_popcount(held), 1, 2);
        seen |= held;
    }
    assert_int_equal(seen, (1U << GENES) - 1);
    release(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_trust_takes_a_particle_to_that_guide),
        cmocka_unit_test(inertia_keeps_a_velocity_and_none_drops_it),
        cmocka_unit_test(repulsion_moves_a_particle_off_what_the_others_remember),
        cmocka_unit_test(children_of_the_genetic_algorithm_replace_the_worst),
        cmocka_unit_test(without_breeding_or_local_search_no_member_changes),
        cmocka_unit_test(a_mutant_is_its_base_plus_the_difference_between_two_others),
        cmocka_unit_test(without_crossover_a_child_still_takes_one_gene_of_the_mutant),
        cmocka_unit_test(a_child_takes_its_members_place_unless_it_is_worse),
        cmocka_unit_test(each_twin_takes_after_one_parent_and_blends_in_the_other),
        cmocka_unit_test(any_member_but_the_worst_can_win_a_tournament),
        cmocka_unit_test(a_restart_takes_a_schedule_back_to_its_start),
        cmocka_unit_test(the_annealer_cools_by_a_steady_factor_over_ever_longer_cycles),
        cmocka_unit_test(crossover_adds_the_genes_of_one_father_to_the_mothers),
        cmocka_unit_test(a_mutant_spider_has_any_one_gene_redrawn),
    };
    return RUN_TESTS(tests);
}
