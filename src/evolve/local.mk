libgridwit_a_SOURCES += src/evolve/search.h
libgridwit_a_SOURCES += src/evolve/settings.h
