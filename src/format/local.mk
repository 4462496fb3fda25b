libgridwit_a_SOURCES += src/format/reader.h
libgridwit_a_SOURCES += src/format/write.h
