libgridwit_a_SOURCES += src/screens/walk/steps.c
libgridwit_a_SOURCES += src/screens/walk/steps.h
libgridwit_a_SOURCES += src/screens/walk/walk.c
