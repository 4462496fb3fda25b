#include "store/standings.h"

#include <stdlib.h>
#include <string.h>

#include "base/units.h"
#include "base/words.h"
#include "store/daily.h"

static int order_of(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_times(const void *a, const void *b)
{
    const struct standings_row *first = a;
    const struct standings_row *second = b;
    int order = first->aided != second->aided ? order_of(first->aided, second->aided)
                                              : order_of(first->score, second->score);
    return order ? order : strcmp(first->member->nickname, second->member->nickname);
}

static int compare_totals(const void *a, const void *b)
{
    const struct standings_row *first = a;
    const struct standings_row *second = b;
    int order = first->score != second->score
                    ? order_of(second->score, first->score)
                    : order_of(second->member->totals.solved, first->member->totals.solved);
    return order ? order : strcmp(first->member->nickname, second->member->nickname);
}

static void give_places(const struct store *store, struct standings *standings)
{
    standings->unaided = 0;
    standings->own = SIZE_MAX;
    for (size_t i = 0; i < standings->rows.count; i++) {
        struct standings_row *row = &standings->rows.items[i];
        bool tied = i > 0 && row[-1].score == row->score && row[-1].aided == row->aided;
        row->place =
            tied ? row[-1].place : (uint32_t)(i + 1 - (row->aided ? standings->unaided : 0));
        standings->unaided += !row->aided;
        if (strcmp(row->member->player, membership_player(store)) == 0)
            standings->own = i;
    }
}

static bool read_row(const struct roster *roster, char *line, struct standings_row *row)
{
    const char *player = strsep(&line, " ");
    const char *help = strsep(&line, " ");
    const char *clock = strsep(&line, " ");
    if (!clock || !words_to_unsigned(clock, &row->score))
        return false;
    row->score /= MILLISECONDS;
    row->member = roster_find(roster, player);
    row->aided = strcmp(help, "unaided") != 0;
    row->late = line && strcmp(strsep(&line, " "), "late") == 0;
    return row->member != NULL;
}

/* A player's first line stands. */
static bool list_times(const struct store *store, struct standings *standings, struct error *error)
{
    const struct roster *roster = &standings->roster;
    struct statefile file;
    bool read =
        ledger_read(&day_table_format, store->tables, standings->day_table.text, &file, error);
    bool *listed = xcalloc(roster->members.count + 1, sizeof *listed);
    for (char *line; (line = ledger_next_line(&file));) {
        struct standings_row row = {0};
        if (read_row(roster, line, &row) && !listed[row.member - roster->members.items]) {
            listed[row.member - roster->members.items] = true;
            LIST_PUSH(standings->rows, row);
        }
    }
    free(listed);
    statefile_free(&file);
    return read;
}

static void list_totals(enum ranked_by ranking, uint64_t today, struct standings *standings)
{
    uint64_t yesterday = daily_add_days(today, -1);
    LIST_EACH (member, standings->roster.members) {
        struct totals *totals = &member->totals;
        if (totals->kept < yesterday)
            totals->streak = 0;
        if (member->nickname)
            LIST_PUSH(standings->rows,
                      (struct standings_row){member, .score = ranking == RANKING_STREAK
                                                                  ? totals->streak
                                                                  : totals->solved});
    }
}

static uint64_t stamp_of(const struct store *store, const struct standings *standings)
{
    const char *table = standings->day_table.text;
    return roster_stamp(store->tables) + (*table ? ledger_stamp(store->tables, table) : 0);
}

bool standings_are_stale(const struct store *store, const struct standings *standings)
{
    return stamp_of(store, standings) != standings->stamp;
}

bool standings_read(const struct store *store, enum ranked_by ranking, uint64_t day, enum kind kind,
                    struct standings *standings, struct error *error)
{
    *standings = (struct standings){0};
    if (ranking == RANKING_TIME)
        standings->day_table = day_table_name(day, kind);
    standings->stamp = stamp_of(store, standings);
    bool read = roster_read(store->tables, &standings->roster, error);
    if (ranking == RANKING_TIME)
        read = read && list_times(store, standings, error);
    else
        list_totals(ranking, day, standings);
    if (standings->rows.count)
        qsort(standings->rows.items, standings->rows.count, sizeof *standings->rows.items,
              ranking == RANKING_TIME ? compare_times : compare_totals);
    give_places(store, standings);
    return read;
}

void standings_free(struct standings *standings)
{
    roster_free(&standings->roster);
    free(standings->rows.items);
}

void standings_vet(const struct store *store, struct standings *standings, size_t first,
                   size_t count)
{
    struct standings_row *rows = standings->rows.items;
    size_t kept = first;
    size_t next = first;
    for (; next < standings->rows.count && kept < first + count; next++) {
        if (!membership_has_lapsed(store, rows[next].member->player))
            rows[kept++] = rows[next];
    }
    if (kept == next)
        return;
    memmove(rows + kept, rows + next, (standings->rows.count - next) * sizeof *rows);
    standings->rows.count -= next - kept;
    give_places(store, standings);
}
