#include "rules/technique.h"

#include "rules/bond.h"
#include "rules/find/finders.h"
#include "rules/find/graph.h"
#include "rules/find/trial.h"
#include "rules/find/variants.h"
#include "rules/wording/sentence.h"

/* The columns are id, code, title, weight and grade. */
/* clang-format off */
const struct technique_info techniques[TECHNIQUE_COUNT] = {
    /* Singles */
    [TECHNIQUE_SIMPLE_FILTER] =
        {"simple-filter",           "SF",  "Already placed",           0,  1.0,
         .find_in = find_simple_filter, .say = say_simple_filter},
    [TECHNIQUE_FULL_HOUSE] =
        {"full-house",              "FH",  "Full house",               0,  1.0,
         .find_in = find_full_house, .say = say_full_house},
    [TECHNIQUE_SINGLE_SQUARE] =
        {"single-square",           "SS",  "One-cell clue",            0,  1.0,
         .find_in = find_single_square, .say = say_single_square},
    [TECHNIQUE_EVIL_TWIN] =
        {"evil-twin",               "ET",  "Last cell",                1,  1.2,
         .find_in = find_evil_twin, .say = say_evil_twin},
    [TECHNIQUE_HIDDEN_SINGLE] =
        {"hidden-single",           "H1",  "Hidden single",            2,  1.2,
         .find_in = find_hidden_single, .say = say_hidden_single},
    [TECHNIQUE_NAKED_SINGLE] =
        {"naked-single",            "N1",  "Naked single",             0,  2.3,
         .find_in = find_naked_single, .say = say_naked_single},

    /* Arithmetic within one clue */
    [TECHNIQUE_CANDIDATE_BOUNDS] =
        {"candidate-bounds",        "CB",  "Too high or too low",      1,  1.5,
         .find_in = find_candidate_bounds, .say = say_candidate_bounds},
    [TECHNIQUE_POSSIBLE_COMBINATIONS] =
        {"possible-combinations",   "PC",  "Possible combinations",    1,  1.7,
         .find_in = find_possible_combinations, .say = say_clue_narrows},
    [TECHNIQUE_KILLER_COMBINATION] =
        {"killer-combination",      "KC",  "Ways to make a cage",      1,  1.7,
         .find_in = find_possible_combinations, .say = say_clue_narrows},
    [TECHNIQUE_IMPOSSIBLE_COMBINATIONS] =
        {"impossible-combinations", "IC",  "Impossible combinations",  9,  3.2,
         .find_in = find_impossible_combinations, .say = say_clue_narrows},
    [TECHNIQUE_UNMATCHED_CANDIDATES] =
        {"unmatched-candidates",    "UC",  "Missing partner",          9,  3.6,
         .find_in = find_unmatched_candidates, .say = say_clue_narrows},
    [TECHNIQUE_POSSIBLE_PERMUTATIONS] =
        {"possible-permutations",   "PP",  "Run arrangements",         9,  5.5,
         .find_in = find_arrangements, .say = say_clue_narrows},
    [TECHNIQUE_CAGE_ARRANGEMENTS] =
        {"cage-arrangements",       "CA",  "Cage arrangements",        3,  2.5,
         .find_in = find_arrangements, .say = say_clue_narrows},

    /* Sets within one group */
    [TECHNIQUE_NAKED_PAIR] =
        {"naked-pair",              "N2",  "Naked pair",               4,  3.0,
         .find_in = find_naked_set, .size = 2, .say = say_naked_set},
    [TECHNIQUE_NAKED_TRIPLE] =
        {"naked-triple",            "N3",  "Naked triple",             5,  3.6,
         .find_in = find_naked_set, .size = 3, .say = say_naked_set},
    [TECHNIQUE_NAKED_QUAD] =
        {"naked-quad",              "N4",  "Naked quad",               8,  5.0,
         .find_in = find_naked_set, .size = 4, .say = say_naked_set},
    [TECHNIQUE_HIDDEN_PAIR] =
        {"hidden-pair",             "H2",  "Hidden pair",              7,  3.4,
         .find_in = find_hidden_set, .size = 2, .say = say_hidden_set},
    [TECHNIQUE_HIDDEN_TRIPLE] =
        {"hidden-triple",           "H3",  "Hidden triple",            8,  4.0,
         .find_in = find_hidden_set, .size = 3, .say = say_hidden_set},
    [TECHNIQUE_HIDDEN_QUAD] =
        {"hidden-quad",             "H4",  "Hidden quad",              9,  5.4,
         .find_in = find_hidden_set, .size = 4, .say = say_hidden_set},

    /* Patterns of houses */
    [TECHNIQUE_POINTING] =
        {"pointing",                "PT",  "Pointing",                 3,  2.6,
         .find = find_locked, .say = say_locked},
    [TECHNIQUE_CLAIMING] =
        {"claiming",                "CM",  "Claiming",                 3,  2.8,
         .find = find_locked, .say = say_locked},
    [TECHNIQUE_X_WING] =
        {"x-wing",                  "XW",  "X-wing",                   8,  3.2,
         .find = find_fish, .size = 2, .say = say_fish},
    [TECHNIQUE_SWORDFISH] =
        {"swordfish",               "SW",  "Swordfish",               10,  3.8,
         .find = find_fish, .size = 3, .say = say_fish},
    [TECHNIQUE_JELLYFISH] =
        {"jellyfish",               "JF",  "Jellyfish",               13,  5.2,
         .find = find_fish, .size = 4, .say = say_fish},
    [TECHNIQUE_FINNED_X_WING] =
        {"finned-x-wing",           "FX",  "Finned X-wing",           11,  4.3,
         .find = find_fish, .size = 2, .variant = SHAPE_FINNED, .say = say_fish},
    [TECHNIQUE_FINNED_SWORDFISH] =
        {"finned-swordfish",        "FS",  "Finned swordfish",        14,  5.6,
         .find = find_fish, .size = 3, .variant = SHAPE_FINNED, .say = say_fish},
    [TECHNIQUE_FINNED_JELLYFISH] =
        {"finned-jellyfish",        "FJ",  "Finned jellyfish",        16,  6.4,
         .find = find_fish, .size = 4, .variant = SHAPE_FINNED, .say = say_fish},
    [TECHNIQUE_SASHIMI_X_WING] =
        {"sashimi-x-wing",          "SX",  "Sashimi X-wing",          11,  4.3,
         .find = find_fish, .size = 2, .variant = SHAPE_SASHIMI, .say = say_fish},
    [TECHNIQUE_SASHIMI_SWORDFISH] =
        {"sashimi-swordfish",       "SZ",  "Sashimi swordfish",       14,  5.6,
         .find = find_fish, .size = 3, .variant = SHAPE_SASHIMI, .say = say_fish},
    [TECHNIQUE_SASHIMI_JELLYFISH] =
        {"sashimi-jellyfish",       "SJ",  "Sashimi jellyfish",       16,  6.4,
         .find = find_fish, .size = 4, .variant = SHAPE_SASHIMI, .say = say_fish},
    [TECHNIQUE_SKYSCRAPER] =
        {"skyscraper",              "SK",  "Skyscraper",              10,  4.0,
         .find = find_turbot, .say = say_turbot},
    [TECHNIQUE_TWO_STRING_KITE] =
        {"two-string-kite",         "KT",  "Two-string kite",         10,  4.1,
         .find = find_turbot, .say = say_turbot},
    [TECHNIQUE_TURBOT_FISH] =
        {"turbot-fish",             "TF",  "Turbot fish",             10,  4.2,
         .find = find_turbot, .say = say_turbot},
    [TECHNIQUE_EMPTY_RECTANGLE] =
        {"empty-rectangle",         "ER",  "Empty rectangle",         11,  4.3,
         .find = find_empty_rectangle, .say = say_empty_rectangle},
    [TECHNIQUE_XY_WING] =
        {"xy-wing",                 "XY",  "XY-wing",                 10,  4.2,
         .find = find_pivot_wing, .size = 2, .say = say_pivot_wing},
    [TECHNIQUE_XYZ_WING] =
        {"xyz-wing",                "XZ",  "XYZ-wing",                11,  4.4,
         .find = find_pivot_wing, .size = 3, .say = say_pivot_wing},
    [TECHNIQUE_WXYZ_WING] =
        {"wxyz-wing",               "WZ",  "WXYZ-wing",               14,  5.5,
         .find = find_almost_locked, .size = 4, .say = say_als_xz},
    [TECHNIQUE_W_WING] =
        {"w-wing",                  "WW",  "W-wing",                  12,  6.2,
         .find = find_w_wing, .say = say_w_wing},
    [TECHNIQUE_COLOUR_TRAP] =
        {"colour-trap",             "CT",  "Colour trap",             13,  5.8,
         .find = find_colouring, .say = say_colouring},
    [TECHNIQUE_COLOUR_WRAP] =
        {"colour-wrap",             "CW",  "Colour wrap",             13,  5.8,
         .find = find_colouring, .say = say_colouring},
    [TECHNIQUE_UNIQUE_RECTANGLE_1] =
        {"unique-rectangle-1",      "U1",  "Unique rectangle 1",      11,  4.5,
         .find = find_unique_rectangle, .variant = 1, .say = say_rectangle_extras},
    [TECHNIQUE_UNIQUE_RECTANGLE_2] =
        {"unique-rectangle-2",      "U2",  "Unique rectangle 2",      11,  4.5,
         .find = find_unique_rectangle, .variant = 2, .say = say_rectangle_extras},
    [TECHNIQUE_UNIQUE_RECTANGLE_3] =
        {"unique-rectangle-3",      "U3",  "Unique rectangle 3",      12,  4.6,
         .find = find_unique_rectangle, .variant = 3, .say = say_rectangle_extras},
    [TECHNIQUE_UNIQUE_RECTANGLE_4] =
        {"unique-rectangle-4",      "U4",  "Unique rectangle 4",      11,  4.5,
         .find = find_unique_rectangle, .variant = 4, .say = say_rectangle_locked},
    [TECHNIQUE_UNIQUE_RECTANGLE_5] =
        {"unique-rectangle-5",      "U5",  "Unique rectangle 5",      12,  4.6,
         .find = find_unique_rectangle, .variant = 5, .say = say_rectangle_extras},
    [TECHNIQUE_UNIQUE_RECTANGLE_6] =
        {"unique-rectangle-6",      "U6",  "Unique rectangle 6",      13,  6.2,
         .find = find_unique_rectangle, .variant = 6, .say = say_rectangle_x_wing},
    [TECHNIQUE_HIDDEN_RECTANGLE] =
        {"hidden-rectangle",        "HR",  "Hidden rectangle",        13,  6.3,
         .find = find_unique_rectangle, .say = say_hidden_rectangle},
    [TECHNIQUE_UNIQUE_LOOP] =
        {"unique-loop",             "UL",  "Unique loop",             13,  4.6,
         .find = find_unique_loop, .say = say_unique_loop},
    [TECHNIQUE_BUG_PLUS_1] =
        {"bug-plus-1",              "B1",  "BUG+1",                   13,  5.6,
         .find = find_bug, .say = say_bug},
    [TECHNIQUE_BUG_TYPE_2] =
        {"bug-type-2",              "B2",  "BUG type 2",              14,  5.7,
         .find = find_bug, .say = say_bug},

    /* Arithmetic beyond one clue */
    [TECHNIQUE_NECK] =
        {"isolated-neck",           "IN",  "One-cell neck",            9,  6.0,
         .find = find_neck, .size = 1, .say = say_neck},
    [TECHNIQUE_DOUBLE_NECK] =
        {"two-cell-neck",           "TN",  "Two-cell neck",           10,  6.5,
         .find = find_neck, .size = 2, .say = say_neck},
    [TECHNIQUE_CAGE_POINTING] =
        {"cage-pointing",           "CP",  "Cage points at a line",    4,  3.2,
         .find = find_cage_pointing, .say = say_cage_pointing},
    [TECHNIQUE_CAGE_CLAIMING] =
        {"cage-claiming",           "CC",  "Line claims from a cage",  4,  4.2,
         .find = find_cage_claiming, .say = say_cage_claiming},
    [TECHNIQUE_INNIES] =
        {"innies-outies",           "IO",  "Innies and outies",        6,  4.4,
         .find = find_innies, .say = say_innies},
    [TECHNIQUE_LINE_PARITY] =
        {"line-parity",             "LP",  "Line parity",              7,  4.8,
         .find = find_line_parity, .say = say_shares},
    [TECHNIQUE_LINE_SUM] =
        {"line-sum",                "LS",  "Line sum",                 8,  5.2,
         .find = find_line_sum, .say = say_shares},
    [TECHNIQUE_LINE_PRODUCT] =
        {"line-product",            "LX",  "Line product",             9,  6.0,
         .find = find_line_product, .say = say_shares},
    [TECHNIQUE_CAGE_PAIR] =
        {"cage-pair",               "C2",  "Pair of cages",            9,  5.6,
         .find = find_cage_pair, .say = say_cage_pair},

    /* Chains and almost locked sets */
    [TECHNIQUE_ALS_WING] =
        {"als-wing",                "AW",  "ALS-wing",                16,  5.5,
         .find = find_almost_locked, .say = say_als_xz},
    [TECHNIQUE_X_CHAIN] =
        {"x-chain",                 "XC",  "X-chain",                 18,  6.6,
         .find = find_chain, .variant = STRONG_IN_GROUP, .say = say_chain},
    [TECHNIQUE_XY_CHAIN] =
        {"xy-chain",                "YC",  "XY-chain",                18,  6.6,
         .find = find_chain, .variant = STRONG_IN_CELL, .say = say_xy_chain},
    [TECHNIQUE_CONTINUOUS_LOOP] =
        {"continuous-loop",         "CL",  "Continuous loop",         20,  7.0,
         .find = find_chain, .variant = ALL_LINKS, .say = say_continuous_loop},
    [TECHNIQUE_ALTERNATING_CHAIN] =
        {"alternating-chain",       "AIC", "Alternating chain",       22,  7.0,
         .find = find_chain, .variant = ALL_LINKS, .say = say_chain},
    [TECHNIQUE_SUE_DE_COQ] =
        {"sue-de-coq",              "SDC", "Sue de Coq",              22,  7.2,
         .find = find_sue_de_coq, .say = say_sue_de_coq},
    [TECHNIQUE_ALS_XZ] =
        {"als-xz",                  "AXZ", "ALS-XZ",                  24,  7.5,
         .find = find_almost_locked, .say = say_als_xz},
    [TECHNIQUE_ALS_XY_WING] =
        {"als-xy-wing",             "AXY", "ALS-XY-wing",             26,  8.0,
         .find = find_almost_locked, .say = say_als_xy_wing},
    [TECHNIQUE_GROUPED_CHAIN] =
        {"grouped-chain",           "GC",  "Grouped chain",           26,  8.0,
         .find = find_chain, .variant = ALL_LINKS | GROUPED_LINKS, .say = say_grouped_chain},

    /* Last resorts */
    [TECHNIQUE_VALUE_FORCING_CHAIN] =
        {"value-forcing-chain",     "VF",  "One-value forcing chain", 25,  7.5,
         .find = find_trial, .variant = REACH_ONE_VALUE, .say = say_refutation},
    [TECHNIQUE_FORCING_CHAIN] =
        {"forcing-chain",           "FC",  "Forcing chain",           30,  8.0,
         .find = find_trial, .variant = REACH_LINKS, .say = say_refutation},
    [TECHNIQUE_DYNAMIC_FORCING_CHAIN] =
        {"dynamic-forcing-chain",   "DF",  "Dynamic forcing chain",   35,  8.5,
         .find = find_trial, .variant = REACH_SINGLES, .say = say_refutation},
    [TECHNIQUE_SHORT_TRIAL] =
        {"short-trial",             "ST",  "Short trial",             20,  7.5,
         .find = find_trial, .size = 5, .variant = REACH_SINGLES, .say = say_refutation},
    [TECHNIQUE_TRIAL] =
        {"trial",                   "TR",  "Trial",                   35,  8.5,
         .find = find_trial, .variant = REACH_SINGLES, .say = say_refutation},
    [TECHNIQUE_DEEP_TRIAL] =
        {"deep-trial",              "DT",  "Deep trial",              40,  9.0,
         .find = find_trial, .variant = REACH_PATTERNS, .say = say_refutation},
    [TECHNIQUE_NESTED_TRIAL] =
        {"nested-trial",            "NT",  "Nested trial",            45,  9.5,
         .find = find_nested_trial, .say = say_refutation},

    /* People's moves */
    [TECHNIQUE_SOLE_COMBINATION] =
        {"sole-combination",        "SC",  "One combination",         1,  1.5,
         .find_in = find_sole_combination, .say = say_common_value},
    [TECHNIQUE_CROSSING] =
        {"crossing",                "CR",  "Crossing runs",           1,  1.7,
         .find_in = find_crossing, .sees_crossings = true, .say = say_common_value},
    [TECHNIQUE_RUN_AGAINST_CROSSINGS] =
        {"run-against-crossings",   "RC",  "Run against its crossings",  5,  2.5,
         .find_in = find_forced_arrangement, .sees_crossings = true,
         .say = say_forced_arrangement},
    [TECHNIQUE_CAGE_AGAINST_LINES] =
        {"cage-against-lines",      "CG",  "Cage against its lines",  2,  2.0,
         .find_in = find_forced_arrangement, .say = say_forced_arrangement},
    [TECHNIQUE_ONE_INNIE] =
        {"one-cell-innie",          "I1",  "One-cell innie or outie",  2,  2.0,
         .find = find_plain_innies, .size = 1, .say = say_innies},
    [TECHNIQUE_TWO_INNIES] =
        {"two-cell-innie",          "I2",  "Two-cell innie or outie",  4,  3.0,
         .find = find_plain_innies, .size = 2, .say = say_two_innies},

    /* Variants */
    [TECHNIQUE_CELL_MARK] =
        {"cell-mark",               "MK",  "Odd or even cell",        0,  1.0,
         .find_in = find_cell_mark, .needs = NEEDS_VARIANT, .say = say_cell_mark},
    [TECHNIQUE_DOT] =
        {"dot",                     "DO",  "What a dot allows",       1,  1.5,
         .find_in = find_beside_value, .needs = NEEDS_RELATIONS, .variant = BOND_DOT,
         .say = say_partners},
    [TECHNIQUE_NO_DOT] =
        {"no-dot",                  "ND",  "Where there is no dot",   1,  1.7,
         .find_in = find_beside_value, .needs = NEEDS_RELATIONS, .variant = BOND_ABSENCE,
         .say = say_partners},
    [TECHNIQUE_INEQUALITY] =
        {"inequality",              "LT",  "Inequality",              1,  1.7,
         .find_in = find_inequality, .needs = NEEDS_RELATIONS, .say = say_inequality},
    [TECHNIQUE_INEQUALITY_CHAIN] =
        {"inequality-chain",        "LC",  "Chain of inequalities",   1,  2.0,
         .find = find_inequality_chain, .needs = NEEDS_RELATIONS, .say = say_inequality_chain},
    [TECHNIQUE_DOT_PARTNER] =
        {"dot-partner",             "DP",  "No partner across a dot",  3,  2.6,
         .find_in = find_partnerless, .needs = NEEDS_RELATIONS, .variant = BOND_DOT,
         .say = say_partners},
    [TECHNIQUE_NO_DOT_PARTNER] =
        {"no-dot-partner",          "NP",  "Clash where there is no dot",  4,  3.0,
         .find_in = find_partnerless, .needs = NEEDS_RELATIONS, .variant = BOND_ABSENCE,
         .say = say_partners},
    [TECHNIQUE_CROWDED_NEIGHBOURS] =
        {"crowded-neighbours",      "CN",  "Crowded neighbours",      5,  3.4,
         .find = find_crowded_neighbours, .needs = NEEDS_RELATIONS, .say = say_crowded_neighbours},
    [TECHNIQUE_SIGN_POINTING] =
        {"sign-pointing",           "SP",  "Value that a pair must hold",  5,  3.6,
         .find = find_sign_row, .needs = NEEDS_RELATIONS, .size = 2, .variant = 2,
         .say = say_sign_row},
    [TECHNIQUE_NO_PLACE_LEFT] =
        {"no-place-left",           "PL",  "Clash with every place",  7,  4.0,
         .find = find_no_place_left, .needs = NEEDS_RELATIONS, .say = say_no_place_left},
    [TECHNIQUE_SIGN_ROW] =
        {"sign-row",                "SR",  "Row of signs",            8,  4.4,
         .find = find_sign_row, .needs = NEEDS_RELATIONS, .size = ROW_MOST_CELLS, .variant = 3,
         .say = say_sign_row},
    [TECHNIQUE_DIAGONAL_POINTING] =
        {"diagonal-pointing",       "DG",  "Pointing along a diagonal",  3,  2.8,
         .find = find_common_peer, .needs = NEEDS_VARIANT, .say = say_common_peer},
    [TECHNIQUE_COMMON_PEER] =
        {"common-peer",             "EP",  "Sees every place",        4,  3.2,
         .find = find_common_peer, .needs = NEEDS_VARIANT, .say = say_common_peer},
    [TECHNIQUE_LEFTOVERS] =
        {"law-of-leftovers",        "LL",  "Law of leftovers",        7,  3.8,
         .find = find_leftovers, .needs = NEEDS_VARIANT, .say = say_leftovers},

    [TECHNIQUE_REVEAL] =
        {"reveal",                  "**",  "Reveal",                  50, 11.0,
         .say = say_reveal},
};
/* clang-format on */

bool technique_suits(enum technique technique, const struct puzzle *puzzle)
{
    enum technique_needs needs = techniques[technique].needs;
    return needs == NEEDS_RELATIONS ? puzzle->relation_count > 0
                                    : needs == NEEDS_NOTHING || !puzzle_is_classic(puzzle);
}
