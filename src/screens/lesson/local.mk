libgridwit_a_SOURCES += src/screens/lesson/picture.c
libgridwit_a_SOURCES += src/screens/lesson/picture.h
libgridwit_a_SOURCES += src/screens/lesson/player.c
