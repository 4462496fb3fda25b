check_PROGRAMS += tests/term/input_test
tests_term_input_test_SOURCES = tests/term/input_test.c src/term/input.c
tests_term_input_test_LDADD = $(LDADD) $(TERMKEY_LIBS)
check_PROGRAMS += tests/term/throttle_test
