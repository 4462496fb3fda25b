libgridwit_a_SOURCES += src/store/saves.h
