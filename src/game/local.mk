libgridwit_a_SOURCES += src/game/game.c
libgridwit_a_SOURCES += src/game/game.h
libgridwit_a_SOURCES += src/game/head_start.c
libgridwit_a_SOURCES += src/game/head_start.h
libgridwit_a_SOURCES += src/game/history.c
libgridwit_a_SOURCES += src/game/moves.c
