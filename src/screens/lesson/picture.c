#include "screens/lesson/picture.h"

#include <string.h>

#include "board/step_view.h"

/* It borrows from the example, and is not to be freed. */
static struct step_view view_of(const struct lesson *lesson, const struct lesson_frame *frame)
{
    const struct drill *example = &lesson->examples.items[frame->example];
    size_t link = frame->picture == PICTURE_LINK ? frame->link : example->step.links.count;
    return (struct step_view){example->grid, example->step, STAGE_REASON, link};
}

static digit_set marks_shown(const struct lesson_frame *frame, const struct step *step)
{
    if (frame->scene == SCENE_ONE_DIGIT)
        return step->digits;
    return frame->scene == SCENE_MARKS ? (digit_set)~0U : 0;
}

/* The reason is told before the move, so it must not show what changes until it speaks of that. */
static void hide_changes(const struct lesson_frame *frame, const struct step *step,
                         struct cell_view *cells)
{
    LIST_EACH (item, step->removals)
        cells[item->cell].removals = cells[item->cell].urgent = 0;
    LIST_EACH (item, step->placements) {
        if (frame[1].picture == PICTURE_REASON)
            cells[item->cell].reasons = cells[item->cell].urgent = 0;
    }
}

struct cell_view *picture_cells(const struct lesson *lesson, const struct lesson_frame *frame)
{
    const struct step_view view = view_of(lesson, frame);
    const struct step *named = &frame->named;
    struct grid grid = lesson_grid(lesson, frame);
    size_t count = grid.puzzle->cell_count;
    struct cell_view *cells = xcalloc(count, sizeof *cells);
    for (size_t cell = 0; cell < count; cell++)
        cells[cell] =
            (struct cell_view){.value = grid.values[cell], .marks = grid.candidates[cell]};

    if (frame->picture != PICTURE_NONE)
        step_view_decorate(&view, cells);
    if (frame->picture == PICTURE_REASON)
        hide_changes(frame, &view.step, cells);
    for (size_t cell = 0; cell < count; cell++) {
        struct cell_view *shown = &cells[cell];
        shown->marks &= marks_shown(frame, &view.step) | shown->reasons | shown->removals;
        if (named->groups.count || (named->reasons.count && frame->picture == PICTURE_REASON))
            shown->lit = false;
    }
    step_view_light_groups(grid.puzzle, named, cells);
    LIST_EACH (item, named->reasons) {
        struct cell_view *shown = &cells[item->cell];
        shown->lit = true;
        shown->reasons |= item->digits;
        shown->urgent |= item->digits;
        if (frame->scene == SCENE_AFTER)
            shown->reasons |= digit_bit(shown->value);
    }
    grid_free(&grid);
    return cells;
}

size_t picture_focus(const struct lesson *lesson, const struct lesson_frame *frame, bool *single)
{
    const struct step_view view = view_of(lesson, frame);
    const struct step *named = &frame->named;
    *single = named->reasons.count == 1 || frame->picture == PICTURE_LINK;
    if (named->reasons.count)
        return named->reasons.items[0].cell;
    if (named->groups.count)
        return view.grid.puzzle->groups[named->groups.items[named->groups.count - 1]].cells[0];
    return step_view_focus(&view);
}

static void add_words(struct text *text, const char *words, struct controls controls)
{
    for (const char *open; (open = strchr(words, '[')); words = strchr(open, ']') + 1) {
        size_t length = strcspn(open + 1, "]");
        text_add_bytes(text, words, (size_t)(open - words));
        for (enum action action = 0; action < ACTION_COUNT; action++) {
            if (strlen(actions[action].name) == length &&
                strncmp(actions[action].name, open + 1, length) == 0)
                text_printf(text, "the %s key", controls_key_name(controls, action));
        }
    }
    text_add(text, words);
    capitalise(text->bytes);
}

void picture_write(const struct lesson *lesson, const struct lesson_frame *frame,
                   struct controls controls, struct note *note)
{
    static const char *const headings[] = {
        [LESSON_IDEA] = "The idea", [LESSON_SPOT] = "Spot it",   [LESSON_WHY] = "Why",
        [LESSON_MOVE] = "The move", [LESSON_RECAP] = "Remember", [LESSON_KEYS] = "Keys",
    };
    const struct step_view view = view_of(lesson, frame);
    struct legend legend = {0};
    if (frame->picture != PICTURE_NONE && frame->scene != SCENE_VALUES) {
        step_view_write(&view, note, "%s", "");
        legend = note->legend;
    }
    if (frame->picture == PICTURE_REASON)
        legend.removal = NULL;
    note_clear(note);
    note->legend = legend;
    text_add(&note->heading, headings[frame->part]);
    note->outcome_ink = view.step.placements.count ? INK_GOOD : INK_BAD;
    add_words(frame->part == LESSON_MOVE ? &note->outcome : &note->body, text_string(&frame->words),
              controls);
}
