check_PROGRAMS += tests/pty/terminal_test
check_PROGRAMS += tests/pty/watch_test
check_PROGRAMS += tests/pty/play_test
check_PROGRAMS += tests/pty/start_test
check_PROGRAMS += tests/pty/display_test
check_PROGRAMS += tests/pty/files_test
check_PROGRAMS += tests/pty/loss_test
check_PROGRAMS += tests/pty/recovery_test
