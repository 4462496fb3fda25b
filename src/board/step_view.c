#include "board/step_view.h"

#include <stdlib.h>
#include <string.h>

#include "board/grounds.h"
#include "board/parts.h"
#include "learn/brief.h"
#include "rules/wording.h"

void step_view_free(struct step_view *view)
{
    grid_free(&view->grid);
    step_free(&view->step);
}

bool step_view_is_at_link(const struct step_view *view)
{
    return view->stage == STAGE_REASON && view->link < view->step.links.count;
}

bool step_view_fails_at_once(const struct step_view *view)
{
    return view->step.links.count == 2 && view->step.links.items[1].claim == CLAIM_IMPOSSIBLE;
}

static bool numbers_links(const struct step_view *view)
{
    return view->step.links.count > 0 && !step_view_fails_at_once(view);
}

static bool is_concluded(const struct step_view *view)
{
    return view->stage == STAGE_REASON && !step_view_is_at_link(view);
}

bool step_view_go_on(struct step_view *view)
{
    if (view->stage < STAGE_REASON)
        view->stage++;
    else if (step_view_is_at_link(view))
        view->link++;
    else
        return false;
    return true;
}

bool step_view_go_back(struct step_view *view)
{
    if (view->link > 0)
        view->link--;
    else if (view->stage > STAGE_WHERE)
        view->stage--;
    else
        return false;
    return true;
}

void step_view_conclude(struct step_view *view)
{
    view->stage = STAGE_REASON;
    view->link = view->step.links.count;
}

const char *step_view_next_label(const struct step_view *view)
{
    if (view->stage < STAGE_REASON)
        return view->stage == STAGE_WHERE ? "technique" : "reason";
    if (is_concluded(view))
        return NULL;
    return view->link + 1 < view->step.links.count ? "next link" : "conclusion";
}

/* Whether the links are false and true by turns, with no contradiction. */
static bool is_chain(const struct step *step)
{
    for (size_t i = 0; i < step->links.count; i++) {
        if (step->links.items[i].claim != (i % 2 ? CLAIM_IS : CLAIM_IS_NOT))
            return false;
    }
    return step->links.count > 0;
}

static void write_link(const struct step_view *view, struct note *note)
{
    const struct step *step = &view->step;
    bool contradicts = step->links.items[view->link].claim == CLAIM_IMPOSSIBLE;
    text_printf(&note->heading, "Link %zu/%zu", view->link + 1, step->links.count);
    if (step_link_is_inner(step, view->link))
        text_add(&note->heading, ", inner");
    wording_link(contradicts ? &note->outcome : &note->body, &view->grid, step, view->link);
    note->outcome_ink = INK_BAD;
    if (is_chain(step))
        note->legend = (struct legend){.reason = "true", .denial = "false"};
    else
        note->legend = (struct legend){.reason = "supposed",
                                       .removal = "ruled out",
                                       .impossible = contradicts ? "impossible" : NULL};
}

static void write_conclusion(const struct step_view *view, struct note *note)
{
    const struct step *step = &view->step;
    wording_conclusion(&note->body, &view->grid, step);
    wording_effect(&note->outcome, &view->grid, step);
    note->outcome_ink = step->placements.count ? INK_GOOD : INK_BAD;
    bool has_reason = step->reasons.count || step->links.count;
    if (is_chain(step))
        note->legend = (struct legend){.reason = "true", .denial = "false"};
    else if (has_reason || step->placements.count)
        note->legend.reason = step->technique == TECHNIQUE_REVEAL ? "revealed" : "the reason";
    if (step->removals.count)
        note->legend.removal = "struck out";
    parts_explain(step, &note->legend);
}

void step_view_write(const struct step_view *view, struct note *note, const char *heading, ...)
{
    const struct step *step = &view->step;
    note_clear(note);
    /* A reveal says at once what it is, so that nobody hunts for a deduction. */
    if (view->stage >= STAGE_TECHNIQUE || step->technique == TECHNIQUE_REVEAL)
        text_add(&note->title, techniques[step->technique].title);
    if (step_view_is_at_link(view)) {
        write_link(view, note);
        return;
    }
    va_list arguments;
    va_start(arguments, heading);
    text_vprintf(&note->heading, heading, arguments);
    va_end(arguments);
    if (view->stage < STAGE_REASON)
        wording_where(&note->body, &view->grid, step);
    else
        write_conclusion(view, note);
}

void step_view_explain(const struct step_view *view, struct note *note)
{
    text_add(&note->heading, techniques[view->step.technique].title);
    brief_add(&note->body, view->grid.puzzle->kind, view->step.technique);
}

static const struct group *group_at(const struct step_view *view, size_t index)
{
    return &view->grid.puzzle->groups[index];
}

/* The group that a link's sentence names, or NULL. */
static const struct group *group_of_link(const struct step_view *view, const struct link *link)
{
    bool within_cell = link->cause == CAUSE_ASSUMED || link->cause == CAUSE_SAME_CELL ||
                       link->cause == CAUSE_LAST_CANDIDATE || link->cause == CAUSE_REFUTED;
    return within_cell ? NULL : group_at(view, link->group);
}

/* Whether a contradiction lies in this cell of its group. */
static bool is_contradicted(const struct step_view *view, const struct link *link, size_t cell)
{
    digit_set open = grid_open_digits(&view->grid, cell);
    return (link->cause == CAUSE_LAST_PLACE ? open & link->digits : open) != 0;
}

static size_t focus_of_link(const struct step_view *view, const struct link *link)
{
    const struct group *group = group_of_link(view, link);
    if (link->claim != CLAIM_IMPOSSIBLE || !group)
        return link->cell;
    FOR_EACH_CELL (cell, group) {
        if (is_contradicted(view, link, cell))
            return cell;
    }
    return group->cells[0];
}

size_t step_view_focus(const struct step_view *view)
{
    const struct step *step = &view->step;
    if (view->stage < STAGE_REASON && step->groups.count) {
        const struct group *group = group_at(view, step->groups.items[0]);
        return group->cells[group->size / 2];
    }
    if (!is_concluded(view) && step->links.count)
        return focus_of_link(view, &step->links.items[view->link]);
    if (view->stage < STAGE_REASON && step->reasons.count)
        return step->reasons.items[0].cell;
    return (step->placements.count ? step->placements : step->removals).items[0].cell;
}

static void light_group(const struct group *group, struct cell_view *cells)
{
    FOR_EACH_CELL (cell, group)
        cells[cell].lit = true;
}

void step_view_light_groups(const struct puzzle *puzzle, const struct step *step,
                            struct cell_view *cells)
{
    LIST_EACH (index, step->groups)
        light_group(&puzzle->groups[*index], cells);
}

static void light_where(const struct step_view *view, struct cell_view *cells)
{
    step_view_light_groups(view->grid.puzzle, &view->step, cells);
    if (!view->step.groups.count)
        cells[step_view_focus(view)].lit = true;
}

/* Whatever the player has marked, a cell shows the candidates that the step takes it to have. */
static struct cell_view *show_candidates(const struct step_view *view, struct cell_view *cells,
                                         size_t cell)
{
    cells[cell].marks = view->grid.candidates[cell];
    return &cells[cell];
}

static void mark_reason(const struct step_view *view, struct cell_view *cells, size_t cell,
                        digit_set digits)
{
    struct cell_view *shown = show_candidates(view, cells, cell);
    shown->marks |= digits;
    shown->reasons |= digits;
}

static void mark_contradiction(const struct step_view *view, const struct link *link,
                               struct cell_view *cells)
{
    const struct group *group = group_of_link(view, link);
    cells[focus_of_link(view, link)].impossible = true;
    if (!group)
        return;
    FOR_EACH_CELL (cell, group)
        cells[cell].impossible |= is_contradicted(view, link, cell);
}

/* Numbers a link in each of its cells, and colours it as true, as false in a chain, or as ruled
 * out. */
static void mark_link(const struct step_view *view, size_t index, struct cell_view *cells)
{
    const struct link *link = &view->step.links.items[index];
    if (link->claim == CLAIM_IMPOSSIBLE)
        return;
    cell_digits_list places = {0};
    step_add_link_cells(&places, view->grid.puzzle, link);
    LIST_EACH (place, places) {
        struct cell_view *shown = &cells[place->cell];
        shown->denials &= ~link->digits; /* a chain may end where it began */
        if (link->claim == CLAIM_IS)
            shown->reasons |= link->digits;
        else if (is_chain(&view->step))
            shown->denials |= link->digits;
        else
            shown->removals |= link->digits;
        if (numbers_links(view) && is_single(link->digits) && index < UINT8_MAX)
            shown->links[lowest_digit(link->digits)] = (uint8_t)(index + 1);
        if (index == view->link)
            shown->urgent = link->digits;
    }
    free(places.items);
}

/* A link may rest on any cell's candidates, so all are shown. An inner trial that has ended leaves
 * only its result. */
static void mark_links(const struct step_view *view, struct cell_view *cells)
{
    const struct link *latest = &view->step.links.items[view->link];
    for (size_t cell = 0; cell < view->grid.puzzle->cell_count; cell++)
        show_candidates(view, cells, cell);
    FOR_EACH_STANDING_LINK(index, &view->step, view->link)
    mark_link(view, index, cells);

    if (group_of_link(view, latest))
        light_group(group_of_link(view, latest), cells);
    if (latest->claim == CLAIM_IMPOSSIBLE)
        mark_contradiction(view, latest, cells);
}

/* All of a chain, or the values that a trial came to. */
static void mark_argument(const struct step_view *view, struct cell_view *cells)
{
    const struct step *step = &view->step;
    FOR_EACH_STANDING_LINK(index, step, step->links.count - 1)
    {
        const struct link *link = &step->links.items[index];
        if (link->claim == CLAIM_IS)
            mark_reason(view, cells, link->cell, link->digits);
        if (link->claim == CLAIM_IS || is_chain(step))
            mark_link(view, index, cells);
    }
}

static void mark_conclusion(const struct step_view *view, struct cell_view *cells)
{
    const struct step *step = &view->step;
    LIST_EACH (item, step->reasons)
        mark_reason(view, cells, item->cell, item->digits);
    if (step->links.count > 0)
        mark_argument(view, cells);
    parts_colour(view->grid.puzzle, step, cells);
    grounds_mark(&view->grid, step, cells);
    LIST_EACH (item, step->removals) {
        struct cell_view *shown = show_candidates(view, cells, item->cell);
        shown->removals = shown->urgent = item->digits;
    }
    LIST_EACH (item, step->placements) {
        struct cell_view *shown = &cells[item->cell];
        shown->marks = (shown->marks & view->grid.candidates[item->cell]) | item->digits;
        shown->reasons |= item->digits;
        shown->urgent = item->digits;
    }
}

/* The player's colours would be taken for the step's. */
static void hide_annotations(const struct step_view *view, struct cell_view *cells)
{
    for (size_t cell = 0; cell < view->grid.puzzle->cell_count; cell++) {
        cells[cell].selected = false;
        cells[cell].colour = 0;
        memset(cells[cell].mark_colours, 0, sizeof cells[cell].mark_colours);
    }
}

/* Notes would be taken for the numbers of links, and would crowd the candidates that matter. */
static void hide_notes(const struct step_view *view, struct cell_view *cells)
{
    for (size_t cell = 0; cell < view->grid.puzzle->cell_count; cell++) {
        if (numbers_links(view) || cells[cell].reasons || cells[cell].removals)
            cells[cell].notes = 0;
    }
}

void step_view_decorate(const struct step_view *view, struct cell_view *cells)
{
    hide_annotations(view, cells);
    if (step_view_is_at_link(view)) {
        mark_links(view, cells);
    } else {
        light_where(view, cells);
        if (view->stage == STAGE_REASON)
            mark_conclusion(view, cells);
    }
    if (view->stage == STAGE_REASON)
        hide_notes(view, cells);
}

struct cell_view *step_view_cells(const struct step_view *view)
{
    const struct grid *grid = &view->grid;
    struct cell_view *cells = xcalloc(grid->puzzle->cell_count, sizeof *cells);
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++)
        cells[cell] =
            (struct cell_view){.value = grid->values[cell], .marks = grid->candidates[cell]};
    if (view->stage != STAGE_NONE)
        step_view_decorate(view, cells);
    return cells;
}
