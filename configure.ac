AC_INIT([gridwit], [0.1.0])
AC_CONFIG_SRCDIR([src/puzzle/puzzle.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing (Debian package: pkg-config)])])
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])
PKG_CHECK_MODULES([NCURSES], [ncursesw], [],
    [AC_MSG_ERROR([ncursesw is missing (Debian package: libncurses-dev)])])
# ncurses asks for an older _XOPEN_SOURCE than Makefile.am does.
NCURSES_CFLAGS=$(echo " $NCURSES_CFLAGS" | sed 's/ -D_XOPEN_SOURCE=[[0-9]]*//g')
PKG_CHECK_MODULES([TERMKEY], [termkey], [],
    [AC_MSG_ERROR([libtermkey is missing (Debian package: libtermkey-dev)])])
PKG_CHECK_MODULES([INIH], [inih], [],
    [AC_MSG_ERROR([inih is missing (Debian package: libinih-dev)])])
PKG_CHECK_MODULES([TEST], [cmocka vterm], [have_tests=yes],
    [have_tests=no
     AC_MSG_WARN([make check needs cmocka and libvterm (Debian packages: libcmocka-dev libvterm-dev)])])
AM_CONDITIONAL([HAVE_TESTS], [test "$have_tests" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
