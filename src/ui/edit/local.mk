libgridwit_a_SOURCES += src/ui/edit/edit.h
