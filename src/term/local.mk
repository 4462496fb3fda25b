gridwit_SOURCES += src/term/input.c
gridwit_SOURCES += src/term/input.h
gridwit_SOURCES += src/term/output.c
gridwit_SOURCES += src/term/output.h
gridwit_SOURCES += src/term/signals.c
gridwit_SOURCES += src/term/signals.h
gridwit_SOURCES += src/term/term.c
gridwit_SOURCES += src/term/term.h
