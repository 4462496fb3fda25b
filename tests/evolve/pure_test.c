/* The pure presets: each operator, as its report shows it, and the report against the solver. */
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "evolve/preferences.h"
#include "evolve/pure/pool.h"
#include "evolve/search.h"
#include "support/child.h"
#include "support/samples.h"

enum {
    OPERATIONS = 120,
    PANEL_WIDTH = 40,
};

static const double CLOSE = 1e-5;

/* A solver driven directly, so that its pool can be read. */
struct rig {
    struct puzzle *puzzle;
    struct run run;
    const struct solver *solver;
    struct pool *pool;
    struct observer observer;
    struct operation seen, draft;
};

static void keep_operation(void *owner, const struct operation *operation)
{
    *(struct operation *)owner = *operation;
}

/* The first word is the method, and the others are assignments. */
static struct search_settings settings_of(const char *const *words)
{
    struct search_settings settings = settings_default();
    assert_true(settings_choose(&settings, *words, "pure", &(struct error){0}));
    while (*++words)
        assert_true(settings_assign(&settings, *words, &(struct error){0}));
    return settings;
}

/* With all its members founded. */
static struct rig *rig_new(enum kind kind, const char *const *words)
{
    struct rig *rig = xcalloc(1, sizeof *rig);
    struct search_settings settings = settings_of(words);
    rig->puzzle = sample_parse(samples[kind].text);
    rig->solver = settings.method->solvers[PRESET_PURE];
    rig->observer = (struct observer){keep_operation, &rig->seen};
    struct grid grid = grid_new(rig->puzzle);
    rig->run = (struct run){
        .settings = settings,
        .rng = rng_seeded(1),
        .progress = {.best_cost = SIZE_MAX, .open_cells = grid_open_count(&grid)},
        .parameters = rig->solver->parameters,
        .lowest = SIZE_MAX,
        .observer = &rig->observer,
        .draft = &rig->draft,
    };
    run_reassess(&rig->run);
    rig->pool = rig->solver->start(&rig->run, &grid, &(struct error){0});
    while (rig->pool->founded < rig->pool->size)
        rig->solver->step(rig->pool);
    grid_free(&grid);
    return rig;
}

static void rig_free(struct rig *rig)
{
    rig->solver->free(rig->pool);
    puzzle_free(rig->puzzle);
    free(rig);
}

/* Makes one operation for the first member, with every key of each member set to one number. */
static void operate_on(struct rig *rig, const float keys[4])
{
    for (size_t member = 0; member < rig->pool->size; member++)
        for (size_t key = 0; key < rig->pool->decoder.key_count; key++)
            rig->pool->members[member].keys[key] = keys[member];
    rig->pool->turn = 0;
    rig->solver->step(rig->pool);
}

/* What a line says of the lowest candidate of the cell in hand. */
static double key_shown(const struct rig *rig, size_t stage, size_t line)
{
    int digit = lowest_digit(rig->pool->decoder.start.candidates[rig->seen.cell]);
    assert_int_equal(rig->seen.stages[stage].lines[line].type, LINE_KEYS);
    return rig->seen.stages[stage].lines[line].numbers[digit - 1];
}

/* The child that the last operation reported has `inside` in the patch, and `outside` elsewhere. */
static void assert_child_keys(const struct rig *rig, double inside, double outside)
{
    const struct pool *pool = rig->pool;
    const float *keys = rig->seen.accepted ? pool->members[0].keys : pool->children[0].keys;
    for (size_t cell = 0; cell < rig->puzzle->cell_count; cell++)
        FOR_EACH_KEY (key, &pool->decoder, cell)
            assert_true(fabs(keys[key] - (rig->seen.touched[cell] ? inside : outside)) < CLOSE);
}

static const float EXAMPLE[4] = {0.125F, 0.5F, 0.75F, 0.25F};

TEST(de_gives_the_patch_a_plus_f_times_b_less_c)
{
    struct rig *rig = rig_new(KIND_KENKEN, ARGS("de", "population=4", "f=0.4"));
    operate_on(rig, EXAMPLE);
    double donors[3];
    for (size_t i = 0; i < 3; i++) {
        donors[i] = EXAMPLE[rig->seen.roles[i + 1].member];
        assert_true(key_shown(rig, 1, i) == donors[i]);
    }
    assert_true(donors[0] + donors[1] + donors[2] == 1.5);
    double mutant = donors[0] + 0.4 * (donors[1] - donors[2]);
    assert_true(fabs(key_shown(rig, 1, 3) - mutant) < CLOSE);
    assert_child_keys(rig, mutant, EXAMPLE[0]);
    rig_free(rig);

    rig = rig_new(KIND_KENKEN, ARGS("de", "cr=1"));
    rig->solver->step(rig->pool);
    assert_int_equal(rig->pool->patch.size, rig->run.progress.open_cells);
    rig_free(rig);
}

TEST(des_base_wins_a_tournament_and_its_patch_is_where_the_two_do_not_agree)
{
    struct rig *rig = rig_new(KIND_SUDOKU, ARGS("de", "tournament=200", "stress=0"));
    const struct operation *seen = &rig->seen;
    size_t crossed = 0;
    for (size_t i = 0; i < OPERATIONS && rig->run.progress.state == SEARCH_RUNNING; i++) {
        rig->solver->step(rig->pool);
        size_t base = seen->roles[1].member;
        for (size_t member = 0; member < rig->pool->size; member++)
            if (member != seen->roles[0].member)
                assert_true(seen->member_costs[base] <= seen->member_costs[member]);
        for (size_t cell = 0; cell < rig->puzzle->cell_count; cell++) {
            if (seen->touched[cell] && seen->parent[cell]) {
                assert_int_not_equal(seen->parent[cell], rig->pool->members[base].values[cell]);
                crossed++;
            }
        }
    }
    assert_true(crossed > 0);
    rig_free(rig);
}

TEST(the_widows_twins_mirror_each_other_between_their_parents)
{
    struct rig *rig = rig_new(KIND_KENKEN, ARGS("bwo", "population=4", "reach=0", "mutation=0"));
    operate_on(rig, EXAMPLE);
    double father = EXAMPLE[rig->seen.roles[1].member];
    double first = key_shown(rig, 1, 2);
    assert_true(first > EXAMPLE[0] && first < father);
    assert_true(fabs(first + key_shown(rig, 1, 3) - EXAMPLE[0] - father) < CLOSE);
    assert_contains(rig->seen.stages[2].sentence, "Neither");
    rig_free(rig);
}

TEST(the_widows_mutation_swaps_two_keys_of_a_cell)
{
    struct rig *rig = rig_new(KIND_SUDOKU, ARGS("bwo", "mutation=1"));
    rig->solver->step(rig->pool);
    const struct stage_line *lines = rig->seen.stages[2].lines;
    size_t moved = 0;
    double change = 0;
    for (size_t i = 0; i < MAX_DIGIT; i++) {
        moved += lines[0].numbers[i] != lines[1].numbers[i];
        change += lines[0].numbers[i] - lines[1].numbers[i];
    }
    assert_int_equal(moved, 2);
    assert_true(change == 0);
    rig_free(rig);
}

TEST(the_ga_gives_the_patch_the_keys_of_the_tournaments_winner)
{
    struct rig *rig =
        rig_new(KIND_KENKEN, ARGS("ga", "population=4", "mutation=0", "tournament=99"));
    operate_on(rig, EXAMPLE);
    size_t father = rig->seen.roles[1].member;
    for (size_t member = 1; member < 4; member++)
        assert_true(rig->seen.member_costs[father] <= rig->seen.member_costs[member]);
    assert_child_keys(rig, EXAMPLE[father], EXAMPLE[0]);
    rig_free(rig);
}

/* How far the first particle moves, as a share of the way to where all the others are. */
static double share_flown(const char *const *words)
{
    struct rig *rig = rig_new(KIND_KENKEN, words);
    operate_on(rig, (const float[]){0.125F, 0.5F, 0.5F, 0.5F});
    double from = key_shown(rig, 1, 0);
    double to = key_shown(rig, 1, rig->seen.stages[1].line_count - 1);
    rig_free(rig);
    return (to - from) / (0.5 - from);
}

TEST(a_particle_is_pulled_pushed_or_recombined)
{
#define CALM "population=4", "mutation=0", "own-best=0"
    double pulled = share_flown(ARGS("pso", CALM, "leader=1"));
    assert_true(pulled > 0 && pulled < 1);
    assert_true(fabs(share_flown(ARGS("pso", CALM, "leader=0.5")) - pulled / 2) < 1e-3);
    double pushed = share_flown(ARGS("rpso", CALM, "leader=0", "repulsion=0.01"));
    assert_true(pushed < 0 && pushed > -0.01);
    assert_true(share_flown(ARGS("gpso", CALM, "own=0")) == 1);
    assert_true(share_flown(ARGS("gpso", CALM, "leader=0")) == 0);
}

/* With no stress every gap weighs 1, so the loss is the change in gaps. */
static size_t count_losses_taken(const char *hot, double temperature)
{
    struct rig *rig = rig_new(KIND_KENKEN, ARGS("sa", hot, "cold=100", "stress=0"));
    size_t taken = 0;
    for (size_t i = 0; i < OPERATIONS && rig->run.progress.state == SEARCH_RUNNING; i++) {
        rig->solver->step(rig->pool);
        double loss = (double)rig->seen.child_cost - (double)rig->seen.parent_cost;
        double chance = loss <= 0 ? 1 : temperature > 0 ? exp(-loss / temperature) : 0;
        const struct stage_line *lines = rig->seen.stages[2].lines;
        assert_true(fabs(lines[0].numbers[0] - chance) < CLOSE);
        assert_int_equal(rig->seen.accepted, lines[1].numbers[0] < chance);
        taken += loss > 0 && rig->seen.accepted;
    }
    rig_free(rig);
    return taken;
}

TEST(annealing_takes_a_loss_by_its_chance_and_a_climber_takes_none)
{
    assert_true(count_losses_taken("hot=2", 2) > 0);
    assert_int_equal(count_losses_taken("hot=0", 0), 0);
}

TEST(a_cell_gains_weight_by_the_share_of_members_with_a_gap_there)
{
    struct rig *rig = rig_new(KIND_KENKEN, ARGS("de", "population=4", "stress=2", "decay=0.5"));
    while (!rig->run.progress.generation)
        rig->solver->step(rig->pool);
    for (size_t cell = 0; cell < rig->puzzle->cell_count; cell++) {
        double weight = 1;
        for (size_t member = 0; member < 4; member++)
            weight += rig->pool->members[member].values[cell] ? 0 : 0.25;
        assert_true(rig->pool->weights[cell] == weight);
    }
    rig_free(rig);
}

static const char *const racers[][3] = {
    {"de"}, {"bwo"}, {"sa"}, {"ga"}, {"pso"}, {"rpso"}, {"gpso"}, {"de", "breeding=off"},
};

static size_t count_characters(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += ((unsigned char)*text & 0xC0) != 0x80;
    return count;
}

static void assert_fits_panel(const struct operation_stage *stage)
{
    assert_int_equal(stage->sentence[strlen(stage->sentence) - 1], '.');
    assert_true(count_characters(stage->title.text) <= PANEL_WIDTH);
    for (const struct stage_line *line = stage->lines; line < stage->lines + stage->line_count;
         line++) {
        size_t figures = line->type == LINE_NUMBER ? 4 : line->type == LINE_KEYS ? 18 : 15;
        assert_in_range(count_characters(line->label.text) + figures + strlen(line->remark.text), 1,
                        PANEL_WIDTH);
    }
}

static void check_one_report(struct rig *rig)
{
    const struct specimen *target = &rig->pool->members[rig->pool->turn % rig->pool->size];
    const struct operation *seen = &rig->seen;
    size_t cells = rig->puzzle->cell_count;
    uint8_t before[MAX_GRID_CELLS];
    memcpy(before, target->values, cells);
    bool weighs_gaps_alike = !rig->run.progress.generation;
    rig->solver->step(rig->pool);
    assert_memory_equal(seen->parent, before, cells);
    assert_memory_equal(seen->accepted ? seen->child : before, target->values, cells);
    assert_int_equal(seen->accepted ? seen->child_cost : seen->parent_cost, target->gap_count);
    assert_true(seen->touched[seen->cell] && !before[seen->cell]);
    if (weighs_gaps_alike && seen->heat < 0)
        assert_int_equal(seen->accepted, seen->child_cost <= seen->parent_cost);
    for (size_t i = 0; i < seen->stage_count; i++)
        assert_fits_panel(&seen->stages[i]);
}

TEST(what_is_reported_is_what_was_done)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t racer = 0; racer < COUNT_OF(racers); racer++) {
            struct rig *rig = rig_new(kind, racers[racer]);
            for (size_t i = 0; i < OPERATIONS && rig->run.progress.state == SEARCH_RUNNING; i++)
                check_one_report(rig);
            rig_free(rig);
        }
    }
}

static void ignore_operation(void *owner, const struct operation *operation)
{
    *(size_t *)owner += operation->stage_count;
}

static struct search_progress solve(const struct grid *grid, const struct search_settings *settings,
                                    const struct observer *observer)
{
    struct search *search = search_start(grid, settings, NULL, &(struct error){0});
    search_observe(search, observer);
    assert_int_equal(search_advance(search, 100000, NULL), SEARCH_SOLVED);
    struct search_progress progress = search_progress(search);
    search_free(search);
    return progress;
}

TEST(each_solves_every_kind_with_no_local_search_and_the_same_when_observed)
{
    size_t stages = 0;
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct puzzle *puzzle = sample_parse(samples[kind].text);
        struct grid grid = grid_new(puzzle);
        for (size_t racer = 0; racer < COUNT_OF(racers); racer++) {
            struct search_settings settings = settings_of(racers[racer]);
            struct search_progress alone = solve(&grid, &settings, NULL);
            struct search_progress watched =
                solve(&grid, &settings, &(struct observer){ignore_operation, &stages});
            assert_int_equal(alone.evaluations, watched.evaluations);
            assert_true(alone.mean_cost == watched.mean_cost);
            assert_int_equal(alone.local_evaluations, 0);
        }
        grid_free(&grid);
        puzzle_free(puzzle);
    }
    assert_true(stages > 0);
}

TEST(the_settings_keep_each_presets_parameters_apart)
{
    struct preferences preferences = {0};
    struct error error;
    assert_true(preferences_read(&preferences, "solver.de", "f", "0.9", &error));
    assert_true(preferences_read(&preferences, "solver.de.pure", "f", "0.7", &error));
    assert_false(preferences.preset_named);
    assert_true(preferences_settings(&preferences).values[0].from == 0.9);
    assert_true(preferences_read(&preferences, "solver", "preset", "pure", &error));
    assert_true(preferences.preset_named);
    assert_true(preferences_settings(&preferences).values[0].from == 0.7);
    assert_false(preferences_read(&preferences, "solver.local.pure", "fill", "1", &error));
    assert_contains(error.message, "local has no pure preset, only tuned");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(de_gives_the_patch_a_plus_f_times_b_less_c),
        cmocka_unit_test(des_base_wins_a_tournament_and_its_patch_is_where_the_two_do_not_agree),
        cmocka_unit_test(the_widows_twins_mirror_each_other_between_their_parents),
        cmocka_unit_test(the_widows_mutation_swaps_two_keys_of_a_cell),
        cmocka_unit_test(the_ga_gives_the_patch_the_keys_of_the_tournaments_winner),
        cmocka_unit_test(a_particle_is_pulled_pushed_or_recombined),
        cmocka_unit_test(annealing_takes_a_loss_by_its_chance_and_a_climber_takes_none),
        cmocka_unit_test(a_cell_gains_weight_by_the_share_of_members_with_a_gap_there),
        cmocka_unit_test(what_is_reported_is_what_was_done),
        cmocka_unit_test(each_solves_every_kind_with_no_local_search_and_the_same_when_observed),
        cmocka_unit_test(the_settings_keep_each_presets_parameters_apart),
    };
    return RUN_TESTS(tests);
}
