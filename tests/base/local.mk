check_PROGRAMS += tests/base/alloc_test
check_PROGRAMS += tests/base/budget_test
check_PROGRAMS += tests/base/error_test
check_PROGRAMS += tests/base/list_test
check_PROGRAMS += tests/base/rng_test
check_PROGRAMS += tests/base/text_test
check_PROGRAMS += tests/base/utf8_test
check_PROGRAMS += tests/base/words_test
