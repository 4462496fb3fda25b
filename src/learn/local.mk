# What the course knows, apart from its screens.
libgridwit_a_SOURCES += src/learn/course.c src/learn/course.h
