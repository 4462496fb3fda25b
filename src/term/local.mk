gridwit_SOURCES += src/term/term.h
