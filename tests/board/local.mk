check_PROGRAMS += tests/board/board_test
check_PROGRAMS += tests/board/combos_test
check_PROGRAMS += tests/board/panel_test
check_PROGRAMS += tests/board/room_test
check_PROGRAMS += tests/board/signs_test
check_PROGRAMS += tests/board/step_view_test
