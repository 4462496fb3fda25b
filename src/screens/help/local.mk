libgridwit_a_SOURCES += src/screens/help/first_keys.c
libgridwit_a_SOURCES += src/screens/help/first_keys.h
libgridwit_a_SOURCES += src/screens/help/help.c
