check_PROGRAMS += tests/cli/batch_test
check_PROGRAMS += tests/cli/corpus_test
check_PROGRAMS += tests/cli/evolve_test
check_PROGRAMS += tests/cli/generate_test
check_PROGRAMS += tests/cli/report_test
check_PROGRAMS += tests/cli/manual_test
