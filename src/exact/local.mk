libgridwit_a_SOURCES += src/exact/backtrack.c
libgridwit_a_SOURCES += src/exact/backtrack.h
libgridwit_a_SOURCES += src/exact/exact.c
libgridwit_a_SOURCES += src/exact/exact.h
libgridwit_a_SOURCES += src/exact/lanes.h
libgridwit_a_SOURCES += src/exact/nine.c
libgridwit_a_SOURCES += src/exact/nine.h
libgridwit_a_SOURCES += src/exact/verdict.h
