check_PROGRAMS += tests/exact/difference_test
check_PROGRAMS += tests/exact/exact_test
EXTRA_DIST += tests/exact/puzzles/endless-killer-16.txt
EXTRA_DIST += tests/exact/puzzles/slow-killer-12.txt
check_PROGRAMS += tests/exact/interrupt_test
EXTRA_DIST += tests/exact/puzzles/killer-large-cages-slow.txt
check_PROGRAMS += tests/exact/cages_test
check_PROGRAMS += tests/exact/variants_test
