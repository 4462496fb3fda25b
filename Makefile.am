# One build for the whole tree. Each folder lists its own files in its local.mk.

AM_CPPFLAGS = -I$(srcdir)/src $(SYSTEM_CPPFLAGS) $(INIH_CFLAGS) $(TERMKEY_CFLAGS) $(NCURSES_CFLAGS)
AM_CPPFLAGS += $(JANSSON_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wno-psabi
ARFLAGS = cr

bin_PROGRAMS = gridwit
noinst_LIBRARIES = libgridwit.a
libgridwit_a_SOURCES =
gridwit_SOURCES =
gridwit_LDADD = libgridwit.a $(INIH_LIBS) $(JANSSON_LIBS) $(TERMKEY_LIBS) $(NCURSES_LIBS)
EXTRA_DIST = bootstrap .ci/cases.awk .ci/run .ci/total.awk src/README tests/bench/README
EXTRA_DIST += tests/store/version-1.choice
EXTRA_DIST += tests/store/version-1.daily
EXTRA_DIST += tests/store/version-1.draft
EXTRA_DIST += tests/store/version-1.game
EXTRA_DIST += tests/store/version-1.nickname
EXTRA_DIST += tests/store/version-1.players
EXTRA_DIST += tests/store/version-1.posted
EXTRA_DIST += tests/store/version-1.progress
EXTRA_DIST += tests/store/version-1.table
EXTRA_DIST += tests/store/version-1.times
EXTRA_DIST += tests/store/version-2.game
dist_doc_DATA = man/config.ini.sample
dist_man_MANS = man/gridwit.5 man/gridwit.6 man/gridwit-solvers.7 man/gridwit-techniques.7
dist_man_MANS += man/gridwit-bulk.6 man/gridwit-edit.6 man/gridwit-host.8

# man tries section 5 before 6, so `man gridwit` would give the file formats. It tries 1 first.
first_page = $(DESTDIR)$(mandir)/man1/gridwit.1
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(mandir)/man1'
	ln -sf ../man6/gridwit.6 '$(first_page)'
uninstall-local:
	rm -f '$(first_page)'
installcheck-local:
	cmp '$(first_page)' $(srcdir)/man/gridwit.6

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = src/cli/completion/gridwit
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = src/cli/completion/_gridwit

include src/base/local.mk
include src/puzzle/local.mk
include src/format/local.mk
include src/format/kakuro/local.mk
include src/format/kenken/local.mk
include src/format/sudoku/local.mk
include src/format/table/local.mk
include src/exact/local.mk
include src/rules/local.mk
include src/rules/find/local.mk
include src/rules/wording/local.mk
include src/evolve/local.mk
include src/evolve/parts/local.mk
include src/evolve/paper/local.mk
include src/evolve/pure/local.mk
include src/evolve/tuned/local.mk
include src/worker/local.mk
include src/generate/local.mk
include src/diagnose/local.mk
include src/game/local.mk
include src/print/local.mk
include src/learn/local.mk
include src/store/local.mk
include src/tui/local.mk
include src/board/local.mk
include src/screens/local.mk
include src/screens/choose/local.mk
include src/screens/edit/local.mk
include src/screens/files/local.mk
include src/screens/help/local.mk
include src/screens/learn/local.mk
include src/screens/play/local.mk
include src/screens/progress/local.mk
include src/screens/settings/local.mk
include src/screens/tables/local.mk
include src/screens/walk/local.mk
include src/screens/lesson/local.mk
include src/screens/watch/local.mk
include src/term/local.mk
include src/cli/local.mk
include src/pdf/local.mk
include puzzles/local.mk

# A test program NAME_test is built from NAME_test.c and the helpers in tests/support.
check_PROGRAMS =
tests_libsupport_a_SOURCES =
LDADD = tests/libsupport.a libgridwit.a $(INIH_LIBS) $(JANSSON_LIBS) $(TEST_LIBS)
AM_CPPFLAGS += -I$(srcdir)/tests $(TEST_CFLAGS)
TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export GRIDWIT='$(abs_builddir)/gridwit' \
	TESTS_DIR='$(abs_srcdir)/tests' CORPUS='$(CORPUS)';

if HAVE_TESTS
check_LIBRARIES = tests/libsupport.a
include tests/support/local.mk
include tests/base/local.mk
include tests/puzzle/local.mk
include tests/format/local.mk
include tests/exact/local.mk
include tests/rules/local.mk
include tests/evolve/local.mk
include tests/worker/local.mk
include tests/generate/local.mk
include tests/diagnose/local.mk
include tests/game/local.mk
include tests/print/local.mk
include tests/learn/local.mk
include tests/store/local.mk
include tests/tui/local.mk
include tests/board/local.mk
include tests/screens/local.mk
include tests/term/local.mk
include tests/cli/local.mk
include tests/pty/local.mk
include tests/bench/local.mk
else
check-local:
	@echo 'The tests need cmocka and libvterm (Debian packages: libcmocka-dev libvterm-dev).' >&2
	@echo 'Install them and run configure again, or run ./bootstrap check.' >&2
	@exit 1
endif

include tests/fuzz/local.mk
include tests/lint/local.mk

# What a test reads (snapshots, samples of stored files) is in a subfolder beside it.
dist-hook:
	cd $(srcdir) && find tests -mindepth 3 -type f ! -path '*/.deps/*' | tar cf - -T - | \
		(cd '$(abs_builddir)' && cd '$(distdir)' && tar xf -)
