libgridwit_a_SOURCES += src/exact/backtrack.c
libgridwit_a_SOURCES += src/exact/backtrack.h
libgridwit_a_SOURCES += src/exact/exact.c
libgridwit_a_SOURCES += src/exact/exact.h
