check_PROGRAMS += tests/ui/board_test
