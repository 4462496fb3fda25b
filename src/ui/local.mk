libgridwit_a_SOURCES += src/ui/action.h
libgridwit_a_SOURCES += src/ui/canvas.h
libgridwit_a_SOURCES += src/ui/event.h
libgridwit_a_SOURCES += src/ui/screen.h
libgridwit_a_SOURCES += src/ui/widgets.h
libgridwit_a_SOURCES += src/ui/chooser.h
