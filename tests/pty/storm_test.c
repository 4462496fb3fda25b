/* Seeded keys, clicks, pastes and resizes, over whatever screens they lead to. The program must
 * survive them and leave the terminal as it was; under the sanitizers, it must also be sound.
 * STORM_SEED and STORM_BURSTS give other and longer storms. */
#include <signal.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "support/pty.h"
#include "support/samples.h"
#include "support/storm.h"
#include "support/test.h"

enum {
    USUAL_BURSTS = 12, /* for each kind */
    SHAFT_DEPTH = 40,
};

struct storm {
    struct rng rng;
    struct scratch *home;
    const char *puzzle;
    struct pty *pty;
    size_t columns, rows;
};

static void resize(struct storm *storm)
{
    static const size_t sizes[][2] = {{80, 24},  {80, 24}, {40, 12}, {120, 40},
                                      {240, 30}, {5, 3},   {0, 0},   {0, 0}};
    const size_t *size = ANY_OF(&storm->rng, sizes);
    storm->columns = size[0] ? size[0] : 20 + rng_below(&storm->rng, 100);
    storm->rows = size[1] ? size[1] : 5 + rng_below(&storm->rng, 30);
    pty_resize(storm->pty, (int)storm->columns, (int)storm->rows);
}

/* The menu can suspend the program, which is then brought back. */
static bool has_caught_up(struct pty *pty, const void *unused)
{
    (void)unused;
    if (pty_is_stopped(pty) && !pty_has_ended(pty))
        pty_signal(pty, SIGCONT);
    return pty_has_ended(pty) || (pty_is_drained(pty) && pty_modes(pty).alternate_screen);
}

static void begin(struct storm *storm)
{
    storm->columns = 80;
    storm->rows = 24;
    storm->pty = PTY_START(.args = ARGS("play", storm->puzzle), .home = storm->home);
    pty_wait_until(storm->pty, has_caught_up, NULL, "the first screen");
}

static void end(struct storm *storm)
{
    assert_int_equal(pty_wait_exit(storm->pty), 0);
    pty_assert_restored(storm->pty);
    pty_close(storm->pty);
}

static void burst(struct storm *storm)
{
    struct text events = {0};
    if (rng_chance(&storm->rng, 0.4) || storm->columns < 40 || storm->rows < 12)
        resize(storm);
    storm_add_burst(&events, &storm->rng, storm->columns, storm->rows);
    pty_send(storm->pty, text_string(&events));
    text_free(&events);
    pty_wait_until(storm->pty, has_caught_up, NULL, "the program to read a burst");
    /* Once a further key has been read, the burst has been obeyed to its end. */
    pty_send(storm->pty, "\014");
    pty_wait_until(storm->pty, has_caught_up, NULL, "the program to obey a burst");
    if (pty_has_ended(storm->pty)) { /* a click has found "quit" */
        end(storm);
        begin(storm);
    }
}

static bool has_ended(struct pty *pty, const void *unused)
{
    return has_caught_up(pty, unused) && pty_has_ended(pty);
}

/* The file picker can climb from folder to folder and save there, so homes are made far down in a
 * folder of our own. The caller removes it. */
static struct scratch *bury_homes(void)
{
    struct scratch *ground = scratch_new();
    struct text shaft = {0};
    for (int depth = 0; depth < SHAFT_DEPTH; depth++)
        text_add(&shaft, "d/");
    assert_int_equal(setenv("TMPDIR", scratch_path(ground, shaft.bytes), true), 0);
    text_add(&shaft, "floor");
    scratch_write(ground, shaft.bytes, "");
    text_free(&shaft);
    return ground;
}

TEST(the_program_survives_a_storm)
{
    struct scratch *ground = bury_homes();
    struct storm storm = {.rng = rng_seeded(storm_setting("STORM_SEED", 1))};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        storm.home = scratch_new();
        storm.puzzle = scratch_write(storm.home, "puzzle.txt", samples[kind].text);
        begin(&storm);
        for (uint64_t left = storm_setting("STORM_BURSTS", USUAL_BURSTS); left > 0; left--)
            burst(&storm);
        pty_signal(storm.pty, SIGTERM);
        pty_wait_until(storm.pty, has_ended, NULL, "the end");
        end(&storm);
        scratch_remove(storm.home);
    }
    scratch_remove(ground);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_survives_a_storm),
    };
    return RUN_TESTS(tests);
}
