check_PROGRAMS += tests/format/native_test
