/* The one table of things that a key can do. It feeds bindings, settings, key bars and help. */
#ifndef GRIDWIT_UI_ACTION_H
#define GRIDWIT_UI_ACTION_H

/* The screens on which an action works. */
enum context {
    CONTEXT_PLAY = 1,
    CONTEXT_WATCH = 2,
    CONTEXT_DIALOG = 4,
    CONTEXT_WALK = 8,
    CONTEXT_PANEL = 128, /* beside a running solver */
};

enum action {
    ACTION_NONE,

    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP_UP,
    ACTION_JUMP_DOWN,
    ACTION_JUMP_LEFT,
    ACTION_JUMP_RIGHT,
    ACTION_NEXT_OPEN,
    ACTION_PREVIOUS_OPEN,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_ROW_START,
    ACTION_ROW_END,

    ACTION_ERASE,
    ACTION_PENCIL,
    ACTION_ACCEPT,
    ACTION_FILL_MARKS,
    ACTION_FILTER,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_CHECK,
    ACTION_RESTART,
    ACTION_LAYOUT,
    ACTION_PAUSE,
    ACTION_NEW,
    ACTION_GO_TO,
    ACTION_WATCH,
    ACTION_ENTER_PUZZLE,
    ACTION_EDIT_PUZZLE,
    ACTION_CHECK_UNIQUE,

    ACTION_SHADE,
    ACTION_HIGHLIGHT,
    ACTION_BOOKMARK,
    ACTION_TO_BOOKMARK,
    ACTION_SOLUTION,
    ACTION_COPY,

    ACTION_HINT,
    ACTION_HINT_BACK,
    ACTION_HINT_SKIP,
    ACTION_EXPLAIN,
    ACTION_HINT_MODE,
    ACTION_WALK,

    ACTION_WALK_NEXT,
    ACTION_WALK_PREVIOUS,
    ACTION_WALK_HARD,
    ACTION_WALK_FIRST,
    ACTION_WALK_LAST,
    ACTION_WALK_CELL,

    ACTION_SOLVER_PAUSE,
    ACTION_SOLVER_STEP,
    ACTION_SOLVER_FASTER,
    ACTION_SOLVER_SLOWER,
    ACTION_SOLVER_METHOD,
    ACTION_SOLVER_RESTART,
    ACTION_SOLVER_BOARD,
    ACTION_SOLVER_AGREEMENT,
    ACTION_SOLVER_PRESET,
    ACTION_SOLVER_OPTIONS,
    ACTION_SOLVER_RACE,
    ACTION_SOLVER_POSITION,

    ACTION_PANEL_TICK,
    ACTION_PANEL_ACCEPT,
    ACTION_PANEL_ERASE,

    ACTION_DISMISS,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_REDRAW,
    ACTION_SUSPEND,
    ACTION_COUNT,
};

struct action_info {
    const char *name;  /* in the settings file */
    unsigned contexts; /* a set of enum context */
    const char *keys;  /* the default bindings, separated by spaces */
    const char *help;
};

extern const struct action_info actions[ACTION_COUNT];

#endif
