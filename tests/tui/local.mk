check_PROGRAMS += tests/tui/canvas_test
check_PROGRAMS += tests/tui/delta_test
check_PROGRAMS += tests/tui/keymap_test
check_PROGRAMS += tests/tui/theme_test
