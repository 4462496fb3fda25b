check_PROGRAMS += tests/game/game_test
