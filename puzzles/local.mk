# The built-in puzzles. A puzzle's number is its place in its file: only ever append.
dist_pkgdata_DATA =
dist_pkgdata_DATA += puzzles/kakuro.txt
dist_pkgdata_DATA += puzzles/kenken.txt
dist_pkgdata_DATA += puzzles/killer.txt
dist_pkgdata_DATA += puzzles/sudoku.txt

AM_CPPFLAGS += -DPUZZLES_INSTALLED='"$(pkgdatadir)"' \
	-DPUZZLES_FROM_BUILD_TREE='"$(srcdir)/puzzles"'

EXTRA_DIST += puzzles/make-set.sh

puzzle-set: gridwit$(EXEEXT)
	$(srcdir)/puzzles/make-set.sh ./gridwit new-puzzles

# make check confirms the levels of a sample; this confirms them all.
check-puzzles: tests/store/built_in_test$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) EVERY_LEVEL=1 tests/store/built_in_test

# The course's drills. Unlike the puzzles, they may be remade at any time.
drillsdir = $(pkgdatadir)/drills
dist_drills_DATA =
dist_drills_DATA += puzzles/drills/kakuro.txt
dist_drills_DATA += puzzles/drills/kenken.txt
dist_drills_DATA += puzzles/drills/killer.txt
dist_drills_DATA += puzzles/drills/sudoku.txt

noinst_PROGRAMS = puzzles/drills/mine
puzzles_drills_mine_SOURCES = puzzles/drills/mine.c
puzzles_drills_mine_SOURCES += puzzles/drills/hoard.c puzzles/drills/hoard.h
puzzles_drills_mine_SOURCES += puzzles/drills/seam.c puzzles/drills/seam.h
puzzles_drills_mine_SOURCES += puzzles/drills/twin.c puzzles/drills/twin.h
puzzles_drills_mine_SOURCES += puzzles/drills/whole.c puzzles/drills/whole.h
puzzles_drills_mine_LDADD = libgridwit.a $(INIH_LIBS) $(JANSSON_LIBS)

.PHONY: drill-set
drill-set: puzzles/drills/mine$(EXEEXT)
	for file in $(dist_drills_DATA); do \
		GRIDWIT_PUZZLES='$(srcdir)/puzzles' puzzles/drills/mine "$$(basename $$file .txt)" \
			>new-drills.txt && mv new-drills.txt "$(srcdir)/$$file" || exit; \
	done
