check_PROGRAMS += tests/cli/trace_events_test
check_PROGRAMS += tests/cli/summary_test
tests_cli_summary_test_SOURCES = tests/cli/summary_test.c src/cli/summary.c src/cli/curves.c
check_PROGRAMS += tests/cli/search_options_test
tests_cli_search_options_test_SOURCES = tests/cli/search_options_test.c src/cli/options.c \
	src/cli/search_options.c src/cli/sweep.c
check_PROGRAMS += tests/cli/batch_test
check_PROGRAMS += tests/cli/corpus_test
check_PROGRAMS += tests/cli/evolve_test
check_PROGRAMS += tests/cli/generate_test
check_PROGRAMS += tests/cli/hint_test
check_PROGRAMS += tests/cli/print_test
check_PROGRAMS += tests/cli/report_test
check_PROGRAMS += tests/cli/round_trip_test
check_PROGRAMS += tests/cli/manual_test
check_PROGRAMS += tests/cli/output_test
check_PROGRAMS += tests/cli/completion_test
check_PROGRAMS += tests/cli/promises_test
