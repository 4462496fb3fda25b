check_PROGRAMS += tests/puzzle/solved_test
check_PROGRAMS += tests/puzzle/arrange_test
