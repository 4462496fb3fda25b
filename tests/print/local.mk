check_PROGRAMS += tests/print/pages_test
