check_PROGRAMS += tests/cli/summary_test
tests_cli_summary_test_SOURCES = tests/cli/summary_test.c src/cli/summary.c
check_PROGRAMS += tests/cli/batch_test
check_PROGRAMS += tests/cli/corpus_test
check_PROGRAMS += tests/cli/evolve_test
check_PROGRAMS += tests/cli/generate_test
check_PROGRAMS += tests/cli/report_test
check_PROGRAMS += tests/cli/manual_test
