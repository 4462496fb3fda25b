libgridwit_a_SOURCES += src/screens/learn/contents.c
libgridwit_a_SOURCES += src/screens/learn/contents.h
libgridwit_a_SOURCES += src/screens/learn/contents_view.c
libgridwit_a_SOURCES += src/screens/learn/drilling.c
libgridwit_a_SOURCES += src/screens/learn/drilling.h
libgridwit_a_SOURCES += src/screens/learn/drilling_view.c
libgridwit_a_SOURCES += src/screens/learn/round.c
