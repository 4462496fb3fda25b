libgridwit_a_SOURCES += src/screens/files/games.c
libgridwit_a_SOURCES += src/screens/files/picker.c
libgridwit_a_SOURCES += src/screens/files/puzzles.c
