gridwit_SOURCES += src/cli/batch.h
gridwit_SOURCES += src/cli/command.h
gridwit_SOURCES += src/cli/options.h
gridwit_SOURCES += src/cli/record.h
gridwit_SOURCES += src/cli/pick.h
