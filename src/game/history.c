#include "game/history.h"

#include <stdlib.h>

struct game_history history_new(void)
{
    struct game_history history = {0};
    LIST_PUSH(history.moves, (struct move){0});
    return history;
}

void history_free(struct game_history *history)
{
    free(history->changes.items);
    free(history->moves.items);
}

void history_write(struct game_history *history, struct position *position,
                   struct position_field field, uint32_t content)
{
    if (!position_allows(position, field, content) || position_get(position, field) == content)
        return;
    LIST_PUSH(history->changes, (struct change){field, position_get(position, field), content});
    history->pending++;
    position_set(position, field, content);
}

bool history_end_move(struct game_history *history, double seconds, enum aid aid)
{
    if (!history->pending)
        return false;
    struct move move = {
        .first = history->changes.count - history->pending,
        .count = history->pending,
        .parent = history->at,
        .depth = history_last(history)->depth + 1,
        .seconds = seconds,
        .aid = aid,
    };
    history->at = history->tip = history->moves.count;
    history->pending = 0;
    LIST_PUSH(history->moves, move);
    return true;
}

size_t history_next(const struct game_history *history)
{
    size_t next = 0;
    for (size_t move = history->tip; move > history->at; move = history->moves.items[move].parent)
        next = move;
    return next;
}

/* The last move that leads to both. */
static size_t fork_of(const struct game_history *history, size_t a, size_t b)
{
    while (a != b) {
        size_t *later = a > b ? &a : &b;
        *later = history->moves.items[*later].parent;
    }
    return a;
}

bool history_leads_to(const struct game_history *history, size_t move, size_t later)
{
    return fork_of(history, move, later) == move;
}

static void unmake(const struct game_history *history, struct position *position, struct move move)
{
    for (size_t i = move.count; i-- > 0;) { /* backwards, as a move may change a field twice */
        const struct change *change = &history->changes.items[move.first + i];
        position_set(position, change->field, change->before);
    }
}

static void remake(const struct game_history *history, struct position *position, struct move move)
{
    for (size_t i = 0; i < move.count; i++) {
        const struct change *change = &history->changes.items[move.first + i];
        position_set(position, change->field, change->after);
    }
}

void history_go_to(struct game_history *history, struct position *position, size_t move)
{
    const struct move *moves = history->moves.items;
    size_t fork = fork_of(history, history->at, move);
    for (size_t back = history->at; back != fork; back = moves[back].parent)
        unmake(history, position, moves[back]);

    LIST(size_t) path = {0};
    for (size_t back = move; back != fork; back = moves[back].parent)
        LIST_PUSH(path, back);
    while (path.count)
        remake(history, position, moves[path.items[--path.count]]);
    free(path.items);
    history->at = move;
}

struct history_branch *history_branches(const struct game_history *history, size_t *count)
{
    bool *followed = xcalloc(history->moves.count, sizeof *followed);
    LIST_EACH (move, history->moves)
        followed[move->parent] = true;

    LIST(struct history_branch) branches = {0};
    for (size_t tip = 0; tip < history->moves.count; tip++) {
        if (followed[tip])
            continue;
        size_t shared = history->moves.items[fork_of(history, tip, history->at)].depth;
        LIST_PUSH(branches, (struct history_branch){tip, shared, tip == history->tip});
    }
    free(followed);
    *count = branches.count;
    return branches.items;
}
