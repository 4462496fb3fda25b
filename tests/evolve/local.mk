check_PROGRAMS += tests/evolve/formulas_test
check_PROGRAMS += tests/evolve/packing_test
check_PROGRAMS += tests/evolve/search_test
check_PROGRAMS += tests/evolve/settings_test
check_PROGRAMS += tests/evolve/splice_test
check_PROGRAMS += tests/evolve/operators_test
check_PROGRAMS += tests/evolve/swarm_test
check_PROGRAMS += tests/evolve/tuned_test
