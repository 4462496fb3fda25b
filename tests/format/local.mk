check_PROGRAMS += tests/format/game_id_test
check_PROGRAMS += tests/format/kakuro_test
check_PROGRAMS += tests/format/kenken_test
check_PROGRAMS += tests/format/native_test
check_PROGRAMS += tests/format/reader_test
check_PROGRAMS += tests/format/sudoku_test
check_PROGRAMS += tests/format/writer_test
