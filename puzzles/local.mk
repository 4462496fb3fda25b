# The built-in puzzles. A puzzle's number is its place in its file: only ever append.

AM_CPPFLAGS += -DPUZZLES_INSTALLED='"$(pkgdatadir)"' \
	-DPUZZLES_FROM_BUILD_TREE='"$(srcdir)/puzzles"'
