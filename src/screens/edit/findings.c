/* What the grid tells of its puzzle as it changes: how many solutions, the level, and the hardest
 * step. */
#include "puzzle/names.h"
#include "screens/edit/state.h"

/* The solutions that the draft has, in a word or two. */
struct finding {
    const char *words;
    enum ink ink;
};

static bool is_contradictory(const struct editor *editor)
{
    return editor->reading.readable && !editor->reading.puzzle;
}

/* Its puzzle may be sound all the same, as a region may be small or left out. */
static bool lacks_regions(const struct editor *editor, struct error *why)
{
    return !proof_found(&editor->proof, VERDICT_UNIQUE) &&
           draft_regions_are_unfinished(editor->reading.draft, why);
}

/* Where all signs are given, there is no solution until the last is typed. */
static bool is_amid_signs(const struct editor *editor)
{
    return editor->easel.tool->move_on_walls && editor->easel.hand.typed;
}

static struct finding find(const struct editor *editor)
{
    static const struct finding verdicts[] = {
        [VERDICT_UNIQUE] = {"one solution", INK_GOOD},
        [VERDICT_MULTIPLE] = {"several solutions", INK_ACCENT},
        [VERDICT_NONE] = {"no solution", INK_BAD},
        [VERDICT_TIMEOUT] = {"out of time", INK_BAD},
    };
    if (is_contradictory(editor))
        return verdicts[VERDICT_NONE];
    if (!editor->reading.puzzle)
        return (struct finding){"unfinished", INK_TEXT};
    if (editor->proof.done)
        return verdicts[editor->proof.verdict];
    return (struct finding){editor->proof.worker ? "checking" : "not checked", INK_TEXT};
}

struct name findings_summary(const struct editor *editor)
{
    if (grading_has_level(&editor->grading))
        return name_printf("%s, %s", find(editor).words, level_names[editor->grading.level]);
    return name_printf("%s", find(editor).words);
}

/* While a puzzle is being entered it has many solutions, and no remedy is wanted. */
static bool wants_remedy(const struct editor *editor)
{
    const struct puzzle *puzzle = editor->proof.puzzle;
    if (!proof_found(&editor->proof, VERDICT_MULTIPLE) || draft_count_gaps(editor->reading.draft) ||
        lacks_regions(editor, &(struct error){0}))
        return false;
    size_t givens = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        givens += puzzle->givens[cell] != 0;
    if (editor->easel.tool->is_used)
        return false;
    return (puzzle_has_clues(puzzle) && !draft_cages_are_loose(editor->reading.draft)) ||
           (givens >= (size_t)puzzle->width && !editor->easel.hand.typed);
}

void findings_examine(struct editor *editor)
{
    bool none = is_contradictory(editor) || proof_found(&editor->proof, VERDICT_NONE);
    if (!editor->checkup.draft && (none || wants_remedy(editor)) && !is_amid_signs(editor) &&
        !hand_is_in_clue(&editor->easel.hand, editor->easel.tool))
        checkup_start(&editor->checkup, editor->reading.draft,
                      none ? VERDICT_NONE : VERDICT_MULTIPLE, app_wake_fd(editor->screen.app));
}

static void add_grading(const struct editor *editor, struct text *out)
{
    const struct grading *grading = &editor->grading;
    const struct app *app = editor->screen.app;
    if (grading_has_step(grading)) {
        const struct step_view *hardest = &grading->hardest;
        text_printf(out, "Hardest step: %s, at %s. %s shows it. ",
                    techniques[hardest->step.technique].title,
                    name_of_cell(hardest->grid.puzzle, step_view_focus(hardest)).text,
                    app_key_name(app, ACTION_HINT));
    } else if (grading->worker) {
        text_add(out, "Finding its level. ");
    } else if (!grading->in_time) {
        text_printf(out, "Its level was not found in %g s. ", editor->proof.seconds);
    }
    text_printf(out, "%s plays.", app_key_name(app, ACTION_EDITOR_PLAY));
}

static void add_gaps(const struct editor *editor, size_t gaps, struct text *out)
{
    const struct draft *draft = editor->reading.draft;
    bool cages = kinds[draft->kind].has_cages, drawn = true;
    text_printf(out, "%zu %s%s to go.", gaps, cages ? "cell" : "sum", gaps == 1 ? "" : "s");
    for (size_t i = 0; cages && i < draft_area(draft); i++)
        drawn = drawn && draft->squares[i].cage != NO_CAGE;
    if (drawn)
        text_printf(out, " Or press %s to fill the shape.",
                    app_key_name(editor->screen.app, ACTION_GRID_FILL));
}

static void add_sentence(struct text *out, const char *words)
{
    size_t start = out->length;
    text_printf(out, "%s.", words);
    capitalise(out->bytes + start);
}

enum ink findings_describe(const struct editor *editor, struct text *out)
{
    const struct draft *draft = editor->reading.draft;
    const struct proof *proof = &editor->proof;
    const struct app *app = editor->screen.app;
    size_t gaps = draft_count_gaps(draft);
    struct error regions;
    if (editor->filling.worker)
        text_printf(out, "Looking for a%s %s puzzle in this shape. %s stops.",
                    *level_names[editor->filling.level] == 'e' ? "n" : "",
                    level_names[editor->filling.level], app_key_name(app, ACTION_DISMISS));
    else if (checkup_is_done(&editor->checkup))
        checkup_describe(&editor->checkup, app_key_name(app, ACTION_GRID_TAKE_OFFER),
                         app_key_name(app, ACTION_GRID_NEXT_OFFER), out);
    else if (editor->checkup.worker)
        text_add(out, "Looking for the cause.");
    else if (is_amid_signs(editor) && proof_found(proof, VERDICT_NONE))
        text_add(out, "Once all are typed, an arrow key looks for the cause.");
    else if (lacks_regions(editor, &regions))
        add_sentence(out, regions.message);
    else if (is_contradictory(editor) || (!editor->reading.puzzle && !gaps))
        add_sentence(out, editor->reading.fault.message);
    else if (proof_found(proof, VERDICT_NONE))
        add_sentence(out, proof->why.message);
    else if (proof_found(proof, VERDICT_UNIQUE))
        add_grading(editor, out);
    else if (gaps)
        add_gaps(editor, gaps, out);
    else if (proof_found(proof, VERDICT_MULTIPLE))
        text_printf(out, "When all is typed, %s offers ways to leave one.",
                    app_key_name(app, ACTION_GRID_NEXT_OFFER));
    else if (proof_found(proof, VERDICT_TIMEOUT))
        text_printf(out, "The check did not finish in %g s. %s changes the limit.", proof->seconds,
                    app_key_name(app, ACTION_EDITOR_TIME_LIMIT));
    else if (!proof->done)
        text_printf(out, "%s %s.",
                    app_key_name(app, proof->worker ? ACTION_DISMISS : ACTION_EDITOR_CHECK),
                    proof->worker ? "stops" : "checks");
    return find(editor).ink;
}

static const struct draft_square *square_of(const struct editor *editor, size_t cell)
{
    const struct cell *at = &editor->reading.outline->cells[cell];
    return draft_at(editor->reading.draft, at->x, at->y);
}

/* The outline makes a cage of the cells that are in none, and those may repeat a digit. */
static void mark_clashes(const struct editor *editor, struct cell_view *cells)
{
    FOR_EACH_GROUP (group, editor->reading.outline) {
        if (!group->distinct ||
            (group->role == ROLE_CAGE && square_of(editor, group->cells[0])->cage == NO_CAGE))
            continue;
        int counts[MAX_DIGIT + 1] = {0};
        FOR_EACH_CELL (cell, group)
            counts[cells[cell].value]++;
        FOR_EACH_CELL (cell, group)
            cells[cell].wrong |= cells[cell].value && counts[cells[cell].value] > 1;
    }
}

/* Its digits are left to the step's own view, as here they could be taken for givens. */
static void mark_hardest(const struct step *step, struct cell_view *cells)
{
    const cell_digits_list *lists[] = {&step->reasons, &step->placements, &step->removals};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        LIST_EACH (item, *lists[i])
            cells[item->cell].lit = true;
    }
}

/* A region that is too small may still grow, while some cell is in none. */
static void mark_regions(const struct editor *editor, struct cell_view *cells)
{
    const struct draft *draft = editor->reading.draft;
    if (!lacks_regions(editor, &(struct error){0}))
        return;
    int least = draft_region_size(draft, 0) ? 0 : draft->width;
    for (size_t cell = 0; cell < draft_area(draft); cell++) {
        int size = draft_region_size(draft, draft->squares[cell].region);
        cells[cell].impossible |=
            draft->squares[cell].region && (size < least || size > draft->width);
    }
}

void findings_decorate(const struct editor *editor, struct cell_view *cells)
{
    bool faults =
        is_contradictory(editor) && !hand_is_in_clue(&editor->easel.hand, editor->easel.tool);
    mark_clashes(editor, cells);
    mark_regions(editor, cells);
    for (size_t cell = 0; cell < editor->reading.outline->cell_count; cell++) {
        struct cell_view *view = &cells[cell];
        if (faults && square_of(editor, cell)->wrong)
            *(view->value ? &view->wrong : &view->impossible) = true;
    }
    if (checkup_is_done(&editor->checkup))
        checkup_decorate(&editor->checkup, cells);
    if (grading_has_step(&editor->grading))
        mark_hardest(&editor->grading.hardest.step, cells);
}

bool findings_show_step(const struct editor *editor)
{
    return grading_has_step(&editor->grading) && !note_is_empty(&editor->easel.step_note);
}

/* Returns whether the step stays in view. */
static bool read_step(struct step_view *view, enum action action)
{
    if (action == ACTION_HINT_BACK && view->link > 0)
        step_view_go_back(view);
    return action == ACTION_HINT ? step_view_go_on(view) : action == ACTION_HINT_BACK;
}

bool findings_handle(struct editor *editor, const struct event *event)
{
    struct step_view *view = &editor->grading.hardest;
    struct note *note = &editor->easel.step_note;
    bool shown = findings_show_step(editor);
    bool in_clue = hand_is_in_clue(&editor->easel.hand, editor->easel.tool);
    enum action action = in_clue && event->character == '*' ? ACTION_NONE : event->action;
    if (shown && action == ACTION_HINT && note->next_page)
        return note_handle_key(note, &(struct note){0}, action);

    note_clear(note);
    if (shown && !read_step(view, action)) {
        step_view_conclude(view);
        return action == ACTION_HINT || action == ACTION_DISMISS;
    }
    if (!shown && action != ACTION_HINT)
        return false;
    editor->easel.hand.typed = 0;
    if (!grading_has_step(&editor->grading)) {
        text_add(&editor->message, "Only a puzzle with one solution has a hardest step.");
        return true;
    }
    view->link = shown ? view->link : 0;
    step_view_write(view, note, "Hardest step");
    return true;
}
