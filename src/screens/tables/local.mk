libgridwit_a_SOURCES += src/screens/tables/joining.c
libgridwit_a_SOURCES += src/screens/tables/rows.c
libgridwit_a_SOURCES += src/screens/tables/state.h
libgridwit_a_SOURCES += src/screens/tables/tables.c
