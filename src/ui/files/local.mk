libgridwit_a_SOURCES += src/ui/files/page.c
libgridwit_a_SOURCES += src/ui/files/page.h
libgridwit_a_SOURCES += src/ui/files/picker.c
libgridwit_a_SOURCES += src/ui/files/picker.h
