libgridwit_a_SOURCES += src/format/sudoku/fields.c
libgridwit_a_SOURCES += src/format/sudoku/fields.h
libgridwit_a_SOURCES += src/format/sudoku/grid.c
libgridwit_a_SOURCES += src/format/sudoku/opensudoku.c
libgridwit_a_SOURCES += src/format/sudoku/pencil_marks.c
libgridwit_a_SOURCES += src/format/sudoku/rows.c
libgridwit_a_SOURCES += src/format/sudoku/rows.h
libgridwit_a_SOURCES += src/format/sudoku/table.c
