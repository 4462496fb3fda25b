libgridwit_a_SOURCES += src/store/paths.c
libgridwit_a_SOURCES += src/store/paths.h
libgridwit_a_SOURCES += src/store/saves.h
libgridwit_a_SOURCES += src/store/settings.c
libgridwit_a_SOURCES += src/store/settings.h
