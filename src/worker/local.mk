libgridwit_a_SOURCES += src/worker/worker.h
