libgridwit_a_SOURCES += src/exact/exact.h
