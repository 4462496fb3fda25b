libgridwit_a_SOURCES += src/screens/progress/days.c
libgridwit_a_SOURCES += src/screens/progress/progress.c
libgridwit_a_SOURCES += src/screens/progress/state.h
libgridwit_a_SOURCES += src/screens/progress/times.c
