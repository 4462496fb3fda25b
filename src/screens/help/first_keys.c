#include "screens/help/first_keys.h"

#include <string.h>

#include "base/alloc.h"

enum {
    MOST_ACTIONS = 4,

    PLAY = CONTEXT_PLAY,
    DRILL = CONTEXT_DRILL,
    GRID = CONTEXT_GRID,
    WITH_MENU = PLAY | DRILL | GRID | CONTEXT_WALK | CONTEXT_WATCH,
};

#define ARROWS ACTION_LEFT, ACTION_DOWN, ACTION_UP, ACTION_RIGHT

/* In the order shown. A row is left out if its first action is not on offer. */
static const struct first_key {
    unsigned contexts;
    enum action actions[MOST_ACTIONS];
    const char *words;
    const char *digits; /* the keys, in a row without actions */
} first_keys[] = {
    {PLAY | DRILL | GRID, {ARROWS}, "move; or click a cell", NULL},
    {PLAY, {0}, "write a digit", "1-9"},
    {PLAY, {ACTION_ERASE}, "erase", NULL},
    {PLAY, {ACTION_PENCIL}, "switch between the pen and the pencil, which marks candidates", NULL},
    {DRILL, {0}, "place a digit or, in pencil, remove a candidate", "1-9"},
    {DRILL, {ACTION_PENCIL}, "switch between the pen and the pencil", NULL},
    {GRID, {0}, "type a digit or a clue", "0-9"},
    {GRID, {ACTION_GRID_MARK}, "use the tool here", NULL},
    {GRID, {ACTION_GRID_TOOL}, "next tool", NULL},
    {PLAY | GRID, {ACTION_UNDO}, "undo", NULL},
    {PLAY | DRILL, {ACTION_HINT}, "a hint; again for more", NULL},
    {PLAY, {ACTION_CHECK}, "check for mistakes", NULL},
    {PLAY, {ACTION_NEW}, "new puzzle", NULL},
    {DRILL, {ACTION_ACCEPT}, "the next drill", NULL},

    {CONTEXT_EDITOR, {ACTION_EDITOR_UNDO}, "undo", NULL},
    {CONTEXT_EDITOR, {ACTION_EDITOR_CHECK}, "check for one solution", NULL},
    {CONTEXT_EDITOR | GRID, {ACTION_EDITOR_PLAY}, "play the puzzle", NULL},
    {CONTEXT_EDITOR | GRID, {ACTION_EDITOR_SAVE}, "save it to a file", NULL},
    {CONTEXT_EDITOR | GRID, {ACTION_EDITOR_VIEW}, "switch between the grid and the text", NULL},

    {CONTEXT_WALK, {ACTION_WALK_NEXT, ACTION_WALK_PREVIOUS}, "next and previous step", NULL},
    {CONTEXT_WALK, {ACTION_WALK_HARD}, "skip the singles", NULL},
    {CONTEXT_WALK | DRILL, {ACTION_EXPLAIN}, "explain the technique", NULL},
    {CONTEXT_LESSON, {ACTION_WALK_NEXT, ACTION_WALK_PREVIOUS}, "next and previous sentence", NULL},

    {CONTEXT_WATCH, {ACTION_SOLVER_PAUSE}, "pause or go on", NULL},
    {CONTEXT_WATCH, {ACTION_SOLVER_STEP, ACTION_SOLVER_BACK}, "step forward and back", NULL},
    {CONTEXT_WATCH, {ACTION_SOLVER_FASTER, ACTION_SOLVER_SLOWER}, "faster and slower", NULL},
    {CONTEXT_WATCH, {ACTION_SOLVER_METHOD}, "next method, or racer", NULL},
    {CONTEXT_WATCH, {ACTION_SOLVER_OPTIONS}, "options: the method and its parameters", NULL},
    {CONTEXT_WATCH, {ACTION_SOLVER_RACE}, "race several methods", NULL},
    {CONTEXT_PANEL, {ARROWS}, "move, or change an option", NULL},
    {CONTEXT_PANEL, {ACTION_PANEL_TICK}, "tick a racer", NULL},
    {CONTEXT_PANEL, {ACTION_PANEL_ACCEPT}, "start the race, or type an option's value", NULL},

    {CONTEXT_CHOOSER, {ACTION_ACCEPT}, "play", NULL},
    {CONTEXT_CHOOSER | CONTEXT_COURSE | CONTEXT_DIALOG, {ACTION_UP, ACTION_DOWN}, "move", NULL},
    {CONTEXT_CHOOSER, {ACTION_LEFT, ACTION_RIGHT}, "another kind, or size or level", NULL},
    {CONTEXT_CHOOSER, {ACTION_LEARN}, "the course, which starts from the rules", NULL},
    {CONTEXT_CHOOSER, {ACTION_GAMES}, "unfinished games", NULL},
    {CONTEXT_CHOOSER, {ACTION_SETTINGS}, "settings", NULL},
    {CONTEXT_COURSE, {ACTION_LEFT, ACTION_RIGHT}, "another kind", NULL},
    {CONTEXT_COURSE, {ACTION_ACCEPT}, "go on with the chapter", NULL},
    {CONTEXT_COURSE, {0}, "its lesson, drills or puzzle", "1 2 3"},
    {CONTEXT_DIALOG, {ACTION_LEFT, ACTION_RIGHT}, "change a setting or a size", NULL},
    {CONTEXT_DIALOG, {ACTION_ACCEPT}, "choose", NULL},
    {CONTEXT_PROGRESS | CONTEXT_TABLES, {ACTION_NEXT_TAB}, "next tab", NULL},
    {CONTEXT_PROGRESS, {ARROWS}, "move", NULL},
    {CONTEXT_PROGRESS, {ACTION_ACCEPT}, "choose a day, then play", NULL},
    {CONTEXT_TABLES, {ACTION_LEFT, ACTION_RIGHT}, "another day, or order", NULL},
    {CONTEXT_TABLES, {ACTION_NICKNAME}, "appear, rename or withdraw", NULL},

    {WITH_MENU, {ACTION_MENU}, "the menu, which has everything else", NULL},
    {~(unsigned)(PLAY | CONTEXT_CHOOSER), {ACTION_DISMISS}, "go back", NULL},
    {PLAY | CONTEXT_CHOOSER, {ACTION_QUIT}, "quit; a game is saved", NULL},
};

static void add_keys(struct text *keys, const struct first_key *row, struct controls controls)
{
    text_add(keys, row->digits ? row->digits : "");
    for (size_t i = 0; i < MOST_ACTIONS && row->actions[i]; i++)
        text_printf(keys, "%s%s", i ? " " : "", controls_key_name(controls, row->actions[i]));
    if (strcmp(text_string(keys), "Left Down Up Right") == 0) {
        text_clear(keys);
        text_add(keys, "Arrows");
    }
}

const char *first_keys_row(struct controls controls, size_t index, struct text *keys)
{
    for (const struct first_key *row = first_keys; row < first_keys + COUNT_OF(first_keys); row++) {
        bool shown = row->contexts & controls.context &&
                     (row->digits || controls_offer(controls, row->actions[0]));
        if (shown && index-- == 0) {
            add_keys(keys, row, controls);
            return row->words;
        }
    }
    return NULL;
}
