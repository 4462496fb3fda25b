libgridwit_a_SOURCES += src/screens/settings/preview.c
libgridwit_a_SOURCES += src/screens/settings/preview.h
libgridwit_a_SOURCES += src/screens/settings/settings.c
