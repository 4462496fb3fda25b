check_PROGRAMS += tests/puzzle/arrange_test
