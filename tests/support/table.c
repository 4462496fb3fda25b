#include "support/table.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "rules/path.h"
#include "screens/app.h"
#include "screens/routes.h"
#include "support/games.h"
#include "support/pattern.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/test.h"

enum {
    PATIENCE_MS = 60000,
};

void tick(struct table *table, double seconds)
{
    table->now += seconds;
    app_tick(table->app, table->now);
    app_draw(table->app, &table->canvas);
}

struct table table_in(const struct store *store, struct game *game)
{
    struct table table = {app_new(routes, action_set_all(), store), game, snapshot_canvas(80, 24),
                          1};
    app_ask(table.app, (struct request){REQUEST_PLAY, .game = table.game});
    tick(&table, 0);
    return table;
}

struct table table_for(struct game *game)
{
    return table_in(&no_store, game);
}

struct table table_new(enum kind kind, int size)
{
    return table_for(pattern_game(kind, size));
}

struct table table_at_chain(void)
{
    struct game *game = games_open(sample_with_chain, NO_NUMBER);
    game_fill_marks(game, span_of_board(game->puzzle), FILL_BY_CLUES);
    struct grid grid = game_grid(game);
    struct budget budget = {0};
    struct engine *engine = engine_new(&grid, true, &budget);
    struct step step = {0};
    while (path_next(engine, game->solution, &budget, &step) && !step.links.count) {
        engine_apply(engine, &step);
        game_apply_step(game, &step);
    }
    step_free(&step);
    engine_free(engine);
    grid_free(&grid);
    return table_for(game);
}

void table_free(struct table *table)
{
    app_free(table->app);
    canvas_free(&table->canvas);
}

void press(struct table *table, uint32_t code)
{
    app_key(table->app, (struct key){code, 0}, table->now);
    app_draw(table->app, &table->canvas);
}

static uint32_t code_of(uint32_t key)
{
    static const uint32_t controls[' '] = {
        ['\t'] = SYMBOL_TAB, ['\r'] = SYMBOL_ENTER, ['\033'] = SYMBOL_ESCAPE};
    return key < ' ' ? controls[key] : key;
}

void type(struct table *table, const char *keys)
{
    while (*keys)
        press(table, code_of(utf8_next(&keys)));
}

bool shows(const struct table *table, const char *text)
{
    char *drawn = snapshot_text(&table->canvas);
    bool found = strstr(drawn, text) != NULL;
    free(drawn);
    return found;
}

size_t count_paper(const struct table *table, enum paper paper)
{
    size_t count = 0;
    for (int i = 0; i < table->canvas.width * table->canvas.height; i++)
        count += table->canvas.glyphs[i].style.paper == paper;
    return count;
}

void wait_for(struct table *table, const char *text)
{
    struct pollfd wake = {.fd = app_tick_fd(table->app), .events = POLLIN};
    while (!shows(table, text) && poll(&wake, 1, PATIENCE_MS) > 0)
        tick(table, 0);
    assert_canvas_shows(&table->canvas, text);
}
