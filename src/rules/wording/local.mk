libgridwit_a_SOURCES += src/rules/wording/chains.c
libgridwit_a_SOURCES += src/rules/wording/combinations.c
libgridwit_a_SOURCES += src/rules/wording/forcing.c
libgridwit_a_SOURCES += src/rules/wording/lessons.c
libgridwit_a_SOURCES += src/rules/wording/links.c
libgridwit_a_SOURCES += src/rules/wording/sentence.c
libgridwit_a_SOURCES += src/rules/wording/sentence.h
libgridwit_a_SOURCES += src/rules/wording/singles.c
