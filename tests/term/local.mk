check_PROGRAMS += tests/term/input_test
tests_term_input_test_SOURCES = tests/term/input_test.c src/term/input.c
tests_term_input_test_LDADD = $(LDADD) $(TERMKEY_LIBS)
check_PROGRAMS += tests/term/throttle_test
check_PROGRAMS += tests/term/ration_test
tests_term_ration_test_SOURCES = tests/term/ration_test.c src/term/ration.c src/term/signals.c
