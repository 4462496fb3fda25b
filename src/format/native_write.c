#include "format/native_rules.h"
#include "format/write.h"

static void add_label(struct text *out, int cage)
{
    enum {
        LETTERS = 26
    };
    if (cage >= LETTERS)
        text_add_char(out, (char)('a' + cage / LETTERS - 1));
    text_add_char(out, (char)('a' + cage % LETTERS));
}

int block_sum(const struct puzzle *puzzle, int x, int y, enum role role)
{
    const struct group *run = puzzle_run_after(puzzle, x, y, role);
    return run ? run->target.value : 0;
}

static void add_block(struct text *out, int down, int across, const char *plain)
{
    if (down || across)
        text_printf(out, "%.0d\\%.0d", down, across); /* ".0" prints 0 as nothing */
    else
        text_add(out, plain);
}

void write_block(struct text *out, const struct puzzle *puzzle, int x, int y, const char *plain)
{
    add_block(out, block_sum(puzzle, x, y, ROLE_DOWN), block_sum(puzzle, x, y, ROLE_ACROSS), plain);
}

/* Cages are lettered in the order of their first cells. */
struct lettering {
    int count;
    size_t cages[MAX_DIGIT * MAX_DIGIT];                              /* by letter */
    int letters[MAX_DIGIT * MAX_DIGIT], sizes[MAX_DIGIT * MAX_DIGIT]; /* by cage */
};

static void add_caged(struct text *out, const struct draft_square *square,
                      struct lettering *lettering)
{
    size_t cage = square->cage;
    if (cage == NO_CAGE) {
        text_add_char(out, '.');
    } else {
        if (lettering->sizes[cage]++ == 0) {
            lettering->letters[cage] = lettering->count;
            lettering->cages[lettering->count++] = cage;
        }
        add_label(out, lettering->letters[cage]);
    }
    if (square->given)
        text_printf(out, "=%c", digit_char(square->given));
}

static void add_cage_clue(struct text *out, const struct draft_clue *clue, int letter, int size)
{
    static const char *const signs[] = {[OP_SUM] = "+",
                                        [OP_PRODUCT] = "*",
                                        [OP_DIFFERENCE] = "-",
                                        [OP_QUOTIENT] = "/",
                                        [OP_HIDDEN] = "?"};
    if (clue->op == OP_NONE)
        return;
    add_label(out, letter);
    if (clue->target.huge)
        text_printf(out, " %s", clue->target.huge);
    else
        text_printf(out, " %d", clue->target.value);
    text_printf(out, "%s\n", size == 1 ? "" : signs[clue->op]);
}

static void add_body(struct text *out, const struct draft *draft)
{
    struct lettering lettering = {0};
    for (int y = 0; y < draft->height; y++) {
        for (int x = 0; x < draft->width; x++) {
            const struct draft_square *square = draft_at(draft, x, y);
            if (!square->playable)
                add_block(out, square->down, square->across, "X");
            else if (kinds[draft->kind].has_cages)
                add_caged(out, square, &lettering);
            else
                text_add_char(out, digit_char(square->given));
            text_add_char(out, x + 1 < draft->width ? ' ' : '\n');
        }
    }
    for (int letter = 0; letter < lettering.count; letter++) {
        size_t cage = lettering.cages[letter];
        add_cage_clue(out, &draft->clues[cage], letter, lettering.sizes[cage]);
    }
}

static void add_answer(struct text *out, const struct draft *draft)
{
    size_t end = draft_area(draft);
    while (end > 0 && !draft->squares[end - 1].answer)
        end--;
    if (end == 0)
        return;
    text_add(out, "# answer: ");
    for (size_t i = 0; i < end; i++)
        text_add_char(out, digit_char(draft->squares[i].answer));
    text_add_char(out, '\n');
}

void write_draft(struct text *out, const struct draft *draft)
{
    text_printf(out, "%s %d", kinds[draft->kind].name, draft->width);
    if (!kinds[draft->kind].has_lines)
        text_printf(out, "x%d", draft->height);
    text_add_char(out, '\n');
    if (draft->name)
        text_printf(out, "# name: %s\n", draft->name);
    if (draft->level)
        text_printf(out, "# level: %s\n", draft->level);
    add_body(out, draft);
    native_rules_write(out, draft);
    add_answer(out, draft);
}

void write_native(struct text *out, const struct puzzle *puzzle)
{
    struct draft *draft = draft_from_puzzle(puzzle);
    write_draft(out, draft);
    draft_free(draft);
}

void write_native_unnamed(struct text *out, const struct puzzle *puzzle)
{
    struct draft *draft = draft_from_puzzle(puzzle);
    draft_set_name(draft, "");
    draft_set_level(draft, "");
    write_draft(out, draft);
    draft_free(draft);
}
