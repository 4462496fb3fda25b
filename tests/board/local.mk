check_PROGRAMS += tests/board/board_test
