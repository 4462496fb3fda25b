libgridwit_a_SOURCES += src/print/book.c
libgridwit_a_SOURCES += src/print/book.h
libgridwit_a_SOURCES += src/print/pages.c
libgridwit_a_SOURCES += src/print/pages.h
