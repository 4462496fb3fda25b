tests_libsupport_a_SOURCES += tests/support/test.h
