/* Games are saved in the player's folder, and the right one comes back. */
#include "store/saves.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/savelist.h"
#include "store/times.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/test.h"

#define GAMES "gridwit/games/"

static struct game *start(struct scratch *folder, enum kind kind, size_t number)
{
    return games_start(scratch_store(folder), samples[kind].text, number);
}

static struct game *carry_on(struct scratch *folder)
{
    struct text notice = {0};
    struct game *game = saves_continue(scratch_store(folder), &notice);
    assert_string_equal(text_string(&notice), "");
    text_free(&notice);
    return game;
}

static void save(struct game *game)
{
    struct error error;
    assert_true(saves_write(game, &error));
}

static void save_and_close(struct game *game)
{
    save(game);
    saves_close(game);
}

static size_t count_files(struct scratch *folder)
{
    struct savelist saved = savelist_read(scratch_store(folder), "");
    size_t count = saved.games.count;
    savelist_free(&saved);
    return count;
}

static void assert_same_position(const struct game *a, const struct game *b)
{
    assert_true(position_equals(&a->position, &b->position));
}

TEST(a_game_comes_back_with_its_whole_history)
{
    struct scratch *folder = scratch_new();
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct game *game = start(folder, kind, kind);
        struct rng rng = rng_seeded(kind);
        while (game_moves_made(game) < 100)
            games_move_at_random(game, &rng);
        while (game_moves_made(game) > 60)
            game_undo(game);
        game->seconds = 12.25;
        game->seat.mode = (enum seat_mode)kind;
        save(game);

        struct game *back = carry_on(folder);
        assert_int_equal(back->number, kind);
        assert_int_equal(back->seat.cursor, game->seat.cursor);
        assert_true(back->seconds == game->seconds && back->seat.mode == game->seat.mode);
        assert_same_position(game, back);
        while (game_redo(game))
            assert_true(game_redo(back));
        do
            assert_same_position(game, back);
        while (game_undo(game) && game_undo(back));
        assert_int_equal(game_moves_made(back), 0);
        saves_close(back);
        saves_close(game);
    }
    scratch_remove(folder);
}

TEST(the_same_puzzle_resumes_until_it_is_solved)
{
    struct scratch *folder = scratch_new();
    struct game *game = start(folder, KIND_SUDOKU, 1);
    game_fill_marks(game, span_of_board(game->puzzle), FILL_BY_CLUES);
    save_and_close(game);
    save_and_close(start(folder, KIND_KENKEN, 0));

    game = start(folder, KIND_SUDOKU, NO_NUMBER);
    assert_int_equal(game_moves_made(game), 1);
    games_finish(game);
    save_and_close(game);
    assert_int_equal(count_files(folder), 2);

    game = carry_on(folder);
    assert_int_equal(game->puzzle->kind, KIND_KENKEN);
    saves_close(game);
    game = start(folder, KIND_SUDOKU, 1);
    assert_int_equal(game_moves_made(game), 0);
    save_and_close(game);

    enum progress progress[2];
    saves_progress(scratch_store(folder), KIND_SUDOKU, progress, COUNT_OF(progress));
    assert_true(progress[0] == PROGRESS_UNPLAYED && progress[1] == PROGRESS_SOLVED);
    saves_progress(scratch_store(folder), KIND_KENKEN, progress, 1);
    assert_int_equal(progress[0], PROGRESS_UNFINISHED);
    scratch_remove(folder);
}

/* As when a connection dies unnoticed, and its program lingers while the player logs in again. */
TEST(a_copy_left_running_neither_overwrites_nor_comes_back)
{
    struct scratch *folder = scratch_new();
    struct game *lingering = start(folder, KIND_SUDOKU, 0);
    save(lingering);
    game_fill_marks(lingering, span_of_board(lingering->puzzle), FILL_BY_CLUES);
    save(lingering);

    struct game *game = carry_on(folder);
    game_restart(game, FILL_NONE);
    save_and_close(game);
    lingering->seconds += 60;
    save_and_close(lingering);
    assert_int_equal(count_files(folder), 2);

    game = carry_on(folder);
    assert_int_equal(game_moves_made(game), 2);
    games_finish(game);
    save_and_close(game);
    assert_null(carry_on(folder));
    scratch_remove(folder);
}

TEST(a_damaged_save_is_set_aside_and_a_newer_one_left_alone)
{
    struct scratch *folder = scratch_new();
    scratch_write(folder, GAMES "bad.game", "gridwit game 1\npuzzle \033[2J\n");
    scratch_write(folder, GAMES "bad.game.damaged", "earlier");
    scratch_write(folder, GAMES "new.game", "gridwit game 3\n");

    struct text notice = {0};
    assert_null(saves_continue(scratch_store(folder), &notice));
    assert_contains(notice.bytes, "was set aside");
    assert_contains(notice.bytes, "newer gridwit");
    assert_null(scratch_read(folder, GAMES "bad.game"));
    assert_string_equal(scratch_read(folder, GAMES "bad.game.damaged"), "earlier");
    assert_contains(scratch_read(folder, GAMES "bad.game.damaged.damaged"), "puzzle");
    assert_string_equal(scratch_read(folder, GAMES "new.game"), "gridwit game 3\n");
    text_free(&notice);
    scratch_remove(folder);
}

TEST(a_named_game_follows_a_link_and_replaces_only_an_ordinary_file)
{
    struct scratch *folder = scratch_new();
    struct game *game = start(folder, KIND_KAKURO, 0);
    struct error error;
    assert_int_equal(symlink(scratch_write(folder, "real", "old"), scratch_path(folder, "link")),
                     0);
    assert_true(saves_export(game, scratch_path(folder, "link"), &error));
    assert_contains(scratch_read(folder, "real"), "gridwit game 2");

    assert_int_equal(mkdir(scratch_path(folder, "folder"), S_IRWXU), 0);
    assert_false(saves_export(game, scratch_path(folder, "folder"), &error));
    assert_contains(error.message, "directory");
    saves_close(game);
    scratch_remove(folder);
}

TEST(saving_fails_with_a_reason_and_can_succeed_later)
{
    struct scratch *folder = scratch_new();
    const char *obstacle = scratch_write(folder, "gridwit", "a file");
    struct game *game = start(folder, KIND_KAKURO, 0);
    struct error error;
    assert_false(saves_write(game, &error));
    assert_contains(error.message, "Not a directory");
    unlink(obstacle);
    save_and_close(game);
    assert_int_equal(count_files(folder), 1);
    scratch_remove(folder);
}

static enum progress progress_of(struct scratch *folder, enum kind kind)
{
    enum progress progress;
    saves_progress(scratch_store(folder), kind, &progress, 1);
    return progress;
}

TEST(a_shown_solution_comes_back_and_is_never_solved)
{
    for (int round = 0; round < 2 * KIND_COUNT; round++) {
        enum kind kind = (enum kind)(round % KIND_COUNT);
        struct scratch *folder = scratch_new();
        struct game *game = start(folder, kind, 0);
        game_fill_marks(game, span_of_board(game->puzzle), FILL_BY_CLUES);
        if (round >= KIND_COUNT) { /* leaves one cell to be shown */
            games_finish(game);
            game_undo(game);
        }
        size_t filled = game_filled_count(game);
        assert_true(game_show_solution(game));
        save_and_close(game);
        assert_int_equal(progress_of(folder, kind), PROGRESS_UNFINISHED);

        game = carry_on(folder);
        assert_true(game && game_shows_solution(game) && game_undo(game));
        assert_int_equal(game_filled_count(game), filled);
        games_finish(game);
        save_and_close(game);
        assert_null(carry_on(folder));
        assert_int_equal(progress_of(folder, kind), PROGRESS_UNFINISHED);
        scratch_remove(folder);
    }
}

#define OLD_HEAD "gridwit game 1\nplayed 1\nnumber 0\n"
#define OLD_GRID                                                                                   \
    "puzzle 1 2 3 4\npuzzle 3 4 1 2\npuzzle 2 1 4 3\npuzzle 4 3 . .\nsolution 1234341221434321\n"

TEST(a_solution_shown_in_a_file_without_the_key_is_recognised)
{
    const char *const moves[] = {"move 14=2/ 15=1/\n", "move 14=2/\nmove 15=1/\n"};
    for (size_t typed = 0; typed < COUNT_OF(moves); typed++) {
        struct scratch *folder = scratch_new();
        struct text file = {0};
        text_printf(&file,
                    OLD_HEAD "solved yes\npuzzle sudoku 4\n" OLD_GRID "%srevealed yes\nend\n",
                    moves[typed]);
        scratch_write(folder, GAMES "sudoku-1-1.game", file.bytes);
        assert_int_equal(progress_of(folder, KIND_SUDOKU), PROGRESS_UNFINISHED);
        struct game *game = carry_on(folder);
        assert_int_equal(game == NULL, typed);
        saves_close(game);
        text_free(&file);
        scratch_remove(folder);
    }
}

static void save_in_the_future(struct scratch *folder, enum kind kind, bool solved)
{
    struct game *game = games_open(samples[kind].text, 0);
    struct text name = {0};
    struct text file = {0};
    if (solved)
        games_finish(game);
    text_add(&name, GAMES);
    savelist_add_prefix(&name, game);
    text_add(&name, "1.game");
    savefile_add_head(&file, game, 2 * savelist_now());
    savefile_add_body(&file, game);
    scratch_write(folder, name.bytes, file.bytes);
    text_free(&name);
    text_free(&file);
    game_free(game);
}

TEST(a_finished_game_hides_only_earlier_games_of_its_own_puzzle)
{
    struct scratch *folder = scratch_new();
    scratch_write(folder, GAMES "sudoku-1-a.game", "gridwit game 1\nplayed 4\n");
    scratch_write(folder, GAMES "sudoku-1-b.game", "gridwit game 1\nplayed 3\nsolved yes\n");
    scratch_write(folder, GAMES "sudoku-2-a.game", "gridwit game 1\nplayed 2\n");
    scratch_write(folder, GAMES "sudoku-1-c.game", "gridwit game 1\nplayed 1\n");
    const bool unfinished[] = {true, false, true, false};
    struct savelist saved = savelist_read(scratch_store(folder), "");
    assert_int_equal(saved.games.count, COUNT_OF(unfinished));
    for (size_t i = 0; i < COUNT_OF(unfinished); i++)
        assert_int_equal(saved.games.items[i].unfinished, unfinished[i]);
    savelist_free(&saved);
    scratch_remove(folder);
}

TEST(a_clock_put_back_hides_no_game_and_keeps_their_order)
{
    struct scratch *folder = scratch_new();
    save_and_close(start(folder, KIND_KAKURO, 0));
    save_in_the_future(folder, KIND_KAKURO, true);
    struct game *game = carry_on(folder);
    assert_non_null(game);
    saves_close(game);

    save_in_the_future(folder, KIND_KENKEN, false);
    save_in_the_future(folder, KIND_SUDOKU, true);
    game = start(folder, KIND_SUDOKU, 0);
    game_fill_marks(game, span_of_board(game->puzzle), FILL_BY_CLUES);
    save_and_close(game);
    game = carry_on(folder);
    assert_true(game->puzzle->kind == KIND_SUDOKU && game_moves_made(game) == 1);
    saves_close(game);
    scratch_remove(folder);
}

TEST(a_time_that_could_not_be_written_is_added_at_the_next_start)
{
    struct scratch *folder = scratch_new();
    struct game *game = start(folder, KIND_KENKEN, 0);
    const char *obstacle = scratch_write(folder, "gridwit/times", "gridwit times 2\n");
    games_finish(game);
    game->seconds = 42;
    assert_false(times_add(scratch_store(folder), game, LEVEL_EASY, &(struct placing){0},
                           &(struct error){0}));
    save_and_close(game);
    unlink(obstacle);
    assert_null(carry_on(folder));
    assert_contains(scratch_read(folder, "gridwit/times"), " easy unaided 42000 ");
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_comes_back_with_its_whole_history),
        cmocka_unit_test(the_same_puzzle_resumes_until_it_is_solved),
        cmocka_unit_test(a_copy_left_running_neither_overwrites_nor_comes_back),
        cmocka_unit_test(a_damaged_save_is_set_aside_and_a_newer_one_left_alone),
        cmocka_unit_test(a_named_game_follows_a_link_and_replaces_only_an_ordinary_file),
        cmocka_unit_test(saving_fails_with_a_reason_and_can_succeed_later),
        cmocka_unit_test(a_shown_solution_comes_back_and_is_never_solved),
        cmocka_unit_test(a_solution_shown_in_a_file_without_the_key_is_recognised),
        cmocka_unit_test(a_finished_game_hides_only_earlier_games_of_its_own_puzzle),
        cmocka_unit_test(a_clock_put_back_hides_no_game_and_keeps_their_order),
        cmocka_unit_test(a_time_that_could_not_be_written_is_added_at_the_next_start),
    };
    return RUN_TESTS(tests);
}
