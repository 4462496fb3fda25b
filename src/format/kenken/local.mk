libgridwit_a_SOURCES += src/format/kenken/atsvh.c
libgridwit_a_SOURCES += src/format/kenken/cage_list.c
libgridwit_a_SOURCES += src/format/kenken/draft.c
libgridwit_a_SOURCES += src/format/kenken/draft.h
libgridwit_a_SOURCES += src/format/kenken/keen_save.c
libgridwit_a_SOURCES += src/format/kenken/letter_grid.c
