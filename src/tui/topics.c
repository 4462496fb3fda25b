#include "tui/topics.h"

#include "base/alloc.h"

enum {
    LIST_CONTEXTS =
        CONTEXT_DIALOG | CONTEXT_PROGRESS | CONTEXT_TABLES | CONTEXT_COURSE | CONTEXT_CHOOSER,
};

const struct topic topics[] = {
    {"Write", ACTION_ERASE},         {"Grid", ACTION_GRID_TOOL},   {"Walk", ACTION_WALK_NEXT},
    {"Solver", ACTION_SOLVER_PAUSE}, {"Panel", ACTION_PANEL_TICK}, {"Editor", ACTION_EDITOR_CHECK},
    {"Hints", ACTION_HINT},          {"Game", ACTION_RESTART},     {"Aids", ACTION_SHADE},
    {"Marks", ACTION_NOTES},         {"Select", ACTION_SELECT},    {"Try", ACTION_TRIAL},
    {"Puzzle", ACTION_ENTER_PUZZLE}, {"Move", ACTION_NONE + 1},    {"Program", ACTION_DISMISS},
};

const size_t topic_count = COUNT_OF(topics);

static const char *const tips[ACTION_COUNT] = {
    [ACTION_ERASE] = "Erases the cell's value or, if it has none, its pencil marks.",
    [ACTION_PENCIL] = "The pen writes values. The pencil adds and removes candidates.",
    [ACTION_ACCEPT] = "Makes a cell's only pencil mark its value.",
    [ACTION_FILL_MARKS] = "Marks the candidates of every unmarked cell. Your own marks stay.",
    [ACTION_FILTER] = "Removes every mark that a value, a lone mark or a clue rules out.",
    [ACTION_UNDO] = "Takes back the last move, as far back as the start of the game.",
    [ACTION_REDO] = "Makes again the move that was last taken back.",
    [ACTION_CHECK] = "Shows your mistakes. Once more goes back to before the first of them.",
    [ACTION_RESTART] = "Clears all that you have written. Undo brings it back.",
    [ACTION_LAYOUT] = "Draws the grid in the next size or style that suits this window.",
    [ACTION_PAUSE] = "Stops the clock and hides the grid.",
    [ACTION_NEW] = "Chooses another kind, size or level. This game is kept.",
    [ACTION_GO_TO] = "Opens a built-in puzzle by its number. This game is kept.",
    [ACTION_LEARN] = "Opens the course: lessons and drills, from the rules onwards.",
    [ACTION_GAMES] = "Lists the games that you have begun, to go on with one.",
    [ACTION_OPEN] = "Picks a file that holds a saved game or a puzzle.",
    [ACTION_SAVE_AS] = "Keeps this game under a name. It is saved as you play in any case.",
    [ACTION_BEST_TIMES] = "Shows the calendar of daily puzzles, your streak and your times.",
    [ACTION_TABLES] = "Shows who here solved each daily puzzle, and everybody's streaks.",
    [ACTION_NICKNAME] = "Chooses whether others see you in the tables, and under what name.",
    [ACTION_SHARE] = "Copies a line with your times for the day's puzzles, and no spoiler.",
    [ACTION_WATCH] = "Shows a search at work on this puzzle. Your game stays as it is.",
    [ACTION_SETTINGS] = "Changes colours, keys and how the game plays, and keeps the changes.",
    [ACTION_ENTER_PUZZLE] = "Opens the editor, to play a puzzle from a newspaper or a web page.",
    [ACTION_EDIT_PUZZLE] = "Opens this puzzle in the editor.",
    [ACTION_CHECK_UNIQUE] = "Tells whether the puzzle has exactly one solution.",
    [ACTION_SHADE] = "Shades the cells by how many candidates they have left.",
    [ACTION_COMBINATIONS] = "Lists the sets of digits that a clue still allows, while you play on.",
    [ACTION_HIGHLIGHT] = "Picks out one digit everywhere. Type the digit next.",
    [ACTION_BOOKMARK] = "Remembers this position, so that you can come back after a guess.",
    [ACTION_TO_BOOKMARK] = "Goes back to the position that you bookmarked.",
    [ACTION_SOLUTION] = "Asks, then fills in the answer. The puzzle will not count as solved.",
    [ACTION_COPY] = "Puts the puzzle on the clipboard, if the terminal allows that.",
    [ACTION_COPY_POSITION] = "Puts the position on the clipboard, with your values and marks.",
    [ACTION_CLOCK] = "The game is timed all the same, and the time is told at the end.",
    [ACTION_NOTES] = "A note says that a digit is in one of these cells. It is never a mistake.",
    [ACTION_FILL_HERE] = "Marks the candidates of this cell, or of the selected cells.",
    [ACTION_FILTER_HERE] = "Removes impossible marks from this cell, or from the selected cells.",
    [ACTION_ACCEPT_ALL] = "Makes every mark that is alone in its cell the value.",
    [ACTION_CLEAR_MARKS] = "Removes all candidates and corner notes. Undo brings them back.",
    [ACTION_STRIKE] = "Rules out one way to make a clue. Type its letter next, or click it.",
    [ACTION_PAINT] = "Makes 1 to 4 colour this cell, or the selected cells.",
    [ACTION_CLEAR_COLOURS] = "Takes the colour from every cell and candidate. Undo brings it back.",
    [ACTION_PAINT_MARK] = "Colours one candidate. Type it next, and then the colour's number.",
    [ACTION_SELECT] = "Selects or unselects this cell, and then any that you click. Or drag.",
    [ACTION_SELECT_GROUP] =
        "Selects the cursor's cage, run, box, row or column. Again takes the next.",
    [ACTION_TRIAL] = "What you write next is tentative, until you keep it or drop it. Trials nest.",
    [ACTION_TRIAL_KEEP] = "Ends the latest trial, and keeps what you wrote in it.",
    [ACTION_TRIAL_DROP] = "Ends the latest trial, and goes back to where it began.",
    [ACTION_BRANCH] = "Finds the moves that you took back and then played differently.",
    [ACTION_HINT] = "Tells where to look, then the technique, then the reason, then applies it.",
    [ACTION_HINT_BACK] = "Goes back a stage of the hint, or a link of its chain.",
    [ACTION_HINT_SKIP] = "Goes straight to what the hint proves.",
    [ACTION_EXPLAIN] = "Teaches the technique behind the hint in view.",
    [ACTION_HINT_VALUE] = "Goes through as many steps as it takes to fill a cell.",
    [ACTION_HINT_MODE] = "Switches hints between the simplest step and the one that removes most.",
    [ACTION_ASK] = "Tells what logic says of this cell, or why its value is wrong.",
    [ACTION_WHY_NOT] = "Tells why this cell cannot hold a digit. Type the digit next.",
    [ACTION_WALK] = "Shows every step from here to the solution. Your game stays as it is.",
    [ACTION_PRACTISE] = "Opens drills in the technique that held you up in the game just ended.",
    [ACTION_WALK_HARD] = "Passes over singles, to the next step that needs a harder technique.",
    [ACTION_WALK_HARDEST] = "Goes round the few steps at which the solution is hardest.",
    [ACTION_WALK_CELL] = "Moves to the step's next cell, whose candidates the panel spells out.",
    [ACTION_SOLVER_BACK] = "Takes back a step, or shows the stage of the operator before this one.",
    [ACTION_SOLVER_STAGE] = "Shows the next stage of an operator, whatever the speed.",
    [ACTION_SOLVER_GENERATION] = "Asks for a generation and goes there. Or click the chart.",
    [ACTION_SOLVER_COMMAND] = "Shows the evolve command that makes this very run again.",
    [ACTION_SOLVER_ACCEPT] = "After a run has given up, starts one that was found to succeed.",
    [ACTION_SOLVER_BOARD] = "Shows the best grid so far, or the one that is being worked on.",
    [ACTION_SOLVER_AGREEMENT] = "Shows how far the population agrees about each cell.",
    [ACTION_SOLVER_PRESET] = "Runs the method by itself, with a local search, or as published.",
    [ACTION_SOLVER_RACE] = "Runs several methods on the same puzzle and seed, on one chart.",
    [ACTION_SOLVER_CONTROL] = "Races the method against a copy that takes random keys instead.",
    [ACTION_SOLVER_POSITION] = "Starts from what you have written, or from the givens alone.",
    [ACTION_GRID_TOOL] = "Takes up the next tool: cages, blocks, sums, givens or the answer.",
    [ACTION_GRID_MARK] = "Does what the key bar says: draws a cage, makes a block, skips a cell.",
    [ACTION_GRID_MIRROR] = "Repeats each block or given through the centre, or from left to right.",
    [ACTION_GRID_OPERATOR] =
        "Changes a KenKen cage's operator. With an answer, its number follows.",
    [ACTION_GRID_TAKE_OFFER] =
        "Mends the suspected typo, or makes the change that leaves one solution.",
    [ACTION_GRID_NEXT_OFFER] = "Goes to the next suspect, or the next way to leave one solution.",
    [ACTION_GRID_FILL] = "Keeps the blocks, cages or places of givens, and makes a puzzle in them.",
    [ACTION_GRID_VARIANT] = "Makes a jigsaw, an X, a kropki or another variant, in any mix.",
    [ACTION_EDITOR_VIEW] = "Shows the same puzzle on the grid or as text. Undo works across both.",
    [ACTION_MENU] = "Lists all that can be done here. A click on the title opens it too.",
    [ACTION_HELP] = "Shows the rules, the first keys to learn, and then every key.",
    [ACTION_QUIT] = "Leaves the program. A game goes on from here the next time.",
};

/* The table of actions has one description of each. In these contexts another fits better. */
static const struct {
    enum action action;
    unsigned contexts;
    const char *words;
} other_meanings[] = {
    {ACTION_ACCEPT, CONTEXT_CHOOSER, "play what is selected"},
    {ACTION_ACCEPT, CONTEXT_DIALOG, "choose what is selected"},
    {ACTION_ACCEPT, CONTEXT_COURSE, "go on with the chapter"},
    {ACTION_ACCEPT, CONTEXT_DRILL, "the next drill"},
    {ACTION_UNDO, CONTEXT_DRILL, "try again"},
    {ACTION_LEFT, CONTEXT_COURSE, "previous kind"},
    {ACTION_RIGHT, CONTEXT_COURSE, "next kind"},
    {ACTION_PANEL_ERASE, CONTEXT_CHOOSER, "erase a typed digit"},
    {ACTION_PANEL_ERASE, CONTEXT_DIALOG, "erase, delete or reset"},
    {ACTION_LEFT, CONTEXT_CHOOSER, "previous kind or value"},
    {ACTION_RIGHT, CONTEXT_CHOOSER, "next kind or value"},
    {ACTION_LEFT, CONTEXT_DIALOG | CONTEXT_PANEL, "previous value, if any"},
    {ACTION_RIGHT, CONTEXT_DIALOG | CONTEXT_PANEL, "next value, if any"},
    {ACTION_ACCEPT, CONTEXT_PROGRESS, "choose a day, then play"},
    {ACTION_PAGE_UP, CONTEXT_PROGRESS, "previous month or page"},
    {ACTION_PAGE_DOWN, CONTEXT_PROGRESS, "next month or page"},
    {ACTION_ROW_START, CONTEXT_PROGRESS, "first day or row"},
    {ACTION_ROW_END, CONTEXT_PROGRESS, "today, or the last row"},
    {ACTION_ACCEPT, CONTEXT_TABLES, "go to your own row"},
    {ACTION_LEFT, CONTEXT_TABLES, "previous day, or order"},
    {ACTION_RIGHT, CONTEXT_TABLES, "next day, or order"},
    {ACTION_PANEL_ERASE, CONTEXT_TABLES, "erase a typed letter"},
    {ACTION_ROW_START, LIST_CONTEXTS, "top of the list"},
    {ACTION_ROW_END, LIST_CONTEXTS, "end of the list"},
    {ACTION_ROW_START, CONTEXT_EDITOR, "start of the line"},
    {ACTION_ROW_END, CONTEXT_EDITOR, "end of the line"},
    {ACTION_ACCEPT, CONTEXT_GRID, "next clue or row"},
    {ACTION_NEXT_OPEN, CONTEXT_GRID, "next clue or empty cell"},
    {ACTION_PREVIOUS_OPEN, CONTEXT_GRID, "the one before"},
    {ACTION_ERASE, CONTEXT_GRID, "erase a digit or a clue"},
    {ACTION_UNDO, CONTEXT_GRID, "undo any change"},
    {ACTION_RESTART, CONTEXT_GRID, "clear the grid"},
    {ACTION_SOLUTION, CONTEXT_GRID, "write in the answer"},
    {ACTION_HINT, CONTEXT_GRID, "show the hardest step"},
    {ACTION_HINT_BACK, CONTEXT_GRID, "back a link"},
    {ACTION_SELECT_UP, CONTEXT_GRID, "draw upwards"},
    {ACTION_SELECT_DOWN, CONTEXT_GRID, "draw downwards"},
    {ACTION_SELECT_LEFT, CONTEXT_GRID, "draw to the left"},
    {ACTION_SELECT_RIGHT, CONTEXT_GRID, "draw to the right"},
    {ACTION_UP, CONTEXT_WATCH, "scroll the board up"},
    {ACTION_DOWN, CONTEXT_WATCH, "scroll the board down"},
    {ACTION_LEFT, CONTEXT_WATCH, "scroll the board left"},
    {ACTION_RIGHT, CONTEXT_WATCH, "scroll the board right"},
    {ACTION_HINT, CONTEXT_WALK, "next link or page"},
    {ACTION_ACCEPT, CONTEXT_LESSON, "next sentence"},
    {ACTION_WALK_NEXT, CONTEXT_LESSON, "next sentence"},
    {ACTION_WALK_PREVIOUS, CONTEXT_LESSON, "previous sentence"},
    {ACTION_WALK_FIRST, CONTEXT_LESSON, "first sentence"},
    {ACTION_WALK_LAST, CONTEXT_LESSON, "last sentence"},
    {ACTION_HINT_SKIP, CONTEXT_LESSON, "skip to the next heading"},
};

const char *topic_meaning(enum action action, enum context context)
{
    for (size_t i = 0; i < COUNT_OF(other_meanings); i++) {
        if (other_meanings[i].action == action && other_meanings[i].contexts & context)
            return other_meanings[i].words;
    }
    return actions[action].help;
}

const char *topic_title(const struct topic *topic, enum context context)
{
    /* In these contexts a topic offers only a few actions, which its title does not describe. */
    static const struct {
        enum action first;
        unsigned contexts;
        const char *title;
    } others[] = {
        {ACTION_ERASE, LIST_CONTEXTS, "Choose"},
        {ACTION_PANEL_TICK, LIST_CONTEXTS, "Remove"},
        {ACTION_ERASE, CONTEXT_LESSON, "Go on"},
        {ACTION_WALK_NEXT, CONTEXT_LESSON, "Lesson"},
        {ACTION_HINT, CONTEXT_LESSON, "Skip"},
        {ACTION_SELECT, CONTEXT_GRID, "Draw"},
        {ACTION_RESTART, CONTEXT_GRID | CONTEXT_DRILL, "Board"},
    };
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (others[i].first == topic->first && others[i].contexts & context)
            return others[i].title;
    }
    return topic->title;
}

enum action topic_end(const struct topic *topic)
{
    enum action end = ACTION_COUNT;
    for (size_t i = 0; i < topic_count; i++) {
        if (topics[i].first > topic->first)
            end = MIN(end, topics[i].first);
    }
    return end;
}

bool topic_applies(const struct topic *topic, struct controls controls)
{
    for (enum action action = topic->first; action < topic_end(topic); action++) {
        if (controls_offer(controls, action))
            return true;
    }
    return false;
}

const char *topic_tip(enum action action, enum context context)
{
    const char *meaning = topic_meaning(action, context);
    return tips[action] && meaning == actions[action].help ? tips[action] : meaning;
}
