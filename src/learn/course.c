#include "learn/course.h"

#include "base/alloc.h"

/* clang-format off */
#define TEACHES(...) \
    .technique_count = COUNT_OF(((enum technique[]){__VA_ARGS__})), .techniques = {__VA_ARGS__}

#define HIDDEN_SINGLES \
    {"hidden-single", "Hidden singles", "Find the only place left for a digit.", \
     TEACHES(TECHNIQUE_HIDDEN_SINGLE)}
#define NAKED_SINGLES \
    {"naked-single", "Naked singles", "Find a cell with only one digit left.", \
     TEACHES(TECHNIQUE_NAKED_SINGLE)}
#define HIDDEN_PAIRS \
    {"hidden-pair", "Hidden pairs", "Two digits fit only the same two cells.", \
     TEACHES(TECHNIQUE_HIDDEN_PAIR)}
#define NAKED_PAIRS \
    {"naked-pair", "Naked pairs", "Two cells share the same two digits.", \
     TEACHES(TECHNIQUE_NAKED_PAIR)}
#define TRIPLES \
    {"triples", "Triples", "Three cells use up three digits.", \
     TEACHES(TECHNIQUE_NAKED_TRIPLE, TECHNIQUE_HIDDEN_TRIPLE)}
#define X_WINGS \
    {"x-wing", "X-wing", "One digit at the corners of a rectangle.", \
     TEACHES(TECHNIQUE_X_WING)}
#define XY_WINGS \
    {"xy-wing", "XY-wing", "Three cells with two candidates each.", \
     TEACHES(TECHNIQUE_XY_WING)}
#define TRIALS \
    {"trial", "Trials", "Suppose a digit, and see a rule break.", \
     TEACHES(TECHNIQUE_SHORT_TRIAL, TECHNIQUE_TRIAL)}
#define ONE_COMBINATION \
    {"sole-combination", "One combination", "Some clues can be made in only one way.", \
     TEACHES(TECHNIQUE_SOLE_COMBINATION)}
#define CAGES_AND_LINES \
    {"cage-against-lines", "Cages and their lines", "Digits nearby settle a cage.", \
     TEACHES(TECHNIQUE_CAGE_AGAINST_LINES)}
#define CAGE_COMBINATIONS \
    {"cage-combinations", "Ways to make a cage", "Strike what a cage cannot use.", \
     TEACHES(TECHNIQUE_KILLER_COMBINATION, TECHNIQUE_CAGE_ARRANGEMENTS)}
#define CAGE_POINTS \
    {"cage-pointing", "A cage points", "A digit that a cage needs leaves its line.", \
     TEACHES(TECHNIQUE_CAGE_POINTING)}
#define LINE_CLAIMS \
    {"cage-claiming", "A line claims", "A line forces a digit into a cage.", \
     TEACHES(TECHNIQUE_CAGE_CLAIMING)}
#define INNIES \
    {"innies", "Innies and outies", "Several cells make up a known total.", \
     TEACHES(TECHNIQUE_INNIES)}
#define LINE_SUMS \
    {"line-sum", "Line sums", "Cages share out the total of a line.", \
     TEACHES(TECHNIQUE_LINE_SUM)}
#define CAGE_PAIRS \
    {"cage-pair", "Pairs of cages", "Two cages compete for the same digits.", \
     TEACHES(TECHNIQUE_CAGE_PAIR)}

static const struct chapter kakuro[] = {
    {"rules", "The rules", "Runs, clues, and your first digit.",
     TEACHES(TECHNIQUE_EVIL_TWIN)},
    {"sole-combination", "One combination", "Some sums can be made in only one way.",
     TEACHES(TECHNIQUE_SOLE_COMBINATION)},
    {"crossing", "Crossing runs", "A cell must suit both of its runs.",
     TEACHES(TECHNIQUE_CROSSING)},
    {"combinations", "Candidates and singles", "Note what a cell can be, and strike the rest.",
     TEACHES(TECHNIQUE_POSSIBLE_COMBINATIONS, TECHNIQUE_NAKED_SINGLE, TECHNIQUE_HIDDEN_SINGLE,
             TECHNIQUE_CANDIDATE_BOUNDS)},
    HIDDEN_PAIRS,
    NAKED_PAIRS,
    TRIPLES,
    {"impossible-combinations", "Lost combinations", "A combination needs a digit that is gone.",
     TEACHES(TECHNIQUE_IMPOSSIBLE_COMBINATIONS)},
    {"missing-partner", "Missing partners", "A digit needs the rest of its sum.",
     TEACHES(TECHNIQUE_UNMATCHED_CANDIDATES)},
    {"arrangements", "Arranging a run", "Each digit needs a cell of its own.",
     TEACHES(TECHNIQUE_RUN_AGAINST_CROSSINGS, TECHNIQUE_POSSIBLE_PERMUTATIONS)},
    {"neck", "Necks", "Set across sums against down sums.",
     TEACHES(TECHNIQUE_NECK, TECHNIQUE_DOUBLE_NECK)},
    TRIALS,
};

static const struct chapter kenken[] = {
    {"rules", "The rules", "Lines, cages, and your first digit.",
     TEACHES(TECHNIQUE_SINGLE_SQUARE, TECHNIQUE_FULL_HOUSE)},
    {"last-cell", "The last cell of a cage", "Work out what a cage still needs.",
     TEACHES(TECHNIQUE_EVIL_TWIN)},
    HIDDEN_SINGLES,
    NAKED_SINGLES,
    ONE_COMBINATION,
    CAGES_AND_LINES,
    CAGE_COMBINATIONS,
    CAGE_POINTS,
    HIDDEN_PAIRS,
    NAKED_PAIRS,
    {"one-innie", "The sum of a line", "Every line adds up to the same total.",
     TEACHES(TECHNIQUE_ONE_INNIE, TECHNIQUE_TWO_INNIES)},
    TRIPLES,
    LINE_CLAIMS,
    INNIES,
    X_WINGS,
    {"line-parity", "Odd and even", "A line's total is known to be odd or even.",
     TEACHES(TECHNIQUE_LINE_PARITY)},
    LINE_SUMS,
    CAGE_PAIRS,
    {"line-product", "Line products", "Every line multiplies to the same total.",
     TEACHES(TECHNIQUE_LINE_PRODUCT)},
    XY_WINGS,
    TRIALS,
};

static const struct chapter sudoku[] = {
    {"rules", "The rules", "Rows, columns, boxes, and your first digit.",
     TEACHES(TECHNIQUE_FULL_HOUSE)},
    HIDDEN_SINGLES,
    NAKED_SINGLES,
    {"pointing", "Pointing", "A box keeps a digit to one line.",
     TEACHES(TECHNIQUE_POINTING)},
    {"claiming", "Claiming", "A line keeps a digit to one box.",
     TEACHES(TECHNIQUE_CLAIMING)},
    HIDDEN_PAIRS,
    NAKED_PAIRS,
    TRIPLES,
    X_WINGS,
    {"skyscraper", "Skyscraper", "Two lines with two places, level at one end.",
     TEACHES(TECHNIQUE_SKYSCRAPER)},
    {"kite", "Kites and turbot fish", "Two pairs of places, joined at one end.",
     TEACHES(TECHNIQUE_TWO_STRING_KITE, TECHNIQUE_TURBOT_FISH)},
    XY_WINGS,
    {"xyz-wing", "XYZ-wing", "An XY-wing with a larger pivot.",
     TEACHES(TECHNIQUE_XYZ_WING)},
    {"unique-rectangle", "Unique rectangles", "Avoid a second solution.",
     TEACHES(TECHNIQUE_UNIQUE_RECTANGLE_1, TECHNIQUE_UNIQUE_RECTANGLE_2,
             TECHNIQUE_UNIQUE_RECTANGLE_4)},
    {"swordfish", "Swordfish and jellyfish", "An X-wing on three or four lines.",
     TEACHES(TECHNIQUE_SWORDFISH, TECHNIQUE_JELLYFISH)},
    {"finned-fish", "Finned fish", "A fish with a few places too many.",
     TEACHES(TECHNIQUE_FINNED_X_WING, TECHNIQUE_SASHIMI_X_WING, TECHNIQUE_FINNED_SWORDFISH,
             TECHNIQUE_SASHIMI_SWORDFISH)},
    {"empty-rectangle", "Empty rectangle", "A box keeps a digit to a cross.",
     TEACHES(TECHNIQUE_EMPTY_RECTANGLE)},
    {"w-wing", "W-wing", "Twin cells, joined by one digit.",
     TEACHES(TECHNIQUE_W_WING)},
    {"quads", "Quads", "Four cells use up four digits.",
     TEACHES(TECHNIQUE_NAKED_QUAD, TECHNIQUE_HIDDEN_QUAD)},
    {"colouring", "Colouring", "Split a digit's places into two teams.",
     TEACHES(TECHNIQUE_COLOUR_TRAP, TECHNIQUE_COLOUR_WRAP)},
    {"more-rectangles", "More rectangles", "Better hidden ways to a second solution.",
     TEACHES(TECHNIQUE_HIDDEN_RECTANGLE, TECHNIQUE_UNIQUE_RECTANGLE_3,
             TECHNIQUE_UNIQUE_RECTANGLE_5, TECHNIQUE_UNIQUE_RECTANGLE_6, TECHNIQUE_UNIQUE_LOOP)},
    {"bug", "BUG", "Nearly every cell has two candidates.",
     TEACHES(TECHNIQUE_BUG_PLUS_1, TECHNIQUE_BUG_TYPE_2)},
    {"wxyz-wing", "Larger wings", "A wing of four cells or more.",
     TEACHES(TECHNIQUE_WXYZ_WING, TECHNIQUE_ALS_WING)},
    {"x-chain", "X-chains", "Follow one digit: off, on, off, on.",
     TEACHES(TECHNIQUE_X_CHAIN)},
    {"xy-chain", "XY-chains", "Follow cells with two candidates.",
     TEACHES(TECHNIQUE_XY_CHAIN)},
    {"alternating-chain", "Alternating chains", "Mix both kinds of link.",
     TEACHES(TECHNIQUE_ALTERNATING_CHAIN, TECHNIQUE_CONTINUOUS_LOOP, TECHNIQUE_GROUPED_CHAIN)},
    {"sue-de-coq", "Sue de Coq", "A line and a box share out some digits.",
     TEACHES(TECHNIQUE_SUE_DE_COQ)},
    {"als", "Almost locked sets", "Sets with one digit too many.",
     TEACHES(TECHNIQUE_ALS_XZ, TECHNIQUE_ALS_XY_WING)},
    {"forcing-chain", "Forcing chains", "Suppose a digit, and see a rule break.",
     TEACHES(TECHNIQUE_FORCING_CHAIN, TECHNIQUE_VALUE_FORCING_CHAIN,
             TECHNIQUE_DYNAMIC_FORCING_CHAIN)},

    {"x", "X Sudoku", "Two diagonals, and pointing along them.",
     TEACHES(TECHNIQUE_DIAGONAL_POINTING), VARIANT(X)},
    {"windoku", "Windoku", "Four windows give cells more to see.",
     TEACHES(TECHNIQUE_COMMON_PEER), VARIANT(WINDOKU)},
    {"jigsaw", "Jigsaw", "Regions, and the law of leftovers.",
     TEACHES(TECHNIQUE_LEFTOVERS), VARIANT(JIGSAW)},
    {"odd-even", "Odd-even", "A mark halves a cell's candidates.",
     TEACHES(TECHNIQUE_CELL_MARK), VARIANT(ODD_EVEN)},
    {"greater-than", "Greater-than", "Signs, and chains of them.",
     TEACHES(TECHNIQUE_INEQUALITY_CHAIN, TECHNIQUE_INEQUALITY), VARIANT(GREATER_THAN)},
    {"consecutive", "Consecutive", "What a dot allows, and what its absence does.",
     TEACHES(TECHNIQUE_DOT, TECHNIQUE_NO_DOT), VARIANT(CONSECUTIVE)},
    {"kropki", "Kropki", "Black dots too, and candidates without partners.",
     TEACHES(TECHNIQUE_DOT_PARTNER, TECHNIQUE_NO_DOT_PARTNER), VARIANT(KROPKI)},
};

static const struct chapter killer[] = {
    {"rules", "The rules", "Boxes, cages, and your first digit.",
     TEACHES(TECHNIQUE_EVIL_TWIN, TECHNIQUE_FULL_HOUSE)},
    HIDDEN_SINGLES,
    NAKED_SINGLES,
    ONE_COMBINATION,
    {"one-innie", "The rule of 45", "One cell makes up a known total.",
     TEACHES(TECHNIQUE_ONE_INNIE)},
    CAGES_AND_LINES,
    CAGE_COMBINATIONS,
    {"pointing", "Pointing and claiming", "A box and a line share a digit.",
     TEACHES(TECHNIQUE_POINTING, TECHNIQUE_CLAIMING)},
    CAGE_POINTS,
    HIDDEN_PAIRS,
    NAKED_PAIRS,
    {"two-innies", "Two innies or outies", "Two cells make up a known total.",
     TEACHES(TECHNIQUE_TWO_INNIES)},
    TRIPLES,
    LINE_CLAIMS,
    INNIES,
    X_WINGS,
    LINE_SUMS,
    CAGE_PAIRS,
    XY_WINGS,
    TRIALS,
};
/* clang-format on */

const struct syllabus courses[KIND_COUNT] = {
    [KIND_KAKURO] = {kakuro, COUNT_OF(kakuro)},
    [KIND_KENKEN] = {kenken, COUNT_OF(kenken)},
    [KIND_SUDOKU] = {sudoku, COUNT_OF(sudoku)},
    [KIND_KILLER] = {killer, COUNT_OF(killer)},
};

const struct chapter *course_chapter_of(enum kind kind, enum technique technique)
{
    for (size_t place = 0; place < courses[kind].count; place++) {
        const struct chapter *chapter = &courses[kind].chapters[place];
        for (size_t i = 0; i < chapter->technique_count; i++) {
            if (chapter->techniques[i] == technique)
                return chapter;
        }
    }
    return NULL;
}

size_t course_place(enum kind kind, const struct chapter *chapter)
{
    return (size_t)(chapter - courses[kind].chapters);
}

struct ladder chapter_ladder(enum kind kind, const struct chapter *chapter, bool after,
                             struct rung room[TECHNIQUE_COUNT])
{
    size_t count = 0;
    for (size_t i = 0; i < ladders[kind].count; i++) {
        struct rung rung = ladders[kind].rungs[i];
        const struct chapter *home = course_chapter_of(kind, rung.technique);
        if (chapter->variant && home && !home->variant && rung.level > LEVEL_MEDIUM)
            continue;
        if (home ? home < chapter + after : technique_is_plain(rung.technique))
            room[count++] = rung;
    }
    return (struct ladder){room, count};
}

enum level chapter_level(enum kind kind, const struct chapter *chapter)
{
    return ladder_level(kind, chapter->techniques[0]);
}
