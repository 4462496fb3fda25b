libgridwit_a_SOURCES += src/ui/watch/watch.h
