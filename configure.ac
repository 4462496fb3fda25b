AC_INIT([gridwit], [0.2.0])
AC_CONFIG_SRCDIR([src/puzzle/puzzle.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing (Debian package: pkg-config)])])
PKG_PROG_PKG_CONFIG
AC_SYS_LARGEFILE

AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_CHECK_FUNCS([pthread_condattr_setclock])

# The tests below must see the headers as the build will.
user_CPPFLAGS=$CPPFLAGS
user_LIBS=$LIBS

# Beyond POSIX.1-2008 the code uses only these, which every current Unix has. glibc and musl show
# them when asked; the BSDs and macOS show them unless asked for POSIX.
AC_MSG_CHECKING([for the flags that declare flock, strsep, SIGWINCH and TIOCGWINSZ])
found=no
for SYSTEM_CPPFLAGS in '-D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE' '' \
    '-D_XOPEN_SOURCE=700 -D__EXTENSIONS__'; do
    CPPFLAGS="-std=c11 $SYSTEM_CPPFLAGS $user_CPPFLAGS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <wchar.h>
int (*lock)(int, int) = flock;
char *(*split)(char **, const char *) = strsep;
int (*width)(wchar_t) = wcwidth;
]], [[return LOCK_EX + SIGWINCH + (TIOCGWINSZ > 0);]])], [found=yes; break])
done
AS_IF([test $found = no], [AC_MSG_FAILURE([this system lacks one of them, or a C11 compiler])])
AC_MSG_RESULT([${SYSTEM_CPPFLAGS:-none needed}])
AC_SUBST([SYSTEM_CPPFLAGS])
system_CPPFLAGS=$CPPFLAGS

AC_CHECK_MEMBER([struct stat.st_mtim], [],
    [AC_CHECK_MEMBER([struct stat.st_mtimespec],
        [AC_DEFINE([st_mtim], [st_mtimespec], [What macOS calls it.])],
        [AC_MSG_ERROR([struct stat has no precise time of change])],
        [[#include <sys/stat.h>]])],
    [[#include <sys/stat.h>]])

# The ncurses with wide characters has several names, may be unknown to pkg-config, and may keep
# its headers in a folder. Its own choice of standard would undo the one made above.
PKG_CHECK_MODULES([NCURSES], [ncursesw], [], [:])
listed_CFLAGS=$(echo " $NCURSES_CFLAGS" |
    sed -e 's/ -D_XOPEN_SOURCE[[^ ]]*//g' -e 's/ -D_POSIX_C_SOURCE[[^ ]]*//g')
listed_LIBS=$NCURSES_LIBS
AC_MSG_CHECKING([for ncurses with wide characters])
found=no
for folder in '' -I/usr/include/ncursesw -I/usr/local/include/ncursesw; do
    NCURSES_CFLAGS="$listed_CFLAGS $folder -DNCURSES_WIDECHAR=1"
    for NCURSES_LIBS in "$listed_LIBS" -lncursesw '-lncursesw -ltinfow' '-lncursesw -ltinfo' \
        -lncurses; do
        CPPFLAGS="$NCURSES_CFLAGS $system_CPPFLAGS"
        LIBS="$NCURSES_LIBS $user_LIBS"
        AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#include <curses.h>
#include <term.h>
int (*add)(WINDOW *, const cchar_t *) = wadd_wch;
]], [[return resizeterm(1, 1) + tigetflag("RGB");]])], [found=yes; break 2])
    done
done
AS_IF([test $found = no], [AC_MSG_FAILURE([ncursesw is missing (Debian package: libncurses-dev)])])
AC_MSG_RESULT([$NCURSES_LIBS])

CPPFLAGS=$user_CPPFLAGS
LIBS=$user_LIBS

PKG_CHECK_MODULES([TERMKEY], [termkey], [],
    [AC_MSG_ERROR([libtermkey is missing (Debian package: libtermkey-dev)])])
PKG_CHECK_MODULES([INIH], [inih], [],
    [AC_MSG_ERROR([inih is missing (Debian package: libinih-dev)])])
AC_ARG_WITH([jansson], [AS_HELP_STRING([--without-jansson], [do not read puzzles from JSON])])
AS_IF([test "$with_jansson" != no],
    [PKG_CHECK_MODULES([JANSSON], [jansson >= 2.8],
        [JANSSON_CFLAGS="$JANSSON_CFLAGS -DHAVE_JANSSON"],
        [AS_IF([test "$with_jansson" = yes],
            [AC_MSG_ERROR([Jansson is missing (Debian package: libjansson-dev)])],
            [AC_MSG_WARN([reading JSON needs Jansson (Debian package: libjansson-dev)])])])])
AC_ARG_WITH([cairo], [AS_HELP_STRING([--without-cairo], [do not build what gridwit print needs])])
have_cairo=no
AS_IF([test "$with_cairo" != no],
    [PKG_CHECK_MODULES([CAIRO], [cairo-pdf >= 1.16 pangocairo], [have_cairo=yes],
        [AS_IF([test "$with_cairo" = yes],
            [AC_MSG_ERROR([cairo or Pango is missing (Debian package: libpango1.0-dev)])],
            [AC_MSG_WARN([gridwit print needs cairo and Pango (Debian package: libpango1.0-dev)])])])])
# Their headers are not ours to warn about.
CAIRO_CFLAGS=$(echo " $CAIRO_CFLAGS" | sed 's/ -I/ -isystem/g')
AM_CONDITIONAL([HAVE_CAIRO], [test "$have_cairo" = yes])
PKG_CHECK_MODULES([TEST], [cmocka vterm], [have_tests=yes],
    [have_tests=no
     AC_MSG_WARN([make check needs cmocka and libvterm (Debian packages: libcmocka-dev libvterm-dev)])])
AM_CONDITIONAL([HAVE_TESTS], [test "$have_tests" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
