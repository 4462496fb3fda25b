check_PROGRAMS += tests/game/game_test
check_PROGRAMS += tests/game/marks_test
check_PROGRAMS += tests/game/variant_test
