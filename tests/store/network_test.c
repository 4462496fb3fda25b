/* A home folder on a network. This program has its own flock() and read(), which behave as they do
 * on NFS without a lock daemon, or on SMB. */
#undef _FORTIFY_SOURCE /* it would define read() too */

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "store/drafts.h"
#include "store/savelist.h"
#include "store/saves.h"
#include "store/times.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    MAX_DESCRIPTORS = 64,
    LOCKED = O_APPEND, /* marks a descriptor for just as long as a lock would last */
};

static const char *const systems[] = {"nfs", "smb"};

static bool is_locked_by_another(int descriptor)
{
    struct stat ours;
    struct stat theirs;
    for (int other = 0; other < MAX_DESCRIPTORS; other++) {
        if (other != descriptor && fstat(descriptor, &ours) == 0 && fstat(other, &theirs) == 0 &&
            ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino &&
            fcntl(other, F_GETFL) & LOCKED)
            return true;
    }
    return false;
}

static int fail_with(int cause)
{
    errno = cause;
    return -1;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int flock(int descriptor, int operation)
{
    const char *system = getenv("FILE_SYSTEM");
    if (!system || strcmp(system, "nfs") == 0)
        return fail_with(ENOLCK);
    if (is_locked_by_another(descriptor))
        return fail_with(EWOULDBLOCK);
    return fcntl(descriptor, F_SETFL, operation & LOCK_UN ? 0 : LOCKED);
}

ssize_t read(int descriptor, void *bytes, size_t count)
{
    return is_locked_by_another(descriptor) ? fail_with(EACCES)
                                            : readv(descriptor, &(struct iovec){bytes, count}, 1);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static struct scratch *mount_home(const char *system)
{
    struct scratch *home = scratch_new();
    setenv("FILE_SYSTEM", system, true);
    return home;
}

static struct game *start(struct scratch *home)
{
    struct game *game = games_start(scratch_store(home), samples[KIND_KENKEN].text, 0);
    assert_string_equal(saves_notice(game), "");
    return game;
}

static void enter(struct game *game, size_t cell, int digit)
{
    assert_true(game_set_value(game, cell, digit, false));
    assert_true(saves_write(game, &(struct error){0}));
}

TEST(a_game_keeps_to_one_file_that_can_be_listed_and_deleted)
{
    for (size_t i = 0; i < COUNT_OF(systems); i++) {
        struct scratch *home = mount_home(systems[i]);
        for (size_t visit = 0; visit < 3; visit++) {
            struct game *game = start(home);
            assert_int_equal(game_moves_made(game), visit);
            enter(game, visit, 1);
            enum progress progress;
            saves_progress(scratch_store(home), KIND_KENKEN, &progress, 1);
            assert_int_equal(progress, PROGRESS_UNFINISHED);
            saves_close(game);
        }
        struct savelist saved = savelist_read(scratch_store(home), "");
        assert_int_equal(saved.games.count, 1);
        assert_true(saves_delete(saved.games.items->path, &(struct error){0}));
        savelist_free(&saved);
        scratch_remove(home);
    }
}

TEST(two_copies_of_a_game_keep_their_own_moves)
{
    for (size_t i = 0; i < COUNT_OF(systems); i++) {
        struct scratch *home = mount_home(systems[i]);
        struct game *first = start(home);
        enter(first, 0, 1);
        struct game *second = start(home);
        enter(second, 1, 2);
        enter(first, 1, 3);
        saves_close(first);
        saves_close(second);

        struct savelist saved = savelist_read(scratch_store(home), "");
        assert_int_equal(saved.games.count, 2);
        for (size_t place = 0; place < saved.games.count; place++) {
            struct game *game = saves_peek(saved.games.items[place].path, &(struct error){0});
            assert_true(game->position.values[0] == 1 && game->position.values[1] == 3 - place);
            game_free(game);
        }
        savelist_free(&saved);
        scratch_remove(home);
    }
}

TEST(a_draft_keeps_to_one_file_until_two_editors_have_it)
{
    for (size_t i = 0; i < COUNT_OF(systems); i++) {
        struct scratch *home = mount_home(systems[i]);
        struct error error;
        struct draft_file first = {0};
        assert_true(draft_file_write(scratch_store(home), &first, "one", &error));
        struct draft_list list = drafts_list(scratch_store(home));
        assert_int_equal(list.entries.count, 1);
        struct draft_file second = draft_file_resume(list.entries.items);
        assert_true(draft_file_write(scratch_store(home), &second, "two", &error));
        assert_string_equal(second.path, list.entries.items->path);
        drafts_free(&list);

        assert_true(draft_file_write(scratch_store(home), &first, "three", &error));
        assert_string_not_equal(first.path, second.path);
        draft_file_close(&first);
        draft_file_close(&second);
        scratch_remove(home);
    }
}

TEST(times_are_added_even_to_a_damaged_file)
{
    for (size_t i = 0; i < COUNT_OF(systems); i++) {
        struct scratch *home = mount_home(systems[i]);
        scratch_write(home, "gridwit/times", "rubbish");
        for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
            struct game *game = games_open(samples[kind].text, NO_NUMBER);
            struct placing placing;
            assert_true(
                times_add(scratch_store(home), game, LEVEL_EASY, &placing, &(struct error){0}));
            assert_true(placing.counts);
            game_free(game);
        }
        scratch_remove(home);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_keeps_to_one_file_that_can_be_listed_and_deleted),
        cmocka_unit_test(two_copies_of_a_game_keep_their_own_moves),
        cmocka_unit_test(a_draft_keeps_to_one_file_until_two_editors_have_it),
        cmocka_unit_test(times_are_added_even_to_a_damaged_file),
    };
    return RUN_TESTS(tests);
}
