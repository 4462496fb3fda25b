check_PROGRAMS += tests/cli/corpus_test
