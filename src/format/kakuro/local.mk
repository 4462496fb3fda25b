libgridwit_a_SOURCES += src/format/kakuro/backslash.c
libgridwit_a_SOURCES += src/format/kakuro/prop.c
libgridwit_a_SOURCES += src/format/kakuro/puzzlink.c
libgridwit_a_SOURCES += src/format/kakuro/pzl.c
libgridwit_a_SOURCES += src/format/kakuro/pzprv3.c
libgridwit_a_SOURCES += src/format/kakuro/sheet.c
libgridwit_a_SOURCES += src/format/kakuro/sheet.h
