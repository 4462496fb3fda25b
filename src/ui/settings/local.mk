libgridwit_a_SOURCES += src/ui/settings/preview.c
libgridwit_a_SOURCES += src/ui/settings/preview.h
libgridwit_a_SOURCES += src/ui/settings/settings.c
libgridwit_a_SOURCES += src/ui/settings/settings.h
