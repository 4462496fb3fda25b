check_PROGRAMS += tests/rules/soundness_test
