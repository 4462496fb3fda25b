/* A diagnosis in words, and on the board. */
#include "screens/edit/checkup.h"

#include <stdlib.h>

enum {
    MOST_NAMED = 3, /* of the clues that conflict */
    MOST_PERCENT_SHADED = 75,
};

static void add_offer(const struct checkup *checkup, const char *take_key, const char *next_key,
                      struct text *out)
{
    const struct proposal *offer = checkup_offer(checkup);
    size_t count = checkup->found.offers.count;
    text_add(out, checkup->verdict == VERDICT_MULTIPLE                       ? "For one solution"
                  : checkup->chosen == 0 && offer->verdict == VERDICT_UNIQUE ? "Likely typo"
                                                                             : "Possible typo");
    if (count > 1)
        text_printf(out, " (%zu of %zu)", checkup->chosen + 1, count);
    text_printf(out, ": %s. ", text_string(&offer->words));
    if (offer->verdict == VERDICT_MULTIPLE)
        text_add(out, "That leaves several solutions. ");
    if (offer->changes)
        text_printf(out, "It is the first of %zu changes. ", offer->changes);
    if (offer->verdict == VERDICT_TIMEOUT)
        text_add(out, "There was no time to try it. ");
    if (offer->draft)
        text_printf(out, "Press %s to accept%s", take_key, count > 1 ? ", " : ". ");
    if (count > 1)
        text_printf(out, "%s%s for another. ", offer->draft ? "" : "Press ", next_key);
}

/* A conflict that covers nearly all the grid, as totals that differ do, would only hide it. */
static bool is_worth_shading(const struct diagnosis *found)
{
    if (found->conflict.count <= MOST_NAMED)
        return true;
    bool *covered = xcalloc(found->puzzle->cell_count, sizeof *covered);
    size_t count = 0;
    LIST_EACH (clue, found->conflict) {
        const struct group *group = clue_group(found->puzzle, *clue);
        for (size_t i = 0; group && i < group->size; i++) {
            count += !covered[group->cells[i]];
            covered[group->cells[i]] = true;
        }
    }
    free(covered);
    return 100 * count <= MOST_PERCENT_SHADED * found->puzzle->cell_count;
}

static void add_conflict(const struct diagnosis *found, struct text *out)
{
    size_t count = found->conflict.count, start = out->length;
    if (*found->fault.message) {
        text_printf(out, "%s. ", found->fault.message);
        capitalise(out->bytes + start);
        if (count <= 1 || !found->totals_differ)
            return;
        start = out->length;
    }
    if (count == 0) {
        text_add(out, "No digits fit this shape, whatever its clues. ");
    } else if (count > MOST_NAMED) {
        text_printf(out,
                    is_worth_shading(found) ? "The %zu shaded clues conflict. "
                                            : "%zu clues all over the grid conflict. ",
                    count);
    } else {
        for (size_t i = 0; i < count; i++) {
            text_add_separator(out, i, count, "and");
            text_add(out, clue_name(found->puzzle, found->conflict.items[i]).text);
        }
        text_add(out, count == 1 ? " cannot be met. " : " conflict. ");
        capitalise(out->bytes + start);
    }
}

void checkup_describe(const struct checkup *checkup, const char *take_key, const char *next_key,
                      struct text *out)
{
    const struct diagnosis *found = &checkup->found;
    bool none = checkup->verdict == VERDICT_NONE;
    if (checkup_offer(checkup))
        add_offer(checkup, take_key, next_key, out);
    if (none)
        add_conflict(found, out);
    else if (found->doubt_count > 0)
        text_printf(out, "%s %zu shaded cells are in doubt. ",
                    found->every_doubt ? "The" : "At least the", found->doubt_count);
    if (!none && !checkup_offer(checkup))
        text_add(out, "No small change was found that leaves one solution.");
    else if (checkup_offer(checkup) && checkup_offer(checkup)->verdict == VERDICT_NONE)
        text_printf(out, "No one change mends it: check each marked clue%s against the original.",
                    puzzle_has_clues(found->puzzle) ? ", and its shape," : "");
}

static void mark_clue(const struct puzzle *puzzle, struct clue_ref clue, bool suspect,
                      struct cell_view *cells)
{
    const struct group *group = clue_group(puzzle, clue);
    for (size_t i = 0; i < (group ? group->size : 1); i++) {
        struct cell_view *view = &cells[group ? group->cells[i] : clue.index];
        view->lit = true;
        if (suspect)
            *(clue.sort == CLUE_GIVEN ? &view->wrong : &view->impossible) = true;
    }
}

void checkup_decorate(const struct checkup *checkup, struct cell_view *cells)
{
    const struct diagnosis *found = &checkup->found;
    const struct proposal *offer = checkup_offer(checkup);
    size_t shaded = is_worth_shading(found) ? found->conflict.count : 0;
    for (size_t cell = 0; cell < found->puzzle->cell_count; cell++)
        cells[cell].selected = false; /* it would pass for shading */
    for (size_t i = 0; i < shaded; i++)
        mark_clue(found->puzzle, found->conflict.items[i], false, cells);
    if (offer && checkup->verdict == VERDICT_NONE)
        mark_clue(found->puzzle, offer->clue, true, cells);
    for (size_t cell = 0; found->doubt_count > 0 && cell < found->puzzle->cell_count; cell++) {
        if (!is_single(found->values[cell])) {
            cells[cell].marks = found->values[cell];
            cells[cell].lit = true;
        }
    }
}
