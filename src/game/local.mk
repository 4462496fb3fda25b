libgridwit_a_SOURCES += src/game/game.h
