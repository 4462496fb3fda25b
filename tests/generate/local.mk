check_PROGRAMS += tests/generate/sudoku_test
