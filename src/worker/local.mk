libgridwit_a_SOURCES += src/worker/worker.c
libgridwit_a_SOURCES += src/worker/worker.h
