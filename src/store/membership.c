#include "store/membership.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/units.h"
#include "base/words.h"
#include "store/daily.h"
#include "store/file.h"
#include "store/nickname.h"

#define SHOWN "nickname"
#define HIDDEN "nickname.hidden"
#define POSTED "posted"

static const struct statefile_format nickname_format = {SHOWN, 1, 1 << 12};
static const struct statefile_format posted_format = {POSTED, 1, 1 << 12};
const struct statefile_format day_table_format = {"table", 1, 1 << 26};

struct name day_table_name(uint64_t day, enum kind kind)
{
    return name_printf("days/%" PRIu64 "-%s", day, kinds[kind].name);
}

const char *membership_player(const struct store *store)
{
    return store->tables && store->player ? store->player : "";
}

/* The caller frees the path. */
static char *path_of(const struct store *store, const char *player, const char *name)
{
    struct text path = {0};
    text_printf(&path, "%s/%s/%s", store->players, player, name);
    return path.bytes;
}

static bool lacks(const struct store *store, const char *player, const char *name)
{
    char *path = path_of(store, player, name);
    struct stat status;
    bool missing = stat(path, &status) != 0 && errno == ENOENT;
    free(path);
    return missing;
}

/* Each of the player's own files has one value, under the name of its format. */
static bool read_own(const struct store *store, const struct statefile_format *format,
                     const char *name, struct name *value, struct error *error)
{
    char *path = path_of(store, membership_player(store), name);
    struct statefile file;
    bool read = statefile_read_known(format, path, &file, error);
    *value = (struct name){0};
    while (statefile_next_key(&file)) {
        if (strcmp(file.key, format->name) == 0)
            *value = name_printf("%s", file.value);
    }
    statefile_free(&file);
    free(path);
    return read;
}

static bool write_own(const struct store *store, const struct statefile_format *format,
                      const char *name, const char *value, struct error *error)
{
    char *path = store_path(store, name, error);
    struct text body = {0};
    text_printf(&body, "%s %s\n", format->name, value);
    bool written = path && read_own(store, format, name, &(struct name){0}, error) &&
                   statefile_write(format, path, body.bytes, NULL, error);
    text_free(&body);
    free(path);
    return written;
}

struct membership membership_read(const struct store *store)
{
    const char *player = membership_player(store);
    if (!*player)
        return (struct membership){.appearing = APPEARING_NEVER};
    bool shown = !lacks(store, player, SHOWN);
    struct membership own = {.appearing = shown                          ? APPEARING_YES
                                          : lacks(store, player, HIDDEN) ? APPEARING_UNASKED
                                                                         : APPEARING_NO};
    struct error ignored;
    (void)read_own(store, &nickname_format, shown ? SHOWN : HIDDEN, &own.nickname, &ignored);
    if (!nickname_check(own.nickname.text, &ignored))
        own.nickname = (struct name){0};
    return own;
}

static struct totals totals_of(const struct store *store, const struct times *times)
{
    struct calendar calendar = calendar_read(store, times);
    struct totals totals = {0};
    LIST_EACH (solve, calendar.solves)
        totals.kept = solve->late ? totals.kept : solve->daily;
    if (totals.kept) {
        struct streak streak = calendar_streak(&calendar, totals.kept);
        totals.streak = streak.days;
        totals.longest = streak.longest;
    }
    LIST_EACH (best, times->bests)
        totals.solved += best->solved;
    calendar_free(&calendar);
    return totals;
}

static bool post_day(const struct store *store, const struct solve *solve, struct error *error)
{
    struct text line = {0};
    struct ledger table;
    /* One who had solved the puzzle before knew the way, which is help of a sort. */
    text_printf(&line, "%s %s %.0f%s" LEDGER_LINE_END, membership_player(store),
                solve->help == HELP_NONE && !solve->again ? "unaided" : "aided",
                solve->seconds * MILLISECONDS, solve->late ? " late" : "");
    bool posted = ledger_open(&table, &day_table_format, store->tables,
                              day_table_name(solve->daily, solve->class.kind).text, error) &&
                  ledger_commit(&table, line.bytes, error);
    ledger_close(&table);
    text_free(&line);
    return posted;
}

static bool is_for_a_table(const struct solve *solve)
{
    return solve->daily && solve->help != HELP_SOLUTION;
}

static bool post_from(const struct store *store, const struct times *times, size_t first,
                      struct error *error)
{
    for (size_t i = first; i < times->solves.count; i++) {
        const struct solve *solve = &times->solves.items[i];
        if (is_for_a_table(solve) && !post_day(store, solve, error))
            return false;
    }
    struct text line = {0};
    struct ledger roster;
    roster_add_totals(&line, membership_player(store), totals_of(store, times));
    bool posted =
        roster_open(&roster, store->tables, error) && ledger_commit(&roster, line.bytes, error);
    ledger_close(&roster);
    text_free(&line);
    return posted && write_own(store, &posted_format, POSTED,
                               name_printf("%zu", times->solves.count).text, error);
}

bool membership_post(const struct store *store, struct error *error)
{
    if (membership_read(store).appearing != APPEARING_YES)
        return true;
    struct times times;
    struct name value;
    uint64_t count = 0;
    bool fine =
        times_read(store, &times, error) && read_own(store, &posted_format, POSTED, &value, error);
    if (fine && (!words_to_unsigned(value.text, &count) || count > times.solves.count))
        count = 0; /* a line that is posted twice does no harm */
    fine = fine && (count == times.solves.count || post_from(store, &times, (size_t)count, error));
    times_free(&times);
    return fine;
}

/* Whether the nickname is free. If a player who has gone had it, a line is added to say so. */
static bool claim(const struct store *store, const char *nickname, struct text *lines,
                  struct error *error)
{
    struct roster roster;
    struct name outline = nickname_outline(nickname);
    bool is_free = roster_read(store->tables, &roster, error);
    LIST_EACH (other, roster.members) {
        if (!other->nickname || strcmp(other->player, membership_player(store)) == 0 ||
            strcmp(nickname_outline(other->nickname).text, outline.text) != 0)
            continue;
        if (lacks(store, other->player, SHOWN))
            roster_add_name(lines, other->player, NULL);
        else
            is_free =
                error_set(error, 0, "another player has that nickname, or one that looks like it");
    }
    roster_free(&roster);
    return is_free;
}

bool membership_join(const struct store *store, const char *nickname, struct error *error)
{
    const char *player = membership_player(store);
    if (!*player)
        return error_set(error, 0, "a guest can look, but not appear");
    if (!nickname_check(nickname, error))
        return false;
    struct times times;
    struct text lines = {0};
    struct ledger roster;
    (void)times_read(store, &times, error); /* posting tells of a failure */
    roster_add_totals(&lines, player, totals_of(store, &times));
    times_free(&times);
    roster_add_name(&lines, player, nickname);
    bool joined = roster_open(&roster, store->tables, error) &&
                  claim(store, nickname, &lines, error) &&
                  ledger_add(&roster, lines.bytes, error) &&
                  write_own(store, &nickname_format, SHOWN, nickname, error);
    ledger_close(&roster);
    text_free(&lines);
    return joined;
}

bool membership_restore(const struct store *store, const struct roster *roster, uint64_t day,
                        enum kind kind, bool *restored, struct error *error)
{
    struct membership own = membership_read(store);
    const struct roster_member *member = roster_find(roster, membership_player(store));
    *restored = false;
    if (own.appearing != APPEARING_YES)
        return true;
    if (!member || strcmp(member->nickname, own.nickname.text) != 0) {
        *restored = membership_join(store, own.nickname.text, error);
        if (!*restored)
            return false;
    }
    if (!day)
        return true;
    struct times times;
    bool fine = times_read(store, &times, error);
    LIST_EACH (solve, times.solves) {
        if (is_for_a_table(solve) && solve->daily == day && solve->class.kind == kind) {
            fine = post_day(store, solve, error);
            *restored |= fine;
            break;
        }
    }
    times_free(&times);
    return fine;
}

bool membership_leave(const struct store *store, struct error *error)
{
    const char *player = membership_player(store);
    enum appearing appearing = membership_read(store).appearing;
    if (appearing == APPEARING_UNASKED)
        return write_own(store, &nickname_format, HIDDEN, "", error);
    if (appearing != APPEARING_YES)
        return true;
    char *shown = path_of(store, player, SHOWN);
    char *hidden = path_of(store, player, HIDDEN);
    bool left = rename(shown, hidden) == 0 || file_fail(shown, error);
    free(shown);
    free(hidden);
    if (left)
        (void)membership_has_lapsed(store, player);
    return left;
}

bool membership_has_lapsed(const struct store *store, const char *player)
{
    if (!lacks(store, player, SHOWN))
        return false;
    struct text line = {0};
    struct ledger roster;
    struct error ignored; /* whoever looks next will try again */
    roster_add_name(&line, player, NULL);
    /* They may have been joining, which holds the roster until their file is written. */
    if (roster_open(&roster, store->tables, &ignored) && lacks(store, player, SHOWN))
        (void)ledger_add(&roster, line.bytes, &ignored);
    ledger_close(&roster);
    text_free(&line);
    return true;
}
