/* What the line under a race says once it is decided. */
#include <stdlib.h>

#include "base/alloc.h"
#include "screens/watch/message.h"
#include "support/snapshot.h"
#include "support/test.h"

static void assert_outcome(uint64_t de_evaluations, uint64_t sa_evaluations, const char *words)
{
    static const char *const names[] = {"de", "sa"};
    const uint64_t evaluations[] = {de_evaluations, sa_evaluations};
    struct watch_view view = {.lineup.count = COUNT_OF(names)};
    struct live_report *reports = xcalloc(COUNT_OF(names), sizeof *reports);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        view.lineup.racers[i] = settings_default();
        assert_true(settings_choose(&view.lineup.racers[i], names[i], "tuned", &(struct error){0}));
        reports[i].stage = LIVE_STARTED;
        reports[i].progress.state = SEARCH_SOLVED;
        reports[i].progress.evaluations = evaluations[i];
    }
    struct canvas canvas = snapshot_canvas(80, 1);
    message_draw(&view, reports, "", (struct rect){0, 0, 80, 1}, &canvas);
    assert_canvas_shows(&canvas, words);
    canvas_free(&canvas);
    free(reports);
}

TEST(the_fewest_evaluations_win_and_equal_ones_tie)
{
    assert_outcome(300, 400, "DE tuned wins, in 300 evaluations.");
    assert_outcome(300, 200, "SA tuned wins, in 200 evaluations.");
    assert_outcome(300, 300, "A dead heat, at 300 evaluations.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fewest_evaluations_win_and_equal_ones_tie),
    };
    return RUN_TESTS(tests);
}
