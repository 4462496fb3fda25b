libgridwit_a_SOURCES += src/ui/play/play.h
