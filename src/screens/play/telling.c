#include "screens/play/telling.h"

#include "rules/wording.h"

void telling_free(struct telling *telling)
{
    grid_free(&telling->grid);
    step_free(&telling->step);
}

bool telling_is_at_link(const struct telling *telling)
{
    return telling->stage == STAGE_REASON && telling->link < telling->step.links.count;
}

static bool is_concluded(const struct telling *telling)
{
    return telling->stage == STAGE_REASON && !telling_is_at_link(telling);
}

bool telling_go_on(struct telling *telling)
{
    if (telling->stage < STAGE_REASON)
        telling->stage++;
    else if (telling_is_at_link(telling))
        telling->link++;
    else
        return false;
    return true;
}

bool telling_go_back(struct telling *telling)
{
    if (telling->link > 0)
        telling->link--;
    else if (telling->stage > STAGE_WHERE)
        telling->stage--;
    else
        return false;
    return true;
}

void telling_conclude(struct telling *telling)
{
    telling->stage = STAGE_REASON;
    telling->link = telling->step.links.count;
}

const char *telling_next_label(const struct telling *telling)
{
    if (telling->stage < STAGE_REASON)
        return telling->stage == STAGE_WHERE ? "technique" : "reason";
    if (is_concluded(telling))
        return NULL;
    return telling->link + 1 < telling->step.links.count ? "next link" : "conclusion";
}

static void write_link(const struct telling *telling, struct note *note)
{
    const struct step *step = &telling->step;
    bool contradicts = step->links.items[telling->link].claim == CLAIM_IMPOSSIBLE;
    text_printf(&note->heading, "Link %zu/%zu", telling->link + 1, step->links.count);
    wording_link(contradicts ? &note->outcome : &note->body, &telling->grid, step, telling->link);
    note->outcome_ink = INK_BAD;
    note->legend = (struct legend){"supposed", "ruled out", contradicts ? "impossible" : NULL};
}

static void write_conclusion(const struct telling *telling, struct note *note)
{
    const struct step *step = &telling->step;
    wording_conclusion(&note->body, &telling->grid, step);
    wording_effect(&note->outcome, &telling->grid, step);
    note->outcome_ink = step->placements.count ? INK_GOOD : INK_BAD;
    bool has_reason = step->reasons.count || step->links.count;
    if (step->removals.count)
        note->legend = (struct legend){has_reason ? "reason" : NULL, "goes", NULL};
}

void telling_write(const struct telling *telling, const char *heading, struct note *note)
{
    const struct step *step = &telling->step;
    note_clear(note);
    /* A reveal says at once what it is, so that nobody hunts for a deduction. */
    if (telling->stage >= STAGE_TECHNIQUE || step->technique == TECHNIQUE_REVEAL)
        text_add(&note->title, techniques[step->technique].title);
    if (telling_is_at_link(telling)) {
        write_link(telling, note);
        return;
    }
    text_add(&note->heading, heading);
    if (telling->stage < STAGE_REASON)
        wording_where(&note->body, &telling->grid, step);
    else
        write_conclusion(telling, note);
}

void telling_explain(const struct telling *telling, struct note *note)
{
    text_add(&note->heading, techniques[telling->step.technique].title);
    text_add(&note->body, wording_lesson(telling->step.technique));
}

static const struct group *group_at(const struct telling *telling, size_t index)
{
    return &telling->grid.puzzle->groups[index];
}

/* The group that a link's sentence names, or NULL. */
static const struct group *group_of_link(const struct telling *telling, const struct link *link)
{
    bool within_cell = link->cause == CAUSE_ASSUMED || link->cause == CAUSE_SAME_CELL ||
                       link->cause == CAUSE_LAST_CANDIDATE;
    return within_cell ? NULL : group_at(telling, link->group);
}

/* Whether a contradiction lies in this cell of its group. */
static bool is_contradicted(const struct telling *telling, const struct link *link, size_t cell)
{
    digit_set open = grid_open_digits(&telling->grid, cell);
    return (link->cause == CAUSE_LAST_PLACE ? open & link->digits : open) != 0;
}

static size_t focus_of_link(const struct telling *telling, const struct link *link)
{
    const struct group *group = group_of_link(telling, link);
    if (link->claim != CLAIM_IMPOSSIBLE || !group)
        return link->cell;
    FOR_EACH_CELL (cell, group) {
        if (is_contradicted(telling, link, cell))
            return cell;
    }
    return group->cells[0];
}

size_t telling_focus(const struct telling *telling)
{
    const struct step *step = &telling->step;
    if (telling->stage < STAGE_REASON && step->groups.count) {
        const struct group *group = group_at(telling, step->groups.items[0]);
        return group->cells[group->size / 2];
    }
    if (!is_concluded(telling) && step->links.count)
        return focus_of_link(telling, &step->links.items[telling->link]);
    if (telling->stage < STAGE_REASON && step->reasons.count)
        return step->reasons.items[0].cell;
    return (step->placements.count ? step->placements : step->removals).items[0].cell;
}

static void light_group(const struct group *group, struct cell_view *cells)
{
    FOR_EACH_CELL (cell, group)
        cells[cell].lit = true;
}

static void light_where(const struct telling *telling, struct cell_view *cells)
{
    LIST_EACH (index, telling->step.groups)
        light_group(group_at(telling, *index), cells);
    if (!telling->step.groups.count)
        cells[telling_focus(telling)].lit = true;
}

/* A cell without marks shows the candidates that the step takes it to have. */
static struct cell_view *show_candidates(const struct telling *telling, struct cell_view *cells,
                                         size_t cell)
{
    if (!cells[cell].marks)
        cells[cell].marks = telling->grid.candidates[cell];
    return &cells[cell];
}

static void mark_reason(const struct telling *telling, struct cell_view *cells, size_t cell,
                        digit_set digits)
{
    struct cell_view *view = show_candidates(telling, cells, cell);
    view->marks |= digits;
    view->reasons |= digits;
}

static void mark_contradiction(const struct telling *telling, const struct link *link,
                               struct cell_view *cells)
{
    const struct group *group = group_of_link(telling, link);
    cells[focus_of_link(telling, link)].impossible = true;
    if (!group)
        return;
    FOR_EACH_CELL (cell, group)
        cells[cell].impossible |= is_contradicted(telling, link, cell);
}

/* A link may rest on any cell's candidates, so all are shown. */
static void mark_links(const struct telling *telling, struct cell_view *cells)
{
    const struct link *links = telling->step.links.items;
    const struct link *latest = &links[telling->link];
    for (size_t cell = 0; cell < telling->grid.puzzle->cell_count; cell++)
        show_candidates(telling, cells, cell);

    /* A contradiction closes the case that its supposition opened. */
    const struct link *first = latest;
    while (first > links && first[-1].claim != CLAIM_IMPOSSIBLE)
        first--;
    for (const struct link *link = first; link <= latest; link++) {
        if (link->claim == CLAIM_IS)
            cells[link->cell].reasons |= link->digits;
        else if (link->claim == CLAIM_IS_NOT)
            cells[link->cell].removals |= link->digits;
    }

    if (group_of_link(telling, latest))
        light_group(group_of_link(telling, latest), cells);
    if (latest->claim == CLAIM_IMPOSSIBLE)
        mark_contradiction(telling, latest, cells);
    else
        cells[latest->cell].urgent = latest->digits;
}

static void mark_conclusion(const struct telling *telling, struct cell_view *cells)
{
    const struct step *step = &telling->step;
    LIST_EACH (item, step->reasons)
        mark_reason(telling, cells, item->cell, item->digits);
    LIST_EACH (link, step->links) {
        if (link->claim == CLAIM_IS && !step->reasons.count)
            mark_reason(telling, cells, link->cell, link->digits);
    }
    LIST_EACH (item, step->removals) {
        struct cell_view *view = show_candidates(telling, cells, item->cell);
        view->removals = view->urgent = item->digits;
    }
    LIST_EACH (item, step->placements) {
        struct cell_view *view = &cells[item->cell];
        view->marks |= item->digits;
        view->reasons |= item->digits;
        view->urgent = item->digits;
    }
}

void telling_decorate(const struct telling *telling, struct cell_view *cells)
{
    if (telling_is_at_link(telling)) {
        mark_links(telling, cells);
        return;
    }
    light_where(telling, cells);
    if (telling->stage == STAGE_REASON)
        mark_conclusion(telling, cells);
}
