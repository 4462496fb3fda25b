#include "support/test.h"

#include "evolve/tuned/swarm.h"
#include "support/samples.h"

#include <string.h>

enum {
    GENES = 16, /* the cells of an empty 4x4 Sudoku */
    SIZE = 8,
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
            assert_int_equal(f->population->board->genes[gene], genes[gene]);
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
        assert_int_equal(memcmp(f.population->board->genes, place, GENES * sizeof *place) != 0,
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_trust_takes_a_particle_to_that_guide),
        cmocka_unit_test(inertia_keeps_a_velocity_and_none_drops_it),
        cmocka_unit_test(repulsion_moves_a_particle_off_what_the_others_remember),
        cmocka_unit_test(children_of_the_genetic_algorithm_replace_the_worst),
        cmocka_unit_test(without_breeding_or_local_search_no_member_changes),
    };
    return RUN_TESTS(tests);
}
