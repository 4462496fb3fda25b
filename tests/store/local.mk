check_PROGRAMS += tests/store/paths_test
check_PROGRAMS += tests/store/settings_test
check_PROGRAMS += tests/store/saves_test
check_PROGRAMS += tests/store/library_test
EXTRA_DIST += tests/store/version-1.game
check_PROGRAMS += tests/store/choice_test
check_PROGRAMS += tests/store/daily_test
EXTRA_DIST += tests/store/version-1.choice
