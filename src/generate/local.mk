libgridwit_a_SOURCES += src/generate/generate.c
libgridwit_a_SOURCES += src/generate/generate.h
libgridwit_a_SOURCES += src/generate/judge.c
libgridwit_a_SOURCES += src/generate/judge.h
libgridwit_a_SOURCES += src/generate/maker.h
libgridwit_a_SOURCES += src/generate/recipe.c
libgridwit_a_SOURCES += src/generate/recipe.h
