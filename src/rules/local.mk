libgridwit_a_SOURCES += src/rules/engine.h
libgridwit_a_SOURCES += src/rules/hint.h
libgridwit_a_SOURCES += src/rules/level.c
libgridwit_a_SOURCES += src/rules/level.h
libgridwit_a_SOURCES += src/rules/rate.h
libgridwit_a_SOURCES += src/rules/step.h
libgridwit_a_SOURCES += src/rules/technique.h
libgridwit_a_SOURCES += src/rules/wording.h
