libgridwit_a_SOURCES += src/worker/pipeline.c
libgridwit_a_SOURCES += src/worker/pipeline.h
libgridwit_a_SOURCES += src/worker/thread.c
libgridwit_a_SOURCES += src/worker/thread.h
libgridwit_a_SOURCES += src/worker/worker.c
libgridwit_a_SOURCES += src/worker/worker.h
