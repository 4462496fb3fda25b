#include "ui/action.h"

enum {
    PLAY = CONTEXT_PLAY,
    WATCH = CONTEXT_WATCH,
    SCROLLING = CONTEXT_PLAY | CONTEXT_DIALOG,
    ANYWHERE = CONTEXT_PLAY | CONTEXT_WATCH | CONTEXT_DIALOG,
};

const struct action_info actions[ACTION_COUNT] = {
    [ACTION_NONE] = {"", 0, "", ""},

    [ACTION_UP] = {"up", ANYWHERE, "Up k", "up"},
    [ACTION_DOWN] = {"down", ANYWHERE, "Down j", "down"},
    [ACTION_LEFT] = {"left", ANYWHERE, "Left h", "left"},
    [ACTION_RIGHT] = {"right", ANYWHERE, "Right l", "right"},
    [ACTION_JUMP_UP] = {"jump-up", PLAY, "K", "box, cage or run above"},
    [ACTION_JUMP_DOWN] = {"jump-down", PLAY, "J", "box, cage or run below"},
    [ACTION_JUMP_LEFT] = {"jump-left", PLAY, "H", "box, cage or run left"},
    [ACTION_JUMP_RIGHT] = {"jump-right", PLAY, "L", "box, cage or run right"},
    [ACTION_NEXT_OPEN] = {"next-empty", PLAY, "Tab", "next empty cell"},
    [ACTION_PREVIOUS_OPEN] = {"previous-empty", PLAY, "Shift-Tab", "previous empty cell"},
    [ACTION_PAGE_UP] = {"page-up", SCROLLING, "PgUp", "a page up"},
    [ACTION_PAGE_DOWN] = {"page-down", SCROLLING, "PgDn", "a page down"},
    [ACTION_ROW_START] = {"row-start", SCROLLING, "Home", "start of the row"},
    [ACTION_ROW_END] = {"row-end", SCROLLING, "End", "end of the row"},

    [ACTION_ERASE] = {"erase", PLAY, "0 x Backspace Del", "erase"},
    [ACTION_PENCIL] = {"pencil", PLAY, "Space +", "switch pen and pencil"},
    [ACTION_ACCEPT] = {"accept", PLAY | CONTEXT_DIALOG, "Enter", "accept a lone mark"},
    [ACTION_FILL_MARKS] = {"fill-marks", PLAY, "a", "pencil in all candidates"},
    [ACTION_FILTER] = {"filter", PLAY, "f", "remove impossible marks"},
    [ACTION_UNDO] = {"undo", PLAY, "u /", "undo"},
    [ACTION_REDO] = {"redo", PLAY, "r Ctrl-R", "redo"},
    [ACTION_HINT] = {"hint", PLAY, "i *", "hint; again for more"},
    [ACTION_EXPLAIN] = {"explain", PLAY, "e", "explain the technique"},
    [ACTION_CHECK] = {"check", PLAY, "c", "check; again to rewind"},
    [ACTION_RESTART] = {"restart", PLAY, "R", "restart (can be undone)"},
    [ACTION_LAYOUT] = {"layout", PLAY, "z", "next layout"},
    [ACTION_PAUSE] = {"pause", PLAY, "p", "pause"},
    [ACTION_NEW] = {"new", PLAY, "n", "new puzzle"},
    [ACTION_WATCH] = {"watch", PLAY, "w", "watch a solver"},

    [ACTION_SOLVER_PAUSE] = {"solver-pause", WATCH, "Space p", "pause or go on"},
    [ACTION_SOLVER_STEP] = {"solver-step", WATCH, ".", "step to the next change"},
    [ACTION_SOLVER_FASTER] = {"solver-faster", WATCH, "+ =", "faster"},
    [ACTION_SOLVER_SLOWER] = {"solver-slower", WATCH, "-", "slower"},
    [ACTION_SOLVER_METHOD] = {"solver-method", WATCH, "Tab", "next method"},
    [ACTION_SOLVER_RESTART] = {"solver-restart", WATCH, "R", "restart with a new seed"},
    [ACTION_SOLVER_BOARD] = {"solver-board", WATCH, "b", "best or working board"},

    [ACTION_DISMISS] = {"dismiss", ANYWHERE, "Esc", "dismiss, or go back"},
    [ACTION_HELP] = {"help", ANYWHERE, "? F1", "this help"},
    [ACTION_QUIT] = {"quit", ANYWHERE, "q Ctrl-C", "quit; a game is saved"},
    [ACTION_REDRAW] = {"redraw", ANYWHERE, "Ctrl-L", "redraw the screen"},
    [ACTION_SUSPEND] = {"suspend", ANYWHERE, "Ctrl-Z", "suspend to the shell"},
};
