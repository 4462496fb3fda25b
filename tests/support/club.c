#include "support/club.h"

#include <inttypes.h>

#include "store/membership.h"
#include "support/test.h"

struct store club_store(struct scratch *host, const char *player)
{
    struct store store = {.tables = xstrdup(scratch_path(host, "tables")),
                          .players = xstrdup(scratch_path(host, "players"))};
    if (player) {
        store.root = xstrdup(scratch_path(host, name_printf("players/%s", player).text));
        store.player = xstrdup(player);
    }
    return store;
}

bool club_solve(const struct store *store, uint64_t day, const char *help, int seconds)
{
    struct text line = {0};
    struct placing placing;
    struct error error;
    text_printf(&line, "sudoku 9x9 easy %s %d000 %" PRIu64 " %" PRIx64 " %" PRIu64, help, seconds,
                day, day, day);
    bool posted =
        times_add_line(store, line.bytes, &placing, &error) && membership_post(store, &error);
    text_free(&line);
    return posted;
}

void club_add(struct scratch *host, const char *player, uint64_t day, const char *help, int seconds)
{
    struct store store = club_store(host, player);
    assert_true(membership_join(&store, player, &(struct error){0}));
    assert_true(club_solve(&store, day, help, seconds));
    store_free(&store);
}
