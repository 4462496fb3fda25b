#include "support/watch_scene.h"

#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "screens/watch/pace.h"
#include "support/pattern.h"
#include "support/snapshot.h"

struct scene *scene_new(enum kind kind, int size)
{
    static char title[] = "Test";
    struct scene *scene = xcalloc(1, sizeof *scene);
    scene->game = pattern_game(kind, size);
    struct puzzle *puzzle = scene->game->puzzle;
    scene->view = (struct watch_view){.puzzle = puzzle,
                                      .title = title,
                                      .lineup = {1, {settings_default()}, 0},
                                      .orders = {.speed = SPEED_NORMAL}};

    struct board_snapshot board = {0};
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (cell % 7 != 3 || puzzle->givens[cell])
            board.values[cell] = scene->game->solution[cell];
        board.glow[cell] = cell == 1;
    }
    board.values[puzzle->cell_count - 1] = board.values[puzzle->cell_count - 2];

    struct live_report *report = &scene->report;
    report->stage = LIVE_STARTED;
    report->boards[LIVE_BEST] = board;
    report->cpu_seconds = 0.0041;
    report->diversity = 0.31;
    report->progress = (struct search_progress){.evaluations = 19208,
                                                .generation = 96,
                                                .stale = 6,
                                                .best_cost = 4,
                                                .mean_cost = 8.2,
                                                .population = 10,
                                                .distinct = 9,
                                                .open_cells = 54};
    for (size_t i = 0; i < report->progress.population; i++)
        report->progress.member_costs[i] = 4 + (i + 3) * 7 % 10;
    for (uint64_t at = 10; at < report->progress.evaluations; at += trace_gap(at)) {
        trace_add(&report->best, at, floor(4 + 900 / (double)at));
        trace_add(&report->mean, at, floor(8 + 4000 / (double)(at + 40)));
    }
    return scene;
}

struct canvas *scene_draw(struct scene *scene, int width, int height, bool unicode)
{
    canvas_free(&scene->canvas);
    scene->canvas = snapshot_canvas(width, height);
    scene->canvas.unicode = scene->canvas.colour = unicode;
    watch_view_draw(&scene->view, &scene->report, &scene->canvas);
    return &scene->canvas;
}

void scene_free(struct scene *scene)
{
    game_free(scene->game);
    canvas_free(&scene->canvas);
    free(scene);
}
