check_PROGRAMS += tests/generate/easy_givens_test
check_PROGRAMS += tests/generate/kakuro_test
check_PROGRAMS += tests/generate/cages_test
check_PROGRAMS += tests/generate/sudoku_test
check_PROGRAMS += tests/generate/generate_test
check_PROGRAMS += tests/generate/kakuro_solver_test
check_PROGRAMS += tests/generate/variants_test
