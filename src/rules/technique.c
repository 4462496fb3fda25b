#include "rules/technique.h"

#include "rules/find/finders.h"
#include "rules/wording/sentence.h"

const struct technique_info techniques[TECHNIQUE_COUNT] = {
    [TECHNIQUE_SIMPLE_FILTER] = {"simple-filter", "SF", "Simple Filter", 0, 1.0,
                                 .find_in = find_simple_filter, .say = say_simple_filter},
    [TECHNIQUE_FULL_HOUSE] = {"full-house", "FH", "Full house", 0, 1.0, .find_in = find_full_house,
                              .say = say_full_house},
    [TECHNIQUE_SINGLE_SQUARE] = {"single-square", "SS", "Single square", 0, 1.0,
                                 .find_in = find_single_square, .say = say_single_square},
    [TECHNIQUE_EVIL_TWIN] = {"evil-twin", "ET", "Last cell", 1, 1.2, .find_in = find_evil_twin,
                             .say = say_evil_twin},
    [TECHNIQUE_HIDDEN_SINGLE] = {"hidden-single", "H1", "Hidden single", 2, 1.2,
                                 .find_in = find_hidden_single, .say = say_hidden_single},
    [TECHNIQUE_NAKED_SINGLE] = {"naked-single", "N1", "Naked single", 0, 2.3,
                                .find_in = find_naked_single, .say = say_naked_single},

    [TECHNIQUE_CANDIDATE_BOUNDS] = {"candidate-bounds", "CB", "Candidate bounds", 1, 1.5,
                                    .find_in = find_candidate_bounds, .say = say_candidate_bounds},
    [TECHNIQUE_POSSIBLE_COMBINATIONS] = {"possible-combinations", "PC", "Possible combinations", 1,
                                         1.7, .find_in = find_possible_combinations,
                                         .say = say_possible_combinations},
    [TECHNIQUE_KILLER_COMBINATION] = {"killer-combination", "KC", "Killer combination", 1, 1.7,
                                      .find_in = find_possible_combinations,
                                      .say = say_possible_combinations},
    [TECHNIQUE_IMPOSSIBLE_COMBINATIONS] = {"impossible-combinations", "IC",
                                           "Impossible combinations", 9, 3.2,
                                           .find_in = find_impossible_combinations,
                                           .say = say_impossible_combinations},
    [TECHNIQUE_UNMATCHED_CANDIDATES] = {"unmatched-candidates", "UC", "Unmatched candidates", 9,
                                        3.6, .find_in = find_unmatched_candidates,
                                        .say = say_unmatched_candidates},
    [TECHNIQUE_POSSIBLE_PERMUTATIONS] = {"possible-permutations", "PP", "Possible permutations", 9,
                                         5.5, .find_in = find_arrangements,
                                         .say = say_arrangements},
    [TECHNIQUE_CAGE_ARRANGEMENTS] = {"cage-arrangements", "CA", "Cage arrangements", 3, 2.5,
                                     .find_in = find_arrangements, .say = say_arrangements},

    [TECHNIQUE_NAKED_PAIR] = {"naked-pair", "N2", "Naked pair", 4, 3.0, .find_in = find_naked_set,
                              .size = 2, .say = say_naked_set},
    [TECHNIQUE_NAKED_TRIPLE] = {"naked-triple", "N3", "Naked triple", 5, 3.6,
                                .find_in = find_naked_set, .size = 3, .say = say_naked_set},
    [TECHNIQUE_NAKED_QUAD] = {"naked-quad", "N4", "Naked quad", 8, 5.0, .find_in = find_naked_set,
                              .size = 4, .say = say_naked_set},
    [TECHNIQUE_HIDDEN_PAIR] = {"hidden-pair", "H2", "Hidden pair", 7, 3.4,
                               .find_in = find_hidden_set, .size = 2, .say = say_hidden_set},
    [TECHNIQUE_HIDDEN_TRIPLE] = {"hidden-triple", "H3", "Hidden triple", 8, 4.0,
                                 .find_in = find_hidden_set, .size = 3, .say = say_hidden_set},
    [TECHNIQUE_HIDDEN_QUAD] = {"hidden-quad", "H4", "Hidden quad", 9, 5.4,
                               .find_in = find_hidden_set, .size = 4, .say = say_hidden_set},

    /* Patterns of houses */

    /* Arithmetic beyond one clue */

    /* Chains and almost locked sets */

    /* Last resorts */
    [TECHNIQUE_VALUE_FORCING_CHAIN] = {"value-forcing-chain", "VF", "One-value forcing chain", 25,
                                       7.5, .find = find_value_forcing_chain,
                                       .say = say_refutation},
    [TECHNIQUE_FORCING_CHAIN] = {"forcing-chain", "FC", "Forcing chain", 30, 8.0,
                                 .find = find_forcing_chain, .say = say_refutation},
    [TECHNIQUE_DYNAMIC_FORCING_CHAIN] = {"dynamic-forcing-chain", "DF", "Dynamic forcing chain", 35,
                                         8.5, .find = find_trial, .say = say_refutation},
    [TECHNIQUE_SHORT_TRIAL] = {"short-trial", "ST", "Short trial", 20, 7.5,
                               .find = find_short_trial, .say = say_refutation},
    [TECHNIQUE_TRIAL] = {"trial", "TR", "Trial", 35, 8.5, .find = find_trial,
                         .say = say_refutation},
    [TECHNIQUE_DEEP_TRIAL] = {"deep-trial", "DT", "Deep trial", 40, 9.0, .find = find_deep_trial,
                              .say = say_refutation},
    [TECHNIQUE_REVEAL] = {"reveal", "**", "Reveal", 50, 11.0, .say = say_reveal},
};
