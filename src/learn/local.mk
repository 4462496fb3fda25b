# What the course knows, apart from its screens.
libgridwit_a_SOURCES += src/learn/course.c src/learn/course.h
libgridwit_a_SOURCES += src/learn/drill.c
libgridwit_a_SOURCES += src/learn/drill.h
libgridwit_a_SOURCES += src/learn/drill_judge.c
libgridwit_a_SOURCES += src/learn/drill_judge.h
libgridwit_a_SOURCES += src/learn/drill_position.c
libgridwit_a_SOURCES += src/learn/drill_position.h
libgridwit_a_SOURCES += src/learn/drill_set.c
libgridwit_a_SOURCES += src/learn/drill_set.h
libgridwit_a_SOURCES += src/learn/glicko.c
libgridwit_a_SOURCES += src/learn/glicko.h
libgridwit_a_SOURCES += src/learn/learner.c
libgridwit_a_SOURCES += src/learn/learner.h
libgridwit_a_SOURCES += src/learn/review.c
libgridwit_a_SOURCES += src/learn/review.h
