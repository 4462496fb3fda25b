EXTRA_DIST += tests/fuzz/fuzz.h
EXTRA_DIST += tests/fuzz/puzzles_fuzz.c
EXTRA_DIST += tests/fuzz/saves_fuzz.c
EXTRA_DIST += tests/fuzz/settings_fuzz.c
EXTRA_DIST += tests/fuzz/run.sh
