check_PROGRAMS += tests/pty/terminal_test
