check_PROGRAMS += tests/ui/app_test
check_PROGRAMS += tests/ui/board_test
check_PROGRAMS += tests/ui/canvas_test
check_PROGRAMS += tests/ui/config_test
check_PROGRAMS += tests/ui/keymap_test
check_PROGRAMS += tests/ui/theme_test
check_PROGRAMS += tests/ui/watch_test
check_PROGRAMS += tests/ui/play_test
