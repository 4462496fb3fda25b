check_PROGRAMS += tests/store/paths_test
check_PROGRAMS += tests/store/settings_test
