check_PROGRAMS += tests/rules/effort_test
check_PROGRAMS += tests/rules/arithmetic_test
check_PROGRAMS += tests/rules/chains_test
check_PROGRAMS += tests/rules/hint_test
check_PROGRAMS += tests/rules/hodoku_test
check_PROGRAMS += tests/rules/paths_test
check_PROGRAMS += tests/rules/patterns_test
check_PROGRAMS += tests/rules/soundness_test
