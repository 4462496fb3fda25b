check_PROGRAMS += tests/exact/exact_test
