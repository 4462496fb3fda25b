/* What every solver tells an observer, on every kind, against what it did. */
#include "support/test.h"

#include <stdlib.h>

#include "evolve/parts/widow.h"
#include "evolve/search.h"
#include "evolve/tuned/weighted.h"
#include "support/planted.h"
#include "support/samples.h"

enum {
    STEPS = 250,
    MEMBERS = 8,
    MOST_CELLS = 256,
    PANEL_WIDTH = 40,
    NUMBER_WIDTH = 8, /* with the space around it */
};

struct witness {
    struct operation last;
    size_t count;
};

static void notice(void *owner, const struct operation *operation)
{
    struct witness *witness = owner;
    witness->last = *operation;
    witness->count++;
}

static const struct operation_stage *find_stage(const struct operation *operation, const char *name)
{
    for (size_t i = 0; i < operation->stage_count; i++)
        if (!strcmp(operation->stages[i].name, name))
            return &operation->stages[i];
    return NULL;
}

static double number_in(const struct operation_stage *stage, const char *label)
{
    for (size_t i = 0; i < stage->line_count; i++)
        if (!strncmp(stage->lines[i].label.text, label, strlen(label)))
            return stage->lines[i].numbers[0];
    fail_msg("%s has no line \"%s\"", stage->name, label);
    return 0;
}

static void check_wording(const struct operation *operation)
{
    assert_true(operation->stage_count > 0);
    assert_true(operation->heat <= 0 || operation->temperature > 0);
    for (size_t i = 0; i < operation->stage_count; i++) {
        const struct operation_stage *stage = &operation->stages[i];
        assert_in_range(strlen(stage->sentence), 1, SENTENCE_SIZE / 2 + PANEL_WIDTH);
        assert_int_equal(stage->sentence[strlen(stage->sentence) - 1], '.');
        assert_true(strlen(stage->title.text) <= PANEL_WIDTH);
        for (size_t j = 0; j < stage->line_count; j++)
            assert_true(strlen(stage->lines[j].label.text) + NUMBER_WIDTH +
                            strlen(stage->lines[j].remark.text) <=
                        PANEL_WIDTH);
    }
    for (size_t i = 0; i < operation->role_count; i++)
        if (operation->roles[i].member < operation->member_count)
            assert_int_equal(operation->roles[i].cost,
                             operation->member_costs[operation->roles[i].member]);
}

typedef void trial_fn(const struct grid *grid, const struct search_settings *settings);

/* With every method that has the parameters, which NULL ends, in each preset and on each kind. */
static void try_all(trial_fn *trial, bool with_pure, const char *const *assignments)
{
    for (size_t which = 0; which < 2 * (size_t)KIND_COUNT; which++) {
        const struct sample *set = which < KIND_COUNT ? samples : small_samples;
        struct planted planted = {sample_parse(set[which % KIND_COUNT].text), NULL};
        assert_true(planted.puzzle->cell_count <= MOST_CELLS);
        struct grid grid = grid_new(planted.puzzle);
        for (size_t method = 0; method < method_count; method++) {
            for (enum preset preset = 0; preset < PRESET_COUNT; preset++) {
                struct search_settings settings = {.seed = which};
                settings_use(&settings, &methods[method], preset);
                bool fits = settings.preset == preset && (with_pure || preset != PRESET_PURE);
                for (size_t i = 0; assignments[i]; i++)
                    fits &= settings_assign(&settings, assignments[i], &(struct error){0});
                settings_assign(&settings, "population=8", &(struct error){0});
                if (fits)
                    trial(&grid, &settings);
            }
        }
        grid_free(&grid);
        planted_free(&planted);
    }
}

static void compare_runs(const struct grid *grid, const struct search_settings *settings)
{
    struct witness *witness = xcalloc(1, sizeof *witness);
    struct search *plain = search_start(grid, settings, NULL, &(struct error){0});
    struct search *watched = search_start(grid, settings, NULL, &(struct error){0});
    while (search_progress(watched).steps < STEPS) {
        search_observe(watched, &(struct observer){notice, witness});
        size_t count = witness->count;
        while (witness->count == count && search_advance(watched, 1, NULL) == SEARCH_RUNNING)
            continue;
        if (witness->count == count)
            break;
        assert_int_equal(witness->count, count + 1);
        check_wording(&witness->last);
        search_advance(watched, 1, NULL);
        search_observe(watched, NULL);
        search_advance(watched, count % 3, NULL);
    }
    struct search_progress seen = search_progress(watched);
    assert_true(witness->count || seen.state != SEARCH_RUNNING);
    assert_int_equal(search_advance(plain, seen.steps, NULL), seen.state);
    struct search_progress unseen = search_progress(plain);
    assert_int_equal(seen.evaluations, unseen.evaluations);
    assert_int_equal(seen.local_gain, unseen.local_gain);
    assert_true(seen.mean_cost == unseen.mean_cost);

    uint8_t one[MOST_CELLS];
    uint8_t other[MOST_CELLS];
    search_current(plain, one);
    search_current(watched, other);
    assert_memory_equal(one, other, grid->puzzle->cell_count);
    search_free(plain);
    search_free(watched);
    free(witness);
}

TEST(an_observer_that_comes_and_goes_changes_no_run)
{
    try_all(compare_runs, true, (const char *const[]){NULL});
    try_all(compare_runs, false, (const char *const[]){"between=anneal", "fitness=filled", NULL});
}

struct board {
    uint8_t values[MOST_CELLS];
    size_t cost;
};

/* A solver that is stepped by hand, so that its state can be seen. */
struct bench {
    struct run run;
    const struct solver *solver;
    void *state;
    size_t cells;
    struct witness witness;
    struct board before, bred; /* the board in work: before this step, and when first costed */
    struct board members[MEMBERS], heirs[MEMBERS]; /* this generation's; the next's, as reported */
    uint64_t eaten;                                /* as reported */
};

static struct board current_board(const struct bench *bench)
{
    struct board board = {0};
    struct search_progress progress = {0};
    bench->solver->current(bench->state, board.values);
    bench->solver->report(bench->state, &progress);
    board.cost = bench->solver->member ? ((struct population *)bench->state)->genome->cost
                                       : (size_t)progress.mean_cost;
    return board;
}

static struct board member_board(const struct bench *bench, size_t member)
{
    struct board board = {.cost = ((struct population *)bench->state)->members[member].cost};
    bench->solver->member(bench->state, member, board.values);
    return board;
}

static void check_board(const struct bench *bench, struct board board, const uint8_t *values,
                        size_t cost)
{
    assert_memory_equal(board.values, values, bench->cells);
    assert_int_equal(board.cost, cost);
}

static void check_move(const struct bench *bench, const struct operation *operation)
{
    check_board(bench, bench->before, operation->parent, operation->parent_cost);
    if (operation->accepted)
        check_board(bench, current_board(bench), operation->child, operation->child_cost);
    else
        check_board(bench, current_board(bench), operation->parent, operation->parent_cost);
    for (size_t cell = 0; cell < bench->cells; cell++)
        assert_int_equal(operation->touched[cell],
                         operation->parent[cell] != operation->child[cell]);

    const struct operation_stage *decide = find_stage(operation, "decide");
    if (decide && decide->line_count > 1)
        assert_int_equal(operation->accepted,
                         number_in(decide, "drawn") < number_in(decide, "chance"));
    assert_true(decide ? operation->heat >= 0 && operation->heat <= 1 : operation->heat < 0);
}

static void check_donors(const struct bench *bench, const struct operation *operation)
{
    for (size_t cell = 0; cell < bench->cells; cell++)
        assert_true(operation->touched[cell] || !operation->unspliced[cell] ||
                    operation->unspliced[cell] == operation->parent[cell]);
    if (operation->cell == NO_CELL)
        return;
    const struct stage_line *lines = find_stage(operation, "mutate")->lines;
    for (size_t role = TARGET; role < PARENT_COUNT; role++)
        assert_int_equal(lines[role].numbers[0],
                         bench->members[operation->roles[role].member].values[operation->cell]);
    double mutant = lines[PARENT_COUNT].numbers[0];
    double a = lines[BASE].numbers[0];
    double b = lines[PLUS].numbers[0];
    uint8_t taken = operation->unspliced[operation->cell];
    if (bench->run.settings.preset == PRESET_PAPER) {
        assert_true(mutant == round(a + 0.3 * (b - lines[MINUS].numbers[0])));
    } else {
        assert_true(mutant == a || mutant == b);
        assert_true(!taken || taken == operation->parent[operation->cell] || taken == mutant);
    }
}

/* Of the member that an accepted child replaces. */
static size_t place_at_stake(const struct operation *operation)
{
    const struct operation_role *last = &operation->roles[operation->role_count - 1];
    return last->mark == 'x' ? last->member : operation->roles[0].member;
}

static void check_heirs(const struct bench *bench)
{
    bool found[MEMBERS] = {false};
    for (size_t member = 0; member < MEMBERS; member++) {
        struct board board = member_board(bench, member);
        size_t heir = 0;
        while (heir < MEMBERS &&
               (found[heir] || bench->heirs[heir].cost != board.cost ||
                memcmp(bench->heirs[heir].values, board.values, bench->cells) != 0))
            heir++;
        assert_true(heir < MEMBERS);
        found[heir] = true;
    }
}

static void check_eating(struct bench *bench, const struct operation *operation)
{
    const struct widows *widows = bench->state;
    const struct operation_stage *eat = find_stage(operation, "eat");
    if (eat)
        assert_int_equal(!strcmp(eat->lines[eat->line_count - 1].remark.text, "eats her"),
                         (double)operation->child_cost < number_in(eat, "mother"));
    const struct operation_stage *cull = find_stage(operation, "cull");
    if (cull)
        bench->eaten += (uint64_t)(number_in(cull, "mates") + number_in(cull, "mothers") +
                                   number_in(cull, "young"));
    assert_int_equal(bench->eaten,
                     widows->fathers_eaten + widows->mothers_eaten + widows->young_eaten);
}

static void check_child(struct bench *bench, const struct operation *operation)
{
    const struct population *population = bench->state;
    struct board child = current_board(bench);
    check_board(bench, child, operation->child, operation->child_cost);
    check_board(bench, bench->bred, operation->bred, operation->bred_cost);
    check_board(bench, bench->members[operation->roles[0].member], operation->parent,
                operation->parent_cost);
    for (size_t member = 0; member < MEMBERS; member++)
        assert_int_equal(operation->member_costs[member], bench->members[member].cost);

    const struct operation_stage *polish = find_stage(operation, "polish");
    assert_int_equal(polish != NULL, population->moves_left < population->moves);
    if (polish)
        assert_true(number_in(polish, "gain by local") ==
                    (double)bench->bred.cost - (double)child.cost);
    if (find_stage(operation, "cross"))
        check_donors(bench, operation);

    if (bench->solver->free == widow_free && population->breeding) {
        check_eating(bench, operation);
        return;
    }
    if (operation->accepted)
        bench->heirs[place_at_stake(operation)] = child;
    if (!population->born && !population->moves_left)
        check_heirs(bench);
}

static void step_population(struct bench *bench)
{
    const struct population *population = bench->state;
    const struct population before = *population;
    const struct search_progress was = bench->run.progress;
    size_t count = bench->witness.count;
    bench->solver->step(bench->state);
    const struct search_progress *now = &bench->run.progress;
    bool restarted = now->events[SEARCH_RESTART] > was.events[SEARCH_RESTART];
    bool founding = before.founded < MEMBERS || restarted;
    bool raising = !founding && !before.unoptimised;

    if (raising && !before.moves_left) {
        bench->bred = current_board(bench);
        for (size_t i = 0; !before.born && i < MEMBERS; i++)
            bench->members[i] = bench->heirs[i] = member_board(bench, i);
    }
    if (raising)
        assert_int_equal(now->local_evaluations - was.local_evaluations,
                         before.moves_left ? now->evaluations - was.evaluations : 0);
    assert_int_equal(now->gain - was.gain, was.best_cost - now->best_cost);
    if (raising)
        assert_int_equal(now->local_gain - was.local_gain,
                         before.moves_left ? now->gain - was.gain : 0);

    bool ended = founding ? restarted || population->founded == MEMBERS : !population->moves_left;
    assert_int_equal(bench->witness.count - count, ended || now->state == SEARCH_SOLVED);
    if (bench->witness.count == count)
        return;
    const struct operation *operation = &bench->witness.last;
    check_wording(operation);
    if (raising)
        check_child(bench, operation);
    else
        check_board(bench, current_board(bench), operation->child, operation->child_cost);
    if (founding && now->state == SEARCH_RUNNING)
        assert_non_null(find_stage(operation, restarted ? "restart" : "start"));
}

static void step_board(struct bench *bench)
{
    size_t count = bench->witness.count;
    bench->before = current_board(bench);
    bench->solver->step(bench->state);
    assert_int_equal(bench->witness.count, count + 1);
    check_wording(&bench->witness.last);
    check_move(bench, &bench->witness.last);
}

static void follow_run(const struct grid *grid, const struct search_settings *settings)
{
    struct bench *bench = xcalloc(1, sizeof *bench);
    const struct observer observer = {notice, &bench->witness};
    bench->solver = settings->method->solvers[settings->preset];
    bench->cells = grid->puzzle->cell_count;
    bench->run = (struct run){
        .settings = *settings,
        .rng = rng_seeded(settings->seed),
        .progress = {.best_cost = SIZE_MAX, .open_cells = grid_open_count(grid)},
        .lowest = SIZE_MAX,
        .parameters = bench->solver->parameters,
        .observer = &observer,
        .draft = xcalloc(1, sizeof(struct operation)),
    };
    run_reassess(&bench->run);
    bench->state = bench->solver->start(&bench->run, grid, &(struct error){0});
    for (size_t i = 0; i < STEPS && bench->run.progress.state == SEARCH_RUNNING; i++) {
        if (bench->solver->member)
            step_population(bench);
        else
            step_board(bench);
    }
    bench->solver->free(bench->state);
    free(bench->run.draft);
    free(bench);
}

TEST(what_is_reported_is_what_the_solver_did)
{
    try_all(follow_run, false, (const char *const[]){NULL});
}

TEST(restarts_are_reported)
{
    try_all(follow_run, false, (const char *const[]){"patience=1", "polish=0", NULL});
}

TEST(the_control_and_the_optimisations_between_generations_are_reported)
{
    try_all(follow_run, false, (const char *const[]){"breeding=off", "polish=0.05", NULL});
    try_all(follow_run, false, (const char *const[]){"between=local", NULL});
}

TEST(a_rejected_move_is_shown_as_it_would_have_been_made)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct planted planted = {sample_parse(samples[kind].text), NULL};
        struct grid grid = grid_new(planted.puzzle);
        struct run run = {.parameters = (const struct parameter *const[]){NULL}};
        struct weighted_genome *weighted =
            weighted_new(sizeof *weighted, &run, &grid, &(struct error){0});
        struct genome *genome = &weighted->genome;
        for (size_t i = 0; i < STEPS; i++) {
            uint32_t option = genome->model->draw(genome, genome_random_gene(genome));
            size_t cost = packing_preview(&weighted->packing, option, genome->undo);
            packing_insert(&weighted->packing, option);
            assert_int_equal(cost, weighted->packing.cost);
            assert_memory_equal(genome->undo, genome->genes, genome->gene_count * sizeof option);
        }
        genome_free(weighted);
        grid_free(&grid);
        planted_free(&planted);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_observer_that_comes_and_goes_changes_no_run),
        cmocka_unit_test(what_is_reported_is_what_the_solver_did),
        cmocka_unit_test(restarts_are_reported),
        cmocka_unit_test(the_control_and_the_optimisations_between_generations_are_reported),
        cmocka_unit_test(a_rejected_move_is_shown_as_it_would_have_been_made),
    };
    return RUN_TESTS(tests);
}
