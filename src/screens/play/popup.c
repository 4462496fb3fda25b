/* The pop-up of combinations. It floats over the game, which goes on. */
#include <limits.h>

#include "base/alloc.h"
#include "board/combos.h"
#include "screens/play/state.h"
#include "tui/widgets.h"

enum {
    USUAL_WIDTH = 30,
    SIDES = 4, /* a frame and a space, left and right */
    ENDS = 2,
    CELL_LINES = 2, /* what the panel gives the cursor's slots */
};

/* How much it matters to cover a character of each. */
enum {
    COST_OF_BOARD = 1,
    COST_OF_CLUE_CELL = 20,
    COST_OF_NOTE = 50,
    COST_OF_CURSOR = 100000,
};

/* One drawing of the pop-up. */
struct scene {
    struct canvas *canvas;
    const struct board *board;
    struct combos_view combos;
    const struct group *groups[MAX_CELL_CLUES];
    size_t count;
    bool spare_panel; /* it shows a note, which should not be covered */
};

void popup_toggle(struct play *play, const struct group *group)
{
    bool closes = play->open[OVERLAY_POPUP] && (!group || group == play->popup.group);
    play->open[OVERLAY_POPUP] = !closes;
    play->popup = (struct popup){.group = group};
}

/* Esc closes it, and the page keys scroll it if it has more than it shows. */
bool popup_handle_key(struct play *play, const struct event *event)
{
    int pages = (event->action == ACTION_PAGE_DOWN) - (event->action == ACTION_PAGE_UP);
    play->popup.scroll += pages * play->popup.page;
    play->open[OVERLAY_POPUP] = event->action != ACTION_DISMISS;
    return event->action == ACTION_DISMISS || (pages && play->popup.page);
}

/* Returns how many lines there are in all. An area with no height only measures them. */
static int lay_out(const struct scene *scene, struct rect area, int scroll)
{
    struct flow flow = {.canvas = scene->canvas, .area = area, .tall = true, .line = -scroll};
    for (size_t i = 0; i < scene->count; i++) {
        if (i > 0)
            flow_space(&flow);
        combos_draw(&flow, &scene->combos, scene->groups, i, INT_MAX);
    }
    if (scene->count == 0)
        flow_words(&flow, PLAIN(INK_DIM), "This cell is under no clue, so it has no combinations.");
    flow_break(&flow);
    return flow.line + scroll;
}

static int overlap(struct rect a, struct rect b)
{
    int width = MIN(a.x + a.width, b.x + b.width) - MAX(a.x, b.x);
    int height = MIN(a.y + a.height, b.y + b.height) - MAX(a.y, b.y);
    return MAX(width, 0) * MAX(height, 0);
}

static int cost_of_cell(const struct scene *scene, size_t cell)
{
    if (cell == scene->board->cursor)
        return COST_OF_CURSOR;
    for (size_t i = 0; i < scene->count; i++) {
        if (puzzle_in_group(scene->board->puzzle, cell, scene->groups[i]))
            return COST_OF_CLUE_CELL;
    }
    return COST_OF_BOARD;
}

static int cost_of_place(const struct scene *scene, struct rect place)
{
    const struct puzzle *puzzle = scene->board->puzzle;
    const struct geometry *geometry = scene->board->geometry;
    int cost = scene->spare_panel ? COST_OF_NOTE * overlap(place, geometry->panel) : 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        const struct cell *at = &puzzle->cells[cell];
        if (geometry_shows(geometry, at->x, at->y))
            cost +=
                cost_of_cell(scene, cell) * overlap(place, geometry_square(geometry, at->x, at->y));
    }
    return cost;
}

/* The corner of the room where it hides least. */
static struct rect choose_place(const struct scene *scene, struct rect room, int width, int height)
{
    int right = room.x + room.width - width;
    int bottom = room.y + room.height - height;
    const struct rect corners[] = {{right, room.y, width, height},
                                   {right, bottom, width, height},
                                   {room.x, bottom, width, height},
                                   {room.x, room.y, width, height}};
    struct rect best = corners[0];
    for (size_t i = 1; i < COUNT_OF(corners); i++) {
        if (cost_of_place(scene, corners[i]) < cost_of_place(scene, best))
            best = corners[i];
    }
    return best;
}

/* It takes the place of a panel beside the board, but leaves the slots of the cursor's cell. */
static struct rect place_popup(const struct scene *scene)
{
    const struct geometry *geometry = scene->board->geometry;
    struct rect panel = geometry->panel;
    struct rect room = widget_body(scene->canvas);
    if (geometry->panel_beside && !scene->spare_panel)
        return (struct rect){panel.x - 1, panel.y + CELL_LINES,
                             MIN(panel.width + 2, room.width - panel.x + 1),
                             panel.height - CELL_LINES};
    if (!geometry->panel_beside)
        room.height = panel.y - room.y;

    int width = MIN(USUAL_WIDTH, room.width / 2);
    int height = lay_out(scene, (struct rect){.width = width - SIDES}, 0) + ENDS;
    return choose_place(scene, room, width, MIN(height, room.height));
}

void popup_draw(struct play *play, struct canvas *canvas, const struct board *board,
                const struct grid *grid)
{
    struct popup *popup = &play->popup;
    if (!play->open[OVERLAY_POPUP] || board->solved)
        return;
    struct scene scene = {canvas,         board, play_combos(play, grid),
                          {popup->group}, 1,     !note_is_empty(play_note(play))};
    scene.combos.ruled_out = true;
    if (!popup->group)
        scene.count = combos_clues_of(board->puzzle, board->cursor, scene.groups);

    struct rect place = place_popup(&scene);
    struct rect inside = widget_popup(canvas, place);
    inside.x++;
    inside.width = place.width - SIDES;
    int lines = lay_out(&scene, (struct rect){.width = inside.width}, 0);
    popup->page = lines > inside.height ? inside.height : 0;
    popup->scroll = CLAMP(popup->scroll, 0, lines - inside.height);
    canvas_spot(canvas, place, (struct spot){.type = SPOT_OTHER});
    lay_out(&scene, inside, popup->scroll);

    widget_button(canvas, place.x + place.width - (int)sizeof "[x]", place.y, "[x]",
                  ACTION_COMBINATIONS);
    if (popup->scroll > 0)
        widget_button(canvas, inside.x, place.y, " ▴ more ", ACTION_PAGE_UP);
    if (popup->scroll + inside.height < lines)
        widget_button(canvas, inside.x, inside.y + inside.height, " ▾ more ", ACTION_PAGE_DOWN);
}
