check_PROGRAMS += tests/exact/difference_test
check_PROGRAMS += tests/exact/exact_test
