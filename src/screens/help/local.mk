libgridwit_a_SOURCES += src/screens/help/help.c
