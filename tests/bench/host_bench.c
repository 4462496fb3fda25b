/* What a crowd costs a host.
 *
 * usage: host_bench [PLAYERS [SECONDS [KNOWN-PLAYERS]]] */
#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/budget.h"
#include "base/rng.h"
#include "base/units.h"
#include "base/words.h"
#include "bench/bench.h"
#include "store/daily.h"
#include "store/standings.h"
#include "support/login.h"
#include "support/usage.h"

enum {
    COLUMNS = 80,
    ROWS = 24,
    PLAYERS_TO_A_WATCHER = 20,
    BOARD_TITLE_COLUMNS = 20,
    LOGINS = 20,
};

/* In seconds. */
static const double key_gap = 0.5;
static const double prompt_answer = 0.05;
static const double longest_wait = 5;

enum role_name {
    PLAYING,
    WATCHING,
    ROLE_NAME_COUNT,
};

/* Each key changes a part of the screen that nothing else does: the rows below the clock, or the
 * title of a solver's board. */
static const struct part {
    const char *name;
    const char *keys;
    int columns, last_row;
} parts[ROLE_NAME_COUNT] = {
    [PLAYING] = {"playing", "1l2uhu", COLUMNS, ROWS - 1},
    [WATCHING] = {"watching", "b", BOARD_TITLE_COLUMNS, 1},
};

struct visitor {
    struct pty *pty;
    enum role_name role;
    size_t keys_sent;
    double due; /* of the next key, or of the one that is `awaited` */
    double sent_at;
    bool awaited;
    uint64_t before;    /* see look() */
    double cpu_seconds; /* when the keys began */
};

struct costs {
    series waits, megabytes;
    double cpu_seconds;
};

static uint64_t look(const struct visitor *visitor)
{
    const struct part *part = &parts[visitor->role];
    uint64_t hash = 0;
    for (int row = 1; row <= part->last_row; row++) {
        for (int column = 0; column < part->columns; column++) {
            struct pty_cell cell = pty_cell(visitor->pty, row, column);
            hash = (hash * 31 + cell.character) * 31 + (uint64_t)cell.background + cell.reverse;
        }
    }
    return hash;
}

/* Watchers take turns at the methods, and run them flat out on a hard puzzle. */
static struct visitor arrive(struct scratch *host, size_t player, enum role_name role)
{
    static const char *const methods[] = {"de", "bwo", "sa"};
    struct visitor visitor = {.role = role};
    struct text request = {0};
    if (visitor.role == PLAYING)
        text_printf(&request, "play %s --level medium", kinds[player % KIND_COUNT].name);
    else
        text_printf(&request, "watch killer --level extreme --preset pure --method %s --speed full",
                    methods[player % COUNT_OF(methods)]);
    visitor.pty = LOGIN(host, player, text_string(&request), .answers = true);
    text_free(&request);
    return visitor;
}

static void press(struct visitor *visitor)
{
    const char *keys = parts[visitor->role].keys;
    if (visitor->role == WATCHING && !strstr(pty_screen(visitor->pty), "RUNNING"))
        pty_send(visitor->pty, "R");
    visitor->before = look(visitor);
    visitor->sent_at = clock_now();
    visitor->awaited = true;
    pty_send(visitor->pty, (char[]){keys[visitor->keys_sent++ % strlen(keys)], '\0'});
}

/* A key that changes nothing counts with the longest wait. */
static void listen_to(struct visitor *visitor, bool has_output, struct costs *costs)
{
    if (has_output)
        pty_take_output(visitor->pty);
    double wait = clock_now() - visitor->sent_at;
    if (visitor->awaited &&
        (wait >= longest_wait || (has_output && look(visitor) != visitor->before))) {
        LIST_PUSH(costs->waits, wait);
        visitor->awaited = false;
        if (wait >= longest_wait)
            fprintf(stderr, "Key %zu changed nothing on this screen:\n%s", visitor->keys_sent,
                    pty_screen(visitor->pty));
    }
}

/* The gaps between keys are uneven, so that they fall on every moment of a save or a frame. */
static void press_keys(struct visitor *visitors, size_t count, double seconds,
                       struct costs costs[ROLE_NAME_COUNT])
{
    struct rng rng = rng_seeded(1);
    struct pollfd *sources = xcalloc(count, sizeof *sources);
    double end = clock_now() + seconds;
    for (size_t i = 0; i < count; i++) {
        sources[i] = (struct pollfd){.fd = pty_descriptor(visitors[i].pty), .events = POLLIN};
        visitors[i].due = clock_now() + key_gap * rng_real(&rng);
    }
    for (bool busy = true; busy;) {
        poll(sources, count, 2);
        busy = false;
        for (size_t i = 0; i < count; i++) {
            struct visitor *visitor = &visitors[i];
            listen_to(visitor, sources[i].revents != 0, &costs[visitor->role]);
            if (!visitor->awaited && visitor->due < fmin(end, clock_now())) {
                press(visitor);
                visitor->due += key_gap * (0.5 + rng_real(&rng));
            }
            busy |= visitor->awaited || visitor->due < end;
        }
    }
    free(sources);
}

static void print_costs(const char *name, struct costs *costs, double seconds)
{
    size_t keys = costs->waits.count, prompt = 0;
    if (!keys)
        return;
    LIST_EACH (wait, costs->waits)
        prompt += *wait <= prompt_answer;
    printf("%-9s %5zu %6zu %8.2f%% %7.1f %6.1f %6.0f %8.2f %5.2f %7.2f %8.2f\n", name,
           costs->megabytes.count, keys, PERCENT * (double)prompt / (double)keys,
           MILLISECONDS * bench_quantile(&costs->waits, 0.5),
           MILLISECONDS * bench_quantile(&costs->waits, 0.99),
           MILLISECONDS * bench_quantile(&costs->waits, 1), bench_quantile(&costs->megabytes, 0.5),
           bench_quantile(&costs->megabytes, 1), costs->cpu_seconds / seconds,
           MILLISECONDS * costs->cpu_seconds / (double)keys);
    free(costs->waits.items);
    free(costs->megabytes.items);
}

static void measure_keys(struct scratch *host, size_t count, double seconds)
{
    struct visitor *visitors = xcalloc(count, sizeof *visitors);
    for (size_t i = count; i-- > 0;) { /* watchers come last, and leave first */
        visitors[i] = arrive(host, i, i < count / PLAYERS_TO_A_WATCHER ? WATCHING : PLAYING);
        pty_wait_for(visitors[i].pty, "? help");
    }
    for (size_t i = 0; i < count; i++) {
        pty_take_output(visitors[i].pty);
        visitors[i].cpu_seconds = usage_of(visitors[i].pty).cpu_seconds;
    }

    struct costs costs[ROLE_NAME_COUNT] = {0};
    double began = clock_now(), own_cpu = clock_process_cpu();
    press_keys(visitors, count, seconds, costs);
    double lasted = clock_now() - began;
    own_cpu = clock_process_cpu() - own_cpu;

    for (size_t i = 0; i < count; i++) {
        struct usage usage = usage_of(visitors[i].pty);
        struct costs *own = &costs[visitors[i].role];
        LIST_PUSH(own->megabytes, usage.private_megabytes);
        own->cpu_seconds += usage.cpu_seconds - visitors[i].cpu_seconds;
    }
    for (size_t i = 0; i < count; i++)
        pty_close(visitors[i].pty);
    free(visitors);

    puts("                                  wait for a key, ms      private MB           CPU ms\n"
         "       visitors   keys  in 50 ms  median    99%   most   median  most   cores    a key");
    for (size_t role = 0; role < ROLE_NAME_COUNT; role++)
        print_costs(parts[role].name, &costs[role], lasted);
    printf("The simulated terminals took %.2f cores.\n", own_cpu / lasted);
}

static void require(bool done, const struct error *error)
{
    if (!done) {
        fprintf(stderr, "host_bench: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

/* Each has a folder, and appears in the tables. They are entered at one go, as joining one by one
 * would wait for the disk each time. */
static void add_known_players(struct scratch *host, size_t count)
{
    struct text lines = {0};
    struct error error;
    for (size_t player = 0; player < count; player++) {
        struct store store = login_store(host, player);
        struct name nickname = name_printf("player%zu", player);
        struct text path = {0}, contents = {0};
        text_printf(&path, "host/players/%s/nickname", store.player);
        text_printf(&contents, "gridwit nickname 1\nnickname %s\n", nickname.text);
        scratch_write(host, path.bytes, contents.bytes);
        text_free(&path);
        text_free(&contents);
        roster_add_name(&lines, store.player, nickname.text);
        roster_add_totals(&lines, store.player, (struct totals){daily_today(), 1, 1, player + 1});
        store_free(&store);
    }
    struct ledger roster;
    require(roster_open(&roster, scratch_path(host, "host/tables"), &error) &&
                ledger_commit(&roster, text_string(&lines), &error),
            &error);
    ledger_close(&roster);
    text_free(&lines);
}

static void measure_logins(struct scratch *host, const char *name, size_t first,
                           const char *request)
{
    series waits = {0}, cpu = {0};
    for (size_t player = first; player < first + LOGINS; player++) {
        double before = clock_now();
        struct pty *pty = LOGIN(host, player, request, .answers = true);
        pty_wait_for(pty, "q quit");
        LIST_PUSH(waits, MILLISECONDS * (clock_now() - before));
        LIST_PUSH(cpu, MILLISECONDS * usage_of(pty).cpu_seconds);
        pty_close(pty);
    }
    printf("%-26s %7.1f %6.1f %11.1f\n", name, bench_quantile(&waits, 0.5),
           bench_quantile(&waits, 1), bench_quantile(&cpu, 0.5));
    free(waits.items);
    free(cpu.items);
}

/* Saves today's Sudoku with only the cursor's cell left, and returns the key that finishes it. */
static char leave_one_cell(struct scratch *host, size_t player)
{
    struct store store = login_store(host, player);
    struct library library;
    struct error error;
    require(library_open(&store, &library, KIND_SUDOKU, &error), &error);
    struct game *game =
        library_start(&store, &library, daily_number(&library, daily_today()), &error);
    require(game != NULL, &error);
    game->daily = daily_today();
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        if (cell != game->seat.cursor)
            game_set_value(game, cell, game->solution[cell], false);
    char key = (char)('0' + game->solution[game->seat.cursor]);
    require(saves_write(game, &error), &error);
    saves_close(game);
    library_close(&library);
    store_free(&store);
    return key;
}

static size_t lines_of_the_day(struct scratch *host)
{
    struct store store = login_store(host, 0);
    struct standings table;
    struct error error;
    require(standings_read(&store, RANKING_TIME, daily_today(), KIND_SUDOKU, &table, &error),
            &error);
    size_t count = table.rows.count;
    standings_free(&table);
    store_free(&store);
    return count;
}

static void measure_finish(struct scratch *host, size_t count)
{
    struct finisher {
        struct pty *pty;
        char key[2];
    } *finishers = xcalloc(count, sizeof *finishers);
    for (size_t i = 0; i < count; i++) {
        finishers[i].key[0] = leave_one_cell(host, i);
        finishers[i].pty = LOGIN(host, i, "play sudoku --daily", .answers = true);
        pty_wait_for(finishers[i].pty, "80/81");
    }
    size_t before = lines_of_the_day(host);
    double began = clock_now();
    for (size_t i = 0; i < count; i++)
        pty_send(finishers[i].pty, finishers[i].key);
    for (size_t i = 0; i < count; i++)
        pty_wait_gone(finishers[i].pty, "80/81");
    double lasted = clock_now() - began;
    printf("%zu players finished a daily at once, in %.2f s. Its table gained %zu lines.\n", count,
           lasted, lines_of_the_day(host) - before);
    for (size_t i = 0; i < count; i++)
        pty_close(finishers[i].pty);
    free(finishers);
}

int main(int argc, char **argv)
{
    uint64_t players = 200, seconds = 20, known = 10000;
    uint64_t *const numbers[] = {&players, &seconds, &known};
    for (size_t i = 0; i + 1 < (size_t)argc; i++) {
        require(i < COUNT_OF(numbers) && words_to_unsigned(argv[i + 1], numbers[i]) && *numbers[i],
                &(struct error){.message = "expected [PLAYERS [SECONDS [KNOWN-PLAYERS]]]"});
    }
    library_locate(getenv("GRIDWIT") ? getenv("GRIDWIT") : "");
    unsetenv("TZ"); /* as a visit does, so that both agree on the day */
    known = MAX(known, MAX(players, LOGINS));
    struct scratch *host = scratch_new();
    scratch_write(host, "host/host.ini", name_printf("players = %" PRIu64 "\n", players).text);
    add_known_players(host, known);

    measure_keys(host, players, (double)seconds);
    measure_finish(host, players);
    printf("A login, with %" PRIu64 " known players\n"
           "                         median ms   most  CPU median\n",
           known);
    measure_logins(host, "a newcomer", known, "");
    measure_logins(host, "a player who returns", 0, "");
    measure_logins(host, "straight to today's Kakuro", 0, "play kakuro --daily");
    scratch_remove(host);
    return EXIT_SUCCESS;
}
