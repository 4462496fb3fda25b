libgridwit_a_SOURCES += src/rules/find/combinations.c
libgridwit_a_SOURCES += src/rules/find/covers.c
libgridwit_a_SOURCES += src/rules/find/covers.h
libgridwit_a_SOURCES += src/rules/find/finders.h
libgridwit_a_SOURCES += src/rules/find/sets.c
libgridwit_a_SOURCES += src/rules/find/singles.c
